package importers

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fourtrack/audio"
	"fourtrack/review"
)

// recordingReader is the Reader of a Source that is a recording, and the platform of a call that is nothing else.
const recordingReader = "recording"

// link is the Data of a recording's Source: what the file is, and how it came to its call.
type link struct {
	SHA256 string `json:"sha256"`
	// Channels is 0 when the file could not be opened.
	Channels int `json:"channels,omitzero"`
	// Declared is the path by which an export names the file, and By is that export's Hash.
	Declared string `json:"declared,omitzero"`
	By       string `json:"by,omitzero"`
	// Call is the call of an earlier import that the file is named after.
	Call review.Key `json:"call,omitzero"`
	// Attached is when the user attached the file, and As is what they said of it.
	Attached time.Time        `json:"attached,omitzero"`
	As       review.Recording `json:"as,omitzero"`
}

// Attach makes a source of a recording that the user chose for a call, or that was downloaded for it. Add it to the
// call's sources and Rebuild.
//
// The recording's Path is required. With a URL that the call lists, it is that entry's file. Otherwise it takes the
// place of the call's recordings of the same sides, so one whose Channels are all RoleHuman is an extra track.
func Attach(recording review.Recording) (Source, error) {
	name := recording.Path
	path, err := filepath.Abs(name)
	if err == nil {
		_, err = os.Stat(path)
	}
	if err != nil {
		return Source{}, Problem{name, plainly(err)}
	}
	if !holdsAudio(path) {
		return Source{}, Problem{name, errors.New("not a recording in a known format")}
	}
	recording.Path = ""
	how := link{As: recording}
	if recording.URL == "" {
		how.Attached = time.Now().UTC()
	}
	return recordingSource(name, path, how)
}

// standIn returns what takes the place of a recording's hash, or nothing if the bytes must be hashed.
func (r *reading) standIn(path string) string {
	if !r.opts.Passing {
		return ""
	}
	return hashOf(recordingReader, []byte(path))
}

// recordingSource hashes the file, unless how has a stand-in for that.
func recordingSource(name, path string, how link) (Source, error) {
	in, err := os.Open(path)
	if err != nil {
		return Source{}, err
	}
	defer in.Close()
	if how.SHA256 == "" {
		hash := sha256.New()
		if _, err := io.Copy(hash, in); err != nil {
			return Source{}, err
		}
		how.SHA256 = hex.EncodeToString(hash.Sum(nil))
	}
	if how.Declared == "" {
		how.Channels = countChannels(path)
	}
	data, err := json.Marshal(how)
	how.Call = review.Key{} // The same file is the same source, whether it came before its call or after.
	return Source{Name: name, Reader: recordingReader, Data: data, Hash: hashOf(recordingReader, review.DataOf(how)), Path: path}, err
}

// countChannels gives 0 for a file that does not open. Saying why is left to whoever decodes it.
func countChannels(path string) int {
	stream, err := audio.Open(path)
	if err != nil {
		return 0
	}
	defer stream.Close()
	return stream.Info().Channels
}

// track is a recording's source with its link decoded.
type track struct {
	link
	source Source
}

func tracksOf(sources []Source) ([]track, error) {
	tracks := make([]track, len(sources))
	for i, source := range sources {
		tracks[i].source = source
		if err := json.Unmarshal(source.Data, &tracks[i].link); err != nil || len(tracks[i].SHA256) < idLength {
			return nil, fmt.Errorf("%s: the stored description of the recording is damaged", source.Name)
		}
	}
	// More channels tell more. The hash only makes the order total.
	slices.SortFunc(tracks, func(a, b track) int {
		return cmp.Or(a.Attached.Compare(b.Attached), b.Channels-a.Channels, strings.Compare(a.source.Hash, b.source.Hash))
	})
	return slices.CompactFunc(tracks, func(a, b track) bool { return a.source.Hash == b.source.Hash }), nil
}

// bareKey is the key of the call that the recording makes on its own.
func (t track) bareKey() review.Key {
	return review.Key{Platform: recordingReader, ID: t.SHA256[:idLength]}
}

func isMissing(recording review.Recording) bool { return recording.Missing != "" }

// chooseAudio settles a call's recordings. A call can have the same sound several times over, as a mix and in stereo or
// from two exports, and playing them together would double it. So one set is taken: the files that the best export
// names, else the best that were found by name, else what the best export says is elsewhere. The user's go on top.
func chooseAudio(parts []*parsed, tracks []track) []review.Recording {
	var chosen []review.Recording
	for _, part := range parts {
		declared, found := declaredAudio(part, tracks)
		if found && (!part.Assembled || looseAudio(parts, tracks) == nil) {
			return withAttached(declared, parts, tracks)
		}
		if len(chosen) == 0 && declared != nil {
			chosen = declared
		}
	}
	if loose := looseAudio(parts, tracks); loose != nil {
		chosen = loose
	}
	return withAttached(chosen, parts, tracks)
}

// declaredAudio returns a part's recordings with their paths resolved, and whether any is at hand.
func declaredAudio(part *parsed, tracks []track) (recordings []review.Recording, found bool) {
	recordings = slices.Clone(part.Call.Audio)
	for i := range recordings {
		recording := &recordings[i]
		at := slices.IndexFunc(tracks, func(t track) bool {
			return t.Declared != "" && t.Declared == recording.Path && (t.By == part.source.Hash || part.Assembled) ||
				t.As.URL != "" && t.As.URL == recording.URL
		})
		if at >= 0 {
			recording.Path, found = tracks[at].source.Path, true
		} else {
			recording.Path, recording.Missing = "", recording.Path
		}
	}
	return recordings, found
}

// looseAudio picks among the recordings that no export names: a file with a channel for each side, else a file for
// each side, else a mix.
func looseAudio(parts []*parsed, tracks []track) []review.Recording {
	var mix, sides []review.Recording
	for _, t := range tracks {
		if t.Declared != "" || !t.Attached.IsZero() {
			continue
		}
		recording := describe(t, parts)
		switch {
		case t.Channels > 1:
			return []review.Recording{recording}
		case isOneSide(recording):
			if !slices.ContainsFunc(sides, func(other review.Recording) bool { return slices.Equal(other.Channels, recording.Channels) }) {
				sides = append(sides, recording)
			}
		case mix == nil:
			mix = []review.Recording{recording}
		}
	}
	if len(sides) < 2 && mix != nil {
		return mix
	}
	slices.SortFunc(sides, func(a, b review.Recording) int { return cmp.Compare(b.Channels[0], a.Channels[0]) })
	return sides
}

func isOneSide(recording review.Recording) bool {
	return len(recording.Channels) == 1 && recording.Channels[0] != review.RoleMixed
}

// describe says what is known of a recording that no export names: from the user, its name, or the platform's habit.
func describe(t track, parts []*parsed) review.Recording {
	recording := t.As
	recording.Path = t.source.Path
	if side := sideInName(t.source.Name); recording.Channels == nil && t.Channels == 1 && side != "" {
		recording.Channels = []review.Role{side}
	}
	for _, part := range parts {
		if recording.Channels == nil && t.Channels == 2 {
			recording.Channels = part.Stereo
		}
		recording.Offset = recording.Offset.Or(part.AudioOffset)
		// A file that the export names, and that has turned up under another name or in a later import.
		for _, declared := range part.Call.Audio {
			sameName := strings.EqualFold(baseName(declared.Path), baseName(t.source.Name))
			if !part.Assembled && (sameName || len(part.Call.Audio) == 1) && (declared.Channels == nil || len(declared.Channels) == t.Channels) {
				if recording.Channels == nil {
					recording.Channels, recording.Names = declared.Channels, declared.Names
				}
				recording.URL, recording.Offset = cmp.Or(recording.URL, declared.URL), recording.Offset.Or(declared.Offset)
			}
		}
	}
	return recording
}

// withAttached lays the user's recordings over the others, oldest first.
func withAttached(recordings []review.Recording, parts []*parsed, tracks []track) []review.Recording {
	isExtra := func(r review.Recording) bool {
		return len(r.Channels) > 0 && !slices.ContainsFunc(r.Channels, func(role review.Role) bool { return role != review.RoleHuman })
	}
	for _, t := range tracks {
		if t.Attached.IsZero() {
			continue
		}
		attached := t.As
		if attached.Path = t.source.Path; !isExtra(attached) {
			attached = describe(t, parts)
		}
		recordings = slices.DeleteFunc(recordings, func(old review.Recording) bool {
			if isExtra(attached) || isExtra(old) {
				return old.Path == attached.Path
			}
			return !isOneSide(attached) || !isOneSide(old) || old.Channels[0] == attached.Channels[0]
		})
		recordings = append(recordings, attached)
	}
	return recordings
}
