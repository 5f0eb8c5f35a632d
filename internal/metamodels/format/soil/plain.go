package soil

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A large script is nearly all in these three forms. The parser takes nine times as long to run them, mostly to build trees,
// and ANTLR's lexer alone takes longer than this whole path. A test runs the same scripts through both.
var (
	plainNew    = lazy.Regexp(`^new (\w+)\('(\w+)'\)$`)
	plainAssign = lazy.Regexp(`^(\w+)\.(\w+) := (.+)$`)
	plainInsert = lazy.Regexp(`^insert \((\w+), ?(\w+)\) into (\w+)$`)
)

// plain runs a statement in one of the plain forms. It does nothing and reports
// false if it has another form or any fault, which the parser's path then names.
func (sh *shell) plain(text string, pos source.Pos) bool {
	if match := plainNew().FindStringSubmatch(text); match != nil {
		class := sh.view.Model.Class(sh.view.Original(match[1]))
		if class == nil || sh.view.AssociationOf(class) != nil {
			return false
		}
		_, err := sh.instantiate(class, match[2], nil, core.Link{}, pos)
		sh.errs.Add(err)
		if err != nil {
			sh.failed[match[2]] = true
		}
		return true
	}
	if match := plainAssign().FindStringSubmatch(text); match != nil {
		o := sh.plainObject(match[1])
		if o == nil {
			return false
		}
		f := o.handle.Class.Feature(sh.view.Original(match[2]))
		v, ok := sh.simple(match[3])
		ok = ok && f != nil && !f.Derived && !f.Mult.Many() && sh.view.Attribute(f) && types.Conforms(v.t, f.Elem)
		if ok {
			sh.set(o, f, value.Widen(v.Value, f.Elem))
		}
		return ok
	}
	match := plainInsert().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	a, members := sh.associations[match[3]], core.Link{}
	if a == nil || a.Class != nil || a.Derived {
		return false
	}
	for i, end := range a.Ends {
		o := sh.plainObject(match[i+1])
		if o == nil || !o.handle.Class.Is(end.Class) {
			return false
		}
		members.Objects = append(members.Objects, o.handle)
	}
	if sh.linked[keyOf(a, members)] != nil {
		return false
	}
	sh.link(a, members)
	return true
}

func (sh *shell) plainObject(name string) *object {
	v, _ := sh.simple(name)
	if handle, ok := v.Value.(*value.Object); ok {
		return sh.alive(handle)
	}
	return nil
}

// simple returns the value of a text that is a lone name, or a literal without an escape.
func (sh *shell) simple(text string) (typed, bool) {
	switch inner := strings.Trim(text, "'"); {
	case len(inner) == len(text)-2 && text[0] == '\'' && text[len(text)-1] == '\'':
		return typed{value.String(inner), types.String}, !strings.ContainsAny(inner, "'\\\uFFFD")
	case text == "true" || text == "false":
		return typed{value.Bool(text == "true"), types.Boolean}, true
	case text == "null":
		return typed{value.Null, types.Void}, true
	case strings.ContainsAny(text[:1], "-0123456789"):
		n, ok := value.ParseNumber(text)
		if n.IsReal() {
			return typed{n, types.Real}, ok
		}
		return typed{n, types.Integer}, ok
	}
	if enumName, literal, ok := strings.Cut(text, "::"); ok {
		for _, enum := range sh.view.Model.Enums {
			if enum.Name == sh.view.Original(enumName) {
				index := slices.Index(enum.Literals, sh.view.Original(literal))
				return typed{value.Literal{Enum: enum, Index: index}, enum}, index >= 0
			}
		}
	}
	if strings.ContainsAny(text, " '.(") { // an object can be named like an expression
		return typed{}, false
	}
	return sh.lookup(text, false)
}
