package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"fourtrack/review"
)

func TestVerifyNamesEachAlteredFile(t *testing.T) {
	name := write(t, Options{Reason: "as sent"}, recorded(t, payment()))
	if report := must(Verify(name)); !report.Intact() || report.Files != 6 {
		t.Fatalf("a new bundle gives %+v", report)
	}
	folder := unzip(t, name)
	manifest := filepath.Join(folder, manifestFile)
	succeed(os.WriteFile(manifest, bytes.Replace(must(os.ReadFile(manifest)), []byte("as sent"), []byte("altered"), 1), 0o600))
	succeed(os.WriteFile(filepath.Join(folder, "call1_c-1", findingsFile), []byte("[]"), 0o600))
	succeed(os.WriteFile(filepath.Join(folder, "extra.txt"), nil, 0o600))
	succeed(os.Remove(filepath.Join(folder, "call1_c-1", audioFile)))
	want := Report{
		Changed: []string{manifestFile, "call1_c-1/findings.json"}, Added: []string{"extra.txt"}, Removed: []string{"call1_c-1/audio.wav"}, Files: 6,
	}
	if report := must(Verify(folder)); !reflect.DeepEqual(report, want) {
		t.Errorf("got %+v, want %+v", report, want)
	}
	succeed(os.Remove(manifest))
	if report := must(Verify(folder)); !reflect.DeepEqual(report.Removed, []string{manifestFile}) {
		t.Errorf("without a manifest: %+v", report)
	}
}

func TestVerifyNoticesASecondFileOfOneName(t *testing.T) {
	reader := must(zip.OpenReader(write(t, Options{}, payment())))
	defer reader.Close()
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range reader.File {
		succeed(writer.Copy(file))
	}
	must(writer.Create(pageFile))
	succeed(writer.Close())
	name := filepath.Join(t.TempDir(), "twice.zip")
	succeed(os.WriteFile(name, out.Bytes(), 0o600))
	if report := must(Verify(name)); !reflect.DeepEqual(report.Added, []string{pageFile}) {
		t.Errorf("got %+v", report)
	}
}

func TestWhatIsNoBundle(t *testing.T) {
	folder := t.TempDir()
	text := filepath.Join(folder, "notes.zip")
	succeed(os.WriteFile(text, []byte("not a zip"), 0o600))
	for _, name := range []string{folder, text} {
		_, verifying := Verify(name)
		if _, reading := Read(name); !errors.Is(verifying, ErrNotBundle) || !errors.Is(reading, ErrNotBundle) {
			t.Errorf("%s: %v; %v", name, verifying, reading)
		}
	}
	succeed(os.WriteFile(filepath.Join(folder, manifestFile), []byte(`{"format":"fourtrack-bundle/2"}`), 0o600))
	_, err := Read(folder)
	holds(t, err.Error(), true, "needs a newer Fourtrack")
}

// The fixture was written by version 1.0.0. Never write it again: bundles that were sent have to keep opening.
func TestFormatOneAlwaysOpens(t *testing.T) {
	const name = "testdata/format1.zip"
	if report := must(Verify(name)); !report.Intact() {
		t.Errorf("verify gives %+v", report)
	}
	evidence := must(Read(name)).Calls[0]
	call, finding := evidence.Call, evidence.Findings[0]
	if call.Turns[3].Text != "It is [CARD 1] and please be quick about it." || call.Audio[0].Path != audioFile || len(call.Redactions) != 3 {
		t.Errorf("the call is %s", review.DataOf(call))
	}
	if finding.Verdict != review.Confirmed || finding.Reviewer != "qa-desk" || finding.Note != "Ask [NAME 1] to ring back." {
		t.Errorf("the finding is %+v", finding)
	}
}

func TestVerifyReadsAZipOfTheUnzippedFolder(t *testing.T) {
	outer, name := t.TempDir(), filepath.Join(t.TempDir(), "again.zip")
	succeed(os.Rename(unzip(t, write(t, Options{}, payment())), filepath.Join(outer, "evidence")))
	file := must(os.Create(name))
	again := zip.NewWriter(file)
	succeed(errors.Join(again.AddFS(os.DirFS(outer)), again.Close(), file.Close()))
	if report := must(Verify(name)); !report.Intact() || report.Files != 5 {
		t.Errorf("got %+v", report)
	}
}
