package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// ffmpegAtOnce is how many files of a folder ffmpeg is given at a time.
const ffmpegAtOnce = 2

// cost is the time that a program took. On a busy machine only its CPU time can be compared.
type cost struct{ wall, cpu time.Duration }

func (c cost) least(other cost) cost { return cost{min(c.wall, other.wall), min(c.cpu, other.cpu)} }

func (c cost) String() string {
	return fmt.Sprintf("%.2f s (%.2f s)", c.wall.Seconds(), c.cpu.Seconds())
}

func cpuTime(state *os.ProcessState) time.Duration { return state.UserTime() + state.SystemTime() }

type measurement struct {
	ours, ffmpeg cost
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
	unknown := cost{math.MaxInt64, math.MaxInt64}
	m := measurement{ours: unknown, ffmpeg: unknown}
	for range runs {
		began := time.Now()
		state, err := check(binary, folder, len(recordings))
		if err != nil {
			return m, err
		}
		m.ours, m.peakBytes = m.ours.least(cost{time.Since(began), cpuTime(state)}), max(m.peakBytes, peakMemory(state))

		began = time.Now()
		cpu, err := findSilence(recordings)
		if err != nil {
			return m, err
		}
		m.ffmpeg = m.ffmpeg.least(cost{time.Since(began), cpu})
	}
	return m, nil
}

// check runs fourtrack. A run that did not report on every call does not count.
func check(binary, folder string, calls int) (*os.ProcessState, error) {
	const foundFaults = 1
	var complaints bytes.Buffer
	command := exec.Command(binary, "check", "--format", "json", folder)
	command.Stderr = &complaints
	results, err := command.Output()
	if err != nil && command.ProcessState.ExitCode() != foundFaults {
		return nil, fmt.Errorf("%s: %w: %s", binary, err, complaints.Bytes())
	}
	if lines := bytes.Count(results, []byte("\n")); lines != calls {
		return nil, fmt.Errorf("%s reported on %d of %d calls: %s", binary, lines, calls, complaints.Bytes())
	}
	return command.ProcessState, nil
}

func findSilence(recordings []string) (cpu time.Duration, err error) {
	var group errgroup.Group
	var total atomic.Int64
	group.SetLimit(ffmpegAtOnce)
	for _, path := range recordings {
		group.Go(func() error {
			cpu, err := ffmpeg("-i", path, "-af", "silencedetect=mono=1", "-f", "null", "-")
			total.Add(int64(cpu))
			return err
		})
	}
	err = group.Wait()
	return time.Duration(total.Load()), err
}

func ffmpeg(args ...string) (cpu time.Duration, err error) {
	command := exec.Command("ffmpeg", append([]string{"-nostdin", "-v", "error"}, args...)...)
	if output, err := command.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("ffmpeg: %w: %s", err, output)
	}
	return cpuTime(command.ProcessState), nil
}
