package remote

import (
	"context"
	"net/http"

	"fourtrack/review"
)

var bland = &platform{
	name: "bland", title: "Bland", base: "https://api.bland.ai", variable: "BLAND_API_KEY",
	authorize: func(hop *http.Request, key string) { hop.Header.Set("Authorization", key) },
	recording: func(_ context.Context, s session, id string, _ review.Recording) (request, error) {
		return s.api(s.platform, "/v1/recordings/"+segment(id))
	},
}
