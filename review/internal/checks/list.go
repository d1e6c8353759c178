package checks

import (
	"slices"

	"fourtrack/review"
)

// wordChecks need no recording.
var wordChecks = []*Check{unbackedClaim, leakedMarkup, repeatedReply, lingeringCall, duplicateAction, toolFailure}

func allChecks() []*Check { return slices.Concat(wordChecks, audioChecks, handoffChecks) }

// All describes every check, in the order in which results list them.
func All() []review.CheckInfo {
	var infos []review.CheckInfo
	for _, check := range allChecks() {
		infos = append(infos, review.CheckInfo{ID: check.ID, Title: check.Title, Summary: check.Summary, Severity: check.Severity})
	}
	return infos
}
