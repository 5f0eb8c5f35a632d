package yaml

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// value reads a value of type t. It returns nil after an error.
func (r *snapshotReader) value(n *node, t types.Type) value.Value {
	if n.blank() && hashLiteral.MatchString(r.comment(n)) {
		r.expected(n, "a value")
		return nil
	}
	if n.null() && !r.namesSomething(n, t) {
		return value.Null
	}
	var v value.Value
	switch t := t.(type) {
	case *types.Class:
		return r.object(n, t)
	case *types.Enum:
		return r.literal(n, t)
	case types.Collection:
		return r.collection(n, t)
	case *types.Tuple:
		if t.Data != nil {
			return r.data(n, t)
		}
		return r.tuple(n, t)
	case types.Basic:
		if t == types.Any && !n.scalar() {
			return r.labelled(n)
		}
		v = r.basic(n, t)
	}
	if v == nil {
		r.mistyped(n, t)
	}
	return v
}

// namesSomething reports whether a word such as NULL is a literal or an object here.
func (r *snapshotReader) namesSomething(n *node, t types.Type) bool {
	if n.text == "~" {
		return false
	}
	switch t := t.(type) {
	case *types.Enum:
		return slices.Contains(t.Literals, n.text)
	case *types.Class:
		return r.snapshot.Object(n.text) != nil
	}
	return false
}

func (r *snapshotReader) mistyped(n *node, t types.Type) {
	e := r.expected(n, fmt.Sprintf("a value of type %s", t))
	_, isCollection := t.(types.Collection)
	switch {
	case t == types.Boolean:
		e.WithHint("write true or false, without quotes")
	case isCollection:
		e.WithHint("write a list, as in [a, b]")
	case value.IsNumeral(n.text) && n.kind != plain:
		e.WithHint("write a number without quotes")
	case value.IsNumeral(n.text) && t == types.Real:
		e.WithHint("the limit of an exponent is %d", value.MaxExponent)
	}
}

// isText reports whether n can be a string or a name. JSON has quotes for that, and YAML need not.
func (r *snapshotReader) isText(n *node) bool {
	return n.scalar() && (r.syntax == YAML || n.kind != plain)
}

// basic returns the value of a basic type that n spells, or nil.
func (r *snapshotReader) basic(n *node, t types.Basic) value.Value {
	truth, isBoolean := n.boolean()
	switch {
	case isBoolean && (t == types.Boolean || t == types.Any):
		return value.Bool(truth)
	case t == types.Any && n.kind == plain && value.IsNumeral(n.text):
		return numeral(n)
	case t == types.String || t == types.Any:
		if r.isText(n) {
			return value.String(n.text)
		}
	case t == types.UnlimitedNatural && n.text == "*":
		return value.Unlimited
	case t == types.Real && fraction.MatchString(n.text):
		exact, _ := new(big.Rat).SetString(n.text)
		return value.Fraction(exact, true)
	}
	switch number, ok := numeral(n).(value.Number); {
	case !ok:
	case t == types.Real:
		return number.AsReal(true)
	case !number.IsReal() && (t == types.Integer || t == types.UnlimitedNatural && number.Sign() >= 0):
		return number
	}
	return nil
}

var (
	fraction     = regexp.MustCompile(`^-?[1-9]\d*/[1-9]\d*$`)
	shortDecimal = regexp.MustCompile(`^([-+]?)(?:(\d+)\.|\.(\d+))([eE].*)?$`)
)

// numeral returns the number that n spells in decimal, or nil. YAML allows .5 and 5. too.
func numeral(n *node) value.Value {
	if n.kind != plain {
		return nil
	}
	number, ok := value.ParseNumber(n.text)
	if !ok {
		number, ok = value.ParseNumber(shortDecimal.ReplaceAllString(n.text, "${1}0${2}.${3}0${4}"))
	}
	if !ok {
		return nil
	}
	return number
}

// object reads the name of an object of a class.
func (r *snapshotReader) object(n *node, class *types.Class) value.Value {
	switch o := r.snapshot.Object(n.text); {
	case !r.isText(n):
		r.expected(n, "the name of an object")
	case r.faulty[n.text]:
	case o == nil || o.Class.Hidden:
		r.suggest(r.report(source.UnknownName, n, "the snapshot has no object %q", n.text), n.text, r.snapshot.Names)
	case !o.Class.Is(class):
		r.report(source.TypeMismatch, n, "expected an object of class %s, but %q is of class %s", class, n.text, o.Class)
	default:
		return o
	}
	return nil
}

// literal reads a literal by its name, or as OCL spells it.
func (r *snapshotReader) literal(n *node, enum *types.Enum) value.Value {
	if !r.isText(n) {
		r.expected(n, "a literal of "+enum.Name)
		return nil
	}
	for _, prefix := range []string{"", enum.Name + "::", "#"} {
		if i := slices.Index(enum.Literals, strings.TrimPrefix(n.text, prefix)); i >= 0 {
			return value.Literal{Enum: enum, Index: i}
		}
	}
	r.suggest(r.report(source.UnknownName, n, "%s has no literal %q", enum, n.text), n.text, func() []string { return enum.Literals })
	return nil
}
