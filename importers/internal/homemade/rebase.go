package homemade

import (
	"fmt"
	"math"
	"slices"
	"time"

	"fourtrack/importers/internal/export"
)

// rebase turns dates and times of day into seconds from the start of the call.
func (t *transcript) rebase(starts, ends []stamp) error {
	var all []*stamp
	for i := range starts {
		for _, s := range []*stamp{&starts[i], &ends[i]} {
			if s.form == blank {
				continue
			}
			if len(all) > 0 && (s.form == instant) != (all[0].form == instant) {
				return fmt.Errorf("%s: some times have a date and others do not; write them all in one way", t.rows[i].where)
			}
			all = append(all, s)
		}
	}
	if len(all) == 0 || t.fromZero {
		return nil
	}
	if isWholeMinutes(all) || isHoursAndMinutes(starts) {
		t.warnings = append(t.warnings, "the times are whole minutes (or a spreadsheet took mm:ss for hh:mm), which cannot place a turn; they are left out")
		if all[0].form == instant && t.call.StartedAt.IsZero() {
			t.call.StartedAt = export.Epoch(earliest(all))
		}
		clear(starts)
		clear(ends)
		return nil
	}
	zero := 0.0
	if all[0].form == instant {
		zero = t.startAt(earliest(all))
	} else if isTimeOfDay(all) {
		zero = t.startOnDay(all)
	}
	for _, s := range all {
		s.seconds = math.Round((s.seconds-zero)*1e6) / 1e6
	}
	return nil
}

func earliest(all []*stamp) float64 {
	first := math.Inf(1)
	for _, s := range all {
		first = min(first, s.seconds)
	}
	return first
}

// isWholeMinutes reports whether clock readings have lost their seconds. Three in a row are on the minute by chance
// once in 200,000.
func isWholeMinutes(all []*stamp) bool {
	return len(all) >= 3 && !slices.ContainsFunc(all, func(s *stamp) bool { return s.form < clock || math.Mod(s.seconds, 60) != 0 })
}

// isHoursAndMinutes tells 14:01 on the wall from fourteen minutes into a call: as seconds, it would have the call
// start late and take less than one for each turn.
func isHoursAndMinutes(starts []stamp) bool {
	if len(starts) < 3 || slices.ContainsFunc(starts, func(s stamp) bool { return s.form != elapsed || s.seconds < 60 || s.seconds != math.Trunc(s.seconds) }) {
		return false
	}
	return math.Abs(starts[len(starts)-1].seconds-starts[0].seconds) < 0.8*float64(len(starts)-1)
}

// longestWait is the most that is believed to pass between the start of a call and its first turn.
const longestWait = 600

// isTimeOfDay tells 14:00:03 from 00:00:03 by when the first turn would come. A call that passes midnight shows it by
// its first row.
func isTimeOfDay(all []*stamp) bool {
	if slices.ContainsFunc(all, func(s *stamp) bool { return s.form == elapsed }) {
		return false
	}
	return all[0].form == timeOfDay || earliest(all) > longestWait || all[0].seconds > secondsPerDay/2
}

// startAt returns the zero of the call's clock: the start that the file states if the first turn follows it soon, and
// otherwise the first turn.
func (t *transcript) startAt(first float64) float64 {
	if stated := unixSeconds(t.call.StartedAt); stated <= first && first-stated <= longestWait {
		return stated
	}
	t.call.StartedAt = export.Epoch(first)
	return first
}

func (t *transcript) startOnDay(all []*stamp) float64 {
	for _, s := range all {
		if s.seconds < all[0].seconds-secondsPerDay/2 {
			s.seconds += secondsPerDay
		}
	}
	if t.call.StartedAt.IsZero() {
		return earliest(all)
	}
	midnight := t.call.StartedAt.Truncate(24 * time.Hour)
	if stated := t.call.StartedAt.Sub(midnight).Seconds(); stated != 0 {
		// The stated start may be in another zone than the rows, and zones differ by quarters of an hour.
		if wait := math.Mod(earliest(all)-stated+secondsPerDay, 900); wait <= longestWait {
			return earliest(all) - wait
		}
		return earliest(all)
	}
	return t.startAt(unixSeconds(midnight)+earliest(all)) - unixSeconds(midnight)
}
