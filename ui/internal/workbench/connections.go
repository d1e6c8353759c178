package workbench

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"fourtrack/importers/remote"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/look"
	"fourtrack/ui/internal/sheet"
	"fourtrack/ui/internal/shown"
)

func (w *Workbench) withConnections(use func([]pipeline.Connection)) {
	load(w.work, "Reading the connections", func(ctx context.Context) ([]pipeline.Connection, error) {
		return pipeline.Connections(ctx, w.library)
	}, use)
}

func (w *Workbench) fetchNewCalls() {
	w.withConnections(func(saved []pipeline.Connection) {
		if len(saved) == 0 {
			w.showConnections(saved)
			return
		}
		w.run("Fetching new calls", func(ctx context.Context, checks *pipeline.Pipeline, options pipeline.Options) (pipeline.Summary, error) {
			return checks.FetchNew(ctx, w.library, options)
		}, w.announce)
	})
}

func (w *Workbench) editConnections() { w.withConnections(w.showConnections) }

func (w *Workbench) showConnections(saved []pipeline.Connection) {
	var redraw func()
	redraw = w.page("Connections", fyne.NewSize(620, 480), func(c *sheet.Column) {
		c.Say("Fourtrack uses the network only when you fetch calls or download recordings. Keys are kept in the system keyring, never in the library.", sheet.Body())
		c.Gap(10)
		for _, platform := range remote.KeyedPlatforms() {
			w.paintConnection(c, platform, saved)
		}
		c.Gap(6)
		c.Checkbox("Let links in exports lead to private or loopback addresses", w.prefs.AllowPrivate, func() {
			w.prefs.AllowPrivate = !w.prefs.AllowPrivate
			w.savePreferences()
			redraw()
		})
		if len(saved) > 0 {
			c.Gap(8)
			c.ChipRow(sheet.Toggle(sheet.Button{Label: "Fetch new calls now (Ctrl+R)", Tap: w.instead(w.fetchNewCalls)}, true))
		}
	})
}

// instead returns an action that closes the dialog on top before it runs next.
func (w *Workbench) instead(next func()) func() {
	return func() {
		w.dismissDialog()
		next()
	}
}

func platformName(platform string) string {
	return strings.Replace(shown.Capital(platform), "Elevenlabs", "ElevenLabs", 1)
}

func (w *Workbench) paintConnection(c *sheet.Column, platform string, saved []pipeline.Connection) {
	row := c.Row(40)
	c.Fill(sheet.R(row.X, row.Y, row.W, 1), look.Colors().Border, 0)
	c.Text(row.X, row.Middle(), platformName(platform), sheet.Body().Strong())
	connection, state, label := pipeline.Connection{Platform: platform, Download: true}, "Not connected", "Connect…"
	right := row.Right()
	button := func(b sheet.Button) {
		right -= c.Chip(right-sheet.ChipWidth(b.Label), row.Middle(), b) + 6
	}
	if at := slices.IndexFunc(saved, func(other pipeline.Connection) bool { return other.Platform == platform }); at >= 0 {
		connection, state, label = saved[at], "✓ Connected", "Change…"
		if !connection.Resume.IsZero() {
			state += ", fetched up to " + connection.Resume.Local().Format("Jan 2 15:04")
		}
		button(sheet.Button{Label: "Forget", Tap: w.instead(func() { w.forgetConnection(platform) })})
	} else if !slices.Contains(remote.Platforms(), platform) {
		state, label = "Recordings only", "Set its key…"
	}
	button(sheet.Button{Label: label, Tap: w.instead(func() { w.editConnection(connection) })})
	c.Text(row.X+110, row.Middle(), state, sheet.Small())
}

func (w *Workbench) editConnection(connection pipeline.Connection) {
	key, address := w.entry("Leave empty to keep the saved one"), w.entry("The platform's usual address")
	key.Password = true
	address.SetText(connection.BaseURL)
	download := &widget.Check{Text: "Download recordings with new calls", Checked: connection.Download}
	items := []*widget.FormItem{widget.NewFormItem("API key", key)}
	pulls := slices.Contains(remote.Platforms(), connection.Platform)
	if pulls {
		items = append(items, widget.NewFormItem("API address", address), widget.NewFormItem("", download))
	}
	w.form("Connect "+platformName(connection.Platform), "Save", func() {
		secret := strings.TrimSpace(key.Text)
		connection.BaseURL, connection.Download = strings.TrimSpace(address.Text), download.Checked
		load(w.work, "Saving the connection", func(ctx context.Context) (struct{}, error) {
			var err error
			if secret != "" {
				err = remote.SaveKey(connection.Platform, secret)
			} else if !remote.HasKey(connection.Platform) {
				err = errors.New("no key is saved for this platform yet, so paste one in")
			}
			if err == nil && pulls {
				err = pipeline.SaveConnection(ctx, w.library, connection)
			}
			return struct{}{}, err
		}, func(struct{}) { w.editConnections() })
	}, items...)
}

func (w *Workbench) forgetConnection(platform string) {
	w.work.save("Forgetting the connection", func(ctx context.Context) error {
		return errors.Join(pipeline.ForgetConnection(ctx, w.library, platform), remote.ForgetKey(platform))
	}, func(bool) { w.editConnections() })
}
