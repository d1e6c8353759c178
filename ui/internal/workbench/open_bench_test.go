package workbench

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"fourtrack/review/library"
	"fourtrack/review/pipeline"
	"fourtrack/ui/internal/uitest"
)

// BenchmarkShowCall gives every pane a call that has been read. Three words of each turn are new each time, since Fyne
// remembers the size of any that it has measured.
func BenchmarkShowCall(b *testing.B) {
	for _, minutes := range []int{10, 60} {
		b.Run(fmt.Sprint(minutes, "min"), func(b *testing.B) {
			u, random := newUser(b), rand.New(rand.NewPCG(5, 6))
			source := uitest.Conversation(b, minutes*25/2)
			for n := 0; b.Loop(); n++ {
				stored := &pipeline.Case{Entry: library.Entry{Call: *source.Call, Analysis: *source.Analysis, Profiles: source.Profiles}}
				stored.Call.ID = fmt.Sprint(n)
				for i := range stored.Call.Turns {
					stored.Call.Turns[i].Text = strings.Repeat(fmt.Sprintf("these words come again %x ", random.Uint32()), 3) + fmt.Sprintf("%x %x", random.Uint32(), random.Uint32())
				}
				u.setCase(stored)
			}
		})
	}
}
