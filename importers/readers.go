package importers

import (
	"slices"

	"fourtrack/importers/internal/bland"
	"fourtrack/importers/internal/callformat"
	"fourtrack/importers/internal/chat"
	"fourtrack/importers/internal/connect"
	"fourtrack/importers/internal/elevenlabs"
	"fourtrack/importers/internal/export"
	"fourtrack/importers/internal/livekit"
	"fourtrack/importers/internal/pipecat"
	"fourtrack/importers/internal/realtime"
	"fourtrack/importers/internal/retell"
	"fourtrack/importers/internal/trace"
	"fourtrack/importers/internal/twilio"
	"fourtrack/importers/internal/vapi"
	"fourtrack/importers/internal/vcon"
	"fourtrack/importers/internal/voicemode"
)

// readers are asked in this order, so the more particular of two like shapes comes first.
var readers = slices.Concat([]*export.Reader{
	&callformat.Reader,
	&trace.Reader,
	&vapi.Reader,
	&retell.Reader, &retell.Dashboard,
	&elevenlabs.Reader,
	&bland.Reader, &bland.Corrected, &bland.Events,
	&livekit.Report, &livekit.History, &livekit.Traces, &livekit.Telemetry,
	&twilio.StreamReader, &realtime.Reader, &twilio.Reader,
	&connect.Lens, &connect.Record,
	&vcon.Reader,
	&voicemode.Reader,
	&pipecat.Traces, &pipecat.Frames, &pipecat.DebugLog, &pipecat.Transcript,
	&chat.Reader,
}, homemadeReaders)

func readerNamed(name string) *export.Reader {
	for _, reader := range readers {
		if reader.Name == name {
			return reader
		}
	}
	return nil
}
