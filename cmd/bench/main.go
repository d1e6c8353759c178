// Bench times `fourtrack check` beside ffmpeg's silence search on the same audio, and prints a Markdown table.
//
//	go run ./cmd/bench -binary bin/fourtrack-cli -only wav,mp3
//
// The cases are made from the demo calls on first use and kept. Ten hours take 2.3 GB.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// benchCase is a folder of calls and the goals for checking it.
type benchCase struct {
	name, title string
	generate    func(dir string, demos []demo) error
	// The goal is a time of at most ratio times ffmpeg's, or times our own on the case that against names.
	ratio     float64
	against   string
	megabytes int64
}

var cases = []benchCase{
	{name: "wav", title: "one hour, 16 kHz stereo WAV", generate: longCall(time.Hour, pcm), ratio: 0.5, megabytes: 120},
	{name: "mp3", title: "one hour, MP3", generate: longCall(time.Hour, mp3), ratio: 1, megabytes: 120},
	{name: "folder", title: "200 short calls, mixed codecs", generate: shortCalls(200), ratio: 0.5, megabytes: 200},
	{name: "ten-hours", title: "ten hours, WAV", generate: longCall(10*time.Hour, pcm), ratio: 11, against: "wav", megabytes: 400},
}

func main() {
	binary := flag.String("binary", filepath.Join("bin", "fourtrack-cli"), "the fourtrack `program` to time")
	dir := flag.String("dir", filepath.Join(os.TempDir(), "fourtrack-bench"), "the `folder` that keeps the generated cases")
	only := flag.String("only", "", "comma-separated `cases` to run: wav, mp3, folder, ten-hours (default all)")
	runs := flag.Int("runs", 3, "runs of each program; the fastest counts")
	flag.Parse()
	if err := run(*binary, *dir, *only, max(1, *runs)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(binary, dir, only string, runs int) error {
	chosen, err := choose(only)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)
	fmt.Fprintln(table, "| Case\t| fourtrack\t| ffmpeg\t| Ratio\t| Peak memory\t| Goal\t| Met\t|")
	fmt.Fprintln(table, strings.Repeat("|---\t", 7)+"|")
	ours := map[string]time.Duration{}
	for _, c := range chosen {
		folder, err := prepare(dir, c)
		if err != nil {
			return fmt.Errorf("generating %s: %w", c.name, err)
		}
		fmt.Fprintf(os.Stderr, "timing %s\n", c.name)
		m, err := measure(binary, folder, runs)
		if err != nil {
			return fmt.Errorf("timing %s: %w", c.name, err)
		}
		ours[c.name] = m.ours.wall
		fmt.Fprintln(table, row(c, m, ours[c.against]))
	}
	fmt.Printf("%s/%s, %d cores, fastest of %d runs, wall time (and CPU time)\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runs)
	return table.Flush()
}

// choose returns the named cases, and any that they are measured against.
func choose(only string) ([]benchCase, error) {
	if only == "" {
		return cases, nil
	}
	wanted := map[string]bool{}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.IndexFunc(cases, func(c benchCase) bool { return c.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no case %q; see -help", name)
		}
		wanted[name], wanted[cases[i].against] = true, true
	}
	return slices.DeleteFunc(slices.Clone(cases), func(c benchCase) bool { return !wanted[c.name] }), nil
}

func row(c benchCase, m measurement, reference time.Duration) string {
	basis := " of " + c.against
	if c.against == "" {
		reference, basis = m.ffmpeg.wall, ""
	}
	ratio, megabytes := m.ours.wall.Seconds()/reference.Seconds(), m.peakBytes/1e6
	memory, met := fmt.Sprintf("%d MB", megabytes), "yes"
	if m.peakBytes == 0 {
		memory = "unknown"
	}
	if ratio > c.ratio || megabytes > c.megabytes {
		met = "NO"
	}
	return fmt.Sprintf("| %s\t| %s\t| %s\t| %.2fx%s\t| %s\t| %gx, %d MB\t| %s\t|",
		c.title, m.ours, m.ffmpeg, ratio, basis, memory, c.ratio, c.megabytes, met)
}
