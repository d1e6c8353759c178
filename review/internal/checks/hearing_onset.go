package checks

import (
	"fourtrack/audio"
	"fourtrack/review"
)

// onsetMeter reads the first samples of the caller's turns, and opens each recording once.
type onsetMeter struct {
	*hearing
	streams map[int]audio.Stream
}

// measure returns the abruptness of a turn that starts within the caller's recordings.
func (m onsetMeter) measure(turn int) (float64, error) {
	start := m.span(turn).Start
	track, _ := m.trackAt(review.RoleCaller, start)
	if m.streams[track.Recording] == nil {
		stream, err := audio.Open(m.Call.Audio[track.Recording].Path)
		if err != nil {
			return 0, err
		}
		m.streams[track.Recording] = stream
	}
	return audio.Abruptness(m.streams[track.Recording], track.Channel, start-track.Span.Start)
}

// oftenAbrupt reports whether several of the first few turns, and at least a third, set in with a given abruptness.
func (m onsetMeter) oftenAbrupt(turns []int, limit float64) bool {
	const sample = 6
	turns = turns[:min(len(turns), sample)]
	abrupt := count(turns, func(turn int) bool {
		abruptness, err := m.measure(turn)
		return err == nil && abruptness >= limit
	})
	return abrupt >= 2 && 3*abrupt >= len(turns)
}

func (m onsetMeter) close() {
	for _, stream := range m.streams {
		stream.Close()
	}
}
