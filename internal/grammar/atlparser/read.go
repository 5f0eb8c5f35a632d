package atlparser

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	gen "github.com/oclfind/oclfind/internal/grammar/generated/atlgen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A reader converts ANTLR's parse tree, which has no syntax error, to a Unit.
type reader struct {
	file  *source.File
	input *parser.Input
	errs  source.Errors
}

// Read parses a file.
func Read(file *source.File) (*Unit, error) {
	r := &reader{file: file, input: parser.NewInput(file.Whole())}
	tree, err := parser.Run(r.input, gen.NewATLLexer, gen.NewATLParser, (*gen.ATLParser).Unit)
	if err != nil {
		return nil, err
	}
	unit := &Unit{At: r.input.At(tree), Query: r.expression(tree.Expression()), Uses: seq.Map(tree.GetLibraries(), r.name)}
	unit.Library = tree.ModuleHeader() == nil && tree.Expression() == nil
	if header := tree.ModuleHeader(); header != nil {
		unit.Inputs, unit.Outputs = seq.Map(header.GetInputs(), r.model), seq.Map(header.GetOutputs(), r.model)
		unit.Refining = header.GetDirection().GetText() == "refining"
	}
	unit.Helpers, unit.Rules = seq.Map(tree.AllHelper(), r.helper), seq.Map(tree.AllTransformationRule(), r.rule)
	unit.Preconditions, unit.Postconditions, unit.Locations = r.assertions("pre", unit.Helpers), r.assertions("post", unit.Helpers), r.locations()
	unit.Metamodels, unit.Compiler = r.metamodels(tree.GetParser().GetTokenStream()), r.compiler(unit.Pos())
	if tree.ModuleHeader() == nil && len(unit.Rules) > 0 {
		r.errs.Report(source.Invalid, unit.Rules[0].Name.Pos, "a library or a query has only helpers")
	}
	return unit, r.errs.Err()
}

func (r *reader) metamodels(tokens antlr.TokenStream) (names []decl.Name) {
	for i := 1; i < tokens.Size(); i++ {
		if tokens.Get(i).GetText() != "!" {
			continue
		}
		if name := parser.Name(tokens.Get(i - 1).GetText()); !slices.ContainsFunc(names, func(known decl.Name) bool { return known.Text == name }) {
			names = append(names, decl.Name{Text: name, Pos: r.input.Pos(tokens.Get(i - 1))})
		}
	}
	return names
}

func (r *reader) word(c antlr.ParserRuleContext) decl.Name {
	return decl.Name{Text: parser.Name(c.GetText()), Pos: r.input.At(c).Pos()}
}

func (r *reader) name(c gen.INameContext) decl.Name { return r.word(c) }

func (r *reader) parse(text source.Snippet) ast.Expr {
	e, err := parser.Expression(text, types.ATL)
	r.errs.Add(err)
	return e
}

// expression returns nil if there is none.
func (r *reader) expression(c gen.IExpressionContext) ast.Expr {
	if c == nil {
		return nil
	}
	return r.parse(r.input.Text(c))
}

func (r *reader) typeOf(c antlr.ParserRuleContext) *ast.Type {
	t, err := parser.Type(r.input.Text(c), types.ATL)
	r.errs.Add(err)
	return t
}

func (r *reader) model(c gen.IModelContext) Model { return Model{r.name(c.Name(0)), r.name(c.Name(1))} }

func (r *reader) variable(name, written antlr.ParserRuleContext) ast.Variable {
	return ast.Variable{At: r.input.At(name), Name: r.word(name).Text, Type: r.typeOf(written)}
}

func (r *reader) parameters(c gen.IParametersContext) []*ast.Variable {
	if c == nil {
		return nil
	}
	return seq.Map(c.AllPartType(), func(p gen.IPartTypeContext) *ast.Variable { return new(r.variable(p.AnyName(), p.TypeName())) })
}

func (r *reader) helper(c gen.IHelperContext) *Helper {
	h := &Helper{Attribute: c.Parameters() == nil, Operation: ast.Operation{
		At: r.input.At(c.AnyName()), Name: r.word(c.AnyName()).Text,
		Params: r.parameters(c.Parameters()), Returns: r.typeOf(c.GetResult()), Body: r.expression(c.Expression()),
	}}
	if c.GetOwner() != nil {
		h.Context = r.typeOf(c.GetOwner())
	}
	return h
}

func (r *reader) rule(c gen.ITransformationRuleContext) *Rule {
	rule := &Rule{Name: r.word(c.AnyName()), Params: r.parameters(c.Parameters()), Using: seq.Map(c.AllBinding(), r.using)}
	flags := map[string]*bool{
		"lazy": &rule.Lazy, "unique": &rule.Unique, "abstract": &rule.Abstract, "nodefault": &rule.NoDefault,
		"entrypoint": &rule.Entrypoint, "endpoint": &rule.Endpoint, "refining": new(bool),
	}
	for _, modifier := range c.GetModifiers() {
		*flags[modifier.GetText()] = true
	}
	if c.GetSuper() != nil {
		rule.Extends = r.name(c.GetSuper())
	}
	if pattern := c.InputPattern(); pattern != nil {
		rule.Inputs, rule.Filter = seq.Map(pattern.AllInput(), r.source), r.expression(pattern.Expression())
	}
	if pattern := c.OutputPattern(); pattern != nil {
		rule.Outputs, rule.Drop = seq.Map(pattern.AllOutput(), r.target), pattern.GetDrop() != nil
	}
	if c.Block() != nil {
		rule.Do = r.block(c.Block())
	}
	if called := c.Parameters() != nil; called == (rule.Inputs != nil) || called && (rule.Lazy || rule.Extends.Text != "") {
		r.errs.Report(source.Syntax, rule.Name.Pos, "a rule has either parameters, or a from section and then perhaps a rule that it extends")
	}
	return rule
}

func (r *reader) using(c gen.IBindingContext) *ast.Variable {
	name := c.Variable().Name()
	v := &ast.Variable{At: r.input.At(name), Name: r.name(name).Text, Init: r.expression(c.Expression())}
	if written := c.Variable().TypeName(); written != nil {
		v.Type = r.typeOf(written)
	}
	return v
}

func (r *reader) source(c gen.IInputContext) *Input {
	written := c.GetChild(2).(antlr.ParserRuleContext)
	return &Input{r.variable(c.Name(0), written), seq.Map(c.GetModels(), r.name)}
}

func (r *reader) target(c gen.IOutputContext) *Output {
	out := &Output{Variable: r.variable(c.Name(0), c.Path()), Each: r.expression(c.Expression())}
	if c.GetIterator() != nil {
		out.Iterator = r.name(c.GetIterator()).Text
	}
	if c.GetInto() != nil {
		out.Model = r.name(c.GetInto()).Text
	}
	if list := c.FeatureBindings(); list != nil {
		out.Bindings = seq.Map(list.AllFeatureBinding(), func(b gen.IFeatureBindingContext) *Binding {
			return &Binding{r.word(b.AnyName()), r.expression(b.Expression()), b.GetArrow().GetText() == "<:="}
		})
	}
	return out
}

func (r *reader) block(c gen.IBlockContext) []Statement {
	return seq.Map(c.AllStatement(), r.statement)
}

func (r *reader) body(c gen.IBodyContext) []Statement {
	switch {
	case c == nil:
		return nil
	case c.Block() != nil:
		return r.block(c.Block())
	}
	return []Statement{r.statement(c.Statement())}
}

func (r *reader) statement(c gen.IStatementContext) Statement {
	switch c := c.(type) {
	case *gen.IfStatementContext:
		return &If{r.input.At(c), r.expression(c.Expression()), r.body(c.Body(0)), r.body(c.Body(1))}
	case *gen.ForStatementContext:
		return &For{r.input.At(c), r.name(c.Name()).Text, r.expression(c.Expression()), r.block(c.Block())}
	}
	plain := c.(*gen.PlainStatementContext)
	sides := seq.Map(plain.AllExpression(), r.expression)
	if len(sides) == 1 {
		return sides[0]
	}
	target, ok := sides[0].(*ast.Member)
	if !ok || target.Called {
		r.errs.Report(source.Invalid, r.input.At(c).Pos(), "only a variable or a feature can be assigned to")
		return sides[0]
	}
	return &Assignment{target.At, target, sides[1], plain.GetArrow().GetText() == "<:="}
}
