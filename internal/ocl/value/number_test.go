package value

import "testing"

func TestQuoAndFloor(t *testing.T) {
	for _, c := range []struct{ n, m, quotient, floor string }{
		{"6", "-3", "-2", "-2"},
		{"6.0", "3", "2", "2"},
		{"7", "2", "3.5", "3"},
		{"-7", "2", "-3.5", "-4"},
		{"1.5", "0.5", "3", "3"},
		{"-9223372036854775808", "-1", "9223372036854775808", "9223372036854775808"},
	} {
		n, _ := ParseNumber(c.n)
		m, _ := ParseNumber(c.m)
		if q := n.Quo(m); q.String() != c.quotient || q.Floor().String() != c.floor {
			t.Errorf("%s / %s is %s with the floor %s, want %s and %s", n, m, q, q.Floor(), c.quotient, c.floor)
		}
	}
}
