package symbolic

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"unicode"
)

// matches returns whether all of s matches a pattern, by running the pattern's automaton on every path at once.
func (e *Encoder) matches(s *spelling, pattern string) lit {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		panic(err) // the checker has parsed it
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		panic(err)
	}
	var accepted []lit
	arrivals := map[uint32][]lit{uint32(program.Start): {yes}}
	classes := make([]string, len(program.Inst))
	for pc := range classes {
		classes[pc] = fmt.Sprint(rangesOf(&program.Inst[pc]))
	}
	for i := 0; i <= len(s.has); i++ {
		e.Spend(len(program.Inst))
		next, fits := map[uint32][]lit{}, map[string]lit{} // a long pattern has few different classes of characters
		for pc, active := range e.settled(program, arrivals, s, i) {
			switch inst := &program.Inst[pc]; {
			case active == no:
			case inst.Op == syntax.InstMatch:
				accepted = append(accepted, e.And(active, e.lengthIs(s, i)))
			case inst.Op >= syntax.InstRune && i < len(s.has):
				key := classes[pc]
				if _, known := fits[key]; !known {
					fits[key] = e.InRanges(s.chars[i], rangesOf(inst))
				}
				next[inst.Out] = append(next[inst.Out], e.And(active, fits[key]))
			}
		}
		arrivals = next
	}
	return e.Or(accepted...)
}

// settled follows the moves that read no character, and returns where each instruction is reached at offset i.
func (e *Encoder) settled(program *syntax.Prog, arrivals map[uint32][]lit, s *spelling, i int) []lit {
	ways := make([][]lit, len(program.Inst))
	for start := range program.Inst {
		arrived := e.Or(arrivals[uint32(start)]...)
		if arrived == no {
			continue
		}
		type step struct {
			pc      uint32
			demands syntax.EmptyOp
		}
		seen := map[step]bool{}
		for todo := []step{{pc: uint32(start)}}; len(todo) > 0; todo = todo[1:] {
			at := todo[0]
			if seen[at] {
				continue
			}
			seen[at] = true
			e.Spend(1)
			switch inst := &program.Inst[at.pc]; inst.Op {
			case syntax.InstAlt, syntax.InstAltMatch:
				todo = append(todo, step{inst.Out, at.demands}, step{inst.Arg, at.demands})
			case syntax.InstCapture, syntax.InstNop:
				todo = append(todo, step{inst.Out, at.demands})
			case syntax.InstEmptyWidth:
				todo = append(todo, step{inst.Out, at.demands | syntax.EmptyOp(inst.Arg)})
			default:
				ways[at.pc] = append(ways[at.pc], e.And(arrived, e.anchored(at.demands, s, i)))
			}
		}
	}
	active := make([]lit, len(ways))
	for pc := range ways {
		active[pc] = e.Or(ways[pc]...)
	}
	return active
}

// anchored returns whether the anchors in demands hold at offset i.
func (e *Encoder) anchored(demands syntax.EmptyOp, s *spelling, i int) lit {
	if demands == 0 {
		return yes
	}
	const wordChars = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
	start, end, afterLine, afterWord := yes, s.longerThan(i).Not(), no, no
	if i > 0 {
		start, afterLine, afterWord = no, e.isChar(s, i-1, "\n"), e.isChar(s, i-1, wordChars)
	}
	boundary := e.Xor(afterWord, e.isChar(s, i, wordChars))
	var all []lit
	for bit, holds := range []lit{e.Or(start, afterLine), e.Or(end, e.isChar(s, i, "\n")), start, end, boundary, boundary.Not()} {
		if demands&(syntax.EmptyBeginLine<<bit) != 0 {
			all = append(all, holds)
		}
	}
	return e.And(all...)
}

// rangesOf returns the characters that an instruction reads, as InRanges takes them.
func rangesOf(inst *syntax.Inst) []int32 {
	if len(inst.Rune) != 1 {
		return inst.Rune
	}
	chars := []rune{inst.Rune[0]}
	if syntax.Flags(inst.Arg)&syntax.FoldCase != 0 {
		for r := unicode.SimpleFold(chars[0]); r != chars[0]; r = unicode.SimpleFold(r) {
			chars = append(chars, r)
		}
	}
	chars = append(chars, chars...)
	slices.Sort(chars)
	return chars
}
