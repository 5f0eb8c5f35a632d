package rebel

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An event is a definition as one specification uses it.
type event struct {
	name       decl.Name // where the specification lists it
	module     *module
	tree       rebelgen.IEventContext // nil if the specification gives only its parameters
	parameters []*slot
	settings   map[string]setting
	uses       uses
	changes    []*field
}

// A setting is the expression that stands for a name in an event.
type setting struct {
	declared rebelgen.ITypeNameContext // in the event's module
	module   *module
	value    rebelgen.IExpressionContext
}

// declareEvents adds those that s has from owner, unless a nearer specification has listed them.
func (r *reader) declareEvents(s, owner *specification) {
	m, own := owner.module, map[string]bool{}
	for _, use := range owner.tree.AllEventUse() {
		e := &event{name: m.lastOf(use.Path()), module: m}
		if own[e.name.Text] {
			r.errs.Report(source.Duplicate, e.name.Pos, "%s lists the event %s twice", owner.name.Text, e.name.Text)
		}
		own[e.name.Text], r.taken[e.name.Text] = true, true
		if s.event(e.name.Text) != nil {
			continue
		}
		s.events = append(s.events, e)
		if use.Parameters() != nil {
			r.checkInterface(s, m, e.name)
			e.parameters = r.parametersOf(m, use.Parameters())
			continue
		}
		e.tree, e.module = resolve(r, "event", m.nameOf(use.Path()), eventsOf, m)
		if e.module != nil {
			e.parameters = r.parametersOf(e.module, e.tree.GetGiven())
			r.configure(e, m, use.AllSetting())
		}
	}
}

func eventsOf(m *module) definitions[rebelgen.IEventContext] { return m.events }

// checkInterface reports an event that m lists with its parameters alone, unless s is meant to have no contract for it.
func (r *reader) checkInterface(s *specification, m *module, name decl.Name) {
	if homes, _ := nearest(name.Text, eventsOf, m); len(homes) > 0 {
		r.errs.Report(source.Conflict, name.Pos, "round brackets declare %s without a contract, but %s defines it", name.Text, homes[0].name).
			WithHint("to use the definition, write %s[]", name.Text)
	} else if !s.is("external") {
		r.errs.Report(source.Missing, name.Pos, "round brackets declare %s without a contract, but %s is not external", name.Text, s.name.Text).
			WithHint("define the event, and list it in %s as %s[]", s.name.Text, name.Text)
	}
}

// configure gives an event the settings of a specification in m, and the defaults for the others.
func (r *reader) configure(e *event, m *module, given []rebelgen.ISettingContext) {
	e.settings = map[string]setting{}
	if e.tree.GetConfig() != nil {
		for _, p := range e.tree.GetConfig().AllParameter() {
			name := e.module.nameOf(p.Name())
			if _, taken := e.settings[name.Text]; taken || slices.ContainsFunc(e.parameters, func(p *slot) bool { return p.name.Text == name.Text }) {
				r.errs.Report(source.Duplicate, name.Pos, "there are two parameters %s", name.Text)
			}
			e.settings[name.Text] = setting{p.TypeName(), e.module, p.Expression()}
		}
	}
	names, seen := slices.Sorted(maps.Keys(e.settings)), map[string]bool{}
	for _, tree := range given {
		name := m.nameOf(tree.Name())
		if usual, known := e.settings[name.Text]; !known {
			r.errs.Report(source.UnknownName, name.Pos, "the event %s has no setting %s", e.name.Text, name.Text).Suggest(name.Text, names)
		} else if seen[name.Text] {
			r.errs.Report(source.Duplicate, name.Pos, "%s is set twice", name.Text)
		} else {
			e.settings[name.Text], seen[name.Text] = setting{usual.declared, m, tree.Expression()}, true
		}
	}
	for _, name := range names {
		if e.settings[name].value == nil {
			r.errs.Report(source.Missing, e.name.Pos, "the setting %s of %s has no default, so it needs a value here", name, e.name.Text)
		}
	}
}

// defineEvent adds the operation of an event to the class of s.
func (r *reader) defineEvent(s *specification, e *event) {
	op := &decl.Operation{Name: e.name, Params: seq.FlatMap(e.parameters, (*slot).declarations), Framed: true}
	s.class.Operations = append(s.class.Operations, op)
	c := &context{reader: r, module: e.module, spec: s, event: e, uses: &e.uses, mayLackValues: s.canBeInitialAt(e)}
	c.bindAll(e.parameters)
	add := func(list *[]*decl.Constraint, name string, pos source.Pos, text string) {
		if text != "true" {
			*list = append(*list, &decl.Constraint{Name: decl.Name{Text: name, Pos: pos}, Body: decl.GeneratedOCL(pos, text)})
		}
	}
	addBlock := func(list *[]*decl.Constraint, stem string, block rebelgen.IBlockContext) {
		for i := 0; block != nil && i < block.GetChildCount(); i++ {
			if statement, ok := block.GetChild(i).(rebelgen.IStatementContext); ok {
				condition := c.condition(statement)
				e.uses.ties = append(e.uses.ties, condition.ties...)
				add(list, stem+strconv.Itoa(i), e.module.pos(statement), condition.text)
			}
		}
	}
	add(&op.Pre, "types", e.name.Pos, all(seq.Map(e.parameters, func(p *slot) string { return p.sort.wellFormed(c.variables[p.name.Text].text) })...))
	if e.tree != nil {
		addBlock(&op.Pre, "pre", e.tree.GetPre())
		op.Sync = seq.Map(e.tree.AllSyncCall(), c.syncCall)
		c.hasPast = true
		addBlock(&op.Post, "post", e.tree.GetPost())
	}
	if total, _ := s.transitionsOn(e); total == 0 && s.lifecycle != nil {
		r.model.Warnings.Report(source.Suspicious, e.name.Pos, "no transition of %s names the event %s, so it never happens", s.name.Text, e.name.Text)
		add(&op.Pre, "lifeCycle", e.name.Pos, "false")
	}
	add(&op.Post, "fields", e.name.Pos, r.frameOf(s, e))
	op.Changes, op.TestsKey = e.changedNames(), e.uses.testsKey
}

// syncCall translates an event that happens at once with the context's own.
func (c *context) syncCall(tree rebelgen.ISyncCallContext) *decl.Expr {
	pos := c.module.input.Span(tree.TYPE().GetSymbol(), tree.GetStop())
	if tree.GetNegation() != nil {
		c.errs.Report(source.Unsupported, c.module.input.Pos(tree.GetNegation()), "not is not supported in a sync").WithHint("say in a precondition what keeps the other event from happening")
	}
	receiver := c.instanceOf(decl.Name{Text: tree.TYPE().GetText(), Pos: c.module.input.Pos(tree.TYPE().GetSymbol())}, tree.Expression())
	if receiver.spec == nil {
		return nil
	}
	name := c.module.nameOf(tree.Word())
	callee := receiver.spec.event(name.Text)
	if callee == nil {
		c.errs.Report(source.UnknownName, name.Pos, "%s has no event %s", receiver.spec.name.Text, name.Text).Suggest(name.Text, receiver.spec.eventNames())
		return nil
	}
	c.uses.synced = append(c.uses.synced, callee)
	args := c.arguments(name, callee.parameters, tree.Arguments())
	return decl.GeneratedOCL(pos, fmt.Sprintf("%s.%s(%s)", c.object(receiver), value.QuoteName(name.Text), strings.Join(args, ", ")))
}
