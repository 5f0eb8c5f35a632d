package rebel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// This file translates what reads an instance: its fields and its state.

// instanceOf translates Specification[key]. The key is computed in the state before, unless it has a new of its own.
func (c context) instanceOf(name decl.Name, key rebelgen.IExpressionContext) term {
	s := c.specificationNamed(name, c.homes(c.module)...)
	switch {
	case s == nil:
	case s.class == nil:
		c.errs.Report(source.Invalid, name.Pos, "%s is abstract, so it has no instances", name.Text)
	case len(s.keys()) != 1 || len(s.keys()[0].parts) != 1:
		c.errs.Report(source.Unsupported, name.Pos, "%s needs exactly one field with @key, and without a currency, to be named in this way", name.Text)
	default:
		isNew := c.isNew
		c.isNew, c.isKey = false, true
		if t := c.expect(key, s.keys()[0].sort); t.kind != broken {
			isThis := s == c.spec && key.GetText() == "this."+s.keys()[0].name.Text
			return term{sort: sort{kind: instance}, text: t.text, spec: s, isThis: isThis, isNew: isNew}
		}
	}
	return term{}
}

// object returns OCL for an instance. It is invalid if none has the key.
func (c *context) object(t term) string {
	if t.isThis {
		return "self"
	}
	s, key := t.spec, t.spec.keys()[0].parts[0]
	if s.finder == "" {
		s.finder = c.operationName(decl.DefaultRole(s.name.Text) + "At")
		body := fmt.Sprintf("let found = %s.allInstances()->select(each | each.%s = key) in found->any(each | found->size() = 1)", s.inOCL(), value.QuoteName(key.Name.Text))
		c.model.Operations = append(c.model.Operations, &decl.Operation{
			Name: decl.Name{Text: s.finder, Pos: s.name.Pos}, Params: []decl.Param{{Name: decl.Name{Text: "key", Pos: s.name.Pos}, Type: key.Type}},
			Returns: decl.Name{Text: s.class.FullName(), Pos: s.name.Pos}, Body: decl.GeneratedOCL(s.name.Pos, body),
		})
	}
	return fmt.Sprintf("%s%s(%s)", s.finder, c.before(), t.text)
}

// before returns the mark for reading the state before. Keys and instances are the same in both, and are read there.
func (c context) before() string {
	c.isNew = false
	return c.when()
}

func (c context) access(tree *rebelgen.AccessContext) term {
	of, name := c.expression(tree.Expression()), c.module.nameOf(tree.Word())
	switch {
	case of.kind == broken:
	case of.kind == instance:
		c.isNew = of.isNew
		return c.fieldOf(of, name)
	case of.kind == money && (name.Text == "currency" || name.Text == "cur"):
		return term{sort: sort{kind: currency}, text: of.currency, input: of.input}
	case of.kind == money && name.Text == "amount":
		return single(integer, "%s", cents(of.text))
	case of.kind == money:
		c.errs.Report(source.UnknownName, name.Pos, "Money has no part %s", name.Text).WithHint("it has a currency, and an amount in cents")
	default:
		c.errs.Report(source.Unsupported, name.Pos, "%s has no part %s that can be read", of.sort, name.Text)
	}
	return term{}
}

func (c *context) fieldOf(of term, name decl.Name) term {
	f := of.spec.field(name.Text)
	if f == nil {
		c.errs.Report(source.UnknownName, name.Pos, "%s has no field %s", of.spec.name.Text, name.Text).
			Suggest(name.Text, seq.Map(of.spec.fields, func(f *field) string { return f.name.Text }))
		return term{}
	}
	var input *slot
	switch {
	case f.isKey:
		c.uses.testsKey = c.uses.testsKey || of.isThis && !c.isKey
	case !of.isThis && c.isNew:
		c.uses.foreign = append(c.uses.foreign, foreignRead{of.spec, f, name.Pos})
	case !of.isThis:
	case c.isNew:
		c.uses.changed, input = seq.AppendNew(c.uses.changed, f), f.slot
	default:
		c.uses.read, c.uses.firstRead = seq.AppendNew(c.uses.read, f), cmp.Or(c.uses.firstRead, &name)
	}
	object, mayBeNull := c.object(of), !f.isKey && (!of.isThis || c.mayLackValues && !c.isNew)
	t := c.valueOf(f.slot, func(part string) string {
		read := object + "." + part + c.when()
		if mayBeNull { // OCL can compare null, and takes it for an empty set, so it is made invalid.
			return fmt.Sprintf("(let $field = %s in if $field = null then invalid else $field endif)", read)
		}
		return read
	})
	t.input = input
	return t
}

// instanceWithState translates an instance whose state is tested.
func (c *context) instanceWithState(tree rebelgen.IExpressionContext) term {
	of := c.expect(tree, sort{kind: instance})
	if of.kind != broken && of.isNew && !of.isThis {
		c.uses.foreign = append(c.uses.foreign, foreignRead{spec: of.spec, pos: c.module.pos(tree)})
	}
	return of
}

func (c *context) inState(tree *rebelgen.InStateContext) term {
	of := c.instanceWithState(tree.Expression())
	if of.kind == broken {
		return term{}
	}
	known := of.spec.stateNames(func(decl.State) bool { return true })
	return c.stateTest(of, false, seq.Map(tree.AllWord(), func(word rebelgen.IWordContext) string {
		if !slices.Contains(known, word.GetText()) {
			c.report(source.UnknownName, word, "%s has no state %s", of.spec.name.Text, word.GetText()).Suggest(word.GetText(), known)
		}
		return word.GetText()
	}))
}

// stage translates the tests of whether an instance has left its initial state, and of whether it is in a final one.
func (c *context) stage(word string, operand rebelgen.IExpressionContext) term {
	of := c.instanceWithState(operand)
	if of.kind == broken {
		return term{}
	}
	if word == "finalized" {
		return c.stateTest(of, false, of.spec.stateNames(func(s decl.State) bool { return s.Final }))
	}
	return c.stateTest(of, true, of.spec.stateNames(func(s decl.State) bool { return s.Name.Text == of.spec.lifecycle.Initial.Text }))
}

// stateTest returns the condition that an instance exists and is in one of some states or, if negated, in none of them.
func (c context) stateTest(of term, negated bool, states []string) term {
	c.isNew = of.isNew
	object := "self"
	if !of.isThis {
		object = c.freeName(decl.DefaultRole(of.spec.name.Text))
	}
	tests := seq.Map(states, func(state string) string {
		return fmt.Sprintf("%s.oclIsInState%s(%s)", object, c.when(), value.QuoteName(state))
	})
	test := "(" + strings.Join(tests, " or ") + ")"
	if len(states) == 0 {
		test = "false"
	}
	if negated {
		test = "(not " + test + ")"
	}
	if of.isThis {
		return single(boolean, "%s", test)
	}
	key := value.QuoteName(of.spec.keys()[0].parts[0].Name.Text)
	return single(boolean, "%s.allInstances%s()->exists(%s | %[3]s.%s%[2]s = %[5]s and %s)", of.spec.inOCL(), c.before(), object, key, of.text, test)
}
