package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

type object = map[string]any

// account plays all three platforms. Call n started n hours ago, call 1 is still going on, and pages hold two calls.
type account struct {
	now         time.Time
	calls       int
	oldestFirst bool
	broken      string
}

func (a account) started(n int) time.Time { return a.now.Add(-time.Duration(n) * time.Hour) }

func (a account) call(n int) object {
	id, at := "c"+strconv.Itoa(n), a.started(n)
	status, finalStatus := "ended", "done"
	if n == 1 {
		status, finalStatus = "ongoing", "in-progress"
	}
	return object{
		"id": id, "createdAt": at, "status": status, "call_id": id, "start_timestamp": at.UnixMilli(),
		"call_status": status, "tool_header": testKey,
		"elevenlabs": object{"conversation_id": id, "start_time_unix_secs": at.Unix(), "status": finalStatus},
	}
}

func (a account) page(from, to time.Time, cursor string) (rows []object, more bool, next string) {
	rows = []object{}
	for n := 1; n <= a.calls; n++ {
		if at := a.started(n); !at.Before(from) && (to.IsZero() || !at.After(to)) {
			rows = append(rows, a.call(n))
		}
	}
	if a.oldestFirst {
		slices.Reverse(rows)
	}
	first, _ := strconv.Atoi(cursor)
	last := min(first+2, len(rows))
	return rows[first:last], last < len(rows), strconv.Itoa(last)
}

func (a account) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	var answer any
	switch r.URL.Path {
	case "/call":
		from, _ := time.Parse(time.RFC3339, query.Get("createdAtGe"))
		to, _ := time.Parse(time.RFC3339, query.Get("createdAtLe"))
		answer, _, _ = a.page(from, to, "")
	case "/v3/list-calls":
		body, _ := io.ReadAll(r.Body)
		from := time.UnixMilli(gjson.GetBytes(body, "filter_criteria.start_timestamp.value").Int())
		rows, more, next := a.page(from, time.Time{}, gjson.GetBytes(body, "pagination_key").Str)
		answer = object{"items": rows, "has_more": more, "pagination_key": next}
	case conversationsRoute:
		from, _ := strconv.ParseInt(query.Get("call_start_after_unix"), 10, 64)
		rows, more, next := a.page(time.Unix(from+1, 0), time.Time{}, query.Get("cursor"))
		for i, row := range rows {
			rows[i] = row["elevenlabs"].(object)
		}
		answer = object{"conversations": rows, "has_more": more, "next_cursor": next}
	default:
		id := path.Base(r.URL.Path)
		if id == a.broken {
			w.WriteHeader(http.StatusInternalServerError)
		}
		n, _ := strconv.Atoi(id[1:])
		answer = a.call(n)
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func pull(t *testing.T, api http.Handler, platform string, since time.Time) (got []string, resume time.Time, err error) {
	t.Helper()
	client, _ := testClient(t, api.ServeHTTP, Options{})
	resume, err = client.Pull(t.Context(), platform, since, func(id string) bool { return id == "c3" }, func(e Export) error {
		switch {
		case e.Err != nil:
			got = append(got, e.ID+" failed")
		case gjson.GetBytes(e.JSON, "id").Str != e.ID || strings.Contains(string(e.JSON), testKey):
			t.Errorf("%s came as %s", e.ID, e.JSON)
		default:
			got = append(got, e.ID)
		}
		return nil
	})
	slices.Sort(got)
	return got, resume, err
}

func TestPullFetchesEachFinishedCallOnce(t *testing.T) {
	for _, platform := range Platforms() {
		for _, oldestFirst := range []bool{false, true} {
			api := account{now: time.Now().Truncate(time.Second), calls: 9, oldestFirst: oldestFirst}
			got, resume, err := pull(t, api, platform, api.started(7))
			if want := []string{"c2", "c4", "c5", "c6", "c7"}; err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: got %v, %v", platform, got, err)
			}
			if !resume.Equal(api.started(1)) {
				t.Errorf("%s would resume at %v, not at the call that is still going on", platform, resume)
			}
		}
	}
}

func TestPullGoesOnPastAFailedCallAndComesBackForIt(t *testing.T) {
	api := account{now: time.Now().Truncate(time.Second), calls: 5, broken: "c4"}
	got, resume, err := pull(t, api, "retell", api.started(5))
	if want := []string{"c2", "c4 failed", "c5"}; err != nil || !slices.Equal(got, want) || !resume.Equal(api.started(4)) {
		t.Errorf("got %v, %v, resuming at %v", got, err, resume)
	}
}

func TestAStrangeAnswerIsNotADayWithoutCalls(t *testing.T) {
	since := time.Now().Add(-time.Hour)
	for _, platform := range Platforms() {
		for _, body := range []string{
			`<html>`, `{"results": []}`, `[{}]`,
			`{"items": [], "conversations": [], "has_more": true, "pagination_key": "a", "next_cursor": "a"}`,
		} {
			api := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) })
			if _, resume, err := pull(t, api, platform, since); err == nil || !resume.Equal(since) {
				t.Errorf("%s took %s for a list: %v", platform, body, err)
			}
		}
	}
}

func TestARefusedKeyStopsThePull(t *testing.T) {
	api := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) })
	if _, _, err := pull(t, api, "vapi", time.Now()); !errors.Is(err, ErrKeyRefused) || !Hopeless(err) {
		t.Errorf("got %v", err)
	}
}
