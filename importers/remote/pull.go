package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// pageSize is the most that all three platforms allow.
	pageSize = 100
	// The next pull starts this much early, for clocks that differ and calls that are listed late.
	resumeOverlap = 10 * time.Minute
	// No platform lets a call last this long, so one that still looks unfinished never will be.
	longestCall = 24 * time.Hour
)

// Export is one call as its platform's API gave it, or the reason why it did not.
type Export struct {
	ID   string
	JSON []byte
	Err  error
}

// listing is a call's row in a list. It has the export where the list holds whole calls.
type listing struct {
	id       string
	started  time.Time
	finished bool
	export   string
}

// Pull fetches the finished calls that started at or after since, leaving out those for which skip is true.
// It returns the time from which the next pull should start so as to miss nothing: calls that were still going on,
// or that could not be fetched this time, lie after it. After an error, that is since.
func (c *Client) Pull(
	ctx context.Context, platformName string, since time.Time, skip func(id string) bool, emit func(Export) error,
) (resume time.Time, err error) {
	s, err := c.pullSession(platformName)
	if err != nil {
		return since, err
	}
	now := time.Now()
	resume = now.Add(-resumeOverlap)
	comeBackFor := func(call listing) {
		if call.started.Before(resume) {
			resume = call.started
		}
	}
	err = s.platform.list(ctx, s, since, func(call listing) error {
		switch {
		case call.id == "":
			return fmt.Errorf("%s listed a call without an id", s.platform.title)
		case !call.finished:
			if now.Sub(call.started) < longestCall {
				comeBackFor(call)
			}
			return nil
		case skip(call.id):
			return nil
		case call.export != "":
			return emit(Export{ID: call.id, JSON: []byte(call.export)})
		}
		export, err := c.Call(ctx, platformName, call.id)
		if ctx.Err() != nil || Hopeless(err) {
			return err
		}
		if err != nil && !hasStatus(err, http.StatusNotFound) {
			comeBackFor(call)
		}
		return emit(Export{ID: call.id, JSON: export, Err: err})
	})
	if err != nil || resume.Before(since) {
		return since, err
	}
	return resume, nil
}

// Call fetches one call's export.
func (c *Client) Call(ctx context.Context, platformName, id string) ([]byte, error) {
	s, err := c.pullSession(platformName)
	if err != nil {
		return nil, err
	}
	call, err := c.askJSON(ctx, s.platform, s.platform.callRoute+segment(id), nil)
	if err != nil {
		return nil, err
	}
	return []byte(call.Raw), nil
}

func (c *Client) pullSession(platformName string) (session, error) {
	p, err := platformNamed(platformName)
	if err != nil || p.list == nil {
		return session{}, fmt.Errorf("calls cannot be pulled from %q: use %s", platformName, strings.Join(Platforms(), ", "))
	}
	return session{c, p}, nil
}

// rowsOf refuses an answer of another shape, which would otherwise pass for a day without calls.
func rowsOf(s session, list gjson.Result) ([]gjson.Result, error) {
	if !list.IsArray() {
		return nil, fmt.Errorf("%s did not answer with a list of calls", s.platform.title)
	}
	return list.Array(), nil
}

// eachPage reads pages until one gives no further cursor.
func eachPage(read func(cursor string) (next string, err error)) error {
	seen := map[string]bool{}
	for cursor := ""; !seen[cursor]; {
		seen[cursor] = true
		next, err := read(cursor)
		if err != nil || next == "" {
			return err
		}
		cursor = next
	}
	return errors.New("the list of calls goes round in a circle")
}

func nextCursor(page gjson.Result, field string) string {
	if !page.Get("has_more").Bool() {
		return ""
	}
	return page.Get(field).Str
}
