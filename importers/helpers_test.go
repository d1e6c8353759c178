package importers

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/audio"
	"fourtrack/review"
)

const carrierID = "CA1f2e3d4c5b6a79881f2e3d4c5b6a7988"

// callJSON is a call in the call format, with more members if given.
func callJSON(id string, more ...string) string {
	members := append([]string{`"format":"fourtrack-call/1"`, fmt.Sprintf(`"id":%q`, id),
		`"turns":[{"speaker":"agent","text":"Café Imaginaire, hello.","start":0.5,"end":2}]`}, more...)
	return "{" + strings.Join(members, ",") + "}"
}

// vapiJSON is a Vapi call on the carrier's line, with more members if given.
func vapiJSON(id string, more ...string) string {
	members := append([]string{fmt.Sprintf(`"id":%q,"type":"inboundPhoneCall","phoneCallProviderId":%q`, id, carrierID),
		`"startedAt":"2026-03-02T09:00:00Z","endedAt":"2026-03-02T09:00:20Z","endedReason":"customer-ended-call"`,
		`"messages":[{"role":"bot","message":"Café Imaginaire, hello.","secondsFromStart":1}]`}, more...)
	return "{" + strings.Join(members, ",") + "}"
}

// wav is a short recording. Another level gives other bytes.
func wav(t testing.TB, channels int, level float32) string {
	t.Helper()
	out, err := os.Create(filepath.Join(t.TempDir(), "made.wav"))
	must(t, err)
	writer := audio.NewWAVWriter(out, 8000, channels)
	must(t, writer.Write(slices.Repeat([]float32{level}, 800*channels)))
	must(t, writer.Close())
	must(t, out.Close())
	data, err := os.ReadFile(out.Name())
	must(t, err)
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// tree maps paths to contents.
type tree map[string]string

func (files tree) write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(content), 0o600))
	}
	return dir
}

func (files tree) zip(t testing.TB) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(files[name]))
		must(t, err)
	}
	must(t, archive.Close())
	return out.String()
}

func gzipped(t testing.TB, content string) string {
	t.Helper()
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, err := writer.Write([]byte(content))
	must(t, err)
	must(t, writer.Close())
	return out.String()
}

// outcome is all that one Read gave.
type outcome struct {
	Summary
	found []Found
}

func readWith(t testing.TB, opts Options, paths ...string) (o outcome) {
	t.Helper()
	opts.Scratch = t.TempDir()
	var err error
	o.Summary, err = Read(t.Context(), paths, opts, func(found Found) error {
		o.found = append(o.found, found)
		return nil
	})
	must(t, err)
	return o
}

func readPaths(t testing.TB, paths ...string) outcome {
	t.Helper()
	return readWith(t, Options{}, paths...)
}

// readNamed reads one file that the user named.
func readNamed(t testing.TB, name, content string) outcome {
	t.Helper()
	return readPaths(t, filepath.Join(tree{name: content}.write(t), name))
}

// only returns the one call of a Read in which nothing failed.
func (o outcome) only(t testing.TB) review.Call {
	t.Helper()
	if len(o.found) != 1 || len(o.Failed) > 0 {
		t.Fatalf("calls %v and failures %v, want one call", o.ids(), o.Failed)
	}
	return o.found[0].Call
}

func (o outcome) ids() (ids []string) {
	for _, found := range o.found {
		ids = append(ids, found.Call.ID)
	}
	return ids
}

func wantProblem(t testing.TB, problems []Problem, text string) {
	t.Helper()
	if !slices.ContainsFunc(problems, func(p Problem) bool { return strings.Contains(p.Error(), text) }) {
		t.Errorf("problems are %v, want one with %q", problems, text)
	}
}

// recordings describes a call's audio, as in "a.wav[caller agent]".
func recordings(call review.Call) string {
	var names []string
	for _, recording := range call.Audio {
		names = append(names, fmt.Sprint(strings.TrimPrefix(filepath.Base(recording.Path), "."), recording.Channels))
	}
	return strings.Join(names, " ")
}

func asJSON(call review.Call) string { return string(review.DataOf(call)) }
