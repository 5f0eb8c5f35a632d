package scope

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Declared returns the scope that a model's file gives.
func Declared(m *core.Model) (*Spec, error) {
	spec := NewSpec()
	spec.keepToDocuments(m)
	if program, ok := m.Decl.Program.(Stater); ok {
		program.State(spec)
	}
	var errs source.Errors
	for _, entry := range m.Decl.Scope {
		errs.Add(spec.Set(m, entry))
	}
	return spec, errs.Err()
}

// SetText adds an entry written as KEY=VALUES.
func (s *Spec) SetText(m *core.Model, text string) error { return s.SetFrom(m, "scope", text) }

// SetFrom is SetText for a text that errors name by its origin, in place of a file.
func (s *Spec) SetFrom(m *core.Model, origin, text string) error {
	file := source.NewFile(origin, text)
	key, values, ok := strings.Cut(text, "=")
	if !ok {
		return source.NewError(source.Syntax, file.Span(0, len(text)), "a scope entry reads KEY=VALUES").WithHint("as in Book=0..3")
	}
	return s.Set(m, decl.ScopeEntry{
		Key:    decl.Name{Text: strings.TrimSpace(key), Pos: file.Span(0, len(key))},
		Values: []decl.Name{{Text: values, Pos: file.Span(len(key)+1, len(text))}},
	})
}

// Set adds an entry.
func (s *Spec) Set(m *core.Model, entry decl.ScopeEntry) error {
	key := entry.Key.Text
	count := func(limit int, store func(types.Range)) error {
		r, err := parseCount(entry, limit)
		if err == nil {
			store(r)
		}
		return err
	}
	domain := func(t types.Type, store func(Domain)) error {
		d, err := parseDomain(entry, t)
		if err == nil {
			store(d)
		}
		return err
	}
	switch key {
	case "default":
		return count(MaxCount, func(r types.Range) { s.Default = &r })
	case "total":
		return count(MaxCount, func(r types.Range) { s.Total = &r })
	case LengthKey:
		return count(MaxLength, func(r types.Range) { s.Length = &r })
	case "Integer", "Real", "String", "UnlimitedNatural":
		basic, _ := types.BasicNamed(key)
		return domain(basic, func(d Domain) { s.Basics[basic] = d })
	}
	known := []string{"default", "total", "Integer", "Real", "String", LengthKey, "UnlimitedNatural", ArgumentSizeKey}
	for _, class := range m.Classes {
		known = append(known, class.Name)
		if key == class.Name {
			return count(MaxCount, func(r types.Range) { s.Classes[class] = r })
		}
		for _, f := range class.Features {
			member := Member{class, f}
			known = append(known, member.String(), member.String()+".size")
			switch {
			case key != member.String() && key != member.String()+".size":
			case f.Derived:
				return source.NewError(source.Invalid, entry.Key.Pos, "%s is derived, and a scope bounds only what is stored", member)
			case key == member.String():
				return domain(types.Innermost(f.Elem), func(d Domain) { s.setValues(member, d) })
			case f.Type() == types.Innermost(f.Elem):
				return source.NewError(source.Invalid, entry.Key.Pos, "%s has one value, so it has no size to bound", member).
					WithHint("String.length bounds the length of strings")
			default:
				return count(MaxCount, func(r types.Range) { s.Sizes[member] = r })
			}
		}
	}
	if key == ArgumentSizeKey {
		return count(MaxCount, func(r types.Range) { s.Arguments = &r })
	}
	if basic, isAlias := m.Decl.Aliases[key]; isAlias {
		return domain(basic, func(d Domain) { s.setAlias(m, key, d) })
	}
	known = slices.AppendSeq(known, maps.Keys(m.Decl.Aliases))
	if m.Association(key) != nil {
		return source.NewError(source.Unsupported, entry.Key.Pos, "a scope entry cannot count the links of %s, which is binary and has no class", key).
			WithHint("set %[1]s_min and %[1]s_max in a .properties file", key)
	}
	if namesakes := seq.Filter(known, func(k string) bool { return strings.HasSuffix(k, "::"+key) }); len(namesakes) > 0 {
		return source.NewError(source.Ambiguous, entry.Key.Pos, "%q is ambiguous", key).WithHint("write %s", strings.Join(namesakes, " or "))
	}
	return source.NewError(source.UnknownName, entry.Key.Pos, "the scope names %q, which is no class, attribute or type", key).Suggest(key, known)
}

var countSyntax = lazy.Regexp(`^\s*(\d+)\s*(?:\.\.\s*(\d+)\s*)?$`)

func parseCount(entry decl.ScopeEntry, limit int) (types.Range, error) {
	if len(entry.Values) != 1 {
		return types.Range{}, source.NewError(source.Syntax, entry.Key.Pos, "%s takes one number, or a range such as 0..5", entry.Key.Text)
	}
	text := entry.Values[0]
	match := countSyntax().FindStringSubmatch(text.Text)
	if match == nil {
		return types.Range{}, source.NewError(source.Syntax, text.Pos, "%q is no count", text.Text).WithHint("write a number, or a range with two ends such as 0..5")
	}
	if match[2] == "" {
		match[2] = match[1]
	}
	lower, _ := strconv.Atoi(match[1]) // out of range gives the greatest int
	upper, _ := strconv.Atoi(match[2])
	switch {
	case lower > upper:
		return types.Range{}, backwards(text)
	case upper > limit:
		return types.Range{}, source.NewError(source.Limit, text.Pos, "%s is over the limit of %d for %s", match[2], limit, entry.Key.Text)
	}
	return types.Range{Lower: lower, Upper: upper}, nil
}

func backwards(text decl.Name) error {
	return source.NewError(source.Invalid, text.Pos, "the range %s is empty: its ends are the wrong way round", strings.TrimSpace(text.Text))
}

var (
	gridSyntax = lazy.Regexp(`^(\S+?)\s*\.\.\s*(\S+)(?:\s+step\s+(\S+))?$`)
	itemSyntax = lazy.Regexp(`\s*('(?:[^'\\]|\\.)*'|[^,]*?)\s*(?:,|$)`)
)

// items returns the values of an entry, cutting a text at the commas outside quotes.
func items(entry decl.ScopeEntry) []decl.Name {
	if entry.List || len(entry.Values) != 1 {
		return entry.Values
	}
	var list []decl.Name
	text := entry.Values[0]
	for _, match := range itemSyntax().FindAllStringSubmatch(text.Text, -1) {
		item := match[1]
		if len(item) > 1 && item[0] == '\'' && item[len(item)-1] == '\'' {
			item = parser.Unquote(item)
		}
		list = append(list, decl.Name{Text: item, Pos: text.Pos})
	}
	return list
}

func parseDomain(entry decl.ScopeEntry, t types.Type) (Domain, error) {
	var d Domain
	for _, item := range items(entry) {
		if match := gridSyntax().FindStringSubmatch(item.Text); match != nil && types.Conforms(t, types.Real) {
			if d.Grid != nil {
				return d, source.NewError(source.Duplicate, item.Pos, "%s can have only one range", entry.Key.Text).WithHint("list further values one by one, as in 1..3,7,8,9")
			}
			grid, err := parseGrid(item, match[1:], t)
			if err != nil {
				return d, err
			}
			d.Grid = grid
			continue
		}
		v, err := ParseValue(item, t)
		if err != nil {
			return d, err
		}
		d.Listed = append(d.Listed, v)
	}
	if d.Grid == nil && len(d.Listed) == 0 {
		return d, source.NewError(source.Missing, entry.Key.Pos, "%s has no values", entry.Key.Text)
	}
	return d, nil
}

// hundredth is the step of a Real's range unless another is given.
var hundredth, _ = value.ParseNumber("0.01")

func parseGrid(item decl.Name, texts []string, t types.Type) (*Grid, error) {
	numbers := []value.Number{{}, {}, value.Int(1)}
	if t == types.Real {
		numbers[2] = hundredth
	}
	for i, text := range texts {
		if text == "" {
			continue
		}
		v, err := ParseValue(decl.Name{Text: text, Pos: item.Pos}, t)
		if err != nil {
			return nil, err
		}
		if v == value.Unlimited {
			return nil, source.NewError(source.Syntax, item.Pos, "a range needs numbers").WithHint("list * beside it, as in 0..5,*")
		}
		numbers[i] = v.(value.Number)
	}
	switch grid := (&Grid{numbers[0], numbers[1], numbers[2]}); {
	case grid.From.Cmp(grid.To) > 0:
		return nil, backwards(item)
	case grid.Step.Sign() <= 0:
		return nil, source.NewError(source.Invalid, item.Pos, "the step must be above 0")
	default:
		return grid, nil
	}
}

// ParseValue reads one value of type t. A string has no quotes.
func ParseValue(item decl.Name, t types.Type) (value.Value, error) {
	enum, isEnum := t.(*types.Enum)
	switch n, isNumber := value.ParseNumber(item.Text); {
	case t == types.String:
		return value.String(item.Text), nil
	case t == types.Real && isNumber:
		return n.AsReal(true), nil
	case (t == types.Integer || t == types.UnlimitedNatural && n.Sign() >= 0) && isNumber && !n.IsReal():
		return n, nil
	case t == types.UnlimitedNatural && item.Text == "*":
		return value.Unlimited, nil
	case t == types.Boolean && (item.Text == "true" || item.Text == "false"):
		return value.Bool(item.Text == "true"), nil
	case isEnum:
		name := strings.TrimPrefix(strings.TrimPrefix(item.Text, enum.Name+"::"), "#")
		if i := slices.Index(enum.Literals, name); i >= 0 {
			return value.Literal{Enum: enum, Index: i}, nil
		}
		return nil, source.NewError(source.UnknownName, item.Pos, "%s has no literal %q", enum, name).Suggest(name, enum.Literals)
	case t != types.Boolean && !types.Conforms(t, types.Real):
		return nil, source.NewError(source.Unsupported, item.Pos, "a scope cannot list values of type %s", t).WithHint("bound the class, or the feature's .size")
	}
	return nil, source.NewError(source.TypeMismatch, item.Pos, "%q is no %s", item.Text, t)
}
