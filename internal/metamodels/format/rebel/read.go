// Package rebel reads Rebel's modules. A specification becomes a class with a
// lifecycle, and an event an operation with a contract, a frame and a sync.
package rebel

import (
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

// extension is that of a module's file.
const extension = ".ebl"

// An Opener reads the file at a path that is relative to the folder of another file, or that file itself if the path is empty.
type Opener func(from, relative string) (path string, data []byte, err error)

type reader struct {
	open  Opener
	model *decl.Model
	errs  source.Errors

	modules         []*module
	specifications  []*specification
	currencies      []string
	otherCurrencies int             // how many of the currencies stand for those that no module names
	accounts        []string        // the IBANs that are written out
	taken           map[string]bool // the names of events, and of the operations without a receiver
	pending         []*function     // those that are called, in the order of their first calls
}

// Read reads a module, those among the other paths, and all that they import.
func Read(open Opener, path string, data []byte, others []string) (*decl.Model, error) {
	r := newReader(open, 0)
	model, err := r.read(path, data, others)
	if err != nil {
		return nil, err
	}
	// The currencies decide how Money is held, so a model that needs more of them is translated again.
	needed, input := r.otherCurrenciesNeeded()
	if needed == 0 {
		return model, nil
	}
	model, err = newReader(open, min(needed, maxOtherCurrencies)).read(path, data, others)
	if err == nil && needed > maxOtherCurrencies {
		model.Narrowed = append(model.Narrowed, model.Warnings.Report(source.Suspicious, input.name.Pos,
			"%s can bring in any currency, and only %d are tried beside those that are named", input.name.Text, maxOtherCurrencies).
			WithHint("tie it to a currency in a condition of its event, as in m.currency == EUR"))
	}
	return model, err
}

func newReader(open Opener, otherCurrencies int) *reader {
	return &reader{open: open, otherCurrencies: otherCurrencies, taken: map[string]bool{}, model: &decl.Model{Dialect: types.OCL, Aliases: map[string]types.Basic{
		string(money): types.Real, string(percentage): types.Integer, string(date): types.Integer, string(iban): types.String,
	}}}
}

func (r *reader) read(path string, data []byte, others []string) (*decl.Model, error) {
	r.parse(path, data)
	for _, other := range seq.Filter(others, func(path string) bool { return source.HasExtension(path, extension) }) {
		if _, data, err := r.open(other, ""); err != nil {
			r.errs.Add(err)
		} else {
			r.parse(other, data)
		}
	}
	r.followImports()
	if len(r.errs) > 0 {
		return nil, r.errs.Err()
	}
	_, r.model.Name = split(r.modules[0].name)
	r.collectLiterals()

	// Every specification is known before any expression is read, since those can name each other.
	for _, s := range r.specifications {
		r.flatten(s)
	}
	concrete := seq.Filter(r.specifications, func(s *specification) bool { return !s.is("abstract") })
	for _, s := range concrete {
		r.declare(s)
	}
	if len(r.errs) > 0 {
		return nil, r.errs.Err()
	}
	for _, s := range concrete {
		r.define(s)
	}
	for _, e := range seq.FlatMap(concrete, func(s *specification) []*event { return s.events }) {
		r.checkForeignReads(e)
	}
	for i := 0; i < len(r.pending); i++ {
		r.defineFunction(r.pending[i])
	}
	if len(r.errs) > 0 {
		return nil, r.errs.Err()
	}
	if first := r.modules[0]; len(concrete) == 0 {
		r.model.Warnings.Report(source.Suspicious, first.pos(first.tree.Path()), "%s neither has nor imports a specification with instances, so nothing of it is checked", first.name)
	}
	return r.model, nil
}

// collectLiterals notes the currencies and accounts that the modules name, and declares the enumerations that they use.
func (r *reader) collectLiterals() {
	words := map[string]bool{}
	for _, m := range r.modules {
		for _, token := range m.tokens {
			switch text := token.GetText(); token.GetTokenType() {
			case rebelgen.RebelLexerCURRENCY, rebelgen.RebelLexerMONEY:
				unit, _ := splitMoney(text)
				r.currencies = seq.AppendNew(r.currencies, unit)
			case rebelgen.RebelLexerIBAN:
				if !words[text] {
					words[text], r.accounts = true, append(r.accounts, text)
				}
			case rebelgen.RebelLexerTYPE:
				words[text] = true
			}
		}
	}
	if r.currencies = withOtherCurrencies(r.currencies, r.otherCurrencies); len(r.currencies) == 0 {
		r.currencies = []string{"EUR"}
	}
	slices.Sort(r.currencies)
	r.declareEnum(currency, r.currencies)
	for _, k := range []kind{period, frequency} {
		if literals := k.literals(); words[string(k)] || slices.ContainsFunc(literals, func(l string) bool { return words[l] }) {
			r.declareEnum(k, literals)
		}
	}
}

func (r *reader) declareEnum(k kind, literals []string) {
	pos := r.modules[0].pos(r.modules[0].tree.Path())
	r.model.Enums = append(r.model.Enums, &decl.Enum{Name: decl.Name{Text: string(k), Pos: pos}, Literals: seq.Map(literals, func(text string) decl.Literal {
		return decl.Literal{Name: decl.Name{Text: text, Pos: pos}}
	})})
}

// operationName returns a name like the one given that no event and no other operation has.
func (r *reader) operationName(name string) string {
	name = decl.FreeName(name, func(name string) bool { return r.taken[name] })
	r.taken[name] = true
	return name
}

// all returns the conjunction of some conditions, each of which is in brackets if it needs them.
func all(conditions ...string) string {
	switch conditions = seq.Filter(conditions, func(c string) bool { return c != "true" }); len(conditions) {
	case 0:
		return "true"
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, " and ") + ")"
}
