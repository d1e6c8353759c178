package library

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// applicationID marks an SQLite file as a library. It spells "4trk".
const applicationID = 0x3474726b

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations returns the scripts in order. A library's format is the number of them that it has been through.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // Embedded files can always be read.
	steps := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		steps[i] = string(script)
	}
	return steps
}

// formatOf returns the format of a library, which is 0 for an empty database, and refuses any other file.
func formatOf(ctx context.Context, db *sql.DB, newest int) (int, error) {
	var application, format, objects int
	err := db.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &format, &objects)
	switch {
	case err != nil:
		return 0, err
	case application == 0 && format == 0 && objects == 0:
		return 0, nil
	case application != applicationID || format < 1:
		return 0, fmt.Errorf("%w, but another program's database", ErrNotLibrary)
	case format > newest:
		return 0, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, format, newest)
	}
	return format, nil
}

// migrate brings the library to the newest format, and to write-ahead logging, which lets readers and a writer work at
// once. A new file lacks that, and so does a restored backup.
func (l *Library) migrate(ctx context.Context, steps []string) error {
	format, err := formatOf(ctx, l.writer, len(steps))
	if err != nil {
		return err
	}
	var journal string
	if err := l.writer.QueryRowContext(ctx, `PRAGMA journal_mode`).Scan(&journal); err != nil || format == len(steps) && journal == "wal" {
		return err
	}
	return l.duringUpkeep(func() error {
		if _, err := l.writer.ExecContext(ctx, `PRAGMA journal_mode = WAL`); err != nil {
			return err
		}
		return l.runSteps(ctx, steps)
	})
}

// runSteps runs those that the library lacks, in one transaction. It reads the format again, since another process
// may have migrated while this one waited.
func (l *Library) runSteps(ctx context.Context, steps []string) error {
	format, err := formatOf(ctx, l.writer, len(steps))
	if err != nil || format == len(steps) {
		return err
	}
	if format > 0 {
		if err := l.backUp(ctx, format); err != nil {
			return err
		}
	}
	return l.transact(ctx, l.writer, func(t *tx) error {
		for i, script := range steps[format:] {
			if _, err := t.sql.Exec(script); err != nil {
				return fmt.Errorf("updating to format %d: %w", format+i+1, err)
			}
		}
		_, err := t.sql.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, applicationID, len(steps)))
		return err
	})
}

func (l *Library) backupFolder() string { return filepath.Join(l.folder(), "backups") }

func (l *Library) backUp(ctx context.Context, format int) error {
	backup := filepath.Join(l.backupFolder(), fmt.Sprintf("format-%d.db", format))
	partial := backup + partialSuffix
	if err := os.MkdirAll(l.backupFolder(), folderMode); err != nil {
		return err
	}
	// An earlier attempt may have been killed. Its rollback journal must not be applied to this copy.
	if err := os.RemoveAll(partial + "-journal"); err != nil {
		return err
	}
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, fileMode)
	if err != nil {
		return err
	}
	if _, err := l.writer.ExecContext(ctx, `VACUUM INTO ?`, partial); err != nil {
		return errors.Join(fmt.Errorf("backing up before an update: %w", err), file.Close(), os.Remove(partial))
	}
	return publish(file, backup)
}
