package signals

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
)

// Format writes a value of this kind for people.
func (k Kind) Format(value float64) string {
	switch percent := 100 * value; {
	case k == Seconds && math.Abs(value) < 10:
		return fmt.Sprintf("%.2f s", value)
	case k == Seconds:
		return fmt.Sprintf("%.1f s", value)
	case percent > 0 && percent < 0.05: // Rounding must not turn "some" into none or all.
		return "<0.1%"
	case percent < 100 && percent >= 99.95:
		return ">99.9%"
	case percent > 0 && percent < 9.95, percent > 99 && percent < 100:
		return fmt.Sprintf("%.1f%%", percent)
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Interval writes a figure's interval for people.
func (k Kind) Interval(f Figure) string {
	if k == Seconds && f.Measured.Count < fewestForMedian {
		return "no interval"
	}
	return k.Format(f.Low) + " to " + k.Format(f.High)
}

// Basis says in a few words what one of the signal's figures rests on, such as "12 of 340 calls".
func (s Signal) Basis(f Figure) string {
	switch {
	case !f.Known():
		return "no call has the records for it"
	case s.Kind == Rate:
		return fmt.Sprintf("%s of %s", humanize.Comma(int64(f.Count)), counted(f.Of, s.Unit))
	case s.Unit == "calls":
		return counted(f.Of, s.Unit)
	default:
		return fmt.Sprintf("%s in %s", counted(f.Of, s.Unit), counted(f.Measured.Count, "calls"))
	}
}

func counted(n int, plural string) string {
	switch {
	case n != 1:
		return humanize.Comma(int64(n)) + " " + plural
	case plural == "replies":
		return "1 reply"
	default:
		return "1 " + plural[:len(plural)-1]
	}
}

// Period says when the report's calls took place. It is empty if none of them has a date.
func (r *Report) Period() string {
	const layout = "2 Jan 2006"
	switch first, last := r.First.Format(layout), r.Last.Format(layout); {
	case r.First.IsZero():
		return ""
	case first == last:
		return first
	default:
		return first + " to " + last
	}
}
