package transcript

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"fourtrack/review"
	"fourtrack/ui/internal/shown"
	"fourtrack/ui/internal/uitest"
)

func show(t *testing.T, source shown.Source, actions Actions) *Transcript {
	window := uitest.Window(t)
	transcript := New(actions)
	window.SetContent(transcript)
	window.Resize(fyne.NewSize(700, 240))
	transcript.SetCall(shown.New(source))
	return transcript
}

// styled joins the fragments of a row that have some look.
func styled(r row, has func(fragment) bool) (text string) {
	for _, f := range r.fragments {
		if has(f) {
			text += f.text
		}
	}
	return text
}

func TestUnheardWordsAreStruckAndClaimsUnderlined(t *testing.T) {
	source := uitest.Conversation(t, 1)
	words := source.Analysis.Alignment.Turns[0].Words
	words[7].Unheard, words[8].Unheard = true, true
	source.Analysis.Result.Findings = []review.Finding{{Marks: []review.Mark{
		{Kind: review.MarkQuote, From: words[2].From, To: words[3].To},
		{Kind: review.MarkQuote, From: 5, To: 5000},
	}}}
	row := show(t, source, Actions{}).rows[0]
	if got := styled(row, func(f fragment) bool { return f.struck }); got != "made up." {
		t.Errorf("%q is struck through", got)
	}
	if got := styled(row, func(f fragment) bool { return f.underlined }); got != "a call" {
		t.Errorf("%q is underlined", got)
	}
}

func TestTheRestOfAnIntendedReplyIsStruck(t *testing.T) {
	source := shown.Source{Analysis: &review.Analysis{}, Call: &review.Call{Turns: []review.Turn{
		{Speaker: review.RoleAgent, Text: "I have nine...", Intended: "I have nine thirty or ten."},
	}}}
	if got := styled(show(t, source, Actions{}).rows[0], func(f fragment) bool { return f.struck }); got != "thirty or ten." {
		t.Errorf("%q is struck through", got)
	}
}

func TestItFollowsThePlayheadAndAClickSeeksToTheWord(t *testing.T) {
	source, sought := uitest.Conversation(t, 40), 0.0
	transcript := show(t, source, Actions{Seek: func(at float64) { sought = at }})
	transcript.SetPosition(30*uitest.TurnPeriod+1, false)
	if uitest.Shows(t, transcript, "Sentence30 "); strings.Contains(uitest.Text(transcript), "Sentence0 ") {
		t.Error("the transcript stayed at its start")
	}
	uitest.Tap(t, transcript, "Sentence29")
	if want := source.Analysis.Alignment.Turns[29].Span.Start; sought != want {
		t.Errorf("the click went to %v, want %v", sought, want)
	}
}

func TestWordsArePickedWholeAndWithoutPunctuation(t *testing.T) {
	source, picked := uitest.Conversation(t, 1), ""
	source.Call.Line = nil
	transcript := show(t, source, Actions{})
	transcript.OnWords = func(turn, from, to int) { picked = source.Call.Turns[turn].Text[from:to] }
	transcript.Redraw()
	if uitest.Tap(t, transcript, "up."); picked != "up" {
		t.Errorf("a click picked %q", picked)
	}
	at := func(word int) fyne.Position {
		return fyne.NewPos(textLeft+transcript.rows[0].fragments[word].x+2, topPadding+rowPadding+lineHeight/2)
	}
	if uitest.Drag(transcript, at(3), at(1)); picked != "of a call" {
		t.Errorf("a drag picked %q", picked)
	}
}
