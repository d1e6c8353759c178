package queue

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"github.com/dustin/go-humanize"

	"fourtrack/review/library"
	"fourtrack/ui/internal/sheet"
)

var presets = [...]struct{ label, term string }{
	{"To review", "is:unreviewed"}, {"Handoffs", "has:handoff"}, {"All", ""},
}

var sortNames = [...]string{
	library.Worst: "Worst first", library.Newest: "Newest first", library.Oldest: "Oldest first", library.Longest: "Longest first",
}

type counts struct {
	presets       [len(presets)]int
	reviewedToday int
	// running is set while they are being read, and again when they have gone out of date meanwhile.
	running, again bool
}

func midnight(daysAgo int) time.Time {
	year, month, day := time.Now().Date()
	return time.Date(year, month, day-daysAgo, 0, 0, 0, 0, time.Local)
}

func (q *Queue) recount() {
	if q.counts.again = q.counts.running; q.counts.running {
		return
	}
	q.counts.running = true
	q.background(func() {
		fresh, err := readCounts(q.ctx, q.library)
		q.dispatch(func() {
			again := q.counts.again
			if q.counts = fresh; err != nil {
				q.problem = err.Error()
			}
			q.Redraw()
			if again {
				q.recount()
			}
		})
	})
}

func readCounts(ctx context.Context, lib *library.Library) (fresh counts, err error) {
	for i, preset := range presets {
		query, err := library.ParseQuery(preset.term)
		if err != nil {
			return fresh, err
		}
		if fresh.presets[i], err = lib.Count(ctx, query); err != nil {
			return fresh, err
		}
	}
	fresh.reviewedToday, err = lib.ReviewedSince(ctx, midnight(0))
	return fresh, err
}

func (q *Queue) chips() []sheet.Button {
	terms := q.list.query.Terms()
	var chips []sheet.Button
	for i, preset := range presets {
		chip := sheet.Button{Label: preset.label + " " + humanize.Comma(int64(q.counts.presets[i])), Tap: func() { q.toggle(preset.term) }}
		chips = append(chips, sheet.Toggle(chip, slices.Contains(terms, preset.term) || preset.term == "" && len(terms) == 0))
	}
	return append(chips,
		sheet.Button{Label: "Filter…", Tap: q.ShowFilters},
		sheet.Button{Label: sortNames[q.sort], Tip: "Change the order", Tap: func() { q.ShowMenuAtPointer(fyne.NewMenu("", q.SortItems()...)) }},
	)
}

// toggle adds a term to the query, or drops it if it is there. The empty term drops them all.
func (q *Queue) toggle(term string) {
	terms := slices.Clone(q.list.query.Terms())
	if at := slices.Index(terms, term); at >= 0 {
		terms = slices.Delete(terms, at, at+1)
	} else if terms = append(terms, term); term == "" {
		terms = nil
	}
	q.Search(strings.Join(terms, " "))
}

// SortItems returns a menu item for each order.
func (q *Queue) SortItems() []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(sortNames))
	for sort, name := range sortNames {
		items[sort] = fyne.NewMenuItem(name, func() {
			q.sort = library.Sort(sort)
			q.run(q.entry.Text)
		})
		items[sort].Checked = q.sort == library.Sort(sort)
	}
	return items
}

// SavedSearches is the library preference that maps the names of saved searches to their queries.
const SavedSearches = "saved-searches"

var facetFields = [...]struct{ label, field string }{
	{"State", "is"}, {"Check", "check"}, {"Severity", "severity"}, {"Agent", "agent"}, {"Version", "version"},
	{"Platform", "platform"}, {"Tool", "tool"}, {"Tag", "tag"},
}

// ShowFilters opens a menu of every value that the library's calls have, each of which writes its term.
func (q *Queue) ShowFilters() {
	q.background(func() {
		var saved map[string]string
		_, err := q.library.Preference(q.ctx, SavedSearches, &saved)
		facets := make([][]library.Facet, len(facetFields))
		for i, facet := range facetFields {
			var facetErr error
			facets[i], facetErr = q.library.Facets(q.ctx, facet.field)
			err = errors.Join(err, facetErr)
		}
		q.dispatch(func() {
			if err != nil {
				q.problem = err.Error()
				q.Refresh()
				return
			}
			q.ShowMenu(q.filterMenu(facets, saved), q.rowsSheet.Position().AddXY(margin, -4))
		})
	})
}

func (q *Queue) filterMenu(facets [][]library.Facet, saved map[string]string) *fyne.Menu {
	const longestSubmenu = 24
	menu := fyne.NewMenu("")
	submenu := func(label string, facets []library.Facet) {
		parent := &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("")}
		for _, facet := range facets[:min(len(facets), longestSubmenu)] {
			item := fyne.NewMenuItem(sheet.Body().Fit(facet.Label, 280), func() { q.toggle(facet.Term) })
			if facet.Calls > 0 {
				item.Label += fmt.Sprintf("  (%s)", humanize.Comma(int64(facet.Calls)))
			}
			item.Checked = slices.Contains(q.list.query.Terms(), facet.Term)
			parent.ChildMenu.Items = append(parent.ChildMenu.Items, item)
		}
		if len(facets) > 0 {
			menu.Items = append(menu.Items, parent)
		}
	}
	for i, facet := range facetFields {
		submenu(facet.label, facets[i])
	}
	since := func(label string, daysAgo int) library.Facet {
		return library.Facet{Label: label, Term: library.Term("after", midnight(daysAgo).Format(time.DateOnly))}
	}
	submenu("When", []library.Facet{since("Today", 0), since("Since yesterday", 1), since("Last 7 days", 6), since("Last 30 days", 29)})
	menu.Items = append(menu.Items, fyne.NewMenuItem("A sample of 20", func() { q.toggle("sample:20") }), fyne.NewMenuItemSeparator())

	for _, name := range slices.Sorted(maps.Keys(saved)) {
		menu.Items = append(menu.Items, fyne.NewMenuItem("Saved: "+name, func() { q.Search(saved[name]) }))
	}
	menu.Items = append(menu.Items, fyne.NewMenuItem("Save this search…", func() { q.actions.SaveSearch(q.list.query.String()) }))
	return menu
}
