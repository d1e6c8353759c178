package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fourtrack/review"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.allowed, "|") }

func (c choice) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(c.allowed, value) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = value
	return nil
}

// choiceVar adds a flag that is checked against, and completed from, the allowed words.
func choiceVar(cmd *cobra.Command, value *string, name, usage string, allowed ...string) {
	cmd.Flags().Var(choice{value, allowed}, name, usage)
	// Registering fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp))
}

func choiceFlag(cmd *cobra.Command, name, initial, usage string, allowed ...string) *string {
	choiceVar(cmd, &initial, name, usage, allowed...)
	return &initial
}

// formatFlag adds --format. The first format is the default.
func formatFlag(cmd *cobra.Command, formats ...string) *string {
	return choiceFlag(cmd, "format", formats[0], "how to print the result", formats...)
}

// parsedFlag is a flag that hands each of its values to a function.
type parsedFlag func(value string) error

func (parsedFlag) String() string           { return "" }
func (parsedFlag) Type() string             { return "value" }
func (p parsedFlag) Set(value string) error { return p(value) }

// secondsFlag adds a flag for a call time, which stays unknown unless it is given.
func secondsFlag(cmd *cobra.Command, at *review.Time, name, usage string) {
	const day = 24 * 60 * 60
	cmd.Flags().Var(parsedFlag(func(value string) error {
		seconds, err := strconv.ParseFloat(value, 64)
		if *at = review.At(seconds); err != nil || !at.Known() || max(seconds, -seconds) > day {
			return errors.New("write a number of seconds, such as 31.5")
		}
		return nil
	}), name, usage)
}

// timeFlag adds a flag for a moment in the past, given as an age or a date.
func timeFlag(cmd *cobra.Command, at *time.Time, name, usage string) {
	cmd.Flags().Var(parsedFlag(func(value string) (err error) {
		*at, err = parsePast(value, time.Now())
		return err
	}), name, usage)
}

func parsePast(value string, now time.Time) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, time.DateOnly, "2006-01-02T15:04", "2006-01-02 15:04"} {
		if at, err := time.ParseInLocation(layout, value, now.Location()); err == nil {
			return at, nil
		}
	}
	for unit, days := range map[string]int{"d": 1, "w": 7, "y": 365} {
		if n, err := strconv.ParseUint(strings.TrimSuffix(value, unit), 10, 16); err == nil && strings.HasSuffix(value, unit) {
			return now.AddDate(0, 0, -int(n)*days), nil
		}
	}
	// A bare "6m" is refused: whoever removes calls older than six months must not lose those older than six minutes.
	if age, err := time.ParseDuration(strings.TrimSuffix(value, "in")); err == nil && age > 0 &&
		(!strings.HasSuffix(value, "m") || strings.Contains(value, "h")) {
		return now.Add(-age), nil
	}
	return time.Time{}, errors.New("write an age such as 30min, 24h, 7d, 4w or 1y, or a date such as 2026-04-12")
}
