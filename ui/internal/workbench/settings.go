package workbench

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/queue"
	"fourtrack/ui/internal/sheet"
)

// editRules shows the files that tune the checks. Any change checks the library's calls again.
func (w *Workbench) editRules() {
	config := w.pipeline.Config()
	w.page("Settings and rule files", fyne.NewSize(680, 440), func(c *sheet.Column) {
		c.Say("The library remembers these files, so the commands use them too. A change checks every call again in the background, and verdicts stay attached.", sheet.Body())
		c.Section("Settings: thresholds, severities, checks switched off")
		if config.Settings != "" {
			paintFile(c, config.Settings, w.instead(func() { w.configure(pipeline.Config{Rules: config.Rules}) }))
		}
		c.ChipRow(sheet.Button{Label: "Choose a settings file…", Tap: w.instead(func() {
			w.pickFile("Choose a settings file", func(path string) { w.configure(pipeline.Config{Settings: path, Rules: config.Rules}) })
		})})

		c.Section("Handoff rules and scenarios")
		withRules := func(rules []string) { w.configure(pipeline.Config{Settings: config.Settings, Rules: rules}) }
		for i, path := range config.Rules {
			paintFile(c, path, w.instead(func() { withRules(slices.Delete(slices.Clone(config.Rules), i, i+1)) }))
		}
		c.ChipRow(sheet.Button{Label: "Add a rule file…", Tap: w.instead(func() {
			w.pickFile("Add a rule file", func(path string) {
				withRules(append(slices.DeleteFunc(slices.Clone(config.Rules), func(other string) bool { return other == path }), path))
			})
		})})
		c.Gap(18)
		c.ChipRow(sheet.Toggle(sheet.Button{Label: "Read the files again and re-check", Tap: w.instead(func() { w.configure(config) })}, true))
	})
}

func paintFile(c *sheet.Column, path string, drop func()) {
	const label = "Drop"
	row := c.Row(30)
	width := c.Chip(row.Right()-sheet.ChipWidth(label), row.Middle(), sheet.Button{Label: label, Tap: drop})
	c.TextWithin(row.X, row.Middle(), row.W-width-8, path, sheet.Body())
}

func (w *Workbench) configure(config pipeline.Config) {
	load(w.work, "Reading the settings and rules", func(ctx context.Context) (*pipeline.Pipeline, error) {
		return pipeline.Configure(ctx, w.library, config)
	}, func(checks *pipeline.Pipeline) {
		w.pipeline = checks
		w.say("The settings and rules are in force.")
		w.recheck()
		w.watchFolder()
	})
}

func (w *Workbench) editReviewer() {
	load(w.work, "Reading the reviewer's name", w.library.Reviewer, func(name string) {
		field := w.entry("")
		field.SetText(name)
		w.form("Reviewer's name", "Save", func() {
			name := strings.TrimSpace(field.Text)
			w.work.save("Saving the name", func(ctx context.Context) error { return w.library.SetReviewer(ctx, name) }, nil)
		}, widget.NewFormItem("Name", field), remark("Verdicts and exports are signed with it."))
	})
}

func (w *Workbench) saveSearch(query string) {
	name, text := w.entry("Billing, this week"), w.entry("")
	text.SetText(query)
	w.form("Save this search", "Save", func() {
		name, query := strings.TrimSpace(name.Text), strings.TrimSpace(text.Text)
		w.work.save("Saving the search", func(ctx context.Context) error {
			saved := map[string]string{}
			if _, err := w.library.Preference(ctx, queue.SavedSearches, &saved); err != nil {
				return err
			}
			if name == "" {
				name = query
			}
			if saved[name] = query; query == "" {
				delete(saved, name)
			}
			return w.library.SetPreference(ctx, queue.SavedSearches, saved)
		}, nil)
	}, widget.NewFormItem("Name", name), widget.NewFormItem("Search", text),
		remark("It is listed under Filter. Saving a name with an empty search deletes it."))
}
