package sym

import (
	"fmt"
	"regexp/syntax"
	"slices"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/graph"
)

// Regular expressions are matched by Thompson's simulation of an automaton, unrolled over the characters of the string.

// An automaton is a compiled pattern.
type automaton struct {
	*syntax.Prog
	class []int    // for each instruction, the first one that reads the same characters
	moves [][]move // from each instruction, once they are asked for
}

// A move reads no character, and ends at an instruction that does or that accepts.
type move struct {
	pc      uint32
	demands syntax.EmptyOp
}

func (e *Encoder) automatonOf(pattern string) *automaton {
	if a := e.automata[pattern]; a != nil {
		return a
	}
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		panic(err) // the checker has parsed it
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		panic(err)
	}
	a, firsts := &automaton{program, make([]int, len(program.Inst)), make([][]move, len(program.Inst))}, map[string]int{}
	for pc := range program.Inst {
		key := fmt.Sprint(rangesOf(&program.Inst[pc]))
		if _, known := firsts[key]; !known {
			firsts[key] = pc
		}
		a.class[pc] = firsts[key]
	}
	e.automata[pattern] = a
	return a
}

// matches returns whether all of s matches a pattern, by running the pattern's automaton on every path at once.
func (e *Encoder) matches(s *Spelling, pattern string) lit {
	a := e.automatonOf(pattern)
	var accepted []lit
	arrivals, ways := make([][]lit, len(a.Inst)), make([][]lit, len(a.Inst))
	arrivals[a.Start] = []lit{yes}
	for i := 0; i <= len(s.Has); i++ {
		e.Spend(len(a.Inst))
		for start := range arrivals {
			if arrived := e.Or(arrivals[start]...); arrived != no {
				for _, m := range e.movesFrom(a, start) {
					e.Spend(1)
					ways[m.pc] = append(ways[m.pc], e.And(arrived, e.anchored(m.demands, s, i)))
				}
			}
			arrivals[start] = arrivals[start][:0]
		}
		fits := map[int]lit{}
		for pc := range ways {
			switch inst, active := &a.Inst[pc], e.Or(ways[pc]...); {
			case active == no:
			case inst.Op == syntax.InstMatch:
				accepted = append(accepted, e.And(active, e.lengthIs(s, i)))
			case inst.Op >= syntax.InstRune && i < len(s.Has):
				if _, known := fits[a.class[pc]]; !known {
					fits[a.class[pc]] = e.InRanges(s.Chars[i], rangesOf(inst))
				}
				arrivals[inst.Out] = append(arrivals[inst.Out], e.And(active, fits[a.class[pc]]))
			}
			ways[pc] = ways[pc][:0]
		}
	}
	return e.Or(accepted...)
}

func (e *Encoder) movesFrom(a *automaton, start int) []move {
	if a.moves[start] != nil {
		return a.moves[start]
	}
	graph.Reachable([]move{{pc: uint32(start)}}, func(at move) []move {
		e.Spend(1)
		switch inst := &a.Inst[at.pc]; inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			return []move{{inst.Out, at.demands}, {inst.Arg, at.demands}}
		case syntax.InstCapture, syntax.InstNop:
			return []move{{inst.Out, at.demands}}
		case syntax.InstEmptyWidth:
			return []move{{inst.Out, at.demands | syntax.EmptyOp(inst.Arg)}}
		}
		a.moves[start] = append(a.moves[start], at)
		return nil
	})
	return a.moves[start]
}

// anchored returns whether the anchors in demands hold at offset i.
func (e *Encoder) anchored(demands syntax.EmptyOp, s *Spelling, i int) lit {
	if demands == 0 {
		return yes
	}
	const wordChars = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
	start, end, afterLine, afterWord := yes, s.LongerThan(i).Not(), no, no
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
