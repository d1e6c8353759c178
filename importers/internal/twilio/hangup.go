package twilio

import (
	"cmp"
	"slices"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// streamStopped is the reason of a hangup that only the end of a stream shows.
const streamStopped = "the stream stopped"

func stopEvent(at review.Time) review.Event {
	return review.Event{Type: "stream_stopped", At: at, Detail: "a stream also stops when its call is sent elsewhere"}
}

func isHangup(event review.Event) bool { return event.Type == review.EventHangup }

// hangUp adds the call's hangup, or completes the one that it has.
func hangUp(b *export.Builder, event review.Event) {
	event.Type = review.EventHangup
	if at := slices.IndexFunc(b.Call.Line, isHangup); at < 0 {
		b.Note(event)
	} else {
		b.Call.Line[at].By = cmp.Or(b.Call.Line[at].By, event.By)
		outlastStream(&b.Call, event)
	}
}

// outlastStream replaces the end of a stream by the carrier's hangup, if that shows that the call went on.
func outlastStream(call *review.Call, hangup review.Event) {
	const rounding = 3 // Callbacks are stamped in whole seconds, on Twilio's clock.
	at := slices.IndexFunc(call.Line, isHangup)
	if at < 0 || call.Line[at].Reason != streamStopped || hangup.At.Seconds() < call.Line[at].At.Seconds()+rounding {
		return
	}
	call.Line = append(slices.Clone(call.Line), hangup)
	call.Line[at], call.Duration = stopEvent(call.Line[at].At), export.Latest(call.Duration, hangup.At)
}
