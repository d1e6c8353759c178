//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestADamagedOrNewerLibraryIsExplainedAndLeftAlone(t *testing.T) {
	for cause, spoil := range map[string]func(path string){
		"damaged": func(path string) { succeed(os.Truncate(path, 6000)) },
		"newer version": func(path string) {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(`PRAGMA user_version = 999`))
			succeed(db.Close())
		},
	} {
		s := newShell(t).withCabs()
		spoil(s.library)
		before := must(os.ReadFile(s.library))
		for _, args := range [][]string{
			{"list"}, {"import", s.folder}, {"verdict", "c-1", "tool-failure", "refuted"}, {"remove", "cab", "--yes"}, {"recheck"},
		} {
			s.run(2, args...).warns(s.library, cause)
		}
		equal(t, "unchanged", bytes.Equal(must(os.ReadFile(s.library)), before), true)
		s.run(0, "check", s.folder, "--fail-on=never")
	}
}

func TestAMovedLinkedRecordingIsExplained(t *testing.T) {
	s := newShell(t)
	s.run(0, "import", "--link", s.demoCall("demo-cut-goodbye"))
	s.run(0, "verdict", "demo-cut-goodbye", "unheard-goodbye", "confirmed")
	recording, moved := filepath.Join(s.folder, "demo-cut-goodbye.mp3"), filepath.Join(t.TempDir(), "moved.mp3")
	succeed(os.Rename(recording, moved))

	bundle := filepath.Join(s.folder, "evidence.zip")
	s.run(0, "recheck", "demo-cut-goodbye")
	s.run(2, "bundle", "demo-cut-goodbye", "-o", bundle).warns(recording, "moved or deleted", "attach")
	s.run(0, "attach", "demo-cut-goodbye", moved, "--link")
	s.run(0, "bundle", "demo-cut-goodbye", "-o", bundle)
	equal(t, "judged", s.listed("verdict:confirmed"), []string{"demo-cut-goodbye"})
}

// unprivileged returns a shell in a folder that any user can enter, and a way to run the program there as a user
// whom permissions bind.
func unprivileged(t *testing.T) (*shell, func(args ...string) printed) {
	const nobody = 65534
	folder := must(os.MkdirTemp("", "unprivileged")) // Those of t.TempDir lie in one that only their owner can enter.
	t.Cleanup(func() { succeed(os.RemoveAll(folder)) })
	s := &shell{t: t, folder: folder, library: filepath.Join(folder, "library", "calls.db")}
	program := s.write("fourtrack", string(must(os.ReadFile(must(os.Executable())))))
	succeed(os.Mkdir(s.scratch(), 0o777))
	for _, path := range []string{folder, program, s.scratch()} {
		succeed(os.Chmod(path, 0o777))
	}
	return s, func(args ...string) printed {
		cmd := s.command(args...)
		if cmd.Path, cmd.Dir = program, folder; os.Getuid() == 0 {
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		return s.start(cmd)()
	}
}

func TestFoldersThatAUserMayNotWriteOrReadAreExplained(t *testing.T) {
	s, as := unprivileged(t)
	exports, shelf := s.recordedCabs("c", 2, 1), filepath.Dir(s.library)
	defer func() { succeed(errors.Join(os.Chmod(exports, 0o755), os.Chmod(shelf, 0o755))) }()
	succeed(os.Chmod(exports, 0o555))
	succeed(os.Chmod(filepath.Join(exports, "c-1.json"), 0))
	as("import", exports).ended(2).warns("c-1.json", "permission denied")
	as("bundle", "c-0", "-o", filepath.Join(exports, "evidence.zip")).ended(2).warns("evidence.zip", "permission denied")

	succeed(os.Chmod(shelf, 0o555))
	as("verdict", "c-0", "tool-failure", "confirmed").ended(2).warns(s.library, "cannot write", "permissions")
	succeed(os.Chmod(shelf, 0o755))
	as("verdict", "c-0", "tool-failure", "confirmed").ended(0)
	for _, path := range []string{s.library, s.library + ".files"} {
		equal(t, "what others may do with "+path, must(os.Stat(path)).Mode().Perm()&0o077, 0)
	}
}
