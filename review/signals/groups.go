package signals

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fourtrack/review/library"
)

// group is the calls that share a value of one dimension, or all of them.
type group struct {
	// value and agent are in lower case, as queries compare them. Only a version has an agent.
	value, agent string
	// version is the value of a group by version.
	version string
	label   string
	// terms narrow a query to the group.
	terms string
	day   time.Time
	// first is the earliest known start of a call.
	first time.Time
	calls int

	counts []counts // By signal.
	// logged counts the calls whose line could show a warning, and fired those on which each warning or check did.
	logged int
	fired  map[alarm]int
}

// counts is one signal's running totals.
type counts struct {
	measured, shown, count, of int
	times                      distribution
}

func newGroup(label, terms string) *group {
	return &group{label: label, terms: terms, counts: make([]counts, len(catalogue)), fired: map[alarm]int{}}
}

// grouping sorts calls into the groups of one dimension.
type grouping struct {
	dimension Dimension
	groups    []*group
	// byKey finds a group by any spelling met so far, which saves folding the case of every call's values.
	byKey map[groupKey]*group
}

type groupKey struct {
	value, agent string
	date         int
}

func (g *grouping) groupOf(m *library.Measures) *group {
	var key groupKey
	switch g.dimension {
	case ByDay:
		if !m.Started.IsZero() {
			year, month, day := m.Started.Date()
			key.date = year*10000 + int(month)*100 + day
		}
	case ByAgent:
		key.value = m.Agent
	case ByVersion:
		key.value, key.agent = m.Version, m.Agent
	case ByCarrier:
		key.value = m.Carrier
	case ByLanguage:
		key.value = m.Language
	}
	if found := g.byKey[key]; found != nil {
		return found
	}
	folded := groupKey{fold(key.value), fold(key.agent), key.date}
	if g.byKey[folded] == nil {
		g.byKey[folded] = g.add(key, m.Started)
	}
	g.byKey[key] = g.byKey[folded]
	return g.byKey[key]
}

func fold(value string) string { return strings.ToLower(strings.TrimSpace(value)) }

func (g *grouping) add(key groupKey, started time.Time) *group {
	value := strings.TrimSpace(key.value)
	if key.date != 0 {
		value = started.Format(time.DateOnly)
	}
	added := newGroup(cmp.Or(value, "unknown"), library.Term(string(g.dimension), value))
	added.value, added.agent = fold(value), fold(key.agent)
	switch {
	case key.date != 0:
		added.day = time.Date(started.Year(), started.Month(), started.Day(), 0, 0, 0, 0, time.UTC)
	case g.dimension == ByVersion:
		added.label = strings.TrimSpace(key.agent + " " + cmp.Or(value, "(no version)"))
		added.version = added.value
		added.terms = library.Term("agent", key.agent) + " " + added.terms
	}
	g.groups = append(g.groups, added)
	return added
}

// sort puts the groups in the order that Signal.By promises.
func (g *grouping) sort() {
	slices.SortFunc(g.groups, func(a, b *group) int {
		order := b.calls - a.calls
		if g.dimension == ByDay || g.dimension == ByVersion {
			// Versions that nothing dates go by number, for which the shorter is the lower.
			order = cmp.Or(a.first.Compare(b.first), len(a.value)-len(b.value))
		}
		return cmp.Or(
			last(a.agent == "")-last(b.agent == ""), strings.Compare(a.agent, b.agent),
			last(a.value == "")-last(b.value == ""), order, strings.Compare(a.value, b.value),
		)
	})
}

// last is a sort key that puts true after false.
func last(flag bool) int {
	if flag {
		return 1
	}
	return 0
}

// narrow joins the parts of a query.
func narrow(terms ...string) string {
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), " ")
}
