package importers

import (
	"bufio"
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
)

// pageSize is the file size from which an object is not assumed to fit in memory: it may be a page of calls.
const pageSize = 16 << 20

var (
	errRecordTooLarge = fmt.Errorf("one JSON value is larger than the limit of %d MiB", maxRecord>>20)
	errTooDeep        = fmt.Errorf("the JSON is nested more than %d levels deep", export.MaxDepth)
	errCutShort       = errors.New("the JSON is cut short: the file ends in the middle of a value")
)

// records streams the values of a JSON file: the elements of a list, the lines of JSON Lines, values that merely
// follow one another, or one lone object.
type records struct {
	content *io.SectionReader
	// first is the offset of the first value.
	first int64
	// visit is given each value and the offset at which it starts.
	visit func(record *export.Node, offset int64) error
	// broken is told of each place that is not JSON.
	broken func(offset int64, err error)
	// cutList says that the file is a list that broke off.
	cutList bool

	decoder *jsontext.Decoder
	input   *io.LimitedReader
	base    int64
	// paged says that the object in hand has proved to be a wrapper around lists of calls.
	paged bool
}

func (s *records) restart(offset int64) {
	s.base = offset
	s.input = &io.LimitedReader{R: io.NewSectionReader(s.content, offset, s.content.Size()-offset), N: maxRecord}
	s.decoder = jsontext.NewDecoder(s.input, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

func (s *records) offset() int64 { return s.base + s.decoder.InputOffset() }

// syntaxError is a fault in the file, as opposed to an error from visit.
type syntaxError struct {
	error
	offset int64
}

// run reads to the end. After a broken line of JSON Lines it goes on with the next; a broken list ends the file.
func (s *records) run() error {
	s.restart(s.first)
	for {
		start, kind := s.offset(), s.decoder.PeekKind()
		var err error
		switch {
		case kind == '[' && start == s.first && !s.isListPerLine():
			err = s.list(nil)
		case kind == '{' && start == s.first && s.content.Size() > pageSize:
			err = s.page()
		default:
			err = s.next()
		}
		fault, isSyntax := errors.AsType[syntaxError](err)
		if !isSyntax {
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return err
			}
			continue
		}
		resume, found := s.nextObjectLine(start)
		if found && kind != '[' {
			fault.offset = min(fault.offset, resume-1)
		}
		s.broken(fault.offset, fault.error)
		s.cutList = kind == '['
		if !found || kind == '[' {
			return nil
		}
		s.restart(resume)
	}
}

// isListPerLine reports whether the file is JSON Lines whose values are lists, such as one conversation to a line.
func (s *records) isListPerLine() bool {
	head := make([]byte, min(s.content.Size(), 1<<20))
	n, _ := s.content.ReadAt(head, s.first) // A read error shows again when the file is decoded.
	first, rest, _ := bytes.Cut(head[:n], []byte("\n"))
	return bytes.HasPrefix(rest, []byte("[")) && jsontext.Value(first).IsValid()
}

// value reads the next value.
func (s *records) value() (*export.Node, int64, error) {
	s.input.N = maxRecord
	raw, err := s.decoder.ReadValue()
	if err != nil {
		return nil, 0, s.fault(err)
	}
	offset := s.offset() - int64(len(raw))
	text := string(toUTF8(raw))
	if export.TooDeep(text) {
		return nil, 0, syntaxError{errTooDeep, offset}
	}
	return export.ParseJSON(text), offset, nil
}

func (s *records) next() error {
	record, offset, err := s.value()
	if err != nil {
		return err
	}
	return s.visit(record, offset)
}

func (s *records) token() (jsontext.Token, error) {
	token, err := s.decoder.ReadToken()
	return token, s.fault(err)
}

// list reads an array. With a keep function, it passes to that the elements of an array that does not start with a call.
func (s *records) list(keep func(element *export.Node) error) error {
	if _, err := s.token(); err != nil {
		return err
	}
	for first := true; s.decoder.PeekKind() != ']'; first = false {
		record, offset, err := s.value()
		if err != nil {
			return err
		}
		if first && keep != nil && len(claims(record, false, 0)) > 0 {
			keep, s.paged = nil, true
		}
		if keep != nil {
			err = keep(record)
		} else {
			err = s.visit(record, offset)
		}
		if err != nil {
			return err
		}
	}
	_, err := s.token()
	return err
}

// page reads an object that may be too large to hold. Its lists of calls are streamed. If it has none, it is visited as
// one value.
func (s *records) page() error {
	if _, err := s.token(); err != nil {
		return err
	}
	var members []string
	size := 0
	grow := func(value *export.Node) (string, error) {
		if size += len(value.Raw()); size > maxRecord {
			return "", syntaxError{errRecordTooLarge, s.offset()}
		}
		if value == nil {
			return "null", nil
		}
		return value.Raw(), nil
	}
	for s.decoder.PeekKind() != '}' {
		name, _, err := s.value()
		if err != nil {
			return err
		}
		value, err := s.member(grow)
		if err != nil {
			return err
		}
		members = append(members, name.Raw()+":"+value)
	}
	if _, err := s.token(); err != nil {
		return err
	}
	if s.paged {
		return nil
	}
	return s.visit(export.ParseJSON("{"+strings.Join(members, ",")+"}"), s.first)
}

func (s *records) member(grow func(*export.Node) (string, error)) (string, error) {
	if s.decoder.PeekKind() != '[' {
		value, _, err := s.value()
		if err != nil {
			return "", err
		}
		return grow(value)
	}
	var kept []string
	err := s.list(func(element *export.Node) error {
		text, err := grow(element)
		kept = append(kept, text)
		return err
	})
	return "[" + strings.Join(kept, ",") + "]", err
}

// fault rewords a decoder's error for someone who has the file and not the decoder.
func (s *records) fault(err error) error {
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case err != nil && s.input.N == 0:
		return syntaxError{errRecordTooLarge, s.offset()}
	case !isSyntax:
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return syntaxError{errCutShort, s.content.Size() - 1}
	case strings.Count(string(syntax.JSONPointer), "/") > export.MaxDepth:
		return syntaxError{errTooDeep, s.base + syntax.ByteOffset}
	}
	offset := s.base + syntax.ByteOffset
	return syntaxError{fmt.Errorf("not valid JSON: %w%s", syntax.Err, s.hint(offset)), offset}
}

// hints name the usual ways in which a script or an editor leaves JSON invalid, by the text around the fault.
var hints = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`[:,\[]\s*-?\x00-?(NaN|Infinity)`), "JSON has no NaN or Infinity; write null"},
	{regexp.MustCompile(`,\s*\x00\s*[\]}]|\x00,\s*[\]}]`), "remove the comma after the last item"},
	{regexp.MustCompile(`\x00('|None|True|False)`), "this looks like Python's printed form; save it with json.dump"},
	{regexp.MustCompile(`\x00(//|/\*|#)`), "JSON has no comments"},
}

func (s *records) hint(offset int64) string {
	const reach = 64
	before, after := make([]byte, min(reach, offset)), make([]byte, reach)
	// A short read only means that there is no hint.
	_, _ = s.content.ReadAt(before, offset-int64(len(before)))
	n, _ := s.content.ReadAt(after, offset)
	around := slices.Concat(before, []byte{0}, after[:n])
	for _, hint := range hints {
		if hint.pattern.Match(around) {
			return " (" + hint.advice + ")"
		}
	}
	return ""
}

// nextObjectLine finds the first line that opens an object in its first column, after the line whose value starts at or
// after offset. The lines inside a value that was printed over several are indented, and so are passed over.
func (s *records) nextObjectLine(offset int64) (int64, bool) {
	in := bufio.NewReader(io.NewSectionReader(s.content, offset, s.content.Size()-offset))
	started, previous := false, byte(0)
	for ; ; offset++ {
		c, err := in.ReadByte()
		if err != nil {
			return 0, false
		}
		if started && previous == '\n' && c == '{' {
			return offset, true
		}
		started, previous = started || c > ' ', c
	}
}

// lineAt returns the number of the line that holds an offset.
func lineAt(content *io.SectionReader, offset int64) int {
	in, buffer, line := io.NewSectionReader(content, 0, offset), make([]byte, 64<<10), 1
	for {
		n, err := in.Read(buffer)
		if line += bytes.Count(buffer[:n], []byte("\n")); err != nil {
			return line
		}
	}
}
