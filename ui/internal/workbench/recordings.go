package workbench

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/widget"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

// revise changes what a call is made of, and shows it checked again.
func (w *Workbench) revise(title string, change func(context.Context, *pipeline.Pipeline, review.Key) (*pipeline.Case, error)) {
	key, checks := w.call.Key(), w.pipeline
	w.inspector.FlushNote()
	var revised *pipeline.Case
	w.work.save(title, func(ctx context.Context) (err error) {
		revised, err = change(ctx, checks, key)
		return err
	}, func(saved bool) {
		if saved {
			w.replaceCall(revised)
		}
	})
}

func (w *Workbench) adjust(adjustment review.Adjustment) {
	// Shown at once, so that a second quick nudge adds to this one.
	w.stored.Adjustment = adjustment
	w.showReview()
	w.revise("Aligning the call", func(ctx context.Context, checks *pipeline.Pipeline, key review.Key) (*pipeline.Case, error) {
		return checks.Adjust(ctx, w.library, key, adjustment)
	})
}

var attachChoices = []struct {
	label    string
	channels []review.Role
}{
	{"The whole call: work out who is on which channel", nil},
	{"Only the agent", []review.Role{review.RoleAgent}},
	{"Only the caller", []review.Role{review.RoleCaller}},
	{"A third party or a consult, as a track of its own", []review.Role{review.RoleHuman}},
}

func (w *Workbench) attach() {
	key, checks := w.call.Key(), w.pipeline
	w.pickFile("Attach a recording", func(path string) {
		holds, offset := widget.NewSelect(nil, nil), w.entry("Work it out")
		for _, choice := range attachChoices {
			holds.Options = append(holds.Options, choice.label)
		}
		holds.SetSelectedIndex(0)
		w.form("Attach a recording", "Attach", func() {
			w.start("Attaching the recording", func(ctx context.Context, report func(progress)) (func(), error) {
				start, err := parseOffset(offset.Text)
				if err != nil {
					return nil, err
				}
				recording := review.Recording{Path: path, Channels: attachChoices[holds.SelectedIndex()].channels, Offset: start}
				revised, err := checks.Attach(ctx, w.library, key, recording, pipeline.Options{
					Progress: func(p pipeline.Progress) { report(progress{share: p.Fraction}) },
				})
				if err != nil {
					return nil, err
				}
				return func() { w.replaceCall(revised) }, nil
			})
		}, widget.NewFormItem("It holds", holds), widget.NewFormItem("It starts at (s)", offset))
	})
}

// parseOffset reads seconds of call time. Blank leaves the time unknown.
func parseOffset(text string) (review.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return review.Time{}, nil
	}
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return review.Time{}, fmt.Errorf("%q is not a number of seconds, such as 31.5", text)
	}
	return review.At(seconds), nil
}

func (w *Workbench) linkLeg() {
	id, offset := w.entry("Its id, from the Call tab"), w.entry("From the two calls' start times")
	w.form("Link a second call leg", "Link", func() {
		name, offsetText := strings.TrimSpace(id.Text), offset.Text
		w.revise("Linking the leg", func(ctx context.Context, checks *pipeline.Pipeline, key review.Key) (*pipeline.Case, error) {
			start, err := parseOffset(offsetText)
			if name == "" {
				err = errors.New("give the id of the call to link")
			}
			if err != nil {
				return nil, err
			}
			return checks.Link(ctx, w.library, key, review.Leg{Call: name, Offset: start})
		})
	}, widget.NewFormItem("The other call", id), widget.NewFormItem("It starts at (s)", offset),
		remark("Its tracks and turns are shown on this call's clock. Both stay calls of their own."))
}

func (w *Workbench) unlinkLeg(other review.Key) {
	w.revise("Unlinking the leg", func(ctx context.Context, checks *pipeline.Pipeline, key review.Key) (*pipeline.Case, error) {
		return checks.Unlink(ctx, w.library, key, other)
	})
}

func (w *Workbench) download() {
	keys := w.queue.Selection()
	w.run("Downloading recordings", func(ctx context.Context, checks *pipeline.Pipeline, options pipeline.Options) (pipeline.Summary, error) {
		return checks.Download(ctx, w.library, keys, options)
	}, func(summary pipeline.Summary) {
		if summary.Updated+len(summary.Failed)+len(summary.Warnings) == 0 {
			w.say("There is no recording to download: the exports point at none that is missing.")
		} else {
			w.announce(summary)
		}
	})
}
