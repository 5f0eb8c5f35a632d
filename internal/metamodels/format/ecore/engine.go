package ecore

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// This file says which of Eclipse's two OCL engines an annotation is written for.

// plainSource leaves the choice to Eclipse, which takes the current engine if that is installed, and else the classic one.
const plainSource = URI + "/OCL"

// classicSource matches the sources of annotations that only the classic engine reads.
var classicSource = lazy.Regexp(`(?i)/Ecore/OCL/LPG$|/ocl/examples/OCL$|/ocl/1\.\d\.\d/OCL$|^org\.eclipse\.ocl\.ecore\.OCL$`)

func (r *reader) engine(annotation *element) decl.Engine {
	uri := annotation.Get("source")
	if r.Semantics == nil && (classicSource().MatchString(uri) || uri == plainSource && r.in[annotation.Pos.File].isClassic) {
		return decl.Classic
	}
	return decl.Pivot
}

// cycleTest matches the question whether self is in its own closure. Only the classic engine can say no.
var cycleTest = lazy.Regexp(`\bself\s*->\s*(?:as\w+\(\)\s*->\s*)?closure\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\s*->\s*(?:includes|excludes)\s*\(\s*self\s*\)`)

// chooseEngine gives the plain source of a document to the classic engine, if the OCL under it has a meaning only there.
func (r *reader) chooseEngine(d *document) {
	if r.Semantics != nil || !strings.Contains(d.roots[0].Pos.File.Text, "closure") {
		return
	}
	var visit func(e *element)
	visit = func(e *element) {
		for _, one := range details(e, plainSource) {
			if !d.isClassic && cycleTest().MatchString(parser.WithoutStringsAndComments(one.value.Text)) {
				d.isClassic = true
				r.model.Warnings.Report(source.Suspicious, one.value.Pos(), "in OCL 2.4 self is always in its own closure, so the OCL under this source is read as classic Eclipse OCL").
					WithHint("to choose the engine, end the source in /OCL/LPG or /OCL/Pivot")
			}
		}
		for _, child := range e.Children {
			visit(child)
		}
	}
	for _, root := range d.roots {
		visit(root)
	}
}
