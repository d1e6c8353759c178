package signals

import (
	"strings"
	"testing"
	"time"
)

func TestThePageIsSelfContainedAndKeepsTextAsText(t *testing.T) {
	lib := varied(t)
	for query, want := range map[string]string{
		"":                   "&lt;img src=x",
		`-"<script>nothing"`: `<path class="line" d="M`,
		"id:c1":              `class="hollow"`,
		`day:""`:             "Reply latency",
		"id:none":            "No call fits",
	} {
		var out strings.Builder
		if err := WriteHTML(&out, compute(t, lib, query)); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("the page for %q lacks %s", query, want)
		}
		// ZgotmplZ is what html/template writes in place of a value that it refuses.
		for _, unwanted := range []string{"<img", "<script", "<link", "http:", "https:", "url(", "NaN", "Inf", "ZgotmplZ"} {
			if strings.Contains(out.String(), unwanted) {
				t.Errorf("the page for %q has %s", query, unwanted)
			}
		}
	}
}

func TestAChartsLineBreaksWhereNothingWasMeasured(t *testing.T) {
	day := func(n int, value float64) Figure {
		return Figure{Day: time.Date(2026, 4, n, 0, 0, 0, 0, time.UTC), Value: value, High: value, Measured: Tally{Count: 20}}
	}
	unmeasured := Figure{Day: day(3, 0).Day}
	chart := chartByDay(Signal{Kind: Rate, By: map[Dimension][]Figure{ByDay: {day(1, 0), day(2, 0.4), unmeasured, day(4, 0.2)}}})
	equal(t, "line", chart.Line, "M85 128L167 8M331 68")
	equal(t, "levels", chart.Levels, []chartLabel{{128, "0%"}, {98, "10%"}, {68, "20%"}, {38, "30%"}, {8, "40%"}})
}
