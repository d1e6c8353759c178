package remote

import (
	"context"
	"errors"
	"net/http"
	"regexp"

	"fourtrack/review"
)

// twilioRoute finds a recording's route in a link, and in it the account, which is also the user name for the key.
var twilioRoute = regexp.MustCompile(`/2010-04-01/Accounts/(AC\w+)/Recordings/RE\w+`)

var twilio = &platform{
	name: "twilio", title: "Twilio", base: "https://api.twilio.com", variable: "TWILIO_AUTH_TOKEN",
	authorize: func(hop *http.Request, key string) {
		if route := twilioRoute.FindStringSubmatch(hop.URL.Path); route != nil {
			hop.SetBasicAuth(route[1], key)
		}
	},
	recording: func(_ context.Context, s session, _ string, recording review.Recording) (request, error) {
		route := twilioRoute.FindString(recording.URL)
		if route == "" {
			return request{}, errors.New("the link is not one of Twilio's recordings")
		}
		route += ".wav"
		if len(recording.Channels) == 2 {
			route += "?RequestedChannels=2" // Without this, Twilio mixes a dual recording down.
		}
		return s.api(s.platform, route)
	},
}
