// A total order on a signature, whose scope becomes exact.
module util/ordering[exactly elem]

private one sig Ord { First: set elem, Next: elem -> elem } { pred/totalOrder[elem, First, Next] }

fun first: elem { Ord.First }
fun last: elem { elem - Ord.Next.elem }
fun next: elem -> elem { Ord.Next }
fun prev: elem -> elem { ~(Ord.Next) }

fun nexts[a: elem]: set elem { a.^(Ord.Next) }
fun prevs[a: elem]: set elem { ^(Ord.Next).a }
fun min[atoms: set elem]: lone elem { atoms - this/nexts[atoms] }
fun max[atoms: set elem]: lone elem { atoms - this/prevs[atoms] }

// The left operand may be any set, and is below b only if all of it is.
pred lt[a, b: elem] { a in this/prevs[b] }
pred gt[a, b: elem] { a in this/nexts[b] }
pred lte[a, b: elem] { this/lt[a, b] or a = b }
pred gte[a, b: elem] { this/gt[a, b] or a = b }
fun smaller[a, b: elem]: elem { this/lt[a, b] => a else b }
fun larger[a, b: elem]: elem { this/lt[a, b] => b else a }
