package checks

import (
	"fmt"

	"fourtrack/review"
	"fourtrack/review/internal/handoff"
)

var handoffReceiverSilent = &Check{
	ID:         "handoff-receiver-silent",
	Title:      "Silent receiver",
	Summary:    "The caller was bridged, and the receiver did not speak in time.",
	Severity:   review.SeverityHigh,
	Thresholds: []*Threshold{receiverWait},
	Run:        eachTransfer(findSilentReceiver),
}

var receiverWait = &Threshold{Name: "wait_seconds", Default: handoff.GreetingSeconds, Doc: "How long a receiver may take to speak after the bridge."}

func findSilentReceiver(s *Subject, a *handoff.Account, t *handoff.Transfer) Outcome {
	if t.Bridged == nil || !t.MovesCaller() || t.Mode == review.ModeVoicemail || t.Mode == review.ModeIVR {
		return inapplicable("no caller was bridged to someone who should speak")
	}
	wait := a.WaitForGreeting(t)
	switch {
	case wait.Lacking != "":
		return skip("%s", wait.Lacking)
	case wait.Length() <= s.Limit(receiverWait):
		return pass()
	}
	message := fmt.Sprintf("The caller was bridged to %s, who said nothing for %.0f s.", t.Receiver(), wait.Length())
	last := evidence(review.RecordWords, review.At(wait.End), "The receiver never spoke.")
	if t.Greeting != nil {
		last = witness(a, t.Greeting)
	}
	finding := aboutTransfer(t, review.At(wait.Start), review.At(wait.End), message, witness(a, t.Bridged), last)
	finding.Confidence = 0.9
	return found(finding)
}
