package language

import (
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"fourtrack/assets"
	"fourtrack/review"
)

// Packs is a set of language packs.
type Packs struct{ packs map[string]func() *Pack }

// Pack holds the words of one language.
type Pack struct {
	// Code is the language's two-letter code.
	Code    string
	phrases Phrases[string]
	numbers map[string]int
}

// Builtin returns the packs that ship with Fourtrack.
var Builtin = sync.OnceValue(func() *Packs {
	all := &Packs{packs: map[string]func() *Pack{}}
	for _, code := range []string{"en", "es", "fr", "de", "pt", "hi"} {
		all.packs[code] = sync.OnceValue(func() *Pack {
			pack := &Pack{Code: code, numbers: map[string]int{}}
			for _, name := range []string{"en", code} {
				data, _ := assets.Languages.ReadFile("languages/" + name + ".yaml")
				var lists map[string]string
				_ = yaml.Unmarshal(data, &lists)
				for role, list := range lists {
					for i, pattern := range strings.Split(list, ",") {
						if role == "digits" {
							pack.numbers[Fold(strings.TrimSpace(pattern))] = i % 10
						} else if role != "common" || name == code {
							_ = pack.phrases.Add(pattern, role)
						}
					}
				}
			}
			return pack
		})
	}
	return all
})

// For returns the pack for a code such as "pt-BR", or nil when there is none.
func (p *Packs) For(code string) *Pack {
	if load := p.packs[baseCode(code)]; load != nil {
		return load()
	}
	return nil
}

// Of returns a call's language as a base code: the export's, or else the one detected, or else "".
func (p *Packs) Of(call *review.Call) string {
	if call.Language != "" {
		return baseCode(call.Language)
	}
	var text strings.Builder
	for _, turn := range call.Turns[:min(len(call.Turns), 40)] {
		text.WriteString(turn.Text + "\n")
	}
	return p.Detect(text.String())
}

// Detect returns the code of the language that text is in, or "" when it fits no pack.
func (p *Packs) Detect(text string) string {
	best, most := "", 0
	for _, code := range []string{"en", "es", "fr", "de", "pt", "hi"} {
		if n := p.For(code).count(text, "common"); n > most {
			best, most = code, n
		}
	}
	return best
}

func baseCode(code string) string {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(code), "_", "-"), "-")
	return base
}

func (p *Pack) count(text, role string) int {
	return len(slices.DeleteFunc(p.phrases.Find(Tokens(text)), func(m Match[string]) bool { return m.Value != role }))
}

// IsFarewell reports whether a turn ends by taking leave.
func (p *Pack) IsFarewell(text string) bool { return p.count(text, "farewell") > 0 }

// IsDone reports whether a caller's turn says that they need nothing more.
func (p *Pack) IsDone(text string) bool { return p.count(text, "done") > 0 }

// IsBackchannel reports whether a turn only shows that its speaker is listening: "mm-hm", "right, okay".
func (p *Pack) IsBackchannel(text string) bool {
	n := len(Tokens(text))
	return n > 0 && n <= 4 && p.count(text, "backchannel") >= n
}

// IsQuestion reports whether a turn asks something, with or without a question mark.
func (p *Pack) IsQuestion(text string) bool { return strings.Contains(text, "?") }

// IsNegated reports whether text holds a negation.
func (p *Pack) IsNegated(text string) bool { return p.count(text, "negation") > 0 }

// AsksToRepeat reports whether a turn asks to hear something again.
func (p *Pack) AsksToRepeat(text string) bool { return p.count(text, "repeat") > 0 }

// Number returns the value of a folded number word: 0 to 99, 100 or 1000.
func (p *Pack) Number(word string) (int, bool) {
	value, ok := p.numbers[word]
	return value, ok
}

// ToolFailure reports whether a tool call failed, by its status or by an error in its result, and gives the cause.
func (p *Packs) ToolFailure(tool review.Tool) (cause string, failed bool) {
	for _, leaf := range tool.Result.Leaves() {
		if leaf.Path == "error" && leaf.Value != "null" || leaf.Path == "success" && leaf.Value == "false" {
			return leaf.Path + ": " + leaf.Value, true
		}
	}
	return "", tool.Status == review.ToolFailed
}

// IsLookup reports whether a tool's name says that it only reads.
func (p *Packs) IsLookup(name string) bool {
	return slices.ContainsFunc(NameWords(name), func(word string) bool {
		return slices.Contains([]string{"get", "check", "find", "list", "lookup", "search", "fetch"}, word)
	})
}
