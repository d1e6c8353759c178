package redact

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// Hints are what a reviewer brings to a call.
type Hints struct {
	// Added holds words to remove wherever they occur.
	Added []string
	// Notes are what reviewers wrote that leaves with the call.
	Notes []string
}

// Secrets is what is private in one call. It is not safe for concurrent use.
type Secrets struct {
	registry
	// late holds what is first found while other texts are being cleaned.
	late     registry
	call     *review.Call
	policy   *Policy
	words    *vocabulary
	language string
	// terms finds the policy's terms.
	terms language.Phrases[bool]
	// turns and intended hold the mentions in each turn's two texts.
	turns, intended [][]mention
	keyed           map[int]*secret
	personas        map[string]bool
	keyKinds        map[string]Kind
}

// Find reads a whole call. code is its language, or empty if that is unknown.
func Find(call *review.Call, code string, policy *Policy, hints Hints) *Secrets {
	s := &Secrets{
		registry: newRegistry(), late: newRegistry(),
		call: call, policy: policy, language: baseCode(cmp.Or(code, call.Language)),
		keyed: map[int]*secret{}, personas: map[string]bool{}, keyKinds: map[string]Kind{},
	}
	spoken := map[string]bool{}
	for _, turn := range call.Turns {
		for _, word := range language.Words(turn.Text) {
			spoken[word] = true
		}
	}
	s.words = newVocabulary(policy, s.language, slices.Collect(maps.Keys(spoken)))
	for _, term := range policy.Terms {
		_ = s.terms.Add(literal(term), true) // A literal has no syntax to get wrong.
	}
	for _, word := range language.NameWords(call.Agent.Name) {
		s.personas[word] = true
	}
	s.learnFields()
	passages := s.readTurns()
	for _, note := range hints.Notes {
		s.read(newPassage(note, s.words), "")
	}
	for _, text := range hints.Added {
		s.addedSecret(text)
	}
	for i, texts := range passages {
		s.turns[i] = s.withRecalled(texts[0], s.turns[i])
		s.intended[i] = s.withRecalled(texts[1], s.intended[i])
	}
	return s
}

// detect runs every detector. The order matters, for a token goes to the first that claims it.
func (s *Secrets) detect(p *passage, dictating Kind) {
	p.claimShapes()
	s.claimTerms(p)
	p.claimEmails()
	p.claimAddresses()
	p.claimDates(cmp.Or(s.call.StartedAt, time.Now()).Year())
	p.claimPasswords()
	p.claimSpelling()
	p.claimRuns(dictating)
	p.claimCorrections()
	p.claimNames(s.personas)
	if !p.cautious {
		p.claimTopics(s.policy)
	}
}

func (s *Secrets) claimTerms(p *passage) {
	if len(s.policy.Terms) > 0 {
		for _, term := range s.terms.Find(language.Tokens(p.text)) {
			p.claim(stretch{term.Start, term.End}, Term)
		}
	}
	for _, pattern := range s.policy.patterns {
		p.claimPattern(pattern, Term)
	}
}

func (s *Secrets) read(p *passage, dictating Kind) []mention {
	s.detect(p, dictating)
	return s.register(p)
}

// register turns a passage's claims into mentions of secrets.
func (s *Secrets) register(p *passage) []mention {
	var mentions []mention
	slices.SortFunc(p.claims, func(a, b claim) int { return a.start - b.start })
	for _, c := range p.claims {
		if s.policy.removes(c.kind) {
			mentions = append(mentions, mention{p.claimedBytes(c), s.secretFor(p.valueOf(c))})
		}
	}
	return mentions
}

func (s *Secrets) addedSecret(text string) *secret {
	p := newPassage(text, s.words)
	return s.secretFor(p.valueOf(claim{stretch{0, len(p.tokens)}, Added}))
}

// withRecalled adds the known secrets that the detectors left in a passage.
func (s *Secrets) withRecalled(p *passage, detected []mention) []mention {
	recalled := s.recall(p, false)
	for _, m := range detected {
		recalled = without(p.text, recalled, m.Range)
	}
	return settle(p.text, append(recalled, detected...))
}

func (s *Secrets) matches(mentions []mention) []Match {
	matches := make([]Match, len(mentions))
	for i, m := range mentions {
		matches[i] = Match{m.Range, m.secret.kind, s.labelOf(m.secret)}
	}
	return matches
}

// Turn returns the redactions of a turn's text, in order, after a reviewer has lifted and added some.
func (s *Secrets) Turn(index int, lifted, added []Range) []Match {
	text, mentions := s.call.Turns[index].Text, s.turns[index]
	for _, hole := range lifted {
		for _, m := range mentions {
			m.secret.released = m.secret.released || m.Overlaps(hole)
		}
		mentions = without(text, mentions, hole)
	}
	for _, place := range added {
		// Words that were added by their time are removed here only, so their secret stays out of the registry.
		extra := []mention{{place, &secret{value: value{kind: Added}}}}
		for _, m := range mentions {
			extra = without(text, extra, m.Range)
		}
		mentions = append(slices.Clip(mentions), extra...)
	}
	return s.matches(settle(text, mentions))
}

// Intended returns the redactions of a turn's intended text. As far as that repeats the turn's text, it has the
// given matches too.
func (s *Secrets) Intended(index int, spoken []Match) []Match {
	turn := s.call.Turns[index]
	mentions := s.intended[index]
	shared := commonPrefix(turn.Text, turn.Intended)
	for _, match := range spoken {
		if match.To <= shared {
			mentions = append(slices.Clip(mentions), mention{match.Range, &secret{value: value{kind: match.Kind}, label: match.Label}})
		}
	}
	return s.matches(settle(turn.Intended, mentions))
}

// Keyed reports whether the DTMF digits of a line event are private. The match has no range.
func (s *Secrets) Keyed(event int) (Match, bool) {
	found := s.keyed[event]
	if found == nil || !s.policy.removes(found.kind) {
		return Match{}, false
	}
	return Match{Kind: found.kind, Label: s.labelOf(found)}, true
}

// Known removes the secrets of the call from a text, and nothing else.
func (s *Secrets) Known(text string) string { return s.scrub(text, func(*passage) {}) }

// Derived cleans a text that a program wrote from the call's records: it also removes links, keys and the policy's terms.
func (s *Secrets) Derived(text string) string {
	return s.scrub(text, func(p *passage) {
		p.claimShapes()
		s.claimTerms(p)
	})
}

var dialled = regexp.MustCompile(`^\(?\d[\d ().-]{5,22}\d$`)

// Identifier cleans an id, a key or the name of a tool or queue, any of which may be a phone number.
func (s *Secrets) Identifier(text string) string {
	return s.scrub(text, func(p *passage) {
		p.claimShapes()
		s.claimTerms(p)
		if n := len(digitsOf(text)); 10 <= n && n <= 12 && dialled.MatchString(text) && len(p.dates) == 0 && !s.isCallID(text) {
			p.claim(stretch{0, len(p.tokens)}, Phone)
		}
	})
}

// Prose cleans free text with every detector.
func (s *Secrets) Prose(text string) string {
	return s.scrub(text, func(p *passage) { s.detect(p, "") })
}

// scrub removes the known secrets and whatever find claims. What it claims gets a label but is not recalled
// elsewhere, because other texts have been written by now.
func (s *Secrets) scrub(text string, find func(*passage)) string {
	if text == "" {
		return ""
	}
	p := newPassage(text, s.words)
	find(p)
	var mentions []mention
	for _, c := range p.claims {
		if !s.policy.removes(c.kind) {
			continue
		}
		v := p.valueOf(c)
		found := s.lookup(v)
		if found == nil {
			found = s.late.secretFor(v)
		}
		mentions = append(mentions, mention{p.claimedBytes(c), found})
	}
	return Replace(text, s.matches(s.withRecalled(p, mentions)))
}

// Label returns the label of a text that is one secret and nothing else.
func (s *Secrets) Label(text string) (string, bool) {
	if len(text) > longestField {
		return "", false
	}
	label := strings.Trim(s.Derived(text), " +().")
	return label, labelPattern.FindString(label) == label && label != ""
}

// Leak returns the label of a removed value that a text still holds.
func (s *Secrets) Leak(text string) (string, bool) {
	for _, m := range s.recall(newPassage(text, s.words), true) {
		if !m.secret.released && s.policy.removes(m.secret.kind) {
			return s.labelOf(m.secret), true
		}
	}
	return "", false
}

// Warnings say what limits the search in this call.
func (s *Secrets) Warnings() []string {
	switch {
	case len(s.call.Turns) == 0:
		return nil
	case s.words.foreign:
		return []string{fmt.Sprintf("There is no redaction vocabulary for the language %q. Numbers, e-mail addresses and "+
			"words with capitals were removed; names and addresses in lower case may remain.", s.Identifier(s.language))}
	case s.language == "":
		return []string{"The call's language is unknown, so details in a language without a vocabulary may remain."}
	}
	return nil
}
