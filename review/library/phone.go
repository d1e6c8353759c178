package library

import (
	"errors"
	"slices"
	"strings"
)

const (
	fewestPhoneDigits = 4  // What people quote of a number.
	localPhoneDigits  = 7  // The shortest local number, which is as little as an export stores of one.
	mostPhoneDigits   = 15 // By E.164.
)

// backwardDigits gives a number's digits backwards, so that numbers that end alike sort together.
func backwardDigits(number string) string {
	number, _, _ = strings.Cut(number, "@") // A SIP address has its host after the number, and options after that.
	number, _, _ = strings.Cut(number, ";")
	digits := slices.DeleteFunc([]byte(strings.ReplaceAll(number, "(0)", "")), func(c byte) bool { return c < '0' || c > '9' })
	slices.Reverse(digits)
	return string(digits)
}

// phoneFact drops a number's leading zeros, which are a trunk or international prefix.
func phoneFact(number string) string { return strings.TrimRight(backwardDigits(number), "0") }

// phoneSpellings matches stored numbers that end with this one, and those that it ends with, since either may lack
// the country or area code.
func phoneSpellings(number value) ([]value, error) {
	written, whole := backwardDigits(number.text), phoneFact(number.text)
	if len(written) < fewestPhoneDigits || number.prefix {
		return nil, errors.New("give a whole number or at least its last four digits, in quotes if it has spaces")
	}
	if len(whole) < localPhoneDigits { // The end of a number, so its zeros are digits like any other.
		return []value{{text: written, prefix: true}, {text: whole}}, nil
	}
	spellings := []value{{text: whole, prefix: true}}
	for length := localPhoneDigits; length < min(len(whole), mostPhoneDigits+1); length++ {
		spellings = append(spellings, value{text: whole[:length]})
	}
	return spellings, nil
}
