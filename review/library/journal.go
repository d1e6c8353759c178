package library

import (
	"cmp"
	"crypto/rand"
	"slices"
	"time"

	"fourtrack/review"
)

// Action identifies one thing that a reviewer did, to however many findings and calls, so that it can be undone.
type Action string

// ActKind says what an Act did.
type ActKind string

// The kinds of act. Those that can be reversed have Act.Off for that.
const (
	ActVerdict ActKind = "verdict" // Subject is the finding.
	ActNote    ActKind = "note"    // Subject is the finding, or empty for the call.
	ActMark    ActKind = "mark"    // Subject is the finding that the reviewer made.
	ActTag     ActKind = "tag"     // Subject is the tag.
	ActHold    ActKind = "hold"
	ActClose   ActKind = "close"
	ActUndo    ActKind = "undo" // Subject is the action.
)

// Act is one entry of a call's journal. Acts are never changed or deleted: a call's review is what replaying them in
// order gives. So two libraries merge by taking the union of their acts, and agree whichever merges first.
type Act struct {
	Action  Action    `json:"action"`
	Kind    ActKind   `json:"kind"`
	Subject string    `json:"subject,omitzero"`
	By      string    `json:"by"`
	At      time.Time `json:"at"`

	// Check is the finding's, which keeps a verdict readable after a re-check has dropped the finding.
	Check   string         `json:"check,omitzero"`
	Verdict review.Verdict `json:"verdict,omitzero"`
	Note    string         `json:"note,omitzero"`
	Fault   Fault          `json:"fault,omitzero"`
	Off     bool           `json:"off,omitzero"`

	// Undone is set on reading, when a later act took this one back.
	Undone bool `json:"-"`
}

// Fault is something wrong that a reviewer found and the checks did not.
type Fault struct {
	Span     review.Span     `json:"span"`
	Severity review.Severity `json:"severity"`
	Message  string          `json:"message"`
}

// Review is what reviewers have made of a call as a whole.
type Review struct {
	Note string
	Tags []string
	// Held calls cannot be removed, and their audio does not expire.
	Held bool
	// Closed says that a reviewer found no fault. It lapses while the call has findings.
	Closed bool
	// History is every act, oldest first, those on findings that no longer exist included.
	History []Act
}

func newAction() Action { return Action(rand.Text()) }

func (t *tx) history(id int64) ([]Act, error) {
	acts, err := decoded[Act](t, `SELECT act FROM journal WHERE call = ? ORDER BY at, action, kind, subject`, id)
	undone := map[Action]bool{}
	for _, act := range acts {
		if act.Kind == ActUndo {
			undone[Action(act.Subject)] = true
		}
	}
	for i := range acts {
		acts[i].Undone = undone[acts[i].Action]
	}
	return acts, err
}

// record adds to a call's journal the acts that it lacks, and returns how many those were.
func (t *tx) record(id int64, acts []Act) (added int, err error) {
	for _, act := range acts {
		data, err := encode(act)
		if err != nil {
			return 0, err
		}
		changed, err := t.change(`INSERT OR IGNORE INTO journal (call, action, kind, subject, at, act) VALUES (?, ?, ?, ?, ?, ?)`,
			id, string(act.Action), string(act.Kind), act.Subject, act.At.UnixMicro(), data)
		if err != nil {
			return 0, err
		}
		added += changed
	}
	return added, nil
}

// replay works out a call's review from its history, and returns its findings as reviewers left them.
func replay(history []Act, found []review.Finding) (Review, []review.Finding) {
	state := Review{History: history}
	findings := slices.Clone(found)
	verdicts, notes := map[string]review.Verdict{}, map[string]string{}
	for _, act := range history {
		if act.Undone {
			continue
		}
		switch act.Kind {
		case ActVerdict:
			verdicts[act.Subject], notes[act.Subject] = act.Verdict, cmp.Or(act.Note, notes[act.Subject])
		case ActNote:
			notes[act.Subject] = act.Note
		case ActMark:
			findings = slices.DeleteFunc(findings, func(f review.Finding) bool { return f.ID == act.Subject })
			if !act.Off {
				findings, verdicts[act.Subject] = append(findings, act.finding()), review.Confirmed
			}
		case ActTag:
			state.Tags = slices.DeleteFunc(state.Tags, func(tag string) bool { return factValue(tag) == factValue(act.Subject) })
			if !act.Off {
				state.Tags = append(state.Tags, act.Subject)
			}
		case ActHold:
			state.Held = !act.Off
		case ActClose:
			state.Closed = !act.Off
		}
	}
	for i := range findings {
		findings[i].Verdict, findings[i].Note = verdicts[findings[i].ID], notes[findings[i].ID]
	}
	slices.Sort(state.Tags)
	state.Note, state.Closed = notes[""], state.Closed && len(findings) == 0
	return state, findings
}

// finding shows a marked fault as the checks show theirs. It leaves out who marked it, since findings get exported.
func (a Act) finding() review.Finding {
	span := a.Fault.Span
	return review.Finding{
		ID: a.Subject, Check: review.MarkedCheck, Title: "Marked by a reviewer", Severity: a.Fault.Severity,
		Start: review.At(span.Start), End: review.At(span.End), Confidence: 1, Message: a.Fault.Message,
		Evidence: []review.Evidence{{Record: review.RecordAudio, At: review.At(span.Start), Detail: "A reviewer marked this span."}},
	}
}

// withoutReview undoes replay.
func withoutReview(findings []review.Finding) []review.Finding {
	findings = slices.DeleteFunc(slices.Clone(findings), func(f review.Finding) bool { return f.Check == review.MarkedCheck })
	for i := range findings {
		findings[i].Verdict, findings[i].Note = "", ""
	}
	return findings
}
