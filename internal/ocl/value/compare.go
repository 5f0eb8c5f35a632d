package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
)

// The ranks order values of different types.
const (
	RankNull = iota
	RankString
	RankNumber
	RankBool
	RankAtom // *, enumeration literals, types and objects
	RankCollection
	RankTuple
)

func rank(v Value) (major, minor int) {
	switch v := v.(type) {
	case String:
		return RankString, 0
	case Number:
		return RankNumber, 0
	case Bool:
		return RankBool, 0
	case Literal:
		return RankAtom, 1
	case Type:
		return RankAtom, 2
	case *Object:
		return RankAtom, 3
	case *Collection:
		return RankCollection, int(v.Kind)
	case *Tuple:
		return RankTuple, 0
	}
	if v == Unlimited {
		return RankAtom, 0
	}
	return RankNull, 0
}

// Compare is the order in which unordered collections are visited. It is finer
// than equality in one way: an Integer comes before the Real of the same value.
func Compare(a, b Value) int {
	majorA, minorA := rank(a)
	majorB, minorB := rank(b)
	if order := cmp.Or(cmp.Compare(majorA, majorB), cmp.Compare(minorA, minorB)); order != 0 {
		return order
	}
	switch a := a.(type) {
	case String:
		return cmp.Compare(a, b.(String))
	case Number:
		return cmp.Or(a.Cmp(b.(Number)), compareBools(a.real, b.(Number).real))
	case Bool:
		return compareBools(bool(a), bool(b.(Bool)))
	case Literal:
		return cmp.Or(cmp.Compare(a.Enum.Name, b.(Literal).Enum.Name), cmp.Compare(a.Index, b.(Literal).Index))
	case Type:
		return cmp.Compare(a.Type.String(), b.(Type).Type.String())
	case *Object:
		return CompareNames(a.Name, b.(*Object).Name)
	case *Collection:
		return slices.CompareFunc(a.Elems, b.(*Collection).Elems, Compare)
	case *Tuple:
		return cmp.Or(slices.Compare(a.Names, b.(*Tuple).Names), slices.CompareFunc(a.Parts, b.(*Tuple).Parts, Compare))
	}
	return 0
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// CompareNames orders names with their numbers by value: b2 comes before b10.
func CompareNames(a, b string) int {
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	digits := func(s string) (number, rest string) { // by hand, since sorting a large snapshot is mostly this
		start, end := 0, 0
		for ; end < len(s) && isDigit(s[end]); end++ {
			if start == end && s[end] == '0' {
				start++
			}
		}
		return s[start:end], s[end:]
	}
	x, y := a, b
	for x != "" && y != "" {
		var order int
		if isDigit(x[0]) && isDigit(y[0]) {
			var m, n string
			m, x = digits(x)
			n, y = digits(y)
			order = cmp.Or(cmp.Compare(len(m), len(n)), strings.Compare(m, n))
		} else {
			order, x, y = cmp.Compare(x[0], y[0]), x[1:], y[1:]
		}
		if order != 0 {
			return order
		}
	}
	return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(a, b))
}

// A Key stands for a value in a map: two values have the same key exactly if
// OCL's = finds them equal.
type Key struct {
	simple Value
	text   string
}

// KeyOf returns the key of v.
func KeyOf(v Value) Key {
	switch v := v.(type) {
	case Number:
		if v.rat == nil {
			return Key{simple: Int(v.small)}
		}
	case Type, *Collection, *Tuple:
	default:
		return Key{simple: v}
	}
	return Key{text: keyText(v, false)}
}

// Equal reports whether OCL's = finds a and b equal.
func Equal(a, b Value) bool { return a == b || KeyOf(a) == KeyOf(b) }

// Fingerprint returns a text that two lists share only if no expression can tell them apart.
func Fingerprint(values []Value) string {
	return seq.Join(values, ", ", func(v Value) string { return keyText(v, true) })
}

// keyText spells v without ambiguity. Integers and Reals differ only if typed is set.
func keyText(v Value, typed bool) string {
	each := func(values []Value) []string {
		return seq.Map(values, func(e Value) string { return keyText(e, typed) })
	}
	switch v := v.(type) {
	case Number:
		text := strconv.FormatInt(v.small, 10)
		if v.rat != nil {
			text = v.rat.RatString()
		}
		if typed && v.real {
			text += "r"
		}
		return text
	case *Object:
		return "@" + strconv.Quote(v.Name)
	case *Collection:
		texts := each(v.Elems)
		if !v.Kind.Ordered() {
			slices.Sort(texts)
		}
		return v.Kind.String() + "{" + strings.Join(texts, ",") + "}"
	case *Tuple:
		return "(" + strconv.Quote(strings.Join(v.Names, "\x00")) + strings.Join(each(v.Parts), ",") + ")"
	}
	return v.String()
}
