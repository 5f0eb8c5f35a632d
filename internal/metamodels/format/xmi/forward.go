package xmi

import (
	"github.com/oclfind/oclfind/internal/base/remark"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/xmltree"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A forward is a reference or an OCL literal that can be read only once all objects of its file are known.
type forward struct {
	slot
	text string
	pos  source.Pos
	part *value.Object // if it is no reference, but a part that has to wait for those before it
}

// value reads a value at once if it can, and else keeps it for later.
func (r *reader) value(m forward) {
	if m.feature.Containment {
		r.waiting[m.slot] = append(r.waiting[m.slot], m)
	}
	if m.feature.Target() != nil || r.isLiteral(m.feature) {
		r.forwards = append(r.forwards, m)
		return
	}
	v, err := r.parse(m.feature, m.text)
	if err != nil {
		r.fail(source.TypeMismatch, m, err)
		return
	}
	if t, isData := r.DataType(m.feature); isData && t.Unread(m.text) != "" {
		r.passOver(m.pos, "the text after the date in a value of %s is passed over, since its type cannot hold that", m.feature)
	}
	m.object.Append(m.feature, v)
	if r.Declared(m.feature).ID {
		d := r.documents[m.pos.File]
		d.identify(m.text, m.object)
		// EMF knows the object by the value as it would write it, so "7" refers to id="007".
		if usual, err := r.format(m.feature, v, r.snapshot); err == nil && usual != m.text {
			d.identify(usual, m.object)
		}
	}
}

// contain adds a part that is written inside its container, after those that are given by references before it.
func (r *reader) contain(s slot, part *value.Object) {
	if len(r.waiting[s]) > 0 {
		r.waiting[s] = append(r.waiting[s], forward{slot: s, part: part})
	} else {
		s.object.Append(s.feature, part)
	}
}

// parts returns the values of a containment. It first follows the references among them, since a path can lead through those.
func (r *reader) parts(s slot) []value.Value {
	waiting := r.waiting[s]
	delete(r.waiting, s)
	if len(waiting) > 0 && r.depth >= xmltree.MaxDepth {
		r.errs.Report(source.Limit, waiting[0].pos, "references that lead through each other are over the limit of %d levels", xmltree.MaxDepth)
		r.stopped = true
	}
	r.depth++
	for _, m := range waiting {
		r.settle(m)
	}
	r.depth--
	return s.object.Stored(s.feature)
}

// settle gives a forward's feature its value.
func (r *reader) settle(m forward) {
	switch {
	case r.stopped:
	case m.part != nil:
		m.object.Append(m.feature, m.part)
	case m.feature.Target() != nil:
		if o := r.target(m); o != nil {
			m.object.Append(m.feature, o)
		}
	default:
		switch v, err := r.parseLiteral(m.feature, m.text, r.snapshot); {
		case err != nil:
			r.fail(source.TypeMismatch, m, err)
		case v == value.Null && !m.feature.Mult.Many(): // that is no value, and so does not count as one
			m.object.Append(m.feature)
		default:
			m.object.Append(m.feature, v)
		}
	}
}

// target returns the object that a reference leads to, or nil.
func (r *reader) target(m forward) *value.Object {
	o, err := r.find(m)
	switch {
	case r.stopped:
	case err != nil:
		r.fail(source.UnknownName, m, err)
	case o == nil:
	case r.snapshot.Object(o.Name) != o:
		r.errs.Report(source.UnknownName, m.pos, "%s: %q leads to a document root that its file leaves out", m.feature, m.text)
	case !o.Class.Is(m.feature.Target()):
		r.errs.Report(source.TypeMismatch, m.pos, "%s leads to %s, but %q is an instance of %s", m.feature, m.feature.Target(), m.text, o.Class)
	case m.feature.Opposite != nil && (o.Class.Index(m.feature.Opposite) < 0 || !m.object.Class.Is(m.feature.Opposite.Target())):
		r.errs.Report(source.TypeMismatch, m.pos, "%s cannot lead to %q, since its opposite %s cannot lead back", m.feature, m.text, m.feature.Opposite)
	default:
		return o
	}
	return nil
}

// fail reports a fault in a value, with the hint that it has.
func (r *reader) fail(code remark.Code, m forward, err error) {
	cause := source.First(err)
	r.errs.Report(code, m.pos, "%s: %s", m.feature, cause.Message).Hint = cause.Hint
}
