package timeline

import (
	"math"
	"math/rand/v2"
	"testing"

	"fourtrack/review"
)

func TestZoomingStaysInsideTheCallAndKeepsThePivotStill(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	limits := review.Span{Start: -2, End: 3600}
	view := limits
	for range 5000 {
		share := random.Float64()
		pivot, factor := view.Start+share*view.Length(), math.Exp(random.NormFloat64()*2)
		next := zoomed(view, factor, pivot, limits)
		if next.Start < limits.Start || next.End > limits.End+1e-9 || next.Length() < shortestView-1e-9 {
			t.Fatalf("zooming %v by %v gave %v", view, factor, next)
		}
		if now := (pivot - next.Start) / next.Length(); factor < 1 && math.Abs(now-share) > 1e-6 {
			t.Fatalf("zooming in moved the pivot from %v to %v of the view", share, now)
		}
		view = next
	}
}

func TestTickLabelsHaveJustEnoughDecimals(t *testing.T) {
	for _, c := range []struct {
		atLeast, step float64
		decimals      int
	}{{0.0004, 0.001, 3}, {0.01, 0.01, 2}, {0.11, 0.2, 1}, {0.9, 1, 0}, {20, 30, 0}, {5000, 7200, 0}} {
		if step, decimals := tickStep(c.atLeast); step != c.step || decimals != c.decimals {
			t.Errorf("tickStep(%v) = %v, %d; want %v, %d", c.atLeast, step, decimals, c.step, c.decimals)
		}
	}
}
