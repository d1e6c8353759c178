package player

// fadeFrames, 2 ms, takes the click out of a jump and is too short to soften the start of a word.
const fadeFrames = rate / 500

// route says what a playback plays.
type route struct {
	span
	loop     span
	skipping bool // Jump over the skips.
	natural  bool // Ignore the speed.
}

// course follows a route through the mixer, as one unbroken stream.
type course struct {
	mixer  *mixer
	route  route
	at     int64 // The next frame of the call.
	landed int64 // Where the last jump came down.
}

// next renders into dst as far as the next jump, and returns which frames of the call they were: none at the end.
func (c *course) next(dst []float32, now *settings) span {
	run := c.run(now.skips)
	if run.empty() {
		return span{c.route.end, c.route.end}
	}
	got := span{run.start, min(run.end, run.start+int64(len(dst)/channels))}
	dst = dst[:(got.end-got.start)*channels]
	c.mixer.render(dst, got.start, now)
	for frame := got.start; frame < got.end; frame++ {
		if edge := min(frame-c.landed, run.end-1-frame); edge < fadeFrames {
			gain, i := float32(edge+1)/fadeFrames, (frame-got.start)*channels
			dst[i], dst[i+1] = dst[i]*gain, dst[i+1]*gain
		}
	}
	if c.at = got.end; c.at == c.route.loop.end {
		c.jump(c.route.loop.start)
	}
	return got
}

func (c *course) jump(to int64) { c.at, c.landed = to, to }

// run makes any jump that is due, and returns the frames from there to the next jump or the end.
func (c *course) run(skips []span) span {
	loop, end := c.route.loop, c.route.end
	looping := !loop.empty() && c.at < loop.end
	if looping {
		end = loop.end
	}
	if !c.route.skipping || looping && covered(skips, loop) {
		return span{c.at, end}
	}
	ahead := endingAfter(skips, c.at)
	if len(ahead) == 0 {
		return span{c.at, end}
	}
	if !ahead[0].contains(c.at) {
		return span{c.at, min(end, ahead[0].start)}
	}
	if c.jump(ahead[0].end); looping && c.at >= loop.end {
		c.jump(loop.start)
	}
	return c.run(skips)
}

// covered reports whether a loop lies wholly in a skip. It is then played as it is, or there would be nothing to play.
func covered(skips []span, loop span) bool {
	skips = endingAfter(skips, loop.start)
	return len(skips) > 0 && skips[0].start <= loop.start && skips[0].end >= loop.end
}
