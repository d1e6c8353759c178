package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"fourtrack/review"
)

// ErrNoFinding says that a verdict or note fits none of the findings that it was meant for.
var ErrNoFinding = errors.New("no such finding")

// Ruling is a verdict and the findings that it is for.
type Ruling struct {
	Verdict review.Verdict
	// Note replaces the finding's note, unless it is empty.
	Note string
	// By signs the verdict in place of the library's reviewer.
	By string
	// Check and Finding (an id) narrow the verdict. Without them it is for all of a call's findings.
	Check   string
	Finding string
}

// Judge gives a verdict on the findings of these calls that the ruling fits, and returns how many there were. None at
// all is ErrNoFinding.
func (l *Library) Judge(ctx context.Context, ruling Ruling, keys ...review.Key) (Action, int, error) {
	verdict, err := review.ParseVerdict(string(ruling.Verdict))
	if err != nil {
		return "", 0, err
	}
	judged := 0
	var others []string
	action, err := l.act(ctx, keys, func(_ review.Key, findings []review.Finding) (acts []Act, err error) {
		for _, f := range findings {
			if cmp.Or(ruling.Check, f.Check) == f.Check && cmp.Or(ruling.Finding, f.ID) == f.ID {
				acts = append(acts, Act{Kind: ActVerdict, Subject: f.ID, Check: f.Check, Verdict: verdict, Note: ruling.Note, By: ruling.By})
			} else if len(keys) == 1 {
				others = append(others, fmt.Sprintf("%s (%s)", f.Check, f.ID))
			}
		}
		judged += len(acts)
		return acts, nil
	})
	switch {
	case err != nil:
		return "", 0, err
	case judged > 0:
		return action, judged, nil
	case len(keys) != 1:
		return "", 0, fmt.Errorf("%w on any of the %d calls", ErrNoFinding, len(keys))
	default:
		return "", 0, fmt.Errorf("%w on call %q, which has %s", ErrNoFinding, keys[0], cmp.Or(strings.Join(others, ", "), "none"))
	}
}

// Note replaces the note on a finding, or on the call if finding is empty. It leaves any verdict as it is.
func (l *Library) Note(ctx context.Context, key review.Key, finding, text string) (Action, error) {
	return l.act(ctx, []review.Key{key}, func(_ review.Key, findings []review.Finding) ([]Act, error) {
		act := Act{Kind: ActNote, Subject: finding, Note: text}
		if i := slices.IndexFunc(findings, func(f review.Finding) bool { return f.ID == finding }); i >= 0 {
			act.Check = findings[i].Check
		} else if finding != "" {
			return nil, fmt.Errorf("%w on call %q: %q", ErrNoFinding, key, finding)
		}
		return []Act{act}, nil
	})
}

// Tag puts a tag on calls, or takes it off. Letter case does not tell tags apart.
func (l *Library) Tag(ctx context.Context, tag string, on bool, keys ...review.Key) (Action, error) {
	if tag = strings.Join(strings.Fields(tag), " "); tag == "" {
		return "", errors.New("a tag needs a name")
	}
	return l.act(ctx, keys, always(Act{Kind: ActTag, Subject: tag, Off: !on}))
}

// Hold protects calls from removal and their audio from expiry, or lifts that.
func (l *Library) Hold(ctx context.Context, on bool, keys ...review.Key) (Action, error) {
	return l.act(ctx, keys, always(Act{Kind: ActHold, Off: !on}))
}

// CloseAsSound records that a reviewer found no fault in these calls, or reopens them. It refuses if one has findings.
func (l *Library) CloseAsSound(ctx context.Context, on bool, keys ...review.Key) (Action, error) {
	return l.act(ctx, keys, func(key review.Key, findings []review.Finding) ([]Act, error) {
		if on && len(findings) > 0 {
			return nil, fmt.Errorf("call %q has findings: refute those instead of closing it", key)
		}
		return []Act{{Kind: ActClose, Off: !on}}, nil
	})
}

// MarkFault adds a confirmed finding for a fault that the checks missed. Its severity defaults to medium.
func (l *Library) MarkFault(ctx context.Context, key review.Key, fault Fault) (Action, error) {
	if !(fault.Span.Length() >= 0) { // Written so as to catch NaN too.
		return "", errors.New("a fault cannot end before it starts")
	}
	id := review.FindingID(review.MarkedCheck, "", string(newAction()))
	return l.act(ctx, []review.Key{key}, always(markAct(id, fault)))
}

func markAct(id string, fault Fault) Act {
	if fault.Severity < review.SeverityLow || fault.Severity > review.SeverityCritical {
		fault.Severity = review.SeverityMedium
	}
	fault.Message = cmp.Or(strings.TrimSpace(fault.Message), "A reviewer marked a fault here.")
	return Act{Kind: ActMark, Subject: id, Check: review.MarkedCheck, Fault: fault}
}

// Unmark withdraws a finding that MarkFault added.
func (l *Library) Unmark(ctx context.Context, key review.Key, finding string) (Action, error) {
	return l.act(ctx, []review.Key{key}, func(_ review.Key, findings []review.Finding) ([]Act, error) {
		if !slices.ContainsFunc(findings, func(f review.Finding) bool { return f.ID == finding && f.Check == review.MarkedCheck }) {
			return nil, fmt.Errorf("%w among those marked on call %q: %q", ErrNoFinding, key, finding)
		}
		return []Act{{Kind: ActMark, Subject: finding, Check: review.MarkedCheck, Off: true}}, nil
	})
}

// Undo takes an action back, so that whatever it replaced holds again, and returns the calls that it was on. Both the
// action and its undoing stay in their history.
func (l *Library) Undo(ctx context.Context, action Action) ([]review.Key, error) {
	var keys []review.Key
	err := l.write(ctx, func(t *tx) (err error) {
		if keys, err = t.keys(`calls WHERE id IN (SELECT call FROM journal WHERE action = ?)`, string(action)); err != nil {
			return err
		}
		return t.act(newAction(), keys, always(Act{Kind: ActUndo, Subject: string(action)}))
	})
	return keys, err
}

// ReviewedSince counts the calls that got a verdict or a marked fault, or were closed, at or after a time.
func (l *Library) ReviewedSince(ctx context.Context, since time.Time) (int, error) {
	return read(ctx, l, func(t *tx) (count int, err error) {
		_, err = t.get(`SELECT count(DISTINCT call) FROM journal done INDEXED BY journal_by_time
			WHERE at >= ? AND kind IN ('verdict', 'mark', 'close') AND CAST(act AS TEXT) ->> 'off' IS NULL
			AND NOT EXISTS (SELECT 1 FROM journal WHERE call = done.call AND kind = 'undo' AND subject = done.action)`,
			args{since.UnixMicro()}, &count)
		return count, err
	})
}

// decider says what to add to one call's journal, given its findings as they stand.
type decider func(key review.Key, findings []review.Finding) ([]Act, error)

func always(act Act) decider {
	return func(review.Key, []review.Finding) ([]Act, error) { return []Act{act}, nil }
}

func (l *Library) act(ctx context.Context, keys []review.Key, decide decider) (Action, error) {
	action := newAction()
	if err := l.write(ctx, func(t *tx) error { return t.act(action, distinct(slices.Clone(keys)), decide) }); err != nil {
		return "", err
	}
	return action, nil
}

// act signs and records what decide returns for each call. It leaves alone whatever of the signature is already set.
func (t *tx) act(action Action, keys []review.Key, decide decider) error {
	reviewer, err := t.reviewer()
	if err != nil {
		return err
	}
	for _, key := range keys {
		id, err := t.idOf(key)
		if err != nil {
			return err
		}
		stored, err := t.content(id)
		if err != nil {
			return err
		}
		history, err := t.history(id)
		if err != nil {
			return err
		}
		_, findings := replay(history, stored.Analysis.Result.Findings)
		acts, err := decide(key, findings)
		if err != nil {
			return err
		}
		now := after(history)
		for i, act := range acts {
			acts[i].Action, acts[i].By, acts[i].At = cmp.Or(act.Action, action), cmp.Or(act.By, reviewer), cmp.Or(act.At, now)
		}
		if _, err := t.record(id, acts); err != nil {
			return err
		}
		if err := t.reindex(id, stored); err != nil {
			return err
		}
	}
	return nil
}

// after returns the time for a new act. It comes after every act so far, even one merged from a clock that ran fast.
func after(history []Act) time.Time {
	now := time.Now().UTC().Truncate(time.Microsecond)
	if n := len(history); n > 0 && !now.After(history[n-1].At) {
		return history[n-1].At.Add(time.Microsecond)
	}
	return now
}
