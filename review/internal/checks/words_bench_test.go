package checks

import (
	"strings"
	"testing"
)

// BenchmarkWordChecks runs the six checks on a call of 750 turns and 125 tool calls.
func BenchmarkWordChecks(b *testing.B) {
	round := []string{
		"C: Hello again, I was hoping to move my cleaning from Tuesday to some time later in the week.",
		"Of course. I have Thursday at 9:30 in the morning, or Friday at two. Which of those would suit you better?",
		"C: Thursday morning is fine, as long as I'm out by eleven.",
		`T: reschedule_appointment {"status":"confirmed","id":"A-17","start":"2026-04-09T09:30"} <- {"id":"A-17","start":"2026-04-09T09:30"}`,
		"I've moved your cleaning to Thursday at 9:30, and it should take about forty minutes. Is there anything else?",
		"C: Do I need to bring anything with me?",
		"Just your insurance card, if it has changed since your last visit. We're on the second floor, next to the lift.",
	}
	call := scripted("", strings.Repeat(strings.Join(round, " | ")+" | ", 125)+"Goodbye.")
	for b.Loop() {
		run(&Subject{Call: call}, wordChecks)
	}
}
