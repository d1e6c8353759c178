package player

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"fourtrack/audio"
)

// mixer gives the sound of a call at any frame. It has its own lock, so that slow decoding never holds up Position.
type mixer struct {
	mu      sync.Mutex
	sources []*source
	scratch []float32
	failed  atomic.Pointer[error]
}

// source is one file at one offset, decoded once however many of its channels are tracks.
type source struct {
	path   string
	start  int64
	stream audio.Stream
	next   int64 // The frame at which the stream stands.
	feeds  []feed
}

// feed sends a channel of a source to the two speakers.
type feed struct {
	track, channel int
	left, right    float32
}

func openMixer(tracks []Track) (*mixer, error) {
	m := &mixer{}
	var failures []error
	for i, track := range tracks {
		// The tracks of one file fail alike, which need be said only once.
		err := m.add(i, track)
		if err != nil && !slices.ContainsFunc(failures, func(said error) bool { return said.Error() == err.Error() }) {
			failures = append(failures, err)
		}
	}
	return m, errors.Join(failures...)
}

func (m *mixer) add(index int, track Track) error {
	start := frameAt(track.Start)
	at := slices.IndexFunc(m.sources, func(s *source) bool { return s.path == track.Path && s.start == start })
	if at < 0 {
		stream, err := audio.Open(track.Path)
		if err != nil {
			return err
		}
		at = len(m.sources)
		m.sources = append(m.sources, &source{path: track.Path, start: start, stream: audio.Resample(stream, rate)})
	}
	s := m.sources[at]
	if n := s.stream.Info().Channels; track.Channel < 0 || track.Channel >= n {
		return fmt.Errorf("%s: it has %d channels, so channel %d cannot be played", track.Path, n, track.Channel+1)
	}
	pan := float32(max(-1, min(1, track.Pan)))
	if math.IsNaN(track.Pan) {
		pan = 0
	}
	s.feeds = append(s.feeds, feed{track: index, channel: track.Channel, left: min(1, 1-pan), right: min(1, 1+pan)})
	return nil
}

// render fills dst with the call from frame at.
func (m *mixer) render(dst []float32, at int64, now *settings) {
	clear(dst)
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, s := range m.sources {
		if err := m.mix(dst, s, at-s.start, now.muted); err != nil {
			m.failed.Store(&err)
		}
	}
	for i, sample := range dst {
		dst[i] = max(-1, min(1, sample))
	}
	end := at + int64(len(dst)/channels)
	for _, s := range endingAfter(now.silenced, at) {
		if s.start >= end {
			break
		}
		clear(dst[(max(s.start, at)-at)*channels : (min(s.end, end)-at)*channels])
	}
}

// mix adds a source to dst from one of its own frames, which is negative before the file starts.
func (m *mixer) mix(dst []float32, s *source, from int64, muted []bool) error {
	if from < 0 {
		dst, from = dst[min(-from*channels, int64(len(dst))):], 0
	}
	if len(dst) == 0 {
		return nil
	}
	frames, width := len(dst)/channels, s.stream.Info().Channels
	seek := s.next != from
	// A stream that has ended or failed gives silence until the next jump, and is not asked to seek again and again.
	s.next = from + int64(frames)
	if seek {
		if err := s.stream.SeekFrame(from); err != nil {
			return err
		}
	}
	m.scratch = slices.Grow(m.scratch[:0], frames*width)[:frames*width]
	frames, err := s.stream.Read(m.scratch)
	for _, f := range s.feeds {
		if f.track < len(muted) && muted[f.track] {
			continue
		}
		for i := range frames {
			sample := m.scratch[i*width+f.channel]
			dst[i*channels] += sample * f.left
			dst[i*channels+1] += sample * f.right
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (m *mixer) failure() error {
	if err := m.failed.Load(); err != nil {
		return *err
	}
	return nil
}

func (m *mixer) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, s := range m.sources {
		s.stream.Close()
	}
	m.sources = nil
}
