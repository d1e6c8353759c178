package redact

import (
	"encoding/json"
	"sync"

	"github.com/ccojocar/zxcvbn-go/data"
)

// lexicon is a set of folded words.
type lexicon map[string]bool

func (l lexicon) has(word string) bool { return l[word] }

var lexicons = sync.OnceValue(func() map[string]lexicon {
	all := map[string]lexicon{"en": {}, "given": {}, "family": {}}
	for file, name := range map[string]string{"English": "en", "MaleNames": "given", "FemaleNames": "given", "Surnames": "family"} {
		var words struct{ List []string }
		text, _ := data.Asset("data/" + file + ".json")
		_ = json.Unmarshal(text, &words)
		for _, word := range words.List {
			all[name][word] = true
		}
	}
	return all
})

func lexiconOf(name string) lexicon { return lexicons()[name] }
