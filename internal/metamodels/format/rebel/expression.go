package rebel

import (
	"fmt"
	"maps"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits on one statement.
const (
	maxDepth  = 400     // operators inside one another, or in a row
	maxLength = 200_000 // bytes of its OCL
)

// A term is an expression as OCL, which can stand as an operand. The zero term has an error that has been reported.
type term struct {
	sort
	text     string // for an instance other than this, its key
	currency string // of Money

	input      *slot   // the parameter or new field that has just the currencies of the term, or nil
	inputsRead []*slot // all the parameters and new fields that it reads
	ties       []tie   // what is known of currencies if it is true

	spec   *specification // of an instance
	isThis bool
	isNew  bool // the instance is meant as it is after the event
}

// A context is the place of an expression. Each part of the expression gets a copy.
type context struct {
	*reader
	module    *module
	spec      *specification // nil in a function
	event     *event         // nil outside one, and inside its settings
	variables map[string]term
	uses      *uses
	hasPast   bool // it is a postcondition, where OCL has to mark what reads the state before
	isNew     bool // it is under new
	depth     int

	isKey         bool // it is the key by which an instance is looked up
	mayLackValues bool // a field of this may have no value yet
}

// uses says what the conditions of an event or an invariant do.
type uses struct {
	changed   []*field   // the fields of this that stand under new
	read      []*field   // those that are read in the state before
	firstRead *decl.Name // where the first of those is read
	inputs    []*slot    // the parameter or new field of each read of one
	ties      []tie
	foreign   []foreignRead
	synced    []*event
	testsKey  bool // a key of this is read, other than to look up an instance
}

// when returns the mark of a read of the state.
func (c *context) when() string {
	if c.hasPast && !c.isNew {
		return "@pre"
	}
	return ""
}

// homes returns the modules from which a name in m is looked up. A library need not import the specifications that use it.
func (c *context) homes(m *module) []*module {
	if c.spec == nil {
		return append([]*module{m}, c.modules...)
	}
	return append([]*module{m, c.spec.module}, c.modules...)
}

func (c *context) bindAll(parameters []*slot) {
	c.variables = map[string]term{}
	for _, p := range parameters {
		t := c.valueOf(p, func(part string) string { return part })
		t.input = p
		c.variables[p.name.Text] = t
	}
}

// freeName returns a name for a variable of OCL that hides none of those in the context.
func (c *context) freeName(stem string) string {
	return value.QuoteName(decl.FreeName(stem, func(name string) bool {
		for _, v := range c.variables {
			if v.text == value.QuoteName(name) {
				return true
			}
		}
		return name == "self"
	}))
}

func (c *context) setting(name string) (s setting, ok bool) {
	if _, hidden := c.variables[name]; c.event != nil && !hidden {
		s, ok = c.event.settings[name]
	}
	return s, ok
}

// report adds an error about a part of the context's module.
func (c *context) report(code remark.Code, node antlr.ParserRuleContext, format string, args ...any) *source.Error {
	return c.errs.Report(code, c.module.pos(node), format, args...)
}

// condition translates a statement that has to be true.
func (c *context) condition(tree rebelgen.IStatementContext) term {
	return c.statement(tree, sort{kind: boolean})
}

// statement translates one that gives a value of a sort. A case in which no option applies has none.
func (c *context) statement(tree rebelgen.IStatementContext, want sort) term {
	options := tree.AllOption()
	switch {
	case tree.Statement() != nil:
		return c.statement(tree.Statement(), want)
	case len(options) == 0:
		return c.expect(tree.Expression(), want)
	}
	inner := *c
	if inner.depth += len(options); inner.depth > maxDepth {
		c.report(source.Limit, tree, "the statement has more options than the limit of %d", maxDepth)
		return term{}
	}
	subject, result := c.expression(tree.Expression()), term{sort: want, text: "invalid", currency: "invalid"}
	for _, option := range slices.Backward(options) {
		if outcome := inner.statement(option.Statement(), want); option.Literal().GetText() == "ANY" {
			result = outcome
		} else {
			result = c.limited(tree, choice(c.comparison(option.Literal(), "==", subject, c.literal(option.Literal())), outcome, result))
		}
	}
	return result
}

// choice returns one of two values of a sort.
func choice(test, a, b term) term {
	pick := func(x, y string) string {
		if x == y {
			return x
		}
		return fmt.Sprintf("(if %s then %s else %s endif)", test.text, x, y)
	}
	return term{sort: a.merged(b.sort), text: fmt.Sprintf("(if %s then %s else %s endif)", test.text, a.text, b.text), currency: pick(a.currency, b.currency)}
}

// expect translates an expression that has to be of a sort.
func (c *context) expect(tree rebelgen.IExpressionContext, want sort) term {
	t := c.expression(tree)
	if !t.fits(want) {
		c.report(source.TypeMismatch, tree, "this is %s, where %s is needed", t.sort, want)
		return term{}
	}
	return t
}

// limited returns t, unless its text has grown too long.
func (c *context) limited(node antlr.ParserRuleContext, t term) term {
	if len(t.text)+len(t.currency) > maxLength {
		c.report(source.Limit, node, "the expression takes more than the limit of %d bytes of OCL", maxLength)
		return term{}
	}
	return t
}

func (c context) expression(tree rebelgen.IExpressionContext) term {
	if c.depth++; c.depth > maxDepth {
		if n := len(c.errs); n == 0 || c.errs[n-1].Code != source.Limit {
			c.report(source.Limit, tree, "the expression is nested beyond the limit of %d levels", maxDepth)
		}
		return term{}
	}
	var t term
	inputsBefore := len(c.uses.inputs)
	switch tree := tree.(type) {
	case *rebelgen.OperandContext:
		t = c.primary(tree.Primary())
	case *rebelgen.AccessContext:
		t = c.access(tree)
	case *rebelgen.IndexContext:
		t = c.index(tree)
	case *rebelgen.PrefixContext:
		t = c.prefix(tree)
	case *rebelgen.ConditionalContext:
		t = c.conditional(tree)
	case *rebelgen.BinaryContext:
		t = c.binary(tree)
	case *rebelgen.InStateContext:
		t = c.inState(tree)
	case *rebelgen.QuantifierContext:
		_, t = c.iteration(map[string]string{"forall": "forAll", "exists": "exists"}[tree.GetOp().GetText()], tree.Name(), tree.AllExpression())
	}
	if t.input != nil && !slices.Contains(c.uses.inputs[inputsBefore:], t.input) {
		c.uses.inputs = append(c.uses.inputs, t.input)
	}
	t.inputsRead = slices.Clip(c.uses.inputs[inputsBefore:])
	return c.limited(tree, t)
}

func (c *context) conditional(tree *rebelgen.ConditionalContext) term {
	test, a := c.expression(tree.Expression(0)), c.expression(tree.Expression(1))
	b := c.expect(tree.Expression(2), a.sort)
	switch {
	case !test.fits(sort{kind: boolean}):
		c.report(source.TypeMismatch, tree.Expression(0), "this is %s, where Boolean is needed", test.sort).WithHint("? binds more tightly than other operators, so write (a > b) ? (a - b) : b")
	case a.kind == instance:
		c.report(source.Unsupported, tree, "? cannot choose between instances").WithHint("choose between their keys")
	case test.kind != broken:
		return choice(test, a, b)
	}
	return term{}
}

func (c *context) primary(tree rebelgen.IPrimaryContext) term {
	switch tree := tree.(type) {
	case *rebelgen.ConstantContext:
		return c.literal(tree.Literal())
	case *rebelgen.ThisContext:
		if c.spec != nil {
			return term{sort: sort{kind: instance}, spec: c.spec, isThis: true, isNew: c.isNew}
		}
		c.report(source.Invalid, tree, "a function has no this").WithHint("pass the field as an argument")
	case *rebelgen.NamedContext:
		return c.named(tree)
	case *rebelgen.BracketsContext:
		if parts := tree.AllExpression(); len(parts) == 1 {
			return c.expression(parts[0])
		}
		return c.mapLiteral(tree.AllExpression())
	case *rebelgen.ComprehensionContext:
		over, t := c.iteration("select", tree.Name(), tree.AllExpression())
		t.sort = over
		return t
	case *rebelgen.ListingContext:
		return c.setLiteral(tree)
	case *rebelgen.SizeContext:
		if elements := c.members(tree.Expression()); elements.element == currency && c.otherCurrencies > 0 {
			c.report(source.Unsupported, tree, "currencies cannot be counted in a model that any currency can enter, since a few stand for them all").
				WithHint("tie each parameter and new field to those that are meant, as in c in {EUR, USD}")
		} else if elements.kind != broken {
			return single(integer, "%s->size()", elements.text)
		}
	}
	return term{}
}

// named translates a variable, a setting or a call.
func (c context) named(tree *rebelgen.NamedContext) term {
	name := c.module.nameOf(tree.Name())
	if tree.Arguments() != nil {
		return c.call(name, tree.Arguments())
	}
	if s, isSetting := c.setting(name.Text); isSetting {
		want := c.sortOf(c.event.module, s.declared)
		c.bindAll(c.event.parameters) // A variable of a quantifier around the name means nothing in the setting.
		c.module, c.event = s.module, nil
		return c.expect(s.value, want)
	}
	t, known := c.variables[name.Text]
	if !known {
		err := c.report(source.UnknownName, tree, "there is no parameter %s", name.Text).Suggest(name.Text, slices.Sorted(maps.Keys(c.variables)))
		if c.spec != nil && c.spec.field(name.Text) != nil {
			err.WithHint("the field is this.%s", name.Text)
		}
	}
	return t
}

// single returns a term that is no set, map or instance, and no Money.
func single(k kind, format string, args ...any) term {
	return term{sort: sort{kind: k}, text: fmt.Sprintf(format, args...)}
}
