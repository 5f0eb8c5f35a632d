package transformation

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/ast"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/metamodels/format"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/datatype"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// A metamodel is what a name before a ! stands for.
type metamodel struct {
	model  *core.Model
	reader *check.Reader
	pkg    ast.Path // that its classes were put in, to keep them apart from those of another source
}

// loadTargets loads the metamodels that no input has. It returns the constraints to skip that are left for the source.
func (t *Transformation) loadTargets(files Files, loader format.Loader) (skip []string, err error) {
	var errs source.Errors
	skip = slices.Clone(loader.Skip)
	for _, name := range slices.Sorted(maps.Keys(files.Metamodels)) {
		if t.isSource(name) {
			continue
		}
		target := format.Loader{Files: loader.Files, Examples: loader.Examples, Prepare: adapt}
		var unchecked source.Errors
		target.Tolerate = func(fault *core.Fault) bool {
			if fault.Role == core.Demand && !slices.Contains(loader.Skip, fault.Name) && (loader.Tolerate == nil || !loader.Tolerate(fault)) {
				unchecked = append(unchecked, fault.Errors...)
			}
			return true
		}
		m, err := target.Model(files.Metamodels[name]...)
		if errs.Add(err); err != nil {
			continue
		}
		t.metamodels[name] = &metamodel{model: m, reader: check.NewReader(m, nil)}
		t.faulty = append(t.faulty, unchecked...)
		t.noteWarnings(m)
		if !slices.ContainsFunc(t.module.Inputs, func(input atlparser.Model) bool {
			return slices.Equal(files.Metamodels[input.Metamodel.Text], files.Metamodels[name])
		}) {
			own := append(seq.Map(m.Invariants, (*core.Constraint).String), seq.Map(m.Faults, func(f *core.Fault) string { return f.Name })...)
			skip = slices.DeleteFunc(skip, func(name string) bool { return slices.Contains(own, name) })
		}
	}
	return skip, errs.Err()
}

// noteWarnings keeps those of a metamodel. One file can be loaded under two names, and its warnings count once.
func (t *Transformation) noteWarnings(m *core.Model) {
	for _, w := range m.Warnings {
		if !slices.ContainsFunc(t.MetamodelWarnings, func(known *source.Error) bool { return known.Error() == w.Error() }) {
			t.MetamodelWarnings = append(t.MetamodelWarnings, w)
		}
	}
}

// adapt gives a data type that is only named Boolean the meaning that it has in ATL, where an attribute of it is false unless it is set.
func adapt(d *decl.Model) error {
	for _, class := range d.Classes {
		for _, f := range class.Features {
			if f.InATL == "EBoolean" && f.Derive == nil && !f.Mult.Many() {
				f.DataType, f.Defaulted, f.Mult = f.InATL, f.Defaulted || f.Mult.Allows(0), types.Between(1, 1)
			}
		}
	}
	return nil
}

// loosen takes the lower bounds off the features of the source, and notes what they were.
func (t *Transformation) loosen(d *decl.Model) {
	for _, class := range d.Classes {
		for _, f := range class.Features {
			data, _ := datatype.Named(cmp.Or(f.InATL, f.DataType))
			isEnum := slices.ContainsFunc(d.Enums, func(enum *decl.Enum) bool {
				return enum.Name.Text == f.Type.Text[strings.LastIndex(f.Type.Text, ":")+1:]
			})
			if hasDefault := !f.Mult.Many() && (data.Primitive || isEnum || f.Default != nil); !hasDefault && !f.Mult.Allows(0) && f.Derive == nil {
				t.strict[f], f.Mult = f.Mult, types.Between(0, f.Mult.Hull().Upper)
			}
		}
	}
	for _, association := range d.Associations {
		for _, end := range association.Ends {
			end.Mult = types.Between(0, end.Mult.Hull().Upper)
		}
	}
}

// multiplicity returns that of a feature in a target, which is as declared even where the source may break it.
func (t *Transformation) multiplicity(f *types.Feature) types.Multiplicity {
	if declared := t.strict[t.attributes.Declared(f)]; declared != nil {
		return declared
	}
	return f.Mult
}

// declares reports whether a class is of the metamodel of a name.
func (t *Transformation) declares(name string, class *types.Class) bool {
	m := t.metamodels[name]
	return m != nil && m.model.Class(class.Name) == class && (m.pkg == nil || strings.Split(class.Package, "::")[0] == m.pkg[0])
}

// pathOf returns a class as the transformation writes it.
func (t *Transformation) pathOf(class *types.Class) ast.Path {
	for _, name := range slices.Sorted(maps.Keys(t.metamodels)) {
		if t.declares(name, class) {
			return ast.Path{name, class.Name}
		}
	}
	return ast.Path{class.Name}
}

// inputsOf returns the input models that have a metamodel.
func (t *Transformation) inputsOf(metamodel string) []atlparser.Model {
	return seq.Filter(t.module.Inputs, func(m atlparser.Model) bool { return m.Metamodel.Text == metamodel })
}

func (t *Transformation) isSource(metamodel string) bool { return len(t.inputsOf(metamodel)) > 0 }

// loadSource loads the first source metamodel with the declarations of the others added to it.
func (t *Transformation) loadSource(files Files, loader format.Loader) error {
	var names []string
	for _, input := range t.module.Inputs {
		if name := input.Metamodel.Text; t.metamodels[name] == nil {
			names, t.metamodels[name] = append(names, name), &metamodel{}
		}
	}
	if names == nil { // a query that reads no model
		names, t.metamodels[""] = []string{""}, &metamodel{}
	}
	loader.Prepare = func(whole *decl.Model) error {
		var errs source.Errors
		for i, name := range names[1:] {
			if slices.ContainsFunc(names[:i+1], func(other string) bool { return slices.Equal(files.Metamodels[other], files.Metamodels[name]) }) {
				errs.Report(source.Unsupported, t.inputsOf(name)[0].Metamodel.Pos, "two source metamodels are the same file, which is not supported").WithHint("give both inputs one metamodel name")
			} else if m, err := (format.Loader{Files: loader.Files, Examples: loader.Examples}).Model(files.Metamodels[name]...); err != nil {
				errs.Add(err)
			} else {
				t.metamodels[names[0]].qualify(whole, names[0], i == 0)
				t.metamodels[name].qualify(m.Decl, name, true)
				merge(whole, m.Decl)
			}
		}
		errs.Add(adapt(whole))
		if files.Lax {
			t.loosen(whole)
		}
		return errs.Err()
	}
	var err error
	t.Source, err = loader.Model(files.Metamodels[names[0]]...)
	if err != nil {
		return err
	}
	t.noteWarnings(t.Source)
	reader := check.NewReader(t.Source, nil)
	for _, name := range names {
		t.metamodels[name].model, t.metamodels[name].reader = t.Source, reader
	}
	return nil
}

// qualify gives the types of a declaration a package if they have none, and notes theirs.
func (m *metamodel) qualify(d *decl.Model, name string, first bool) {
	if !first || len(d.Classes) == 0 {
		return
	}
	for _, class := range d.Classes {
		class.Package = cmp.Or(class.Package, name)
	}
	for _, enum := range d.Enums {
		enum.Package = cmp.Or(enum.Package, name)
	}
	m.pkg = strings.Split(d.Classes[0].Package, "::")
}

func merge(whole, part *decl.Model) {
	whole.Packages, whole.Enums = append(whole.Packages, part.Packages...), append(whole.Enums, part.Enums...)
	whole.Classes, whole.Associations = append(whole.Classes, part.Classes...), append(whole.Associations, part.Associations...)
	whole.Operations, whole.Scope = append(whole.Operations, part.Operations...), append(whole.Scope, part.Scope...)
	whole.Warnings = append(whole.Warnings, part.Warnings...)
}

// typeNamed resolves Metamodel!Class, or the name of a basic type.
func (t *Transformation) typeNamed(path ast.Path, pos source.Pos) (types.Type, *source.Error) {
	t.probeType(path, pos)
	if basic, ok := types.BasicNamed(path[0]); ok && len(path) == 1 {
		return basic, nil
	}
	if path.String() == "OclType" {
		return types.Meta{Of: types.Any}, nil
	}
	if len(path) == 1 {
		return nil, source.NewError(source.UnknownName, pos, "unknown type %q", path[0]).WithHint("a class is written with its metamodel, as in %s!%s", cmp.Or(t.firstMetamodel(), "MM"), path[0])
	}
	m := t.metamodels[path[0]]
	if m == nil {
		return nil, source.NewError(source.UnknownName, pos, "unknown metamodel %q", path[0]).Suggest(path[0], slices.Collect(maps.Keys(t.metamodels)))
	}
	inside := strings.Split(path[1:].String(), "::")
	if len(inside) == 1 {
		inside = slices.Concat(m.pkg, inside)
	}
	if class := m.model.Class(path.Last()); class != nil { // even one that is called String
		return class, nil
	}
	return m.reader.TypeNamed(inside, pos)
}

func (t *Transformation) firstMetamodel() string {
	if len(t.module.Inputs) == 0 {
		return ""
	}
	return t.module.Inputs[0].Metamodel.Text
}
