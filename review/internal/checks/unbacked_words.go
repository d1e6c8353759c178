package checks

import (
	"regexp"
	"slices"

	"fourtrack/review"
	"fourtrack/review/internal/language"
)

// claim is a statement, in one of the agent's turns, that it has done something in this call.
type claim struct {
	language.Claim
	turn int
	// phrase is set when the settings, and not the grammar, make the words a claim.
	phrase *regexp.Regexp
	// doubtful is set when the words may only tell how things stand. They count as a claim if a tool failed to do it.
	doubtful bool
}

// claims lists the agent's claims in order.
func (s *Subject) claims(pack *language.Pack) []claim {
	talk := conversation{Subject: s, pack: pack, requests: make([]*language.Meaning, len(s.Call.Turns))}
	settings := s.toolSettings()
	var claims []claim
	for turn := range s.Call.Turns {
		if s.Call.Turns[turn].Speaker != review.RoleAgent || s.Call.Turns[turn].Private {
			continue
		}
		text := s.proseOf(turn)
		declared := declaredClaims(settings, turn, text)
		claims = append(claims, declared...)
		stated := s.statedIn(pack, turn, text)
		if len(stated) == 0 && turn > 0 && s.Call.Turns[turn-1].Speaker == review.RoleCaller {
			stated = pack.Affirmed(s.textOf(turn-1), text)
		}
		// "Done, I've cancelled it" is best told by the words that name the action.
		named := slices.DeleteFunc(slices.Clone(stated), language.Claim.Vague)
		for _, c := range append(named, slices.DeleteFunc(stated, func(c language.Claim) bool { return !c.Vague() })...) {
			overlaps := slices.ContainsFunc(declared, func(d claim) bool { return d.From < c.To && c.From < d.To })
			if !overlaps {
				claims = append(claims, claim{Claim: c, turn: turn, doubtful: talk.isDoubtful(c, turn)})
			}
		}
	}
	return claims
}

// statedIn reads a turn together with the start of its sentence, where the export has split that off.
func (s *Subject) statedIn(pack *language.Pack, turn int, text string) []language.Claim {
	const touching = 1.0
	lead := ""
	for before := turn - 1; before >= max(0, turn-2) && lead == "" && startsSmall(text); before-- {
		earlier, start := s.Call.Turns[before], s.Call.Turns[turn].Start
		if earlier.Speaker == review.RoleAgent && !endsWhole(earlier.Text) && earlier.End.Known() && start.Seconds()-earlier.End.Seconds() < touching {
			lead = s.proseOf(before) + " "
		}
	}
	claims := slices.DeleteFunc(pack.Claims(lead+text), func(c language.Claim) bool { return c.To <= len(lead) })
	for i := range claims {
		claims[i].From, claims[i].To = max(0, claims[i].From-len(lead)), claims[i].To-len(lead)
	}
	return claims
}

func declaredClaims(settings []toolSetting, turn int, text string) []claim {
	var claims []claim
	for _, setting := range settings {
		for _, phrase := range setting.says {
			if at := phrase.FindStringIndex(text); at != nil {
				claims = append(claims, claim{Claim: language.Claim{From: at[0], To: at[1], Voice: language.VoiceOwn}, turn: turn, phrase: phrase})
			}
		}
	}
	return claims
}

// conversation tells what had been asked for by the time of a claim.
type conversation struct {
	*Subject
	pack *language.Pack
	// requests keeps what each turn asks for or offers, once it has been read.
	requests []*language.Meaning
}

// requestReach is how many turns may lie between a request and its being done: enough to take a caller's details.
const requestReach = 30

// requested reports whether, before a turn, either side spoke of an action that could be the one meant.
func (c conversation) requested(before int, meant language.Meaning) bool {
	for turn := before - 1; turn >= max(0, before-requestReach); turn-- {
		if c.requests[turn] == nil {
			request := c.pack.Requested(c.proseOf(turn))
			c.requests[turn] = &request
		}
		if request := *c.requests[turn]; !request.Vague() && request.Resembles(meant) {
			return true
		}
	}
	return false
}

// isDoubtful tells a claim from a statement of how things stand, such as answers a question or opens a reminder call.
func (c conversation) isDoubtful(said language.Claim, turn int) bool {
	asker := turn - 1
	for asker >= 0 && c.Call.Turns[asker].Speaker != review.RoleCaller {
		asker--
	}
	if asker < 0 {
		return said.Voice != language.VoiceOwn && !said.Fresh || said.Impersonal || said.Echo != nil
	}
	heard := c.textOf(asker)
	switch {
	case said.Echo != nil:
		return !said.Answers(heard) || c.onlyEnquires(heard) || said.Voice == language.VoiceState && said.Impersonal
	case said.Voice == language.VoiceOwn:
		return false
	case said.Tentative():
		return !c.requested(turn, said.Meaning) || c.pack.IsDoneAfter(c.proseOf(max(0, asker-1)), heard)
	case said.Impersonal:
		return !c.tiesToCaller(said, turn, heard)
	case said.Fresh:
		return false
	}
	return c.pack.AsksForFacts(heard) || said.Voice == language.VoiceState && c.onlyEnquires(heard) && !c.requested(asker, said.Meaning)
}

func (c conversation) onlyEnquires(text string) bool {
	return c.pack.IsQuestion(text) && !c.pack.AsksForAction(text)
}

// tiesToCaller reports whether the talk so far makes an impersonal statement one about what the caller asked for.
func (c conversation) tiesToCaller(said language.Claim, turn int, heard string) bool {
	if c.onlyEnquires(heard) || said.MayMeanTaken() && c.pack.IsQuestion(heard) {
		return false
	}
	return said.Things != nil && !c.pack.IsSmallTalk(heard) || c.requested(turn, said.Meaning)
}
