package audio

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/tphakala/simd/f32"
	"golang.org/x/sync/errgroup"

	"fourtrack/audio/internal/decode"
)

// stepsPerPart is how much of a recording one worker decodes at a time: long beside the cost of a seek, and short
// enough to keep all cores busy to the end. It is fixed, so that a profile does not depend on the number of cores.
const stepsPerPart = 60 * stepsPerSecond

// Scan decodes a recording once, in parallel parts, and returns its profile. If progress is not nil it is called with
// a fraction that rises to 1, from any goroutine but never from two at once.
func Scan(ctx context.Context, path string, progress func(done float64)) (*Profile, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	file, err := decode.Open(ctx, path)
	if err != nil {
		return nil, named(path, err)
	}
	defer file.Close()
	profile := newProfile(Info(file.Info))
	if file.Frames >= 0 {
		err = profile.scanParts(ctx, file, stepsPerPart, progress)
	} else if err = profile.scanToEnd(ctx, file); err == nil {
		progress(1)
	}
	if err != nil {
		return nil, named(path, err)
	}
	return profile, nil
}

func (p *Profile) scanParts(ctx context.Context, file *decode.File, partSteps int, progress func(float64)) error {
	steps := len(p.Levels(0))
	parts := (steps + partSteps - 1) / partSteps
	var taken atomic.Int64
	var reporting sync.Mutex
	finished := 0

	group, ctx := errgroup.WithContext(ctx)
	for range min(parts, runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			m := newMeter(file)
			defer m.reader.Close()
			for part := int(taken.Add(1)) - 1; part < parts; part = int(taken.Add(1)) - 1 {
				if err := p.scanPart(ctx, m, part*partSteps, min(steps, (part+1)*partSteps)); err != nil {
					return err
				}
				reporting.Lock()
				finished++
				progress(float64(finished) / float64(parts))
				reporting.Unlock()
			}
			return nil
		})
	}
	return group.Wait()
}

func (p *Profile) scanPart(ctx context.Context, m *meter, from, to int) error {
	// Going by way of the end makes a true seek even where this worker did the part before. A lossy decoder's state
	// then never depends on which worker took which part.
	if from > 0 {
		if err := errors.Join(m.reader.SeekFrame(p.Info.Frames), m.reader.SeekFrame(stepStart(from, p.Info.Rate))); err != nil {
			return err
		}
	}
	for step := from; step < to; step++ {
		samples, err := m.read(ctx, step)
		if err != nil {
			return err
		}
		for channel, plane := range m.split(samples) {
			t := p.tracks[channel]
			t.levels[step], t.low[step], t.high[step] = summarise(plane)
		}
	}
	return nil
}

// scanToEnd serves a recording whose length is not known beforehand.
func (p *Profile) scanToEnd(ctx context.Context, file *decode.File) error {
	m := newMeter(file)
	defer m.reader.Close()
	p.Info.Frames = 0
	for step := 0; ; step++ {
		samples, err := m.read(ctx, step)
		if errors.Is(err, io.EOF) {
			return decode.Info(p.Info).Validate()
		} else if err != nil {
			return err
		}
		p.Info.Frames += int64(len(samples) / p.Info.Channels)
		if err := decode.Info(p.Info).Validate(); err != nil {
			return err
		}
		for channel, plane := range m.split(samples) {
			t := p.tracks[channel]
			level, low, high := summarise(plane)
			t.levels, t.low, t.high = append(t.levels, level), append(t.low, low), append(t.high, high)
		}
	}
}

func summarise(samples []float32) (level Level, low, high height) {
	power := float64(f32.DotProduct(samples, samples)) / float64(len(samples))
	return levelOf(power), heightOf(f32.Min(samples)), heightOf(f32.Max(samples))
}

// meter cuts a recording into steps, and steps into channels.
type meter struct {
	info   decode.Info
	reader *decode.Reader
	joined []float32
	planes [][]float32
}

func newMeter(file *decode.File) *meter {
	m := &meter{info: file.Info, reader: file.NewReader(), planes: make([][]float32, file.Channels)}
	for channel := range m.planes {
		m.planes[channel] = make([]float32, file.Rate/stepsPerSecond+1)
	}
	return m
}

// read returns the interleaved samples of the step that the reader stands at. The last step may be short.
func (m *meter) read(ctx context.Context, step int) ([]float32, error) {
	if step%stepsPerSecond == 0 && ctx.Err() != nil {
		return nil, ctx.Err()
	}
	want := int(stepStart(step+1, m.info.Rate)-stepStart(step, m.info.Rate)) * m.info.Channels
	m.joined = m.joined[:0]
	for len(m.joined) < want {
		samples, err := m.reader.Next((want - len(m.joined)) / m.info.Channels)
		switch {
		case len(samples) == want:
			return samples, nil
		case errors.Is(err, io.EOF) && len(m.joined) > 0:
			return m.joined, nil
		case err != nil:
			return nil, err
		}
		m.joined = append(m.joined, samples...)
	}
	return m.joined, nil
}

func (m *meter) split(samples []float32) [][]float32 {
	channels := len(m.planes)
	for channel, plane := range m.planes {
		m.planes[channel] = plane[:len(samples)/channels]
	}
	if channels == 2 {
		f32.Deinterleave2(m.planes[0], m.planes[1], samples)
	} else {
		f32.DeinterleaveN(m.planes, samples)
	}
	return m.planes
}
