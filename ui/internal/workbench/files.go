package workbench

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"fourtrack/review/replay"
	"fourtrack/review/signals"
)

func (w *Workbench) saveReport() {
	if report := w.charts.Report(); report != nil {
		w.saveFile("Save the signals as a page", "signals.html", func() ([]byte, error) {
			var page bytes.Buffer
			err := signals.WriteHTML(&page, report)
			return page.Bytes(), err
		})
	}
}

func (w *Workbench) saveScenario(story int) {
	scenario, err := w.stored.Scenario(story)
	if err != nil {
		w.fail("Writing the scenario", err)
		return
	}
	w.saveFile("Save the handoff as a scenario", "scenario.yaml", func() ([]byte, error) { return scenario, nil })
}

func (w *Workbench) saveFixture(turn int) {
	fixture, err := replay.Build(&w.stored.Call, &w.stored.Analysis, turn+1)
	if err != nil {
		w.fail("Making the fixture", err)
		return
	}
	w.saveFile("Save the turn as a replay fixture", "fixture.json", func() ([]byte, error) {
		var file bytes.Buffer
		err := fixture.Write(&file)
		return file.Bytes(), err
	})
}

func (w *Workbench) saveFile(title, name string, content func() ([]byte, error)) {
	w.pickTarget(title, name, func(path string) {
		load(w.work, "Saving "+filepath.Base(path), func(context.Context) (string, error) {
			data, err := content()
			if err != nil {
				return "", err
			}
			return path, replaceFile(path, data)
		}, func(path string) { w.say("Saved " + path) })
	})
}

// replaceFile writes a file whole or not at all, so that a failure leaves an earlier one as it was.
func replaceFile(path string, data []byte) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".fourtrack-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err = errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
