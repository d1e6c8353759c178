package pipeline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"fourtrack/importers/remote"
	"fourtrack/review"
	"fourtrack/review/library"
)

const apiKey = "key-7f3a-never-to-be-stored"

// fakeVapi serves calls on a loopback address, oldest first. Their links have expired, as stored ones do.
type fakeVapi struct {
	*httptest.Server
	mu      sync.Mutex
	calls   []map[string]any
	refuses func(*http.Request) bool
	// lists holds the start of each range that was asked for, and recordings counts those served.
	lists      []time.Time
	recordings int
}

func newFakeVapi(t *testing.T) *fakeVapi {
	t.Setenv("VAPI_API_KEY", apiKey)
	v := &fakeVapi{}
	v.Server = httptest.NewServer(v)
	t.Cleanup(v.Close)
	return v
}

func (v *fakeVapi) options() Options {
	return Options{Remote: remote.Options{BaseURLs: map[string]string{"vapi": v.URL}, AllowPrivate: true}}
}

func (v *fakeVapi) add(id, status string, age time.Duration) map[string]any {
	v.mu.Lock()
	defer v.mu.Unlock()
	at := time.Now().Add(-age).UTC().Truncate(time.Millisecond)
	call := map[string]any{
		"id": id, "orgId": "org-1", "type": "inboundPhoneCall", "status": status, "endedReason": "customer-ended-call",
		"createdAt": at, "startedAt": at, "endedAt": at.Add(27 * time.Second),
		"artifact": map[string]any{
			"stereoRecordingUrl": v.URL + "/expired/" + id + "-stereo.mp3",
			"messages":           []any{map[string]any{"role": "bot", "message": "Pretendville Dental.", "secondsFromStart": 0.8}},
		},
	}
	v.calls = append(v.calls, call)
	return call
}

func (v *fakeVapi) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	v.mu.Lock()
	defer v.mu.Unlock()
	switch given := r.Header.Get("Authorization"); {
	case strings.HasPrefix(r.URL.Path, "/expired/"):
		http.Error(w, "expired", http.StatusForbidden)
	case given != "Bearer "+apiKey, v.refuses != nil && v.refuses(r):
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"message": "%s is not valid"}`, given)
	case strings.HasSuffix(r.URL.Path, "-recording"):
		v.recordings++
		must(w.Write(cutGoodbyeAudio()))
	case r.URL.Path == "/call":
		since := must(time.Parse(time.RFC3339, r.URL.Query().Get("createdAtGe")))
		v.lists = append(v.lists, since)
		page := []any{}
		for _, call := range v.calls {
			if !call["createdAt"].(time.Time).Before(since) && len(page) < 60 {
				page = append(page, call)
			}
		}
		succeed(json.NewEncoder(w).Encode(page))
	default:
		for _, call := range v.calls {
			if r.URL.Path == fmt.Sprint("/call/", call["id"]) {
				succeed(json.NewEncoder(w).Encode(call))
				return
			}
		}
		http.NotFound(w, r)
	}
}

func assertNoKey(d *desk, said ...any) {
	d.t.Helper()
	equal(d.t, "the key in a message", strings.Contains(fmt.Sprint(said...), apiKey), false)
	succeed(filepath.WalkDir(filepath.Dir(d.lib.Path()), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && bytes.Contains(must(os.ReadFile(path)), []byte(apiKey)) {
			d.t.Errorf("the key is in %s", path)
		}
		return err
	}))
	for _, key := range must(d.lib.Keys(d.t.Context(), library.Query{}, library.Oldest)) { // Sources are compressed on disk.
		for _, source := range must(d.lib.Sources(d.t.Context(), key)) {
			equal(d.t, "the key in a source", bytes.Contains(source.Data, []byte(apiKey)), false)
		}
	}
}

func TestAPullGoesOnWhereItStopped(t *testing.T) {
	d, v, ctx := newDesk(t), newFakeVapi(t), t.Context()
	v.add("old", "ended", 30*time.Hour)
	v.add("a", "ended", 5*time.Hour)
	going := v.add("b", "in-progress", time.Hour)
	v.add("c", "ended", 30*time.Minute)
	equal(t, "the last day", counts(must(d.Pull(ctx, d.lib, Pull{Platform: "vapi"}, v.options()))), [4]int{2, 0, 0, 0})

	going["status"], v.lists = "ended", nil
	v.add("d", "ended", time.Minute)
	equal(t, "from the saved connection", counts(must(d.FetchNew(ctx, d.lib, Options{}))), [4]int{2, 0, 1, 0})
	equal(t, "asked since", v.lists[0], going["createdAt"].(time.Time))
	equal(t, "calls", d.calls(), []string{"vapi:a", "vapi:b", "vapi:c", "vapi:d"})
	equal(t, "recordings fetched unasked", v.recordings, 0)
	assertNoKey(d)
}

func TestAPullThatIsCutOffKeepsWhatCameAndMissesNothing(t *testing.T) {
	d, v, ctx := newDesk(t), newFakeVapi(t), t.Context()
	for i := range 130 {
		v.add(fmt.Sprint("c-", i), "ended", 72*time.Hour-time.Duration(i)*time.Minute)
	}
	v.refuses = func(*http.Request) bool { return len(v.lists) == 1 }
	summary, err := d.Pull(ctx, d.lib, Pull{Platform: "vapi", Since: time.Now().Add(-96 * time.Hour)}, v.options())
	equal(t, "refused", errors.Is(err, remote.ErrKeyRefused), true)
	equal(t, "the first page", [2]int{summary.Added, len(d.calls())}, [2]int{60, 60})
	assertNoKey(d, summary, err)

	v.refuses = nil
	equal(t, "the rest", counts(must(d.Pull(ctx, d.lib, Pull{Platform: "vapi"}, Options{}))), [4]int{70, 0, 60, 0})
}

func TestAShortPullDoesNotMakeTheNextSkipAGap(t *testing.T) {
	d, v, ctx := newDesk(t), newFakeVapi(t), t.Context()
	succeed(SaveConnection(ctx, d.lib, Connection{Platform: "vapi", BaseURL: v.URL, Resume: time.Now().Add(-72 * time.Hour)}))
	v.add("a", "ended", 48*time.Hour)
	v.add("b", "ended", 30*time.Minute)
	must(d.Pull(ctx, d.lib, Pull{Platform: "vapi", Since: time.Now().Add(-time.Hour)}, Options{}))
	equal(t, "the last hour", d.calls(), []string{"vapi:b"})
	must(d.FetchNew(ctx, d.lib, Options{}))
	equal(t, "the gap", d.calls(), []string{"vapi:a", "vapi:b"})
}

func TestPullingByIDReportsTheUnknownAndSavesNoConnection(t *testing.T) {
	d, v := newDesk(t), newFakeVapi(t)
	v.add("a", "ended", 900*time.Hour)
	summary := must(d.Pull(t.Context(), d.lib, Pull{Platform: "vapi", IDs: []string{"nope", "a"}}, v.options()))
	equal(t, "counts", counts(summary), [4]int{1, 0, 0, 1})
	contains(t, "failure", fmt.Sprint(summary.Failed), "nope", "404")
	equal(t, "connections", must(Connections(t.Context(), d.lib)), nil)
}

func TestExpiredLinksAreFetchedOnceThroughTheAPI(t *testing.T) {
	d, v, ctx := newDesk(t), newFakeVapi(t), t.Context()
	v.add("a", "ended", 5*time.Minute)
	opts := v.options()
	must(d.Pull(ctx, d.lib, Pull{Platform: "vapi"}, opts))
	equal(t, "downloadable", d.open("a").Downloadable(), true)

	opts.Download = true
	equal(t, "with recordings", counts(must(d.Pull(ctx, d.lib, Pull{Platform: "vapi"}, opts))), [4]int{0, 1, 0, 0})
	equal(t, "again", counts(must(d.Pull(ctx, d.lib, Pull{Platform: "vapi"}, opts))), [4]int{0, 0, 1, 0})
	equal(t, "audio", d.open("a").Audio, []library.AudioState{library.AudioKept})
	equal(t, "recordings served", v.recordings, 1)
	assertNoKey(d)
}

func TestALinkIsFollowedOnlyWhenAskedAndAllowed(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	answers := make(chan []byte, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		select {
		case answer := <-answers:
			must(w.Write(answer))
		default:
			t.Error("the server was contacted")
		}
	}))
	defer server.Close()
	call := cutGoodbye("c-1")
	call.Audio = []review.Recording{{URL: server.URL + "/c-1.mp3?signature=hush", Channels: bothSides}}
	export, keys := d.export("c-1.json", call), []review.Key{key("c-1")}
	d.take(Options{}, export)
	contains(t, "notices", fmt.Sprint(d.open("c-1").Notices), "Download")

	refused := must(d.Download(ctx, d.lib, keys, Options{})).Failed
	equal(t, "private", errors.Is(refused[0], remote.ErrPrivateAddress), true)
	equal(t, "the signature in the message", strings.Contains(refused[0].Error(), "hush"), false)

	allowed := Options{Download: true, Remote: remote.Options{AllowPrivate: true}}
	answers <- []byte("\x00\x01 not sound")
	contains(t, "failure", fmt.Sprint(must(d.Download(ctx, d.lib, keys, allowed)).Failed), "not a recording")
	answers <- cutGoodbyeAudio()
	equal(t, "download", counts(d.take(allowed, export)), [4]int{0, 1, 0, 0})
	equal(t, "again", counts(d.take(allowed, export)), [4]int{0, 0, 1, 0})
	equal(t, "roles", d.open("c-1").Call.Audio[0].Channels, bothSides)
	equal(t, "checked", finding(d.open("c-1"), "unheard-goodbye").Check, "unheard-goodbye")
}
