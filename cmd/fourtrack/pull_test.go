package main

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fourtrack/assets"
)

const testKey = "key-51be-not-for-logs"

// vapiWithOneCall answers the first request with a 429, and a wrong key by repeating it.
func vapiWithOneCall(t *testing.T) *httptest.Server {
	var server *httptest.Server
	busy, started := true, time.Now().Add(-time.Hour).UTC().Format(time.RFC3339)
	server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		call := fmt.Sprintf(`{"id": "v-1", "orgId": "o", "type": "webCall", "status": "ended", "createdAt": %q, "startedAt": %[1]q,
			"artifact": {"stereoRecordingUrl": "%s/v-1.mp3", "messages": [{"role": "bot", "message": "Hello.", "secondsFromStart": 1}]}}`,
			started, server.URL)
		switch key := r.Header.Get("Authorization"); {
		case r.URL.Path == "/v-1.mp3":
			equal(t, "the key sent with a link", key, "")
			must(w.Write(must(fs.ReadFile(assets.Demo, "demo-booking.mp3"))))
		case busy:
			busy = false
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		case key != "Bearer "+testKey:
			w.WriteHeader(http.StatusUnauthorized)
			fmt.Fprintf(w, `{"message": "%s is unknown"}`, key)
		case r.URL.Path == "/call":
			fmt.Fprintf(w, "[%s]", call)
		default:
			fmt.Fprint(w, call)
		}
	}))
	t.Cleanup(server.Close)
	return server
}

func TestPull(t *testing.T) {
	s, server := newShell(t), vapiWithOneCall(t)
	pull := func(status int, args ...string) printed {
		t.Helper()
		p := s.run(status, append([]string{"pull", "vapi", "--base-url", server.URL}, args...)...)
		equal(t, "the key printed", strings.Contains(p.out+p.err, testKey), false)
		return p
	}
	pull(2).warns("VAPI_API_KEY")
	s.typed = testKey + "x\n"
	pull(0, "--save-key")
	pull(2).warns("429", "trying again", "401", "check the API key")

	t.Setenv("VAPI_API_KEY", testKey)
	pull(0, "--since", "24h").says("1 call added")
	s.run(0, "status").says("vapi "+server.URL, "pulled up to")
	pull(0, "--id", "v-1", "--download", "--allow-private").says("1 updated")

	pull(0, "--forget")
	equal(t, "connections", jsonLines[status](s.run(0, "status", "--format=json"))[0].Connections, nil)
	t.Setenv("VAPI_API_KEY", "")
	pull(2).warns("VAPI_API_KEY")
}

func TestDownloadsNeedAskingForAndKeepToTheirLimits(t *testing.T) {
	s, server := newShell(t), vapiWithOneCall(t)
	path := s.write("c-1.json", `{"format": "fourtrack-call/1", "id": "c-1", "audio": [{"url": "`+server.URL+`/v-1.mp3"}]}`)
	audio := func() int64 { return jsonLines[status](s.run(0, "status", "--format=json"))[0].Audio }
	s.run(0, "import", path)
	s.run(2, "import", path, "--download").warns("private or loopback", "--allow-private")
	s.run(2, "import", path, "--download", "--allow-private", "--max-size", "1kB").warns("size limit")
	equal(t, "audio", audio(), 0)
	s.run(0, "recheck", "--download", "--allow-private").says("Downloaded the recordings of 1 call.")
	equal(t, "has audio", audio() > 0, true)
}

func TestOnePlatformsAddressIsNotGivenTheKeysOfOthers(t *testing.T) {
	a := &app{}
	succeed(a.setBaseURL("https://gateway.example.com/a=b"))
	equal(t, "shared", fmt.Sprint(a.shareBaseURL()), "--base-url must say whose API it is, as in vapi=https://gateway.example.com")
	succeed(a.setBaseURL("retell=https://retell.example.com"))
	a.useBaseURL("vapi")
	equal(t, "addresses", a.reading.Remote.BaseURLs,
		map[string]string{"vapi": "https://gateway.example.com/a=b", "retell": "https://retell.example.com"})
}
