package alloy

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A shown is a relation that a witness has a line for.
type shown struct {
	name  string
	value core.Expr
}

// notation returns the function that shows a witness as its signatures, fields and Skolem constants.
// An atom is named after its most specific signature, as in Alloy.
func (l *lowering) notation() func(*value.Snapshot) []string {
	var lines, namers []shown
	for _, s := range l.signatures {
		if s.private && l.library[s.module.unit] {
			continue
		}
		lines = append(lines, shown{s.label, l.atoms(s)})
		for _, f := range s.own {
			lines = append(lines, shown{s.label + "." + f.name.Text, l.tuples(f)})
		}
	}
	lines = append(lines, l.chosen...)
	for _, s := range slices.SortedStableFunc(slices.Values(l.signatures), func(a, b *signature) int { return b.level - a.level }) {
		if !s.isSubset() {
			namers = append(namers, shown{s.label, l.atoms(s)})
		}
	}
	return func(snapshot *value.Snapshot) []string {
		evaluator, names := eval.New(context.Background(), snapshot), map[*value.Object]string{}
		for _, s := range namers {
			unnamed := seq.Filter(value.Inside(evaluator.Eval(s.value, nil)), func(atom value.Value) bool { return names[atom.(*value.Object)] == "" })
			for i, atom := range unnamed {
				names[atom.(*value.Object)] = s.name + "$" + strconv.Itoa(i)
			}
		}
		nameOf := func(atom value.Value) string {
			switch atom := atom.(type) {
			case *value.Object:
				return names[atom]
			case value.Literal:
				return atom.Name()
			}
			return atom.String()
		}
		return seq.Map(lines, func(s shown) string {
			relation := evaluator.Eval(s.value, nil)
			if value.Missing(relation) {
				return s.name + " is not shown, since " + relation.String()
			}
			rows := seq.Map(value.Inside(relation), func(row value.Value) string { return seq.Join(value.Atoms(row), "->", nameOf) })
			slices.SortFunc(rows, value.CompareNames)
			return s.name + " = {" + strings.Join(rows, ", ") + "}"
		})
	}
}
