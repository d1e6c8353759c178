package language

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// closingSound is a farewell, or a way to say that one is done, as it is spelled and as it sounds.
type closingSound struct {
	role           role
	letters, sound string
}

func closingSounds(sources []*source) []closingSound {
	var sounds []closingSound
	for _, src := range sources {
		for _, name := range []string{"farewell", "done"} {
			for entry := range src.Dialogue[name].entries() {
				phrases, _ := expand(entry) // Compiling the pack has reported any mistake.
				for _, phrase := range phrases {
					if letters := strings.Join(Words(phrase), ""); !strings.ContainsAny(phrase, "*~") {
						sounds = append(sounds, closingSound{dialogueRoles[name], letters, soundOf(letters)})
					}
				}
			}
		}
	}
	return sounds
}

// maxMangledWords is the most words that a recogniser makes of one farewell.
const maxMangledWords = 4

// soundsLike compares what is left of a short turn, once its small talk is set aside, with the pack's closings of
// one role, regardless of spaces. Small talk next to it may be part of the mangled phrase: "good buy".
func (u utterance) soundsLike(wanted role) bool {
	isBusiness := func(r role) bool { return !r.is(roleSmallTalk) }
	first := slices.IndexFunc(u.roles, isBusiness)
	if first < 0 || u.business(0) > maxMangledWords || u.has(roleBusiness|roleGreeting|roleResume) || strings.Contains(u.text, "?") {
		return false
	}
	end := len(u.roles)
	for !isBusiness(u.roles[end-1]) {
		end--
	}
	for from := max(0, first-1); from <= first; from++ {
		for to := end; to <= min(len(u.tokens), end+1); to++ {
			var letters strings.Builder
			for _, token := range u.tokens[from:to] {
				letters.WriteString(token.Text)
			}
			heard := closingSound{wanted, letters.String(), soundOf(letters.String())}
			if slices.ContainsFunc(u.pack.closings(), heard.passesFor) {
				return true
			}
		}
	}
	return false
}

// passesFor allows one wrong letter in a long phrase, or any spelling of the same sounds. Short phrases are too like
// other words for either.
func (heard closingSound) passesFor(known closingSound) bool {
	const longSpelling, longSound = 8, 5
	if heard.role != known.role {
		return false
	}
	if heard.sound == known.sound && len(known.sound) >= longSound {
		return true
	}
	near := max(len(heard.letters)-len(known.letters), len(known.letters)-len(heard.letters)) <= 3
	return near && len([]rune(known.letters)) >= longSpelling && levenshtein.ComputeDistance(heard.letters, known.letters) <= 1
}

// soundClasses merges the letters that a telephone line blurs: all vowels, and each voiced consonant with its
// voiceless twin.
var soundClasses = strings.NewReplacer(
	"gh", "", "ph", "f", "sch", "s", "ce", "sa", "ci", "sa", "h", "",
	"e", "a", "i", "a", "o", "a", "u", "a", "y", "a", "w", "a",
	"b", "p", "d", "t", "g", "k", "c", "k", "q", "k", "v", "f", "z", "s", "m", "n",
)

// soundOf reduces Latin letters to a rough sound, without the final vowel, which is so often silent or lost.
func soundOf(letters string) string {
	return strings.TrimSuffix(string(slices.Compact([]rune(soundClasses.Replace(letters)))), "a")
}
