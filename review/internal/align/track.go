package align

import (
	"cmp"
	"math"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// track is one channel while it is being aligned.
type track struct {
	review.Track
	levels []audio.Level
	speech audio.Speech
	// declared is set when the export gives the recording's offset.
	declared bool
	// copied is set when the channel only repeats the one before it.
	copied bool
	// shift takes the provisional clock to call time.
	shift float64
	// pieces is the track's sound, on the same clock as Span.
	pieces []piece
}

// piece is the unit that turns are matched to: a burst of sound, or a part of a long one.
type piece struct {
	review.Span
	kind pieceKind
	// shaded is set on a doubtful sound while another track speaks, which is likely to have leaked from there.
	shaded bool
	track  *track
}

type pieceKind uint8

const (
	firm     pieceKind = iota // Speech, which some turn should account for.
	doubtful                  // A sound that counts as speech only if a turn needs it.
	echoed                    // Another track's speech.
	muted                     // A redaction, which may hide any amount of speech.
)

func voicedIn(pieces []piece) float64 {
	total := 0.0
	for _, p := range pieces {
		if p.kind != muted {
			total += p.Length()
		}
	}
	return total
}

func byStart(a, b piece) int { return cmp.Compare(a.Start, b.Start) }

func readTracks(call *review.Call, profiles []*audio.Profile) []*track {
	var tracks []*track
	for i, profile := range profiles[:min(len(profiles), len(call.Audio))] {
		if profile != nil {
			tracks = append(tracks, channelsOf(call.Audio[i], i, profile)...)
		}
	}
	lineUpClips(call, tracks)
	var hidden []review.Span
	for _, redaction := range call.Redactions {
		if redaction.Length() > 0 {
			hidden = append(hidden, redaction.Span)
		}
	}
	redactions := Join(hidden, 0)
	for _, t := range tracks {
		t.hideTones(redactions.Touching(t.Span))
	}
	for _, t := range tracks {
		var others [][]audio.Level
		for _, other := range t.neighbours(tracks) {
			others = append(others, other.levels)
		}
		t.speech = audio.DetectSpeech(t.levels, others...)
		t.cutPieces(redactions.Touching(t.Span))
	}
	for _, t := range tracks {
		t.shade(t.neighbours(tracks))
	}
	return tracks
}

func channelsOf(recording review.Recording, index int, profile *audio.Profile) []*track {
	tracks := make([]*track, profile.Info.Channels)
	start := recording.Offset.Seconds()
	for channel := range tracks {
		t := &track{levels: profile.Levels(channel), declared: recording.Offset.Known()}
		t.Track = review.Track{Recording: index, Channel: channel, Span: review.Span{Start: start, End: start + profile.Duration()}}
		if channel < len(recording.Channels) && recording.Channels[channel] != review.RoleUnknown {
			t.Role = recording.Channels[channel]
		}
		if channel < len(recording.Names) {
			t.Name = recording.Names[channel]
		}
		tracks[channel] = t
	}
	if len(tracks) == 2 && audio.SameSound(tracks[0].levels, tracks[1].levels) {
		tracks[0].Role, tracks[1].Role, tracks[1].copied = review.RoleMixed, review.RoleMixed, true
	}
	return tracks
}

// lineUpClips gives a first place to a speaker's many files without offsets: each at its turn's stamp when there is
// one file to a turn, and otherwise one after the other.
func lineUpClips(call *review.Call, tracks []*track) {
	for _, role := range []review.Role{review.RoleAgent, review.RoleCaller, review.RoleHuman} {
		clips := slices.DeleteFunc(slices.Clone(tracks), func(t *track) bool { return t.Role != role || t.declared })
		if len(clips) < 2 || slices.ContainsFunc(clips, func(t *track) bool { return t.Channel > 0 || t.Name != "" }) {
			continue
		}
		turns := slices.DeleteFunc(slices.Clone(call.Turns), func(t review.Turn) bool { return t.Speaker != role })
		const pause = 1.0
		next := 0.0
		for i, clip := range clips {
			length := clip.Span.Length()
			if len(turns) == len(clips) {
				next = turns[i].Start.Or(turns[i].End.Add(-length)).Or(review.At(next)).Seconds()
			}
			clip.Span, clip.declared = review.Span{Start: next, End: next + length}, true
			next += length + pause
		}
	}
}

// neighbours returns the tracks that could echo in this one: those recorded alongside it.
func (t *track) neighbours(tracks []*track) []*track {
	const most = 3
	var others []*track
	for _, other := range tracks {
		if other != t && len(others) < most && t.alongside(other) && t.Role != review.RoleMixed && other.Role != review.RoleMixed {
			others = append(others, other)
		}
	}
	return others
}

// shade marks the doubtful pieces that lie under the speech of other tracks.
func (t *track) shade(others []*track) {
	const echoDelay = 0.4
	var speech []review.Span
	for _, other := range others {
		for _, p := range other.pieces {
			if p.kind == firm {
				speech = append(speech, review.Span{Start: p.Start, End: p.End + echoDelay})
			}
		}
	}
	under := Join(speech, 0)
	for i, p := range t.pieces {
		t.pieces[i].shaded = p.kind == doubtful && under.Overlap(p.Span) > 0.8*p.Length()
	}
}

// alongside reports whether two tracks start and end together, as the channels of one recorder do.
func (t *track) alongside(other *track) bool {
	return math.Abs(t.Span.Start-other.Span.Start) < 0.05 && math.Abs(t.Span.End-other.Span.End) < 0.5
}

func (t *track) cutPieces(redactions Spans) {
	add := func(burst audio.Burst, kind pieceKind) {
		for _, part := range t.split(step(burst.Start), step(burst.End)) {
			for _, audible := range redactions.Gaps(part) {
				t.pieces = append(t.pieces, piece{Span: audible, kind: kind, track: t})
			}
		}
	}
	for _, burst := range t.speech.Bursts {
		if burst.Doubtful {
			add(burst, doubtful)
		} else {
			add(burst, firm)
		}
	}
	for _, burst := range t.speech.Echoes {
		add(burst, echoed)
	}
	for _, redaction := range redactions {
		t.pieces = append(t.pieces, piece{Span: redaction, kind: muted, track: t})
	}
	slices.SortFunc(t.pieces, byStart)
}

// hideTones replaces the levels in redacted spans by the track's background. A tone there would pass for the voice's
// level, and silence for that of the noise.
func (t *track) hideTones(redactions Spans) {
	if len(redactions) == 0 || len(t.levels) == 0 {
		return
	}
	steps := func(span review.Span) (from, to int) {
		return max(0, step(span.Start-t.Span.Start)), max(0, min(len(t.levels), step(span.End-t.Span.Start)))
	}
	const stride = 7
	audible := []audio.Level{t.levels[0]}
	for _, span := range redactions.Gaps(t.Span) {
		for at, to := steps(span); at < to; at += stride {
			audible = append(audible, t.levels[at])
		}
	}
	slices.Sort(audible)
	t.levels = slices.Clone(t.levels)
	for _, span := range redactions {
		for at, to := steps(span); at < to; at++ {
			t.levels[at] = audible[len(audible)/10]
		}
	}
}

// split cuts steps [from, to) at their quietest points into parts of at most a second or so. One turn can then end
// and the next begin inside unbroken speech.
func (t *track) split(from, to int) []review.Span {
	const longest, shortest = 120, 30
	var parts []review.Span
	for from < to {
		cut := to
		if to-from > longest {
			within := t.levels[from+shortest : min(from+longest, to-shortest)]
			cut = from + shortest + slices.Index(within, slices.Min(within))
		}
		parts = append(parts, review.Span{
			Start: t.Span.Start + float64(from)*audio.LevelStep,
			End:   min(t.Span.End, t.Span.Start+float64(cut)*audio.LevelStep),
		})
		from = cut
	}
	return parts
}

func step(seconds float64) int { return int(math.Round(seconds / audio.LevelStep)) }
