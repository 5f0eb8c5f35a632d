package alloy

import (
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// name returns all that a name can mean. A variable hides a macro, and both hide all else.
func (c *site) name(n *node) *term {
	if value := c.local(n.text); value != nil && value.op == opVariable {
		return value.variable.use(n.pos)
	} else if value != nil {
		return value
	}
	switch n.text {
	case "iden":
		return &term{op: n.text, pos: n.pos, t: c.univ.t.cross(c.univ.t)}
	case "fun/next":
		return &term{op: n.text, pos: n.pos, t: c.integers.t.cross(c.integers.t)}
	case "fun/min", "fun/max":
		return &term{op: n.text, pos: n.pos, t: c.integers.t}
	case "int", opSum, opDisjoint, opTotalOrder:
		return &term{op: opPartial, pos: n.pos, text: strings.Replace(n.text, "int", opSum, 1), t: &relationType{}}
	}
	macros := lookUp(c.module, n.text, func(in *module, name string, own bool) []*macro {
		if m := in.macroNamed[name]; m != nil && (own || !m.private) {
			return []*macro{{m, in}}
		}
		return nil
	})
	if len(macros) > 1 {
		fail(source.Ambiguous, n.pos, "several modules have a macro with the name %s", n.text)
	}
	if len(macros) == 1 {
		return c.expand(macros[0], nil, n.pos)
	}
	meanings := slices.Concat(seq.Map(c.signaturesNamed(c.module, strings.TrimPrefix(n.text, "@")), func(s *signature) *term {
		return &term{op: opSignature, pos: n.pos, signature: s, t: s.t}
	}), c.calls(n), c.fields(n))
	if len(meanings) == 0 {
		c.refuseName(n)
	}
	return c.oneOf(meanings, n.pos)
}

func functionsNamed(m *module, name string) []*function {
	return lookUp(m, name, func(in *module, name string, own bool) []*function {
		return seq.Filter(in.functionsNamed[name], func(f *function) bool { return own || !f.private })
	})
}

// calls returns the functions that a name can mean. In the fact of a signature, this can be their first argument.
func (c *site) calls(n *node) (calls []*term) {
	if c.inField {
		return nil
	}
	for _, f := range functionsNamed(c.module, strings.TrimPrefix(n.text, "@")) {
		calls = append(calls, c.call(f, nil, 0, n.pos))
		if c.owner != nil && len(f.variables) > 0 && f.variables[0].t.and(c.owner.t).hasTuple() {
			calls = append(calls, c.call(f, []*term{c.owner.this.use(n.pos)}, 1, n.pos))
		}
	}
	return calls
}

// fields returns the fields that a name can mean. Inside a signature, one of its own stands for this.field, unless @ goes before it.
func (c *site) fields(n *node) (fields []*term) {
	name, whole := strings.CutPrefix(n.text, "@")
	for _, m := range c.module.visible() {
		for _, f := range m.fieldsNamed[name] {
			t := &term{op: opField, pos: n.pos, field: f, t: f.t}
			switch {
			case m != c.module && (f.private || f.owner.private):
			case c.owner == nil || c.owner.inherits(f.owner) && whole:
				fields = append(fields, t)
			case c.owner.inherits(f.owner):
				fields = append(fields, c.operation(term{op: ".", pos: n.pos}, c.owner.this.use(n.pos), t))
			case !c.inField:
				t.weight = 1
				fields = append(fields, t)
			}
		}
	}
	return fields
}

func (c *site) refuseName(n *node) {
	switch {
	case strings.HasSuffix(n.text, "'") && !source.HasExtension(n.pos.File.Name, ".dals"):
		refuseTemporal(n.pos, n.text)
	case strings.Contains(n.text, "$"):
		fail(source.Unsupported, n.pos, "%q belongs to Alloy's reflection, which is not supported", n.text)
	case c.inField && len(functionsNamed(c.module, n.text)) > 0:
		fail(source.Invalid, n.pos, "the declaration of a field or a parameter cannot call %s", n.text)
	}
	var known []string
	for _, m := range c.module.visible() {
		known = slices.AppendSeq(slices.AppendSeq(slices.AppendSeq(known, maps.Keys(m.signatureNamed)), maps.Keys(m.fieldsNamed)), maps.Keys(m.functionsNamed))
	}
	for l := c.locals; l != nil; l = l.outer {
		known = append(known, l.name)
	}
	slices.Sort(known)
	known = slices.DeleteFunc(known, func(name string) bool { return name == n.text })
	source.NewError(source.UnknownName, n.pos, "nothing has the name %q here", n.text).Suggest(n.text, known).Abort()
}

// maxMacros bounds the macros that are expanded inside one another.
const maxMacros = 100

// expand returns the body of a macro with some arguments in the place of its parameters, once it has them all.
func (c *site) expand(m *macro, args []*term, at source.Pos) *term {
	if len(args) < len(m.parameters) {
		return &term{op: opPartial, pos: at, text: m.name.Text, macro: m, args: args, t: &relationType{}}
	}
	if c.macros == maxMacros {
		fail(source.Limit, at, "macros are expanded beyond the limit of %d levels, so %s may use itself", maxMacros, m.name.Text)
	}
	inside := &site{world: c.world, module: m.module, macros: c.macros + 1}
	for i, parameter := range m.parameters {
		inside = inside.with(parameter.Text, args[i])
	}
	return inside.check(m.body)
}
