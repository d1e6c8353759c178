package language

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"fourtrack/review"
)

// ToolFailure is Deed.Failure for a tool call that is known by its name alone.
func (p *Packs) ToolFailure(tool review.Tool) (cause string, failed bool) {
	return p.Deed(tool, english, EffectUnknown).Failure()
}

// Failure reports whether the tool call failed, by its status or by an error in its result, and gives the cause in
// the result's own words. The cause is empty when the result gives none.
func (d Deed) Failure() (cause string, failed bool) {
	result := gjson.ParseBytes(d.tool.Result)
	cause = d.reader().trouble(result, 0)
	if cause == "" && d.tool.Status == review.ToolFailed {
		return result.String(), true
	}
	return cause, cause != ""
}

// Unfinished reports whether the result says that the action still awaits something, such as a confirmation.
func (d Deed) Unfinished() bool { return d.Effect != EffectLookup && d.resultSays(roleUnfinished) }

// ChangedNothing reports whether the result says that the action had been done before, and was not done again.
func (d Deed) ChangedNothing() bool { return d.resultSays(roleUnchanged) }

func (d Deed) reportsSuccess() bool { return d.resultSays(roleSuccess | roleAchieved) }

// resultSays looks for a role in the result's text, its status and its message, and in the names of its true fields.
func (d Deed) resultSays(wanted role) bool {
	r, said := d.reader(), false
	unwrap(gjson.ParseBytes(d.tool.Result)).ForEach(func(key, value gjson.Result) bool {
		keyRoles := union(r.label(key.Str))
		telling := !key.Exists() || keyRoles.is(roleStatusKey|roleMessageKey)
		said = keyRoles.is(wanted) && value.Type == gjson.True || telling && len(value.Str) <= shortProse && union(r.label(value.Str)).is(wanted)
		return !said
	})
	return said
}

// shortProse is the most bytes in which a result tells its outcome. Longer text is data, or advice for the model.
const shortProse = 120

type resultReader struct {
	Deed
	words *Phrases[role]
}

func (d Deed) reader() resultReader { return resultReader{d, &must(d.packs.shared()).results} }

func (r resultReader) label(text string) []role { return label(r.words, nameTokens(text)) }

func (r resultReader) lookup() bool { return r.Effect == EffectLookup }

// maxResultDepth reaches through the wrappers of gateways and SDKs, and stops short of the records inside.
const maxResultDepth = 4

// unwrap opens JSON that was stored as a string.
func unwrap(value gjson.Result) gjson.Result {
	if text := strings.TrimSpace(value.Str); text != "" && strings.ContainsRune("{[", rune(text[0])) {
		pythonic := strings.NewReplacer("'", `"`, "True", "true", "False", "false", "None", "null")
		if gjson.Valid(text) {
			return gjson.Parse(text)
		} else if text = pythonic.Replace(text); gjson.Valid(text) {
			return gjson.Parse(text)
		}
	}
	return value
}

// trouble returns the part of a result that shows a failure, or "".
func (r resultReader) trouble(value gjson.Result, depth int) string {
	value = unwrap(value)
	switch {
	case depth > maxResultDepth:
	case value.Type == gjson.String:
		if r.proseFails(value.Str) {
			return value.Str
		}
	case value.Type == gjson.False && depth == 0 && r.Effect == EffectWrite:
		return "false"
	case value.IsArray():
		// A list of records is data, and a failed payment among them is no failure of the call that listed it.
		if items := value.Array(); len(items) == 1 && (!r.lookup() || items[0].Get("text").Exists() || items[0].Get("error").Exists()) {
			return r.trouble(items[0], depth+1)
		}
	case value.IsObject():
		return r.objectTrouble(value, depth)
	}
	return ""
}

func (r resultReader) objectTrouble(object gjson.Result, depth int) string {
	var cause, explanation string
	succeeded, fields := false, len(object.Map())
	object.ForEach(func(key, value gjson.Result) bool {
		roles := r.label(key.Str)
		said := union(roles)
		if said.is(roleMessageKey) && value.Type == gjson.String && explanation == "" {
			explanation = value.Str
		}
		succeeded = succeeded || value.Type == gjson.True && (said.is(roleSuccess) || r.namesOwnAction(key.Str)) ||
			said.is(roleStatusKey) && r.saysSuccess(value.Str)
		if cause == "" && r.fieldFails(key.Str, roles, value, fields) {
			cause = key.Str + ": " + value.String()
		}
		return true
	})
	if cause != "" {
		if !strings.Contains(cause, explanation) {
			cause += " (" + explanation + ")"
		}
		return cause
	}
	object.ForEach(func(key, value gjson.Result) bool {
		wrapper := union(r.label(key.Str)).is(roleMessageKey)
		nested := unwrap(value).Type == gjson.JSON
		if wrapper && (nested || !succeeded) || value.IsObject() && !succeeded && !r.lookup() {
			cause = r.trouble(value, depth+1)
		}
		return cause == ""
	})
	return cause
}

// fieldFails judges one field of an object that has so many fields in all.
func (r resultReader) fieldFails(key string, roles []role, value gjson.Result, fields int) bool {
	said := union(roles)
	switch {
	case len(roles) == 0:
		return false
	case said.is(roleError) && everyWordKnown(roles):
		return r.isSet(value)
	case said.is(roleSuccess) && everyWordKnown(roles), said.is(roleAchieved) && len(roles) == 1 && r.Effect == EffectUnknown:
		return isFalse(value) || value.Raw == "0" && len(roles) == 1 && said.is(roleSuccess)
	case said.is(roleStatusKey) && roles[len(roles)-1].is(roleStatusKey):
		return r.statusFails(value, everyWordKnown(roles), fields)
	case isFalse(value):
		return r.namesOwnAction(key)
	}
	return false
}

func everyWordKnown(roles []role) bool {
	return countFunc(roles, func(r role) bool { return r == 0 }) == 0
}

func (r resultReader) saysSuccess(text string) bool {
	said := union(r.label(text))
	return said != 0 && said&^(roleSuccess|roleAchieved) == 0
}

func isFalse(value gjson.Result) bool {
	return value.Type == gjson.False || strings.EqualFold(value.Str, "false")
}

// isSet reports whether an error field holds an error, and not null, false, 0, "none" or an empty list.
func (r resultReader) isSet(value gjson.Result) bool {
	switch value.Type {
	case gjson.String:
		said := union(r.label(value.Str))
		return strings.Trim(value.Str, " 0") != "" && !isFalse(value) && !r.saysSuccess(value.Str) && (said != roleHarmless || len(value.Str) > 10)
	case gjson.JSON:
		set := false
		value.ForEach(func(_, inner gjson.Result) bool {
			set = r.isSet(inner)
			return !set
		})
		return set
	}
	return value.Bool()
}

// statusFails judges a status. In a look-up's answer of several fields, it is the status of the record that was found.
func (r resultReader) statusFails(value gjson.Result, plainKey bool, fields int) bool {
	if code, err := strconv.Atoi(value.String()); err == nil {
		return plainKey && 400 <= code && code <= 599
	}
	said := union(r.label(value.Str))
	switch {
	case value.Type == gjson.False:
		return plainKey && !r.lookup()
	case !said.is(roleError | roleRefusal):
		return false
	case !r.lookup():
		return true
	}
	return plainKey && said.is(roleError) && (fields <= 2 || !strings.EqualFold(value.Str, "failed"))
}

// namesOwnAction recognises the field "booked" in the result of a tool that books.
func (r resultReader) namesOwnAction(key string) bool {
	if tokens := nameTokens(key); r.Effect == EffectWrite && len(tokens) <= 2 {
		for _, match := range r.packs.For(english).verbs.Find(tokens) {
			own := shares(r.Actions, []string{match.Value.action}) || len(tokens) == 1 && isVague(match.Value.action)
			if match.Value.form == formDone && own && tokens[0].Text != "already" {
				return true
			}
		}
	}
	return false
}

// How far into a sentence a word of failure may stand. A look-up may return any prose, so there it has to lead.
const (
	lookupLead = 4
	writeLead  = 30
)

func (r resultReader) proseFails(text string) bool {
	const enough = 300
	text = text[:min(len(text), enough)]
	roles := r.label(text)
	for i, said := range roles[:min(len(roles), writeLead)] {
		switch {
		case said.is(roleSuccess|roleAchieved) && i < lookupLead && !union(roles[i:]).is(roleRefusal):
			return false
		case said.is(roleError):
			return i < lookupLead || len(roles) <= 2*lookupLead || !r.lookup()
		case said.is(roleRefusal) && !r.lookup():
			return true
		}
	}
	return false
}
