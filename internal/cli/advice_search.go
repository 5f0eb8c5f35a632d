package cli

import "github.com/oclfind/oclfind/internal/base/remark"

// searchAdvice says what to do about a remark of a search, or returns "".
func searchAdvice(code remark.Code, key string) string {
	switch code {
	case remark.TimedOut:
		return "allow more with --timeout, or narrow the --scope"
	case remark.CircuitTooLarge, remark.Uncomputable:
		return "narrow the --scope"
	case remark.TooManyRuns:
		return "bound the values of parameters with --scope"
	case remark.ValueTooLarge:
		return "make it smaller, or narrow the --scope of what it depends on"
	case remark.NoBody:
		return "give it a body, or --skip what calls it"
	case remark.FixedDepth:
		return "raise --depth, or leave it out"
	case remark.StillUnfolding:
		return "bound the numbers that they depend on with --scope, or give a greater --depth"
	case remark.Rounded:
		return "give --scope values that floating point holds exactly, or declare EBigDecimal"
	case remark.NeedsWiderScope:
		return "give that --scope to search it until the --timeout"
	case remark.EndlessStrings:
		return "list its values, as in --scope " + key + "=a,b, or give a --limit"
	case remark.ManyStrings:
		return "give a --limit, or list them as in --scope " + key + "=a,b"
	case remark.UnboundedNumber:
		return "give a --limit, or a bound such as --scope " + key + "=0..3"
	}
	return ""
}

// word joins remarks, each with the command's advice.
var word = remark.Advisor(searchAdvice).Word
