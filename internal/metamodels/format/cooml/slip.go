package cooml

import (
	"maps"
	"regexp"
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
)

// This file reports slips that would otherwise have a meaning, and explains those that have none.

const constantHint = "a word with a capital is a variable; write a text in quotes, and true and false in lower case"

// checkDeclared reports a variable in a goal of a property that nothing declares, since it would take whichever
// value makes the goal true. An atom may have _, and an aggregate has variables of its own.
func (r *reader) checkDeclared(goal *term, at place) {
	for goal.kind == negation {
		goal = goal.args[0]
	}
	words := goal.all(word)
	if goal.isAggregate() {
		words = goal.args[len(goal.args)-1].all(word)
	}
	for _, w := range words {
		if _, isDeclared := at.variables[w.text]; w.isVariable() && !isDeclared && (w.text != "_" || goal.kind != atom) {
			err := r.errs.Report(source.UnknownName, w.pos, "no ENV, EXI or FOR declares %s", w.text).WithHint(constantHint)
			err.Suggest(w.text, slices.Sorted(maps.Keys(at.variables)))
		}
	}
}

// checkVariables reports the variables of a rule that can only be meant as constants: True, False, and one that
// stands nowhere but on one side of an =, which it makes true. parts are the goals of the body and the head.
func (r *reader) checkVariables(body, parts []*term) {
	uses := map[string]int{}
	for _, w := range seq.FlatMap(parts, func(t *term) []*term { return t.all(word) }) {
		if uses[w.text]++; w.text == "True" || w.text == "False" {
			r.errs.Report(source.Invalid, w.pos, "%s is no truth value", w.text).WithHint(constantHint)
		}
	}
	for _, t := range seq.FlatMap(body, func(goal *term) []*term { return goal.all(operation) }) {
		for _, side := range t.args {
			if t.operator() == "=" && side.isVariable() && (uses[side.text] == 1 || side.text == "_") && side.text != "True" && side.text != "False" {
				r.errs.Report(source.Invalid, side.pos, "the rule has %s nowhere else, so this %s is always true", side.text, t.text).WithHint(constantHint)
			}
		}
	}
}

// operatorComment matches a comment that reads as the rest of a remainder or a quotient in another language.
var operatorComment = regexp.MustCompile(`^[ \t]*(%|//)[ \t]*(\d+|\p{Lu}\w*)[ \t]*([,}=<>!+*)\r\n]|\.\s|$)`)

// checkComments reports such a comment right after a term. text is that of the file.
func (r *reader) checkComments(tree antlr.Tree, text []rune) {
	const longest = 80 // characters of a comment that are looked at
	if t, ok := tree.(*coomlgen.ComparisonContext); ok {
		rest := text[min(t.GetStop().GetStop()+1, len(text)):]
		if match := operatorComment.FindStringSubmatch(string(rest[:min(len(rest), longest)])); match != nil {
			r.report(source.Syntax, t, "%s starts a comment, so %[1]s %s is no part of this comparison", match[1], match[2]).
				WithHint("write mod for a remainder and div for a whole quotient, or reword the comment")
		}
	}
	for _, child := range tree.GetChildren() {
		r.checkComments(child, text)
	}
}

// explained adds a hint to a syntax error in the head of a rule that is written as in Prolog.
func (r *reader) explained(err error, tokens []antlr.Token) error {
	cause := source.First(err)
	i := slices.IndexFunc(tokens, func(t antlr.Token) bool { return t.GetTokenType() != antlr.TokenEOF && r.input.Pos(t) == cause.Pos })
	startsRule := func(i int) bool { return i == 0 || tokens[i-1].GetText() == "." || tokens[i-1].GetText() == "}" }
	switch {
	case i < 0:
	case startsRule(i) && slices.Contains([]string{"<-", ":-"}, tokens[i].GetText()):
		return cause.WithHint("a rule that no snapshot may meet starts with false <-")
	case i > 0 && tokens[i-1].GetTokenType() == coomlgen.COOMLLexerNAME && slices.Contains([]string{"<-", ":-", ".", ","}, tokens[i].GetText()):
		return cause.WithHint("an atom without arguments is written %s()", tokens[i-1].GetText())
	}
	return err
}
