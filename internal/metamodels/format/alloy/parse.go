package alloy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/alloygen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A builder makes the syntax of a file from ANTLR's tree.
type builder struct {
	*unit
	input *parser.Input
	depth int
}

// parse reads a file, which may have the paragraphs of DynAlloy if dynamic is set.
func parse(file *source.File, dynamic bool) *unit {
	b := &builder{unit: &unit{file: file}, input: parser.NewInput(file.Whole())}
	tree, err := parser.Run(b.input, func(chars antlr.CharStream) antlr.Lexer {
		return &lexer{Lexer: gen.NewAlloyLexer(chars), input: b.input, dynamic: dynamic}
	}, gen.NewAlloyParser, (*gen.AlloyParser).Unit)
	source.AbortOn(err)
	if tree.Header() == nil && len(tree.AllParagraph()) == 0 {
		fail(source.Missing, file.At(0), "the file declares nothing")
	}
	if header := tree.Header(); header != nil {
		b.name = header.NAME().GetText()
		b.parameters = seq.Map(header.AllParameter(), func(p gen.IParameterContext) moduleParameter {
			return moduleParameter{b.word(p.NAME()), has(p, "exactly")}
		})
	}
	for _, p := range tree.AllParagraph() {
		b.paragraph(p)
	}
	if b.name != "util/integer" {
		b.open("util/integer", "", file.At(0))
	}
	return b.unit
}

// has reports whether a rule has a token with some text.
func has(rule antlr.Tree, text string) bool {
	return slices.ContainsFunc(rule.GetChildren(), func(child antlr.Tree) bool {
		leaf, ok := child.(antlr.TerminalNode)
		return ok && leaf.GetText() == text
	})
}

func (b *builder) word(token antlr.TerminalNode) decl.Name {
	return decl.Name{Text: straightPrimes.Replace(token.GetText()), Pos: b.input.Pos(token.GetSymbol())}
}

func (b *builder) names(list gen.INamesContext) []decl.Name {
	if list == nil {
		return nil
	}
	return seq.Map(list.AllNAME(), b.word)
}

// declared checks a name that is being declared.
func declared(name decl.Name) decl.Name {
	if strings.ContainsAny(name.Text, "/$") || isBuiltIn(name.Text) {
		fail(source.Invalid, name.Pos, "%q cannot be the name of something new", name.Text)
	}
	return name
}

// open adds an opening that the file implies.
func (b *builder) open(path, alias string, at source.Pos, arguments ...decl.Name) {
	if len(arguments) > 0 || !slices.ContainsFunc(b.openings, func(o *opening) bool { return o.path.Text == path && o.alias == alias }) {
		b.openings = append(b.openings, &opening{path: decl.Name{Text: path, Pos: at}, alias: alias, arguments: arguments})
	}
}

func (b *builder) paragraph(p gen.IParagraphContext) {
	qualifiers := seq.Map(p.AllQualifier(), gen.IQualifierContext.GetText)
	private := slices.Contains(qualifiers, "private")
	if p.Signature() == nil && slices.ContainsFunc(qualifiers, func(q string) bool { return q != "private" }) {
		fail(source.Syntax, b.input.Pos(p.GetStart()), "only a signature can be abstract, one, lone or some")
	}
	switch c := p.GetChild(len(qualifiers)).(type) {
	case *gen.OpeningContext:
		o := &opening{path: b.word(c.NAME(0)), arguments: b.names(c.Names()), private: private}
		if alias := c.NAME(1); alias != nil {
			o.alias = declared(b.word(alias)).Text
		}
		b.openings = append(b.openings, o)
	case *gen.SignatureContext:
		b.signature(c, qualifiers)
	case *gen.EnumerationContext:
		name := declared(b.word(c.NAME()))
		own := decl.Name{Text: "this/" + name.Text, Pos: name.Pos}
		b.signatures = append(b.signatures, &signatureSyntax{name: name, abstract: true, private: private, enum: true})
		for _, literal := range b.names(c.Names()) {
			b.signatures = append(b.signatures, &signatureSyntax{name: declared(literal), private: private, multiplicity: "one", relation: "extends", parents: []decl.Name{own}})
		}
		b.open("util/ordering", "", name.Pos, own)
	case *gen.FunctionContext:
		b.function(c, private)
	case *gen.MacroContext:
		b.macros = append(b.macros, &macroSyntax{declared(b.word(c.NAME())), private, b.names(c.Names()), b.expressionOrBlock(c.Expression(), c.Block())})
	case *gen.FactContext:
		b.facts = append(b.facts, &paragraph{b.title(c, c.NAME(), c.STRING()), b.block(c.Block())})
	case *gen.AssertionContext:
		b.assertions = append(b.assertions, &paragraph{b.title(c, c.NAME(), c.STRING()), b.block(c.Block())})
	case *gen.CommandContext:
		b.commands = append(b.commands, b.command(c))
	default:
		b.programs = append(b.programs, b.program(p))
	}
}

func (b *builder) title(rule antlr.ParserRuleContext, name, text antlr.TerminalNode) decl.Name {
	switch {
	case name != nil:
		return b.word(name)
	case text != nil:
		return b.word(text)
	}
	return decl.Name{Pos: b.input.Pos(rule.GetStart())}
}

func (b *builder) signature(c *gen.SignatureContext, qualifiers []string) {
	s := signatureSyntax{abstract: slices.Contains(qualifiers, "abstract"), private: slices.Contains(qualifiers, "private")}
	for _, q := range qualifiers {
		if q != "abstract" && q != "private" {
			if s.multiplicity != "" {
				fail(source.Conflict, b.input.Pos(c.GetStart()), "a signature cannot be both %s and %s", s.multiplicity, q)
			}
			s.multiplicity = q
		}
	}
	if parents := c.Parents(); parents != nil {
		s.relation, s.parents = parents.GetStart().GetText(), seq.Map(parents.AllNAME(), b.word)
	}
	s.fields = b.declarations(c.Declarations().AllDeclaration())
	if c.Block() != nil {
		s.fact = b.block(c.Block())
	}
	for _, name := range b.names(c.Names()) {
		s.name = declared(name)
		b.signatures = append(b.signatures, new(s))
	}
}

func (b *builder) parameterList(c gen.IParametersContext) []*declaration {
	if c == nil {
		return nil
	}
	return b.declarations(c.Declarations().AllDeclaration())
}

func (b *builder) function(c *gen.FunctionContext, private bool) {
	names := seq.Map(c.AllNAME(), b.word)
	f := &functionSyntax{name: declared(names[len(names)-1]), private: private, parameters: b.parameterList(c.Parameters()), body: b.block(c.Block())}
	if receiver := names[0]; len(names) == 2 {
		f.parameters = slices.Insert(f.parameters, 0, &declaration{names: []decl.Name{{Text: "this", Pos: receiver.Pos}}, bound: nameNode(receiver)})
	}
	if has(c, "fun") != (c.Expression() != nil) {
		fail(source.Syntax, f.name.Pos, "a function declares its result after a colon, and a predicate has none")
	}
	if c.Expression() != nil {
		f.result = asBound(b.expression(c.Expression()))
	}
	b.functions = append(b.functions, f)
}

func (b *builder) command(c *gen.CommandContext) *commandSyntax {
	command := &commandSyntax{check: has(c, "check"), overall: unset, unrolled: unset, expected: unset}
	command.name = decl.Name{Text: fmt.Sprintf("run$%d", len(b.commands)+1), Pos: b.input.Pos(c.GetStart())}
	if command.check {
		command.name.Text = fmt.Sprintf("check$%d", len(b.commands)+1)
	}
	if names := seq.Map(c.AllNAME(), b.word); len(names) > 0 {
		command.name, command.target = names[0], names[len(names)-1]
	}
	if c.LABEL() != nil {
		command.name = b.word(c.LABEL())
	}
	if c.Block() != nil {
		command.body = b.block(c.Block())
	}
	if c.NUMBER() != nil {
		command.expected = b.number(c.NUMBER())
	}
	if u := c.Unrolling(); u != nil {
		command.unrolled, command.exactly = b.number(u.NUMBER()), has(u, "exactly")
	}
	if c.Bounds() != nil {
		for i, bound := range c.Bounds().AllBound() {
			b.bound(command, bound, i == 0)
		}
	}
	return command
}

func (b *builder) bound(command *commandSyntax, c gen.IBoundContext, first bool) {
	bound, last := boundSyntax{count: b.number(c.NUMBER(0)), exact: has(c, "exactly")}, c.GetStop()
	if has(c, "..") && len(c.AllNUMBER()) > 1 && b.number(c.NUMBER(1)) == bound.count {
		bound.exact = true
	} else {
		bound.grows = has(c, "..") || has(c, ":")
	}
	switch {
	case last.GetTokenType() != gen.AlloyParserNUMBER && last.GetText() != "..":
		bound.name = decl.Name{Text: last.GetText(), Pos: b.input.Pos(last)}
		command.bounds = append(command.bounds, bound)
	case first && c.GetChildCount() == 1:
		command.overall = bound.count
	default:
		fail(source.Syntax, b.input.Node(c), "this bound lacks its signature")
	}
}

func (b *builder) number(token antlr.TerminalNode) int {
	text, base := strings.ReplaceAll(token.GetText(), "_", ""), 10
	if strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0b") {
		base = 0
	}
	n, err := strconv.ParseInt(text, base, 32)
	if err != nil {
		fail(source.Syntax, b.input.Pos(token.GetSymbol()), "%q is no number of 32 bits", token.GetText())
	}
	return int(n)
}

func (b *builder) declarations(list []gen.IDeclarationContext) []*declaration {
	return seq.Map(list, func(c gen.IDeclarationContext) *declaration {
		d := &declaration{names: seq.Map(b.names(c.Names()), declared), bound: b.expression(c.Expression()), private: has(c, "private"), defined: has(c, "=")}
		for _, child := range c.GetChildren() {
			if leaf, ok := child.(antlr.TerminalNode); ok && leaf.GetText() == "disj" {
				before := leaf.GetSymbol().GetTokenIndex() < c.Names().GetStart().GetTokenIndex()
				d.disjoint, d.apart = d.disjoint || before, d.apart || !before
			}
		}
		if !d.defined {
			d.bound = asBound(d.bound)
		}
		return d
	})
}
