abstract sig Animal {}
sig Cat, Dog extends Animal {}
one sig Rex extends Dog {}
lone sig Owner {}
sig Heir extends Owner {}
enum Size { Small, Medium, Large }
sig Pet = Cat + Dog {}
sig Tag { text: String }

restGoesToDogs: run { #Dog = 3 } for 4 but 2 Cat expect 0
twoDogs: run { #Dog = 2 and #Cat = 2 } for 4 but 2 Cat expect 1
parentIsTheSum: run { #Animal = 5 } for 1 but 2 Cat, 3 Dog expect 1
exactRaisesItsParent: run { #Cat = 4 } for 2 but exactly 4 Cat, 2 Animal expect 1
loneStaysLone: run {} for 3 but exactly 2 Heir expect 0
exactlyNone: run { some Cat } for 3 but exactly 0 Cat expect 0
enumerationsAreOrdered: check { Small.next = Medium and last = Large and lt[Small, Large] } expect 0
definedSubset: check { Pet = Animal } expect 0
noStringsWithoutLiterals: run { some Tag } expect 0
literalsAreAtoms: run { Tag.text = "a" + "b" } expect 1
moreStrings: run { #Tag.text = 3 and "a" in Tag.text } for 3 but exactly 3 String expect 1
univHasTheIntegers: check { Animal + Int in univ and 7 -> 7 in iden } expect 0
noIntegers: check { no Int } for 3 but 0 Int expect 0
