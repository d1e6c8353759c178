package checks

import (
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/stage"
)

// overReply has the caller start a second into a reply that goes on to its end.
func overReply(s *stage.Stage, say func()) {
	reply := s.Truth[s.Agent(stagedReply)]
	s.Clock = reply.Start + 1
	say()
	s.Clock = max(s.Clock, reply.End+1)
	s.Caller("I will take the blue ones.")
}

func TestClippedInterruption(t *testing.T) {
	const flag = "clipped-interruption"
	gate := func(s *stage.Stage, turn, word int) {
		s.Mute(review.RoleCaller, s.Truth[turn].Start, inVowel(s, turn, word))
		keepWords(s, turn, word, len(s.Truth[turn].Words))
		s.Call.Turns[turn].Start = review.At(inVowel(s, turn, word))
	}
	playScenes(t, clippedInterruption, []scene{
		{name: "gated out of the audio", finds: flag, play: func(s *stage.Stage) { gate(s, bargeIn(s, 1), 2) }},
		{name: "missing from the words", finds: flag, play: func(s *stage.Stage) { keepWords(s, bargeIn(s, 0.9), 2, 12) }},

		{name: "intact", play: func(s *stage.Stage) { bargeIn(s, 0.6) }},
		{name: "intact under echo", play: func(s *stage.Stage) {
			bargeIn(s, 0.6)
			s.Echo(review.Span{End: s.Clock}, 0.15, 0.1)
		}},
		{name: "a back-channel", play: func(s *stage.Stage) { overReply(s, func() { s.Caller("Mm-hm.") }) }},
		{name: "a phone that gates every turn", play: func(s *stage.Stage) {
			turn := bargeIn(s, 1)
			gate(s, turn, 2)
			for earlier := 1; earlier < turn; earlier += 2 {
				s.Mute(review.RoleCaller, s.Truth[earlier].Start, s.Truth[earlier].Start+0.1)
			}
		}},

		{name: "one track", skips: "mixed track", mixed: true, play: func(s *stage.Stage) { bargeIn(s, 0.6) }},
	})
}

func TestTalkOver(t *testing.T) {
	through := func(s *stage.Stage) { overReply(s, func() { s.Caller(stagedProtest) }) }
	playScenes(t, talkOver, []scene{
		{name: "the agent goes on", finds: "talk-over", play: through},

		{name: "the agent yields", play: func(s *stage.Stage) { bargeIn(s, 0.9) }},
		{name: "back-channels", play: func(s *stage.Stage) { overReply(s, func() { s.Caller("Yeah, okay, right, okay.") }) }},
		{name: "a cough", play: func(s *stage.Stage) { overReply(s, func() { s.Voice(review.RoleCaller, "ahem") }) }},
		{name: "the agent's echo", play: func(s *stage.Stage) { s.Echo(s.Truth[4].Span, 0.25, 0.4) }},

		{name: "one track", skips: "mixed track", mixed: true, play: through},
	})
}

func TestEchoTurn(t *testing.T) {
	const flag = "echo-turn"
	const repeated = "The blue lanterns are sold in boxes of twelve and the yellow ones"
	echo := func(gain float64) func(*stage.Stage) {
		return func(s *stage.Stage) {
			reply := s.Truth[s.Agent(stagedReply)]
			s.Echo(reply.Span, 0.2, gain)
			s.Write(review.RoleCaller, repeated, stage.Utterance{Span: review.Span{Start: reply.Start + 0.2, End: reply.Words[12].End + 0.2}})
			s.Caller("I will take the blue ones.")
		}
	}
	playScenes(t, echoTurn, []scene{
		{name: "a faint echo", finds: flag, play: echo(0.05)},
		{name: "an echo on a track with more gain", finds: flag, play: func(s *stage.Stage) {
			s.Gain[review.RoleAgent] = 0.25
			echo(0.4)(s)
		}},
		{name: "on a mixed track", finds: flag, mixed: true, play: echo(0.2)},

		{name: "the caller reads back", play: func(s *stage.Stage) {
			s.Agent(stagedReply)
			s.Caller(repeated)
		}},
		{name: "both say goodbye at once", play: func(s *stage.Stage) {
			s.Clock = s.Truth[s.Agent("Thank you, goodbye.")].Start + 0.2
			s.Caller("Thank you, goodbye.")
			s.HangUp(s.Clock, review.RoleCaller)
		}},

		{name: "no recording", skips: "no recording", unrecorded: true, play: func(*stage.Stage) {}},
	})
}

func TestMissedSpeech(t *testing.T) {
	const flag = "missed-speech"
	unwritten := func(texts ...string) func(*stage.Stage) {
		return func(s *stage.Stage) {
			s.Agent("Which colour would you like?")
			for _, text := range texts {
				s.Voice(review.RoleCaller, text)
				s.Clock += 1.5
			}
		}
	}
	playScenes(t, missedSpeech, []scene{
		{name: "a whole turn", finds: flag, play: unwritten(stagedProtest)},
		{name: "two tries in a row", finds: flag, play: unwritten(stagedProtest, stagedProtest)},
		{name: "the wait that follows is folded in", finds: flag, play: func(s *stage.Stage) {
			s.Voice(review.RoleCaller, stagedReply)
			s.Clock += 8
		}},

		{name: "a back-channel", play: unwritten("uh huh")},
		{name: "noise", play: func(s *stage.Stage) { s.Noise = 0.008 }},
		{name: "a slow last phrase", play: func(s *stage.Stage) {
			s.Agent("Which colour would you like?")
			s.Pace[review.RoleCaller] *= 1.25
			turn := s.Caller("I would like to think about the yellow ones. Do they fade in the sun?")
			s.Call.Turns[turn].End = review.Time{}
		}},
		{name: "talk while on hold", play: func(s *stage.Stage) {
			s.Event(review.EventHold)
			s.Voice(review.RoleCaller, stagedProtest)
			s.Event(review.EventUnhold)
		}},
		{name: "last words that the hangup overtook", play: func(s *stage.Stage) {
			s.Agent("Which colour would you like?")
			s.HangUp(s.Voice(review.RoleCaller, stagedProtest).End+0.3, review.RoleCaller)
		}},

		{name: "one track", skips: "mixed track", mixed: true, play: unwritten(stagedProtest)},
	})
}
