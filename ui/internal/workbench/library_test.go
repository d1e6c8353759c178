package workbench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"
	"github.com/zalando/go-keyring"

	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/uitest"
)

func TestASavedConnectionFetchesNewCalls(t *testing.T) {
	keyring.MockInit()
	t.Setenv("VAPI_API_KEY", "")
	platform := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer made-up-key" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		at := time.Now().Add(-time.Hour).UTC().Format(time.RFC3339)
		fmt.Fprintf(w, `[{"id":"pulled-1","orgId":"o","type":"webCall","status":"ended","createdAt":%q,"startedAt":%[1]q,
			"endedReason":"customer-ended-call","messages":[{"role":"bot","message":"Hello.","secondsFromStart":1}]}]`, at)
	}))
	defer platform.Close()

	u := newUser(t)
	u.editConnection(pipeline.Connection{Platform: "vapi", BaseURL: platform.URL})
	u.enters("made-up-key")
	u.taps("Fetch new calls now")
	u.sees("pulled-1")
}

func TestTheThemeIsRememberedAndADamagedFileIgnored(t *testing.T) {
	u := newUser(t)
	u.toggleTheme()
	u.until("the preferences", func() bool { return readPreferences(u.prefsFile).Light })
	if prefs := readPreferences(write(t, t.TempDir(), "window.json", `{"window_width": 5, "light": "yes"}`)); prefs.Width != 1280 {
		t.Errorf("a damaged file gave %+v", prefs)
	}
}

func TestAWatchedFolderBringsInWhatArrives(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	u.editWatchedFolder()
	u.sees("Watch a folder")
	u.enters(folder)
	write(t, folder, "late.json", `{"format":"fourtrack-call/1","id":"latecomer"}`)
	u.sees("latecomer")
}

func TestARuleFileChecksTheCallsAgainAndAMistakeNamesItsLine(t *testing.T) {
	u, folder := userWithDemo(t), t.TempDir()
	u.configure(pipeline.Config{Rules: []string{write(t, folder, "typo.yaml", "# Rules\npayload_shemas: {}\n")}})
	u.sees("payload_schemas")
	u.dismissDialog()

	rules := "payload_schemas:\n  accounts_team:\n    required: [meter_reading]\n"
	u.configure(pipeline.Config{Rules: []string{write(t, folder, "rules.yaml", rules)}})
	u.stores(1, "check:handoff-incomplete-payload")
	u.opens("demo-warm-transfer")
	u.presses("H")
	u.sees("required, and missing")
}

func TestRemovalAsksFirstAndSparesACallOnHold(t *testing.T) {
	u := userWithDemo(t)
	u.toggleHold()
	u.stores(1, "is:held")
	u.presses("Shift+J")
	u.remove()
	u.acceptDialog()
	u.taps("Remove 2 calls")
	u.sees("Kept 1 call on hold")
	u.stores(10, "")
}

func TestALinkedLegIsShownButNotExported(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-failed-transfer")
	u.linkLeg()
	test.Type(u.window.Canvas().Focused(), "demo-booking")
	u.window.Canvas().FocusNext()
	u.enters("20")
	u.sees("Caller 2")
	u.presses("Ctrl+E")
	u.until("the preview", func() bool { return u.exporter.Preview != nil })
	if strings.Contains(uitest.Text(u.root), "Caller 2") {
		t.Error("the preview shows a leg that will not be sent")
	}
	u.presses("Escape")
	u.sees("Caller 2")
}
