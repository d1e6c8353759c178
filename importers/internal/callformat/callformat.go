// Package callformat reads Fourtrack's own call format.
package callformat

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

const family = "fourtrack-call"

// Reader reads one call in the call format.
var Reader = export.Reader{
	Name:   "fourtrack",
	Record: func(record *export.Node) bool { return strings.HasPrefix(record.Word("format"), family) },
	Parse:  parse,
	Marks:  []string{`"` + family},
}

func parse(piece export.Input) (export.Part, error) {
	var warnings []string
	call, err := decode(piece, true)
	// A field that is not known may be a misspelt one, whose value would be lost without a word.
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok && errors.Is(err, json.ErrUnknownName) {
		warnings = []string{fmt.Sprintf("%.80s is not a field of the call format, and is left out; put fields of your own in metadata", fieldName(semantic))}
		call, err = decode(piece, false)
	}
	// A newer version may fail to decode for the very reason that it is newer, so the version is judged first.
	if err != nil {
		call.Format = piece.JSON().Str("format")
	}
	if format := strings.ToLower(strings.TrimSpace(call.Format)); format != review.CallFormat {
		return export.Part{}, wrongVersion(format)
	}
	if err != nil {
		return export.Part{}, explain(err)
	}
	if err := normalise(&call); err != nil {
		return export.Part{}, err
	}
	part := export.Part{Call: call, Rank: export.RankCall, Warnings: warnings}
	if call.Redactions != nil {
		part.Rank = export.RankRedacted
	}
	return part, nil
}

func decode(piece export.Input, strict bool) (call review.Call, err error) {
	err = json.Unmarshal(piece.Data, &call, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(strict),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.WithUnmarshalers(lenient(piece.Answers)))
	return call, err
}

func wrongVersion(format string) error {
	if version, err := strconv.ParseFloat(strings.TrimPrefix(format, family+"/"), 64); err == nil && version > 1 {
		return fmt.Errorf("format %q is newer than this Fourtrack, which reads %q: upgrade to read it", format, review.CallFormat)
	}
	return fmt.Errorf("format is %.40q, and should be %q", format, review.CallFormat)
}

// lenient accepts what scripts write by accident and can mean only one thing: a number for an id or a version, a
// time in quotes, and a date in another spelling.
func lenient(answers export.Answers) *json.Unmarshalers {
	if answers.DateOrder == "" {
		return unanswered
	}
	return unmarshalers(answers.DateOrder)
}

// unanswered is shared because a set of unmarshalers caches what it learns of each type.
var unanswered = unmarshalers("")

func unmarshalers(dateOrder string) *json.Unmarshalers {
	return json.JoinUnmarshalers(
		json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, text *string) error {
			if decoder.PeekKind() != '0' {
				return errors.ErrUnsupported
			}
			number, err := decoder.ReadValue()
			*text = string(number)
			return err
		}),
		json.UnmarshalFunc(func(value []byte, at *review.Time) error {
			if text := export.ParseJSON(string(value)); text.IsString() && (text.Seconds().Known() || text.Word() == "") {
				*at = text.Seconds()
				return nil
			}
			return at.UnmarshalJSON(value)
		}),
		json.UnmarshalFunc(func(value []byte, at *time.Time) (err error) {
			*at, err = export.ParseDate(export.ParseJSON(string(value)).Str(), dateOrder)
			return err
		}),
	)
}

// fieldName names the field of a decoding error as the documentation does.
func fieldName(semantic *json.SemanticError) string {
	var field strings.Builder
	for token := range semantic.JSONPointer.Tokens() {
		if _, err := strconv.Atoi(token); err == nil {
			field.WriteString("[" + token + "]")
		} else {
			field.WriteString("." + token)
		}
	}
	return strings.TrimPrefix(field.String(), ".")
}

// timeTypes have errors that explain themselves.
var timeTypes = []reflect.Type{
	reflect.TypeFor[review.Time](), reflect.TypeFor[*review.Time](), reflect.TypeFor[time.Time](), reflect.TypeFor[*time.Time](),
}

func explain(err error) error {
	semantic, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	name := fieldName(semantic)
	if slices.Contains(timeTypes, semantic.GoType) {
		return fmt.Errorf("%s: %w", name, semantic.Err)
	}
	expected := "an object"
	switch semantic.GoType.Kind() {
	case reflect.Slice:
		expected = "a list"
	case reflect.String:
		expected = "text"
	case reflect.Bool:
		expected = "true or false"
	case reflect.Int, reflect.Float64:
		expected = "a number"
	}
	return fmt.Errorf("%s should be %s", name, expected)
}
