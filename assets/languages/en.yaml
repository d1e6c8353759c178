common: the, you, is, and, to, for, your, that
farewell: bye, goodbye, take care, have a ~ day
done: that's all, nothing else
backchannel: mm, hm, mhm, hmm, uh, huh, yeah, yes, ok, okay, right, sure
negation: not, t, never, unable, cannot
repeat: repeat, say that again
digits: zero, one, two, three, four, five, six, seven, eight, nine
