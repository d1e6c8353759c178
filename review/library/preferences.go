package library

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os/user"
	"strings"
	"time"

	"fourtrack/review"
)

// Preference reads the value stored under name into the variable that into points at, and reports whether there is one.
func (l *Library) Preference(ctx context.Context, name string, into any) (bool, error) {
	return read(ctx, l, func(t *tx) (bool, error) { return t.preference(name, into) })
}

func (t *tx) preference(name string, into any) (bool, error) {
	var data []byte
	found, err := t.get(`SELECT value FROM preferences WHERE name = ?`, args{name}, &data)
	if !found {
		return false, err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return false, fmt.Errorf("reading the preference %q: %w", name, err)
	}
	return true, nil
}

// SetPreference stores value as JSON under name; nil deletes it. It is no place for keys or passwords.
func (l *Library) SetPreference(ctx context.Context, name string, value any) error {
	data, err := encode(value)
	if err != nil {
		return fmt.Errorf("saving the preference %q: %w", name, err)
	}
	return l.write(ctx, func(t *tx) error {
		if value == nil {
			return t.exec(`DELETE FROM preferences WHERE name = ?`, name)
		}
		return t.exec(`INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)`, name, data)
	})
}

const reviewerPreference = "reviewer"

// Reviewer returns the name that verdicts and exports are signed with. Until one is set, it is the user's login.
func (l *Library) Reviewer(ctx context.Context) (string, error) {
	return read(ctx, l, (*tx).reviewer)
}

func (t *tx) reviewer() (string, error) {
	var name string
	if _, err := t.preference(reviewerPreference, &name); err != nil || name != "" {
		return name, err
	}
	if account, err := user.Current(); err == nil {
		name = account.Username
	}
	return cmp.Or(name, "unknown"), nil
}

// SetReviewer sets the name that later verdicts and exports are signed with.
func (l *Library) SetReviewer(ctx context.Context, name string) error {
	return l.SetPreference(ctx, reviewerPreference, strings.TrimSpace(name))
}

// Export records one bundle that left the library. The record outlives the calls in it.
type Export struct {
	At     time.Time    `json:"at"`
	By     string       `json:"by"`
	For    string       `json:"for,omitzero"`
	Reason string       `json:"reason,omitzero"`
	File   string       `json:"file"`
	SHA256 string       `json:"sha256"`
	Calls  []review.Key `json:"calls"`
}

// LogExport adds to the export log. At and By default to now and the reviewer.
func (l *Library) LogExport(ctx context.Context, export Export) error {
	return l.write(ctx, func(t *tx) error {
		reviewer, err := t.reviewer()
		if err != nil {
			return err
		}
		export.By = cmp.Or(export.By, reviewer)
		if export.At.IsZero() {
			export.At = time.Now()
		}
		data, err := encode(export)
		if err != nil {
			return err
		}
		return t.exec(`INSERT INTO exports (data) VALUES (?)`, data)
	})
}

// Exports returns the export log, latest first.
func (l *Library) Exports(ctx context.Context) ([]Export, error) {
	return read(ctx, l, func(t *tx) ([]Export, error) {
		return decoded[Export](t, `SELECT data FROM exports ORDER BY id DESC`)
	})
}

// decoded returns a column of JSON values.
func decoded[T any](t *tx, query string, values ...any) (all []T, err error) {
	var data []byte
	err = t.each(query, values, args{&data}, func() error {
		all = append(all, *new(T))
		return decode(data, &all[len(all)-1])
	})
	return all, err
}
