package signals

import "fourtrack/review/library"

// definition says how one signal is read from a call's measures.
type definition struct {
	Signal
	source library.Signal
	// A time has times. A rate of something other than calls has share.
	times func(m *library.Measures, into *distribution)
	share func(m *library.Measures) (count, of int)
}

func rateOfCalls(source library.Signal, better Direction, title, summary string) definition {
	return definition{
		Signal: Signal{ID: source.String(), Title: title, Summary: summary, Kind: Rate, Better: better, Unit: "calls"},
		source: source,
	}
}

// catalogue lists the signals in the order to show them.
var catalogue = []definition{
	{
		Signal: Signal{
			ID: "latency", Title: "Reply latency", Kind: Seconds, Better: Lower, Unit: "replies",
			Summary: "The caller's wait from the end of their turn to the agent's reply.",
		},
		source: library.SignalLatency,
		times: func(m *library.Measures, into *distribution) {
			for _, seconds := range m.Latencies {
				into.add(seconds)
			}
		},
	},
	{
		Signal: Signal{
			ID: "first-audio", Title: "Time to first audio", Kind: Seconds, Better: Lower, Unit: "calls",
			Summary: "From the start of the call to the agent's first sound.",
		},
		source: library.SignalFirstAudio,
		times:  func(m *library.Measures, into *distribution) { into.add(m.FirstAudio) },
	},
	{
		Signal: Signal{
			ID: "farewell-to-hangup", Title: "Farewell to hangup", Kind: Seconds, Better: Neither, Unit: "calls",
			Summary: "From the end of the last farewell to the hangup. Below zero, the line closed inside it.",
		},
		source: library.SignalFarewell,
		times:  func(m *library.Measures, into *distribution) { into.add(m.Farewell) },
	},
	rateOfCalls(library.SignalUnheardGoodbye, Lower, "Unheard goodbyes", "Calls that the agent ended before its last reply had played."),
	rateOfCalls(library.SignalAgentHangup, Neither, "Agent hung up", "Of the calls that record who hung up."),
	rateOfCalls(library.SignalCallerHangup, Neither, "Caller hung up", "Of the calls that record who hung up."),
	rateOfCalls(library.SignalSilentReply, Lower, "Replies with no audio", "Calls with a reply that is in the words and never sounded."),
	rateOfCalls(library.SignalMarkup, Lower, "Leaked markup", "Calls with tool syntax in a reply."),
	rateOfCalls(library.SignalUnbackedClaim, Lower, "Unbacked claims", "Calls on which the agent claimed an action that no tool carried out."),
	rateOfCalls(library.SignalGuardCut, Lower, "Guard cuts", "Calls on which a repetition or length guard cut a reply short."),
	rateOfCalls(library.SignalToolFailure, Lower, "Tool failures", "Calls with a tool that failed or never returned."),
	{
		Signal: Signal{
			ID: "handoffs-proven", Title: "Handoffs proven", Kind: Rate, Better: Higher, Unit: "handoffs",
			Summary: "Handoffs that the records show reaching their receiver.",
		},
		source: library.SignalUnprovenHandoff,
		share:  func(m *library.Measures) (int, int) { return m.Proven, m.Handoffs },
	},
	{
		Signal: Signal{
			ID: "first-words-kept", Title: "First words kept", Kind: Rate, Better: Higher, Unit: "interruptions",
			Summary: "Interruptions whose first word reached the transcript.",
		},
		source: library.SignalLostFirstWord,
		share:  func(m *library.Measures) (int, int) { return m.Survived, m.Interruptions },
	},
}
