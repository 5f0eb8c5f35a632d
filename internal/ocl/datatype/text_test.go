package datatype

import (
	"testing"

	"github.com/oclfind/oclfind/internal/ocl/value"
)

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
		{"EDate", "2023-02-29", "2023-03-01T00:00:00.000+0000"},
		{"EDate", "2024-2-9T1:05", "2024-02-09T01:05:00.000+0000"},
		{"EDate", "2024-02-29T01:00:00.5GMT+1:00", "2024-02-29T00:00:00.005+0000"},
		{"EDate", "2024-02-29T01:00:00+0100", "2024-02-29T00:00:00.000+0000"},
		{"EDate", "2024-02-29T01:00-02", "2024-02-29T03:00:00.000+0000"},
		{"EDate", "2024-02-29+05:30", "2024-02-28T18:30:00.000+0000"},
		{"EDate", "2024-02-29T01:00:00.000+01:00", "2024-02-29T00:00:00.000+0000"},
		{"EDate", "2024-02-29T01:00:00.000PST", ""},
		{"EDate", "1582-10-10", "1582-10-20T00:00:00.000+0000"},
		{"EDate", "1582-10-15T00:30:00.000+0100", "1582-10-04T23:30:00.000+0000"},
		{"EDate", "1500-02-29", "1500-02-29T00:00:00.000+0000"},
		{"EDate", "24-01-01", "0024-01-01T00:00:00.000+0000"},
		{"EDate", "2000000000-01-01", ""},
		{"EDate", "yesterday", ""},
		{"xml:Date", "1500-02-29", ""},
		{"xml:DateTime", " 2024-02-28T24:00:00 ", "2024-02-29T00:00:00.000Z"},
		{"xml:DateTime", "2024-02-29T01:00:00.5Z", "2024-02-29T01:00:00.500Z"},
		{"EChar", " 5", "32"},
		{"EChar", "-1", "65535"},
		{"EDouble", "0x1.8p1", "3.0"},
		{"EString", " a\t b", " a\t b"},
		{"xml:NormalizedString", " a\t b", " a  b"},
		{"xml:Token", " a\t b\u00a0 ", "a b\u00a0"},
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

// The numbers are those that EMF 2.29 reads in the zone UTC.
func TestOldDatesAreTheInstantsOfEMF(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"EDate", "0001-01-01", "-62135769600000"},
		{"EDate", "0999-12-31T23:59:59.999+0000", "-30609792000001"},
		{"EDate", "1000-01-01", "-30609792000000"},
		{"EDate", "1582-10-04", "-12219379200000"},
		{"EDate", "1582-10-15", "-12219292800000"},
		{"xml:DateTime", "1000-01-01T00:00:00Z", "-30610224000000"},
		{"xml:DateTime", "-0001-01-01T00:00:00Z", "-62167219200000"},
	} {
		dataType, _ := Named(test.name)
		if got, err := dataType.Parse(test.text); err != nil || got.String() != test.want {
			t.Errorf("%s %q gives %v, %v; want %s", test.name, test.text, got, err, test.want)
		}
	}
}

func TestFormatRefusesWhiteSpaceThatWouldBeLost(t *testing.T) {
	token, _ := Named("xml:Token")
	if text, err := token.Format(value.String("a ")); err == nil {
		t.Errorf("%q is written, though it would be read as another string", text)
	}
}
