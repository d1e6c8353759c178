package redact

import (
	"encoding/json"
	"strings"
	"sync"

	"github.com/ccojocar/zxcvbn-go/data"
	"go.yaml.in/yaml/v3"

	"fourtrack/assets"
)

// class is what the word lists say about one word.
type class uint8

const (
	inDictionary class = 1 << iota
	// rareWord is far down the English list. That was counted from television scripts, so it holds names there too.
	rareWord
	// wordOrName is a common password, as many ordinary words and many given names are.
	wordOrName
	givenName
	familyName
	// commonName is a name that this project lists. It is read as one even if the English list has it, as with John.
	commonName
	// properNoun is a place, a brand or a medicine.
	properNoun
)

// everydayWords is how far down the English list a capital says more about a sentence than about a name.
const everydayWords = 2500

// lexicon gives the class of some 80,000 folded words, whatever a call's language. It ignores errors in the embedded
// lists, which a test rules out.
var lexicon = sync.OnceValue(func() map[string]class {
	words := make(map[string]class, 1<<17)
	// A word stands in only one of the module's lists, and many ordinary ones are among the passwords.
	for file, c := range map[string]class{
		"English": inDictionary, "Passwords": inDictionary | rareWord | wordOrName,
		"MaleNames": givenName, "FemaleNames": givenName, "Surnames": familyName,
	} {
		var ranked struct{ List []string }
		text, _ := data.Asset("data/" + file + ".json")
		_ = json.Unmarshal(text, &ranked)
		for rank, word := range ranked.List {
			if digitsOf(word) != "" {
				continue
			}
			if words[word] |= c; c == inDictionary && rank >= everydayWords {
				words[word] |= rareWord
			}
		}
	}
	var people struct{ Given, Family string }
	text, _ := assets.PrivateWords.ReadFile("privatewords/people.yaml")
	_ = yaml.Unmarshal(text, &people)
	for name := range strings.FieldsSeq(people.Given) {
		words[name] |= givenName | commonName
	}
	for name := range strings.FieldsSeq(people.Family) {
		words[name] |= familyName | commonName
	}
	return words
})

// nameSounds gives the class of each common name by its sound, for reading names in Devanagari.
var nameSounds = sync.OnceValue(func() map[string]class {
	sounds := map[string]class{}
	for word, c := range lexicon() {
		if c&commonName == 0 {
			continue
		}
		if sound := soundOf(word); len(sound) >= shortestSound {
			sounds[sound] |= c & (givenName | familyName)
		}
	}
	return sounds
})
