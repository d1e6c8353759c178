package redact

import (
	"regexp"
	"strings"
)

// shapes are private whatever stands around them. An earlier one wins where two overlap.
var shapes = []struct {
	kind    Kind
	pattern *regexp.Regexp
	// sign is text that every match holds, which spares running the pattern on most texts.
	sign string
}{
	{Link, regexp.MustCompile(`(?i)\b([a-z][a-z0-9+]*://|(sips?|tel|mailto):|data:\w+/)[^\s"'<>”]*[^\s"'<>”.,;:!?)]`), ":"},
	{Link, regexp.MustCompile(`(?i)\b(www\.[\w-]+(\.[\w-]+)+|[\w-]+(\.[\w-]+)*\.[a-z]{2,6}/[^\s"'<>”]*\?)[^\s"'<>”]*[^\s"'<>”.,;:!?)]`), "."},
	{Link, regexp.MustCompile(`\B~?/[\w.@-]*[A-Za-z][\w.@-]*(/[\w.@+-]+)+`), "/"},
	{Link, regexp.MustCompile(`(\b[A-Za-z]:|\\)(\\[^\s\\"]+)+`), `\`},
	{Email, regexp.MustCompile(`[\pL\pN][\pL\pN._%+'-]*@[\pL\pN-]+(\.[\pL\pN-]+)*`), "@"},
	{Key, regexp.MustCompile(`\b((sk|pk|rk|key|tok|ghp|xox[abp])[-_][\w-]{16,}|eyJ[\w-]{10,}\.[\w.-]+|AKIA[A-Z0-9]{16}|Bearer [\w.~+/-]{16,})`), ""},
	{Phone, regexp.MustCompile(`\+\d{8,15}`), "+"},
}

func (p *passage) claimShapes() {
	for _, shape := range shapes {
		if strings.Contains(p.text, shape.sign) {
			p.claimPattern(shape.pattern, shape.kind)
		}
	}
}

func (p *passage) claimPattern(pattern *regexp.Regexp, kind Kind) {
	for _, place := range pattern.FindAllStringIndex(p.text, -1) {
		if place[0] < place[1] {
			p.claim(p.covering(Range{place[0], place[1]}), kind)
		}
	}
}
