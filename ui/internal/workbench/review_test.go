package workbench

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"fourtrack/review"
	"fourtrack/review/library"
	"fourtrack/ui/internal/uitest"
)

func TestEveryKeyMeansOneThing(t *testing.T) {
	labels := map[string]string{}
	for _, group := range newUser(t).commandGroups() {
		for _, c := range group.commands {
			if other, taken := labels[c.key]; taken && c.key != "" {
				t.Errorf("%s is both %q and %q", c.key, other, c.label)
			}
			labels[c.key] = c.label
		}
	}
}

// Commands run in an empty library, and on calls that lack audio, times or everything.
func TestEveryCommandCopesWithAnyCall(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	runAll := func() {
		for _, group := range u.commandGroups() {
			for _, c := range group.commands {
				if c.run != nil && !strings.Contains(c.label, "demo") {
					u.perform(&c)
					u.until("the call", func() bool { return !u.arriving })
					for range u.dialogs {
						u.dismissDialog()
					}
					u.setMode(reviewing)
				}
			}
		}
	}
	runAll()
	write(t, folder, "calls.jsonl", `{"format":"fourtrack-call/1","id":"bare"}
{"format":"fourtrack-call/1","id":"untimed","tools":[],"turns":[{"speaker":"agent","text":"I've booked it for you."}],"handoffs":[{"to":"billing"}]}
{"format":"fourtrack-call/1","id":"silent","turns":[{"speaker":"caller","text":"","start":3}],"line":[{"type":"odd"}]}`)
	u.Import(folder)
	u.stores(3, "")
	for _, id := range []string{"bare", "untimed", "silent"} {
		u.opens(id)
		uitest.Shows(t, u.header, id, "✗ Audio")
		for range 5 {
			u.nextTab()
		}
		runAll()
	}
}

func TestACallThatLacksARecordDoesNotLookClean(t *testing.T) {
	u := newUser(t)
	u.Import(write(t, t.TempDir(), "c.json", `{"format":"fourtrack-call/1","id":"c","language":"en","turns":[{"speaker":"agent","text":"Hello."}]}`))
	u.sees("could not run")
	if uitest.Shows(t, u.queue, "Not fully checked"); strings.Contains(uitest.Text(u.root), "No faults found") {
		t.Error("a call without audio is shown as clean")
	}
}

func TestABrokenFileIsNamedAndTheRestAreImported(t *testing.T) {
	u, folder := newUser(t), t.TempDir()
	u.Import(write(t, folder, "good.json", `{"format":"fourtrack-call/1","id":"good"}`), write(t, folder, "cut.json", `{"format":"fourtrack-call/1","id":`))
	u.sees("cut.json")
	u.sees("1 call added")
}

func TestAnAmbiguousSpeakerIsAskedAbout(t *testing.T) {
	u := newUser(t)
	u.Import(write(t, t.TempDir(), "log.txt", "[00:01] Robin: Hello there.\n[00:04] Caller: Hi, I have a question.\n[00:08] Robin: Go on.\n[00:11] Sasha: Me too.\n"))
	for _, label := range []string{"Robin", "Sasha"} {
		u.sees(label)
		u.acceptDialog()
	}
	u.stores(1, "")
}

func TestAVerdictMovesOnAndUndoComesBack(t *testing.T) {
	u := userWithDemo(t)
	first, finding := u.call.Key(), u.finding
	u.presses("3")
	u.stores(1, "verdict:refuted")
	u.until("the next finding", func() bool { return !u.arriving && (u.call.Key() != first || u.finding != finding) })
	u.presses("Ctrl+Z")
	u.stores(0, "verdict:refuted")
	u.sees("(undone)")
	if u.call.Key() != first || u.finding != finding {
		t.Errorf("undo went to %s of %v", u.finding, u.call.Key())
	}
}

func TestManyCallsAreJudgedAndTaggedAtOnce(t *testing.T) {
	u := userWithDemo(t)
	u.presses("Shift+J", "Shift+J")
	u.sees("3 selected")
	u.presses("2")
	u.taps("Mark plausible")
	u.stores(3, "verdict:plausible")
	u.presses("T")
	u.sees("Add tags to 3 calls")
	u.enters("Vendor, week 15")
	u.stores(3, `tag:vendor tag:"week 15"`)
}

func TestASoundCallIsClosedAndAMissedFaultMarked(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-card-payment")
	u.presses("C")
	u.sees("Closed as no fault")
	u.opens("demo-booking")
	u.selectSpan(review.Span{Start: 3, End: 5})
	u.presses("X")
	u.enters("Wrong day")
	u.stores(1, "check:"+review.MarkedCheck)
	u.sees("Withdraw")
}

func TestANudgeIsRemembered(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-booking")
	u.taps("Words aligned")
	u.taps("+1 s")
	u.taps("+0.1 s")
	u.opens("demo-cut-goodbye")
	u.opens("demo-booking")
	if start := u.call.SoundSpan().Start; start < 1.09 || start > 1.11 {
		t.Errorf("the recording starts at %v", start)
	}
}

func TestAHandoffIsLoopedAndTold(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-failed-transfer")
	u.presses("H")
	uitest.Shows(t, u.inspector, "duty_nurse", "Trigger", "Bridge")
	story, loop := u.call.Analysis.Stories[0], u.timeline.Selection
	if !u.transport.Looping() || loop.Start != story.Requested.Seconds()-10 || loop.End <= story.Settled.Seconds() {
		t.Errorf("a handoff from %v to %v is looped over %v", story.Requested, story.Settled, loop)
	}
	u.sees("No sound device")
}

func TestAFigureOpensItsCalls(t *testing.T) {
	u := userWithDemo(t)
	u.presses("G")
	u.taps("flagged")
	u.until("the flagged calls", func() bool { return u.mode == reviewing && u.queue.Query().String() != "" })
	if text := uitest.Text(u.queue); strings.Contains(text, "No faults found") || !strings.Contains(text, "Unheard goodbye") {
		t.Errorf("the queue shows: %s", text)
	}
}

func TestAVerdictFromAnotherProgramShows(t *testing.T) {
	u := userWithDemo(t)
	u.opens("demo-cut-goodbye")
	other, err := library.Open(u.library.Path())
	must(t, err)
	defer other.Close()
	_, _, err = other.Judge(t.Context(), library.Ruling{Verdict: review.Confirmed}, demoKey("demo-cut-goodbye"))
	must(t, err)
	u.sees("✓ Confirmed")
}

func TestAnIdleWindowSchedulesNothing(t *testing.T) {
	u := userWithDemo(t)
	u.say("")
	// A longer rest than any of the window's own timers, the one that follows the library included.
	const rest = 2500 * time.Millisecond
	ran, since := -1, time.Now()
	u.until("the window to go idle", func() bool {
		if u.thread.Ran != ran {
			ran, since = u.thread.Ran, time.Now()
		}
		return time.Since(since) > rest
	})
}

func TestSwitchingCallsLeaksNothing(t *testing.T) {
	u := userWithDemo(t)
	switchCalls := func(times int) (goroutines int, heap uint64) {
		for i := range times {
			u.presses([]string{"J", "K"}[i/10%2])
			u.until("the call", func() bool { return !u.arriving })
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return runtime.NumGoroutine(), memory.HeapAlloc
	}
	goroutines, heap := switchCalls(40)
	goroutinesAfter, heapAfter := switchCalls(500)
	t.Logf("%d goroutines and %d kB became %d and %d kB", goroutines, heap/1000, goroutinesAfter, heapAfter/1000)
	if goroutinesAfter > goroutines+3 || heapAfter > heap+2e6 {
		t.Error("that is a leak")
	}
}
