package language

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fourtrack/review"
)

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

// vocabulary lists every phrase of a pack, so that random text reaches every branch of the grammar.
func vocabulary(code string) [][]string {
	src := Builtin().sources(code)[0]
	var lists [][]string
	add := func(entries list, forms func(string) []string) {
		var phrases []string
		for entry := range entries.entries() {
			for _, pattern := range forms(entry) {
				phrases = append(phrases, must(expand(pattern))...)
			}
		}
		if phrases != nil {
			lists = append(lists, phrases)
		}
	}
	asWritten := func(entry string) []string { return []string{entry} }
	regular := Builtin().conjugation(code)
	for _, section := range []map[string]list{src.Grammar, src.Grammar, src.Dialogue, src.Things, src.Markup} {
		for _, entries := range section {
			add(entries, asWritten)
		}
	}
	for _, action := range src.Actions {
		add(action.Idioms, asWritten)
		for _, verbs := range []list{action.Verbs, action.WithObject} {
			add(verbs, func(entry string) []string { forms := regular.forms(entry); return forms[:] })
		}
	}
	slices.SortFunc(lists, slices.Compare)
	return lists
}

var (
	gaps   = []string{" ", " ", " ", " ", " ", " ", ", ", ". ", "? ", " ¿", " - ", "। ", "'", "\n"}
	debris = []string{"<", ">", "</", "{", "}", `"`, ":", "(", ")", "[", "=", "_", "<|", "```", "&lt;", `\u003c`, "tool_call", "bookVisit", "42", "é", "😀", "\x00"}
)

func babble(random *rand.Rand, lists [][]string) string {
	var text strings.Builder
	for range random.IntN(14) {
		if random.IntN(8) == 0 {
			text.WriteString(pick(random, debris))
		} else {
			text.WriteString(pick(random, pick(random, lists)) + pick(random, gaps))
		}
	}
	return text.String()
}

func TestAnyTextGivesSpansInsideIt(t *testing.T) {
	for _, code := range Builtin().codes {
		random, lists, pack := rand.New(rand.NewPCG(1, 2)), vocabulary(code), Builtin().For(code)
		for range 1200 {
			text, other := babble(random, lists), babble(random, lists)
			valid := func(what string, from, to int) {
				if from < 0 || from >= to || to > len(text) || !utf8.ValidString(text[from:to]) {
					t.Fatalf("%s %d to %d in %q", what, from, to, text)
				}
			}
			for _, claim := range slices.Concat(pack.Claims(text), pack.Affirmed(other, text)) {
				valid("claim", claim.From, claim.To)
			}
			end := 0
			for _, span := range Builtin().FindMarkup(text, []string{"bookVisit"}) {
				if valid("markup", span.From, span.To); span.From < end {
					t.Fatalf("markup overlaps in %q", text)
				}
				end = span.To
			}
			if loop, ok := FindLoop(text, pack); ok {
				valid("loop", loop.From, loop.Second)
				valid("loop", loop.Second, loop.To)
			}
			if len(Tokens(text)) == 0 && (pack.IsFarewell(text) || pack.IsDoneAfter(other, text)) {
				t.Fatalf("%q has no words, yet closes the call", text)
			}
			pack.IsFarewell(text)
			pack.IsDoneAfter(other, text)
			pack.AsksForAnother(text, pack.Requested(other))
		}
	}
}

func TestTokensAndSentencesPartitionTheWords(t *testing.T) {
	random, lists := rand.New(rand.NewPCG(3, 4)), slices.Concat(vocabulary("hi"), vocabulary("fr"))
	for range 2000 {
		text := babble(random, lists)
		var joined []Token
		for _, sentence := range Sentences(text) {
			joined = append(joined, sentence.Tokens...)
		}
		if !slices.Equal(joined, Tokens(text)) {
			t.Fatalf("sentences lose words of %q", text)
		}
		for _, token := range joined {
			if token.Text != Fold(text[token.From:token.To]) || Fold(token.Text) != token.Text {
				t.Fatalf("token %+v of %q", token, text)
			}
		}
	}
}

func TestPhrasesFindWhatAPlainSearchDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	word := func() string { return string(rune('a'+random.IntN(6))) + string(rune('a'+random.IntN(5))) }
	for range 200 {
		var phrases Phrases[int]
		var tokens []Token
		for range 30 {
			tokens = append(tokens, Token{Text: word()})
		}
		var want []Match[int]
		for value := range 60 {
			pattern := []string{word(), word()[:1] + "*", "~", word()}[random.IntN(4):]
			if err := phrases.Add(strings.Join(pattern, " "), value); err != nil {
				t.Fatal(err)
			}
			for start := 0; start+len(pattern) <= len(tokens); start++ {
				if slices.EqualFunc(pattern, tokens[start:start+len(pattern)], func(p string, token Token) bool {
					return p == "~" || strings.HasPrefix(token.Text, strings.TrimSuffix(p, "*"))
				}) {
					want = append(want, Match[int]{value, start, start + len(pattern)})
				}
			}
		}
		got := phrases.Find(tokens)
		slices.SortStableFunc(got, func(a, b Match[int]) int { return a.Value - b.Value })
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// Whatever the verb, the same frames make a claim of it, and the same frames do not.
func TestEveryEnglishVerbObeysTheFrames(t *testing.T) {
	pack, regular := Builtin().For(english), Builtin().conjugation(english)
	for action, words := range Builtin().sources(english)[0].Actions {
		for entry := range words.Verbs.entries() {
			done := strings.TrimSpace(regular.forms(entry)[1])
			if isVague(action) || action == actionNone || action == actionTransfer || done == "" || strings.ContainsAny(done, " (") {
				continue
			}
			for frame, want := range map[string]bool{
				"I've # it.": true, "It has been #.": true, "No problem, we just # that for you.": true,
				"I haven't # it.": false, "Has it been #?": false, "It will be # soon.": false, "Once it's #, I'll tell you.": false,
				"You said it was #.": false, "It was # last week.": false,
			} {
				text := strings.Replace(frame, "#", done, 1)
				if got := len(pack.Claims(text)) > 0; got != want {
					t.Errorf("%q: claim is %t", text, got)
				}
			}
		}
	}
}

func TestAnyResultIsReadAndAnErrorShowsThroughWrappers(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	keys := []string{"error", "status", "result", "ok", "message", "booked", "", "data"}
	var value func(depth int) any
	value = func(depth int) any {
		switch kind := random.IntN(4); {
		case depth == 0 || kind == 0:
			return pick(random, []any{nil, true, false, 0, 500, "", "failed", "ok", "{", "[1", "é"})
		case kind == 1:
			return []any{value(depth - 1)}
		case kind == 2:
			return string(review.DataOf(value(depth - 1)))
		}
		return map[string]any{pick(random, keys): value(depth - 1), pick(random, keys): value(depth - 1)}
	}
	for range 2000 {
		name := pick(random, []string{"book_visit", "get_visit", "hook", "transfer", ""})
		tool := review.Tool{Name: name, Args: review.DataOf(value(3)), Result: review.DataOf(value(6)), Status: review.ToolFailed}
		deed := Builtin().Deed(tool, "es", EffectUnknown)
		deed.Fit(Claim{Meaning: Meaning{Actions: []string{actionBook}}, Voice: VoiceState})
		if _, failed := deed.Failure(); !failed {
			t.Fatalf("%s hides a failed status", tool.Result)
		}

		var wrapped any = map[string]any{"error": "no such slot"}
		for range random.IntN(4) {
			if wrapped = (map[string]any{pick(random, []string{"result", "data", "body", "output"}): wrapped}); random.IntN(2) == 0 {
				wrapped = string(review.DataOf(wrapped))
			}
		}
		if _, failed := Builtin().ToolFailure(review.Tool{Name: name, Result: review.DataOf(wrapped)}); !failed {
			t.Fatalf("%s: no failure in %s", name, review.DataOf(wrapped))
		}
	}
}

func TestALoopIsFoundWhereverItStands(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	words := strings.Fields("please hold while we look into your recent order today thanks")
	for range 500 {
		random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
		phrase, times := strings.Join(words[:1+random.IntN(len(words))], " ")+" ", 5+random.IntN(20)
		text := "Certainly madam " + strings.Repeat(phrase, times) + "goodbye"
		if loop, ok := FindLoop(text, Builtin().For(english)); !ok || loop.Times != times || text[loop.From:loop.Second] != phrase {
			t.Fatalf("%d times %q: got %+v", times, phrase, loop)
		}
	}
}
