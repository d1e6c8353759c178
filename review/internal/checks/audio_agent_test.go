package checks

import (
	"testing"

	"fourtrack/review"
	"fourtrack/review/internal/stage"
)

func TestUnheardGoodbye(t *testing.T) {
	const flag = "unheard-goodbye"
	cutBy := func(by review.Role) func(*stage.Stage) {
		return func(s *stage.Stage) { s.HangUp(inVowel(s, s.Agent(stagedGoodbye), 6), by) }
	}
	playedOnly := func(ending string) func(*stage.Stage) {
		return func(s *stage.Stage) {
			cutBy(review.RoleAgent)(s)
			s.Call.AgentText, s.Call.Turns[6].Text = review.TextTranscribed, "Thank you for calling the lantern"+ending
		}
	}
	playScenes(t, unheardGoodbye, []scene{
		{name: "cut in a word", finds: flag, play: cutBy(review.RoleAgent)},
		{name: "cut on a mixed track", finds: flag, mixed: true, play: cutBy(review.RoleAgent)},
		{name: "cut between two sentences", finds: flag, play: func(s *stage.Stage) {
			turn := s.Agent("It was a pleasure to help. Please remember to bring the receipt when you come. Goodbye.")
			s.HangUp(s.Truth[turn].Words[5].End+0.25, review.RoleAgent)
		}},
		{name: "never played", finds: flag, play: func(s *stage.Stage) { s.HangUp(s.Truth[silenceReply(s)].Start+0.2, review.RoleAgent) }},
		{name: "turns stamped earlier than the line", finds: flag, play: func(s *stage.Stage) {
			cutBy(review.RoleAgent)(s)
			s.Restamp(func(_ review.Turn, truth review.Span) (start, end review.Time) {
				return review.At(truth.Start - 2), end
			})
		}},
		{name: "played words stop short", finds: flag, mixed: true, play: playedOnly("")},
		{name: "played words rounded off", finds: flag, mixed: true, play: playedOnly(".")},
		{name: "the platform says what was left", finds: flag, unrecorded: true, play: func(s *stage.Stage) {
			playedOnly("")(s)
			s.Call.Turns[6].Intended = stagedGoodbye
		}},

		{name: "hangup on the last word", play: func(s *stage.Stage) { s.HangUp(s.Truth[s.Agent(stagedGoodbye)].End, review.RoleAgent) }},
		{name: "the caller hangs up first", play: cutBy(review.RoleCaller)},
		{name: "played words are whole", mixed: true, play: func(s *stage.Stage) { s.Call.AgentText = review.TextTranscribed }},

		{name: "the recorder stops early", skips: "the recording stops 2.", play: func(s *stage.Stage) {
			turn := s.Agent(stagedGoodbye)
			s.HangUp(s.Truth[turn].End+0.3, review.RoleAgent)
			s.StopRecording(s.Clock - 2.5)
		}},
		{name: "nobody is known to hang up", skips: "who hung up", play: cutBy("")},
		{name: "no recording", skips: "no recording", unrecorded: true, play: cutBy(review.RoleAgent)},
		{name: "played words hold no goodbye", skips: "modelOutputInMessagesEnabled", play: func(s *stage.Stage) {
			s.Call.Platform, s.Call.AgentText = "vapi", review.TextTranscribed
			s.HangUp(s.Truth[s.Agent(stagedReply)].End+1, review.RoleAgent)
		}},
	})
}

func TestStalledAudio(t *testing.T) {
	const flag = "stalled-audio"
	silent := func(s *stage.Stage) {
		silenceReply(s)
		s.Caller("Hello? Are you there?")
	}
	partWay := func(s *stage.Stage) {
		turn := s.Agent(stagedReply)
		s.Mute(review.RoleAgent, inVowel(s, turn, 5), s.Truth[turn].End)
		s.Clock++
		s.Caller("Hello? Are you there?")
	}
	marks := func(acknowledged ...string) func(*stage.Stage) {
		return func(s *stage.Stage) {
			for _, name := range []string{"greeting", "filler", "answer"} {
				s.Event(review.EventMarkSent).Name = name
				s.Clock += 0.5
			}
			for _, name := range acknowledged {
				s.Event(review.EventMarkAcked).Name = name
			}
			s.HangUp(s.Clock+7, review.RoleCaller)
		}
	}
	playScenes(t, stalledAudio, []scene{
		{name: "never played", finds: flag, play: silent},
		{name: "never played on a mixed track", finds: flag, mixed: true, play: silent},
		{name: "never played, with no times", finds: flag, play: func(s *stage.Stage) {
			silent(s)
			s.Chat(1)
			s.HangUp(s.Clock, review.RoleCaller)
			s.Restamp(func(review.Turn, review.Span) (start, end review.Time) { return })
		}},
		{name: "stops part-way", finds: flag, play: partWay},
		{name: "played words break off", finds: flag, play: func(s *stage.Stage) {
			partWay(s)
			keepWords(s, 6, 0, 6)
			s.Call.AgentText = review.TextTranscribed
		}},
		{name: "a segment is never acknowledged", finds: flag, unrecorded: true, play: marks("greeting")},

		{name: "cut short by the caller", play: func(s *stage.Stage) { bargeIn(s, 0.6) }},
		{name: "one word, interrupted before it played", play: func(s *stage.Stage) {
			turn := s.Write(review.RoleAgent, "Well,", stage.Utterance{Span: review.Span{Start: s.Clock, End: s.Clock + 0.3}})
			s.Call.Turns[turn].Interrupted = true
			s.Caller(stagedProtest)
		}},
		{name: "a quiet reply", play: func(s *stage.Stage) { s.Gain[review.RoleAgent] = 0.03 }},
		{name: "on hold", play: func(s *stage.Stage) {
			s.Event(review.EventHold)
			silenceReply(s)
			s.Event(review.EventUnhold)
		}},
		{name: "a private consult", play: func(s *stage.Stage) {
			s.Event(review.EventConsult)
			s.Call.Turns[silenceReply(s)].Private = true
			s.Event(review.EventBridged)
		}},
		{name: "redacted", play: func(s *stage.Stage) { s.Call.Redactions = []review.Redaction{{Span: s.Truth[silenceReply(s)].Span}} }},
		{name: "under the caller's voice on a mixed track", mixed: true, play: func(s *stage.Stage) {
			turn := s.Caller(stagedReply)
			s.Clock = s.Truth[turn].Start + 0.5
			s.Agent("Yes, I have that written down here.")
			s.Clock = s.Truth[turn].End + 1
		}},

		{name: "a later acknowledgement clears a lost one", skips: "no recording", unrecorded: true, play: marks("greeting", "answer")},
		{name: "played words only", skips: "Retell has no setting", play: func(s *stage.Stage) {
			s.Call.Platform, s.Call.AgentText = "retell", review.TextTranscribed
		}},
	})
}

func TestDeadAir(t *testing.T) {
	const flag = "dead-air"
	wait := func(s *stage.Stage) { s.Clock += 9 }
	during := func(from, to review.EventType) func(*stage.Stage) {
		return func(s *stage.Stage) {
			s.Event(from)
			wait(s)
			s.Event(to)
		}
	}
	tool := func(s *stage.Stage, name string) {
		s.Call.Tools = append(s.Call.Tools, review.Tool{Name: name, Start: review.At(s.Clock), End: review.At(s.Clock + 0.2)})
	}
	playScenes(t, deadAir, []scene{
		{name: "a slow reply", finds: flag, play: wait},
		{name: "by the stamps alone", finds: flag, unrecorded: true, play: wait},
		{name: "after a tool", finds: flag, play: func(s *stage.Stage) {
			s.Agent("Let me look that up.")
			tool(s, "find_lantern")
			wait(s)
		}},
		{name: "the caller asks if anyone is there", finds: flag, play: func(s *stage.Stage) {
			s.Agent(stagedReply)
			s.Caller("I will take the blue ones.")
			wait(s)
			s.Caller("Hello? Are you there?")
		}},
		{name: "after ringing that is never logged as answered", finds: flag, play: func(s *stage.Stage) {
			s.Call.Line = []review.Event{{Type: review.EventRinging, At: review.At(0)}}
			wait(s)
		}},

		{name: "a reply within the limit", play: func(s *stage.Stage) { s.Clock += 3 }},
		{name: "on hold", play: during(review.EventHold, review.EventUnhold)},
		{name: "still on hold after the other leg fails", play: func(s *stage.Stage) {
			during(review.EventHold, review.EventNoAnswer)(s)
			wait(s)
			s.Event(review.EventUnhold)
		}},
		{name: "ringing", play: during(review.EventRinging, review.EventNoAnswer)},
		{name: "a consult", play: during(review.EventConsult, review.EventBridged)},
		{name: "redacted", play: func(s *stage.Stage) {
			s.Call.Redactions = []review.Redaction{{Span: review.Span{Start: s.Clock, End: s.Clock + 8}}}
			wait(s)
		}},
		{name: "the caller's own silence", play: func(s *stage.Stage) {
			s.Agent("Which colour would you like?")
			wait(s)
			s.Caller("The blue ones, I think.")
		}},
		{name: "the agent leaves the caller time", play: func(s *stage.Stage) {
			s.Agent("What is the order number?")
			s.Caller("Let me go and fetch the receipt.")
			tool(s, "skip_turn")
			wait(s)
			s.Caller("I have it in my hand now.")
		}},
		{name: "the agent was the one waiting", play: func(s *stage.Stage) {
			s.Agent("What is the order number?")
			s.Caller("Let me go and fetch the receipt.")
			wait(s)
			s.Agent("Are you still there?")
			s.Caller("I have it in my hand now.")
		}},

		{name: "no times and no recording", skips: "no times", unrecorded: true, play: func(s *stage.Stage) {
			s.HangUp(s.Clock, review.RoleCaller)
			s.Restamp(func(review.Turn, review.Span) (start, end review.Time) { return })
		}},
	})
}

func TestPrematureHangup(t *testing.T) {
	const flag = "premature-hangup"
	midSentence := func(by review.Role) func(*stage.Stage) {
		return func(s *stage.Stage) {
			s.Agent("Is there anything else?")
			turn := s.Caller(stagedProtest)
			keepWords(s, turn, 0, 8)
			s.HangUp(inVowel(s, turn, 8), by)
		}
	}
	question := func(s *stage.Stage) {
		s.Agent(stagedReply)
		s.Caller("And how much would a box cost me?")
		s.HangUp(s.Clock, review.RoleAgent)
	}
	playScenes(t, prematureHangup, []scene{
		{name: "the caller is speaking", finds: flag, play: midSentence(review.RoleAgent)},
		{name: "on a mixed track", finds: flag, mixed: true, play: midSentence(review.RoleAgent)},
		{name: "a question is open", finds: flag, play: question},
		{name: "a question is open, with no recording", finds: flag, unrecorded: true, play: question},

		{name: "the caller hangs up", play: midSentence(review.RoleCaller)},
		{name: "overlapping goodbyes", play: func(s *stage.Stage) {
			s.Clock = s.Truth[s.Agent(stagedGoodbye)].End - 0.4
			s.HangUp(s.Truth[s.Caller("Thanks very much, bye bye.")].End-0.15, review.RoleAgent)
		}},

		{name: "no recording", skips: "no recording", unrecorded: true, play: midSentence(review.RoleAgent)},
	})
}
