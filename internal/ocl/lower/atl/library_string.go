package atl

import (
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// templates holds the parsed text of each template.
var templates sync.Map

// template translates ATL of the translator's own, in which the operands are self, a and b.
func (c call) template(text string, operands ...Term) Term {
	tree, parsed := templates.Load(text)
	if !parsed {
		e, err := parser.Expression(source.Inline("template", text), types.ATL)
		if err != nil {
			panic(err)
		}
		tree, _ = templates.LoadOrStore(text, e)
	}
	return c.ShareAll(operands, func(operands []Term) Term {
		inside := Env{Translator: c.Translator, quiet: true, Assumed: c.Assumed}
		for i, x := range operands {
			inside = inside.With([]string{"self", "a", "b"}[i], x)
		}
		return inside.Expr(tree.(ast.Expr))
	})
}

// by makes the meaning of an operation that a template defines.
func by(text string) func(call) Term {
	return func(c call) Term { return c.template(text, c.operands()...) }
}

// replaceChar is ATL's replaceAll, which takes only the first character of each argument.
const replaceChar = `let old : String = a.substring(1, 1) in let new : String = b.substring(1, 1) in
	self.toSequence()->iterate(c; s : String = '' | s + if c = old then new else c endif)`

func stringRows() []*row {
	is, list := isString, CollectionOf(types.Sequence, Of(types.String))
	return []*row{
		{named("size", "length"), is, nil, false, func(c call) Term { return Term{c.builtin(library.Length), counted} }},
		{named("+", "concat"), is, takes(anyValue), false, func(c call) Term {
			c.args[0] = c.Spelt(c.site.pos, c.args[0])
			return Term{c.builtin(library.Concat), Of(types.String)}
		}},
		{named("toUpper", "toUpperCase"), is, nil, false, same(library.ToUpper, types.String)},
		{named("toLower", "toLowerCase"), is, nil, false, same(library.ToLower, types.String)},
		{named("toInteger"), is, nil, false, toInteger},
		{named("toReal"), is, nil, false, toReal},
		{named("toBoolean"), is, nil, false, same(library.ToBoolean, types.Boolean)},
		{named("toSequence"), is, nil, false, func(c call) Term { return Term{c.builtin(library.Characters), list} }},
		{named("startsWith"), is, takes(texts), false, same(library.StartsWith, types.Boolean)},
		{named("endsWith"), is, takes(texts), false, same(library.EndsWith, types.Boolean)},
		{named("equalsIgnoreCase"), is, takes(texts), false, equalsIgnoreCase},
		{named("substring"), is, takes(integers, integers), false, substring},
		{named("indexOf"), is, takes(texts), true, func(c call) Term {
			if part, ok := constantText(c.args[0]); ok && part != "" {
				return Term{c.indexOf(c.self.Expr, c.args[0]), counted}
			}
			return c.shared(func(s Term, part []Term) Term { return Term{c.indexOf(s.Expr, part[0]), counted} })
		}},
		{named("contains"), is, takes(texts), true, by("self.indexOf(a) >= 0")},
		{named("isEmpty"), is, nil, true, by("self = ''")},
		{named("lastIndexOf"), is, takes(texts), true, func(c call) Term {
			return Term{apply(library.Subtract, c.builtin(library.FindLast), integer(1)), counted}
		}},
		{named("trim"), is, nil, true, same(library.Trim, types.String)},
		{named("replaceAll"), is, takes(texts, texts), true, func(c call) Term {
			fault := rewrite.Or(isBlank(c.args[0]), isBlank(c.args[1]))
			return c.aborting(by(replaceChar)(c), fault, defect.OutOfRange, "an argument can be empty")
		}},
		{named("replace"), is, takes(texts, texts), true, notKnown(types.String)},
		{named("println"), is, nil, true, by("OclUndefined")},
		{named("writeTo"), is, takes(texts), true, by("true")},
		{named("writeToWithCharset"), is, takes(texts, texts), true, by("true")},
	}
}

// equalsIgnoreCase on the engine takes each character to upper case, and that to lower case.
func equalsIgnoreCase(c call) Term {
	if c.Rules == nil {
		return Boolean(c.builtin(library.EqualsIgnoreCase))
	}
	caseless := func(x Term) core.Expr { return apply(library.ToLower, apply(library.ToUpper, x.Expr)) }
	return Boolean(apply(library.Equal, caseless(c.self), caseless(c.args[0])))
}

// substring may be empty, which OCL's may not.
func substring(c call) Term {
	result := c.shared(func(s Term, at []Term) Term {
		first, last := at[0].Expr, at[1].Expr
		empty := rewrite.And(apply(library.Equal, first, apply(library.Add, last, integer(1))),
			apply(library.LessOrEqual, integer(0), last), apply(library.LessOrEqual, last, c.computed(library.Length, s.Expr)))
		return Term{rewrite.If(empty, Text("").Expr, c.computed(library.Substring, s.Expr, first, last)), Of(types.String)}
	})
	first, last := c.args[0].Expr, c.args[1].Expr
	if !c.self.Shape.anyText() && c.cutsDigits(c.self.Expr, first, last) {
		result.Shape = numeral
	}
	fault := rewrite.Or(outside(first, apply(library.Add, last, integer(1))), apply(library.Greater, last, c.computed(library.Length, c.self.Expr)))
	return c.outOfRange(result, fault)
}

// cutsDigits reports whether a substring goes from the start of a text to where that has its point or its exponent.
func (env Env) cutsDigits(text, first, last core.Expr) bool {
	return rewrite.Same(first, integer(1)) && slices.ContainsFunc([]string{".", "E"}, func(mark string) bool {
		return rewrite.Same(Plain(last), env.indexOf(Plain(text), Text(mark)))
	})
}

// indexOf counts from 0, and finds the empty string there.
func (env Env) indexOf(text core.Expr, part Term) core.Expr {
	return rewrite.If(isBlank(part), integer(0), apply(library.Subtract, env.computed(library.Find, text, part.Expr), integer(1)))
}

func isBlank(x Term) core.Expr {
	if text, ok := constantText(x); ok {
		return rewrite.Truth(text == "")
	}
	return apply(library.Equal, x.Expr, Text("").Expr)
}

// unreadable marks that a conversion aborts where fault is true.
func (c call) unreadable(result Term, fault core.Expr, what string) Term {
	written := c.site.operand(0)
	return c.aborting(result, rewrite.And(apply(library.IsDefined, c.self.Expr), fault), defect.BadConversion, "%s can be a text that is no %s", Describe(written), what)
}

func toInteger(c call) Term {
	result := Term{c.builtin(library.ToInteger), Of(types.Integer)}
	if c.onEngine() {
		result = Share("number", result, func(n Term) Term { return Choose(fits32(n.Expr), n, Nothing) })
	}
	return c.unreadable(result, apply(library.IsInvalid, result.Expr), "Integer")
}

// javaDouble matches the decimal texts that Java reads as a number. OCL takes no space, suffix or name.
const javaDouble = `[\x00- ]*[+-]?(NaN|Infinity|([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?[fFdD]?)[\x00- ]*`

func toReal(c call) Term {
	result := Term{c.builtin(library.ToReal), Of(types.Real)}
	fault := apply(library.IsInvalid, result.Expr)
	if c.onEngine() {
		fault = rewrite.And(rewrite.Truth(c.self.Shape.anyText()), rewrite.Not(matches(c.self.Expr, javaDouble)))
		result = Share("number", result, func(x Term) Term {
			return Term{rewrite.If(apply(library.IsInvalid, x.Expr), rewrite.If(Plain(fault), invalid, c.inJava("parsed", "a number that only Java can read", types.Real, Plain(c.self.Expr))), x.Expr), x.Shape}
		})
	}
	return c.unreadable(result, fault, "Real")
}

func constantText(x Term) (string, bool) {
	text, ok := rewrite.ValueOf(x.Expr).(value.String)
	return string(text), ok
}
