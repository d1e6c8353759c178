package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/review/internal/align"
	"fourtrack/review/internal/checks"
	"fourtrack/review/internal/handoff"
)

// examine profiles the recordings that have no profile yet, and analyses the call.
func (r *run) examine(ctx context.Context, j *job) error {
	noAudio := r.profile(ctx, j)
	if err := ctx.Err(); err != nil {
		return err
	}
	source := j.Analysis.Result.Source
	analysis, err := r.analyse(&j.Call, j.Profiles, j.Adjustment, noAudio)
	if err != nil {
		j.fail(j.name(), fmt.Errorf("call %s was not checked: %w", j.Call.ID, err))
	}
	for _, skip := range analysis.Result.Skipped {
		if skip.Broken && err == nil {
			j.fail(j.name(), fmt.Errorf("call %s, %s: %s", j.Call.ID, skip.Check, skip.Reason))
		}
	}
	if len(j.sources) > 0 {
		source = j.name()
	}
	j.Analysis, j.Fingerprint = analysis, r.fingerprint
	j.Analysis.Result.Source = source
	keepBundledFindings(j)
	return nil
}

// profile fills in j.Profiles, and returns why a recording is unavailable if one is.
func (r *run) profile(ctx context.Context, j *job) (noAudio string) {
	profiles := make([]*audio.Profile, len(j.Call.Audio))
	copy(profiles, j.Profiles)
	j.Profiles = profiles
	for i, recording := range j.Call.Audio {
		if profiles[i] != nil {
			continue
		}
		if recording.Path == "" {
			noAudio = cmp.Or(noAudio, whyAbsent(recording))
			continue
		}
		profile, err := audio.Scan(ctx, recording.Path, func(done float64) {
			r.tracker.advance(j, downloadShare(r)+(0.99-downloadShare(r))*(float64(i)+done)/float64(len(profiles)))
		})
		if profiles[i] = profile; err == nil {
			continue
		}
		name := j.recordingName(recording.Path)
		cause := withoutPath(err, recording.Path)
		j.fail(name, fmt.Errorf("the recording of call %s could not be read: %s", j.Call.ID, cause))
		noAudio = fmt.Sprintf("the recording %s could not be read: %s", filepath.Base(name), cause)
	}
	return noAudio
}

// withoutPath gives the cause alone, as the file that was opened may be a copy that the user has never heard of.
func withoutPath(err error, path string) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "the file is no longer there"
	}
	return strings.TrimPrefix(err.Error(), path+": ")
}

func whyAbsent(recording review.Recording) string {
	switch {
	case recording.Missing != "":
		return fmt.Sprintf("the recording %s was not found", recording.Missing)
	case recording.URL != "":
		return "the recording has not been downloaded"
	}
	return ""
}

// analyse works out everything about a call. If that panics, every check is skipped, so that the call can still be
// stored and heard and does not look clean.
func (p *Pipeline) analyse(
	call *review.Call, profiles []*audio.Profile, adjustment review.Adjustment, noAudio string,
) (analysis review.Analysis, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = bug(cause)
			analysis = unchecked(call, "the call could not be checked: "+err.Error())
		}
	}()
	analysis.Language = p.settings.Packs().Of(call)
	analysis.Alignment = align.Align(call, profiles, adjustment)
	analysis.Stories, analysis.Custody = handoff.Tell(call, &analysis.Alignment, analysis.Language, p.settings.Packs(), p.rules)
	subject := &checks.Subject{
		Call: call, Language: analysis.Language, Alignment: &analysis.Alignment, Profiles: profiles, NoAudio: noAudio,
		Stories: analysis.Stories, Custody: analysis.Custody, Rules: p.rules, Settings: p.settings,
	}
	analysis.Result = p.runChecks(subject)
	analysis.Timing = checks.Timing(subject)
	return analysis, nil
}

func unchecked(call *review.Call, reason string) review.Analysis {
	result := review.Result{Call: call.ID, Platform: call.Platform, Findings: []review.Finding{}, Passed: []string{}}
	for _, check := range checks.All() {
		result.Skipped = append(result.Skipped, review.Skip{Check: check.ID, Reason: reason, Broken: true})
	}
	return review.Analysis{Alignment: review.Alignment{Turns: make([]review.AlignedTurn, len(call.Turns))}, Result: result}
}
