package app

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/oclfind/oclfind/internal/analysis/explain"
	"github.com/oclfind/oclfind/internal/analysis/find"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/finder/query"
	"github.com/oclfind/oclfind/internal/ocl/scope"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// A Verdict is the answer of a command, or what has become of one warning or snapshot of several.
type Verdict string

// The verdicts. Found, Violated and Confirmed come with a witness.
const (
	Found     Verdict = "found"
	None      Verdict = "none"
	Violated  Verdict = "violated"
	Holds     Verdict = "holds"
	Confirmed Verdict = "confirmed"
	Discarded Verdict = "discarded"
	Valid     Verdict = "valid"
	Invalid   Verdict = "invalid"
	Measured  Verdict = "measured"
	Unknown   Verdict = "unknown"
	Failed    Verdict = "error"
)

// An Answer is what the documents say of a search.
type Answer struct {
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`
	Limit   string  `json:"limit,omitempty"`
	Grounds
	Vacuous        *bool     `json:"vacuous,omitempty"` // nil unless the scope holds no witness
	OrderDependent bool      `json:"order_dependent,omitempty"`
	Depth          int       `json:"depth"`
	Invariants     int       `json:"invariants"`
	Scope          Scope     `json:"scope"`
	Witness        *Snapshot `json:"witness,omitempty"`
	Notation       []string  `json:"notation,omitzero"` // the witness in the terms of the model's language
	Bindings       Bindings  `json:"bindings,omitzero"`
	Marked         []string  `json:"marked,omitzero"` // what the verdict is about, for a picture of the witness
	Pairs          []*Pair   `json:"pairs,omitempty"`
	Stats          Stats     `json:"stats"`
	Explanation
}

// Stats describes the formula that gave a verdict.
type Stats struct {
	Variables int   `json:"variables"`
	Clauses   int   `json:"clauses"`
	EncodeMS  int64 `json:"encode_ms"`
	SolveMS   int64 `json:"solve_ms"`
	// The rest is zero unless it is asked for.
	Strategy string       `json:"strategy,omitempty"`
	Work     int64        `json:"work,omitempty"`
	Costs    []query.Cost `json:"costs,omitzero"`
}

// maxCosts is how many constraints the statistics name.
const maxCosts = 10

func statsOf(s query.Stats, withCosts bool) Stats {
	stats := Stats{Variables: s.Variables, Clauses: s.Clauses, EncodeMS: s.Encode.Milliseconds(), SolveMS: s.Solve.Milliseconds()}
	if withCosts {
		costs := s.Costs()
		stats.Strategy, stats.Work = s.Strategy, int64(s.Work)
		stats.Costs = append([]query.Cost{}, costs[:min(len(costs), maxCosts)]...)
	}
	return stats
}

// answer describes a result. found and none are the command's verdicts for a witness and for the lack of one.
func (q *search) answer(result *find.Result, found, none Verdict, withCosts bool) Answer {
	advise, invariants := q.run.Advise, len(q.Invariants)-len(q.config.Conditions)
	if q.model.ofCommand { // Its invariants are not counted, since most are what its declarations imply.
		advise, invariants = advise.ForCommands(), 0
	}
	a := Answer{
		Verdict: Unknown, Reason: advise.Word(result.Remarks...), Limit: string(result.Limit), OrderDependent: result.OrderDependent,
		Depth: result.Depth, Invariants: invariants, Scope: slices.Concat(result.Scope, q.config.Shown),
		Witness: q.witness(result.Witness), Stats: statsOf(result.Stats, withCosts),
	}
	a.Grounds, a.Notation = groundsOf(result.Result, a.Scope), a.Witness.Notation()
	switch result.Verdict {
	case query.Found:
		a.Verdict, a.Bindings = found, append(Bindings{}, result.Bindings...)
		a.Marked = append([]string{}, result.Marked...)
	case query.None:
		a.Verdict, a.Vacuous, a.Explanation = none, new(result.Vacuous), explanationOf(result.Explanation)
		a.Reason = strings.TrimPrefix(strings.Join(append([]string{a.Reason}, q.config.Hints()...), "; "), "; ")
	}
	return a
}

// An Explanation names constraints that have no snapshot in common. It is zero unless it is asked for.
type Explanation struct {
	Core   []string `json:"core,omitzero"`
	Causes []Cause  `json:"causes,omitzero"`
	Wider  Scope    `json:"wider_scope,omitempty"`
}

// A Cause is one of those constraints.
type Cause struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Place
	Demand string `json:"-"` // says in words what it demands
}

func explanationOf(x *explain.Explanation) Explanation {
	if x == nil {
		return Explanation{}
	}
	e := Explanation{[]string{}, []Cause{}, x.Wider}
	for _, cause := range x.Core {
		if !slices.Contains(e.Core, cause.Name) || cause.Kind == explain.Condition {
			e.Core = append(e.Core, cause.Name)
		}
		e.Causes = append(e.Causes, Cause{string(cause.Kind), cause.Name, placeOf(cause.Pos), cause.String()})
	}
	return e
}

// A Scope is the bounds that were in force.
type Scope []scope.Entry

// ByKey returns the values of each entry.
func (s Scope) ByKey() map[string]string {
	byKey := map[string]string{}
	for _, entry := range s {
		byKey[entry.Key] = entry.Values
	}
	return byKey
}

// MarshalJSON gives the entries by their keys.
func (s Scope) MarshalJSON() ([]byte, error) { return Marshal(s.ByKey()) }

// Bindings say what the outermost variables of a query stand for in its witness.
type Bindings []Binding

// A Binding is a variable with its value.
type Binding = find.Binding

// MarshalJSON gives each value as OCL, but an object by its bare name.
func (bindings Bindings) MarshalJSON() ([]byte, error) {
	byName := map[string]string{}
	for _, b := range bindings {
		byName[b.Name] = b.Value.String()
		if o, ok := b.Value.(*value.Object); ok {
			byName[b.Name] = o.Name
		}
	}
	return Marshal(byName)
}

// Marshal returns a response as its JSON document.
func Marshal[Response any](response Response) ([]byte, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(response)
	if inner, ok := errors.AsType[*json.MarshalerError](err); ok { // a snapshot holds a value that no file can
		err = inner.Err
	}
	return buffer.Bytes(), err
}

// mapped is [seq.Map] with a result that is never nil, so that JSON has a list for it.
func mapped[From, To any](list []From, f func(From) To) []To {
	return append([]To{}, seq.Map(list, f)...)
}
