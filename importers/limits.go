package importers

import (
	"fmt"
	"math"

	"fourtrack/review"
)

// The limits on input. docs/importing.md states them.
const (
	// maxRecord bounds one JSON value. An hour of base64 MP3 at 128 kbit/s, the largest seen in exports, is 77 MB.
	maxRecord = 128 << 20
	// maxLog bounds a log or text file, which is held whole. An hour of Media Streams in both directions is 130 MB.
	maxLog = 256 << 20
	// maxExpansion and expansionGrace bound what a zip or gzip unpacks to. Exports shrink about 10 to 50 times; a bomb
	// needs deflate's ceiling of 1,032. The grace lets through small files that are mostly digital silence.
	maxExpansion   = 200
	expansionGrace = 256 << 20
	maxUnpacked    = 64 << 30
	maxZipEntries  = 500_000
	// maxNesting allows a gzip in a zip in a zip.
	maxNesting = 3
	// maxCallSeconds is a day. A time beyond it is in the wrong unit, or is a date.
	maxCallSeconds = 24 * 60 * 60
	// maxErrorsPerFile keeps one bad list from burying the rest of the summary.
	maxErrorsPerFile = 20
)

// eachTime visits every call time in a call, with the list and index that it belongs to.
func eachTime(call *review.Call, visit func(list string, i int, at *review.Time)) {
	for i := range call.Audio {
		visit("audio", i, &call.Audio[i].Offset)
	}
	for i := range call.Turns {
		turn := &call.Turns[i]
		visit("turns", i, &turn.Start)
		visit("turns", i, &turn.End)
		for j := range turn.Words {
			visit("turns", i, &turn.Words[j].Start)
			visit("turns", i, &turn.Words[j].End)
		}
	}
	for i := range call.Tools {
		visit("tools", i, &call.Tools[i].Start)
		visit("tools", i, &call.Tools[i].End)
	}
	for i := range call.Line {
		visit("line", i, &call.Line[i].At)
	}
	for i := range call.Handoffs {
		visit("handoffs", i, &call.Handoffs[i].At)
	}
	for i := range call.Legs {
		visit("legs", i, &call.Legs[i].Offset)
	}
}

// checkTimes refuses a call with a time that no call has. Later stages size their buffers by these times.
func checkTimes(call *review.Call) (err error) {
	check := func(list string, i int, at *review.Time) {
		if err == nil && math.Abs(at.Seconds()) > maxCallSeconds {
			err = fmt.Errorf("%s[%d] has the time %.6g s, more than 24 hours from the start of the call: is it in another unit?", list, i, at.Seconds())
		}
	}
	eachTime(call, check)
	for i, span := range call.Redactions {
		check("redactions", i, new(review.At(span.Start)))
		check("redactions", i, new(review.At(span.End)))
	}
	if seconds := call.Duration.Seconds(); seconds < 0 || seconds > maxCallSeconds {
		return fmt.Errorf("the duration is %.6g s, and should be between 0 and 24 hours", seconds)
	}
	if year := call.StartedAt.Year(); year > 9999 || year < 0 {
		return fmt.Errorf("the call starts in the year %d", year)
	}
	return err
}
