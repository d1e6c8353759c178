package signals

import (
	_ "embed" // For the page and its style.
	"html/template"
	"io"
	"slices"
	"sync"

	"github.com/dustin/go-humanize"
)

var (
	//go:embed report.html
	pageSource string
	//go:embed report.css
	pageStyle string
)

var page = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("report").Funcs(template.FuncMap{
		"style":      func() template.CSS { return template.CSS(pageStyle) },
		"number":     func(n int) string { return humanize.Comma(int64(n)) },
		"rate":       func() Signal { return Signal{Kind: Rate, Unit: "calls"} },
		"decided":    func() Signal { return Signal{Kind: Rate, Unit: "findings"} },
		"byDay":      chartByDay,
		"breakdowns": breakdownsOf,
		"pair":       func(s Signal, c Change) []whisker { return whiskers(s.Kind, c.Before, c.After) },
		"whole":      func(f Figure) whisker { return whiskers(Rate, f, Figure{Value: 1})[0] },
		"cell":       func(s Signal, f Figure) cell { return cell{s, f} },
	}).Parse(pageSource))
})

// WriteHTML writes a report as one page that needs no other file, no network and no script.
func WriteHTML(w io.Writer, report *Report) error { return page().Execute(w, report) }

// cell is a figure with the signal that says how to write it.
type cell struct {
	Signal Signal
	Figure
}

type breakdown struct {
	Dimension Dimension
	Rows      []whisker
}

// breakdownsOf returns a signal's figures by each dimension but day, all on one scale.
func breakdownsOf(signal Signal) (breakdowns []breakdown) {
	var figures []Figure
	for _, dimension := range Dimensions()[1:] {
		known := slices.DeleteFunc(slices.Clone(signal.By[dimension]), func(f Figure) bool { return !f.Known() })
		if len(known) > 0 {
			breakdowns, figures = append(breakdowns, breakdown{dimension, make([]whisker, len(known))}), append(figures, known...)
		}
	}
	rows := whiskers(signal.Kind, figures...)
	for _, b := range breakdowns {
		rows = rows[copy(b.Rows, rows):]
	}
	return breakdowns
}
