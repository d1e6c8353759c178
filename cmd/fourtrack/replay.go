package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"fourtrack/review"
	"fourtrack/review/pipeline"
	"fourtrack/review/replay"
)

func init() { register(newReplayCommand) }

// replayJob is what the flags of one replay ask for.
type replayJob struct {
	*app
	turn, runs     int
	output         string
	force, dryRun  bool
	first, versus  variantFlags
	format, failOn *string
}

func newReplayCommand(app *app) *cobra.Command {
	job := &replayJob{app: app}
	cmd := &cobra.Command{
		Use:     "replay CALL|PATH|FIXTURE",
		GroupID: groupEvidence,
		Short:   "Turn one reply of a call into a test",
		Long: `Rebuild a call's conversation up to a turn, with its real tool results as stubs, and save it as a fixture. For an
agent's turn the reply itself is replayed. For a caller's it is the whole response, tool calls included. Without --turn,
list the turns.

With --endpoint and --model, also send the fixture to an OpenAI-compatible server several times, and count what the word
and action checks find in the replies. No tool is executed. The text is sent as it is, not redacted. The server's key is
read from $` + replayKeyVariable + `.

The --versus flags add a second variant, which is the first with those changes.`,
		Example: `  fourtrack replay c-17 --turn 6
  fourtrack replay c-17 --turn 6 --endpoint http://localhost:8080/v1 --model desk-7b
  fourtrack replay c-17-turn-6.replay.json --endpoint http://localhost:8080/v1 --model desk-7b --versus-prompt fixed.txt`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return job.run(cmd.Context(), args[0]) },
	}
	flags := cmd.Flags()
	flags.IntVar(&job.turn, "turn", 0, "the turn to replay, as `N` counted from 1")
	flags.StringVarP(&job.output, "output", "o", "", "the fixture's `FILE` (default CALL-turn-N.replay.json)")
	flags.BoolVar(&job.force, "force", false, "replace a fixture that differs")
	flags.IntVar(&job.runs, "runs", 10, "how many times to send the fixture, as `N`")
	flags.BoolVar(&job.dryRun, "dry-run", false, "say what would be sent and where, and send nothing")
	flags.StringVar(&app.config.Settings, "settings", "", "a YAML `FILE` of thresholds and severities")
	job.first.add(cmd, "", "")
	job.versus.add(cmd, "versus-", "for a second variant, ")
	job.format = formatFlag(cmd, "text", "json")
	job.failOn = choiceFlag(cmd, "fail-on", "never", "the lowest severity, in the last variant's replies, that gives exit status 1",
		"low", "medium", "high", "critical", "never")
	app.addReadFlags(cmd)
	return cmd
}

// mostRuns keeps a slip of the finger from running up a bill.
const mostRuns = 1000

func (j *replayJob) run(ctx context.Context, target string) error {
	if j.runs < 1 || j.runs > mostRuns {
		return fmt.Errorf("--runs must be from 1 to %d", mostRuns)
	}
	variants, err := variantsOf(j.first, j.versus)
	if err != nil {
		return err
	}
	fixture, file, err := j.fixtureFor(ctx, target)
	if err != nil {
		return err
	}
	for _, note := range fixture.Notes {
		j.warn("note: %s", note)
	}
	outcome := replayOutcome{Fixture: file, Call: fixture.Call, Turn: fixture.Turn, CallPrompt: fixture.CallPrompt, Original: fixture.Original}
	j.announce(fixture, variants)
	if len(variants) == 0 || j.dryRun {
		return j.printFixture(outcome, fixture)
	}
	// The first variant's runs have been paid for, so they are shown even if the second's fail.
	if outcome.Results, err = j.send(ctx, fixture, variants); len(outcome.Results) == 0 {
		return err
	}
	if len(outcome.Results) == 2 {
		outcome.Differences = replay.Compare(outcome.Results[0], outcome.Results[1])
	}
	return cmp.Or(j.printOutcome(outcome), err, j.verdictOn(outcome.Results))
}

// announce says what is about to leave the machine, and under which prompt.
func (j *replayJob) announce(fixture *replay.Fixture, variants []variant) {
	verb := "sending"
	if j.dryRun {
		verb = "would send"
	}
	if len(variants) == 0 {
		if _, warning := fixture.PromptOf(replay.Variant{}); warning != "" {
			j.warn("warning: %s", warning)
		}
	}
	for _, v := range variants {
		digest, warning := fixture.PromptOf(v.Variant)
		j.warn("%s%s call %s up to turn %d (%s and their tool results, not redacted; %s), %s\nto: %s, model %s, %s\nsystem prompt: %s",
			v.label, verb, fixture.Call, fixture.Turn, count(len(fixture.Messages), "message"), count(len(fixture.Tools), "tool definition"),
			count(j.runs, "time"), v.Server, v.Model, v.keyNote, digest)
		if warning != "" {
			j.warn("%swarning: %s", v.label, warning)
		}
		if v.Server.InClear() {
			j.warn("%swarning: the endpoint does not use https, so the conversation travels in the clear", v.label)
		}
	}
}

func (j *replayJob) send(ctx context.Context, fixture *replay.Fixture, variants []variant) (results []*replay.Result, err error) {
	p, err := j.pipeline(ctx)
	if err != nil {
		return nil, err
	}
	bar := j.progress("Replaying")
	defer bar.hide()
	for i, v := range variants {
		result, err := p.Replay(ctx, fixture, v.Variant, replay.Options{
			Runs:     j.runs,
			Progress: func(done int) { bar.set(float64(i*j.runs+done) / float64(len(variants)*j.runs)) },
		})
		if err != nil {
			return results, fmt.Errorf("%s%w", v.label, err)
		}
		results = append(results, result)
	}
	return results, nil
}

// pipeline judges replies as the library judged their call, unless the command line has settings of its own.
func (j *replayJob) pipeline(ctx context.Context) (*pipeline.Pipeline, error) {
	if j.library == nil || j.config.Settings != "" {
		return j.openChecker()
	}
	_, p, err := j.openPipeline(ctx)
	return p, err
}

// verdictOn gives the exit status. Runs that were lost or cut short must not pass for sound ones.
func (j *replayJob) verdictOn(results []*replay.Result) error {
	for _, result := range results {
		if slices.ContainsFunc(result.Replies, func(reply replay.Reply) bool { return reply.Error != "" }) {
			return errors.New("some runs got no reply, and are left out of the counts")
		}
	}
	threshold, err := review.ParseSeverity(*j.failOn)
	if err != nil {
		return nil // The flag allows only "never" to get here.
	}
	var unfinished error
	for _, reply := range results[len(results)-1].Replies {
		if slices.ContainsFunc(reply.Findings, func(f review.Finding) bool { return f.Severity >= threshold }) {
			return errFindings
		}
		if reply.Unstubbed != "" {
			unfinished = fmt.Errorf("a run stopped at %s: add a stub for that tool to the fixture", reply.Unstubbed)
		}
	}
	return unfinished
}
