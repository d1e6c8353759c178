package ui_test

import (
	"os/exec"
	"strings"
	"testing"
)

// Everything but the window and the sound device has to build without cgo, on a server.
func TestOnlyTheWindowUsesFyneAndOnlyThePlayerOto(t *testing.T) {
	owners := map[string]string{"fyne.io/": "fourtrack/ui", "github.com/ebitengine/oto": "fourtrack/audio/player"}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "fourtrack/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		importer, imports, _ := strings.Cut(line, " ")
		for module, owner := range owners {
			if strings.Contains(imports, module) && !strings.HasPrefix(importer, owner) {
				t.Errorf("%s imports %s", importer, module)
			}
		}
	}
}
