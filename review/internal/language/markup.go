package language

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Markup is tool syntax in a reply: bytes From to To.
type Markup struct {
	From, To int
	// Kind says in a few words what gave it away, such as "a JSON object".
	Kind string
	// Spoken is set when it was recognised as it sounds read aloud.
	Spoken bool
}

// shape is one way in which syntax is written.
type shape struct {
	kind string
	// needs holds characters of which a match has at least one, which spares most turns the regular expression.
	needs   string
	pattern func() *regexp.Regexp
}

// lazily keeps a regular expression from slowing the start of every command.
func lazily(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

const (
	identifier = `[A-Za-z_][\w.]*`
	// compound is an identifier that no prose has: snake_case or camelCase.
	compound = `(?:[A-Za-z][A-Za-z0-9]*(?:_+[A-Za-z0-9]+)+|[a-z]{2,}(?:[A-Z][a-z0-9]+)+)`
	quotes   = `(?:\\?["'“”]|&quot;|&#3[49];)`
)

var shapes = []shape{
	{"a control token", "<", lazily(`<[|｜][^<>\n]{1,60}>|<[^<>\n]{1,60}[|｜]>|<(?:ctrl|unused)\d+>|<<\s*/?[A-Za-z_]+[^<>\n]*>>`)},
	{"a control token", "[", lazily(`(?i)\[/?(?:tool|function)[_ ]?(?:calls?|results?|use|request|response|output)?\s*[\]:=]|\[/?(?:ARGS|INST)\]|\[[a-z]+(?:_[a-z]+)*_call\]`)},
	{"a JSON object", "{", lazily(`\{\s*(?:` + quotes + `[\w .$-]+` + quotes + `\s*:|[A-Za-z_]\w*\s*[:=]\s*\S)`)},
	{"a JSON object", ":", lazily(`"[A-Za-z_]\w*"\s*:\s*(?:["{\[]|true|false|null|\d+\s*[,}])`)},
	{"a template placeholder", "{", lazily(`\{\{\s*[\w.]+[^{}\n]*\}\}|\$?\{` + compound + `\}|\$?\{\pL{3,}\}`)},
	{"a template placeholder", "[%", lazily(`\[(?:[A-Z]{2,}(?:_[A-Z]+)+|(?i:insert [a-z ]{3,30}|(?:your|agent|caller|customer|client|patient|company|business|first|last)(?:'s)?[ _]name))\]|%[A-Z]{2,}(?:_[A-Z]+)+%|%\(\w+\)s`)},
	{"a value from code", "[", lazily(`\[object \w+\]`)},
	{"a function call", "(", lazily(identifier + `\((?:\s*\)|\s*[A-Za-z_]\w*\s*=|\s*\{|\s*["']|[A-Za-z_]\w*:\s*["'\d])|\b[a-z]+(?:_[a-z0-9]+)+ ?\(|\b[a-z]{3,}(?:[A-Z][a-z]+)+\([^s)]`)},
	{"a function call", "{", lazily(compound + `\s?\{`)},
	{"a tool's namespace", ".", lazily(`\b(?:functions?|tools?|default_api|multi_tool_use)\.(?:` + compound + `|parallel\b)|to=\w+\.\w+|\bfunctions\.[a-z]+\b`)},
	{"a tool keyword", "_", lazily(`(?i)\b(?:(?:tool|function)_(?:calls?|code|use|name|results?|response|outputs?|input)|default_api|mcp__\w+)\b`)},
	{"a code block", "`", lazily("```")},
	{"a reasoning trace", ":", lazily(`(?i)\b(?:action|tool|function) (?:input|call|args|arguments)\s*:|\b(?:action|tool|function|call|calling|name)\s*:\s*[a-z]+(?:_[a-z]+)+|(?-i:(?m:^)Thought:|Final Answer:)`)},
	{"named arguments", "=", lazily(`(?:^|[\s,(\[])(?:` + compound + `\s?=\s?\S|\w+=["']|\w+=[^\s&=]+,? \w+=)`)},
	{"a stage direction for a tool", "[(*", lazily(`(?i)[\[(*]\s*(?:call(?:s|ing)?|invok(?:e|es|ing)|us(?:e|es|ing)|run(?:s|ning)?|execut(?:e|es|ing))(?: the)?:? (?:\w+ ){0,2}(?:(?:tool|function)\b|[a-z]+_[a-z_]+)`)},
}

var (
	tagPattern  = lazily(`(?:<|&lt;|\\u003c)(/?)([A-Za-z][\w:.▁-]*)((?:[\s=(][^<>]{0,200}?)?)(/?>|&gt;|\\u003e|$)`)
	namePattern = lazily(`[\w.@/:?=&#-]*` + compound + `[\w.@/-]*`)
	// voiceTags steer speech synthesis or lay out text, and are never read aloud.
	voiceTags = strings.Fields(`speak break prosody emphasis say-as phoneme sub voice audio lang mark p s w par seq media desc
		lexicon lookup token emotion speed volume spell pause flush laugh laughs chuckle sigh gasp cough breath whisper
		b i u em strong br ul ol li a span div`)
	toolWords = []string{"tool", "function", "invoke", "call", "param", "arg", "action", "think", "thought", "reasoning", "result", "response", "json", "api"}
)

// FindMarkup finds tool syntax in a reply by its shape, by the names of the call's own tools, and as it sounds when
// read aloud. It needs no pack for the reply's language. Spans are in order and do not overlap.
func (p *Packs) FindMarkup(text string, toolNames []string) []Markup {
	var found []Markup
	for _, s := range shapes {
		if !strings.ContainsAny(text, s.needs) || s.needs == "." && !hasInnerDot(text) || s.needs == ":" && !hasLabel(text) {
			continue
		}
		for _, at := range s.pattern().FindAllStringIndex(text, -1) {
			found = append(found, Markup{From: at[0], To: at[1], Kind: s.kind})
		}
	}
	tags, masked := p.findTags(text)
	found = slices.DeleteFunc(found, func(m Markup) bool { return strings.TrimSpace(masked[m.From:m.To]) == "" })
	found = slices.Concat(found, tags, p.findNames(masked, toolNames))
	slices.SortStableFunc(found, func(a, b Markup) int { return cmp.Compare(a.From, b.From) })
	covered := 0
	for i := range found {
		found[i].From += len(text[found[i].From:]) - len(strings.TrimLeft(text[found[i].From:], " ,\n"))
		if found[i].To > covered {
			found[i].To = closeBrackets(text, found[i].From, found[i].To)
			covered = found[i].To
		}
	}
	return mergeMarkup(text, append(found, p.findSpoken(masked, toolNames)...))
}

func hasInnerDot(text string) bool {
	return strings.Count(text, ".") > strings.Count(text+" ", ". ")
}

// hasHump reports whether a capital follows a small letter, as in camelCase.
func hasHump(text string) bool {
	for i := 1; i < len(text); i++ {
		if 'A' <= text[i] && text[i] <= 'Z' && 'a' <= text[i-1] && text[i-1] <= 'z' {
			return true
		}
	}
	return false
}

// hasLabel tells a colon after a word from the one in a time of day.
func hasLabel(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == ':' && !isDigits(text[i-1:i]) {
			return true
		}
	}
	return false
}

// findTags finds XML-like tags, and returns the text with its voice tags blanked out.
func (p *Packs) findTags(text string) (found []Markup, masked string) {
	if !strings.ContainsAny(text, `<&\`) {
		return nil, text
	}
	blanked := []byte(text)
	for _, at := range tagPattern().FindAllStringSubmatchIndex(text, -1) {
		closing, name, attributes, end := at[3] > at[2], text[at[4]:at[5]], text[at[6]:at[7]], text[at[8]:at[9]]
		lower := strings.ToLower(name)
		technical := slices.ContainsFunc(NameWords(name), func(word string) bool {
			return slices.ContainsFunc(toolWords, func(stem string) bool { return strings.HasPrefix(word, stem) }) && word != "caller"
		})
		switch {
		case slices.Contains(voiceTags, lower), strings.Contains(lower, ":") && !technical:
			copy(blanked[at[0]:at[1]], strings.Repeat(" ", at[1]-at[0]))
		case technical, end != "" && (closing || end == "/>" || strings.Contains(attributes, "=") || p.isToolLike(name)):
			found = append(found, Markup{From: at[0], To: at[1], Kind: "a tag"})
		}
	}
	return found, string(blanked)
}

// findNames finds identifiers that are one of the call's tools, or that are made like the name of one.
func (p *Packs) findNames(text string, toolNames []string) []Markup {
	var found []Markup
	if !strings.Contains(text, "_") && !hasHump(text) {
		return nil
	}
	for _, at := range namePattern().FindAllStringIndex(text, -1) {
		word := strings.TrimRight(text[at[0]:at[1]], ".")
		own := slices.ContainsFunc(toolNames, func(name string) bool { return len(NameWords(name)) > 1 && strings.EqualFold(name, word) })
		bracketed := at[0] > 0 && strings.ContainsRune("[<(*`", rune(text[at[0]-1]))
		switch {
		case own:
			found = append(found, Markup{From: at[0], To: at[0] + len(word), Kind: "the name of one of the call's tools"})
		case (strings.Contains(word, "_") || word[0] >= 'a') && !strings.ContainsAny(word, "@/.0123456789") && (bracketed || word != strings.ToUpper(word)) && p.isToolLike(word):
			found = append(found, Markup{From: at[0], To: at[0] + len(word), Kind: "the name of a tool"})
		}
	}
	return found
}

// isToolLike reports whether an identifier opens with a verb, as end_call does and PHONE_NUMBER does not.
func (p *Packs) isToolLike(name string) bool {
	tokens := nameTokens(name)
	if len(tokens) < 2 {
		return false
	}
	for _, code := range p.codes {
		if code != english && !p.mayKnow(code, tokens[:1]) {
			continue
		}
		n := labelName(tokens, []*Pack{p.For(code)})
		placeholder := n.isThing[0] && name == strings.ToUpper(name)
		if n.roles[0].is(roleLookup|roleControl|roleHandoff|roleManage) || n.actions[0] != nil && !placeholder {
			return true
		}
	}
	return false
}

// closeBrackets extends a span over the rest of any bracket that it opened, or to the end if that never closes.
func closeBrackets(text string, from, to int) int {
	depth := 0
	for i := from; i < len(text); i++ {
		if i >= to && depth <= 0 {
			return i
		}
		switch text[i] {
		case '{', '(', '[':
			depth++
		case '}', ')', ']':
			depth--
		}
	}
	return len(text)
}

// mergeMarkup joins spans that touch, and tags with what they enclose.
func mergeMarkup(text string, spans []Markup) []Markup {
	slices.SortStableFunc(spans, func(a, b Markup) int { return cmp.Compare(a.From, b.From) })
	var merged []Markup
	for _, span := range spans {
		if n := len(merged) - 1; n >= 0 {
			between := text[min(merged[n].To, span.From):span.From]
			if len(strings.Fields(between)) <= 1 || strings.HasPrefix(text[span.From:], "</") || strings.HasPrefix(text[span.From:], "```") {
				merged[n].To = max(merged[n].To, span.To)
				continue
			}
		}
		merged = append(merged, span)
	}
	return merged
}
