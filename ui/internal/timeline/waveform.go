package timeline

import (
	"image"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/ui/internal/shown"
)

// band is one lane's strip of a waveform, between two shares of the picture's height.
type band struct {
	lane        *shown.Lane
	tone        color.NRGBA
	top, bottom float32
}

// waveform is a picture of several lanes over one span of time.
type waveform struct {
	raster  *canvas.Raster
	picture *image.RGBA
	span    review.Span
	bands   []band
	columns []audio.Peak
	details details
	// changes counts the times that a new picture was asked for, which a moving playhead must not add to.
	changes int
}

func newWaveform(dispatch func(func())) *waveform {
	w := &waveform{}
	w.raster = canvas.NewRaster(w.draw)
	w.raster.ScaleMode = canvas.ImageScalePixels
	w.details = details{dispatch: dispatch, arrived: w.raster.Refresh}
	return w
}

// show sets what the picture is of, and has it drawn again only if that is something new.
func (w *waveform) show(span review.Span, bands []band) {
	if span == w.span && slices.Equal(bands, w.bands) {
		return
	}
	w.span, w.bands = span, bands
	w.changes++
	w.raster.Refresh()
}

func (w *waveform) draw(width, height int) image.Image {
	if w.picture == nil || w.picture.Rect.Dx() != width || w.picture.Rect.Dy() != height {
		w.picture, w.columns = image.NewRGBA(image.Rect(0, 0, width, height)), make([]audio.Peak, width)
	}
	clear(w.picture.Pix)
	for _, b := range w.bands {
		gain := laneGain(b.lane)
		for i := range b.lane.Parts {
			w.drawPart(&b.lane.Parts[i], b, gain)
		}
	}
	w.details.fetchWanted()
	return w.picture
}

// laneGain makes a quiet lane fill its height, though never so much that a silent one shows its noise as speech.
func laneGain(lane *shown.Lane) float32 {
	const quietest = 0.1
	loudest := float32(quietest)
	for _, part := range lane.Parts {
		var whole [1]audio.Peak
		part.Profile.Peaks(part.Channel, 0, part.Profile.Duration(), whole[:])
		loudest = max(loudest, whole[0].Max, -whole[0].Min)
	}
	return 1 / loudest
}

func (w *waveform) drawPart(part *shown.Part, b band, gain float32) {
	width, height := w.picture.Rect.Dx(), float32(w.picture.Rect.Dy())
	step := w.span.Length() / float64(width)
	first := int(max(0, math.Floor((part.Span.Start-w.span.Start)/step)))
	last := int(min(float64(width), math.Ceil((part.Span.End-w.span.Start)/step)))
	if first >= last {
		return
	}
	columns := w.columns[first:last]
	from := w.span.Start + float64(first)*step - part.Span.Start
	inFile := review.Span{Start: from, End: from + float64(len(columns))*step}
	if step >= audio.LevelStep || !w.details.fill(part, inFile, columns) {
		part.Profile.Peaks(part.Channel, inFile.Start, inFile.End, columns)
	}

	top, bottom := b.top*height, b.bottom*height-1
	middle, reach := (top+bottom)/2, (bottom-top)/2*gain
	row := func(level float32) int { return int(max(top, min(bottom, middle-level*reach)) + 0.5) }
	body, edge := premultiplied(b.tone, 1), premultiplied(b.tone, 0.72)
	previous := columns[0]
	for i, peak := range columns {
		// Reaching back to the last column joins single samples into a line.
		high, low := max(peak.Max, previous.Min), min(peak.Min, previous.Max)
		w.stroke(first+i, row(high), row(low), edge)
		w.stroke(first+i, row(min(high, peak.RMS)), row(max(low, -peak.RMS)), body)
		previous = peak
	}
}

func premultiplied(tone color.NRGBA, opacity float32) [4]byte {
	tone.A = uint8(float32(tone.A) * opacity)
	r, g, b, a := tone.RGBA()
	return [4]byte{byte(r >> 8), byte(g >> 8), byte(b >> 8), byte(a >> 8)}
}

func (w *waveform) stroke(x, top, bottom int, pixel [4]byte) {
	pixels, stride := w.picture.Pix, w.picture.Stride
	for at := max(0, top)*stride + 4*x; top <= bottom && at < len(pixels); at, top = at+stride, top+1 {
		*(*[4]byte)(pixels[at:]) = pixel
	}
}
