package language

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fourtrack/review"
)

func TestBuiltinPacksCompile(t *testing.T) {
	packs, err := Load(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"en", "es", "fr", "de", "pt-BR", "hi_IN", "hi-Latn", "Spanish"} {
		if packs.For(code) == nil {
			t.Errorf("no pack for %s", code)
		}
	}
	if packs.For("it") != nil || packs.For("") != nil {
		t.Error("a language without a pack got one")
	}
}

func TestSharedSectionsReadAsInTheWholeFile(t *testing.T) {
	texts := func(s *source) map[string]string {
		all := map[string]string{"common": s.Common.text, "borrows": s.Borrows.text}
		for name, entries := range s.Results {
			all["results "+name] = entries.text
		}
		for name, entries := range s.Markup {
			all["markup "+name] = entries.text
		}
		return all
	}
	for code, files := range Builtin().files {
		if !reflect.DeepEqual(texts(files[0].sharedLists()), texts(files[0].whole())) {
			t.Errorf("%s: the shared sections differ", code)
		}
	}
}

// A misspelt action or thing in one pack would never match the same one in another.
func TestBuiltinPacksUseTheEnglishNames(t *testing.T) {
	en := Builtin().sources(english)[0]
	for _, code := range Builtin().codes {
		src := Builtin().sources(code)[0]
		for name := range src.Actions {
			if _, ok := en.Actions[name]; !ok {
				t.Errorf("%s: unknown action %s", code, name)
			}
		}
		for name := range src.Things {
			if _, ok := en.Things[name]; !ok {
				t.Errorf("%s: unknown thing %s", code, name)
			}
		}
	}
}

func loadOne(t *testing.T, name, text string) (*Packs, error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(folder)
}

func TestAUserExtendsAPack(t *testing.T) {
	packs, err := loadOne(t, "en.yaml", "actions:\n  engrave:\n    verbs: engrave, etch\ndialogue:\n  farewell: [hooroo]\n")
	if err != nil {
		t.Fatal(err)
	}
	if claims := packs.For("en").Claims("I've etched it."); len(claims) != 1 || !slices.Equal(claims[0].Actions, []string{"engrave"}) {
		t.Errorf("claims = %+v", claims)
	}
	if !packs.For("en").IsFarewell("Hooroo!") || !packs.For("en").IsFarewell("Goodbye.") || Builtin().For("en").IsFarewell("Hooroo!") {
		t.Error("the farewell was not added to the user's packs alone")
	}
	if !slices.Contains(packs.Actions(), "engrave") || packs.Fingerprint() == Builtin().Fingerprint() {
		t.Error("the actions or the fingerprint did not change")
	}
}

func TestAUserAddsALanguage(t *testing.T) {
	packs, err := loadOne(t, "it.yaml", `
common: il, la, ho, non, per, grazie, che, di, suo
endings:
  are: {done: at(o|a)}
grammar: {self: ho, negation: non}
actions:
  book: {verbs: prenotare}
dialogue: {farewell: arrivederci}
`)
	if err != nil {
		t.Fatal(err)
	}
	const claim = "Ho prenotato il suo tavolo per stasera."
	pack := packs.For(packs.detect(Tokens(claim)))
	if pack == nil || len(pack.Claims(claim)) != 1 || len(pack.Claims("Non ho prenotato il tavolo.")) != 0 || !pack.IsFarewell("Arrivederci!") {
		t.Error("the new pack is not used")
	}
}

func TestAMistakeInAPackNamesItsFileAndLine(t *testing.T) {
	for text, want := range map[string]string{
		"common: a\ndialog: {}":                        "line 2: field dialog not found",
		"dialogue:\n  adieu: x":                        `line 2: "adieu" is not a list`,
		"things:\n  card: a\n  seat: (a|b":             "line 3: in \"(a|b\"",
		"\nauxiliaries: sideways":                      "line 2: auxiliaries is before",
		"participle: '['":                              "line 1: error parsing regexp",
		"numbers: seven 7":                             "line 1: write a number",
		"borrows: xx":                                  "line 1: it borrows",
		"results:\n  oops: x":                          "line 2:",
		"accents:\n  oops: x":                          "line 2:",
		"actions:\n  book:\n    verbs: {a: b}":         "line 3:",
		"actions:\n  book:\n    verbs: a (b":           "line 3:",
		"things:\n  a: " + strings.Repeat("(a|b)", 20): "line 2:",
	} {
		if _, err := loadOne(t, "en.yaml", text); err == nil || !strings.Contains(err.Error(), "en.yaml: "+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	if _, err := loadOne(t, "settings.yaml", ""); err == nil || !strings.Contains(err.Error(), "language's code") {
		t.Errorf("a file that names no language: %v", err)
	}
	if _, err := Load(filepath.Join(t.TempDir(), "gone")); err == nil || !strings.Contains(err.Error(), "gone") {
		t.Errorf("a missing folder: %v", err)
	}
}

func TestDetect(t *testing.T) {
	for text, want := range map[string]string{
		"Hello, I would like to move my appointment to Friday.":           "en",
		"Hola, quiero cambiar mi cita para el viernes.":                   "es",
		"Bonjour, je voudrais déplacer mon rendez-vous à vendredi.":       "fr",
		"Guten Tag, ich möchte meinen Termin auf Freitag verschieben.":    "de",
		"Olá, eu quero mudar a minha consulta para sexta.":                "pt",
		"मुझे अपना अपॉइंटमेंट बदलना है।":                                  "hi",
		"Mujhe apna appointment Friday ko shift karna hai, please.":       "hi",
		"வணக்கம், எனக்கு உதவி வேண்டும்":                                   "ta",
		"Buongiorno, vorrei spostare il mio appuntamento a venerdì.":      "it",
		"Goedemorgen, ik wil graag mijn afspraak naar vrijdag verzetten.": "nl",
		"Dzień dobry, chciałbym przełożyć wizytę na piątek.":              "",
		"Здравствуйте, я хочу перенести запись.":                          "",
		"4471": "",
		"":     "",
	} {
		if got := Builtin().detect(Tokens(text)); got != want {
			t.Errorf("detect(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestOfTrustsTheExportUnlessTheWordsBelieIt(t *testing.T) {
	for _, c := range []struct{ declared, text, want string }{
		{"pt-BR", "Ok.", "pt"},
		{"it", "Hello, how can I help you today?", "it"},
		{"multi", "Hello, how can I help you today?", "en"},
		{"en-US", strings.Repeat("Guten Tag, ich möchte meinen Termin verschieben. ", 6), "de"},
		{"en", strings.Repeat("Goedemorgen, ik wil graag mijn afspraak verzetten. ", 6), "nl"},
	} {
		if got := Builtin().Of(&review.Call{Language: c.declared, Turns: []review.Turn{{Text: c.text}}}); got != c.want {
			t.Errorf("declared %s: got %q, want %q", c.declared, got, c.want)
		}
	}
}
