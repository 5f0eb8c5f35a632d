// Each pigeon has a hole for the day and one for the night.
sig Hole {}
sig Pigeon { day, night: Hole }

tooMany: run {
  all p: Pigeon | p.day != p.night
  no disj p, q: Pigeon | p.day = q.day or p.night = q.night
  some spare: Hole | spare not in Pigeon.(day + night)
} for exactly 14 Pigeon, 14 Hole expect 0
