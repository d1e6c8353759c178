package library

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Query selects calls. The zero Query selects all of them.
type Query struct {
	text    string
	phrases []phrase
	filters []filter
	// periods are when a call may have started, newest first. They apply only if dated is set.
	periods []period
	dated   bool
	sample  int
}

// phrase is words that follow each other within a turn.
type phrase struct {
	words   []string
	prefix  bool // The last word may go on.
	negated bool
}

// filter asks for any one of several values of a field.
type filter struct {
	field   string
	values  []value
	negated bool
}

type value struct {
	text   string
	prefix bool
}

// term is one space-separated part of a query. Its field is empty for free text.
type term struct {
	filter
	source string
}

// String returns the text that the query was parsed from.
func (q Query) String() string { return q.text }

// ParseQuery reads the query language that docs/library.md describes. Dates without a zone are local.
func ParseQuery(text string) (Query, error) { return parseQuery(text, time.Now()) }

func parseQuery(text string, now time.Time) (Query, error) {
	query := Query{text: strings.TrimSpace(text)}
	for rest := query.text; rest != ""; rest = strings.TrimSpace(rest) {
		next, err := scanTerm(rest)
		if err == nil {
			err = query.add(next, now)
		}
		if err != nil {
			return Query{}, fmt.Errorf("in the search, %q: %w", next.source, err)
		}
		rest = rest[len(next.source):]
	}
	return query, nil
}

// scanTerm reads the term that text starts with.
func scanTerm(text string) (term, error) {
	var t term
	rest, negated := strings.CutPrefix(text, "-")
	t.negated = negated
	// Only letters make a field's name, so that 10:30 is text.
	if name, after, found := strings.Cut(rest, ":"); found && name != "" && strings.TrimFunc(name, isASCIILetter) == "" {
		t.field, rest = strings.ToLower(name), after
	}
	for more := true; more; {
		next, after, err := scanValue(rest, t.field != "")
		t.values, t.source = append(t.values, next), text[:len(text)-len(after)]
		if err != nil {
			return t, err
		}
		if rest, more = strings.CutPrefix(after, ","); t.field == "" {
			break
		}
	}
	return t, nil
}

func isASCIILetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

// scanValue reads a bare or quoted value, and the star that may follow it.
func scanValue(text string, ofField bool) (v value, rest string, err error) {
	if !strings.HasPrefix(text, `"`) {
		end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || ofField && r == ',' })
		if end < 0 {
			end = len(text)
		}
		if end == 0 && ofField {
			err = errors.New(`a value must follow at once, in quotes if it has spaces ("" means none)`)
		}
		v.text, v.prefix = strings.CutSuffix(text[:end], "*")
		return v, text[end:], err
	}
	var unquoted strings.Builder
	for i := 1; i < len(text); i++ {
		if text[i] == '"' {
			v.text = unquoted.String()
			rest, v.prefix = strings.CutPrefix(text[i+1:], "*")
			return v, rest, nil
		}
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(`"\`, text[i+1]) >= 0 {
			i++
		}
		unquoted.WriteByte(text[i])
	}
	return v, "", errors.New("the quotation is not closed")
}

// mostTerms keeps a query within the depth of expression that FTS5 allows.
const mostTerms = 100

func (q *Query) add(t term, now time.Time) error {
	if len(q.phrases)+len(q.filters) >= mostTerms {
		return fmt.Errorf("a search can have at most %d parts", mostTerms)
	}
	switch t.field {
	case "":
		found := words(t.values[0].text)
		// Passing over it would widen the search, and a search can choose what is removed.
		if len(found) == 0 {
			return errors.New("there is no letter or digit to look for")
		}
		q.phrases = append(q.phrases, phrase{words: found, prefix: t.values[0].prefix, negated: t.negated})
		return nil
	case "after", "before", "day":
		return q.addDates(t.filter, now)
	case "sample":
		return q.addSample(t.filter)
	default:
		checked, err := checkFilter(t.filter)
		q.filters = append(q.filters, checked)
		return err
	}
}

// Term writes the part of a query that asks for exactly this value of a field, or for this text if field is empty.
// Terms are joined with spaces.
func Term(field, value string) string {
	awkward := func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`",*\`, r) || field == "" && strings.ContainsRune(":-", r)
	}
	if value == "" || strings.ContainsFunc(value, awkward) {
		value = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"`
	}
	if field == "" {
		return value
	}
	return field + ":" + value
}

// Terms splits a query into its parts as they were written, so that a filter chip can add or drop one.
func (q Query) Terms() []string {
	var terms []string
	for rest := q.text; rest != ""; rest = strings.TrimSpace(rest) {
		next, _ := scanTerm(rest) // It has been parsed before.
		terms, rest = append(terms, next.source), rest[len(next.source):]
	}
	return terms
}

// foundIn reports whether the phrase is among these words.
func (p phrase) foundIn(text []string) bool {
	last := len(p.words) - 1
	for i := 0; i+last < len(text); i++ {
		end := text[i+last]
		if (end == p.words[last] || p.prefix && strings.HasPrefix(end, p.words[last])) && slices.Equal(text[i:i+last], p.words[:last]) {
			return true
		}
	}
	return false
}
