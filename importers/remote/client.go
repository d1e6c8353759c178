// Package remote fetches calls and recordings from voice platforms. It uses the network only when asked to.
//
// A key goes to its platform's API and nowhere else: not across a redirect, not into an error, and not into what is
// returned. A URL that an export names is someone else's text, so it may not reach a private address.
package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// DefaultMaxBytes is the size limit of one recording: a little over four hours of 16 kHz stereo WAV.
const DefaultMaxBytes = 1 << 30

// Options say where a Client may go and how much it may fetch.
type Options struct {
	// BaseURLs replaces the API address of a platform, for a region, a gateway or a test.
	BaseURLs map[string]string
	// AllowPrivate lets URLs inside exports lead to private and loopback addresses.
	AllowPrivate bool
	// MaxBytes limits each recording. Zero means DefaultMaxBytes.
	MaxBytes int64
	// Waiting, if set, is told of each pause before a retry.
	Waiting func(pause time.Duration, cause error)
}

// Client fetches from any of the platforms. It is safe for concurrent use.
type Client struct {
	options       Options
	bases         map[string]*url.URL
	open, guarded *http.Transport
	keys          keyCache
	// sleep and patience are fields so that tests need not wait.
	sleep    func(ctx context.Context, pause time.Duration) error
	patience time.Duration
}

// NewClient checks the options. It sends nothing, and reads no key until one is needed.
func NewClient(options Options) (*Client, error) {
	if options.MaxBytes <= 0 {
		options.MaxBytes = DefaultMaxBytes
	}
	c := &Client{
		options: options, bases: map[string]*url.URL{},
		open: newTransport(nil), guarded: newTransport(refusePrivate),
		sleep: sleep, patience: stallLimit,
	}
	for _, p := range platforms {
		address := options.BaseURLs[p.name]
		if address == "" {
			address = p.base
		}
		base, err := parseBase(address)
		if err != nil {
			return nil, err
		}
		c.bases[p.name] = base
	}
	return c, nil
}

// Close releases idle connections.
func (c *Client) Close() {
	c.open.CloseIdleConnections()
	c.guarded.CloseIdleConnections()
}

func parseBase(address string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimRight(address, "/"))
	switch {
	case err != nil, base.Host == "", base.Scheme != "http" && base.Scheme != "https":
		return nil, errors.New("a base URL must look like https://host or https://host/prefix")
	case base.User != nil, base.RawQuery != "", base.Fragment != "":
		// A base URL is saved with its connection, so it must not be a place to keep a secret.
		return nil, errors.New("a base URL may not hold a user name, a password or a query")
	case base.Scheme == "http" && !isLoopbackHost(base.Hostname()):
		return nil, fmt.Errorf("the base URL of %s must use https, or the key would travel in the clear", base.Host)
	}
	return base, nil
}

// api prepares a request to a platform. The path is already escaped, and may end in a query.
func (c *Client) api(p *platform, path string) (request, error) {
	key, err := c.keys.get(p)
	if err != nil {
		return request{}, err
	}
	base := c.bases[p.name]
	return request{
		url: base.String() + path, platform: p, key: key,
		// An API that the user placed on a private network may keep its files there too.
		privateRedirects: c.options.AllowPrivate || isPrivateHost(base.Hostname()),
	}, nil
}

// link prepares a request for a URL that came from an export. It never carries a key.
func (c *Client) link(address string) request {
	return request{url: address, privateRedirects: c.options.AllowPrivate}
}
