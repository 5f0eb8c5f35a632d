package use

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf16"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Type returns t as USE writes it.
func (v *View) Type(t types.Type) string {
	switch t := t.(type) {
	case types.Collection:
		return t.Kind.String() + "(" + v.Type(t.Elem) + ")"
	case *types.Tuple:
		if t.Data != nil {
			return v.Spell(t.Data.Name)
		}
		return "Tuple(" + seq.Join(t.Parts, ", ", func(p types.Part) string { return v.Spell(p.Name) + " : " + v.Type(p.Type) }) + ")"
	case *types.Class, *types.Enum:
		return v.Spell(t.String())
	case types.Meta:
		return types.Any.String()
	}
	if t == types.Invalid {
		return types.Void.String()
	}
	return t.String()
}

// Literal returns x as USE writes it. It asks object for the text of each
// object in x, and tells tooLarge of each integer that USE cannot hold.
func (v *View) Literal(x value.Value, object func(*value.Object) string, tooLarge func(value.Number)) string {
	part := func(x value.Value) string { return v.Literal(x, object, tooLarge) }
	switch x := x.(type) {
	case *value.Object:
		return object(x)
	case value.String:
		return Quote(string(x))
	case value.Literal:
		return v.Spell(x.Enum.Name) + "::" + v.Spell(x.Name())
	case value.Type:
		return v.Type(x.Type)
	case *value.Collection:
		return x.Kind.String() + "{" + seq.Join(x.Elems, ", ", part) + "}"
	case *value.Tuple:
		if t, args := value.Deconstruct(x); t != nil {
			return v.Type(t) + "(" + seq.Join(args, ", ", part) + ")"
		}
		parts := seq.Map(x.Parts, part)
		for i, name := range x.Names {
			parts[i] = v.Spell(name) + " = " + parts[i]
		}
		return "Tuple{" + strings.Join(parts, ", ") + "}"
	case value.Number:
		switch n, small := x.Int64(); {
		case x.IsReal():
		case small && n == math.MinInt32: // its magnitude is no literal
			return "(-2147483647 - 1)"
		case !small || n != int64(int32(n)):
			tooLarge(x)
		}
	case value.Special:
		if x != value.Unlimited {
			return value.Null.String()
		}
	}
	return x.String()
}

// Quote returns s as a string literal in ASCII, which USE reads whatever the platform's encoding is.
func Quote(s string) string {
	var b strings.Builder
	for _, unit := range utf16.Encode([]rune(value.Quote(s))) {
		if unit < 0x80 {
			b.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&b, `\u%04x`, unit)
		}
	}
	return b.String()
}
