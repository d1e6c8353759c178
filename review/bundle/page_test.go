package bundle

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"fourtrack/review"
)

const markup = `<img src=x onerror="document.title='ran'"></p><script>document.title='ran'</script>`

func browser(t *testing.T) context.Context {
	t.Helper()
	var program string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && program == "" {
			program = path
		}
	}
	if program == "" {
		t.Skip("Chromium is not on the PATH")
	}
	noSound := filepath.Join(t.TempDir(), "asound.conf")
	succeed(os.WriteFile(noSound, []byte("pcm.!default { type null }\n"), 0o600))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.Env("ALSA_CONFIG_PATH="+noSound), chromedp.WindowSize(1280, 900),
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		chromedp.Flag("disable-audio-output", true),
	)...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func TestPagePlaysAFindingAndKeepsMarkupAsText(t *testing.T) {
	ctx := browser(t)
	in := recorded(t, payment())
	in.Call.Turns[0].Text = markup
	finding := &in.Analysis.Result.Findings[0]
	finding.Evidence = append(finding.Evidence, review.Evidence{Record: review.RecordWords, Detail: markup})
	page := url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(unzip(t, write(t, Options{Reason: markup}, in)), pageFile))}

	type observed struct {
		Title, Turn, Reason string
		Elements, Lanes     int
		Outside             []string
		From, To            float64
	}
	succeed(chromedp.Do(ctx, chromedp.Navigate(page.String()), chromedp.Click(chromedp.CSS(".finding .title"))))
	for _, awaited := range []string{
		`document.querySelector(".turn.current")?.textContent.includes("forty dollars")`,
		`document.querySelector("audio").paused`,
	} {
		if _, err := chromedp.Run(ctx, chromedp.Poll[bool](awaited)); err != nil {
			t.Fatalf("%s: %v", awaited, err)
		}
	}
	seen, err := chromedp.Run(ctx, chromedp.Evaluate[observed](`({
			Title: document.title,
			Turn: document.querySelector(".turn p").textContent,
			Reason: document.querySelector(".reason").textContent,
			Elements: document.querySelectorAll("img, main script, header script").length,
			Lanes: document.querySelectorAll(".tracks svg").length,
			Outside: [...document.querySelectorAll("[src], [href]")].map(e => e.src || e.href)
				.concat(performance.getEntriesByType("resource").map(e => e.name)).filter(u => !u.startsWith("file:")),
			From: document.querySelector("audio").played.start(0),
			To: document.querySelector("audio").played.end(0),
		})`))
	if err != nil {
		t.Fatal(err)
	}
	if seen.Title != "Call evidence" || seen.Turn != markup || seen.Reason != markup || seen.Elements != 0 {
		t.Errorf("markup did not stay text: %+v", seen)
	}
	if seen.Lanes != 2 || len(seen.Outside) != 0 {
		t.Errorf("the page has %d tracks and refers to %v", seen.Lanes, seen.Outside)
	}
	if start, end := finding.Start.Seconds(), finding.End.Seconds(); seen.From < start-2.1 || seen.From > start || seen.To < end {
		t.Errorf("it played %.1f to %.1f s for a finding from %.1f to %.1f s", seen.From, seen.To, start, end)
	}
}
