package homemade_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fourtrack/importers"
	"fourtrack/importers/internal/readertest"
	"fourtrack/review"
)

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// randomTurns have the characters that mean something to one form or another.
func randomTurns(random *rand.Rand) []review.Turn {
	turns := make([]review.Turn, 2+random.IntN(8))
	millis := 0
	for i := range turns {
		words := []string{pick(random, "Well", "So", "Right")}
		for range 1 + random.IntN(8) {
			words = append(words, pick(random, "yes,", "a;b", `"quoted"`, "10:30", "café", "1,200.50", "agent", "x|y", "note:", "予約", "(maybe)", "-", "[sic]"))
		}
		millis += 501 + random.IntN(9000)
		turns[i] = review.Turn{Speaker: []review.Role{review.RoleAgent, review.RoleCaller}[i%2], Text: strings.Join(words, " "), Start: review.At(float64(millis) / 1000)}
	}
	return turns
}

// write spells turns in a random form.
func write(random *rand.Rand, turns []review.Turn) string {
	var out strings.Builder
	letterCase, mark := pick(random, strings.ToLower, strings.ToUpper), pick(random, ".", ",")
	clock := func(at review.Time) string { return strings.Replace(review.Clock(at.Seconds(), 3), ".", mark, 1) }
	if random.IntN(3) == 0 {
		layout := pick(random, "[%s] %s: %s\n", "%s %s: %s\n\n", "%[2]s (%[1]s): %[3]s\n", "- **%[2]s** [%[1]s]: %[3]s\n")
		for _, turn := range turns {
			fmt.Fprintf(&out, layout, clock(turn.Start), letterCase(string(turn.Speaker)), turn.Text)
		}
		return out.String()
	}
	out.WriteString(pick(random, "", "Monday's calls\n\n"))
	stamp := pick(random, clock,
		func(at review.Time) string { return strings.Replace(fmt.Sprintf("%.3f", at.Seconds()), ".", mark, 1) },
		func(at review.Time) string { return fmt.Sprintf("%.0f", at.Seconds()*1000) })
	table, order := csv.NewWriter(&out), random.Perm(3)
	table.Comma = pick(random, ',', ';', '\t', '|')
	row := func(cells ...string) { _ = table.Write([]string{cells[order[0]], cells[order[1]], cells[order[2]]}) }
	row(letterCase(pick(random, "Time", "start_time")), letterCase(pick(random, "Role", "Speaker")), letterCase(pick(random, "Text", "Message")))
	for _, turn := range turns {
		row(stamp(turn.Start), letterCase(string(turn.Speaker)), turn.Text)
	}
	table.Flush()
	return out.String()
}

func TestAnySpellingGivesTheTurnsBack(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		turns := randomTurns(random)
		text := write(random, turns)
		saved := strings.ReplaceAll(text, "\n", pick(random, "\n", "\r\n"))
		if random.IntN(3) == 0 {
			saved, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(saved)
		}
		calls, summary := readertest.Import(t, readertest.Files{"log.txt": saved}, importers.Answers{})
		if want := readertest.Outline(review.Call{Turns: turns}); len(calls) != 1 || readertest.Outline(calls[0]) != want {
			t.Fatalf("seed %d: read\n%s\nas %+v, %+v\nwant\n%s", seed, text, calls, summary, want)
		}
	}
}
