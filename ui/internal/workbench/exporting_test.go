package workbench

import (
	"path/filepath"
	"strings"
	"testing"

	"fourtrack/review/bundle"
	"fourtrack/ui/internal/uitest"
)

func TestTheBundleHoldsWhatThePreviewShowedWithTheReviewersEdits(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-card-payment")
	u.presses("Ctrl+E")
	u.sees("[PHONE 1]")
	uitest.Shows(t, u.exporter, "can miss things")

	before := u.exporter.Preview
	uitest.Tap(t, u.transcript, "Imaginary")
	u.until("the edit", func() bool { return u.exporter.Preview != before })
	u.presses("Escape", "Ctrl+E")
	u.sees("Drop my 1 edit")

	path := filepath.Join(t.TempDir(), "evidence.zip")
	u.taps("Save 1 call")
	u.enters(path)
	u.sees("Saved 1 call")
	contents, err := bundle.Read(path)
	must(t, err)
	for i, turn := range contents.Calls[0].Call.Turns {
		if shown := u.exporter.Preview.Call.Turns[i].Text; turn.Text != shown || strings.Contains(shown, "Imaginary") || strings.Contains(shown, "Jordan") {
			t.Errorf("the preview showed %q, and the bundle holds %q", shown, turn.Text)
		}
	}
	u.showExportLog()
	u.sees("SHA-256")
}
