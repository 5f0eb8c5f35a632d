package scope

import "github.com/oclfind/oclfind/internal/ocl/types"

// fitCombinations gives a class whose objects are identified by some references room for each combination of
// their targets, unless it has an entry of its own. Where a default bounds a target, it gets no more than links do.
func (sc *Scope) fitCombinations() {
	derived := map[*types.Class]bool{} // their counts follow from entries alone
	for _, class := range sc.Model.Classes {
		product, isIdentified, isGiven := 1, false, true
		for _, f := range class.Own {
			if d := sc.Model.Declared[f]; d != nil && d.Identifies {
				product, isIdentified = min(product*sc.Most(f.Target().Concrete), MaxCount), true
				isGiven = isGiven && (derived[f.Target()] || sc.CountGiven(f.Target()))
			}
		}
		if _, own := sc.Classes[class]; own || !isIdentified {
			continue
		}
		if derived[class] = isGiven; !isGiven {
			product = min(product, maxLinks)
		}
		sc.Counts[class] = types.Range{Upper: max(product, sc.Counts[class].Upper)}
	}
}
