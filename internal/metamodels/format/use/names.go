package use

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/ocl/decl"
)

// reserved holds the words that are no names in USE's models, or in its shell.
var reserved = strings.Fields(`
	Bag Collection OrderedSet Sequence Set Tuple Undefined abstract allInstances and assign associationClass
	associationclass attributes begin between byUseId constraints context create declare delete destroy div do else
	end endif enum execute existential false for from if implies import in insert into inv iterate let model new not
	null oclAsType oclEmpty oclInState oclIsInState oclIsKindOf oclIsTypeOf oclUndefined openter operations opexit or
	ordered post pre psm redefines selectByKind selectByType set statemachines states subsets then transitions true
	while xor invalid`)

var identifier = lazy.Regexp(`^[$A-Za-z_]\w*$`)

// Names gives each name a spelling that USE can read, and no two the same one.
type Names struct {
	spelt    map[string]string
	original map[string]string
	reserved []string
}

// NewNames returns a table in which those of the names that USE can read keep their spelling.
func NewNames(names []string) *Names { return newNames(names, reserved) }

func newNames(names, reserved []string) *Names {
	n := &Names{spelt: map[string]string{}, original: map[string]string{}, reserved: reserved}
	for _, name := range names {
		if n.spellable(name) {
			n.keep(name)
		}
	}
	for _, name := range names {
		n.Spell(name)
	}
	return n
}

func (n *Names) spellable(name string) bool {
	return identifier().MatchString(name) && !slices.Contains(n.reserved, name)
}

func (n *Names) keep(name string) { n.spelt[name], n.original[name] = name, name }

// Spell returns the name as USE has to spell it.
func (n *Names) Spell(name string) string {
	if _, known := n.spelt[name]; !known {
		spelling := n.fresh(name)
		n.spelt[name], n.original[spelling] = spelling, name
	}
	return n.spelt[name]
}

// Original undoes Spell, and leaves any other name as it is.
func (n *Names) Original(spelling string) string {
	if name, known := n.original[spelling]; known {
		return name
	}
	return spelling
}

// invent returns a name like wanted that stands for nothing else.
func (n *Names) invent(wanted string) string {
	name := n.fresh(wanted)
	n.keep(name)
	return name
}

func (n *Names) fresh(name string) string {
	var b strings.Builder
	for _, r := range norm.NFD.String(strings.ReplaceAll(name, "::", "_")) {
		switch {
		case r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)), r == '$' && b.Len() == 0:
			b.WriteRune(r)
		case r == 'ß':
			b.WriteString("ss")
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			fmt.Fprintf(&b, "u%04X", r)
		case !unicode.IsMark(r):
			b.WriteByte('_')
		}
	}
	base := b.String()
	if !identifier().MatchString(base) {
		base = "_" + base
	} else if !n.spellable(base) {
		base += "_"
	}
	return decl.FreeName(base, func(name string) bool { _, taken := n.original[name]; return taken })
}

// Renamed lists the names whose spelling differs, each as "name as spelling".
func (n *Names) Renamed() []string {
	var list []string
	for name, spelling := range n.spelt {
		if name != spelling {
			list = append(list, fmt.Sprintf("%q as %s", name, spelling))
		}
	}
	slices.Sort(list)
	return list
}

// native reports whether a position is in a .use file.
func native(pos source.Pos) bool {
	return pos.File != nil && source.HasExtension(pos.File.Name, ".use")
}

// Some returns the first few texts as a list for a message.
func Some(texts []string) string {
	const shown = 8
	if len(texts) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:shown], ", "), len(texts)-shown)
	}
	return strings.Join(texts, ", ")
}
