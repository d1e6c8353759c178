// Package ui is Fourtrack's window. It needs cgo; without that the package is empty.
package ui
