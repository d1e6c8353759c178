package library

import (
	"context"
	"os"
	"path/filepath"
)

// Usage is what a library holds, with sizes in bytes.
type Usage struct {
	Calls    int   `json:"calls"`
	Database int64 `json:"database_bytes"`
	Audio    int64 `json:"audio_bytes"`
	Backups  int64 `json:"backup_bytes"`
	// Expirable is the part of Audio that ExpireAudio would free if given every call.
	Expirable int64 `json:"expirable_bytes"`
}

// Total returns the library's size on disk.
func (u Usage) Total() int64 { return u.Database + u.Audio + u.Backups }

// Usage measures the library. Linked recordings do not count.
func (l *Library) Usage(ctx context.Context) (Usage, error) {
	return read(ctx, l, func(t *tx) (usage Usage, err error) {
		if _, err := t.get(`SELECT count(*) FROM calls`, nil, &usage.Calls); err != nil {
			return usage, err
		}
		if usage.Audio, usage.Expirable, err = t.audioUsage(); err != nil {
			return usage, err
		}
		usage.Database = sizeOf(l.path) + sizeOf(l.path+"-wal")
		backups, _ := os.ReadDir(l.backupFolder()) // It does not exist until a migration.
		for _, backup := range backups {
			usage.Backups += sizeOf(filepath.Join(l.backupFolder(), backup.Name()))
		}
		return usage, nil
	})
}

// audioUsage counts a copy once, however many calls share it, and as expirable only if none of them is spared.
func (t *tx) audioUsage() (all, expirable int64, err error) {
	spared, err := t.places(Query{filters: []filter{{field: "is", values: []value{{text: "flagged"}, {text: "held"}}}}}, Worst, 0, unlimited)
	if err != nil {
		return 0, 0, err
	}
	_, err = t.get(`SELECT coalesce(sum(size), 0), coalesce(sum(iif(spared, 0, size)), 0) FROM (
		SELECT max(bytes) AS size, max(call IN (SELECT value FROM json_each(?))) AS spared
		FROM recordings WHERE bytes > 0 GROUP BY name)`, args{idList(spared)}, &all, &expirable)
	return all, expirable, err
}
