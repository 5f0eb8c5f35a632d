// Package cooml reads COOML's classes and the rules of their problem domain. What a property
// leaves open becomes stored features, and each rule with the head false becomes an invariant.
package cooml

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/antlr4-go/antlr/v4"

	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/coomlgen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits on a model.
const (
	maxDepth = 100  // of the syntax tree, in which operators in a row count as nested
	maxParts = 2000 // variables, formulas and rules together
)

type reader struct {
	input *parser.Input
	model *decl.Model
	errs  source.Errors

	classes     map[string]*class
	predicates  map[signature]*predicate
	inOrder     []*predicate    // as they are first stated or derived
	goals       []*term         // all that ask about predicates
	denials     int             // the rules with the head false so far
	obligations []func()        // each adds an invariant, once the predicates are known
	constants   map[string]bool // the words that the rules have
	domain      *class          // nil unless a rule needs it
	variables   int             // those of OCL that have been named
}

// A class is one of the file, or one that holds what those cannot.
type class struct {
	*decl.Class
	environment []*decl.Feature
	root        *formula // its properties; nil unless it is one of the file
	stored      []*storage
}

// A sort is the type of a value, by its name in OCL.
type sort string

const (
	integer  sort = "Integer"
	decimal  sort = "Real"
	text     sort = "String"
	boolean  sort = "Boolean"
	anything sort = "OclAny"
	unknown  sort = "" // of what has an error or no value at all; it fits everywhere
)

var basicSorts = map[string]sort{
	"int": integer, "long": integer, "Integer": integer, "float": decimal, "double": decimal, "Real": decimal,
	"String": text, "string": text, "boolean": boolean, "bool": boolean, "Boolean": boolean,
}

func (s sort) isNumber() bool { return s == integer || s == decimal || s == unknown }

// joined returns the narrowest sort that has the values of both.
func (s sort) joined(other sort) sort {
	switch {
	case s == other || other == unknown:
		return s
	case s == unknown:
		return other
	case s.isNumber() && other.isNumber():
		return decimal
	}
	return anything
}

// inOCL spells the type. The name of a class is always quoted, since it may be a word such as Set.
func (s sort) inOCL() string {
	switch s {
	case integer, decimal, text, boolean, anything:
		return string(s)
	case unknown:
		return string(anything)
	}
	return "_" + value.Quote(string(s))
}

// Read reads a model.
func Read(path string, data []byte) (*decl.Model, error) {
	file, err := source.Decode(path, data)
	if err != nil {
		return nil, err
	}
	r := &reader{
		input: parser.NewInput(file.Whole()), model: &decl.Model{Dialect: types.OCL},
		classes: map[string]*class{}, predicates: map[signature]*predicate{}, constants: map[string]bool{},
	}
	var tokens []antlr.Token
	unit, err := parser.Run(r.input, coomlgen.NewCOOMLLexer, coomlgen.NewCOOMLParser, func(p *coomlgen.COOMLParser) coomlgen.IUnitContext {
		tokens = p.GetTokenStream().(*antlr.CommonTokenStream).GetAllTokens()
		r.input.LimitStatements(p, ".", "Class")
		return p.Unit()
	})
	if err != nil {
		return nil, r.explained(err, tokens)
	}
	trees := unit.AllClassDeclaration()
	for _, pass := range []func(){
		func() { r.checkSize(unit, 0, new(int)) },
		func() { r.checkComments(unit, []rune(file.Whole().Text)) },
		func() { r.declareClasses(trees) },
		func() { r.readClasses(trees, unit.AllClause()) },
		r.warnOfUndefined,
		r.definePredicates,
		r.addInvariants,
	} {
		if pass(); len(r.errs) > 0 {
			return nil, r.errs.Err()
		}
	}
	r.model.Notation = notation(r.classes).lines
	return r.model, nil
}

// checkSize refuses a tree that is past the limits. parts counts what has been seen.
func (r *reader) checkSize(tree antlr.Tree, depth int, parts *int) {
	node, isRule := tree.(antlr.ParserRuleContext)
	if !isRule || len(r.errs) > 0 {
		return
	}
	switch node.(type) {
	case coomlgen.IVariableContext, coomlgen.IFormulaContext, coomlgen.IClauseContext, coomlgen.IClassDeclarationContext:
		*parts++
	}
	if depth > maxDepth {
		r.report(source.Limit, node, "nesting is over the limit of %d levels", maxDepth)
	} else if *parts > maxParts {
		r.report(source.Limit, node, "the model has more classes, variables, formulas and rules than the limit of %d", maxParts)
	}
	for _, child := range node.GetChildren() {
		r.checkSize(child, depth+1, parts)
	}
}

func (r *reader) declareClasses(trees []coomlgen.IClassDeclarationContext) {
	for _, tree := range trees {
		name := r.nameOf(tree.NAME().GetSymbol())
		if _, isBasic := basicSorts[name.Text]; isBasic || r.classes[name.Text] != nil || sort(name.Text) == anything {
			r.errs.Report(source.Duplicate, name.Pos, "there is a type %s already", name.Text)
		}
		r.addClass(name)
	}
	for _, tree := range trees {
		if c := r.classes[tree.NAME().GetText()]; tree.Environment() != nil {
			for _, v := range tree.Environment().Variables().AllVariable() {
				c.environment = append(c.environment, c.addFeature(r.nameOf(v.GetName()), r.sortOf(v), types.Between(1, 1)))
			}
		}
	}
}

// readClasses notes the rules, and then what the properties store, state and demand.
func (r *reader) readClasses(trees []coomlgen.IClassDeclarationContext, clauses []coomlgen.IClauseContext) {
	for _, clause := range clauses {
		r.readClause(clause)
	}
	for _, tree := range trees {
		r.readProperties(r.classes[tree.NAME().GetText()], tree)
	}
}

func (r *reader) addInvariants() {
	for _, add := range r.obligations {
		add()
	}
	for _, declared := range r.model.Classes {
		c := r.classes[declared.Name.Text]
		for _, s := range c.stored {
			r.constrainStorage(c, s)
		}
	}
}

// addClass declares a class with a name like the one given.
func (r *reader) addClass(name decl.Name) *class {
	name.Text = decl.FreeName(name.Text, func(name string) bool { return r.classes[name] != nil })
	c := &class{Class: &decl.Class{Name: name}}
	r.classes[name.Text], r.model.Classes = c, append(r.model.Classes, c.Class)
	return c
}

func (c *class) sort() sort { return sort(c.Name.Text) }

func (c *class) instances() string { return c.sort().inOCL() + ".allInstances()" }

// addFeature declares a feature with a name like the one given.
func (c *class) addFeature(name decl.Name, s sort, mult types.Multiplicity) *decl.Feature {
	name.Text = decl.FreeName(name.Text, func(name string) bool {
		return slices.ContainsFunc(c.Features, func(f *decl.Feature) bool { return f.Name.Text == name })
	})
	f := &decl.Feature{Name: name, Type: decl.Name{Text: string(s), Pos: name.Pos}, Mult: mult}
	c.Features = append(c.Features, f)
	return f
}

func (c *class) require(name decl.Name, condition string) {
	c.AddInvariant(&decl.Constraint{Name: name, Body: decl.GeneratedOCL(name.Pos, condition)})
}

// sortOf returns the type of a variable, which is unknown after an error.
func (r *reader) sortOf(v coomlgen.IVariableContext) sort {
	name := r.nameOf(v.GetSort())
	if s, isBasic := basicSorts[name.Text]; isBasic {
		return s
	} else if r.classes[name.Text] != nil {
		return sort(name.Text)
	}
	r.errs.Report(source.UnknownName, name.Pos, "there is no type %s", name.Text).Suggest(name.Text, append(slices.Sorted(maps.Keys(r.classes)), "int", "float", "String", "boolean"))
	return unknown
}

// newVariable returns a name for a variable of OCL that no other has.
func (r *reader) newVariable(like string) string {
	r.variables++
	return value.QuoteName(fmt.Sprintf("%s$%d", strings.ToLower(like), r.variables))
}

func (r *reader) nameOf(token antlr.Token) decl.Name {
	return decl.Name{Text: token.GetText(), Pos: r.input.Pos(token)}
}

func (r *reader) report(code remark.Code, node antlr.ParserRuleContext, format string, args ...any) *source.Error {
	return r.errs.Report(code, r.input.Node(node), format, args...)
}

func textsOf(operands []operand) []string {
	return seq.Map(operands, func(o operand) string { return o.text })
}
