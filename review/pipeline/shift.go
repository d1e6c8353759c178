package pipeline

import "fourtrack/review"

// shift moves every moment of a call and its analysis later by an offset. Lengths, such as Duration, stay.
func shift(call *review.Call, analysis *review.Analysis, offset float64) {
	by := mover(offset)
	by.call(call)
	by.alignment(&analysis.Alignment)
	for i := range analysis.Stories {
		story := &analysis.Stories[i]
		by.times(&story.Handoff.At, &story.Requested, &story.Settled)
		for j := range story.Layers {
			by.times(&story.Layers[j].At)
		}
	}
	for i := range analysis.Custody {
		by.span(&analysis.Custody[i].Span)
	}
	for i := range analysis.Timing.Replies {
		by.span(&analysis.Timing.Replies[i].Span)
	}
	for i := range analysis.Result.Findings {
		finding := &analysis.Result.Findings[i]
		by.times(&finding.Start, &finding.End)
		for j := range finding.Evidence {
			by.times(&finding.Evidence[j].At)
		}
	}
}

type mover float64

func (m mover) times(times ...*review.Time) {
	for _, at := range times {
		*at = at.Add(float64(m))
	}
}

func (m mover) span(span *review.Span) {
	span.Start, span.End = span.Start+float64(m), span.End+float64(m)
}

func (m mover) call(call *review.Call) {
	for i := range call.Audio {
		m.times(&call.Audio[i].Offset)
	}
	for i := range call.Turns {
		turn := &call.Turns[i]
		m.times(&turn.Start, &turn.End)
		for j := range turn.Words {
			m.times(&turn.Words[j].Start, &turn.Words[j].End)
		}
	}
	for i := range call.Tools {
		m.times(&call.Tools[i].Start, &call.Tools[i].End)
	}
	for i := range call.Line {
		m.times(&call.Line[i].At)
	}
	for i := range call.Handoffs {
		m.times(&call.Handoffs[i].At)
	}
	for i := range call.Redactions {
		m.span(&call.Redactions[i].Span)
	}
}

func (m mover) alignment(alignment *review.Alignment) {
	for i := range alignment.Tracks {
		track := &alignment.Tracks[i]
		m.span(&track.Span)
		for _, spans := range [][]review.Span{track.Speech, track.Uncovered} {
			for j := range spans {
				m.span(&spans[j])
			}
		}
	}
	for i := range alignment.Turns {
		turn := &alignment.Turns[i]
		m.span(&turn.Span)
		m.span(&turn.Unheard)
		for j := range turn.Words {
			m.span(&turn.Words[j].Span)
		}
	}
}
