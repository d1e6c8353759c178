package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"os"
	"strings"

	"fourtrack/review"
)

// Wanted lists the recordings of a call that are not on this machine and that Download may be able to fetch.
func Wanted(call *review.Call) []review.Recording {
	var wanted []review.Recording
	for _, recording := range call.Audio {
		if recording.Path == "" && recording.URL != "" {
			wanted = append(wanted, recording)
		}
	}
	if p, err := platformNamed(call.Platform); err == nil && p.unlinked && len(call.Audio) == 0 {
		wanted = append(wanted, review.Recording{Channels: []review.Role{review.RoleMixed}})
	}
	return wanted
}

// Download fetches one of a call's Wanted recordings into a new file at path. It tries the export's link first and
// then the platform's API, since links expire. Progress may be nil, and its total is -1 when the server does not say.
// After an error there is no file.
func (c *Client) Download(
	ctx context.Context, call review.Key, recording review.Recording, path string, progress func(done, total int64),
) error {
	p, _ := platformNamed(call.Platform) // Without one, there is only the link.
	if twilioRoute.MatchString(recording.URL) {
		p = twilio
	}
	linkErr := errors.New("the export has no link to a recording")
	if recording.URL != "" {
		linkErr = c.save(ctx, c.link(recording.URL), path, progress)
	}
	var onDisk *os.PathError
	if linkErr == nil || p == nil || ctx.Err() != nil || errors.Is(linkErr, ErrTooLarge) || errors.As(linkErr, &onDisk) {
		return linkErr
	}
	r, err := p.recording(ctx, session{c, p}, call.ID, recording)
	if err == nil {
		err = c.save(ctx, r, path, progress)
	}
	if err == nil || recording.URL == "" {
		return err
	}
	return fmt.Errorf("%w; through the API: %w", linkErr, err)
}

func (c *Client) save(ctx context.Context, r request, path string, progress func(done, total int64)) error {
	err := c.fetch(ctx, r, func(response *http.Response) error {
		if isPage(response.Header.Get("Content-Type")) {
			return fmt.Errorf("%s sent a page, not a recording", response.Request.URL.Host)
		}
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		if err != nil {
			return err
		}
		counted := &countingWriter{Writer: file, total: response.ContentLength, progress: progress}
		return errors.Join(copyAtMost(counted, response, c.options.MaxBytes), file.Close())
	})
	if err != nil {
		_ = os.Remove(path) // There may be none, and the first error says more.
	}
	return err
}

// isPage recognises the sign-in page or error document that some servers send, with status 200, for a dead link.
func isPage(contentType string) bool {
	kind, _, _ := mime.ParseMediaType(contentType)
	return kind == "text/html" || strings.HasSuffix(kind, "json") || strings.HasSuffix(kind, "xml")
}

type countingWriter struct {
	io.Writer
	done, total int64
	progress    func(done, total int64)
}

func (w *countingWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if w.done += int64(n); w.progress != nil {
		w.progress(w.done, w.total)
	}
	return n, err
}
