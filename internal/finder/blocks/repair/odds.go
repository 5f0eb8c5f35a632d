package repair

// Odds count the tries of one kind, and those that were kept.
type Odds struct{ tried, kept float64 }

// Rate estimates how likely the next try is to be kept.
func (o Odds) Rate() float64 { return (o.kept + 1) / (o.tried + 2) }

// Note counts one try. Old ones fade, since the odds change as the snapshot grows.
func (o *Odds) Note(kept bool) {
	const memory = 0.98
	o.tried, o.kept = o.tried*memory+1, o.kept*memory
	if kept {
		o.kept++
	}
}
