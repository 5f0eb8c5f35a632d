package datatype

import "testing"

func TestParseThenFormat(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"EBoolean", "TRUE", "true"},
		{"EBoolean", "1", ""},
		{"xml:Boolean", "1", "true"},
		{"EInt", "+007", "7"},
		{"EInt", "2147483648", ""},
		{"ELong", "-9223372036854775808", "-9223372036854775808"},
		{"EShort", "32768", ""},
		{"EChar", "a", "97"},
		{"xml:PositiveInteger", "0", ""},
		{"EDouble", "-1.5E-2", "-0.015"},
		{"EFloat", "5.f", "5.0"},
		{"EDouble", "1,5", ""},
		{"EDouble", "Infinity", ""},
		{"EDate", "2024-02-29T01:00:00.250+0100", "2024-02-29T00:00:00.250+0000"},
		{"EDate", "2024-02-29", "2024-02-29T00:00:00.000+0000"},
		{"EDate", "2023-02-29", ""},
		{"xml:DateTime", "2024-02-29T01:00:00+01:00", "2024-02-29T00:00:00.000Z"},
		{"xml:Date", "1969-12-31+05:00", "1969-12-31"},
	} {
		dataType, _ := Named(test.name)
		got := ""
		v, err := dataType.Parse(test.text)
		if err == nil {
			got, err = dataType.Format(v)
		}
		if got != test.want {
			t.Errorf("%s %q gives %q, %v; want %q", test.name, test.text, got, err, test.want)
		}
	}
}
