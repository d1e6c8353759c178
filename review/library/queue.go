package library

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

// Page returns up to limit rows of the calls that fit a query, after skipping offset. A limit of 0 means all of them.
func (l *Library) Page(ctx context.Context, query Query, sort Sort, offset, limit int) ([]Row, error) {
	if limit <= 0 {
		limit = unlimited
	}
	return read(ctx, l, func(t *tx) ([]Row, error) {
		places, err := t.places(query, sort, offset, limit)
		if err != nil {
			return nil, err
		}
		names, err := t.agentNames()
		if err != nil {
			return nil, err
		}
		rows := make([]Row, len(places))
		for i, at := range places {
			if rows[i], err = t.row(at.id(), names); err != nil {
				return nil, err
			}
			if rows[i].Hit, err = t.hit(at.id(), query); err != nil {
				return nil, err
			}
		}
		return rows, nil
	})
}

// Row returns one call's row, as after a verdict has changed it.
func (l *Library) Row(ctx context.Context, key review.Key) (Row, error) {
	return read(ctx, l, func(t *tx) (Row, error) {
		id, err := t.idOf(key)
		if err != nil {
			return Row{}, err
		}
		names, err := t.agentNames()
		if err != nil {
			return Row{}, err
		}
		return t.row(id, names)
	})
}

func (t *tx) row(id int64, names agentNames) (row Row, err error) {
	var summary []byte
	if _, err := t.get(`SELECT summary FROM calls WHERE id = ?`, args{id}, &summary); err != nil {
		return row, err
	}
	err = decode(summary, &row)
	row.Agent = names.display(row.Agent)
	return row, err
}

// hit returns the first of the turns that hold the most of a query's phrases.
func (t *tx) hit(id int64, query Query) (*Hit, error) {
	wanted := slices.DeleteFunc(slices.Clone(query.phrases), func(p phrase) bool { return p.negated })
	if len(wanted) == 0 {
		return nil, nil
	}
	transcript, err := t.inflated(`SELECT data FROM transcripts WHERE call = ?`, id)
	var best *Hit
	most := 0
	for turn, line := range strings.Split(string(transcript), "\n") {
		text, found := words(line), 0
		for _, p := range wanted {
			if p.foundIn(text) {
				found++
			}
		}
		if found > most {
			best, most = &Hit{Turn: turn, Text: line}, found
		}
		if most == len(wanted) {
			break
		}
	}
	return best, err
}

// Keys returns every call that fits a query.
func (l *Library) Keys(ctx context.Context, query Query, sort Sort) ([]review.Key, error) {
	return read(ctx, l, func(t *tx) ([]review.Key, error) {
		places, err := t.places(query, sort, 0, unlimited)
		if err != nil {
			return nil, err
		}
		byPlace, err := t.keysByPlace(places)
		keys := make([]review.Key, len(places))
		for i, at := range places {
			keys[i] = byPlace[at]
		}
		return keys, err
	})
}

// Count returns how many calls fit a query. For no filter, or one with a single value, it reads only one row.
func (l *Library) Count(ctx context.Context, query Query) (int, error) {
	return read(ctx, l, func(t *tx) (int, error) {
		m, err := t.compile(query)
		if err != nil {
			return 0, err
		}
		count, err := t.count(m)
		if query.sample > 0 {
			count = min(count, query.sample)
		}
		return count, err
	})
}

// Facet is one value of a field, for a filter chip.
type Facet struct {
	// Label is the value as people know it, such as a check's title.
	Label string
	// Term is the part of a query that selects it.
	Term  string
	Calls int
}

// Facets returns the values that a field has across the library, such as "agent", "version", "platform", "check",
// "tag" or "is", the commonest first. Calls that lack the field are left out.
func (l *Library) Facets(ctx context.Context, field string) ([]Facet, error) {
	if slices.Contains([]string{"id", "phone", "after", "before", "day", "sample"}, field) ||
		!slices.ContainsFunc(Fields(), func(f Field) bool { return f.Name == field }) {
		return nil, fmt.Errorf("%q has no list of values", field)
	}
	return read(ctx, l, func(t *tx) (facets []Facet, err error) {
		names, err := t.agentNames()
		if err != nil {
			return nil, err
		}
		var value, label string
		var calls int
		at := map[string]int{} // Two agents that were given one name are one facet.
		err = t.each(`SELECT value, label, calls FROM facts WHERE field = ? AND value <> ''`, args{field}, args{&value, &label, &calls}, func() error {
			if field == "agent" {
				label = names.display(label)
				value = factValue(label)
			}
			if _, seen := at[value]; !seen {
				at[value], facets = len(facets), append(facets, Facet{Label: cmp.Or(label, value), Term: Term(field, value)})
			}
			facets[at[value]].Calls += calls
			return nil
		})
		slices.SortStableFunc(facets, func(a, b Facet) int { return b.Calls - a.Calls })
		return facets, err
	})
}
