// Truth values as atoms.
module util/boolean

abstract sig Bool {}
one sig True extends Bool {}
one sig False extends Bool {}

pred isTrue[a: Bool] { no a - True }
pred isFalse[a: Bool] { no a - False }

fun Not[a: Bool]: Bool { Bool - a }
fun And[a, b: Bool]: Bool { isTrue[a + b] => True else False }
fun Nor[a, b: Bool]: Bool { isFalse[a + b] => True else False }
fun Or[a, b: Bool]: Bool { True in a + b => True else False }
fun Nand[a, b: Bool]: Bool { False in a + b => True else False }
fun Xor[a, b: Bool]: Bool { Bool in a + b => True else False }
