package library

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fourtrack/review"
)

// A fact is something that a filter can ask of a call, such as the tool "book_visit". Each has a token in the search
// index and a row that counts its calls.
type fact struct{ field, value string }

// Fields that queries do not name.
const (
	fieldEvery   = "#every"   // Every call has it, which gives a negation something to subtract from.
	fieldAgentID = "#agent"   // The id of an agent that also has a name.
	fieldLength  = "#length"  // A band of durations, for the longest-first order.
	fieldLottery = "#lottery" // See lotteryOf.
)

// factValue gives the form in which values are compared.
func factValue(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// factSet maps each of a call's facts to its label, which is its spelling for people.
type factSet map[fact]string

func (s factSet) add(field, value string) { s.addLabelled(field, value, strings.TrimSpace(value)) }

func (s factSet) addLabelled(field, value, label string) { s[fact{field, factValue(value)}] = label }

func (s factSet) addKnown(field string, values ...string) {
	for _, value := range values {
		if value != "" {
			s.add(field, value)
		}
	}
}

func (s factSet) addWhere(field string, values map[string]bool) {
	for value, holds := range values {
		if holds {
			s.add(field, value)
		}
	}
}

func factsOf(c *reviewed, row *Row, measures *Measures) factSet {
	s := factSet{}
	s.add(fieldEvery, "")
	s.add(fieldLength, lengthBand(row.Duration.Seconds()))
	for level := range lotteryLevels(lotteryOf(row.Key)) {
		s.add(fieldLottery, strconv.Itoa(level+1))
	}
	for _, alias := range c.aliases {
		s.addKnown("id", alias.ID, alias.String())
	}
	s.addExported(&c.Call)
	s.addFindings(c)
	s.addMeasures(measures)
	s.addKnown("tag", row.Tags...)
	s.addWhere("is", map[string]bool{
		"flagged": row.Findings > 0, "unchecked": row.Unchecked > 0, "clean": row.Clean(),
		"unreviewed": row.Unreviewed > 0, "reviewed": row.Reviewed(), "closed": row.Closed, "held": row.Held,
	})
	s.addWhere("has", map[string]bool{
		"handoff": row.Handoff, "tag": len(row.Tags) > 0, "tool": len(c.Call.Tools) > 0,
		"audio": slices.ContainsFunc(c.Call.Audio, func(r review.Recording) bool { return r.Path != "" }),
		"note":  c.state.Note != "" || slices.ContainsFunc(c.findings, func(f review.Finding) bool { return f.Note != "" }),
	})
	return s
}

func (s factSet) addExported(call *review.Call) {
	s.addKnown("phone", phoneFact(call.From), phoneFact(call.To))
	s.add("platform", call.Platform)
	s.add("direction", call.Direction)
	s.addKnown(fieldAgentID, call.Agent.ID)
	for _, tool := range call.Tools {
		s.addKnown("tool", tool.Name)
	}
	hangup, _ := call.Hangup()
	s.add("ended", string(hangup.By))
	s.addKnown("ended", hangup.Reason)
}

func (s factSet) addFindings(c *reviewed) {
	for _, finding := range c.findings {
		s.addLabelled("check", finding.Check, finding.Title)
		s.addKnown("severity", finding.Severity.String())
		s.addKnown("rule", finding.Rule)
		if finding.Verdict != "" {
			s.add("verdict", string(finding.Verdict))
			s.add(string(finding.Verdict), finding.Check)
		}
		if finding.Verdict == review.Confirmed || finding.Verdict == review.Refuted {
			s.add("decided", finding.Check)
		}
	}
	for _, skip := range c.Analysis.Result.Unchecked() {
		s.add("skipped", skip.Check)
	}
}

func (s factSet) addMeasures(m *Measures) {
	s.add("agent", m.Agent)
	s.add("version", m.Version)
	s.add("carrier", m.Carrier)
	s.add("language", m.Language)
	s.addKnown("warning", m.Warnings...)
	for signal := range signalCount {
		if m.Measured.Has(signal) {
			s.add("measured", signal.String())
		}
		if m.Shown.Has(signal) {
			s.add("signal", signal.String())
		}
	}
}

// lengthBand names the band of a duration. Names sort as durations do, and each band is about 9% wider than the last.
func lengthBand(seconds float64) string {
	return fmt.Sprintf("%04d", int(8*math.Log2(1+max(seconds, 0))))
}

// lotteryOf gives each call a fixed ticket, and a sample is the matching calls with the lowest. The eighth of calls
// with the lowest tickets have the fact of level 1, the lowest eighth of those level 2, and so on. A sample can thus
// be drawn from the highest level that has enough matches, without reading the rest.
func lotteryOf(key review.Key) uint64 {
	sum := sha256.Sum256([]byte(key.String()))
	return binary.BigEndian.Uint64(sum[:])
}

const topLotteryLevel = 4

func lotteryLevels(ticket uint64) (levels int) {
	for levels < topLotteryLevel && ticket < 1<<(64-3*(levels+1)) {
		levels++
	}
	return levels
}
