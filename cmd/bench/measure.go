package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"
)

// ffmpegAtOnce is how many files of a folder ffmpeg is given at a time.
const ffmpegAtOnce = 2

type measurement struct {
	ours, ffmpeg time.Duration
	peakBytes    int64 // Ours, in the hungriest run.
}

// measure alternates the two programs, so that a busy spell on the machine hits both.
func measure(binary, folder string, runs int) (measurement, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return measurement{}, err
	}
	var recordings []string
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".json" {
			recordings = append(recordings, filepath.Join(folder, entry.Name()))
		}
	}
	m := measurement{ours: math.MaxInt64, ffmpeg: math.MaxInt64}
	for range runs {
		began := time.Now()
		peak, err := check(binary, folder, len(recordings))
		if err != nil {
			return m, err
		}
		m.ours, m.peakBytes = min(m.ours, time.Since(began)), max(m.peakBytes, peak)

		began = time.Now()
		if err := findSilence(recordings); err != nil {
			return m, err
		}
		m.ffmpeg = min(m.ffmpeg, time.Since(began))
	}
	return m, nil
}

// check runs fourtrack and returns its peak memory. A run that did not report on every call does not count.
func check(binary, folder string, calls int) (int64, error) {
	const foundFaults = 1
	var complaints bytes.Buffer
	command := exec.Command(binary, "check", "--format", "json", folder)
	command.Stderr = &complaints
	results, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != foundFaults {
		return 0, fmt.Errorf("%s: %w: %s", binary, err, complaints.Bytes())
	}
	if lines := bytes.Count(results, []byte("\n")); lines != calls {
		return 0, fmt.Errorf("%s reported on %d of %d calls: %s", binary, lines, calls, complaints.Bytes())
	}
	return peakMemory(command.ProcessState), nil
}

func findSilence(recordings []string) error {
	var group errgroup.Group
	group.SetLimit(ffmpegAtOnce)
	for _, path := range recordings {
		group.Go(func() error { return ffmpeg("-i", path, "-af", "silencedetect=mono=1", "-f", "null", "-") })
	}
	return group.Wait()
}

func ffmpeg(args ...string) error {
	output, err := exec.Command("ffmpeg", append([]string{"-nostdin", "-v", "error"}, args...)...).CombinedOutput()
	if err != nil {
		return fmt.Errorf("ffmpeg: %w: %s", err, output)
	}
	return nil
}
