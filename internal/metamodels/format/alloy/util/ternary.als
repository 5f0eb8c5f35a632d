// Columns of relations that have three.
module util/ternary

fun select12[triples: univ -> univ -> univ]: triples.univ { triples.univ }
fun select23[triples: univ -> univ -> univ]: univ.triples { triples[univ] }
fun dom[triples: univ -> univ -> univ]: set triples.univ.univ { select12[triples].univ }
fun mid[triples: univ -> univ -> univ]: set univ.triples.univ { select23[triples].univ }
fun ran[triples: univ -> univ -> univ]: set triples[univ][univ] { univ.(select23[triples]) }

fun select13[triples: univ -> univ -> univ]: triples.univ.univ -> triples[univ][univ] {
  { a: this/dom[triples], c: univ.(a.triples) }
}
fun flip12[triples: univ -> univ -> univ]: univ.triples.univ -> triples.univ.univ -> triples[univ][univ] {
  { b: this/mid[triples], a: this/dom[triples], c: triples[a][b] }
}
fun flip13[triples: univ -> univ -> univ]: triples[univ][univ] -> univ.triples.univ -> triples.univ.univ {
  { c: this/ran[triples], b: this/mid[triples], a: triples.c.b }
}
fun flip23[triples: univ -> univ -> univ]: triples.univ.univ -> triples[univ][univ] -> univ.triples.univ {
  { a: this/dom[triples], c: this/ran[triples], b: a.triples.c }
}
