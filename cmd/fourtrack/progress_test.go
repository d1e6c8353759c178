package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fourtrack/review/pipeline"
)

func TestTheBarWaitsForLongWorkAndGivesWayToOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		bar := newProgressBar(&screen, "Reading")
		line := func() string { return strings.TrimSpace(screen.String()[strings.LastIndex(screen.String(), "\r")+1:]) }
		half := pipeline.Progress{Stage: pipeline.Checking, Done: 5, Total: 10, Fraction: 0.5}

		bar.follow(half)
		equal(t, "at once", screen.String(), "")
		time.Sleep(progressDelay)
		bar.follow(half)
		printed{t: t, out: line()}.says("Checking 5 of 10", "50%")

		time.Sleep(progressPause)
		bar.hide()
		bar.follow(half)
		equal(t, "while other output is written", line(), "")
		time.Sleep(progressDelay)
		bar.set(1)
		time.Sleep(progressPause)
		bar.follow(half)
		printed{t: t, out: line()}.says("50%")
	})
}
