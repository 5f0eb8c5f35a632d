package draw

import (
	"regexp"
	"regexp/syntax"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A pattern is the regular expression of a call of matches.
type pattern struct {
	tree    *syntax.Regexp
	matcher *regexp.Regexp
}

func (p *pattern) matches(text string) bool {
	match := p.matcher.FindStringIndex(text)
	return match != nil && match[0] == 0 && match[1] == len(text)
}

// Member returns a string that is likely to match a pattern, and that no object has yet if one
// is easy to find. Unless it is plain, it is made of words as far as the pattern allows that.
func (s *Source) Member(source string) value.String {
	p := s.patterns[source]
	if p == nil {
		p = &pattern{matcher: regexp.MustCompile(source)} // The checker has parsed it.
		p.tree, _ = syntax.Parse(source, syntax.Perl)
		p.matcher.Longest()
		s.patterns[source] = p
	}
	var text string
	for try := range maxTries {
		s.draft.Spend(40 + len(source))
		if !s.Plain && try < maxTries/2 {
			phrase := s.phrase(try / 2)
			for _, spelt := range []string{phrase, capital(phrase), strings.ToLower(phrase), strings.ToUpper(phrase)} {
				if p.matches(spelt) && !s.draft.IsTaken(nil, value.String(spelt)) {
					return value.String(spelt)
				}
			}
		}
		w := &speller{Source: s, stretch: try}
		w.spell(p.tree)
		text = string(w.text)
		if p.matches(text) && !s.draft.IsTaken(nil, value.String(text)) {
			break
		}
	}
	return value.String(text)
}

// A speller walks through a regular expression at random.
type speller struct {
	*Source
	text    []rune
	stretch int // how many more repeats there may be, for want of a short string that is free
}

// maxSpelt is the length from which a speller repeats no more than it must.
const maxSpelt = 60

func (w *speller) spell(e *syntax.Regexp) {
	switch e.Op {
	case syntax.OpLiteral:
		w.text = append(w.text, e.Rune...)
	case syntax.OpCharClass, syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		w.text = append(w.text, w.character(e))
	case syntax.OpAlternate:
		w.spell(Pick(w.Source, e.Sub))
	case syntax.OpStar:
		w.repeat(e.Sub[0], 0, -1)
	case syntax.OpPlus:
		w.repeat(e.Sub[0], 1, -1)
	case syntax.OpQuest:
		w.repeat(e.Sub[0], 0, 1)
	case syntax.OpRepeat:
		w.repeat(e.Sub[0], e.Min, e.Max)
	default:
		for _, sub := range e.Sub {
			w.spell(sub)
		}
	}
}

// repeat spells e from least to most times. Most is negative if there is no bound.
func (w *speller) repeat(e *syntax.Regexp, least, most int) {
	extra := w.stretch / 2
	if !w.Plain {
		if most != least && w.word(e, least, most) {
			return
		}
		extra += 2
		if isCharacter(e) {
			extra += 2
		}
	}
	if most >= 0 {
		extra = min(extra, most-least)
	}
	if len(w.text) > maxSpelt {
		extra = 0
	}
	for range least + w.IntN(extra+1) {
		w.spell(e)
	}
}

// word spells a word for a run of characters, if they allow that. After one letter it goes on with a word that starts so.
func (w *speller) word(e *syntax.Regexp, least, most int) bool {
	if !isCharacter(e) || len(w.text) > maxSpelt {
		return false
	}
	n := len(w.text)
	continues := n > 0 && unicode.IsLetter(w.text[n-1]) && (n == 1 || !unicode.IsLetter(w.text[n-2]) || unicode.IsUpper(w.text[n-1]))
	for range 4 * maxTries {
		word := Pick(w.Source, nouns())
		if continues {
			if rune(word[0]) != unicode.ToLower(w.text[n-1]) {
				continue
			}
			word = word[1:]
		}
		if !allows(e, 'e') {
			word = strings.ToUpper(word)
		}
		if strings.ContainsFunc(word, func(r rune) bool { return !allows(e, r) }) {
			return false
		}
		if len(word) >= least && (most < 0 || len(word) <= most) {
			w.text = append(w.text, []rune(word)...)
			return true
		}
	}
	return false
}

func isCharacter(e *syntax.Regexp) bool {
	return e.Op == syntax.OpCharClass || e.Op == syntax.OpAnyChar || e.Op == syntax.OpAnyCharNotNL
}

// allows reports whether an expression for one character matches r, which is no line end.
func allows(e *syntax.Regexp, r rune) bool {
	for i := 0; i < len(e.Rune); i += 2 {
		if e.Rune[i] <= r && r <= e.Rune[i+1] {
			return true
		}
	}
	return e.Op != syntax.OpCharClass
}

// character prefers letters and digits, then other visible ASCII, and then whatever can be printed.
func (w *speller) character(e *syntax.Regexp) rune {
	for _, usual := range []string{"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"} {
		allowed := strings.Map(func(r rune) rune {
			if allows(e, r) {
				return r
			}
			return -1
		}, usual)
		if allowed != "" {
			return rune(allowed[w.IntN(len(allowed))])
		}
	}
	r := unicode.ReplacementChar // An empty class matches nothing.
	for try := 0; try < maxTries && len(e.Rune) > 0 && (try == 0 || !unicode.IsPrint(r)); try++ {
		i := 2 * w.IntN(len(e.Rune)/2)
		r = e.Rune[i] + w.Int32N(min(e.Rune[i+1]-e.Rune[i]+1, 256))
	}
	return r
}
