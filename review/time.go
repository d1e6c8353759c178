package review

import (
	"fmt"
	"math"
	"strconv"
)

// Time is a number of seconds that an export may have left out. The zero Time is unknown, which differs from At(0).
type Time struct {
	seconds float64
	known   bool
}

// At returns the known time s. NaN and the infinities give an unknown time.
func At(s float64) Time {
	if math.IsNaN(s) || math.IsInf(s, 0) {
		return Time{}
	}
	return Time{seconds: s, known: true}
}

// Known reports whether the time was given.
func (t Time) Known() bool { return t.known }

// IsZero reports whether the time is unknown, so that omitzero leaves it out.
func (t Time) IsZero() bool { return !t.known }

// Seconds returns the time, or 0 when it is unknown.
func (t Time) Seconds() float64 { return t.seconds }

// Or returns t when it is known, and otherwise fallback.
func (t Time) Or(fallback Time) Time {
	if t.known {
		return t
	}
	return fallback
}

// Add moves a known time by s. An unknown time stays unknown.
func (t Time) Add(s float64) Time {
	if !t.known {
		return t
	}
	return At(t.seconds + s)
}

// Equal reports whether both times are unknown, or both are the same to the millisecond.
func (t Time) Equal(other Time) bool {
	return t.known == other.known && milliseconds(t.seconds) == milliseconds(other.seconds)
}

// String gives the time as a clock reading, or a dash when it is unknown.
func (t Time) String() string {
	if !t.known {
		return "–"
	}
	return Clock(t.seconds, 0)
}

// MarshalJSON writes seconds to the millisecond, or null.
func (t Time) MarshalJSON() ([]byte, error) {
	if !t.known {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, milliseconds(t.seconds), 'f', -1, 64), nil
}

// UnmarshalJSON reads a number of seconds, or null.
func (t *Time) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*t = Time{}
		return nil
	}
	seconds, err := strconv.ParseFloat(string(data), 64)
	if err != nil {
		return fmt.Errorf("a time must be a number of seconds, not %.40s", data)
	}
	*t = At(seconds)
	return nil
}

// Adding zero turns a negative zero into a plain one.
func milliseconds(s float64) float64 { return math.Round(s*1000)/1000 + 0 }

// Clock writes seconds as m:ss or h:mm:ss, with up to three decimals. Like a clock, it never rounds up.
func Clock(seconds float64, decimals int) string {
	ms, sign := int64(math.Round(math.Abs(seconds)*1000)), ""
	if seconds < 0 && float64(ms) >= math.Pow10(3-min(decimals, 3)) {
		sign = "-"
	}
	whole := ms / 1000
	text := fmt.Sprintf("%s%d:%02d", sign, whole/60, whole%60)
	if whole >= 3600 {
		text = fmt.Sprintf("%s%d:%02d:%02d", sign, whole/3600, whole/60%60, whole%60)
	}
	if decimals > 0 {
		text += fmt.Sprintf(".%03d", ms%1000)[:1+min(decimals, 3)]
	}
	return text
}

// Span is a stretch of time with both ends known.
type Span struct {
	Start float64 `json:"start"`
	End   float64 `json:"end"`
}

// Length returns the span's duration.
func (s Span) Length() float64 { return s.End - s.Start }

// Contains reports whether at lies in the span, ends included.
func (s Span) Contains(at float64) bool { return s.Start <= at && at <= s.End }

// Overlap returns the seconds that two spans share.
func (s Span) Overlap(other Span) float64 {
	return max(0, min(s.End, other.End)-max(s.Start, other.Start))
}
