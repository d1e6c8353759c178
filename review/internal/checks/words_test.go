package checks

import (
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

func checkWords(call *review.Call, settings *Settings) review.Result {
	return run(&Subject{Call: call, Settings: settings}, wordChecks)
}

func wordFindings(result review.Result, check *Check) []review.Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f review.Finding) bool { return f.Check != check.ID })
}

func TestAWordFindingMarksItsWordsAndCitesBothRecords(t *testing.T) {
	for _, c := range []struct {
		check                   *Check
		script, marked, records string
		message                 string
	}{
		{unbackedClaim, `C: Annulez. | T: annuler {"error":"timeout"} | Voilà, j'ai annulé la commande. Autre chose ?`, "j'ai annulé la commande", "words actions", "annuler did not succeed"},
		{unbackedClaim, "C: Cancel it. | I've cancelled it. | C: Really? | Yes, I cancelled it.", "I've cancelled it+I cancelled it", "words actions words", "no tool call did it"},
		{unbackedClaim, "C: Book it. | I've booked it. | C: Thanks. | Your name? | C: Pat. | T: book_visit {}", "I've booked it", "words actions", "book_visit ran only later"},
		{unbackedClaim, "C: Cancele mi cita. | Listo, he cancelado su cita.", "he cancelado su cita+Listo", "words actions words", "said “he cancelado su cita”"},
		{leakedMarkup, "C: Hi. | Sure. find_slots(day=3) Hold on.", "find_slots(day=3)", "words actions", "a function call"},
		{repeatedReply, "C: Hi. | Right. Please hold. Please hold. Please hold.", "Please hold. Please hold", "words", "3 times"},
		{lingeringCall, "Anything else? | C: No, that's all. | Goodbye.", "No, that's all.", "words line", "60 s"},
		{duplicateAction, "T: place_order {} | T: place_order {} | T: place_order {}", "", "actions actions actions", "3 times"},
		{toolFailure, "T: book! | T: book! | T: book {}", "", "actions actions actions", "2 times in a row, and succeeded"},
	} {
		call := scripted("", c.script)
		findings := wordFindings(checkWords(call, nil), c.check)
		if len(findings) != 1 {
			t.Errorf("%s: got %+v", c.script, findings)
			continue
		}
		var marked, records []string
		for _, mark := range findings[0].Marks {
			marked = append(marked, call.Turns[mark.Turn].Text[mark.From:mark.To])
		}
		for _, e := range findings[0].Evidence {
			records = append(records, string(e.Record))
		}
		if f := findings[0]; strings.Join(marked, "+") != c.marked || strings.Join(records, " ") != c.records || !strings.Contains(f.Message, c.message) || !f.Start.Known() {
			t.Errorf("%s: marked %q in %+v", c.script, marked, f)
		}
	}
}

func TestAWordCheckSkipsWhatItCannotKnow(t *testing.T) {
	const script = "C: Book it. | T: book_visit {} | T: book_visit {} | I've booked it. Goodbye."
	for name, c := range map[string]struct {
		change  func(*review.Call)
		skipped string
	}{
		"nothing missing":               {func(*review.Call) {}, ""},
		"no tool record":                {func(c *review.Call) { c.Tools = nil }, "unbacked-claim duplicate-action tool-failure"},
		"no transcript":                 {func(c *review.Call) { c.Turns = nil }, "unbacked-claim leaked-markup repeated-reply lingering-call"},
		"no pack":                       {func(c *review.Call) { c.Language = "it" }, "unbacked-claim lingering-call"},
		"no pack for recognised speech": {func(c *review.Call) { c.Language, c.AgentText = "it", review.TextTranscribed }, "unbacked-claim leaked-markup lingering-call"},
		"no pack for a repeat":          {func(c *review.Call) { c.Language, c.Turns[1].Text = "it", strings.Repeat("zero ", 9) }, "unbacked-claim repeated-reply lingering-call"},
		"no end":                        {func(c *review.Call) { c.Line = nil }, "lingering-call"},
		"no times":                      {func(c *review.Call) { c.Turns[1].Start, c.Turns[1].End = review.Time{}, review.Time{} }, "lingering-call"},
		"no speakers":                   {func(c *review.Call) { c.Turns[1].Speaker = review.RoleUnknown }, "unbacked-claim leaked-markup repeated-reply"},
		"no arguments":                  {func(c *review.Call) { c.Tools[0].Args, c.Tools[1].Args = nil, nil }, "duplicate-action"},
		"opaque tools":                  {func(c *review.Call) { c.Tools[0].Name, c.Tools[1].Name = "fn7", "fn7" }, "duplicate-action"},
		"no outcome":                    {func(c *review.Call) { c.Tools[0].Status, c.Tools[0].Result = "", nil }, "tool-failure"},
	} {
		call := scripted("en", script)
		c.change(call)
		result := checkWords(call, nil)
		var skipped []string
		for _, skip := range result.Unchecked() {
			skipped = append(skipped, skip.Check)
		}
		if got := strings.Join(skipped, " "); got != c.skipped || slices.ContainsFunc(result.Skipped, func(s review.Skip) bool { return s.Broken }) {
			t.Errorf("%s: skipped %+v", name, result.Skipped)
		}
	}
}

func TestAClaimIsReadInItsCall(t *testing.T) {
	for name, c := range map[string]struct {
		script string
		change func(*review.Call)
	}{
		"a reminder call opens with a fact": {"Hello, your visit is booked for Monday.", nil},
		"a person makes the claim":          {"C: Hi. | I've refunded it.", func(c *review.Call) { c.Turns[1].Speaker = review.RoleHuman }},
		"the export split a sentence":       {"C: Is it done? | No, I have not | cancelled it yet.", nil},
		"nothing places the tool":           {"C: Hi. | I've booked it. | C: Good. | Bye. | T: book {}", func(c *review.Call) { c.Tools[0].Start, c.Tools[0].End = review.Time{}, review.Time{} }},
		"another agent did it": {"C: Refund it. | I've refunded it.", func(c *review.Call) {
			c.Handoffs = []review.Handoff{{To: "billing", At: review.At(1), Returned: review.Fields{"refund_id": "R-1"}}}
		}},
	} {
		call := scripted("en", c.script)
		if c.change != nil {
			c.change(call)
		}
		if result := checkWords(call, nil); !slices.Contains(result.Passed, unbackedClaim.ID) {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestABareDoneIsQuotedWithTheWordsThatNameTheAction(t *testing.T) {
	for script, want := range map[string]string{
		"C: Cancele mi cita. | Listo. He cancelado su cita.":                   "“He cancelado su cita”",
		"C: Cancele mi cita. | Listo. | He cancelado su cita.":                 "“Listo. He cancelado su cita",
		"C: Quiero activar el roaming. | Listo. Ya tiene el roaming activado.": "“Listo. Ya tiene el roaming activado",
		"C: Cancele mi cita. | Listo. ¿Quiere reservar otra?":                  "“Listo”",
	} {
		findings := checkWords(scripted("es", script), nil).Findings
		if len(findings) != 1 || !strings.Contains(findings[0].Message, want) {
			t.Errorf("%s: want %s in %+v", script, want, findings)
		}
	}
}

func TestALineMayStayOpenForAReason(t *testing.T) {
	for name, change := range map[string]func(*review.Call){
		"it closes soon": func(c *review.Call) { c.Line[0].At = c.Turns[1].End.Add(9) },
		"on hold": func(c *review.Call) {
			c.Line = append(c.Line, review.Event{Type: review.EventHold, At: c.Turns[1].End})
		},
		"transferred": func(c *review.Call) { c.Tools = []review.Tool{{Name: "transfer_call", Start: c.Turns[1].End}} },
	} {
		call := scripted("en", "C: Billing, please. | Of course. Have a nice day.")
		change(call)
		if findings := wordFindings(checkWords(call, nil), lingeringCall); len(findings) > 0 {
			t.Errorf("%s: %+v", name, findings)
		}
	}
}

func TestABrokenCheckIsSkippedAndTheOthersRun(t *testing.T) {
	broken := &Check{ID: "broken", Run: func(*Subject) Outcome { panic("oops") }}
	result := run(&Subject{Call: scripted("en", "Hello.")}, []*Check{broken, toolFailure})
	if len(result.Skipped) != 1 || !result.Skipped[0].Broken || !slices.Equal(result.Passed, []string{toolFailure.ID}) {
		t.Errorf("got %+v", result)
	}
}

func TestAFindingKeepsItsIDWhenTimesAndWordingChange(t *testing.T) {
	first := checkWords(scripted("en", "C: Cancel it. | I've cancelled it."), nil).Findings
	second := checkWords(scripted("en", "C: Hello. | C: Cancel my order please. | Okay, it has been cancelled."), nil).Findings
	if len(first) != 1 || len(second) != 1 || first[0].ID != second[0].ID {
		t.Errorf("got %+v and %+v", first, second)
	}
}

func TestEveryCheckIsComplete(t *testing.T) {
	var ids []string
	for _, check := range allChecks() {
		if check.ID == "" || check.Title == "" || check.Summary == "" || check.Severity == 0 || check.Run == nil || slices.Contains(ids, check.ID) {
			t.Errorf("%+v is incomplete, or listed twice", check)
		}
		ids = append(ids, check.ID)
	}
	for _, check := range allChecks() {
		for _, cause := range check.Causes {
			if !slices.Contains(ids, cause) {
				t.Errorf("%s has the unknown cause %s", check.ID, cause)
			}
		}
	}
}
