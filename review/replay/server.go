package replay

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
)

const (
	// A local model on a laptop can take minutes over a long prompt.
	requestLimit = 5 * time.Minute
	// A reply is a few kilobytes, and even one that runs away fits.
	maxReplyBytes = 8 << 20
	attempts      = 3
	longestPause  = time.Minute
	// Shorter keys exist only in trials, and blanking one would blank ordinary words.
	shortestKey = 8
)

// Server is an OpenAI-compatible endpoint and its key. The key goes to that address and nowhere else: not across a
// redirect, not into an error and not into a result.
type Server struct {
	address *url.URL
	key     func() string // A function, so that printing a Server cannot show the key.
	client  *http.Client
	pause   time.Duration
}

// NewServer checks an endpoint, and sends nothing. The endpoint is a server's root, its API prefix, or the whole
// address of its chat completions. The key may be empty.
func NewServer(endpoint, key string) (*Server, error) {
	key = strings.TrimSpace(key)
	address, err := url.Parse(strings.TrimRight(endpoint, "/"))
	// These errors do not quote the endpoint, as the fault may be a secret in it.
	switch {
	case err != nil, address.Hostname() == "", address.Scheme != "http" && address.Scheme != "https":
		return nil, errors.New("an endpoint must look like https://host/v1")
	case address.User != nil, address.RawQuery != "", address.Fragment != "":
		return nil, errors.New("an endpoint may not hold a user name, a password or a query: give the key in the environment")
	case strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }):
		return nil, errors.New("the key has spaces or unusual characters")
	}
	const route = "/chat/completions"
	address.Path = strings.TrimSuffix(cmp.Or(address.Path, "/v1"), route) + route
	s := &Server{address: address, key: func() string { return key }, pause: time.Second, client: &http.Client{
		Timeout:       requestLimit,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if key != "" && s.InClear() {
		return nil, fmt.Errorf("the endpoint at %s must use https, or the key would travel in the clear", address.Host)
	}
	return s, nil
}

// String gives the address that requests go to.
func (s *Server) String() string { return s.address.String() }

// InClear reports whether requests would cross a network unencrypted.
func (s *Server) InClear() bool {
	host, err := netip.ParseAddr(s.address.Hostname())
	local := strings.EqualFold(s.address.Hostname(), "localhost") || err == nil && host.IsLoopback()
	return s.address.Scheme == "http" && !local
}

type chatRequest struct {
	Model       string    `json:"model"`
	Messages    []Message `json:"messages"`
	Tools       []Tool    `json:"tools,omitempty"`
	Temperature *float64  `json:"temperature,omitzero"`
}

// busy is a failure that may pass, with the pause that the server asked for.
type busy struct {
	error
	pause time.Duration
}

// complete asks for the assistant's next message, and tries again while the server is busy.
func (s *Server) complete(ctx context.Context, request chatRequest) (Message, error) {
	body, err := json.Marshal(request)
	if err != nil {
		return Message{}, err
	}
	for attempt := 1; ; attempt++ {
		message, err := s.post(ctx, body)
		refusal, mayPass := errors.AsType[busy](err)
		if !mayPass || attempt == attempts {
			return message, err
		}
		select {
		case <-time.After(min(max(refusal.pause, time.Duration(attempt)*s.pause), longestPause)):
		case <-ctx.Done():
			return Message{}, ctx.Err()
		}
	}
}

func (s *Server) post(ctx context.Context, body []byte) (Message, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.String(), bytes.NewReader(body))
	if err != nil {
		return Message{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Fourtrack")
	if s.key() != "" {
		request.Header.Set("Authorization", "Bearer "+s.key())
	}
	response, err := s.client.Do(request)
	if err != nil {
		return Message{}, fmt.Errorf("no answer from %s: %s", s.address.Host, s.withoutKey(cmp.Or(errors.Unwrap(err), err).Error()))
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	switch {
	case response.StatusCode != http.StatusOK:
		return Message{}, s.refusal(response, answer)
	case err != nil:
		return Message{}, fmt.Errorf("the answer from %s broke off: %s", s.address.Host, s.withoutKey(err.Error()))
	case len(answer) > maxReplyBytes:
		return Message{}, fmt.Errorf("the answer from %s is larger than %d MB", s.address.Host, maxReplyBytes>>20)
	}
	return s.messageIn(answer)
}

func (s *Server) refusal(response *http.Response, answer []byte) error {
	status := response.StatusCode
	text := strings.TrimSpace(fmt.Sprintf("%s answered %d %s", s.address.Host, status, http.StatusText(status)))
	switch {
	case status/100 == 3:
		return fmt.Errorf("%s: a redirect is never followed, so give the final address as the endpoint", text)
	case status == http.StatusUnauthorized && s.key() == "":
		return fmt.Errorf("%s, and no key was given", text)
	case status == http.StatusUnauthorized:
		return fmt.Errorf("%s: it refuses the key", text) // Its own wording often quotes part of the key.
	}
	err := errors.New(text + s.complaintIn(answer))
	if status == http.StatusTooManyRequests || status >= http.StatusInternalServerError {
		seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16) // A date gives 0, and the usual pause.
		return busy{err, time.Duration(seconds) * time.Second}
	}
	return err
}

func (s *Server) complaintIn(answer []byte) string {
	const longest = 300
	for _, path := range []string{"error.message", "error", "message", "detail"} {
		if value := gjson.GetBytes(answer, path); value.Type == gjson.String && value.Str != "" {
			return fmt.Sprintf(": %.*s", longest, s.withoutKey(value.Str))
		}
	}
	return ""
}

func (s *Server) withoutKey(text string) string {
	if len(s.key()) < shortestKey {
		return text
	}
	return strings.ReplaceAll(text, s.key(), "[key]")
}

// messageIn reads a completion. An answer of any other shape is an error, or it would count as a silent reply.
func (s *Server) messageIn(answer []byte) (Message, error) {
	found := gjson.GetBytes(answer, "choices.0.message")
	if !json.Valid(answer) || !found.IsObject() {
		return Message{}, fmt.Errorf("%s did not answer with a chat completion%s", s.address.Host, s.complaintIn(answer))
	}
	text := found.Get("content").Str
	for _, part := range found.Get(`content.#(type=="text")#.text`).Array() {
		text += part.Str
	}
	message := Message{Role: roleAssistant, Content: s.withoutKey(cmp.Or(text, found.Get("refusal").Str))}
	for _, call := range found.Get("tool_calls").Array() {
		// String also serves the servers that give arguments as an object.
		function := Function{s.withoutKey(call.Get("function.name").Str), s.withoutKey(cmp.Or(call.Get("function.arguments").String(), "{}"))}
		message.ToolCalls = append(message.ToolCalls, ToolCall{ID: call.Get("id").Str, Type: typeFunction, Function: function})
	}
	return message, nil
}
