// Arithmetic on Int. Every module opens this one. A set stands for its sum, and results wrap.
module util/integer

fun plus[a, b: Int]: Int { a fun/add b }
fun add[a, b: Int]: Int { a fun/add b }
fun minus[a, b: Int]: Int { a fun/sub b }
fun sub[a, b: Int]: Int { a fun/sub b }
fun mul[a, b: Int]: Int { a fun/mul b }
fun div[a, b: Int]: Int { a fun/div b }
fun rem[a, b: Int]: Int { a fun/rem b }
fun negate[a: Int]: Int { 0 fun/sub a }
fun signum[a: Int]: Int { a > 0 => 1 else a < 0 => -1 else 0 }
fun larger[a, b: Int]: Int { a >= b => int a else int b }
fun smaller[a, b: Int]: Int { a >= b => int b else int a }

pred eq[a, b: Int] { int a = int b }
pred lt[a, b: Int] { a < b }
pred lte[a, b: Int] { a <= b }
pred gt[a, b: Int] { a > b }
pred gte[a, b: Int] { a >= b }
pred zero[a: Int] { a = 0 }
pred pos[a: Int] { a > 0 }
pred neg[a: Int] { a < 0 }
pred nonpos[a: Int] { a <= 0 }
pred nonneg[a: Int] { a >= 0 }

fun min: Int { fun/min }
fun max: Int { fun/max }
fun next: Int -> Int { fun/next }
fun prev: Int -> Int { ~fun/next }
fun nexts[a: Int]: set Int { a.^fun/next }
fun prevs[a: Int]: set Int { ^fun/next.a }
fun min[numbers: set Int]: lone Int { numbers - this/nexts[numbers] }
fun max[numbers: set Int]: lone Int { numbers - this/prevs[numbers] }

// These count the predecessors of an atom in an order.
fun elem2int[atom: univ, order: univ -> univ]: lone Int { #(^order.atom) }
fun int2elem[place: Int, order: univ -> univ, among: set univ]: lone among { { atom: among | elem2int[atom, order] = int place } }
