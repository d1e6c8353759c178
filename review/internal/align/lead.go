package align

import "slices"

// enoughPeers is how many turns it takes to show that stamps are steady, where there are no ends to confirm them.
const enoughPeers = 3

// padPeers adds the turns next to one in the transcript to its peers, where its own lane has too few.
func (a *aligner) padPeers(t *turn, peers []*turn) []*turn {
	if len(peers) >= enoughPeers || len(peers) == 2 && t.end.Known() {
		return peers
	}
	for _, other := range a.turns[max(0, t.index-1):min(len(a.turns), t.index+2)] {
		if other.lane != t.lane && other.timed() && !other.stampsEnd() {
			peers = append(peers, other)
		}
	}
	return peers
}

// lead measures the speech that comes before a turn's first word. A recogniser stamps the first word that it caught,
// so this shows as sound that starts earlier than the stamp by more than it does in the turns around. A clock that
// stepped would show the same, so there also has to be more sound than the stamps or the text allow for.
func lead(t *turn, peers []*turn) float64 {
	// A lost word takes a third of a second, so stamps have to be steadier than that to show one.
	const shortestWord, steadyWithin = 0.35, 0.3
	if !t.timed() || t.stampsEnd() || t.rounded || len(peers) < 2 {
		return 0
	}
	steady := func(values []float64) bool {
		return len(values) >= 2 && slices.Max(values)-slices.Min(values) <= steadyWithin
	}
	lags := lagsOf(peers)
	early := median(lags) - t.lag()
	if early > t.span().Length()/2 {
		return 0
	}
	shown := steady(lags) && early >= shortestWord
	if !t.end.Known() {
		if expected, _ := t.byOthers(); shown && len(peers) >= enoughPeers && voicedIn(t.sound)-expected > early/2 {
			return early
		}
		return 0
	}
	var usual []float64
	for _, peer := range peers {
		if peer.end.Known() {
			usual = append(usual, peer.surplus())
		}
	}
	switch surplus := t.surplus() - median(usual); {
	case shown && surplus > early/2:
		return early
	case steady(usual) && surplus >= shortestWord && early > surplus/2: // Lengths hold even while the clock drifts.
		return min(surplus, t.span().Length()/2)
	}
	return 0
}

// surplus is how much longer a matched turn sounded than its two stamps say.
func (t *turn) surplus() float64 { return t.span().Length() - (t.end.Seconds() - t.start.Seconds()) }
