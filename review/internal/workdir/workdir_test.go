package workdir

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyAbandonedFoldersAreSwept(t *testing.T) {
	parent := filepath.Join(t.TempDir(), "case [1]")
	succeed := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	succeed(os.Mkdir(parent, 0o700))
	cases := []struct {
		what, prefix       string
		killed, old, stays bool
		folder             *Folder
	}{
		{what: "in use", prefix: "work-", old: true, stays: true},
		{what: "just made", prefix: "work-", killed: true, stays: true},
		{what: "of another kind", prefix: "other-", killed: true, old: true, stays: true},
		{what: "abandoned", prefix: "work-", killed: true, old: true},
	}
	for i, c := range cases {
		folder, err := Make(parent, c.prefix)
		succeed(err)
		if cases[i].folder = folder; c.killed {
			succeed(folder.lock.Close())
		}
		if c.old {
			succeed(os.Chtimes(folder.Path, time.Time{}, time.Now().Add(-time.Hour)))
		}
	}
	next, err := Make(parent, "work-")
	succeed(err)
	succeed(next.Remove())
	for _, c := range cases {
		if _, err := os.Stat(c.folder.Path); (err == nil) != c.stays {
			t.Errorf("a folder that is %s: %v, want it to stay: %t", c.what, err, c.stays)
		}
		succeed(c.folder.Remove())
	}
}
