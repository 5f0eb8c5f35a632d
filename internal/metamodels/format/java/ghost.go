package java

import "slices"

// To javac an annotation is a comment, so it accepts annotations that JML does not. This file refuses those that
// would make the code that is checked differ from the code that runs.

// checkAnnotations fails for an annotation in some code that is not read as it is meant.
func checkAnnotations(code *node) {
	code.Contains(func(n *node) bool {
		if n.Kind != "quantifier" && n.Kind != "modifier" && n.Has("non_null") {
			unsupported(n, "non_null on a local variable")
		}
		if n.IsAnnotation() {
			return false
		}
		for _, body := range bodies(n) {
			if body.IsAnnotation() {
				unsupported(body, "an annotation as the only statement after if, else, a label or a loop's head, without braces around it and the next statement,")
			}
		}
		if n.Kind == "block" || n.Kind == "switchGroup" {
			for _, s := range blockStatements(n) {
				if s.IsAnnotation() && !isGhostStatement(s) {
					unsupported(s, "this statement in an annotation")
				}
			}
		}
		return false
	})
}

// bodies returns the statements that an if, a loop or a label governs.
func bodies(n *node) []*node {
	switch n.Kind {
	case "ifStatement", "loop", "labelled":
		return slices.DeleteFunc(blockStatements(n), func(part *node) bool {
			return slices.Contains([]string{"loopClause", "loopStart", "update", "parameter", "id"}, part.Kind)
		})
	}
	return nil
}

func isGhostStatement(n *node) bool {
	if x := n.First("expression"); n.Kind == "evaluation" {
		return changes(x) && !x.Parts[0].Contains(hasEffect)
	}
	return slices.Contains([]string{"assertion", "local", "empty", "otherClause"}, n.Kind)
}

func (f *field) ghost() bool { return f.member.Has("ghost") }

// checkGhostWrite fails for an assignment in an annotation to what Java can read.
func (b *builder) checkGhostWrite(target *node, to place) {
	if !target.InJML || b.method.has("model") {
		return
	}
	if to.variable != nil && b.lookup(target.Text).ghost || to.field != nil && to.field.ghost() {
		return
	}
	unsupported(target, "assigning in an annotation what is no ghost variable or ghost field")
}

// checkGhostUse fails where Java's code has the name of a ghost, by which it means something else.
func checkGhostUse(at *node, isGhost bool) {
	if isGhost && !at.InJML {
		unsupported(at, "a ghost that hides a name which Java's code uses")
	}
}
