package language

import "testing"

// BenchmarkLoad measures what every run of a command pays before it can check one English call.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		packs := must(read())
		packs.For(packs.detect(Tokens("Thank you, that is all for today."))).Claims("I've booked it.")
	}
}
