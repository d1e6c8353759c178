package pipeline

import (
	"context"
	"errors"
	"os"
	"reflect"
	"slices"

	"fourtrack/importers"
	"fourtrack/review"
)

// join turns a call that has just been read into the stored call that it belongs to, with whatever is new added.
func (r *run) join(ctx context.Context, j *job) error {
	bare := !slices.ContainsFunc(j.sources, isExport)
	relatives, err := r.relatives(ctx, importers.Found{Call: j.Call, Sources: j.sources})
	if err == nil && len(relatives) == 0 && bare {
		// A recording that came with its export earlier is no new call now. Should several have it, they stay apart.
		relatives, err = r.library.Holding(ctx, j.sources[0].Path)
		relatives = relatives[:min(1, len(relatives))]
	}
	if err != nil || len(relatives) == 0 {
		return err
	}
	merged := &job{}
	for _, key := range relatives {
		stored := jobFor(key)
		switch err := r.load(ctx, stored); {
		case err != nil:
			return err
		case stored.dropped:
		case !merged.stored:
			merged = stored
		default:
			merged.Replaces, merged.changed = append(merged.Replaces, key), true
			merged.sources = append(merged.sources, slices.DeleteFunc(stored.sources, func(s importers.Source) bool {
				return indexOfSource(merged.sources, s.Hash) >= 0
			})...)
		}
	}
	if !merged.stored {
		return nil
	}
	arrivals := j.sources
	j.Entry, j.sources, j.stored, j.changed, j.fresh = merged.Entry, merged.sources, true, merged.changed, nil
	for _, source := range arrivals {
		if at := slices.IndexFunc(j.sources, func(s importers.Source) bool { return sameSound(s, source) }); bare && at >= 0 {
			// The stored source says how the recording belongs to the call. All that can be new is where it is.
			source.Hash, source.Data = j.sources[at].Hash, j.sources[at].Data
		}
		if at := indexOfSource(j.sources, source.Hash); at < 0 || r.supersedes(source, j.sources[at]) {
			j.addSource(source)
		}
	}
	return nil
}

// sameSound reports whether two sources are recordings with the same bytes, and so would make the same call alone.
func sameSound(a, b importers.Source) bool {
	keys := func(s importers.Source) []review.Key { return importers.Found{Sources: []importers.Source{s}}.Keys() }
	return a.Path != "" && b.Path != "" && slices.Equal(keys(a), keys(b))
}

// relatives lists the stored calls that are this one, its namesake first.
func (r *run) relatives(ctx context.Context, found importers.Found) ([]review.Key, error) {
	own := found.Call.Key()
	names := append([]review.Key{own}, found.Call.Aliases...)
	candidates, err := r.library.Related(ctx, names...)
	if err != nil {
		return nil, err
	}
	// A recording that came first is a call of its own. Another call that merely has the same file is not this one.
	for _, key := range found.Keys() {
		if slices.Contains(names, key) {
			continue
		}
		holders, err := r.library.Related(ctx, key)
		if err != nil {
			return nil, err
		}
		if slices.Contains(holders, key) {
			candidates = append(candidates, key)
		}
	}
	var relatives []review.Key
	if slices.Contains(candidates, own) {
		relatives = append(relatives, own)
	}
	for _, key := range candidates {
		rules := func(other review.Key) bool { return key == other || importers.Distinct(key, other) }
		if !rules(own) && !slices.ContainsFunc(relatives, rules) {
			relatives = append(relatives, key)
		}
	}
	return relatives, nil
}

// supersedes reports whether a source says something that a stored one with the same content does not: new answers to
// its ambiguities, or where a recording is now.
func (r *run) supersedes(source, stored importers.Source) bool {
	if source.Path == "" {
		answered := !reflect.ValueOf(source.Answers).IsZero()
		return answered && string(review.DataOf(source.Answers)) != string(review.DataOf(stored.Answers))
	}
	if _, err := os.Stat(stored.Path); errors.Is(err, os.ErrNotExist) {
		return true
	}
	// Importing a linked recording again, without asking for a link, is how it becomes a copy.
	return !r.opts.Link && source.Path == stored.Path
}
