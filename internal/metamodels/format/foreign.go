package format

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
)

// modelFormat names the format of a file that is given as a metamodel. XMI has no format for
// metamodels of its own, so there the root decides. It is an error if that is of a language that has to be converted first.
func modelFormat(in Input) (string, error) {
	foreign := func(language string) error {
		return source.NewError(source.Unsupported, source.Pos{}, "%s: this is a metamodel in %s, which is not supported", in.Path, language).
			WithHint("convert it to Ecore, as KM32EMF of the ATL Zoo does for KM3, or declare its classes in YAML")
	}
	name := Of(in.Path)
	if name == "km3" {
		return "", foreign("KM3")
	}
	if name != "xmi" {
		return name, nil
	}
	top, err := xmltree.Parse(in.Path, in.Data)
	switch {
	case err != nil:
		return "", err
	case slices.ContainsFunc(top.Roots(), func(e *xmltree.Element) bool { return e.Name.Local == "EPackage" }):
		return "ecore", nil
	case slices.ContainsFunc(top.Children, holdsMOFPackage):
		return "", foreign("MOF")
	}
	return name, nil
}

// holdsMOFPackage reports whether an element is the content of XMI 1 with a package of MOF 1.
func holdsMOFPackage(content *xmltree.Element) bool {
	return content.Name.Local == "XMI.content" && slices.ContainsFunc(content.Children, func(e *xmltree.Element) bool {
		return e.Name.Local == "Model.Package" || e.Name.Local == "Package" && strings.HasSuffix(e.Name.Space, ".Model")
	})
}
