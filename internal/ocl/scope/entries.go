package scope

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// An Entry is one line of a printed scope.
type Entry struct {
	Key, Values string
	Class       bool // it counts the direct instances of a class
}

// Entries returns the bounds that are in force. spelled says that the query looks inside strings.
func (sc *Scope) Entries(spelled bool) []Entry {
	if sc.Stated != nil {
		return sc.Stated
	}
	var entries, details []Entry
	detail := func(key, values string) {
		if !slices.ContainsFunc(details, func(e Entry) bool { return e.Key == key }) {
			details = append(details, Entry{Key: key, Values: values})
		}
	}
	for _, class := range sc.Model.Classes {
		if r, concrete := sc.Counts[class]; concrete {
			entries = append(entries, Entry{class.Name, r.String(), true})
		}
		for _, f := range class.Features {
			if !f.Derived && sc.Most(class.Concrete) > 0 {
				sc.describe(Member{class, f}, detail)
			}
		}
	}
	sc.describeParameters(detail)
	if sc.Arguments != nil {
		detail(ArgumentSizeKey, sc.Arguments.String())
	}
	for _, group := range sc.Groups {
		entries = append(entries, Entry{Key: group.Key, Values: group.Count.String()})
	}
	if spelled {
		detail(LengthKey, sc.StringLength().String())
	}
	if sc.DistinctStrings > 0 {
		detail("String.distinct", "0.."+strconv.Itoa(sc.DistinctStrings))
	}
	if defined := sc.definedNames(); defined != nil {
		detail("not-null", strings.Join(defined, ","))
	}
	return append(entries, details...)
}

// definedNames lists the features, and the elements of their collections, from which only the scope keeps null.
func (sc *Scope) definedNames() (names []string) {
	for _, f := range sc.Model.Stored() {
		if name := (Member{f.Owner, f}).String(); sc.Defined[f] && HoldsCollection(f.Elem) {
			names = append(names, name, name+".elements")
		} else if sc.Defined[f] {
			names = append(names, name)
		}
	}
	return names
}

// HoldsCollection reports whether t is a collection, or a tuple with one in it.
func HoldsCollection(t types.Type) bool {
	tuple, isTuple := t.(*types.Tuple)
	return types.Is[types.Collection](t) || isTuple && slices.ContainsFunc(tuple.Parts, func(p types.Part) bool { return HoldsCollection(p.Type) })
}

func (sc *Scope) describe(m Member, detail func(key, values string)) {
	f := m.Feature
	listed := f.Type() != types.Innermost(f.Elem) && (f.Target() == nil || f.Repeats())
	if _, given := sc.Sizes[m]; given || listed && f.Owner == m.Class {
		detail(m.String()+".size", sc.ListSize(m.Class, f).String())
	}
	if d, given := sc.Values[m]; given {
		detail(sc.keyOf(m), d.String())
	}
	if _, given := lookup(sc.Values, m.Class, f); given || m.Class.Abstract {
		return
	}
	var visit func(t types.Type)
	visit = func(t types.Type) {
		switch t := types.Innermost(t).(type) {
		case *types.Tuple:
			for _, part := range t.Parts {
				visit(part.Type)
			}
		case types.Basic:
			if d, bounded, _ := sc.Domain(m.Class, f, t); bounded {
				key := t.String()
				if _, given := sc.Basics[t]; !given && (sc.hasOwnGrid(f, t) || sc.needs.offGrid[typed{f, t}] != nil) {
					key = Member{f.Owner, f}.String()
				}
				detail(key, d.String())
			}
			if t == types.Any {
				detail(t.String(), "no collection or tuple")
				for _, member := range AnyBasics {
					visit(member)
				}
			}
		}
	}
	visit(f.Elem)
}

// AnyBasics are the basic types that an attribute of type OclAny can hold.
var AnyBasics = []types.Type{types.String, types.Integer, types.Real, types.Boolean}

// DefinedArguments says that steps get no null, though the model allows it.
var DefinedArguments = Entry{Key: "arguments", Values: "not null"}
