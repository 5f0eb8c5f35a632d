package decl

import "github.com/oclfind/oclfind/internal/base/seq"

// Signature returns an operation's name, parameters and result as UML and USE write them.
func (op *Operation) Signature() string {
	text := op.Name.Text + "(" + ParamList(op.Params) + ")"
	if len(op.SuperArgs) > 0 {
		text += "(" + NameList(op.SuperArgs) + ")"
	}
	if op.Returns.Text != "" {
		text += " : " + op.Returns.Text
	}
	return text
}

// ParamList returns parameters as in "a : Integer, b". It leaves out a type that is not declared.
func ParamList(params []Param) string {
	return seq.Join(params, ", ", func(p Param) string {
		if p.Type.Text == "" {
			return p.Name.Text
		}
		return p.Name.Text + " : " + p.Type.Text
	})
}

// NameList returns names with commas between them.
func NameList(names []Name) string {
	return seq.Join(names, ", ", func(name Name) string { return name.Text })
}
