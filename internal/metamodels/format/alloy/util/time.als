// Ordered time, and macros for relations and steps that depend on it.
module util/time
open util/ordering[Time]

sig Time {}

let dynamic[values] = values one -> Time
let dynamicSet[values] = values -> Time
let then[earlier, later, start, end] { some between: Time | earlier[start, between] and later[between, end] }

// whileN runs a step up to N times. Once the test is false, time stands still.
private let round[test, step, more, start, end] {
  some between: Time | more[test, step, between, end] and (test[start] => step[start, between] else between = start)
}
let while0[test, step, start, end] { end = start and not test[start] }
let while1[test, step, start, end] = round[test, step, while0, start, end]
let while2[test, step, start, end] = round[test, step, while1, start, end]
let while3[test, step, start, end] = round[test, step, while2, start, end]
let while4[test, step, start, end] = round[test, step, while3, start, end]
let while5[test, step, start, end] = round[test, step, while4, start, end]
let while6[test, step, start, end] = round[test, step, while5, start, end]
let while7[test, step, start, end] = round[test, step, while6, start, end]
let while8[test, step, start, end] = round[test, step, while7, start, end]
let while9[test, step, start, end] = round[test, step, while8, start, end]
let while = while3
