package emfvm

import (
	"cmp"
	"math"
	"strconv"

	"github.com/oclfind/oclfind/internal/ocl/defect"
	"github.com/oclfind/oclfind/internal/ocl/types"
)

type operations = map[string]operation

// library has the operations of each type. It is filled in init, since its entries lead back to it.
var library map[types.Type]operations

func init() {
	library = map[types.Type]operations{
		types.Any: anyOperations(), types.Boolean: booleanOperations(), types.String: stringOperations(),
		types.Integer: integerOperations(), types.Real: realOperations[double](), pseudoType("Float"): realOperations[single](),
		pseudoType("Collection"): collectionOperations(), pseudoType("Sequence"): sequenceOperations(), pseudoType("Bag"): bagOperations(),
		pseudoType("OrderedSet"): orderedSetOperations(), pseudoType("Set"): setOperations(), pseudoType("Map"): mapOperations(),
		pseudoType("OclType"): typeOperations(),
		pseudoType("Module"):  {"resolveTemp": {2, resolveTemp}},
	}
}

func anyOperations() operations {
	return operations{
		"=":              {1, func(c *call) datum { return boolean(same(c.self, c.args[0])) }},
		"<>":             {1, func(c *call) datum { return boolean(!same(c.self, c.args[0])) }},
		"oclIsUndefined": {0, func(c *call) datum { return boolean(is[undefined](c.self)) }},
		"toString":       {0, func(c *call) datum { return text(c.pretty(c.self, false)) }},
		"debug":          {1, func(c *call) datum { return c.self }},
		"oclIsKindOf":    {1, func(c *call) datum { return c.hasType(false) }},
		"oclIsTypeOf":    {1, func(c *call) datum { return c.hasType(true) }},
		"oclType": {0, func(c *call) datum {
			if o, ok := c.self.(*object); ok {
				return named{o.class}
			}
			return named{pseudoType(c.self.sort())}
		}},
		"refImmediateComposite": {0, func(c *call) datum {
			o, ok := c.self.(*object)
			if !ok {
				return c.refuse(0, c.self, defect.UnknownOperation, "%s has no container", c.self.sort())
			}
			return o.holder()
		}},
		"refGetValue":        {1, func(c *call) datum { return c.get(c.byName()) }},
		"refSetValue":        {2, func(c *call) datum { c.set(c.byName(), c.args[1], false); return c.self }},
		"refUnsetValue":      {1, func(c *call) datum { c.unset(c.byName()); return c.self }},
		"refInvokeOperation": {2, func(c *call) datum { return c.giveUp("the operation %s", c.name) }},
	}
}

// byName returns the access to the feature that the first argument names.
func (c *call) byName() *call {
	return &call{c.machine, string(argument[text](c, 0)), c.pos, c.self, nil, c.written[:1]}
}

func (c *call) hasType(exactly bool) datum {
	switch wanted := argument[named](c, 0).Type.(type) {
	case *types.Class:
		o, ok := c.self.(*object)
		return boolean(ok && (o.class == wanted || !exactly && o.class.Is(wanted)))
	case types.Collection:
		self, ok := c.self.(*collection)
		return boolean(ok && (self.kind == wanted.Kind || !exactly && wanted.Kind == types.AnyKind))
	case *types.Enum:
		return c.abort(defect.TypeMismatch, c.pos, "%s cannot take an enumeration", c.name)
	default:
		return boolean(wanted.String() == c.self.sort() || !exactly && wanted == types.Any)
	}
}

func typeOperations() operations {
	class := func(c *call) *types.Class {
		class, ok := c.self.(named).Type.(*types.Class)
		if !ok {
			c.abort(defect.UnknownOperation, c.pos, "%s is no class, so it has no %s", c.self, c.name)
		}
		return class
	}
	made := func(c *call, model string) datum {
		return c.create(class(c), model, Origin{Rule: c.calls[len(c.calls)-1].name, Pos: c.pos})
	}
	return operations{
		"allInstances":     {0, func(c *call) datum { return c.instances(class(c), "", c.pos) }},
		"allInstancesFrom": {1, func(c *call) datum { return c.instances(class(c), string(argument[text](c, 0)), c.pos) }},
		"newInstance":      {0, func(c *call) datum { return made(c, "") }},
		"newInstanceIn":    {1, func(c *call) datum { return made(c, string(argument[text](c, 0))) }},
		"conformsTo":       {1, func(c *call) datum { return boolean(types.Conforms(class(c), argument[named](c, 0).Type)) }},
	}
}

// booleanOperations look at their argument only if the receiver does not decide.
func booleanOperations() operations {
	return operations{
		"not":     {0, func(c *call) datum { return !c.self.(boolean) }},
		"and":     {1, func(c *call) datum { return c.self.(boolean) && argument[boolean](c, 0) }},
		"or":      {1, func(c *call) datum { return c.self.(boolean) || argument[boolean](c, 0) }},
		"implies": {1, func(c *call) datum { return !c.self.(boolean) || argument[boolean](c, 0) }},
		"xor":     {1, func(c *call) datum { return boolean(c.self != argument[boolean](c, 0)) }},
	}
}

// numeric returns the value of an instance of Java's Number.
func numeric(d datum) (x float64, ok bool) {
	switch d := d.(type) {
	case integer:
		return float64(d), true
	case double:
		return float64(d), true
	case single:
		return float64(d), true
	case boxed:
		x, _ = strconv.ParseFloat(d.number, 64) // one that is too large is infinite, as in Java
		return x, d.class != "Date" && d.class != "Character"
	}
	return 0, false
}

// number returns argument i, which has to be a number.
func (c *call) number(i int) float64 {
	x, ok := numeric(c.args[i])
	if !ok {
		argument[double](c, i)
	}
	return x
}

// truncated is Java's cast to int.
func truncated(x float64) integer {
	if math.IsNaN(x) {
		return 0
	}
	return integer(max(min(x, math.MaxInt32), math.MinInt32))
}

// comparisons adds the operators that order two operands.
func comparisons[T cmp.Ordered](ops operations, operands func(*call) (T, T)) {
	for name, holds := range map[string]func(a, b T) bool{
		"<": func(a, b T) bool { return a < b }, "<=": func(a, b T) bool { return a <= b },
		">": func(a, b T) bool { return a > b }, ">=": func(a, b T) bool { return a >= b },
	} {
		ops[name] = operation{1, func(c *call) datum { return boolean(holds(operands(c))) }}
	}
}

// realOperations compute in the precision of T. An Integer has those of Real that it does not replace.
func realOperations[T interface {
	double | single
	datum
}]() operations {
	self := func(c *call) T {
		x, _ := numeric(c.self)
		return T(x)
	}
	both := func(c *call) (T, T) { return self(c), T(c.number(0)) }
	binary := func(f func(a, b T) T) operation {
		return operation{1, func(c *call) datum { return f(both(c)) }}
	}
	ops := operations{
		"+": binary(func(a, b T) T { return a + b }), "-": binary(func(a, b T) T { return a - b }),
		"*": binary(func(a, b T) T { return a * b }), "/": binary(func(a, b T) T { return a / b }),
		"max": binary(func(a, b T) T { return max(a, b) }), "min": binary(func(a, b T) T { return min(a, b) }),
		"=":     {1, func(c *call) datum { return boolean(self(c) == T(c.number(0))) }},
		"floor": {0, func(c *call) datum { return truncated(math.Floor(float64(self(c)))) }},
		"round": {0, func(c *call) datum {
			x := float64(self(c))
			if x-math.Floor(x) >= 0.5 { // Adding a half first could round up.
				return truncated(math.Ceil(x))
			}
			return truncated(math.Floor(x))
		}},
	}
	comparisons(ops, both)
	for name, f := range map[string]func(float64) float64{
		"abs": math.Abs, "sqrt": math.Sqrt, "exp": math.Exp, "log": math.Log,
		"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "asin": math.Asin, "acos": math.Acos, "atan": math.Atan,
		"toDegrees": func(x float64) float64 { return x * (180 / math.Pi) }, "toRadians": func(x float64) float64 { return x * (math.Pi / 180) },
	} {
		ops[name] = operation{0, func(c *call) datum { return T(f(float64(self(c)))) }}
	}
	return ops
}

// integerOperations wrap at 32 bits, as Go's do.
func integerOperations() operations {
	whole := func(f func(a, b integer) integer) operation {
		return operation{1, func(c *call) datum {
			if other, ok := c.args[0].(integer); ok {
				return f(c.self.(integer), other)
			}
			return library[types.Real][c.name].apply(c)
		}}
	}
	dividing := func(f func(a, b integer) integer) operation {
		return operation{1, func(c *call) datum {
			if argument[integer](c, 0) == 0 {
				return c.abort(defect.DivisionByZero, c.pos, "%s gets the divisor 0, and aborts", c.name)
			}
			return f(c.self.(integer), c.args[0].(integer))
		}}
	}
	digits := func(base int) operation {
		return operation{0, func(c *call) datum { return text(strconv.FormatUint(uint64(uint32(c.self.(integer))), base)) }}
	}
	return operations{
		"+": whole(func(a, b integer) integer { return a + b }), "-": whole(func(a, b integer) integer { return a - b }),
		"*":   whole(func(a, b integer) integer { return a * b }),
		"div": dividing(func(a, b integer) integer { return a / b }), "mod": dividing(func(a, b integer) integer { return a % b }),
		"max":         {1, func(c *call) datum { return max(c.self.(integer), truncated(c.number(0))) }},
		"min":         {1, func(c *call) datum { return min(c.self.(integer), truncated(c.number(0))) }},
		"abs":         {0, func(c *call) datum { return max(c.self.(integer), -c.self.(integer)) }},
		"toHexString": digits(16), "toBinaryString": digits(2),
	}
}
