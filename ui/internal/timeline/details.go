package timeline

import (
	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/ui/internal/shown"
)

// details holds peaks read from the samples, for zooms closer than a profile goes. They are read off the UI thread,
// one batch at a time, and until they come the profile's coarser peaks stand in.
type details struct {
	dispatch func(func())
	arrived  func()

	ready, used map[string]*detail
	wanted      map[string]*detail
	reading     bool
}

// detail is a stretch of one file, in its own time.
type detail struct {
	span    review.Span
	columns int
	// peaks has a row for each channel. It is nil when the file could not be read, which is not tried again.
	peaks [][]audio.Peak
}

func (d *detail) step() float64 { return d.span.Length() / float64(d.columns) }

// fill writes a part's peaks over span into columns, or notes that they are wanted and returns false.
func (d *details) fill(part *shown.Part, span review.Span, columns []audio.Peak) bool {
	step := span.Length() / float64(len(columns))
	have := d.ready[part.Path]
	if d.used == nil {
		d.used, d.wanted = map[string]*detail{}, map[string]*detail{}
	}
	covered := have != nil && have.span.Start <= span.Start && span.End <= have.span.End
	if have != nil {
		d.used[part.Path] = have
	}
	if !covered || have.step() > step*1.01 {
		// A view's width is read on each side as well, so that panning finds its peaks there.
		wide := review.Span{Start: span.Start - span.Length(), End: span.End + span.Length()}
		d.wanted[part.Path] = &detail{span: wide, columns: 3 * len(columns)}
	}
	if !covered || part.Channel >= len(have.peaks) {
		return false
	}
	row, ratio := have.peaks[part.Channel], step/have.step()
	offset := (span.Start - have.span.Start) / have.step()
	for i := range columns {
		from := min(len(row)-1, int(offset+float64(i)*ratio+0.5))
		peak := row[from]
		for _, next := range row[from:max(from, min(len(row), int(offset+float64(i+1)*ratio+0.5)))] {
			peak = audio.Peak{Min: min(peak.Min, next.Min), Max: max(peak.Max, next.Max), RMS: max(peak.RMS, next.RMS)}
		}
		columns[i] = peak
	}
	return true
}

// fetchWanted ends a picture: it lets go of the files that were not in it and starts to read those that it lacked.
func (d *details) fetchWanted() {
	wanted := d.wanted
	d.ready, d.used, d.wanted = d.used, nil, nil
	if d.reading || len(wanted) == 0 {
		return
	}
	d.reading = true
	go func() {
		for path, want := range wanted {
			// An unreadable file keeps its coarse picture; playing it is what reports the cause.
			want.peaks, _ = audio.ReadPeaks(path, want.span.Start, want.span.End, want.columns)
		}
		d.dispatch(func() {
			for path, had := range d.ready {
				if wanted[path] == nil {
					wanted[path] = had
				}
			}
			d.ready, d.reading = wanted, false
			d.arrived()
		})
	}()
}
