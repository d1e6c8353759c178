package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/zalando/go-keyring"

	"fourtrack/assets"
)

// asProgram, when set, makes the test binary the program itself, so that tests can start and kill real processes.
const asProgram = "FOURTRACK_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	keyring.MockInit()
	if os.Getenv(asProgram) != "" {
		main()
	}
	home := must(os.MkdirTemp("", "home"))
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "AppData", "LocalAppData"} {
		succeed(os.Setenv(name, home))
	}
	for _, name := range []string{"FOURTRACK_LIBRARY", "VAPI_API_KEY", "RETELL_API_KEY", "ELEVENLABS_API_KEY", "NO_COLOR"} {
		succeed(os.Unsetenv(name))
	}
	status := m.Run()
	succeed(os.RemoveAll(home))
	os.Exit(status)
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
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// shell runs commands on a library and a folder of its own.
type shell struct {
	t               *testing.T
	folder, library string
	// typed is the standard input of the next command.
	typed string
}

func newShell(t *testing.T) *shell {
	return &shell{t: t, folder: t.TempDir(), library: filepath.Join(t.TempDir(), "calls.db")}
}

// printed is what a command left behind.
type printed struct {
	t        *testing.T
	status   int
	out, err string
}

func (s *shell) withLibrary(args []string) []string {
	return append(args[:len(args):len(args)], "--library", s.library)
}

// run carries out a command line in this process, and requires an exit status of it.
func (s *shell) run(status int, args ...string) printed {
	s.t.Helper()
	var out, err strings.Builder
	p := printed{t: s.t, status: run(s.t.Context(), s.withLibrary(args), strings.NewReader(s.typed), &out, &err)}
	p.out, p.err, s.typed = out.String(), err.String(), ""
	return p.ended(status)
}

func (p printed) ended(status int) printed {
	p.t.Helper()
	if p.status != status {
		p.t.Fatalf("exit status %d, want %d\n%s%s", p.status, status, p.out, p.err)
	}
	return p
}

// says requires parts of standard output, and warns of standard error.
func (p printed) says(parts ...string) printed  { p.t.Helper(); return p.has(p.out, parts) }
func (p printed) warns(parts ...string) printed { p.t.Helper(); return p.has(p.err, parts) }

func (p printed) has(text string, parts []string) printed {
	p.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.t.Errorf("%q is not in:\n%s", part, text)
		}
	}
	return p
}

// resultLine is a line of check or list, under the names that scripts rely on.
type resultLine struct {
	Call, Source, Platform string
	Findings               []struct{ ID, Check, Severity, Message, Verdict, Note string }
	Passed                 []string
	Skipped                []struct{ Check, Reason string }
}

func jsonLines[T any](p printed) (values []T) {
	for line := range strings.Lines(p.out) {
		var value T
		succeed(json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}

// listed returns the ids of the calls that fit a query, oldest first.
func (s *shell) listed(query ...string) (ids []string) {
	s.t.Helper()
	for _, line := range jsonLines[resultLine](s.run(0, append([]string{"list", "--format=json", "--sort=oldest"}, query...)...)) {
		ids = append(ids, line.Call)
	}
	return ids
}

func (s *shell) write(name, content string) string {
	path := filepath.Join(s.folder, name)
	succeed(os.MkdirAll(filepath.Dir(path), 0o755))
	succeed(os.WriteFile(path, []byte(content), 0o644))
	return path
}

// demoCall copies a demo call and its recording into the folder, and returns the export's path.
func (s *shell) demoCall(id string) string {
	s.write(id+".mp3", string(must(fs.ReadFile(assets.Demo, id+".mp3"))))
	return s.write(id+".json", string(must(fs.ReadFile(assets.Demo, id+".json"))))
}

// cabCall is the export of a call on a day of April 2026. It has no recording, and one finding if its tool "failed".
func cabCall(id string, day int, said, toolStatus string) string {
	return fmt.Sprintf(`{"format": "fourtrack-call/1", "platform": "acme", "id": %s, "language": "en",
		"started_at": "2026-04-%02dT12:00:00Z", "turns": [
			{"speaker": "agent", "text": "Pretendville Cabs, how can I help?", "start": 1, "end": 3},
			{"speaker": "caller", "text": %s, "start": 4, "end": 6}],
		"tools": [{"id": "t1", "name": "book_cab", "status": %q, "start": 6.5, "end": 7}]}`,
		must(json.Marshal(id)), day, must(json.Marshal(said)), toolStatus)
}

// withCabs imports c-1 and c-2, whose tools failed, and c-3, which has no finding.
func (s *shell) withCabs() *shell {
	s.t.Helper()
	s.run(0, "import",
		s.write("c-1.json", cabCall("c-1", 1, "A cab to the station.", "failed")),
		s.write("c-2.json", cabCall("c-2", 10, "A cab to 17 Harbour Road.", "failed")),
		s.write("c-3.json", cabCall("c-3", 20, "A cab to the zoo.", "completed")))
	return s
}
