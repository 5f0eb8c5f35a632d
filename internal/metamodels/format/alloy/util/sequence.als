// Sequences as atoms, no two of which have the same elements. An operation is a predicate whose last argument is the result.
module util/sequence[elem]
open util/ordering[SeqIdx] as ord

sig SeqIdx {}
sig Seq { seqElems: SeqIdx -> lone elem }

fact { all list: Seq | (ord/next).(this/inds[list]) in this/inds[list] }
fact { all disj list, other: Seq | list.seqElems != other.seqElems }

fun firstIdx: SeqIdx { ord/first }
fun finalIdx: SeqIdx { ord/last }

fun at[list: Seq, place: SeqIdx]: lone elem { list.seqElems[place] }
fun inds[list: Seq]: set SeqIdx { list.seqElems.elem }
fun elems[list: Seq]: set elem { at[list, SeqIdx] }
fun lastIdx[list: Seq]: lone SeqIdx { ord/max[inds[list]] }
fun afterLastIdx[list: Seq]: lone SeqIdx { ord/min[SeqIdx - inds[list]] }
fun first[list: Seq]: lone elem { at[list, firstIdx] }
fun last[list: Seq]: lone elem { at[list, lastIdx[list]] }
fun indsOf[list: Seq, item: elem]: set SeqIdx { list.seqElems.item }
fun idxOf[list: Seq, item: elem]: lone SeqIdx { ord/min[indsOf[list, item]] }
fun lastIdxOf[list: Seq, item: elem]: lone SeqIdx { ord/max[indsOf[list, item]] }

pred isEmpty[list: Seq] { no list.seqElems }
pred hasDups[list: Seq] { #inds[list] > #elems[list] }
pred startsWith[list, front: Seq] { inds[front] <: list.seqElems = front.seqElems }

pred noDuplicates { no list: Seq | hasDups[list] }
pred allExist { closedUnder[Seq -> elem] }
pred allExistNoDuplicates { noDuplicates and closedUnder[{ list: Seq, item: elem - elems[list] }] }

// The empty sequence is there, and so is each that has room with each of its additions.
private pred closedUnder[additions: Seq -> elem] {
  some list: Seq | isEmpty[list]
  all list: Seq, item: list.additions | some afterLastIdx[list] => some result: Seq | this/add[list, item, result]
}

private pred longerBy[result, list: Seq, more: Int] { #inds[result] = #inds[list] fun/add more }

pred rest[list, result: Seq] { some list.seqElems and result.seqElems = (ord/next).(list.seqElems) }
pred setAt[list: Seq, place: SeqIdx, item: elem, result: Seq] { list.seqElems ++ place -> item = result.seqElems }
pred add[list: Seq, item: elem, result: Seq] {
  longerBy[result, list, 1] and startsWith[result, list] and at[result, afterLastIdx[list]] = item
}
pred insert[list: Seq, place: SeqIdx, item: elem, result: Seq] {
  longerBy[result, list, 1] and at[result, place] = item
  ord/prevs[place] <: result.seqElems = ord/prevs[place] <: list.seqElems
  ord/nexts[place] <: result.seqElems = ord/nexts[place] <: (ord/prev).(list.seqElems)
}
pred copy[list, result: Seq, start: SeqIdx] {
  all from: inds[list] | some to: SeqIdx |
    ord/gte[to, start] and #(ord/prevs[to] - ord/prevs[start]) = #ord/prevs[from] and at[result, to] = at[list, from]
}
pred append[front, back, result: Seq] {
  longerBy[result, front, #inds[back]] and startsWith[result, front] and copy[back, result, afterLastIdx[front]]
}
pred subseq[list, result: Seq, start, end: SeqIdx] {
  #inds[result] = #(end.*(ord/prev) - ord/prevs[start]) and ord/lte[start, end] and copy[result, list, start]
}
