// Package export is what every reader of an export shares: the shape of a reader, a forgiving view of JSON, clocks
// and dates, and a builder that pairs tool calls with their results.
package export

import (
	"fmt"
	"io"
	"strings"

	"fourtrack/review"
)

// Reader reads one kind of export in two steps. First one of Record, Log and Text cuts a file into pieces, each
// holding one call's share of it. Then Parse reads a piece. Pieces are stored and parsed again whenever a call is
// rebuilt, so Parse must depend on nothing but its Input.
type Reader struct {
	// Name is stored with each piece and may never change.
	Name string

	// Record reports whether one JSON value is a piece. It is also offered the values inside lists and wrappers.
	Record func(record *Node) bool
	// Log cuts a list of JSON values that no Record claimed, such as the lines of an event log, into pieces.
	// It returns nil when the list is not its kind. Lines builds a piece that Input.Entries reads back.
	Log func(entries []*Node) [][]byte
	// Whole reports whether an entry of a Cumulative log means something by itself. Such an entry is handed to Log
	// alone, as it streams by, so that a long list of them is never held in memory.
	Whole func(entry *Node) bool
	// Text cuts a file that is not JSON, given as UTF-8 with LF line ends. It returns nil, nil when the file is not
	// its kind.
	Text func(file Input) ([][]byte, error)

	// Parse reads a piece. A NotACall error skips it; a *Question asks the user.
	Parse func(piece Input) (Part, error)

	// Generic marks a shape that also occurs inside other exports, such as a list of messages. Its Record is asked
	// only after every other reader has declined.
	Generic bool
	// Cumulative marks a log whose pieces for one call, from however many files, are parsed as one.
	Cumulative bool
	// Marks are strings that give this export away in a file too broken to parse.
	Marks []string
}

// Input is a file, or a piece of one.
type Input struct {
	// Name is the file's name without its folder.
	Name    string
	Data    []byte
	Answers Answers
}

// JSON views a piece that a Record claimed.
func (in Input) JSON() *Node { return ParseJSON(string(in.Data)) }

// IsLines tells a piece that Lines built from one that a Record claimed, which never ends in a line break.
func (in Input) IsLines() bool { return len(in.Data) > 0 && in.Data[len(in.Data)-1] == '\n' }

// Entries views a piece that Lines built.
func (in Input) Entries() []*Node {
	var entries []*Node
	for line := range strings.Lines(string(in.Data)) {
		if entry := ParseJSON(line); entry != nil {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Lines writes JSON values one to a line.
func Lines(entries []*Node) []byte {
	var out []byte
	for _, entry := range entries {
		// In valid JSON a raw line break can only be white space.
		out = append(append(out, strings.ReplaceAll(entry.Raw(), "\n", " ")...), '\n')
	}
	return out
}

// Group makes one piece for each key, in order of first appearance. An entry whose key is empty stays with the entry
// before it, or with the first key when it leads the log.
func Group(entries []*Node, key func(entry *Node) string) [][]byte {
	var groups [][]*Node
	index, current := map[string]int{}, 0
	for _, entry := range entries {
		if k := key(entry); k != "" {
			if _, seen := index[k]; !seen {
				index[k] = len(index)
			}
			current = index[k]
		}
		if current == len(groups) {
			groups = append(groups, nil)
		}
		groups[current] = append(groups[current], entry)
	}
	var pieces [][]byte
	for _, group := range groups {
		pieces = append(pieces, Lines(group))
	}
	return pieces
}

// Rank orders the parts of one call: where two know the same thing, the higher is believed.
type Rank int

// The ranks, lowest first.
const (
	RankSidecar  Rank = iota - 3 // Recognised from a recording, with no roles or tools of its own.
	RankCarrier                  // The phone network's view.
	RankRedacted                 // A copy with words taken out.
	RankLog                      // A transcript, a trace or an event log. This is the zero Rank.
	RankHistory                  // The platform's own transcript, without the facts of the call.
	RankReport                   // The platform's account of a finished call.
	RankCall                     // The call format.
)

// Part is what one piece knows of a call.
type Part struct {
	// Call has its times counted from its own StartedAt. An empty ID becomes a hash. An entry of Audio names its file
	// in Path as the export does; finding that file is not the reader's job.
	Call review.Call
	Rank Rank
	// Fingerprint, when set, is hashed for a missing ID in place of the piece, so that two spellings of one file can
	// be the same call.
	Fingerprint string

	// Stereo gives the roles on a two-channel recording that is found beside the export, if the platform fixes them.
	Stereo []review.Role
	// AudioOffset is the call time at which such a recording starts.
	AudioOffset review.Time
	// Embedded is audio that the piece holds or assembles.
	Embedded []Embedded
	// Assembled says that Embedded is put together from what was sent, so that a real recording of the call is better.
	Assembled bool

	// OnRecording says that the call's times count from the recording's first sample, as a recogniser's do. They are
	// moved by the AudioOffset of another part.
	OnRecording bool

	// Amend, when set, is handed the joined call if its turns came from another part. A sidecar adds word times here.
	Amend func(call *review.Call)
	// Warnings tell the user what was guessed or left out.
	Warnings []string
	// Doubts ask who the speakers are that the part leaves unknown. Unlike a Question from Parse they do not stop the
	// call, and are dropped if its turns come from another part.
	Doubts []*Question
}

// ChannelLabel is the Name of a turn whose speaker is known only by a channel, counted from 0. Another part's Stereo
// gives such a turn its role.
func ChannelLabel(index int) string { return fmt.Sprintf("channel_%d", index+1) }

// Embedded is a recording that has no file of its own.
type Embedded struct {
	// Path matches the Path of an entry in the part's Call.Audio.
	Path string
	// Write produces the file. It may look for other recordings near the export with find, which gives "" for a
	// missing one. Writing nothing means that there is no recording.
	Write func(w io.WriteSeeker, find func(name string) string) error
}

// NotACall is the error for a piece that is understood and holds no call. Its text says what the piece is.
type NotACall string

func (e NotACall) Error() string { return string(e) }

// Answers settle what a file leaves ambiguous. They are stored with the sources that were read with them.
type Answers struct {
	// Columns maps a field, such as "speaker", to the heading of the column that holds it.
	Columns map[string]string `json:"columns,omitzero"`
	// Speakers maps a speaker's label in the file to a role.
	Speakers map[string]review.Role `json:"speakers,omitzero"`
	// DateOrder is "dmy" or "mdy", for dates such as 01/02/2026.
	DateOrder string `json:"date_order,omitzero"`
}

// Speaker returns the role that the user gave a label, whatever its letter case.
func (a Answers) Speaker(label string) (review.Role, bool) {
	if role, ok := a.Speakers[label]; ok {
		return role, true
	}
	for name, role := range a.Speakers {
		if strings.EqualFold(name, label) {
			return role, true
		}
	}
	return "", false
}

// Topic is what a Question is about. Its value is the name of the flag that settles it.
type Topic string

// The topics.
const (
	TopicColumn    Topic = "column"
	TopicSpeaker   Topic = "speaker"
	TopicDateOrder Topic = "date-order"
)

// Question is the error for a file that can be read in more than one way.
type Question struct {
	Topic Topic
	// Subject is the field whose column is in doubt, or the speaker's label. It is empty for a date order.
	Subject string
	// Text is the doubt, as a phrase to show the user.
	Text    string
	Choices []string
}

// Flag returns the command-line flag that gives one of the choices.
func (q *Question) Flag(choice string) string {
	if q.Subject != "" {
		choice = q.Subject + "=" + choice
	}
	if strings.ContainsAny(choice, " \t'\"()|&;<>$") {
		choice = fmt.Sprintf("%q", choice)
	}
	return "--" + string(q.Topic) + " " + choice
}

func (q *Question) Error() string {
	flags := make([]string, len(q.Choices))
	for i, choice := range q.Choices {
		flags[i] = q.Flag(choice)
	}
	return q.Text + "; settle it with " + strings.Join(flags, " or ")
}

// Settle records one of a question's choices.
func (a *Answers) Settle(q *Question, choice string) {
	switch q.Topic {
	case TopicColumn:
		if a.Columns == nil {
			a.Columns = map[string]string{}
		}
		a.Columns[q.Subject] = choice
	case TopicSpeaker:
		if a.Speakers == nil {
			a.Speakers = map[string]review.Role{}
		}
		a.Speakers[q.Subject] = review.Role(choice)
	case TopicDateOrder:
		a.DateOrder = choice
	}
}
