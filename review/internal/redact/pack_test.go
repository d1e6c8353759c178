package redact

import "testing"

func TestBuiltinPacksLoad(t *testing.T) {
	for code, source := range builtinPacks() {
		if source.lists[0]["language"] != code {
			t.Errorf("%s.yaml does not parse, or names another language", code)
		}
		if _, err := source.load(); err != nil {
			t.Errorf("%s.yaml: %v", code, err)
		}
	}
}

func TestLexiconHoldsEveryList(t *testing.T) {
	for word, want := range map[string]class{"because": inDictionary, "kerfoot": familyName, "alonso": givenName, "thibault": commonName} {
		if lexicon()[word]&want == 0 {
			t.Errorf("%q has class %b, want %b", word, lexicon()[word], want)
		}
	}
}
