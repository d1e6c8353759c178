package assets

import _ "embed"

// Icon is the app's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte

// The window's fonts, all under the licence in fonts/NOTICE.txt. Devanagari is bundled because few systems have it.
var (
	//go:embed fonts/Inter-Regular.otf
	FontRegular []byte
	//go:embed fonts/Inter-SemiBold.otf
	FontBold []byte
	//go:embed fonts/NotoSansDevanagari-Regular.ttf
	FontDevanagari []byte
)
