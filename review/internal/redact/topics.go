package redact

// claimTopics finds what only a strict policy removes: each listed term with the telling words beside it, and sums
// of money.
func (p *passage) claimTopics(policy *Policy) {
	topics := map[Kind]role{Health: healthTerm, Legal: legalTerm, Money: moneyTerm}
	for _, kind := range []Kind{Health, Legal, Money} {
		for i := 0; i < len(p.tokens) && policy.removes(kind); i++ {
			t := p.at(i)
			price := kind == Money && t.quantity && (hasCurrencySign(t.gap, p.text[t.To:]) || p.is(i+1, currency) || p.is(i-1, currency))
			drug := kind == Health && t.class&(givenName|familyName) == 0 && p.words.endsIn(setDrugEnds, t.Text)
			if p.free(i) && (price || drug || p.is(i, topics[kind])) {
				p.claim(p.topicAround(i, topics[kind]), kind)
			}
		}
	}
}

func (p *passage) topicAround(i int, topic role) stretch {
	telling := func(j int) bool {
		return p.free(j) && (p.is(j, topic|currency) || p.at(j).numeric || !p.is(j, plainWord|anyCue) ||
			p.is(j, numberAnd) && p.at(j+1).quantity)
	}
	s := stretch{i, i + 1}
	for telling(s.start-1) && !p.breaksAt(s.start) {
		s.start--
	}
	for telling(s.end) && !p.breaksAt(s.end) {
		s.end++
	}
	return s
}
