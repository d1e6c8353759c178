package pipeline

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fourtrack/review"
)

func toolFailureIs(severity string) []byte {
	return []byte("checks:\n  tool-failure:\n    severity: " + severity + "\n")
}

func TestChangedSettingsRecheckTheLibraryAndKeepVerdicts(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	d.take(Options{}, manyCalls(d, 3))
	d.judge("c-0", "tool-failure", review.Plausible)
	equal(t, "stale at first", must(d.Recheck(ctx, d.lib, Options{})).Calls, nil)

	d.Pipeline = must(Configure(ctx, d.lib, Config{Settings: d.write("settings.yaml", toolFailureIs("critical"))}))
	got := finding(d.open("c-0"), "tool-failure")
	equal(t, "on opening", fmt.Sprint(got.Severity, " ", got.Verdict), "critical plausible")
	equal(t, "the others", len(must(d.Recheck(ctx, d.lib, Options{})).Calls), 2)
	equal(t, "their rows", must(d.lib.Row(ctx, key("c-2"))).Severity, review.SeverityCritical)
}

func TestALibraryFollowsItsFilesAndFallsBackOnItsCopies(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	path := d.write("settings.yaml", toolFailureIs("low"))
	first := must(ForLibrary(ctx, d.lib, Config{Settings: path}))
	equal(t, "remembered", must(ForLibrary(ctx, d.lib, Config{})).Fingerprint(), first.Fingerprint())

	d.write("settings.yaml", toolFailureIs("high"))
	edited := must(ForLibrary(ctx, d.lib, Config{}))
	equal(t, "follows an edit", edited.Fingerprint() != first.Fingerprint(), true)

	d.write("settings.yaml", toolFailureIs("dire"))
	_, err := Configure(ctx, d.lib, Config{Settings: path})
	contains(t, "a mistake in a named file", fmt.Sprint(err), path, "line 3")
	for range 2 { // First with the mistake, then without the file.
		p := must(ForLibrary(ctx, d.lib, Config{}))
		equal(t, "last good copy", p.Fingerprint(), edited.Fingerprint())
		contains(t, "notice", p.Notice(), path, "last good copy")
		succeed(os.RemoveAll(path))
	}
	must(Configure(ctx, d.lib, Config{}))
	equal(t, "forgotten", must(ForLibrary(ctx, d.lib, Config{})).Fingerprint(), d.Fingerprint())
}

func TestTheUsersOwnSettingsApplyUnlessOthersAreNamed(t *testing.T) {
	d := newDesk(t)
	named := Config{Settings: d.write("named.yaml", toolFailureIs("low"))}
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, d.folder)
	}
	d.write(filepath.Join(must(filepath.Rel(d.folder, must(os.UserConfigDir()))), "fourtrack", "settings.yaml"), toolFailureIs("critical"))
	d.take(Options{}, manyCalls(d, 1))
	for want, config := range map[review.Severity]Config{review.SeverityCritical: {}, review.SeverityLow: named} {
		d.Pipeline = must(New(config))
		equal(t, "severity", finding(d.open("c-0"), "tool-failure").Severity, want)
	}
}

func TestTryStoresNothing(t *testing.T) {
	d := newDesk(t)
	d.take(Options{}, manyCalls(d, 1))
	d.judge("c-0", "tool-failure", review.Confirmed)
	c := d.open("c-0")
	usual := finding(c, "tool-failure").Severity
	succeed(must(New(Config{Settings: d.write("settings.yaml", toolFailureIs("critical"))})).Try(t.Context(), d.lib, c))
	got := finding(c, "tool-failure")
	equal(t, "tried", fmt.Sprint(got.Severity, " ", got.Verdict), "critical confirmed")
	equal(t, "stored", must(d.lib.Row(t.Context(), key("c-0"))).Severity, usual)
}
