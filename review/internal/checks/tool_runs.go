package checks

import (
	"cmp"
	"fmt"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// toolRun is a tool call, read for what it does, how it ended and where it falls among the turns.
type toolRun struct {
	review.Tool
	deed    language.Deed
	setting toolSetting
	index   int
	// failed is set by the status or by the result, and cause gives the result's own words for it.
	failed bool
	cause  string
	// unfinished is set when the result says that the action still awaits something.
	unfinished bool
	// afterTurns counts the turns that began before it. It is -1 when nothing places the tool call.
	afterTurns int
	// start and end are on the aligned clock.
	start, end review.Time
}

// succeeded gives the benefit of the doubt to a tool call whose export has no status.
func (r *toolRun) succeeded() bool { return !r.failed && !r.unfinished && !r.neverReturned() }

func (r *toolRun) neverReturned() bool { return r.Status == review.ToolStarted && !r.failed }

// outcome says how a run ended, as a sentence.
func (r *toolRun) outcome() string {
	switch {
	case r.neverReturned():
		return r.Name + " was called, and no result came."
	case r.failed && r.cause == "":
		return r.Name + " failed."
	case r.failed && r.Status == review.ToolCompleted:
		return fmt.Sprintf("%s is marked completed, but its result is a failure: %s", r.Name, quote(r.cause))
	case r.failed:
		return fmt.Sprintf("%s failed: %s", r.Name, quote(r.cause))
	case r.unfinished:
		return fmt.Sprintf("%s left the action unfinished: %s", r.Name, quote(string(r.Result)))
	}
	return r.Name + " succeeded."
}

// readTools reads every tool call. Subject.toolRuns does so once for all checks.
func (s *Subject) readTools() []*toolRun {
	packs, settings := s.Settings.Packs(), s.toolSettings()
	runs := make([]*toolRun, len(s.Call.Tools))
	for i, tool := range s.Call.Tools {
		run := &toolRun{Tool: tool, index: i, start: s.Alignment.Place(tool.Start.Or(tool.End)), end: s.Alignment.Place(tool.End.Or(tool.Start))}
		if at := slices.IndexFunc(settings, func(t toolSetting) bool { return t.name.MatchString(tool.Name) }); at >= 0 {
			run.setting = settings[at]
		}
		run.deed = packs.Deed(tool, s.Language, run.setting.declaredEffect())
		run.cause, run.failed = run.deed.Failure()
		run.unfinished = run.deed.Unfinished()
		run.afterTurns = s.turnsBefore(tool.AfterTurns, run.start)
		runs[i] = run
	}
	return runs
}

func (t toolSetting) declaredEffect() language.Effect {
	if t.backs != nil || t.says != nil {
		return cmp.Or(t.effect, language.EffectWrite)
	}
	return t.effect
}

// turnsBefore counts the turns that began before something, by the export's order or else by time. It is -1 when
// neither tells.
func (s *Subject) turnsBefore(stated *int, at review.Time) int {
	if stated != nil {
		return max(0, min(*stated, len(s.Call.Turns)))
	}
	before := -1
	for i := len(s.Call.Turns) - 1; i >= 0 && at.Known(); i-- {
		if start, _ := s.turnTimes(i); start.Known() {
			if start.Seconds() <= at.Seconds() {
				return i + 1
			}
			before = 0
		}
	}
	return before
}
