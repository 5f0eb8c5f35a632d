// Code generated from ATL.g4 by ANTLR 4.13.2. DO NOT EDIT.

package atlgen // ATL
import (
	"fmt"
	"strconv"
	"sync"

	"github.com/antlr4-go/antlr/v4"
)

// Suppress unused import errors
var _ = fmt.Printf
var _ = strconv.Itoa
var _ = sync.Once{}

type ATLParser struct {
	*antlr.BaseParser
}

var ATLParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func atlParserInit() {
	staticData := &ATLParserStaticData
	staticData.LiteralNames = []string{
		"", "'query'", "'='", "';'", "'library'", "'uses'", "'module'", "'create'",
		"','", "'from'", "'refining'", "':'", "'helper'", "'context'", "'def'",
		"'('", "')'", "'unique'", "'lazy'", "'abstract'", "'nodefault'", "'entrypoint'",
		"'endpoint'", "'rule'", "'extends'", "'{'", "'using'", "'}'", "'do'",
		"'in'", "'to'", "'drop'", "'distinct'", "'foreach'", "'mapsTo'", "'<-'",
		"'<:='", "'if'", "'else'", "'for'", "'Set'", "'OrderedSet'", "'Bag'",
		"'Sequence'", "'Collection'", "'Tuple'", "'TupleType'", "'div'", "'mod'",
		"'pre'", "'Map'", "'let'", "'*'", "'/'", "'+'", "'-'", "'<'", "'<='",
		"'>'", "'>='", "'<>'", "'and'", "'or'", "'xor'", "'implies'", "'not'",
		"'.'", "'->'", "'?.'", "'?->'", "'::'", "'['", "']'", "'@'", "'|'",
		"'true'", "'false'", "'null'", "'invalid'", "'#'", "'then'", "'endif'",
		"'..'", "'?'", "'!'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"ESCAPED_NAME", "STRING", "REAL", "INTEGER", "NAME", "LINE_COMMENT",
		"BLOCK_COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"unit", "moduleHeader", "model", "helper", "parameters", "transformationRule",
		"inputPattern", "input", "outputPattern", "output", "featureBindings",
		"featureBinding", "block", "body", "statement", "name", "wholeExpression",
		"localOperation", "operand", "mapLiteral", "mapEntry", "typeName", "mapType",
		"wholeType", "expression", "binaryOperator", "prefixOperator", "letExpression",
		"binding", "variable", "suffix", "selection", "qualifiers", "atPre",
		"arguments", "iterators", "primary", "item", "tuplePart", "structuredType",
		"partType", "collectionKind", "bounds", "path", "anyName",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 92, 689, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 2, 36, 7, 36,
		2, 37, 7, 37, 2, 38, 7, 38, 2, 39, 7, 39, 2, 40, 7, 40, 2, 41, 7, 41, 2,
		42, 7, 42, 2, 43, 7, 43, 2, 44, 7, 44, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1,
		0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 102, 8, 0, 1, 0, 1, 0, 1, 0, 1,
		0, 5, 0, 108, 8, 0, 10, 0, 12, 0, 111, 9, 0, 1, 0, 1, 0, 5, 0, 115, 8,
		0, 10, 0, 12, 0, 118, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 1, 1, 5, 1, 129, 8, 1, 10, 1, 12, 1, 132, 9, 1, 1, 1, 1, 1, 1, 1, 1,
		1, 5, 1, 138, 8, 1, 10, 1, 12, 1, 141, 9, 1, 1, 1, 1, 1, 1, 2, 1, 2, 1,
		2, 1, 2, 1, 3, 1, 3, 1, 3, 3, 3, 152, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3,
		3, 158, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 4, 1, 4, 1, 4, 1,
		4, 5, 4, 170, 8, 4, 10, 4, 12, 4, 173, 9, 4, 3, 4, 175, 8, 4, 1, 4, 1,
		4, 1, 5, 5, 5, 180, 8, 5, 10, 5, 12, 5, 183, 9, 5, 1, 5, 1, 5, 1, 5, 3,
		5, 188, 8, 5, 1, 5, 1, 5, 3, 5, 192, 8, 5, 1, 5, 1, 5, 3, 5, 196, 8, 5,
		1, 5, 1, 5, 1, 5, 1, 5, 1, 5, 5, 5, 203, 8, 5, 10, 5, 12, 5, 206, 9, 5,
		1, 5, 3, 5, 209, 8, 5, 1, 5, 3, 5, 212, 8, 5, 1, 5, 1, 5, 3, 5, 216, 8,
		5, 1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 5, 6, 224, 8, 6, 10, 6, 12, 6, 227,
		9, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 233, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7,
		3, 7, 239, 8, 7, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 245, 8, 7, 10, 7, 12, 7,
		248, 9, 7, 3, 7, 250, 8, 7, 1, 8, 1, 8, 1, 8, 1, 8, 3, 8, 256, 8, 8, 1,
		8, 1, 8, 1, 8, 5, 8, 261, 8, 8, 10, 8, 12, 8, 264, 9, 8, 1, 8, 1, 8, 1,
		8, 5, 8, 269, 8, 8, 10, 8, 12, 8, 272, 9, 8, 3, 8, 274, 8, 8, 1, 9, 1,
		9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 287, 8,
		9, 1, 9, 1, 9, 1, 9, 1, 9, 1, 9, 3, 9, 294, 8, 9, 1, 9, 1, 9, 3, 9, 298,
		8, 9, 1, 9, 3, 9, 301, 8, 9, 3, 9, 303, 8, 9, 1, 10, 1, 10, 1, 10, 1, 10,
		5, 10, 309, 8, 10, 10, 10, 12, 10, 312, 9, 10, 3, 10, 314, 8, 10, 1, 10,
		1, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 5, 12, 324, 8, 12, 10,
		12, 12, 12, 327, 9, 12, 1, 12, 1, 12, 1, 13, 1, 13, 3, 13, 333, 8, 13,
		1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 342, 8, 14, 1,
		14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14, 1, 14,
		3, 14, 355, 8, 14, 1, 14, 1, 14, 3, 14, 359, 8, 14, 1, 15, 1, 15, 1, 16,
		1, 16, 1, 16, 1, 16, 5, 16, 367, 8, 16, 10, 16, 12, 16, 370, 9, 16, 1,
		16, 1, 16, 3, 16, 374, 8, 16, 1, 16, 1, 16, 1, 16, 1, 17, 1, 17, 1, 17,
		1, 17, 1, 17, 5, 17, 384, 8, 17, 10, 17, 12, 17, 387, 9, 17, 3, 17, 389,
		8, 17, 1, 17, 1, 17, 1, 17, 1, 17, 1, 17, 3, 17, 396, 8, 17, 1, 18, 5,
		18, 399, 8, 18, 10, 18, 12, 18, 402, 9, 18, 1, 18, 1, 18, 1, 18, 3, 18,
		407, 8, 18, 1, 18, 5, 18, 410, 8, 18, 10, 18, 12, 18, 413, 9, 18, 3, 18,
		415, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19, 1, 19, 5, 19, 422, 8, 19, 10, 19,
		12, 19, 425, 9, 19, 3, 19, 427, 8, 19, 1, 19, 1, 19, 1, 20, 1, 20, 1, 20,
		1, 20, 1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 3, 21, 440, 8, 21, 1, 21, 3,
		21, 443, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 23,
		1, 23, 1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 5, 24, 459, 8, 24, 10, 24, 12,
		24, 462, 9, 24, 1, 25, 1, 25, 1, 26, 1, 26, 1, 27, 1, 27, 1, 27, 1, 27,
		5, 27, 472, 8, 27, 10, 27, 12, 27, 475, 9, 27, 1, 27, 1, 27, 1, 27, 1,
		28, 1, 28, 1, 28, 1, 28, 1, 29, 1, 29, 1, 29, 3, 29, 487, 8, 29, 1, 30,
		1, 30, 1, 30, 1, 30, 5, 30, 493, 8, 30, 10, 30, 12, 30, 496, 9, 30, 1,
		30, 1, 30, 1, 30, 1, 31, 5, 31, 502, 8, 31, 10, 31, 12, 31, 505, 9, 31,
		1, 31, 3, 31, 508, 8, 31, 1, 31, 3, 31, 511, 8, 31, 1, 32, 1, 32, 1, 32,
		1, 32, 5, 32, 517, 8, 32, 10, 32, 12, 32, 520, 9, 32, 1, 32, 1, 32, 1,
		33, 1, 33, 1, 33, 1, 34, 1, 34, 1, 34, 1, 34, 3, 34, 531, 8, 34, 1, 34,
		1, 34, 1, 34, 5, 34, 536, 8, 34, 10, 34, 12, 34, 539, 9, 34, 3, 34, 541,
		8, 34, 1, 34, 1, 34, 1, 35, 1, 35, 1, 35, 5, 35, 548, 8, 35, 10, 35, 12,
		35, 551, 9, 35, 1, 35, 1, 35, 3, 35, 555, 8, 35, 1, 35, 1, 35, 1, 35, 1,
		35, 1, 35, 1, 35, 3, 35, 563, 8, 35, 1, 36, 1, 36, 4, 36, 567, 8, 36, 11,
		36, 12, 36, 568, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 3, 36,
		578, 8, 36, 1, 36, 1, 36, 1, 36, 1, 36, 5, 36, 584, 8, 36, 10, 36, 12,
		36, 587, 9, 36, 3, 36, 589, 8, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1,
		36, 1, 36, 5, 36, 598, 8, 36, 10, 36, 12, 36, 601, 9, 36, 1, 36, 1, 36,
		1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1,
		36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 3, 36, 621, 8, 36, 1, 37, 1, 37,
		1, 37, 3, 37, 626, 8, 37, 1, 38, 1, 38, 1, 38, 1, 38, 1, 38, 1, 38, 1,
		38, 3, 38, 635, 8, 38, 1, 38, 1, 38, 1, 39, 1, 39, 1, 39, 1, 39, 1, 39,
		1, 39, 1, 39, 1, 39, 1, 39, 1, 39, 5, 39, 649, 8, 39, 10, 39, 12, 39, 652,
		9, 39, 1, 39, 1, 39, 3, 39, 656, 8, 39, 1, 40, 1, 40, 1, 40, 1, 40, 1,
		41, 1, 41, 1, 42, 1, 42, 4, 42, 666, 8, 42, 11, 42, 12, 42, 667, 1, 42,
		1, 42, 1, 43, 1, 43, 1, 43, 3, 43, 675, 8, 43, 1, 43, 1, 43, 1, 43, 5,
		43, 680, 8, 43, 10, 43, 12, 43, 683, 9, 43, 1, 44, 1, 44, 3, 44, 687, 8,
		44, 1, 44, 0, 0, 45, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26,
		28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62,
		64, 66, 68, 70, 72, 74, 76, 78, 80, 82, 84, 86, 88, 0, 12, 1, 0, 9, 10,
		2, 0, 10, 10, 17, 22, 1, 0, 35, 36, 11, 0, 1, 1, 4, 7, 9, 10, 12, 14, 17,
		24, 26, 26, 28, 28, 30, 34, 39, 50, 85, 85, 89, 89, 3, 0, 2, 2, 47, 48,
		52, 64, 2, 0, 54, 55, 65, 65, 1, 0, 66, 69, 3, 0, 52, 52, 75, 78, 87, 88,
		1, 0, 45, 46, 1, 0, 40, 44, 5, 0, 52, 52, 54, 54, 74, 74, 82, 83, 88, 88,
		6, 0, 29, 29, 37, 38, 51, 51, 61, 65, 75, 78, 80, 81, 735, 0, 101, 1, 0,
		0, 0, 2, 121, 1, 0, 0, 0, 4, 144, 1, 0, 0, 0, 6, 148, 1, 0, 0, 0, 8, 165,
		1, 0, 0, 0, 10, 181, 1, 0, 0, 0, 12, 219, 1, 0, 0, 0, 14, 234, 1, 0, 0,
		0, 16, 251, 1, 0, 0, 0, 18, 302, 1, 0, 0, 0, 20, 304, 1, 0, 0, 0, 22, 317,
		1, 0, 0, 0, 24, 321, 1, 0, 0, 0, 26, 332, 1, 0, 0, 0, 28, 358, 1, 0, 0,
		0, 30, 360, 1, 0, 0, 0, 32, 373, 1, 0, 0, 0, 34, 378, 1, 0, 0, 0, 36, 400,
		1, 0, 0, 0, 38, 416, 1, 0, 0, 0, 40, 430, 1, 0, 0, 0, 42, 439, 1, 0, 0,
		0, 44, 444, 1, 0, 0, 0, 46, 451, 1, 0, 0, 0, 48, 454, 1, 0, 0, 0, 50, 463,
		1, 0, 0, 0, 52, 465, 1, 0, 0, 0, 54, 467, 1, 0, 0, 0, 56, 479, 1, 0, 0,
		0, 58, 483, 1, 0, 0, 0, 60, 488, 1, 0, 0, 0, 62, 503, 1, 0, 0, 0, 64, 512,
		1, 0, 0, 0, 66, 523, 1, 0, 0, 0, 68, 526, 1, 0, 0, 0, 70, 562, 1, 0, 0,
		0, 72, 620, 1, 0, 0, 0, 74, 622, 1, 0, 0, 0, 76, 627, 1, 0, 0, 0, 78, 655,
		1, 0, 0, 0, 80, 657, 1, 0, 0, 0, 82, 661, 1, 0, 0, 0, 84, 663, 1, 0, 0,
		0, 86, 674, 1, 0, 0, 0, 88, 686, 1, 0, 0, 0, 90, 102, 3, 2, 1, 0, 91, 92,
		5, 1, 0, 0, 92, 93, 3, 30, 15, 0, 93, 94, 5, 2, 0, 0, 94, 95, 3, 48, 24,
		0, 95, 96, 5, 3, 0, 0, 96, 102, 1, 0, 0, 0, 97, 98, 5, 4, 0, 0, 98, 99,
		3, 30, 15, 0, 99, 100, 5, 3, 0, 0, 100, 102, 1, 0, 0, 0, 101, 90, 1, 0,
		0, 0, 101, 91, 1, 0, 0, 0, 101, 97, 1, 0, 0, 0, 102, 109, 1, 0, 0, 0, 103,
		104, 5, 5, 0, 0, 104, 105, 3, 30, 15, 0, 105, 106, 5, 3, 0, 0, 106, 108,
		1, 0, 0, 0, 107, 103, 1, 0, 0, 0, 108, 111, 1, 0, 0, 0, 109, 107, 1, 0,
		0, 0, 109, 110, 1, 0, 0, 0, 110, 116, 1, 0, 0, 0, 111, 109, 1, 0, 0, 0,
		112, 115, 3, 6, 3, 0, 113, 115, 3, 10, 5, 0, 114, 112, 1, 0, 0, 0, 114,
		113, 1, 0, 0, 0, 115, 118, 1, 0, 0, 0, 116, 114, 1, 0, 0, 0, 116, 117,
		1, 0, 0, 0, 117, 119, 1, 0, 0, 0, 118, 116, 1, 0, 0, 0, 119, 120, 5, 0,
		0, 1, 120, 1, 1, 0, 0, 0, 121, 122, 5, 6, 0, 0, 122, 123, 3, 30, 15, 0,
		123, 124, 5, 3, 0, 0, 124, 125, 5, 7, 0, 0, 125, 130, 3, 4, 2, 0, 126,
		127, 5, 8, 0, 0, 127, 129, 3, 4, 2, 0, 128, 126, 1, 0, 0, 0, 129, 132,
		1, 0, 0, 0, 130, 128, 1, 0, 0, 0, 130, 131, 1, 0, 0, 0, 131, 133, 1, 0,
		0, 0, 132, 130, 1, 0, 0, 0, 133, 134, 7, 0, 0, 0, 134, 139, 3, 4, 2, 0,
		135, 136, 5, 8, 0, 0, 136, 138, 3, 4, 2, 0, 137, 135, 1, 0, 0, 0, 138,
		141, 1, 0, 0, 0, 139, 137, 1, 0, 0, 0, 139, 140, 1, 0, 0, 0, 140, 142,
		1, 0, 0, 0, 141, 139, 1, 0, 0, 0, 142, 143, 5, 3, 0, 0, 143, 3, 1, 0, 0,
		0, 144, 145, 3, 30, 15, 0, 145, 146, 5, 11, 0, 0, 146, 147, 3, 30, 15,
		0, 147, 5, 1, 0, 0, 0, 148, 151, 5, 12, 0, 0, 149, 150, 5, 13, 0, 0, 150,
		152, 3, 42, 21, 0, 151, 149, 1, 0, 0, 0, 151, 152, 1, 0, 0, 0, 152, 153,
		1, 0, 0, 0, 153, 154, 5, 14, 0, 0, 154, 155, 5, 11, 0, 0, 155, 157, 3,
		88, 44, 0, 156, 158, 3, 8, 4, 0, 157, 156, 1, 0, 0, 0, 157, 158, 1, 0,
		0, 0, 158, 159, 1, 0, 0, 0, 159, 160, 5, 11, 0, 0, 160, 161, 3, 42, 21,
		0, 161, 162, 5, 2, 0, 0, 162, 163, 3, 48, 24, 0, 163, 164, 5, 3, 0, 0,
		164, 7, 1, 0, 0, 0, 165, 174, 5, 15, 0, 0, 166, 171, 3, 80, 40, 0, 167,
		168, 5, 8, 0, 0, 168, 170, 3, 80, 40, 0, 169, 167, 1, 0, 0, 0, 170, 173,
		1, 0, 0, 0, 171, 169, 1, 0, 0, 0, 171, 172, 1, 0, 0, 0, 172, 175, 1, 0,
		0, 0, 173, 171, 1, 0, 0, 0, 174, 166, 1, 0, 0, 0, 174, 175, 1, 0, 0, 0,
		175, 176, 1, 0, 0, 0, 176, 177, 5, 16, 0, 0, 177, 9, 1, 0, 0, 0, 178, 180,
		7, 1, 0, 0, 179, 178, 1, 0, 0, 0, 180, 183, 1, 0, 0, 0, 181, 179, 1, 0,
		0, 0, 181, 182, 1, 0, 0, 0, 182, 184, 1, 0, 0, 0, 183, 181, 1, 0, 0, 0,
		184, 185, 5, 23, 0, 0, 185, 187, 3, 88, 44, 0, 186, 188, 3, 8, 4, 0, 187,
		186, 1, 0, 0, 0, 187, 188, 1, 0, 0, 0, 188, 191, 1, 0, 0, 0, 189, 190,
		5, 24, 0, 0, 190, 192, 3, 30, 15, 0, 191, 189, 1, 0, 0, 0, 191, 192, 1,
		0, 0, 0, 192, 193, 1, 0, 0, 0, 193, 195, 5, 25, 0, 0, 194, 196, 3, 12,
		6, 0, 195, 194, 1, 0, 0, 0, 195, 196, 1, 0, 0, 0, 196, 208, 1, 0, 0, 0,
		197, 198, 5, 26, 0, 0, 198, 204, 5, 25, 0, 0, 199, 200, 3, 56, 28, 0, 200,
		201, 5, 3, 0, 0, 201, 203, 1, 0, 0, 0, 202, 199, 1, 0, 0, 0, 203, 206,
		1, 0, 0, 0, 204, 202, 1, 0, 0, 0, 204, 205, 1, 0, 0, 0, 205, 207, 1, 0,
		0, 0, 206, 204, 1, 0, 0, 0, 207, 209, 5, 27, 0, 0, 208, 197, 1, 0, 0, 0,
		208, 209, 1, 0, 0, 0, 209, 211, 1, 0, 0, 0, 210, 212, 3, 16, 8, 0, 211,
		210, 1, 0, 0, 0, 211, 212, 1, 0, 0, 0, 212, 215, 1, 0, 0, 0, 213, 214,
		5, 28, 0, 0, 214, 216, 3, 24, 12, 0, 215, 213, 1, 0, 0, 0, 215, 216, 1,
		0, 0, 0, 216, 217, 1, 0, 0, 0, 217, 218, 5, 27, 0, 0, 218, 11, 1, 0, 0,
		0, 219, 220, 5, 9, 0, 0, 220, 225, 3, 14, 7, 0, 221, 222, 5, 8, 0, 0, 222,
		224, 3, 14, 7, 0, 223, 221, 1, 0, 0, 0, 224, 227, 1, 0, 0, 0, 225, 223,
		1, 0, 0, 0, 225, 226, 1, 0, 0, 0, 226, 232, 1, 0, 0, 0, 227, 225, 1, 0,
		0, 0, 228, 229, 5, 15, 0, 0, 229, 230, 3, 48, 24, 0, 230, 231, 5, 16, 0,
		0, 231, 233, 1, 0, 0, 0, 232, 228, 1, 0, 0, 0, 232, 233, 1, 0, 0, 0, 233,
		13, 1, 0, 0, 0, 234, 235, 3, 30, 15, 0, 235, 238, 5, 11, 0, 0, 236, 239,
		3, 78, 39, 0, 237, 239, 3, 86, 43, 0, 238, 236, 1, 0, 0, 0, 238, 237, 1,
		0, 0, 0, 239, 249, 1, 0, 0, 0, 240, 241, 5, 29, 0, 0, 241, 246, 3, 30,
		15, 0, 242, 243, 5, 8, 0, 0, 243, 245, 3, 30, 15, 0, 244, 242, 1, 0, 0,
		0, 245, 248, 1, 0, 0, 0, 246, 244, 1, 0, 0, 0, 246, 247, 1, 0, 0, 0, 247,
		250, 1, 0, 0, 0, 248, 246, 1, 0, 0, 0, 249, 240, 1, 0, 0, 0, 249, 250,
		1, 0, 0, 0, 250, 15, 1, 0, 0, 0, 251, 273, 5, 30, 0, 0, 252, 274, 5, 31,
		0, 0, 253, 255, 5, 31, 0, 0, 254, 256, 5, 8, 0, 0, 255, 254, 1, 0, 0, 0,
		255, 256, 1, 0, 0, 0, 256, 257, 1, 0, 0, 0, 257, 262, 3, 18, 9, 0, 258,
		259, 5, 8, 0, 0, 259, 261, 3, 18, 9, 0, 260, 258, 1, 0, 0, 0, 261, 264,
		1, 0, 0, 0, 262, 260, 1, 0, 0, 0, 262, 263, 1, 0, 0, 0, 263, 274, 1, 0,
		0, 0, 264, 262, 1, 0, 0, 0, 265, 270, 3, 18, 9, 0, 266, 267, 5, 8, 0, 0,
		267, 269, 3, 18, 9, 0, 268, 266, 1, 0, 0, 0, 269, 272, 1, 0, 0, 0, 270,
		268, 1, 0, 0, 0, 270, 271, 1, 0, 0, 0, 271, 274, 1, 0, 0, 0, 272, 270,
		1, 0, 0, 0, 273, 252, 1, 0, 0, 0, 273, 253, 1, 0, 0, 0, 273, 265, 1, 0,
		0, 0, 274, 17, 1, 0, 0, 0, 275, 276, 3, 30, 15, 0, 276, 277, 5, 11, 0,
		0, 277, 278, 5, 32, 0, 0, 278, 279, 3, 86, 43, 0, 279, 280, 5, 33, 0, 0,
		280, 281, 5, 15, 0, 0, 281, 282, 3, 30, 15, 0, 282, 283, 5, 29, 0, 0, 283,
		284, 3, 48, 24, 0, 284, 286, 5, 16, 0, 0, 285, 287, 3, 20, 10, 0, 286,
		285, 1, 0, 0, 0, 286, 287, 1, 0, 0, 0, 287, 303, 1, 0, 0, 0, 288, 289,
		3, 30, 15, 0, 289, 290, 5, 11, 0, 0, 290, 293, 3, 86, 43, 0, 291, 292,
		5, 29, 0, 0, 292, 294, 3, 30, 15, 0, 293, 291, 1, 0, 0, 0, 293, 294, 1,
		0, 0, 0, 294, 297, 1, 0, 0, 0, 295, 296, 5, 34, 0, 0, 296, 298, 3, 30,
		15, 0, 297, 295, 1, 0, 0, 0, 297, 298, 1, 0, 0, 0, 298, 300, 1, 0, 0, 0,
		299, 301, 3, 20, 10, 0, 300, 299, 1, 0, 0, 0, 300, 301, 1, 0, 0, 0, 301,
		303, 1, 0, 0, 0, 302, 275, 1, 0, 0, 0, 302, 288, 1, 0, 0, 0, 303, 19, 1,
		0, 0, 0, 304, 313, 5, 15, 0, 0, 305, 310, 3, 22, 11, 0, 306, 307, 5, 8,
		0, 0, 307, 309, 3, 22, 11, 0, 308, 306, 1, 0, 0, 0, 309, 312, 1, 0, 0,
		0, 310, 308, 1, 0, 0, 0, 310, 311, 1, 0, 0, 0, 311, 314, 1, 0, 0, 0, 312,
		310, 1, 0, 0, 0, 313, 305, 1, 0, 0, 0, 313, 314, 1, 0, 0, 0, 314, 315,
		1, 0, 0, 0, 315, 316, 5, 16, 0, 0, 316, 21, 1, 0, 0, 0, 317, 318, 3, 88,
		44, 0, 318, 319, 7, 2, 0, 0, 319, 320, 3, 48, 24, 0, 320, 23, 1, 0, 0,
		0, 321, 325, 5, 25, 0, 0, 322, 324, 3, 28, 14, 0, 323, 322, 1, 0, 0, 0,
		324, 327, 1, 0, 0, 0, 325, 323, 1, 0, 0, 0, 325, 326, 1, 0, 0, 0, 326,
		328, 1, 0, 0, 0, 327, 325, 1, 0, 0, 0, 328, 329, 5, 27, 0, 0, 329, 25,
		1, 0, 0, 0, 330, 333, 3, 24, 12, 0, 331, 333, 3, 28, 14, 0, 332, 330, 1,
		0, 0, 0, 332, 331, 1, 0, 0, 0, 333, 27, 1, 0, 0, 0, 334, 335, 5, 37, 0,
		0, 335, 336, 5, 15, 0, 0, 336, 337, 3, 48, 24, 0, 337, 338, 5, 16, 0, 0,
		338, 341, 3, 26, 13, 0, 339, 340, 5, 38, 0, 0, 340, 342, 3, 26, 13, 0,
		341, 339, 1, 0, 0, 0, 341, 342, 1, 0, 0, 0, 342, 359, 1, 0, 0, 0, 343,
		344, 5, 39, 0, 0, 344, 345, 5, 15, 0, 0, 345, 346, 3, 30, 15, 0, 346, 347,
		5, 29, 0, 0, 347, 348, 3, 48, 24, 0, 348, 349, 5, 16, 0, 0, 349, 350, 3,
		24, 12, 0, 350, 359, 1, 0, 0, 0, 351, 354, 3, 48, 24, 0, 352, 353, 7, 2,
		0, 0, 353, 355, 3, 48, 24, 0, 354, 352, 1, 0, 0, 0, 354, 355, 1, 0, 0,
		0, 355, 356, 1, 0, 0, 0, 356, 357, 5, 3, 0, 0, 357, 359, 1, 0, 0, 0, 358,
		334, 1, 0, 0, 0, 358, 343, 1, 0, 0, 0, 358, 351, 1, 0, 0, 0, 359, 29, 1,
		0, 0, 0, 360, 361, 7, 3, 0, 0, 361, 31, 1, 0, 0, 0, 362, 363, 5, 51, 0,
		0, 363, 368, 3, 34, 17, 0, 364, 365, 5, 8, 0, 0, 365, 367, 3, 34, 17, 0,
		366, 364, 1, 0, 0, 0, 367, 370, 1, 0, 0, 0, 368, 366, 1, 0, 0, 0, 368,
		369, 1, 0, 0, 0, 369, 371, 1, 0, 0, 0, 370, 368, 1, 0, 0, 0, 371, 372,
		5, 29, 0, 0, 372, 374, 1, 0, 0, 0, 373, 362, 1, 0, 0, 0, 373, 374, 1, 0,
		0, 0, 374, 375, 1, 0, 0, 0, 375, 376, 3, 48, 24, 0, 376, 377, 5, 0, 0,
		1, 377, 33, 1, 0, 0, 0, 378, 379, 3, 30, 15, 0, 379, 388, 5, 15, 0, 0,
		380, 385, 3, 80, 40, 0, 381, 382, 5, 8, 0, 0, 382, 384, 3, 80, 40, 0, 383,
		381, 1, 0, 0, 0, 384, 387, 1, 0, 0, 0, 385, 383, 1, 0, 0, 0, 385, 386,
		1, 0, 0, 0, 386, 389, 1, 0, 0, 0, 387, 385, 1, 0, 0, 0, 388, 380, 1, 0,
		0, 0, 388, 389, 1, 0, 0, 0, 389, 390, 1, 0, 0, 0, 390, 391, 5, 16, 0, 0,
		391, 392, 5, 11, 0, 0, 392, 395, 3, 42, 21, 0, 393, 394, 5, 2, 0, 0, 394,
		396, 3, 48, 24, 0, 395, 393, 1, 0, 0, 0, 395, 396, 1, 0, 0, 0, 396, 35,
		1, 0, 0, 0, 397, 399, 3, 52, 26, 0, 398, 397, 1, 0, 0, 0, 399, 402, 1,
		0, 0, 0, 400, 398, 1, 0, 0, 0, 400, 401, 1, 0, 0, 0, 401, 414, 1, 0, 0,
		0, 402, 400, 1, 0, 0, 0, 403, 415, 3, 54, 27, 0, 404, 407, 3, 38, 19, 0,
		405, 407, 3, 72, 36, 0, 406, 404, 1, 0, 0, 0, 406, 405, 1, 0, 0, 0, 407,
		411, 1, 0, 0, 0, 408, 410, 3, 60, 30, 0, 409, 408, 1, 0, 0, 0, 410, 413,
		1, 0, 0, 0, 411, 409, 1, 0, 0, 0, 411, 412, 1, 0, 0, 0, 412, 415, 1, 0,
		0, 0, 413, 411, 1, 0, 0, 0, 414, 403, 1, 0, 0, 0, 414, 406, 1, 0, 0, 0,
		415, 37, 1, 0, 0, 0, 416, 417, 5, 50, 0, 0, 417, 426, 5, 25, 0, 0, 418,
		423, 3, 40, 20, 0, 419, 420, 5, 8, 0, 0, 420, 422, 3, 40, 20, 0, 421, 419,
		1, 0, 0, 0, 422, 425, 1, 0, 0, 0, 423, 421, 1, 0, 0, 0, 423, 424, 1, 0,
		0, 0, 424, 427, 1, 0, 0, 0, 425, 423, 1, 0, 0, 0, 426, 418, 1, 0, 0, 0,
		426, 427, 1, 0, 0, 0, 427, 428, 1, 0, 0, 0, 428, 429, 5, 27, 0, 0, 429,
		39, 1, 0, 0, 0, 430, 431, 5, 15, 0, 0, 431, 432, 3, 48, 24, 0, 432, 433,
		5, 8, 0, 0, 433, 434, 3, 48, 24, 0, 434, 435, 5, 16, 0, 0, 435, 41, 1,
		0, 0, 0, 436, 440, 3, 44, 22, 0, 437, 440, 3, 78, 39, 0, 438, 440, 3, 86,
		43, 0, 439, 436, 1, 0, 0, 0, 439, 437, 1, 0, 0, 0, 439, 438, 1, 0, 0, 0,
		440, 442, 1, 0, 0, 0, 441, 443, 3, 84, 42, 0, 442, 441, 1, 0, 0, 0, 442,
		443, 1, 0, 0, 0, 443, 43, 1, 0, 0, 0, 444, 445, 5, 50, 0, 0, 445, 446,
		5, 15, 0, 0, 446, 447, 3, 42, 21, 0, 447, 448, 5, 8, 0, 0, 448, 449, 3,
		42, 21, 0, 449, 450, 5, 16, 0, 0, 450, 45, 1, 0, 0, 0, 451, 452, 3, 42,
		21, 0, 452, 453, 5, 0, 0, 1, 453, 47, 1, 0, 0, 0, 454, 460, 3, 36, 18,
		0, 455, 456, 3, 50, 25, 0, 456, 457, 3, 36, 18, 0, 457, 459, 1, 0, 0, 0,
		458, 455, 1, 0, 0, 0, 459, 462, 1, 0, 0, 0, 460, 458, 1, 0, 0, 0, 460,
		461, 1, 0, 0, 0, 461, 49, 1, 0, 0, 0, 462, 460, 1, 0, 0, 0, 463, 464, 7,
		4, 0, 0, 464, 51, 1, 0, 0, 0, 465, 466, 7, 5, 0, 0, 466, 53, 1, 0, 0, 0,
		467, 468, 5, 51, 0, 0, 468, 473, 3, 56, 28, 0, 469, 470, 5, 8, 0, 0, 470,
		472, 3, 56, 28, 0, 471, 469, 1, 0, 0, 0, 472, 475, 1, 0, 0, 0, 473, 471,
		1, 0, 0, 0, 473, 474, 1, 0, 0, 0, 474, 476, 1, 0, 0, 0, 475, 473, 1, 0,
		0, 0, 476, 477, 5, 29, 0, 0, 477, 478, 3, 48, 24, 0, 478, 55, 1, 0, 0,
		0, 479, 480, 3, 58, 29, 0, 480, 481, 5, 2, 0, 0, 481, 482, 3, 48, 24, 0,
		482, 57, 1, 0, 0, 0, 483, 486, 3, 30, 15, 0, 484, 485, 5, 11, 0, 0, 485,
		487, 3, 42, 21, 0, 486, 484, 1, 0, 0, 0, 486, 487, 1, 0, 0, 0, 487, 59,
		1, 0, 0, 0, 488, 494, 7, 6, 0, 0, 489, 490, 3, 88, 44, 0, 490, 491, 5,
		70, 0, 0, 491, 493, 1, 0, 0, 0, 492, 489, 1, 0, 0, 0, 493, 496, 1, 0, 0,
		0, 494, 492, 1, 0, 0, 0, 494, 495, 1, 0, 0, 0, 495, 497, 1, 0, 0, 0, 496,
		494, 1, 0, 0, 0, 497, 498, 3, 88, 44, 0, 498, 499, 3, 62, 31, 0, 499, 61,
		1, 0, 0, 0, 500, 502, 3, 64, 32, 0, 501, 500, 1, 0, 0, 0, 502, 505, 1,
		0, 0, 0, 503, 501, 1, 0, 0, 0, 503, 504, 1, 0, 0, 0, 504, 507, 1, 0, 0,
		0, 505, 503, 1, 0, 0, 0, 506, 508, 3, 66, 33, 0, 507, 506, 1, 0, 0, 0,
		507, 508, 1, 0, 0, 0, 508, 510, 1, 0, 0, 0, 509, 511, 3, 68, 34, 0, 510,
		509, 1, 0, 0, 0, 510, 511, 1, 0, 0, 0, 511, 63, 1, 0, 0, 0, 512, 513, 5,
		71, 0, 0, 513, 518, 3, 48, 24, 0, 514, 515, 5, 8, 0, 0, 515, 517, 3, 48,
		24, 0, 516, 514, 1, 0, 0, 0, 517, 520, 1, 0, 0, 0, 518, 516, 1, 0, 0, 0,
		518, 519, 1, 0, 0, 0, 519, 521, 1, 0, 0, 0, 520, 518, 1, 0, 0, 0, 521,
		522, 5, 72, 0, 0, 522, 65, 1, 0, 0, 0, 523, 524, 5, 73, 0, 0, 524, 525,
		5, 49, 0, 0, 525, 67, 1, 0, 0, 0, 526, 530, 5, 15, 0, 0, 527, 528, 3, 70,
		35, 0, 528, 529, 5, 74, 0, 0, 529, 531, 1, 0, 0, 0, 530, 527, 1, 0, 0,
		0, 530, 531, 1, 0, 0, 0, 531, 540, 1, 0, 0, 0, 532, 537, 3, 48, 24, 0,
		533, 534, 5, 8, 0, 0, 534, 536, 3, 48, 24, 0, 535, 533, 1, 0, 0, 0, 536,
		539, 1, 0, 0, 0, 537, 535, 1, 0, 0, 0, 537, 538, 1, 0, 0, 0, 538, 541,
		1, 0, 0, 0, 539, 537, 1, 0, 0, 0, 540, 532, 1, 0, 0, 0, 540, 541, 1, 0,
		0, 0, 541, 542, 1, 0, 0, 0, 542, 543, 5, 16, 0, 0, 543, 69, 1, 0, 0, 0,
		544, 549, 3, 58, 29, 0, 545, 546, 5, 8, 0, 0, 546, 548, 3, 58, 29, 0, 547,
		545, 1, 0, 0, 0, 548, 551, 1, 0, 0, 0, 549, 547, 1, 0, 0, 0, 549, 550,
		1, 0, 0, 0, 550, 554, 1, 0, 0, 0, 551, 549, 1, 0, 0, 0, 552, 553, 5, 3,
		0, 0, 553, 555, 3, 56, 28, 0, 554, 552, 1, 0, 0, 0, 554, 555, 1, 0, 0,
		0, 555, 563, 1, 0, 0, 0, 556, 557, 3, 30, 15, 0, 557, 558, 5, 11, 0, 0,
		558, 559, 3, 42, 21, 0, 559, 560, 5, 2, 0, 0, 560, 561, 3, 48, 24, 0, 561,
		563, 1, 0, 0, 0, 562, 544, 1, 0, 0, 0, 562, 556, 1, 0, 0, 0, 563, 71, 1,
		0, 0, 0, 564, 621, 7, 7, 0, 0, 565, 567, 5, 86, 0, 0, 566, 565, 1, 0, 0,
		0, 567, 568, 1, 0, 0, 0, 568, 566, 1, 0, 0, 0, 568, 569, 1, 0, 0, 0, 569,
		621, 1, 0, 0, 0, 570, 571, 5, 79, 0, 0, 571, 621, 3, 88, 44, 0, 572, 577,
		3, 82, 41, 0, 573, 574, 5, 15, 0, 0, 574, 575, 3, 42, 21, 0, 575, 576,
		5, 16, 0, 0, 576, 578, 1, 0, 0, 0, 577, 573, 1, 0, 0, 0, 577, 578, 1, 0,
		0, 0, 578, 579, 1, 0, 0, 0, 579, 588, 5, 25, 0, 0, 580, 585, 3, 74, 37,
		0, 581, 582, 5, 8, 0, 0, 582, 584, 3, 74, 37, 0, 583, 581, 1, 0, 0, 0,
		584, 587, 1, 0, 0, 0, 585, 583, 1, 0, 0, 0, 585, 586, 1, 0, 0, 0, 586,
		589, 1, 0, 0, 0, 587, 585, 1, 0, 0, 0, 588, 580, 1, 0, 0, 0, 588, 589,
		1, 0, 0, 0, 589, 590, 1, 0, 0, 0, 590, 591, 5, 27, 0, 0, 591, 621, 1, 0,
		0, 0, 592, 593, 7, 8, 0, 0, 593, 594, 5, 25, 0, 0, 594, 599, 3, 76, 38,
		0, 595, 596, 5, 8, 0, 0, 596, 598, 3, 76, 38, 0, 597, 595, 1, 0, 0, 0,
		598, 601, 1, 0, 0, 0, 599, 597, 1, 0, 0, 0, 599, 600, 1, 0, 0, 0, 600,
		602, 1, 0, 0, 0, 601, 599, 1, 0, 0, 0, 602, 603, 5, 27, 0, 0, 603, 621,
		1, 0, 0, 0, 604, 605, 5, 37, 0, 0, 605, 606, 3, 48, 24, 0, 606, 607, 5,
		80, 0, 0, 607, 608, 3, 48, 24, 0, 608, 609, 5, 38, 0, 0, 609, 610, 3, 48,
		24, 0, 610, 611, 5, 81, 0, 0, 611, 621, 1, 0, 0, 0, 612, 613, 5, 15, 0,
		0, 613, 614, 3, 48, 24, 0, 614, 615, 5, 16, 0, 0, 615, 621, 1, 0, 0, 0,
		616, 621, 3, 78, 39, 0, 617, 618, 3, 86, 43, 0, 618, 619, 3, 62, 31, 0,
		619, 621, 1, 0, 0, 0, 620, 564, 1, 0, 0, 0, 620, 566, 1, 0, 0, 0, 620,
		570, 1, 0, 0, 0, 620, 572, 1, 0, 0, 0, 620, 592, 1, 0, 0, 0, 620, 604,
		1, 0, 0, 0, 620, 612, 1, 0, 0, 0, 620, 616, 1, 0, 0, 0, 620, 617, 1, 0,
		0, 0, 621, 73, 1, 0, 0, 0, 622, 625, 3, 48, 24, 0, 623, 624, 5, 82, 0,
		0, 624, 626, 3, 48, 24, 0, 625, 623, 1, 0, 0, 0, 625, 626, 1, 0, 0, 0,
		626, 75, 1, 0, 0, 0, 627, 634, 3, 88, 44, 0, 628, 629, 5, 11, 0, 0, 629,
		630, 3, 42, 21, 0, 630, 631, 5, 2, 0, 0, 631, 635, 1, 0, 0, 0, 632, 635,
		5, 2, 0, 0, 633, 635, 5, 11, 0, 0, 634, 628, 1, 0, 0, 0, 634, 632, 1, 0,
		0, 0, 634, 633, 1, 0, 0, 0, 635, 636, 1, 0, 0, 0, 636, 637, 3, 48, 24,
		0, 637, 77, 1, 0, 0, 0, 638, 639, 3, 82, 41, 0, 639, 640, 5, 15, 0, 0,
		640, 641, 3, 42, 21, 0, 641, 642, 5, 16, 0, 0, 642, 656, 1, 0, 0, 0, 643,
		644, 7, 8, 0, 0, 644, 645, 5, 15, 0, 0, 645, 650, 3, 80, 40, 0, 646, 647,
		5, 8, 0, 0, 647, 649, 3, 80, 40, 0, 648, 646, 1, 0, 0, 0, 649, 652, 1,
		0, 0, 0, 650, 648, 1, 0, 0, 0, 650, 651, 1, 0, 0, 0, 651, 653, 1, 0, 0,
		0, 652, 650, 1, 0, 0, 0, 653, 654, 5, 16, 0, 0, 654, 656, 1, 0, 0, 0, 655,
		638, 1, 0, 0, 0, 655, 643, 1, 0, 0, 0, 656, 79, 1, 0, 0, 0, 657, 658, 3,
		88, 44, 0, 658, 659, 5, 11, 0, 0, 659, 660, 3, 42, 21, 0, 660, 81, 1, 0,
		0, 0, 661, 662, 7, 9, 0, 0, 662, 83, 1, 0, 0, 0, 663, 665, 5, 71, 0, 0,
		664, 666, 7, 10, 0, 0, 665, 664, 1, 0, 0, 0, 666, 667, 1, 0, 0, 0, 667,
		665, 1, 0, 0, 0, 667, 668, 1, 0, 0, 0, 668, 669, 1, 0, 0, 0, 669, 670,
		5, 72, 0, 0, 670, 85, 1, 0, 0, 0, 671, 672, 3, 30, 15, 0, 672, 673, 5,
		84, 0, 0, 673, 675, 1, 0, 0, 0, 674, 671, 1, 0, 0, 0, 674, 675, 1, 0, 0,
		0, 675, 676, 1, 0, 0, 0, 676, 681, 3, 30, 15, 0, 677, 678, 5, 70, 0, 0,
		678, 680, 3, 88, 44, 0, 679, 677, 1, 0, 0, 0, 680, 683, 1, 0, 0, 0, 681,
		679, 1, 0, 0, 0, 681, 682, 1, 0, 0, 0, 682, 87, 1, 0, 0, 0, 683, 681, 1,
		0, 0, 0, 684, 687, 3, 30, 15, 0, 685, 687, 7, 11, 0, 0, 686, 684, 1, 0,
		0, 0, 686, 685, 1, 0, 0, 0, 687, 89, 1, 0, 0, 0, 80, 101, 109, 114, 116,
		130, 139, 151, 157, 171, 174, 181, 187, 191, 195, 204, 208, 211, 215, 225,
		232, 238, 246, 249, 255, 262, 270, 273, 286, 293, 297, 300, 302, 310, 313,
		325, 332, 341, 354, 358, 368, 373, 385, 388, 395, 400, 406, 411, 414, 423,
		426, 439, 442, 460, 473, 486, 494, 503, 507, 510, 518, 530, 537, 540, 549,
		554, 562, 568, 577, 585, 588, 599, 620, 625, 634, 650, 655, 667, 674, 681,
		686,
	}
	deserializer := antlr.NewATNDeserializer(nil)
	staticData.atn = deserializer.Deserialize(staticData.serializedATN)
	atn := staticData.atn
	staticData.decisionToDFA = make([]*antlr.DFA, len(atn.DecisionToState))
	decisionToDFA := staticData.decisionToDFA
	for index, state := range atn.DecisionToState {
		decisionToDFA[index] = antlr.NewDFA(state, index)
	}
}

// ATLParserInit initializes any static state used to implement ATLParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewATLParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func ATLParserInit() {
	staticData := &ATLParserStaticData
	staticData.once.Do(atlParserInit)
}

// NewATLParser produces a new parser instance for the optional input antlr.TokenStream.
func NewATLParser(input antlr.TokenStream) *ATLParser {
	ATLParserInit()
	this := new(ATLParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &ATLParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "ATL.g4"

	return this
}

// ATLParser tokens.
const (
	ATLParserEOF           = antlr.TokenEOF
	ATLParserT__0          = 1
	ATLParserT__1          = 2
	ATLParserT__2          = 3
	ATLParserT__3          = 4
	ATLParserT__4          = 5
	ATLParserT__5          = 6
	ATLParserT__6          = 7
	ATLParserT__7          = 8
	ATLParserT__8          = 9
	ATLParserT__9          = 10
	ATLParserT__10         = 11
	ATLParserT__11         = 12
	ATLParserT__12         = 13
	ATLParserT__13         = 14
	ATLParserT__14         = 15
	ATLParserT__15         = 16
	ATLParserT__16         = 17
	ATLParserT__17         = 18
	ATLParserT__18         = 19
	ATLParserT__19         = 20
	ATLParserT__20         = 21
	ATLParserT__21         = 22
	ATLParserT__22         = 23
	ATLParserT__23         = 24
	ATLParserT__24         = 25
	ATLParserT__25         = 26
	ATLParserT__26         = 27
	ATLParserT__27         = 28
	ATLParserT__28         = 29
	ATLParserT__29         = 30
	ATLParserT__30         = 31
	ATLParserT__31         = 32
	ATLParserT__32         = 33
	ATLParserT__33         = 34
	ATLParserT__34         = 35
	ATLParserT__35         = 36
	ATLParserT__36         = 37
	ATLParserT__37         = 38
	ATLParserT__38         = 39
	ATLParserT__39         = 40
	ATLParserT__40         = 41
	ATLParserT__41         = 42
	ATLParserT__42         = 43
	ATLParserT__43         = 44
	ATLParserT__44         = 45
	ATLParserT__45         = 46
	ATLParserT__46         = 47
	ATLParserT__47         = 48
	ATLParserT__48         = 49
	ATLParserT__49         = 50
	ATLParserT__50         = 51
	ATLParserT__51         = 52
	ATLParserT__52         = 53
	ATLParserT__53         = 54
	ATLParserT__54         = 55
	ATLParserT__55         = 56
	ATLParserT__56         = 57
	ATLParserT__57         = 58
	ATLParserT__58         = 59
	ATLParserT__59         = 60
	ATLParserT__60         = 61
	ATLParserT__61         = 62
	ATLParserT__62         = 63
	ATLParserT__63         = 64
	ATLParserT__64         = 65
	ATLParserT__65         = 66
	ATLParserT__66         = 67
	ATLParserT__67         = 68
	ATLParserT__68         = 69
	ATLParserT__69         = 70
	ATLParserT__70         = 71
	ATLParserT__71         = 72
	ATLParserT__72         = 73
	ATLParserT__73         = 74
	ATLParserT__74         = 75
	ATLParserT__75         = 76
	ATLParserT__76         = 77
	ATLParserT__77         = 78
	ATLParserT__78         = 79
	ATLParserT__79         = 80
	ATLParserT__80         = 81
	ATLParserT__81         = 82
	ATLParserT__82         = 83
	ATLParserT__83         = 84
	ATLParserESCAPED_NAME  = 85
	ATLParserSTRING        = 86
	ATLParserREAL          = 87
	ATLParserINTEGER       = 88
	ATLParserNAME          = 89
	ATLParserLINE_COMMENT  = 90
	ATLParserBLOCK_COMMENT = 91
	ATLParserSPACE         = 92
)

// ATLParser rules.
const (
	ATLParserRULE_unit               = 0
	ATLParserRULE_moduleHeader       = 1
	ATLParserRULE_model              = 2
	ATLParserRULE_helper             = 3
	ATLParserRULE_parameters         = 4
	ATLParserRULE_transformationRule = 5
	ATLParserRULE_inputPattern       = 6
	ATLParserRULE_input              = 7
	ATLParserRULE_outputPattern      = 8
	ATLParserRULE_output             = 9
	ATLParserRULE_featureBindings    = 10
	ATLParserRULE_featureBinding     = 11
	ATLParserRULE_block              = 12
	ATLParserRULE_body               = 13
	ATLParserRULE_statement          = 14
	ATLParserRULE_name               = 15
	ATLParserRULE_wholeExpression    = 16
	ATLParserRULE_localOperation     = 17
	ATLParserRULE_operand            = 18
	ATLParserRULE_mapLiteral         = 19
	ATLParserRULE_mapEntry           = 20
	ATLParserRULE_typeName           = 21
	ATLParserRULE_mapType            = 22
	ATLParserRULE_wholeType          = 23
	ATLParserRULE_expression         = 24
	ATLParserRULE_binaryOperator     = 25
	ATLParserRULE_prefixOperator     = 26
	ATLParserRULE_letExpression      = 27
	ATLParserRULE_binding            = 28
	ATLParserRULE_variable           = 29
	ATLParserRULE_suffix             = 30
	ATLParserRULE_selection          = 31
	ATLParserRULE_qualifiers         = 32
	ATLParserRULE_atPre              = 33
	ATLParserRULE_arguments          = 34
	ATLParserRULE_iterators          = 35
	ATLParserRULE_primary            = 36
	ATLParserRULE_item               = 37
	ATLParserRULE_tuplePart          = 38
	ATLParserRULE_structuredType     = 39
	ATLParserRULE_partType           = 40
	ATLParserRULE_collectionKind     = 41
	ATLParserRULE_bounds             = 42
	ATLParserRULE_path               = 43
	ATLParserRULE_anyName            = 44
)

// IUnitContext is an interface to support dynamic dispatch.
type IUnitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetLibraries returns the libraries rule context list.
	GetLibraries() []INameContext

	// SetLibraries sets the libraries rule context list.
	SetLibraries([]INameContext)

	// Getter signatures
	EOF() antlr.TerminalNode
	ModuleHeader() IModuleHeaderContext
	AllName() []INameContext
	Name(i int) INameContext
	Expression() IExpressionContext
	AllHelper() []IHelperContext
	Helper(i int) IHelperContext
	AllTransformationRule() []ITransformationRuleContext
	TransformationRule(i int) ITransformationRuleContext

	// IsUnitContext differentiates from other interfaces.
	IsUnitContext()
}

type UnitContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	_name     INameContext
	libraries []INameContext
}

func NewEmptyUnitContext() *UnitContext {
	var p = new(UnitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_unit
	return p
}

func InitEmptyUnitContext(p *UnitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_unit
}

func (*UnitContext) IsUnitContext() {}

func NewUnitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnitContext {
	var p = new(UnitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_unit

	return p
}

func (s *UnitContext) GetParser() antlr.Parser { return s.parser }

func (s *UnitContext) Get_name() INameContext { return s._name }

func (s *UnitContext) Set_name(v INameContext) { s._name = v }

func (s *UnitContext) GetLibraries() []INameContext { return s.libraries }

func (s *UnitContext) SetLibraries(v []INameContext) { s.libraries = v }

func (s *UnitContext) EOF() antlr.TerminalNode {
	return s.GetToken(ATLParserEOF, 0)
}

func (s *UnitContext) ModuleHeader() IModuleHeaderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModuleHeaderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModuleHeaderContext)
}

func (s *UnitContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *UnitContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *UnitContext) AllHelper() []IHelperContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IHelperContext); ok {
			len++
		}
	}

	tst := make([]IHelperContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IHelperContext); ok {
			tst[i] = t.(IHelperContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Helper(i int) IHelperContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHelperContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHelperContext)
}

func (s *UnitContext) AllTransformationRule() []ITransformationRuleContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITransformationRuleContext); ok {
			len++
		}
	}

	tst := make([]ITransformationRuleContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITransformationRuleContext); ok {
			tst[i] = t.(ITransformationRuleContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) TransformationRule(i int) ITransformationRuleContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITransformationRuleContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITransformationRuleContext)
}

func (s *UnitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Unit() (localctx IUnitContext) {
	localctx = NewUnitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, ATLParserRULE_unit)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(101)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ATLParserT__5:
		{
			p.SetState(90)
			p.ModuleHeader()
		}

	case ATLParserT__0:
		{
			p.SetState(91)
			p.Match(ATLParserT__0)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(92)
			p.Name()
		}
		{
			p.SetState(93)
			p.Match(ATLParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(94)
			p.Expression()
		}
		{
			p.SetState(95)
			p.Match(ATLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ATLParserT__3:
		{
			p.SetState(97)
			p.Match(ATLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(98)
			p.Name()
		}
		{
			p.SetState(99)
			p.Match(ATLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(109)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__4 {
		{
			p.SetState(103)
			p.Match(ATLParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(104)

			var _x = p.Name()

			localctx.(*UnitContext)._name = _x
		}
		localctx.(*UnitContext).libraries = append(localctx.(*UnitContext).libraries, localctx.(*UnitContext)._name)
		{
			p.SetState(105)
			p.Match(ATLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(111)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(116)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16651264) != 0 {
		p.SetState(114)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case ATLParserT__11:
			{
				p.SetState(112)
				p.Helper()
			}

		case ATLParserT__9, ATLParserT__16, ATLParserT__17, ATLParserT__18, ATLParserT__19, ATLParserT__20, ATLParserT__21, ATLParserT__22:
			{
				p.SetState(113)
				p.TransformationRule()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(118)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(119)
		p.Match(ATLParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IModuleHeaderContext is an interface to support dynamic dispatch.
type IModuleHeaderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetDirection returns the direction token.
	GetDirection() antlr.Token

	// SetDirection sets the direction token.
	SetDirection(antlr.Token)

	// Get_model returns the _model rule contexts.
	Get_model() IModelContext

	// Set_model sets the _model rule contexts.
	Set_model(IModelContext)

	// GetOutputs returns the outputs rule context list.
	GetOutputs() []IModelContext

	// GetInputs returns the inputs rule context list.
	GetInputs() []IModelContext

	// SetOutputs sets the outputs rule context list.
	SetOutputs([]IModelContext)

	// SetInputs sets the inputs rule context list.
	SetInputs([]IModelContext)

	// Getter signatures
	Name() INameContext
	AllModel() []IModelContext
	Model(i int) IModelContext

	// IsModuleHeaderContext differentiates from other interfaces.
	IsModuleHeaderContext()
}

type ModuleHeaderContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	_model    IModelContext
	outputs   []IModelContext
	direction antlr.Token
	inputs    []IModelContext
}

func NewEmptyModuleHeaderContext() *ModuleHeaderContext {
	var p = new(ModuleHeaderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_moduleHeader
	return p
}

func InitEmptyModuleHeaderContext(p *ModuleHeaderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_moduleHeader
}

func (*ModuleHeaderContext) IsModuleHeaderContext() {}

func NewModuleHeaderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModuleHeaderContext {
	var p = new(ModuleHeaderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_moduleHeader

	return p
}

func (s *ModuleHeaderContext) GetParser() antlr.Parser { return s.parser }

func (s *ModuleHeaderContext) GetDirection() antlr.Token { return s.direction }

func (s *ModuleHeaderContext) SetDirection(v antlr.Token) { s.direction = v }

func (s *ModuleHeaderContext) Get_model() IModelContext { return s._model }

func (s *ModuleHeaderContext) Set_model(v IModelContext) { s._model = v }

func (s *ModuleHeaderContext) GetOutputs() []IModelContext { return s.outputs }

func (s *ModuleHeaderContext) GetInputs() []IModelContext { return s.inputs }

func (s *ModuleHeaderContext) SetOutputs(v []IModelContext) { s.outputs = v }

func (s *ModuleHeaderContext) SetInputs(v []IModelContext) { s.inputs = v }

func (s *ModuleHeaderContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ModuleHeaderContext) AllModel() []IModelContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IModelContext); ok {
			len++
		}
	}

	tst := make([]IModelContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IModelContext); ok {
			tst[i] = t.(IModelContext)
			i++
		}
	}

	return tst
}

func (s *ModuleHeaderContext) Model(i int) IModelContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IModelContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IModelContext)
}

func (s *ModuleHeaderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModuleHeaderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) ModuleHeader() (localctx IModuleHeaderContext) {
	localctx = NewModuleHeaderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, ATLParserRULE_moduleHeader)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(121)
		p.Match(ATLParserT__5)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(122)
		p.Name()
	}
	{
		p.SetState(123)
		p.Match(ATLParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(124)
		p.Match(ATLParserT__6)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(125)

		var _x = p.Model()

		localctx.(*ModuleHeaderContext)._model = _x
	}
	localctx.(*ModuleHeaderContext).outputs = append(localctx.(*ModuleHeaderContext).outputs, localctx.(*ModuleHeaderContext)._model)
	p.SetState(130)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__7 {
		{
			p.SetState(126)
			p.Match(ATLParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(127)

			var _x = p.Model()

			localctx.(*ModuleHeaderContext)._model = _x
		}
		localctx.(*ModuleHeaderContext).outputs = append(localctx.(*ModuleHeaderContext).outputs, localctx.(*ModuleHeaderContext)._model)

		p.SetState(132)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(133)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*ModuleHeaderContext).direction = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == ATLParserT__8 || _la == ATLParserT__9) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*ModuleHeaderContext).direction = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(134)

		var _x = p.Model()

		localctx.(*ModuleHeaderContext)._model = _x
	}
	localctx.(*ModuleHeaderContext).inputs = append(localctx.(*ModuleHeaderContext).inputs, localctx.(*ModuleHeaderContext)._model)
	p.SetState(139)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__7 {
		{
			p.SetState(135)
			p.Match(ATLParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(136)

			var _x = p.Model()

			localctx.(*ModuleHeaderContext)._model = _x
		}
		localctx.(*ModuleHeaderContext).inputs = append(localctx.(*ModuleHeaderContext).inputs, localctx.(*ModuleHeaderContext)._model)

		p.SetState(141)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(142)
		p.Match(ATLParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IModelContext is an interface to support dynamic dispatch.
type IModelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext

	// IsModelContext differentiates from other interfaces.
	IsModelContext()
}

type ModelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyModelContext() *ModelContext {
	var p = new(ModelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_model
	return p
}

func InitEmptyModelContext(p *ModelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_model
}

func (*ModelContext) IsModelContext() {}

func NewModelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ModelContext {
	var p = new(ModelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_model

	return p
}

func (s *ModelContext) GetParser() antlr.Parser { return s.parser }

func (s *ModelContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *ModelContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ModelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ModelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Model() (localctx IModelContext) {
	localctx = NewModelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, ATLParserRULE_model)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(144)
		p.Name()
	}
	{
		p.SetState(145)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(146)
		p.Name()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IHelperContext is an interface to support dynamic dispatch.
type IHelperContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOwner returns the owner rule contexts.
	GetOwner() ITypeNameContext

	// GetResult returns the result rule contexts.
	GetResult() ITypeNameContext

	// SetOwner sets the owner rule contexts.
	SetOwner(ITypeNameContext)

	// SetResult sets the result rule contexts.
	SetResult(ITypeNameContext)

	// Getter signatures
	AnyName() IAnyNameContext
	Expression() IExpressionContext
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext
	Parameters() IParametersContext

	// IsHelperContext differentiates from other interfaces.
	IsHelperContext()
}

type HelperContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	owner  ITypeNameContext
	result ITypeNameContext
}

func NewEmptyHelperContext() *HelperContext {
	var p = new(HelperContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_helper
	return p
}

func InitEmptyHelperContext(p *HelperContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_helper
}

func (*HelperContext) IsHelperContext() {}

func NewHelperContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HelperContext {
	var p = new(HelperContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_helper

	return p
}

func (s *HelperContext) GetParser() antlr.Parser { return s.parser }

func (s *HelperContext) GetOwner() ITypeNameContext { return s.owner }

func (s *HelperContext) GetResult() ITypeNameContext { return s.result }

func (s *HelperContext) SetOwner(v ITypeNameContext) { s.owner = v }

func (s *HelperContext) SetResult(v ITypeNameContext) { s.result = v }

func (s *HelperContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *HelperContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *HelperContext) AllTypeName() []ITypeNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeNameContext); ok {
			len++
		}
	}

	tst := make([]ITypeNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeNameContext); ok {
			tst[i] = t.(ITypeNameContext)
			i++
		}
	}

	return tst
}

func (s *HelperContext) TypeName(i int) ITypeNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *HelperContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *HelperContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HelperContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Helper() (localctx IHelperContext) {
	localctx = NewHelperContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, ATLParserRULE_helper)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(148)
		p.Match(ATLParserT__11)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(151)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__12 {
		{
			p.SetState(149)
			p.Match(ATLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(150)

			var _x = p.TypeName()

			localctx.(*HelperContext).owner = _x
		}

	}
	{
		p.SetState(153)
		p.Match(ATLParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(154)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(155)
		p.AnyName()
	}
	p.SetState(157)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__14 {
		{
			p.SetState(156)
			p.Parameters()
		}

	}
	{
		p.SetState(159)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(160)

		var _x = p.TypeName()

		localctx.(*HelperContext).result = _x
	}
	{
		p.SetState(161)
		p.Match(ATLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(162)
		p.Expression()
	}
	{
		p.SetState(163)
		p.Match(ATLParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IParametersContext is an interface to support dynamic dispatch.
type IParametersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPartType() []IPartTypeContext
	PartType(i int) IPartTypeContext

	// IsParametersContext differentiates from other interfaces.
	IsParametersContext()
}

type ParametersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParametersContext() *ParametersContext {
	var p = new(ParametersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_parameters

	return p
}

func (s *ParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *ParametersContext) AllPartType() []IPartTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPartTypeContext); ok {
			len++
		}
	}

	tst := make([]IPartTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPartTypeContext); ok {
			tst[i] = t.(IPartTypeContext)
			i++
		}
	}

	return tst
}

func (s *ParametersContext) PartType(i int) IPartTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartTypeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartTypeContext)
}

func (s *ParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, ATLParserRULE_parameters)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(165)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(174)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2301339512833411342) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&35878915) != 0) {
		{
			p.SetState(166)
			p.PartType()
		}
		p.SetState(171)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(167)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(168)
				p.PartType()
			}

			p.SetState(173)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(176)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITransformationRuleContext is an interface to support dynamic dispatch.
type ITransformationRuleContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetS17 returns the s17 token.
	GetS17() antlr.Token

	// GetS18 returns the s18 token.
	GetS18() antlr.Token

	// GetS19 returns the s19 token.
	GetS19() antlr.Token

	// GetS20 returns the s20 token.
	GetS20() antlr.Token

	// GetS10 returns the s10 token.
	GetS10() antlr.Token

	// GetS21 returns the s21 token.
	GetS21() antlr.Token

	// GetS22 returns the s22 token.
	GetS22() antlr.Token

	// Get_tset196 returns the _tset196 token.
	Get_tset196() antlr.Token

	// SetS17 sets the s17 token.
	SetS17(antlr.Token)

	// SetS18 sets the s18 token.
	SetS18(antlr.Token)

	// SetS19 sets the s19 token.
	SetS19(antlr.Token)

	// SetS20 sets the s20 token.
	SetS20(antlr.Token)

	// SetS10 sets the s10 token.
	SetS10(antlr.Token)

	// SetS21 sets the s21 token.
	SetS21(antlr.Token)

	// SetS22 sets the s22 token.
	SetS22(antlr.Token)

	// Set_tset196 sets the _tset196 token.
	Set_tset196(antlr.Token)

	// GetModifiers returns the modifiers token list.
	GetModifiers() []antlr.Token

	// SetModifiers sets the modifiers token list.
	SetModifiers([]antlr.Token)

	// GetSuper returns the super rule contexts.
	GetSuper() INameContext

	// SetSuper sets the super rule contexts.
	SetSuper(INameContext)

	// Getter signatures
	AnyName() IAnyNameContext
	Parameters() IParametersContext
	InputPattern() IInputPatternContext
	OutputPattern() IOutputPatternContext
	Block() IBlockContext
	Name() INameContext
	AllBinding() []IBindingContext
	Binding(i int) IBindingContext

	// IsTransformationRuleContext differentiates from other interfaces.
	IsTransformationRuleContext()
}

type TransformationRuleContext struct {
	antlr.BaseParserRuleContext
	parser    antlr.Parser
	s17       antlr.Token
	modifiers []antlr.Token
	s18       antlr.Token
	s19       antlr.Token
	s20       antlr.Token
	s10       antlr.Token
	s21       antlr.Token
	s22       antlr.Token
	_tset196  antlr.Token
	super     INameContext
}

func NewEmptyTransformationRuleContext() *TransformationRuleContext {
	var p = new(TransformationRuleContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_transformationRule
	return p
}

func InitEmptyTransformationRuleContext(p *TransformationRuleContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_transformationRule
}

func (*TransformationRuleContext) IsTransformationRuleContext() {}

func NewTransformationRuleContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TransformationRuleContext {
	var p = new(TransformationRuleContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_transformationRule

	return p
}

func (s *TransformationRuleContext) GetParser() antlr.Parser { return s.parser }

func (s *TransformationRuleContext) GetS17() antlr.Token { return s.s17 }

func (s *TransformationRuleContext) GetS18() antlr.Token { return s.s18 }

func (s *TransformationRuleContext) GetS19() antlr.Token { return s.s19 }

func (s *TransformationRuleContext) GetS20() antlr.Token { return s.s20 }

func (s *TransformationRuleContext) GetS10() antlr.Token { return s.s10 }

func (s *TransformationRuleContext) GetS21() antlr.Token { return s.s21 }

func (s *TransformationRuleContext) GetS22() antlr.Token { return s.s22 }

func (s *TransformationRuleContext) Get_tset196() antlr.Token { return s._tset196 }

func (s *TransformationRuleContext) SetS17(v antlr.Token) { s.s17 = v }

func (s *TransformationRuleContext) SetS18(v antlr.Token) { s.s18 = v }

func (s *TransformationRuleContext) SetS19(v antlr.Token) { s.s19 = v }

func (s *TransformationRuleContext) SetS20(v antlr.Token) { s.s20 = v }

func (s *TransformationRuleContext) SetS10(v antlr.Token) { s.s10 = v }

func (s *TransformationRuleContext) SetS21(v antlr.Token) { s.s21 = v }

func (s *TransformationRuleContext) SetS22(v antlr.Token) { s.s22 = v }

func (s *TransformationRuleContext) Set_tset196(v antlr.Token) { s._tset196 = v }

func (s *TransformationRuleContext) GetModifiers() []antlr.Token { return s.modifiers }

func (s *TransformationRuleContext) SetModifiers(v []antlr.Token) { s.modifiers = v }

func (s *TransformationRuleContext) GetSuper() INameContext { return s.super }

func (s *TransformationRuleContext) SetSuper(v INameContext) { s.super = v }

func (s *TransformationRuleContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *TransformationRuleContext) Parameters() IParametersContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParametersContext)
}

func (s *TransformationRuleContext) InputPattern() IInputPatternContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInputPatternContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInputPatternContext)
}

func (s *TransformationRuleContext) OutputPattern() IOutputPatternContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOutputPatternContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOutputPatternContext)
}

func (s *TransformationRuleContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *TransformationRuleContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *TransformationRuleContext) AllBinding() []IBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBindingContext); ok {
			len++
		}
	}

	tst := make([]IBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBindingContext); ok {
			tst[i] = t.(IBindingContext)
			i++
		}
	}

	return tst
}

func (s *TransformationRuleContext) Binding(i int) IBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingContext)
}

func (s *TransformationRuleContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TransformationRuleContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) TransformationRule() (localctx ITransformationRuleContext) {
	localctx = NewTransformationRuleContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, ATLParserRULE_transformationRule)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(181)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8258560) != 0 {
		{
			p.SetState(178)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*TransformationRuleContext)._tset196 = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8258560) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*TransformationRuleContext)._tset196 = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		localctx.(*TransformationRuleContext).modifiers = append(localctx.(*TransformationRuleContext).modifiers, localctx.(*TransformationRuleContext)._tset196)

		p.SetState(183)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(184)
		p.Match(ATLParserT__22)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(185)
		p.AnyName()
	}
	p.SetState(187)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__14 {
		{
			p.SetState(186)
			p.Parameters()
		}

	}
	p.SetState(191)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__23 {
		{
			p.SetState(189)
			p.Match(ATLParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(190)

			var _x = p.Name()

			localctx.(*TransformationRuleContext).super = _x
		}

	}
	{
		p.SetState(193)
		p.Match(ATLParserT__24)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(195)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__8 {
		{
			p.SetState(194)
			p.InputPattern()
		}

	}
	p.SetState(208)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__25 {
		{
			p.SetState(197)
			p.Match(ATLParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(198)
			p.Match(ATLParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(204)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2251283712866034) != 0) || _la == ATLParserESCAPED_NAME || _la == ATLParserNAME {
			{
				p.SetState(199)
				p.Binding()
			}
			{
				p.SetState(200)
				p.Match(ATLParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(206)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(207)
			p.Match(ATLParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(211)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__29 {
		{
			p.SetState(210)
			p.OutputPattern()
		}

	}
	p.SetState(215)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__27 {
		{
			p.SetState(213)
			p.Match(ATLParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(214)
			p.Block()
		}

	}
	{
		p.SetState(217)
		p.Match(ATLParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IInputPatternContext is an interface to support dynamic dispatch.
type IInputPatternContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllInput() []IInputContext
	Input(i int) IInputContext
	Expression() IExpressionContext

	// IsInputPatternContext differentiates from other interfaces.
	IsInputPatternContext()
}

type InputPatternContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInputPatternContext() *InputPatternContext {
	var p = new(InputPatternContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_inputPattern
	return p
}

func InitEmptyInputPatternContext(p *InputPatternContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_inputPattern
}

func (*InputPatternContext) IsInputPatternContext() {}

func NewInputPatternContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InputPatternContext {
	var p = new(InputPatternContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_inputPattern

	return p
}

func (s *InputPatternContext) GetParser() antlr.Parser { return s.parser }

func (s *InputPatternContext) AllInput() []IInputContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInputContext); ok {
			len++
		}
	}

	tst := make([]IInputContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInputContext); ok {
			tst[i] = t.(IInputContext)
			i++
		}
	}

	return tst
}

func (s *InputPatternContext) Input(i int) IInputContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInputContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInputContext)
}

func (s *InputPatternContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *InputPatternContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InputPatternContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) InputPattern() (localctx IInputPatternContext) {
	localctx = NewInputPatternContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, ATLParserRULE_inputPattern)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(219)
		p.Match(ATLParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(220)
		p.Input()
	}
	p.SetState(225)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__7 {
		{
			p.SetState(221)
			p.Match(ATLParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(222)
			p.Input()
		}

		p.SetState(227)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__14 {
		{
			p.SetState(228)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(229)
			p.Expression()
		}
		{
			p.SetState(230)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IInputContext is an interface to support dynamic dispatch.
type IInputContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Get_name returns the _name rule contexts.
	Get_name() INameContext

	// Set_name sets the _name rule contexts.
	Set_name(INameContext)

	// GetModels returns the models rule context list.
	GetModels() []INameContext

	// SetModels sets the models rule context list.
	SetModels([]INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	StructuredType() IStructuredTypeContext
	Path() IPathContext

	// IsInputContext differentiates from other interfaces.
	IsInputContext()
}

type InputContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	_name  INameContext
	models []INameContext
}

func NewEmptyInputContext() *InputContext {
	var p = new(InputContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_input
	return p
}

func InitEmptyInputContext(p *InputContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_input
}

func (*InputContext) IsInputContext() {}

func NewInputContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InputContext {
	var p = new(InputContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_input

	return p
}

func (s *InputContext) GetParser() antlr.Parser { return s.parser }

func (s *InputContext) Get_name() INameContext { return s._name }

func (s *InputContext) Set_name(v INameContext) { s._name = v }

func (s *InputContext) GetModels() []INameContext { return s.models }

func (s *InputContext) SetModels(v []INameContext) { s.models = v }

func (s *InputContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *InputContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *InputContext) StructuredType() IStructuredTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStructuredTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStructuredTypeContext)
}

func (s *InputContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *InputContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InputContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Input() (localctx IInputContext) {
	localctx = NewInputContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, ATLParserRULE_input)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(234)
		p.Name()
	}
	{
		p.SetState(235)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(238)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 20, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(236)
			p.StructuredType()
		}

	case 2:
		{
			p.SetState(237)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.SetState(249)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__28 {
		{
			p.SetState(240)
			p.Match(ATLParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(241)

			var _x = p.Name()

			localctx.(*InputContext)._name = _x
		}
		localctx.(*InputContext).models = append(localctx.(*InputContext).models, localctx.(*InputContext)._name)
		p.SetState(246)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(242)
					p.Match(ATLParserT__7)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(243)

					var _x = p.Name()

					localctx.(*InputContext)._name = _x
				}
				localctx.(*InputContext).models = append(localctx.(*InputContext).models, localctx.(*InputContext)._name)

			}
			p.SetState(248)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 21, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IOutputPatternContext is an interface to support dynamic dispatch.
type IOutputPatternContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetDrop returns the drop token.
	GetDrop() antlr.Token

	// SetDrop sets the drop token.
	SetDrop(antlr.Token)

	// Getter signatures
	AllOutput() []IOutputContext
	Output(i int) IOutputContext

	// IsOutputPatternContext differentiates from other interfaces.
	IsOutputPatternContext()
}

type OutputPatternContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	drop   antlr.Token
}

func NewEmptyOutputPatternContext() *OutputPatternContext {
	var p = new(OutputPatternContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_outputPattern
	return p
}

func InitEmptyOutputPatternContext(p *OutputPatternContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_outputPattern
}

func (*OutputPatternContext) IsOutputPatternContext() {}

func NewOutputPatternContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OutputPatternContext {
	var p = new(OutputPatternContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_outputPattern

	return p
}

func (s *OutputPatternContext) GetParser() antlr.Parser { return s.parser }

func (s *OutputPatternContext) GetDrop() antlr.Token { return s.drop }

func (s *OutputPatternContext) SetDrop(v antlr.Token) { s.drop = v }

func (s *OutputPatternContext) AllOutput() []IOutputContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOutputContext); ok {
			len++
		}
	}

	tst := make([]IOutputContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOutputContext); ok {
			tst[i] = t.(IOutputContext)
			i++
		}
	}

	return tst
}

func (s *OutputPatternContext) Output(i int) IOutputContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOutputContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOutputContext)
}

func (s *OutputPatternContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OutputPatternContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) OutputPattern() (localctx IOutputPatternContext) {
	localctx = NewOutputPatternContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, ATLParserRULE_outputPattern)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(251)
		p.Match(ATLParserT__29)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(273)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 26, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(252)

			var _m = p.Match(ATLParserT__30)

			localctx.(*OutputPatternContext).drop = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(253)

			var _m = p.Match(ATLParserT__30)

			localctx.(*OutputPatternContext).drop = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(255)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__7 {
			{
				p.SetState(254)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(257)
			p.Output()
		}
		p.SetState(262)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(258)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(259)
				p.Output()
			}

			p.SetState(264)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 3:
		{
			p.SetState(265)
			p.Output()
		}
		p.SetState(270)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(266)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(267)
				p.Output()
			}

			p.SetState(272)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IOutputContext is an interface to support dynamic dispatch.
type IOutputContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetIterator returns the iterator rule contexts.
	GetIterator() INameContext

	// GetInto returns the into rule contexts.
	GetInto() INameContext

	// SetIterator sets the iterator rule contexts.
	SetIterator(INameContext)

	// SetInto sets the into rule contexts.
	SetInto(INameContext)

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	Path() IPathContext
	Expression() IExpressionContext
	FeatureBindings() IFeatureBindingsContext

	// IsOutputContext differentiates from other interfaces.
	IsOutputContext()
}

type OutputContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	iterator INameContext
	into     INameContext
}

func NewEmptyOutputContext() *OutputContext {
	var p = new(OutputContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_output
	return p
}

func InitEmptyOutputContext(p *OutputContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_output
}

func (*OutputContext) IsOutputContext() {}

func NewOutputContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OutputContext {
	var p = new(OutputContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_output

	return p
}

func (s *OutputContext) GetParser() antlr.Parser { return s.parser }

func (s *OutputContext) GetIterator() INameContext { return s.iterator }

func (s *OutputContext) GetInto() INameContext { return s.into }

func (s *OutputContext) SetIterator(v INameContext) { s.iterator = v }

func (s *OutputContext) SetInto(v INameContext) { s.into = v }

func (s *OutputContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *OutputContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *OutputContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *OutputContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *OutputContext) FeatureBindings() IFeatureBindingsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFeatureBindingsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFeatureBindingsContext)
}

func (s *OutputContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OutputContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Output() (localctx IOutputContext) {
	localctx = NewOutputContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, ATLParserRULE_output)
	var _la int

	p.SetState(302)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 31, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(275)
			p.Name()
		}
		{
			p.SetState(276)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(277)
			p.Match(ATLParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(278)
			p.Path()
		}
		{
			p.SetState(279)
			p.Match(ATLParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(280)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(281)

			var _x = p.Name()

			localctx.(*OutputContext).iterator = _x
		}
		{
			p.SetState(282)
			p.Match(ATLParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(283)
			p.Expression()
		}
		{
			p.SetState(284)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(286)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__14 {
			{
				p.SetState(285)
				p.FeatureBindings()
			}

		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(288)
			p.Name()
		}
		{
			p.SetState(289)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)
			p.Path()
		}
		p.SetState(293)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__28 {
			{
				p.SetState(291)
				p.Match(ATLParserT__28)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(292)

				var _x = p.Name()

				localctx.(*OutputContext).into = _x
			}

		}
		p.SetState(297)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__33 {
			{
				p.SetState(295)
				p.Match(ATLParserT__33)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(296)
				p.Name()
			}

		}
		p.SetState(300)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__14 {
			{
				p.SetState(299)
				p.FeatureBindings()
			}

		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFeatureBindingsContext is an interface to support dynamic dispatch.
type IFeatureBindingsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllFeatureBinding() []IFeatureBindingContext
	FeatureBinding(i int) IFeatureBindingContext

	// IsFeatureBindingsContext differentiates from other interfaces.
	IsFeatureBindingsContext()
}

type FeatureBindingsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFeatureBindingsContext() *FeatureBindingsContext {
	var p = new(FeatureBindingsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_featureBindings
	return p
}

func InitEmptyFeatureBindingsContext(p *FeatureBindingsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_featureBindings
}

func (*FeatureBindingsContext) IsFeatureBindingsContext() {}

func NewFeatureBindingsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FeatureBindingsContext {
	var p = new(FeatureBindingsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_featureBindings

	return p
}

func (s *FeatureBindingsContext) GetParser() antlr.Parser { return s.parser }

func (s *FeatureBindingsContext) AllFeatureBinding() []IFeatureBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFeatureBindingContext); ok {
			len++
		}
	}

	tst := make([]IFeatureBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFeatureBindingContext); ok {
			tst[i] = t.(IFeatureBindingContext)
			i++
		}
	}

	return tst
}

func (s *FeatureBindingsContext) FeatureBinding(i int) IFeatureBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFeatureBindingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFeatureBindingContext)
}

func (s *FeatureBindingsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FeatureBindingsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) FeatureBindings() (localctx IFeatureBindingsContext) {
	localctx = NewFeatureBindingsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, ATLParserRULE_featureBindings)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(304)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(313)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2301339512833411342) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&35878915) != 0) {
		{
			p.SetState(305)
			p.FeatureBinding()
		}
		p.SetState(310)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(306)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(307)
				p.FeatureBinding()
			}

			p.SetState(312)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(315)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IFeatureBindingContext is an interface to support dynamic dispatch.
type IFeatureBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetArrow returns the arrow token.
	GetArrow() antlr.Token

	// SetArrow sets the arrow token.
	SetArrow(antlr.Token)

	// Getter signatures
	AnyName() IAnyNameContext
	Expression() IExpressionContext

	// IsFeatureBindingContext differentiates from other interfaces.
	IsFeatureBindingContext()
}

type FeatureBindingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	arrow  antlr.Token
}

func NewEmptyFeatureBindingContext() *FeatureBindingContext {
	var p = new(FeatureBindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_featureBinding
	return p
}

func InitEmptyFeatureBindingContext(p *FeatureBindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_featureBinding
}

func (*FeatureBindingContext) IsFeatureBindingContext() {}

func NewFeatureBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FeatureBindingContext {
	var p = new(FeatureBindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_featureBinding

	return p
}

func (s *FeatureBindingContext) GetParser() antlr.Parser { return s.parser }

func (s *FeatureBindingContext) GetArrow() antlr.Token { return s.arrow }

func (s *FeatureBindingContext) SetArrow(v antlr.Token) { s.arrow = v }

func (s *FeatureBindingContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *FeatureBindingContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *FeatureBindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FeatureBindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) FeatureBinding() (localctx IFeatureBindingContext) {
	localctx = NewFeatureBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, ATLParserRULE_featureBinding)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(317)
		p.AnyName()
	}
	{
		p.SetState(318)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*FeatureBindingContext).arrow = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == ATLParserT__34 || _la == ATLParserT__35) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*FeatureBindingContext).arrow = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(319)
		p.Expression()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBlockContext is an interface to support dynamic dispatch.
type IBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllStatement() []IStatementContext
	Statement(i int) IStatementContext

	// IsBlockContext differentiates from other interfaces.
	IsBlockContext()
}

type BlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBlockContext() *BlockContext {
	var p = new(BlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) AllStatement() []IStatementContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStatementContext); ok {
			len++
		}
	}

	tst := make([]IStatementContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStatementContext); ok {
			tst[i] = t.(IStatementContext)
			i++
		}
	}

	return tst
}

func (s *BlockContext) Statement(i int) IStatementContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, ATLParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(321)
		p.Match(ATLParserT__24)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(325)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&63050016121353970) != 0) || ((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&32537601) != 0) {
		{
			p.SetState(322)
			p.Statement()
		}

		p.SetState(327)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(328)
		p.Match(ATLParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBodyContext is an interface to support dynamic dispatch.
type IBodyContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Block() IBlockContext
	Statement() IStatementContext

	// IsBodyContext differentiates from other interfaces.
	IsBodyContext()
}

type BodyContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBodyContext() *BodyContext {
	var p = new(BodyContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = new(BodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

func (s *BodyContext) Statement() IStatementContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStatementContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStatementContext)
}

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Body() (localctx IBodyContext) {
	localctx = NewBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, ATLParserRULE_body)
	p.SetState(332)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ATLParserT__24:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(330)
			p.Block()
		}

	case ATLParserT__0, ATLParserT__3, ATLParserT__4, ATLParserT__5, ATLParserT__6, ATLParserT__8, ATLParserT__9, ATLParserT__11, ATLParserT__12, ATLParserT__13, ATLParserT__14, ATLParserT__16, ATLParserT__17, ATLParserT__18, ATLParserT__19, ATLParserT__20, ATLParserT__21, ATLParserT__22, ATLParserT__23, ATLParserT__25, ATLParserT__27, ATLParserT__29, ATLParserT__30, ATLParserT__31, ATLParserT__32, ATLParserT__33, ATLParserT__36, ATLParserT__38, ATLParserT__39, ATLParserT__40, ATLParserT__41, ATLParserT__42, ATLParserT__43, ATLParserT__44, ATLParserT__45, ATLParserT__46, ATLParserT__47, ATLParserT__48, ATLParserT__49, ATLParserT__50, ATLParserT__51, ATLParserT__53, ATLParserT__54, ATLParserT__64, ATLParserT__74, ATLParserT__75, ATLParserT__76, ATLParserT__77, ATLParserT__78, ATLParserESCAPED_NAME, ATLParserSTRING, ATLParserREAL, ATLParserINTEGER, ATLParserNAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(331)
			p.Statement()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsStatementContext differentiates from other interfaces.
	IsStatementContext()
}

type StatementContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStatementContext() *StatementContext {
	var p = new(StatementContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) CopyAll(ctx *StatementContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type PlainStatementContext struct {
	StatementContext
	arrow antlr.Token
}

func NewPlainStatementContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PlainStatementContext {
	var p = new(PlainStatementContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *PlainStatementContext) GetArrow() antlr.Token { return s.arrow }

func (s *PlainStatementContext) SetArrow(v antlr.Token) { s.arrow = v }

func (s *PlainStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PlainStatementContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *PlainStatementContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type ForStatementContext struct {
	StatementContext
}

func NewForStatementContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ForStatementContext {
	var p = new(ForStatementContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *ForStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ForStatementContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *ForStatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ForStatementContext) Block() IBlockContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBlockContext)
}

type IfStatementContext struct {
	StatementContext
}

func NewIfStatementContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IfStatementContext {
	var p = new(IfStatementContext)

	InitEmptyStatementContext(&p.StatementContext)
	p.parser = parser
	p.CopyAll(ctx.(*StatementContext))

	return p
}

func (s *IfStatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IfStatementContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *IfStatementContext) AllBody() []IBodyContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBodyContext); ok {
			len++
		}
	}

	tst := make([]IBodyContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBodyContext); ok {
			tst[i] = t.(IBodyContext)
			i++
		}
	}

	return tst
}

func (s *IfStatementContext) Body(i int) IBodyContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (p *ATLParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, ATLParserRULE_statement)
	var _la int

	p.SetState(358)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 38, p.GetParserRuleContext()) {
	case 1:
		localctx = NewIfStatementContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(334)
			p.Match(ATLParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(335)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(336)
			p.Expression()
		}
		{
			p.SetState(337)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(338)
			p.Body()
		}
		p.SetState(341)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 36, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(339)
				p.Match(ATLParserT__37)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(340)
				p.Body()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 2:
		localctx = NewForStatementContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(343)
			p.Match(ATLParserT__38)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(344)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(345)
			p.Name()
		}
		{
			p.SetState(346)
			p.Match(ATLParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(347)
			p.Expression()
		}
		{
			p.SetState(348)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(349)
			p.Block()
		}

	case 3:
		localctx = NewPlainStatementContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(351)
			p.Expression()
		}
		p.SetState(354)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__34 || _la == ATLParserT__35 {
			{
				p.SetState(352)

				var _lt = p.GetTokenStream().LT(1)

				localctx.(*PlainStatementContext).arrow = _lt

				_la = p.GetTokenStream().LA(1)

				if !(_la == ATLParserT__34 || _la == ATLParserT__35) {
					var _ri = p.GetErrorHandler().RecoverInline(p)

					localctx.(*PlainStatementContext).arrow = _ri
				} else {
					p.GetErrorHandler().ReportMatch(p)
					p.Consume()
				}
			}
			{
				p.SetState(353)
				p.Expression()
			}

		}
		{
			p.SetState(356)
			p.Match(ATLParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	ESCAPED_NAME() antlr.TerminalNode

	// IsNameContext differentiates from other interfaces.
	IsNameContext()
}

type NameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNameContext() *NameContext {
	var p = new(NameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(ATLParserNAME, 0)
}

func (s *NameContext) ESCAPED_NAME() antlr.TerminalNode {
	return s.GetToken(ATLParserESCAPED_NAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, ATLParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(360)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2251283712866034) != 0) || _la == ATLParserESCAPED_NAME || _la == ATLParserNAME) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IWholeExpressionContext is an interface to support dynamic dispatch.
type IWholeExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Expression() IExpressionContext
	EOF() antlr.TerminalNode
	AllLocalOperation() []ILocalOperationContext
	LocalOperation(i int) ILocalOperationContext

	// IsWholeExpressionContext differentiates from other interfaces.
	IsWholeExpressionContext()
}

type WholeExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWholeExpressionContext() *WholeExpressionContext {
	var p = new(WholeExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_wholeExpression
	return p
}

func InitEmptyWholeExpressionContext(p *WholeExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_wholeExpression
}

func (*WholeExpressionContext) IsWholeExpressionContext() {}

func NewWholeExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WholeExpressionContext {
	var p = new(WholeExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_wholeExpression

	return p
}

func (s *WholeExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *WholeExpressionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *WholeExpressionContext) EOF() antlr.TerminalNode {
	return s.GetToken(ATLParserEOF, 0)
}

func (s *WholeExpressionContext) AllLocalOperation() []ILocalOperationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ILocalOperationContext); ok {
			len++
		}
	}

	tst := make([]ILocalOperationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ILocalOperationContext); ok {
			tst[i] = t.(ILocalOperationContext)
			i++
		}
	}

	return tst
}

func (s *WholeExpressionContext) LocalOperation(i int) ILocalOperationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILocalOperationContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILocalOperationContext)
}

func (s *WholeExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WholeExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) WholeExpression() (localctx IWholeExpressionContext) {
	localctx = NewWholeExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, ATLParserRULE_wholeExpression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(373)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(362)
			p.Match(ATLParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(363)
			p.LocalOperation()
		}
		p.SetState(368)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(364)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(365)
				p.LocalOperation()
			}

			p.SetState(370)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(371)
			p.Match(ATLParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(375)
		p.Expression()
	}
	{
		p.SetState(376)
		p.Match(ATLParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ILocalOperationContext is an interface to support dynamic dispatch.
type ILocalOperationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	TypeName() ITypeNameContext
	AllPartType() []IPartTypeContext
	PartType(i int) IPartTypeContext
	Expression() IExpressionContext

	// IsLocalOperationContext differentiates from other interfaces.
	IsLocalOperationContext()
}

type LocalOperationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLocalOperationContext() *LocalOperationContext {
	var p = new(LocalOperationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_localOperation
	return p
}

func InitEmptyLocalOperationContext(p *LocalOperationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_localOperation
}

func (*LocalOperationContext) IsLocalOperationContext() {}

func NewLocalOperationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LocalOperationContext {
	var p = new(LocalOperationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_localOperation

	return p
}

func (s *LocalOperationContext) GetParser() antlr.Parser { return s.parser }

func (s *LocalOperationContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *LocalOperationContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *LocalOperationContext) AllPartType() []IPartTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPartTypeContext); ok {
			len++
		}
	}

	tst := make([]IPartTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPartTypeContext); ok {
			tst[i] = t.(IPartTypeContext)
			i++
		}
	}

	return tst
}

func (s *LocalOperationContext) PartType(i int) IPartTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartTypeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartTypeContext)
}

func (s *LocalOperationContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *LocalOperationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LocalOperationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) LocalOperation() (localctx ILocalOperationContext) {
	localctx = NewLocalOperationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, ATLParserRULE_localOperation)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(378)
		p.Name()
	}
	{
		p.SetState(379)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(388)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2301339512833411342) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&35878915) != 0) {
		{
			p.SetState(380)
			p.PartType()
		}
		p.SetState(385)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(381)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(382)
				p.PartType()
			}

			p.SetState(387)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(390)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(391)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(392)
		p.TypeName()
	}
	p.SetState(395)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__1 {
		{
			p.SetState(393)
			p.Match(ATLParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(394)
			p.Expression()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LetExpression() ILetExpressionContext
	AllPrefixOperator() []IPrefixOperatorContext
	PrefixOperator(i int) IPrefixOperatorContext
	MapLiteral() IMapLiteralContext
	Primary() IPrimaryContext
	AllSuffix() []ISuffixContext
	Suffix(i int) ISuffixContext

	// IsOperandContext differentiates from other interfaces.
	IsOperandContext()
}

type OperandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperandContext() *OperandContext {
	var p = new(OperandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) LetExpression() ILetExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILetExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILetExpressionContext)
}

func (s *OperandContext) AllPrefixOperator() []IPrefixOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPrefixOperatorContext); ok {
			len++
		}
	}

	tst := make([]IPrefixOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPrefixOperatorContext); ok {
			tst[i] = t.(IPrefixOperatorContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) PrefixOperator(i int) IPrefixOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrefixOperatorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrefixOperatorContext)
}

func (s *OperandContext) MapLiteral() IMapLiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMapLiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMapLiteralContext)
}

func (s *OperandContext) Primary() IPrimaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPrimaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPrimaryContext)
}

func (s *OperandContext) AllSuffix() []ISuffixContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISuffixContext); ok {
			len++
		}
	}

	tst := make([]ISuffixContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISuffixContext); ok {
			tst[i] = t.(ISuffixContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Suffix(i int) ISuffixContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISuffixContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISuffixContext)
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, ATLParserRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(400)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&2051) != 0 {
		{
			p.SetState(397)
			p.PrefixOperator()
		}

		p.SetState(402)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(414)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ATLParserT__50:
		{
			p.SetState(403)
			p.LetExpression()
		}

	case ATLParserT__0, ATLParserT__3, ATLParserT__4, ATLParserT__5, ATLParserT__6, ATLParserT__8, ATLParserT__9, ATLParserT__11, ATLParserT__12, ATLParserT__13, ATLParserT__14, ATLParserT__16, ATLParserT__17, ATLParserT__18, ATLParserT__19, ATLParserT__20, ATLParserT__21, ATLParserT__22, ATLParserT__23, ATLParserT__25, ATLParserT__27, ATLParserT__29, ATLParserT__30, ATLParserT__31, ATLParserT__32, ATLParserT__33, ATLParserT__36, ATLParserT__38, ATLParserT__39, ATLParserT__40, ATLParserT__41, ATLParserT__42, ATLParserT__43, ATLParserT__44, ATLParserT__45, ATLParserT__46, ATLParserT__47, ATLParserT__48, ATLParserT__49, ATLParserT__51, ATLParserT__74, ATLParserT__75, ATLParserT__76, ATLParserT__77, ATLParserT__78, ATLParserESCAPED_NAME, ATLParserSTRING, ATLParserREAL, ATLParserINTEGER, ATLParserNAME:
		p.SetState(406)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 45, p.GetParserRuleContext()) {
		case 1:
			{
				p.SetState(404)
				p.MapLiteral()
			}

		case 2:
			{
				p.SetState(405)
				p.Primary()
			}

		case antlr.ATNInvalidAltNumber:
			goto errorExit
		}
		p.SetState(411)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&15) != 0 {
			{
				p.SetState(408)
				p.Suffix()
			}

			p.SetState(413)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IMapLiteralContext is an interface to support dynamic dispatch.
type IMapLiteralContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllMapEntry() []IMapEntryContext
	MapEntry(i int) IMapEntryContext

	// IsMapLiteralContext differentiates from other interfaces.
	IsMapLiteralContext()
}

type MapLiteralContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMapLiteralContext() *MapLiteralContext {
	var p = new(MapLiteralContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapLiteral
	return p
}

func InitEmptyMapLiteralContext(p *MapLiteralContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapLiteral
}

func (*MapLiteralContext) IsMapLiteralContext() {}

func NewMapLiteralContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MapLiteralContext {
	var p = new(MapLiteralContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_mapLiteral

	return p
}

func (s *MapLiteralContext) GetParser() antlr.Parser { return s.parser }

func (s *MapLiteralContext) AllMapEntry() []IMapEntryContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IMapEntryContext); ok {
			len++
		}
	}

	tst := make([]IMapEntryContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IMapEntryContext); ok {
			tst[i] = t.(IMapEntryContext)
			i++
		}
	}

	return tst
}

func (s *MapLiteralContext) MapEntry(i int) IMapEntryContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMapEntryContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMapEntryContext)
}

func (s *MapLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MapLiteralContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) MapLiteral() (localctx IMapLiteralContext) {
	localctx = NewMapLiteralContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, ATLParserRULE_mapLiteral)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(416)
		p.Match(ATLParserT__49)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(417)
		p.Match(ATLParserT__24)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(426)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__14 {
		{
			p.SetState(418)
			p.MapEntry()
		}
		p.SetState(423)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(419)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(420)
				p.MapEntry()
			}

			p.SetState(425)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(428)
		p.Match(ATLParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IMapEntryContext is an interface to support dynamic dispatch.
type IMapEntryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

	// IsMapEntryContext differentiates from other interfaces.
	IsMapEntryContext()
}

type MapEntryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMapEntryContext() *MapEntryContext {
	var p = new(MapEntryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapEntry
	return p
}

func InitEmptyMapEntryContext(p *MapEntryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapEntry
}

func (*MapEntryContext) IsMapEntryContext() {}

func NewMapEntryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MapEntryContext {
	var p = new(MapEntryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_mapEntry

	return p
}

func (s *MapEntryContext) GetParser() antlr.Parser { return s.parser }

func (s *MapEntryContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *MapEntryContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *MapEntryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MapEntryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) MapEntry() (localctx IMapEntryContext) {
	localctx = NewMapEntryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, ATLParserRULE_mapEntry)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(430)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(431)
		p.Expression()
	}
	{
		p.SetState(432)
		p.Match(ATLParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(433)
		p.Expression()
	}
	{
		p.SetState(434)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITypeNameContext is an interface to support dynamic dispatch.
type ITypeNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	MapType() IMapTypeContext
	StructuredType() IStructuredTypeContext
	Path() IPathContext
	Bounds() IBoundsContext

	// IsTypeNameContext differentiates from other interfaces.
	IsTypeNameContext()
}

type TypeNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTypeNameContext() *TypeNameContext {
	var p = new(TypeNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_typeName
	return p
}

func InitEmptyTypeNameContext(p *TypeNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_typeName
}

func (*TypeNameContext) IsTypeNameContext() {}

func NewTypeNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeNameContext {
	var p = new(TypeNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_typeName

	return p
}

func (s *TypeNameContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeNameContext) MapType() IMapTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMapTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMapTypeContext)
}

func (s *TypeNameContext) StructuredType() IStructuredTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStructuredTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStructuredTypeContext)
}

func (s *TypeNameContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *TypeNameContext) Bounds() IBoundsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBoundsContext)
}

func (s *TypeNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) TypeName() (localctx ITypeNameContext) {
	localctx = NewTypeNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, ATLParserRULE_typeName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(439)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 50, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(436)
			p.MapType()
		}

	case 2:
		{
			p.SetState(437)
			p.StructuredType()
		}

	case 3:
		{
			p.SetState(438)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.SetState(442)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__70 {
		{
			p.SetState(441)
			p.Bounds()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IMapTypeContext is an interface to support dynamic dispatch.
type IMapTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext

	// IsMapTypeContext differentiates from other interfaces.
	IsMapTypeContext()
}

type MapTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMapTypeContext() *MapTypeContext {
	var p = new(MapTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapType
	return p
}

func InitEmptyMapTypeContext(p *MapTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_mapType
}

func (*MapTypeContext) IsMapTypeContext() {}

func NewMapTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MapTypeContext {
	var p = new(MapTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_mapType

	return p
}

func (s *MapTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *MapTypeContext) AllTypeName() []ITypeNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITypeNameContext); ok {
			len++
		}
	}

	tst := make([]ITypeNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITypeNameContext); ok {
			tst[i] = t.(ITypeNameContext)
			i++
		}
	}

	return tst
}

func (s *MapTypeContext) TypeName(i int) ITypeNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *MapTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MapTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) MapType() (localctx IMapTypeContext) {
	localctx = NewMapTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, ATLParserRULE_mapType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(444)
		p.Match(ATLParserT__49)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(445)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(446)
		p.TypeName()
	}
	{
		p.SetState(447)
		p.Match(ATLParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(448)
		p.TypeName()
	}
	{
		p.SetState(449)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IWholeTypeContext is an interface to support dynamic dispatch.
type IWholeTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	TypeName() ITypeNameContext
	EOF() antlr.TerminalNode

	// IsWholeTypeContext differentiates from other interfaces.
	IsWholeTypeContext()
}

type WholeTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWholeTypeContext() *WholeTypeContext {
	var p = new(WholeTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_wholeType
	return p
}

func InitEmptyWholeTypeContext(p *WholeTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_wholeType
}

func (*WholeTypeContext) IsWholeTypeContext() {}

func NewWholeTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WholeTypeContext {
	var p = new(WholeTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_wholeType

	return p
}

func (s *WholeTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *WholeTypeContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *WholeTypeContext) EOF() antlr.TerminalNode {
	return s.GetToken(ATLParserEOF, 0)
}

func (s *WholeTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WholeTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) WholeType() (localctx IWholeTypeContext) {
	localctx = NewWholeTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, ATLParserRULE_wholeType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(451)
		p.TypeName()
	}
	{
		p.SetState(452)
		p.Match(ATLParserEOF)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IExpressionContext is an interface to support dynamic dispatch.
type IExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllOperand() []IOperandContext
	Operand(i int) IOperandContext
	AllBinaryOperator() []IBinaryOperatorContext
	BinaryOperator(i int) IBinaryOperatorContext

	// IsExpressionContext differentiates from other interfaces.
	IsExpressionContext()
}

type ExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyExpressionContext() *ExpressionContext {
	var p = new(ExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) AllOperand() []IOperandContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperandContext); ok {
			len++
		}
	}

	tst := make([]IOperandContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperandContext); ok {
			tst[i] = t.(IOperandContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Operand(i int) IOperandContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandContext)
}

func (s *ExpressionContext) AllBinaryOperator() []IBinaryOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBinaryOperatorContext); ok {
			len++
		}
	}

	tst := make([]IBinaryOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBinaryOperatorContext); ok {
			tst[i] = t.(IBinaryOperatorContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) BinaryOperator(i int) IBinaryOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBinaryOperatorContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBinaryOperatorContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, ATLParserRULE_expression)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(454)
		p.Operand()
	}
	p.SetState(460)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 52, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(455)
				p.BinaryOperator()
			}
			{
				p.SetState(456)
				p.Operand()
			}

		}
		p.SetState(462)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 52, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBinaryOperatorContext is an interface to support dynamic dispatch.
type IBinaryOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsBinaryOperatorContext differentiates from other interfaces.
	IsBinaryOperatorContext()
}

type BinaryOperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBinaryOperatorContext() *BinaryOperatorContext {
	var p = new(BinaryOperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_binaryOperator
	return p
}

func InitEmptyBinaryOperatorContext(p *BinaryOperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_binaryOperator
}

func (*BinaryOperatorContext) IsBinaryOperatorContext() {}

func NewBinaryOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BinaryOperatorContext {
	var p = new(BinaryOperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_binaryOperator

	return p
}

func (s *BinaryOperatorContext) GetParser() antlr.Parser { return s.parser }
func (s *BinaryOperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryOperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) BinaryOperator() (localctx IBinaryOperatorContext) {
	localctx = NewBinaryOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, ATLParserRULE_binaryOperator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(463)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-2)) & ^0x3f) == 0 && ((int64(1)<<(_la-2))&9222351690064199681) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPrefixOperatorContext is an interface to support dynamic dispatch.
type IPrefixOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsPrefixOperatorContext differentiates from other interfaces.
	IsPrefixOperatorContext()
}

type PrefixOperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPrefixOperatorContext() *PrefixOperatorContext {
	var p = new(PrefixOperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_prefixOperator
	return p
}

func InitEmptyPrefixOperatorContext(p *PrefixOperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_prefixOperator
}

func (*PrefixOperatorContext) IsPrefixOperatorContext() {}

func NewPrefixOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrefixOperatorContext {
	var p = new(PrefixOperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_prefixOperator

	return p
}

func (s *PrefixOperatorContext) GetParser() antlr.Parser { return s.parser }
func (s *PrefixOperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixOperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) PrefixOperator() (localctx IPrefixOperatorContext) {
	localctx = NewPrefixOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, ATLParserRULE_prefixOperator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(465)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-54)) & ^0x3f) == 0 && ((int64(1)<<(_la-54))&2051) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ILetExpressionContext is an interface to support dynamic dispatch.
type ILetExpressionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBinding() []IBindingContext
	Binding(i int) IBindingContext
	Expression() IExpressionContext

	// IsLetExpressionContext differentiates from other interfaces.
	IsLetExpressionContext()
}

type LetExpressionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLetExpressionContext() *LetExpressionContext {
	var p = new(LetExpressionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_letExpression
	return p
}

func InitEmptyLetExpressionContext(p *LetExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_letExpression
}

func (*LetExpressionContext) IsLetExpressionContext() {}

func NewLetExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LetExpressionContext {
	var p = new(LetExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_letExpression

	return p
}

func (s *LetExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *LetExpressionContext) AllBinding() []IBindingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBindingContext); ok {
			len++
		}
	}

	tst := make([]IBindingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBindingContext); ok {
			tst[i] = t.(IBindingContext)
			i++
		}
	}

	return tst
}

func (s *LetExpressionContext) Binding(i int) IBindingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingContext)
}

func (s *LetExpressionContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *LetExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LetExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) LetExpression() (localctx ILetExpressionContext) {
	localctx = NewLetExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, ATLParserRULE_letExpression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(467)
		p.Match(ATLParserT__50)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(468)
		p.Binding()
	}
	p.SetState(473)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__7 {
		{
			p.SetState(469)
			p.Match(ATLParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(470)
			p.Binding()
		}

		p.SetState(475)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(476)
		p.Match(ATLParserT__28)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(477)
		p.Expression()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBindingContext is an interface to support dynamic dispatch.
type IBindingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Variable() IVariableContext
	Expression() IExpressionContext

	// IsBindingContext differentiates from other interfaces.
	IsBindingContext()
}

type BindingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBindingContext() *BindingContext {
	var p = new(BindingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_binding

	return p
}

func (s *BindingContext) GetParser() antlr.Parser { return s.parser }

func (s *BindingContext) Variable() IVariableContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariableContext)
}

func (s *BindingContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *BindingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BindingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, ATLParserRULE_binding)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(479)
		p.Variable()
	}
	{
		p.SetState(480)
		p.Match(ATLParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(481)
		p.Expression()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IVariableContext is an interface to support dynamic dispatch.
type IVariableContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	TypeName() ITypeNameContext

	// IsVariableContext differentiates from other interfaces.
	IsVariableContext()
}

type VariableContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyVariableContext() *VariableContext {
	var p = new(VariableContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_variable

	return p
}

func (s *VariableContext) GetParser() antlr.Parser { return s.parser }

func (s *VariableContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *VariableContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *VariableContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *VariableContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, ATLParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(483)
		p.Name()
	}
	p.SetState(486)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__10 {
		{
			p.SetState(484)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(485)
			p.TypeName()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetOperator returns the operator token.
	GetOperator() antlr.Token

	// SetOperator sets the operator token.
	SetOperator(antlr.Token)

	// Getter signatures
	AllAnyName() []IAnyNameContext
	AnyName(i int) IAnyNameContext
	Selection() ISelectionContext

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	operator antlr.Token
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) GetOperator() antlr.Token { return s.operator }

func (s *SuffixContext) SetOperator(v antlr.Token) { s.operator = v }

func (s *SuffixContext) AllAnyName() []IAnyNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnyNameContext); ok {
			len++
		}
	}

	tst := make([]IAnyNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnyNameContext); ok {
			tst[i] = t.(IAnyNameContext)
			i++
		}
	}

	return tst
}

func (s *SuffixContext) AnyName(i int) IAnyNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *SuffixContext) Selection() ISelectionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectionContext)
}

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, ATLParserRULE_suffix)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(488)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SuffixContext).operator = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&15) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SuffixContext).operator = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(494)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(489)
				p.AnyName()
			}
			{
				p.SetState(490)
				p.Match(ATLParserT__69)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(496)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	{
		p.SetState(497)
		p.AnyName()
	}
	{
		p.SetState(498)
		p.Selection()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ISelectionContext is an interface to support dynamic dispatch.
type ISelectionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllQualifiers() []IQualifiersContext
	Qualifiers(i int) IQualifiersContext
	AtPre() IAtPreContext
	Arguments() IArgumentsContext

	// IsSelectionContext differentiates from other interfaces.
	IsSelectionContext()
}

type SelectionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySelectionContext() *SelectionContext {
	var p = new(SelectionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_selection
	return p
}

func InitEmptySelectionContext(p *SelectionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_selection
}

func (*SelectionContext) IsSelectionContext() {}

func NewSelectionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectionContext {
	var p = new(SelectionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_selection

	return p
}

func (s *SelectionContext) GetParser() antlr.Parser { return s.parser }

func (s *SelectionContext) AllQualifiers() []IQualifiersContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IQualifiersContext); ok {
			len++
		}
	}

	tst := make([]IQualifiersContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IQualifiersContext); ok {
			tst[i] = t.(IQualifiersContext)
			i++
		}
	}

	return tst
}

func (s *SelectionContext) Qualifiers(i int) IQualifiersContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IQualifiersContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IQualifiersContext)
}

func (s *SelectionContext) AtPre() IAtPreContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAtPreContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAtPreContext)
}

func (s *SelectionContext) Arguments() IArgumentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IArgumentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IArgumentsContext)
}

func (s *SelectionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SelectionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Selection() (localctx ISelectionContext) {
	localctx = NewSelectionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, ATLParserRULE_selection)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(503)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__70 {
		{
			p.SetState(500)
			p.Qualifiers()
		}

		p.SetState(505)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(507)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__72 {
		{
			p.SetState(506)
			p.AtPre()
		}

	}
	p.SetState(510)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__14 {
		{
			p.SetState(509)
			p.Arguments()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IQualifiersContext is an interface to support dynamic dispatch.
type IQualifiersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

	// IsQualifiersContext differentiates from other interfaces.
	IsQualifiersContext()
}

type QualifiersContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyQualifiersContext() *QualifiersContext {
	var p = new(QualifiersContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_qualifiers
	return p
}

func InitEmptyQualifiersContext(p *QualifiersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_qualifiers
}

func (*QualifiersContext) IsQualifiersContext() {}

func NewQualifiersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *QualifiersContext {
	var p = new(QualifiersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_qualifiers

	return p
}

func (s *QualifiersContext) GetParser() antlr.Parser { return s.parser }

func (s *QualifiersContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *QualifiersContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *QualifiersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QualifiersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Qualifiers() (localctx IQualifiersContext) {
	localctx = NewQualifiersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, ATLParserRULE_qualifiers)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(512)
		p.Match(ATLParserT__70)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(513)
		p.Expression()
	}
	p.SetState(518)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__7 {
		{
			p.SetState(514)
			p.Match(ATLParserT__7)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(515)
			p.Expression()
		}

		p.SetState(520)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(521)
		p.Match(ATLParserT__71)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAtPreContext is an interface to support dynamic dispatch.
type IAtPreContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsAtPreContext differentiates from other interfaces.
	IsAtPreContext()
}

type AtPreContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAtPreContext() *AtPreContext {
	var p = new(AtPreContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_atPre
	return p
}

func InitEmptyAtPreContext(p *AtPreContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_atPre
}

func (*AtPreContext) IsAtPreContext() {}

func NewAtPreContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtPreContext {
	var p = new(AtPreContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_atPre

	return p
}

func (s *AtPreContext) GetParser() antlr.Parser { return s.parser }
func (s *AtPreContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtPreContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) AtPre() (localctx IAtPreContext) {
	localctx = NewAtPreContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, ATLParserRULE_atPre)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(523)
		p.Match(ATLParserT__72)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(524)
		p.Match(ATLParserT__48)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Iterators() IIteratorsContext
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

	// IsArgumentsContext differentiates from other interfaces.
	IsArgumentsContext()
}

type ArgumentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyArgumentsContext() *ArgumentsContext {
	var p = new(ArgumentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ArgumentsContext) Iterators() IIteratorsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIteratorsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IIteratorsContext)
}

func (s *ArgumentsContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ArgumentsContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ArgumentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ArgumentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, ATLParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(526)
		p.Match(ATLParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(530)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 60, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(527)
			p.Iterators()
		}
		{
			p.SetState(528)
			p.Match(ATLParserT__73)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(540)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&63050016121353970) != 0) || ((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&32537601) != 0) {
		{
			p.SetState(532)
			p.Expression()
		}
		p.SetState(537)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(533)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(534)
				p.Expression()
			}

			p.SetState(539)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(542)
		p.Match(ATLParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IIteratorsContext is an interface to support dynamic dispatch.
type IIteratorsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsIteratorsContext differentiates from other interfaces.
	IsIteratorsContext()
}

type IteratorsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIteratorsContext() *IteratorsContext {
	var p = new(IteratorsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_iterators
	return p
}

func InitEmptyIteratorsContext(p *IteratorsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_iterators
}

func (*IteratorsContext) IsIteratorsContext() {}

func NewIteratorsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IteratorsContext {
	var p = new(IteratorsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_iterators

	return p
}

func (s *IteratorsContext) GetParser() antlr.Parser { return s.parser }

func (s *IteratorsContext) CopyAll(ctx *IteratorsContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *IteratorsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IteratorsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type NamedIteratorsContext struct {
	IteratorsContext
}

func NewNamedIteratorsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NamedIteratorsContext {
	var p = new(NamedIteratorsContext)

	InitEmptyIteratorsContext(&p.IteratorsContext)
	p.parser = parser
	p.CopyAll(ctx.(*IteratorsContext))

	return p
}

func (s *NamedIteratorsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamedIteratorsContext) AllVariable() []IVariableContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IVariableContext); ok {
			len++
		}
	}

	tst := make([]IVariableContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IVariableContext); ok {
			tst[i] = t.(IVariableContext)
			i++
		}
	}

	return tst
}

func (s *NamedIteratorsContext) Variable(i int) IVariableContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IVariableContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IVariableContext)
}

func (s *NamedIteratorsContext) Binding() IBindingContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBindingContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBindingContext)
}

type AccumulatorOnlyContext struct {
	IteratorsContext
}

func NewAccumulatorOnlyContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AccumulatorOnlyContext {
	var p = new(AccumulatorOnlyContext)

	InitEmptyIteratorsContext(&p.IteratorsContext)
	p.parser = parser
	p.CopyAll(ctx.(*IteratorsContext))

	return p
}

func (s *AccumulatorOnlyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AccumulatorOnlyContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AccumulatorOnlyContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *AccumulatorOnlyContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (p *ATLParser) Iterators() (localctx IIteratorsContext) {
	localctx = NewIteratorsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, ATLParserRULE_iterators)
	var _la int

	p.SetState(562)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 65, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedIteratorsContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(544)
			p.Variable()
		}
		p.SetState(549)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(545)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(546)
				p.Variable()
			}

			p.SetState(551)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(554)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__2 {
			{
				p.SetState(552)
				p.Match(ATLParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(553)
				p.Binding()
			}

		}

	case 2:
		localctx = NewAccumulatorOnlyContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(556)
			p.Name()
		}
		{
			p.SetState(557)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(558)
			p.TypeName()
		}
		{
			p.SetState(559)
			p.Match(ATLParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(560)
			p.Expression()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPrimaryContext is an interface to support dynamic dispatch.
type IPrimaryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsPrimaryContext differentiates from other interfaces.
	IsPrimaryContext()
}

type PrimaryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPrimaryContext() *PrimaryContext {
	var p = new(PrimaryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_primary
	return p
}

func InitEmptyPrimaryContext(p *PrimaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_primary
}

func (*PrimaryContext) IsPrimaryContext() {}

func NewPrimaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrimaryContext {
	var p = new(PrimaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_primary

	return p
}

func (s *PrimaryContext) GetParser() antlr.Parser { return s.parser }

func (s *PrimaryContext) CopyAll(ctx *PrimaryContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *PrimaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrimaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ReferenceContext struct {
	PrimaryContext
}

func NewReferenceContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ReferenceContext {
	var p = new(ReferenceContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ReferenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ReferenceContext) Path() IPathContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPathContext)
}

func (s *ReferenceContext) Selection() ISelectionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISelectionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISelectionContext)
}

type TypeLiteralContext struct {
	PrimaryContext
}

func NewTypeLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TypeLiteralContext {
	var p = new(TypeLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *TypeLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeLiteralContext) StructuredType() IStructuredTypeContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStructuredTypeContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IStructuredTypeContext)
}

type TupleLiteralContext struct {
	PrimaryContext
}

func NewTupleLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *TupleLiteralContext {
	var p = new(TupleLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *TupleLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TupleLiteralContext) AllTuplePart() []ITuplePartContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ITuplePartContext); ok {
			len++
		}
	}

	tst := make([]ITuplePartContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ITuplePartContext); ok {
			tst[i] = t.(ITuplePartContext)
			i++
		}
	}

	return tst
}

func (s *TupleLiteralContext) TuplePart(i int) ITuplePartContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITuplePartContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITuplePartContext)
}

type ConditionalContext struct {
	PrimaryContext
}

func NewConditionalContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConditionalContext {
	var p = new(ConditionalContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ConditionalContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConditionalContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ConditionalContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

type SimpleLiteralContext struct {
	PrimaryContext
}

func NewSimpleLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SimpleLiteralContext {
	var p = new(SimpleLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *SimpleLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SimpleLiteralContext) INTEGER() antlr.TerminalNode {
	return s.GetToken(ATLParserINTEGER, 0)
}

func (s *SimpleLiteralContext) REAL() antlr.TerminalNode {
	return s.GetToken(ATLParserREAL, 0)
}

type StringLiteralContext struct {
	PrimaryContext
}

func NewStringLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *StringLiteralContext {
	var p = new(StringLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *StringLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StringLiteralContext) AllSTRING() []antlr.TerminalNode {
	return s.GetTokens(ATLParserSTRING)
}

func (s *StringLiteralContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(ATLParserSTRING, i)
}

type EnumLiteralContext struct {
	PrimaryContext
}

func NewEnumLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *EnumLiteralContext {
	var p = new(EnumLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *EnumLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumLiteralContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

type CollectionLiteralContext struct {
	PrimaryContext
}

func NewCollectionLiteralContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *CollectionLiteralContext {
	var p = new(CollectionLiteralContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *CollectionLiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CollectionLiteralContext) CollectionKind() ICollectionKindContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICollectionKindContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICollectionKindContext)
}

func (s *CollectionLiteralContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *CollectionLiteralContext) AllItem() []IItemContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IItemContext); ok {
			len++
		}
	}

	tst := make([]IItemContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IItemContext); ok {
			tst[i] = t.(IItemContext)
			i++
		}
	}

	return tst
}

func (s *CollectionLiteralContext) Item(i int) IItemContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IItemContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IItemContext)
}

type ParenthesisedContext struct {
	PrimaryContext
}

func NewParenthesisedContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ParenthesisedContext {
	var p = new(ParenthesisedContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ParenthesisedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParenthesisedContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (p *ATLParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 72, ATLParserRULE_primary)
	var _la int

	p.SetState(620)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 71, p.GetParserRuleContext()) {
	case 1:
		localctx = NewSimpleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(564)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-52)) & ^0x3f) == 0 && ((int64(1)<<(_la-52))&103205044225) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 2:
		localctx = NewStringLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(566)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == ATLParserSTRING {
			{
				p.SetState(565)
				p.Match(ATLParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(568)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 3:
		localctx = NewEnumLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(570)
			p.Match(ATLParserT__78)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(571)
			p.AnyName()
		}

	case 4:
		localctx = NewCollectionLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(572)
			p.CollectionKind()
		}
		p.SetState(577)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == ATLParserT__14 {
			{
				p.SetState(573)
				p.Match(ATLParserT__14)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(574)
				p.TypeName()
			}
			{
				p.SetState(575)
				p.Match(ATLParserT__15)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(579)
			p.Match(ATLParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(588)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&63050016121353970) != 0) || ((int64((_la-65)) & ^0x3f) == 0 && ((int64(1)<<(_la-65))&32537601) != 0) {
			{
				p.SetState(580)
				p.Item()
			}
			p.SetState(585)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == ATLParserT__7 {
				{
					p.SetState(581)
					p.Match(ATLParserT__7)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(582)
					p.Item()
				}

				p.SetState(587)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(590)
			p.Match(ATLParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		localctx = NewTupleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(592)
			_la = p.GetTokenStream().LA(1)

			if !(_la == ATLParserT__44 || _la == ATLParserT__45) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(593)
			p.Match(ATLParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(594)
			p.TuplePart()
		}
		p.SetState(599)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(595)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(596)
				p.TuplePart()
			}

			p.SetState(601)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(602)
			p.Match(ATLParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewConditionalContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(604)
			p.Match(ATLParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(605)
			p.Expression()
		}
		{
			p.SetState(606)
			p.Match(ATLParserT__79)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(607)
			p.Expression()
		}
		{
			p.SetState(608)
			p.Match(ATLParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(609)
			p.Expression()
		}
		{
			p.SetState(610)
			p.Match(ATLParserT__80)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		localctx = NewParenthesisedContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(612)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(613)
			p.Expression()
		}
		{
			p.SetState(614)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 8:
		localctx = NewTypeLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(616)
			p.StructuredType()
		}

	case 9:
		localctx = NewReferenceContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(617)
			p.Path()
		}
		{
			p.SetState(618)
			p.Selection()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IItemContext is an interface to support dynamic dispatch.
type IItemContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

	// IsItemContext differentiates from other interfaces.
	IsItemContext()
}

type ItemContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyItemContext() *ItemContext {
	var p = new(ItemContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_item
	return p
}

func InitEmptyItemContext(p *ItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_item
}

func (*ItemContext) IsItemContext() {}

func NewItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ItemContext {
	var p = new(ItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_item

	return p
}

func (s *ItemContext) GetParser() antlr.Parser { return s.parser }

func (s *ItemContext) AllExpression() []IExpressionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IExpressionContext); ok {
			len++
		}
	}

	tst := make([]IExpressionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IExpressionContext); ok {
			tst[i] = t.(IExpressionContext)
			i++
		}
	}

	return tst
}

func (s *ItemContext) Expression(i int) IExpressionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *ItemContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ItemContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Item() (localctx IItemContext) {
	localctx = NewItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 74, ATLParserRULE_item)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(622)
		p.Expression()
	}
	p.SetState(625)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == ATLParserT__81 {
		{
			p.SetState(623)
			p.Match(ATLParserT__81)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(624)
			p.Expression()
		}

	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ITuplePartContext is an interface to support dynamic dispatch.
type ITuplePartContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AnyName() IAnyNameContext
	Expression() IExpressionContext
	TypeName() ITypeNameContext

	// IsTuplePartContext differentiates from other interfaces.
	IsTuplePartContext()
}

type TuplePartContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyTuplePartContext() *TuplePartContext {
	var p = new(TuplePartContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_tuplePart
	return p
}

func InitEmptyTuplePartContext(p *TuplePartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_tuplePart
}

func (*TuplePartContext) IsTuplePartContext() {}

func NewTuplePartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TuplePartContext {
	var p = new(TuplePartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_tuplePart

	return p
}

func (s *TuplePartContext) GetParser() antlr.Parser { return s.parser }

func (s *TuplePartContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *TuplePartContext) Expression() IExpressionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IExpressionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IExpressionContext)
}

func (s *TuplePartContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *TuplePartContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TuplePartContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) TuplePart() (localctx ITuplePartContext) {
	localctx = NewTuplePartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 76, ATLParserRULE_tuplePart)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(627)
		p.AnyName()
	}
	p.SetState(634)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 73, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(628)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(629)
			p.TypeName()
		}
		{
			p.SetState(630)
			p.Match(ATLParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(632)
			p.Match(ATLParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(633)
			p.Match(ATLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(636)
		p.Expression()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IStructuredTypeContext is an interface to support dynamic dispatch.
type IStructuredTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CollectionKind() ICollectionKindContext
	TypeName() ITypeNameContext
	AllPartType() []IPartTypeContext
	PartType(i int) IPartTypeContext

	// IsStructuredTypeContext differentiates from other interfaces.
	IsStructuredTypeContext()
}

type StructuredTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStructuredTypeContext() *StructuredTypeContext {
	var p = new(StructuredTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_structuredType
	return p
}

func InitEmptyStructuredTypeContext(p *StructuredTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_structuredType
}

func (*StructuredTypeContext) IsStructuredTypeContext() {}

func NewStructuredTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StructuredTypeContext {
	var p = new(StructuredTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_structuredType

	return p
}

func (s *StructuredTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *StructuredTypeContext) CollectionKind() ICollectionKindContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICollectionKindContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICollectionKindContext)
}

func (s *StructuredTypeContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *StructuredTypeContext) AllPartType() []IPartTypeContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPartTypeContext); ok {
			len++
		}
	}

	tst := make([]IPartTypeContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPartTypeContext); ok {
			tst[i] = t.(IPartTypeContext)
			i++
		}
	}

	return tst
}

func (s *StructuredTypeContext) PartType(i int) IPartTypeContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPartTypeContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IPartTypeContext)
}

func (s *StructuredTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StructuredTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) StructuredType() (localctx IStructuredTypeContext) {
	localctx = NewStructuredTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 78, ATLParserRULE_structuredType)
	var _la int

	p.SetState(655)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ATLParserT__39, ATLParserT__40, ATLParserT__41, ATLParserT__42, ATLParserT__43:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(638)
			p.CollectionKind()
		}
		{
			p.SetState(639)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(640)
			p.TypeName()
		}
		{
			p.SetState(641)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case ATLParserT__44, ATLParserT__45:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(643)
			_la = p.GetTokenStream().LA(1)

			if !(_la == ATLParserT__44 || _la == ATLParserT__45) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(644)
			p.Match(ATLParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(645)
			p.PartType()
		}
		p.SetState(650)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == ATLParserT__7 {
			{
				p.SetState(646)
				p.Match(ATLParserT__7)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(647)
				p.PartType()
			}

			p.SetState(652)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(653)
			p.Match(ATLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPartTypeContext is an interface to support dynamic dispatch.
type IPartTypeContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AnyName() IAnyNameContext
	TypeName() ITypeNameContext

	// IsPartTypeContext differentiates from other interfaces.
	IsPartTypeContext()
}

type PartTypeContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPartTypeContext() *PartTypeContext {
	var p = new(PartTypeContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_partType
	return p
}

func InitEmptyPartTypeContext(p *PartTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_partType
}

func (*PartTypeContext) IsPartTypeContext() {}

func NewPartTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PartTypeContext {
	var p = new(PartTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_partType

	return p
}

func (s *PartTypeContext) GetParser() antlr.Parser { return s.parser }

func (s *PartTypeContext) AnyName() IAnyNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *PartTypeContext) TypeName() ITypeNameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ITypeNameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ITypeNameContext)
}

func (s *PartTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PartTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) PartType() (localctx IPartTypeContext) {
	localctx = NewPartTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 80, ATLParserRULE_partType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(657)
		p.AnyName()
	}
	{
		p.SetState(658)
		p.Match(ATLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(659)
		p.TypeName()
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// ICollectionKindContext is an interface to support dynamic dispatch.
type ICollectionKindContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsCollectionKindContext differentiates from other interfaces.
	IsCollectionKindContext()
}

type CollectionKindContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCollectionKindContext() *CollectionKindContext {
	var p = new(CollectionKindContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_collectionKind
	return p
}

func InitEmptyCollectionKindContext(p *CollectionKindContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_collectionKind
}

func (*CollectionKindContext) IsCollectionKindContext() {}

func NewCollectionKindContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CollectionKindContext {
	var p = new(CollectionKindContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_collectionKind

	return p
}

func (s *CollectionKindContext) GetParser() antlr.Parser { return s.parser }
func (s *CollectionKindContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CollectionKindContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) CollectionKind() (localctx ICollectionKindContext) {
	localctx = NewCollectionKindContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 82, ATLParserRULE_collectionKind)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(661)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&34084860461056) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IBoundsContext is an interface to support dynamic dispatch.
type IBoundsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllINTEGER() []antlr.TerminalNode
	INTEGER(i int) antlr.TerminalNode

	// IsBoundsContext differentiates from other interfaces.
	IsBoundsContext()
}

type BoundsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBoundsContext() *BoundsContext {
	var p = new(BoundsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_bounds
	return p
}

func InitEmptyBoundsContext(p *BoundsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_bounds
}

func (*BoundsContext) IsBoundsContext() {}

func NewBoundsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundsContext {
	var p = new(BoundsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_bounds

	return p
}

func (s *BoundsContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundsContext) AllINTEGER() []antlr.TerminalNode {
	return s.GetTokens(ATLParserINTEGER)
}

func (s *BoundsContext) INTEGER(i int) antlr.TerminalNode {
	return s.GetToken(ATLParserINTEGER, i)
}

func (s *BoundsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Bounds() (localctx IBoundsContext) {
	localctx = NewBoundsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 84, ATLParserRULE_bounds)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(663)
		p.Match(ATLParserT__70)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(665)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64((_la-52)) & ^0x3f) == 0 && ((int64(1)<<(_la-52))&71944896517) != 0) {
		{
			p.SetState(664)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-52)) & ^0x3f) == 0 && ((int64(1)<<(_la-52))&71944896517) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(667)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(669)
		p.Match(ATLParserT__71)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IPathContext is an interface to support dynamic dispatch.
type IPathContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllName() []INameContext
	Name(i int) INameContext
	AllAnyName() []IAnyNameContext
	AnyName(i int) IAnyNameContext

	// IsPathContext differentiates from other interfaces.
	IsPathContext()
}

type PathContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPathContext() *PathContext {
	var p = new(PathContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllName() []INameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(INameContext); ok {
			len++
		}
	}

	tst := make([]INameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(INameContext); ok {
			tst[i] = t.(INameContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Name(i int) INameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *PathContext) AllAnyName() []IAnyNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnyNameContext); ok {
			len++
		}
	}

	tst := make([]IAnyNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnyNameContext); ok {
			tst[i] = t.(IAnyNameContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) AnyName(i int) IAnyNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnyNameContext); ok {
			if j == i {
				t = ctx.(antlr.RuleContext)
				break
			}
			j++
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAnyNameContext)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 86, ATLParserRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(674)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 77, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(671)
			p.Name()
		}
		{
			p.SetState(672)
			p.Match(ATLParserT__83)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(676)
		p.Name()
	}
	p.SetState(681)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == ATLParserT__69 {
		{
			p.SetState(677)
			p.Match(ATLParserT__69)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(678)
			p.AnyName()
		}

		p.SetState(683)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}

// IAnyNameContext is an interface to support dynamic dispatch.
type IAnyNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsAnyNameContext differentiates from other interfaces.
	IsAnyNameContext()
}

type AnyNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAnyNameContext() *AnyNameContext {
	var p = new(AnyNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_anyName
	return p
}

func InitEmptyAnyNameContext(p *AnyNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = ATLParserRULE_anyName
}

func (*AnyNameContext) IsAnyNameContext() {}

func NewAnyNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnyNameContext {
	var p = new(AnyNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = ATLParserRULE_anyName

	return p
}

func (s *AnyNameContext) GetParser() antlr.Parser { return s.parser }

func (s *AnyNameContext) Name() INameContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INameContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INameContext)
}

func (s *AnyNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnyNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *ATLParser) AnyName() (localctx IAnyNameContext) {
	localctx = NewAnyNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 88, ATLParserRULE_anyName)
	var _la int

	p.SetState(686)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case ATLParserT__0, ATLParserT__3, ATLParserT__4, ATLParserT__5, ATLParserT__6, ATLParserT__8, ATLParserT__9, ATLParserT__11, ATLParserT__12, ATLParserT__13, ATLParserT__16, ATLParserT__17, ATLParserT__18, ATLParserT__19, ATLParserT__20, ATLParserT__21, ATLParserT__22, ATLParserT__23, ATLParserT__25, ATLParserT__27, ATLParserT__29, ATLParserT__30, ATLParserT__31, ATLParserT__32, ATLParserT__33, ATLParserT__38, ATLParserT__39, ATLParserT__40, ATLParserT__41, ATLParserT__42, ATLParserT__43, ATLParserT__44, ATLParserT__45, ATLParserT__46, ATLParserT__47, ATLParserT__48, ATLParserT__49, ATLParserESCAPED_NAME, ATLParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(684)
			p.Name()
		}

	case ATLParserT__28, ATLParserT__36, ATLParserT__37, ATLParserT__50, ATLParserT__60, ATLParserT__61, ATLParserT__62, ATLParserT__63, ATLParserT__64, ATLParserT__74, ATLParserT__75, ATLParserT__76, ATLParserT__77, ATLParserT__79, ATLParserT__80:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(685)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-29)) & ^0x3f) == 0 && ((int64(1)<<(_la-29))&7811063751901953) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}

errorExit:
	if p.HasError() {
		v := p.GetError()
		localctx.SetException(v)
		p.GetErrorHandler().ReportError(p, v)
		p.GetErrorHandler().Recover(p, v)
		p.SetError(nil)
	}
	p.ExitRule()
	return localctx
	goto errorExit // Trick to prevent compiler error if the label is not used
}
