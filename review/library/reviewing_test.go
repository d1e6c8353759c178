package library

import (
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"fourtrack/review"
)

func twoFindings(id string) *Entry {
	return entry(id, flagged("dead-air", review.SeverityLow), flagged("talk-over", review.SeverityMedium))
}

// verdictsOf sums up a call's findings as "verdict/note".
func verdictsOf(t *testing.T, l *Library, id string) (all []string) {
	for _, finding := range findingsOf(t, l, id) {
		all = append(all, string(finding.Verdict)+"/"+finding.Note)
	}
	return all
}

func TestVerdictsKeepTheirHistoryAndCanBeUndone(t *testing.T) {
	l, ctx := newLibrary(t, twoFindings("a")), t.Context()
	check(l.SetReviewer(ctx, "first"))
	must(l.Note(ctx, key("a"), "f2", "listen again"))
	equal(t, "a note is no verdict", find(t, l, "is:unreviewed has:note"), []string{"a"})
	first := judge(t, l, "a", Ruling{Verdict: review.Plausible})
	second := judge(t, l, "a", Ruling{Verdict: review.Refuted, Finding: "f1", Note: "hold music", By: "second"})
	equal(t, "judged", verdictsOf(t, l, "a"), []string{"refuted/hold music", "plausible/listen again"})
	equal(t, "found", find(t, l, "is:reviewed refuted:dead-air -refuted:talk-over verdict:plausible"), []string{"a"})
	equal(t, "reviewed today", must(l.ReviewedSince(ctx, time.Now().Add(-time.Hour))), 1)
	equal(t, "reviewed tomorrow", must(l.ReviewedSince(ctx, time.Now().Add(time.Hour))), 0)

	equal(t, "undone on", must(l.Undo(ctx, second)), []review.Key{key("a")})
	equal(t, "after one undo", verdictsOf(t, l, "a"), []string{"plausible/", "plausible/listen again"})
	must(l.Undo(ctx, first))
	equal(t, "after two", find(t, l, "is:unreviewed -verdict:plausible"), []string{"a"})
	equal(t, "reviewed after undoing", must(l.ReviewedSince(ctx, time.Time{})), 0)

	history := must(l.Load(ctx, key("a"))).Review.History
	equal(t, "acts", len(history), 6)
	equal(t, "refutation", history[3], Act{
		Action: second, Kind: ActVerdict, Subject: "f1", By: "second", At: history[3].At,
		Check: "dead-air", Verdict: review.Refuted, Note: "hold music", Undone: true,
	})
	equal(t, "signed", history[0].By, "first")
}

func TestAVerdictOutlivesItsFinding(t *testing.T) {
	l := newLibrary(t, twoFindings("a"))
	judge(t, l, "a", Ruling{Verdict: review.Confirmed, Check: "talk-over"})
	check(l.Save(t.Context(), entry("a")))
	equal(t, "while gone", find(t, l, "verdict:confirmed"), nil)
	equal(t, "history", must(l.Load(t.Context(), key("a"))).Review.History[0].Check, "talk-over")
	check(l.Save(t.Context(), twoFindings("a")))
	equal(t, "once back", verdictsOf(t, l, "a"), []string{"/", "confirmed/"})
}

func TestARulingThatFitsNothingSaysWhatThereIs(t *testing.T) {
	l, ctx := newLibrary(t, twoFindings("a")), t.Context()
	_, _, err := l.Judge(ctx, Ruling{Verdict: review.Refuted, Check: "echo-turn"}, key("a"))
	if !errors.Is(err, ErrNoFinding) || !strings.Contains(err.Error(), "dead-air (f1), talk-over (f2)") {
		t.Errorf("wrong check: %v", err)
	}
	if _, _, err := l.Judge(ctx, Ruling{Verdict: review.Refuted}, key("a"), key("b")); !errors.Is(err, ErrNotFound) {
		t.Errorf("unknown call: %v", err)
	}
	if _, _, err := l.Judge(ctx, Ruling{}, key("a")); err == nil {
		t.Error("an empty verdict was taken")
	}
	if _, err := l.Note(ctx, key("a"), "f9", "x"); !errors.Is(err, ErrNoFinding) {
		t.Errorf("note: %v", err)
	}
	equal(t, "nothing was recorded", must(l.Load(ctx, key("a"))).Review.History, nil)
}

func TestTagsAndClosing(t *testing.T) {
	l, ctx := newLibrary(t, entry("a"), twoFindings("b")), t.Context()
	must(l.Tag(ctx, " Follow  up ", true, key("a"), key("b")))
	must(l.Tag(ctx, "follow up", false, key("b")))
	equal(t, "tags", must(l.Facets(ctx, "tag")), []Facet{{"Follow up", `tag:"follow up"`, 1}})
	if _, err := l.CloseAsSound(ctx, true, key("a"), key("b")); err == nil {
		t.Error("a flagged call was closed")
	}
	equal(t, "closed after a refusal", find(t, l, "is:closed"), nil)
	must(l.CloseAsSound(ctx, true, key("a")))
	equal(t, "closed", find(t, l, "is:closed is:reviewed"), []string{"a"})
	check(l.Save(ctx, twoFindings("a")))
	equal(t, "a new finding reopens it", find(t, l, "is:closed,reviewed"), nil)
}

func TestAMarkedFaultIsAFindingThatSurvivesARecheck(t *testing.T) {
	l, ctx := newLibrary(t, entry("a")), t.Context()
	must(l.MarkFault(ctx, key("a"), Fault{Span: review.Span{Start: 3, End: 5}, Message: "Wrong price."}))
	check(l.Save(ctx, must(l.Load(ctx, key("a")))))
	findings := findingsOf(t, l, "a")
	if len(findings) != 1 || findings[0].Message != "Wrong price." || findings[0].End != review.At(5) {
		t.Fatalf("findings: %+v", findings)
	}
	equal(t, "found", find(t, l, "check:marked-fault severity:medium verdict:confirmed"), []string{"a"})
	must(l.Unmark(ctx, key("a"), findings[0].ID))
	equal(t, "unmarked", find(t, l, "is:clean"), []string{"a"})
	if _, err := l.MarkFault(ctx, key("a"), Fault{Span: review.Span{Start: 5, End: 3}}); err == nil {
		t.Error("a backward span was taken")
	}
}

func TestLibrariesMergeToTheSameReviews(t *testing.T) {
	ctx := t.Context()
	ours := newLibrary(t, twoFindings("a"), entry("joined", func(e *Entry) { e.Call.Aliases = []review.Key{key("b")} }))
	theirs := newLibrary(t, twoFindings("a"), entry("b"), entry("only-theirs"))
	judge(t, ours, "a", Ruling{Verdict: review.Confirmed, By: "first"})
	time.Sleep(time.Millisecond) // Acts are ordered by the clock.
	judge(t, theirs, "a", Ruling{Verdict: review.Refuted, Finding: "f1", By: "second"})
	must(theirs.Undo(ctx, judge(t, theirs, "a", Ruling{Verdict: review.Plausible})))
	must(theirs.Tag(ctx, "vendor", true, key("b"), key("only-theirs")))
	check(theirs.NameAgent(ctx, "ag_1", "Billing"))

	equal(t, "merge", must(ours.Merge(ctx, theirs.Path())), MergeReport{Acts: 5, Calls: 2, Missing: []review.Key{key("only-theirs")}})
	equal(t, "merge again", must(ours.Merge(ctx, theirs.Path())).Acts, 0)
	equal(t, "merge back", must(theirs.Merge(ctx, ours.Path())).Acts, 2)
	for _, l := range []*Library{ours, theirs} {
		equal(t, "verdicts", verdictsOf(t, l, "a"), []string{"refuted/", "confirmed/"})
		equal(t, "names", must(read(ctx, l, (*tx).agentNames)), agentNames{"ag_1": "Billing"})
	}
	equal(t, "by alias", find(t, ours, "tag:vendor"), []string{"joined"})
	if _, err := ours.Merge(ctx, ours.Path()+".absent"); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("absent library: %v", err)
	}
	if _, err := ours.Merge(ctx, writeFile(t, "empty", "")); !errors.Is(err, ErrNotLibrary) {
		t.Errorf("empty file: %v", err)
	}
}

func TestAdoptingABundlesVerdicts(t *testing.T) {
	ctx, sender := t.Context(), newLibrary(t, twoFindings("a"))
	judge(t, sender, "a", Ruling{Verdict: review.Confirmed, Finding: "f1", Note: "heard it"})
	must(sender.Note(ctx, key("a"), "f2", "unsure"))
	must(sender.MarkFault(ctx, key("a"), Fault{Span: review.Span{Start: 1, End: 2}}))
	sent := findingsOf(t, sender, "a")

	l := newLibrary(t, twoFindings("a"))
	check(l.Adopt(ctx, key("a"), sent, "sender", monday))
	equal(t, "adopted", findingsOf(t, l, "a"), sent)
	judge(t, l, "a", Ruling{Verdict: review.Refuted, Finding: "f1"})
	check(l.Adopt(ctx, key("a"), sent, "sender", monday))
	equal(t, "a later verdict stands", findingsOf(t, l, "a")[0].Verdict, review.Refuted)
	equal(t, "acts", len(must(l.Load(ctx, key("a"))).Review.History), 4)
}

// A merged verdict may come from a clock that runs fast, and must not outrank one given after seeing it.
func TestANewVerdictFollowsOneFromTheFuture(t *testing.T) {
	l := newLibrary(t, twoFindings("a"))
	check(l.Adopt(t.Context(), key("a"), []review.Finding{{ID: "f1", Verdict: review.Confirmed}}, "", time.Now().Add(time.Hour)))
	judge(t, l, "a", Ruling{Verdict: review.Refuted})
	equal(t, "verdicts", verdictsOf(t, l, "a"), []string{"refuted/", "refuted/"})
}
