package handoff

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
)

// Rules say what should have happened. A nil *Rules holds none.
type Rules struct{ fingerprint string }

// LoadRules reads rule files.
func LoadRules(paths ...string) (*Rules, error) {
	hash := sha256.New()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		hash.Write(data)
	}
	return &Rules{hex.EncodeToString(hash.Sum(nil)[:8])}, nil
}

// Fingerprint changes when the rules do.
func (r *Rules) Fingerprint() string {
	if r == nil {
		return ""
	}
	return r.fingerprint
}
