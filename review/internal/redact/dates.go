package redact

import (
	"slices"
	"strings"

	"fourtrack/review"
)

// date is a date in a passage. A part that was not said is 0, and a year may have only two digits.
type date struct {
	stretch
	day, month, year int
}

// sameDay allows for day and month being written in either order.
func (d date) sameDay(other date) bool {
	sameYear := d.year%100 == other.year%100
	if d.day == 0 || other.day == 0 {
		return d.month == other.month && sameYear && d.year != 0
	}
	return d.day == other.day && d.month == other.month && (sameYear || d.year == 0 || other.year == 0) ||
		d.day == other.month && d.month == other.day && sameYear && d.year != 0
}

func (p *passage) findDates() {
	for i := 0; i < len(p.tokens); i++ {
		d, ok := p.writtenDate(i)
		if !ok {
			d, ok = p.spokenDate(i)
		}
		if !ok {
			d, ok = p.feastDate(i)
		}
		if ok {
			p.dates = append(p.dates, d)
			for j := d.start; j < d.end; j++ {
				p.tokens[j].dated = true
			}
			i = d.end - 1
		}
	}
}

// writtenDate reads 22/07/1969, 7-22-69 or 1969-07-22 at token i.
func (p *passage) writtenDate(i int) (date, bool) {
	a, b, c := p.at(i), p.at(i+1), p.at(i+2)
	last, _, _ := strings.Cut(c.Text, "t") // The day of a timestamp.
	if !p.opensTriple(i) || last == "" || digitsOf(last) != last {
		return date{}, false
	}
	d := date{stretch{i, i + 3}, a.numeral.value, b.numeral.value, c.numeral.value}
	switch {
	case len(a.Text) == 4 && len(last) <= 2:
		d.day, d.year = d.year, d.day
	case len(a.Text) > 2 || len(last) != 2 && len(last) != 4:
		return date{}, false
	case d.month > 12:
		d.day, d.month = d.month, d.day
	}
	return d, 1 <= d.month && d.month <= 12 && isDay(d.day) && (d.year < 100 || isYear(d.year))
}

// opensTriple reports whether exactly three groups of digits, joined by one mark, start at token i.
func (p *passage) opensTriple(i int) bool {
	const marks = "/.-"
	a, b := p.at(i), p.at(i+1)
	if !a.allDigits() || a.kept || !b.allDigits() || len(b.Text) > 2 || !b.tight(marks) || p.at(i+2).gap != b.gap {
		return false
	}
	longer := a.tight(marks) && p.at(i-1).hasDigit() || p.at(i+3).gap == b.gap && p.at(i+3).hasDigit()
	return !longer
}

func isDay(value int) bool { return 1 <= value && value <= 31 }

func isYear(value int) bool { return 1900 <= value && value <= 2099 }

// spokenDate reads a date that starts at token i with its day or its month.
func (p *passage) spokenDate(i int) (date, bool) {
	d, at := date{stretch: stretch{start: i}}, i
	if day, ok := p.numberAt(i); ok && isDay(day.value()) && len(day.digits) <= 2 {
		d.day, at = day.value(), p.skip(day.end, dateLink)
	}
	if !p.at(at).numeral.month || p.at(at).width == 0 {
		return date{}, false
	}
	d.month, d.end = p.at(at).numeral.value, at+p.at(at).width
	year := p.readAfterMonth(&d)
	d.year = number{digits: year}.value()
	if d.start == at && len(year) == 2 && (d.day == 19 || d.day == 20) && !p.at(at+1).numeral.ordinal && !p.at(at+1).hasDigit() {
		d.day, d.year = 0, d.day*100+d.year // "March nineteen eighty four"
	}
	return d, d.day > 0 || d.year > 0
}

// feastDate reads "Halloween, nineteen eighty two" at token i. One word with no year may be a name, as Noël is.
func (p *passage) feastDate(i int) (date, bool) {
	if p.at(i).starts&feast == 0 {
		return date{}, false
	}
	end := p.skip(i, feast)
	d := date{stretch: stretch{i, end}, day: 1} // With a day, every number that follows goes to the year.
	year := p.readAfterMonth(&d)
	d.day, d.year = 0, number{digits: year}.value()
	return d, len(year) >= 2 || d.end == end && end-i > 1
}

// readAfterMonth extends a date over its day, if that is still to come, and its year, whose digits it returns.
func (p *passage) readAfterMonth(d *date) (year string) {
	for len(year) < 4 {
		next := p.skip(d.end, dateLink|filler)
		n, ok := p.numberAt(next)
		if !ok || p.at(next).quantity || p.at(next).opens && d.day > 0 || len(year)+len(n.digits) > 5 {
			break
		}
		if d.day == 0 && year == "" && n.value() <= 31 && (n.ordinal || !p.is(d.end, dateLink)) {
			d.day = n.value()
		} else {
			year += n.digits
		}
		d.end = n.end
	}
	return year
}

// youngestAdult is how old a date must be, in years, to pass for a date of birth with nothing else to say so. It is
// well under 18, for callers give their children's too.
const youngestAdult = 6

func (p *passage) claimDates(thisYear int) {
	for _, d := range p.dates {
		cue, distance := p.cueFor(d.stretch)
		switch {
		case cue&cueExpiry != 0 && (d.day == 0 || d.year == 0 && (p.concernsCard() || p.couldBeExpiry(d, thisYear))):
			p.claim(d.stretch, Card)
		case p.isBirthDate(d, thisYear):
			p.claim(d.stretch, BirthDate)
		case cue&(cueAccount|cuePIN|cuePhone|cueNationalID) != 0 && distance <= 1 && p.at(d.start+1).tight("-.") && !isYear(d.year):
			p.claim(d.stretch, kindOf(cue)) // A sort code looks like a date.
		}
	}
	p.claimNumberedDates()
	p.claimBirthYears(thisYear)
}

// claimBirthYears takes a year that is said apart from its day and month: "in seventy nine, on the third of June".
func (p *passage) claimBirthYears(thisYear int) {
	for _, r := range p.runs {
		if r.letters() > 0 || len(r.digits) != 2 && !r.couldBeYear() || !(date{year: number{digits: r.digits}.value()}).isOld(thisYear) {
			continue
		}
		if cue, _ := p.cueFor(r.stretch); cue&cueBirthDate != 0 && p.speaker != review.RoleAgent && !p.is(r.end, unit) {
			p.claim(r.stretch, BirthDate)
		}
	}
}

// couldBeExpiry reports whether the day of the caller's "March twenty eight" may be a card's last year.
func (p *passage) couldBeExpiry(d date, thisYear int) bool {
	return p.speaker != review.RoleAgent && p.at(d.start).numeral.month && !p.at(d.end-1).numeral.ordinal && d.day >= thisYear%100-1
}

func (d date) isOld(thisYear int) bool {
	return 1900 <= d.year && d.year <= thisYear-youngestAdult || thisYear%100+10 < d.year && d.year < 100
}

func (p *passage) isBirthDate(d date, thisYear int) bool {
	cue, distance := p.cueFor(d.stretch)
	explained := cue == cueHarmless && distance <= nearCue
	// The agent's next date, after asking for a date of birth, is an appointment. A read-back is found by recall.
	cued := cue&cueBirthDate != 0 && distance < farCue || p.asked.cues&cueBirthDate != 0 && p.speaker != review.RoleAgent && !explained
	if d.isOld(thisYear) {
		return cued || d.day > 0 && !p.cautious && !explained
	}
	return cued && !p.claimed(BirthDate) && d.year%100 != thisYear%100+1 && (distance <= nearCue || !p.hasTimeOfDay(d))
}

func (p *passage) hasTimeOfDay(d date) bool {
	hour := p.at(d.end + 1)
	return !p.at(d.end).opens && (hour.quantity || p.is(d.end, placeLink) && hour.numeric && p.speaker == review.RoleAgent)
}

func (p *passage) concernsCard() bool {
	return p.asked.cues&(cueCard|cueExpiry) != 0 ||
		slices.ContainsFunc(p.tokens, func(t token) bool { return t.covers&(cueCard|cueSecurityCode|cuePIN) != 0 }) ||
		slices.ContainsFunc(p.runs, func(r run) bool { return isCard(r.digits) })
}

// claimNumberedDates takes a date of birth whose month is a number too, "the ninth of the fourth, sixty two", and a
// month or a day that is given alone.
func (p *passage) claimNumberedDates() {
	for i := 0; i < len(p.tokens); i++ {
		s, linked := stretch{i, i}, false
		var parts []int
		for at := i; p.free(at) && !p.at(at).dated && !p.at(at).quantity; at = p.skip(s.end, dateLink|filler) {
			n, ok := p.numberAt(at)
			if !ok {
				break
			}
			linked, s.end = linked || p.is(s.end, dateLink) || n.ordinal && at > i, n.end
			parts = append(parts, n.value())
		}
		if s.end = max(s.end, i+1); linked || p.isLoneDatePart(s) {
			cue, distance := p.cueFor(s)
			if cue&cueBirthDate != 0 && (linked || distance <= 2*nearCue || p.answers(cueBirthDate)) || cue == 0 && !p.cautious && isOldDate(parts) {
				p.claim(s, BirthDate)
			}
		}
		i = max(i, s.end-1)
	}
}

// isOldDate reports whether numbers are a day, a month and a year of the last century.
func isOldDate(parts []int) bool {
	return len(parts) >= 3 && isDay(parts[0]) && 1 <= parts[1] && parts[1] <= 12 && parts[len(parts)-1] > 31 &&
		(parts[len(parts)-1] < 100 || isYear(parts[len(parts)-1]))
}

func (p *passage) isLoneDatePart(s stretch) bool {
	t := p.at(s.start)
	month := t.numeral.month && (!p.is(s.start, plainWord) || p.stressed(s.start) || p.breaksAt(s.end))
	return !t.dated && (month || t.numeral.ordinal && p.breaksAt(s.end))
}
