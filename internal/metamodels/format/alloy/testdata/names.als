module names
open shop/stock[Book] as books
open shop/stock[Pen] as pens
open util/ordering[Book]
open util/ordering[Pen]
open util/time

sig Book { owner: Reader, sequel: lone Book } { this != sequel and no sequel.@sequel }
sig Pen { owner: set Reader }
sig Reader { disj read, unread: set Book, card: disj Pen, all_books = read + unread, list: seq Book }

fun Reader.pens: set Pen { Pen <: owner.this }
let twice[r] = r.r
pred tick[now, later: Time] { later = now.next }

overloadedByType: check { all b: Book | one b.owner } expect 0
theOtherOne: check { all p: Pen | one p.owner } expect 1
twoOrders: check { (all b: Book | lone b.next & Book) and one Pen - Pen.next } expect 0
modulesAreApart: run { some books/Shelf.items and no pens/Shelf } expect 1
factsOfModules: run { some s: pens/Shelf | no s.items } expect 0
signatureFact: run { some twice[sequel] } expect 0
disjointFields: check { no read & unread and all p: Pen | lone card.p } expect 0
definedField: check { all r: Reader | r.read in r.all_books } expect 0
receiver: check { all r: Reader | r.pens.owner - r in Reader and r.pens in Pen } expect 0
sequencesHaveNoGap: run { some r: Reader | some r.list[1] and no r.list[0] } expect 0
sequencesEnd: run { some r: Reader | #r.list = 3 } for 3 but 2 seq expect 0
sequenceLibrary: check { all r: Reader | #r.list = 2 => r.list.rest[0] = r.list[1] and r.list.lastIdx = 1 } expect 0
macrosTakePredicates: run { then[tick, tick, first, last] } for 3 expect 1
tooFewTicks: run { then[tick, tick, first, last] } for 4 expect 0
