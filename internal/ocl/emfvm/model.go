package emfvm

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/atlparser"
	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An object is an element of an input or an output.
type object struct {
	class  *types.Class
	model  string // the name of that input or output
	rank   int    // by name in the source, and then by age
	source *value.Object
	origin Origin
	gone   bool // refining mode has dropped it
	// outside says that the source only refers to it, so that no rule matches it and it is among no instances.
	outside bool

	slots     map[*types.Feature][]datum
	container *object
	via       *types.Feature // the container's
	placed    source.Pos     // where it was put there
}

func (o *object) holder() datum {
	if o.container == nil {
		return undefined{}
	}
	return o.container
}

func (o *object) parts() (parts []*object) {
	for _, f := range o.class.Features {
		for _, d := range o.slots[f] {
			if part, ok := d.(*object); ok && f.Containment {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// load takes in the source in the order of an XMI file: each object before its parts, and those without a container as its file has them, or else by name.
func (m *machine) load(input *value.Snapshot) {
	var roots []*object
	for i, o := range input.Objects {
		m.sources[o] = &object{class: o.Class, model: m.modelOf(m.Module.Inputs, o.Class), rank: i, source: o, slots: map[*types.Feature][]datum{}}
	}
	inFile := func(a, b *value.Object) int { return cmp.Compare(a.Pos.Offset, b.Pos.Offset) }
	for _, o := range slices.SortedStableFunc(slices.Values(input.Objects), inFile) {
		own := m.sources[o]
		for _, f := range o.Class.Features {
			stored := o.Stored(f)
			if f.Containment && !f.Kind.Ordered() {
				stored = slices.SortedStableFunc(slices.Values(stored), func(a, b value.Value) int { return inFile(a.(*value.Object), b.(*value.Object)) })
			}
			if len(stored) > 0 {
				own.slots[f] = seq.Map(stored, func(v value.Value) datum { return m.valueIn(f, v) })
			}
		}
		if len(o.Containers) == 0 {
			roots = append(roots, own)
		} else {
			own.container, own.via = m.sources[o.Containers[0].Object], o.Containers[0].Feature
		}
	}
	var visit func(o *object)
	visit = func(o *object) {
		m.objects = append(m.objects, o)
		o.outside = input.Referred[o.source] && (o.container == nil || o.container.outside)
		for _, part := range o.parts() {
			if part.container == o {
				visit(part)
			}
		}
	}
	for _, root := range roots {
		visit(root)
	}
	if m.inputs = len(m.objects); m.inputs != len(input.Objects) {
		m.giveUp("a source whose containment is no tree")
	}
}

// modelOf returns the name of the first of some models that can hold a class, or "".
func (m *machine) modelOf(models []atlparser.Model, class *types.Class) string {
	if i := slices.IndexFunc(models, func(model atlparser.Model) bool { return m.Declares(model.Metamodel.Text, class) }); i >= 0 {
		return models[i].Name.Text
	}
	return ""
}

// inputsWith returns the inputs whose metamodel has a class, which may be nil.
func (m *machine) inputsWith(class *types.Class) []atlparser.Model {
	return seq.Filter(m.Module.Inputs, func(input atlparser.Model) bool { return class != nil && m.Declares(input.Metamodel.Text, class) })
}

// qualified returns the name of a type, with that of its metamodel.
func (m *machine) qualified(t named) string {
	for _, model := range slices.Concat(m.Module.Inputs, m.Module.Outputs) {
		if class, ok := t.Type.(*types.Class); ok && m.Declares(model.Metamodel.Text, class) {
			return model.Metamodel.Text + "!" + class.Name
		}
	}
	return t.String()
}

// instances returns the objects of a class in the model of that name, or in all. A query does not name its models.
func (m *machine) instances(class *types.Class, model string, pos source.Pos) *collection {
	isNamed := func(candidate atlparser.Model) bool { return candidate.Name.Text == model }
	holders := m.inputsWith(class)
	switch {
	case model == "" || m.Module.Query != nil:
		model = ""
	case !slices.ContainsFunc(slices.Concat(m.Module.Inputs, m.Module.Outputs), isNamed):
		m.abort(defect.UnknownType, pos, "the module has no model %s", model)
	case len(holders) > 1 && slices.ContainsFunc(holders, isNamed):
		m.giveUp("which objects are in %s, since another input has its metamodel too", model)
	}
	var made []datum
	if m.Module.Refining && m.run.Targets != nil { // To a postcondition, the source has become the target.
		m.spend(len(m.objects))
		kept := seq.Filter(m.objects, func(o *object) bool { return o.class.Is(class) && !o.outside && !o.dropped() })
		return &collection{types.OrderedSet, seq.Map(kept, func(o *object) datum { return o })}
	}
	for _, o := range m.objects[m.inputs:] {
		if o.class.Is(class) && !m.Module.Refining && (model == "" || o.model == model) {
			made = append(made, o)
		}
	}
	m.spend(len(made))
	if model != "" && !slices.ContainsFunc(holders, isNamed) {
		return &collection{types.OrderedSet, made}
	}
	return &collection{types.OrderedSet, append(slices.Clip(m.extent(class)), made...)}
}

// extent returns the instances of a class in the source.
func (m *machine) extent(class *types.Class) []datum {
	found, known := m.extents[class]
	if !known {
		for _, o := range m.objects[:m.inputs] {
			if o.class.Is(class) && !o.outside {
				found = append(found, o)
			}
		}
		m.extents[class] = found
	}
	return found
}

// create makes an object in the output of that name, or in the first that can hold it.
func (m *machine) create(class *types.Class, model string, origin Origin) *object {
	outputs := seq.Filter(m.Module.Outputs, func(output atlparser.Model) bool { return model == "" || output.Name.Text == model })
	o := &object{class: class, model: m.modelOf(outputs, class), rank: len(m.objects), origin: origin, slots: map[*types.Feature][]datum{}}
	switch {
	case o.model == "":
		m.abort(defect.UnknownType, origin.Pos, "no output can hold an instance of %s", class)
	case class.Abstract:
		m.abort(defect.TypeMismatch, origin.Pos, "%s is abstract, so it cannot be made", class)
	case len(m.objects) > value.MaxElements:
		m.giveUp("more than %d objects", value.MaxElements)
	case m.Module.Refining:
		o.model = m.modelOf(m.Module.Inputs, class)
	}
	for _, f := range class.Features {
		m.reset(o, f)
	}
	m.objects = append(m.objects, o)
	return o
}

// export turns each output into a snapshot.
func (m *machine) export(input *value.Snapshot) {
	targets := []*value.Snapshot{}
	m.run.Origins = map[*value.Object]Origin{}
	for _, output := range m.Module.Outputs {
		held := seq.Filter(m.objects, func(o *object) bool {
			return o.model == output.Name.Text || m.Module.Refining && m.Declares(output.Metamodel.Text, o.class) && !o.dropped()
		})
		targets = append(targets, m.snapshot(held, input))
	}
	m.run.Targets = targets
}

// dropped reports whether refining mode has taken out an object, or one around it.
func (o *object) dropped() bool {
	for seen := map[*object]bool{}; o != nil && !seen[o]; o = o.container {
		if seen[o] = true; o.gone {
			return true
		}
	}
	return false
}

// snapshot returns some objects as a target. Those that refining mode has kept also keep what their XML document has beside the features.
func (m *machine) snapshot(objects []*object, input *value.Snapshot) *value.Snapshot {
	s := &value.Snapshot{Sequences: map[*value.Object][]value.Element{}}
	copies, counts := map[*object]*value.Object{}, map[string]int{}
	for _, o := range objects { // Those of the source come first, and keep their names.
		if o.source != nil {
			copies[o], s.Namespaces, s.Schemas = s.Add(o.source.Name, o.class), input.Namespaces, input.Schemas
			if content := input.Sequences[o.source]; content != nil {
				s.Sequences[copies[o]] = content
			}
			continue
		}
		stem := o.class.Name[strings.LastIndex(o.class.Name, ":")+1:]
		for copies[o] == nil {
			counts[stem]++
			initial := []rune(stem)[:1]
			copies[o] = s.Add(strings.ToLower(string(initial))+stem[len(string(initial)):]+strconv.Itoa(counts[stem]), o.class)
		}
		m.run.Origins[copies[o]] = o.origin
	}
	for _, o := range objects {
		for _, f := range o.class.Features {
			for _, d := range o.slots[f] {
				if v := m.stored(f, d, copies); v != value.Null || f.Nullable && o.source != nil {
					copies[o].Append(f, v)
				}
			}
		}
	}
	s.Finish()
	return s
}

// stored returns a value of a feature as a snapshot has it. It is null for one that no snapshot can hold, such as an object of the wrong class.
func (m *machine) stored(f *types.Feature, d datum, copies map[*object]*value.Object) value.Value {
	if o, ok := d.(*object); ok && copies[o] != nil && types.Conforms(o.class, f.Elem) {
		return copies[o]
	} else if ok {
		return value.Null
	}
	if enum, ok := f.Elem.(*types.Enum); ok {
		return m.literalIn(enum, d)
	}
	if s, ok := d.(text); ok && !utf8.ValidString(string(s)) {
		m.run.Halved = true
		return value.String(withStandIns(string(s)))
	}
	return plain(d)
}
