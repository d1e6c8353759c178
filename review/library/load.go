package library

import (
	"context"
	"errors"
	"slices"
	"strings"

	"fourtrack/audio"
	"fourtrack/review"
)

// Load returns a call, without its sources. Its findings carry their verdicts and notes, and include the faults that
// reviewers marked.
func (l *Library) Load(ctx context.Context, key review.Key) (*Entry, error) {
	return read(ctx, l, func(t *tx) (*Entry, error) {
		id, err := t.idOf(key)
		if err != nil {
			return nil, err
		}
		stored, err := t.content(id)
		if err != nil {
			return nil, err
		}
		entry := &Entry{Call: stored.Call, Analysis: stored.Analysis}
		for _, step := range []func(int64, *Entry) error{t.loadCorrections, t.loadRecordings, t.loadReview} {
			if err := step(id, entry); err != nil {
				return nil, err
			}
		}
		names, err := t.agentNames()
		entry.AgentName = names.display(agentOf(entry.Call.Agent))
		return entry, err
	})
}

func (t *tx) idOf(key review.Key) (id int64, err error) {
	found, err := t.get(`SELECT id FROM calls WHERE call_id = ? AND platform = ?`, args{key.ID, key.Platform}, &id)
	if err == nil && !found {
		err = notFound(key.String())
	}
	return id, err
}

func (t *tx) content(id int64) (*content, error) {
	data, err := t.inflated(`SELECT data FROM contents WHERE call = ?`, id)
	if err != nil {
		return nil, err
	}
	stored := &content{}
	return stored, decode(data, stored)
}

// inflated returns a compressed value that every call has.
func (t *tx) inflated(query string, id int64) ([]byte, error) {
	var data []byte
	if _, err := t.get(query, args{id}, &data); err != nil {
		return nil, err
	}
	return inflate(data)
}

func (t *tx) loadCorrections(id int64, entry *Entry) error {
	var adjustment, legs, edits []byte
	_, err := t.get(`SELECT fingerprint, revision, adjustment, legs, edits FROM calls LEFT JOIN corrections ON call = id WHERE id = ?`,
		args{id}, &entry.Fingerprint, &entry.Revision, &adjustment, &legs, &edits)
	entry.Edits = edits
	return errors.Join(err, decode(adjustment, &entry.Adjustment), decode(legs, &entry.Legs))
}

func (t *tx) loadRecordings(id int64, entry *Entry) error {
	entry.Profiles = make([]*audio.Profile, len(entry.Call.Audio))
	entry.Audio = make([]AudioState, len(entry.Call.Audio))
	for i := range entry.Call.Audio {
		recording := &entry.Call.Audio[i]
		if recording.Path == "" {
			continue
		}
		name, kept := t.library.recordingName(recording.Path)
		recording.Path = t.library.Locate(recording.Path)
		var data []byte
		var expired bool
		if _, err := t.get(`SELECT profile, expired FROM recordings WHERE call = ? AND name = ?`, args{id, name}, &data, &expired); err != nil {
			return err
		}
		// A profile that cannot be read is left out, since scanning the recording makes it again.
		if profile := new(audio.Profile); data != nil && profile.UnmarshalBinary(data) == nil {
			entry.Profiles[i] = profile
		}
		switch {
		case expired:
			entry.Audio[i] = AudioExpired
		case !exists(recording.Path):
			entry.Audio[i] = AudioMissing
		case kept:
			entry.Audio[i] = AudioKept
		default:
			entry.Audio[i] = AudioLinked
		}
	}
	return nil
}

func (t *tx) loadReview(id int64, entry *Entry) error {
	history, err := t.history(id)
	result := &entry.Analysis.Result
	entry.Review, result.Findings = replay(history, result.Findings)
	return err
}

// Sources returns a call's originals, in the order in which they were first saved.
func (l *Library) Sources(ctx context.Context, key review.Key) ([]Source, error) {
	return read(ctx, l, func(t *tx) (sources []Source, err error) {
		id, err := t.idOf(key)
		if err != nil {
			return nil, err
		}
		var hash string
		var packed []byte
		err = t.each(`SELECT hash, data FROM sources WHERE call = ? ORDER BY rowid`, args{id}, args{&hash, &packed}, func() error {
			data, err := inflate(packed)
			sources = append(sources, Source{Hash: hash, Data: data})
			return err
		})
		return sources, err
	})
}

// keys returns the calls that the rest of a statement selects.
func (t *tx) keys(from string, values ...any) (keys []review.Key, err error) {
	var key review.Key
	err = t.each(`SELECT calls.platform, calls.call_id FROM `+from, values, args{&key.Platform, &key.ID}, func() error {
		keys = append(keys, key)
		return nil
	})
	return keys, err
}

// aliases returns every key that a call has gone by.
func (t *tx) aliases(id int64) ([]review.Key, error) {
	return t.keys(`aliases AS calls WHERE call = ?`, id)
}

// Related returns the stored calls that go by any of these keys, as their own or as an alias.
func (l *Library) Related(ctx context.Context, keys ...review.Key) ([]review.Key, error) {
	return read(ctx, l, func(t *tx) ([]review.Key, error) { return t.related(keys) })
}

func (t *tx) related(keys []review.Key) ([]review.Key, error) {
	var all []review.Key
	for _, key := range keys {
		found, err := t.keys(`aliases JOIN calls ON id = call WHERE aliases.call_id = ? AND aliases.platform = ?`, key.ID, key.Platform)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return distinct(all), nil
}

func distinct(keys []review.Key) []review.Key {
	slices.SortFunc(keys, func(a, b review.Key) int { return strings.Compare(a.String(), b.String()) })
	return slices.Compact(keys)
}

// Resolve finds the call that a user means by an id, an alias, or either after "platform:". A call's own id wins over
// another's alias. The error is ErrNotFound or an *AmbiguousError.
func (l *Library) Resolve(ctx context.Context, name string) (review.Key, error) {
	// A platform and an id may each hold colons, so the name is tried as an id after each of its own.
	ids := []string{name}
	for _, id, found := strings.Cut(name, ":"); found; _, id, found = strings.Cut(id, ":") {
		ids = append(ids, id)
	}
	return read(ctx, l, func(t *tx) (review.Key, error) {
		for _, from := range []string{
			`calls WHERE call_id = ?2 AND ?1 IN (call_id, platform || ':' || call_id)`,
			`aliases a JOIN calls ON id = call WHERE a.call_id = ?2 AND ?1 IN (a.call_id, a.platform || ':' || a.call_id)`,
		} {
			var keys []review.Key
			for _, id := range ids {
				found, err := t.keys(from, name, id)
				if err != nil {
					return review.Key{}, err
				}
				keys = append(keys, found...)
			}
			switch keys = distinct(keys); {
			case len(keys) == 1:
				return keys[0], nil
			case len(keys) > 1:
				return review.Key{}, &AmbiguousError{Name: name, Calls: keys}
			}
		}
		return review.Key{}, notFound(name)
	})
}

// Stale returns the calls whose analysis was not made with this fingerprint, in the queue's order.
func (l *Library) Stale(ctx context.Context, fingerprint string) ([]review.Key, error) {
	return read(ctx, l, func(t *tx) ([]review.Key, error) {
		// Two ranges use the index, where <> would read every call to find that none is stale.
		return t.keys(`calls WHERE id IN (SELECT id FROM calls WHERE fingerprint < ?1
			UNION ALL SELECT id FROM calls WHERE fingerprint > ?1) ORDER BY place`, fingerprint)
	})
}
