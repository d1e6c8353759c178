package redact

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// learnFields registers the private values in everything but the transcript.
func (s *Secrets) learnFields() {
	call := s.call
	s.learnField("phone", call.From)
	s.learnField("phone", call.To)
	for _, turn := range call.Turns {
		if turn.Speaker != review.RoleAgent {
			s.learnField("caller_name", turn.Name)
		}
	}
	for _, tool := range call.Tools {
		s.learnData("", tool.Args)
		s.learnData("", tool.Result)
	}
	objects := []review.Fields{call.Metadata}
	for _, handoff := range call.Handoffs {
		objects = append(objects, handoff.Payload, handoff.StateBefore, handoff.StateAfter, handoff.Returned)
		s.learnField("phone", handoff.To)
		s.learnField("reason", handoff.Reason)
		s.learnPerson(handoff.To)
	}
	for _, event := range call.Line {
		objects = append(objects, event.Set)
		s.learnField("detail", event.Detail)
	}
	for _, object := range objects {
		if len(object) > 0 {
			s.learnData("", review.DataOf(object))
		}
	}
	s.learnField("summary", call.Summary)
}

func (s *Secrets) learnData(path string, data review.Data) {
	for _, leaf := range data.Leaves() {
		for key := range strings.SplitSeq(listIndex.ReplaceAllString(leaf.Path, ""), ".") {
			s.learnPerson(key)
		}
		if nested := strings.HasPrefix(leaf.Value, "{\"") || strings.HasPrefix(leaf.Value, "[{"); nested && json.Valid([]byte(leaf.Value)) {
			s.learnData(path+"."+leaf.Path, review.Data(leaf.Value))
		} else {
			s.learnField(path+"."+leaf.Path, leaf.Value)
		}
	}
}

// learnPerson registers a key or a queue that is named after a person.
func (s *Secrets) learnPerson(name string) {
	if strings.Contains(name, " ") {
		p := newPassage(name, s.words)
		p.cautious = true
		p.claimNames(s.personas)
		s.register(p)
	}
}

const (
	// shortestProse is the fewest words of a value that is read as a sentence.
	shortestProse = 4
	// longestField is the most bytes of a value that is read. Longer ones are documents, and are masked whole.
	longestField = 8 << 10
	// shortestKey is the least length of an API key or a token.
	shortestKey = 8
)

var placeholder = regexp.MustCompile(`(?i)^(|null|none|true|false|n/?a|unknown|anonymous|not[ _]provided|\{\}|\[\])$`)

func (s *Secrets) learnField(path, value string) {
	if value = strings.TrimSpace(value); placeholder.MatchString(value) || len(value) > longestField || s.isCallID(value) {
		return
	}
	if NeverExported(path) && strings.Contains(value, " ") {
		return
	}
	p := newPassage(value, s.words)
	p.cautious = true
	p.claimShapes()
	whole := stretch{0, len(p.tokens)}
	if NeverExported(path) && len(value) >= shortestKey && digitsOf(value) != "" {
		p.claim(whole, Key)
	}
	if kind := s.kindOfKey(path); kind != "" && p.fitsField(kind, path) {
		p.claim(whole, kind)
	}
	if len(p.tokens) >= shortestProse || isCard(digitsOf(value)) {
		s.detect(p, "")
	}
	s.register(p)
}

// isCallID reports whether a value names the call, whatever the field that it was passed in is called.
func (s *Secrets) isCallID(value string) bool {
	named := value == s.call.ID || slices.ContainsFunc(s.call.Aliases, func(alias review.Key) bool { return alias.ID == value })
	return named && value != s.call.From && value != s.call.To
}

var (
	personKey = regexp.MustCompile(`\b(first|last|given|family|middle|maiden|full|sur|customer|caller|patient|client|member|` +
		`user|guest|contact|holder|cardholder|owner|recipient|passenger|employee|tenant|spouse|child|doctor|lead|person)s?( |name)`)
	thingKey = regexp.MustCompile(`\b(company|business|org|organi[sz]ation|agent|assistant|bot|product|item|tool|function|` +
		`service|clinic|store|plan|model|voice|file|event|queue|department|location|branch|brand|campaign|workflow|node|` +
		`hotel|restaurant|medication|drug|pharmacy|insurance|office|practice|bank|scenario|room|city|state|country)s? `)
	holdingKey = regexp.MustCompile(`\b(account|policy|subscriber|student|staff|membership|loyalty|insurance|group|loan|record|case)s? `)
	aboutKey   = regexp.MustCompile(`\b(type|status|verified|valid|count|brand|kind|format|at|time|provider|method|balance|amount)$`)
)

// kindOfKey returns what a field holds, going by its own key and that of its parent.
func (s *Secrets) kindOfKey(path string) Kind {
	keys := strings.Split(listIndex.ReplaceAllString(path, ""), ".")
	own := strings.Join(language.NameWords(keys[len(keys)-1]), " ")
	both := strings.Join(language.NameWords(strings.Join(keys[max(0, len(keys)-2):], " ")), " ")
	if kind, seen := s.keyKinds[both]; seen {
		return kind
	}
	cues := s.cuesIn(own)
	if cues&^cueNumber == 0 {
		cues = s.cuesIn(both) &^ cueName
	}
	var kind Kind
	switch {
	case aboutKey.MatchString(own) || cues == cueHarmless || cues&(cueName|cueAddress) != 0 && thingKey.MatchString(both+" ") && !personKey.MatchString(own):
	case cues == cueAccount && strings.HasSuffix(" "+own, " id") && !personKey.MatchString(both) && !holdingKey.MatchString(both):
		// The id of a transfer or a request is evidence, and names nobody.
	case cues&^(cueNumber|cueHarmless|cueExpiry) != 0:
		kind = kindOf(cues &^ cueExpiry)
	case personKey.MatchString(own+" ") && !strings.Contains(own, " "):
		kind = Name
	}
	s.keyKinds[both] = kind
	return kind
}

// cuesIn returns the last cue in a key, which is the one that counts: card_holder_name holds a name.
func (s *Secrets) cuesIn(key string) role {
	var cues role
	for _, t := range newPassage(key, s.words).tokens {
		if found := t.ends & anyCue; found != 0 && (found != cueNumber || cues == 0) {
			cues = found
		}
	}
	return cues
}

// fitsField reports whether a value has the shape of what its key promises.
func (p *passage) fitsField(kind Kind, path string) bool {
	whole := stretch{0, len(p.tokens)}
	digits := 0
	for _, r := range p.runs {
		digits += len(r.digits)
	}
	worded := p.any(whole, func(i int) bool { return !p.at(i).numeric && len(p.at(i).Text) > 3 })
	switch kind {
	case Name:
		return p.fitsNameField(personKey.MatchString(strings.Join(language.NameWords(path), " ")))
	case Phone:
		return !worded && shortestPhone <= digits && digits <= 15
	case BirthDate:
		return len(p.dates) > 0 || digits >= 6
	case Address:
		return len(p.tokens) <= 4*longestStreetName && (digits >= shortestDictated || len(p.tokens) > 1 && (digits > 0 || p.any(whole, p.isStreet)))
	case Password:
		return len(p.tokens) <= longestPassword
	case Email:
		return false // An address has its shape.
	}
	return len(digitsOf(p.text)) >= shortestCued && len(p.tokens) <= 20 || digits >= shortestCued && !worded
}

// fitsNameField takes any word with a capital for a name if the key is certain to mean a person.
func (p *passage) fitsNameField(certain bool) bool {
	whole := stretch{0, len(p.tokens)}
	return len(p.tokens) <= longestName+2 && digitsOf(p.text) == "" && !p.isBusiness(whole) &&
		p.any(whole, func(i int) bool {
			return p.listed(i) || p.unknown(i) || p.at(i).class&givenName != 0 && (certain || len(p.tokens) > 1) ||
				certain && p.at(i).capital && !p.is(i, plainWord|ordinaryWord|relative)
		})
}
