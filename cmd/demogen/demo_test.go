package main

import (
	"os"
	"slices"
	"testing"

	"fourtrack/assets"
	"fourtrack/review/pipeline"
)

func TestEachDemoShowsWhatItsScriptSaysAndNothingElse(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} { // The user's own settings must not count.
		t.Setenv(name, t.TempDir())
	}
	if err := os.CopyFS(folder, assets.Demo); err != nil {
		t.Fatal(err)
	}
	p, err := pipeline.New(pipeline.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	found := map[string][]string{}
	_, err = p.Check(t.Context(), []string{folder}, pipeline.Options{}, func(c *pipeline.Case) error {
		found[c.Call.ID] = nil
		for _, finding := range c.Analysis.Result.Findings {
			found[c.Call.ID] = append(found[c.Call.ID], finding.Check)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scripts() {
		checks, read := found[s.id]
		if slices.Sort(checks); !read || !slices.Equal(checks, slices.Sorted(slices.Values(s.shows))) {
			t.Errorf("%s (read: %v) has %q, want %q", s.id, read, checks, s.shows)
		}
	}
}
