package datatype

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

const millisecondsADay = 24 * 60 * 60 * 1000

// Unit returns how many milliseconds lie between two dates that follow each other.
func (t Type) Unit() int64 {
	if t.Name == XMLPrefix+"Date" {
		return millisecondsADay
	}
	return 1
}

// parseDate takes a date without a zone as UTC.
func (t Type) parseDate(text string) (value.Value, error) {
	parse, example := parseJavaDate, "2024-01-31T12:00:00.000+0000"
	if t.OfSchema() {
		parse, example = t.parseSchemaDate, "2024-01-31T12:00:00Z"
	}
	date, ok := parse(text)
	if !ok {
		return nil, fmt.Errorf("%q is not a date, such as %s", text, example)
	}
	return value.Int(date.UnixMilli() / t.Unit()), nil
}

// javaDate matches what the five patterns of an EDate take in Java's SimpleDateFormat,
// where each # is a number, and then the rest of the text. ".5" is 5 milliseconds.
var javaDate = lazy.Regexp(strings.ReplaceAll(`^#-#-#(?:T#:#(?::#(?:\.#)?)?)?[ \t]*(.*)`, "#", `[ \t]*(-?[0-9]+)`))

// javaZone matches an offset as RFC 822 and ISO 8601 have it, and as Java names it. EMF passes
// over one with a colon, and any that does not follow milliseconds, but the text then means another instant.
var javaZone = lazy.Regexp(`^(?:([-+])([01][0-9]|2[0-3])(?::?([0-5][0-9])|$)|(?i:GMT)([-+])([01]?[0-9]|2[0-3]):([0-5][0-9]))`)

// namedZone matches what may be the name of a zone, and utc the names that need no table of zones.
var namedZone, utc = lazy.Regexp(`^\pL`), lazy.Regexp(`^(?i:Z|UTC|GMT)$`)

// parseJavaDate reads an EDate. A field that is out of range carries over, so 30 February is in March.
func parseJavaDate(text string) (time.Time, bool) {
	match := javaDate().FindStringSubmatch(text)
	if match == nil {
		return time.Time{}, false
	}
	fields, ok := numbers(match[1:8])
	if !ok {
		return time.Time{}, false
	}
	year, month, day := fields[0], time.Month(fields[1]), fields[2]
	clock := time.Date(1970, 1, 1, fields[3], fields[4], fields[5], 0, time.UTC).UnixMilli() + int64(fields[6])
	local := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).UnixMilli() + clock
	if local < gregorianReform {
		local = julianDay(year, month, day)*millisecondsADay + clock
	}
	rest := strings.TrimSpace(match[8])
	if zone := javaZone().FindStringSubmatch(rest); zone != nil {
		return time.UnixMilli(local).Add(-offset(zone[1]+zone[4], zone[2]+zone[5], zone[3]+zone[6])), true
	}
	return time.UnixMilli(local), match[7] == "" || !namedZone().MatchString(rest) || utc().MatchString(rest)
}

// Unread returns the end of a text that [Type.Parse] takes but that has no part in the value:
// what follows an EDate and its zone, or the time and the offset of a Date, which counts days.
func (t Type) Unread(text string) string {
	text = strings.TrimSpace(text)
	switch t.Name {
	case "EDate":
		if match := javaDate().FindStringSubmatch(text); match != nil && !utc().MatchString(match[8]) {
			return strings.TrimPrefix(match[8], javaZone().FindString(match[8]))
		}
	case XMLPrefix + "Date":
		if at := schemaDate().FindStringSubmatchIndex(text); at != nil && strings.Trim(text[at[7]:], "T0:.+-Z") != "" {
			return text[at[7]:]
		}
	}
	return ""
}

// maxField keeps the milliseconds of a date within 64 bits.
const maxField = 99_999_999

// numbers reads the fields of a date. One that is missing is 0.
func numbers(texts []string) ([]int, bool) {
	fields := make([]int, len(texts))
	for i, text := range texts {
		n, err := strconv.ParseInt(cmp.Or(text, "0"), 10, 32)
		if err != nil || i < 2 && max(n, -n) > maxField {
			return nil, false
		}
		fields[i] = int(n)
	}
	return fields, true
}

func offset(sign, hours, minutes string) time.Duration {
	d, _ := time.ParseDuration(sign + "0" + hours + "h0" + minutes + "m") // these are a few digits or none
	return d
}

// gregorianReform is 15 October 1582 in milliseconds. Java's calendar is Julian before it.
const gregorianReform = -12219292800000

// The Julian calendar repeats every four years, and agrees with the Gregorian one on
// the lengths of the years from 1969 to 1972. At that time it is 13 days behind.
const cycleStart, cycleDays, julianLag = 1969, 4*365 + 1, 13

// julianDay returns the days from 1970 to a date of the Julian calendar.
func julianDay(year int, month time.Month, day int) int64 {
	first := time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	cycles := (first.Year() - cycleStart) >> 2
	inCycle := first.AddDate(-4*cycles, 0, 0).UnixMilli() / millisecondsADay
	return inCycle + int64(cycles)*cycleDays + int64(day) - 1 + julianLag
}

// julianDate returns the year that an instant has in the Julian calendar, and a time that has its other fields.
func julianDate(instant time.Time) (year int, rest time.Time) {
	since := instant.UnixMilli() - julianDay(cycleStart, time.January, 1)*millisecondsADay
	cycles, inCycle := new(big.Int).DivMod(big.NewInt(since), big.NewInt(cycleDays*millisecondsADay), new(big.Int))
	rest = time.Date(cycleStart, time.January, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(inCycle.Int64()) * time.Millisecond)
	return rest.Year() + 4*int(cycles.Int64()), rest
}

// schemaDate matches XML Schema's date and dateTime, and also those that lack the seconds or the colon of the offset.
var schemaDate = lazy.Regexp(`^(-?\d{4,})-(\d\d)-(\d\d)(?:T(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)?(?:Z|([-+])([012]\d):?([0-6]\d))?$`)

// parseSchemaDate reads a date of XMLType, whose calendar is Gregorian at all times.
func (t Type) parseSchemaDate(text string) (time.Time, bool) {
	match := schemaDate().FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return time.Time{}, false
	}
	match[7] = (match[7] + "000")[:3]
	fields, ok := numbers(match[1:8])
	if !ok {
		return time.Time{}, false
	}
	year, month, day, hour, minute, second := fields[0], time.Month(fields[1]), fields[2], fields[3], fields[4], fields[5]
	if year < 0 { // XML Schema 1.0 has no year 0
		year++
	}
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	endOfDay := hour == 24 && minute == 0 && second == 0
	if date.Month() != month || hour > 23 && !endOfDay || minute > 59 || second > 60 {
		return time.Time{}, false
	}
	if t.Unit() > 1 {
		return date, true
	}
	date = time.Date(year, month, day, hour, minute, second, fields[6]*int(time.Millisecond), time.UTC)
	return date.Add(-offset(match[8], match[9], match[10])), true
}

func (t Type) formatDate(n value.Number) (string, error) {
	milliseconds := new(big.Int).Mul(n.Rat().Num(), big.NewInt(t.Unit()))
	date := time.UnixMilli(milliseconds.Int64()).UTC()
	year, layout := date.Year(), "-01-02T15:04:05.000-0700"
	switch {
	case t.Unit() > 1:
		layout = "-01-02"
	case t.OfSchema():
		layout = "-01-02T15:04:05.000Z"
	case date.UnixMilli() < gregorianReform:
		year, date = julianDate(date)
	}
	if !milliseconds.IsInt64() || year < 1 || year > 9999 {
		return "", fmt.Errorf("%s is no date in the years 1 to 9999", n)
	}
	return fmt.Sprintf("%04d%s", year, date.Format(layout)), nil
}
