// Sequences that are declared with seq: relations from the first indices of seq/Int to their elements.
module util/sequniv
open util/integer as ui

fun inds[list: Int -> univ]: set Int { list.univ }
fun elems[list: Int -> univ]: set Int.list { list[seq/Int] }
fun lastIdx[list: Int -> univ]: lone Int { ui/max[list.univ] }
fun afterLastIdx[list: Int -> univ]: lone Int { ui/min[seq/Int - list.univ] }
fun first[list: Int -> univ]: lone Int.list { 0.list }
fun last[list: Int -> univ]: lone Int.list { this/lastIdx[list].list }
fun indsOf[list: Int -> univ, item: univ]: set Int { list.item }
fun idxOf[list: Int -> univ, item: univ]: lone Int { ui/min[list.item] }
fun lastIdxOf[list: Int -> univ, item: univ]: lone Int { ui/max[list.item] }

pred isEmpty[list: Int -> univ] { no list }
pred hasDups[list: Int -> univ] { #list.univ > #list[seq/Int] }
pred isSeq[list: Int -> univ] { list in seq/Int -> lone univ and list.univ in 0 + list.univ.fun/next }

fun rest[list: Int -> univ]: list { seq/Int <: fun/next.list }
fun butlast[list: Int -> univ]: list { (seq/Int - this/lastIdx[list]) <: list }
fun setAt[list: Int -> univ, place: Int, item: univ]: list + seq/Int -> item { list ++ place -> item }
fun add[list: Int -> univ, item: univ]: list + seq/Int -> item { list ++ this/afterLastIdx[list] -> item }
fun delete[list: Int -> univ, place: Int]: list { ui/prevs[place] <: list + (fun/next :> ui/nexts[place]).list }

fun insert[list: Int -> univ, place: Int, item: univ]: list + seq/Int -> item {
  seq/Int <: (ui/prevs[place] <: list + place -> item + (ui/prev :> place.*fun/next).list)
}
fun append[front, back: Int -> univ]: front + back {
  some front => front + { to, from: seq/Int | to = from fun/add this/lastIdx[front] fun/add 1 }.back else back
}
fun subseq[list: Int -> univ, start, end: Int]: list {
  { to: seq/Int, from: seq/Int - ui/nexts[end] | to fun/add start = from }.list
}
