package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"fourtrack/assets"
	"fourtrack/review"
	"fourtrack/review/library"
)

// Import checks the calls in files, folders, zips and bundles, and adds them to the library. A call that is already
// there is merged with what is new about it, and keeps its verdicts. The summary holds even after an error: the calls
// that it counts are safely stored.
func (p *Pipeline) Import(ctx context.Context, lib *library.Library, paths []string, opts Options) (Summary, error) {
	r := p.newRun(lib, opts)
	defer r.close()
	if err := r.connectIfAsked(ctx); err != nil {
		return Summary{}, err
	}
	return r.importPaths(ctx, paths)
}

// Demo imports the fictional calls that are built into the program.
func (p *Pipeline) Demo(ctx context.Context, lib *library.Library, opts Options) (Summary, error) {
	r := p.newRun(lib, opts)
	defer r.close()
	dir, err := r.scratch.subfolder()
	if err == nil {
		err = os.CopyFS(dir, assets.Demo)
	}
	if err != nil {
		return Summary{}, fmt.Errorf("unpacking the demo calls: %w", err)
	}
	r.rename = func(name string) string { return "demo/" + filepath.Base(name) }
	return r.importPaths(ctx, []string{dir})
}

func (r *run) importPaths(ctx context.Context, paths []string) (Summary, error) {
	batch := r.newBatch(ctx)
	err := batch.finish(r.read(ctx, paths, []step{r.join, r.download, r.bringUpToDate}, &batch.summary, batch.add))
	if err != nil || batch.summary.Added+batch.summary.Updated == 0 {
		return batch.summary, err
	}
	// A call that two imports, or two parts of this one, added to at once is stored without a fingerprint.
	stale, err := r.library.Stale(ctx, r.fingerprint)
	if err != nil || len(stale) == 0 {
		return batch.summary, err
	}
	imported := map[review.Key]bool{}
	for _, key := range batch.summary.Calls {
		imported[key] = true
	}
	_, err = r.revise(ctx, slices.DeleteFunc(stale, func(key review.Key) bool { return !imported[key] }))
	return batch.summary, err
}

// bringUpToDate does what is left to do for a call before it is saved, which is nothing if it is stored as it stands.
func (r *run) bringUpToDate(ctx context.Context, j *job) error {
	if !j.changed && j.Fingerprint == r.fingerprint {
		j.current = true
		return nil
	}
	if j.changed {
		if err := r.keepRecordings(ctx, j); err != nil || j.dropped {
			return err
		}
	}
	if j.stored && len(j.sources) > 0 {
		if err := j.rebuild(); err != nil && j.changed {
			j.drop(err)
			return nil
		} else if err != nil {
			j.warn(fmt.Errorf("call %s was checked as it was stored, since its export can no longer be read: %w", j.Call.ID, err))
		}
	}
	return r.examine(ctx, j)
}

// keepRecordings copies the call's new recordings into the library.
func (r *run) keepRecordings(ctx context.Context, j *job) error {
	kept := map[string]string{}
	for i := range j.sources {
		source := &j.sources[i]
		if source.Path == "" || !j.fresh[source.Hash] || r.opts.Link && !r.scratch.holds(source.Path) {
			continue
		}
		path, err := r.library.Keep(ctx, source.Path)
		if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == source.Path {
			j.drop(fmt.Errorf("its recording %s could not be read: %w", source.Name, failure.Err))
			return nil
		} else if err != nil {
			return err
		}
		kept[source.Path], source.Path = path, path
	}
	for i, recording := range j.Call.Audio {
		if path, ok := kept[recording.Path]; ok {
			j.Call.Audio[i].Path = path
		}
	}
	for _, dir := range j.downloads {
		_ = os.RemoveAll(dir) // Only to save space: the whole scratch folder goes in the end.
	}
	return nil
}
