package generate

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A tinyModel is a tiny model in the making.
type tinyModel struct {
	*rand.Rand
	classes []string
	parts   map[string][]string // the entries of each section, by "Class section"
	scope   []string
}

func (s *tinyModel) add(class, section, format string, args ...any) {
	s.parts[class+" "+section] = append(s.parts[class+" "+section], fmt.Sprintf(format, args...))
}

func (s *tinyModel) oneIn(n int) bool { return s.IntN(n) == 0 }

// Tiny returns the YAML of a random model with so many features, not counting
// opposites, and a scope of at most so many objects of a class. Its classes are
// A and perhaps its subclasses B and D, and C. Every value but a string has a small domain.
func Tiny(r *rand.Rand, features, objects int) string {
	s := &tinyModel{Rand: r, parts: map[string][]string{}, scope: []string{"Integer: " + Pick(r, "0..1", "0..2", "-1..1")}}
	s.classes = strings.Split(Pick(r, "A", "A", "A", "AB", "AB", "AC", "AC", "ABC", "ABD"), "")
	abstract := len(s.classes) > 1 && s.classes[1] == "B" && s.oneIn(3)
	for i := range features {
		if owner := Pick(r, "A", Pick(r, s.classes...)); i > 0 && s.oneIn(2) || s.oneIn(6) {
			s.attribute(owner, fmt.Sprint("v", i))
		} else {
			s.reference(owner, fmt.Sprint("r", i), Pick(r, "A", Pick(r, s.classes...)))
		}
	}
	var text strings.Builder
	text.WriteString("enums: {Colour: [red, green, blue]}\nclasses:\n")
	for _, class := range s.classes {
		fmt.Fprintf(&text, "  %s:\n    abstract: %t\n", class, abstract && class == "A")
		if isA(class) && class != "A" {
			text.WriteString("    extends: A\n")
		}
		for _, section := range []string{"attributes", "references", "operations", "invariants"} {
			if entries := s.parts[class+" "+section]; entries != nil {
				fmt.Fprintf(&text, "    %s:\n      %s\n", section, strings.Join(entries, "\n      "))
			}
		}
		most := objects
		if len(s.classes) > 1 {
			most = 1 + max(r.IntN(objects), r.IntN(objects))
		}
		s.scope = append(s.scope, fmt.Sprintf("%s: %d..%d", class, Pick(r, 0, 0, 0, 0, 1, most), most))
	}
	if len(s.classes) > 1 && s.oneIn(3) {
		s.scope = append(s.scope, fmt.Sprintf("total: %d..%d", r.IntN(3), objects+1))
	}
	return text.String() + "scope:\n  " + strings.Join(s.scope, "\n  ") + "\n"
}

func isA(class string) bool { return class != "C" }

func (s *tinyModel) attribute(owner, name string) {
	t := Pick(s.Rand, "Boolean", "Boolean", "Integer", "Integer", "Colour", "String")
	mult := Pick(s.Rand, "1", "1", "1", "0..1", "0..2")
	if t == "String" && mult == "0..2" {
		mult = "1"
	}
	if t != "String" && s.oneIn(4) {
		kind, elem := Pick(s.Rand, "Set", "Bag", "OrderedSet", "Sequence"), Pick(s.Rand, t, t, "A")
		s.add(owner, "attributes", "%s: {type: '%s(%s)[%s]'}", name, kind, elem, Pick(s.Rand, "1", "0..1"))
		s.scope = append(s.scope, fmt.Sprintf("%s.%s.size: 0..2", owner, name))
		return
	}
	s.add(owner, "attributes", "%s: {type: '%s[%s]'%s, ecore: {nullable: %t}}", name, t, mult, s.kind(mult, true), many(mult) && s.oneIn(2))
	if mult != "0..2" && s.oneIn(4) {
		s.add(owner, "invariants", "%sDiffers: %s", name, Pick(s.Rand,
			owner+".allInstances()->isUnique("+name+")",
			owner+".allInstances()->forAll(x | x <> self implies x."+name+" <> self."+name+")"))
	}
}

func many(mult string) bool { return mult != "1" && mult != "0..1" }

func (s *tinyModel) kind(mult string, mayRepeat bool) string {
	if !many(mult) {
		return ""
	}
	return fmt.Sprintf(", ordered: %t, unique: %t", s.oneIn(3), !mayRepeat || !s.oneIn(4))
}

func (s *tinyModel) reference(owner, name, target string) {
	mult := Pick(s.Rand, "0..1", "0..1", "0..1", "1", "*", "*", "*", "1..*", "0..2", "2", "0,2")
	containment := s.oneIn(3)
	if containment && target == "A" && isA(owner) {
		mult = Pick(s.Rand, "0..1", "*", "*", "0..2")
	}
	kind := s.kind(mult, !containment)
	declaration := fmt.Sprintf("type: '%s[%s]', containment: %t%s", target, mult, containment, kind)
	s.bound(owner, name, kind)
	switch {
	case owner == target && !containment && s.oneIn(8):
		declaration += ", opposite: " + name
	case s.oneIn(2):
		back := Pick(s.Rand, "0..1", "0..1", "1", "*", "*", "1..*", "0..2")
		if containment {
			back = Pick(s.Rand, "0..1", "0..1", "1")
		}
		kind := s.kind(back, strings.Contains(kind, "unique: false"))
		s.add(target, "references", "%sBack: {type: '%s[%s]'%s}", name, owner, back, kind)
		s.bound(target, name+"Back", kind)
		declaration += ", opposite: " + name + "Back"
	}
	s.add(owner, "references", "%s: {%s}", name, declaration)
	if owner == target || owner == "A" && isA(target) {
		s.recursion(owner, name, many(mult))
	}
}

func (s *tinyModel) bound(owner, name, kind string) {
	if strings.Contains(kind, "unique: false") {
		s.scope = append(s.scope, fmt.Sprintf("%s.%s.size: 0..2", owner, name))
	}
}

// recursion adds operations and invariants that follow a reference, which may have cycles.
func (s *tinyModel) recursion(owner, name string, many bool) {
	length := "if %[1]s.oclIsUndefined() then 0 else 1 + %[1]s.%[1]sLength() endif"
	if many {
		length = Pick(s.Rand, "1 + %[1]s->collect(x | x.%[1]sLength())->sum()", "%[1]s->iterate(x; n : Integer = 0 | n.max(1 + x.%[1]sLength()))")
	}
	s.add(owner, "operations", "%[1]sLength: {returns: Integer, body: '"+length+"'}", name)
	s.add(owner, "operations", "%[1]sReaches: {params: {goal: %[2]s}, returns: Boolean, body: '%[1]s->exists(x | x.%[1]sReaches(goal) or x = goal)'}", name, owner)
	if owner == "A" && len(s.classes) > 1 && s.classes[1] == "B" && s.oneIn(2) {
		s.add("B", "operations", "%sLength: {returns: Integer, body: '1'}", name)
	}
	if s.oneIn(3) {
		s.add(owner, "invariants", "%[1]sRule: "+Pick(s.Rand,
			"%[1]s->excludes(self)", "not %[1]s->closure(%[1]s)->includes(self)", "%[1]sLength() < 3",
			"%[1]s->size() <= 1", "%[1]s->forAll(x | x.%[1]s->excludes(self))"), name)
	}
}

// signatures are those of the operations that WithRecursion adds.
var signatures = []string{
	"g0: {params: {x: A, n: Integer}, returns: Boolean",
	"g1: {params: {x: A, n: Integer}, returns: Integer",
	"g2: {params: {x: A, b: Boolean}, returns: A",
	"g3: {params: {x: A, seen: Set(A)}, returns: Boolean",
}

var recursiveCall = regexp.MustCompile(`\bg\d\(`)

// WithRecursion adds to a [Tiny] model the operations g0 to g3, whose random
// bodies call each other. They make only a few different calls, but may never end.
func WithRecursion(r *rand.Rand, yaml string, dialect types.Dialect) (string, error) {
	yaml += "operations:\n"
	m, err := Load(yaml+"  "+strings.Join(signatures, "}\n  ")+"}\n", dialect)
	if err != nil {
		return "", err
	}
	g := &Generator{Grammar: NewGrammar(m, Plain(m)), Rand: r}
	for _, op := range m.Operations {
		if op.Owner != nil {
			continue
		}
		g.Vars = op.Vars
		var step string
		for !recursiveCall.MatchString(step) || len(step) > 150 {
			step = g.Of(op.Returns, 1+r.IntN(2))
		}
		stop := g.Of(types.Boolean, 1)
		body := "if " + stop + " then " + g.Of(op.Returns, 0) + " else " + step + " endif"
		if op.Vars[1].Type == types.Integer {
			body = "if n < 0 or n > 2 then " + g.Of(op.Returns, 0) + " else " + body + " endif"
		}
		yaml += fmt.Sprintf("  %s, body: %q}\n", signatures[op.Name[1]-'0'], body)
	}
	return yaml, nil
}
