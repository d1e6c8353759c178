package replay

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"fourtrack/review"
)

const testKey = "made-up-key-0123456789"

func TestEndpoints(t *testing.T) {
	for endpoint, want := range map[string]string{
		"https://models.example":                     "https://models.example/v1/chat/completions",
		"https://models.example/api/v2/":             "https://models.example/api/v2/chat/completions",
		"http://[::1]:8080/v1/chat/completions":      "http://[::1]:8080/v1/chat/completions",
		"models.example/v1":                          "must look like",
		"http://models.example/v1":                   "must use https",
		"https://me:" + testKey + "@models.example":  "may not hold",
		"https://models.example/v1?token=" + testKey: "may not hold",
	} {
		server, err := NewServer(endpoint, testKey)
		if got := fmt.Sprintf("%v %#v %v", server, server, err); !strings.Contains(got, want) || strings.Contains(got, testKey) {
			t.Errorf("%s gives %s, want %s", endpoint, got, want)
		}
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	for _, status := range []int{http.StatusFound, http.StatusTemporaryRedirect, http.StatusPermanentRedirect} {
		other := newModel(t, says("Hello."))
		m := newModel(t, http.RedirectHandler(other.URL+"/v1/chat/completions", status).ServeHTTP)
		_, err := m.run(t, fixtureOf(booking(), 4), testKey, 3)
		wantError(t, err, "a redirect is never followed")
		equal(t, "keys sent to the endpoint", m.keys, []string{"Bearer " + testKey})
		equal(t, "requests sent on", len(other.requests), 0)
	}
}

func TestAKeyThatTheServerEchoesIsNotPassedOn(t *testing.T) {
	complaint := `{"error":{"message":"bad key ` + testKey + `"}}`
	for _, echo := range []http.HandlerFunc{
		answers(http.StatusUnauthorized, complaint), answers(http.StatusBadRequest, complaint), answers(http.StatusOK, complaint),
		says("Your key is " + testKey), calls("", "note", `{"key":"`+testKey+`"}`),
	} {
		result, err := newModel(t, echo).run(t, fixtureOf(booking(), 4), testKey, 1)
		if shown := fmt.Sprint(string(review.DataOf(result)), err); strings.Contains(shown, testKey) || !strings.Contains(shown, "key") {
			t.Errorf("the outcome is %s", shown)
		}
	}
}

func TestAnAnswerThatIsNoCompletionIsNotASilentReply(t *testing.T) {
	for _, body := range []string{"", "<html>Sign in</html>", `{"choices":[]}`, `{"choices":[{"message":{"content":"Hel`} {
		_, err := newModel(t, answers(http.StatusOK, body)).run(t, fixtureOf(booking(), 4), "", 2)
		wantError(t, err, "did not answer with a chat completion")
	}
}

func TestABusyServerIsAskedAgainAndALostRunIsNotCounted(t *testing.T) {
	full := answers(http.StatusTooManyRequests, `{"error":"slow down"}`)
	result := must(newModel(t, full, full, says(""), full).run(t, fixtureOf(booking(), 4), "", 2))
	equal(t, "count", result.Counts[len(result.Counts)-1], Count{silentReply, 1, 1})
	wantError(t, errors.New(result.Replies[1].Error), "429 Too Many Requests: slow down")
}

func TestCancellingEndsAWait(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	m := newModel(t, func(_ http.ResponseWriter, r *http.Request) {
		cancel()
		<-r.Context().Done()
	})
	_, err := Run(ctx, fixtureOf(booking(), 4), Variant{Server: must(NewServer(m.URL, ""))}, Options{Runs: 10})
	equal(t, "cancelled", errors.Is(err, context.Canceled), true)
}
