package redact

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// A corpus file holds a dialogue on each line: its language, then turns with " | " between, each led by "A:" for the
// agent or "C:" for the caller. {Braces} hold a secret and [brackets] words that may go or stay. The rest is harmless.
type dialogue struct {
	call review.Call
	// secrets and optional run parallel to the turns.
	secrets, optional [][]Range
}

func parseDialogue(line string) dialogue {
	var d dialogue
	d.call.Language, line, _ = strings.Cut(line, " ")
	for marked := range strings.SplitSeq(line, " | ") {
		turn := review.Turn{Speaker: review.RoleCaller}
		if strings.HasPrefix(marked, "A:") {
			turn.Speaker = review.RoleAgent
		}
		var secrets, optional []Range
		from := 0
		for _, r := range strings.TrimSpace(marked[2:]) {
			switch r {
			case '{', '[':
				from = len(turn.Text)
			case '}':
				secrets = append(secrets, Range{from, len(turn.Text)})
			case ']':
				optional = append(optional, Range{from, len(turn.Text)})
			default:
				turn.Text += string(r)
			}
		}
		d.call.Turns = append(d.call.Turns, turn)
		d.secrets, d.optional = append(d.secrets, secrets), append(d.optional, optional)
	}
	return d
}

// tally counts secrets that went whole, and harmless words and clauses that stayed whole.
type tally struct{ secrets, removed, words, wordsKept, clauses, clausesKept int }

func overlapsAny(ranges []Range, word language.Token) bool {
	for _, r := range ranges {
		if r.Overlaps(Range{word.From, word.To}) {
			return true
		}
	}
	return false
}

func (c *tally) addTurn(text string, secrets, optional []Range, matches []Match) (leaked, spoiled bool) {
	var gone []Range
	for _, match := range matches {
		gone = append(gone, match.Range)
	}
	words := language.Tokens(text)
	for _, secret := range secrets {
		whole := true
		for _, word := range words {
			whole = whole && (overlapsAny(gone, word) || !overlapsAny([]Range{secret}, word))
		}
		c.secrets++
		if leaked = leaked || !whole; whole {
			c.removed++
		}
	}
	end, open, intact := 0, false, true
	for _, word := range words {
		if overlapsAny(secrets, word) || overlapsAny(optional, word) {
			continue
		}
		if gap := text[end:word.From]; !open || strings.ContainsFunc(gap, unicode.IsLetter) || strings.ContainsAny(gap, ",.?!।") {
			c.clauses, c.clausesKept, open, intact = c.clauses+1, c.clausesKept+1, true, true
		}
		c.words, end = c.words+1, word.To
		if !overlapsAny(gone, word) {
			c.wordsKept++
		} else if spoiled = true; intact {
			c.clausesKept, intact = c.clausesKept-1, false
		}
	}
	return leaked, spoiled
}

func measure(t *testing.T, file string) tally {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var c tally
	for line := range strings.Lines(string(data)) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		d := parseDialogue(line)
		secrets := Find(&d.call, "", mustPolicy(t, ""), Hints{})
		for i, turn := range d.call.Turns {
			matches := secrets.Turn(i, nil, nil)
			shown := Replace(turn.Text, matches)
			if leaked, spoiled := c.addTurn(turn.Text, d.secrets[i], d.optional[i], matches); leaked {
				t.Logf("leaked: %s => %s", turn.Text, shown)
			} else if spoiled {
				t.Logf("spoiled: %s => %s", turn.Text, shown)
			}
			if label, found := secrets.Leak(shown); found {
				t.Errorf("the final search would refuse %q for %s", shown, label)
			}
		}
	}
	return c
}

func mustPolicy(t testing.TB, name string) *Policy {
	t.Helper()
	policy, err := LoadPolicy(name)
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

// TestCorpus prints its figures, and each miss, under -v.
func TestCorpus(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.txt")
	var all tally
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			c := measure(t, file)
			t.Logf("secrets removed %d/%d, harmless words kept %d/%d, harmless clauses kept %d/%d",
				c.removed, c.secrets, c.wordsKept, c.words, c.clausesKept, c.clauses)
			all.secrets, all.removed = all.secrets+c.secrets, all.removed+c.removed
			all.clauses, all.clausesKept = all.clauses+c.clauses, all.clausesKept+c.clausesKept
		})
	}
	if all.secrets == 0 || all.removed*100 < all.secrets*99 || all.clausesKept*100 < all.clauses*97 {
		t.Errorf("%d of %d secrets were removed and %d of %d harmless clauses kept, want 99%% and 97%%",
			all.removed, all.secrets, all.clausesKept, all.clauses)
	}
}
