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
		"'Set'", "'OrderedSet'", "'Bag'", "'Sequence'", "'Collection'", "'Tuple'",
		"'TupleType'", "'div'", "'mod'", "'/'", "'+'", "'-'", "'<'", "'<='",
		"'>'", "'>='", "'<>'", "'and'", "'or'", "'xor'", "'implies'", "'not'",
		"'let'", "'in'", "'.'", "'->'", "'?.'", "'?->'", "'['", "']'", "'@'",
		"'|'", "'true'", "'false'", "'null'", "'invalid'", "'#'", "'{'", "'}'",
		"'if'", "'then'", "'else'", "'endif'", "'..'", "'?'", "'!'",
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
		"name", "wholeExpression", "wholeType", "expression", "binaryOperator",
		"operand", "prefixOperator", "letExpression", "binding", "variable",
		"suffix", "selection", "qualifiers", "atPre", "arguments", "iterators",
		"primary", "item", "tuplePart", "typeName", "structuredType", "partType",
		"collectionKind", "bounds", "path", "anyName",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 76, 484, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 1, 0, 1, 0,
		1, 0, 5, 0, 76, 8, 0, 10, 0, 12, 0, 79, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1,
		1, 1, 1, 3, 1, 87, 8, 1, 1, 1, 1, 1, 3, 1, 91, 8, 1, 1, 1, 1, 1, 3, 1,
		95, 8, 1, 1, 1, 3, 1, 98, 8, 1, 1, 2, 1, 2, 1, 2, 5, 2, 103, 8, 2, 10,
		2, 12, 2, 106, 9, 2, 1, 2, 1, 2, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 114, 8,
		3, 1, 3, 1, 3, 1, 3, 3, 3, 119, 8, 3, 3, 3, 121, 8, 3, 1, 3, 5, 3, 124,
		8, 3, 10, 3, 12, 3, 127, 9, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 133, 8, 3,
		1, 3, 4, 3, 136, 8, 3, 11, 3, 12, 3, 137, 1, 3, 1, 3, 1, 3, 1, 3, 5, 3,
		144, 8, 3, 10, 3, 12, 3, 147, 9, 3, 1, 3, 1, 3, 3, 3, 151, 8, 3, 1, 3,
		1, 3, 5, 3, 155, 8, 3, 10, 3, 12, 3, 158, 9, 3, 3, 3, 160, 8, 3, 1, 4,
		1, 4, 1, 4, 5, 4, 165, 8, 4, 10, 4, 12, 4, 168, 9, 4, 1, 5, 1, 5, 1, 5,
		1, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 180, 8, 6, 1, 6, 1, 6,
		1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 188, 8, 6, 1, 6, 3, 6, 191, 8, 6, 1, 6, 1,
		6, 1, 6, 1, 6, 1, 6, 3, 6, 198, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 1, 7, 1,
		8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 9, 3, 9, 211, 8, 9, 1, 9, 1, 9, 1, 9, 1,
		9, 3, 9, 217, 8, 9, 1, 10, 1, 10, 1, 11, 1, 11, 1, 11, 1, 12, 1, 12, 1,
		12, 1, 13, 1, 13, 1, 13, 1, 13, 5, 13, 231, 8, 13, 10, 13, 12, 13, 234,
		9, 13, 1, 14, 1, 14, 1, 15, 5, 15, 239, 8, 15, 10, 15, 12, 15, 242, 9,
		15, 1, 15, 1, 15, 1, 15, 5, 15, 247, 8, 15, 10, 15, 12, 15, 250, 9, 15,
		3, 15, 252, 8, 15, 1, 16, 1, 16, 1, 17, 1, 17, 1, 17, 1, 17, 5, 17, 260,
		8, 17, 10, 17, 12, 17, 263, 9, 17, 1, 17, 1, 17, 1, 17, 1, 18, 1, 18, 1,
		18, 1, 18, 1, 19, 1, 19, 1, 19, 3, 19, 275, 8, 19, 1, 20, 1, 20, 1, 20,
		1, 20, 5, 20, 281, 8, 20, 10, 20, 12, 20, 284, 9, 20, 1, 20, 1, 20, 1,
		20, 1, 21, 5, 21, 290, 8, 21, 10, 21, 12, 21, 293, 9, 21, 1, 21, 3, 21,
		296, 8, 21, 1, 21, 3, 21, 299, 8, 21, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22,
		305, 8, 22, 10, 22, 12, 22, 308, 9, 22, 1, 22, 1, 22, 1, 23, 1, 23, 1,
		23, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 319, 8, 24, 1, 24, 1, 24, 1, 24,
		5, 24, 324, 8, 24, 10, 24, 12, 24, 327, 9, 24, 3, 24, 329, 8, 24, 1, 24,
		1, 24, 1, 25, 1, 25, 1, 25, 5, 25, 336, 8, 25, 10, 25, 12, 25, 339, 9,
		25, 1, 25, 1, 25, 3, 25, 343, 8, 25, 1, 25, 1, 25, 1, 25, 1, 25, 1, 25,
		1, 25, 3, 25, 351, 8, 25, 1, 26, 1, 26, 4, 26, 355, 8, 26, 11, 26, 12,
		26, 356, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 366, 8,
		26, 1, 26, 1, 26, 1, 26, 1, 26, 5, 26, 372, 8, 26, 10, 26, 12, 26, 375,
		9, 26, 3, 26, 377, 8, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 5, 26, 386, 8, 26, 10, 26, 12, 26, 389, 9, 26, 1, 26, 1, 26, 1, 26,
		1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1,
		26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 409, 8, 26, 1, 27, 1, 27, 1, 27,
		3, 27, 414, 8, 27, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 1, 28, 3,
		28, 423, 8, 28, 1, 28, 1, 28, 1, 29, 1, 29, 3, 29, 429, 8, 29, 1, 29, 3,
		29, 432, 8, 29, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30, 1, 30,
		1, 30, 1, 30, 5, 30, 444, 8, 30, 10, 30, 12, 30, 447, 9, 30, 1, 30, 1,
		30, 3, 30, 451, 8, 30, 1, 31, 1, 31, 1, 31, 1, 31, 1, 32, 1, 32, 1, 33,
		1, 33, 4, 33, 461, 8, 33, 11, 33, 12, 33, 462, 1, 33, 1, 33, 1, 34, 1,
		34, 1, 34, 3, 34, 470, 8, 34, 1, 34, 1, 34, 1, 34, 5, 34, 475, 8, 34, 10,
		34, 12, 34, 478, 9, 34, 1, 35, 1, 35, 3, 35, 482, 8, 35, 1, 35, 0, 0, 36,
		0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36,
		38, 40, 42, 44, 46, 48, 50, 52, 54, 56, 58, 60, 62, 64, 66, 68, 70, 0,
		12, 1, 0, 1, 3, 1, 0, 18, 20, 1, 0, 21, 22, 6, 0, 1, 3, 8, 10, 14, 16,
		18, 31, 71, 71, 73, 73, 3, 0, 6, 6, 17, 17, 30, 43, 2, 0, 33, 34, 44, 44,
		1, 0, 47, 50, 3, 0, 6, 6, 55, 58, 69, 70, 1, 0, 28, 29, 1, 0, 23, 27, 5,
		0, 6, 6, 33, 33, 54, 54, 66, 67, 70, 70, 3, 0, 40, 46, 55, 58, 62, 65,
		514, 0, 77, 1, 0, 0, 0, 2, 82, 1, 0, 0, 0, 4, 99, 1, 0, 0, 0, 6, 159, 1,
		0, 0, 0, 8, 161, 1, 0, 0, 0, 10, 169, 1, 0, 0, 0, 12, 197, 1, 0, 0, 0,
		14, 199, 1, 0, 0, 0, 16, 204, 1, 0, 0, 0, 18, 210, 1, 0, 0, 0, 20, 218,
		1, 0, 0, 0, 22, 220, 1, 0, 0, 0, 24, 223, 1, 0, 0, 0, 26, 226, 1, 0, 0,
		0, 28, 235, 1, 0, 0, 0, 30, 240, 1, 0, 0, 0, 32, 253, 1, 0, 0, 0, 34, 255,
		1, 0, 0, 0, 36, 267, 1, 0, 0, 0, 38, 271, 1, 0, 0, 0, 40, 276, 1, 0, 0,
		0, 42, 291, 1, 0, 0, 0, 44, 300, 1, 0, 0, 0, 46, 311, 1, 0, 0, 0, 48, 314,
		1, 0, 0, 0, 50, 350, 1, 0, 0, 0, 52, 408, 1, 0, 0, 0, 54, 410, 1, 0, 0,
		0, 56, 415, 1, 0, 0, 0, 58, 428, 1, 0, 0, 0, 60, 450, 1, 0, 0, 0, 62, 452,
		1, 0, 0, 0, 64, 456, 1, 0, 0, 0, 66, 458, 1, 0, 0, 0, 68, 469, 1, 0, 0,
		0, 70, 481, 1, 0, 0, 0, 72, 76, 3, 2, 1, 0, 73, 76, 3, 4, 2, 0, 74, 76,
		3, 6, 3, 0, 75, 72, 1, 0, 0, 0, 75, 73, 1, 0, 0, 0, 75, 74, 1, 0, 0, 0,
		76, 79, 1, 0, 0, 0, 77, 75, 1, 0, 0, 0, 77, 78, 1, 0, 0, 0, 78, 80, 1,
		0, 0, 0, 79, 77, 1, 0, 0, 0, 80, 81, 5, 0, 0, 1, 81, 1, 1, 0, 0, 0, 82,
		86, 7, 0, 0, 0, 83, 84, 3, 70, 35, 0, 84, 85, 5, 4, 0, 0, 85, 87, 1, 0,
		0, 0, 86, 83, 1, 0, 0, 0, 86, 87, 1, 0, 0, 0, 87, 90, 1, 0, 0, 0, 88, 91,
		5, 72, 0, 0, 89, 91, 3, 68, 34, 0, 90, 88, 1, 0, 0, 0, 90, 89, 1, 0, 0,
		0, 91, 94, 1, 0, 0, 0, 92, 93, 5, 5, 0, 0, 93, 95, 5, 6, 0, 0, 94, 92,
		1, 0, 0, 0, 94, 95, 1, 0, 0, 0, 95, 97, 1, 0, 0, 0, 96, 98, 5, 7, 0, 0,
		97, 96, 1, 0, 0, 0, 97, 98, 1, 0, 0, 0, 98, 3, 1, 0, 0, 0, 99, 100, 5,
		8, 0, 0, 100, 104, 3, 68, 34, 0, 101, 103, 3, 6, 3, 0, 102, 101, 1, 0,
		0, 0, 103, 106, 1, 0, 0, 0, 104, 102, 1, 0, 0, 0, 104, 105, 1, 0, 0, 0,
		105, 107, 1, 0, 0, 0, 106, 104, 1, 0, 0, 0, 107, 108, 5, 9, 0, 0, 108,
		5, 1, 0, 0, 0, 109, 110, 5, 10, 0, 0, 110, 111, 3, 68, 34, 0, 111, 113,
		5, 11, 0, 0, 112, 114, 3, 8, 4, 0, 113, 112, 1, 0, 0, 0, 113, 114, 1, 0,
		0, 0, 114, 115, 1, 0, 0, 0, 115, 120, 5, 12, 0, 0, 116, 118, 5, 4, 0, 0,
		117, 119, 3, 58, 29, 0, 118, 117, 1, 0, 0, 0, 118, 119, 1, 0, 0, 0, 119,
		121, 1, 0, 0, 0, 120, 116, 1, 0, 0, 0, 120, 121, 1, 0, 0, 0, 121, 125,
		1, 0, 0, 0, 122, 124, 3, 14, 7, 0, 123, 122, 1, 0, 0, 0, 124, 127, 1, 0,
		0, 0, 125, 123, 1, 0, 0, 0, 125, 126, 1, 0, 0, 0, 126, 160, 1, 0, 0, 0,
		127, 125, 1, 0, 0, 0, 128, 129, 5, 10, 0, 0, 129, 132, 3, 68, 34, 0, 130,
		131, 5, 4, 0, 0, 131, 133, 3, 58, 29, 0, 132, 130, 1, 0, 0, 0, 132, 133,
		1, 0, 0, 0, 133, 135, 1, 0, 0, 0, 134, 136, 3, 16, 8, 0, 135, 134, 1, 0,
		0, 0, 136, 137, 1, 0, 0, 0, 137, 135, 1, 0, 0, 0, 137, 138, 1, 0, 0, 0,
		138, 160, 1, 0, 0, 0, 139, 150, 5, 10, 0, 0, 140, 145, 3, 20, 10, 0, 141,
		142, 5, 13, 0, 0, 142, 144, 3, 20, 10, 0, 143, 141, 1, 0, 0, 0, 144, 147,
		1, 0, 0, 0, 145, 143, 1, 0, 0, 0, 145, 146, 1, 0, 0, 0, 146, 148, 1, 0,
		0, 0, 147, 145, 1, 0, 0, 0, 148, 149, 5, 4, 0, 0, 149, 151, 1, 0, 0, 0,
		150, 140, 1, 0, 0, 0, 150, 151, 1, 0, 0, 0, 151, 152, 1, 0, 0, 0, 152,
		156, 3, 68, 34, 0, 153, 155, 3, 12, 6, 0, 154, 153, 1, 0, 0, 0, 155, 158,
		1, 0, 0, 0, 156, 154, 1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 160, 1, 0,
		0, 0, 158, 156, 1, 0, 0, 0, 159, 109, 1, 0, 0, 0, 159, 128, 1, 0, 0, 0,
		159, 139, 1, 0, 0, 0, 160, 7, 1, 0, 0, 0, 161, 166, 3, 10, 5, 0, 162, 163,
		5, 13, 0, 0, 163, 165, 3, 10, 5, 0, 164, 162, 1, 0, 0, 0, 165, 168, 1,
		0, 0, 0, 166, 164, 1, 0, 0, 0, 166, 167, 1, 0, 0, 0, 167, 9, 1, 0, 0, 0,
		168, 166, 1, 0, 0, 0, 169, 170, 3, 70, 35, 0, 170, 171, 5, 4, 0, 0, 171,
		172, 3, 58, 29, 0, 172, 11, 1, 0, 0, 0, 173, 174, 5, 14, 0, 0, 174, 175,
		3, 18, 9, 0, 175, 176, 5, 4, 0, 0, 176, 177, 3, 26, 13, 0, 177, 198, 1,
		0, 0, 0, 178, 180, 5, 15, 0, 0, 179, 178, 1, 0, 0, 0, 179, 180, 1, 0, 0,
		0, 180, 181, 1, 0, 0, 0, 181, 182, 5, 16, 0, 0, 182, 183, 3, 18, 9, 0,
		183, 184, 5, 4, 0, 0, 184, 190, 3, 70, 35, 0, 185, 187, 5, 11, 0, 0, 186,
		188, 3, 8, 4, 0, 187, 186, 1, 0, 0, 0, 187, 188, 1, 0, 0, 0, 188, 189,
		1, 0, 0, 0, 189, 191, 5, 12, 0, 0, 190, 185, 1, 0, 0, 0, 190, 191, 1, 0,
		0, 0, 191, 192, 1, 0, 0, 0, 192, 193, 5, 4, 0, 0, 193, 194, 3, 58, 29,
		0, 194, 195, 5, 17, 0, 0, 195, 196, 3, 26, 13, 0, 196, 198, 1, 0, 0, 0,
		197, 173, 1, 0, 0, 0, 197, 179, 1, 0, 0, 0, 198, 13, 1, 0, 0, 0, 199, 200,
		7, 1, 0, 0, 200, 201, 3, 18, 9, 0, 201, 202, 5, 4, 0, 0, 202, 203, 3, 26,
		13, 0, 203, 15, 1, 0, 0, 0, 204, 205, 7, 2, 0, 0, 205, 206, 3, 18, 9, 0,
		206, 207, 5, 4, 0, 0, 207, 208, 3, 26, 13, 0, 208, 17, 1, 0, 0, 0, 209,
		211, 3, 70, 35, 0, 210, 209, 1, 0, 0, 0, 210, 211, 1, 0, 0, 0, 211, 216,
		1, 0, 0, 0, 212, 213, 5, 11, 0, 0, 213, 214, 3, 26, 13, 0, 214, 215, 5,
		12, 0, 0, 215, 217, 1, 0, 0, 0, 216, 212, 1, 0, 0, 0, 216, 217, 1, 0, 0,
		0, 217, 19, 1, 0, 0, 0, 218, 219, 7, 3, 0, 0, 219, 21, 1, 0, 0, 0, 220,
		221, 3, 26, 13, 0, 221, 222, 5, 0, 0, 1, 222, 23, 1, 0, 0, 0, 223, 224,
		3, 58, 29, 0, 224, 225, 5, 0, 0, 1, 225, 25, 1, 0, 0, 0, 226, 232, 3, 30,
		15, 0, 227, 228, 3, 28, 14, 0, 228, 229, 3, 30, 15, 0, 229, 231, 1, 0,
		0, 0, 230, 227, 1, 0, 0, 0, 231, 234, 1, 0, 0, 0, 232, 230, 1, 0, 0, 0,
		232, 233, 1, 0, 0, 0, 233, 27, 1, 0, 0, 0, 234, 232, 1, 0, 0, 0, 235, 236,
		7, 4, 0, 0, 236, 29, 1, 0, 0, 0, 237, 239, 3, 32, 16, 0, 238, 237, 1, 0,
		0, 0, 239, 242, 1, 0, 0, 0, 240, 238, 1, 0, 0, 0, 240, 241, 1, 0, 0, 0,
		241, 251, 1, 0, 0, 0, 242, 240, 1, 0, 0, 0, 243, 252, 3, 34, 17, 0, 244,
		248, 3, 52, 26, 0, 245, 247, 3, 40, 20, 0, 246, 245, 1, 0, 0, 0, 247, 250,
		1, 0, 0, 0, 248, 246, 1, 0, 0, 0, 248, 249, 1, 0, 0, 0, 249, 252, 1, 0,
		0, 0, 250, 248, 1, 0, 0, 0, 251, 243, 1, 0, 0, 0, 251, 244, 1, 0, 0, 0,
		252, 31, 1, 0, 0, 0, 253, 254, 7, 5, 0, 0, 254, 33, 1, 0, 0, 0, 255, 256,
		5, 45, 0, 0, 256, 261, 3, 36, 18, 0, 257, 258, 5, 13, 0, 0, 258, 260, 3,
		36, 18, 0, 259, 257, 1, 0, 0, 0, 260, 263, 1, 0, 0, 0, 261, 259, 1, 0,
		0, 0, 261, 262, 1, 0, 0, 0, 262, 264, 1, 0, 0, 0, 263, 261, 1, 0, 0, 0,
		264, 265, 5, 46, 0, 0, 265, 266, 3, 26, 13, 0, 266, 35, 1, 0, 0, 0, 267,
		268, 3, 38, 19, 0, 268, 269, 5, 17, 0, 0, 269, 270, 3, 26, 13, 0, 270,
		37, 1, 0, 0, 0, 271, 274, 3, 20, 10, 0, 272, 273, 5, 4, 0, 0, 273, 275,
		3, 58, 29, 0, 274, 272, 1, 0, 0, 0, 274, 275, 1, 0, 0, 0, 275, 39, 1, 0,
		0, 0, 276, 282, 7, 6, 0, 0, 277, 278, 3, 70, 35, 0, 278, 279, 5, 5, 0,
		0, 279, 281, 1, 0, 0, 0, 280, 277, 1, 0, 0, 0, 281, 284, 1, 0, 0, 0, 282,
		280, 1, 0, 0, 0, 282, 283, 1, 0, 0, 0, 283, 285, 1, 0, 0, 0, 284, 282,
		1, 0, 0, 0, 285, 286, 3, 70, 35, 0, 286, 287, 3, 42, 21, 0, 287, 41, 1,
		0, 0, 0, 288, 290, 3, 44, 22, 0, 289, 288, 1, 0, 0, 0, 290, 293, 1, 0,
		0, 0, 291, 289, 1, 0, 0, 0, 291, 292, 1, 0, 0, 0, 292, 295, 1, 0, 0, 0,
		293, 291, 1, 0, 0, 0, 294, 296, 3, 46, 23, 0, 295, 294, 1, 0, 0, 0, 295,
		296, 1, 0, 0, 0, 296, 298, 1, 0, 0, 0, 297, 299, 3, 48, 24, 0, 298, 297,
		1, 0, 0, 0, 298, 299, 1, 0, 0, 0, 299, 43, 1, 0, 0, 0, 300, 301, 5, 51,
		0, 0, 301, 306, 3, 26, 13, 0, 302, 303, 5, 13, 0, 0, 303, 305, 3, 26, 13,
		0, 304, 302, 1, 0, 0, 0, 305, 308, 1, 0, 0, 0, 306, 304, 1, 0, 0, 0, 306,
		307, 1, 0, 0, 0, 307, 309, 1, 0, 0, 0, 308, 306, 1, 0, 0, 0, 309, 310,
		5, 52, 0, 0, 310, 45, 1, 0, 0, 0, 311, 312, 5, 53, 0, 0, 312, 313, 5, 18,
		0, 0, 313, 47, 1, 0, 0, 0, 314, 318, 5, 11, 0, 0, 315, 316, 3, 50, 25,
		0, 316, 317, 5, 54, 0, 0, 317, 319, 1, 0, 0, 0, 318, 315, 1, 0, 0, 0, 318,
		319, 1, 0, 0, 0, 319, 328, 1, 0, 0, 0, 320, 325, 3, 26, 13, 0, 321, 322,
		5, 13, 0, 0, 322, 324, 3, 26, 13, 0, 323, 321, 1, 0, 0, 0, 324, 327, 1,
		0, 0, 0, 325, 323, 1, 0, 0, 0, 325, 326, 1, 0, 0, 0, 326, 329, 1, 0, 0,
		0, 327, 325, 1, 0, 0, 0, 328, 320, 1, 0, 0, 0, 328, 329, 1, 0, 0, 0, 329,
		330, 1, 0, 0, 0, 330, 331, 5, 12, 0, 0, 331, 49, 1, 0, 0, 0, 332, 337,
		3, 38, 19, 0, 333, 334, 5, 13, 0, 0, 334, 336, 3, 38, 19, 0, 335, 333,
		1, 0, 0, 0, 336, 339, 1, 0, 0, 0, 337, 335, 1, 0, 0, 0, 337, 338, 1, 0,
		0, 0, 338, 342, 1, 0, 0, 0, 339, 337, 1, 0, 0, 0, 340, 341, 5, 7, 0, 0,
		341, 343, 3, 36, 18, 0, 342, 340, 1, 0, 0, 0, 342, 343, 1, 0, 0, 0, 343,
		351, 1, 0, 0, 0, 344, 345, 3, 20, 10, 0, 345, 346, 5, 4, 0, 0, 346, 347,
		3, 58, 29, 0, 347, 348, 5, 17, 0, 0, 348, 349, 3, 26, 13, 0, 349, 351,
		1, 0, 0, 0, 350, 332, 1, 0, 0, 0, 350, 344, 1, 0, 0, 0, 351, 51, 1, 0,
		0, 0, 352, 409, 7, 7, 0, 0, 353, 355, 5, 72, 0, 0, 354, 353, 1, 0, 0, 0,
		355, 356, 1, 0, 0, 0, 356, 354, 1, 0, 0, 0, 356, 357, 1, 0, 0, 0, 357,
		409, 1, 0, 0, 0, 358, 359, 5, 59, 0, 0, 359, 409, 3, 70, 35, 0, 360, 365,
		3, 64, 32, 0, 361, 362, 5, 11, 0, 0, 362, 363, 3, 58, 29, 0, 363, 364,
		5, 12, 0, 0, 364, 366, 1, 0, 0, 0, 365, 361, 1, 0, 0, 0, 365, 366, 1, 0,
		0, 0, 366, 367, 1, 0, 0, 0, 367, 376, 5, 60, 0, 0, 368, 373, 3, 54, 27,
		0, 369, 370, 5, 13, 0, 0, 370, 372, 3, 54, 27, 0, 371, 369, 1, 0, 0, 0,
		372, 375, 1, 0, 0, 0, 373, 371, 1, 0, 0, 0, 373, 374, 1, 0, 0, 0, 374,
		377, 1, 0, 0, 0, 375, 373, 1, 0, 0, 0, 376, 368, 1, 0, 0, 0, 376, 377,
		1, 0, 0, 0, 377, 378, 1, 0, 0, 0, 378, 379, 5, 61, 0, 0, 379, 409, 1, 0,
		0, 0, 380, 381, 7, 8, 0, 0, 381, 382, 5, 60, 0, 0, 382, 387, 3, 56, 28,
		0, 383, 384, 5, 13, 0, 0, 384, 386, 3, 56, 28, 0, 385, 383, 1, 0, 0, 0,
		386, 389, 1, 0, 0, 0, 387, 385, 1, 0, 0, 0, 387, 388, 1, 0, 0, 0, 388,
		390, 1, 0, 0, 0, 389, 387, 1, 0, 0, 0, 390, 391, 5, 61, 0, 0, 391, 409,
		1, 0, 0, 0, 392, 393, 5, 62, 0, 0, 393, 394, 3, 26, 13, 0, 394, 395, 5,
		63, 0, 0, 395, 396, 3, 26, 13, 0, 396, 397, 5, 64, 0, 0, 397, 398, 3, 26,
		13, 0, 398, 399, 5, 65, 0, 0, 399, 409, 1, 0, 0, 0, 400, 401, 5, 11, 0,
		0, 401, 402, 3, 26, 13, 0, 402, 403, 5, 12, 0, 0, 403, 409, 1, 0, 0, 0,
		404, 409, 3, 60, 30, 0, 405, 406, 3, 68, 34, 0, 406, 407, 3, 42, 21, 0,
		407, 409, 1, 0, 0, 0, 408, 352, 1, 0, 0, 0, 408, 354, 1, 0, 0, 0, 408,
		358, 1, 0, 0, 0, 408, 360, 1, 0, 0, 0, 408, 380, 1, 0, 0, 0, 408, 392,
		1, 0, 0, 0, 408, 400, 1, 0, 0, 0, 408, 404, 1, 0, 0, 0, 408, 405, 1, 0,
		0, 0, 409, 53, 1, 0, 0, 0, 410, 413, 3, 26, 13, 0, 411, 412, 5, 66, 0,
		0, 412, 414, 3, 26, 13, 0, 413, 411, 1, 0, 0, 0, 413, 414, 1, 0, 0, 0,
		414, 55, 1, 0, 0, 0, 415, 422, 3, 70, 35, 0, 416, 417, 5, 4, 0, 0, 417,
		418, 3, 58, 29, 0, 418, 419, 5, 17, 0, 0, 419, 423, 1, 0, 0, 0, 420, 423,
		5, 17, 0, 0, 421, 423, 5, 4, 0, 0, 422, 416, 1, 0, 0, 0, 422, 420, 1, 0,
		0, 0, 422, 421, 1, 0, 0, 0, 423, 424, 1, 0, 0, 0, 424, 425, 3, 26, 13,
		0, 425, 57, 1, 0, 0, 0, 426, 429, 3, 60, 30, 0, 427, 429, 3, 68, 34, 0,
		428, 426, 1, 0, 0, 0, 428, 427, 1, 0, 0, 0, 429, 431, 1, 0, 0, 0, 430,
		432, 3, 66, 33, 0, 431, 430, 1, 0, 0, 0, 431, 432, 1, 0, 0, 0, 432, 59,
		1, 0, 0, 0, 433, 434, 3, 64, 32, 0, 434, 435, 5, 11, 0, 0, 435, 436, 3,
		58, 29, 0, 436, 437, 5, 12, 0, 0, 437, 451, 1, 0, 0, 0, 438, 439, 7, 8,
		0, 0, 439, 440, 5, 11, 0, 0, 440, 445, 3, 62, 31, 0, 441, 442, 5, 13, 0,
		0, 442, 444, 3, 62, 31, 0, 443, 441, 1, 0, 0, 0, 444, 447, 1, 0, 0, 0,
		445, 443, 1, 0, 0, 0, 445, 446, 1, 0, 0, 0, 446, 448, 1, 0, 0, 0, 447,
		445, 1, 0, 0, 0, 448, 449, 5, 12, 0, 0, 449, 451, 1, 0, 0, 0, 450, 433,
		1, 0, 0, 0, 450, 438, 1, 0, 0, 0, 451, 61, 1, 0, 0, 0, 452, 453, 3, 70,
		35, 0, 453, 454, 5, 4, 0, 0, 454, 455, 3, 58, 29, 0, 455, 63, 1, 0, 0,
		0, 456, 457, 7, 9, 0, 0, 457, 65, 1, 0, 0, 0, 458, 460, 5, 51, 0, 0, 459,
		461, 7, 10, 0, 0, 460, 459, 1, 0, 0, 0, 461, 462, 1, 0, 0, 0, 462, 460,
		1, 0, 0, 0, 462, 463, 1, 0, 0, 0, 463, 464, 1, 0, 0, 0, 464, 465, 5, 52,
		0, 0, 465, 67, 1, 0, 0, 0, 466, 467, 3, 20, 10, 0, 467, 468, 5, 68, 0,
		0, 468, 470, 1, 0, 0, 0, 469, 466, 1, 0, 0, 0, 469, 470, 1, 0, 0, 0, 470,
		471, 1, 0, 0, 0, 471, 476, 3, 20, 10, 0, 472, 473, 5, 5, 0, 0, 473, 475,
		3, 70, 35, 0, 474, 472, 1, 0, 0, 0, 475, 478, 1, 0, 0, 0, 476, 474, 1,
		0, 0, 0, 476, 477, 1, 0, 0, 0, 477, 69, 1, 0, 0, 0, 478, 476, 1, 0, 0,
		0, 479, 482, 3, 20, 10, 0, 480, 482, 7, 11, 0, 0, 481, 479, 1, 0, 0, 0,
		481, 480, 1, 0, 0, 0, 482, 71, 1, 0, 0, 0, 57, 75, 77, 86, 90, 94, 97,
		104, 113, 118, 120, 125, 132, 137, 145, 150, 156, 159, 166, 179, 187, 190,
		197, 210, 216, 232, 240, 248, 251, 261, 274, 282, 291, 295, 298, 306, 318,
		325, 328, 337, 342, 350, 356, 365, 373, 376, 387, 408, 413, 422, 428, 431,
		445, 450, 462, 469, 476, 481,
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
	CompleteOCLParserRULE_name            = 10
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
	CompleteOCLParserRULE_anyName         = 35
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
	p.SetState(77)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1294) != 0 {
		p.SetState(75)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2:
			{
				p.SetState(72)
				p.Importing()
			}

		case CompleteOCLParserT__7:
			{
				p.SetState(73)
				p.PackageBlock()
			}

		case CompleteOCLParserT__9:
			{
				p.SetState(74)
				p.ContextBlock()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(79)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(80)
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
		p.SetState(82)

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
	p.SetState(86)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 2, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(83)
			p.AnyName()
		}
		{
			p.SetState(84)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(90)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserSTRING:
		{
			p.SetState(88)
			p.Match(CompleteOCLParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__22, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__25, CompleteOCLParserT__26, CompleteOCLParserT__27, CompleteOCLParserT__28, CompleteOCLParserT__29, CompleteOCLParserT__30, CompleteOCLParserESCAPED_NAME, CompleteOCLParserNAME:
		{
			p.SetState(89)
			p.Path()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(94)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__4 {
		{
			p.SetState(92)
			p.Match(CompleteOCLParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(93)
			p.Match(CompleteOCLParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(97)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__6 {
		{
			p.SetState(96)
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
		p.SetState(99)
		p.Match(CompleteOCLParserT__7)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(100)
		p.Path()
	}
	p.SetState(104)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__9 {
		{
			p.SetState(101)
			p.ContextBlock()
		}

		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(107)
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

	p.SetState(159)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 16, p.GetParserRuleContext()) {
	case 1:
		localctx = NewOperationContextContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(109)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(110)
			p.Path()
		}
		{
			p.SetState(111)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(113)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4071114420871379186) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&643) != 0) {
			{
				p.SetState(112)
				p.Parameters()
			}

		}
		{
			p.SetState(115)
			p.Match(CompleteOCLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(120)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__3 {
			{
				p.SetState(116)
				p.Match(CompleteOCLParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(118)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 8, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(117)
					p.TypeName()
				}

			} else if p.HasError() { // JIM
				goto errorExit
			}

		}
		p.SetState(125)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1835008) != 0 {
			{
				p.SetState(122)
				p.OperationClause()
			}

			p.SetState(127)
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
			p.SetState(128)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(129)
			p.Path()
		}
		p.SetState(132)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__3 {
			{
				p.SetState(130)
				p.Match(CompleteOCLParserT__3)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(131)
				p.TypeName()
			}

		}
		p.SetState(135)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == CompleteOCLParserT__20 || _la == CompleteOCLParserT__21 {
			{
				p.SetState(134)
				p.PropertyClause()
			}

			p.SetState(137)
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
			p.SetState(139)
			p.Match(CompleteOCLParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(150)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 14, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(140)
				p.Name()
			}
			p.SetState(145)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == CompleteOCLParserT__12 {
				{
					p.SetState(141)
					p.Match(CompleteOCLParserT__12)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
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
			}
			{
				p.SetState(148)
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
			p.SetState(152)
			p.Path()
		}
		p.SetState(156)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&114688) != 0 {
			{
				p.SetState(153)
				p.ClassClause()
			}

			p.SetState(158)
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
		p.SetState(161)
		p.Parameter()
	}
	p.SetState(166)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(162)
			p.Match(CompleteOCLParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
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
		p.SetState(169)
		p.AnyName()
	}
	{
		p.SetState(170)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(171)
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

	p.SetState(197)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__13:
		localctx = NewInvariantContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(173)
			p.Match(CompleteOCLParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(174)
			p.Label()
		}
		{
			p.SetState(175)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(176)
			p.Expression()
		}

	case CompleteOCLParserT__14, CompleteOCLParserT__15:
		localctx = NewDefinitionContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(179)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__14 {
			{
				p.SetState(178)

				var _m = p.Match(CompleteOCLParserT__14)

				localctx.(*DefinitionContext).static = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(181)
			p.Match(CompleteOCLParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(182)
			p.Label()
		}
		{
			p.SetState(183)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(184)
			p.AnyName()
		}
		p.SetState(190)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__10 {
			{
				p.SetState(185)

				var _m = p.Match(CompleteOCLParserT__10)

				localctx.(*DefinitionContext).open = _m
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(187)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4071114420871379186) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&643) != 0) {
				{
					p.SetState(186)
					p.Parameters()
				}

			}
			{
				p.SetState(189)
				p.Match(CompleteOCLParserT__11)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(192)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(193)
			p.TypeName()
		}
		{
			p.SetState(194)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(195)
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
		p.SetState(199)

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
		p.SetState(200)
		p.Label()
	}
	{
		p.SetState(201)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(202)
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
		p.SetState(204)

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
		p.SetState(205)
		p.Label()
	}
	{
		p.SetState(206)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(207)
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
	p.SetState(210)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-4071114420871379186) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&643) != 0) {
		{
			p.SetState(209)
			p.AnyName()
		}

	}
	p.SetState(216)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__10 {
		{
			p.SetState(212)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(213)
			p.Expression()
		}
		{
			p.SetState(214)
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

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *CompleteOCLParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, CompleteOCLParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(218)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4294821646) != 0) || _la == CompleteOCLParserESCAPED_NAME || _la == CompleteOCLParserNAME) {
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
		p.SetState(220)
		p.Expression()
	}
	{
		p.SetState(221)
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
		p.SetState(223)
		p.TypeName()
	}
	{
		p.SetState(224)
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
		p.SetState(226)
		p.Operand()
	}
	p.SetState(232)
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
				p.SetState(227)
				p.BinaryOperator()
			}
			{
				p.SetState(228)
				p.Operand()
			}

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
		p.SetState(235)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&17591112433728) != 0) {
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
	p.SetState(240)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&17617955848192) != 0 {
		{
			p.SetState(237)
			p.PrefixOperator()
		}

		p.SetState(242)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(251)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__44:
		{
			p.SetState(243)
			p.LetExpression()
		}

	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__5, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__10, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__22, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__25, CompleteOCLParserT__26, CompleteOCLParserT__27, CompleteOCLParserT__28, CompleteOCLParserT__29, CompleteOCLParserT__30, CompleteOCLParserT__54, CompleteOCLParserT__55, CompleteOCLParserT__56, CompleteOCLParserT__57, CompleteOCLParserT__58, CompleteOCLParserT__61, CompleteOCLParserREAL, CompleteOCLParserINTEGER, CompleteOCLParserESCAPED_NAME, CompleteOCLParserSTRING, CompleteOCLParserNAME:
		{
			p.SetState(244)
			p.Primary()
		}
		p.SetState(248)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2111062325329920) != 0 {
			{
				p.SetState(245)
				p.Suffix()
			}

			p.SetState(250)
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
		p.SetState(253)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&17617955848192) != 0) {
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
		p.SetState(255)
		p.Match(CompleteOCLParserT__44)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(256)
		p.Binding()
	}
	p.SetState(261)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(257)
			p.Match(CompleteOCLParserT__12)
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
	}
	{
		p.SetState(264)
		p.Match(CompleteOCLParserT__45)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(265)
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
		p.SetState(267)
		p.Variable()
	}
	{
		p.SetState(268)
		p.Match(CompleteOCLParserT__16)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(269)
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
		p.SetState(271)
		p.Name()
	}
	p.SetState(274)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__3 {
		{
			p.SetState(272)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(273)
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
		p.SetState(276)

		var _lt = p.GetTokenStream().LT(1)

		localctx.(*SuffixContext).operator = _lt

		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&2111062325329920) != 0) {
			var _ri = p.GetErrorHandler().RecoverInline(p)

			localctx.(*SuffixContext).operator = _ri
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(282)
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
				p.SetState(277)
				p.AnyName()
			}
			{
				p.SetState(278)
				p.Match(CompleteOCLParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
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
	}
	{
		p.SetState(285)
		p.AnyName()
	}
	{
		p.SetState(286)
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
	p.SetState(291)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__50 {
		{
			p.SetState(288)
			p.Qualifiers()
		}

		p.SetState(293)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(295)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__52 {
		{
			p.SetState(294)
			p.AtPre()
		}

	}
	p.SetState(298)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__10 {
		{
			p.SetState(297)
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
		p.SetState(300)
		p.Match(CompleteOCLParserT__50)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(301)
		p.Expression()
	}
	p.SetState(306)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == CompleteOCLParserT__12 {
		{
			p.SetState(302)
			p.Match(CompleteOCLParserT__12)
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
	}
	{
		p.SetState(309)
		p.Match(CompleteOCLParserT__51)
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
		p.SetState(311)
		p.Match(CompleteOCLParserT__52)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(312)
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
		p.SetState(314)
		p.Match(CompleteOCLParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(318)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 35, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(315)
			p.Iterators()
		}
		{
			p.SetState(316)
			p.Match(CompleteOCLParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(328)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&5728631532638031694) != 0) || ((int64((_la-69)) & ^0x3f) == 0 && ((int64(1)<<(_la-69))&31) != 0) {
		{
			p.SetState(320)
			p.Expression()
		}
		p.SetState(325)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(321)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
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
		}

	}
	{
		p.SetState(330)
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

	p.SetState(350)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		localctx = NewNamedIteratorsContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(332)
			p.Variable()
		}
		p.SetState(337)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(333)
				p.Match(CompleteOCLParserT__12)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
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
		}
		p.SetState(342)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__6 {
			{
				p.SetState(340)
				p.Match(CompleteOCLParserT__6)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(341)
				p.Binding()
			}

		}

	case 2:
		localctx = NewAccumulatorOnlyContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(344)
			p.Name()
		}
		{
			p.SetState(345)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(346)
			p.TypeName()
		}
		{
			p.SetState(347)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(348)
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

	p.SetState(408)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 46, p.GetParserRuleContext()) {
	case 1:
		localctx = NewSimpleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(352)
			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&540431955284459584) != 0) || _la == CompleteOCLParserREAL || _la == CompleteOCLParserINTEGER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case 2:
		localctx = NewStringLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		p.SetState(354)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = _la == CompleteOCLParserSTRING {
			{
				p.SetState(353)
				p.Match(CompleteOCLParserSTRING)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

			p.SetState(356)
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
			p.SetState(358)
			p.Match(CompleteOCLParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(359)
			p.AnyName()
		}

	case 4:
		localctx = NewCollectionLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(360)
			p.CollectionKind()
		}
		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == CompleteOCLParserT__10 {
			{
				p.SetState(361)
				p.Match(CompleteOCLParserT__10)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(362)
				p.TypeName()
			}
			{
				p.SetState(363)
				p.Match(CompleteOCLParserT__11)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(367)
			p.Match(CompleteOCLParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(376)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&5728631532638031694) != 0) || ((int64((_la-69)) & ^0x3f) == 0 && ((int64(1)<<(_la-69))&31) != 0) {
			{
				p.SetState(368)
				p.Item()
			}
			p.SetState(373)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == CompleteOCLParserT__12 {
				{
					p.SetState(369)
					p.Match(CompleteOCLParserT__12)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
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
			}

		}
		{
			p.SetState(378)
			p.Match(CompleteOCLParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		localctx = NewTupleLiteralContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(380)
			_la = p.GetTokenStream().LA(1)

			if !(_la == CompleteOCLParserT__27 || _la == CompleteOCLParserT__28) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(381)
			p.Match(CompleteOCLParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(382)
			p.TuplePart()
		}
		p.SetState(387)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(383)
				p.Match(CompleteOCLParserT__12)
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
		}
		{
			p.SetState(390)
			p.Match(CompleteOCLParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewConditionalContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(392)
			p.Match(CompleteOCLParserT__61)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(393)
			p.Expression()
		}
		{
			p.SetState(394)
			p.Match(CompleteOCLParserT__62)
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
			p.Match(CompleteOCLParserT__63)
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
			p.Match(CompleteOCLParserT__64)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		localctx = NewParenthesisedContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(400)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(401)
			p.Expression()
		}
		{
			p.SetState(402)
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
			p.SetState(404)
			p.StructuredType()
		}

	case 9:
		localctx = NewReferenceContext(p, localctx)
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(405)
			p.Path()
		}
		{
			p.SetState(406)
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
		p.SetState(410)
		p.Expression()
	}
	p.SetState(413)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__65 {
		{
			p.SetState(411)
			p.Match(CompleteOCLParserT__65)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(412)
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
		p.SetState(415)
		p.AnyName()
	}
	p.SetState(422)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 48, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(416)
			p.Match(CompleteOCLParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(417)
			p.TypeName()
		}
		{
			p.SetState(418)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		{
			p.SetState(420)
			p.Match(CompleteOCLParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		{
			p.SetState(421)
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
		p.SetState(424)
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
	p.SetState(428)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 49, p.GetParserRuleContext()) {
	case 1:
		{
			p.SetState(426)
			p.StructuredType()
		}

	case 2:
		{
			p.SetState(427)
			p.Path()
		}

	case antlr.ATNInvalidAltNumber:
		goto errorExit
	}
	p.SetState(431)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == CompleteOCLParserT__50 {
		{
			p.SetState(430)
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

	p.SetState(450)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__22, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__25, CompleteOCLParserT__26:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(433)
			p.CollectionKind()
		}
		{
			p.SetState(434)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(435)
			p.TypeName()
		}
		{
			p.SetState(436)
			p.Match(CompleteOCLParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case CompleteOCLParserT__27, CompleteOCLParserT__28:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(438)
			_la = p.GetTokenStream().LA(1)

			if !(_la == CompleteOCLParserT__27 || _la == CompleteOCLParserT__28) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(439)
			p.Match(CompleteOCLParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(440)
			p.PartType()
		}
		p.SetState(445)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == CompleteOCLParserT__12 {
			{
				p.SetState(441)
				p.Match(CompleteOCLParserT__12)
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
		}
		{
			p.SetState(448)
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
		p.SetState(452)
		p.AnyName()
	}
	{
		p.SetState(453)
		p.Match(CompleteOCLParserT__3)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(454)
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
		p.SetState(456)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&260046848) != 0) {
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
		p.SetState(458)
		p.Match(CompleteOCLParserT__50)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(460)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&18014407099416640) != 0) || ((int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&19) != 0) {
		{
			p.SetState(459)
			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&18014407099416640) != 0) || ((int64((_la-66)) & ^0x3f) == 0 && ((int64(1)<<(_la-66))&19) != 0)) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

		p.SetState(462)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(464)
		p.Match(CompleteOCLParserT__51)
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
	p.SetState(469)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 54, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(466)
			p.Name()
		}
		{
			p.SetState(467)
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
		p.SetState(471)
		p.Name()
	}
	p.SetState(476)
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
				p.SetState(472)
				p.Match(CompleteOCLParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(473)
				p.AnyName()
			}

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
	p.EnterRule(localctx, 70, CompleteOCLParserRULE_anyName)
	var _la int

	p.SetState(481)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case CompleteOCLParserT__0, CompleteOCLParserT__1, CompleteOCLParserT__2, CompleteOCLParserT__7, CompleteOCLParserT__8, CompleteOCLParserT__9, CompleteOCLParserT__13, CompleteOCLParserT__14, CompleteOCLParserT__15, CompleteOCLParserT__17, CompleteOCLParserT__18, CompleteOCLParserT__19, CompleteOCLParserT__20, CompleteOCLParserT__21, CompleteOCLParserT__22, CompleteOCLParserT__23, CompleteOCLParserT__24, CompleteOCLParserT__25, CompleteOCLParserT__26, CompleteOCLParserT__27, CompleteOCLParserT__28, CompleteOCLParserT__29, CompleteOCLParserT__30, CompleteOCLParserESCAPED_NAME, CompleteOCLParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(479)
			p.Name()
		}

	case CompleteOCLParserT__39, CompleteOCLParserT__40, CompleteOCLParserT__41, CompleteOCLParserT__42, CompleteOCLParserT__43, CompleteOCLParserT__44, CompleteOCLParserT__45, CompleteOCLParserT__54, CompleteOCLParserT__55, CompleteOCLParserT__56, CompleteOCLParserT__57, CompleteOCLParserT__61, CompleteOCLParserT__62, CompleteOCLParserT__63, CompleteOCLParserT__64:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(480)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-40)) & ^0x3f) == 0 && ((int64(1)<<(_la-40))&63406207) != 0) {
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
