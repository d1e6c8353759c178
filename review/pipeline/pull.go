package pipeline

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"fourtrack/importers"
	"fourtrack/importers/remote"
	"fourtrack/review"
	"fourtrack/review/library"
)

const (
	// firstPull is how far back a platform's first pull goes when no time is given.
	firstPull = 24 * time.Hour
	// pullBatch is how many calls are fetched before they are imported, and so the most that a kill can waste.
	pullBatch = 50
)

// Pull says which calls to fetch from a platform.
type Pull struct {
	// Platform is one of remote.Platforms.
	Platform string
	// Since is the earliest start of a call. Zero means where the last pull stopped.
	Since time.Time
	// IDs, if any, are the only calls to fetch.
	IDs []string
}

// Pull fetches calls from a platform and imports them. It passes over those that an earlier pull brought, and unless
// it was given ids it saves the connection with the place from which to go on.
func (p *Pipeline) Pull(ctx context.Context, lib *library.Library, pull Pull, opts Options) (Summary, error) {
	connection := Connection{Platform: pull.Platform}
	if _, err := lib.Preference(ctx, connectionPreference(pull.Platform), &connection); err != nil {
		return Summary{}, err
	}
	if base := opts.Remote.BaseURLs[pull.Platform]; base != "" && base != connection.BaseURL {
		connection.BaseURL, connection.Resume = base, time.Time{} // Another server has other calls.
	}
	if err := connection.validate(); err != nil {
		return Summary{}, err
	}
	r := p.newRun(lib, opts)
	defer r.close()
	if err := r.connect(ctx); err != nil {
		return Summary{}, err
	}
	puller := &puller{run: r, platform: pull.Platform, names: map[string]string{}}
	r.rename = func(path string) string { return cmp.Or(puller.names[path], path) }
	var err error
	if len(pull.IDs) > 0 {
		err = puller.fetchIDs(ctx, pull.IDs)
	} else {
		err = puller.fetchSince(ctx, connection, pull.Since)
	}
	return puller.summary, err
}

// FetchNew pulls from every saved connection. One that fails is listed in the summary, and the others go on.
func (p *Pipeline) FetchNew(ctx context.Context, lib *library.Library, opts Options) (Summary, error) {
	var total Summary
	connections, err := Connections(ctx, lib)
	if err != nil {
		return total, err
	}
	for _, connection := range connections {
		opts := opts
		opts.Download = opts.Download || connection.Download
		summary, err := p.Pull(ctx, lib, Pull{Platform: connection.Platform}, opts)
		if total.add(summary); ctx.Err() != nil {
			return total, ctx.Err()
		} else if err != nil {
			total.Failed = append(total.Failed, importers.Problem{Path: connection.Platform, Err: err})
		}
	}
	return total, nil
}

// puller writes what it fetches to scratch files, and imports those like any others.
type puller struct {
	*run
	platform string
	summary  Summary
	fetched  int
	// pending are the files not yet imported, and names says what to call each.
	dir     string
	pending []string
	names   map[string]string
	// known are the calls that an earlier pull brought.
	known []review.Key
}

func (p *puller) fetchIDs(ctx context.Context, ids []string) error {
	for _, id := range ids {
		export, err := p.client.Call(ctx, p.platform, id)
		if ctx.Err() != nil || remote.Hopeless(err) {
			return cmp.Or(err, p.importPending(ctx))
		}
		if err := p.receive(ctx, p.sourceName(id)+" (by id)", remote.Export{JSON: export, Err: err}); err != nil {
			return err
		}
	}
	return p.importPending(ctx)
}

func (p *puller) fetchSince(ctx context.Context, connection Connection, since time.Time) error {
	last := connection.Resume
	since = cmp.Or(since, last, time.Now().Add(-firstPull))
	resume, err := p.client.Pull(ctx, p.platform, since,
		func(id string) bool { return p.has(ctx, id) },
		func(export remote.Export) error {
			// Once the platform has answered, note where this pull began, in case the process is killed.
			if connection.Resume.IsZero() || since.Before(connection.Resume) {
				connection.Resume = since
				if err := SaveConnection(ctx, p.library, connection); err != nil {
					return err
				}
			}
			return p.receive(ctx, p.sourceName(export.ID), export)
		})
	if err := cmp.Or(err, p.importPending(ctx)); err != nil {
		return err
	}
	// A pull of the last hour must not make the next one skip the days since the one before.
	if last.IsZero() || !since.After(last) {
		connection.Resume = resume
	}
	if err := SaveConnection(ctx, p.library, connection); err != nil {
		return err
	}
	if !p.opts.Download {
		p.summary.add(Summary{Calls: p.known, Unchanged: len(p.known)})
		return nil
	}
	summary, err := p.revise(ctx, p.known, p.download)
	p.summary.add(summary)
	return err
}

// has reports whether a pull has brought the call in its final state. One that came as a webhook, or by its id while
// it was still going on, may be fuller now.
func (p *puller) has(ctx context.Context, id string) bool {
	key := review.Key{Platform: p.platform, ID: id}
	sources, err := storedSources(ctx, p.library, key)
	if err != nil || !slices.ContainsFunc(sources, func(s importers.Source) bool { return s.Name == p.sourceName(id) }) {
		return false
	}
	p.known = append(p.known, key)
	return true
}

func (p *puller) sourceName(id string) string { return p.platform + " API, " + id }

func (p *puller) receive(ctx context.Context, name string, export remote.Export) (err error) {
	p.fetched++
	p.tracker.begin(Fetching, 0)
	p.tracker.reach(p.fetched)
	if export.Err != nil {
		p.summary.Failed = append(p.summary.Failed, importers.Problem{Path: name, Err: export.Err})
		return nil
	}
	if len(p.pending) == 0 {
		if p.dir, err = p.scratch.subfolder(); err != nil {
			return err
		}
	}
	path := filepath.Join(p.dir, strconv.Itoa(p.fetched)+".json")
	if err := os.WriteFile(path, export.JSON, 0o600); err != nil {
		return fmt.Errorf("holding a fetched call: %w", err)
	}
	p.pending, p.names[path] = append(p.pending, path), name
	if len(p.pending) < pullBatch {
		return nil
	}
	return p.importPending(ctx)
}

func (p *puller) importPending(ctx context.Context) error {
	if len(p.pending) == 0 {
		return nil
	}
	summary, err := p.importPaths(ctx, p.pending)
	p.summary.add(summary)
	p.pending = nil
	clear(p.names)
	return errors.Join(err, os.RemoveAll(p.dir))
}
