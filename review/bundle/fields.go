package bundle

import (
	"bytes"
	"encoding/json/jsontext"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fourtrack/review"
	"fourtrack/review/internal/redact"
)

// kindField counts masked values among the kinds of redaction.
const kindField = "field"

// code matches a platform's constant, such as customer-ended-call, as against free text.
var code = regexp.MustCompile(`^[A-Za-z][\w.:-]{0,79}$`)

// serial matches what may be the number of a person's record, where a key or a constant was expected.
var serial = regexp.MustCompile(`\d{5}`)

// mask returns the label that stands for a value.
func (d *draft) mask(value string) string {
	if d.masks[value] == "" {
		label, known := d.secrets.Label(value)
		if !known {
			label = fmt.Sprintf("[VALUE %d]", len(d.masks)+1)
		}
		d.masks[value] = label
	}
	return d.masks[value]
}

// field decides on one value, and lists it in the preview.
func (d *draft) field(path, value string) Field {
	field := Field{Path: path, Value: value, Locked: redact.NeverExported(path)}
	field.Kept = !field.Locked && (slices.Contains(d.input.Edits.KeptFields, path) || d.policy.KeepsField(path, value))
	if field.Kept {
		field.Exported = d.secrets.Prose(value)
	} else {
		field.Exported = d.mask(value)
		d.Counts[kindField]++
	}
	d.Fields = append(d.Fields, field)
	return field
}

// codeOrField keeps a constant, and masks free text.
func (d *draft) codeOrField(path, value string) string {
	if value == "" || code.MatchString(value) && !serial.MatchString(value) {
		return d.secrets.Identifier(value)
	}
	return d.field(path, value).Exported
}

// handoffReason masks even a constant where the policy removes topics, since chest_pain is one.
func (d *draft) handoffReason(path, reason string) string {
	topical := func(kind redact.Kind) bool {
		return kind == redact.Health || kind == redact.Legal || kind == redact.Money
	}
	if reason != "" && slices.ContainsFunc(d.policy.Kinds, topical) {
		return d.field(path, reason).Exported
	}
	return d.codeOrField(path, reason)
}

func (d *draft) maskFields(path string, fields review.Fields) review.Fields {
	if fields == nil {
		return nil
	}
	var masked review.Fields
	if err := masked.UnmarshalJSON(d.maskData(path, review.DataOf(fields))); err != nil {
		return review.Fields{}
	}
	return masked
}

// maskData keeps the shape and keys of a value. Null and blank text stay too, since checks read them as missing.
func (d *draft) maskData(path string, data review.Data) review.Data {
	return d.rewrite(path, data, func(path, value string) string {
		if strings.TrimSpace(value) == "" {
			return value
		}
		return d.field(path, value).Exported
	})
}

// rewrite copies JSON, in order, with its keys scrubbed and every plain value but null passed through change.
func (d *draft) rewrite(path string, data review.Data, change func(path, value string) string) review.Data {
	if len(data) == 0 {
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewReader(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	rewriter := rewriter{decoder: decoder, key: d.key, change: change}
	rewritten, err := rewriter.value(nil, path)
	if err != nil {
		return review.DataOf(d.mask(string(data)))
	}
	return rewritten
}

// key cleans the key of an object, which may itself be a value: records are often filed under a number or a name.
func (d *draft) key(name string) string {
	if serial.MatchString(name) {
		return d.mask(name)
	}
	return d.secrets.Identifier(name)
}

type rewriter struct {
	decoder *jsontext.Decoder
	key     func(string) string
	change  func(path, value string) string
}

func (r *rewriter) value(out []byte, path string) ([]byte, error) {
	kind := r.decoder.PeekKind()
	if (kind == '{' || kind == '[') && !redact.NeverExported(path) {
		return r.members(out, path, kind == '{')
	}
	raw, err := r.decoder.ReadValue()
	if err != nil || kind == 'n' {
		return append(out, "null"...), err
	}
	value := string(raw)
	if text, ok := review.Data(raw).Value().(string); ok {
		value = text
	}
	if changed := r.change(path, value); changed != value || kind == '"' {
		return append(out, review.DataOf(changed)...), nil
	}
	return append(out, raw...), nil
}

func (r *rewriter) members(out []byte, path string, object bool) ([]byte, error) {
	opening, err := r.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	out = append(out, opening.String()...)
	used := map[string]bool{}
	for i := 0; r.decoder.PeekKind() != '}' && r.decoder.PeekKind() != ']'; i++ {
		if i > 0 {
			out = append(out, ',')
		}
		child := fmt.Sprintf("%s[%d]", path, i)
		if object {
			token, err := r.decoder.ReadToken()
			if err != nil {
				return nil, err
			}
			child = path + "." + token.String()
			key := r.key(token.String())
			for used[key] {
				key += "'"
			}
			used[key] = true
			out = append(append(out, review.DataOf(key)...), ':')
		}
		if out, err = r.value(out, child); err != nil {
			return nil, err
		}
	}
	closing, err := r.decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	return append(out, closing.String()...), nil
}
