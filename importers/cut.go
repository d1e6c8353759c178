package importers

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/dustin/go-humanize/english"

	"fourtrack/importers/internal/export"
)

// maxWrapping is how far inside lists and wrappers a call is looked for: an automation tool's dump of a webhook, such
// as [0].json.body.data, is four deep.
const maxWrapping = 5

var errLogTooLarge = fmt.Errorf("a log or text file may not be larger than %d MiB: split it", maxLog>>20)

// cutter cuts one file into sources.
type cutter struct {
	reading *reading
	file    *file
	// notACall is the first reason that a reader gave for skipping a piece.
	notACall error
	// passed counts those pieces, and strangers the values that no reader wanted.
	errors, passed, strangers int
}

// claim is a piece of a file and the reader that wants it.
type claim struct {
	reader *export.Reader
	data   []byte
}

// claims finds the calls that a JSON value is or wraps, by the generic readers or by all the others.
func claims(value *export.Node, generic bool, depth int) []claim {
	value = value.Unquoted()
	if value.IsObject() {
		for _, reader := range readers {
			if reader.Record != nil && reader.Generic == generic && reader.Record(value) {
				return []claim{{reader, []byte(value.Raw())}}
			}
			if reader.Whole != nil && !generic && reader.Whole(value) {
				return claimsOf(reader, reader.Log([]*export.Node{value}))
			}
		}
	}
	if generic && value.IsList() {
		if found := logClaims(value.Children()); found != nil {
			return found
		}
	}
	var found []claim
	if depth < maxWrapping {
		for _, child := range value.Children() {
			found = append(found, claims(child, generic, depth+1)...)
		}
	}
	return found
}

func logClaims(entries []*export.Node) []claim {
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry *export.Node) bool { return !entry.IsObject() })
	for _, reader := range readers {
		if reader.Log == nil || len(entries) == 0 {
			continue
		}
		if pieces := reader.Log(entries); len(pieces) > 0 {
			return claimsOf(reader, pieces)
		}
	}
	return nil
}

func claimsOf(reader *export.Reader, pieces [][]byte) []claim {
	found := make([]claim, len(pieces))
	for i, piece := range pieces {
		found[i] = claim{reader, piece}
	}
	return found
}

// json cuts a JSON file. Values that are calls are taken as they stream by. The rest are kept, since together they
// may be a log.
func (c *cutter) json(ctx context.Context, stream *records, head []byte) error {
	content := stream.content
	var rest []*export.Node
	var faults []error
	restSize := 0
	stream.broken = func(offset int64, err error) {
		if len(faults) < maxErrorsPerFile {
			faults = append(faults, fmt.Errorf("line %d: %w", lineAt(content, offset), err))
		}
	}
	stream.visit = func(record *export.Node, offset int64) error {
		found := claims(record, false, 0)
		if found == nil {
			found = claims(record, true, maxWrapping)
		}
		if found == nil {
			// A fresh view lets go of the index that the search built.
			rest = append(rest, export.ParseJSON(record.Raw()))
			if restSize += len(record.Raw()); restSize > maxLog {
				return errLogTooLarge
			}
		}
		where := func() string {
			if alone := int64(len(record.Raw()))+4 >= content.Size()-stream.first; alone {
				return ""
			}
			return fmt.Sprintf("line %d: ", lineAt(content, offset))
		}
		return cmp.Or(c.take(found, where), ctx.Err())
	}
	if err := stream.run(); err != nil {
		return err
	}
	// The calls in a list that breaks off are whole, and a transcript is not.
	if !stream.cutList {
		if err := c.takeRest(rest); err != nil {
			return err
		}
	}
	if len(faults) > 0 && !c.foundAny() && !looksLikeExport(head, faults[0]) {
		if err := c.text(content); c.foundAny() {
			return err
		}
		return stray(faults[0].Error())
	}
	c.file.failed = append(c.file.failed, faults...)
	return c.outcome(whyNoCall(rest))
}

// takeRest reads the values that are no call on their own. Beside calls they are the odd lines of a list, and are
// reported if they look like calls gone wrong.
func (c *cutter) takeRest(rest []*export.Node) error {
	found := logClaims(rest)
	if found == nil {
		for _, value := range rest {
			inside := claims(value, true, 0)
			if inside == nil && c.foundAny() && lacksFormat(value) {
				c.reject(fmt.Errorf("the call %q %w", value.Str("id"), errNoFormat))
			} else if inside == nil && value.IsObject() {
				c.strangers++
			}
			found = append(found, inside...)
		}
	}
	return c.take(found, func() string { return "" })
}

var errNoFormat = errors.New(`has no "format" field; the call format needs "format": "fourtrack-call/1"`)

func lacksFormat(value *export.Node) bool { return value.Has("id") && value.Get("turns").IsList() }

func whyNoCall(rest []*export.Node) error {
	switch {
	case len(rest) == 0:
		return stray("an empty list")
	case lacksFormat(rest[0]):
		return fmt.Errorf("it %w", errNoFormat)
	}
	return stray("JSON, but not a call in any format that Fourtrack reads")
}

// looksLikeExport decides whether broken JSON is an error or a stray, such as a settings file with comments.
func looksLikeExport(head []byte, fault error) bool {
	if errors.Is(fault, errCutShort) || errors.Is(fault, errTooDeep) || errors.Is(fault, errRecordTooLarge) {
		return true
	}
	return hasMarks(head)
}

func hasMarks(head []byte) bool {
	return slices.ContainsFunc(readers, func(reader *export.Reader) bool {
		return slices.ContainsFunc(reader.Marks, func(mark string) bool { return bytes.Contains(head, []byte(mark)) })
	})
}

// text cuts a file that is not JSON.
func (c *cutter) text(content *io.SectionReader) error {
	if content.Size() > maxLog {
		return stray(errLogTooLarge.Error())
	}
	data := make([]byte, content.Size())
	if _, err := content.ReadAt(data, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	data = bytes.ReplaceAll(data, []byte{0}, nil)
	input := export.Input{Name: baseName(c.file.name), Data: withUnixLineEnds(toUTF8(data)), Answers: c.reading.opts.Answers}
	for _, reader := range readers {
		if reader.Text == nil {
			continue
		}
		pieces, err := reader.Text(input)
		if err != nil {
			return err
		}
		if len(pieces) > 0 {
			if err := c.take(claimsOf(reader, pieces), func() string { return "" }); err != nil {
				return err
			}
			break
		}
	}
	return c.outcome(stray("text, but not a call in any format that Fourtrack reads"))
}

// take parses pieces and stores them. where says, for an error, where in the file they stand.
func (c *cutter) take(found []claim, where func() string) error {
	for i, piece := range found {
		part, err := parse(piece.reader, Source{Name: c.file.name, Reader: piece.reader.Name, Data: piece.data, Answers: c.reading.opts.Answers})
		if _, skipped := errors.AsType[export.NotACall](err); skipped {
			c.notACall = cmp.Or(c.notACall, err)
			c.passed++
			continue
		}
		switch {
		case err == nil:
			receipt, err := c.reading.store.put(part)
			if err != nil {
				return err
			}
			c.file.shares = append(c.file.shares, newShare(c.file, piece.reader, part, receipt))
		case c.errors >= maxErrorsPerFile:
			c.errors++
		case len(found) > 1:
			c.reject(fmt.Errorf("%scall %d of %d: %w", where(), i+1, len(found), err))
		default:
			c.reject(fmt.Errorf("%s%w", where(), err))
		}
	}
	return nil
}

func (c *cutter) reject(err error) {
	if c.errors++; c.errors <= maxErrorsPerFile {
		c.file.failed = append(c.file.failed, err)
	}
}

func (c *cutter) foundAny() bool {
	return len(c.file.shares) > 0 || c.errors > 0 || c.notACall != nil
}

func entries(count int) string { return english.Plural(count, "entry", "entries") }

// outcome is what remains to be said of the file. nothing is the reason to give if no reader wanted any of it.
func (c *cutter) outcome(nothing error) error {
	if len(c.file.shares) > 0 && c.passed > 0 {
		c.file.warnings = append(c.file.warnings, fmt.Errorf("skipped %s that held no finished call, such as %w", entries(c.passed), c.notACall))
	}
	if len(c.file.shares) > 0 && c.strangers > 0 {
		c.file.warnings = append(c.file.warnings, fmt.Errorf("skipped %s in no format that Fourtrack reads", entries(c.strangers)))
	}
	switch {
	case c.errors > maxErrorsPerFile:
		return fmt.Errorf("%d more calls could not be read", c.errors-maxErrorsPerFile)
	case len(c.file.shares) > 0 || len(c.file.failed) > 0:
		return nil
	}
	return cmp.Or(c.notACall, nothing)
}
