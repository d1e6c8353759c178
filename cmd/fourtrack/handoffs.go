package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/pipeline"
)

func init() { register(newHandoffsCommand) }

func newHandoffsCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "handoffs CALL-OR-PATH...",
		GroupID: groupCheck,
		Short:   "Tell where each caller went, and what proves it",
		Long: `Print the story of each handoff: its six layers, what was passed on, and who had the caller when.

--format json prints the stories, one call to a line. --format envelope prints one evidence envelope to a line.
--format scenario writes each handoff as a scenario for a rule file, so that a fault seen once can be tested for.
Nothing is redacted: use bundle for what leaves your team.`,
		Example: `  fourtrack handoffs exports/call.json
  fourtrack handoffs c-17 --format envelope | jq .handoff
  fourtrack handoffs c-17 --confirmed --format scenario >> rules.yaml`,
		Args: cobra.MinimumNArgs(1),
	}
	format := formatFlag(cmd, "text", "json", "envelope", "scenario")
	id := cmd.Flags().String("handoff", "", "only the handoff with this `ID`")
	confirmed := cmd.Flags().Bool("confirmed", false, "only the handoffs with a finding that a reviewer has confirmed")
	app.addCheckFlags(cmd)
	app.addReadFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		printed := 0
		err := app.eachCase(cmd.Context(), args, func(c *pipeline.Case) error {
			var stories []int
			for i, story := range c.Analysis.Stories {
				isConfirmed := slices.ContainsFunc(findingsOfStory(c, i), func(f review.Finding) bool { return f.Verdict == review.Confirmed })
				if (*id == "" || *id == story.Handoff.ID) && (!*confirmed || isConfirmed) {
					stories = append(stories, i)
				}
			}
			if len(stories) == 0 {
				return nil
			}
			printed += len(stories)
			app.makeRoom()
			return app.printStories(c, stories, *format)
		})
		switch {
		case err != nil || printed > 0:
		case *id != "":
			return fmt.Errorf("found no handoff %q to print; leave out --handoff to see the ids", *id)
		case *confirmed:
			app.warn("no handoff has a confirmed finding; record one with fourtrack verdict")
		default:
			app.warn("the records show no handoff")
		}
		return err
	}
	return cmd
}

// findingsOfStory lists the findings that hang on a handoff, and the handoff findings on the turns that follow it.
func findingsOfStory(c *pipeline.Case, index int) []review.Finding {
	return slices.DeleteFunc(slices.Clone(c.Analysis.Result.Findings), func(f review.Finding) bool {
		if f.Anchor.Kind == review.OnHandoff {
			return f.Anchor.Index != index
		}
		latest := 0
		for i, story := range c.Analysis.Stories {
			if story.Requested.Known() && story.Requested.Seconds() <= f.Start.Seconds() {
				latest = i
			}
		}
		return !strings.HasPrefix(f.Check, "handoff-") || latest != index
	})
}

// storyLine is one line of --format json.
type storyLine struct {
	Call     string           `json:"call"`
	Source   string           `json:"source"`
	Platform string           `json:"platform"`
	Stories  []review.Story   `json:"stories"`
	Custody  []review.Custody `json:"custody,omitzero"`
}

func (a *app) printStories(c *pipeline.Case, stories []int, format string) error {
	switch format {
	case "text":
		_, err := fmt.Fprintln(a.out, tellStories(c, stories, styleFor(a.out)))
		return err
	case "json":
		line := storyLine{Call: c.Call.ID, Source: c.Analysis.Result.Source, Platform: c.Call.Platform, Custody: c.Analysis.Custody}
		for _, i := range stories {
			line.Stories = append(line.Stories, c.Analysis.Stories[i])
		}
		return writeJSONLine(a.out, line)
	}
	for _, i := range stories {
		var err error
		if format == "envelope" {
			err = writeJSONLine(a.out, c.Analysis.Stories[i].Envelope)
		} else {
			err = a.printScenario(c, i)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) printScenario(c *pipeline.Case, story int) error {
	scenario, err := c.Scenario(story)
	if err == nil {
		err = writePrintable(a.out, "\n"+string(scenario)) // The file that it is appended to may lack a last line break.
	}
	return err
}

func tellStories(c *pipeline.Case, stories []int, s style) string {
	var text strings.Builder
	row := func(label, detail string) {
		fmt.Fprintf(&text, "    %s%s\n", s.faint(label), s.wrap(detail, 4+len(label)))
	}
	fmt.Fprintf(&text, "%s  %s\n", s.bold(printable(c.Call.Key().String())), s.faint(printable(describe(c))))
	for _, i := range stories {
		story := c.Analysis.Stories[i]
		fmt.Fprintf(&text, "  %s  %s\n", s.bold(s.wrap(story.Headline, 2)), s.faint(printable(story.Handoff.ID)))
		for _, layer := range story.Layers {
			row(fmt.Sprintf("%-12s %-12s %7s  ", layer.Name, layer.Status, moment(layer.At)), layer.Detail)
		}
		if len(story.Sent) > 0 {
			row("sent         ", describeFields(story.Sent))
		}
		if len(story.Returned) > 0 {
			row("returned     ", describeFields(story.Returned))
		}
		for _, finding := range findingsOfStory(c, i) {
			row("finding      ", finding.Check+": "+finding.Message)
		}
	}
	if len(c.Analysis.Custody) > 0 {
		fmt.Fprintf(&text, "  %s\n", s.bold("Who had the caller"))
	}
	for _, custody := range c.Analysis.Custody {
		label := fmt.Sprintf("%7s to %7s  %-9s", moment(review.At(custody.Start)), moment(review.At(custody.End)), custody.Phase)
		row(label, strings.Trim(custody.Holder+": "+custody.Detail, ": "))
	}
	return text.String()
}

// describeFields names a payload's fields. Their values are in --format json.
func describeFields(fields []review.PayloadField) string {
	names := make([]string, len(fields))
	for i, field := range fields {
		switch names[i] = field.Name; {
		case field.Missing:
			names[i] += " (MISSING)"
		case field.Forbidden:
			names[i] += " (FORBIDDEN)"
		}
	}
	return strings.Join(names, ", ")
}
