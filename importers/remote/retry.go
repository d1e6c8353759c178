package remote

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// Pauses of 1, 2, 4 and 8 s outlast a restart or a per-second limit.
	maxAttempts = 5
	firstPause  = time.Second
	// A server that wants a longer pause is better tried in a later run, which resumes.
	longestPause = 2 * time.Minute
)

// Errors that callers tell apart.
var (
	ErrTooLarge   = errors.New("it is over the size limit")
	ErrKeyRefused = errors.New("the API key was refused")
)

// transient marks an error that another try may cure.
type transient struct{ error }

func (t transient) Unwrap() error { return t.error }

// refusal is an answer other than 200.
type refusal struct {
	who     string
	status  int
	message string
	keyed   bool
	// retryAfter is the pause that the server asked for, or negative if it named none.
	retryAfter time.Duration
}

func (r *refusal) Error() string {
	text := fmt.Sprintf("%s answered %d %s", r.who, r.status, http.StatusText(r.status))
	if r.message != "" {
		text += fmt.Sprintf(" (%.200s)", r.message)
	}
	if r.Is(ErrKeyRefused) {
		text += ": check the API key"
	}
	return text
}

func (r *refusal) Is(target error) bool {
	return target == ErrKeyRefused && r.keyed && r.status == http.StatusUnauthorized
}

func hasStatus(err error, status int) bool {
	var r *refusal
	return errors.As(err, &r) && r.status == status
}

func refusalOf(r request, response *http.Response) error {
	refused := &refusal{
		who: response.Request.URL.Host, status: response.StatusCode,
		retryAfter: retryAfter(response.Header.Get("Retry-After"), time.Now()),
	}
	if redirected := response.Request.URL.String() != r.url; r.platform != nil && !redirected {
		body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // The status says enough without it.
		refused.who, refused.keyed, refused.message = r.platform.title, true, complaint(r.withoutKey(body))
	}
	switch response.StatusCode {
	case http.StatusRequestTimeout, http.StatusTooManyRequests, http.StatusInternalServerError,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return transient{refused}
	}
	return refused
}

// complaint finds the sentence in any of the platforms' error bodies.
func complaint(body []byte) string {
	for _, path := range []string{"message", "message.0", "detail", "detail.message", "detail.0.msg", "errors.0.message"} {
		if found := gjson.GetBytes(body, path); found.Type == gjson.String {
			return found.Str
		}
	}
	return ""
}

func retryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, 1e6) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(date.Sub(now), 0)
	}
	return -1
}

func connectionError(host string, err error) error {
	var (
		lookup      *net.DNSError
		certificate *tls.CertificateVerificationError
	)
	switch {
	case errors.Is(err, ErrPrivateAddress):
		return fmt.Errorf("%s was not contacted: %w", host, ErrPrivateAddress)
	case errors.As(err, &lookup) && lookup.IsNotFound:
		return fmt.Errorf("%s was not found", host)
	case errors.As(err, &certificate):
		return fmt.Errorf("%s: %w", host, err)
	}
	return transient{fmt.Errorf("%s cannot be reached: %w", host, err)}
}

// fetch makes a request until it succeeds, fails for good or has had its tries. Read starts afresh each time.
func (c *Client) fetch(ctx context.Context, r request, read func(*http.Response) error) error {
	for try := 1; ; try++ {
		err := c.attempt(ctx, r, read)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if try == maxAttempts || !errors.As(err, new(transient)) {
			return err
		}
		pause := firstPause << (try - 1)
		if refused := (*refusal)(nil); errors.As(err, &refused) && refused.retryAfter >= 0 {
			pause = refused.retryAfter
		}
		if pause > longestPause {
			return fmt.Errorf("%w: try again in %v", err, pause.Round(time.Second))
		}
		if c.options.Waiting != nil {
			c.options.Waiting(pause, err)
		}
		if err := c.sleep(ctx, pause); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Hopeless reports whether an error would meet every further request to the same platform too, so that a batch
// should stop rather than repeat it.
func Hopeless(err error) bool {
	return errors.Is(err, ErrNoKey) || errors.Is(err, ErrKeyRefused) || hasStatus(err, http.StatusTooManyRequests)
}
