package importers

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func TestEveryEnvelopeGivesTheSameCall(t *testing.T) {
	clean := vapiJSON("v-1")
	want := asJSON(readNamed(t, "clean.json", clean).only(t))
	encoded := func(e encoding.Encoding) string {
		text, err := e.NewEncoder().String(clean)
		must(t, err)
		return text
	}
	for name, content := range map[string]string{
		"list":          "[" + clean + "]",
		"lines":         "\n" + clean + "\n\n" + clean + "\n",
		"page":          `{"results":[` + clean + `],"next":null}`,
		"automation":    `[{"json":{"body":{"data":` + clean + `}}}]`,
		"quoted body":   `{"body":` + strconv.Quote(clean) + `}`,
		"gzip":          gzipped(t, clean),
		"zip":           tree{"day/call.json": clean, "__MACOSX/._call.json": "\x00"}.zip(t),
		"gzip in a zip": tree{"calls.jsonl.gz": gzipped(t, clean)}.zip(t),
		"mark":          "\xef\xbb\xbf" + clean,
		"CRLF":          strings.ReplaceAll(clean, `,"`, ",\r\n \""),
		"UTF-16":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"bare UTF-16":   encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"UTF-32":        encoded(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"Windows":       encoded(charmap.Windows1252),
		"comment":       "// from the March audit\n" + clean,
		"fence":         "```json\n" + clean + "\n```\n",
		"curl":          "HTTP/2 200\r\ncontent-type: application/json\r\n\r\n" + clean,
		"snake case":    strings.NewReplacer("startedAt", "started_at", "endedReason", "ENDED_REASON").Replace(clean),
		"other dates":   strings.NewReplacer("2026-03-02T09:00:00Z", "2 March 2026 09:00:00", "2026-03-02T09:00:20Z", "2026-03-02 10:00:20+01:00").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			if got := asJSON(readNamed(t, "call.json", content).only(t)); got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		})
	}
}

func TestBadInputIsNamedAndStopsNothing(t *testing.T) {
	nested := callJSON("deep")
	for range maxNesting + 1 {
		nested = gzipped(t, nested)
	}
	whole := tree{"a.json": callJSON("a")}.zip(t)
	for _, bad := range []struct{ name, content, cause string }{
		{"empty.json", " \n", "the file is empty"},
		{"empty.wav", "", "the file is empty"},
		{"stub.mp3", "Not Found", "holds no audio"},
		{"cut.json", vapiJSON("v")[:150], "cut short"},
		{"deep.json", strings.Repeat("[", 100_000), "nested more than"},
		{"deep-object.json", strings.Repeat(`{"a":`, 300) + "1" + strings.Repeat("}", 300), "nested more than"},
		{"millis.json", callJSON("m", `"tools":[{"name":"f","start":1772442000000}]`), "tools[0] has the time"},
		{"negative.json", callJSON("n", `"duration":-4`), "the duration is -4"},
		{"nan.json", callJSON("n", `"duration": NaN`), "no NaN"},
		{"comma.json", callJSON("c", `"tools":[],`), "remove the comma"},
		{"python.json", callJSON("p", `"tools": None`), "Python"},
		{"logged.json", "INFO saved " + vapiJSON("v"), `named as JSON, but starts with "INFO`},
		{"formatless.json", `{"id":"f","turns":[]}`, `no "format" field`},
		{"ambiguous.json", callJSON("d", `"started_at":"01/02/2026 10:00"`), "--date-order dmy"},
		{"escape.zip", tree{"../outside.json": callJSON("o")}.zip(t), "points outside it"},
		{"absolute.zip", tree{"/outside.json": callJSON("o")}.zip(t), "points outside it"},
		{"cut.zip", whole[:len(whole)/2], "damaged or cut short"},
		{"cut.json.gz", gzipped(t, callJSON("g"))[:40], "damaged or cut short"},
		{"nested.gz", nested, "nested more than"},
		{"bomb.zip", tree{"bomb.gz": gzipped(t, strings.Repeat("0", 8<<20))}.zip(t), "it unpacks to more than"},
	} {
		t.Run(bad.name, func(t *testing.T) {
			got := readPaths(t, tree{bad.name: bad.content, "good.json": callJSON("good")}.write(t))
			wantProblem(t, got.Failed, bad.cause)
			wantProblem(t, got.Failed, bad.name)
			if !slices.Equal(got.ids(), []string{"good"}) {
				t.Errorf("calls are %v, want only the good one", got.ids())
			}
		})
	}
}

func TestAStrayIsSkippedUnlessNamed(t *testing.T) {
	strays := tree{
		"package.json": `{"name":"bot"}`, "settings.json": "{\n // editor\n}", "photo.png": "\x89PNG\r\n\x1a\n\x00\x00",
		"README.md": "# Example\n```json\n" + callJSON("example") + "\n```\n", "sheet.xlsx": tree{"[Content_Types].xml": "<x/>"}.zip(t),
	}
	dir := strays.write(t)
	if got := readPaths(t, dir); len(got.Skipped) != len(strays) || len(got.Failed)+len(got.found) > 0 {
		t.Errorf("skipped %v, failed %v, calls %v", got.Skipped, got.Failed, got.ids())
	}
	for name := range strays {
		wantProblem(t, readPaths(t, filepath.Join(dir, name)).Failed, name)
	}
	wantProblem(t, readPaths(t, filepath.Join(dir, "absent.json")).Failed, "absent.json")
}

func TestAListLosesOnlyItsBadEntries(t *testing.T) {
	got := readNamed(t, "calls.jsonl", strings.Join([]string{
		callJSON("a"), callJSON("b")[:60], callJSON("c", `"duration":"long"`), `{"note":"lunch"}`,
		`{"message":{"type":"status-update","call":{"id":"x","orgId":"o"}}}`, callJSON("d"),
	}, "\n"))
	if !slices.Equal(got.ids(), []string{"a", "d"}) {
		t.Errorf("calls are %v", got.ids())
	}
	wantProblem(t, got.Failed, "line 2: not valid JSON")
	wantProblem(t, got.Failed, "line 3: duration")
	wantProblem(t, got.Warnings, "1 entry in no format")
	wantProblem(t, got.Warnings, `1 entry that held no finished call, such as a Vapi "status-update"`)

	flood := readNamed(t, "calls.jsonl", strings.Repeat(callJSON("c", `"duration":"long"`)+"\n", 100))
	wantProblem(t, flood.Failed, "80 more calls could not be read")
}

// Wherever a list is cut, the calls before the cut are read whole and the cut is reported.
func TestTruncationIsNeverSilent(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 1))
	list := "[" + vapiJSON("v-0") + ",\n" + callJSON("v-1") + ",\n" + callJSON("v-2") + "]"
	whole := readNamed(t, "calls.json", list)
	for range 150 {
		cut := list[:1+random.IntN(len(list)-1)]
		got := readNamed(t, "calls.json", cut)
		wantProblem(t, got.Failed, "cut short")
		for i, found := range got.found {
			if asJSON(found.Call) != asJSON(whole.found[i].Call) {
				t.Fatalf("%s gave %s", cut, asJSON(found.Call))
			}
		}
	}
	items := `[{"type":"message","role":"user","content":["Hello?"]},{"type":"message","role":"assistant","content":["Go`
	if got := readNamed(t, "history.json", items); len(got.found) > 0 {
		t.Errorf("half a transcript became the call %v", got.ids())
	}
}

func TestADateOrderIsAskedAndRemembered(t *testing.T) {
	dir := tree{"c.json": callJSON("c", `"started_at":"01/02/2026 10:00"`)}.write(t)
	question, asked := errors.AsType[*Question](readPaths(t, dir).Failed[0])
	if !asked {
		t.Fatal("no question was asked")
	}
	var opts Options
	opts.Answers.Settle(question, "dmy")
	again, err := Rebuild(readWith(t, opts, dir).found[0].Sources)
	must(t, err)
	if got := again.Call.StartedAt.Format("2 January"); got != "1 February" {
		t.Errorf("the call started on %s", got)
	}
}

func TestAnExportReachesOnlyRecordings(t *testing.T) {
	dir := tree{"secret.txt": "not for the library", "private.wav": wav(t, 1, 0.1)}.write(t)
	must(t, os.Symlink(filepath.Join(dir, "secret.txt"), filepath.Join(dir, "link.wav")))
	naming := func(path string) string { return callJSON("c", fmt.Sprintf(`"audio":[{"path":%q}]`, path)) }
	for name, content := range map[string]string{
		"text.json":   naming(filepath.Join(dir, "secret.txt")),
		"link.json":   naming(filepath.Join(dir, "link.wav")),
		"folder.json": naming(dir),
		"device.json": naming(os.DevNull),
		"jailed.zip":  tree{"c.json": naming(filepath.Join(dir, "private.wav"))}.zip(t),
		"climb.zip":   tree{"c.json": naming(strings.Repeat("../", 12) + filepath.Join(dir, "private.wav"))}.zip(t),
	} {
		got := readNamed(t, name, content)
		if call := got.only(t); call.Audio[0].Path != "" || len(got.found[0].Sources) != 1 {
			t.Errorf("%s reached %v", name, call.Audio)
		}
		wantProblem(t, got.Warnings, "was not read")
	}
}

func TestALongListIsNotHeldInMemory(t *testing.T) {
	const calls, padding = 1500, 64 << 10
	out, err := os.Create(filepath.Join(t.TempDir(), "page.json"))
	must(t, err)
	for i, before := 0, `{"count":1500,"calls":[`; i < calls; i, before = i+1, "," {
		_, err := out.WriteString(before + vapiJSON(fmt.Sprint("v-", i), `"summary":"`+strings.Repeat("x", padding)+`"`))
		must(t, err)
	}
	_, err = out.WriteString("]}")
	must(t, errors.Join(err, out.Close()))

	var memory runtime.MemStats
	summary, err := Read(t.Context(), []string{out.Name()}, Options{}, func(found Found) error {
		if found.Call.ID == "v-0" {
			runtime.GC()
			runtime.ReadMemStats(&memory)
		}
		if len(found.Call.Summary) != padding {
			return fmt.Errorf("call %s lost its summary", found.Call.ID)
		}
		return nil
	})
	must(t, err)
	if summary.Calls != calls || len(summary.Warnings) > 0 || memory.HeapAlloc > calls*padding/2 {
		t.Errorf("%d calls and warnings %v, with %d MiB in use", summary.Calls, summary.Warnings, memory.HeapAlloc>>20)
	}
}

func TestReadStopsAndCleansUp(t *testing.T) {
	dir, temporary := tree{"day.zip": tree{"a.json": callJSON("a"), "b.json": callJSON("b")}.zip(t)}.write(t), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last Progress
	summary, err := Read(ctx, []string{dir}, Options{Progress: func(p Progress) { last = p }}, func(Found) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) || summary.Calls != 1 || last != (Progress{Files: 3, TotalFiles: 3, Calls: 1, TotalCalls: 2}) {
		t.Errorf("error %v after %d calls, at %+v", err, summary.Calls, last)
	}
	if left, _ := os.ReadDir(temporary); len(left) > 0 {
		t.Errorf("left %v behind", left)
	}
}

// FuzzFile takes any bytes through sniffing, unpacking, cutting and every reader.
func FuzzFile(f *testing.F) {
	for _, seed := range []string{
		callJSON("a") + "\n" + callJSON("b"), "[" + vapiJSON("v") + "]", "```json\n" + callJSON("a") + "\n```", "\xff\xfe{\x00}\x00",
		gzipped(f, callJSON("a")), tree{"a.json": callJSON("a")}.zip(f), `{"body":` + strconv.Quote(vapiJSON("v")) + `}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		got := readNamed(t, "any.json", content)
		if len(got.found)+len(got.Failed) == 0 {
			t.Error("a named file gave neither a call nor an error")
		}
		for _, problem := range got.Failed {
			if strings.Contains(problem.Error(), "bug in Fourtrack") {
				t.Error(problem)
			}
		}
		for _, found := range got.found {
			again, err := Rebuild(found.Sources)
			if err != nil || asJSON(again.Call) != asJSON(found.Call) {
				t.Errorf("%s was rebuilt as %s, with the error %v", asJSON(found.Call), asJSON(again.Call), err)
			}
		}
	})
}
