package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"sync"

	"fourtrack/audio/internal/decode"
)

// LevelStep is the seconds that one Level covers.
const LevelStep = 1.0 / stepsPerSecond

const stepsPerSecond = 100

// Level is an RMS level in half decibels. A greater Level is louder: 0 is digital silence and 255 is full scale.
type Level uint8

// DB returns the level in dBFS, from -127.5 to 0.
func (l Level) DB() float64 { return (float64(l) - math.MaxUint8) / 2 }

// levelOf rounds a mean square to a Level.
func levelOf(power float64) Level {
	if power <= 0 {
		return 0
	}
	return Level(max(0, min(math.MaxUint8, math.MaxUint8+20*math.Log10(power)+0.5)))
}

// Profile is what the checks and the timeline need of a recording, in three bytes for each LevelStep and channel.
// It is safe for concurrent use.
type Profile struct {
	Info   Info
	tracks []*track
}

// track is one channel of a Profile. Its slices run in parallel, one entry a step.
type track struct {
	levels    []Level
	low, high []height

	// Only drawing needs the pyramid, so it is built on first use.
	pyramidOnce sync.Once
	pyramid     [][]summary
}

func newProfile(info Info) *Profile {
	p := &Profile{Info: info, tracks: make([]*track, info.Channels)}
	steps := stepsIn(max(0, info.Frames), info.Rate)
	for channel := range p.tracks {
		p.tracks[channel] = &track{levels: make([]Level, steps), low: make([]height, steps), high: make([]height, steps)}
	}
	return p
}

// stepStart returns a step's first frame. At 22,050 Hz steps differ by a frame, so that they never drift.
func stepStart(step, rate int) int64 {
	return (int64(step)*int64(rate) + stepsPerSecond - 1) / stepsPerSecond
}

// stepsIn counts the steps that hold at least one of so many frames.
func stepsIn(frames int64, rate int) int {
	if frames == 0 {
		return 0
	}
	return int((frames-1)*stepsPerSecond/int64(rate)) + 1
}

// Duration returns the recording's length in seconds.
func (p *Profile) Duration() float64 {
	if p.Info.Rate == 0 {
		return 0
	}
	return float64(p.Info.Frames) / float64(p.Info.Rate)
}

// Levels returns a channel's level for each LevelStep from the start of the recording, or nil if there is no such
// channel. The caller must not change it.
func (p *Profile) Levels(channel int) []Level {
	if channel < 0 || channel >= len(p.tracks) {
		return nil
	}
	return p.tracks[channel].levels
}

// storedHeader opens a stored profile. Each channel's levels, lows and highs follow, and then a CRC-32 of it all.
type storedHeader struct {
	Magic    [4]byte
	Format   [12]byte
	Rate     uint32
	Channels uint32
	Frames   int64
}

// storedMagic ends in the version of the layout.
var storedMagic = [4]byte{'F', 'T', 'P', 1}

// MarshalBinary returns the profile's stored form.
func (p *Profile) MarshalBinary() ([]byte, error) {
	header := storedHeader{Magic: storedMagic, Rate: uint32(p.Info.Rate), Channels: uint32(p.Info.Channels), Frames: p.Info.Frames}
	copy(header.Format[:], p.Info.Format)
	data := make([]byte, 0, binary.Size(header)+3*len(p.tracks)*len(p.Levels(0))+crc32.Size)
	data, err := binary.Append(data, binary.LittleEndian, header)
	if err != nil {
		return nil, err
	}
	for _, t := range p.tracks {
		data = appendAs(appendAs(appendAs(data, t.levels), t.low), t.high)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// UnmarshalBinary reads what MarshalBinary wrote. After an error, scan the recording again.
func (p *Profile) UnmarshalBinary(data []byte) error {
	var header storedHeader
	n, err := binary.Decode(data, binary.LittleEndian, &header)
	if err != nil || header.Magic != storedMagic || len(data) < n+crc32.Size {
		return errors.New("not a stored profile of this version")
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return errors.New("the stored profile fails its checksum")
	}
	format, _, _ := bytes.Cut(header.Format[:], []byte{0})
	info := Info{Format: string(format), Rate: int(header.Rate), Channels: int(header.Channels), Frames: header.Frames}
	if err := decode.Info(info).Validate(); err != nil {
		return fmt.Errorf("the stored profile is impossible: %w", err)
	}
	body, steps := data[n:end], stepsIn(info.Frames, info.Rate)
	if info.Frames < 0 || len(body) != 3*steps*info.Channels {
		return errors.New("the stored profile does not have the length that it gives")
	}
	*p = *newProfile(info)
	for _, t := range p.tracks {
		t.levels = appendAs(t.levels[:0], body[:steps])
		t.low = appendAs(t.low[:0], body[steps:2*steps])
		t.high = appendAs(t.high[:0], body[2*steps:3*steps])
		body = body[3*steps:]
	}
	return nil
}

func appendAs[To, From ~uint8 | ~int8](dst []To, src []From) []To {
	for _, value := range src {
		dst = append(dst, To(value))
	}
	return dst
}
