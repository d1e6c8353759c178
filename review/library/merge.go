package library

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"time"

	"fourtrack/review"
)

// MergeReport says what Merge did.
type MergeReport struct {
	// Acts counts the verdicts, notes, tags and so on that were new, and Calls the calls that they were on.
	Acts, Calls int
	// Missing lists the reviewed calls that this library does not have. Import them and merge again to get theirs.
	Missing []review.Key
}

// reviews is all that Merge takes from another library.
type reviews struct {
	calls []reviewedCall
	names agentNames
}

type reviewedCall struct {
	key     review.Key
	aliases []review.Key
	history []Act
}

// Merge adds another library's reviews to the calls that both have, and its names for agents that have none here.
// Where two reviewers disagree, the later verdict stands and both are in the history. Merging again adds nothing.
// The other library is only read.
func (l *Library) Merge(ctx context.Context, path string) (MergeReport, error) {
	theirs, err := readReviews(ctx, path)
	if errors.Is(err, ErrNotLibrary) { // The usual advice is about the library that is open.
		return MergeReport{}, fmt.Errorf("%s: %w. To take in a bundle's verdicts, import it", path, ErrNotLibrary)
	} else if err != nil {
		return MergeReport{}, err
	}
	var report MergeReport
	err = l.write(ctx, func(t *tx) error {
		for _, call := range theirs.calls {
			if err := t.mergeCall(call, &report); err != nil {
				return err
			}
		}
		for agent, name := range theirs.names {
			if err := t.exec(`INSERT OR IGNORE INTO agent_names (agent, name) VALUES (?, ?)`, agent, name); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return MergeReport{}, err
	}
	return report, nil
}

func readReviews(ctx context.Context, path string) (theirs reviews, err error) {
	other := &Library{}
	if other.path, err = filepath.Abs(path); err != nil {
		return theirs, err
	}
	if info, err := os.Stat(path); err != nil {
		return theirs, err
	} else if info.IsDir() {
		return theirs, other.explain(errIsFolder)
	}
	if other.readers, err = connection(other.path, url.Values{"_pragma": {"query_only(ON)"}}); err != nil {
		return theirs, err
	}
	defer other.Close()
	if format, err := formatOf(ctx, other.readers, len(migrations())); err != nil {
		return theirs, other.explain(err)
	} else if format == 0 {
		return theirs, other.explain(ErrNotLibrary)
	}
	return read(ctx, other, (*tx).reviews)
}

// reviews reads only tables that every format has in the same shape.
func (t *tx) reviews() (all reviews, err error) {
	keys, err := t.keys(`calls WHERE id IN (SELECT call FROM journal)`)
	if err != nil {
		return all, err
	}
	for _, key := range keys {
		call := reviewedCall{key: key}
		id, err := t.idOf(key)
		if err != nil {
			return all, err
		}
		if call.aliases, err = t.aliases(id); err != nil {
			return all, err
		}
		if call.history, err = t.history(id); err != nil {
			return all, err
		}
		all.calls = append(all.calls, call)
	}
	all.names, err = t.agentNames()
	return all, err
}

func (t *tx) mergeCall(call reviewedCall, report *MergeReport) error {
	ours, err := t.related(call.aliases)
	if err != nil {
		return err
	}
	if slices.Contains(ours, call.key) {
		ours = []review.Key{call.key}
	}
	if len(ours) != 1 {
		report.Missing = append(report.Missing, call.key)
		return nil
	}
	id, err := t.idOf(ours[0])
	if err != nil {
		return err
	}
	added, err := t.record(id, call.history)
	if err != nil || added == 0 {
		return err
	}
	report.Acts, report.Calls = report.Acts+added, report.Calls+1
	stored, err := t.content(id)
	if err != nil {
		return err
	}
	return t.reindex(id, stored)
}

// Adopt records the verdicts, notes and marked faults that came with a call's findings in a bundle, as given by
// someone at the time the bundle was made. A verdict given here since then stands. Adopting again adds nothing.
func (l *Library) Adopt(ctx context.Context, key review.Key, theirs []review.Finding, by string, at time.Time) error {
	if at.IsZero() {
		at = time.Unix(0, 0) // Older than any verdict given here.
	}
	_, err := l.act(ctx, []review.Key{key}, func(_ review.Key, ours []review.Finding) (acts []Act, err error) {
		for _, finding := range theirs {
			var own review.Finding
			if i := slices.IndexFunc(ours, func(f review.Finding) bool { return f.ID == finding.ID }); i >= 0 {
				own = ours[i]
			}
			acts = append(acts, differences(own, finding)...)
		}
		for i, act := range acts {
			// The id comes from the content, so that two libraries that adopt one bundle merge without doubles.
			sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %d", key, act.Subject, act.Verdict, act.Note, at.Unix()))
			acts[i].Action, acts[i].By, acts[i].At = Action(fmt.Sprintf("%x", sum[:16])), cmp.Or(by, "a bundle"), at.UTC().Truncate(time.Second)
			if act.Kind == ActMark {
				acts[i].At = acts[i].At.Add(-time.Microsecond) // Before the verdict on it.
			}
		}
		return acts, nil
	})
	return err
}

// differences returns the acts that would bring our review of a finding into line with theirs.
func differences(ours, theirs review.Finding) (acts []Act) {
	if theirs.Check == review.MarkedCheck && ours.ID == "" {
		span := review.Span{Start: theirs.Start.Seconds(), End: theirs.End.Or(theirs.Start).Seconds()}
		acts, ours.Verdict = append(acts, markAct(theirs.ID, Fault{span, theirs.Severity, theirs.Message})), review.Confirmed
	}
	act := Act{Subject: theirs.ID, Check: theirs.Check, Note: theirs.Note}
	if verdict, err := review.ParseVerdict(string(theirs.Verdict)); err == nil && verdict != ours.Verdict {
		act.Kind, act.Verdict = ActVerdict, verdict
		return append(acts, act)
	}
	if theirs.Note != "" && theirs.Note != ours.Note {
		act.Kind = ActNote
		return append(acts, act)
	}
	return acts
}
