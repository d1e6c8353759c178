package bundle

import (
	"strings"
	"testing"

	"fourtrack/review"
)

func TestAddedWordsGoEverywhere(t *testing.T) {
	in := recorded(t, payment())
	in.Edits = in.Edits.AddWords(wordsOf(in, 4, "forty dollars"))
	name := write(t, Options{}, in)
	holds(t, everything(name), false, "forty", "dollars")
	holds(t, everything(name), true, "The agent said “I have taken [REDACTED 1]”.")
	soundOf(t, name).expect(t, "added words", spanOf(in, 4, 3, 4), true)
}

func TestAnAddedSpanTakesItsWords(t *testing.T) {
	in := recorded(t, payment())
	span := spanOf(in, 4, 3, 4)
	in.Edits = in.Edits.AddSpan(span)
	name := write(t, Options{}, in)
	holds(t, everything(name), false, "forty")
	soundOf(t, name).expect(t, "the span", span, true)
}

func TestLiftedWordsStayInThatOnePlace(t *testing.T) {
	in := recorded(t, payment())
	in.Edits = in.Edits.LiftWords(wordsOf(in, 2, "Orla"))
	name := write(t, Options{}, in)
	holds(t, everything(name), true, "Thanks, Orla.", "My name is [NAME 1] and")
	soundOf(t, name).expect(t, "the lifted word", spanOf(in, 2, 1, 1), false)

	in.Call.Turns[2].Text = strings.Replace(in.Call.Turns[2].Text, "Thanks", "Thank you", 1)
	preview := must(PreviewCall(in, Options{}))
	holds(t, preview.Call.Turns[2].Text, false, "Orla")
	holds(t, strings.Join(preview.Warnings, ""), true, "Turn 3 has changed")
}

func TestTheLaterEditWins(t *testing.T) {
	in := payment()
	words := wordsOf(in, 0, "Imaginary")
	added := in.Edits.LiftWords(words).AddWords(words)
	if lifted := added.LiftWords(words); len(added.AddedWords) != 1 || len(added.LiftedWords) != 0 || len(lifted.AddedWords) != 0 {
		t.Errorf("added %+v, then lifted %+v", added, lifted)
	}
	spans := in.Edits.AddSpan(review.Span{Start: 1, End: 9}).LiftSpan(review.Span{Start: 3, End: 4})
	if len(spans.AddedSpans) != 2 {
		t.Errorf("added spans are %v", spans.AddedSpans)
	}
}

func TestKeptFieldsStillLoseTheirSecrets(t *testing.T) {
	in := payment()
	in.Call.Metadata = review.Fields{"api_key": "plainly-made-up", "memo": "Orla rang twice"}
	for _, path := range []string{"tools[0].args.amount", "tools[0].args.card", "metadata.api_key", "metadata.memo"} {
		in.Edits = in.Edits.KeepField(path, true)
	}
	call := string(review.DataOf(must(PreviewCall(in, Options{})).Call))
	holds(t, call, true, `{"card":"[CARD 1]","amount":40}`, "[NAME 1] rang twice")
	holds(t, call, false, "plainly-made-up")
}

func TestTimedWordsAreNotMistakenForPartsOfOthers(t *testing.T) {
	in := dialogue("Your PIN?", "someone says one nine eight")
	in.Call.Turns[1].Words = in.Call.Turns[1].Words[2:]
	if words := must(PreviewCall(in, Options{})).Call.Turns[1].Words; len(words) != 1 || words[0].Text != "[PIN 1]" {
		t.Errorf("words are %v", words)
	}
}
