package signals

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Comparison sets two versions side by side. Before and After are labels of figures by version.
type Comparison struct {
	Before string `json:"before"`
	After  string `json:"after"`
	// Changes runs parallel to Report.Signals.
	Changes []Change `json:"changes"`
}

// Change is one signal in two versions.
type Change struct {
	Signal  string  `json:"signal"`
	Before  Figure  `json:"before"`
	After   Figure  `json:"after"`
	Reading Reading `json:"reading"`
}

// Reading is what a Change allows one to say, in words fit to show.
type Reading string

// The readings. Rose and Fell are for signals that are better in neither direction.
const (
	Worse       Reading = "worse"
	Better      Reading = "better"
	Rose        Reading = "higher"
	Fell        Reading = "lower"
	NoChange    Reading = "no clear change"
	TooFew      Reading = "too few calls to tell"
	NotMeasured Reading = "not measured"
)

const (
	// enoughCalls is how many each side needs before overlapping intervals are read as no change. With fewer, a rate
	// could go from none to one call in four and still overlap.
	enoughCalls = 30
	// noticeable is the least change of a median, in seconds, that is worth a reading. Speech edges are found only to
	// within a few hundredths, yet thousands of calls make any difference significant.
	noticeable = 0.05
)

// Compare sets any two versions side by side, by the labels of their figures.
func (r *Report) Compare(before, after string) (Comparison, error) {
	var at [2]int
	for i, label := range []string{before, after} {
		versions := r.Signals[0].By[ByVersion]
		if at[i] = slices.IndexFunc(versions, func(f Figure) bool { return fold(f.Label) == fold(label) }); at[i] < 0 {
			return Comparison{}, fmt.Errorf("none of these calls is of version %q: they are of %s", label, r.versionList())
		}
	}
	return r.compare(at[0], at[1]), nil
}

// CompareByAgent sets two versions side by side for every agent that has both. Should none have, it reads the two as
// labels, as Compare does.
func (r *Report) CompareByAgent(before, after string) ([]Comparison, error) {
	var comparisons []Comparison
	versions := r.Signals[0].By[ByVersion]
	for i, earlier := range versions {
		for j, later := range versions {
			if earlier.Version == fold(before) && later.Version == fold(after) && earlier.Agent == later.Agent {
				comparisons = append(comparisons, r.compare(i, j))
			}
		}
	}
	if len(comparisons) > 0 {
		return comparisons, nil
	}
	comparison, err := r.Compare(before, after)
	if err != nil {
		return nil, fmt.Errorf("no agent has both version %q and version %q in these calls, which are of %s", before, after, r.versionList())
	}
	return []Comparison{comparison}, nil
}

// Setback is a signal that got worse, with the comparisons in which it did.
type Setback struct {
	Signal  *Signal
	Changes []Change
}

// Setbacks gathers what the report's comparisons read as worse.
func (r *Report) Setbacks() (setbacks []Setback) {
	for i := range r.Signals {
		setback := Setback{Signal: &r.Signals[i]}
		for _, comparison := range r.Comparisons {
			if change := comparison.Changes[i]; change.Reading == Worse {
				setback.Changes = append(setback.Changes, change)
			}
		}
		if setback.Changes != nil {
			setbacks = append(setbacks, setback)
		}
	}
	return setbacks
}

func (r *Report) versionList() string {
	var labels []string
	for _, version := range r.Signals[0].By[ByVersion] {
		labels = append(labels, strconv.Quote(version.Label))
	}
	return cmp.Or(strings.Join(labels, ", "), "no version")
}

func (r *Report) compare(before, after int) (comparison Comparison) {
	for _, signal := range r.Signals {
		change := Change{Signal: signal.ID, Before: signal.By[ByVersion][before], After: signal.By[ByVersion][after]}
		change.Reading = signal.read(change.Before, change.After)
		comparison = Comparison{change.Before.Label, change.After.Label, append(comparison.Changes, change)}
	}
	return comparison
}

// read calls a change only when the two 95% intervals do not overlap. That is what the charts show, and it is strict
// enough (about 1 in 200 by chance) to be asked of a dozen signals at once.
func (s *Signal) read(before, after Figure) Reading {
	apart := (after.Low > before.High || after.High < before.Low) && (s.Kind == Rate || math.Abs(after.Value-before.Value) >= noticeable)
	rose := after.Value > before.Value
	switch calls := min(before.Measured.Count, after.Measured.Count); {
	case calls == 0:
		return NotMeasured
	case calls < fewCalls, calls < enoughCalls && !apart:
		return TooFew
	case !apart:
		return NoChange
	case s.Better == Neither && rose:
		return Rose
	case s.Better == Neither:
		return Fell
	case rose == (s.Better == Higher):
		return Better
	default:
		return Worse
	}
}

func (t *totals) latestVersions(report *Report) []Comparison {
	versions := t.groupsBy(ByVersion)
	follows := func(i int) bool {
		return i < len(versions) && versions[i].agent == versions[i-1].agent && versions[i].value != ""
	}
	var latest []int
	for i := 1; i < len(versions); i++ {
		if follows(i) && !follows(i+1) {
			latest = append(latest, i)
		}
	}
	calls := func(i int) int { return versions[i-1].calls + versions[i].calls }
	slices.SortStableFunc(latest, func(a, b int) int { return cmp.Compare(calls(b), calls(a)) })
	comparisons := make([]Comparison, len(latest))
	for i, at := range latest {
		comparisons[i] = report.compare(at-1, at)
	}
	return comparisons
}
