package emfvm

import (
	"slices"
	"strconv"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A scope is a variable, and those around it.
type scope struct {
	name  string
	value datum
	outer *scope
}

func (s *scope) with(name string, d datum) *scope { return &scope{name, d, s} }

func (s *scope) find(name string) *scope {
	for s != nil && s.name != name {
		s = s.outer
	}
	return s
}

func (m *machine) eval(e ast.Expr, in *scope) datum {
	m.spend(0)
	switch e := e.(type) {
	case *ast.Literal:
		return m.literal(e, in)
	case *ast.Operator:
		return m.operator(e, in)
	case *ast.If:
		if m.eval(e.Cond, in) == boolean(true) {
			return m.eval(e.Then, in)
		}
		return m.eval(e.Else, in)
	case *ast.Let:
		return m.eval(e.Body, m.declare(e.Vars, in))
	case *ast.Collection:
		return m.collection(e, in)
	case *ast.Tuple:
		t := &tuple{map[string]datum{}}
		for _, part := range e.Parts {
			t.parts[part.Name] = m.eval(part.Init, in)
		}
		return t
	case *ast.Map:
		d := &dictionary{}
		for _, entry := range e.Entries {
			d = d.with(m.eval(entry.First, in), m.eval(entry.Last, in))
		}
		return d
	case *ast.Member:
		return m.valued(m.member(e, in), e)
	case *ast.Type:
		if e.Elem != nil && e.Key == nil {
			return named{types.Collection{Kind: types.KindNamed(e.Kind), Elem: types.Any}}
		}
	}
	return m.giveUp("this kind of expression, at %s", e.Pos())
}

// valued aborts if a call has left no value, which only a statement may.
func (m *machine) valued(d datum, call *ast.Member) datum {
	if d == nil {
		return m.abort(defect.BadValue, call.Pos(), "%s gives no value", call.Path.Last())
	}
	return d
}

func (m *machine) evalAll(list []ast.Expr, in *scope) []datum {
	return seq.Map(list, func(e ast.Expr) datum { return m.eval(e, in) })
}

func (m *machine) declare(vars []*ast.Variable, in *scope) *scope {
	for _, v := range vars {
		in = in.with(v.Name, m.eval(v.Init, in))
	}
	return in
}

func (m *machine) literal(e *ast.Literal, in *scope) datum {
	switch e.Kind {
	case ast.Integer:
		n, err := strconv.ParseInt(e.Text, 10, 32)
		if err != nil {
			return m.abort(defect.TypeMismatch, e.Pos(), "%s has more than 32 bits", e.Text)
		}
		return integer(n)
	case ast.Real:
		x, _ := strconv.ParseFloat(e.Text, 64) // one that is too large is infinite, as in Java
		return double(x)
	case ast.String:
		return text(e.Text)
	case ast.Boolean:
		return boolean(e.Text == "true")
	case ast.EnumLiteral:
		return literal(e.Text)
	}
	return m.variable(e.Text, e.Pos(), in)
}

func (m *machine) variable(name string, pos source.Pos, in *scope) datum {
	if v := in.find(name); v != nil {
		return v.value
	}
	switch name {
	case "OclUndefined":
		return undefined{}
	case "thisModule", "self":
		return module{}
	}
	if t, err := m.Type(ast.Path{name}, pos); err == nil {
		return named{t}
	}
	return m.abort(defect.UnknownFeature, pos, "there is no variable %s", name)
}

// operator calls an operation. The engine has a prefix minus only before a numeral.
func (m *machine) operator(e *ast.Operator, in *scope) datum {
	operands := m.evalAll(e.Operands, in)
	written, _ := e.Operands[0].(*ast.Literal)
	if e.Name == "-" && len(operands) == 1 && written != nil && (written.Kind == ast.Integer || written.Kind == ast.Real) {
		operands = []datum{integer(0), operands[0]}
	}
	return m.call(&call{m, e.Name, e.Pos(), operands[0], operands[1:], e.Operands})
}

func (m *machine) collection(e *ast.Collection, in *scope) datum {
	kind := types.KindNamed(e.Kind)
	if kind == types.AnyKind {
		return m.abort(defect.UnknownType, e.Pos(), "Collection is abstract")
	}
	var items []datum
	for _, item := range e.Items {
		first := m.eval(item.First, in)
		if item.Last == nil {
			items = append(items, first)
			continue
		}
		c := &call{m, "a range", item.First.Pos(), nil, []datum{first, m.eval(item.Last, in)}, []ast.Expr{nil, item.First, item.Last}}
		for i, last := int(argument[integer](c, 0)), int(argument[integer](c, 1)); i <= last; i++ {
			m.spend(last - i)
			items = append(items, integer(i))
		}
	}
	return collect(kind, items)
}

// member evaluates a name with all that surrounds it. It returns nil for a call that leaves no value.
func (m *machine) member(e *ast.Member, in *scope) datum {
	name := e.Path.Last()
	switch from, _ := e.Source.(*ast.Member); {
	case e.Source == nil && e.Called:
		return m.abort(defect.UnknownOperation, e.Pos(), "there is no operation %s", name)
	case e.Source == nil && len(e.Path) == 1:
		return m.variable(name, e.Pos(), in)
	case e.Source == nil:
		return named{m.typeNamed(e.Path, e.Pos())}
	case from != nil && from.Source == nil && slices.Equal(from.Path, ast.Path{"super"}) && in.find("super") == nil:
		return m.giveUp("a call through super, which the engine cannot load")
	case len(e.Iterators) > 0:
		return m.loop(e, in)
	}
	c := &call{m, name, e.Pos(), m.eval(e.Source, in), m.evalAll(e.Args, in), append([]ast.Expr{e.Source}, e.Args...)}
	if e.Called {
		return m.call(c)
	}
	return m.get(c)
}

func (m *machine) typeNamed(path ast.Path, pos source.Pos) types.Type {
	t, err := m.Type(path, pos)
	if err != nil {
		m.abort(defect.UnknownType, pos, "%s", err.Message)
	}
	return t
}
