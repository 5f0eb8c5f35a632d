package rebel

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/rebelgen"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

func (c *context) literal(tree rebelgen.ILiteralContext) term {
	spelt := tree.GetText()
	switch tree.GetStart().GetTokenType() {
	case rebelgen.RebelLexerINTEGER:
		if tree.TYPE() != nil {
			return c.date(tree)
		}
		return single(integer, "(%s)", spelt)
	case rebelgen.RebelLexerPERCENTAGE:
		return single(percentage, "(%s)", strings.TrimSuffix(spelt, "%"))
	case rebelgen.RebelLexerMONEY:
		unit, amount := splitMoney(spelt)
		whole, decimals, _ := strings.Cut(amount, ".")
		if decimals = strings.TrimRight(decimals, "0"); len(decimals) > 2 {
			c.report(source.Unsupported, tree, "Money has whole cents, and %s has not", spelt)
		}
		return term{sort: sort{kind: money}, text: "(" + whole + "." + cmp.Or(decimals, "0") + ")", currency: literalOf(currency, unit)}
	case rebelgen.RebelLexerCURRENCY:
		return single(currency, "%s", literalOf(currency, spelt))
	case rebelgen.RebelLexerIBAN:
		return single(iban, "%s", value.Quote(spelt))
	case rebelgen.RebelLexerSTRING:
		if strings.ContainsRune(spelt, utf8.RuneError) {
			c.errs.Add(source.EncodingError(c.module.pos(tree)))
		}
		return single(text, "%s", value.Quote(spelt[1:len(spelt)-1]))
	}
	for _, k := range []kind{period, frequency} {
		if slices.Contains(k.literals(), spelt) {
			return single(k, "%s", literalOf(k, spelt))
		}
	}
	switch spelt {
	case "True", "False":
		return single(boolean, "%s", strings.ToLower(spelt))
	case "now", "Inf", "ANY", "EURIBOR", "AIRBOR", "LIBOR", "INGBASIS", "LIMITBASED":
		c.report(source.Unsupported, tree, "%s is not supported", spelt)
	default:
		c.report(source.UnknownName, tree, "%s is no value", spelt).WithHint("an instance is named by its key, as in %s[1]", spelt)
	}
	return term{}
}

// date translates a literal such as 1 Jan 2020.
func (c *context) date(tree rebelgen.ILiteralContext) term {
	const secondsPerDay = 24 * 60 * 60
	if numbers := tree.AllINTEGER(); len(numbers) < 2 {
		c.report(source.Unsupported, tree, "a term, or a date without a year, is not supported")
	} else if day, err := time.Parse("2 Jan 2006", numbers[0].GetText()+" "+tree.TYPE().GetText()+" "+numbers[1].GetText()); err != nil {
		c.report(source.Invalid, tree, "there is no such date").WithHint("write one as in 29 Feb 2020")
	} else {
		return single(date, "(%d)", day.Unix()/secondsPerDay)
	}
	return term{}
}

// splitMoney cuts EUR 1.50 in two. The amount is empty if the text has only a currency.
func splitMoney(spelt string) (unit, amount string) {
	unit = strings.TrimRight(spelt, "0123456789. \t")
	return unit, strings.TrimSpace(spelt[len(unit):])
}

func literalOf(enum kind, name string) string { return string(enum) + "::" + name }
