// Code generated from CompleteOCL.g4 by ANTLR 4.13.2. DO NOT EDIT.

package completegen // CompleteOCL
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

type CompleteOCLParser struct {
	*antlr.BaseParser
}

var CompleteOCLParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func completeoclParserInit() {
	staticData := &CompleteOCLParserStaticData
	staticData.LiteralNames = []string{
		"", "'import'", "'include'", "'library'", "':'", "'::'", "'*'", "';'",
		"'package'", "'endpackage'", "'context'", "'('", "')'", "','", "'inv'",
		"'static'", "'def'", "'='", "'pre'", "'post'", "'body'", "'init'", "'derive'",
		"'/'", "'div'", "'mod'", "'+'", "'-'", "'<'", "'<='", "'>'", "'>='",
		"'<>'", "'and'", "'or'", "'xor'", "'implies'", "'not'", "'let'", "'in'",
		"'.'", "'->'", "'?.'", "'?->'", "'['", "']'", "'@'", "'|'", "'true'",
		"'false'", "'null'", "'invalid'", "'#'", "'{'", "'}'", "'Tuple'", "'TupleType'",
		"'if'", "'then'", "'else'", "'endif'", "'..'", "'Set'", "'OrderedSet'",
		"'Bag'", "'Sequence'", "'Collection'", "'?'", "'!'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "REAL", "INTEGER", "ESCAPED_NAME", "STRING", "NAME", "LINE_COMMENT",
		"BLOCK_COMMENT", "SPACE",
	}
	staticData.RuleNames = []string{
		"document", "importing", "packageBlock", "contextBlock", "parameters",
		"parameter", "classClause", "operationClause", "propertyClause", "label",
		"softKeyword", "wholeExpression", "wholeType", "expression", "binaryOperator",
		"operand", "prefixOperator", "letExpression", "binding", "variable",
		"suffix", "selection", "qualifiers", "atPre", "arguments", "iterators",
		"primary", "item", "tuplePart", "typeName", "structuredType", "partType",
		"collectionKind", "bounds", "path", "name", "anyName",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 76, 510, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 2, 36, 7, 36,
		1, 0, 1, 0, 1, 0, 5, 0, 78, 8, 0, 10, 0, 12, 0, 81, 9, 0, 1, 0, 1, 0, 1,
		1, 1, 1, 1, 1, 1, 1, 3, 1, 89, 8, 1, 1, 1, 1, 1, 3, 1, 93, 8, 1, 1, 1,
		1, 1, 3, 1, 97, 8, 1, 1, 1, 3, 1, 100, 8, 1, 1, 2, 1, 2, 1, 2, 5, 2, 105,
		8, 2, 10, 2, 12, 2, 108, 9, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3,
		116, 8, 3, 1, 3, 1, 3, 1, 3, 3, 3, 121, 8, 3, 3, 3, 123, 8, 3, 1, 3, 5,
		3, 126, 8, 3, 10, 3, 12, 3, 129, 9, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 135,
		8, 3, 1, 3, 4, 3, 138, 8, 3, 11, 3, 12, 3, 139, 1, 3, 1, 3, 1, 3, 1, 3,
		5, 3, 146, 8, 3, 10, 3, 12, 3, 149, 9, 3, 1, 3, 1, 3, 3, 3, 153, 8, 3,
		1, 3, 1, 3, 5, 3, 157, 8, 3, 10, 3, 12, 3, 160, 9, 3, 3, 3, 162, 8, 3,
		1, 4, 1, 4, 1, 4, 5, 4, 167, 8, 4, 10, 4, 12, 4, 170, 9, 4, 1, 5, 1, 5,
		1, 5, 1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 182, 8, 6, 1, 6,
		1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 190, 8, 6, 1, 6, 3, 6, 193, 8, 6, 1,
		6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 200, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1,
		7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 9, 3, 9, 213, 8, 9, 1, 9, 1, 9, 1,
		9, 1, 9, 3, 9, 219, 8, 9, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 12, 1,
		12, 1, 12, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 233, 8, 13, 10, 13, 12, 13,
		236, 9, 13, 1, 14, 1, 14, 1, 15, 5, 15, 241, 8, 15, 10, 15, 12, 15, 244,
		9, 15, 1, 15, 1, 15, 1, 15, 5, 15, 249, 8, 15, 10, 15, 12, 15, 252, 9,
		15, 3, 15, 254, 8, 15, 1, 16, 1, 16, 1, 17, 1, 17, 1, 17, 1, 17, 5, 17,
		262, 8, 17, 10, 17, 12, 17, 265, 9, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1,
		18, 1, 18, 1, 18, 1, 19, 1, 19, 1, 19, 3, 19, 277, 8, 19, 1, 20, 1, 20,
		1, 20, 1, 20, 5, 20, 283, 8, 20, 10, 20, 12, 20, 286, 9, 20, 1, 20, 1,
		20, 1, 20, 1, 21, 5, 21, 292, 8, 21, 10, 21, 12, 21, 295, 9, 21, 1, 21,
		3, 21, 298, 8, 21, 1, 21, 3, 21, 301, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22,
		5, 22, 307, 8, 22, 10, 22, 12, 22, 310, 9, 22, 1, 22, 1, 22, 1, 23, 1,
		23, 1, 23, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 321, 8, 24, 1, 24, 1, 24,
		1, 24, 5, 24, 326, 8, 24, 10, 24, 12, 24, 329, 9, 24, 3, 24, 331, 8, 24,
		1, 24, 1, 24, 1, 25, 1, 25, 1, 25, 5, 25, 338, 8, 25, 10, 25, 12, 25, 341,
		9, 25, 1, 25, 1, 25, 3, 25, 345, 8, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1,
		25, 1, 25, 3, 25, 353, 8, 25, 1, 26, 1, 26, 4, 26, 357, 8, 26, 11, 26,
		12, 26, 358, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 368,
		8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 5, 26, 374, 8, 26, 10, 26, 12, 26, 377,
		9, 26, 3, 26, 379, 8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 5, 26, 388, 8, 26, 10, 26, 12, 26, 391, 9, 26, 1, 26, 1, 26, 1, 26,
		1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 411, 8, 26, 1, 27, 1, 27, 1, 27,
		3, 27, 416, 8, 27, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 3,
		28, 425, 8, 28, 1, 28, 1, 28, 1, 29, 1, 29, 3, 29, 431, 8, 29, 1, 29, 3,
		29, 434, 8, 29, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30,
		1, 30, 1, 30, 5, 30, 446, 8, 30, 10, 30, 12, 30, 449, 9, 30, 1, 30, 1,
		30, 3, 30, 453, 8, 30, 1, 31, 1, 31, 1, 31, 1, 31, 1, 32, 1, 32, 1, 33,
		1, 33, 4, 33, 463, 8, 33, 11, 33, 12, 33, 464, 1, 33, 1, 33, 1, 34, 1,
		34, 1, 34, 3, 34, 472, 8, 34, 1, 34, 1, 34, 1, 34, 5, 34, 477, 8, 34, 10,
		34, 12, 34, 480, 9, 34, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35,
		1, 35, 3, 35, 490, 8, 35, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1,
		36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 1, 36, 3, 36,
		508, 8, 36, 1, 36, 0, 0, 37, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22,
		24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58,
		60, 62, 64, 66, 68, 70, 72, 0, 11, 1, 0, 1, 3, 1, 0, 18, 20, 1, 0, 21,
		22, 4, 0, 1, 3, 8, 10, 14, 16, 18, 22, 3, 0, 6, 6, 17, 17, 23, 36, 2, 0,
		26, 27, 37, 37, 1, 0, 40, 43, 3, 0, 6, 6, 48, 51, 69, 70, 1, 0, 55, 56,
		1, 0, 62, 66, 6, 0, 6, 6, 26, 26, 47, 47, 61, 61, 67, 67, 70, 70, 560,
		0, 79, 1, 0, 0, 0, 2, 84, 1, 0, 0, 0, 4, 101, 1, 0, 0, 0, 6, 161, 1, 0,
		0, 0, 8, 163, 1, 0, 0, 0, 10, 171, 1, 0, 0, 0, 12, 199, 1, 0, 0, 0, 14,
		201, 1, 0, 0, 0, 16, 206, 1, 0, 0, 0, 18, 212, 1, 0, 0, 0, 20, 220, 1,
		0, 0, 0, 22, 222, 1, 0, 0, 0, 24, 225, 1, 0, 0, 0, 26, 228, 1, 0, 0, 0,
		28, 237, 1, 0, 0, 0, 30, 242, 1, 0, 0, 0, 32, 255, 1, 0, 0, 0, 34, 257,
		1, 0, 0, 0, 36, 269, 1, 0, 0, 0, 38, 273, 1, 0, 0, 0, 40, 278, 1, 0, 0,
		0, 42, 293, 1, 0, 0, 0, 44, 302, 1, 0, 0, 0, 46, 313, 1, 0, 0, 0, 48, 316,
		1, 0, 0, 0, 50, 352, 1, 0, 0, 0, 52, 410, 1, 0, 0, 0, 54, 412, 1, 0, 0,
		0, 56, 417, 1, 0, 0, 0, 58, 430, 1, 0, 0, 0, 60, 452, 1, 0, 0, 0, 62, 454,
		1, 0, 0, 0, 64, 458, 1, 0, 0, 0, 66, 460, 1, 0, 0, 0, 68, 471, 1, 0, 0,
		0, 70, 489, 1, 0, 0, 0, 72, 507, 1, 0, 0, 0, 74, 78, 3, 2, 1, 0, 75, 78,
		3, 4, 2, 0, 76, 78, 3, 6, 3, 0, 77, 74, 1, 0, 0, 0, 77, 75, 1, 0, 0, 0,
		77, 76, 1, 0, 0, 0, 78, 81, 1, 0, 0, 0, 79, 77, 1, 0, 0, 0, 79, 80, 1,
		0, 0, 0, 80, 82, 1, 0, 0, 0, 81, 79, 1, 0, 0, 0, 82, 83, 5, 0, 0, 1, 83,
		1, 1, 0, 0, 0, 84, 88, 7, 0, 0, 0, 85, 86, 3, 72, 36, 0, 86, 87, 5, 4,
		0, 0, 87, 89, 1, 0, 0, 0, 88, 85, 1, 0, 0, 0, 88, 89, 1, 0, 0, 0, 89, 92,
		1, 0, 0, 0, 90, 93, 5, 72, 0, 0, 91, 93, 3, 68, 34, 0, 92, 90, 1, 0, 0,
		0, 92, 91, 1, 0, 0, 0, 93, 96, 1, 0, 0, 0, 94, 95, 5, 5, 0, 0, 95, 97,
		5, 6, 0, 0, 96, 94, 1, 0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 99, 1, 0, 0, 0,
		98, 100, 5, 7, 0, 0, 99, 98, 1, 0, 0, 0, 99, 100, 1, 0, 0, 0, 100, 3, 1,
		0, 0, 0, 101, 102, 5, 8, 0, 0, 102, 106, 3, 68, 34, 0, 103, 105, 3, 6,
		3, 0, 104, 103, 1, 0, 0, 0, 105, 108, 1, 0, 0, 0, 106, 104, 1, 0, 0, 0,
		106, 107, 1, 0, 0, 0, 107, 109, 1, 0, 0, 0, 108, 106, 1, 0, 0, 0, 109,
		110, 5, 9, 0, 0, 110, 5, 1, 0, 0, 0, 111, 112, 5, 10, 0, 0, 112, 113, 3,
		68, 34, 0, 113, 115, 5, 11, 0, 0, 114, 116, 3, 8, 4, 0, 115, 114, 1, 0,
		0, 0, 115, 116, 1, 0, 0, 0, 116, 117, 1, 0, 0, 0, 117, 122, 5, 12, 0, 0,
		118, 120, 5, 4, 0, 0, 119, 121, 3, 58, 29, 0, 120, 119, 1, 0, 0, 0, 120,
		121, 1, 0, 0, 0, 121, 123, 1, 0, 0, 0, 122, 118, 1, 0, 0, 0, 122, 123,
		1, 0, 0, 0, 123, 127, 1, 0, 0, 0, 124, 126, 3, 14, 7, 0, 125, 124, 1, 0,
		0, 0, 126, 129, 1, 0, 0, 0, 127, 125, 1, 0, 0, 0, 127, 128, 1, 0, 0, 0,
		128, 162, 1, 0, 0, 0, 129, 127, 1, 0, 0, 0, 130, 131, 5, 10, 0, 0, 131,
		134, 3, 68, 34, 0, 132, 133, 5, 4, 0, 0, 133, 135, 3, 58, 29, 0, 134, 132,
		1, 0, 0, 0, 134, 135, 1, 0, 0, 0, 135, 137, 1, 0, 0, 0, 136, 138, 3, 16,
		8, 0, 137, 136, 1, 0, 0, 0, 138, 139, 1, 0, 0, 0, 139, 137, 1, 0, 0, 0,
		139, 140, 1, 0, 0, 0, 140, 162, 1, 0, 0, 0, 141, 152, 5, 10, 0, 0, 142,
		147, 3, 70, 35, 0, 143, 144, 5, 13, 0, 0, 144, 146, 3, 70, 35, 0, 145,
		143, 1, 0, 0, 0, 146, 149, 1, 0, 0, 0, 147, 145, 1, 0, 0, 0, 147, 148,
		1, 0, 0, 0, 148, 150, 1, 0, 0, 0, 149, 147, 1, 0, 0, 0, 150, 151, 5, 4,
		0, 0, 151, 153, 1, 0, 0, 0, 152, 142, 1, 0, 0, 0, 152, 153, 1, 0, 0, 0,
		153, 154, 1, 0, 0, 0, 154, 158, 3, 68, 34, 0, 155, 157, 3, 12, 6, 0, 156,
		155, 1, 0, 0, 0, 157, 160, 1, 0, 0, 0, 158, 156, 1, 0, 0, 0, 158, 159,
		1, 0, 0, 0, 159, 162, 1, 0, 0, 0, 160, 158, 1, 0, 0, 0, 161, 111, 1, 0,
		0, 0, 161, 130, 1, 0, 0, 0, 161, 141, 1, 0, 0, 0, 162, 7, 1, 0, 0, 0, 163,
		168, 3, 10, 5, 0, 164, 165, 5, 13, 0, 0, 165, 167, 3, 10, 5, 0, 166, 164,
		1, 0, 0, 0, 167, 170, 1, 0, 0, 0, 168, 166, 1, 0, 0, 0, 168, 169, 1, 0,
		0, 0, 169, 9, 1, 0, 0, 0, 170, 168, 1, 0, 0, 0, 171, 172, 3, 72, 36, 0,
		172, 173, 5, 4, 0, 0, 173, 174, 3, 58, 29, 0, 174, 11, 1, 0, 0, 0, 175,
		176, 5, 14, 0, 0, 176, 177, 3, 18, 9, 0, 177, 178, 5, 4, 0, 0, 178, 179,
		3, 26, 13, 0, 179, 200, 1, 0, 0, 0, 180, 182, 5, 15, 0, 0, 181, 180, 1,
		0, 0, 0, 181, 182, 1, 0, 0, 0, 182, 183, 1, 0, 0, 0, 183, 184, 5, 16, 0,
		0, 184, 185, 3, 18, 9, 0, 185, 186, 5, 4, 0, 0, 186, 192, 3, 72, 36, 0,
		187, 189, 5, 11, 0, 0, 188, 190, 3, 8, 4, 0, 189, 188, 1, 0, 0, 0, 189,
		190, 1, 0, 0, 0, 190, 191, 1, 0, 0, 0, 191, 193, 5, 12, 0, 0, 192, 187,
		1, 0, 0, 0, 192, 193, 1, 0, 0, 0, 193, 194, 1, 0, 0, 0, 194, 195, 5, 4,
		0, 0, 195, 196, 3, 58, 29, 0, 196, 197, 5, 17, 0, 0, 197, 198, 3, 26, 13,
		0, 198, 200, 1, 0, 0, 0, 199, 175, 1, 0, 0, 0, 199, 181, 1, 0, 0, 0, 200,
		13, 1, 0, 0, 0, 201, 202, 7, 1, 0, 0, 202, 203, 3, 18, 9, 0, 203, 204,
		5, 4, 0, 0, 204, 205, 3, 26, 13, 0, 205, 15, 1, 0, 0, 0, 206, 207, 7, 2,
		0, 0, 207, 208, 3, 18, 9, 0, 208, 209, 5, 4, 0, 0, 209, 210, 3, 26, 13,
		0, 210, 17, 1, 0, 0, 0, 211, 213, 3, 72, 36, 0, 212, 211, 1, 0, 0, 0, 212,
		213, 1, 0, 0, 0, 213, 218, 1, 0, 0, 0, 214, 215, 5, 11, 0, 0, 215, 216,
		3, 26, 13, 0, 216, 217, 5, 12, 0, 0, 217, 219, 1, 0, 0, 0, 218, 214, 1,
		0, 0, 0, 218, 219, 1, 0, 0, 0, 219, 19, 1, 0, 0, 0, 220, 221, 7, 3, 0,
		0, 221, 21, 1, 0, 0, 0, 222, 223, 3, 26, 13, 0, 223, 224, 5, 0, 0, 1, 224,
		23, 1, 0, 0, 0, 225, 226, 3, 58, 29, 0, 226, 227, 5, 0, 0, 1, 227, 25,
		1, 0, 0, 0, 228, 234, 3, 30, 15, 0, 229, 230, 3, 28, 14, 0, 230, 231, 3,
		30, 15, 0, 231, 233, 1, 0, 0, 0, 232, 229, 1, 0, 0, 0, 233, 236, 1, 0,
		0, 0, 234, 232, 1, 0, 0, 0, 234, 235, 1, 0, 0, 0, 235, 27, 1, 0, 0, 0,
		236, 234, 1, 0, 0, 0, 237, 238, 7, 4, 0, 0, 238, 29, 1, 0, 0, 0, 239, 241,
		3, 32, 16, 0, 240, 239, 1, 0, 0, 0, 241, 244, 1, 0, 0, 0, 242, 240, 1,
		0, 0, 0, 242, 243, 1, 0, 0, 0, 243, 253, 1, 0, 0, 0, 244, 242, 1, 0, 0,
		0, 245, 254, 3, 34, 17, 0, 246, 250, 3, 52, 26, 0, 247, 249, 3, 40, 20,
		0, 248, 247, 1, 0, 0, 0, 249, 252, 1, 0, 0, 0, 250, 248, 1, 0, 0, 0, 250,
		251, 1, 0, 0, 0, 251, 254, 1, 0, 0, 0, 252, 250, 1, 0, 0, 0, 253, 245,
		1, 0, 0, 0, 253, 246, 1, 0, 0, 0, 254, 31, 1, 0, 0, 0, 255, 256, 7, 5,
		0, 0, 256, 33, 1, 0, 0, 0, 257, 258, 5, 38, 0, 0, 258, 263, 3, 36, 18,
		0, 259, 260, 5, 13, 0, 0, 260, 262, 3, 36, 18, 0, 261, 259, 1, 0, 0, 0,
		262, 265, 1, 0, 0, 0, 263, 261, 1, 0, 0, 0, 263, 264, 1, 0, 0, 0, 264,
		266, 1, 0, 0, 0, 265, 263, 1, 0, 0, 0, 266, 267, 5, 39, 0, 0, 267, 268,
		3, 26, 13, 0, 268, 35, 1, 0, 0, 0, 269, 270, 3, 38, 19, 0, 270, 271, 5,
		17, 0, 0, 271, 272, 3, 26, 13, 0, 272, 37, 1, 0, 0, 0, 273, 276, 3, 70,
		35, 0, 274, 275, 5, 4, 0, 0, 275, 277, 3, 58, 29, 0, 276, 274, 1, 0, 0,
		0, 276, 277, 1, 0, 0, 0, 277, 39, 1, 0, 0, 0, 278, 284, 7, 6, 0, 0, 279,
		280, 3, 72, 36, 0, 280, 281, 5, 5, 0, 0, 281, 283, 1, 0, 0, 0, 282, 279,
		1, 0, 0, 0, 283, 286, 1, 0, 0, 0, 284, 282, 1, 0, 0, 0, 284, 285, 1, 0,
		0, 0, 285, 287, 1, 0, 0, 0, 286, 284, 1, 0, 0, 0, 287, 288, 3, 72, 36,
		0, 288, 289, 3, 42, 21, 0, 289, 41, 1, 0, 0, 0, 290, 292, 3, 44, 22, 0,
		291, 290, 1, 0, 0, 0, 292, 295, 1, 0, 0, 0, 293, 291, 1, 0, 0, 0, 293,
		294, 1, 0, 0, 0, 294, 297, 1, 0, 0, 0, 295, 293, 1, 0, 0, 0, 296, 298,
		3, 46, 23, 0, 297, 296, 1, 0, 0, 0, 297, 298, 1, 0, 0, 0, 298, 300, 1,
		0, 0, 0, 299, 301, 3, 48, 24, 0, 300, 299, 1, 0, 0, 0, 300, 301, 1, 0,
		0, 0, 301, 43, 1, 0, 0, 0, 302, 303, 5, 44, 0, 0, 303, 308, 3, 26, 13,
		0, 304, 305, 5, 13, 0, 0, 305, 307, 3, 26, 13, 0, 306, 304, 1, 0, 0, 0,
		307, 310, 1, 0, 0, 0, 308, 306, 1, 0, 0, 0, 308, 309, 1, 0, 0, 0, 309,
		311, 1, 0, 0, 0, 310, 308, 1, 0, 0, 0, 311, 312, 5, 45, 0, 0, 312, 45,
		1, 0, 0, 0, 313, 314, 5, 46, 0, 0, 314, 315, 5, 18, 0, 0, 315, 47, 1, 0,
		0, 0, 316, 320, 5, 11, 0, 0, 317, 318, 3, 50, 25, 0, 318, 319, 5, 47, 0,
		0, 319, 321, 1, 0, 0, 0, 320, 317, 1, 0, 0, 0, 320, 321, 1, 0, 0, 0, 321,
		330, 1, 0, 0, 0, 322, 327, 3, 26, 13, 0, 323, 324, 5, 13, 0, 0, 324, 326,
		3, 26, 13, 0, 325, 323, 1, 0, 0, 0, 326, 329, 1, 0, 0, 0, 327, 325, 1,
		0, 0, 0, 327, 328, 1, 0, 0, 0, 328, 331, 1, 0, 0, 0, 329, 327, 1, 0, 0,
		0, 330, 322, 1, 0, 0, 0, 330, 331, 1, 0, 0, 0, 331, 332, 1, 0, 0, 0, 332,
		333, 5, 12, 0, 0, 333, 49, 1, 0, 0, 0, 334, 339, 3, 38, 19, 0, 335, 336,
		5, 13, 0, 0, 336, 338, 3, 38, 19, 0, 337, 335, 1, 0, 0, 0, 338, 341, 1,
		0, 0, 0, 339, 337, 1, 0, 0, 0, 339, 340, 1, 0, 0, 0, 340, 344, 1, 0, 0,
		0, 341, 339, 1, 0, 0, 0, 342, 343, 5, 7, 0, 0, 343, 345, 3, 36, 18, 0,
		344, 342, 1, 0, 0, 0, 344, 345, 1, 0, 0, 0, 345, 353, 1, 0, 0, 0, 346,
		347, 3, 70, 35, 0, 347, 348, 5, 4, 0, 0, 348, 349, 3, 58, 29, 0, 349, 350,
		5, 17, 0, 0, 350, 351, 3, 26, 13, 0, 351, 353, 1, 0, 0, 0, 352, 334, 1,
		0, 0, 0, 352, 346, 1, 0, 0, 0, 353, 51, 1, 0, 0, 0, 354, 411, 7, 7, 0,
		0, 355, 357, 5, 72, 0, 0, 356, 355, 1, 0, 0, 0, 357, 358, 1, 0, 0, 0, 358,
		356, 1, 0, 0, 0, 358, 359, 1, 0, 0, 0, 359, 411, 1, 0, 0, 0, 360, 361,
		5, 52, 0, 0, 361, 411, 3, 72, 36, 0, 362, 367, 3, 64, 32, 0, 363, 364,
		5, 11, 0, 0, 364, 365, 3, 58, 29, 0, 365, 366, 5, 12, 0, 0, 366, 368, 1,
		0, 0, 0, 367, 363, 1, 0, 0, 0, 367, 368, 1, 0, 0, 0, 368, 369, 1, 0, 0,
		0, 369, 378, 5, 53, 0, 0, 370, 375, 3, 54, 27, 0, 371, 372, 5, 13, 0, 0,
		372, 374, 3, 54, 27, 0, 373, 371, 1, 0, 0, 0, 374, 377, 1, 0, 0, 0, 375,
		373, 1, 0, 0, 0, 375, 376, 1, 0, 0, 0, 376, 379, 1, 0, 0, 0, 377, 375,
		1, 0, 0, 0, 378, 370, 1, 0, 0, 0, 378, 379, 1, 0, 0, 0, 379, 380, 1, 0,
		0, 0, 380, 381, 5, 54, 0, 0, 381, 411, 1, 0, 0, 0, 382, 383, 7, 8, 0, 0,
		383, 384, 5, 53, 0, 0, 384, 389, 3, 56, 28, 0, 385, 386, 5, 13, 0, 0, 386,
		388, 3, 56, 28, 0, 387, 385, 1, 0, 0, 0, 388, 391, 1, 0, 0, 0, 389, 387,
		1, 0, 0, 0, 389, 390, 1, 0, 0, 0, 390, 392, 1, 0, 0, 0, 391, 389, 1, 0,
		0, 0, 392, 393, 5, 54, 0, 0, 393, 411, 1, 0, 0, 0, 394, 395, 5, 57, 0,
		0, 395, 396, 3, 26, 13, 0, 396, 397, 5, 58, 0, 0, 397, 398, 3, 26, 13,
		0, 398, 399, 5, 59, 0, 0, 399, 400, 3, 26, 13, 0, 400, 401, 5, 60, 0, 0,
		401, 411, 1, 0, 0, 0, 402, 403, 5, 11, 0, 0, 403, 404, 3, 26, 13, 0, 404,
		405, 5, 12, 0, 0, 405, 411, 1, 0, 0, 0, 406, 411, 3, 60, 30, 0, 407, 408,
		3, 68, 34, 0, 408, 409, 3, 42, 21, 0, 409, 411, 1, 0, 0, 0, 410, 354, 1,
		0, 0, 0, 410, 356, 1, 0, 0, 0, 410, 360, 1, 0, 0, 0, 410, 362, 1, 0, 0,
		0, 410, 382, 1, 0, 0, 0, 410, 394, 1, 0, 0, 0, 410, 402, 1, 0, 0, 0, 410,
		406, 1, 0, 0, 0, 410, 407, 1, 0, 0, 0, 411, 53, 1, 0, 0, 0, 412, 415, 3,
		26, 13, 0, 413, 414, 5, 61, 0, 0, 414, 416, 3, 26, 13, 0, 415, 413, 1,
		0, 0, 0, 415, 416, 1, 0, 0, 0, 416, 55, 1, 0, 0, 0, 417, 424, 3, 72, 36,
		0, 418, 419, 5, 4, 0, 0, 419, 420, 3, 58, 29, 0, 420, 421, 5, 17, 0, 0,
		421, 425, 1, 0, 0, 0, 422, 425, 5, 17, 0, 0, 423, 425, 5, 4, 0, 0, 424,
		418, 1, 0, 0, 0, 424, 422, 1, 0, 0, 0, 424, 423, 1, 0, 0, 0, 425, 426,
		1, 0, 0, 0, 426, 427, 3, 26, 13, 0, 427, 57, 1, 0, 0, 0, 428, 431, 3, 60,
		30, 0, 429, 431, 3, 68, 34, 0, 430, 428, 1, 0, 0, 0, 430, 429, 1, 0, 0,
		0, 431, 433, 1, 0, 0, 0, 432, 434, 3, 66, 33, 0, 433, 432, 1, 0, 0, 0,
		433, 434, 1, 0, 0, 0, 434, 59, 1, 0, 0, 0, 435, 436, 3, 64, 32, 0, 436,
		437, 5, 11, 0, 0, 437, 438, 3, 58, 29, 0, 438, 439, 5, 12, 0, 0, 439, 453,
		1, 0, 0, 0, 440, 441, 7, 8, 0, 0, 441, 442, 5, 11, 0, 0, 442, 447, 3, 62,
		31, 0, 443, 444, 5, 13, 0, 0, 444, 446, 3, 62, 31, 0, 445, 443, 1, 0, 0,
		0, 446, 449, 1, 0, 0, 0, 447, 445, 1, 0, 0, 0, 447, 448, 1, 0, 0, 0, 448,
		450, 1, 0, 0, 0, 449, 447, 1, 0, 0, 0, 450, 451, 5, 12, 0, 0, 451, 453,
		1, 0, 0, 0, 452, 435, 1, 0, 0, 0, 452, 440, 1, 0, 0, 0, 453, 61, 1, 0,
		0, 0, 454, 455, 3, 72, 36, 0, 455, 456, 5, 4, 0, 0, 456, 457, 3, 58, 29,
		0, 457, 63, 1, 0, 0, 0, 458, 459, 7, 9, 0, 0, 459, 65, 1, 0, 0, 0, 460,
		462, 5, 44, 0, 0, 461, 463, 7, 10, 0, 0, 462, 461, 1, 0, 0, 0, 463, 464,
		1, 0, 0, 0, 464, 462, 1, 0, 0, 0, 464, 465, 1, 0, 0, 0, 465, 466, 1, 0,
		0, 0, 466, 467, 5, 45, 0, 0, 467, 67, 1, 0, 0, 0, 468, 469, 3, 70, 35,
		0, 469, 470, 5, 68, 0, 0, 470, 472, 1, 0, 0, 0, 471, 468, 1, 0, 0, 0, 471,
		472, 1, 0, 0, 0, 472, 473, 1, 0, 0, 0, 473, 478, 3, 70, 35, 0, 474, 475,
		5, 5, 0, 0, 475, 477, 3, 72, 36, 0, 476, 474, 1, 0, 0, 0, 477, 480, 1,
		0, 0, 0, 478, 476, 1, 0, 0, 0, 478, 479, 1, 0, 0, 0, 479, 69, 1, 0, 0,
		0, 480, 478, 1, 0, 0, 0, 481, 490, 5, 73, 0, 0, 482, 490, 5, 71, 0, 0,
		483, 490, 3, 64, 32, 0, 484, 490, 5, 55, 0, 0, 485, 490, 5, 56, 0, 0, 486,
		490, 5, 24, 0, 0, 487, 490, 5, 25, 0, 0, 488, 490, 3, 20, 10, 0, 489, 481,
		1, 0, 0, 0, 489, 482, 1, 0, 0, 0, 489, 483, 1, 0, 0, 0, 489, 484, 1, 0,
		0, 0, 489, 485, 1, 0, 0, 0, 489, 486, 1, 0, 0, 0, 489, 487, 1, 0, 0, 0,
		489, 488, 1, 0, 0, 0, 490, 71, 1, 0, 0, 0, 491, 508, 3, 70, 35, 0, 492,
		508, 5, 33, 0, 0, 493, 508, 5, 34, 0, 0, 494, 508, 5, 35, 0, 0, 495, 508,
		5, 36, 0, 0, 496, 508, 5, 37, 0, 0, 497, 508, 5, 57, 0, 0, 498, 508, 5,
		58, 0, 0, 499, 508, 5, 59, 0, 0, 500, 508, 5, 60, 0, 0, 501, 508, 5, 38,
		0, 0, 502, 508, 5, 39, 0, 0, 503, 508, 5, 48, 0, 0, 504, 508, 5, 49, 0,
		0, 505, 508, 5, 50, 0, 0, 506, 508, 5, 51, 0, 0, 507, 491, 1, 0, 0, 0,
		507, 492, 1, 0, 0, 0, 507, 493, 1, 0, 0, 0, 507, 494, 1, 0, 0, 0, 507,
		495, 1, 0, 0, 0, 507, 496, 1, 0, 0, 0, 507, 497, 1, 0, 0, 0, 507, 498,
		1, 0, 0, 0, 507, 499, 1, 0, 0, 0, 507, 500, 1, 0, 0, 0, 507, 501, 1, 0,
		0, 0, 507, 502, 1, 0, 0, 0, 507, 503, 1, 0, 0, 0, 507, 504, 1, 0, 0, 0,
		507, 505, 1, 0, 0, 0, 507, 506, 1, 0, 0, 0, 508, 73, 1, 0, 0, 0, 58, 77,
		79, 88, 92, 96, 99, 106, 115, 120, 122, 127, 134, 139, 147, 152, 158, 161,
		168, 181, 189, 192, 199, 212, 218, 234, 242, 250, 253, 263, 276, 284, 293,
		297, 300, 308, 320, 327, 330, 339, 344, 352, 358, 367, 375, 378, 389, 410,
		415, 424, 430, 433, 447, 452, 464, 471, 478, 489, 507,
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

// CompleteOCLParserInit initializes any static state used to implement CompleteOCLParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewCompleteOCLParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func CompleteOCLParserInit() {
	staticData := &CompleteOCLParserStaticData
	staticData.once.Do(completeoclParserInit)
}

// NewCompleteOCLParser produces a new parser instance for the optional input antlr.TokenStream.
func NewCompleteOCLParser(input antlr.TokenStream) *CompleteOCLParser {
	CompleteOCLParserInit()
	this := new(CompleteOCLParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &CompleteOCLParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "CompleteOCL.g4"

	return this
}

// CompleteOCLParser tokens.
const (
	CompleteOCLParserEOF           = antlr.TokenEOF
	CompleteOCLParserT__0          = 1
	CompleteOCLParserT__1          = 2
	CompleteOCLParserT__2          = 3
	CompleteOCLParserT__3          = 4
	CompleteOCLParserT__4          = 5
	CompleteOCLParserT__5          = 6
	CompleteOCLParserT__6          = 7
	CompleteOCLParserT__7          = 8
	CompleteOCLParserT__8          = 9
	CompleteOCLParserT__9          = 10
	CompleteOCLParserT__10         = 11
	CompleteOCLParserT__11         = 12
	CompleteOCLParserT__12         = 13
	CompleteOCLParserT__13         = 14
	CompleteOCLParserT__14         = 15
	CompleteOCLParserT__15         = 16
	CompleteOCLParserT__16         = 17
	CompleteOCLParserT__17         = 18
	CompleteOCLParserT__18         = 19
	CompleteOCLParserT__19         = 20
	CompleteOCLParserT__20         = 21
	CompleteOCLParserT__21         = 22
	CompleteOCLParserT__22         = 23
	CompleteOCLParserT__23         = 24
	CompleteOCLParserT__24         = 25
	CompleteOCLParserT__25         = 26
	CompleteOCLParserT__26         = 27
	CompleteOCLParserT__27         = 28
	CompleteOCLParserT__28         = 29
	CompleteOCLParserT__29         = 30
	CompleteOCLParserT__30         = 31
	CompleteOCLParserT__31         = 32
	CompleteOCLParserT__32         = 33
	CompleteOCLParserT__33         = 34
	CompleteOCLParserT__34         = 35
	CompleteOCLParserT__35         = 36
	CompleteOCLParserT__36         = 37
	CompleteOCLParserT__37         = 38
	CompleteOCLParserT__38         = 39
	CompleteOCLParserT__39         = 40
	CompleteOCLParserT__40         = 41
	CompleteOCLParserT__41         = 42
	CompleteOCLParserT__42         = 43
	CompleteOCLParserT__43         = 44
	CompleteOCLParserT__44         = 45
	CompleteOCLParserT__45         = 46
	CompleteOCLParserT__46         = 47
	CompleteOCLParserT__47         = 48
	CompleteOCLParserT__48         = 49
	CompleteOCLParserT__49         = 50
	CompleteOCLParserT__50         = 51
	CompleteOCLParserT__51         = 52
	CompleteOCLParserT__52         = 53
	CompleteOCLParserT__53         = 54
	CompleteOCLParserT__54         = 55
	CompleteOCLParserT__55         = 56
	CompleteOCLParserT__56         = 57
	CompleteOCLParserT__57         = 58
	CompleteOCLParserT__58         = 59
	CompleteOCLParserT__59         = 60
	CompleteOCLParserT__60         = 61
	CompleteOCLParserT__61         = 62
	CompleteOCLParserT__62         = 63
	CompleteOCLParserT__63         = 64
	CompleteOCLParserT__64         = 65
	CompleteOCLParserT__65         = 66
	CompleteOCLParserT__66         = 67
	CompleteOCLParserT__67         = 68
	CompleteOCLParserREAL          = 69
	CompleteOCLParserINTEGER       = 70
	CompleteOCLParserESCAPED_NAME  = 71
	CompleteOCLParserSTRING        = 72
	CompleteOCLParserNAME          = 73
	CompleteOCLParserLINE_COMMENT  = 74
	CompleteOCLParserBLOCK_COMMENT = 75
	CompleteOCLParserSPACE         = 76
)

// CompleteOCLParser rules.
const (
	CompleteOCLParserRULE_document        = 0
	CompleteOCLParserRULE_importing       = 1
	CompleteOCLParserRULE_packageBlock    = 2
	CompleteOCLParserRULE_contextBlock    = 3
	CompleteOCLParserRULE_parameters      = 4
	CompleteOCLParserRULE_parameter       = 5
	CompleteOCLParserRULE_classClause     = 6
	CompleteOCLParserRULE_operationClause = 7
	CompleteOCLParserRULE_propertyClause  = 8
	CompleteOCLParserRULE_label           = 9
	CompleteOCLParserRULE_softKeyword     = 10
	CompleteOCLParserRULE_wholeExpression = 11
	CompleteOCLParserRULE_wholeType       = 12
	CompleteOCLParserRULE_expression      = 13
	CompleteOCLParserRULE_binaryOperator  = 14
	CompleteOCLParserRULE_operand         = 15
	CompleteOCLParserRULE_prefixOperator  = 16
	CompleteOCLParserRULE_letExpression   = 17
	CompleteOCLParserRULE_binding         = 18
	CompleteOCLParserRULE_variable        = 19
	CompleteOCLParserRULE_suffix          = 20
	CompleteOCLParserRULE_selection       = 21
	CompleteOCLParserRULE_qualifiers      = 22
	CompleteOCLParserRULE_atPre           = 23
	CompleteOCLParserRULE_arguments       = 24
	CompleteOCLParserRULE_iterators       = 25
	CompleteOCLParserRULE_primary         = 26
	CompleteOCLParserRULE_item            = 27
	CompleteOCLParserRULE_tuplePart       = 28
	CompleteOCLParserRULE_typeName        = 29
	CompleteOCLParserRULE_structuredType  = 30
	CompleteOCLParserRULE_partType        = 31
	CompleteOCLParserRULE_collectionKind  = 32
	CompleteOCLParserRULE_bounds          = 33
	CompleteOCLParserRULE_path            = 34
	CompleteOCLParserRULE_name            = 35
	CompleteOCLParserRULE_anyName         = 36
)

// IDocumentContext is an interface to support dynamic dispatch.
type IDocumentContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	AllImporting() []IImportingContext
	Importing(i int) IImportingContext
	AllPackageBlock() []IPackageBlockContext
	PackageBlock(i int) IPackageBlockContext
	AllContextBlock() []IContextBlockContext
	ContextBlock(i int) IContextBlockContext

	// IsDocumentContext differentiates from other interfaces.
	IsDocumentContext()
}

type DocumentContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDocumentContext() *DocumentContext {
	var p = new(DocumentContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_document
	return p
}

func InitEmptyDocumentContext(p *DocumentContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_document
}

func (*DocumentContext) IsDocumentContext() {}

func NewDocumentContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DocumentContext {
	var p = new(DocumentContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_document

	return p
}

func (s *DocumentContext) GetParser() antlr.Parser { return s.parser }

func (s *DocumentContext) EOF() antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserEOF, 0)
}

func (s *DocumentContext) AllImporting() []IImportingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IImportingContext); ok {
			len++
		}
	}

	tst := make([]IImportingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IImportingContext); ok {
			tst[i] = t.(IImportingContext)
			i++
		}
	}

	return tst
}

func (s *DocumentContext) Importing(i int) IImportingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IImportingContext); ok {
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

	return t.(IImportingContext)
}

func (s *DocumentContext) AllPackageBlock() []IPackageBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPackageBlockContext); ok {
			len++
		}
	}

	tst := make([]IPackageBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPackageBlockContext); ok {
			tst[i] = t.(IPackageBlockContext)
			i++
		}
	}

	return tst
}

func (s *DocumentContext) PackageBlock(i int) IPackageBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPackageBlockContext); ok {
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

	return t.(IPackageBlockContext)
}

func (s *DocumentContext) AllContextBlock() []IContextBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IContextBlockContext); ok {
			len++
		}
	}

	tst := make([]IContextBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IContextBlockContext); ok {
			tst[i] = t.(IContextBlockContext)
			i++
		}
	}

	return tst
}

func (s *DocumentContext) ContextBlock(i int) IContextBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IContextBlockContext); ok {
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

	return t.(IContextBlockContext)
}

func (s *DocumentContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DocumentContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Document() (localctx IDocumentContext) {
	localctx = NewDocumentContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, CompleteOCLParserRULE_document)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(79)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1294) != 0 {
		p.SetState(77)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2:
			{
				p.SetState(74)
				p.Importing()
			}

		case CompleteOCLParserT__7:
			{
				p.SetState(75)
				p.PackageBlock()
			}

		case CompleteOCLParserT__9:
			{
				p.SetState(76)
				p.ContextBlock()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(81)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(82)
		p.Match(CompleteOCLParserEOF)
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

// IImportingContext is an interface to support dynamic dispatch.
type IImportingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	STRING() antlr.TerminalNode
	Path() IPathContext
	AnyName() IAnyNameContext

	// IsImportingContext differentiates from other interfaces.
	IsImportingContext()
}

type ImportingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyImportingContext() *ImportingContext {
	var p = new(ImportingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_importing
	return p
}

func InitEmptyImportingContext(p *ImportingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_importing
}

func (*ImportingContext) IsImportingContext() {}

func NewImportingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ImportingContext {
	var p = new(ImportingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_importing

	return p
}

func (s *ImportingContext) GetParser() antlr.Parser { return s.parser }

func (s *ImportingContext) GetKind() antlr.Token { return s.kind }

func (s *ImportingContext) SetKind(v antlr.Token) { s.kind = v }

func (s *ImportingContext) STRING() antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserSTRING, 0)
}

func (s *ImportingContext) Path() IPathContext {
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

func (s *ImportingContext) AnyName() IAnyNameContext {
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

func (s *ImportingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Importing() (localctx IImportingContext) {
	localctx = NewImportingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, CompleteOCLParserRULE_importing)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(84)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*ImportingContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&14) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*ImportingContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(88)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 2, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(85)
			p.AnyName()
		}
		{
			p.SetState(86)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(92)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserSTRING:
		{
			p.SetState(90)
			p.Match(CompleteOCLParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__54, CompleteOCLParserT__55, CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64, CompleteOCLParserT__65, CompleteOCLParserESCAPED_NAME, CompleteOCLParserNAME:
		{
			p.SetState(91)
			p.Path()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(96)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__4 {
		{
			p.SetState(94)
			p.Match(CompleteOCLParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(95)
			p.Match(CompleteOCLParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(99)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__6 {
		{
			p.SetState(98)
			p.Match(CompleteOCLParserT__6)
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

// IPackageBlockContext is an interface to support dynamic dispatch.
type IPackageBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	AllContextBlock() []IContextBlockContext
	ContextBlock(i int) IContextBlockContext

	// IsPackageBlockContext differentiates from other interfaces.
	IsPackageBlockContext()
}

type PackageBlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyPackageBlockContext() *PackageBlockContext {
	var p = new(PackageBlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_packageBlock
	return p
}

func InitEmptyPackageBlockContext(p *PackageBlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_packageBlock
}

func (*PackageBlockContext) IsPackageBlockContext() {}

func NewPackageBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PackageBlockContext {
	var p = new(PackageBlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_packageBlock

	return p
}

func (s *PackageBlockContext) GetParser() antlr.Parser { return s.parser }

func (s *PackageBlockContext) Path() IPathContext {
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

func (s *PackageBlockContext) AllContextBlock() []IContextBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IContextBlockContext); ok {
			len++
		}
	}

	tst := make([]IContextBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IContextBlockContext); ok {
			tst[i] = t.(IContextBlockContext)
			i++
		}
	}

	return tst
}

func (s *PackageBlockContext) ContextBlock(i int) IContextBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IContextBlockContext); ok {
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

	return t.(IContextBlockContext)
}

func (s *PackageBlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PackageBlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) PackageBlock() (localctx IPackageBlockContext) {
	localctx = NewPackageBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, CompleteOCLParserRULE_packageBlock)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(101)
		p.Match(CompleteOCLParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(102)
		p.Path()
	}
	p.SetState(106)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__9 {
		{
			p.SetState(103)
			p.ContextBlock()
		}

		p.SetState(108)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(109)
		p.Match(CompleteOCLParserT__8)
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

// IContextBlockContext is an interface to support dynamic dispatch.
type IContextBlockContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsContextBlockContext differentiates from other interfaces.
	IsContextBlockContext()
}

type ContextBlockContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyContextBlockContext() *ContextBlockContext {
	var p = new(ContextBlockContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_contextBlock
	return p
}

func InitEmptyContextBlockContext(p *ContextBlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_contextBlock
}

func (*ContextBlockContext) IsContextBlockContext() {}

func NewContextBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ContextBlockContext {
	var p = new(ContextBlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_contextBlock

	return p
}

func (s *ContextBlockContext) GetParser() antlr.Parser { return s.parser }

func (s *ContextBlockContext) CopyAll(ctx *ContextBlockContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ContextBlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ContextBlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type ClassContextContext struct {
	ContextBlockContext
}

func NewClassContextContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ClassContextContext {
	var p = new(ClassContextContext)

	InitEmptyContextBlockContext(&p.ContextBlockContext)
	p.parser = parser
	p.CopyAll(ctx.(*ContextBlockContext))

	return p
}

func (s *ClassContextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClassContextContext) Path() IPathContext {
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

func (s *ClassContextContext) AllName() []INameContext {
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

func (s *ClassContextContext) Name(i int) INameContext {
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

func (s *ClassContextContext) AllClassClause() []IClassClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IClassClauseContext); ok {
			len++
		}
	}

	tst := make([]IClassClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IClassClauseContext); ok {
			tst[i] = t.(IClassClauseContext)
			i++
		}
	}

	return tst
}

func (s *ClassContextContext) ClassClause(i int) IClassClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IClassClauseContext); ok {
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

	return t.(IClassClauseContext)
}

type PropertyContextContext struct {
	ContextBlockContext
}

func NewPropertyContextContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PropertyContextContext {
	var p = new(PropertyContextContext)

	InitEmptyContextBlockContext(&p.ContextBlockContext)
	p.parser = parser
	p.CopyAll(ctx.(*ContextBlockContext))

	return p
}

func (s *PropertyContextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyContextContext) Path() IPathContext {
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

func (s *PropertyContextContext) TypeName() ITypeNameContext {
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

func (s *PropertyContextContext) AllPropertyClause() []IPropertyClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPropertyClauseContext); ok {
			len++
		}
	}

	tst := make([]IPropertyClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPropertyClauseContext); ok {
			tst[i] = t.(IPropertyClauseContext)
			i++
		}
	}

	return tst
}

func (s *PropertyContextContext) PropertyClause(i int) IPropertyClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPropertyClauseContext); ok {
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

	return t.(IPropertyClauseContext)
}

type OperationContextContext struct {
	ContextBlockContext
}

func NewOperationContextContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OperationContextContext {
	var p = new(OperationContextContext)

	InitEmptyContextBlockContext(&p.ContextBlockContext)
	p.parser = parser
	p.CopyAll(ctx.(*ContextBlockContext))

	return p
}

func (s *OperationContextContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperationContextContext) Path() IPathContext {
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

func (s *OperationContextContext) Parameters() IParametersContext {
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

func (s *OperationContextContext) AllOperationClause() []IOperationClauseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperationClauseContext); ok {
			len++
		}
	}

	tst := make([]IOperationClauseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperationClauseContext); ok {
			tst[i] = t.(IOperationClauseContext)
			i++
		}
	}

	return tst
}

func (s *OperationContextContext) OperationClause(i int) IOperationClauseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperationClauseContext); ok {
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

	return t.(IOperationClauseContext)
}

func (s *OperationContextContext) TypeName() ITypeNameContext {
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

func (p *CompleteOCLParser) ContextBlock() (localctx IContextBlockContext) {
	localctx = NewContextBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, CompleteOCLParserRULE_contextBlock)
	var _la int

	p.SetState(161)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 16, p.GetParserRuleContext()) {
	case 1:
		localctx = NewOperationContextContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(111)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(112)
			p.Path()
		}
		{
			p.SetState(113)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(115)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2337648590601730290) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&647) != 0) {
			{
				p.SetState(114)
				p.Parameters()
			}

		}
		{
			p.SetState(117)
			p.Match(CompleteOCLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(122)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__3 {
			{
				p.SetState(118)
				p.Match(CompleteOCLParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(120)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 8, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(119)
					p.TypeName()
				}

			} else if p.HasError() { // JIM
				goto errorExit
			}

		}
		p.SetState(127)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1835008) != 0 {
			{
				p.SetState(124)
				p.OperationClause()
			}

			p.SetState(129)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 2:
		localctx = NewPropertyContextContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(130)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(131)
			p.Path()
		}
		p.SetState(134)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__3 {
			{
				p.SetState(132)
				p.Match(CompleteOCLParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(133)
				p.TypeName()
			}

		}
		p.SetState(137)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == CompleteOCLParserT__20 || _la == CompleteOCLParserT__21 {
			{
				p.SetState(136)
				p.PropertyClause()
			}

			p.SetState(139)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	case 3:
		localctx = NewClassContextContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(141)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(152)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 14, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(142)
				p.Name()
			}
			p.SetState(147)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == CompleteOCLParserT__12 {
				{
					p.SetState(143)
					p.Match(CompleteOCLParserT__12)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(144)
					p.Name()
				}

				p.SetState(149)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}
			{
				p.SetState(150)
				p.Match(CompleteOCLParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}
		{
			p.SetState(154)
			p.Path()
		}
		p.SetState(158)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&114688) != 0 {
			{
				p.SetState(155)
				p.ClassClause()
			}

			p.SetState(160)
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

// IParametersContext is an interface to support dynamic dispatch.
type IParametersContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllParameter() []IParameterContext
	Parameter(i int) IParameterContext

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
	p.RuleIndex = CompleteOCLParserRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_parameters

	return p
}

func (s *ParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *ParametersContext) AllParameter() []IParameterContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParameterContext); ok {
			len++
		}
	}

	tst := make([]IParameterContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParameterContext); ok {
			tst[i] = t.(IParameterContext)
			i++
		}
	}

	return tst
}

func (s *ParametersContext) Parameter(i int) IParameterContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParameterContext); ok {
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

	return t.(IParameterContext)
}

func (s *ParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, CompleteOCLParserRULE_parameters)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(163)
		p.Parameter()
	}
	p.SetState(168)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(164)
			p.Match(CompleteOCLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(165)
			p.Parameter()
		}

		p.SetState(170)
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

// IParameterContext is an interface to support dynamic dispatch.
type IParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AnyName() IAnyNameContext
	TypeName() ITypeNameContext

	// IsParameterContext differentiates from other interfaces.
	IsParameterContext()
}

type ParameterContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParameterContext() *ParameterContext {
	var p = new(ParameterContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) AnyName() IAnyNameContext {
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

func (s *ParameterContext) TypeName() ITypeNameContext {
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

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Parameter() (localctx IParameterContext) {
	localctx = NewParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, CompleteOCLParserRULE_parameter)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(171)
		p.AnyName()
	}
	{
		p.SetState(172)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(173)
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

// IClassClauseContext is an interface to support dynamic dispatch.
type IClassClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsClassClauseContext differentiates from other interfaces.
	IsClassClauseContext()
}

type ClassClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyClassClauseContext() *ClassClauseContext {
	var p = new(ClassClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_classClause
	return p
}

func InitEmptyClassClauseContext(p *ClassClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_classClause
}

func (*ClassClauseContext) IsClassClauseContext() {}

func NewClassClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ClassClauseContext {
	var p = new(ClassClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_classClause

	return p
}

func (s *ClassClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *ClassClauseContext) CopyAll(ctx *ClassClauseContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ClassClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ClassClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type DefinitionContext struct {
	ClassClauseContext
	static antlr.Token
	open   antlr.Token
}

func NewDefinitionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *DefinitionContext {
	var p = new(DefinitionContext)

	InitEmptyClassClauseContext(&p.ClassClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClassClauseContext))

	return p
}

func (s *DefinitionContext) GetStatic() antlr.Token { return s.static }

func (s *DefinitionContext) GetOpen() antlr.Token { return s.open }

func (s *DefinitionContext) SetStatic(v antlr.Token) { s.static = v }

func (s *DefinitionContext) SetOpen(v antlr.Token) { s.open = v }

func (s *DefinitionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DefinitionContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *DefinitionContext) AnyName() IAnyNameContext {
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

func (s *DefinitionContext) TypeName() ITypeNameContext {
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

func (s *DefinitionContext) Expression() IExpressionContext {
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

func (s *DefinitionContext) Parameters() IParametersContext {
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

type InvariantContext struct {
	ClassClauseContext
}

func NewInvariantContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InvariantContext {
	var p = new(InvariantContext)

	InitEmptyClassClauseContext(&p.ClassClauseContext)
	p.parser = parser
	p.CopyAll(ctx.(*ClassClauseContext))

	return p
}

func (s *InvariantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InvariantContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *InvariantContext) Expression() IExpressionContext {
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

func (p *CompleteOCLParser) ClassClause() (localctx IClassClauseContext) {
	localctx = NewClassClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, CompleteOCLParserRULE_classClause)
	var _la int

	p.SetState(199)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__13:
		localctx = NewInvariantContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(175)
			p.Match(CompleteOCLParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(176)
			p.Label()
		}
		{
			p.SetState(177)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(178)
			p.Expression()
		}

	case CompleteOCLParserT__14, CompleteOCLParserT__15:
		localctx = NewDefinitionContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(181)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__14 {
			{
				p.SetState(180)

				var _m = p.Match(CompleteOCLParserT__14)

				localctx.(*DefinitionContext).static = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(183)
			p.Match(CompleteOCLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(184)
			p.Label()
		}
		{
			p.SetState(185)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(186)
			p.AnyName()
		}
		p.SetState(192)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__10 {
			{
				p.SetState(187)

				var _m = p.Match(CompleteOCLParserT__10)

				localctx.(*DefinitionContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(189)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2337648590601730290) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&647) != 0) {
				{
					p.SetState(188)
					p.Parameters()
				}

			}
			{
				p.SetState(191)
				p.Match(CompleteOCLParserT__11)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(194)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(195)
			p.TypeName()
		}
		{
			p.SetState(196)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(197)
			p.Expression()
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

// IOperationClauseContext is an interface to support dynamic dispatch.
type IOperationClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Label() ILabelContext
	Expression() IExpressionContext

	// IsOperationClauseContext differentiates from other interfaces.
	IsOperationClauseContext()
}

type OperationClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyOperationClauseContext() *OperationClauseContext {
	var p = new(OperationClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_operationClause
	return p
}

func InitEmptyOperationClauseContext(p *OperationClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_operationClause
}

func (*OperationClauseContext) IsOperationClauseContext() {}

func NewOperationClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperationClauseContext {
	var p = new(OperationClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_operationClause

	return p
}

func (s *OperationClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *OperationClauseContext) GetKind() antlr.Token { return s.kind }

func (s *OperationClauseContext) SetKind(v antlr.Token) { s.kind = v }

func (s *OperationClauseContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *OperationClauseContext) Expression() IExpressionContext {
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

func (s *OperationClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperationClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) OperationClause() (localctx IOperationClauseContext) {
	localctx = NewOperationClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, CompleteOCLParserRULE_operationClause)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(201)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*OperationClauseContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1835008) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*OperationClauseContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(202)
		p.Label()
	}
	{
		p.SetState(203)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(204)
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

// IPropertyClauseContext is an interface to support dynamic dispatch.
type IPropertyClauseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetKind returns the kind token.
	GetKind() antlr.Token

	// SetKind sets the kind token.
	SetKind(antlr.Token)

	// Getter signatures
	Label() ILabelContext
	Expression() IExpressionContext

	// IsPropertyClauseContext differentiates from other interfaces.
	IsPropertyClauseContext()
}

type PropertyClauseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	kind   antlr.Token
}

func NewEmptyPropertyClauseContext() *PropertyClauseContext {
	var p = new(PropertyClauseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_propertyClause
	return p
}

func InitEmptyPropertyClauseContext(p *PropertyClauseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_propertyClause
}

func (*PropertyClauseContext) IsPropertyClauseContext() {}

func NewPropertyClauseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PropertyClauseContext {
	var p = new(PropertyClauseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_propertyClause

	return p
}

func (s *PropertyClauseContext) GetParser() antlr.Parser { return s.parser }

func (s *PropertyClauseContext) GetKind() antlr.Token { return s.kind }

func (s *PropertyClauseContext) SetKind(v antlr.Token) { s.kind = v }

func (s *PropertyClauseContext) Label() ILabelContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILabelContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILabelContext)
}

func (s *PropertyClauseContext) Expression() IExpressionContext {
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

func (s *PropertyClauseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PropertyClauseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) PropertyClause() (localctx IPropertyClauseContext) {
	localctx = NewPropertyClauseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, CompleteOCLParserRULE_propertyClause)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(206)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*PropertyClauseContext).kind = _lt

		_la = p.GetTokenStream().LA(1)

		if !(_la == CompleteOCLParserT__20 || _la == CompleteOCLParserT__21) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*PropertyClauseContext).kind = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(207)
		p.Label()
	}
	{
		p.SetState(208)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(209)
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

// ILabelContext is an interface to support dynamic dispatch.
type ILabelContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AnyName() IAnyNameContext
	Expression() IExpressionContext

	// IsLabelContext differentiates from other interfaces.
	IsLabelContext()
}

type LabelContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLabelContext() *LabelContext {
	var p = new(LabelContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_label
	return p
}

func InitEmptyLabelContext(p *LabelContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_label
}

func (*LabelContext) IsLabelContext() {}

func NewLabelContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LabelContext {
	var p = new(LabelContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_label

	return p
}

func (s *LabelContext) GetParser() antlr.Parser { return s.parser }

func (s *LabelContext) AnyName() IAnyNameContext {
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

func (s *LabelContext) Expression() IExpressionContext {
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

func (s *LabelContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LabelContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Label() (localctx ILabelContext) {
	localctx = NewLabelContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, CompleteOCLParserRULE_label)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(212)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2337648590601730290) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&647) != 0) {
		{
			p.SetState(211)
			p.AnyName()
		}

	}
	p.SetState(218)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__10 {
		{
			p.SetState(214)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(215)
			p.Expression()
		}
		{
			p.SetState(216)
			p.Match(CompleteOCLParserT__11)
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

// ISoftKeywordContext is an interface to support dynamic dispatch.
type ISoftKeywordContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsSoftKeywordContext differentiates from other interfaces.
	IsSoftKeywordContext()
}

type SoftKeywordContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySoftKeywordContext() *SoftKeywordContext {
	var p = new(SoftKeywordContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_softKeyword
	return p
}

func InitEmptySoftKeywordContext(p *SoftKeywordContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_softKeyword
}

func (*SoftKeywordContext) IsSoftKeywordContext() {}

func NewSoftKeywordContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SoftKeywordContext {
	var p = new(SoftKeywordContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_softKeyword

	return p
}

func (s *SoftKeywordContext) GetParser() antlr.Parser { return s.parser }
func (s *SoftKeywordContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SoftKeywordContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) SoftKeyword() (localctx ISoftKeywordContext) {
	localctx = NewSoftKeywordContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, CompleteOCLParserRULE_softKeyword)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(220)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&8242958) != 0) {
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
	p.RuleIndex = CompleteOCLParserRULE_wholeExpression
	return p
}

func InitEmptyWholeExpressionContext(p *WholeExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_wholeExpression
}

func (*WholeExpressionContext) IsWholeExpressionContext() {}

func NewWholeExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WholeExpressionContext {
	var p = new(WholeExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_wholeExpression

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
	return s.GetToken(CompleteOCLParserEOF, 0)
}

func (s *WholeExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WholeExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) WholeExpression() (localctx IWholeExpressionContext) {
	localctx = NewWholeExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, CompleteOCLParserRULE_wholeExpression)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(222)
		p.Expression()
	}
	{
		p.SetState(223)
		p.Match(CompleteOCLParserEOF)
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
	p.RuleIndex = CompleteOCLParserRULE_wholeType
	return p
}

func InitEmptyWholeTypeContext(p *WholeTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_wholeType
}

func (*WholeTypeContext) IsWholeTypeContext() {}

func NewWholeTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WholeTypeContext {
	var p = new(WholeTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_wholeType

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
	return s.GetToken(CompleteOCLParserEOF, 0)
}

func (s *WholeTypeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WholeTypeContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) WholeType() (localctx IWholeTypeContext) {
	localctx = NewWholeTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, CompleteOCLParserRULE_wholeType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(225)
		p.TypeName()
	}
	{
		p.SetState(226)
		p.Match(CompleteOCLParserEOF)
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
	p.RuleIndex = CompleteOCLParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_expression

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

func (p *CompleteOCLParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, CompleteOCLParserRULE_expression)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(228)
		p.Operand()
	}
	p.SetState(234)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(229)
				p.BinaryOperator()
			}
			{
				p.SetState(230)
				p.Operand()
			}

		}
		p.SetState(236)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 24, p.GetParserRuleContext())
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
	p.RuleIndex = CompleteOCLParserRULE_binaryOperator
	return p
}

func InitEmptyBinaryOperatorContext(p *BinaryOperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_binaryOperator
}

func (*BinaryOperatorContext) IsBinaryOperatorContext() {}

func NewBinaryOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BinaryOperatorContext {
	var p = new(BinaryOperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_binaryOperator

	return p
}

func (s *BinaryOperatorContext) GetParser() antlr.Parser { return s.parser }
func (s *BinaryOperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryOperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) BinaryOperator() (localctx IBinaryOperatorContext) {
	localctx = NewBinaryOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, CompleteOCLParserRULE_binaryOperator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(237)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137430696000) != 0) {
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

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LetExpression() ILetExpressionContext
	Primary() IPrimaryContext
	AllPrefixOperator() []IPrefixOperatorContext
	PrefixOperator(i int) IPrefixOperatorContext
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
	p.RuleIndex = CompleteOCLParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_operand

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

func (p *CompleteOCLParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, CompleteOCLParserRULE_operand)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(242)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137640280064) != 0 {
		{
			p.SetState(239)
			p.PrefixOperator()
		}

		p.SetState(244)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(253)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__37:
		{
			p.SetState(245)
			p.LetExpression()
		}

	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__5, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__10, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__47, CompleteOCLParserT__48, CompleteOCLParserT__49, CompleteOCLParserT__50, CompleteOCLParserT__51, CompleteOCLParserT__54, CompleteOCLParserT__55, CompleteOCLParserT__56, CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64, CompleteOCLParserT__65, CompleteOCLParserREAL, CompleteOCLParserINTEGER, CompleteOCLParserESCAPED_NAME, CompleteOCLParserSTRING, CompleteOCLParserNAME:
		{
			p.SetState(246)
			p.Primary()
		}
		p.SetState(250)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16492674416640) != 0 {
			{
				p.SetState(247)
				p.Suffix()
			}

			p.SetState(252)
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
	p.RuleIndex = CompleteOCLParserRULE_prefixOperator
	return p
}

func InitEmptyPrefixOperatorContext(p *PrefixOperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_prefixOperator
}

func (*PrefixOperatorContext) IsPrefixOperatorContext() {}

func NewPrefixOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrefixOperatorContext {
	var p = new(PrefixOperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_prefixOperator

	return p
}

func (s *PrefixOperatorContext) GetParser() antlr.Parser { return s.parser }
func (s *PrefixOperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixOperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) PrefixOperator() (localctx IPrefixOperatorContext) {
	localctx = NewPrefixOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, CompleteOCLParserRULE_prefixOperator)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(255)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&137640280064) != 0) {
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
	p.RuleIndex = CompleteOCLParserRULE_letExpression
	return p
}

func InitEmptyLetExpressionContext(p *LetExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_letExpression
}

func (*LetExpressionContext) IsLetExpressionContext() {}

func NewLetExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LetExpressionContext {
	var p = new(LetExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_letExpression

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

func (p *CompleteOCLParser) LetExpression() (localctx ILetExpressionContext) {
	localctx = NewLetExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, CompleteOCLParserRULE_letExpression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(257)
		p.Match(CompleteOCLParserT__37)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(258)
		p.Binding()
	}
	p.SetState(263)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(259)
			p.Match(CompleteOCLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(260)
			p.Binding()
		}

		p.SetState(265)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(266)
		p.Match(CompleteOCLParserT__38)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(267)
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
	p.RuleIndex = CompleteOCLParserRULE_binding
	return p
}

func InitEmptyBindingContext(p *BindingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_binding
}

func (*BindingContext) IsBindingContext() {}

func NewBindingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BindingContext {
	var p = new(BindingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_binding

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

func (p *CompleteOCLParser) Binding() (localctx IBindingContext) {
	localctx = NewBindingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, CompleteOCLParserRULE_binding)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(269)
		p.Variable()
	}
	{
		p.SetState(270)
		p.Match(CompleteOCLParserT__16)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(271)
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
	p.RuleIndex = CompleteOCLParserRULE_variable
	return p
}

func InitEmptyVariableContext(p *VariableContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_variable
}

func (*VariableContext) IsVariableContext() {}

func NewVariableContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *VariableContext {
	var p = new(VariableContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_variable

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

func (p *CompleteOCLParser) Variable() (localctx IVariableContext) {
	localctx = NewVariableContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, CompleteOCLParserRULE_variable)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(273)
		p.Name()
	}
	p.SetState(276)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__3 {
		{
			p.SetState(274)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(275)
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
	p.RuleIndex = CompleteOCLParserRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_suffix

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

func (p *CompleteOCLParser) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, CompleteOCLParserRULE_suffix)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(278)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SuffixContext).operator = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16492674416640) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SuffixContext).operator = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(284)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 30, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			{
				p.SetState(279)
				p.AnyName()
			}
			{
				p.SetState(280)
				p.Match(CompleteOCLParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		p.SetState(286)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 30, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
	}
	{
		p.SetState(287)
		p.AnyName()
	}
	{
		p.SetState(288)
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
	p.RuleIndex = CompleteOCLParserRULE_selection
	return p
}

func InitEmptySelectionContext(p *SelectionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_selection
}

func (*SelectionContext) IsSelectionContext() {}

func NewSelectionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SelectionContext {
	var p = new(SelectionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_selection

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

func (p *CompleteOCLParser) Selection() (localctx ISelectionContext) {
	localctx = NewSelectionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, CompleteOCLParserRULE_selection)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(293)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__43 {
		{
			p.SetState(290)
			p.Qualifiers()
		}

		p.SetState(295)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(297)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__45 {
		{
			p.SetState(296)
			p.AtPre()
		}

	}
	p.SetState(300)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__10 {
		{
			p.SetState(299)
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
	p.RuleIndex = CompleteOCLParserRULE_qualifiers
	return p
}

func InitEmptyQualifiersContext(p *QualifiersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_qualifiers
}

func (*QualifiersContext) IsQualifiersContext() {}

func NewQualifiersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *QualifiersContext {
	var p = new(QualifiersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_qualifiers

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

func (p *CompleteOCLParser) Qualifiers() (localctx IQualifiersContext) {
	localctx = NewQualifiersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, CompleteOCLParserRULE_qualifiers)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(302)
		p.Match(CompleteOCLParserT__43)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(303)
		p.Expression()
	}
	p.SetState(308)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(304)
			p.Match(CompleteOCLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(305)
			p.Expression()
		}

		p.SetState(310)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(311)
		p.Match(CompleteOCLParserT__44)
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
	p.RuleIndex = CompleteOCLParserRULE_atPre
	return p
}

func InitEmptyAtPreContext(p *AtPreContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_atPre
}

func (*AtPreContext) IsAtPreContext() {}

func NewAtPreContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AtPreContext {
	var p = new(AtPreContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_atPre

	return p
}

func (s *AtPreContext) GetParser() antlr.Parser { return s.parser }
func (s *AtPreContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AtPreContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) AtPre() (localctx IAtPreContext) {
	localctx = NewAtPreContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, CompleteOCLParserRULE_atPre)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(313)
		p.Match(CompleteOCLParserT__45)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(314)
		p.Match(CompleteOCLParserT__17)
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
	p.RuleIndex = CompleteOCLParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_arguments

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

func (p *CompleteOCLParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, CompleteOCLParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(316)
		p.Match(CompleteOCLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(320)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 35, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(317)
			p.Iterators()
		}
		{
			p.SetState(318)
			p.Match(CompleteOCLParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(330)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4350758302439846066) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&999) != 0) {
		{
			p.SetState(322)
			p.Expression()
		}
		p.SetState(327)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(323)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(324)
				p.Expression()
			}

			p.SetState(329)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(332)
		p.Match(CompleteOCLParserT__11)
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
	p.RuleIndex = CompleteOCLParserRULE_iterators
	return p
}

func InitEmptyIteratorsContext(p *IteratorsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_iterators
}

func (*IteratorsContext) IsIteratorsContext() {}

func NewIteratorsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IteratorsContext {
	var p = new(IteratorsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_iterators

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

func (p *CompleteOCLParser) Iterators() (localctx IIteratorsContext) {
	localctx = NewIteratorsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, CompleteOCLParserRULE_iterators)
	var _la int

	p.SetState(352)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedIteratorsContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(334)
			p.Variable()
		}
		p.SetState(339)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(335)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(336)
				p.Variable()
			}

			p.SetState(341)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(344)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__6 {
			{
				p.SetState(342)
				p.Match(CompleteOCLParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(343)
				p.Binding()
			}

		}

	case 2:
		localctx = NewAccumulatorOnlyContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(346)
			p.Name()
		}
		{
			p.SetState(347)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
			p.TypeName()
		}
		{
			p.SetState(349)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(350)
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
	p.RuleIndex = CompleteOCLParserRULE_primary
	return p
}

func InitEmptyPrimaryContext(p *PrimaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_primary
}

func (*PrimaryContext) IsPrimaryContext() {}

func NewPrimaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrimaryContext {
	var p = new(PrimaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_primary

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
	return s.GetToken(CompleteOCLParserINTEGER, 0)
}

func (s *SimpleLiteralContext) REAL() antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserREAL, 0)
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
	return s.GetTokens(CompleteOCLParserSTRING)
}

func (s *StringLiteralContext) STRING(i int) antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserSTRING, i)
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

func (p *CompleteOCLParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, CompleteOCLParserRULE_primary)
	var _la int

	p.SetState(410)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 46, p.GetParserRuleContext()) {
	case 1:
		localctx = NewSimpleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(354)
			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4222124650659904) != 0) || _la == CompleteOCLParserREAL || _la == CompleteOCLParserINTEGER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 2:
		localctx = NewStringLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(356)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == CompleteOCLParserSTRING {
			{
				p.SetState(355)
				p.Match(CompleteOCLParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(358)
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
			p.SetState(360)
			p.Match(CompleteOCLParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(361)
			p.AnyName()
		}

	case 4:
		localctx = NewCollectionLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(362)
			p.CollectionKind()
		}
		p.SetState(367)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__10 {
			{
				p.SetState(363)
				p.Match(CompleteOCLParserT__10)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(364)
				p.TypeName()
			}
			{
				p.SetState(365)
				p.Match(CompleteOCLParserT__11)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(369)
			p.Match(CompleteOCLParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(378)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4350758302439846066) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&999) != 0) {
			{
				p.SetState(370)
				p.Item()
			}
			p.SetState(375)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == CompleteOCLParserT__12 {
				{
					p.SetState(371)
					p.Match(CompleteOCLParserT__12)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(372)
					p.Item()
				}

				p.SetState(377)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)
			}

		}
		{
			p.SetState(380)
			p.Match(CompleteOCLParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		localctx = NewTupleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(382)
			_la = p.GetTokenStream().LA(1)

			if !(_la == CompleteOCLParserT__54 || _la == CompleteOCLParserT__55) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(383)
			p.Match(CompleteOCLParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(384)
			p.TuplePart()
		}
		p.SetState(389)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(385)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(386)
				p.TuplePart()
			}

			p.SetState(391)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(392)
			p.Match(CompleteOCLParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewConditionalContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(394)
			p.Match(CompleteOCLParserT__56)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(395)
			p.Expression()
		}
		{
			p.SetState(396)
			p.Match(CompleteOCLParserT__57)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(397)
			p.Expression()
		}
		{
			p.SetState(398)
			p.Match(CompleteOCLParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(399)
			p.Expression()
		}
		{
			p.SetState(400)
			p.Match(CompleteOCLParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		localctx = NewParenthesisedContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(402)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(403)
			p.Expression()
		}
		{
			p.SetState(404)
			p.Match(CompleteOCLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 8:
		localctx = NewTypeLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(406)
			p.StructuredType()
		}

	case 9:
		localctx = NewReferenceContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(407)
			p.Path()
		}
		{
			p.SetState(408)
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
	p.RuleIndex = CompleteOCLParserRULE_item
	return p
}

func InitEmptyItemContext(p *ItemContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_item
}

func (*ItemContext) IsItemContext() {}

func NewItemContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ItemContext {
	var p = new(ItemContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_item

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

func (p *CompleteOCLParser) Item() (localctx IItemContext) {
	localctx = NewItemContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, CompleteOCLParserRULE_item)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(412)
		p.Expression()
	}
	p.SetState(415)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__60 {
		{
			p.SetState(413)
			p.Match(CompleteOCLParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(414)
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
	p.RuleIndex = CompleteOCLParserRULE_tuplePart
	return p
}

func InitEmptyTuplePartContext(p *TuplePartContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_tuplePart
}

func (*TuplePartContext) IsTuplePartContext() {}

func NewTuplePartContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TuplePartContext {
	var p = new(TuplePartContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_tuplePart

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

func (p *CompleteOCLParser) TuplePart() (localctx ITuplePartContext) {
	localctx = NewTuplePartContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, CompleteOCLParserRULE_tuplePart)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(417)
		p.AnyName()
	}
	p.SetState(424)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 48, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(418)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(419)
			p.TypeName()
		}
		{
			p.SetState(420)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(422)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(423)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	{
		p.SetState(426)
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

// ITypeNameContext is an interface to support dynamic dispatch.
type ITypeNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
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
	p.RuleIndex = CompleteOCLParserRULE_typeName
	return p
}

func InitEmptyTypeNameContext(p *TypeNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_typeName
}

func (*TypeNameContext) IsTypeNameContext() {}

func NewTypeNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeNameContext {
	var p = new(TypeNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_typeName

	return p
}

func (s *TypeNameContext) GetParser() antlr.Parser { return s.parser }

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

func (p *CompleteOCLParser) TypeName() (localctx ITypeNameContext) {
	localctx = NewTypeNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, CompleteOCLParserRULE_typeName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(430)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 49, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(428)
			p.StructuredType()
		}

	case 2:
		{
			p.SetState(429)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.SetState(433)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__43 {
		{
			p.SetState(432)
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
	p.RuleIndex = CompleteOCLParserRULE_structuredType
	return p
}

func InitEmptyStructuredTypeContext(p *StructuredTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_structuredType
}

func (*StructuredTypeContext) IsStructuredTypeContext() {}

func NewStructuredTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StructuredTypeContext {
	var p = new(StructuredTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_structuredType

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

func (p *CompleteOCLParser) StructuredType() (localctx IStructuredTypeContext) {
	localctx = NewStructuredTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, CompleteOCLParserRULE_structuredType)
	var _la int

	p.SetState(452)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64, CompleteOCLParserT__65:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(435)
			p.CollectionKind()
		}
		{
			p.SetState(436)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(437)
			p.TypeName()
		}
		{
			p.SetState(438)
			p.Match(CompleteOCLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__54, CompleteOCLParserT__55:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(440)
			_la = p.GetTokenStream().LA(1)

			if !(_la == CompleteOCLParserT__54 || _la == CompleteOCLParserT__55) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(441)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(442)
			p.PartType()
		}
		p.SetState(447)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(443)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(444)
				p.PartType()
			}

			p.SetState(449)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(450)
			p.Match(CompleteOCLParserT__11)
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
	p.RuleIndex = CompleteOCLParserRULE_partType
	return p
}

func InitEmptyPartTypeContext(p *PartTypeContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_partType
}

func (*PartTypeContext) IsPartTypeContext() {}

func NewPartTypeContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PartTypeContext {
	var p = new(PartTypeContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_partType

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

func (p *CompleteOCLParser) PartType() (localctx IPartTypeContext) {
	localctx = NewPartTypeContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, CompleteOCLParserRULE_partType)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(454)
		p.AnyName()
	}
	{
		p.SetState(455)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(456)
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
	p.RuleIndex = CompleteOCLParserRULE_collectionKind
	return p
}

func InitEmptyCollectionKindContext(p *CollectionKindContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_collectionKind
}

func (*CollectionKindContext) IsCollectionKindContext() {}

func NewCollectionKindContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CollectionKindContext {
	var p = new(CollectionKindContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_collectionKind

	return p
}

func (s *CollectionKindContext) GetParser() antlr.Parser { return s.parser }
func (s *CollectionKindContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CollectionKindContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) CollectionKind() (localctx ICollectionKindContext) {
	localctx = NewCollectionKindContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, CompleteOCLParserRULE_collectionKind)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(458)
		_la = p.GetTokenStream().LA(1)

		if !((int64((_la-62)) & ^0x3f) == 0 && ((int64(1)<<(_la-62))&31) != 0) {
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
	p.RuleIndex = CompleteOCLParserRULE_bounds
	return p
}

func InitEmptyBoundsContext(p *BoundsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_bounds
}

func (*BoundsContext) IsBoundsContext() {}

func NewBoundsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundsContext {
	var p = new(BoundsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_bounds

	return p
}

func (s *BoundsContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundsContext) AllINTEGER() []antlr.TerminalNode {
	return s.GetTokens(CompleteOCLParserINTEGER)
}

func (s *BoundsContext) INTEGER(i int) antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserINTEGER, i)
}

func (s *BoundsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Bounds() (localctx IBoundsContext) {
	localctx = NewBoundsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, CompleteOCLParserRULE_bounds)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(460)
		p.Match(CompleteOCLParserT__43)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(462)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2305983746769158208) != 0) || _la == CompleteOCLParserT__66 || _la == CompleteOCLParserINTEGER {
		{
			p.SetState(461)
			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2305983746769158208) != 0) || _la == CompleteOCLParserT__66 || _la == CompleteOCLParserINTEGER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(464)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(466)
		p.Match(CompleteOCLParserT__44)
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
	p.RuleIndex = CompleteOCLParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_path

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

func (p *CompleteOCLParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, CompleteOCLParserRULE_path)
	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(471)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(468)
			p.Name()
		}
		{
			p.SetState(469)
			p.Match(CompleteOCLParserT__67)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	{
		p.SetState(473)
		p.Name()
	}
	p.SetState(478)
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
				p.SetState(474)
				p.Match(CompleteOCLParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(475)
				p.AnyName()
			}

		}
		p.SetState(480)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 55, p.GetParserRuleContext())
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

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	ESCAPED_NAME() antlr.TerminalNode
	CollectionKind() ICollectionKindContext
	SoftKeyword() ISoftKeywordContext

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
	p.RuleIndex = CompleteOCLParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserNAME, 0)
}

func (s *NameContext) ESCAPED_NAME() antlr.TerminalNode {
	return s.GetToken(CompleteOCLParserESCAPED_NAME, 0)
}

func (s *NameContext) CollectionKind() ICollectionKindContext {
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

func (s *NameContext) SoftKeyword() ISoftKeywordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISoftKeywordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISoftKeywordContext)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, CompleteOCLParserRULE_name)
	p.SetState(489)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(481)
			p.Match(CompleteOCLParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserESCAPED_NAME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(482)
			p.Match(CompleteOCLParserESCAPED_NAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64, CompleteOCLParserT__65:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(483)
			p.CollectionKind()
		}

	case CompleteOCLParserT__54:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(484)
			p.Match(CompleteOCLParserT__54)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__55:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(485)
			p.Match(CompleteOCLParserT__55)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__23:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(486)
			p.Match(CompleteOCLParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__24:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(487)
			p.Match(CompleteOCLParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(488)
			p.SoftKeyword()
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
	p.RuleIndex = CompleteOCLParserRULE_anyName
	return p
}

func InitEmptyAnyNameContext(p *AnyNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = CompleteOCLParserRULE_anyName
}

func (*AnyNameContext) IsAnyNameContext() {}

func NewAnyNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnyNameContext {
	var p = new(AnyNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = CompleteOCLParserRULE_anyName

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

func (p *CompleteOCLParser) AnyName() (localctx IAnyNameContext) {
	localctx = NewAnyNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 72, CompleteOCLParserRULE_anyName)
	p.SetState(507)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__54, CompleteOCLParserT__55, CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64, CompleteOCLParserT__65, CompleteOCLParserESCAPED_NAME, CompleteOCLParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(491)
			p.Name()
		}

	case CompleteOCLParserT__32:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(492)
			p.Match(CompleteOCLParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__33:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(493)
			p.Match(CompleteOCLParserT__33)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__34:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(494)
			p.Match(CompleteOCLParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__35:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(495)
			p.Match(CompleteOCLParserT__35)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__36:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(496)
			p.Match(CompleteOCLParserT__36)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__56:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(497)
			p.Match(CompleteOCLParserT__56)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__57:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(498)
			p.Match(CompleteOCLParserT__57)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__58:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(499)
			p.Match(CompleteOCLParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__59:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(500)
			p.Match(CompleteOCLParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__37:
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(501)
			p.Match(CompleteOCLParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__38:
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(502)
			p.Match(CompleteOCLParserT__38)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__47:
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(503)
			p.Match(CompleteOCLParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__48:
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(504)
			p.Match(CompleteOCLParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__49:
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(505)
			p.Match(CompleteOCLParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__50:
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(506)
			p.Match(CompleteOCLParserT__50)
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
