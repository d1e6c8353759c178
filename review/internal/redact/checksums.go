package redact

import "regexp"

// isCard applies the Luhn check to a number of a payment card's length.
func isCard(digits string) bool {
	if len(digits) < 13 || len(digits) > 19 || digits[0] < '2' || digits[0] > '6' {
		return false
	}
	sum := 0
	for i := range len(digits) {
		digit := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			digit = digit*2%10 + digit/5
		}
		sum += digit
	}
	return sum%10 == 0
}

var ibanShape = regexp.MustCompile(`^[a-z]{2}\d\d[a-z\d]{11,30}$`)

// isIBAN applies the mod-97 check of ISO 13616.
func isIBAN(code string) bool {
	if !ibanShape.MatchString(code) {
		return false
	}
	remainder := 0
	for _, r := range code[4:] + code[:4] {
		if r >= 'a' {
			remainder = (remainder*100 + int(r-'a') + 10) % 97
		} else {
			remainder = (remainder*10 + int(r-'0')) % 97
		}
	}
	return remainder == 1
}
