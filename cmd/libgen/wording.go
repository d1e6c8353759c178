package main

import (
	"strconv"
	"strings"
)

// In these lines, % stands for a made-up name and # for a number. Earlier lines are drawn more often.
var (
	agentLines = []string{
		"Thank you, %. Let me look at the account for you.",
		"I have an appointment on the #th at # in the morning. Would that suit you?",
		"Could you give me the name on the booking, please?",
		"The order from % is on its way and should be with you in # days.",
		"I can see a balance of # dollars. Would you like to pay that now?",
		"Is there anything else that I can help you with today?",
		"I am sorry about that. I will ask the % branch to call you back.",
		"Your refund of # dollars will go to the card that you paid with.",
		"The nearest pharmacy is on % Street, and it is open until #.",
		"आपकी बुकिंग # तारीख के लिए पक्की हो गई है।",
	}
	callerLines = []string{
		"Yes, that is fine, thank you.",
		"It is % %, and the reference is #.",
		"I would like to move my appointment to the week after, if you can.",
		"No, I asked about the delivery to % Road.",
		"Sorry, could you say that again?",
		"I was charged twice last month and I want to know why.",
		"Can I speak to a person, please?",
		"Quisiera cambiar la dirección de entrega a la calle %.",
		"I want to cancel the subscription and make a complaint.",
	}
	syllables = strings.Fields("ba del fin go har is jun ka lo mer na ol pra qui ros sten tu val wick yor")
)

func (g *generator) sentence(lines []string) string {
	var out strings.Builder
	for _, r := range skewed(g, lines...) {
		switch r {
		case '%':
			out.WriteString(g.name())
		case '#':
			out.WriteString(strconv.Itoa(4 + int(g.vocabulary.Uint64()%9000)))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// name draws from a large vocabulary by Zipf's law, which gives the search index the long tail of real speech.
func (g *generator) name() string {
	name := ""
	for n, base := int(g.vocabulary.Uint64())+len(syllables), len(syllables); n > 0; n /= base {
		name += syllables[n%base]
	}
	return strings.ToUpper(name[:1]) + name[1:]
}
