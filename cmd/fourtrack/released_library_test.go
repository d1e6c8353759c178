package main

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// Each zip is a library as a release left it, with the same two invented calls. Never make one again: a failure here
// means that users' libraries need a migration.
func TestALibraryOfEveryReleasedFormatStillWorks(t *testing.T) {
	released := must(filepath.Glob(filepath.Join("testdata", "library-format-*.zip")))
	equal(t, "libraries, one for each migration", len(released), len(must(filepath.Glob("../../review/library/migrations/*.sql"))))
	for _, name := range released {
		t.Run(filepath.Base(name), func(t *testing.T) {
			s, archive := newShell(t), must(zip.OpenReader(name))
			defer archive.Close()
			succeed(os.CopyFS(filepath.Dir(s.library), archive))
			holdsTheSamples(t, s)
			// A re-check reads the stored exports and waveforms, and a bundle the recording.
			s.run(0, "recheck", "sample-1", "sample-2")
			holdsTheSamples(t, s)
			bundle := filepath.Join(s.folder, "sample.zip")
			s.run(0, "bundle", "sample-1", "-o", bundle)
			made := must(zip.OpenReader(bundle))
			defer made.Close()
			equal(t, "audio", slices.ContainsFunc(made.File, func(f *zip.File) bool { return filepath.Base(f.Name) == "audio.wav" }), true)
		})
	}
}

func holdsTheSamples(t *testing.T, s *shell) {
	t.Helper()
	equal(t, "all", s.listed(), []string{"sample-1", "sample-2"})
	equal(t, "text", s.listed("sun*"), []string{"sample-2"})
	equal(t, "filters", s.listed("id:CA01 phone:0101 tag:incident is:held has:audio confirmed:tool-failure"), []string{"sample-1"})
	line := jsonLines[resultLine](s.run(0, "list", "--format=json", "id:sample-1"))[0]
	equal(t, "note", line.Findings[0].Note, "The cab was never booked.")
	equal(t, "audio was checked", slices.Contains(line.Passed, "stalled-audio"), true)
	s.run(0, "report").says("1 of 2 calls")
}
