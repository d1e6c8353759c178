package checks

import "fourtrack/review/internal/language"

// Settings tune the checks. A nil *Settings means the defaults.
type Settings struct{}

// Packs returns the language packs in force.
func (s *Settings) Packs() *language.Packs { return language.Builtin() }
