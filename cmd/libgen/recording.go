package main

import (
	"context"
	"errors"
	"math"
	"os"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/review/library"
)

const longCallID = "ten-minutes"

// longEntry invents the newest call, which is ten minutes long and has a recording, for timing how fast a call opens.
func (g *generator) longEntry(ctx context.Context, lib *library.Library) (*library.Entry, error) {
	e := g.entryOfLength(g.calls-1, 600)
	file, err := os.CreateTemp("", "libgen-*.wav")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(writeHum(file, &e.Call), file.Close()); err != nil {
		return nil, err
	}
	kept, err := lib.Keep(ctx, file.Name())
	if err != nil {
		return nil, err
	}
	profile, err := audio.Scan(ctx, kept, nil)
	roles := []review.Role{review.RoleAgent, review.RoleCaller}
	e.Call.ID, e.Analysis.Result.Call = longCallID, longCallID
	e.Call.Audio, e.Profiles = []review.Recording{{Path: kept, Channels: roles, Offset: review.At(0)}}, []*audio.Profile{profile}
	for channel, role := range roles {
		e.Analysis.Alignment.Tracks = append(e.Analysis.Alignment.Tracks,
			review.Track{Channel: channel, Role: role, Span: review.Span{End: e.Call.Duration.Seconds()}})
	}
	return e, err
}

// writeHum writes a two-track recording with a pulsing hum wherever a side speaks.
func writeHum(file *os.File, call *review.Call) error {
	const rate, pitch, syllablesPerSecond = 16000, 180, 4
	samples := make([]float32, 2*int(rate*call.Duration.Seconds()))
	for i, turn := range call.Turns {
		for frame := int(rate * turn.Start.Seconds()); frame < int(rate*turn.End.Seconds()); frame++ {
			at := float64(frame) / rate
			samples[2*frame+i%2] = float32(math.Sin(2*math.Pi*pitch*at) * (0.25 + 0.15*math.Sin(2*math.Pi*syllablesPerSecond*at)))
		}
	}
	writer := audio.NewWAVWriter(file, rate, 2)
	return errors.Join(writer.Write(samples), writer.Close())
}
