//go:build unix

package library

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.uber.org/goleak"

	"fourtrack/review"
)

// TestMain lets a test run this binary as a second process, which does one of the jobs below.
func TestMain(m *testing.M) {
	if job := jobs[os.Getenv("LIBRARY_TEST_JOB")]; job != nil {
		job(context.Background(), os.Args[1], os.Args[2])
		return
	}
	goleak.VerifyTestMain(m)
}

func process(job, path, name string) *exec.Cmd {
	cmd := exec.Command(must(os.Executable()), path, name)
	cmd.Env, cmd.Stderr = append(os.Environ(), "LIBRARY_TEST_JOB="+job), os.Stderr
	return cmd
}

// slowMigration writes enough to be caught in the middle.
var slowMigration = append(migrations(), `CREATE TABLE added (x); UPDATE calls SET fingerprint = 'migrated';
	WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000) INSERT INTO added SELECT randomblob(100) FROM n`)

// A job that is to be killed prints a line when it is ready, and then one for each thing that the library acknowledged.
var jobs = map[string]func(ctx context.Context, path, name string){
	"import": func(ctx context.Context, path, name string) {
		l := must(Open(path))
		for fmt.Println("ready"); ; name += "x" {
			kept := must(l.copyIn(strings.NewReader(strings.Repeat(name, 5000)), ".wav"))
			check(l.Save(ctx, entry(name, recorded(kept), saying("hello")), entry(name+"-twin")))
			fmt.Println(name)
		}
	},
	"verdict": func(ctx context.Context, path, name string) {
		l := must(Open(path))
		fmt.Println("ready")
		for i := 0; ; i++ {
			action, _, err := l.Judge(ctx, Ruling{Verdict: verdictsByGravity[i%3], Note: name}, key("a"))
			fmt.Println(must(action, err))
		}
	},
	"removal": func(ctx context.Context, path, name string) {
		l := must(Open(path))
		check(l.Save(ctx, entry(name, saying("quagga"), recorded(must(l.copyIn(strings.NewReader("quagga"), ".wav"))))))
		fmt.Println("ready")
		must(l.Remove(ctx, key(name)))
		fmt.Println(name)
	},
	"migration": func(_ context.Context, path, name string) {
		fmt.Println("ready")
		must(open(path, slowMigration))
		fmt.Println(name)
	},
	"unprivileged": func(ctx context.Context, path, _ string) {
		if os.Getuid() == 0 {
			check(syscall.Setuid(nobody))
		}
		l, err := Open(path)
		if err == nil {
			err = l.Save(ctx, entry("b"))
		}
		fmt.Print(err)
	},
}

// killed runs a job, kills it within a time of its being ready, and returns what it had acknowledged.
func killed(t *testing.T, job, path string, round int, within time.Duration) (acknowledged []string) {
	cmd := process(job, path, fmt.Sprint("round", round))
	lines := bufio.NewScanner(must(cmd.StdoutPipe()))
	check(cmd.Start())
	ready := lines.Scan()
	time.Sleep(time.Duration(rand.New(rand.NewPCG(uint64(round), 0)).Int64N(int64(within))))
	check(cmd.Process.Kill())
	for lines.Scan() {
		acknowledged = append(acknowledged, lines.Text())
	}
	if err := cmd.Wait(); !ready || cmd.ProcessState.ExitCode() > 0 {
		t.Fatalf("the %s job failed by itself: %v", job, err)
	}
	return acknowledged
}

const kills = 50

func TestAKilledImportLeavesOnlyWholeCalls(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "calls.db")
	var acknowledged []string
	for round := range kills {
		acknowledged = append(acknowledged, killed(t, "import", path, round, 15*time.Millisecond)...)
	}
	l := openAt(t, path)
	assertSound(t, l)
	stored := find(t, l, "hello")
	equal(t, "calls saved with their twins", len(find(t, l, "")), 2*len(stored))
	equal(t, "lost", slices.DeleteFunc(acknowledged, func(id string) bool { return slices.Contains(stored, id) }), nil)
	for _, id := range stored {
		equal(t, "size of the recording of "+id, sizeOf(must(l.Load(t.Context(), key(id))).Call.Audio[0].Path), int64(5000*len(id)))
	}
}

func TestAKilledVerdictIsWholeOrAbsent(t *testing.T) {
	t.Parallel()
	l := newLibrary(t, twoFindings("a"))
	check(l.Close())
	var acknowledged []string
	for round := range kills {
		acknowledged = append(acknowledged, killed(t, "verdict", l.Path(), round, 15*time.Millisecond)...)
	}
	l = openAt(t, l.Path())
	assertSound(t, l)
	acts, last := map[string]int{}, review.Verdict("")
	for _, act := range must(l.Load(t.Context(), key("a"))).Review.History {
		acts[string(act.Action)], last = acts[string(act.Action)]+1, act.Verdict
	}
	equal(t, "lost", slices.DeleteFunc(acknowledged, func(action string) bool { return acts[action] > 0 }), nil)
	for action, count := range acts {
		equal(t, "findings judged by "+action, count, 2)
	}
	equal(t, "the row's verdict", must(l.Row(t.Context(), key("a"))).Verdict, last)
}

func TestAKilledMigrationLeavesOneFormatOrTheOther(t *testing.T) {
	t.Parallel()
	l := newLibrary(t, entry("a"))
	check(l.Close())
	original := string(must(os.ReadFile(l.Path())))
	for round := range kills {
		path := writeFile(t, "calls.db", original)
		acknowledged := killed(t, "migration", path, round, 30*time.Millisecond)
		l, err := Open(path)
		if err == nil {
			equal(t, "acknowledged, yet not migrated", acknowledged, nil)
			equal(t, "old fingerprint", must(l.Load(t.Context(), key("a"))).Fingerprint, "first")
			check(l.Close())
		}
		l = must(open(path, slowMigration))
		equal(t, "new fingerprint", must(l.Load(t.Context(), key("a"))).Fingerprint, "migrated")
		equal(t, "backups", len(must(os.ReadDir(l.backupFolder()))), 1)
		assertSound(t, l)
		check(l.Close())
	}
}

func TestAKilledRemovalErasesAllOrNothing(t *testing.T) {
	t.Parallel()
	for round := range kills / 2 {
		path := filepath.Join(t.TempDir(), "calls.db")
		acknowledged := killed(t, "removal", path, round, 15*time.Millisecond)
		l := openAt(t, path)
		assertSound(t, l)
		if left := find(t, l, "quagga"); len(left) > 0 {
			equal(t, "acknowledged, yet not removed", acknowledged, nil)
			equal(t, "its audio", must(l.Load(t.Context(), key(left[0]))).Audio, []AudioState{AudioKept})
		} else {
			equal(t, "traces", strings.Contains(string(everyByte(l)), "quagga"), false)
		}
	}
}

// nobody is the user that a test run as root becomes, since permissions do not bind root.
const nobody = 65534

func TestAReadOnlyFolderIsExplained(t *testing.T) {
	folder := must(os.MkdirTemp("", "library")) // Those of t.TempDir lie in one that only their owner can enter.
	defer os.RemoveAll(folder)
	l := openAt(t, filepath.Join(folder, "calls.db"))
	check(l.Save(t.Context(), entry("a")))
	check(l.Close())
	if os.Getuid() == 0 {
		check(os.Chown(l.Path(), nobody, nobody))
	}
	check(os.Chmod(folder, 0o555))
	for _, path := range []string{l.Path(), filepath.Join(folder, "new.db")} {
		message := string(must(process("unprivileged", path, "").Output()))
		if !strings.HasPrefix(message, "library "+path+": "+ErrReadOnly.Error()) {
			t.Errorf("got %s", message)
		}
	}
	check(os.Chmod(folder, folderMode))
	equal(t, "calls", find(t, openAt(t, l.Path()), ""), []string{"a"})
}
