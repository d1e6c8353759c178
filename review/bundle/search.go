package bundle

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
)

// LeakError is Write's refusal to finish a bundle in which a removed value still stands. It does not repeat the value.
type LeakError struct {
	// Label is the value's, such as [PHONE 1].
	Label string
	// File is the name in the zip, and Place a JSON pointer or a line in it.
	File, Place string
}

func (e *LeakError) Error() string {
	return fmt.Sprintf("the value behind %s is still in %s at %s", e.Label, e.File, e.Place)
}

// shortestWholeNumber is the length from which a JSON number is searched. Shorter ones are counts, indexes and times.
const shortestWholeNumber = 7

// The format's own words and the hashes say nothing about a call, and a password or a PIN may equal one by chance.
var (
	ownValue = regexp.MustCompile(`^/(format|folder|started_at|no_audio|(original_exports|original_recordings)/\d+|audio/0/path)$|` +
		`^/\d+/(id|check|severity|verdict|anchor/kind|evidence/\d+/record|marks/\d+/kind)$`)
	foreignKey = regexp.MustCompile(`/(args|result|payload|state_before|state_after|returned|set|metadata)/`)
)

// searchJSON looks through the keys and values of a finished file.
func searchJSON(d *draft, name string, data []byte) error {
	decoder := jsontext.NewDecoder(bytes.NewReader(data))
	for {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		text := token.String()
		if token.Kind() != '"' && (token.Kind() != '0' || len(text) < shortestWholeNumber || strings.Contains(text, ".")) {
			continue
		}
		label, found := d.secrets.Leak(text)
		if !found {
			continue
		}
		place := string(decoder.StackPointer())
		if strings.HasSuffix(place, "/platform") && slices.Contains(vendors, text) {
			continue
		}
		parent, read := decoder.StackIndex(decoder.StackDepth())
		if isKey := parent == '{' && read%2 == 1; isKey && foreignKey.MatchString(place) || !isKey && !ownValue.MatchString(place) {
			return &LeakError{label, name, d.secrets.Known(place)}
		}
	}
}

var pageText = regexp.MustCompile(`>[^<]+|\btitle="[^"]*`)

// searchPage looks through all the text of a call's part of the page, apart from the template's own words.
func searchPage(d *draft, page []byte) error {
	for _, place := range pageText.FindAllIndex(page, -1) {
		text := string(page[place[0]:place[1]])
		if text = strings.TrimSpace(text[strings.IndexAny(text, `>"`)+1:]); strings.Contains(pageSource, text) || slices.Contains(vendors, text) {
			continue
		}
		if label, found := d.secrets.Leak(html.UnescapeString(text)); found {
			return &LeakError{label, pageFile, fmt.Sprintf("line %d of the part for %s", bytes.Count(page[:place[0]], []byte("\n"))+1, d.Call.ID)}
		}
	}
	return nil
}

func searchTexts(d *draft, name string, texts ...string) error {
	for _, text := range texts {
		if label, found := d.secrets.Leak(text); found {
			return &LeakError{label, name, "the reason, recipient or author"}
		}
	}
	return nil
}
