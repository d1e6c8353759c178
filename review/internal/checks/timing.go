package checks

import "fourtrack/review"

// Timing takes a call's measurements from the same subject that Run checks.
func Timing(given *Subject) review.Timing {
	s := prepare(given)
	var timing review.Timing
	for i, turn := range s.Call.Turns {
		if turn.Speaker == review.RoleAgent {
			timing.FirstAudio, _ = s.turnTimes(i)
			break
		}
	}
	return timing
}
