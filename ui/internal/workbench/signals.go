package workbench

import (
	"context"

	"fourtrack/review/signals"
)

func (w *Workbench) toggleSignals() {
	if w.mode == charting {
		w.setMode(reviewing)
		return
	}
	w.charts.SetReport(nil, nil)
	w.setMode(charting)
	w.sumSignals()
}

func (w *Workbench) sumSignals() {
	query := w.queue.Query()
	fetch(w.work, &w.summing, func(ctx context.Context) (*signals.Report, error) {
		return signals.Compute(ctx, w.library, query)
	}, w.charts.SetReport)
}
