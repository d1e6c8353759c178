package checks

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fourtrack/assets"
	"fourtrack/audio"
	"fourtrack/review"
	"fourtrack/review/internal/align"
	"fourtrack/review/internal/stage"
)

// scene is the end of a call that opens with three ordinary exchanges, the caller speaking last.
type scene struct {
	name string
	play func(*stage.Stage)
	// finds lists every audio finding that the call should give, and skips a part of the reason for which the check
	// under test should be skipped. With neither, that check has to pass.
	finds, skips string
	// mixed and unrecorded replace the two tracks by one, or by none.
	mixed, unrecorded bool
}

func (sc scene) subject(t testing.TB, seed uint64) *Subject {
	t.Helper()
	s := stage.New(seed)
	s.Chat(3)
	sc.play(s)
	if _, ended := s.Call.Hangup(); !ended {
		s.HangUp(s.Truth[s.Agent(stagedGoodbye)].End+0.5, review.RoleAgent)
	}
	channels := stage.TwoTracks()
	if sc.mixed {
		channels = []review.Role{review.RoleMixed}
	}
	var profiles []*audio.Profile
	if !sc.unrecorded {
		var err error
		if profiles, err = s.Record(t.TempDir(), channels...); err != nil {
			t.Fatal(err)
		}
	}
	return alignedSubject(s.Call, profiles)
}

func alignedSubject(call *review.Call, profiles []*audio.Profile) *Subject {
	alignment := align.Align(call, profiles, review.Adjustment{})
	return &Subject{Call: call, Alignment: &alignment, Profiles: profiles}
}

func checksFound(result review.Result) string {
	var ids []string
	for _, f := range result.Findings {
		ids = append(ids, f.Check)
	}
	return strings.Join(ids, " ")
}

func playScenes(t *testing.T, check *Check, scenes []scene) {
	for _, sc := range scenes {
		t.Run(sc.name, func(t *testing.T) {
			for seed := range uint64(3) {
				result := run(sc.subject(t, seed), audioChecks)
				if got := checksFound(result); got != sc.finds {
					t.Fatalf("seed %d: found %q, want %q\n%+v", seed, got, sc.finds, result)
				}
				skipped := slices.ContainsFunc(result.Skipped, func(s review.Skip) bool { return s.Check == check.ID && strings.Contains(s.Reason, sc.skips) })
				if sc.skips != "" && !skipped || sc.skips+sc.finds == "" && !slices.Contains(result.Passed, check.ID) {
					t.Fatalf("seed %d: want a skip for %q, or a pass for none: %+v", seed, sc.skips, result.Skipped)
				}
				for _, f := range result.Findings {
					if len(f.Evidence) < 2 || !f.Start.Known() || f.End.Seconds() < f.Start.Seconds() {
						t.Errorf("seed %d: a finding lacks its time or its two records: %+v", seed, f)
					}
				}
			}
		})
	}
}

const (
	stagedGoodbye = "Thank you for calling the lantern shop, and enjoy the rest of your afternoon. Goodbye."
	stagedReply   = "The blue lanterns are sold in boxes of twelve and the yellow ones are sold loose by the pound."
	stagedProtest = "Sorry but that is not the lantern that I was asking about."
)

// inVowel is the middle of a word of one syllable.
func inVowel(s *stage.Stage, turn, word int) float64 {
	span := s.Truth[turn].Words[word]
	return (span.Start + span.End) / 2
}

// bargeIn has the caller come in on a reply, which stops so many seconds later.
func bargeIn(s *stage.Stage, yield float64) int {
	reply := s.Agent(stagedReply)
	s.Clock = s.Truth[reply].Words[5].Start
	s.Mute(review.RoleAgent, s.Clock+yield, s.Truth[reply].End)
	s.Call.Turns[reply].End = review.At(s.Clock + yield)
	return s.Caller(stagedProtest)
}

// keepWords cuts a turn's text and stamps to words [from, to), as a recogniser that caught no others would.
func keepWords(s *stage.Stage, turn, from, to int) {
	t, words := &s.Call.Turns[turn], s.Truth[turn].Words
	t.Text = strings.Join(strings.Fields(t.Text)[from:to], " ")
	t.Text = strings.ToUpper(t.Text[:1]) + t.Text[1:]
	t.Start, t.End = review.At(words[from].Start), review.At(words[to-1].End)
}

func silenceReply(s *stage.Stage) int {
	turn := s.Agent(stagedReply)
	s.Mute(review.RoleAgent, s.Truth[turn].Start, s.Truth[turn].End)
	return turn
}

func TestFoldingKeepsTheConsequenceAsEvidence(t *testing.T) {
	result := run(scene{play: func(s *stage.Stage) {
		silenceReply(s)
		s.Clock += 3
		s.Caller("Hello? Are you there?")
	}}.subject(t, 1), audioChecks)
	if checksFound(result) != "stalled-audio" {
		t.Fatalf("found %q", checksFound(result))
	}
	evidence := result.Findings[0].Evidence
	if last := evidence[len(evidence)-1].Detail; !strings.HasPrefix(last, "As a result: The caller waited") {
		t.Errorf("the last evidence is %q", last)
	}
	if slices.Contains(result.Passed, "dead-air") || len(result.Unchecked()) > 0 {
		t.Errorf("dead air should be neither passed nor unchecked: %+v", result)
	}
}

func TestTiming(t *testing.T) {
	subject := scene{play: func(s *stage.Stage) {
		bargeIn(s, 0.6)
		s.Chat(1)
		keepWords(s, bargeIn(s, 0.9), 2, 12)
		s.Call.Tools = []review.Tool{{Name: "find_lantern", Start: review.At(s.Clock), End: review.At(s.Clock + 1)}}
		s.Clock = s.Truth[len(s.Truth)-1].End + 3
	}}.subject(t, 1)
	got := Timing(subject)
	near := func(got, want float64) bool { return want-0.15 < got && got < want+0.15 }
	if !near(got.FirstAudio.Seconds(), 1) || !near(got.FarewellToHangup.Seconds(), 0.5) || got.Interruptions != 2 || got.Survived != 1 {
		t.Errorf("timing is %+v", got)
	}
	if last := got.Replies[len(got.Replies)-1]; len(got.Replies) != 6 || !near(last.Length(), 3) || !last.Measured || !last.Tool || got.Replies[0].Tool {
		t.Errorf("the waits are %+v", got.Replies)
	}
}

func TestDemoCallsGiveTheirAudioFindings(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, assets.Demo); err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"demo-cut-goodbye": "unheard-goodbye", "demo-silent-reply": "stalled-audio", "demo-clipped-caller": "clipped-interruption"}
	names, _ := fs.Glob(assets.Demo, "*.json")
	for _, name := range names {
		var call review.Call
		data, _ := fs.ReadFile(assets.Demo, name)
		if err := json.Unmarshal(data, &call); err != nil {
			t.Fatal(err)
		}
		var profiles []*audio.Profile
		for i, recording := range call.Audio {
			call.Audio[i].Path = filepath.Join(folder, recording.Path)
			profile, err := audio.Scan(context.Background(), call.Audio[i].Path, nil)
			if err != nil {
				t.Fatal(err)
			}
			profiles = append(profiles, profile)
		}
		if got := checksFound(run(alignedSubject(&call, profiles), audioChecks)); got != want[call.ID] {
			t.Errorf("%s gives %q, want %q", call.ID, got, want[call.ID])
		}
		delete(want, call.ID)
	}
	if len(want) > 0 {
		t.Errorf("demo calls are missing: %v", want)
	}
}

// BenchmarkAlignAndCheck takes calls of 750 turns an hour, with a tool call to each ten turns and late stamps.
func BenchmarkAlignAndCheck(b *testing.B) {
	for _, length := range []struct {
		name  string
		hours int
	}{{"1h", 1}, {"10h", 10}} {
		s := stage.New(1)
		s.Pace[review.RoleAgent], s.Pace[review.RoleCaller] = 0.22, 0.24
		var profiles []*audio.Profile
		prepare := func(b *testing.B) {
			for range 75 * length.hours {
				s.Chat(5)
				s.Call.Tools = append(s.Call.Tools, review.Tool{Name: "find_lantern", Status: review.ToolCompleted, Start: review.At(s.Clock), End: review.At(s.Clock + 0.5)})
			}
			s.HangUp(s.Clock, review.RoleAgent)
			s.Echo(review.Span{End: s.Clock}, 0.2, 0.1)
			s.Restamp(func(_ review.Turn, truth review.Span) (start, end review.Time) {
				return review.At(truth.Start*1.0001 + 1), end
			})
			var err error
			if profiles, err = s.Record(b.TempDir(), stage.TwoTracks()...); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(length.name, func(b *testing.B) {
			prepare(b)
			for b.Loop() {
				subject := alignedSubject(s.Call, profiles)
				run(subject, audioChecks)
				Timing(subject)
			}
		})
	}
}
