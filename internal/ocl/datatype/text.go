package datatype

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Zero returns the value of an unset attribute of a primitive type.
func (t Type) Zero() value.Value {
	if t.Basic == types.Boolean {
		return value.False
	}
	return value.Int(0).AsReal(t.Basic == types.Real)
}

// Parse reads a value as XMI spells it.
func (t Type) Parse(text string) (value.Value, error) {
	switch trimmed := strings.TrimSpace(text); {
	case t.Date:
		return t.parseDate(trimmed)
	case t.Basic == types.Boolean:
		digits := strings.HasPrefix(t.Name, XMLPrefix)
		if strings.EqualFold(trimmed, "true") || digits && trimmed == "1" {
			return value.True, nil
		}
		if strings.EqualFold(trimmed, "false") || digits && trimmed == "0" {
			return value.False, nil
		}
		return nil, fmt.Errorf("%q is neither true nor false", text)
	case t.Basic == types.Real:
		return parseReal(trimmed)
	case t.Basic == types.Integer:
		n, ok := value.ParseNumber(trimmed)
		if r, size := utf8.DecodeRuneInString(text); !ok && size > 0 && size == len(text) && (t.Java == "char" || t.Java == "java.lang.Character") {
			n, ok = value.Int(int(r)), true
		}
		if !ok || n.IsReal() {
			return nil, fmt.Errorf("%q is not an integer", text)
		}
		return n, t.checkRange(n)
	}
	return value.String(text), nil
}

func (t Type) checkRange(n value.Number) error {
	if !t.Holds(n.Rat().Num()) {
		return fmt.Errorf("%s is outside the range of %s", n, t.Name)
	}
	return nil
}

// javaReal matches what Java takes beyond OCL: .5, 5. and 5f.
var javaReal = regexp.MustCompile(`^([-+]?)(?:([0-9]+)\.?([0-9]*)|\.([0-9]+))([eE][-+]?[0-9]+)?[fFdD]?$`)

func parseReal(text string) (value.Value, error) {
	if javaReal.MatchString(text) {
		if n, ok := value.ParseNumber(javaReal.ReplaceAllString(text, "${1}0${2}.${3}${4}0${5}")); ok {
			return n, nil
		}
	}
	return nil, fmt.Errorf("%q is not a finite number", text)
}

const millisecondsADay = 24 * 60 * 60 * 1000

// unit returns how many milliseconds lie between two dates that follow each other.
func (t Type) unit() int64 {
	if t.Name == XMLPrefix+"Date" {
		return millisecondsADay
	}
	return 1
}

// dateLayouts are those of EMF and of XML Schema. Each also takes a fraction of a second.
var dateLayouts = []string{"2006-01-02T15:04:05Z0700", time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly, "2006-01-02Z07:00"}

// parseDate takes a date without a zone as UTC.
func (t Type) parseDate(text string) (value.Value, error) {
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, text); err == nil {
			if t.unit() > 1 {
				date = time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
			}
			return value.Int(date.UnixMilli() / t.unit()), nil
		}
	}
	return nil, fmt.Errorf("%q is not a date, such as 2024-01-31T12:00:00.000+0000", text)
}

// Format spells a Boolean, a number or a string for XMI, or says why t cannot hold it.
func (t Type) Format(v value.Value) (string, error) {
	switch v := v.(type) {
	case value.Bool:
		return v.String(), nil
	case value.String:
		return string(v), nil
	case value.Number:
		if t.Date {
			return t.formatDate(v)
		}
		if _, exact := v.Rat().FloatPrec(); !exact {
			return "", fmt.Errorf("the decimals of %s never end", v.Rat())
		}
		return v.String(), t.checkRange(v)
	}
	return "", fmt.Errorf("%s is no value of %s", v, t.Name)
}

func (t Type) formatDate(n value.Number) (string, error) {
	milliseconds := new(big.Int).Mul(n.Rat().Num(), big.NewInt(t.unit()))
	date := time.UnixMilli(milliseconds.Int64()).UTC()
	switch {
	case !milliseconds.IsInt64() || date.Year() < 1 || date.Year() > 9999:
		return "", fmt.Errorf("%s is no date in the years 1 to 9999", n)
	case t.unit() > 1:
		return date.Format(time.DateOnly), nil
	case strings.HasPrefix(t.Name, XMLPrefix):
		return date.Format("2006-01-02T15:04:05.000Z"), nil
	}
	return date.Format("2006-01-02T15:04:05.000-0700"), nil
}
