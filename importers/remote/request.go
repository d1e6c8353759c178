package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/tidwall/gjson"
)

const (
	// A server that sends nothing for this long is taken for gone.
	stallLimit = time.Minute
	// A page of 100 full Vapi calls is about 4 MB, so this leaves room for very long prompts.
	maxJSONBytes = 128 << 20
	maxRedirects = 8
	// Shorter keys exist only in trials, and blanking one would blank ordinary words.
	shortestKey = 8
)

var errStalled = errors.New("the server stopped answering")

// request is something to fetch. It has a platform and a key only when it goes to that platform's API.
type request struct {
	url string
	// body, if set, is JSON to post.
	body             []byte
	platform         *platform
	key              string
	privateRedirects bool
}

// withoutKey blanks the key wherever a server has echoed it, as a call's own tool settings sometimes do.
func (r request) withoutKey(text []byte) []byte {
	if len(r.key) < shortestKey {
		return text
	}
	return bytes.ReplaceAll(text, []byte(r.key), []byte("[key]"))
}

// attempt makes the request once and hands a successful response to read.
func (c *Client) attempt(ctx context.Context, r request, read func(*http.Response) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(c.patience, func() { cancel(errStalled) })
	defer watchdog.Stop()

	response, err := c.follow(ctx, r)
	if err == nil {
		defer response.Body.Close()
		response.Body = watchedBody{response.Body, func() { watchdog.Reset(c.patience) }}
		if response.StatusCode == http.StatusOK {
			err = read(response)
		} else {
			err = refusalOf(r, response)
		}
	}
	if err != nil && errors.Is(context.Cause(ctx), errStalled) {
		return transient{errStalled}
	}
	return err
}

// follow sends the request and follows its redirects. It does so by hand because http.Client would pass on custom
// headers, put a signed URL in the Referer header, and quote it in errors.
func (c *Client) follow(ctx context.Context, r request) (*http.Response, error) {
	hop, err := r.firstHop(ctx)
	if err != nil {
		return nil, err
	}
	mayBePrivate := r.platform != nil || r.privateRedirects
	for range maxRedirects {
		response, err := c.roundTrip(hop, mayBePrivate)
		if err != nil {
			return nil, connectionError(hop.URL.Host, err)
		}
		next, err := response.Location()
		if response.StatusCode/100 != 3 || err != nil {
			return response, nil
		}
		response.Body.Close()
		if hop, err = newHop(ctx, http.MethodGet, next.String(), nil); err != nil {
			return nil, err
		}
		mayBePrivate = r.privateRedirects
	}
	return nil, fmt.Errorf("%s redirects without end", hop.URL.Host)
}

func (r request) firstHop(ctx context.Context) (*http.Request, error) {
	method := http.MethodGet
	if r.body != nil {
		method = http.MethodPost
	}
	hop, err := newHop(ctx, method, r.url, r.body)
	if err == nil && r.platform != nil {
		r.platform.authorize(hop, r.key)
	}
	return hop, err
}

func newHop(ctx context.Context, method, address string, body []byte) (*http.Request, error) {
	hop, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil || hop.URL.Host == "" || hop.URL.Scheme != "http" && hop.URL.Scheme != "https" {
		return nil, errors.New("the link is not an http or https URL")
	}
	hop.Header.Set("User-Agent", "Fourtrack")
	if body != nil {
		hop.Header.Set("Content-Type", "application/json")
	}
	return hop, nil
}

// watchedBody reports each sign of life, and marks a broken connection as worth another try.
type watchedBody struct {
	io.ReadCloser
	alive func()
}

func (b watchedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.alive()
	if err != nil && !errors.Is(err, io.EOF) {
		err = transient{fmt.Errorf("the connection broke: %w", err)}
	}
	return n, err
}

// copyAtMost copies a response's body, and fails rather than cut it short.
func copyAtMost(w io.Writer, response *http.Response, limit int64) error {
	tooLarge := fmt.Errorf("%w of %s", ErrTooLarge, humanize.IBytes(uint64(limit)))
	if response.ContentLength > limit {
		return tooLarge
	}
	n, err := io.Copy(w, io.LimitReader(response.Body, limit+1))
	if err == nil && n > limit {
		return tooLarge
	}
	return err
}

// askJSON calls a platform's API, with POST when there is a body.
func (c *Client) askJSON(ctx context.Context, p *platform, path string, body []byte) (gjson.Result, error) {
	r, err := c.api(p, path)
	if err != nil {
		return gjson.Result{}, err
	}
	r.body = body
	var answer bytes.Buffer
	err = c.fetch(ctx, r, func(response *http.Response) error {
		answer.Reset()
		return copyAtMost(&answer, response, maxJSONBytes)
	})
	if err != nil {
		return gjson.Result{}, err
	}
	if !json.Valid(answer.Bytes()) {
		return gjson.Result{}, fmt.Errorf("%s did not answer with JSON: check the base URL", p.title)
	}
	return gjson.ParseBytes(r.withoutKey(answer.Bytes())), nil
}

// segment escapes an id from an export or a user, so that it cannot choose another route of the API.
func segment(id string) string {
	if id == "" || id == "." || id == ".." {
		return "-"
	}
	return url.PathEscape(id)
}
