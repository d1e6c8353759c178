package bundle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"
	"time"

	"fourtrack/review"
)

// The files of a bundle. All but the first two lie in a call's folder.
const (
	manifestFile = "manifest.json"
	pageFile     = "index.html"
	callFile     = "call.json"
	findingsFile = "findings.json"
	handoffsFile = "handoffs.json"
	audioFile    = "audio.wav"
)

// Manifest is a bundle's manifest.json.
type Manifest struct {
	Format    string    `json:"format"`
	Version   string    `json:"app_version"`
	CreatedAt time.Time `json:"created_at"`
	Author    string    `json:"author,omitzero"`
	Recipient string    `json:"recipient,omitzero"`
	Reason    string    `json:"reason,omitzero"`
	Policy    Policy    `json:"policy"`
	// Counts adds up those of the calls.
	Counts map[string]int `json:"counts"`
	Calls  []Entry        `json:"calls"`
	// Files gives the SHA-256 of every other file, by its name in the zip.
	Files map[string]string `json:"files"`
	// Digest is the SHA-256 of the manifest itself, taken with 64 zeros in this place.
	Digest string `json:"digest"`
}

// Policy describes the redaction policy. Its terms and patterns are only counted, because they are private too.
type Policy struct {
	Name          string   `json:"name"`
	Kinds         []string `json:"kinds"`
	Terms         int      `json:"terms"`
	Patterns      int      `json:"patterns"`
	MuteCaller    bool     `json:"mute_caller"`
	MuteUncovered bool     `json:"mute_uncovered"`
}

// Entry is the manifest's account of one call.
type Entry struct {
	ID       string `json:"id"`
	Platform string `json:"platform,omitzero"`
	Folder   string `json:"folder"`
	// Included is the call time of an excerpt. A whole call has none.
	Included []review.Span `json:"included,omitzero"`
	// NoAudio says why the folder has no audio.wav.
	NoAudio string         `json:"no_audio,omitzero"`
	Counts  map[string]int `json:"counts"`
	// Edits counts the reviewer's corrections to the automatic redaction.
	Edits    int      `json:"edits"`
	Warnings []string `json:"warnings,omitempty"`
	// Exports and Recordings are the SHA-256 hashes of the originals, which stay behind.
	Exports    []string `json:"original_exports,omitempty"`
	Recordings []string `json:"original_recordings,omitempty"`
}

var blankDigest = strings.Repeat("0", 2*sha256.Size)

// seal sets the digest, and returns the file.
func (m *Manifest) seal() ([]byte, error) {
	m.Digest = blankDigest
	blank, err := encode(m)
	if err != nil {
		return nil, err
	}
	m.Digest = hashOf(blank)
	return encode(m)
}

// sealed reports whether file, from which m was read, still has m's digest.
func (m *Manifest) sealed(file []byte) bool {
	return hashOf(bytes.Replace(file, []byte(m.Digest), []byte(blankDigest), 1)) == m.Digest
}

func hashOf(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return out.Bytes(), err
}
