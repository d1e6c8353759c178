package workbench

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
)

// preferences belong to the user and not to a library. They have a file of their own because Fyne writes its
// preferences in place and in the background, so that quitting can leave them empty.
type preferences struct {
	Light  bool    `json:"light"`
	Width  float32 `json:"window_width"`
	Height float32 `json:"window_height"`
	// These are where the dividers were dragged. A zero leaves it to the window's size.
	Queue     float32 `json:"queue_width"`
	Inspector float32 `json:"inspector_width"`
	Sound     float32 `json:"waveform_height"`
	// Folder is where the user last picked something.
	Folder string `json:"last_folder"`
	// AllowPrivate lets links inside exports lead to private addresses.
	AllowPrivate bool `json:"allow_private_addresses"`
}

// readPreferences starts a new user, or one whose file is damaged, at a size that fits a small laptop.
func readPreferences(path string) preferences {
	home, _ := os.UserHomeDir()
	defaults := preferences{Width: 1280, Height: 720, Folder: home}
	stored := defaults
	if data, err := os.ReadFile(path); err != nil || json.Unmarshal(data, &stored) != nil {
		return defaults
	}
	return stored
}

func (w *Workbench) savePreferences() {
	size := w.window.Canvas().Size()
	w.prefs.Width, w.prefs.Height = size.Width, size.Height
	prefs := w.prefs
	w.work.save("Saving the window's preferences", func(context.Context) error {
		data, err := json.MarshalIndent(prefs, "", "  ")
		if err == nil {
			err = os.MkdirAll(filepath.Dir(w.prefsFile), 0o700)
		}
		if err != nil {
			return err
		}
		return replaceFile(w.prefsFile, data)
	}, nil)
}
