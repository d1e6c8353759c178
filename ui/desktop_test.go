//go:build cgo && linux

package ui_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"fourtrack/review"
)

var buildFolder string

func TestMain(m *testing.M) {
	code := m.Run()
	os.RemoveAll(buildFolder)
	os.Exit(code)
}

var buildApp = sync.OnceValues(func() (path string, err error) {
	if buildFolder, err = os.MkdirTemp("", "fourtrack-window-"); err != nil {
		return "", err
	}
	path = filepath.Join(buildFolder, "fourtrack")
	if output, err := exec.Command("go", "build", "-o", path, "fourtrack/cmd/fourtrack").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// eventually polls done. The limit only ends a test that would hang.
func eventually(tb testing.TB, what string, done func() bool) {
	tb.Helper()
	for limit := time.Now().Add(3 * time.Minute); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(limit) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// desktop is a user's machine of the test's own: a display, a sound card and a home folder.
type desktop struct {
	tb     testing.TB
	binary string
	env    []string
	card   *card

	app    *exec.Cmd
	output bytes.Buffer
	window string
}

func newDesktop(tb testing.TB) *desktop {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil {
			tb.Skipf("%s is not installed; make test installs it", program)
		}
	}
	path, err := buildApp()
	must(tb, err)
	home := tb.TempDir()
	d := &desktop{tb: tb, binary: path, card: plugInCard(tb, home)}
	d.env = []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "DISPLAY=" + startDisplay(tb),
		"ALSA_CONFIG_PATH=" + d.card.config, "DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"),
	}
	tb.Cleanup(d.quit)
	return d
}

func startDisplay(tb testing.TB) string {
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	must(tb, err)
	must(tb, server.Start())
	tb.Cleanup(func() {
		must(tb, server.Process.Signal(syscall.SIGTERM))
		must(tb, server.Wait())
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	must(tb, err)
	return ":" + strings.TrimSpace(number)
}

func (d *desktop) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Env = d.env
	return command
}

func (d *desktop) run(program string, args ...string) string {
	d.tb.Helper()
	var complaint bytes.Buffer
	command := d.command(program, args...)
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		d.tb.Fatalf("%s %q: %v: %s", program, args, err, &complaint)
	}
	return strings.TrimSpace(string(output))
}

// launch starts the app and returns once its window has the keyboard and shows a call.
func (d *desktop) launch(args ...string) {
	d.app = d.command(d.binary, args...)
	d.app.Stderr = &d.output
	must(d.tb, d.app.Start())
	eventually(d.tb, "a call in the window", func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--name", ". Fourtrack$").Output()
		d.window = strings.TrimSpace(string(found))
		return d.window != ""
	})
	d.run("xdotool", "windowfocus", "--sync", d.window)
}

func (d *desktop) quit() {
	if d.app == nil {
		return
	}
	must(d.tb, d.app.Process.Signal(syscall.SIGTERM))
	// A process that does not end is made to print its goroutines.
	process := d.app.Process
	defer time.AfterFunc(time.Minute, func() { _ = process.Signal(syscall.SIGQUIT) }).Stop()
	if err := d.app.Wait(); err != nil || d.output.Len() > 0 {
		d.tb.Errorf("the app ended with %v, and printed: %s", err, &d.output)
	}
	d.app = nil
}

func (d *desktop) press(keys ...string) { d.run("xdotool", append([]string{"key"}, keys...)...) }

// find searches for a call as a user would, and waits until it is open.
func (d *desktop) find(query, id string) {
	d.press("slash", "ctrl+a")
	d.run("xdotool", "type", query)
	d.press("Return")
	d.awaitCall(id)
}

func (d *desktop) awaitCall(id string) {
	eventually(d.tb, id+" to open", func() bool { return strings.HasPrefix(d.run("xdotool", "getwindowname", d.window), id+" ") })
}

// findings asks the command line, which shares the library with the open window.
func (d *desktop) findings(query ...string) (findings []review.Finding) {
	results := json.NewDecoder(strings.NewReader(d.run(d.binary, append([]string{"list", "--format", "json"}, query...)...)))
	for results.More() {
		var result review.Result
		must(d.tb, results.Decode(&result))
		findings = append(findings, result.Findings...)
	}
	return findings
}
