package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fourtrack/review/library"
)

// smallDisk runs the test again in a process with mounts of its own, and there returns a folder with this much room.
// In the first process it returns "", once the second has finished.
func smallDisk(t *testing.T, size string) string {
	const inside = "FOURTRACK_TEST_OWN_MOUNTS"
	if os.Getenv(inside) != "" {
		folder := t.TempDir()
		if err := syscall.Mount("tmpfs", folder, "tmpfs", 0, "size="+size); err != nil {
			t.Skipf("cannot mount a small disk: %v", err)
		}
		t.Cleanup(func() { succeed(syscall.Unmount(folder, syscall.MNT_DETACH)) })
		return folder
	}
	cmd := exec.Command(must(os.Executable()), "-test.v", "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), inside+"=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	switch output, err := cmd.CombinedOutput(); {
	case errors.As(err, new(*exec.ExitError)):
		t.Fatalf("%s", output)
	case err != nil, strings.Contains(string(output), "--- SKIP"):
		t.Skipf("this system gives a process no mounts of its own: %v\n%s", err, output)
	}
	return ""
}

func TestAFullDiskIsExplainedAndLosesNothing(t *testing.T) {
	disk := smallDisk(t, "4m")
	if disk == "" {
		return
	}
	s := newShell(t)
	s.library = filepath.Join(disk, "calls.db")
	s.withCabs().run(0, "verdict", "c-1", "tool-failure", "confirmed")
	exports, bundle := s.recordedCabs("r", 5, 20), filepath.Join(disk, "evidence.zip")
	spoken, filler := s.demoCall("demo-booking"), filepath.Join(disk, "filler")
	// The disk fills up within a recording, within the log, and before the log's index can be made.
	for _, room := range []int64{100 << 10, 40 << 10, 0} {
		equal(t, "filling", errors.Is(os.WriteFile(filler, make([]byte, 4<<20), 0o600), syscall.ENOSPC), true)
		succeed(os.Truncate(filler, must(os.Stat(filler)).Size()-room))
		s.run(2, "import", exports).warns(s.library, "the disk is full", "free some space")
		s.run(2, "bundle", spoken, "-o", bundle).warns("evidence.zip", "space")
		equal(t, "parts of a bundle", must(filepath.Glob(filepath.Join(disk, "*evidence*"))), nil)
	}
	s.run(2, "verdict", "c-1", "tool-failure", "refuted").warns("the disk is full")

	succeed(os.Remove(filler))
	equal(t, "judged", s.listed("verdict:confirmed"), []string{"c-1"})
	s.run(0, "import", exports)
	s.inspectLibrary(func(lib *library.Library) { equal(t, "whole", s.wholeCalls(lib, "r", 5, 20), 5) })
}

func TestResultsThatCannotBeWrittenAreAnError(t *testing.T) {
	s := newShell(t).withCabs()
	full := must(os.OpenFile("/dev/full", os.O_WRONLY, 0))
	defer full.Close()
	for _, args := range [][]string{{"check", s.folder}, {"convert", s.folder}, {"list"}, {"list", "--format=csv"}} {
		cmd := s.command(args...)
		cmd.Stdout = full
		s.start(cmd)().ended(2).warns("no space left")
	}
}
