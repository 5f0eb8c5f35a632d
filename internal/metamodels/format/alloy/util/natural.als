// Natural numbers as ordered atoms. A result beyond the scope is empty. Arithmetic counts with Int, so it needs enough bits.
module util/natural
private open util/ordering[Natural] as ord

sig Natural {}
one sig Zero in Natural {}
lone sig One in Natural {}

fact { Zero = ord/first and Zero.(ord/next) in One }

private fun below[a: Natural]: set Natural { ord/prevs[a] }

fun inc[a: Natural]: lone Natural { a.(ord/next) }
fun dec[a: Natural]: lone Natural { a.(ord/prev) }
fun add[a, b: Natural]: lone Natural { { c: Natural | #below[c] = #below[a] fun/add #below[b] } }
fun sub[a, b: Natural]: lone Natural { { c: Natural | #below[c] fun/add #below[b] = #below[a] } }
fun mul[a, b: Natural]: lone Natural { { c: Natural | #below[c] = #below[a] fun/mul #below[b] } }
fun div[a, b: Natural]: lone Natural { { c: Natural | #below[c] fun/mul #below[b] = #below[a] } }
fun min[numbers: set Natural]: lone Natural { ord/min[numbers] }
fun max[numbers: set Natural]: lone Natural { ord/max[numbers] }

pred lt[a, b: Natural] { ord/lt[a, b] }
pred lte[a, b: Natural] { ord/lte[a, b] }
pred gt[a, b: Natural] { ord/gt[a, b] }
pred gte[a, b: Natural] { ord/gte[a, b] }
