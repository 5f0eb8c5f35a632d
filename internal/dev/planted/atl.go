package planted

import (
	"fmt"
	"math/rand/v2"
	"regexp"

	"github.com/oclfind/oclfind/internal/dev/generate"
)

// Target is the YAML of the metamodel T, to which transformations write.
const Target = "name: Target\nclasses:\n  Out:\n    attributes:\n      n: \"Integer[0..1]\"\n"

// helpers recurse over numbers, strings and objects, and always end.
const helpers = `
helper def : climb(x : S!Node, n : Integer) : S!Node =
	if n <= 0 or x.parent.oclIsUndefined() then x else thisModule.climb(x.parent, n - 1) endif;
helper def : gather(x : S!Node, n : Integer) : Sequence(S!Node) =
	if n <= 0 then x.list->asSequence() else thisModule.gather(x, n - 1)->including(x) endif;
helper def : even(text : String) : Boolean =
	if text.size() < 2 then text = '' else not thisModule.even(text.substring(2, text.size())) endif;
helper def : below(x : S!Node) : Boolean =
	if x.parent.oclIsUndefined() then false else x.parent.key = 0 or thisModule.below(x.parent) endif;
helper def : leads(x : S!Node) : Boolean = x.list->first() = x.next;
helper def : head(xs : Sequence(S!Node)) : S!Node = xs->first();
helper def : nobody : S!Node = S!Node.allInstances()->any(x | x.key < 0);
helper def : everyone : Sequence(S!Node) =
	S!Node.allInstances()->iterate(x; all : Set(S!Node) = Set{} | all->including(x))->asSequence();
`

// productions gives the ways to write a node, a list of nodes, a test and a number. A
// word after $ is a further expression, in which % stands for a variable of its own.
// The first two of each kind have no further expression but the nearest variable, @.
var productions = map[string][]string{
	"node": {
		"@", "@",
		"$list->first()", "$list->last()", "$list->at(1)", "$list->first()", "$list->any(% | $%test)", "$node.next", "thisModule.head($list)",
		"(if $test then $node else $node endif)", "(let % : S!Node = $node in $%node)", "thisModule.climb($node, 1)", "Tuple{part = $node}.part",
	},
	"list": {
		"@.list->asSequence()", "thisModule.everyone",
		"$node.list->asSequence()", "$list->select(% | $%test)", "$list->reject(% | $%test)", "$list->sortedBy(% | $%number)",
		"$list->collect(% | $%node)", "$list->collect(% | $%list)->flatten()", "Sequence{$node, $list}->flatten()", "$list->including($node)", "$list->prepend($node)",
		"$list->excluding($node)", "$list->union($list)", "$list->asSet()->asSequence()", "Sequence{$node, $node}", "$list->subSequence(1, 1)",
		"thisModule.gather($node, 1)", "(if $test then $list else $list endif)",
		"$list->iterate(%; kept% : Sequence(S!Node) = Sequence{} | if kept%->exists(other | other.name = %.name) then kept% else kept%->including(%) endif)",
	},
	"test": {
		"(@.key > 0)", "thisModule.even(@.name)",
		"($number < $number)", "$list->includes($node)", "$list->excludes(@)", "(thisModule.everyone->select(% | %.key > 0)->includes(@.next) or $test)", "$list->notEmpty()", "$list->isEmpty()",
		"$list->exists(% | $%test)", "$list->forAll(% | $%test)", "(not $test)", "(not $test)", "($test and $test)", "($test or $test)", "($test implies $test)",
		"(let % : S!Node = $node in @.key > 0)", "$node.oclIsUndefined()", "($node = $node)", "thisModule.below($node)", "thisModule.leads(@)",
	},
	"number": {"@.key", "(if thisModule.even(@.name) then 0 else 1 endif)", "$node.key", "$list->size()", "$list->indexOf(@)"},
}

var placeholder = regexp.MustCompile(`\$%?[a-z]+|[%@]`)

// Transformation returns an ATL module from the metamodel S, which is the model of a case with
// so many nodes, and at most 20. It may or may not go wrong on the case's snapshot.
func Transformation(r *rand.Rand, nodes int) string {
	variables := 0
	var write func(kind, nearest string, depth int) string
	write = func(kind, nearest string, depth int) string {
		ways := productions[kind][2:]
		if depth <= 0 {
			ways = productions[kind][:2]
		}
		variables++
		own := fmt.Sprint("v", variables)
		return placeholder.ReplaceAllStringFunc(generate.Pick(r, ways...), func(found string) string {
			switch {
			case found == "@":
				return nearest
			case found == "%":
				return own
			case found[1] == '%':
				return write(found[2:], own, depth-1-r.IntN(2))
			}
			return write(found[1:], nearest, depth-1-r.IntN(3)/2)
		})
	}
	return fmt.Sprintf(module, r.IntN(nodes), write("test", "s", 1+r.IntN(2)), write("node", "s", 2+r.IntN(2)), r.IntN(nodes))
}

// module goes wrong where one node passes a test and leads to one other. Since few
// ways lead there, a looser condition that forgets one of them is false.
const module = `module planted;
create OUT : T from IN : S;
` + helpers + `
rule Node2Out {
	from s : S!Node (if s.key = %d then %s else false endif)
	to t : T!Out (n <- let found : S!Node = %s in if found.key = %d then thisModule.nobody.key else 0 endif)
}
`
