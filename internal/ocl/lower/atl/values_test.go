package atl_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/dev/generate"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/eval"
	"github.com/oclfind/oclfind/internal/ocl/printer"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// values gives expressions with their values under the atl semantics, where invalid is an abort.
const values = `
true or true and false => false
false and 1 div 0 = 1 => invalid
false and OclUndefined => false
true or OclUndefined => true
false implies OclUndefined => true
true and OclUndefined => invalid
false or OclUndefined => invalid
true implies OclUndefined => invalid
OclUndefined and false => invalid
true xor OclUndefined => invalid
Sequence{true, OclUndefined}->collect(x | not x.oclIsUndefined() and x) => Sequence{true, false}
Sequence{0}->collect(x | false and Sequence{true}->subSequence(x, 1)->first()) => invalid
true or OclUndefined + 1 = 1 => invalid
let x : Integer = 1 div 0 in 2 => invalid
Sequence{1, 0}->exists(x | 1 div x = 1) => invalid
Sequence{2, 0}->forAll(x | 1 div x = 1) => invalid
if OclUndefined then 1 else 2 endif => 2
not OclUndefined => invalid
Sequence{1}->select(x | OclUndefined) => invalid
Sequence{1}->reject(x | OclUndefined) => Sequence{1}
OclUndefined = OclUndefined => true
OclUndefined.oclIsKindOf(String) => false
(1 div 0).oclIsUndefined() => invalid
'a' + 1 + true => 'a1true'
Sequence{OclUndefined}->size() => 1
Set{1}->collect(x | Sequence{x}) => Sequence{Sequence{1}}
Set{2, 1}->select(x | true) => Sequence{1, 2}
Set{1}->union(Sequence{1, 2}) => Set{1, 2}
Sequence{}->first() => null
Sequence{1}->any(x | false) => null
Sequence{}->sum() => null
Sequence{'a', 'b'}->sum() => 'ab'
Sequence{1}->at(2) => invalid
Sequence{1}->indexOf(5) => 0
Sequence{1, 2}->subSequence(3, 2) => Sequence{}
Sequence{3, 1}->sortedBy(x | x).size() => 2
Sequence{1, 'a'}->collect(x | x + 1) => Sequence{2, 'a1'}
Sequence{1, 'a'}->collect(x | x.size()) => invalid
Sequence{1, 2}->iterate(x; all : Sequence(OclAny) = Sequence{} | Sequence{all, x})->flatten() => Sequence{1, 2}
'abc'.indexOf('b') => 1
'abc'.indexOf('x') => -1
'abab'.lastIndexOf('ab') => 2
'abc'.substring(4, 3) => ''
'abc'.substring(2, 4) => invalid
' a b '.trim() => 'a b'
'a.b..'.split('\\.') => Sequence{'a', 'b'}
'a1b2'.regexReplaceAll('\\d', '') => 'ab'
'aba'.replaceAll('a', 'c') => 'cbc'
Map{('a', 1), ('a', 2)}.get('a') => 2
Map{('a', 1)}.including('b', 2).getKeys() => Set{'a', 'b'}
Map{('a', 1)}.get('b') => null
let "if" : Integer = 1 in Tuple{"from" = "if"}."from" => 1
Sequence{Colour::red}->includes(#red) => true
Sequence{Colour::red, Light::red}->collect(x | x = Light::red) => Sequence{true, true}
1 / 0 => a number is not a fraction`

func TestValues(t *testing.T) {
	m, err := generate.Load("enums: {Colour: [red], Light: [amber, red]}", types.OCL)
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(strings.TrimSpace(values)) {
		text, want, _ := strings.Cut(strings.TrimSpace(row), " => ")
		for _, dialect := range []types.Dialect{types.ATL, types.OCL} {
			e, err := generate.Read(check.NewReader(m, nil), dialect, text)
			if err != nil {
				t.Errorf("%s: %v", text, err)
				break
			}
			if got := eval.New(t.Context(), &value.Snapshot{}).Eval(e, nil).String(); got != want {
				t.Errorf("%s is %s, want %s", text, got, want)
			}
			text = printer.Expr(e) // the translation has the same value as OCL 2.4
		}
	}
}
