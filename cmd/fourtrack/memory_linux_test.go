package main

import (
	"bufio"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fourtrack/review"
)

// BenchmarkImportAGigabyte imports one JSON list of 1 GB in a process of its own, and reports its peak memory.
// Short calls are the harder case, since what an import holds on to grows with their number.
func BenchmarkImportAGigabyte(b *testing.B) {
	for _, turns := range []int{60, 8} {
		b.Run(fmt.Sprint(turns, "-turns"), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "calls.json")
			calls := writeCallList(path, turns, 1e9)
			for b.Loop() {
				s := &shell{folder: b.TempDir(), library: filepath.Join(b.TempDir(), "calls.db")}
				cmd := s.command("import", path, "--format=json")
				p := s.start(cmd)()
				if p.status != exitDone || jsonLines[importReport](p)[0].Added != calls {
					b.Fatalf("of %d calls: %s%s", calls, p.out, p.err)
				}
				b.ReportMetric(float64(calls), "calls")
				b.ReportMetric((cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6, "peak-MB")
			}
		})
	}
}

// writeCallList writes calls with word times until the file has the size, and returns how many there are.
func writeCallList(path string, turns, size int) (calls int) {
	file := must(os.Create(path))
	out := bufio.NewWriter(file)
	for separator := "["; size > 0; separator = "," {
		call := review.Call{Format: review.CallFormat, ID: fmt.Sprintf("%036d", calls), Language: "en"}
		for i := range turns {
			turn := review.Turn{Speaker: review.RoleAgent, Text: fmt.Sprintf("The cab for booking %d can be at the station by %d, if that suits you.", calls, i)}
			if i%2 == 1 {
				turn.Speaker, turn.Text = review.RoleCaller, fmt.Sprintf("I would rather it came to gate %d, as I have two large bags.", calls+i)
			}
			at := float64(6 * i)
			for word := range strings.FieldsSeq(turn.Text) {
				turn.Words = append(turn.Words, review.Word{Text: word, Start: review.At(at), End: review.At(at + 0.25)})
				at += 0.375
			}
			turn.Start, turn.End = turn.Words[0].Start, review.At(at)
			call.Turns = append(call.Turns, turn)
		}
		size -= must(fmt.Fprintf(out, "%s%s\n", separator, []byte(review.DataOf(call))))
		calls++
	}
	must(out.WriteString("]"))
	succeed(out.Flush())
	succeed(file.Close())
	return calls
}
