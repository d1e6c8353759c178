// Package locale keeps Fyne from printing an error at the start of every command when the locale is C or POSIX, as
// it is in most containers. Import it for that effect: Go initialises packages in the order of their paths, and this
// one comes before Fyne's.
package locale

import (
	"os"
	"strings"
)

func init() {
	for _, variable := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		switch name, _, _ := strings.Cut(os.Getenv(variable), "."); name {
		case "":
			continue
		case "C", "POSIX":
			os.Setenv(variable, "en_US.UTF-8")
		}
		return
	}
}
