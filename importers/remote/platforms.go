package remote

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"fourtrack/review"
)

// platform is what differs between the APIs.
type platform struct {
	name, title string
	base        string
	// variable is the environment variable that holds the key.
	variable  string
	authorize func(hop *http.Request, key string)

	// list visits every call that started at or after since. It is nil where calls cannot be pulled.
	list func(ctx context.Context, s session, since time.Time, visit func(listing) error) error
	// callRoute, followed by an id, is the route of one call.
	callRoute string
	// recording finds the request that fetches a recording through the API.
	recording func(ctx context.Context, s session, id string, recording review.Recording) (request, error)
	// unlinked is set when the platform's exports never hold a link to their recording.
	unlinked bool
}

// session is a client's dealings with one platform.
type session struct {
	*Client
	platform *platform
}

var platforms = []*platform{vapi, retell, elevenLabs, bland, twilio}

// Platforms lists the platforms whose calls can be pulled.
func Platforms() []string {
	var names []string
	for _, p := range platforms {
		if p.list != nil {
			names = append(names, p.name)
		}
	}
	return names
}

// KeyedPlatforms lists every platform for which a key can be saved: those of Platforms, and those whose recordings
// alone can be fetched.
func KeyedPlatforms() []string {
	names := make([]string, len(platforms))
	for i, p := range platforms {
		names[i] = p.name
	}
	return names
}

func platformNamed(name string) (*platform, error) {
	for _, p := range platforms {
		if strings.EqualFold(p.name, name) {
			return p, nil
		}
	}
	return nil, fmt.Errorf("%q is not a platform with an API: use %s", name, strings.Join(KeyedPlatforms(), ", "))
}

func bearer(hop *http.Request, key string) { hop.Header.Set("Authorization", "Bearer "+key) }
