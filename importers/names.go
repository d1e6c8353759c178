package importers

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fourtrack/review"
)

// kindWords say what kind of file this is and not which call it belongs to, in the name of a file or a folder.
var kindWords = wordSet(`audio audios recording recordings rec media sound wav wavs mp3 mp3s ogg stereo mono mixed mix dual
	multichannel transcript transcripts transcription transcriptions text txt json csv vtt srt subtitles captions export
	exports log logs report reports session chat history traces trace events webhook webhooks metadata words asr whisper
	whisperx pipecat frames debug twilio callbacks deepgram assemblyai corrected agent assistant bot caller customer user`)

// genericWords, with kindWords, make up names that fit any call, such as call_recording.wav.
var genericWords = wordSet("call calls conversation output full final merged combined")

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}

// bareName is a file's name without its folder and extensions, such as .vcon.json or .jsonl.gz.
func bareName(path string) string {
	name := baseName(path)
	for _, outer := range []string{".gz", ""} {
		if extension := filepath.Ext(name); outer == "" || strings.EqualFold(extension, outer) {
			name = strings.TrimSuffix(name, extension)
		}
	}
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".vcon" || slices.Contains(recordingExtensions, extension) {
		name = name[:len(name)-len(extension)]
	}
	return name
}

// stem is the part of a file's name that says which call it belongs to: c-17_audio.wav and C-17.transcript.json have
// the stem "c 17". It is empty for a name that fits any call.
func stem(path string) string {
	rest := words(bareName(path))
	for len(rest) > 0 && kindWords[rest[len(rest)-1]] {
		rest = rest[:len(rest)-1]
	}
	for len(rest) > 0 && kindWords[rest[0]] {
		rest = rest[1:]
	}
	if !slices.ContainsFunc(rest, func(word string) bool { return !genericWords[word] && !kindWords[word] }) {
		return ""
	}
	return strings.Join(rest, " ")
}

func isKindFolder(name string) bool {
	parts := words(name)
	return slices.ContainsFunc(parts, func(word string) bool { return kindWords[word] }) &&
		!slices.ContainsFunc(parts, func(word string) bool { return !kindWords[word] && !genericWords[word] })
}

// place is a file's stem and its folder without the folders that only sort files by kind, so that transcripts/x.json
// and recordings/x.wav are in one place, and monday/x.json and tuesday/x.json are not.
type place struct{ folder, stem string }

func placeOf(path string) place {
	folders := strings.Split(filepath.Dir(path), string(filepath.Separator))
	return place{strings.Join(slices.DeleteFunc(folders, isKindFolder), "/"), stem(path)}
}

// minEmbeddedID is the length from which an id is particular enough to be looked for inside a longer name. The
// shortest that a platform issues is LiveKit's, at 15.
const minEmbeddedID = 12

// idKey spells an id as idKeys spells the parts of a name.
func idKey(id string) string { return strings.Join(words(id), " ") }

// idKeys lists the ids that a file may be named after: its whole name, its stem, and any long run of its words.
func idKeys(path string) []string {
	parts := words(bareName(path))
	keys := []string{strings.Join(parts, " "), stem(path)}
	for i := range parts {
		for j := i + 1; j <= min(len(parts), i+8); j++ { // The longest id, a prefixed UUID, has six words.
			if key := strings.Join(parts[i:j], " "); len(key) >= minEmbeddedID {
				keys = append(keys, key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// idShapes are the ids that give their platform away. A UUID could be any of several.
var idShapes = []struct {
	pattern   *regexp.Regexp
	platforms []string
}{
	{regexp.MustCompile(`RM_[A-Za-z0-9]{12}`), []string{"livekit"}},
	{regexp.MustCompile(`conv_[a-z0-9]{20,}`), []string{"elevenlabs"}},
	{regexp.MustCompile(`call_[0-9a-f]{24,}`), []string{"retell"}},
	{regexp.MustCompile(`CA[0-9a-f]{32}`), []string{"twilio"}},
	{regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`), []string{"vapi", "bland", "amazon-connect"}},
}

// keysInName lists the calls that a recording's name may refer to, so that it can join one in another import.
func keysInName(name string) (keys []review.Key) {
	for _, shape := range idShapes {
		if id := shape.pattern.FindString(name); id != "" {
			for _, platform := range shape.platforms {
				keys = append(keys, review.Key{Platform: platform, ID: id})
			}
		}
	}
	return keys
}

// sideInName returns the side that a one-channel recording's name says it holds, or "".
func sideInName(name string) review.Role {
	parts := words(bareName(name))
	for i := len(parts) - 1; i >= 0 && kindWords[parts[i]]; i-- {
		switch parts[i] {
		case "agent", "assistant", "bot":
			return review.RoleAgent
		case "caller", "customer", "user":
			return review.RoleCaller
		}
	}
	return ""
}
