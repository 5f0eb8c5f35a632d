// Pupils get and give back lockers, day by day.
open util/ordering[Day]

sig Pupil, Locker {}
sig Day { has: Pupil -> lone Locker }

pred give[today, tomorrow: Day, p: Pupil, l: Locker] { tomorrow.has = today.has ++ p -> l }
pred takeBack[today, tomorrow: Day, p: Pupil] { tomorrow.has = today.has - p -> Locker }

fact days {
  no first.has
  all today: Day - last | some p: Pupil |
    takeBack[today, today.next, p] or some l: Locker | give[today, today.next, p, l]
}

assert unshared { all d: Day, l: Locker | lone d.has.l }
assert oneChangeADay { all d: Day - last | lone (d.has - d.next.has + (d.next.has - d.has)).Locker }

allServed: run { some Pupil and last.has in Pupil one -> one Locker } for 3 but exactly 2 Pupil expect 1
check unshared for 3 expect 1
check oneChangeADay for 6 expect 0
