package trace

import (
	"fmt"
	"strings"

	"github.com/oclfind/oclfind/internal/metamodels/diagram"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Lines describes a state for a picture. It marks the objects that differ in before, unless that is nil.
func Lines(before, state *value.Snapshot) []diagram.Line {
	var lines []diagram.Line
	for _, o := range state.Objects {
		text, changed := describe(o), false
		if before != nil {
			old := counterpart(o, before)
			changed = old == nil || describe(old) != text
		}
		// A long line is broken between its features, since the picture would cut it short.
		for len(text) > diagram.MaxTextLength {
			cut := strings.LastIndex(text[:diagram.MaxTextLength], ", ")
			if cut < 0 {
				break
			}
			lines, text = append(lines, diagram.Line{Text: text[:cut+1], Changed: changed}), "…"+text[cut+1:]
		}
		lines = append(lines, diagram.Line{Text: text, Changed: changed})
	}
	return lines
}

// Picture draws each trace as a column of states, in which the objects that a step changed are bold.
func Picture(violations ...Violation) *diagram.Diagram {
	var states []diagram.State
	var arrows []diagram.Arrow
	for _, v := range violations {
		first := len(states)
		states = append(states, diagram.State{Title: "state 0", Lines: Lines(nil, v.Trace.Start)})
		for i, run := range v.Trace.Runs {
			arrow := diagram.Arrow{From: first + i, To: first + i + 1, Labels: []string{run.String()}}
			if v.Loop != nil && i == len(v.Trace.Runs)-1 && *v.Loop <= i {
				arrow.To, arrow.Back = first+*v.Loop, true
			} else {
				states = append(states, diagram.State{Title: fmt.Sprintf("state %d", i+1), Lines: Lines(v.Trace.State(i), run.After)})
			}
			arrows = append(arrows, arrow)
		}
		last := &states[len(states)-1]
		last.Broken, last.Notes = true, []string{v.Constraint, v.Message}
	}
	return diagram.OfStates(states, arrows)
}
