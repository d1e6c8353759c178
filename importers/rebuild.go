package importers

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fourtrack/review"
)

// Rebuild makes one call of its sources. The result does not depend on their order or on repeats among them. Its key
// is that of the source of highest precedence, and the keys of the others are among its aliases.
func Rebuild(sources []Source) (Found, error) {
	var parts []*parsed
	var recordings []Source
	for _, source := range sources {
		if source.Reader == recordingReader {
			recordings = append(recordings, source)
			continue
		}
		reader := readerNamed(source.Reader)
		if reader == nil {
			return Found{}, fmt.Errorf("%s was imported by a newer Fourtrack, as %q", source.Name, source.Reader)
		}
		part, err := parse(reader, source)
		if err != nil {
			return Found{}, Problem{source.Name, err}
		}
		parts = append(parts, part)
	}
	return assemble(parts, recordings)
}

// Keys lists every key under which an earlier import may have stored this call or a part of it: its own, its aliases,
// and those of its recordings as calls of their own. Join a call found that way only if Distinct says no.
func (f Found) Keys() []review.Key {
	keys := append([]review.Key{f.Call.Key()}, f.Call.Aliases...)
	recordings := slices.DeleteFunc(slices.Clone(f.Sources), func(s Source) bool { return s.Reader != recordingReader })
	tracks, _ := tracksOf(recordings) // A damaged description names no call.
	for _, t := range tracks {
		if !slices.Contains(keys, t.bareKey()) {
			keys = append(keys, t.bareKey())
		}
	}
	return keys
}

// Distinct reports whether two keys must be different calls even though an alias connects them: they are different ids
// of one platform, or each is an agent's own account. One phone call can pass from one agent to another.
func Distinct(a, b review.Key) bool {
	if a.Platform == b.Platform {
		return a.ID != b.ID && a.Platform != recordingReader
	}
	return slices.Contains(hostedAgents, a.Platform) && slices.Contains(hostedAgents, b.Platform)
}

var hostedAgents = []string{"vapi", "retell", "elevenlabs", "bland"}

func assemble(parts []*parsed, recordings []Source) (Found, error) {
	tracks, err := tracksOf(recordings)
	if err != nil {
		return Found{}, err
	}
	parts = inPrecedence(parts)
	var found Found
	for _, part := range parts {
		found.Sources = append(found.Sources, part.source)
	}
	for _, t := range tracks {
		found.Sources = append(found.Sources, t.source)
	}
	switch {
	case len(parts) > 0:
		if parts, err = accumulate(parts); err != nil {
			return Found{}, err
		}
		found.Call = merge(parts)
	case len(tracks) > 0:
		found.Call = bareCall(tracks)
	default:
		return Found{}, errors.New("a call needs at least one source")
	}
	found.Call.Audio = chooseAudio(parts, tracks)
	return found, checkTimes(&found.Call)
}

// inPrecedence sorts parts, best first, and drops repeats. Among equals the fuller wins, as a later webhook is.
func inPrecedence(parts []*parsed) []*parsed {
	parts = slices.Clone(parts)
	slices.SortFunc(parts, func(a, b *parsed) int {
		return cmp.Or(
			cmp.Compare(b.Rank, a.Rank),
			cmp.Compare(len(b.Call.Turns), len(a.Call.Turns)),
			cmp.Compare(len(b.Call.Tools)+len(b.Call.Line), len(a.Call.Tools)+len(a.Call.Line)),
			cmp.Compare(len(b.source.Data), len(a.source.Data)),
			strings.Compare(a.source.Hash, b.source.Hash),
			strings.Compare(a.source.Name, b.source.Name),
		)
	})
	return slices.CompactFunc(parts, func(a, b *parsed) bool { return bytes.Equal(a.source.Data, b.source.Data) })
}

// accumulate reads the pieces of each cumulative log again as one, since a callback means little without the others.
func accumulate(parts []*parsed) ([]*parsed, error) {
	var result []*parsed
	for _, part := range parts {
		reader := readerNamed(part.source.Reader)
		at := slices.IndexFunc(result, func(other *parsed) bool { return other.source.Reader == reader.Name })
		if at < 0 || !reader.Cumulative {
			result = append(result, part)
			continue
		}
		source := result[at].source
		source.Data = slices.Concat(source.Data, part.source.Data)
		whole, err := parse(reader, source)
		if err != nil {
			return nil, Problem{part.source.Name, err}
		}
		result[at] = whole
	}
	return result, nil
}

// bareCall is the call of recordings that came without an export.
func bareCall(tracks []track) review.Call {
	key := tracks[0].bareKey()
	call := review.Call{Format: review.CallFormat, Metadata: review.Fields{"file": baseName(tracks[0].source.Name)}}
	for _, t := range tracks {
		key = cmp.Or(t.Call, key)
		call.Aliases = append(call.Aliases, keysInName(baseName(t.source.Name))...)
	}
	call.Platform, call.ID = key.Platform, key.ID
	call.Aliases = otherKeys(call.Aliases, key)
	return call
}

// otherKeys returns the keys in order, once each and without own.
func otherKeys(keys []review.Key, own review.Key) []review.Key {
	keys = slices.DeleteFunc(slices.Clone(keys), func(key review.Key) bool { return key == own })
	if len(keys) == 0 {
		return nil
	}
	slices.SortFunc(keys, compareKeys)
	return slices.Compact(keys)
}

// rival returns a part that shares its key and format with another and yet opens with other words. That is two calls
// under one id rather than two copies of a call.
func rival(parts []*parsed) *parsed {
	first := map[string]string{}
	for _, part := range parts {
		if len(part.Call.Turns) == 0 || part.Call.Redactions != nil || readerNamed(part.source.Reader).Cumulative {
			continue
		}
		opening := part.Call.Turns[0].Text
		if other, seen := first[part.source.Reader]; seen && !strings.HasPrefix(other, opening) && !strings.HasPrefix(opening, other) {
			return part
		}
		first[part.source.Reader] = opening
	}
	return nil
}
