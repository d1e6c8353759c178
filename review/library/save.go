package library

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"fourtrack/audio"
	"fourtrack/review"
)

// Source is one of the originals that a call is built from. The library does not look inside it.
type Source struct {
	// Hash identifies the source within its call.
	Hash string
	Data []byte
	// Recordings lists the files that the source refers to, so that they live as long as the call. Only Save reads it.
	Recordings []string
}

// Entry is a call with everything that the library keeps about it.
type Entry struct {
	Call     review.Call
	Analysis review.Analysis
	// Fingerprint identifies the checks, settings and rules that made Analysis. It is empty once that is out of date.
	Fingerprint string
	// Profiles runs parallel to Call.Audio. Saving a nil one leaves the stored one in place.
	Profiles []*audio.Profile
	// Sources are all that Call was built from. Save adds or updates them, and drops none. Load leaves them out.
	Sources []Source
	// Replaces names stored calls that have proved to be this one. Their sources and reviews move to it.
	Replaces []review.Key
	// Revision is set by Load. Handed back in an entry without sources, it keeps a slow re-check from overwriting
	// something newer.
	Revision int64

	// Load fills in the rest, and Save ignores it.

	Adjustment review.Adjustment
	// Legs are the calls that a reviewer linked to this one.
	Legs []review.Leg
	// Edits are a reviewer's changes to the automatic redaction.
	Edits review.Data
	// Audio runs parallel to Call.Audio.
	Audio  []AudioState
	Review Review
	// AgentName is the name to show for the agent.
	AgentName string
}

// content is the part of an entry that is stored as one value. It holds nothing that a reviewer added.
type content struct {
	Call     review.Call     `json:"call"`
	Analysis review.Analysis `json:"analysis"`
}

// prepared is an entry with the costly encoding done, which need not hold up other writers.
type prepared struct {
	*Entry
	content  *content
	data     []byte
	sources  [][]byte
	profiles map[string][]byte
	// arrived lists the kept copies that the saved call needs.
	arrived []string
}

// Save stores the entries in one transaction; a few hundred at a time suits a large import. What reviewers did to a
// call stays attached. An entry without sources only updates a call: it is passed over if the call has been removed,
// or has changed since the entry's Revision.
func (l *Library) Save(ctx context.Context, entries ...*Entry) error {
	batch := make([]*prepared, len(entries))
	for i, entry := range entries {
		var err error
		if batch[i], err = prepare(entry); err != nil {
			return fmt.Errorf("saving call %q: %w", entry.Call.Key(), err)
		}
	}
	err := l.write(ctx, func(t *tx) error {
		for _, entry := range batch {
			if err := t.save(entry); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, entry := range batch {
		for _, name := range entry.arrived {
			_ = os.Remove(l.marker(name)) // One that stays does no harm, now that a call needs the copy.
		}
	}
	return nil
}

func prepare(entry *Entry) (*prepared, error) {
	if entry.Call.ID == "" {
		return nil, errors.New("it has no id")
	}
	p := &prepared{Entry: entry, content: &content{entry.Call, entry.Analysis}, profiles: map[string][]byte{}}
	p.content.Analysis.Result.Findings = withoutReview(entry.Analysis.Result.Findings)
	data, err := encode(p.content)
	if err != nil {
		return nil, err
	}
	p.data = deflate(data)
	for _, source := range entry.Sources {
		p.sources = append(p.sources, deflate(source.Data))
	}
	for i, profile := range entry.Profiles[:min(len(entry.Profiles), len(entry.Call.Audio))] {
		if profile == nil {
			continue
		}
		if p.profiles[entry.Call.Audio[i].Path], err = profile.MarshalBinary(); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (t *tx) save(p *prepared) error {
	key := p.Call.Key()
	var id, revision int64
	found, err := t.get(`SELECT id, revision FROM calls WHERE call_id = ? AND platform = ?`, args{key.ID, key.Platform}, &id, &revision)
	if err != nil {
		return err
	}
	if overtaken := p.Revision != 0 && p.Revision != revision; len(p.Sources) == 0 && (!found || overtaken) {
		return nil
	}
	if !found {
		if _, err := t.get(`INSERT INTO calls (call_id, platform) VALUES (?, ?) RETURNING id`, args{key.ID, key.Platform}, &id); err != nil {
			return err
		}
	}
	for _, step := range []func(int64, *prepared) error{t.absorbReplaced, t.saveSources, t.saveAliases, t.saveRecordings} {
		if err := step(id, p); err != nil {
			return err
		}
	}
	if err := t.exec(`INSERT OR REPLACE INTO contents (call, data) VALUES (?, ?)`, id, p.data); err != nil {
		return err
	}
	return t.reindex(id, p.content)
}

// absorbReplaced moves to call id everything original about the calls that the entry replaces, and deletes those.
func (t *tx) absorbReplaced(id int64, p *prepared) error {
	for _, key := range p.Replaces {
		old, err := t.idOf(key)
		if errors.Is(err, ErrNotFound) || old == id {
			continue
		} else if err != nil {
			return err
		}
		for _, table := range []string{"sources", "aliases", "recordings", "corrections", "journal"} {
			if err := t.exec(`UPDATE OR IGNORE `+table+` SET call = ? WHERE call = ?`, id, old); err != nil {
				return err
			}
		}
		if err := t.deleteCall(old); err != nil {
			return err
		}
	}
	return nil
}

// saveSources also sets the fingerprint. If another import added a source meanwhile, the call was built without it,
// and so it is stored as out of date.
func (t *tx) saveSources(id int64, p *prepared) error {
	for i, source := range p.Sources {
		err := t.exec(`INSERT INTO sources (call, hash, data) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET data = ?3 WHERE data <> ?3`,
			id, source.Hash, p.sources[i])
		if err != nil {
			return err
		}
	}
	stored, err := column[string](t, `SELECT hash FROM sources WHERE call = ?`, id)
	if err != nil {
		return err
	}
	fingerprint := p.Fingerprint
	for _, hash := range stored {
		if len(p.Sources) > 0 && !slices.ContainsFunc(p.Sources, func(s Source) bool { return s.Hash == hash }) {
			fingerprint = ""
		}
	}
	return t.exec(`UPDATE calls SET fingerprint = ?, revision = revision + 1 WHERE id = ?`, fingerprint, id)
}

// saveAliases drops none, so that a name that once found the call always does.
func (t *tx) saveAliases(id int64, p *prepared) error {
	for _, alias := range append([]review.Key{p.Call.Key()}, p.Call.Aliases...) {
		if alias.ID == "" {
			continue
		}
		if err := t.exec(`INSERT OR IGNORE INTO aliases (call_id, platform, call) VALUES (?, ?, ?)`, alias.ID, alias.Platform, id); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) saveRecordings(id int64, p *prepared) error {
	var paths []string
	for _, recording := range p.Call.Audio {
		paths = append(paths, recording.Path)
	}
	for _, source := range p.Sources {
		paths = append(paths, source.Recordings...)
	}
	slices.Sort(paths)
	for _, path := range slices.Compact(paths) {
		if path == "" {
			continue
		}
		var size int64
		name, kept := t.library.recordingName(path)
		if kept {
			size, p.arrived = sizeOf(t.library.keptFile(name)), append(p.arrived, name)
		}
		// Expired audio comes back with an import of it, and not with a re-check while another call holds the copy.
		restored := size > 0 && len(p.Sources) > 0
		err := t.exec(`INSERT INTO recordings (call, name, bytes, profile) VALUES (?1, ?2, ?3, ?4)
			ON CONFLICT DO UPDATE SET profile = coalesce(?4, profile), expired = expired AND NOT ?5, bytes = iif(expired AND NOT ?5, 0, ?3)`,
			id, name, size, nullable(p.profiles[path]), restored)
		if err != nil {
			return err
		}
	}
	return nil
}

func nullable(data []byte) any {
	if len(data) == 0 {
		return nil
	}
	return data
}

// SetAdjustment stores a reviewer's correction to a call's alignment, which makes its analysis out of date.
func (l *Library) SetAdjustment(ctx context.Context, key review.Key, adjustment review.Adjustment) error {
	return l.correct(ctx, key, "adjustment", adjustment, true)
}

// SetLegs stores the calls that a reviewer linked to this one, which makes its analysis out of date.
func (l *Library) SetLegs(ctx context.Context, key review.Key, legs []review.Leg) error {
	return l.correct(ctx, key, "legs", legs, true)
}

// SetEdits stores a reviewer's changes to a call's redaction, as any JSON.
func (l *Library) SetEdits(ctx context.Context, key review.Key, edits review.Data) error {
	return l.correct(ctx, key, "edits", edits, false)
}

func (l *Library) correct(ctx context.Context, key review.Key, name string, value any, outdates bool) error {
	data, err := encode(value)
	if err != nil {
		return fmt.Errorf("saving the %s of call %q: %w", name, key, err)
	}
	if string(data) == "null" {
		data = nil
	}
	return l.write(ctx, func(t *tx) error {
		id, err := t.idOf(key)
		if err != nil {
			return err
		}
		err = t.exec(`INSERT INTO corrections (call, `+name+`) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET `+name+` = ?2`, id, nullable(data))
		if err != nil || !outdates {
			return err
		}
		return t.exec(`UPDATE calls SET fingerprint = '', revision = revision + 1 WHERE id = ?`, id)
	})
}
