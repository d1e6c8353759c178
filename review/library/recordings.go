package library

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/dolmen-go/contextio"

	"fourtrack/review"
)

// AudioState says whether one of a call's recordings can be played.
type AudioState int

// The states of a recording.
const (
	AudioAbsent  AudioState = iota // The call names no file for it, or only an address.
	AudioKept                      // The library has its own copy.
	AudioLinked                    // The original is used in place.
	AudioMissing                   // The file has been moved or deleted.
	AudioExpired                   // The copy was deleted to save space. Its profile remains.
)

// The arrival folder holds copies that are still being written, and an empty marker for each finished copy whose call
// has not been saved yet. Only a marked copy is ever deleted as abandoned: others that no call names may belong to a
// newer state of a library that was restored from a backup.
const (
	partialSuffix = ".partial"
	markerSuffix  = ".unsaved"
)

// A kept copy is named for the SHA-256 of its bytes and lies in a folder named for the first two digits.
const (
	extensionPattern = `\.[a-z0-9]{1,5}`
	namePattern      = `[0-9a-f]{64}(?:` + extensionPattern + `)?`
)

var (
	plainExtension = regexp.MustCompile(`^` + extensionPattern + `$`)
	keptName       = regexp.MustCompile(`^` + namePattern + `$`)
	keptPath       = regexp.MustCompile(`[/\\]recordings[/\\][0-9a-f]{2}[/\\](` + namePattern + `)$`)
)

// folder holds every file of the library but the database.
func (l *Library) folder() string { return l.path + ".files" }

func (l *Library) arrivalFolder() string { return filepath.Join(l.folder(), "arriving") }

func (l *Library) marker(name string) string {
	return filepath.Join(l.arrivalFolder(), name+markerSuffix)
}

func (l *Library) keptFile(name string) string {
	return filepath.Join(l.folder(), "recordings", name[:2], name)
}

// recordingName returns what the recordings table calls the file at path, and whether that is a copy of ours. A file
// in another library's folder is a link unless this library has the same copy, as it does after being moved.
func (l *Library) recordingName(path string) (name string, kept bool) {
	match := keptPath.FindStringSubmatch(path)
	if match == nil {
		return path, false
	}
	if own := l.keptFile(match[1]); own != path && exists(path) && !exists(own) {
		return path, false
	}
	return match[1], true
}

// Locate returns where a path that Keep gave is now, should the library have been moved since. It returns any other
// path as it is.
func (l *Library) Locate(path string) string {
	if name, kept := l.recordingName(path); kept {
		return l.keptFile(name)
	}
	return path
}

// Holding returns the calls that have the recording at path: as a link to it, or as a copy, expired or not.
func (l *Library) Holding(ctx context.Context, path string) ([]review.Key, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, contextio.NewReader(ctx, file)); err != nil {
		return nil, err
	}
	return read(ctx, l, func(t *tx) ([]review.Key, error) {
		// A copy's name is its hash and an extension, and a slash is the character after the dot.
		return t.keys(`calls WHERE id IN (SELECT call FROM recordings WHERE name = ?1 OR name BETWEEN ?2 AND ?2 || '/') ORDER BY id`,
			path, hex.EncodeToString(hash.Sum(nil)))
	})
}

// Keep copies a recording into the library and returns the copy's path, for a call that is about to be saved. The
// same bytes are kept once. The copy appears whole or not at all.
func (l *Library) Keep(ctx context.Context, path string) (string, error) {
	if name, kept := l.recordingName(path); kept {
		return l.keptFile(name), nil
	}
	original, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("keeping a recording: %w", err)
	}
	defer original.Close()
	extension := strings.ToLower(filepath.Ext(path))
	if !plainExtension.MatchString(extension) {
		extension = ""
	}
	kept, err := l.copyIn(contextio.NewReader(ctx, original), extension)
	return kept, l.explain(err)
}

func (l *Library) copyIn(original io.Reader, extension string) (string, error) {
	if err := os.MkdirAll(l.arrivalFolder(), folderMode); err != nil {
		return "", err
	}
	partial, err := os.CreateTemp(l.arrivalFolder(), "*"+partialSuffix)
	if err != nil {
		return "", err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	hash := sha256.New()
	if _, err := io.CopyBuffer(io.MultiWriter(partial, hash), original, make([]byte, 1<<18)); err != nil {
		return "", err
	}
	name := hex.EncodeToString(hash.Sum(nil)) + extension
	kept := l.keptFile(name)
	if exists(kept) {
		_ = os.Chtimes(l.marker(name), time.Time{}, time.Now()) // There is one only if an earlier import was cut short.
		return kept, nil
	}
	if err := os.WriteFile(l.marker(name), nil, fileMode); err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(kept), folderMode); err != nil {
		return "", err
	}
	return kept, publish(partial, kept)
}

// publish closes a finished file and gives it its name, so that neither a kill nor a power cut can leave half of it.
func publish(file *os.File, path string) error {
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows and some network file systems cannot flush a folder.
		return folder.Close()
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// sizeOf returns 0 for a file that does not exist.
func sizeOf(path string) int64 {
	if info, err := os.Stat(path); err == nil {
		return info.Size()
	}
	return 0
}
