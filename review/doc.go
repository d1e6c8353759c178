// Package review holds the nouns that every other package shares: a call with its four records, where its turns
// really sounded, the findings on it and the verdicts on those.
//
// Every time is in seconds of call time unless its name says otherwise. A record that the export lacks is a nil
// list, which differs from an empty one.
package review
