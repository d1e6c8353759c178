package replay

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

const toTurn4 = "s:You a:Example u:Can a:+find_slots t: a:I u:Yes,"

func TestWhereTheConversationStops(t *testing.T) {
	for name, c := range map[string]struct {
		turn  int
		shape func(*review.Call)
		want  string
	}{
		"an agent's turn follows its tools":                       {5, nil, toTurn4 + " a:+book_visit t:"},
		"a caller's turn leaves them open":                        {4, nil, toTurn4},
		"the greeting":                                            {1, nil, "s:You"},
		"a result that came during the reply was not known to it": {5, func(c *review.Call) { c.Tools[1].End = review.At(42) }, toTurn4},
		"an order without times": {5, func(c *review.Call) {
			for i := range c.Turns {
				c.Turns[i].Start = review.Time{}
			}
			c.Tools[0].AfterTurns = new(3)
		}, "s:You a:Example u:Can a:I+find_slots t: u:Yes,"},
		"a reply stored as two turns": {6, func(c *review.Call) {
			c.Turns = slices.Insert(c.Turns, 5, review.Turn{Speaker: review.RoleAgent, Text: "Anything else?", Start: review.At(45)})
		}, toTurn4 + " a:+book_visit t:"},
	} {
		call := booking()
		if c.shape != nil {
			c.shape(call)
		}
		f := fixtureOf(call, c.turn)
		equal(t, name, outline(f.Messages), c.want)
		equal(t, name+": stubs", len(f.Stubs), 3)
	}
	equal(t, "the real reply", fixtureOf(booking(), 4).Original, "I've booked your visit for Friday at ten.")
}

func TestToolsArePlacedByTheAlignedTurns(t *testing.T) {
	call, analysis := booking(), &review.Analysis{}
	for i, turn := range call.Turns {
		analysis.Alignment.Turns = append(analysis.Alignment.Turns,
			review.AlignedTurn{Basis: review.BasisAudio, Span: review.Span{Start: turn.Start.Seconds()}})
		call.Turns[i].Start = turn.Start.Add(8)
	}
	equal(t, "messages", outline(must(Build(call, analysis, 4)).Messages), toTurn4)
}

func TestATurnThatIsNotThere(t *testing.T) {
	for _, turn := range []int{-1, 0, 8} {
		_, err := Build(booking(), &review.Analysis{}, turn)
		wantError(t, err, "its turns are 1 to 7")
	}
	_, err := Build(&review.Call{}, &review.Analysis{}, 1)
	wantError(t, err, "no transcript")
}

func TestUndefinedToolsAreGuessedAndSaidToBe(t *testing.T) {
	call := booking()
	call.Toolset = []review.ToolSpec{{Name: "find_slots", Parameters: review.Data(`{"type":"object"}`)}}
	tools := fixtureOf(call, 4).Tools
	equal(t, "defined", string(tools[0].Function.Parameters), `{"type":"object"}`)
	equal(t, "guessed", string(tools[1].Function.Parameters), `{"properties":{"day":{"type":"string"},"hour":{"type":"number"}},"type":"object"}`)
	if notes := fixtureOf(booking(), 4).Notes; len(notes) != 1 || !strings.Contains(notes[0], "guessed") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestAFixtureSurvivesItsFileAndMistakesAreNamed(t *testing.T) {
	f := fixtureOf(booking(), 5)
	var file bytes.Buffer
	if err := f.Write(&file); err != nil {
		t.Fatal(err)
	}
	equal(t, "recognised", IsFixture(file.Bytes()), true)
	equal(t, "fixture", must(Parse(file.Bytes())), f)
	for _, edit := range [][3]string{
		{`"stubs"`, `"stub"`, `unknown field "stub"`}, {"replay/1", "replay/2", "this version"},
		{`"user"`, `"caller"`, "message 3"}, {"{", "", "not valid JSON"},
	} {
		_, err := Parse([]byte(strings.Replace(file.String(), edit[0], edit[1], 1)))
		wantError(t, err, edit[2])
	}
}

func TestThePromptIsComparedWithTheCalls(t *testing.T) {
	f := fixtureOf(booking(), 4)
	_, warning := f.PromptOf(Variant{})
	equal(t, "the call's own", warning, "")
	digest, warning := f.PromptOf(Variant{Prompt: "abc"})
	equal(t, "digest", digest, Digest{3, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"})
	equal(t, "another", strings.Contains(warning, "differs from the call's (33 characters"), true)
	f.Messages[0].Content += " Be brief."
	_, warning = f.PromptOf(Variant{})
	equal(t, "an edited one", strings.Contains(warning, "differs"), true)

	call := booking()
	call.Prompt = ""
	_, warning = fixtureOf(call, 4).PromptOf(Variant{Prompt: "abc"})
	equal(t, "unknown", strings.Contains(warning, "unknown"), true)
}
