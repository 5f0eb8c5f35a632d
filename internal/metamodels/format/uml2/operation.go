package uml2

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/metamodels/format/ecore"
	"github.com/oclfind/oclfind/internal/ocl/decl"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// An operation is an operation of a class or a data type.
type operation struct {
	decl.Operation
	element *element
	owner   *classifier
	result  *classifier // of one value; nil if there is none, or none that is known
}

func (op *operation) String() string { return op.owner.name.Text + "::" + op.Name.Text }

// signature returns what tells the operation from its overloads.
func (op *operation) signature() string {
	return op.Name.Text + "(" + seq.Join(op.Params, ",", func(p decl.Param) string { return p.Type.Text }) + ")"
}

func (r *reader) readOperations() {
	for _, c := range r.classifiers {
		for _, e := range owned(c.element, "ownedOperation") {
			if c.class == nil && len(e.All("ownedRule")) > 0 {
				r.warnUnchecked(e.Pos, "%s cannot have operations, so %s is left out with its constraints", c.name.Text, nameOf(e).Text)
			} else if c.class != nil {
				r.operationOf[e] = r.operation(c, e)
				c.operations = append(c.operations, r.operationOf[e])
			}
		}
	}
	for _, c := range r.classifiers {
		for _, op := range c.operations {
			for _, method := range r.targets(op.element, "method") {
				r.readMethod(op, method)
			}
		}
		for _, method := range owned(c.element, "ownedBehavior") {
			for _, e := range r.targets(method, "specification") {
				if op := r.operationOf[e]; op != nil && len(links(e, "method")) == 0 {
					r.readMethod(op, method)
				}
			}
		}
	}
}

func (r *reader) operation(c *classifier, e *element) *operation {
	op := &operation{Operation: decl.Operation{Name: nameOf(e)}, element: e, owner: c}
	op.Name.Text = cmp.Or(op.Name.Text, "unnamed")
	taken := newNames()
	for _, p := range parametersOf(e) {
		t, name := r.parameterType(p)
		switch direction := p.Get("direction"); {
		case direction == "return" || p.Name.Local == "returnResult":
			if op.Returns.Text == "" && (t == nil || !strings.EqualFold(t.name.Text, "void")) {
				op.result, op.Returns = t, name
			}
		case direction != "out":
			param := decl.Param{Name: nameOf(p), Type: name}
			param.Name.Text = taken.free(cmp.Or(param.Name.Text, "unnamed"))
			op.Params = append(op.Params, param)
		}
	}
	return op
}

// parameterType returns the type of one value of a parameter, and that of all in OCL's syntax. One that is not known is OclAny.
func (r *reader) parameterType(e *element) (*classifier, decl.Name) {
	t, pos := r.typeOf(e, false)
	name := decl.Name{Text: types.Any.String(), Pos: pos}
	if t != nil && !t.data.Opaque {
		name.Text = t.ref
	}
	if upper := r.bound(e, "upper"); upper > 1 || upper == types.Unbounded {
		name.Text = decl.CollectionType(types.KindWith(r.flag(e, "isOrdered", false), r.flag(e, "isUnique", true)), name.Text)
	}
	return t, name
}

// readMethod takes an opaque behaviour in OCL as the body of its operation. Any other method is a program, which is not read.
func (r *reader) readMethod(op *operation, method *element) {
	if !slices.ContainsFunc(bodiesOf(method), body.inOCL) {
		return
	}
	for _, c := range seq.FlatMap(r.oclOf(method), splitClauses) {
		c.kind = cmp.Or(c.kind, "body")
		r.attach(c, subject{class: op.owner, operation: op})
	}
}

var mentionsResult = lazy.Regexp(`(^|[^\p{L}\p{N}_.])result($|[^\p{L}\p{N}_])`)

// addContract adds a precondition, a postcondition or a body.
func (r *reader) addContract(op *operation, c clause) {
	s := subject{class: op.owner}
	switch c.kind {
	case "pre":
		decl.AddConstraint(&op.Pre, &decl.Constraint{Name: c.name, Body: r.expr(c.body)}, c.kind)
	case "post":
		decl.AddConstraint(&op.Post, &decl.Constraint{Name: c.name, Body: r.expr(c.body)}, c.kind)
	case "body":
		r.addBody(op, c)
	default:
		r.fault(c, s, source.NewError(source.Invalid, c.name.Pos, "%s does not list this constraint as a precondition, a postcondition or its body condition", op))
	}
}

// addBody reads a body condition. In UML that is a condition on result, and in OCL it is the result itself.
func (r *reader) addBody(op *operation, c clause) {
	isResult := func(p *property) bool { return p.given == "result" }
	hasResult := slices.ContainsFunc(op.owner.ancestors, func(c *classifier) bool { return slices.ContainsFunc(c.own, isResult) })
	masked := mask(c.body.Text)
	n := ecore.ResultPrefix(masked, &op.Operation, false) // here the variable hides a property
	text := c.body.Part(c.body.Locator()(n), c.body.Text[n:])
	isCondition := !hasResult && !slices.ContainsFunc(op.Params, func(p decl.Param) bool { return p.Name.Text == "result" }) &&
		mentionsResult().MatchString(masked[n:]) && !declaresResult().MatchString(masked)
	switch {
	case op.Returns.Text == "" || isCondition:
		r.warn(c.body.Pos(), "the body condition of %s does not say what its result is, so it is read as a postcondition", op)
		decl.AddConstraint(&op.Post, &decl.Constraint{Name: c.name, Body: r.expr(c.body)}, "post")
	case op.Body != nil && op.Body.Text != text.Text:
		r.fault(c, subject{class: op.owner}, source.NewError(source.Invalid, c.body.Pos(), "the body of %s is given already", op).WithNote(op.Body.Pos(), "the first is here"))
	default:
		op.Body = r.expr(text)
	}
}

var declaresResult = lazy.Regexp(`(\blet|[;,])\s*result\s*[:=]|\bresult\s*(:[^:]|\|)`)

// deriveByOperations takes the derivation of a property from the operation of its name, as UML's own metamodel has it.
func (r *reader) deriveByOperations() {
	for _, c := range r.classifiers {
		if len(c.operations) == 0 {
			continue
		}
		derived := map[string]*property{}
		for _, p := range c.own {
			if p.derived || p.union || p.derive != nil {
				derived[p.given] = p
			}
		}
		c.operations = slices.DeleteFunc(c.operations, func(op *operation) bool {
			p := derived[op.Name.Text]
			if p == nil || len(op.Params) > 0 {
				return false
			}
			if p.derive == nil {
				p.derive = op.Body
			}
			// A class cannot have a derived feature and an operation of one name. If both are needed, the attribute is stored.
			isTwin := p.association == nil && (p.derive != nil || p.union)
			p.stored = isTwin && (r.called[p.given] || len(op.Pre)+len(op.Post) > 0 || op.Body != nil && op.Body != p.derive)
			return isTwin && !p.stored
		})
	}
}

// declareOperations declares the operations. Those without OCL give way where they contradict another.
func (r *reader) declareOperations() {
	type member struct {
		class     *classifier
		signature string
	}
	var all []*operation
	statics := map[string]int{}
	for _, c := range r.classifiers {
		all = append(all, c.operations...)
		for _, op := range c.operations {
			if r.flag(op.element, "isStatic", false) {
				statics[op.Name.Text]++
			}
		}
	}
	r.declareConstants(statics)
	has, kept := map[member][]*operation{}, map[*operation]bool{}
	for _, op := range slices.Concat(seq.Filter(all, (*operation).HasOCL), seq.Filter(all, func(op *operation) bool { return !op.HasOCL() })) {
		signature := op.signature()
		rivals := seq.FlatMap(op.owner.descendants, func(c *classifier) []*operation { return has[member{c, signature}] })
		switch rival := seq.Find(rivals, op.contradicts); {
		case op.owner.class.DataType && op.Name.Text == op.owner.name.Text && !op.HasOCL(): // a data type has its constructor already
		case rival != nil && !op.HasOCL() && rival.owner != op.owner:
			r.warn(op.Name.Pos, "%s and %s return different types, so the first is left out", op, rival)
		case rival == nil || op.HasOCL():
			kept[op] = true
			for _, c := range op.owner.descendants {
				has[member{c, signature}] = append(has[member{c, signature}], op)
			}
		}
	}
	for _, op := range seq.Filter(all, func(op *operation) bool { return kept[op] }) {
		if op.Body != nil && statics[op.Name.Text] == 1 && r.flag(op.element, "isStatic", false) && !strings.Contains(mask(op.Body.Text), "self") {
			r.declareStatic(op)
		}
		op.owner.class.Operations = append(op.owner.class.Operations, &op.Operation)
	}
}

// contradicts reports whether no class can have both op and another operation with its signature.
func (op *operation) contradicts(other *operation) bool {
	overrides := func(sub, super *operation) bool {
		single := sub.result != nil && super.result != nil && sub.Returns.Text == sub.result.ref && super.Returns.Text == super.result.ref
		return sub.owner.is(super.owner) && (super.Returns.Text == "" || single && sub.result.is(super.result))
	}
	return op.owner == other.owner || op.Returns.Text != other.Returns.Text && !overrides(op, other) && !overrides(other, op)
}

// declareStatic moves the body of a static operation to one without a receiver, which OCL calls as Class::name().
func (r *reader) declareStatic(op *operation) {
	r.model.Operations = append(r.model.Operations, &decl.Operation{Name: op.Name, Params: op.Params, Returns: op.Returns, Body: op.Body})
	args := seq.Join(op.Params, ", ", func(p decl.Param) string { return value.QuoteName(p.Name.Text) })
	op.Body = generated(op.Name.Pos, "thisModule."+value.QuoteName(op.Name.Text)+"("+args+")")
}

// declareConstants lets OCL read a static attribute with a fixed value as Class::name. statics counts the static
// members of each name. The checker does not look at the class in such a path, so the name has to be unique.
func (r *reader) declareConstants(statics map[string]int) {
	attributes := seq.Filter(r.properties, func(p *property) bool { return p.static })
	for _, p := range attributes {
		statics[p.given]++
	}
	for _, p := range attributes {
		if r.qualified[p.given] && statics[p.given] == 1 && p.derive != nil && !p.mult.Many() {
			name := decl.Name{Text: p.given, Pos: p.name.Pos}
			r.model.Operations = append(r.model.Operations, &decl.Operation{Name: name, Returns: p.feature().Type, Body: new(*p.derive)})
		}
	}
}
