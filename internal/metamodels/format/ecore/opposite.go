package ecore

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// The annotations in which EMOF names the way back of a reference that has no opposite.
const (
	emofURI     = "http://schema.omg.org/spec/MOF/2.0/emof.xml"
	roleNameKey = "Property.oppositeRoleName"
	OppositeURI = emofURI + "#" + roleNameKey
)

// wayBack returns the way back that an annotation gives a reference, or nil. If it gives no upper bound,
// the current Eclipse OCL takes one, and the classic one any number. Only the current one knows the second annotation.
func (r *reader) wayBack(e *element) *decl.WayBack {
	name, isOld := detail(e, emofURI, roleNameKey)
	upper, _ := detail(e, emofURI, "Property.oppositeUpper")
	ordered, _ := detail(e, emofURI, "Property.oppositeOrdered")
	if !isOld {
		ordered, _ = detail(e, OppositeURI, "ordered")
		name, _ = detail(e, OppositeURI, "body")
		upper, _ = detail(e, OppositeURI, "upper")
	}
	switch {
	case name.Text == "":
		return nil
	case upper.Text == "":
		return &decl.WayBack{Name: name.Text, Many: isOld && !r.namesPivot(e.Pos.File)}
	}
	return &decl.WayBack{Name: name.Text, Many: upper.Text != "1", Ordered: ordered.Text == "true"}
}

func (r *reader) namesPivot(file *source.File) bool {
	if _, known := r.pivotFiles[file]; !known {
		r.pivotFiles[file] = strings.Contains(file.Text, PivotURI)
	}
	return r.pivotFiles[file]
}
