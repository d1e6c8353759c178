// Package assets embeds the files that ship inside the program: word lists, fonts, the icon and the demo calls.
package assets
