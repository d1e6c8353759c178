package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"fourtrack/review/replay"
)

// replayKeyVariable is our own, since a vendor's usual variable would send that vendor's key to any endpoint.
const replayKeyVariable = "FOURTRACK_REPLAY_KEY"

// variantFlags are the flags that describe one variant of a replay.
type variantFlags struct {
	endpoint, model, promptFile, keyVariable string
	temperature                              *float64
}

func (v *variantFlags) add(cmd *cobra.Command, prefix, lead string) {
	flags := cmd.Flags()
	flags.StringVar(&v.endpoint, prefix+"endpoint", "", lead+"the `URL` of an OpenAI-compatible API")
	flags.StringVar(&v.model, prefix+"model", "", lead+"the model's `NAME`")
	flags.StringVar(&v.promptFile, prefix+"prompt", "", lead+"a `FILE` with a system prompt to use in place of the call's")
	flags.StringVar(&v.keyVariable, prefix+"key-env", "", lead+"the `VARIABLE` that holds the endpoint's key")
	flags.Var(parsedFlag(func(value string) error {
		temperature, err := strconv.ParseFloat(value, 64)
		if valid := err == nil && temperature >= 0 && temperature <= 2; !valid {
			return errors.New("write a number from 0 to 2")
		}
		v.temperature = &temperature
		return nil
	}), prefix+"temperature", lead+"the sampling temperature, as a `NUMBER`")
}

// variant is a replay.Variant with the words that announce it.
type variant struct {
	replay.Variant
	label, keyNote string
}

// variantsOf returns no variant when the flags ask only for a fixture.
func variantsOf(first, changes variantFlags) ([]variant, error) {
	switch none := (variantFlags{}); {
	case first == none && changes == none:
		return nil, nil
	case first.endpoint == "" || first.model == "":
		return nil, errors.New("sending a fixture takes both --endpoint and --model")
	}
	a, err := first.variant(replayKeyVariable)
	if err != nil || changes == (variantFlags{}) {
		return []variant{a}, err
	}
	second := variantFlags{
		cmp.Or(changes.endpoint, first.endpoint), cmp.Or(changes.model, first.model), cmp.Or(changes.promptFile, first.promptFile),
		changes.keyVariable, cmp.Or(changes.temperature, first.temperature),
	}
	usualKey := ""
	if second.endpoint == first.endpoint { // One server's key is never another's.
		usualKey = cmp.Or(first.keyVariable, replayKeyVariable)
	}
	b, err := second.variant(usualKey)
	a.label, b.label = "A: ", "B: "
	return []variant{a, b}, err
}

func (v variantFlags) variant(usualKey string) (made variant, err error) {
	made.Model, made.Temperature, made.keyNote = v.model, v.temperature, "with no key"
	name := cmp.Or(v.keyVariable, usualKey)
	key := strings.TrimSpace(os.Getenv(name))
	if key != "" {
		made.keyNote = "with the key in $" + name
	} else if v.keyVariable != "" {
		// Its name is left out, in case the key itself was given by mistake.
		return made, errors.New("the variable that is to hold the key is not set: give its name, not its value")
	}
	if made.Server, err = replay.NewServer(v.endpoint, key); err != nil || v.promptFile == "" {
		return made, err
	}
	prompt, err := os.ReadFile(v.promptFile)
	if made.Prompt = string(prompt); err == nil && (strings.TrimSpace(made.Prompt) == "" || !utf8.Valid(prompt)) {
		err = fmt.Errorf("%s: a system prompt must be UTF-8 text, and not empty", v.promptFile)
	}
	return made, err
}
