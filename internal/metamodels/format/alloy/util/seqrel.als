// Sequences as relations from the first atoms of SeqIdx to their elements.
module util/seqrel[elem]
open util/ordering[SeqIdx] as ord

sig SeqIdx {}

fun firstIdx: SeqIdx { ord/first }
fun finalIdx: SeqIdx { ord/last }
private fun rank[place: SeqIdx]: Int { #ord/prevs[place] }

fun inds[list: SeqIdx -> elem]: set SeqIdx { list.elem }
fun elems[list: SeqIdx -> elem]: set elem { list[SeqIdx] }
fun lastIdx[list: SeqIdx -> elem]: lone SeqIdx { ord/max[list.elem] }
fun afterLastIdx[list: SeqIdx -> elem]: lone SeqIdx { ord/min[SeqIdx - list.elem] }
fun first[list: SeqIdx -> elem]: lone elem { firstIdx.list }
fun last[list: SeqIdx -> elem]: lone elem { this/lastIdx[list].list }
fun indsOf[list: SeqIdx -> elem, item: elem]: set SeqIdx { list.item }
fun idxOf[list: SeqIdx -> elem, item: elem]: lone SeqIdx { ord/min[list.item] }
fun lastIdxOf[list: SeqIdx -> elem, item: elem]: lone SeqIdx { ord/max[list.item] }

pred isEmpty[list: SeqIdx -> elem] { no list }
pred hasDups[list: SeqIdx -> elem] { #list.elem > #list[SeqIdx] }
pred isSeq[list: SeqIdx -> elem] { list in SeqIdx -> lone elem and list.elem in firstIdx + list.elem.(ord/next) }

fun rest[list: SeqIdx -> elem]: SeqIdx -> elem { list[ord/next] }
fun butlast[list: SeqIdx -> elem]: SeqIdx -> elem { (SeqIdx - this/lastIdx[list]) <: list }
fun setAt[list: SeqIdx -> elem, place: SeqIdx, item: elem]: SeqIdx -> elem { list ++ place -> item }
fun add[list: SeqIdx -> elem, item: elem]: SeqIdx -> elem { list ++ this/afterLastIdx[list] -> item }
fun delete[list: SeqIdx -> elem, place: SeqIdx]: SeqIdx -> elem { ord/prevs[place] <: list + (ord/next :> ord/nexts[place]).list }

fun insert[list: SeqIdx -> elem, place: SeqIdx, item: elem]: SeqIdx -> elem {
  ord/prevs[place] <: list + place -> item + (ord/prev :> place.*(ord/next)).list
}
// As in Alloy, the second sequence starts at the second index if the first is empty.
fun append[front, back: SeqIdx -> elem]: SeqIdx -> elem {
  front + { to, from: SeqIdx | rank[to] = rank[from] fun/add rank[this/lastIdx[front]] fun/add 1 }.back
}
fun subseq[list: SeqIdx -> elem, start, end: SeqIdx]: SeqIdx -> elem {
  { to: SeqIdx, from: SeqIdx - ord/nexts[end] | rank[to] fun/add rank[start] = rank[from] }.list
}
