package remote

import (
	"context"
	"errors"
	"slices"
	"time"

	"fourtrack/review"
)

var retell = &platform{
	name: "retell", title: "Retell", base: "https://api.retellai.com", variable: "RETELL_API_KEY", authorize: bearer,
	list: listRetell, callRoute: "/v2/get-call/", recording: retellRecording,
}

func listRetell(ctx context.Context, s session, since time.Time, visit func(listing) error) error {
	return eachPage(func(cursor string) (string, error) {
		query := map[string]any{
			"sort_order": "ascending",
			"limit":      pageSize,
			"filter_criteria": map[string]any{
				"start_timestamp": map[string]any{"type": "number", "op": "ge", "value": since.UnixMilli()},
			},
		}
		if cursor != "" {
			query["pagination_key"] = cursor
		}
		page, err := s.askJSON(ctx, s.platform, "/v3/list-calls", review.DataOf(query))
		if err != nil {
			return "", err
		}
		calls, err := rowsOf(s, page.Get("items"))
		if err != nil {
			return "", err
		}
		for _, call := range calls {
			status := call.Get("call_status").Str
			err := visit(listing{
				id: call.Get("call_id").Str, started: time.UnixMilli(call.Get("start_timestamp").Int()),
				finished: status != "registered" && status != "ongoing",
			})
			if err != nil {
				return "", err
			}
		}
		return nextCursor(page, "pagination_key"), nil
	})
}

// retellRecording asks for the call again, which signs its links afresh.
func retellRecording(ctx context.Context, s session, id string, recording review.Recording) (request, error) {
	call, err := s.askJSON(ctx, s.platform, s.platform.callRoute+segment(id), nil)
	if err != nil {
		return request{}, err
	}
	fields := []string{"recording_multi_channel_url", "recording_url"}
	if slices.Contains(recording.Channels, review.RoleMixed) {
		fields = []string{"recording_url"}
	}
	for _, prefix := range []string{"", "scrubbed_"} {
		for _, field := range fields {
			if address := call.Get(prefix + field).Str; address != "" {
				return s.link(address), nil
			}
		}
	}
	return request{}, errors.New("the call has no recording at Retell")
}
