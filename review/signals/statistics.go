package signals

import "math"

// z is the normal quantile of a two-sided 95% interval.
const z = 1.96

// fewCalls is the number below which a figure is marked as saying little: with fewer, even a rate of none has an
// interval that reaches past a quarter.
const fewCalls = 10

// fewestForMedian is the number of calls below which even the least and the greatest time do not hold the median
// with 95% confidence.
const fewestForMedian = 6

// The replies, handoffs or findings of one call share its agent, carrier and caller, so they are not independent.
// Every interval therefore takes the number of calls as its sample size, which errs on the wide side.

// setRate sets the value from Count and Of, with Wilson's score interval, which stays honest at 0 and 1.
func (f *Figure) setRate() {
	if f.Few = f.Measured.Count < fewCalls; f.Of == 0 {
		return
	}
	p, n := float64(f.Count)/float64(f.Of), float64(f.Measured.Count)
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	spread := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	f.Value, f.Low, f.High = p, min(max(centre-spread, 0), p), max(min(centre+spread, 1), p)
}

// setTimes sets the percentiles. The median's interval is the pair of order statistics that the binomial distribution
// gives, so it assumes nothing about the shape of the times.
func (f *Figure) setTimes(times *distribution) {
	f.Of = times.size
	if f.Few = f.Measured.Count < fewCalls; f.Of == 0 {
		return
	}
	spread := z / (2 * math.Sqrt(float64(f.Measured.Count)))
	f.Value, f.P90, f.P95 = times.quantile(0.5), times.quantile(0.9), times.quantile(0.95)
	f.Low, f.High = times.quantile(max(0.5-spread, 0)), times.quantile(min(0.5+spread, 1))
}
