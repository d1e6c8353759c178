package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fourtrack/review"
)

const sound = "RIFF and so on"

func download(t *testing.T, client *Client, platform, link string, channels ...review.Role) (string, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "recording")
	recording := review.Recording{URL: link, Channels: channels}
	err := client.Download(t.Context(), review.Key{Platform: platform, ID: "c/1"}, recording, path, nil)
	content, readErr := os.ReadFile(path)
	if err != nil && readErr == nil {
		t.Errorf("a failed download left a file: %v", err)
	}
	return string(content), err
}

func unreachable(t *testing.T) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) { t.Errorf("unexpected request for %s", r.URL) }
}

// storage serves the recording, and fails the test if it is sent a key or told where the request came from.
func storage(t *testing.T) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, name := range []string{"Authorization", "xi-api-key", "Referer"} {
			if r.Header.Get(name) != "" {
				t.Errorf("storage was sent the header %s", name)
			}
		}
		if r.URL.Path == "/expired" {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		fmt.Fprint(w, sound)
	}
}

func TestALinkToAPrivateAddressNeedsPermission(t *testing.T) {
	client, pauses := testClient(t, unreachable(t), Options{})
	link := serve(t, unreachable(t)).URL
	for _, link := range []string{link, strings.Replace(link, "127.0.0.1", "localhost", 1)} {
		if _, err := download(t, client, "", link+"/a.wav"); !errors.Is(err, ErrPrivateAddress) || len(*pauses) > 0 {
			t.Errorf("got %v after %d retries", err, len(*pauses))
		}
	}
	client, _ = testClient(t, unreachable(t), Options{AllowPrivate: true})
	if got, err := download(t, client, "vapi", serve(t, storage(t)).URL+"/a.wav"); got != sound {
		t.Errorf("with permission, got %q, %v", got, err)
	}
}

func TestARedirectIsGuardedToo(t *testing.T) {
	target := serve(t, unreachable(t))
	client, _ := testClient(t, http.RedirectHandler(target.URL, http.StatusFound).ServeHTTP, Options{})
	r, err := client.api(vapi, "/call")
	if err != nil {
		t.Fatal(err)
	}
	r.privateRedirects = false // As for an API at a public address.
	if err := client.save(t.Context(), r, filepath.Join(t.TempDir(), "a"), nil); !errors.Is(err, ErrPrivateAddress) {
		t.Errorf("got %v", err)
	}
}

func TestAnExpiredLinkFallsBackToTheAPI(t *testing.T) {
	files := serve(t, storage(t))
	for _, c := range []struct {
		platform, link, route, header, credential string
		channels                                  []review.Role
	}{
		{"vapi", "/expired", "/call/c%2F1/stereo-recording", "Authorization", "Bearer " + testKey, nil},
		{"vapi", "/expired", "/call/c%2F1/customer-recording", "Authorization", "Bearer " + testKey, []review.Role{"caller"}},
		{"vapi", "/expired", "/call/c%2F1/mono-recording", "Authorization", "Bearer " + testKey, []review.Role{"mixed"}},
		{"retell", "/expired", "/v2/get-call/c%2F1", "Authorization", "Bearer " + testKey, nil},
		{"elevenlabs", "/expired", "/v1/convai/conversations/c%2F1/audio", "xi-api-key", testKey, nil},
		{"bland", "/expired", "/v1/recordings/c%2F1", "Authorization", testKey, nil},
		{
			"vapi", "/expired?/2010-04-01/Accounts/AC1/Recordings/RE2", "/2010-04-01/Accounts/AC1/Recordings/RE2.wav",
			"Authorization", "Basic QUMxOmtleS1mb3ItdGVzdHMtMDEyMw==", nil,
		},
	} {
		client, _ := testClient(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.EscapedPath() != c.route || r.Header.Get(c.header) != c.credential {
				t.Errorf("%s: asked for %s with %q", c.platform, r.URL, r.Header.Get(c.header))
			}
			if c.platform == "retell" {
				fmt.Fprintf(w, `{"recording_multi_channel_url": %q}`, files.URL+"/fresh")
				return
			}
			http.Redirect(w, r, files.URL+"/fresh", http.StatusFound)
		}, Options{AllowPrivate: true})
		if got, err := download(t, client, c.platform, files.URL+c.link, c.channels...); got != sound {
			t.Errorf("%s: got %q, %v", c.route, got, err)
		}
	}
}

func TestRetriesHonourTheServersPause(t *testing.T) {
	var requests atomic.Int32
	client, pauses := testClient(t, func(w http.ResponseWriter, _ *http.Request) {
		switch requests.Add(1) {
		case 1:
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(http.StatusTooManyRequests)
		case 2:
			w.WriteHeader(http.StatusBadGateway)
		case 3:
			w.Header().Set("Content-Length", "900")
			fmt.Fprint(w, "a longer recording that breaks off")
		default:
			fmt.Fprint(w, sound)
		}
	}, Options{})
	got, err := download(t, client, "elevenlabs", "")
	if want := []time.Duration{7 * time.Second, 2 * time.Second, 4 * time.Second}; got != sound || !slices.Equal(*pauses, want) {
		t.Errorf("got %q, %v after pauses of %v", got, err, *pauses)
	}
}

func TestFailuresAreNamedWithoutSecrets(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"over the size limit of 10 B": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, sound) },
		"size limit": func(w http.ResponseWriter, _ *http.Request) {
			w.(http.Flusher).Flush() // No length is announced.
			fmt.Fprint(w, sound)
		},
		"a page, not a recording": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
		"redirects without end":   http.RedirectHandler("/again?signature=secret", http.StatusFound).ServeHTTP,
		"not an http or https":    http.RedirectHandler("gopher:secret", http.StatusFound).ServeHTTP,
		"503 Service Unavailable": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusServiceUnavailable) },
		"try again in 1h0m0s": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", "3600")
			w.WriteHeader(http.StatusTooManyRequests)
		},
		"([key] is wrong): check the API key": func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusUnauthorized)
			fmt.Fprintf(w, `{"detail": {"message": "%s is wrong"}}`, testKey)
		},
	} {
		client, _ := testClient(t, handler, Options{MaxBytes: 10})
		_, err := download(t, client, "elevenlabs", "")
		if text := fmt.Sprint(err); !strings.Contains(text, want) || strings.Contains(text, "secret") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASilentServerIsGivenUp(t *testing.T) {
	client, pauses := testClient(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }, Options{})
	client.patience = 5 * time.Millisecond
	if _, err := download(t, client, "elevenlabs", ""); !errors.Is(err, errStalled) || len(*pauses) != maxAttempts-1 {
		t.Errorf("got %v after %d retries", err, len(*pauses))
	}
}

func TestProgressAndCancelling(t *testing.T) {
	client, _ := testClient(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", "1000")
		fmt.Fprint(w, sound)
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}, Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	path := filepath.Join(t.TempDir(), "a")
	err := client.Download(ctx, review.Key{Platform: "elevenlabs", ID: "c"}, review.Recording{}, path, func(done, total int64) {
		if done == 0 || total != 1000 {
			t.Errorf("progress was %d of %d", done, total)
		}
		cancel()
	})
	if _, statErr := os.Stat(path); !errors.Is(err, context.Canceled) || statErr == nil {
		t.Errorf("got %v, and the part left behind: %v", err, statErr == nil)
	}
}

func TestWanted(t *testing.T) {
	for _, c := range []struct {
		call review.Call
		want int
	}{
		{review.Call{Platform: "vapi"}, 0},
		{review.Call{Platform: "elevenlabs"}, 1},
		{review.Call{Platform: "elevenlabs", Audio: []review.Recording{{Path: "a.mp3"}}}, 0},
		{review.Call{Audio: []review.Recording{{URL: "u", Path: "a.wav"}, {URL: "v"}}}, 1},
	} {
		if got := Wanted(&c.call); len(got) != c.want {
			t.Errorf("Wanted(%+v) = %v", c.call, got)
		}
	}
}
