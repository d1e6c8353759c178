package redact

import (
	"strings"

	"fourtrack/review"
)

// keyPause is the longest pause, in seconds, between two keys of one entry.
const keyPause = 8

// learnKeys decides on DTMF entries. Platforms report them whole, or a key at a time; asked gives the question open
// after each turn. A menu choice is one key or two, so anything longer is private.
func (s *Secrets) learnKeys(asked []question) {
	line := s.call.Line
	for first := 0; first < len(line); first++ {
		if line[first].Digits == "" {
			continue
		}
		events, digits := []int{first}, digitsOf(line[first].Digits)
		for next := first + 1; next < len(line); next++ {
			if last := line[events[len(events)-1]]; line[next].Digits != "" {
				if line[next].At.Seconds()-last.At.Seconds() > keyPause || strings.HasSuffix(last.Digits, "#") {
					break
				}
				events, digits = append(events, next), digits+digitsOf(line[next].Digits)
			}
		}
		if len(digits) >= shortestCued {
			kind := kindOf(s.questionAt(line[first], asked).cues &^ (cueName | cueEmail))
			if isCard(digits) {
				kind = Card
			}
			found := s.secretFor(value{kind: kind, codes: []string{digits}})
			for _, event := range events {
				s.keyed[event] = found
			}
		}
		first = events[len(events)-1]
	}
}

func (s *Secrets) questionAt(event review.Event, asked []question) question {
	var open question
	for i, turn := range s.call.Turns {
		if event.AfterTurns != nil && i < *event.AfterTurns || turn.Start.Known() && turn.Start.Seconds() <= event.At.Seconds() {
			open = asked[i]
		}
	}
	return open
}
