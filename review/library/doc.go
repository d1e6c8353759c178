// Package library keeps calls, their recordings and what reviewers made of them, and finds them again.
//
// A library is one SQLite file with a folder of recordings beside it. Any number of goroutines and processes may use
// it at once. A method that returns without error has its change on disk, and one that fails has changed nothing.
//
// Three kinds of data are kept apart. Sources, recordings and a reviewer's corrections are the originals. The journal
// is an append-only record of everything that reviewers did. The rest (queue rows, facts, measures and the search
// index) is derived from those two by index.go, in the same transaction as whatever changed them.
package library
