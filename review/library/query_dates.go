package library

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// period is the clock readings from from up to, but not including, to.
type period struct{ from, to int64 }

var allTime = period{noClock, maxClock + 1}

func (q *Query) addDates(f filter, now time.Time) error {
	var periods []period
	for _, v := range f.values {
		p, err := periodOf(f.field, v, now)
		if err != nil {
			return err
		}
		periods = append(periods, p)
	}
	if periods = complement(periods); !f.negated {
		periods = complement(periods) // Taken twice, the complement merges those that overlap.
	}
	if q.dated {
		periods = complement(append(complement(periods), complement(q.periods)...))
	}
	q.periods, q.dated = periods, true
	return nil
}

// complement returns the time that none of the periods covers, newest first.
func complement(periods []period) (gaps []period) {
	edge := allTime.to
	for _, p := range slices.SortedFunc(slices.Values(periods), func(a, b period) int { return cmp.Compare(b.to, a.to) }) {
		if p.from >= p.to {
			continue
		}
		if p.to < edge {
			gaps = append(gaps, period{p.to, edge})
		}
		edge = min(edge, p.from)
	}
	if edge > allTime.from {
		gaps = append(gaps, period{allTime.from, edge})
	}
	return gaps
}

// periodOf reads the value of after:, before: or day:. A call without a start is neither before nor after anything.
func periodOf(field string, v value, now time.Time) (period, error) {
	if field == "day" && v == (value{}) {
		return period{noClock, noClock + 1}, nil
	}
	start, end, ok := readMoment(v.text, now)
	from := max(clockOf(start), noClock+1)
	switch {
	case field == "day" && (!ok || v.prefix || end.IsZero()):
		return period{}, errors.New("give a day such as 2026-04-12, a month such as 2026-04, today or yesterday")
	case !ok || v.prefix:
		return period{}, errors.New("give a date such as 2026-04-12, a time such as 2026-04-12T14:30 or 14:30, today, yesterday, or an age such as 12h, 7d or 4w")
	case field == "after":
		return period{from, allTime.to}, nil
	case field == "before":
		return period{noClock + 1, from}, nil
	default:
		return period{from, clockOf(end)}, nil
	}
}

var age = regexp.MustCompile(`^(\d{1,4})([HDW])$`)

// readMoment returns when a date or time starts and, for a day or a month, when it ends.
func readMoment(text string, now time.Time) (start, end time.Time, ok bool) {
	text = strings.Replace(strings.ToUpper(strings.TrimSpace(text)), " ", "T", 1)
	switch match := age.FindStringSubmatch(text); {
	case match != nil:
		count, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
		hours := map[string]int{"H": 1, "D": 24, "W": 7 * 24}[match[2]]
		return now.Add(-time.Duration(count*hours) * time.Hour), end, true
	case text == "TODAY":
		text = now.Format(time.DateOnly)
	case text == "YESTERDAY":
		text = now.AddDate(0, 0, -1).Format(time.DateOnly)
	case strings.Contains(text, ":") && !strings.Contains(text, "T"):
		text = now.Format(time.DateOnly) + "T" + text
	}
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return dayStart(day, now.Location()), dayStart(day.AddDate(0, 0, 1), now.Location()), true
	}
	if month, err := time.Parse("2006-01", text); err == nil {
		return dayStart(month, now.Location()), dayStart(month.AddDate(0, 1, 0), now.Location()), true
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", time.RFC3339} {
		if start, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return start, end, true
		}
	}
	return start, end, false
}

// dayStart returns the first moment of a date in a zone. Where summer time skips midnight, that is one o'clock.
func dayStart(date time.Time, zone *time.Location) time.Time {
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, zone)
	if start.Day() != date.Day() {
		return start.Add(time.Hour)
	}
	return start
}
