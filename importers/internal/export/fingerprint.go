package export

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fourtrack/review"
)

// Fingerprint gives what was said and done in a call, and when, for Part.Fingerprint. It leaves out how that is
// spelled, and the roles, which the user's answers may change. It is "" for a call without turns.
func Fingerprint(call *review.Call) string {
	if len(call.Turns) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintln(&out, call.Platform, call.StartedAt.Unix())
	for _, turn := range call.Turns {
		fmt.Fprintf(&out, "%.3f %s\n", turn.Start.Or(turn.End).Seconds(), Letters(turn.Text))
	}
	for _, tool := range call.Tools {
		fmt.Fprintln(&out, Letters(fmt.Sprint(tool.Name, tool.Args.Value(), tool.Result.Value())))
	}
	return out.String()
}

// Letters spells a text without its letter case, spaces and punctuation.
func Letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(text))
}
