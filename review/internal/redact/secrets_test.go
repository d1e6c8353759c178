package redact

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"fourtrack/review"
)

// redacted returns a corpus line's turns as they would leave, after each change has been made to its call.
func redacted(policy *Policy, line string, changes ...func(*review.Call)) string {
	call := parseDialogue(line).call
	for _, change := range changes {
		change(&call)
	}
	secrets := Find(&call, "", policy, Hints{})
	var turns []string
	for i, turn := range call.Turns {
		turns = append(turns, Replace(turn.Text, secrets.Turn(i, nil, nil)))
	}
	return strings.Join(turns, " | ")
}

func TestAValueKeepsOneLabelInEverySpelling(t *testing.T) {
	for line, want := range map[string]string{
		"en C: call two oh two triple five oh one four seven | A: So +1 (202) 555-0147? | C: Or 303 555 0188.": "call [PHONE 1] | So [PHONE 1]? | Or [PHONE 2].",
		"en A: Date of birth? | C: second of May nineteen eighty | A: I have 1980-05-02.":                      "Date of birth? | [BIRTH DATE 1] | I have [BIRTH DATE 1].",
		"en C: My name is Will Marsh. | A: Thanks, Will. It will take a day.":                                  "My name is [NAME 1]. | Thanks, [NAME 1]. It will take a day.",
		"en C: My name is Pemberton. | A: P E M B E R T O N, or Pembertan?":                                    "My name is [NAME 1]. | [NAME 1], or [NAME 1]?",
		"hi C: mera naam Deshmukh hai | A: ठीक है, देशमुख":                                                     "mera naam [NAME 1] hai | ठीक है, [NAME 1]",
	} {
		if got := redacted(mustPolicy(t, ""), line); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestToolsTellWhatIsPrivate(t *testing.T) {
	got := redacted(mustPolicy(t, ""), "en A: I found baker under 4417, on call 8005550100.", func(call *review.Call) {
		call.ID = "8005550100"
		call.Tools = []review.Tool{{Args: review.Data(`{"last_name":"Baker","member_id":"4417"}`)}}
	})
	if !strings.HasPrefix(got, "I found [NAME 1] under [ACCOUNT 1],") {
		t.Error(got)
	}
}

func TestACallIDInAPhoneFieldIsNoPhoneNumber(t *testing.T) {
	call := review.Call{ID: "8005550100", Tools: []review.Tool{{Args: review.Data(`{"phone":"8005550100"}`)}}}
	if got := Find(&call, "en", mustPolicy(t, ""), Hints{}).Identifier(call.ID); got != call.ID {
		t.Error(got)
	}
}

func TestALanguageWithoutAPackIsSaidToBeOne(t *testing.T) {
	call := parseDialogue("it C: sono Ottavia Brancaleone, tre quattro sette due nove otto uno").call
	secrets := Find(&call, "", mustPolicy(t, ""), Hints{})
	if got := Replace(call.Turns[0].Text, secrets.Turn(0, nil, nil)); strings.Contains(got, "Branca") || strings.Contains(got, "quattro") {
		t.Error(got)
	}
	if warnings := secrets.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], `"it"`) {
		t.Errorf("warnings are %q", warnings)
	}
}

func TestAnyDictatedPhoneNumberGoes(t *testing.T) {
	random, policy := rand.New(rand.NewPCG(1, 2)), mustPolicy(t, "")
	for code, digits := range map[string]string{
		"en": "zero one two three four five six seven eight nine", "es": "cero uno dos tres cuatro cinco seis siete ocho nueve",
		"fr": "zéro un deux trois quatre cinq six sept huit neuf", "de": "null eins zwo drei vier fünf sechs sieben acht neun",
		"pt": "zero um dois três quatro cinco meia sete oito nove", "hi": "शून्य एक दो तीन चार पाँच छह सात आठ नौ",
	} {
		names := strings.Fields(digits)
		for range 200 {
			line := code + " A: Phone? | C:"
			for i := range 10 {
				digit := random.IntN(10)
				line += " " + []string{names[digit], names[digit], "0123456789"[digit : digit+1]}[random.IntN(3)]
				if i%3 == 2 && i < 8 {
					line += []string{"", ",", " uh", " | A: Mm. | C:"}[random.IntN(4)]
				}
			}
			got := labelPattern.ReplaceAllString(redacted(policy, line), "")
			if strings.ContainsAny(got, "0123456789") || strings.ContainsFunc(strings.NewReplacer("Phone", "", "Mm", "", "uh", "").Replace(got), isAlphanumeric) {
				t.Errorf("%s left %q", line, got)
			}
		}
	}
}

// Word salad from the packs reaches the detectors in orders that no dialogue would.
func TestAnyTextGivesOrderedMatchesThatPassTheFinalSearch(t *testing.T) {
	random, policy := rand.New(rand.NewPCG(3, 4)), mustPolicy(t, "strict")
	for _, code := range []string{"en", "es", "fr", "de", "pt", "hi"} {
		var lists [][]string
		for _, name := range []string{
			"numbers", "numbers", "months", "plain", "name", "name_is", "phone", "password", "email", "mail_at", "mail_dot", "address",
			"dwellings", "birth_date", "letters", "joiners", "twice", "titles", "is", "spelling", "account", "as_in", "date_links",
		} {
			lists = append(lists, strings.FieldsFunc(policy.packs[code].lists[0][name], func(r rune) bool { return !isAlphanumeric(r) }))
		}
		lists = append(lists, strings.Fields("Zorquex brillig O'Dell 0147 12/03/1980 A b K7 x@y.example [NAME 1] $5 \xff"))
		for range 300 {
			call := review.Call{Language: code, Turns: make([]review.Turn, 3)}
			for i := range call.Turns {
				turn := &call.Turns[i]
				turn.Speaker = []review.Role{review.RoleAgent, review.RoleCaller}[i%2]
				for range random.IntN(12) {
					list := lists[random.IntN(len(lists))]
					turn.Text += list[random.IntN(len(list))] + []string{" ", " ", " ", " ", ", ", "? ", ". ", "-"}[random.IntN(8)]
				}
			}
			secrets := Find(&call, "", policy, Hints{})
			for i, turn := range call.Turns {
				got := Replace(turn.Text, secrets.Turn(i, nil, nil))
				if label, found := secrets.Leak(got); found || utf8.ValidString(turn.Text) && !utf8.ValidString(got) {
					t.Errorf("%q became %q, which holds %s", turn.Text, got, label)
				}
			}
		}
	}
}

func BenchmarkFindInAnHour(b *testing.B) {
	line := "en " + strings.Repeat("A: Thanks for waiting, Orla. I can offer Tuesday at nine thirty, or would the afternoon suit you better? | "+
		"C: Tuesday is fine, and you can reach me on two oh two five five five oh one four seven if it changes. | ", 300) + "A: Goodbye."
	policy := mustPolicy(b, "")
	for b.Loop() {
		redacted(policy, line)
	}
}
