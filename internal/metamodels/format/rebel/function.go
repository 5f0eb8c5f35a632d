package rebel

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A function becomes an operation without a receiver for each part of its result.
type function struct {
	module     *module
	tree       rebelgen.IFunctionContext
	parameters []*slot
	result     *slot // nil until it is called
}

// call translates the call of a function, or of a setting that names one.
func (c *context) call(name decl.Name, given rebelgen.IArgumentsContext) term {
	from, wanted := c.module, name
	if s, isSetting := c.setting(name.Text); isSetting {
		from, wanted = s.module, s.module.nameOf(s.value)
	}
	f, home := resolve(c.reader, "function", wanted, func(m *module) definitions[*function] { return m.functions }, c.homes(from)...)
	if home == nil {
		return term{}
	}
	if f.result == nil {
		f.parameters = c.parametersOf(home, f.tree.Parameters())
		f.result = c.newSlot(home.lastOf(f.tree.Path()), c.sortOf(home, f.tree.TypeName()), c.taken)
		c.pending = append(c.pending, f)
	}
	args := strings.Join(c.arguments(name, f.parameters, given), ", ")
	return c.valueOf(f.result, func(part string) string { return part + c.when() + "(" + args + ")" })
}

// arguments translates those of a call, each to as many texts as its parameter has parts.
func (c *context) arguments(callee decl.Name, parameters []*slot, given rebelgen.IArgumentsContext) (texts []string) {
	trees := given.AllExpression()
	if len(trees) != len(parameters) {
		c.errs.Report(source.TypeMismatch, c.module.pos(given), "%s takes (%s), but the number of arguments is %d", callee.Text,
			seq.Join(parameters, ", ", func(p *slot) string { return p.name.Text + ": " + p.sort.String() }), len(trees))
		return nil
	}
	for i, p := range parameters {
		texts = append(texts, c.partsOf(c.expect(trees[i], p.sort))...)
	}
	return texts
}

func (r *reader) defineFunction(f *function) {
	c := &context{reader: r, module: f.module, uses: &uses{}}
	c.bindAll(f.parameters)
	body := c.statement(f.tree.Statement(), f.result.sort)
	if len(r.errs) > 0 {
		return
	}
	for i, text := range c.partsOf(body) {
		part := f.result.parts[i]
		r.model.Operations = append(r.model.Operations, &decl.Operation{
			Name: part.Name, Params: seq.FlatMap(f.parameters, (*slot).declarations), Returns: part.Type, Body: decl.GeneratedOCL(f.module.pos(f.tree.Statement()), text),
		})
	}
}

// valueOf returns the value of a slot. read gives the text for a part of it, whose name is quoted as OCL needs it.
func (r *reader) valueOf(s *slot, read func(part string) string) term {
	t := term{sort: s.sort, text: read(value.QuoteName(s.parts[0].Name.Text))}
	if r.hasCurrency(s.sort) {
		t.currency = read(value.QuoteName(s.parts[1].Name.Text))
	} else if s.sort.kind == money {
		t.currency = literalOf(currency, r.currencies[0])
	}
	return t
}

// partsOf returns the texts for the parts of a slot that is to hold t.
func (r *reader) partsOf(t term) []string {
	if r.hasCurrency(t.sort) {
		return []string{t.text, t.currency}
	}
	return []string{t.text}
}
