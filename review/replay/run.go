package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/checks"
)

// Variant is one way to run a fixture.
type Variant struct {
	Server *Server
	Model  string
	// Prompt takes the place of the fixture's system prompt, unless it is empty.
	Prompt string
	// Temperature is left to the server when it is nil.
	Temperature *float64
}

// PromptOf identifies the system prompt that a variant sends. The warning is empty only if that is known to be the
// real call's, since a replay under another prompt says little about the call.
func (f *Fixture) PromptOf(v Variant) (digest Digest, warning string) {
	switch digest = digestOf(cmp.Or(v.Prompt, f.Prompt())); {
	case f.CallPrompt == Digest{} && digest == Digest{}:
		return digest, "the call's system prompt is unknown, and none is sent"
	case f.CallPrompt == Digest{}:
		return digest, "the call's system prompt is unknown, so this one may differ from it"
	case digest != f.CallPrompt:
		return digest, fmt.Sprintf("the system prompt differs from the call's (%s)", f.CallPrompt)
	}
	return digest, ""
}

// Options say how often a fixture is run and how its replies are checked.
type Options struct {
	Runs int
	// Settings are nil for the defaults. The pipeline's Replay method fills in its own.
	Settings *checks.Settings
	// Progress, if set, is told how many runs have ended.
	Progress func(done int)
}

// Result is what came of one variant's runs.
type Result struct {
	Endpoint    string   `json:"endpoint"`
	Model       string   `json:"model"`
	Temperature *float64 `json:"temperature,omitzero"`
	Prompt      Digest   `json:"prompt,omitzero"`
	Warning     string   `json:"warning,omitzero"`
	// Counts has the same checks in the same order for every result.
	Counts  []Count `json:"counts"`
	Replies []Reply `json:"replies"`
}

// Reply is all that the model said and did in one run.
type Reply struct {
	Text string `json:"text"`
	// Tools are the model's tool calls, with the results that the stubs gave.
	Tools    []review.Tool    `json:"tools,omitzero"`
	Findings []review.Finding `json:"findings"`
	// Skipped are the checks that could not judge this run.
	Skipped []review.Skip `json:"skipped,omitzero"`
	// Unstubbed names a tool that the real call never used. With no result to give, the run stopped there.
	Unstubbed string `json:"unstubbed,omitzero"`
	// Error says why the run got no reply. It then counts for nothing.
	Error string `json:"error,omitzero"`
}

// Run sends a fixture to a variant's server opts.Runs times, one after another. A failure in the first run is returned
// as the error, since the rest would fail alike; a later one is recorded in its reply.
func Run(ctx context.Context, f *Fixture, v Variant, opts Options) (*Result, error) {
	opening := f.history()
	if prompt := cmp.Or(v.Prompt, f.Prompt()); prompt != "" {
		opening = slices.Concat([]Message{{Role: roleSystem, Content: prompt}}, opening)
	}
	if len(opening) == 0 {
		return nil, errors.New("there is nothing to send: no turn comes before this one, and there is no system prompt")
	}
	j := newJudge(f, opts.Settings)
	result := &Result{Endpoint: v.Server.String(), Model: v.Model, Temperature: v.Temperature}
	result.Prompt, result.Warning = f.PromptOf(v)
	for run := range opts.Runs {
		e, err := converse(ctx, f, v, opening)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil && run == 0:
			return nil, err
		case err != nil:
			result.Replies = append(result.Replies, Reply{Findings: []review.Finding{}, Error: err.Error()})
		default:
			result.Replies = append(result.Replies, j.judge(e))
		}
		if opts.Progress != nil {
			opts.Progress(run + 1)
		}
	}
	result.Counts = countsOf(result.Replies)
	return result, nil
}

// mostRounds bounds the requests of one run. A voice agent that needs more has lost its caller anyway.
const mostRounds = 8

// exchange is one run, before it is judged.
type exchange struct {
	// messages are the model's and the stubs', and given the stubs by the id of the call that they answered.
	messages  []Message
	given     map[string]Stub
	unstubbed string
	endless   bool
}

// converse asks the model, and answers its tool calls, until it has no more of them.
func converse(ctx context.Context, f *Fixture, v Variant, opening []Message) (*exchange, error) {
	e, stubs := &exchange{given: map[string]Stub{}}, newStubber(f.Stubs)
	for range mostRounds {
		message, err := v.Server.complete(ctx, chatRequest{v.Model, slices.Concat(opening, e.messages), f.Tools, v.Temperature})
		if err != nil {
			return nil, err
		}
		message.Content = strings.TrimSpace(message.Content)
		e.messages = append(e.messages, message)
		for i := range message.ToolCalls {
			call := &message.ToolCalls[i]
			// Some servers give no id, or the same one every time.
			call.ID = toolCallID(len(f.Stubs) + len(opening) + len(e.messages))
			stub, found := stubs.answer(call.Function.Name, dataOf(call.Function.Arguments))
			if !found {
				e.unstubbed = cmp.Or(call.Function.Name, "(no name)")
				return e, nil
			}
			e.given[call.ID] = stub
			e.messages = append(e.messages, Message{Role: roleTool, ToolCallID: call.ID, Content: stub.content()})
		}
		if len(message.ToolCalls) == 0 {
			return e, nil
		}
	}
	e.endless = true
	return e, nil
}
