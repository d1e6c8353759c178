package bundle

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"fourtrack/review"
)

// The page is rendered here, so that it reads and prints without its script, and so that html/template does all the
// escaping. The script only plays and follows.
var (
	//go:embed page/page.html
	pageSource string
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"clock":  func(seconds float64) string { return review.Clock(seconds, 0) },
		"spaced": func(name string) string { return strings.ReplaceAll(name, "_", " ") },
	}).Parse(pageSource))
})

// section is one call's part of the page.
type section struct {
	Anchor, ID string
	Findings   int
	HTML       template.HTML
}

func renderPage(manifest *Manifest, sections []section) ([]byte, error) {
	script := sha256.Sum256([]byte(pageScript))
	var page bytes.Buffer
	err := pageTemplate().Execute(&page, map[string]any{
		"Manifest": manifest, "Sections": sections, "Caution": Caution,
		"Style": template.CSS(pageStyle), "Script": template.JS(pageScript),
		"ScriptHash": base64.StdEncoding.EncodeToString(script[:]),
	})
	return page.Bytes(), err
}

// callView is what the template shows of one call. All of its text comes from the redacted call.
type callView struct {
	*draft
	Entry     Entry
	Anchor    string
	AudioPath string
	// Axis is the call time that the timeline shows.
	Axis    review.Span
	Lanes   []lane
	Rows    []row
	Stories []review.Story
}

// lane is one track of the timeline: a waveform or, without audio, the turns of one speaker.
type lane struct {
	Role  review.Role
	Shape string
}

// row is a turn, or a run of turns that were not included.
type row struct {
	review.Turn
	Span     review.Span
	Placed   bool
	Pieces   []piece
	Unplayed string
	Omitted  int
}

// piece is a stretch of a turn's text that has one look.
type piece struct{ Text, Class string }

func renderCall(d *draft, index int, entry Entry, waveform [][]float32) (section, error) {
	view := callView{draft: d, Entry: entry, Anchor: fmt.Sprintf("call%d", index+1), Axis: d.recorded, Stories: d.stories, Rows: d.rows()}
	if d.Audio {
		view.AudioPath = path.Join(entry.Folder, audioFile)
		for channel, peaks := range waveform {
			view.Lanes = append(view.Lanes, lane{d.Call.Audio[0].Channels[channel], waveShape(peaks)})
		}
	} else {
		view.Axis = review.Span{End: d.callEnd()}
		view.Lanes = view.turnLanes()
	}
	var out strings.Builder
	err := pageTemplate().ExecuteTemplate(&out, "call", view)
	return section{view.Anchor, d.Call.ID, len(d.Findings), template.HTML(out.String())}, err
}

// laneHeight is the height of a lane in the units of its SVG.
const laneHeight = 100

// waveShape draws peaks as one outline. The square root lets quiet speech show beside loud.
func waveShape(peaks []float32) string {
	const quietest = 0.05 // A track of line noise is not blown up to look like speech.
	loudest := max(float64(slices.Max(peaks)), quietest)
	var top, bottom []string
	for x, peak := range peaks {
		half := max(1, int(math.Sqrt(float64(peak)/loudest)*(laneHeight/2-4)))
		top = append(top, fmt.Sprintf("%d %d", x, laneHeight/2-half))
		bottom = append(bottom, fmt.Sprintf("%d %d", x, laneHeight/2+half))
	}
	slices.Reverse(bottom)
	return "M" + strings.Join(append(top, bottom...), " ") + "Z"
}

func (v callView) turnLanes() []lane {
	var lanes []lane
	for _, r := range v.Rows {
		if !r.Placed || !(v.Axis.Length() > 0) {
			continue
		}
		i := slices.IndexFunc(lanes, func(l lane) bool { return l.Role == r.Speaker })
		if i < 0 {
			i, lanes = len(lanes), append(lanes, lane{Role: r.Speaker})
		}
		from, to := v.Percent(r.Span.Start)*waveformColumns/100, v.Percent(r.Span.End)*waveformColumns/100
		lanes[i].Shape += fmt.Sprintf("M%.1f 35H%.1fV65H%.1fZ", from, max(to, from+1), from)
	}
	return lanes
}

// Percent places a call time on the timeline.
func (v callView) Percent(at float64) float64 {
	return math.Round(min(max((at-v.Axis.Start)/v.Axis.Length(), 0), 1)*10000) / 100
}

// Width is the share of the timeline between two call times.
func (v callView) Width(from, to float64) float64 {
	return max(0, math.Round((v.Percent(to)-v.Percent(from))*100)/100)
}

// Ticks returns up to ten round times along the timeline.
func (v callView) Ticks() []float64 {
	step := math.Ceil(v.Axis.Length()/36000) * 3600
	for _, round := range []float64{1800, 600, 300, 120, 60, 30, 15, 10, 5, 2, 1} {
		if v.Axis.Length()/round <= 10 {
			step = round
		}
	}
	var ticks []float64
	for at := math.Ceil(max(v.Axis.Start, 0)/step) * step; at < v.Axis.End-step/2 && len(ticks) <= 10; at += step {
		ticks = append(ticks, at)
	}
	return ticks
}

func (d *draft) rows() []row {
	var rows []row
	for i, turn := range d.Call.Turns {
		switch last := len(rows) - 1; {
		case !d.includesTurn(i) && last >= 0 && rows[last].Omitted > 0:
			rows[last].Omitted++
		case !d.includesTurn(i):
			rows = append(rows, row{Omitted: 1})
		case turn.Text != "" || turn.Intended != "":
			r := row{Turn: turn, Pieces: d.pieces(i)}
			r.Span, r.Placed = d.turnSpan(i)
			if rest, cut := strings.CutPrefix(turn.Intended, strings.TrimRight(turn.Text, ".…- ")); cut && turn.Intended != turn.Text {
				r.Unplayed = rest
			}
			rows = append(rows, r)
		}
	}
	return rows
}

var label = regexp.MustCompile(`\[[A-Z][A-Z ]* \d+\]`)

// pieces splits a redacted turn at its labels and at the marks of findings.
func (d *draft) pieces(turn int) []piece {
	text := d.Call.Turns[turn].Text
	classes := make([]string, len(text))
	paint := func(from, to int, class string) {
		for i := max(from, 0); i < min(to, len(text)); i++ {
			classes[i] = class
		}
	}
	for _, finding := range d.Findings {
		for _, mark := range finding.Marks {
			if mark.Turn == turn {
				paint(mark.From, mark.To, string(mark.Kind))
			}
		}
	}
	for _, place := range label.FindAllStringIndex(text, -1) {
		paint(place[0], place[1], "label")
	}
	var pieces []piece
	from := 0
	for at := range text + " " {
		if at > from && (at == len(text) || classes[at] != classes[from]) {
			pieces, from = append(pieces, piece{text[from:at], classes[from]}), at
		}
	}
	return pieces
}

// Took gives how long a tool ran.
func (callView) Took(tool review.Tool) string {
	if !tool.Start.Known() || !tool.End.Known() {
		return "–"
	}
	return fmt.Sprintf("%.1f s", tool.End.Seconds()-tool.Start.Seconds())
}

// Brief lists the first few fields of a tool's arguments or result.
func (callView) Brief(data review.Data) []review.Leaf {
	const most = 6
	leaves := data.Leaves()
	if len(leaves) > most {
		return append(leaves[:most-1], review.Leaf{Value: fmt.Sprintf("and %d more", len(leaves)-most+1)})
	}
	return leaves
}

// Unchecked names the checks that could not run, so that a call without findings does not pass for a sound one.
func (v callView) Unchecked() (checks []string) {
	for _, skip := range v.input.Analysis.Result.Unchecked() {
		checks = append(checks, v.secrets.Identifier(skip.Check))
	}
	return checks
}
