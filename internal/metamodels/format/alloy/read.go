// Package alloy reads Alloy and DynAlloy, and lowers each command to the core's relational algebra.
//
// A file is parsed (parse*.go), its modules are opened (module.go) and its expressions are typed (check*.go and
// resolve.go). A command then gets its bounds (scope.go), classes for its atoms (layout.go) and formulas (lower*.go).
package alloy

import (
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A script is a checked file with its commands.
type script struct {
	*world
	dynamic  bool
	programs programs
	formulas map[place]*term // of the facts and the assertions
	commands []*core.Command
	// turn lets one command be lowered at a time, since that checks the functions of the library which it is the first to call.
	turn sync.Mutex
}

// A place is a paragraph in one of the modules that have it.
type place struct {
	*module
	*paragraph
}

// Language names the language.
func (s *script) Language() string {
	if s.dynamic {
		return "DynAlloy"
	}
	return "Alloy"
}

// Commands lists those of the file, but not those of the modules that it opens.
func (s *script) Commands() []*core.Command { return s.commands }

// Read checks a file of Alloy, or of DynAlloy if its name ends in .dals.
func Read(files *source.Files, path string, data []byte) (*decl.Model, error) {
	file, err := source.Decode(path, data)
	if err != nil {
		return nil, err
	}
	w := &world{files: files, units: map[string]*unit{}, library: map[*unit]bool{}, builtIn: newBuiltIn()}
	s := &script{world: w, dynamic: source.HasExtension(path, ".dals"), formulas: map[place]*term{}}
	if err := source.Attempt(func() { s.declare(file) }); err != nil {
		return nil, err
	}
	if err := s.checkAll(); err != nil {
		return nil, err
	}
	return &decl.Model{Name: s.modules[0].name, Program: s}, nil
}

func (s *script) declare(file *source.File) {
	root := parse(file, s.dynamic)
	s.units[file.Name] = root
	// The parameters of the root module are signatures like any other.
	parameters := root.parameters
	root.parameters = nil
	for i, p := range parameters {
		root.signatures = slices.Insert(root.signatures, i, &signatureSyntax{name: p.Name})
	}
	m := s.instantiate(root, nil, nil, "")
	for _, p := range parameters {
		m.signatureNamed[p.Text].forcedExact = p.exact
	}
	s.openAll()
	s.declareSignatures()
	s.programs = s.declarePrograms(m)
}

// checkAll checks every paragraph, and returns the first error of each.
func (s *script) checkAll() error {
	var errs source.Errors
	try := func(work func()) {
		if s.terms <= maxTerms {
			errs.Add(source.Attempt(work))
		}
	}
	for _, owner := range s.signatures {
		if owner.fact != nil {
			in := &site{world: s.world, module: owner.module, owner: owner}
			try(func() { owner.checked = in.with("this", owner.this.use(owner.name.Pos)).formula(owner.fact) })
		}
	}
	for _, m := range s.modules {
		for _, p := range slices.Concat(m.facts, m.assertions) {
			try(func() { s.formulas[place{m, p}] = (&site{world: s.world, module: m}).formula(p.body) })
		}
		for _, syntax := range m.functions {
			if !s.library[m.unit] {
				try(func() {
					s.define(seq.Find(m.functionsNamed[syntax.name.Text], func(f *function) bool { return f.functionSyntax == syntax }))
				})
			}
		}
	}
	root := s.modules[0]
	for _, syntax := range root.programs {
		try(func() { s.programs.define(s.programs[syntax.name.Text]) })
	}
	commands := root.commands
	if len(commands) == 0 {
		start := root.file.At(0)
		commands = []*commandSyntax{{name: decl.Name{Text: "Default", Pos: start}, body: &node{op: "&&", pos: start}, overall: unset, unrolled: unset, expected: unset}}
	}
	for _, c := range commands {
		try(func() { s.commands = append(s.commands, s.command(c)) })
	}
	return errs.Err()
}

// A question is what a command asks for: that a formula holds, or else a run of a program.
type question struct {
	formula *term
	program *program
}

func (s *script) command(c *commandSyntax) *core.Command {
	q := s.question(c)
	for _, bound := range c.bounds {
		if name := bound.name.Text; name != "int" && name != "seq" {
			s.signatureFor(s.modules[0], bound.name)
		}
	}
	command := &core.Command{Name: c.name, Checks: c.check}
	if c.expected != unset {
		command.Expects = new(c.expected > 0)
	}
	command.Lower = func(depth int) (m *core.Model, cutOff bool, err error) {
		s.turn.Lock()
		defer s.turn.Unlock()
		s.terms = 0
		err = source.Attempt(func() {
			l := s.lower(c, q, depth)
			m, cutOff = l.model, l.cutOff
		})
		return m, cutOff, err
	}
	return command
}

func (s *script) question(c *commandSyntax) question {
	root, at := s.modules[0], c.name.Pos
	negated := func(claim *term) question { return question{formula: s.operation(term{op: "!", pos: at}, claim)} }
	if p := s.programs[c.target.Text]; c.body == nil && p != nil && p.isAssertion() == c.check {
		return question{program: p}
	}
	switch {
	case c.body != nil && c.check:
		return negated((&site{world: s.world, module: root}).formula(c.body))
	case c.body != nil:
		return question{formula: (&site{world: s.world, module: root}).formula(c.body)}
	case c.check:
		assertion := only(c.target, "assertion", func(name string) []place {
			return lookUp(root, name, func(in *module, name string, _ bool) []place {
				named := seq.Filter(in.assertions, func(p *paragraph) bool { return p.name.Text == name })
				return seq.Map(named, func(p *paragraph) place { return place{in, p} })
			})
		})
		if s.formulas[assertion] == nil { // Its error is reported.
			return question{}
		}
		return negated(s.formulas[assertion])
	}
	f := only(c.target, "predicate or function", func(name string) []*function { return functionsNamed(root, name) })
	body := s.define(f)
	if f.returns != nil {
		body = s.operation(term{op: "in", pos: at}, body, f.returns)
	}
	return question{formula: &term{op: opQuantifier, text: "some", pos: at, bindings: f.bindings, args: []*term{body}, t: formulaType}}
}

// only returns the one paragraph that a command names. That of the root module comes first.
func only[T any](name decl.Name, kind string, named func(string) []T) T {
	found := named("this/" + name.Text)
	if len(found) == 0 {
		fail(source.UnknownName, name.Pos, "there is no %s %q", kind, name.Text)
	}
	if len(found) > 1 {
		fail(source.Ambiguous, name.Pos, "more than one %s has the name %s", kind, name.Text)
	}
	return found[0]
}
