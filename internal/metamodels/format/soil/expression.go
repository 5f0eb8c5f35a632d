package soil

import (
	"maps"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func tokensOf(tree usegen.IExpressionContext) []antlr.Token {
	var tokens []antlr.Token
	for i := tree.GetStart().GetTokenIndex(); i <= tree.GetStop().GetTokenIndex(); i++ {
		tokens = append(tokens, tree.GetParser().GetTokenStream().Get(i))
	}
	return tokens
}

func isName(tree usegen.IExpressionContext) bool {
	_, ok := tree.Operand(0).Primary().(*usegen.ReferenceContext)
	return ok
}

// rightSide returns a value that conforms to want. what names its purpose in an error.
func (c command) rightSide(tree usegen.IRightSideContext, want types.Type, what string) (typed, error) {
	if tree.Expression() != nil {
		return c.tokens(tokensOf(tree.Expression()), tree.GetStart().GetText() == "@", want, what)
	}
	v, err := c.creation(tree.Creation())
	if err == nil && !types.Conforms(v.t, want) {
		err = source.NewError(source.TypeMismatch, c.pos(tree), "%s must be %s, not %s", what, want, v.t)
	}
	return v, err
}

// lookup returns a variable or else an object. With direct, it is always the object.
func (w *world) lookup(name string, direct bool) (typed, bool) {
	v, bound := w.variables[name]
	handle, isObject := v.Value.(*value.Object)
	if o := w.named[name]; o != nil && (direct || !bound || isObject && w.alive(handle) == nil) {
		return typed{o.handle, o.handle.Class}, true
	}
	return v, bound && !direct
}

// tokens evaluates the expression that the tokens spell, with USE's semantics.
func (c command) tokens(tokens []antlr.Token, direct bool, want types.Type, what string) (typed, error) {
	first, last := tokens[0], tokens[len(tokens)-1]
	if v, ok := c.simple(first.GetText()); ok && first == last && !direct && types.Conforms(v.t, want) {
		return v, nil
	}
	var vars []*core.Var
	var words []string
	values, respelt := map[*core.Var]value.Value{}, false
	for i, token := range tokens {
		word, name := token.GetText(), parser.Name(token.GetText())
		alone := i == 0 || !slices.Contains([]string{".", "::", "->", "#"}, tokens[i-1].GetText())
		if v, ok := c.lookup(name, direct && i == 0); ok && alone {
			vars = append(vars, &core.Var{Name: name, Type: v.t})
			values[vars[len(vars)-1]] = v.Value
		} else if c.failed[name] && alone {
			return typed{}, errReported
		} else if word == "#" && i > 0 && tokens[i-1].GetTokenType() == usegen.USELexerNAME {
			word, respelt = "!", true // OCL's grammar knows Model#Class as Model!Class
		} else if original := c.view.Original(word); original != word {
			word, respelt = value.QuotePath(original), true
		}
		words = append(words, word)
	}
	pos := c.input.Span(first, last)
	text := pos.File.Slice(pos.Offset, pos.End().Offset)
	if respelt {
		text = source.Generated(pos, strings.Join(words, " "))
	}
	e, err := c.checker.Typed(&decl.Expr{Snippet: text, Dialect: types.USE}, want, what, vars)
	if err != nil && len(vars) == 0 && first == last && first.GetTokenType() == usegen.USELexerNAME {
		known := slices.AppendSeq(slices.Collect(maps.Keys(c.named)), maps.Keys(c.variables))
		err = source.NewError(source.UnknownName, pos, "there is no object or variable %q", first.GetText()).Suggest(first.GetText(), known)
	}
	if err != nil {
		return typed{}, err
	}
	v, err := c.evaluate(e, values)
	return typed{v, e.Type()}, err
}

// evaluate computes e in the present state.
func (sh *shell) evaluate(e core.Expr, values map[*core.Var]value.Value) (value.Value, error) {
	var env *eval.Env
	for v, x := range values {
		env = env.With(v, sh.present(x, handleOf))
	}
	result := eval.New(sh.ctx, sh.stateFor(e)).Eval(e, env)
	if value.Missing(result) || result == value.Invalid {
		return nil, source.NewError(source.Invalid, e.Pos(), "this expression has no value: %s", result)
	}
	return result, nil
}
