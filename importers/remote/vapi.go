package remote

import (
	"context"
	"net/url"
	"strconv"
	"strings"
	"time"

	"fourtrack/review"
)

var vapi = &platform{
	name: "vapi", title: "Vapi", base: "https://api.vapi.ai", variable: "VAPI_API_KEY", authorize: bearer,
	list: listVapi, callRoute: "/call/", recording: vapiRecording,
}

// listVapi pages by narrowing the time range, as the API has no cursor. Its order is not promised, so each page
// shows which end of the range it has used up.
func listVapi(ctx context.Context, s session, since time.Time, visit func(listing) error) error {
	query := url.Values{"limit": {strconv.Itoa(pageSize)}, "createdAtGe": {since.UTC().Format(time.RFC3339Nano)}}
	seen := map[string]bool{}
	for {
		page, err := s.askJSON(ctx, s.platform, "/call?"+query.Encode(), nil)
		if err != nil {
			return err
		}
		calls, err := rowsOf(s, page)
		if err != nil {
			return err
		}
		known := len(seen)
		for _, call := range calls {
			found := listing{
				id: call.Get("id").Str, started: call.Get("createdAt").Time(),
				finished: call.Get("status").Str == "ended", export: call.Raw,
			}
			if seen[found.id] {
				continue
			}
			seen[found.id] = true
			if err := visit(found); err != nil {
				return err
			}
		}
		if len(seen) == known {
			return nil
		}
		first, last := calls[0].Get("createdAt"), calls[len(calls)-1].Get("createdAt")
		if first.Time().Before(last.Time()) {
			query.Set("createdAtGe", last.Str)
		} else {
			query.Set("createdAtLe", last.Str)
		}
	}
}

func vapiRecording(_ context.Context, s session, id string, recording review.Recording) (request, error) {
	var role review.Role
	if len(recording.Channels) == 1 {
		role = recording.Channels[0]
	}
	kind := "stereo"
	switch {
	case role == review.RoleCaller:
		kind = "customer"
	case role == review.RoleAgent:
		kind = "assistant"
	case role == review.RoleMixed, strings.Contains(recording.URL, "-mono."):
		kind = "mono"
	}
	return s.api(s.platform, "/call/"+segment(id)+"/"+kind+"-recording")
}
