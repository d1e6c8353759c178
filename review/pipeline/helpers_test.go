package pipeline

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/zalando/go-keyring"
	"go.uber.org/goleak"

	"fourtrack/assets"
	"fourtrack/review"
	"fourtrack/review/library"
)

func TestMain(m *testing.M) {
	keyring.MockInit()
	home := must(os.MkdirTemp("", "pipeline"))
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData", "TMPDIR"} {
		succeed(os.Setenv(name, home))
	}
	goleak.VerifyTestMain(m, goleak.Cleanup(func(status int) {
		succeed(os.RemoveAll(home))
		os.Exit(status)
	}))
}

func must[T any](value T, err error) T {
	succeed(err)
	return value
}

func succeed(err error) {
	if err != nil {
		panic(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.EquateComparable(review.Time{})); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func contains(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q: %s", what, part, text)
		}
	}
}

// desk is a pipeline, a library and a folder for exports.
type desk struct {
	*Pipeline
	t      *testing.T
	lib    *library.Library
	folder string
}

func newDesk(t *testing.T) *desk {
	d := &desk{Pipeline: must(New(Config{})), t: t, folder: t.TempDir()}
	d.lib = must(library.Open(filepath.Join(t.TempDir(), "calls.db")))
	t.Cleanup(func() {
		succeed(d.lib.Close())
		succeed(d.Close())
	})
	return d
}

func (d *desk) write(name string, content []byte) string {
	path := filepath.Join(d.folder, name)
	succeed(os.MkdirAll(filepath.Dir(path), 0o700))
	succeed(os.WriteFile(path, content, 0o600))
	return path
}

func (d *desk) export(name string, call review.Call) string {
	return d.write(name, must(json.Marshal(call)))
}

// recorded writes cutGoodbye with its recording, and returns the paths of both.
func (d *desk) recorded(id string) (export, recording string) {
	call := cutGoodbye(id)
	call.Audio = []review.Recording{{Path: id + ".mp3", Channels: bothSides, Offset: review.At(0)}}
	return d.export(id+".json", call), d.write(id+".mp3", cutGoodbyeAudio())
}

// take imports paths that must all be readable.
func (d *desk) take(opts Options, paths ...string) Summary {
	d.t.Helper()
	summary := must(d.Import(d.t.Context(), d.lib, paths, opts))
	if len(summary.Failed) > 0 {
		d.t.Fatalf("the import failed: %v", summary.Failed)
	}
	return summary
}

func (d *desk) open(id string) *Case {
	return must(d.Open(d.t.Context(), d.lib, must(d.lib.Resolve(d.t.Context(), id))))
}

func (d *desk) calls() (names []string) {
	for _, key := range must(d.lib.Keys(d.t.Context(), library.Query{}, library.Oldest)) {
		names = append(names, key.String())
	}
	return names
}

func (d *desk) judge(id, check string, verdict review.Verdict) {
	_, _, err := d.lib.Judge(d.t.Context(), library.Ruling{Check: check, Verdict: verdict, Note: "Heard it."}, d.open(id).Key())
	succeed(err)
}

var bothSides = []review.Role{review.RoleCaller, review.RoleAgent}

func key(id string) review.Key { return review.Key{Platform: "acme", ID: id} }

// cutGoodbye is a call whose recording, which it does not name, shows an unheard goodbye.
func cutGoodbye(id string) (call review.Call) {
	succeed(json.Unmarshal(demoFile("demo-cut-goodbye.json"), &call))
	call.Platform, call.ID, call.Audio = "acme", id, nil
	return call
}

func cutGoodbyeAudio() []byte { return demoFile("demo-cut-goodbye.mp3") }

func demoFile(name string) []byte { return must(fs.ReadFile(assets.Demo, name)) }

// failedTool is a call that has a tool-failure finding and no recording.
func failedTool(id string) review.Call {
	return review.Call{
		Format: review.CallFormat, Platform: "acme", ID: id, Language: "en",
		Turns: []review.Turn{
			{Speaker: review.RoleAgent, Text: "Pretendville Cabs, how can I help?", Start: review.At(1), End: review.At(3)},
			{Speaker: review.RoleCaller, Text: "A cab to the station, please.", Start: review.At(4), End: review.At(6)},
		},
		Tools: []review.Tool{{ID: "t1", Name: "book_cab", Status: review.ToolFailed, Start: review.At(6.5), End: review.At(7)}},
	}
}

// finding returns a case's first finding of a check, which is zero if there is none.
func finding(c *Case, check string) review.Finding {
	for _, f := range c.Analysis.Result.Findings {
		if f.Check == check {
			return f
		}
	}
	return review.Finding{}
}

// counts gives a summary's added, updated, unchanged and failed.
func counts(s Summary) [4]int { return [4]int{s.Added, s.Updated, s.Unchanged, len(s.Failed)} }
