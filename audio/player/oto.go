//go:build cgo || windows || darwin

package player

import (
	"io"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

// deviceBuffer is two periods of 20 ms: a seek is heard within three of them.
const deviceBuffer = 40 * time.Millisecond

// openDevice keeps its first answer, because oto allows a process one context and one attempt.
var openDevice = sync.OnceValues(func() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: channels, Format: oto.FormatFloat32LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return otoDevice{context}, nil
})

type otoDevice struct{ context *oto.Context }

func (d otoDevice) play(src io.Reader) voice {
	player := d.context.NewPlayer(src)
	player.SetBufferSize(aheadFrames * frameBytes)
	player.Play()
	return player
}

// latency is the device's two periods, and on average half of the one that oto holds while it waits for room.
func (otoDevice) latency() int64 { return frameAt(1.25 * deviceBuffer.Seconds()) }

// err is also where a missing card shows on Linux: NewContext itself succeeds.
func (d otoDevice) err() error { return d.context.Err() }
