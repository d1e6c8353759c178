package bundle

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"fourtrack/review"
)

// planter fills every text field of a value, by reflection, so that a field added later is covered too.
type planter struct {
	random *rand.Rand
	// spellings are the ways to write the secrets, and telltales what must not be found afterwards.
	spellings, telltales []string
	introduction         Input
}

func newPlanter(seed uint64) *planter {
	p := &planter{random: rand.New(rand.NewPCG(seed, 6))}
	pick := func(from string, n int) (text string) {
		for range n {
			text += string(from[p.random.IntN(len(from))])
		}
		return text
	}
	word := func() string {
		return pick("BDKZ", 1) + pick("aou", 1) + pick("rlm", 1) + "qu" + pick("ei", 1) + pick("xzv", 2)
	}
	given, family, mailbox := word(), word(), strings.ToLower(word())
	phone, account := pick("23456789", 10), pick("123456789", 9)
	var spoken []string
	for _, digit := range phone {
		spoken = append(spoken, strings.Fields("zero one two three four five six seven eight nine")[digit-'0'])
	}
	dashed, words := phone[:3]+"-"+phone[3:6]+"-"+phone[6:], strings.Join(spoken, " ")
	p.introduction = dialogue("Who is calling?", given+" "+family+".", "Your phone number?", words, "And the account number?", account)
	p.spellings = []string{
		given + " " + family, strings.ToUpper(family), strings.ToLower(given + "_" + family), phone, "+1" + phone, dashed, words, account,
		mailbox + "@example.org", "https://files.example/" + mailbox + "?sig=1", "/home/" + mailbox + "/calls/a.wav", "sip:" + mailbox + "@pbx.example",
	}
	p.telltales = []string{strings.ToLower(given), strings.ToLower(family), mailbox, phone, dashed, words, account}
	return p
}

func (p *planter) text() string {
	forms := []string{"%s", "it was %s then", "“%s”", "ref-%s"}
	return fmt.Sprintf(forms[p.random.IntN(len(forms))], p.spellings[p.random.IntN(len(p.spellings))])
}

func (p *planter) object() map[string]any {
	return map[string]any{p.text(): p.text(), "status": p.text(), "list": []any{map[string]any{"deep": p.text()}}}
}

// ours lists the fields that only this program writes, from constants and hashes.
var ours = map[string]bool{
	"Finding.ID": true, "Finding.Check": true, "Finding.Verdict": true, "Evidence.Record": true, "Anchor.Kind": true,
	"Mark.Kind": true, "Story.Status": true, "Layer.Name": true, "Layer.Status": true,
}

func (p *planter) fill(v reflect.Value) {
	switch {
	case v.Type() == reflect.TypeFor[review.Data]():
		v.SetBytes(review.DataOf(p.object()))
	case v.Type() == reflect.TypeFor[review.Fields]():
		v.Set(reflect.ValueOf(review.Fields(p.object())))
	case v.Kind() == reflect.String:
		v.SetString(p.text())
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		p.fill(v.Index(0))
		p.fill(v.Index(1))
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() && !ours[v.Type().Name()+"."+field.Name] {
				p.fill(v.Field(i))
			}
		}
	}
}

func TestNoPlantedSecretLeaves(t *testing.T) {
	keepAll := filepath.Join(t.TempDir(), "keep.yaml")
	succeed(os.WriteFile(keepAll, []byte(`keep_fields: ["*"]`), 0o600))
	for seed := range uint64(24) {
		p := newPlanter(seed)
		var in Input
		p.fill(reflect.ValueOf(&in.Call).Elem())
		p.fill(reflect.ValueOf(&in.Analysis).Elem())
		in.Call.Turns = append(p.introduction.Call.Turns, in.Call.Turns...)
		in.Analysis.Language, in.Analysis.Alignment = "en", p.introduction.Analysis.Alignment
		if seed%4 == 0 {
			in.Call.Duration = p.introduction.Call.Duration
			in = recorded(t, in)
			in.Analysis.Alignment.Tracks[0].Name = p.text()
			source := must(os.OpenFile(in.Call.Audio[0].Path, os.O_APPEND|os.O_WRONLY, 0))
			must(fmt.Fprintf(source, "LIST\x12\x00\x00\x00INFOIART\x06\x00\x00\x00%s", p.telltales[0]))
			succeed(source.Close())
		}
		in.Reviewers = map[string]string{"": p.text()}
		options := Options{Notes: true, Reviewers: true, Reason: p.text(), Recipient: p.spellings[0], Author: p.spellings[1]}
		options.Policy = []string{PolicyDefault, PolicyStrict, keepAll}[seed%3]
		all := strings.ToLower(everything(write(t, options, in)))
		for _, telltale := range p.telltales {
			if at := strings.Index(all, telltale); at >= 0 {
				t.Errorf("seed %d: %q left in %q", seed, telltale, all[max(0, at-80):min(len(all), at+40)])
			}
		}
	}
}

func TestValuesThatNothingDetectsStayBehind(t *testing.T) {
	in := payment()
	in.Call.Prompt, in.Call.Summary = "Always upsell the gold plan.", "The caller has gout."
	in.Call.Toolset = []review.ToolSpec{{Name: "charge_card", Description: "Bills the customer twice."}}
	in.Call.Metadata = review.Fields{"sip_headers": map[string]any{"X-Tenant": "acme"}, "88120457": "seen"}
	in.Call.Line = []review.Event{{Type: review.EventWarning, Detail: "ward seven is full"}}
	in.Call.Handoffs = []review.Handoff{{Reason: "needs/chemo", Payload: review.Fields{"history": "two strokes"}}}
	in.Analysis.Stories = []review.Story{{Headline: "Sent with two strokes.", Envelope: review.Data(`{"reason":"needs/chemo"}`)}}
	holds(t, everything(write(t, Options{}, in)), false, "upsell", "gout", "customer twice", "X-Tenant", "acme", "88120457", "ward seven", "chemo", "strokes")
}

func TestFindingsQuoteNoMaskedValue(t *testing.T) {
	in := payment()
	in.Call.Metadata = review.Fields{"a": "HIV", "b": "Seen on\nward nine for shingles", "c": "schizophrenia, in remission", "n": 2}
	in.Analysis.Result.Findings[0].Message = `It ran 2 times. State: a: HIV, b: Seen on ward nine for shingles, {"b":"Seen on\nward nine for shing… c: schizoph…`
	message := must(PreviewCall(in, Options{})).Findings[0].Message
	holds(t, message, false, "HIV", "ward", "shing", "schizo")
	holds(t, message, true, "It ran 2 times. State: a: [VALUE")
}

func TestAHandoffKeepsItsReceiptAndLosesItsReasonOnlyUnderStrict(t *testing.T) {
	in := payment()
	in.Call.Tools[0].Result = review.Data(`{"transfer_id":"tr-4471"}`)
	in.Call.Handoffs = []review.Handoff{{Reason: "chest_pain", Receipt: "tr-4471"}}
	in.Analysis.Stories = []review.Story{{Headline: "The reason given: chest_pain."}}
	holds(t, everything(write(t, Options{}, in)), true, "chest_pain", `"receipt": "tr-4471"`)
	holds(t, everything(write(t, Options{Policy: PolicyStrict}, in)), false, "chest")
}
