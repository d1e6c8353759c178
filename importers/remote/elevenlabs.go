package remote

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"fourtrack/review"
)

const conversationsRoute = "/v1/convai/conversations"

var elevenLabs = &platform{
	name: "elevenlabs", title: "ElevenLabs", base: "https://api.elevenlabs.io", variable: "ELEVENLABS_API_KEY",
	authorize: func(hop *http.Request, key string) { hop.Header.Set("xi-api-key", key) },
	list:      listElevenLabs, callRoute: conversationsRoute + "/", unlinked: true,
	recording: func(_ context.Context, s session, id string, _ review.Recording) (request, error) {
		return s.api(s.platform, s.platform.callRoute+segment(id)+"/audio")
	},
}

func listElevenLabs(ctx context.Context, s session, since time.Time, visit func(listing) error) error {
	return eachPage(func(cursor string) (string, error) {
		query := url.Values{
			"page_size":             {strconv.Itoa(pageSize)},
			"call_start_after_unix": {strconv.FormatInt(since.Unix()-1, 10)},
		}
		if cursor != "" {
			query.Set("cursor", cursor)
		}
		page, err := s.askJSON(ctx, s.platform, conversationsRoute+"?"+query.Encode(), nil)
		if err != nil {
			return "", err
		}
		calls, err := rowsOf(s, page.Get("conversations"))
		if err != nil {
			return "", err
		}
		for _, call := range calls {
			status := call.Get("status").Str
			err := visit(listing{
				id: call.Get("conversation_id").Str, started: time.Unix(call.Get("start_time_unix_secs").Int(), 0),
				finished: status == "done" || status == "failed",
			})
			if err != nil {
				return "", err
			}
		}
		return nextCursor(page, "next_cursor"), nil
	})
}
