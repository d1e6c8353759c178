package pipeline

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"

	"fourtrack/importers/remote"
	"fourtrack/review"
	"fourtrack/review/library"
)

// Download fetches the recordings that these stored calls only point at, and checks the calls again. Those that gain
// one count as updated.
func (p *Pipeline) Download(ctx context.Context, lib *library.Library, keys []review.Key, opts Options) (Summary, error) {
	opts.Download = true
	r := p.newRun(lib, opts)
	defer r.close()
	if err := r.connect(ctx); err != nil {
		return Summary{}, err
	}
	return r.revise(ctx, keys, r.download)
}

// Downloadable reports whether Download has anything to fetch for the call.
func (c *Case) Downloadable() bool { return len(remote.Wanted(&c.Call)) > 0 }

func (r *run) connectIfAsked(ctx context.Context) error {
	if !r.opts.Download {
		return nil
	}
	return r.connect(ctx)
}

// connect makes the run's client. A platform's saved connection gives its address unless the options do.
func (r *run) connect(ctx context.Context) (err error) {
	options := r.opts.Remote
	options.BaseURLs = map[string]string{}
	if r.library != nil {
		connections, err := Connections(ctx, r.library)
		if err != nil {
			return err
		}
		for _, connection := range connections {
			options.BaseURLs[connection.Platform] = connection.BaseURL
		}
	}
	maps.Copy(options.BaseURLs, r.opts.Remote.BaseURLs)
	r.client, err = remote.NewClient(options)
	return err
}

// downloadShare is the part of a call's progress that its download stands for.
func downloadShare(r *run) float64 {
	if r.opts.Download {
		return 0.8
	}
	return 0
}

// download fetches the recordings that the call lacks, if the run was asked to.
func (r *run) download(ctx context.Context, j *job) error {
	if !r.opts.Download {
		return nil
	}
	if j.stored && j.changed {
		// A later export may bring fresh links, or the recording itself.
		if err := j.rebuild(); err != nil {
			j.drop(err)
			return nil
		}
	}
	wanted, fetched := remote.Wanted(&j.Call), false
	for i, recording := range wanted {
		dir, err := r.scratch.subfolder()
		if err != nil {
			return err
		}
		j.downloads = append(j.downloads, dir)
		recording.Path = filepath.Join(dir, "recording")
		err = r.client.Download(ctx, j.Call.Key(), recording, recording.Path, func(done, total int64) {
			r.tracker.advance(j, downloadShare(r)*(float64(i)+max(0, float64(done)/float64(cmp.Or(total, -1))))/float64(len(wanted)))
		})
		if err == nil {
			err = j.addDownload(recording)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		} else if err != nil {
			j.fail(j.name(), fmt.Errorf("the recording of call %s was not downloaded: %w", j.Call.ID, err))
		}
		fetched = fetched || err == nil
	}
	if fetched {
		if err := j.rebuild(); err != nil {
			j.drop(err)
		}
	}
	return nil
}

func (j *job) addDownload(recording review.Recording) error {
	recording.Channels = nil // The export's own entry has the roles, and they are only a claim about the file.
	source, err := recordingSource(recording)
	if err != nil {
		return fmt.Errorf("what came is not a recording: %s", withoutPath(err, recording.Path))
	}
	source.Name = "download"
	j.addSource(source)
	return nil
}
