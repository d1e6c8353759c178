package language

import (
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

func TestNameWords(t *testing.T) {
	for name, want := range map[string]string{
		"sendSMSLink_v2": "send sms link v2", "crm.leads-create": "crm leads create", "PrüfeTermin": "prufe termin", "": "",
	} {
		if got := strings.Join(NameWords(name), " "); got != want {
			t.Errorf("NameWords(%q) = %q", name, got)
		}
	}
}

func TestSentences(t *testing.T) {
	for _, want := range [][]string{
		{"Dr. Example is in at 3 p.m.", "Is that right?"},
		{"It costs 4.50 at example.com.", "Thanks!"},
		{"Am 3. Mai passt es."},
		{"ठीक है।", "धन्यवाद"},
	} {
		text := strings.Join(want, " ")
		var got []string
		for _, s := range Sentences(text) {
			got = append(got, text[s.From:s.To])
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSyllablesCountDigitsAsSpoken(t *testing.T) {
	for text, want := range map[string]int{"Book a table": 4, "27": 4, "555-0107": 10, "1984": 5, "$5": 3, "SMS": 3} {
		if got := Syllables(text, "en"); got != want {
			t.Errorf("Syllables(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestAClaimHasItsClauseActionAndVoice(t *testing.T) {
	for _, c := range []struct {
		code, before, claim, after, action string
		voice                              Voice
	}{
		{"en", "Thanks for waiting, ", "I've cancelled the order", ". Anything else?", "cancel", VoiceOwn},
		{"en", "I can't change it, but ", "your refund has been processed", ".", "refund", VoicePassive},
		{"es", "Perfecto, ", "su cita está reservada", ".", "book", VoiceState},
		{"fr", "Voilà, ", "je viens de bloquer votre carte", ".", "block", VoiceOwn},
		{"de", "Gut, ", "Ihr Termin wurde verschoben", ".", "reschedule", VoicePassive},
		{"pt", "Certo, ", "já enviei o link", ".", "send", VoiceOwn},
		{"hi", "जी, ", "मैंने बुकिंग रद्द कर दी है", "।", "cancel", VoiceOwn},
	} {
		text := c.before + c.claim + c.after
		claims := Builtin().For(c.code).Claims(text)
		if len(claims) != 1 || text[claims[0].From:claims[0].To] != c.claim || !slices.Contains(claims[0].Actions, c.action) || claims[0].Voice != c.voice {
			t.Errorf("%q: got %+v", text, claims)
		}
	}
}

func TestPurposeReadsAnyNamingStyle(t *testing.T) {
	for effect, names := range map[Effect]string{
		EffectLookup:  "get_booking orderStatus crm.contacts.search check-refund-eligibility get_cancel_policy buscar_cita termin_suchen",
		EffectWrite:   "bookVisit update_status update_profile payments.capture find_and_book check_in transfer_funds cancelar_cita karte_sperren",
		EffectControl: "endCall hang_up send_dtmf",
		EffectHandoff: "transferCall handoff_to_billing",
		EffectUnknown: "webhook_2 fn17",
	} {
		for name := range strings.FieldsSeq(names) {
			if got := Builtin().Purpose(name, "en").Effect; got != effect {
				t.Errorf("%s has effect %d, want %d", name, got, effect)
			}
		}
	}
}

func TestAFailureGivesItsCause(t *testing.T) {
	for result, want := range map[string]string{
		`{"success":false,"message":"Slot taken"}`: "success: false (Slot taken)",
		`"{\"error\": \"timeout\"}"`:               "error: timeout",
		`"{'ok': False}"`:                          "ok: false",
		`{"success":true,"errors":[]}`:             "",
	} {
		cause, failed := Builtin().ToolFailure(review.Tool{Name: "book", Result: review.Data(result), Status: review.ToolCompleted})
		if cause != want || failed != (want != "") {
			t.Errorf("%s: got %q, %t", result, cause, failed)
		}
	}
}

func TestMarkupSpansCoverTheSyntaxAlone(t *testing.T) {
	for _, markup := range []string{
		`<tool_call>{"name": "book", "arguments": {"day": 3}}</tool_call>`, `find_slots(day="Monday")`, `{"day": {"at": 3}}`,
	} {
		text := "Un segundo, señora. " + markup + " Ya casi está todo."
		if spans := Builtin().FindMarkup(text, nil); len(spans) != 1 || text[spans[0].From:spans[0].To] != markup {
			t.Errorf("%q: got %+v", markup, spans)
		}
	}
}

func TestKindsOfTurn(t *testing.T) {
	en := Builtin().For("en")
	for _, c := range []struct {
		is      func(string) bool
		yes, no string
	}{
		{en.IsBackchannel, "Mm-hm, yeah.", "Yeah, but not Friday."},
		{en.IsQuestion, "can you hear me", "You can pay later."},
		{en.AsksToRepeat, "Sorry, could you say that again?", "Friday, please."},
		{en.IsSmallTalk, "Okay, thanks. Are you still there?", "Okay, cancel it."},
		{en.MayGreet, "Thank you for calling Pretend Dental.", "Thanks for calling, goodbye."},
	} {
		if !c.is(c.yes) || c.is(c.no) {
			t.Errorf("%q and %q are not told apart", c.yes, c.no)
		}
	}
}
