package export

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/araddon/dateparse"

	"fourtrack/review"
)

// Epoch reads a Unix time in seconds, milliseconds, microseconds or nanoseconds. The size gives the unit away: 1e11
// is the year 5138 in seconds and 1973 in milliseconds. Zero and less mean that the time was not set.
func Epoch(value float64) time.Time {
	if !(value > 0) || math.IsInf(value, 0) {
		return time.Time{}
	}
	for value > 1e11 {
		value /= 1000
	}
	return time.UnixMicro(int64(math.Round(value * 1e6))).UTC()
}

var (
	numericDate  = regexp.MustCompile(`^(\d{1,2})[/.-](\d{1,2})[/.-](\d{4}|\d{2})\b,?(.*)$`)
	decimalComma = regexp.MustCompile(`(:\d\d),(\d)`)
)

// ParseDate reads an instant in any common spelling, in UTC when it names no zone. Blank text gives the zero time.
// A date such as 01/02/2026 is a *Question unless order is "dmy" or "mdy".
func ParseDate(text, order string) (time.Time, error) {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return time.Time{}, nil
	}
	if at, err := time.Parse(time.RFC3339Nano, text); err == nil {
		return at.UTC(), nil
	}
	// Eight and fourteen digits are 20260412 and 20260412140003, which no Unix time of this era looks like.
	if value, err := strconv.ParseFloat(text, 64); err == nil && len(text) != 8 && (len(text) != 14 || strings.Contains(text, ".")) {
		return Epoch(value), nil
	}
	spelled, err := yearFirst(decimalComma.ReplaceAllString(text, "$1.$2"), order)
	if err != nil {
		return time.Time{}, err
	}
	at, err := parseAnyDate(spelled)
	if err != nil || at.Year() < 1970 {
		return time.Time{}, fmt.Errorf("%.40q is not a date", text)
	}
	return at.UTC(), nil
}

// yearFirst respells a date that starts with its day or month.
func yearFirst(text, order string) (string, error) {
	match := numericDate.FindStringSubmatch(text)
	if match == nil {
		return text, nil
	}
	day, _ := strconv.Atoi(match[1])
	month, _ := strconv.Atoi(match[2])
	year, _ := strconv.Atoi(match[3])
	switch {
	case day > 12 || day == month:
	case month > 12 || order == "mdy":
		day, month = month, day
	case order != "dmy" && text[len(match[1])] != '.': // Nobody who writes dots puts the month first.
		doubt := fmt.Sprintf("the date %q may have its day or its month first", text)
		return "", &Question{Topic: TopicDateOrder, Text: doubt, Choices: []string{"dmy", "mdy"}}
	}
	if year < 100 {
		year += 2000
	}
	return fmt.Sprintf("%04d-%02d-%02d%s", year, month, day, match[4]), nil
}

// Layouts that dateparse misreads or refuses.
var layouts = []string{
	time.RFC1123Z, "20060102T150405Z0700", "20060102T150405", "2006-01-02 15:04:05Z07:00", "2006-01-02 3:04:05 PM", "2006-01-02 3:04 PM",
	"2-Jan-2006 15:04:05", "2-Jan-06 15:04:05", "January 2, 2006 3:04:05 PM", "Jan 2, 2006 3:04:05 PM",
	"2 January 2006 15:04:05", "2 January 2006 15:04", "2 January 2006 3:04 PM", "2 January 2006, 15:04",
}

func parseAnyDate(text string) (at time.Time, err error) {
	for _, layout := range layouts {
		if at, err := time.Parse(layout, strings.ToUpper(text)); err == nil {
			return at, nil
		}
	}
	defer func() {
		if recover() != nil { // dateparse indexes past the end of some malformed dates.
			err = errors.New("malformed date")
		}
	}()
	return dateparse.ParseIn(text, time.UTC)
}

// Since returns the seconds from zero to at, unknown if either is.
func Since(zero, at time.Time) review.Time {
	if zero.IsZero() || at.IsZero() {
		return review.Time{}
	}
	return review.At(at.Sub(zero).Seconds())
}

// After returns the instant some seconds after at, or the zero time if either is unknown.
func After(at time.Time, seconds review.Time) time.Time {
	if at.IsZero() || !seconds.Known() {
		return time.Time{}
	}
	return at.Add(time.Duration(math.Round(seconds.Seconds()*1e6)) * time.Microsecond)
}

// Earliest returns the first of the instants that are set.
func Earliest(instants ...time.Time) (first time.Time) {
	for _, at := range instants {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}
