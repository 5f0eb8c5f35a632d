package emfvm

import (
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

// Java's strings consist of UTF-16 units, so a character beyond U+FFFF counts twice and can be cut in half.
// A text holds such a half in the three bytes that UTF-8 would give its number.

func startsWithHalf(s string) bool { return len(s) >= 3 && s[0] == 0xED && s[1] >= 0xA0 }

// units returns the UTF-16 units of a text.
func units(s string) []uint16 {
	all := make([]uint16, 0, len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if startsWithHalf(s) {
			all, size = append(all, 0xD000|uint16(s[1]&0x3F)<<6|uint16(s[2]&0x3F)), 3
		} else {
			all = utf16.AppendRune(all, r)
		}
		s = s[size:]
	}
	return all
}

// ofUnits is the inverse of units. Two halves that belong together become one character again.
func ofUnits(all []uint16) text {
	var s []byte
	for i := 0; i < len(all); i++ {
		switch u := all[i]; {
		case !utf16.IsSurrogate(rune(u)):
			s = utf8.AppendRune(s, rune(u))
		case i+1 < len(all) && utf16.DecodeRune(rune(u), rune(all[i+1])) != utf8.RuneError:
			s = utf8.AppendRune(s, utf16.DecodeRune(rune(u), rune(all[i+1])))
			i++
		default:
			s = append(s, 0xED, 0x80|byte(u>>6&0x3F), 0x80|byte(u&0x3F))
		}
	}
	return text(s)
}

// joined returns one text after another.
func joined(a, b string) text {
	if startsWithHalf(b) {
		return ofUnits(units(a + b))
	}
	return text(a + b)
}

func hasPrefix(s, part []uint16) bool {
	return len(part) <= len(s) && slices.Equal(s[:len(part)], part)
}

func hasSuffix(s, part []uint16) bool { return hasPrefix(s[max(len(s)-len(part), 0):], part) }

// firstPlace returns where a part first starts, from 0, or -1.
func firstPlace(s, part []uint16) int {
	for i := range len(s) + 1 {
		if hasPrefix(s[i:], part) {
			return i
		}
	}
	return -1
}

// lastPlace returns where a part last starts, from 0, or -1.
func lastPlace(s, part []uint16) int {
	i := len(s)
	for i >= 0 && !hasPrefix(s[i:], part) {
		i--
	}
	return i
}

// withStandIns returns a text with a character for private use, one for each, in the place of the halves.
func withStandIns(s string) string {
	const privatePlane = 0xF0000
	var result []rune
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		if startsWithHalf(s) {
			r, size = privatePlane+rune(units(s[:3])[0]), 3
		}
		result, s = append(result, r), s[size:]
	}
	return string(result)
}

// whole returns a text that is to be used where there are only whole characters.
func (m *machine) whole(s, use string) string {
	if !utf8.ValidString(s) {
		m.giveUp("half of a character beyond U+FFFF in %s", use)
	}
	return s
}
