package emfvm

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A call is an operation or a feature, with its operands.
type call struct {
	*machine
	name    string
	pos     source.Pos
	self    datum
	args    []datum
	written []ast.Expr // self and args, each of which may be nil
}

// An operation is one of the library. It returns nil if it leaves no value.
type operation struct {
	arity int
	apply func(*call) datum
}

// argument returns argument i of a call, and aborts unless that is a T.
func argument[T datum](c *call, i int) T {
	d, ok := c.args[i].(T)
	if !ok {
		c.refuse(i+1, c.args[i], defect.TypeMismatch, "%s cannot take a value of type %s", c.name, c.args[i].sort())
	}
	return d
}

// refuse aborts a call for one of its operands. The kind and the message are for one that is defined.
func (c *call) refuse(i int, operand datum, kind defect.Kind, format string, args ...any) datum {
	if !is[undefined](operand) && !is[nothing](operand) {
		return c.abort(kind, c.pos, format, args...)
	}
	if m, ok := c.written[i].(*ast.Member); ok && m.Called && slices.Contains([]string{"first", "last", "any", "sum"}, m.Path.Last()) {
		return c.abort(defect.EmptyCollection, c.pos, "%s finds no element, and then %s aborts", m.Path.Last(), c.name)
	}
	return c.abort(defect.UndefinedAccess, c.pos, "%s gets an undefined value, and aborts", c.name)
}

// A signature is what the engine knows a helper by. It does not count parameters.
type signature struct {
	context   types.Type
	name      string
	attribute bool
}

// A pseudoType is a type that has operations, but is none of OCL's.
type pseudoType string

func (t pseudoType) String() string { return string(t) }

func (m *machine) define(h *atlparser.Helper) {
	var context types.Type = pseudoType("Module")
	switch written := h.Context; {
	case written == nil:
	case written.Path != nil:
		context, _ = m.Type(written.Path, written.Pos()) // no value has a type that is unknown
	case written.Elem != nil: // The engine does not register a helper of a collection.
		return
	default:
		context = pseudoType("Tuple")
	}
	if h.Context != nil || !h.Attribute {
		m.helpers[signature{context, h.Name, h.Attribute}] = h
	}
}

// lineage returns the types of a value, in the order in which the engine looks a name up in them.
func lineage(d datum) []types.Type {
	switch d := d.(type) {
	case *object:
		return append(ancestry(d.class), types.Any)
	case integer:
		return []types.Type{types.Integer, types.Real, types.Any}
	case *collection:
		return []types.Type{pseudoType(d.sort()), pseudoType("Collection"), types.Any}
	}
	if basic, ok := types.BasicNamed(d.sort()); ok {
		return []types.Type{basic, types.Any}
	}
	return []types.Type{pseudoType(d.sort()), types.Any}
}

// ancestry goes depth first, from the last superclass to the first. So OclAny comes up at the top of the first branch.
func ancestry(class *types.Class) []types.Type {
	found := []types.Type{class}
	for _, super := range slices.Backward(class.Supers) {
		found = append(found, ancestry(super)...)
	}
	if len(class.Supers) == 0 {
		found = append(found, types.Any)
	}
	return found
}

// call runs an operation: a helper or one of the library, whichever the nearer type has, and else a method of Java.
func (m *machine) call(c *call) datum {
	if is[nothing](c.self) {
		return c.refuse(0, c.self, "", "")
	}
	if r := m.rules.named[c.name]; r != nil && is[module](c.self) && r.callable() {
		return m.callRule(c, r)
	}
	for _, t := range lineage(c.self) {
		if h := m.helpers[signature{t, c.name, false}]; h != nil {
			c.takes(len(h.Params))
			return m.invoke(h, c.self, c.args)
		}
		if op, ok := library[t][c.name]; ok {
			c.takes(op.arity)
			return op.apply(c)
		}
	}
	if o, ok := c.self.(*object); ok && o.source != nil {
		if op := m.operationOf(o.class, func(op *core.Operation) bool {
			return op.Name == c.name && op.Feature == nil && len(op.Params()) == len(c.args)
		}); op != nil {
			return m.compute(c, op, o.source)
		}
	}
	return m.java(c)
}

// takes aborts a call with too many arguments, and fills up one with too few.
func (c *call) takes(arity int) {
	if len(c.args) > arity {
		c.abort(defect.UnknownOperation, c.pos, "%s takes %d arguments", c.name, arity)
	}
	for len(c.args) < arity {
		c.args, c.written = append(c.args, nothing{}), append(slices.Clip(c.written), nil)
	}
}

func (m *machine) invoke(h *atlparser.Helper, self datum, args []datum) datum {
	in := (*scope)(nil).with("self", self)
	for i, p := range h.Params {
		in = in.with(p.Name, args[i])
	}
	return m.within(frame{h.Name, h.Pos()}, func() datum { return m.eval(h.Body, in) })
}

// An attribute is an attribute helper of one value. The engine computes it once.
type attribute struct {
	of   datum
	name string
}

// get reads an attribute helper, and else a feature or a part.
func (m *machine) get(c *call) datum {
	for _, t := range lineage(c.self) {
		if h := m.helpers[signature{t, c.name, true}]; h != nil && !is[nothing](c.self) {
			key := attribute{keyOf(c.self), c.name}
			if m.computed[key] == nil {
				m.computed[key] = m.invoke(h, c.self, nil)
			}
			return m.computed[key]
		}
	}
	switch self := c.self.(type) {
	case *object:
		return m.read(c, self)
	case module:
		return orNothing(m.fields[c.name])
	case *tuple:
		return orNothing(self.parts[c.name])
	case literal:
		if c.name == "name" {
			return text(self)
		}
	case named:
		if c.name != "name" {
			return m.giveUp("the feature %s of a type", c.name)
		}
		path := strings.Split(self.String(), "::")
		return text(path[len(path)-1])
	}
	return c.refuse(0, c.self, defect.UnknownFeature, "%s has no feature %s", c.self.sort(), c.name)
}

func orNothing(d datum) datum {
	if d == nil {
		return nothing{}
	}
	return d
}

// operationOf returns an operation of the source metamodel that an instance of a class has, or nil.
func (m *machine) operationOf(class *types.Class, fits func(*core.Operation) bool) *core.Operation {
	return seq.Find(m.Source.Operations, func(op *core.Operation) bool {
		return op.Owner != nil && op.Returns != nil && class.Is(op.Owner) && fits(op)
	})
}

// compute calls an operation of the source metamodel, whose own OCL gives it its meaning. self is nil if it has no receiver.
func (m *machine) compute(c *call, op *core.Operation, self *value.Object) datum {
	var args []core.Expr
	if self != nil {
		args = append(args, core.Constant(self, self.Class, c.pos))
	}
	for i, arg := range c.args {
		v, want := plain(arg), op.Params()[i].Type
		if elems, ok := v.(*value.Collection); ok && types.Is[types.Collection](want) && want.(types.Collection).Kind != types.AnyKind {
			v = value.NewCollection(want.(types.Collection).Kind, slices.Clone(elems.Elems))
		} else if enum, ok := want.(*types.Enum); ok {
			v = m.literalIn(enum, arg)
		}
		if v == nil {
			return m.abort(defect.TypeMismatch, c.pos, "%s cannot take a value of type %s", c.name, arg.sort())
		}
		args = append(args, core.Constant(v, want, c.pos))
	}
	result := m.evaluator.Eval(op.Call(c.pos, args...), nil)
	switch elems, many := result.(*value.Collection); {
	case result == value.Invalid:
		return m.abort(defect.UndefinedAccess, c.pos, "%s is invalid, and the run aborts", op)
	case value.Missing(result):
		return m.giveUp("%s, which has no value: %s", op, result)
	case op.Feature == nil:
		return m.datumOf(result, "")
	case many && op.Feature.Mult.Many():
		return sequence(seq.Map(elems.Elems, func(v value.Value) datum { return m.valueIn(op.Feature, v) })...)
	}
	return m.valueIn(op.Feature, result)
}

// literalIn returns the literal whose text, or else whose name, a datum spells, or nil.
func (m *machine) literalIn(enum *types.Enum, d datum) value.Value {
	if is[*object](d) || is[*collection](d) || is[undefined](d) {
		return nil
	}
	for _, spellings := range [][]string{m.Attributes.Literals(enum), enum.Literals} {
		if i := slices.Index(spellings, m.spell(d)); i >= 0 {
			return value.Literal{Enum: enum, Index: i}
		}
	}
	return nil
}
