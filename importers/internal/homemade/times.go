package homemade

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

const secondsPerDay = 24 * 60 * 60

// unit is the seconds in one of a column's numbers, or 0 when its heading does not say.
type unit float64

// span is a row's place on the call's clock.
type span struct{ start, end review.Time }

// form is the way in which a time is written.
type form int

const (
	blank form = iota
	// number has no unit of its own.
	number
	// elapsed is such as 1:16 or 76.5s.
	elapsed
	// clock is hours, minutes and seconds, which may be elapsed or the time of day.
	clock
	timeOfDay
	instant
)

// stamp is one time. The seconds of an instant count from the Unix epoch.
type stamp struct {
	form    form
	seconds float64
}

func (s stamp) time() review.Time {
	if s.form == blank {
		return review.Time{}
	}
	return review.At(s.seconds)
}

var (
	clockPattern    = regexp.MustCompile(`^(?:(\d{1,2}):)?(\d{1,4}):([0-5]?\d(?:[.,]\d+)?) ?([ap]\.?m\.?)?$`)
	numberPattern   = regexp.MustCompile(`^[+-]?(?:\d[\d.,' ]*|[.,]\d+)(?:e[+-]?\d+)?$`)
	groupedPattern  = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:[.,' ]\d{3})+$`)
	durationSpelled = strings.NewReplacer(" ", "", ",", ".", "seconds", "s", "secs", "s", "sec", "s", "min", "m")
	noValue         = []string{"", "-", "--", "–", "—", "n/a", "na", "#n/a", "nan", "null", "none", "nil", `\n`}
)

// parseStamp reads a time in any form. grouped says that 1,500 is a thousand and a half.
func parseStamp(text string, grouped bool, dateOrder string) (stamp, error) {
	text = strings.TrimPrefix(narrow(text), "'")
	lower := strings.ReplaceAll(strings.ToLower(text), "−", "-")
	if slices.Contains(noValue, lower) {
		return stamp{}, nil
	}
	if value, ok := parseNumber(lower, grouped); ok {
		return stamp{number, value}, nil
	}
	if match := clockPattern.FindStringSubmatch(lower); match != nil {
		return clockStamp(match[1], match[2], match[3], match[4]), nil
	}
	if length, err := time.ParseDuration(durationSpelled.Replace(strings.TrimPrefix(lower, "pt"))); err == nil {
		return stamp{elapsed, length.Seconds()}, nil
	}
	at, err := export.ParseDate(text, dateOrder)
	if _, asks := errors.AsType[*export.Question](err); err != nil && !asks || err == nil && at.IsZero() {
		err = fmt.Errorf("%.40q is not a time; write seconds, mm:ss, hh:mm:ss or a date and time", text)
	}
	return stamp{instant, unixSeconds(at)}, err
}

func unixSeconds(at time.Time) float64 { return float64(at.UnixMicro()) / 1e6 }

func clockStamp(hours, minutes, seconds, half string) stamp {
	value := func(digits string) float64 {
		v, _ := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64) // Only missing hours do not parse.
		return v
	}
	h, m, s, written := value(hours), value(minutes), value(seconds), clock
	switch {
	case half != "":
		if hours == "" {
			h, m, s = m, s, 0
		}
		if h, written = math.Mod(h, 12), timeOfDay; half[0] == 'p' {
			h += 12
		}
	case hours == "":
		written = elapsed
	}
	return stamp{written, h*3600 + m*60 + s}
}

func parseNumber(text string, grouped bool) (float64, bool) {
	if !numberPattern.MatchString(text) {
		return 0, false
	}
	separators := func(r rune) rune {
		if strings.ContainsRune(".,' ", r) {
			return -1
		}
		return r
	}
	mark := strings.LastIndexAny(text, ".,")
	switch {
	case groupedPattern.MatchString(text) && (grouped || mark < 0 || strings.Count(text, text[mark:mark+1]) > 1):
		text = strings.Map(separators, text)
	case mark >= 0 && groupedPattern.MatchString(text[:mark]):
		text = strings.Map(separators, text[:mark]) + "." + text[mark+1:]
	default:
		text = strings.Replace(text, ",", ".", 1)
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

// column reads one of the rows' times. Whether 1,500 is 1.5 or 1500 shows in which reading keeps the times in order;
// where both do, seconds have fractions and milliseconds do not.
func (t *transcript) column(cell func(row) string, in unit) ([]stamp, error) {
	read := func(grouped bool) (stamps []stamp, disorder int, err error) {
		var last stamp
		for _, r := range t.rows {
			s, err := parseStamp(cell(r), grouped, t.dateOrder)
			if err != nil {
				return nil, 0, fmt.Errorf("%s: %w", r.where, err)
			}
			if stamps = append(stamps, s); s.form == number {
				if last.form == number && s.seconds < last.seconds {
					disorder++
				}
				last = s
			}
		}
		return stamps, disorder, nil
	}
	whole := in != 0 && in < 1
	stamps, disorder, err := read(whole)
	if err != nil || disorder == 0 {
		return stamps, err
	}
	// A fraction of other than three digits proves what the mark is for.
	if !whole && slices.ContainsFunc(t.rows, func(r row) bool { return plainFraction.MatchString(cell(r)) }) {
		return stamps, nil
	}
	if other, otherDisorder, err := read(!whole); err == nil && otherDisorder == 0 {
		return other, nil
	}
	return stamps, nil
}

var plainFraction = regexp.MustCompile(`[.,](\d{1,2}|\d{4,})\s*$|^\s*0[.,]`)

// spans puts the rows on the call's clock, and sets the call's start if they carry dates.
func (t *transcript) spans() ([]span, error) {
	var columns [3][]stamp
	for i, cell := range []func(row) string{
		func(r row) string { return r.start }, func(r row) string { return r.end }, func(r row) string { return r.duration },
	} {
		var err error
		if columns[i], err = t.column(cell, t.units[i]); err != nil {
			return nil, err
		}
	}
	starts, ends, lengths := columns[0], columns[1], columns[2]
	guess := cmp.Or(t.units[0], t.units[1], t.guessUnit(starts, ends))
	scale(starts, cmp.Or(t.units[0], guess))
	scale(ends, cmp.Or(t.units[1], guess))
	scale(lengths, cmp.Or(t.units[2], t.lengthUnit(lengths)))
	if err := t.rebase(starts, ends); err != nil {
		return nil, err
	}
	spans := make([]span, len(t.rows))
	for i := range spans {
		s := span{starts[i].time(), ends[i].time()}
		if lengths[i].form != blank {
			s = span{s.start.Or(s.end.Add(-lengths[i].seconds)), s.end.Or(s.start.Add(lengths[i].seconds))}
		}
		if s.start.Known() && s.end.Known() && s.end.Seconds() < s.start.Seconds() {
			t.warnings, s.end = append(t.warnings, t.rows[i].where+" ends before it starts, so its end is left out"), review.Time{}
		}
		spans[i] = s
	}
	return spans, nil
}

// slowestWord is the time for a word above which numbers cannot be seconds. Speech takes about 0.4 s a word, which is
// 400 in milliseconds, and this lies far from both.
const slowestWord = 40

func isMillis(perWord []float64) bool {
	slices.Sort(perWord)
	return len(perWord) > 0 && perWord[len(perWord)/2] > slowestWord
}

func wordCount(text string) float64 {
	// Scripts without spaces have a word to about every six bytes.
	return float64(max(len(strings.Fields(text)), len(text)/6, 1))
}

// guessUnit tells seconds from milliseconds by the pace of the conversation.
func (t *transcript) guessUnit(starts, ends []stamp) unit {
	if t.units[0] != 0 || t.units[1] != 0 {
		return 0
	}
	var perWord []float64
	for i, start := range starts {
		next := ends[i]
		if next.form != number && i+1 < len(starts) {
			next = starts[i+1]
		}
		if start.form == number && next.form == number && start.seconds < firstEpoch {
			perWord = append(perWord, math.Abs(next.seconds-start.seconds)/wordCount(t.rows[i].text))
		}
	}
	if !isMillis(perWord) {
		return 1
	}
	t.warnings = append(t.warnings, "the times are read as milliseconds, since as seconds they are too slow for speech")
	return 0.001
}

func (t *transcript) lengthUnit(lengths []stamp) unit {
	var perWord []float64
	for i, length := range lengths {
		if length.form == number {
			perWord = append(perWord, length.seconds/wordCount(t.rows[i].text))
		}
	}
	if isMillis(perWord) {
		return 0.001
	}
	return 1
}

// firstEpoch is the least number that is taken for a Unix time. It is 1973 in seconds, and more than a day in
// milliseconds.
const firstEpoch = 1e8

// A spreadsheet counts dates in days, and reaches 1970 and 2000 at these.
const sheetEpoch, sheet2000 = 25569, 36526

func sheetSeconds(days float64) float64 {
	return math.Round((days-sheetEpoch)*secondsPerDay*1000) / 1000
}

// scale gives bare numbers their meaning.
func scale(stamps []stamp, in unit) {
	isDays := in == 1 && !slices.ContainsFunc(stamps, func(s stamp) bool {
		return s.form == number && (s.seconds < sheet2000 || s.seconds >= firstEpoch || math.Abs(s.seconds-stamps[0].seconds) >= 1)
	})
	for i, s := range stamps {
		switch {
		case s.form != number:
		case s.seconds >= firstEpoch:
			stamps[i] = stamp{instant, unixSeconds(export.Epoch(s.seconds))}
		case isDays:
			stamps[i] = stamp{instant, sheetSeconds(s.seconds)}
		default:
			stamps[i] = stamp{elapsed, s.seconds * float64(in)}
		}
	}
}
