package remote

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"unicode"

	"github.com/zalando/go-keyring"
)

const keyringService = "fourtrack"

// ErrNoKey means that neither the environment nor the system keyring holds a platform's key.
var ErrNoKey = errors.New("no API key")

// HasKey reports whether the environment or the system keyring holds a key for the platform.
func HasKey(platformName string) bool {
	p, err := platformNamed(platformName)
	if err == nil {
		_, err = findKey(p)
	}
	return err == nil
}

// SaveKey puts a platform's key in the system keyring.
func SaveKey(platformName, key string) error {
	p, err := platformNamed(platformName)
	if err != nil {
		return err
	}
	if key, err = tidyKey(p, key); err != nil {
		return err
	}
	if err := keyring.Set(keyringService, p.name, key); err != nil {
		return fmt.Errorf("the system keyring cannot be used (%w): set %s instead", err, p.variable)
	}
	return nil
}

// ForgetKey takes a platform's key out of the system keyring, if it is there.
func ForgetKey(platformName string) error {
	p, err := platformNamed(platformName)
	if err != nil {
		return err
	}
	if err := keyring.Delete(keyringService, p.name); err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return fmt.Errorf("the system keyring cannot be used: %w", err)
	}
	return nil
}

func findKey(p *platform) (string, error) {
	key := os.Getenv(p.variable)
	if key == "" {
		var err error
		if key, err = keyring.Get(keyringService, p.name); err != nil {
			return "", fmt.Errorf("%w for %s: set %s, or save one in the system keyring", ErrNoKey, p.title, p.variable)
		}
	}
	return tidyKey(p, key)
}

func tidyKey(p *platform, key string) (string, error) {
	key = strings.TrimSpace(key)
	if key == "" || strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }) {
		return "", fmt.Errorf("that is not a %s key: it is empty, or has spaces or unusual characters", p.title)
	}
	return key, nil
}

// keyCache asks once for each platform's key, since the keyring may prompt the user every time.
type keyCache struct{ lookups sync.Map }

func (k *keyCache) get(p *platform) (string, error) {
	lookup, _ := k.lookups.LoadOrStore(p, sync.OnceValues(func() (string, error) { return findKey(p) }))
	return lookup.(func() (string, error))()
}
