division: check { div[7, 2] = 3 and div[-7, 2] = -3 and rem[-7, 2] = -1 and div[-8, -1] = -8 } expect 0
byZero: check { div[5, 0] = -1 and div[-5, 0] = 1 and div[0, 0] = 0 and rem[5, 0] = 5 } expect 0
shifts: check { (3 << 2) = -4 and (-8 >> 1) = -4 and (-8 >>> 1) = 4 and (1 << 5) = 2 } expect 0
literalsWrap: check { 9 = -7 and 0x0f = -1 } expect 0
setsAddUp: check { plus[1 + 2, none] = 3 and 1 + 2 > 2 and 1 + 2 != 3 } expect 0
laws: check { all a, b: Int | minus[plus[a, b], b] = a and plus[mul[div[a, b], b], rem[a, b]] = a } expect 0
notMonotone: check { all a: Int | a.plus[1] > a } expect 1
extremes: check { max = 7 and min[2 + 5] = 2 and 3.next = 4 and Int[3] = 3 and (sum disj a, b: 1 + 2 | a) = 3 } expect 0
