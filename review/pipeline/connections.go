package pipeline

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"fourtrack/importers/remote"
	"fourtrack/review/library"
)

// Connection is a library's standing arrangement with a platform. Its key is in the environment or the system
// keyring (see remote.SaveKey), never here.
type Connection struct {
	// Platform is one of remote.Platforms.
	Platform string `json:"platform"`
	// BaseURL replaces the platform's usual API address.
	BaseURL string `json:"base_url,omitzero"`
	// Download has FetchNew fetch recordings too.
	Download bool `json:"download,omitzero"`
	// Resume is where the next pull starts. Zero means a day ago.
	Resume time.Time `json:"resume,omitzero"`
}

func connectionPreference(platform string) string { return "pipeline.connection." + platform }

// Connections returns the library's saved connections.
func Connections(ctx context.Context, lib *library.Library) ([]Connection, error) {
	var connections []Connection
	for _, platform := range remote.Platforms() {
		var connection Connection
		if found, err := lib.Preference(ctx, connectionPreference(platform), &connection); err != nil {
			return nil, err
		} else if found {
			connections = append(connections, connection)
		}
	}
	return connections, nil
}

// SaveConnection stores a connection, in place of any to the same platform. It sends nothing.
func SaveConnection(ctx context.Context, lib *library.Library, connection Connection) error {
	if err := connection.validate(); err != nil {
		return err
	}
	return lib.SetPreference(ctx, connectionPreference(connection.Platform), connection)
}

// ForgetConnection deletes the connection to a platform. Its key stays in the keyring until remote.ForgetKey.
func ForgetConnection(ctx context.Context, lib *library.Library, platform string) error {
	return lib.SetPreference(ctx, connectionPreference(platform), nil)
}

func (c Connection) validate() error {
	if !slices.Contains(remote.Platforms(), c.Platform) {
		return fmt.Errorf("calls cannot be pulled from %q: use %s", c.Platform, strings.Join(remote.Platforms(), ", "))
	}
	_, err := remote.NewClient(remote.Options{BaseURLs: map[string]string{c.Platform: c.BaseURL}})
	return err
}
