//go:build unix

package main

import (
	"bufio"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"fourtrack/review/library"
)

// command prepares a process of the program, with a scratch folder that the test can look into.
func (s *shell) command(args ...string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable()), s.withLibrary(args)...)
	succeed(os.MkdirAll(s.scratch(), 0o777))
	cmd.Env = append(os.Environ(), asProgram+"=1", "TMPDIR="+s.scratch())
	return cmd
}

func (s *shell) scratch() string { return filepath.Join(s.folder, ".scratch") }

// start returns a function that waits for the process. The status of one that was killed is -1.
func (s *shell) start(cmd *exec.Cmd) (wait func() printed) {
	var out, err strings.Builder
	if cmd.Stdout == nil {
		cmd.Stdout = &out
	}
	if cmd.Stderr == nil {
		cmd.Stderr = &err
	}
	succeed(cmd.Start())
	if s.t != nil { // A benchmark has none.
		s.t.Cleanup(func() { _ = cmd.Process.Kill() }) // A test that fails must leave no process behind.
	}
	return func() printed {
		_ = cmd.Wait() // The status says it all.
		return printed{s.t, cmd.ProcessState.ExitCode(), out.String(), err.String()}
	}
}

// killAtRandom starts the command of each round until so many have died of a kill, and lets inspect see what each
// left. Round 0 runs to its end, to time the command. Kills fall in the last two thirds of that time, since a
// process does no harm while it starts up.
func (s *shell) killAtRandom(kills int, args func(round int) []string, inspect func(round int, acknowledged bool)) {
	if testing.Short() {
		kills /= 10
	}
	random, usual := rand.New(rand.NewPCG(8, uint64(kills))), time.Hour
	for round := 0; kills > 0 && !s.t.Failed(); round++ {
		cmd := s.command(args(round)...)
		wait, began := s.start(cmd), time.Now()
		timer := time.AfterFunc(time.Duration(float64(usual)*(1+2*random.Float64())/3), func() { _ = cmd.Process.Kill() })
		p := wait()
		if timer.Stop(); p.status < 0 {
			kills, usual = kills-1, usual+usual/20 // The machine may have become busier.
		} else {
			usual = time.Since(began)
			p.ended(0)
		}
		inspect(round, p.out != "")
	}
}

// inspectLibrary requires a library that opens and that SQLite finds sound.
func (s *shell) inspectLibrary(visit func(*library.Library)) {
	lib := must(library.Open(s.library))
	defer lib.Close()
	db := must(sql.Open("sqlite", s.library))
	defer db.Close()
	var verdict string
	succeed(db.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	equal(s.t, "integrity", verdict, "ok")
	visit(lib)
}

// recordedCabs writes exports that each have a short recording of their own, and returns their folder.
func (s *shell) recordedCabs(prefix string, calls, seconds int) string {
	for i := range calls {
		id := fmt.Sprint(prefix, "-", i)
		s.write(filepath.Join(prefix, id+".json"), cabCall(id, 1, "A cab to the station.", "failed"))
		s.write(filepath.Join(prefix, id+".wav"), noiseWAV(id, seconds))
	}
	return filepath.Join(s.folder, prefix)
}

// noiseWAV is 8 kHz stereo mu-law, with the streaming header that gives no lengths.
func noiseWAV(seed string, seconds int) string {
	var key [32]byte
	copy(key[:], seed)
	samples := make([]byte, 16000*seconds)
	must(rand.NewChaCha8(key).Read(samples))
	return "RIFF\xff\xff\xff\xffWAVEfmt \x10\x00\x00\x00\x07\x00\x02\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x08\x00data\xff\xff\xff\xff" +
		string(samples)
}

// wholeCalls returns how many calls of recordedCabs a library has, and requires that each has all its parts.
func (s *shell) wholeCalls(lib *library.Library, prefix string, calls, seconds int) (whole int) {
	for i := range calls {
		id := fmt.Sprint(prefix, "-", i)
		key, err := lib.Resolve(s.t.Context(), id)
		if errors.Is(err, library.ErrNotFound) {
			continue
		}
		entry := must(lib.Load(s.t.Context(), key))
		equal(s.t, "sources of "+id, len(must(lib.Sources(s.t.Context(), key))), 2)
		equal(s.t, "checked", entry.Profiles[0] != nil && must(lib.Row(s.t.Context(), key)).Findings > 0, true)
		equal(s.t, "recording of "+id, string(must(os.ReadFile(entry.Call.Audio[0].Path))) == noiseWAV(id, seconds), true)
		whole++
	}
	return whole
}

func TestAKilledImportLeavesWholeCalls(t *testing.T) {
	t.Parallel()
	const calls, seconds = 4, 2
	s := newShell(t).withCabs()
	var folders []string
	s.killAtRandom(60, func(round int) []string {
		folders = append(folders, s.recordedCabs(fmt.Sprint("r", round), calls, seconds))
		return []string{"import", folders[round]}
	}, func(round int, acknowledged bool) {
		s.inspectLibrary(func(lib *library.Library) {
			if whole := s.wholeCalls(lib, fmt.Sprint("r", round), calls, seconds); acknowledged {
				equal(t, "acknowledged calls", whole, calls)
			}
		})
	})
	s.run(0, append([]string{"import"}, folders...)...)
	equal(t, "calls after a last import", len(s.listed()), 3+calls*len(folders))
}

func TestAKilledVerdictIsNotLostOnceAcknowledged(t *testing.T) {
	t.Parallel()
	s := newShell(t).withCabs()
	verdicts, before := []string{"confirmed", "plausible", "refuted"}, ""
	s.killAtRandom(50, func(round int) []string {
		return []string{"verdict", "c-1", "tool-failure", verdicts[round%3], "--note", fmt.Sprint("round ", round)}
	}, func(round int, acknowledged bool) {
		s.inspectLibrary(func(*library.Library) {})
		finding := jsonLines[resultLine](s.run(0, "list", "id:c-1", "--format=json"))[0].Findings[0]
		now := finding.Verdict + " in " + finding.Note
		if acknowledged || now != before {
			equal(t, "verdict", now, fmt.Sprint(verdicts[round%3], " in round ", round))
		}
		equal(t, "the index", s.listed("verdict:"+finding.Verdict), []string{"c-1"})
		before = now
	})
}

// The first use of a library runs every migration. Package library kills one between two formats.
func TestAKilledMigrationLeavesALibraryThatOpens(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	path := s.write("c-1.json", cabCall("c-1", 1, "Hello.", "failed"))
	s.killAtRandom(40, func(round int) []string {
		s.library = filepath.Join(s.folder, fmt.Sprint(round), "calls.db")
		return []string{"status"}
	}, func(int, bool) {
		s.run(0, "import", path).says("1 call added")
		s.inspectLibrary(func(*library.Library) {})
	})
}

func TestAKilledExportLeavesAWholeBundleOrTheEarlierOne(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	s.run(0, "import", s.demoCall("demo-cut-goodbye"))
	bundle := filepath.Join(s.folder, "out", "evidence.zip")
	succeed(os.Mkdir(filepath.Dir(bundle), 0o700))
	s.killAtRandom(50, func(round int) []string {
		return []string{"bundle", "demo-cut-goodbye", "-o", bundle, "--reason", fmt.Sprint("round ", round)}
	}, func(round int, acknowledged bool) {
		s.run(0, "verify", bundle)
		equal(t, "bundles", must(filepath.Glob(filepath.Join(filepath.Dir(bundle), "*.zip"))), []string{bundle})
		s.inspectLibrary(func(lib *library.Library) {
			if acknowledged {
				equal(t, "logged", must(lib.Exports(t.Context()))[0].Reason, fmt.Sprint("round ", round))
			}
		})
	})
}

func TestSeveralProcessesShareALibrary(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	shared := s.recordedCabs("shared", 10, 2)
	var users sync.WaitGroup
	results := make([][]printed, 3)
	for user := range results {
		name := fmt.Sprint("user", user)
		own := s.recordedCabs(name, 5, 2)
		users.Go(func() { // They race to create the library, too.
			for _, args := range [][]string{
				{"import", shared, own}, {"verdict", "shared-0", "tool-failure", "confirmed", "--by", name},
				{"recheck", "cab"}, {"remove", name + "-0", "--yes"}, {"list"},
			} {
				results[user] = append(results[user], s.start(s.command(args...))())
			}
		})
	}
	users.Wait()
	for _, p := range slices.Concat(results...) {
		p.ended(0)
	}
	equal(t, "calls", len(s.listed()), 10+3*4)
	s.inspectLibrary(func(lib *library.Library) {
		equal(t, "whole", s.wholeCalls(lib, "shared", 10, 2), 10)
		equal(t, "verdicts", len(must(lib.Load(t.Context(), must(lib.Resolve(t.Context(), "shared-0")))).Review.History), 3)
	})
}

func TestAWatchRunsBesideOtherCommandsUntilItIsStopped(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	cmd := s.command("import", "--watch", s.recordedCabs("c", 1, 1))
	out, in := must2(os.Pipe())
	defer out.Close()
	cmd.Stdout = in
	wait := s.start(cmd)
	succeed(in.Close())
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()

	equal(t, "summary", must(bufio.NewReader(out).ReadString('\n')), "1 call added, 0 updated, 0 unchanged.\n")
	s.run(0, "verdict", "c-0", "tool-failure", "confirmed")
	succeed(cmd.Process.Signal(syscall.SIGTERM))
	wait().ended(0).warns("watching")
}

func must2[A, B any](a A, b B, err error) (A, B) {
	succeed(err)
	return a, b
}

func TestCtrlCAndAClosedPipeLeaveNoScratch(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	var lines strings.Builder
	for i := range 2000 { // Their results overfill a pipe.
		lines.WriteString(strings.ReplaceAll(cabCall(fmt.Sprint("c-", i), 1, "Hello.", "failed"), "\n", " ") + "\n")
	}
	path := s.write("calls.jsonl", lines.String())
	for status, stop := range map[int]func(*exec.Cmd, *os.File){
		exitTrouble: func(_ *exec.Cmd, out *os.File) { succeed(out.Close()) },
		exitInterrupted: func(cmd *exec.Cmd, out *os.File) {
			succeed(cmd.Process.Signal(os.Interrupt))
			must(io.Copy(io.Discard, out))
			succeed(out.Close())
		},
	} {
		cmd := s.command("check", path, "--format=json")
		out, in := must2(os.Pipe())
		cmd.Stdout = in
		wait := s.start(cmd)
		succeed(in.Close())
		must(out.Read(make([]byte, 1)))
		stop(cmd, out)
		equal(t, "talk of a pipe", strings.Contains(wait().ended(status).err, "pipe"), false)
		equal(t, "scratch", must(os.ReadDir(s.scratch())), []fs.DirEntry{})
	}
}
