package signals

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// The size of a chart by day, and the edges of its plot, in SVG units.
const (
	chartWidth, chartHeight = 380, 150
	plotLeft, plotRight     = 44, 372
	plotTop, plotBottom     = 8, 128
)

// axis is a range of values with round ends.
type axis struct{ low, high, step float64 }

// axisFor returns an axis that takes in zero and every figure. The intervals of figures with few calls are left to run
// off its end, since they would flatten all the rest, if there are others.
func axisFor(kind Kind, figures []Figure, upper func(Figure) float64) axis {
	low, high := 0.0, 0.01
	allFew := !slices.ContainsFunc(figures, func(f Figure) bool { return !f.Few })
	for _, f := range figures {
		if low, high = min(low, f.Value), max(high, upper(f)); !f.Few || allFew {
			low, high = min(low, f.Low), max(high, f.High)
		}
	}
	const mostSteps = 4
	magnitude := math.Pow(10, math.Floor(math.Log10((high-low)/mostSteps)))
	step := magnitude
	for _, factor := range []float64{1, 2, 2.5, 5, 10} {
		if step = factor * magnitude; step*mostSteps >= high-low {
			break
		}
	}
	a := axis{step * math.Floor(low/step), step * math.Ceil(high/step), step}
	if kind == Rate {
		a.high = min(a.high, 1)
	}
	return a
}

// place maps a value onto the range from one coordinate to another, to a tenth of a unit.
func (a axis) place(value, from, to float64) float64 {
	share := min(max((value-a.low)/(a.high-a.low), 0), 1)
	return math.Round(10*(from+share*(to-from))) / 10
}

func (a axis) label(kind Kind, value float64) string {
	if kind == Rate {
		return fmt.Sprintf("%.4g%%", 100*value)
	}
	return fmt.Sprintf("%.4g s", value)
}

// dayChart is a signal by day, ready to draw. The paths hold only numbers.
type dayChart struct {
	Width, Height, Left, Right, Top, PlotHeight float64
	Band, Line, P90                             string
	Points                                      []chartPoint
	Levels, Dates                               []chartLabel
}

type chartPoint struct {
	X, Y float64
	// Left and Width are the strip that shows the figure when the pointer is over it.
	Left, Width float64
	// Alone is set where no line passes through the point, and Marked where a dot is drawn.
	Alone, Marked bool
	Low, High     float64
	Figure        Figure
}

type chartLabel struct {
	At   float64
	Text string
}

const oneDay = 24 * time.Hour

// chartByDay returns nil for a signal that no dated call has.
func chartByDay(signal Signal) *dayChart {
	dated := slices.DeleteFunc(slices.Clone(signal.By[ByDay]), func(f Figure) bool { return f.Day.IsZero() })
	known := slices.DeleteFunc(slices.Clone(dated), func(f Figure) bool { return !f.Known() })
	if len(known) == 0 {
		return nil
	}
	first := dated[0].Day
	days := int(dated[len(dated)-1].Day.Sub(first)/oneDay) + 1
	width := float64(plotRight-plotLeft) / float64(days)
	x := func(day time.Time) float64 {
		return math.Round(10*(plotLeft+width*(float64(day.Sub(first)/oneDay)+0.5))) / 10
	}
	scale := axisFor(signal.Kind, known, func(f Figure) float64 { return max(f.Value, f.P90) })
	y := func(value float64) float64 { return scale.place(value, plotBottom, plotTop) }

	chart := &dayChart{Width: chartWidth, Height: chartHeight, Left: plotLeft, Right: plotRight, Top: plotTop, PlotHeight: plotBottom - plotTop}
	for step := math.Round(scale.low / scale.step); step*scale.step <= scale.high+scale.step/100; step++ {
		chart.Levels = append(chart.Levels, chartLabel{At: y(step * scale.step), Text: scale.label(signal.Kind, step*scale.step)})
	}
	const mostDates, roomForDots = 5, 8
	for i := 0; i < days; i += (days + mostDates - 1) / mostDates {
		day := first.AddDate(0, 0, i)
		chart.Dates = append(chart.Dates, chartLabel{At: x(day), Text: day.Format("2 Jan")})
	}
	for _, run := range runsOfDays(known) {
		trace := func(figures []Figure, value func(Figure) float64) string {
			points := make([]string, len(figures))
			for i, f := range figures {
				points[i] = fmt.Sprint(x(f.Day), " ", y(value(f)))
			}
			return strings.Join(points, "L")
		}
		back := slices.Clone(run)
		slices.Reverse(back)
		chart.Band += "M" + trace(run, func(f Figure) float64 { return f.High }) + "L" + trace(back, func(f Figure) float64 { return f.Low }) + "Z"
		chart.Line += "M" + trace(run, func(f Figure) float64 { return f.Value })
		if signal.Kind == Seconds {
			chart.P90 += "M" + trace(run, func(f Figure) float64 { return f.P90 })
		}
		for _, f := range run {
			chart.Points = append(chart.Points, chartPoint{
				X: x(f.Day), Y: y(f.Value), Low: y(f.Low), High: y(f.High), Figure: f,
				Left: math.Round(10*(x(f.Day)-width/2)) / 10, Width: math.Ceil(10*width) / 10,
				Alone: len(run) == 1, Marked: len(run) == 1 || width >= roomForDots,
			})
		}
	}
	return chart
}

// runsOfDays splits figures where a day is missing, so that no line is drawn through what was not measured.
func runsOfDays(figures []Figure) (runs [][]Figure) {
	start := 0
	for i := range figures {
		if i+1 == len(figures) || figures[i+1].Day.Sub(figures[i].Day) > oneDay {
			runs, start = append(runs, figures[start:i+1]), i+1
		}
	}
	return runs
}

// whisker is a figure as a dot on its interval, in percent of the width that it is drawn in.
type whisker struct {
	Figure
	X, From, To float64
}

// whiskers puts figures on one scale, so that their intervals can be compared by eye.
func whiskers(kind Kind, figures ...Figure) []whisker {
	const margin = 4 // Room for a dot at either end.
	scale := axisFor(kind, figures, func(f Figure) float64 { return f.Value })
	all := make([]whisker, len(figures))
	for i, f := range figures {
		all[i] = whisker{f, scale.place(f.Value, margin, 100-margin), scale.place(f.Low, margin, 100-margin), scale.place(f.High, margin, 100-margin)}
	}
	return all
}
