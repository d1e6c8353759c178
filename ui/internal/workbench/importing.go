package workbench

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/widget"

	"fourtrack/importers"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (w *Workbench) importFile() {
	w.pickFile("Import an export, a recording or a zip", func(path string) { w.Import(path) })
}

func (w *Workbench) importFolder() {
	w.pickFolder("Import a folder", func(path string) { w.Import(path) })
}

// Import adds the calls in files, folders and zips to the library. Dialogs, drops and the command line all end here.
func (w *Workbench) Import(paths ...string) { w.importWith(importers.Answers{}, paths) }

// importWith imports again after each answer, until no file has a question that the user has not seen.
func (w *Workbench) importWith(answers importers.Answers, paths []string) {
	w.run("Importing", func(ctx context.Context, checks *pipeline.Pipeline, options pipeline.Options) (pipeline.Summary, error) {
		options.Answers = answers
		return checks.Import(ctx, w.library, paths, options)
	}, func(summary pipeline.Summary) {
		for _, problem := range slices.Concat(summary.Failed, summary.Warnings, summary.Skipped) {
			if question, ok := errors.AsType[*importers.Question](problem.Err); ok {
				w.ask(problem.Path, question, func(choice string) {
					answers.Settle(question, choice)
					w.importWith(answers, paths)
				}, func() { w.announce(summary) })
				return
			}
		}
		w.announce(summary)
	})
}

// ask puts a file's ambiguity to the user.
func (w *Workbench) ask(path string, question *importers.Question, answered func(choice string), declined func()) {
	choices := widget.NewRadioGroup(question.Choices, nil)
	choices.Required = true
	if len(question.Choices) > 0 {
		choices.Selected = question.Choices[0]
	}
	content := container.NewBorder(paragraph(shown.Capital(question.Text)+":"), nil, nil, nil, container.NewVScroll(choices))
	d := dialog.NewCustomConfirm(filepath.Base(path), "Import", "Not now", content, func(accepted bool) {
		if accepted {
			answered(choices.Selected)
		} else {
			declined()
		}
	}, w.window)
	w.show(d, fyne.NewSize(dialogWidth, 400), d.Confirm)
}

func (w *Workbench) loadDemo() {
	w.run("Loading the demo calls", func(ctx context.Context, checks *pipeline.Pipeline, options pipeline.Options) (pipeline.Summary, error) {
		return checks.Demo(ctx, w.library, options)
	}, w.announce)
}

type pipelineRun func(context.Context, *pipeline.Pipeline, pipeline.Options) (pipeline.Summary, error)

// run starts a job on the pipeline, and lists the calls again when it has changed any.
func (w *Workbench) run(title string, work pipelineRun, then func(pipeline.Summary)) {
	checks := w.pipeline
	options := pipeline.Options{}
	options.Remote.AllowPrivate = w.prefs.AllowPrivate
	w.start(title, func(ctx context.Context, report func(progress)) (func(), error) {
		options.Progress = func(p pipeline.Progress) {
			if p.Total == 0 {
				report(progress{fmt.Sprintf("%s %d", p.Stage, p.Done), -1})
			} else {
				report(progress{fmt.Sprintf("%s %d of %d", p.Stage, p.Done, p.Total), p.Fraction})
			}
		}
		summary, err := work(ctx, checks, options)
		return func() {
			if len(summary.Calls) > 0 {
				w.libraryChanged()
			}
			if err == nil {
				then(summary)
			}
		}, err
	})
}

// announce ends an import that the user asked for with what came of it. Failures open by themselves.
func (w *Workbench) announce(summary pipeline.Summary) {
	if details := w.summarise(summary); len(summary.Failed) > 0 {
		details()
	}
}

// summarise puts a run's counts in the status line, and returns the function that shows its problems.
func (w *Workbench) summarise(summary pipeline.Summary) (details func()) {
	count := func(n int, noun, what string) string {
		if n == 0 {
			return ""
		}
		return shown.Count(n, noun) + what
	}
	text := shown.Joined(
		shown.Count(summary.Added, "call")+" added", count(summary.Updated, "call", " updated"), count(summary.Unchanged, "call", " unchanged"),
		count(len(summary.Skipped), "file", " skipped"), count(len(summary.Failed), "input", " failed"), count(len(summary.Warnings), "warning", ""),
	)
	details = func() {
		w.page("What came of it", fyne.NewSize(760, 480), func(c *sheet.Column) {
			c.Say(text, sheet.Body().Strong())
			listProblems(c, "Failed", summary.Failed, sheet.Small().In(look.Colors().Danger))
			listProblems(c, "Warnings", summary.Warnings, sheet.Small().In(look.Colors().Warning))
			listProblems(c, "Skipped", summary.Skipped, sheet.Small())
		})
	}
	if len(summary.Failed)+len(summary.Skipped)+len(summary.Warnings) == 0 {
		w.say(text)
	} else {
		w.offer(text, sheet.Button{Label: "Details", Tap: details})
	}
	return details
}

func listProblems(c *sheet.Column, title string, problems []importers.Problem, style sheet.Style) {
	const most = 200
	if len(problems) == 0 {
		return
	}
	c.Section(title)
	for _, problem := range problems[:min(len(problems), most)] {
		c.Say(problem.Path, sheet.Small().In(look.Colors().Text))
		c.Say(problem.Err.Error(), style)
		c.Gap(6)
	}
	if len(problems) > most {
		c.Say(fmt.Sprintf("And %d more. The import command lists them all.", len(problems)-most), sheet.Small())
	}
}

// recheck brings calls up to date that were checked by another version, or under other settings or rules.
func (w *Workbench) recheck() {
	if notice := w.pipeline.Notice(); notice != "" {
		w.fail("Reading the settings and rules", errors.New(notice))
	}
	w.run("Checking calls again", func(ctx context.Context, checks *pipeline.Pipeline, options pipeline.Options) (pipeline.Summary, error) {
		return checks.Recheck(ctx, w.library, options)
	}, func(summary pipeline.Summary) {
		if len(summary.Failed) > 0 {
			w.announce(summary)
		} else if len(summary.Calls) > 0 {
			w.say("Checked " + shown.Count(len(summary.Calls), "call") + " again. Verdicts stay with their findings.")
		}
	})
}
