package language

import "testing"

func TestBuiltinPacksCompile(t *testing.T) {
	packs, err := Load(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	for _, code := range []string{"en", "es", "fr", "de", "pt-BR", "hi_IN"} {
		if packs.For(code) == nil {
			t.Errorf("no pack for %s", code)
		}
	}
}
