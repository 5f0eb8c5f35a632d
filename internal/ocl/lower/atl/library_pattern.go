package atl

import (
	"fmt"
	"regexp/syntax"
	"strings"

	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/library"
	"github.com/oclfind/oclfind/internal/ocl/rewrite"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// patternRows has the operations whose first argument is a regular expression.
func patternRows() []*row {
	// byCharacter makes an operation that is known only if its pattern matches single characters.
	byCharacter := func(id library.ID, result Shape) func(call) Term {
		return func(c call) Term {
			pattern := patternOf(c.args[0])
			single := pattern != nil && (pattern.Op == syntax.OpCharClass || pattern.Op == syntax.OpLiteral && len(pattern.Rune) == 1)
			if replacement, ok := constantText(c.args[len(c.args)-1]); single && (len(c.args) == 1 || ok && !strings.ContainsAny(replacement, `$\`)) {
				return Term{c.builtin(id), result}
			}
			return c.unmatched(result)
		}
	}
	return []*row{
		{named("matches"), isString, takes(texts), true, func(c call) Term {
			if patternOf(c.args[0]) == nil {
				return c.unmatched(Of(types.Boolean))
			}
			return Boolean(c.builtin(library.Matches))
		}},
		{named("regexReplaceAll"), isString, takes(texts, texts), true, byCharacter(library.ReplaceAll, Of(types.String))},
		{named("replaceFirst"), isString, takes(texts, texts), true, func(c call) Term { return c.unmatched(Of(types.String)) }},
		{named("split"), isString, takes(texts), true, byCharacter(library.Split, CollectionOf(types.Sequence, Of(types.String)))},
	}
}

// unmatched returns a result that is not known, and marks where Java refuses the pattern or the replacement.
func (c call) unmatched(result Shape) Term {
	pattern, replacement := c.brokenPattern(), rewrite.False
	if len(c.args) == 2 && pattern != rewrite.True {
		replacement = c.brokenReplacement()
	}
	var causes []string
	if pattern != rewrite.False {
		causes = append(causes, Describe(c.site.operand(1))+" can be no regular expression")
	}
	if replacement != rewrite.False {
		causes = append(causes, `the replacement can have a stray \ or a $ that names no group`)
	}
	return c.aborting(c.unknown(result), rewrite.Or(pattern, replacement), defect.BadValue, "%s", strings.Join(causes, ", or "))
}

// brokenPattern returns whether the first argument is no regular expression. Of computed ones, it knows only those without a
// special character, and those that are just one.
func (c call) brokenPattern() core.Expr {
	if text, ok := constantText(c.args[0]); ok || !c.onEngine() {
		return rewrite.Truth(ok && library.JavaRefuses(text))
	}
	pattern := c.args[0].Expr
	other := c.Unknown("broken", "whether a computed pattern is a regular expression", c.site.pos, Of(types.Boolean))
	return rewrite.If(matches(pattern, `[^()\[{*+?\\]*`), rewrite.False, rewrite.Or(matches(pattern, `[()\[{*+?]`), other.Expr))
}

// brokenReplacement returns whether Java refuses the second argument, which it reads only if the pattern matches somewhere.
func (c call) brokenReplacement() core.Expr {
	pattern, groups := patternOf(c.args[0]), []string{""}
	if pattern != nil {
		groups = pattern.CapNames()
	}
	refused := rewrite.Not(matches(c.args[1].Expr, replacements(groups)))
	if text, ok := constantText(c.args[1]); ok {
		_, accepted := library.Replacement(text, groups)
		refused = rewrite.Truth(!accepted)
	}
	switch {
	case refused == rewrite.False || !c.onEngine():
		return rewrite.False
	case pattern == nil:
		return rewrite.And(refused, c.Unknown("replaces", "the groups and the matches of a pattern", c.site.pos, Of(types.Boolean)).Expr)
	}
	return rewrite.And(refused, matches(c.self.Expr, "(?s:.*)(?:"+pattern.String()+")(?s:.*)"))
}

// replacements returns the regular expression for those that Java takes with groups of these names, the whole match first.
func replacements(groups []string) string {
	ways := fmt.Sprintf(`[^$\\]*|\\[^$]|\\\$|\$[0-%d]`, min(len(groups)-1, 9))
	for _, name := range groups {
		if name != "" {
			ways += `|\$\{` + name + `\}`
		}
	}
	return "(?:" + ways + ")*"
}

func matches(text core.Expr, pattern string) core.Expr {
	return apply(library.Matches, text, Text(pattern).Expr)
}

// patternOf returns the regular expression that x spells, or nil if it is computed or is none that the library can match.
func patternOf(x Term) *syntax.Regexp {
	text, ok := constantText(x)
	if !ok || library.JavaRefuses(text) {
		return nil
	}
	pattern, _ := library.ParsePattern(text)
	return pattern
}
