package library

import (
	"slices"
	"strings"
)

// match is a query in the terms of the search index.
type match struct {
	// expression is for FTS5. It holds only quoted words and fact tokens, and is empty when nothing can match.
	expression string
	// periods is nil when the query names no date.
	periods []period
	// only is the query's one fact, if it asks for nothing else. That fact's row has the count.
	only int64
}

func (t *tx) compile(q Query) (match, error) {
	if q.dated && len(q.periods) == 0 {
		return match{}, nil
	}
	filters := q.filters
	if !slices.ContainsFunc(filters, func(f filter) bool { return !f.negated }) && !slices.ContainsFunc(q.phrases, func(p phrase) bool { return !p.negated }) {
		filters = append(slices.Clone(filters), filter{field: fieldEvery, values: []value{{}}})
	}
	m := match{periods: q.periods}
	clauses := map[bool][]string{} // By whether they are negated.
	for _, f := range filters {
		ids, err := t.factsFor(f)
		if err != nil || len(ids) == 0 && !f.negated {
			return match{}, err
		}
		if len(ids) > 0 {
			clauses[f.negated] = append(clauses[f.negated], anyOf(ids))
		}
		if len(ids) == 1 && len(filters) == 1 && len(q.phrases) == 0 && !q.dated {
			m.only = ids[0]
		}
	}
	for _, p := range q.phrases {
		clause, err := t.clauseOf(p)
		if err != nil {
			return match{}, err
		}
		clauses[p.negated] = append(clauses[p.negated], clause)
	}
	m.expression = "(" + strings.Join(clauses[false], " AND ") + ")"
	if unwanted := clauses[true]; len(unwanted) > 0 {
		m.expression += " NOT (" + strings.Join(unwanted, " OR ") + ")"
	}
	return m, nil
}

// mostEndings is how many words a prefix is spelt out as. Each costs a seek in every segment of the index.
const mostEndings = 24

// clauseOf spells a prefix out as the words that have it, where they are few. Left to FTS5, a prefix has all its
// matches merged before the first is returned.
func (t *tx) clauseOf(p phrase) (string, error) {
	quoted := func(words ...string) string { return `"` + strings.Join(words, " ") + `"` }
	if !p.prefix {
		return quoted(p.words...), nil
	}
	lead, stem := p.words[:len(p.words)-1], p.words[len(p.words)-1]
	phrases := []string{quoted(p.words...)}
	// No word has a byte below the digits, so "!" is the least that can follow one.
	for word := stem; len(phrases) <= mostEndings; {
		found, err := t.get(`SELECT term FROM vocabulary WHERE term >= ? LIMIT 1`, args{word + "!"}, &word)
		if err != nil || !found || !strings.HasPrefix(word, stem) {
			return "(" + strings.Join(phrases, " OR ") + ")", err
		}
		phrases = append(phrases, quoted(append(slices.Clone(lead), word)...))
	}
	return quoted(p.words...) + "*", nil
}

func anyOf(facts []int64) string {
	tokens := make([]string, len(facts))
	for i, id := range facts {
		tokens[i] = factToken(id)
	}
	return "(" + strings.Join(tokens, " OR ") + ")"
}

// and narrows a match to the calls that have one of these facts.
func (m match) and(facts ...int64) match {
	if m.expression == "" || len(facts) == 0 {
		return match{}
	}
	return match{expression: anyOf(facts) + " AND (" + m.expression + ")", periods: m.periods}
}

// factsFor returns the facts that satisfy a filter.
func (t *tx) factsFor(f filter) ([]int64, error) {
	fields, values := []string{f.field}, slices.Clone(f.values)
	if f.field == "agent" {
		names, err := t.agentNames()
		if err != nil {
			return nil, err
		}
		fields = append(fields, fieldAgentID)
		for agent, name := range names {
			if slices.ContainsFunc(f.values, func(v value) bool { return v.fits(factValue(name)) }) {
				values = append(values, value{text: agent})
			}
		}
	}
	var all []int64
	for _, field := range fields {
		for _, v := range values {
			last := v.text
			if v.prefix {
				last += "\xff" // No UTF-8 has this byte, so it sorts after every continuation.
			}
			// A bare star asks for any value, which the lack of one is not.
			ids, err := column[int64](t, `SELECT id FROM facts WHERE field = ? AND value BETWEEN ? AND ? AND NOT (value = '' AND ?)`, field, v.text, last, v.prefix)
			if err != nil {
				return nil, err
			}
			all = append(all, ids...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all), nil
}

func (v value) fits(text string) bool {
	return text == v.text || v.prefix && strings.HasPrefix(text, v.text)
}

// stretch is a range of places, both ends included.
type stretch struct{ first, last place }

// stretches returns the ranges of places that the match's dates allow, in the queue's order. Each lies within a band
// unless whole is set and there are no dates.
func (m match) stretches(whole bool) (all []stretch) {
	periods := m.periods
	switch {
	case m.expression == "":
		return nil
	case periods == nil && whole:
		return []stretch{{0, placeAt(bands-1, noClock, maxID)}}
	case periods == nil:
		periods = []period{allTime}
	}
	for band := range bands {
		for _, p := range periods {
			all = append(all, stretch{placeAt(band, p.to-1, 0), placeAt(band, p.from, maxID)})
		}
	}
	return all
}

const matching = `FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ?`

// scan returns up to limit of the places in a stretch that match.
func (t *tx) scan(m match, s stretch, direction string, limit int) ([]place, error) {
	return column[place](t, `SELECT rowid `+matching+` ORDER BY rowid `+direction+` LIMIT ?`, m.expression, int64(s.first), int64(s.last), limit)
}

func (t *tx) count(m match) (total int, err error) {
	if m.only != 0 {
		_, err = t.get(`SELECT calls FROM facts WHERE id = ?`, args{m.only}, &total)
		return total, err
	}
	for _, s := range m.stretches(true) {
		var count int
		if _, err := t.get(`SELECT count(*) `+matching, args{m.expression, int64(s.first), int64(s.last)}, &count); err != nil {
			return 0, err
		}
		total += count
	}
	return total, nil
}
