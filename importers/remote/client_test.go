package remote

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"
)

const testKey = "key-for-tests-0123"

func TestMain(m *testing.M) {
	keyring.MockInit()
	for _, p := range platforms {
		os.Setenv(p.variable, testKey)
	}
	os.Exit(m.Run())
}

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server
}

// testClient points every platform at one loopback server, and notes pauses without taking them.
func testClient(t *testing.T, api http.HandlerFunc, options Options) (*Client, *[]time.Duration) {
	t.Helper()
	server := serve(t, api)
	options.BaseURLs = map[string]string{}
	for _, p := range platforms {
		options.BaseURLs[p.name] = server.URL
	}
	client, err := NewClient(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(client.Close)
	var pauses []time.Duration
	client.sleep = func(_ context.Context, pause time.Duration) error {
		pauses = append(pauses, pause)
		return nil
	}
	return client, &pauses
}

func TestOnlyPublicAddressesArePublic(t *testing.T) {
	for address, want := range map[string]bool{
		"203.0.113.9": true, "2001:db8::1": true, "64:ff9b::cb00:7109": true,
		"127.0.0.1": false, "::1": false, "0.0.0.0": false, "::": false, "10.1.2.3": false, "172.16.0.1": false,
		"192.168.1.1": false, "169.254.1.1": false, "100.64.0.1": false, "fd00::1": false, "fe80::1%eth0": false,
		"::ffff:10.0.0.1": false, "64:ff9b::a00:1": false, "2002:a00:1::": false, "224.0.0.1": false,
	} {
		if got := isPublic(netip.MustParseAddr(address)); got != want {
			t.Errorf("isPublic(%s) = %v", address, got)
		}
	}
	if err := resolvesToPublic(t.Context(), "127.0.0.1"); !errors.Is(err, ErrPrivateAddress) {
		t.Errorf("the check made before using a proxy gave %v", err)
	}
}

func TestBaseURLs(t *testing.T) {
	for address, ok := range map[string]bool{
		"https://api.example.invalid/eu/": true, "http://127.0.0.1:8080": true, "http://localhost:1": true,
		"http://api.example.invalid": false, "api.example.invalid": false, "ftp://example.invalid": false,
		"https://me:secret@example.invalid": false, "https://example.invalid?key=secret": false,
	} {
		_, err := parseBase(address)
		if (err == nil) != ok || err != nil && strings.Contains(err.Error(), "secret") {
			t.Errorf("parseBase(%s) gave %v", address, err)
		}
	}
}

func TestKeysComeFromTheEnvironmentAndThenTheKeyring(t *testing.T) {
	if err := SaveKey("vapi", " saved-key\n"); err != nil {
		t.Fatal(err)
	}
	if key, _ := findKey(vapi); key != testKey {
		t.Errorf("got %q, want the environment's key", key)
	}
	t.Setenv(vapi.variable, "")
	if key, _ := findKey(vapi); key != "saved-key" {
		t.Errorf("got %q, want the keyring's key", key)
	}
	if err := errors.Join(ForgetKey("vapi"), ForgetKey("vapi")); err != nil {
		t.Fatal(err)
	}
	if _, err := findKey(vapi); HasKey("vapi") || !errors.Is(err, ErrNoKey) || !strings.Contains(err.Error(), "VAPI_API_KEY") {
		t.Errorf("with no key, got %v", err)
	}
	if err := SaveKey("vapi", "two words"); err == nil || strings.Contains(err.Error(), "two words") {
		t.Errorf("a malformed key gave %v", err)
	}
}

func TestRetryAfter(t *testing.T) {
	now := time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	for header, want := range map[string]time.Duration{
		"3": 3 * time.Second, "0.5": time.Second / 2, "": -1, "soon": -1, "-4": -1,
		"Sun, 01 Mar 2026 12:00:30 GMT": 30 * time.Second, "Sun, 01 Mar 2026 11:00:00 GMT": 0,
	} {
		if got := retryAfter(header, now); got != want {
			t.Errorf("retryAfter(%q) = %v, want %v", header, got, want)
		}
	}
}
