// Properties of binary relations.
module util/relation

fun dom[pairs: univ -> univ]: set pairs.univ { pairs.univ }
fun ran[pairs: univ -> univ]: set univ.pairs { univ.pairs }

pred total[pairs: univ -> univ, from: set univ] { from in pairs.univ }
pred functional[pairs: univ -> univ, from: set univ] { all a: from | lone pairs[a] }
pred function[pairs: univ -> univ, from: set univ] { total[pairs, from] and functional[pairs, from] }
pred surjective[pairs: univ -> univ, to: set univ] { total[~pairs, to] }
pred injective[pairs: univ -> univ, to: set univ] { functional[~pairs, to] }
pred bijective[pairs: univ -> univ, to: set univ] { function[~pairs, to] }
pred bijection[pairs: univ -> univ, from, to: set univ] { function[pairs, from] and function[~pairs, to] }

pred irreflexive[pairs: univ -> univ] { no pairs & iden }
pred symmetric[pairs: univ -> univ] { pairs = ~pairs }
pred antisymmetric[pairs: univ -> univ] { no (pairs & ~pairs) - iden }
pred transitive[pairs: univ -> univ] { pairs[pairs] in pairs }
pred reflexive[pairs: univ -> univ, on: set univ] { iden :> on in pairs }
pred acyclic[pairs: univ -> univ, on: set univ] { irreflexive[on <: ^pairs] }
pred complete[pairs: univ -> univ, on: univ] { on -> on - iden in pairs + ~pairs }

pred preorder[pairs: univ -> univ, on: set univ] { transitive[pairs] and reflexive[pairs, on] }
pred equivalence[pairs: univ -> univ, on: set univ] { symmetric[pairs] and preorder[pairs, on] }
pred partialOrder[pairs: univ -> univ, on: set univ] { antisymmetric[pairs] and preorder[pairs, on] }
pred totalOrder[pairs: univ -> univ, on: set univ] { complete[pairs, on] and partialOrder[pairs, on] }
