package importers

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json/jsontext"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Source is one file's share of one call: a piece of an export, or a recording. Store every field, and Rebuild gives
// the call back without the original files. A call's sources are a set: of two with one Hash, keep the newer.
type Source struct {
	// Name is the file as the user knows it, such as exports/day.zip/c-17.json.
	Name string `json:"name"`
	// Reader names the format of Data.
	Reader string `json:"reader"`
	// Data is the call's part of the export, in UTF-8. For a recording it says how the file belongs to the call.
	Data []byte `json:"data"`
	// Hash identifies the content, whatever the file is called and wherever it is.
	Hash string `json:"hash"`
	// Path is where a recording is, and is empty for an export. Whoever copies the recording points Path at the copy.
	Path    string  `json:"path,omitzero"`
	Answers Answers `json:"answers,omitzero"`
}

func hashOf(reader string, data []byte) string {
	hash := sha256.New()
	hash.Write([]byte(reader + "\x00"))
	hash.Write(data)
	return hex.EncodeToString(hash.Sum(nil))
}

// idLength is how many hex digits of a hash stand in for a missing id: 64 bits do not collide in any library.
const idLength = 16

// placeholders are what platforms and scripts write where a call has no id.
var placeholders = []string{"", "playground", "null", "none", "nil", "undefined", "unknown", "n/a", "string", "-"}

// zeroed matches an id that was blanked for privacy, such as CA0000… Calls that share one have nothing in common.
var zeroed = regexp.MustCompile(`^[A-Za-z_]{0,5}[0-]{24,}$|^0{8}-0000-4000-8000-0{12}$`)

func isPlaceholder(id string) bool {
	return slices.Contains(placeholders, strings.ToLower(strings.TrimSpace(id))) || strings.HasPrefix(id, "{{") || zeroed.MatchString(id)
}

// parsed is a source that has been read.
type parsed struct {
	export.Part
	source Source
	// anonymous says that the id is a hash, which yields to any real one.
	anonymous bool
}

// parse reads a source with its reader and checks what every call must satisfy.
func parse(reader *export.Reader, source Source) (result *parsed, err error) {
	defer func() {
		if cause := recover(); cause != nil { // One odd file must not end an import of thousands.
			result, err = nil, fmt.Errorf("the %s reader failed on it, which is a bug in Fourtrack: %v", reader.Name, cause)
		}
	}()
	part, err := reader.Parse(export.Input{Name: baseName(source.Name), Data: source.Data, Answers: source.Answers})
	if err != nil {
		return nil, err
	}
	if err := checkTimes(&part.Call); err != nil {
		return nil, err
	}
	result = &parsed{Part: part, source: source, anonymous: isPlaceholder(part.Call.ID)}
	if result.anonymous {
		result.Call.ID = contentID(part.Fingerprint, source.Data)
		if part.OnRecording { // A sidecar is named after its recording, and that after its call.
			part.Call.Aliases = append(part.Call.Aliases, keysInName(baseName(source.Name))...)
		}
	}
	result.Call.Format = review.CallFormat
	result.Call.Aliases = slices.DeleteFunc(part.Call.Aliases, func(alias review.Key) bool { return isPlaceholder(alias.ID) })
	if len(result.Call.Aliases) == 0 {
		result.Call.Aliases = nil
	}
	return result, nil
}

// contentID names a call that has no id. JSON is hashed in its canonical form, so that saving a file again with other
// spacing or key order does not make a second call.
func contentID(fingerprint string, data []byte) string {
	if fingerprint != "" {
		return hashOf("", []byte(fingerprint))[:idLength]
	}
	canonical := func(text []byte) ([]byte, bool) {
		value := jsontext.Value(slices.Clone(text))
		err := value.Canonicalize(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
		return value, err == nil
	}
	content, whole := canonical(data)
	if !whole {
		content = nil
		for line := range strings.Lines(string(data)) {
			value, _ := canonical([]byte(line))
			content = append(content, value...)
		}
	}
	return hashOf("", content)[:idLength]
}

// baseName drops the folders from a path of any system: exports name files on other machines.
func baseName(name string) string { return path.Base(strings.ReplaceAll(name, `\`, "/")) }
