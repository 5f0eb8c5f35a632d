package transformation

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/emfvm"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/lower/atl"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Replay is a run of the interpreter, whose faults include what its targets break.
type Replay struct {
	*emfvm.Run
	// Undecided has the invariants of the target that have no value, each once.
	Undecided []emfvm.Fault
}

// Replay runs the transformation on an input.
func (a *Analysis) Replay(ctx context.Context, input *value.Snapshot) *Replay {
	program := emfvm.Program{Module: a.module, Libraries: a.libraries, Source: a.Source, Attributes: a.attributes, Type: a.typeNamed, Declares: a.declares}
	r := &Replay{Run: program.Run(ctx, input, a.asked.Post)}
	for i, made := range r.Targets {
		for _, o := range made.Objects {
			for _, f := range o.Class.Features {
				if n := len(o.Stored(f)); !f.Derived && !a.multiplicity(f).Allows(n) && a.attributes.Declared(f).Init == nil {
					message := fmt.Sprintf("%s has %d values in %s, whose multiplicity is %s", o, n, f.Name, a.multiplicity(f))
					a.note(r, o, emfvm.Fault{Kind: defect.TargetMultiplicity, Pos: f.Pos, Subject: f.String(), Message: message}, func(out *output) source.Pos { return out.placeOf(f) })
				}
			}
		}
		for _, v := range eval.New(ctx, made).Validate(a.Outputs[i].invariants) {
			switch {
			case v.Invariant == nil:
			case v.Undecided != nil:
				if !slices.ContainsFunc(r.Undecided, func(known emfvm.Fault) bool { return known.Subject == v.Constraint }) {
					r.Undecided = append(r.Undecided, emfvm.Fault{Kind: defect.TargetInvariant, Pos: v.Invariant.Pos, Subject: v.Constraint, Message: v.Message})
				}
			default:
				fault := emfvm.Fault{Kind: defect.TargetInvariant, Pos: v.Invariant.Pos, Subject: v.Constraint, Message: cmp.Or(v.Object, "the target") + " breaks " + v.Constraint}
				a.note(r, made.Object(v.Object), fault, func(out *output) source.Pos { return out.Pos() })
			}
		}
	}
	for _, fault := range a.faulty {
		if r.Targets != nil {
			r.Undecided = append(r.Undecided, emfvm.Fault{Kind: defect.TargetInvariant, Pos: fault.Pos, Subject: fault.Within, Message: uncheckable(fault)})
		}
	}
	return r
}

func uncheckable(fault *source.Error) string {
	return fault.Within + " cannot be checked: " + fault.Message
}

// note adds a fault of an object, which may be nil, unless it is known. If a rule has made the object, place gives its place there.
func (a *Analysis) note(r *Replay, o *value.Object, fault emfvm.Fault, place func(*output) source.Pos) {
	if origin := r.Origins[o]; origin.Output != "" {
		fault.Pos, fault.Within = place(a.declared.rule(origin.Rule).output(origin.Output)), origin.Rule
	}
	if !slices.ContainsFunc(r.Faults, func(known emfvm.Fault) bool {
		return known.Pos == fault.Pos && known.Subject == fault.Subject && known.Kind == fault.Kind
	}) {
		r.Faults = append(r.Faults, fault)
	}
}

// Shows reports whether a run has met a problem. One of the target counts only if the run has ended.
func (r *Replay) Shows(p *atl.Problem) bool {
	return (p.Aborts || r.Targets != nil) && slices.ContainsFunc(r.Faults, func(f emfvm.Fault) bool { return Is(f, p) })
}

// Is reports whether a fault of a run is a problem. The two may word the cause of an abort at one place in different ways.
func Is(f emfvm.Fault, p *atl.Problem) bool {
	switch {
	case f.Kind == defect.EndlessRecursion || p.Kind == defect.EndlessRecursion:
		return f.Kind == p.Kind && (f.Within == p.Within || slices.Contains(p.Rules, f.Within))
	case f.Kind == defect.RuleConflict || p.Kind == defect.RuleConflict:
		return f.Kind == p.Kind && slices.Equal(f.Rules, p.Rules)
	case f.Kind == defect.ContainmentCycle: // A run notices it at whichever link comes last.
		return f.Kind == p.Kind
	case f.Kind == defect.ChildStealing:
		return f.Kind == p.Kind && (f.Pos == p.Pos || f.Earlier == p.Pos)
	case f.Aborts:
		return p.Aborts && f.Pos == p.Pos
	}
	return f.Kind == p.Kind && f.Subject == p.Subject && (f.Pos == p.Pos || p.Within == "")
}
