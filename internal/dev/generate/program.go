package generate

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A Style says what a random program may have.
type Style struct {
	// Careful programs seldom have a fault, and end.
	Careful bool
	// Closed programs have no operation without statements, which could store any value.
	Closed bool
}

// A stepGenerator writes random steps for a [Tiny] model.
type stepGenerator struct {
	*Generator
	Style
	model    *core.Model
	features []*types.Feature
	first    *types.Class
	call     string // that the statements at hand may make
}

var classA = regexp.MustCompile(`(?s)  A:\n    abstract: \w+\n(    attributes:\n.*?\n)??(    references:\n.*?\n)??(    operations:\n|(    invariants:|  [B-D]:|scope:))`)

// WithSteps adds to a [Tiny] model the rules R0 and R1, and to A the operations
// run and help, with random statements, and perhaps open, which has only a contract.
func WithSteps(r *rand.Rand, yaml string, dialect types.Dialect, style Style) (string, error) {
	m, err := Load(yaml, dialect)
	if err != nil {
		return "", err
	}
	p := &stepGenerator{Generator: &Generator{Grammar: NewGrammar(m, Plain(m)), Rand: r}, Style: style, model: m, first: m.Classes[0]}
	for _, class := range m.Classes {
		p.features = append(p.features, class.Own...)
	}
	operations := "      run: " + p.operation("help(%s, 1)") + "\n      help: " + p.operation("help(%s, n - 1)") + "\n"
	if !style.Closed {
		operations += "      open: " + p.contract() + "\n"
	}
	at := classA.FindStringSubmatchIndex(yaml)
	if at[8] >= 0 {
		at[1], operations = at[8], "    operations:\n"+operations
	}
	return yaml[:at[1]] + operations + yaml[at[1]:] + "rules:\n  R0: " + p.rule() + "\n  R1: " + p.rule() + "\n", nil
}

func (p *stepGenerator) operation(call string) string {
	p.Vars = []*core.Var{{Name: "self", Type: p.first}, {Name: "x", Type: p.first}, {Name: "n", Type: types.Integer}}
	pre := Pick(p.Rand, "true", "true", p.Of(types.Boolean, 1))
	p.Vars, p.call = append(p.Vars, &core.Var{Name: "a", Type: p.first}, &core.Var{Name: "i", Type: types.Integer}), call
	body := "declare a : A, i : Integer; a := x; i := 0; result := 0; " + p.statements(2)
	return fmt.Sprintf("{params: {x: A, n: Integer}, returns: Integer, pre: %q, do: %q}", pre, body)
}

func (p *stepGenerator) contract() string {
	p.Vars = []*core.Var{{Name: "self", Type: p.first}, {Name: "x", Type: p.first}}
	posts := []string{p.Of(types.Boolean, 2), "result > 0", "A.allInstances()->exists(o | o.oclIsNew())", "A.allInstances()->size() <> A.allInstances@pre()->size()"}
	posts = append(posts, "A.allInstances() = A.allInstances@pre()->excluding(self)", "A.allInstances()->excludes(x)", "A.allInstances()->excludesAll(Set{self, x})")
	for _, f := range p.first.Features {
		posts = append(posts, fmt.Sprintf("x.%[1]s = self.%[1]s@pre", f.Name), fmt.Sprintf("self.%[1]s <> self.%[1]s@pre", f.Name))
	}
	return fmt.Sprintf("{params: {x: A}, returns: Integer, post: %q}", Pick(p.Rand, posts...)+Pick(p.Rand, " and ", " or ")+Pick(p.Rand, posts...))
}

func (p *stepGenerator) statements(depth int) string {
	list := make([]string, 1+p.Rand.IntN(depth+1))
	for i := range list {
		list[i] = p.statement(depth)
	}
	return strings.Join(list, "; ")
}

func (p *stepGenerator) object(class *types.Class) string {
	if p.first.Is(class) && !p.oneIn(4) {
		return Pick(p.Rand, "self", "x", "a")
	}
	return "(" + p.Of(class, 1) + ")"
}

// guarded returns a statement that a careful program runs only if some expressions are defined.
func (p *stepGenerator) guarded(statement string, needed ...string) string {
	if !p.Careful && p.oneIn(3) {
		return statement
	}
	return fmt.Sprintf("if not (%s).oclIsUndefined() then %s end", strings.Join(needed, ").oclIsUndefined() and not ("), statement)
}

func (p *stepGenerator) statement(depth int) string {
	kind := p.Rand.IntN(16)
	if depth == 0 {
		kind %= 10
	}
	switch inner := func() string { return p.statements(depth - 1) }; kind {
	case 0:
		x := p.Of(types.Integer, 1)
		return p.guarded(Pick(p.Rand, "i", "result")+" := "+x, x)
	case 1:
		x := p.Of(p.first, 1)
		return p.guarded("a := "+x, x)
	case 2:
		return "a := new " + Pick(p.Rand, p.first.Concrete...).Name
	case 3:
		x := p.object(Pick(p.Rand, p.model.Classes...))
		return p.guarded("destroy "+x, x)
	case 4:
		x := p.object(p.first)
		call := p.guarded("i := "+x+"."+fmt.Sprintf(p.call, "self"), x)
		return "if n > 0 and n < 3 then " + call + " end"
	case 10, 11:
		x := p.Of(types.Boolean, 1+p.Rand.IntN(2))
		return p.guarded(fmt.Sprintf("if %s then %s else %s end", x, inner(), inner()), x)
	case 12:
		return fmt.Sprintf("choose %s or begin assume %s; %s end end", "begin "+inner()+" end", p.Of(types.Boolean, 1), inner())
	case 13:
		return fmt.Sprintf("for e%[1]d in A.allInstances() do a := e%[1]d; %[2]s end", depth, inner())
	case 14:
		return fmt.Sprintf("begin declare k%[1]d : Integer; k%[1]d := 0; repeat assume k%[1]d < 2; k%[1]d := k%[1]d + 1; %[2]s end end", depth, inner())
	case 15:
		return p.whileLoop(depth, inner())
	}
	return p.store(Pick(p.Rand, p.features...))
}

// whileLoop returns a while loop that follows a reference, which may lead round in a circle, or else counts.
func (p *stepGenerator) whileLoop(depth int, body string) string {
	for _, f := range p.first.Features {
		if f.Target() == p.first && !f.Mult.Many() && !p.oneIn(3) {
			return fmt.Sprintf("while not a.oclIsUndefined() and not a.%[1]s.oclIsUndefined() do a := a.%[1]s; i := 1 end", f.Name)
		}
	}
	return fmt.Sprintf("begin declare k%[1]d : Integer; k%[1]d := 0; while k%[1]d < 2 and (k%[1]d < n) = true do k%[1]d := k%[1]d + 1; %[2]s end end", depth, body)
}

func (p *stepGenerator) store(f *types.Feature) string {
	o := p.object(f.Owner)
	v := Pick(p.Rand, "null", p.object(f.Owner)+"."+f.Name)
	if f.Elem != types.String && !p.oneIn(4) {
		v = p.Of(f.Elem, 1)
		if f.Target() != nil {
			v = p.object(f.Target())
		}
		if f.Mult.Many() {
			return p.guarded(fmt.Sprintf("%[1]s.%[2]s := %[1]s.%[2]s->%[3]s(%[4]s)", o, f.Name, Pick(p.Rand, "including", "including", "excluding"), v), o, v)
		}
	}
	if v == "null" {
		return p.guarded(fmt.Sprintf("%s.%s := null", o, f.Name), o)
	}
	return p.guarded(fmt.Sprintf("%s.%s := %s", o, f.Name, v), o, v)
}

// rule returns one whose objects are kept, deleted or created, with random links and values.
func (p *stepGenerator) rule() string {
	names, classes := []string{"p", "q", "u"}, map[string]*types.Class{}
	for i, name := range names {
		classes[name] = Pick(p.Rand, p.first, Pick(p.Rand, p.model.Classes...))
		if i == 2 {
			classes[name] = Pick(p.Rand, classes[name].Concrete...)
		}
	}
	left := names[:1+p.Rand.IntN(2)]
	right := slices.DeleteFunc(slices.Clone(left), func(string) bool { return p.oneIn(5) })
	if p.oneIn(3) {
		right = append(right, "u")
	}
	text := fmt.Sprintf("{lhs: %s, rhs: %s", p.pattern(left, classes, 4), p.pattern(right, classes, 2))
	if p.oneIn(3) {
		text += ", nacs: [" + p.pattern([]string{"p", "u"}, classes, 2) + "]"
	}
	return text + "}"
}

// pattern draws some objects. One in so many of their features has something.
func (p *stepGenerator) pattern(names []string, classes map[string]*types.Class, rarity int) string {
	var groups []string
	for _, class := range p.model.Classes {
		var objects []string
		for _, name := range names {
			if classes[name] != class {
				continue
			}
			var slots []string
			for _, f := range class.Features {
				v := Pick(p.Rand, names...)
				switch {
				case !p.oneIn(rarity):
				case f.Target() != nil && classes[v].Is(f.Target()) && f.Mult.Many():
					slots = append(slots, f.Name+": ["+v+"]")
				case f.Target() != nil && classes[v].Is(f.Target()) && !strings.HasSuffix(f.Name, "Back"):
					slots = append(slots, f.Name+": "+v)
				case !f.Mult.Many() && (f.Elem == types.Boolean || f.Elem == types.Integer):
					slots = append(slots, fmt.Sprintf("%s: %v", f.Name, map[bool]string{true: Pick(p.Rand, "true", "false"), false: Pick(p.Rand, "0", "1")}[f.Elem == types.Boolean]))
				}
			}
			objects = append(objects, name+": {"+strings.Join(slots, ", ")+"}")
		}
		if objects != nil {
			groups = append(groups, class.Name+": {"+strings.Join(objects, ", ")+"}")
		}
	}
	return "{" + strings.Join(groups, ", ") + "}"
}
