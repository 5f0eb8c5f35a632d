package format

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
)

// A foreignLanguage is a language of metamodels that has to be converted first, with the way to do that.
type foreignLanguage struct{ name, advice string }

// foreignLanguages maps extensions, without the dot, to such languages.
var foreignLanguages = map[string]foreignLanguage{
	"emf":   {"Emfatic", `in Eclipse with Emfatic, choose "Generate Ecore Model" from the file's context menu`},
	"xcore": {"Xcore", `in Eclipse, make a new "EMF Generator Model" from the file with the importer "Xcore", which also writes an .ecore file`},
	"km3":   {"KM3", `run KM32EMF of the ATL Zoo, or in Eclipse with the KM3 plug-in choose "Inject KM3 to Ecore metamodel" on the file`},
}

func (l foreignLanguage) refuse(path string) error {
	return source.NewError(source.Unsupported, source.Pos{}, "%s: this is a metamodel in %s, which is not supported", path, l.name).
		WithHint("convert it to Ecore: %s", l.advice)
}

// modelFormat names the format of a file that is given as a metamodel. XMI has no format for
// metamodels of its own, so there the root decides. It is an error if that is of a language that has to be converted first.
func modelFormat(in Input) (string, error) {
	name := Of(in.Path)
	if language, foreign := foreignLanguages[name]; foreign {
		return "", language.refuse(in.Path)
	}
	if name != "xmi" {
		return name, nil
	}
	top, err := xmltree.Parse(in.Path, in.Data)
	if err != nil {
		return "", err
	}
	if holders := Names(func(f Format) bool { return f.InXMI != nil && f.InXMI(top) }); len(holders) > 0 {
		return holders[0], nil
	}
	if slices.ContainsFunc(top.Children, holdsMOFPackage) {
		return "", foreignLanguage{"MOF", "use a tool that reads MOF 1, or declare its classes in YAML"}.refuse(in.Path)
	}
	return name, nil
}

// holdsMOFPackage reports whether an element is the content of XMI 1 with a package of MOF 1.
func holdsMOFPackage(content *xmltree.Element) bool {
	return content.Name.Local == "XMI.content" && slices.ContainsFunc(content.Children, func(e *xmltree.Element) bool {
		return e.Name.Local == "Model.Package" || e.Name.Local == "Package" && strings.HasSuffix(e.Name.Space, ".Model")
	})
}
