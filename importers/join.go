package importers

import (
	"cmp"
	"slices"
	"strings"

	"fourtrack/importers/internal/export"
	"fourtrack/review"
)

// share is the index entry for one source: all that joining needs, and small, since there may be a million.
type share struct {
	stored
	file   *file
	reader *export.Reader
	key    review.Key
	// aliases are other keys of the same call.
	aliases   []review.Key
	anonymous bool
}

func newShare(f *file, reader *export.Reader, p *parsed, receipt stored) share {
	// The strings are cloned because they point into the whole source, which would otherwise stay in memory.
	own := func(key review.Key) review.Key {
		return review.Key{Platform: strings.Clone(key.Platform), ID: strings.Clone(key.ID)}
	}
	s := share{stored: receipt, file: f, reader: reader, key: own(p.Call.Key()), anonymous: p.anonymous}
	for _, alias := range p.Call.Aliases {
		s.aliases = append(s.aliases, own(alias))
	}
	return s
}

// group is the shares of one call.
type group struct {
	shares []*share
	// into is the group that this one was merged into.
	into *group
}

func (g *group) root() *group {
	for g.into != nil {
		g = g.into
	}
	return g
}

func (g *group) absorb(other *group) {
	g.shares, other.shares, other.into = append(g.shares, other.shares...), nil, g
}

// conflicts reports whether the groups are two calls, whatever aliases they share.
func (g *group) conflicts(other *group) bool {
	for _, a := range g.shares {
		for _, b := range other.shares {
			if !a.anonymous && !b.anonymous && Distinct(a.key, b.key) {
				return true
			}
		}
	}
	return false
}

func (g *group) anonymous() bool {
	return !slices.ContainsFunc(g.shares, func(s *share) bool { return !s.anonymous })
}

// join sorts the shares of all files into calls, in the order in which the calls first appear.
func join(files []*file) []*group {
	var groups []*group
	byKey := map[review.Key]*group{}
	for _, f := range files {
		for i := range f.shares {
			s := &f.shares[i]
			if byKey[s.key] == nil {
				byKey[s.key] = &group{}
				groups = append(groups, byKey[s.key])
			}
			byKey[s.key].shares = append(byKey[s.key].shares, s)
		}
	}
	joinByAlias(groups, byKey)
	joinByPlace(files, byKey)
	return slices.DeleteFunc(groups, func(g *group) bool { return g.into != nil })
}

// joinByAlias goes in key order, so that when two calls claim one alias the winner does not depend on the order of files.
func joinByAlias(groups []*group, byKey map[review.Key]*group) {
	var aliased []*share
	for _, g := range groups {
		for _, s := range g.shares {
			if len(s.aliases) > 0 {
				aliased = append(aliased, s)
			}
		}
	}
	slices.SortStableFunc(aliased, func(a, b *share) int { return compareKeys(a.key, b.key) })
	for _, s := range aliased {
		for _, alias := range s.aliases {
			own := byKey[s.key].root()
			if byKey[alias] == nil {
				byKey[alias] = own
			} else if other := byKey[alias].root(); other != own && !own.conflicts(other) {
				own.absorb(other)
			}
		}
	}
}

func compareKeys(a, b review.Key) int {
	return cmp.Or(strings.Compare(a.Platform, b.Platform), strings.Compare(a.ID, b.ID))
}

// joinByPlace lets a file whose call has no id join the call of the same stem. It needs that call to be beyond doubt:
// the only one there with an id, and of another kind, since two files of one kind are two calls.
func joinByPlace(files []*file, byKey map[review.Key]*group) {
	byPlace := map[place][]*group{}
	var places []place
	for _, f := range files {
		if g := soleGroup(f, byKey); g != nil {
			at := placeOf(f.path)
			if byPlace[at] == nil {
				places = append(places, at)
			}
			byPlace[at] = append(byPlace[at], g)
		}
	}
	for _, at := range places {
		if host := hostAmong(byPlace[at]); host != nil {
			for _, g := range byPlace[at] {
				if g = g.root(); g != host {
					host.absorb(g)
				}
			}
		}
	}
}

// hostAmong picks the group that the others in one place join, or nil if they are not all one call.
func hostAmong(groups []*group) *group {
	var named *group
	owner := map[*export.Reader]*group{}
	for _, g := range groups {
		g = g.root()
		if !g.anonymous() {
			if named != nil && named != g {
				return nil
			}
			named = g
		}
		for _, s := range g.shares {
			if other := owner[s.reader]; other != nil && other != g {
				return nil
			}
			owner[s.reader] = g
		}
	}
	return cmp.Or(named, groups[0].root())
}

// soleGroup returns the call that a file is about, or nil if it holds none or several.
func soleGroup(f *file, byKey map[review.Key]*group) (sole *group) {
	for _, s := range f.shares {
		g := byKey[s.key].root()
		if sole != nil && g != sole {
			return nil
		}
		sole = g
	}
	return sole
}
