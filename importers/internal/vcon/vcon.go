// Package vcon reads IETF vCon files, plain or signed, in the spellings of versions 0.0.1 to 0.4.
package vcon

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/tidwall/gjson"

	"fourtrack/importers/internal/cast"
	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// Reader reads one vCon.
var Reader = export.Reader{
	Name: "vcon",
	Record: func(record *export.Node) bool {
		return isPlain(record) || isEncrypted(record) || isPlain(signedPayload(record))
	},
	Parse: parse,
	Marks: []string{`"parties"`, `"vcon"`},
}

func isPlain(record *export.Node) bool {
	return record.Get("parties").IsList() && (record.Has("dialog", "vcon") || record.Has("uuid") && record.Has("analysis"))
}

func isEncrypted(record *export.Node) bool {
	return record.Has("ciphertext") && record.Has("recipients")
}

// signedPayload returns the JSON that a JSON Web Signature carries, or nil.
func signedPayload(record *export.Node) *export.Node {
	if !record.Has("signatures", "signature") {
		return nil
	}
	data, err := decodeBase64(record.Str("payload"))
	if err != nil || export.TooDeep(string(data)) || !gjson.ValidBytes(data) {
		return nil
	}
	return export.ParseJSON(string(data))
}

// toURLAlphabet accepts the plain alphabet too, which some writers use under the name base64url.
var toURLAlphabet = strings.NewReplacer("+", "-", "/", "_", "=", "")

func decodeBase64(text string) ([]byte, error) {
	return base64.RawURLEncoding.DecodeString(toURLAlphabet.Replace(text))
}

// conversation is a vCon being read.
type conversation struct {
	*export.Builder
	answers export.Answers
	parties []party
	// dialogs keep their places, since the rest of the file refers to them by index.
	dialogs []*export.Node
}

type party struct {
	label, tel string
	role       review.Role
}

func parse(piece export.Input) (export.Part, error) {
	record := piece.JSON()
	b := export.NewBuilder(piece, "vcon", export.RankReport)
	if isEncrypted(record) {
		return export.Part{}, errors.New("the vCon is encrypted: decrypt it with its recipient's key first")
	}
	if !isPlain(record) {
		record = signedPayload(record)
		b.Warn("the vCon is signed, and its signature was not checked")
	}
	b.Rows(record, "dialog") // Fails the piece if the list is malformed.
	c := &conversation{Builder: b, answers: piece.Answers, dialogs: record.List("dialog")}
	b.Call.ID = record.Str("uuid")
	b.Remember("subject", record.Str("subject"))
	b.Remember("amends", record.Str("amended.uuid", "appended.uuid"))
	if original := record.Str("redacted.uuid"); original != "" {
		b.Remember("redacted_from", original)
		b.Rank = export.RankRedacted
	}
	for _, dialog := range c.dialogs {
		b.Call.StartedAt = export.Earliest(b.Call.StartedAt, b.Date(dialog.Get("start")))
	}
	if b.Call.StartedAt.IsZero() {
		b.Call.StartedAt = b.Date(record.Get("created_at"))
	}
	c.castParties(record.List("parties"))
	c.readDialogs()
	c.readAnalyses(b.Rows(record, "analysis"))
	cast.Turns(&b.Part, piece.Answers)
	for i, turn := range b.Call.Turns {
		if turn.Speaker == review.RoleCaller { // A name tells agents apart; the caller's would only spread it.
			b.Call.Turns[i].Name = ""
		}
	}
	return b.Finish()
}

// castParties gives each party a role. The core format has none, so that takes a writer's own field, or the user.
func (c *conversation) castParties(nodes []*export.Node) {
	answers := export.Answers{Speakers: map[string]review.Role{}}
	labels, stated := make([]string, len(nodes)), make([]string, len(nodes))
	hasBot := false
	for i, node := range nodes {
		if labels[i] = node.Str("name", "tel", "sip", "mailto"); labels[i] == "" || i > 0 && labels[i] == labels[i-1] {
			labels[i] = fmt.Sprintf("party_%d", i)
		}
		if stated[i] = node.Str("role", "meta.role"); node.Word("type") == "bot" || cast.IsBot(stated[i]) {
			stated[i], hasBot = "bot", true
		}
	}
	for i := range stated {
		if hasBot && strings.EqualFold(stated[i], "agent") {
			stated[i] = "human agent"
		}
	}
	byStatement := cast.Of(stated, export.Answers{})
	for i, label := range labels {
		if cast.IsSide(stated[i]) {
			answers.Speakers[label] = byStatement.Role(stated[i])
		}
	}
	for _, dialog := range c.dialogs {
		if i, ok := index(dialog.Get("transfer_target"), len(labels)); ok && answers.Speakers[labels[i]] != review.RoleCaller && stated[i] != "bot" {
			answers.Speakers[labels[i]] = review.RoleHuman
		}
	}
	maps.DeleteFunc(answers.Speakers, func(label string, _ review.Role) bool {
		_, answered := c.answers.Speaker(label)
		return answered
	})
	maps.Copy(answers.Speakers, c.answers.Speakers)
	roles := cast.Of(labels, answers)
	for i, node := range nodes {
		c.parties = append(c.parties, party{label: labels[i], tel: node.Str("tel", "sip"), role: roles.Role(labels[i])})
		if c.parties[i].role == review.RoleAgent {
			c.Call.Agent.Name = cmp.Or(c.Call.Agent.Name, node.Str("name"))
		}
	}
}

// index reads an index below a limit, or the first of a list of them.
func index(value *export.Node, limit int) (int, bool) {
	for value.IsList() {
		value = value.Get("0")
	}
	number, ok := value.Num()
	if !ok || !(number >= 0 && number < float64(limit)) {
		return 0, false
	}
	return int(number), true
}

// party returns the party that a value refers to, whose role is unknown if there is none.
func (c *conversation) party(value *export.Node) party {
	if i, ok := index(value, len(c.parties)); ok {
		return c.parties[i]
	}
	return party{role: review.RoleUnknown}
}

func (c *conversation) dialog(value *export.Node) *export.Node {
	if i, ok := index(value, len(c.dialogs)); ok {
		return c.dialogs[i]
	}
	return nil
}
