package language

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"fourtrack/assets"
)

// english is read beside every other pack, for tool names and farewells are English the world over.
const english = "en"

// builtinFolder stands for the embedded folder in the names of files.
const builtinFolder = "(built-in)"

// Packs is a set of language packs. Each is compiled when it is first needed.
type Packs struct {
	codes       []string
	files       map[string][]*packFile
	packs       map[string]func() (*Pack, error)
	shared      func() (*sharedWords, error)
	fingerprint string
}

// sharedWords are those of every pack at once, for jobs that cannot wait to know the language.
type sharedWords struct {
	// common maps a word to the indexes, in Packs.codes, of the languages in which it is common.
	common          map[string][]int
	results, markup Phrases[role]
}

// Builtin returns the packs that ship with Fourtrack.
func Builtin() *Packs { return builtin() }

var builtin = sync.OnceValue(func() *Packs { return must(read()) })

// must is for the built-in packs, which a test compiles, and for a user's, which Load has compiled.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Load returns the built-in packs extended by the files CODE.yaml in folders. A file for a language that has a pack
// adds to it. A mistake in a file is reported with its line.
func Load(folders ...string) (*Packs, error) {
	if len(folders) == 0 {
		return Builtin(), nil
	}
	p, err := read(folders...)
	if err != nil {
		return nil, err
	}
	if _, err := p.shared(); err != nil {
		return nil, err
	}
	for _, code := range p.codes {
		if _, err := p.packs[code](); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func read(folders ...string) (*Packs, error) {
	p := &Packs{files: map[string][]*packFile{}, packs: map[string]func() (*Pack, error){}}
	if err := p.readFolder(must(fs.Sub(assets.Languages, "languages")), builtinFolder); err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if err := p.readFolder(os.DirFS(folder), folder); err != nil {
			return nil, err
		}
	}
	p.codes = slices.Sorted(maps.Keys(p.files))
	for _, code := range p.codes {
		p.packs[code] = sync.OnceValues(func() (*Pack, error) { return p.compile(code) })
	}
	p.shared = sync.OnceValues(p.compileShared)
	return p, nil
}

func (p *Packs) readFolder(files fs.FS, folder string) error {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return fmt.Errorf("language packs in %s: %w", folder, errors.Unwrap(err))
	}
	for _, entry := range entries {
		extension := filepath.Ext(entry.Name())
		if extension != ".yaml" && extension != ".yml" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		data, err := fs.ReadFile(files, entry.Name())
		if err != nil {
			return fmt.Errorf("language packs in %s: %w", folder, err)
		}
		file, err := openPackFile(filepath.Join(folder, entry.Name()), data, folder == builtinFolder)
		if err != nil {
			return err
		}
		code := baseCode(strings.TrimSuffix(entry.Name(), extension))
		if len(code) < 2 || len(code) > 3 {
			return fmt.Errorf("%s: name a language pack by its language's code, as in it.yaml", file.name)
		}
		p.files[code] = append(p.files[code], file)
		p.fingerprint = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s %s %x", p.fingerprint, code, sha256.Sum256(data))))
	}
	return nil
}

// Fingerprint changes whenever a pack does.
func (p *Packs) Fingerprint() string { return p.fingerprint }

// For returns the pack for a code such as "pt-BR", or nil when there is none.
func (p *Packs) For(code string) *Pack {
	if compiled := p.packs[baseCode(code)]; compiled != nil {
		return must(compiled())
	}
	return nil
}

// sources returns a language's files in full, the built-in one first.
func (p *Packs) sources(code string) []*source {
	var all []*source
	for _, file := range p.files[code] {
		all = append(all, file.whole())
	}
	return all
}

// mayKnow reports whether a language's pack could list one of the words, without the cost of compiling it.
func (p *Packs) mayKnow(code string, tokens []Token) bool {
	const start = 5
	return slices.ContainsFunc(p.files[code], func(file *packFile) bool {
		return slices.ContainsFunc(tokens, func(t Token) bool {
			return len(t.Text) >= start && strings.Contains(file.folded(), " "+t.Text[:start])
		})
	})
}

// Actions lists, in order, the actions that a claim can be about.
func (p *Packs) Actions() []string {
	names := map[string]bool{}
	for _, code := range p.codes {
		for _, src := range p.sources(code) {
			for name := range src.Actions {
				names[name] = !isVague(name) && name != actionNone
			}
		}
	}
	maps.DeleteFunc(names, func(_ string, listed bool) bool { return !listed })
	return slices.Sorted(maps.Keys(names))
}

func (p *Packs) compileShared() (*sharedWords, error) {
	shared := &sharedWords{common: map[string][]int{}}
	for i, code := range p.codes {
		for _, file := range p.files[code] {
			src := file.sharedLists()
			for word := range src.Common.entries() {
				if word = Fold(word); !slices.Contains(shared.common[word], i) {
					shared.common[word] = append(shared.common[word], i)
				}
			}
			if err := errors.Join(
				addSection(&shared.results, src, src.Results, resultRoles),
				addSection(&shared.markup, src, src.Markup, markupRoles),
			); err != nil {
				return nil, err
			}
		}
	}
	return shared, nil
}
