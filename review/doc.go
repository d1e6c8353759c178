// Package review holds the nouns that every other package shares: a call with its four records, where its turns
// really sounded, the findings on it and the verdicts on those.
//
// Every time is in seconds of call time unless its name says otherwise. A nil list means that the record is
// unknown; an empty one means that nothing happened.
package review
