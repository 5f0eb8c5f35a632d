open util/ordering[Stage]

sig Node { edge: set Node }
abstract sig Stage {}
one sig Start extends Stage {}
sig Later extends Stage {}

pred hasCut[n: Node] { some side: set Node | n in side and no side & n.edge }
pred colouring[colour: Node -> one Stage] { no edge & colour.~colour }

aSetForEachAtom: run { #Node = 3 and edge = Node -> Node - iden and all n: Node | hasCut[n] } expect 1
noSetForALoop: run { some edge & iden and all n: Node | hasCut[n] } expect 0
belowAnExistential: run { #Node = 2 and all n: Node | some m: Node - n | some s: set Node | s = m } expect 1
inTheClaim: check { all s: set Node | s.edge in s => s.^edge in s } for 4 expect 0
underANegation: run { not (all s: lone Node | some s) } expect 1
threeColours: run { #Node = 4 and edge = Node -> Node - iden and some c: Node -> Stage | colouring[c] and c in Node -> one Stage } for 4 but 3 Stage expect 0
run colouring for 3 but exactly 3 Node expect 1
pairsAreCounted: check { (one a, b: Node | b in a.edge) <=> one edge } expect 0
unusedChoice: run { no Node and (some n: Node | n in n.edge or no Node) } expect 0
eitherBranch: run { no Node and ((some n: Node | n in n.edge) or no edge) } expect 1
anyAtomCanComeLast: run { last = Start } expect 1
orEveryOther: run { first.next = Start } expect 1
