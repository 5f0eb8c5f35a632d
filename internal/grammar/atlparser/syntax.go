// Package atlparser reads ATL modules, queries and libraries.
package atlparser

import (
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// A Unit is a module, a query or a library.
type Unit struct {
	ast.At
	Library         bool
	Query           ast.Expr // nil unless it is a query, which names no model
	Inputs, Outputs []Model
	Refining        bool
	Uses            []decl.Name
	Metamodels      []decl.Name // each name that stands before a !, where it first does
	Helpers         []*Helper
	Rules           []*Rule
	// Preconditions are what comments say that every input meets, and Postconditions what they promise of a run.
	Preconditions, Postconditions []Assertion
	Locations                     []Location
	// Compiler is the name in the comment "-- @atlcompiler NAME". Its text is empty if there is none.
	Compiler decl.Name
}

// A Model is a model that a module reads or makes.
type Model struct{ Name, Metamodel decl.Name }

// A Helper is an operation or, if it has no parentheses, an attribute.
type Helper struct {
	ast.Operation
	Context   *ast.Type // nil for one of the module
	Attribute bool
}

// A Rule is a rule of any kind. A called rule has no Inputs.
type Rule struct {
	Name                      decl.Name
	Lazy, Unique              bool
	Abstract, NoDefault, Drop bool
	Entrypoint, Endpoint      bool
	Extends                   decl.Name
	Params                    []*ast.Variable
	Inputs                    []*Input
	Filter                    ast.Expr
	Using                     []*ast.Variable
	Outputs                   []*Output
	Do                        []Statement
}

// An Input is an element of a rule's source pattern.
type Input struct {
	ast.Variable
	Models []decl.Name // that it is limited to
}

// An Output is an element of a rule's target pattern. With Each, it makes an object for each element of that.
type Output struct {
	ast.Variable
	Model    string // that it is made in, or "" for the first of its metamodel
	Iterator string
	Each     ast.Expr
	Bindings []*Binding
}

// A Binding gives a feature of an output its value.
type Binding struct {
	Feature  decl.Name
	Value    ast.Expr
	Replaces bool // it is written <:=, and first takes out what the feature holds
}

// A Statement is an *If, a *For, an *Assignment or an ast.Expr.
type Statement interface{ Pos() source.Pos }

type (
	// An If runs one of two blocks.
	If struct {
		ast.At
		Cond       ast.Expr
		Then, Else []Statement
	}

	// A For runs a block for each element of a collection.
	For struct {
		ast.At
		Var    string
		Source ast.Expr
		Body   []Statement
	}

	// An Assignment sets a variable, an attribute helper or a feature.
	Assignment struct {
		ast.At
		Target   *ast.Member
		Value    ast.Expr
		Replaces bool // as in a Binding
	}
)

// Assignments returns those in a block, however deep.
func Assignments(block []Statement) (found []*Assignment) {
	for _, statement := range block {
		switch s := statement.(type) {
		case *Assignment:
			found = append(found, s)
		case *If:
			found = append(append(found, Assignments(s.Then)...), Assignments(s.Else)...)
		case *For:
			found = append(found, Assignments(s.Body)...)
		}
	}
	return found
}
