// Code generated from Alloy.g4 by ANTLR 4.13.2. DO NOT EDIT.

package alloygen // Alloy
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

type AlloyParser struct {
	*antlr.BaseParser
}

var AlloyParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func alloyParserInit() {
	staticData := &AlloyParserStaticData
	staticData.LiteralNames = []string{
		"", "'module'", "'['", "','", "']'", "'exactly'", "'private'", "'abstract'",
		"'one'", "'lone'", "'some'", "'open'", "'as'", "'sig'", "'{'", "'}'",
		"'extends'", "'in'", "'='", "'+'", "'enum'", "'pred'", "'fun'", "'.'",
		"':'", "'('", "')'", "'let'", "'fact'", "'assert'", "'run'", "'check'",
		"'expect'", "'for'", "'but'", "'..'", "'int'", "'seq'", "'disj'", "'<'",
		"'>'", "'<='", "'=<'", "'>='", "'->'", "'||'", "'or'", "'<=>'", "'iff'",
		"'=>'", "'implies'", "'else'", "'&&'", "'and'", "'<<'", "'>>'", "'>>>'",
		"'-'", "'fun/add'", "'fun/sub'", "'fun/mul'", "'fun/div'", "'fun/rem'",
		"'++'", "'&'", "'<:'", "':>'", "'!'", "'not'", "'no'", "'set'", "'#'",
		"'sum'", "'|'", "'::'", "'~'", "'^'", "'*'", "'@'", "';'", "':='", "'?'",
		"'all'", "", "", "", "", "", "'/'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "ALL", "NAME",
		"NUMBER", "STRING", "COMMENT", "SPACE", "SLASH", "PRIME", "LABEL", "QUANTIFIER",
		"COMPREHENSION", "NEGATIVE", "NEGATED", "LEFT_MULTIPLICITY", "RIGHT_MULTIPLICITY",
		"ACTION", "PROGRAM", "CORRECTNESS", "LOCALS", "PRE", "POST", "CALL",
		"NOTHING", "ASSUME", "IF", "WHILE", "DO", "REPEAT", "LURS", "TARGET",
	}
	staticData.RuleNames = []string{
		"unit", "header", "parameter", "paragraph", "qualifier", "opening",
		"signature", "parents", "enumeration", "function", "parameters", "macro",
		"fact", "assertion", "command", "bounds", "bound", "names", "declarations",
		"declaration", "block", "expression", "operator", "operand", "suffix",
		"arguments", "unary", "action", "program", "correctness", "unrolling",
		"body", "sequence", "step", "iterated", "statement",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 111, 561, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 2, 27, 7, 27, 2, 28, 7, 28, 2, 29, 7, 29, 2, 30, 7, 30, 2, 31, 7,
		31, 2, 32, 7, 32, 2, 33, 7, 33, 2, 34, 7, 34, 2, 35, 7, 35, 1, 0, 3, 0,
		74, 8, 0, 1, 0, 5, 0, 77, 8, 0, 10, 0, 12, 0, 80, 9, 0, 1, 0, 1, 0, 1,
		1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 1, 90, 8, 1, 10, 1, 12, 1, 93, 9, 1,
		1, 1, 1, 1, 3, 1, 97, 8, 1, 1, 2, 3, 2, 100, 8, 2, 1, 2, 1, 2, 1, 3, 5,
		3, 105, 8, 3, 10, 3, 12, 3, 108, 9, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3,
		3, 115, 8, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 123, 8, 3, 1, 4,
		1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 3, 5, 131, 8, 5, 1, 5, 3, 5, 134, 8, 5, 1,
		5, 1, 5, 3, 5, 138, 8, 5, 1, 6, 1, 6, 1, 6, 3, 6, 143, 8, 6, 1, 6, 1, 6,
		1, 6, 1, 6, 3, 6, 149, 8, 6, 1, 7, 1, 7, 1, 7, 1, 7, 5, 7, 155, 8, 7, 10,
		7, 12, 7, 158, 9, 7, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 8, 1, 9, 1, 9, 1,
		9, 1, 9, 3, 9, 170, 8, 9, 1, 9, 3, 9, 173, 8, 9, 1, 9, 1, 9, 3, 9, 177,
		8, 9, 1, 9, 1, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10,
		3, 10, 189, 8, 10, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11, 195, 8, 11, 1, 11,
		1, 11, 1, 11, 3, 11, 200, 8, 11, 1, 11, 3, 11, 203, 8, 11, 1, 11, 1, 11,
		1, 11, 3, 11, 208, 8, 11, 1, 12, 1, 12, 3, 12, 212, 8, 12, 1, 12, 1, 12,
		1, 13, 1, 13, 3, 13, 218, 8, 13, 1, 13, 1, 13, 1, 14, 1, 14, 3, 14, 224,
		8, 14, 1, 14, 1, 14, 1, 14, 1, 14, 3, 14, 230, 8, 14, 1, 14, 3, 14, 233,
		8, 14, 1, 14, 3, 14, 236, 8, 14, 1, 14, 3, 14, 239, 8, 14, 1, 14, 1, 14,
		3, 14, 243, 8, 14, 1, 15, 1, 15, 1, 15, 1, 15, 5, 15, 249, 8, 15, 10, 15,
		12, 15, 252, 9, 15, 1, 16, 3, 16, 255, 8, 16, 1, 16, 1, 16, 1, 16, 3, 16,
		260, 8, 16, 3, 16, 262, 8, 16, 1, 16, 1, 16, 3, 16, 266, 8, 16, 1, 16,
		3, 16, 269, 8, 16, 1, 17, 1, 17, 1, 17, 5, 17, 274, 8, 17, 10, 17, 12,
		17, 277, 9, 17, 1, 18, 3, 18, 280, 8, 18, 1, 18, 1, 18, 3, 18, 284, 8,
		18, 5, 18, 286, 8, 18, 10, 18, 12, 18, 289, 9, 18, 1, 19, 3, 19, 292, 8,
		19, 1, 19, 3, 19, 295, 8, 19, 1, 19, 1, 19, 1, 19, 3, 19, 300, 8, 19, 1,
		19, 1, 19, 1, 20, 1, 20, 5, 20, 306, 8, 20, 10, 20, 12, 20, 309, 9, 20,
		1, 20, 1, 20, 1, 21, 1, 21, 1, 21, 1, 21, 5, 21, 317, 8, 21, 10, 21, 12,
		21, 320, 9, 21, 1, 22, 3, 22, 323, 8, 22, 1, 22, 1, 22, 3, 22, 327, 8,
		22, 1, 22, 1, 22, 3, 22, 331, 8, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 356, 8, 22,
		1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 364, 8, 23, 10, 23, 12,
		23, 367, 9, 23, 1, 23, 1, 23, 1, 23, 3, 23, 372, 8, 23, 1, 23, 1, 23, 5,
		23, 376, 8, 23, 10, 23, 12, 23, 379, 9, 23, 3, 23, 381, 8, 23, 1, 24, 1,
		24, 1, 24, 3, 24, 386, 8, 24, 1, 25, 1, 25, 1, 25, 1, 25, 5, 25, 392, 8,
		25, 10, 25, 12, 25, 395, 9, 25, 3, 25, 397, 8, 25, 1, 25, 1, 25, 1, 26,
		1, 26, 1, 26, 3, 26, 404, 8, 26, 1, 26, 1, 26, 3, 26, 408, 8, 26, 1, 26,
		1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 5,
		26, 421, 8, 26, 10, 26, 12, 26, 424, 9, 26, 1, 26, 1, 26, 1, 26, 3, 26,
		429, 8, 26, 1, 26, 1, 26, 3, 26, 433, 8, 26, 1, 27, 1, 27, 1, 27, 3, 27,
		438, 8, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 27, 1, 28, 1,
		28, 1, 28, 3, 28, 450, 8, 28, 1, 28, 1, 28, 3, 28, 454, 8, 28, 1, 28, 1,
		28, 1, 29, 1, 29, 1, 29, 3, 29, 461, 8, 29, 1, 29, 1, 29, 1, 29, 1, 29,
		1, 29, 1, 29, 1, 29, 1, 29, 1, 29, 1, 30, 1, 30, 3, 30, 474, 8, 30, 1,
		30, 1, 30, 1, 31, 1, 31, 1, 31, 1, 31, 1, 31, 1, 31, 1, 31, 1, 31, 3, 31,
		486, 8, 31, 1, 32, 1, 32, 1, 32, 3, 32, 491, 8, 32, 5, 32, 493, 8, 32,
		10, 32, 12, 32, 496, 9, 32, 1, 33, 1, 33, 1, 33, 3, 33, 501, 8, 33, 1,
		33, 1, 33, 1, 33, 1, 33, 1, 33, 5, 33, 508, 8, 33, 10, 33, 12, 33, 511,
		9, 33, 3, 33, 513, 8, 33, 1, 34, 1, 34, 5, 34, 517, 8, 34, 10, 34, 12,
		34, 520, 9, 34, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35,
		1, 35, 1, 35, 1, 35, 1, 35, 3, 35, 534, 8, 35, 1, 35, 1, 35, 1, 35, 1,
		35, 1, 35, 1, 35, 1, 35, 1, 35, 1, 35, 3, 35, 545, 8, 35, 1, 35, 1, 35,
		1, 35, 1, 35, 1, 35, 3, 35, 552, 8, 35, 1, 35, 1, 35, 1, 35, 1, 35, 1,
		35, 3, 35, 559, 8, 35, 1, 35, 0, 0, 36, 0, 2, 4, 6, 8, 10, 12, 14, 16,
		18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52,
		54, 56, 58, 60, 62, 64, 66, 68, 70, 0, 14, 1, 0, 6, 10, 2, 0, 14, 14, 92,
		92, 1, 0, 16, 18, 1, 0, 21, 22, 2, 0, 83, 83, 85, 85, 1, 0, 30, 31, 2,
		0, 3, 3, 34, 34, 2, 0, 36, 37, 83, 83, 2, 0, 18, 18, 24, 24, 2, 0, 17,
		18, 39, 43, 3, 0, 8, 10, 36, 37, 67, 72, 2, 0, 27, 27, 91, 91, 2, 0, 23,
		23, 74, 74, 1, 0, 75, 77, 647, 0, 73, 1, 0, 0, 0, 2, 83, 1, 0, 0, 0, 4,
		99, 1, 0, 0, 0, 6, 122, 1, 0, 0, 0, 8, 124, 1, 0, 0, 0, 10, 126, 1, 0,
		0, 0, 12, 139, 1, 0, 0, 0, 14, 150, 1, 0, 0, 0, 16, 159, 1, 0, 0, 0, 18,
		165, 1, 0, 0, 0, 20, 188, 1, 0, 0, 0, 22, 190, 1, 0, 0, 0, 24, 209, 1,
		0, 0, 0, 26, 215, 1, 0, 0, 0, 28, 223, 1, 0, 0, 0, 30, 244, 1, 0, 0, 0,
		32, 254, 1, 0, 0, 0, 34, 270, 1, 0, 0, 0, 36, 279, 1, 0, 0, 0, 38, 291,
		1, 0, 0, 0, 40, 303, 1, 0, 0, 0, 42, 312, 1, 0, 0, 0, 44, 355, 1, 0, 0,
		0, 46, 380, 1, 0, 0, 0, 48, 385, 1, 0, 0, 0, 50, 387, 1, 0, 0, 0, 52, 432,
		1, 0, 0, 0, 54, 434, 1, 0, 0, 0, 56, 446, 1, 0, 0, 0, 58, 457, 1, 0, 0,
		0, 60, 471, 1, 0, 0, 0, 62, 485, 1, 0, 0, 0, 64, 487, 1, 0, 0, 0, 66, 512,
		1, 0, 0, 0, 68, 514, 1, 0, 0, 0, 70, 558, 1, 0, 0, 0, 72, 74, 3, 2, 1,
		0, 73, 72, 1, 0, 0, 0, 73, 74, 1, 0, 0, 0, 74, 78, 1, 0, 0, 0, 75, 77,
		3, 6, 3, 0, 76, 75, 1, 0, 0, 0, 77, 80, 1, 0, 0, 0, 78, 76, 1, 0, 0, 0,
		78, 79, 1, 0, 0, 0, 79, 81, 1, 0, 0, 0, 80, 78, 1, 0, 0, 0, 81, 82, 5,
		0, 0, 1, 82, 1, 1, 0, 0, 0, 83, 84, 5, 1, 0, 0, 84, 96, 5, 83, 0, 0, 85,
		86, 5, 2, 0, 0, 86, 91, 3, 4, 2, 0, 87, 88, 5, 3, 0, 0, 88, 90, 3, 4, 2,
		0, 89, 87, 1, 0, 0, 0, 90, 93, 1, 0, 0, 0, 91, 89, 1, 0, 0, 0, 91, 92,
		1, 0, 0, 0, 92, 94, 1, 0, 0, 0, 93, 91, 1, 0, 0, 0, 94, 95, 5, 4, 0, 0,
		95, 97, 1, 0, 0, 0, 96, 85, 1, 0, 0, 0, 96, 97, 1, 0, 0, 0, 97, 3, 1, 0,
		0, 0, 98, 100, 5, 5, 0, 0, 99, 98, 1, 0, 0, 0, 99, 100, 1, 0, 0, 0, 100,
		101, 1, 0, 0, 0, 101, 102, 5, 83, 0, 0, 102, 5, 1, 0, 0, 0, 103, 105, 3,
		8, 4, 0, 104, 103, 1, 0, 0, 0, 105, 108, 1, 0, 0, 0, 106, 104, 1, 0, 0,
		0, 106, 107, 1, 0, 0, 0, 107, 114, 1, 0, 0, 0, 108, 106, 1, 0, 0, 0, 109,
		115, 3, 10, 5, 0, 110, 115, 3, 12, 6, 0, 111, 115, 3, 16, 8, 0, 112, 115,
		3, 18, 9, 0, 113, 115, 3, 22, 11, 0, 114, 109, 1, 0, 0, 0, 114, 110, 1,
		0, 0, 0, 114, 111, 1, 0, 0, 0, 114, 112, 1, 0, 0, 0, 114, 113, 1, 0, 0,
		0, 115, 123, 1, 0, 0, 0, 116, 123, 3, 24, 12, 0, 117, 123, 3, 26, 13, 0,
		118, 123, 3, 28, 14, 0, 119, 123, 3, 54, 27, 0, 120, 123, 3, 56, 28, 0,
		121, 123, 3, 58, 29, 0, 122, 106, 1, 0, 0, 0, 122, 116, 1, 0, 0, 0, 122,
		117, 1, 0, 0, 0, 122, 118, 1, 0, 0, 0, 122, 119, 1, 0, 0, 0, 122, 120,
		1, 0, 0, 0, 122, 121, 1, 0, 0, 0, 123, 7, 1, 0, 0, 0, 124, 125, 7, 0, 0,
		0, 125, 9, 1, 0, 0, 0, 126, 127, 5, 11, 0, 0, 127, 133, 5, 83, 0, 0, 128,
		130, 5, 2, 0, 0, 129, 131, 3, 34, 17, 0, 130, 129, 1, 0, 0, 0, 130, 131,
		1, 0, 0, 0, 131, 132, 1, 0, 0, 0, 132, 134, 5, 4, 0, 0, 133, 128, 1, 0,
		0, 0, 133, 134, 1, 0, 0, 0, 134, 137, 1, 0, 0, 0, 135, 136, 5, 12, 0, 0,
		136, 138, 5, 83, 0, 0, 137, 135, 1, 0, 0, 0, 137, 138, 1, 0, 0, 0, 138,
		11, 1, 0, 0, 0, 139, 140, 5, 13, 0, 0, 140, 142, 3, 34, 17, 0, 141, 143,
		3, 14, 7, 0, 142, 141, 1, 0, 0, 0, 142, 143, 1, 0, 0, 0, 143, 144, 1, 0,
		0, 0, 144, 145, 7, 1, 0, 0, 145, 146, 3, 36, 18, 0, 146, 148, 5, 15, 0,
		0, 147, 149, 3, 40, 20, 0, 148, 147, 1, 0, 0, 0, 148, 149, 1, 0, 0, 0,
		149, 13, 1, 0, 0, 0, 150, 151, 7, 2, 0, 0, 151, 156, 5, 83, 0, 0, 152,
		153, 5, 19, 0, 0, 153, 155, 5, 83, 0, 0, 154, 152, 1, 0, 0, 0, 155, 158,
		1, 0, 0, 0, 156, 154, 1, 0, 0, 0, 156, 157, 1, 0, 0, 0, 157, 15, 1, 0,
		0, 0, 158, 156, 1, 0, 0, 0, 159, 160, 5, 20, 0, 0, 160, 161, 5, 83, 0,
		0, 161, 162, 5, 14, 0, 0, 162, 163, 3, 34, 17, 0, 163, 164, 5, 15, 0, 0,
		164, 17, 1, 0, 0, 0, 165, 166, 7, 3, 0, 0, 166, 169, 5, 83, 0, 0, 167,
		168, 5, 23, 0, 0, 168, 170, 5, 83, 0, 0, 169, 167, 1, 0, 0, 0, 169, 170,
		1, 0, 0, 0, 170, 172, 1, 0, 0, 0, 171, 173, 3, 20, 10, 0, 172, 171, 1,
		0, 0, 0, 172, 173, 1, 0, 0, 0, 173, 176, 1, 0, 0, 0, 174, 175, 5, 24, 0,
		0, 175, 177, 3, 42, 21, 0, 176, 174, 1, 0, 0, 0, 176, 177, 1, 0, 0, 0,
		177, 178, 1, 0, 0, 0, 178, 179, 3, 40, 20, 0, 179, 19, 1, 0, 0, 0, 180,
		181, 5, 2, 0, 0, 181, 182, 3, 36, 18, 0, 182, 183, 5, 4, 0, 0, 183, 189,
		1, 0, 0, 0, 184, 185, 5, 25, 0, 0, 185, 186, 3, 36, 18, 0, 186, 187, 5,
		26, 0, 0, 187, 189, 1, 0, 0, 0, 188, 180, 1, 0, 0, 0, 188, 184, 1, 0, 0,
		0, 189, 21, 1, 0, 0, 0, 190, 191, 5, 27, 0, 0, 191, 202, 5, 83, 0, 0, 192,
		194, 5, 2, 0, 0, 193, 195, 3, 34, 17, 0, 194, 193, 1, 0, 0, 0, 194, 195,
		1, 0, 0, 0, 195, 196, 1, 0, 0, 0, 196, 203, 5, 4, 0, 0, 197, 199, 5, 25,
		0, 0, 198, 200, 3, 34, 17, 0, 199, 198, 1, 0, 0, 0, 199, 200, 1, 0, 0,
		0, 200, 201, 1, 0, 0, 0, 201, 203, 5, 26, 0, 0, 202, 192, 1, 0, 0, 0, 202,
		197, 1, 0, 0, 0, 202, 203, 1, 0, 0, 0, 203, 207, 1, 0, 0, 0, 204, 205,
		5, 18, 0, 0, 205, 208, 3, 42, 21, 0, 206, 208, 3, 40, 20, 0, 207, 204,
		1, 0, 0, 0, 207, 206, 1, 0, 0, 0, 208, 23, 1, 0, 0, 0, 209, 211, 5, 28,
		0, 0, 210, 212, 7, 4, 0, 0, 211, 210, 1, 0, 0, 0, 211, 212, 1, 0, 0, 0,
		212, 213, 1, 0, 0, 0, 213, 214, 3, 40, 20, 0, 214, 25, 1, 0, 0, 0, 215,
		217, 5, 29, 0, 0, 216, 218, 7, 4, 0, 0, 217, 216, 1, 0, 0, 0, 217, 218,
		1, 0, 0, 0, 218, 219, 1, 0, 0, 0, 219, 220, 3, 40, 20, 0, 220, 27, 1, 0,
		0, 0, 221, 222, 5, 90, 0, 0, 222, 224, 5, 24, 0, 0, 223, 221, 1, 0, 0,
		0, 223, 224, 1, 0, 0, 0, 224, 225, 1, 0, 0, 0, 225, 232, 7, 5, 0, 0, 226,
		229, 5, 83, 0, 0, 227, 230, 5, 83, 0, 0, 228, 230, 3, 40, 20, 0, 229, 227,
		1, 0, 0, 0, 229, 228, 1, 0, 0, 0, 229, 230, 1, 0, 0, 0, 230, 233, 1, 0,
		0, 0, 231, 233, 3, 40, 20, 0, 232, 226, 1, 0, 0, 0, 232, 231, 1, 0, 0,
		0, 233, 235, 1, 0, 0, 0, 234, 236, 3, 30, 15, 0, 235, 234, 1, 0, 0, 0,
		235, 236, 1, 0, 0, 0, 236, 238, 1, 0, 0, 0, 237, 239, 3, 60, 30, 0, 238,
		237, 1, 0, 0, 0, 238, 239, 1, 0, 0, 0, 239, 242, 1, 0, 0, 0, 240, 241,
		5, 32, 0, 0, 241, 243, 5, 84, 0, 0, 242, 240, 1, 0, 0, 0, 242, 243, 1,
		0, 0, 0, 243, 29, 1, 0, 0, 0, 244, 245, 5, 33, 0, 0, 245, 250, 3, 32, 16,
		0, 246, 247, 7, 6, 0, 0, 247, 249, 3, 32, 16, 0, 248, 246, 1, 0, 0, 0,
		249, 252, 1, 0, 0, 0, 250, 248, 1, 0, 0, 0, 250, 251, 1, 0, 0, 0, 251,
		31, 1, 0, 0, 0, 252, 250, 1, 0, 0, 0, 253, 255, 5, 5, 0, 0, 254, 253, 1,
		0, 0, 0, 254, 255, 1, 0, 0, 0, 255, 256, 1, 0, 0, 0, 256, 261, 5, 84, 0,
		0, 257, 259, 5, 35, 0, 0, 258, 260, 5, 84, 0, 0, 259, 258, 1, 0, 0, 0,
		259, 260, 1, 0, 0, 0, 260, 262, 1, 0, 0, 0, 261, 257, 1, 0, 0, 0, 261,
		262, 1, 0, 0, 0, 262, 265, 1, 0, 0, 0, 263, 264, 5, 24, 0, 0, 264, 266,
		5, 84, 0, 0, 265, 263, 1, 0, 0, 0, 265, 266, 1, 0, 0, 0, 266, 268, 1, 0,
		0, 0, 267, 269, 7, 7, 0, 0, 268, 267, 1, 0, 0, 0, 268, 269, 1, 0, 0, 0,
		269, 33, 1, 0, 0, 0, 270, 275, 5, 83, 0, 0, 271, 272, 5, 3, 0, 0, 272,
		274, 5, 83, 0, 0, 273, 271, 1, 0, 0, 0, 274, 277, 1, 0, 0, 0, 275, 273,
		1, 0, 0, 0, 275, 276, 1, 0, 0, 0, 276, 35, 1, 0, 0, 0, 277, 275, 1, 0,
		0, 0, 278, 280, 3, 38, 19, 0, 279, 278, 1, 0, 0, 0, 279, 280, 1, 0, 0,
		0, 280, 287, 1, 0, 0, 0, 281, 283, 5, 3, 0, 0, 282, 284, 3, 38, 19, 0,
		283, 282, 1, 0, 0, 0, 283, 284, 1, 0, 0, 0, 284, 286, 1, 0, 0, 0, 285,
		281, 1, 0, 0, 0, 286, 289, 1, 0, 0, 0, 287, 285, 1, 0, 0, 0, 287, 288,
		1, 0, 0, 0, 288, 37, 1, 0, 0, 0, 289, 287, 1, 0, 0, 0, 290, 292, 5, 6,
		0, 0, 291, 290, 1, 0, 0, 0, 291, 292, 1, 0, 0, 0, 292, 294, 1, 0, 0, 0,
		293, 295, 5, 38, 0, 0, 294, 293, 1, 0, 0, 0, 294, 295, 1, 0, 0, 0, 295,
		296, 1, 0, 0, 0, 296, 297, 3, 34, 17, 0, 297, 299, 7, 8, 0, 0, 298, 300,
		5, 38, 0, 0, 299, 298, 1, 0, 0, 0, 299, 300, 1, 0, 0, 0, 300, 301, 1, 0,
		0, 0, 301, 302, 3, 42, 21, 0, 302, 39, 1, 0, 0, 0, 303, 307, 5, 14, 0,
		0, 304, 306, 3, 42, 21, 0, 305, 304, 1, 0, 0, 0, 306, 309, 1, 0, 0, 0,
		307, 305, 1, 0, 0, 0, 307, 308, 1, 0, 0, 0, 308, 310, 1, 0, 0, 0, 309,
		307, 1, 0, 0, 0, 310, 311, 5, 15, 0, 0, 311, 41, 1, 0, 0, 0, 312, 318,
		3, 46, 23, 0, 313, 314, 3, 44, 22, 0, 314, 315, 3, 46, 23, 0, 315, 317,
		1, 0, 0, 0, 316, 313, 1, 0, 0, 0, 317, 320, 1, 0, 0, 0, 318, 316, 1, 0,
		0, 0, 318, 319, 1, 0, 0, 0, 319, 43, 1, 0, 0, 0, 320, 318, 1, 0, 0, 0,
		321, 323, 5, 94, 0, 0, 322, 321, 1, 0, 0, 0, 322, 323, 1, 0, 0, 0, 323,
		324, 1, 0, 0, 0, 324, 356, 7, 9, 0, 0, 325, 327, 5, 95, 0, 0, 326, 325,
		1, 0, 0, 0, 326, 327, 1, 0, 0, 0, 327, 328, 1, 0, 0, 0, 328, 330, 5, 44,
		0, 0, 329, 331, 5, 96, 0, 0, 330, 329, 1, 0, 0, 0, 330, 331, 1, 0, 0, 0,
		331, 356, 1, 0, 0, 0, 332, 356, 5, 45, 0, 0, 333, 356, 5, 46, 0, 0, 334,
		356, 5, 47, 0, 0, 335, 356, 5, 48, 0, 0, 336, 356, 5, 49, 0, 0, 337, 356,
		5, 50, 0, 0, 338, 356, 5, 51, 0, 0, 339, 356, 5, 52, 0, 0, 340, 356, 5,
		53, 0, 0, 341, 356, 5, 54, 0, 0, 342, 356, 5, 55, 0, 0, 343, 356, 5, 56,
		0, 0, 344, 356, 5, 19, 0, 0, 345, 356, 5, 57, 0, 0, 346, 356, 5, 58, 0,
		0, 347, 356, 5, 59, 0, 0, 348, 356, 5, 60, 0, 0, 349, 356, 5, 61, 0, 0,
		350, 356, 5, 62, 0, 0, 351, 356, 5, 63, 0, 0, 352, 356, 5, 64, 0, 0, 353,
		356, 5, 65, 0, 0, 354, 356, 5, 66, 0, 0, 355, 322, 1, 0, 0, 0, 355, 326,
		1, 0, 0, 0, 355, 332, 1, 0, 0, 0, 355, 333, 1, 0, 0, 0, 355, 334, 1, 0,
		0, 0, 355, 335, 1, 0, 0, 0, 355, 336, 1, 0, 0, 0, 355, 337, 1, 0, 0, 0,
		355, 338, 1, 0, 0, 0, 355, 339, 1, 0, 0, 0, 355, 340, 1, 0, 0, 0, 355,
		341, 1, 0, 0, 0, 355, 342, 1, 0, 0, 0, 355, 343, 1, 0, 0, 0, 355, 344,
		1, 0, 0, 0, 355, 345, 1, 0, 0, 0, 355, 346, 1, 0, 0, 0, 355, 347, 1, 0,
		0, 0, 355, 348, 1, 0, 0, 0, 355, 349, 1, 0, 0, 0, 355, 350, 1, 0, 0, 0,
		355, 351, 1, 0, 0, 0, 355, 352, 1, 0, 0, 0, 355, 353, 1, 0, 0, 0, 355,
		354, 1, 0, 0, 0, 356, 45, 1, 0, 0, 0, 357, 358, 7, 10, 0, 0, 358, 381,
		3, 46, 23, 0, 359, 360, 7, 11, 0, 0, 360, 365, 3, 38, 19, 0, 361, 362,
		5, 3, 0, 0, 362, 364, 3, 38, 19, 0, 363, 361, 1, 0, 0, 0, 364, 367, 1,
		0, 0, 0, 365, 363, 1, 0, 0, 0, 365, 366, 1, 0, 0, 0, 366, 371, 1, 0, 0,
		0, 367, 365, 1, 0, 0, 0, 368, 369, 5, 73, 0, 0, 369, 372, 3, 46, 23, 0,
		370, 372, 3, 40, 20, 0, 371, 368, 1, 0, 0, 0, 371, 370, 1, 0, 0, 0, 372,
		381, 1, 0, 0, 0, 373, 377, 3, 52, 26, 0, 374, 376, 3, 48, 24, 0, 375, 374,
		1, 0, 0, 0, 376, 379, 1, 0, 0, 0, 377, 375, 1, 0, 0, 0, 377, 378, 1, 0,
		0, 0, 378, 381, 1, 0, 0, 0, 379, 377, 1, 0, 0, 0, 380, 357, 1, 0, 0, 0,
		380, 359, 1, 0, 0, 0, 380, 373, 1, 0, 0, 0, 381, 47, 1, 0, 0, 0, 382, 383,
		7, 12, 0, 0, 383, 386, 3, 52, 26, 0, 384, 386, 3, 50, 25, 0, 385, 382,
		1, 0, 0, 0, 385, 384, 1, 0, 0, 0, 386, 49, 1, 0, 0, 0, 387, 396, 5, 2,
		0, 0, 388, 393, 3, 42, 21, 0, 389, 390, 5, 3, 0, 0, 390, 392, 3, 42, 21,
		0, 391, 389, 1, 0, 0, 0, 392, 395, 1, 0, 0, 0, 393, 391, 1, 0, 0, 0, 393,
		394, 1, 0, 0, 0, 394, 397, 1, 0, 0, 0, 395, 393, 1, 0, 0, 0, 396, 388,
		1, 0, 0, 0, 396, 397, 1, 0, 0, 0, 397, 398, 1, 0, 0, 0, 398, 399, 5, 4,
		0, 0, 399, 51, 1, 0, 0, 0, 400, 401, 7, 13, 0, 0, 401, 433, 3, 52, 26,
		0, 402, 404, 5, 78, 0, 0, 403, 402, 1, 0, 0, 0, 403, 404, 1, 0, 0, 0, 404,
		405, 1, 0, 0, 0, 405, 433, 5, 83, 0, 0, 406, 408, 5, 93, 0, 0, 407, 406,
		1, 0, 0, 0, 407, 408, 1, 0, 0, 0, 408, 409, 1, 0, 0, 0, 409, 433, 5, 84,
		0, 0, 410, 433, 5, 85, 0, 0, 411, 412, 5, 25, 0, 0, 412, 413, 3, 42, 21,
		0, 413, 414, 5, 26, 0, 0, 414, 433, 1, 0, 0, 0, 415, 433, 3, 40, 20, 0,
		416, 417, 5, 92, 0, 0, 417, 422, 3, 38, 19, 0, 418, 419, 5, 3, 0, 0, 419,
		421, 3, 38, 19, 0, 420, 418, 1, 0, 0, 0, 421, 424, 1, 0, 0, 0, 422, 420,
		1, 0, 0, 0, 422, 423, 1, 0, 0, 0, 423, 428, 1, 0, 0, 0, 424, 422, 1, 0,
		0, 0, 425, 426, 5, 73, 0, 0, 426, 429, 3, 42, 21, 0, 427, 429, 3, 40, 20,
		0, 428, 425, 1, 0, 0, 0, 428, 427, 1, 0, 0, 0, 428, 429, 1, 0, 0, 0, 429,
		430, 1, 0, 0, 0, 430, 431, 5, 15, 0, 0, 431, 433, 1, 0, 0, 0, 432, 400,
		1, 0, 0, 0, 432, 403, 1, 0, 0, 0, 432, 407, 1, 0, 0, 0, 432, 410, 1, 0,
		0, 0, 432, 411, 1, 0, 0, 0, 432, 415, 1, 0, 0, 0, 432, 416, 1, 0, 0, 0,
		433, 53, 1, 0, 0, 0, 434, 435, 5, 97, 0, 0, 435, 437, 5, 83, 0, 0, 436,
		438, 3, 20, 10, 0, 437, 436, 1, 0, 0, 0, 437, 438, 1, 0, 0, 0, 438, 439,
		1, 0, 0, 0, 439, 440, 5, 14, 0, 0, 440, 441, 5, 101, 0, 0, 441, 442, 3,
		40, 20, 0, 442, 443, 5, 102, 0, 0, 443, 444, 3, 40, 20, 0, 444, 445, 5,
		15, 0, 0, 445, 55, 1, 0, 0, 0, 446, 447, 5, 98, 0, 0, 447, 449, 5, 83,
		0, 0, 448, 450, 3, 20, 10, 0, 449, 448, 1, 0, 0, 0, 449, 450, 1, 0, 0,
		0, 450, 453, 1, 0, 0, 0, 451, 452, 5, 100, 0, 0, 452, 454, 3, 20, 10, 0,
		453, 451, 1, 0, 0, 0, 453, 454, 1, 0, 0, 0, 454, 455, 1, 0, 0, 0, 455,
		456, 3, 62, 31, 0, 456, 57, 1, 0, 0, 0, 457, 458, 5, 99, 0, 0, 458, 460,
		5, 83, 0, 0, 459, 461, 3, 20, 10, 0, 460, 459, 1, 0, 0, 0, 460, 461, 1,
		0, 0, 0, 461, 462, 1, 0, 0, 0, 462, 463, 5, 14, 0, 0, 463, 464, 5, 101,
		0, 0, 464, 465, 3, 40, 20, 0, 465, 466, 5, 98, 0, 0, 466, 467, 3, 62, 31,
		0, 467, 468, 5, 102, 0, 0, 468, 469, 3, 40, 20, 0, 469, 470, 5, 15, 0,
		0, 470, 59, 1, 0, 0, 0, 471, 473, 5, 110, 0, 0, 472, 474, 5, 5, 0, 0, 473,
		472, 1, 0, 0, 0, 473, 474, 1, 0, 0, 0, 474, 475, 1, 0, 0, 0, 475, 476,
		5, 84, 0, 0, 476, 61, 1, 0, 0, 0, 477, 478, 5, 14, 0, 0, 478, 479, 3, 64,
		32, 0, 479, 480, 5, 15, 0, 0, 480, 486, 1, 0, 0, 0, 481, 482, 5, 25, 0,
		0, 482, 483, 3, 64, 32, 0, 483, 484, 5, 26, 0, 0, 484, 486, 1, 0, 0, 0,
		485, 477, 1, 0, 0, 0, 485, 481, 1, 0, 0, 0, 486, 63, 1, 0, 0, 0, 487, 494,
		3, 66, 33, 0, 488, 490, 5, 79, 0, 0, 489, 491, 3, 66, 33, 0, 490, 489,
		1, 0, 0, 0, 490, 491, 1, 0, 0, 0, 491, 493, 1, 0, 0, 0, 492, 488, 1, 0,
		0, 0, 493, 496, 1, 0, 0, 0, 494, 492, 1, 0, 0, 0, 494, 495, 1, 0, 0, 0,
		495, 65, 1, 0, 0, 0, 496, 494, 1, 0, 0, 0, 497, 500, 5, 111, 0, 0, 498,
		499, 5, 23, 0, 0, 499, 501, 5, 83, 0, 0, 500, 498, 1, 0, 0, 0, 500, 501,
		1, 0, 0, 0, 501, 502, 1, 0, 0, 0, 502, 503, 5, 80, 0, 0, 503, 513, 3, 42,
		21, 0, 504, 509, 3, 68, 34, 0, 505, 506, 5, 19, 0, 0, 506, 508, 3, 68,
		34, 0, 507, 505, 1, 0, 0, 0, 508, 511, 1, 0, 0, 0, 509, 507, 1, 0, 0, 0,
		509, 510, 1, 0, 0, 0, 510, 513, 1, 0, 0, 0, 511, 509, 1, 0, 0, 0, 512,
		497, 1, 0, 0, 0, 512, 504, 1, 0, 0, 0, 513, 67, 1, 0, 0, 0, 514, 518, 3,
		70, 35, 0, 515, 517, 5, 77, 0, 0, 516, 515, 1, 0, 0, 0, 517, 520, 1, 0,
		0, 0, 518, 516, 1, 0, 0, 0, 518, 519, 1, 0, 0, 0, 519, 69, 1, 0, 0, 0,
		520, 518, 1, 0, 0, 0, 521, 559, 5, 104, 0, 0, 522, 523, 5, 105, 0, 0, 523,
		524, 5, 25, 0, 0, 524, 525, 3, 42, 21, 0, 525, 526, 5, 26, 0, 0, 526, 559,
		1, 0, 0, 0, 527, 528, 5, 2, 0, 0, 528, 529, 3, 42, 21, 0, 529, 530, 5,
		4, 0, 0, 530, 531, 5, 81, 0, 0, 531, 559, 1, 0, 0, 0, 532, 534, 5, 103,
		0, 0, 533, 532, 1, 0, 0, 0, 533, 534, 1, 0, 0, 0, 534, 535, 1, 0, 0, 0,
		535, 536, 5, 83, 0, 0, 536, 559, 3, 50, 25, 0, 537, 538, 5, 106, 0, 0,
		538, 539, 5, 25, 0, 0, 539, 540, 3, 42, 21, 0, 540, 541, 5, 26, 0, 0, 541,
		544, 3, 62, 31, 0, 542, 543, 5, 51, 0, 0, 543, 545, 3, 62, 31, 0, 544,
		542, 1, 0, 0, 0, 544, 545, 1, 0, 0, 0, 545, 559, 1, 0, 0, 0, 546, 547,
		5, 107, 0, 0, 547, 548, 5, 25, 0, 0, 548, 549, 3, 42, 21, 0, 549, 551,
		5, 26, 0, 0, 550, 552, 5, 108, 0, 0, 551, 550, 1, 0, 0, 0, 551, 552, 1,
		0, 0, 0, 552, 553, 1, 0, 0, 0, 553, 554, 3, 62, 31, 0, 554, 559, 1, 0,
		0, 0, 555, 556, 5, 109, 0, 0, 556, 559, 3, 62, 31, 0, 557, 559, 3, 62,
		31, 0, 558, 521, 1, 0, 0, 0, 558, 522, 1, 0, 0, 0, 558, 527, 1, 0, 0, 0,
		558, 533, 1, 0, 0, 0, 558, 537, 1, 0, 0, 0, 558, 546, 1, 0, 0, 0, 558,
		555, 1, 0, 0, 0, 558, 557, 1, 0, 0, 0, 559, 71, 1, 0, 0, 0, 77, 73, 78,
		91, 96, 99, 106, 114, 122, 130, 133, 137, 142, 148, 156, 169, 172, 176,
		188, 194, 199, 202, 207, 211, 217, 223, 229, 232, 235, 238, 242, 250, 254,
		259, 261, 265, 268, 275, 279, 283, 287, 291, 294, 299, 307, 318, 322, 326,
		330, 355, 365, 371, 377, 380, 385, 393, 396, 403, 407, 422, 428, 432, 437,
		449, 453, 460, 473, 485, 490, 494, 500, 509, 512, 518, 533, 544, 551, 558,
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

// AlloyParserInit initializes any static state used to implement AlloyParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewAlloyParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func AlloyParserInit() {
	staticData := &AlloyParserStaticData
	staticData.once.Do(alloyParserInit)
}

// NewAlloyParser produces a new parser instance for the optional input antlr.TokenStream.
func NewAlloyParser(input antlr.TokenStream) *AlloyParser {
	AlloyParserInit()
	this := new(AlloyParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &AlloyParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Alloy.g4"

	return this
}

// AlloyParser tokens.
const (
	AlloyParserEOF                = antlr.TokenEOF
	AlloyParserT__0               = 1
	AlloyParserT__1               = 2
	AlloyParserT__2               = 3
	AlloyParserT__3               = 4
	AlloyParserT__4               = 5
	AlloyParserT__5               = 6
	AlloyParserT__6               = 7
	AlloyParserT__7               = 8
	AlloyParserT__8               = 9
	AlloyParserT__9               = 10
	AlloyParserT__10              = 11
	AlloyParserT__11              = 12
	AlloyParserT__12              = 13
	AlloyParserT__13              = 14
	AlloyParserT__14              = 15
	AlloyParserT__15              = 16
	AlloyParserT__16              = 17
	AlloyParserT__17              = 18
	AlloyParserT__18              = 19
	AlloyParserT__19              = 20
	AlloyParserT__20              = 21
	AlloyParserT__21              = 22
	AlloyParserT__22              = 23
	AlloyParserT__23              = 24
	AlloyParserT__24              = 25
	AlloyParserT__25              = 26
	AlloyParserT__26              = 27
	AlloyParserT__27              = 28
	AlloyParserT__28              = 29
	AlloyParserT__29              = 30
	AlloyParserT__30              = 31
	AlloyParserT__31              = 32
	AlloyParserT__32              = 33
	AlloyParserT__33              = 34
	AlloyParserT__34              = 35
	AlloyParserT__35              = 36
	AlloyParserT__36              = 37
	AlloyParserT__37              = 38
	AlloyParserT__38              = 39
	AlloyParserT__39              = 40
	AlloyParserT__40              = 41
	AlloyParserT__41              = 42
	AlloyParserT__42              = 43
	AlloyParserT__43              = 44
	AlloyParserT__44              = 45
	AlloyParserT__45              = 46
	AlloyParserT__46              = 47
	AlloyParserT__47              = 48
	AlloyParserT__48              = 49
	AlloyParserT__49              = 50
	AlloyParserT__50              = 51
	AlloyParserT__51              = 52
	AlloyParserT__52              = 53
	AlloyParserT__53              = 54
	AlloyParserT__54              = 55
	AlloyParserT__55              = 56
	AlloyParserT__56              = 57
	AlloyParserT__57              = 58
	AlloyParserT__58              = 59
	AlloyParserT__59              = 60
	AlloyParserT__60              = 61
	AlloyParserT__61              = 62
	AlloyParserT__62              = 63
	AlloyParserT__63              = 64
	AlloyParserT__64              = 65
	AlloyParserT__65              = 66
	AlloyParserT__66              = 67
	AlloyParserT__67              = 68
	AlloyParserT__68              = 69
	AlloyParserT__69              = 70
	AlloyParserT__70              = 71
	AlloyParserT__71              = 72
	AlloyParserT__72              = 73
	AlloyParserT__73              = 74
	AlloyParserT__74              = 75
	AlloyParserT__75              = 76
	AlloyParserT__76              = 77
	AlloyParserT__77              = 78
	AlloyParserT__78              = 79
	AlloyParserT__79              = 80
	AlloyParserT__80              = 81
	AlloyParserALL                = 82
	AlloyParserNAME               = 83
	AlloyParserNUMBER             = 84
	AlloyParserSTRING             = 85
	AlloyParserCOMMENT            = 86
	AlloyParserSPACE              = 87
	AlloyParserSLASH              = 88
	AlloyParserPRIME              = 89
	AlloyParserLABEL              = 90
	AlloyParserQUANTIFIER         = 91
	AlloyParserCOMPREHENSION      = 92
	AlloyParserNEGATIVE           = 93
	AlloyParserNEGATED            = 94
	AlloyParserLEFT_MULTIPLICITY  = 95
	AlloyParserRIGHT_MULTIPLICITY = 96
	AlloyParserACTION             = 97
	AlloyParserPROGRAM            = 98
	AlloyParserCORRECTNESS        = 99
	AlloyParserLOCALS             = 100
	AlloyParserPRE                = 101
	AlloyParserPOST               = 102
	AlloyParserCALL               = 103
	AlloyParserNOTHING            = 104
	AlloyParserASSUME             = 105
	AlloyParserIF                 = 106
	AlloyParserWHILE              = 107
	AlloyParserDO                 = 108
	AlloyParserREPEAT             = 109
	AlloyParserLURS               = 110
	AlloyParserTARGET             = 111
)

// AlloyParser rules.
const (
	AlloyParserRULE_unit         = 0
	AlloyParserRULE_header       = 1
	AlloyParserRULE_parameter    = 2
	AlloyParserRULE_paragraph    = 3
	AlloyParserRULE_qualifier    = 4
	AlloyParserRULE_opening      = 5
	AlloyParserRULE_signature    = 6
	AlloyParserRULE_parents      = 7
	AlloyParserRULE_enumeration  = 8
	AlloyParserRULE_function     = 9
	AlloyParserRULE_parameters   = 10
	AlloyParserRULE_macro        = 11
	AlloyParserRULE_fact         = 12
	AlloyParserRULE_assertion    = 13
	AlloyParserRULE_command      = 14
	AlloyParserRULE_bounds       = 15
	AlloyParserRULE_bound        = 16
	AlloyParserRULE_names        = 17
	AlloyParserRULE_declarations = 18
	AlloyParserRULE_declaration  = 19
	AlloyParserRULE_block        = 20
	AlloyParserRULE_expression   = 21
	AlloyParserRULE_operator     = 22
	AlloyParserRULE_operand      = 23
	AlloyParserRULE_suffix       = 24
	AlloyParserRULE_arguments    = 25
	AlloyParserRULE_unary        = 26
	AlloyParserRULE_action       = 27
	AlloyParserRULE_program      = 28
	AlloyParserRULE_correctness  = 29
	AlloyParserRULE_unrolling    = 30
	AlloyParserRULE_body         = 31
	AlloyParserRULE_sequence     = 32
	AlloyParserRULE_step         = 33
	AlloyParserRULE_iterated     = 34
	AlloyParserRULE_statement    = 35
)

// IUnitContext is an interface to support dynamic dispatch.
type IUnitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	EOF() antlr.TerminalNode
	Header() IHeaderContext
	AllParagraph() []IParagraphContext
	Paragraph(i int) IParagraphContext

	// IsUnitContext differentiates from other interfaces.
	IsUnitContext()
}

type UnitContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnitContext() *UnitContext {
	var p = new(UnitContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unit
	return p
}

func InitEmptyUnitContext(p *UnitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unit
}

func (*UnitContext) IsUnitContext() {}

func NewUnitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnitContext {
	var p = new(UnitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_unit

	return p
}

func (s *UnitContext) GetParser() antlr.Parser { return s.parser }

func (s *UnitContext) EOF() antlr.TerminalNode {
	return s.GetToken(AlloyParserEOF, 0)
}

func (s *UnitContext) Header() IHeaderContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IHeaderContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IHeaderContext)
}

func (s *UnitContext) AllParagraph() []IParagraphContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParagraphContext); ok {
			len++
		}
	}

	tst := make([]IParagraphContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParagraphContext); ok {
			tst[i] = t.(IParagraphContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Paragraph(i int) IParagraphContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParagraphContext); ok {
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

	return t.(IParagraphContext)
}

func (s *UnitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Unit() (localctx IUnitContext) {
	localctx = NewUnitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, AlloyParserRULE_unit)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(73)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__0 {
		{
			p.SetState(72)
			p.Header()
		}

	}
	p.SetState(78)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4168101824) != 0) || ((int64((_la-90)) & ^0x3f) == 0 && ((int64(1)<<(_la-90))&897) != 0) {
		{
			p.SetState(75)
			p.Paragraph()
		}

		p.SetState(80)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(81)
		p.Match(AlloyParserEOF)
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

// IHeaderContext is an interface to support dynamic dispatch.
type IHeaderContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	AllParameter() []IParameterContext
	Parameter(i int) IParameterContext

	// IsHeaderContext differentiates from other interfaces.
	IsHeaderContext()
}

type HeaderContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyHeaderContext() *HeaderContext {
	var p = new(HeaderContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_header
	return p
}

func InitEmptyHeaderContext(p *HeaderContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_header
}

func (*HeaderContext) IsHeaderContext() {}

func NewHeaderContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *HeaderContext {
	var p = new(HeaderContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_header

	return p
}

func (s *HeaderContext) GetParser() antlr.Parser { return s.parser }

func (s *HeaderContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *HeaderContext) AllParameter() []IParameterContext {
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

func (s *HeaderContext) Parameter(i int) IParameterContext {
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

func (s *HeaderContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *HeaderContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Header() (localctx IHeaderContext) {
	localctx = NewHeaderContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, AlloyParserRULE_header)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(83)
		p.Match(AlloyParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(84)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(96)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__1 {
		{
			p.SetState(85)
			p.Match(AlloyParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(86)
			p.Parameter()
		}
		p.SetState(91)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__2 {
			{
				p.SetState(87)
				p.Match(AlloyParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(88)
				p.Parameter()
			}

			p.SetState(93)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(94)
			p.Match(AlloyParserT__3)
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

// IParameterContext is an interface to support dynamic dispatch.
type IParameterContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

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
	p.RuleIndex = AlloyParserRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Parameter() (localctx IParameterContext) {
	localctx = NewParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, AlloyParserRULE_parameter)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(99)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__4 {
		{
			p.SetState(98)
			p.Match(AlloyParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(101)
		p.Match(AlloyParserNAME)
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

// IParagraphContext is an interface to support dynamic dispatch.
type IParagraphContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Opening() IOpeningContext
	Signature() ISignatureContext
	Enumeration() IEnumerationContext
	Function() IFunctionContext
	Macro() IMacroContext
	AllQualifier() []IQualifierContext
	Qualifier(i int) IQualifierContext
	Fact() IFactContext
	Assertion() IAssertionContext
	Command() ICommandContext
	Action_() IActionContext
	Program() IProgramContext
	Correctness() ICorrectnessContext

	// IsParagraphContext differentiates from other interfaces.
	IsParagraphContext()
}

type ParagraphContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParagraphContext() *ParagraphContext {
	var p = new(ParagraphContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_paragraph
	return p
}

func InitEmptyParagraphContext(p *ParagraphContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_paragraph
}

func (*ParagraphContext) IsParagraphContext() {}

func NewParagraphContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParagraphContext {
	var p = new(ParagraphContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_paragraph

	return p
}

func (s *ParagraphContext) GetParser() antlr.Parser { return s.parser }

func (s *ParagraphContext) Opening() IOpeningContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOpeningContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOpeningContext)
}

func (s *ParagraphContext) Signature() ISignatureContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISignatureContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISignatureContext)
}

func (s *ParagraphContext) Enumeration() IEnumerationContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEnumerationContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IEnumerationContext)
}

func (s *ParagraphContext) Function() IFunctionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFunctionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFunctionContext)
}

func (s *ParagraphContext) Macro() IMacroContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IMacroContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IMacroContext)
}

func (s *ParagraphContext) AllQualifier() []IQualifierContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IQualifierContext); ok {
			len++
		}
	}

	tst := make([]IQualifierContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IQualifierContext); ok {
			tst[i] = t.(IQualifierContext)
			i++
		}
	}

	return tst
}

func (s *ParagraphContext) Qualifier(i int) IQualifierContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IQualifierContext); ok {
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

	return t.(IQualifierContext)
}

func (s *ParagraphContext) Fact() IFactContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFactContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IFactContext)
}

func (s *ParagraphContext) Assertion() IAssertionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAssertionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IAssertionContext)
}

func (s *ParagraphContext) Command() ICommandContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICommandContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICommandContext)
}

func (s *ParagraphContext) Action_() IActionContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IActionContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IActionContext)
}

func (s *ParagraphContext) Program() IProgramContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IProgramContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IProgramContext)
}

func (s *ParagraphContext) Correctness() ICorrectnessContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ICorrectnessContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ICorrectnessContext)
}

func (s *ParagraphContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParagraphContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Paragraph() (localctx IParagraphContext) {
	localctx = NewParagraphContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, AlloyParserRULE_paragraph)
	var _la int

	p.SetState(122)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__5, AlloyParserT__6, AlloyParserT__7, AlloyParserT__8, AlloyParserT__9, AlloyParserT__10, AlloyParserT__12, AlloyParserT__19, AlloyParserT__20, AlloyParserT__21, AlloyParserT__26:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(106)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1984) != 0 {
			{
				p.SetState(103)
				p.Qualifier()
			}

			p.SetState(108)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(114)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case AlloyParserT__10:
			{
				p.SetState(109)
				p.Opening()
			}

		case AlloyParserT__12:
			{
				p.SetState(110)
				p.Signature()
			}

		case AlloyParserT__19:
			{
				p.SetState(111)
				p.Enumeration()
			}

		case AlloyParserT__20, AlloyParserT__21:
			{
				p.SetState(112)
				p.Function()
			}

		case AlloyParserT__26:
			{
				p.SetState(113)
				p.Macro()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case AlloyParserT__27:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(116)
			p.Fact()
		}

	case AlloyParserT__28:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(117)
			p.Assertion()
		}

	case AlloyParserT__29, AlloyParserT__30, AlloyParserLABEL:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(118)
			p.Command()
		}

	case AlloyParserACTION:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(119)
			p.Action_()
		}

	case AlloyParserPROGRAM:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(120)
			p.Program()
		}

	case AlloyParserCORRECTNESS:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(121)
			p.Correctness()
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

// IQualifierContext is an interface to support dynamic dispatch.
type IQualifierContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser
	// IsQualifierContext differentiates from other interfaces.
	IsQualifierContext()
}

type QualifierContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyQualifierContext() *QualifierContext {
	var p = new(QualifierContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_qualifier
	return p
}

func InitEmptyQualifierContext(p *QualifierContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_qualifier
}

func (*QualifierContext) IsQualifierContext() {}

func NewQualifierContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *QualifierContext {
	var p = new(QualifierContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_qualifier

	return p
}

func (s *QualifierContext) GetParser() antlr.Parser { return s.parser }
func (s *QualifierContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QualifierContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Qualifier() (localctx IQualifierContext) {
	localctx = NewQualifierContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, AlloyParserRULE_qualifier)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(124)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&1984) != 0) {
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

// IOpeningContext is an interface to support dynamic dispatch.
type IOpeningContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	Names() INamesContext

	// IsOpeningContext differentiates from other interfaces.
	IsOpeningContext()
}

type OpeningContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOpeningContext() *OpeningContext {
	var p = new(OpeningContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_opening
	return p
}

func InitEmptyOpeningContext(p *OpeningContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_opening
}

func (*OpeningContext) IsOpeningContext() {}

func NewOpeningContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OpeningContext {
	var p = new(OpeningContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_opening

	return p
}

func (s *OpeningContext) GetParser() antlr.Parser { return s.parser }

func (s *OpeningContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNAME)
}

func (s *OpeningContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, i)
}

func (s *OpeningContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *OpeningContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OpeningContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Opening() (localctx IOpeningContext) {
	localctx = NewOpeningContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, AlloyParserRULE_opening)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(126)
		p.Match(AlloyParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(127)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(133)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__1 {
		{
			p.SetState(128)
			p.Match(AlloyParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(130)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNAME {
			{
				p.SetState(129)
				p.Names()
			}

		}
		{
			p.SetState(132)
			p.Match(AlloyParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(137)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__11 {
		{
			p.SetState(135)
			p.Match(AlloyParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(136)
			p.Match(AlloyParserNAME)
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

// ISignatureContext is an interface to support dynamic dispatch.
type ISignatureContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Declarations() IDeclarationsContext
	COMPREHENSION() antlr.TerminalNode
	Parents() IParentsContext
	Block() IBlockContext

	// IsSignatureContext differentiates from other interfaces.
	IsSignatureContext()
}

type SignatureContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySignatureContext() *SignatureContext {
	var p = new(SignatureContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_signature
	return p
}

func InitEmptySignatureContext(p *SignatureContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_signature
}

func (*SignatureContext) IsSignatureContext() {}

func NewSignatureContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SignatureContext {
	var p = new(SignatureContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_signature

	return p
}

func (s *SignatureContext) GetParser() antlr.Parser { return s.parser }

func (s *SignatureContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *SignatureContext) Declarations() IDeclarationsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationsContext)
}

func (s *SignatureContext) COMPREHENSION() antlr.TerminalNode {
	return s.GetToken(AlloyParserCOMPREHENSION, 0)
}

func (s *SignatureContext) Parents() IParentsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParentsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IParentsContext)
}

func (s *SignatureContext) Block() IBlockContext {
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

func (s *SignatureContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SignatureContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Signature() (localctx ISignatureContext) {
	localctx = NewSignatureContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, AlloyParserRULE_signature)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(139)
		p.Match(AlloyParserT__12)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(140)
		p.Names()
	}
	p.SetState(142)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&458752) != 0 {
		{
			p.SetState(141)
			p.Parents()
		}

	}
	{
		p.SetState(144)
		_la = p.GetTokenStream().LA(1)

		if !(_la == AlloyParserT__13 || _la == AlloyParserCOMPREHENSION) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(145)
		p.Declarations()
	}
	{
		p.SetState(146)
		p.Match(AlloyParserT__14)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(148)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__13 {
		{
			p.SetState(147)
			p.Block()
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

// IParentsContext is an interface to support dynamic dispatch.
type IParentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsParentsContext differentiates from other interfaces.
	IsParentsContext()
}

type ParentsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyParentsContext() *ParentsContext {
	var p = new(ParentsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_parents
	return p
}

func InitEmptyParentsContext(p *ParentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_parents
}

func (*ParentsContext) IsParentsContext() {}

func NewParentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParentsContext {
	var p = new(ParentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_parents

	return p
}

func (s *ParentsContext) GetParser() antlr.Parser { return s.parser }

func (s *ParentsContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNAME)
}

func (s *ParentsContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, i)
}

func (s *ParentsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParentsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Parents() (localctx IParentsContext) {
	localctx = NewParentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, AlloyParserRULE_parents)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(150)
		_la = p.GetTokenStream().LA(1)

		if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&458752) != 0) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(151)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(156)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__18 {
		{
			p.SetState(152)
			p.Match(AlloyParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(153)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(158)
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

// IEnumerationContext is an interface to support dynamic dispatch.
type IEnumerationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Names() INamesContext

	// IsEnumerationContext differentiates from other interfaces.
	IsEnumerationContext()
}

type EnumerationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEnumerationContext() *EnumerationContext {
	var p = new(EnumerationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_enumeration
	return p
}

func InitEmptyEnumerationContext(p *EnumerationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_enumeration
}

func (*EnumerationContext) IsEnumerationContext() {}

func NewEnumerationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EnumerationContext {
	var p = new(EnumerationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_enumeration

	return p
}

func (s *EnumerationContext) GetParser() antlr.Parser { return s.parser }

func (s *EnumerationContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *EnumerationContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *EnumerationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EnumerationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Enumeration() (localctx IEnumerationContext) {
	localctx = NewEnumerationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, AlloyParserRULE_enumeration)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(159)
		p.Match(AlloyParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(160)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(161)
		p.Match(AlloyParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(162)
		p.Names()
	}
	{
		p.SetState(163)
		p.Match(AlloyParserT__14)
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

// IFunctionContext is an interface to support dynamic dispatch.
type IFunctionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	Block() IBlockContext
	Parameters() IParametersContext
	Expression() IExpressionContext

	// IsFunctionContext differentiates from other interfaces.
	IsFunctionContext()
}

type FunctionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFunctionContext() *FunctionContext {
	var p = new(FunctionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_function
	return p
}

func InitEmptyFunctionContext(p *FunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_function
}

func (*FunctionContext) IsFunctionContext() {}

func NewFunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionContext {
	var p = new(FunctionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_function

	return p
}

func (s *FunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNAME)
}

func (s *FunctionContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, i)
}

func (s *FunctionContext) Block() IBlockContext {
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

func (s *FunctionContext) Parameters() IParametersContext {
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

func (s *FunctionContext) Expression() IExpressionContext {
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

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Function() (localctx IFunctionContext) {
	localctx = NewFunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, AlloyParserRULE_function)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(165)
		_la = p.GetTokenStream().LA(1)

		if !(_la == AlloyParserT__20 || _la == AlloyParserT__21) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	{
		p.SetState(166)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(169)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__22 {
		{
			p.SetState(167)
			p.Match(AlloyParserT__22)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(168)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(172)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__1 || _la == AlloyParserT__24 {
		{
			p.SetState(171)
			p.Parameters()
		}

	}
	p.SetState(176)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__23 {
		{
			p.SetState(174)
			p.Match(AlloyParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(175)
			p.Expression()
		}

	}
	{
		p.SetState(178)
		p.Block()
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
	Declarations() IDeclarationsContext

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
	p.RuleIndex = AlloyParserRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_parameters

	return p
}

func (s *ParametersContext) GetParser() antlr.Parser { return s.parser }

func (s *ParametersContext) Declarations() IDeclarationsContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationsContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IDeclarationsContext)
}

func (s *ParametersContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParametersContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, AlloyParserRULE_parameters)
	p.SetState(188)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(180)
			p.Match(AlloyParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(181)
			p.Declarations()
		}
		{
			p.SetState(182)
			p.Match(AlloyParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__24:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(184)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(185)
			p.Declarations()
		}
		{
			p.SetState(186)
			p.Match(AlloyParserT__25)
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

// IMacroContext is an interface to support dynamic dispatch.
type IMacroContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode
	Expression() IExpressionContext
	Block() IBlockContext
	Names() INamesContext

	// IsMacroContext differentiates from other interfaces.
	IsMacroContext()
}

type MacroContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyMacroContext() *MacroContext {
	var p = new(MacroContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_macro
	return p
}

func InitEmptyMacroContext(p *MacroContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_macro
}

func (*MacroContext) IsMacroContext() {}

func NewMacroContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *MacroContext {
	var p = new(MacroContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_macro

	return p
}

func (s *MacroContext) GetParser() antlr.Parser { return s.parser }

func (s *MacroContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *MacroContext) Expression() IExpressionContext {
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

func (s *MacroContext) Block() IBlockContext {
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

func (s *MacroContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *MacroContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *MacroContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Macro() (localctx IMacroContext) {
	localctx = NewMacroContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, AlloyParserRULE_macro)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(190)
		p.Match(AlloyParserT__26)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(191)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(202)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__1:
		{
			p.SetState(192)
			p.Match(AlloyParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(194)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNAME {
			{
				p.SetState(193)
				p.Names()
			}

		}
		{
			p.SetState(196)
			p.Match(AlloyParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__24:
		{
			p.SetState(197)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(199)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNAME {
			{
				p.SetState(198)
				p.Names()
			}

		}
		{
			p.SetState(201)
			p.Match(AlloyParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__13, AlloyParserT__17:

	default:
	}
	p.SetState(207)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__17:
		{
			p.SetState(204)
			p.Match(AlloyParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(205)
			p.Expression()
		}

	case AlloyParserT__13:
		{
			p.SetState(206)
			p.Block()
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

// IFactContext is an interface to support dynamic dispatch.
type IFactContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Block() IBlockContext
	NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode

	// IsFactContext differentiates from other interfaces.
	IsFactContext()
}

type FactContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFactContext() *FactContext {
	var p = new(FactContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_fact
	return p
}

func InitEmptyFactContext(p *FactContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_fact
}

func (*FactContext) IsFactContext() {}

func NewFactContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FactContext {
	var p = new(FactContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_fact

	return p
}

func (s *FactContext) GetParser() antlr.Parser { return s.parser }

func (s *FactContext) Block() IBlockContext {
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

func (s *FactContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *FactContext) STRING() antlr.TerminalNode {
	return s.GetToken(AlloyParserSTRING, 0)
}

func (s *FactContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FactContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Fact() (localctx IFactContext) {
	localctx = NewFactContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, AlloyParserRULE_fact)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(209)
		p.Match(AlloyParserT__27)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(211)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserNAME || _la == AlloyParserSTRING {
		{
			p.SetState(210)
			_la = p.GetTokenStream().LA(1)

			if !(_la == AlloyParserNAME || _la == AlloyParserSTRING) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(213)
		p.Block()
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

// IAssertionContext is an interface to support dynamic dispatch.
type IAssertionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Block() IBlockContext
	NAME() antlr.TerminalNode
	STRING() antlr.TerminalNode

	// IsAssertionContext differentiates from other interfaces.
	IsAssertionContext()
}

type AssertionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyAssertionContext() *AssertionContext {
	var p = new(AssertionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_assertion
	return p
}

func InitEmptyAssertionContext(p *AssertionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_assertion
}

func (*AssertionContext) IsAssertionContext() {}

func NewAssertionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AssertionContext {
	var p = new(AssertionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_assertion

	return p
}

func (s *AssertionContext) GetParser() antlr.Parser { return s.parser }

func (s *AssertionContext) Block() IBlockContext {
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

func (s *AssertionContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *AssertionContext) STRING() antlr.TerminalNode {
	return s.GetToken(AlloyParserSTRING, 0)
}

func (s *AssertionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AssertionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Assertion() (localctx IAssertionContext) {
	localctx = NewAssertionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, AlloyParserRULE_assertion)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(215)
		p.Match(AlloyParserT__28)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(217)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserNAME || _la == AlloyParserSTRING {
		{
			p.SetState(216)
			_la = p.GetTokenStream().LA(1)

			if !(_la == AlloyParserNAME || _la == AlloyParserSTRING) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(219)
		p.Block()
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

// ICommandContext is an interface to support dynamic dispatch.
type ICommandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode
	Block() IBlockContext
	LABEL() antlr.TerminalNode
	Bounds() IBoundsContext
	Unrolling() IUnrollingContext
	NUMBER() antlr.TerminalNode

	// IsCommandContext differentiates from other interfaces.
	IsCommandContext()
}

type CommandContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCommandContext() *CommandContext {
	var p = new(CommandContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_command
	return p
}

func InitEmptyCommandContext(p *CommandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_command
}

func (*CommandContext) IsCommandContext() {}

func NewCommandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CommandContext {
	var p = new(CommandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_command

	return p
}

func (s *CommandContext) GetParser() antlr.Parser { return s.parser }

func (s *CommandContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNAME)
}

func (s *CommandContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, i)
}

func (s *CommandContext) Block() IBlockContext {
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

func (s *CommandContext) LABEL() antlr.TerminalNode {
	return s.GetToken(AlloyParserLABEL, 0)
}

func (s *CommandContext) Bounds() IBoundsContext {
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

func (s *CommandContext) Unrolling() IUnrollingContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnrollingContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnrollingContext)
}

func (s *CommandContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(AlloyParserNUMBER, 0)
}

func (s *CommandContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CommandContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Command() (localctx ICommandContext) {
	localctx = NewCommandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, AlloyParserRULE_command)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(223)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserLABEL {
		{
			p.SetState(221)
			p.Match(AlloyParserLABEL)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(222)
			p.Match(AlloyParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(225)
		_la = p.GetTokenStream().LA(1)

		if !(_la == AlloyParserT__29 || _la == AlloyParserT__30) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserNAME:
		{
			p.SetState(226)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(229)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case AlloyParserNAME:
			{
				p.SetState(227)
				p.Match(AlloyParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		case AlloyParserT__13:
			{
				p.SetState(228)
				p.Block()
			}

		case AlloyParserEOF, AlloyParserT__5, AlloyParserT__6, AlloyParserT__7, AlloyParserT__8, AlloyParserT__9, AlloyParserT__10, AlloyParserT__12, AlloyParserT__19, AlloyParserT__20, AlloyParserT__21, AlloyParserT__26, AlloyParserT__27, AlloyParserT__28, AlloyParserT__29, AlloyParserT__30, AlloyParserT__31, AlloyParserT__32, AlloyParserLABEL, AlloyParserACTION, AlloyParserPROGRAM, AlloyParserCORRECTNESS, AlloyParserLURS:

		default:
		}

	case AlloyParserT__13:
		{
			p.SetState(231)
			p.Block()
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(235)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__32 {
		{
			p.SetState(234)
			p.Bounds()
		}

	}
	p.SetState(238)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserLURS {
		{
			p.SetState(237)
			p.Unrolling()
		}

	}
	p.SetState(242)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__31 {
		{
			p.SetState(240)
			p.Match(AlloyParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(241)
			p.Match(AlloyParserNUMBER)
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

// IBoundsContext is an interface to support dynamic dispatch.
type IBoundsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllBound() []IBoundContext
	Bound(i int) IBoundContext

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
	p.RuleIndex = AlloyParserRULE_bounds
	return p
}

func InitEmptyBoundsContext(p *BoundsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_bounds
}

func (*BoundsContext) IsBoundsContext() {}

func NewBoundsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundsContext {
	var p = new(BoundsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_bounds

	return p
}

func (s *BoundsContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundsContext) AllBound() []IBoundContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBoundContext); ok {
			len++
		}
	}

	tst := make([]IBoundContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBoundContext); ok {
			tst[i] = t.(IBoundContext)
			i++
		}
	}

	return tst
}

func (s *BoundsContext) Bound(i int) IBoundContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBoundContext); ok {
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

	return t.(IBoundContext)
}

func (s *BoundsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Bounds() (localctx IBoundsContext) {
	localctx = NewBoundsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, AlloyParserRULE_bounds)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(244)
		p.Match(AlloyParserT__32)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(245)
		p.Bound()
	}
	p.SetState(250)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__2 || _la == AlloyParserT__33 {
		{
			p.SetState(246)
			_la = p.GetTokenStream().LA(1)

			if !(_la == AlloyParserT__2 || _la == AlloyParserT__33) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(247)
			p.Bound()
		}

		p.SetState(252)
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

// IBoundContext is an interface to support dynamic dispatch.
type IBoundContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNUMBER() []antlr.TerminalNode
	NUMBER(i int) antlr.TerminalNode
	NAME() antlr.TerminalNode

	// IsBoundContext differentiates from other interfaces.
	IsBoundContext()
}

type BoundContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyBoundContext() *BoundContext {
	var p = new(BoundContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_bound
	return p
}

func InitEmptyBoundContext(p *BoundContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_bound
}

func (*BoundContext) IsBoundContext() {}

func NewBoundContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BoundContext {
	var p = new(BoundContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_bound

	return p
}

func (s *BoundContext) GetParser() antlr.Parser { return s.parser }

func (s *BoundContext) AllNUMBER() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNUMBER)
}

func (s *BoundContext) NUMBER(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNUMBER, i)
}

func (s *BoundContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *BoundContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BoundContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Bound() (localctx IBoundContext) {
	localctx = NewBoundContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, AlloyParserRULE_bound)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(254)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__4 {
		{
			p.SetState(253)
			p.Match(AlloyParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(256)
		p.Match(AlloyParserNUMBER)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(261)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__34 {
		{
			p.SetState(257)
			p.Match(AlloyParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(259)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNUMBER {
			{
				p.SetState(258)
				p.Match(AlloyParserNUMBER)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	}
	p.SetState(265)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__23 {
		{
			p.SetState(263)
			p.Match(AlloyParserT__23)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(264)
			p.Match(AlloyParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(268)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64((_la-36)) & ^0x3f) == 0 && ((int64(1)<<(_la-36))&140737488355331) != 0 {
		{
			p.SetState(267)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-36)) & ^0x3f) == 0 && ((int64(1)<<(_la-36))&140737488355331) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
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

// INamesContext is an interface to support dynamic dispatch.
type INamesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllNAME() []antlr.TerminalNode
	NAME(i int) antlr.TerminalNode

	// IsNamesContext differentiates from other interfaces.
	IsNamesContext()
}

type NamesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyNamesContext() *NamesContext {
	var p = new(NamesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_names
	return p
}

func InitEmptyNamesContext(p *NamesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_names
}

func (*NamesContext) IsNamesContext() {}

func NewNamesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NamesContext {
	var p = new(NamesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_names

	return p
}

func (s *NamesContext) GetParser() antlr.Parser { return s.parser }

func (s *NamesContext) AllNAME() []antlr.TerminalNode {
	return s.GetTokens(AlloyParserNAME)
}

func (s *NamesContext) NAME(i int) antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, i)
}

func (s *NamesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Names() (localctx INamesContext) {
	localctx = NewNamesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, AlloyParserRULE_names)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(270)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(275)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__2 {
		{
			p.SetState(271)
			p.Match(AlloyParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(272)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(277)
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

// IDeclarationsContext is an interface to support dynamic dispatch.
type IDeclarationsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsDeclarationsContext differentiates from other interfaces.
	IsDeclarationsContext()
}

type DeclarationsContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationsContext() *DeclarationsContext {
	var p = new(DeclarationsContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_declarations
	return p
}

func InitEmptyDeclarationsContext(p *DeclarationsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_declarations
}

func (*DeclarationsContext) IsDeclarationsContext() {}

func NewDeclarationsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationsContext {
	var p = new(DeclarationsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_declarations

	return p
}

func (s *DeclarationsContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationsContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *DeclarationsContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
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

	return t.(IDeclarationContext)
}

func (s *DeclarationsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationsContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Declarations() (localctx IDeclarationsContext) {
	localctx = NewDeclarationsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, AlloyParserRULE_declarations)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(279)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__5 || _la == AlloyParserT__37 || _la == AlloyParserNAME {
		{
			p.SetState(278)
			p.Declaration()
		}

	}
	p.SetState(287)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__2 {
		{
			p.SetState(281)
			p.Match(AlloyParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(283)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserT__5 || _la == AlloyParserT__37 || _la == AlloyParserNAME {
			{
				p.SetState(282)
				p.Declaration()
			}

		}

		p.SetState(289)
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

// IDeclarationContext is an interface to support dynamic dispatch.
type IDeclarationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Names() INamesContext
	Expression() IExpressionContext

	// IsDeclarationContext differentiates from other interfaces.
	IsDeclarationContext()
}

type DeclarationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyDeclarationContext() *DeclarationContext {
	var p = new(DeclarationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_declaration
	return p
}

func InitEmptyDeclarationContext(p *DeclarationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_declaration
}

func (*DeclarationContext) IsDeclarationContext() {}

func NewDeclarationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *DeclarationContext {
	var p = new(DeclarationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_declaration

	return p
}

func (s *DeclarationContext) GetParser() antlr.Parser { return s.parser }

func (s *DeclarationContext) Names() INamesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(INamesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(INamesContext)
}

func (s *DeclarationContext) Expression() IExpressionContext {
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

func (s *DeclarationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *DeclarationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Declaration() (localctx IDeclarationContext) {
	localctx = NewDeclarationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, AlloyParserRULE_declaration)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(291)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__5 {
		{
			p.SetState(290)
			p.Match(AlloyParserT__5)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(294)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__37 {
		{
			p.SetState(293)
			p.Match(AlloyParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(296)
		p.Names()
	}
	{
		p.SetState(297)
		_la = p.GetTokenStream().LA(1)

		if !(_la == AlloyParserT__17 || _la == AlloyParserT__23) {
			p.GetErrorHandler().RecoverInline(p)
		} else {
			p.GetErrorHandler().ReportMatch(p)
			p.Consume()
		}
	}
	p.SetState(299)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__37 {
		{
			p.SetState(298)
			p.Match(AlloyParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(301)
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
	AllExpression() []IExpressionContext
	Expression(i int) IExpressionContext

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
	p.RuleIndex = AlloyParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_block

	return p
}

func (s *BlockContext) GetParser() antlr.Parser { return s.parser }

func (s *BlockContext) AllExpression() []IExpressionContext {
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

func (s *BlockContext) Expression(i int) IExpressionContext {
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

func (s *BlockContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BlockContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, AlloyParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(303)
		p.Match(AlloyParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(307)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&206326220544) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&117903167) != 0) {
		{
			p.SetState(304)
			p.Expression()
		}

		p.SetState(309)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(310)
		p.Match(AlloyParserT__14)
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
	AllOperator() []IOperatorContext
	Operator(i int) IOperatorContext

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
	p.RuleIndex = AlloyParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_expression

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

func (s *ExpressionContext) AllOperator() []IOperatorContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOperatorContext); ok {
			len++
		}
	}

	tst := make([]IOperatorContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOperatorContext); ok {
			tst[i] = t.(IOperatorContext)
			i++
		}
	}

	return tst
}

func (s *ExpressionContext) Operator(i int) IOperatorContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperatorContext); ok {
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

	return t.(IOperatorContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Expression() (localctx IExpressionContext) {
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, AlloyParserRULE_expression)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(312)
		p.Operand()
	}
	p.SetState(318)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-549754896384) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&3221225479) != 0) {
		{
			p.SetState(313)
			p.Operator()
		}
		{
			p.SetState(314)
			p.Operand()
		}

		p.SetState(320)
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

// IOperatorContext is an interface to support dynamic dispatch.
type IOperatorContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NEGATED() antlr.TerminalNode
	LEFT_MULTIPLICITY() antlr.TerminalNode
	RIGHT_MULTIPLICITY() antlr.TerminalNode

	// IsOperatorContext differentiates from other interfaces.
	IsOperatorContext()
}

type OperatorContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOperatorContext() *OperatorContext {
	var p = new(OperatorContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_operator
	return p
}

func InitEmptyOperatorContext(p *OperatorContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_operator
}

func (*OperatorContext) IsOperatorContext() {}

func NewOperatorContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperatorContext {
	var p = new(OperatorContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_operator

	return p
}

func (s *OperatorContext) GetParser() antlr.Parser { return s.parser }

func (s *OperatorContext) NEGATED() antlr.TerminalNode {
	return s.GetToken(AlloyParserNEGATED, 0)
}

func (s *OperatorContext) LEFT_MULTIPLICITY() antlr.TerminalNode {
	return s.GetToken(AlloyParserLEFT_MULTIPLICITY, 0)
}

func (s *OperatorContext) RIGHT_MULTIPLICITY() antlr.TerminalNode {
	return s.GetToken(AlloyParserRIGHT_MULTIPLICITY, 0)
}

func (s *OperatorContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OperatorContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Operator() (localctx IOperatorContext) {
	localctx = NewOperatorContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 44, AlloyParserRULE_operator)
	var _la int

	p.SetState(355)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__16, AlloyParserT__17, AlloyParserT__38, AlloyParserT__39, AlloyParserT__40, AlloyParserT__41, AlloyParserT__42, AlloyParserNEGATED:
		p.EnterOuterAlt(localctx, 1)
		p.SetState(322)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNEGATED {
			{
				p.SetState(321)
				p.Match(AlloyParserNEGATED)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(324)
			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&17042430623744) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	case AlloyParserT__43, AlloyParserLEFT_MULTIPLICITY:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(326)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserLEFT_MULTIPLICITY {
			{
				p.SetState(325)
				p.Match(AlloyParserLEFT_MULTIPLICITY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(328)
			p.Match(AlloyParserT__43)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(330)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserRIGHT_MULTIPLICITY {
			{
				p.SetState(329)
				p.Match(AlloyParserRIGHT_MULTIPLICITY)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}

	case AlloyParserT__44:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(332)
			p.Match(AlloyParserT__44)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__45:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(333)
			p.Match(AlloyParserT__45)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__46:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(334)
			p.Match(AlloyParserT__46)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__47:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(335)
			p.Match(AlloyParserT__47)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__48:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(336)
			p.Match(AlloyParserT__48)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__49:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(337)
			p.Match(AlloyParserT__49)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__50:
		p.EnterOuterAlt(localctx, 9)
		{
			p.SetState(338)
			p.Match(AlloyParserT__50)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__51:
		p.EnterOuterAlt(localctx, 10)
		{
			p.SetState(339)
			p.Match(AlloyParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__52:
		p.EnterOuterAlt(localctx, 11)
		{
			p.SetState(340)
			p.Match(AlloyParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__53:
		p.EnterOuterAlt(localctx, 12)
		{
			p.SetState(341)
			p.Match(AlloyParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__54:
		p.EnterOuterAlt(localctx, 13)
		{
			p.SetState(342)
			p.Match(AlloyParserT__54)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__55:
		p.EnterOuterAlt(localctx, 14)
		{
			p.SetState(343)
			p.Match(AlloyParserT__55)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__18:
		p.EnterOuterAlt(localctx, 15)
		{
			p.SetState(344)
			p.Match(AlloyParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__56:
		p.EnterOuterAlt(localctx, 16)
		{
			p.SetState(345)
			p.Match(AlloyParserT__56)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__57:
		p.EnterOuterAlt(localctx, 17)
		{
			p.SetState(346)
			p.Match(AlloyParserT__57)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__58:
		p.EnterOuterAlt(localctx, 18)
		{
			p.SetState(347)
			p.Match(AlloyParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__59:
		p.EnterOuterAlt(localctx, 19)
		{
			p.SetState(348)
			p.Match(AlloyParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__60:
		p.EnterOuterAlt(localctx, 20)
		{
			p.SetState(349)
			p.Match(AlloyParserT__60)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__61:
		p.EnterOuterAlt(localctx, 21)
		{
			p.SetState(350)
			p.Match(AlloyParserT__61)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__62:
		p.EnterOuterAlt(localctx, 22)
		{
			p.SetState(351)
			p.Match(AlloyParserT__62)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__63:
		p.EnterOuterAlt(localctx, 23)
		{
			p.SetState(352)
			p.Match(AlloyParserT__63)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__64:
		p.EnterOuterAlt(localctx, 24)
		{
			p.SetState(353)
			p.Match(AlloyParserT__64)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__65:
		p.EnterOuterAlt(localctx, 25)
		{
			p.SetState(354)
			p.Match(AlloyParserT__65)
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

// IOperandContext is an interface to support dynamic dispatch.
type IOperandContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Operand() IOperandContext
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext
	QUANTIFIER() antlr.TerminalNode
	Block() IBlockContext
	Unary() IUnaryContext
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
	p.RuleIndex = AlloyParserRULE_operand
	return p
}

func InitEmptyOperandContext(p *OperandContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_operand
}

func (*OperandContext) IsOperandContext() {}

func NewOperandContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OperandContext {
	var p = new(OperandContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_operand

	return p
}

func (s *OperandContext) GetParser() antlr.Parser { return s.parser }

func (s *OperandContext) Operand() IOperandContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOperandContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IOperandContext)
}

func (s *OperandContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *OperandContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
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

	return t.(IDeclarationContext)
}

func (s *OperandContext) QUANTIFIER() antlr.TerminalNode {
	return s.GetToken(AlloyParserQUANTIFIER, 0)
}

func (s *OperandContext) Block() IBlockContext {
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

func (s *OperandContext) Unary() IUnaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnaryContext)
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

func (p *AlloyParser) Operand() (localctx IOperandContext) {
	localctx = NewOperandContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, AlloyParserRULE_operand)
	var _la int

	p.SetState(380)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__7, AlloyParserT__8, AlloyParserT__9, AlloyParserT__35, AlloyParserT__36, AlloyParserT__66, AlloyParserT__67, AlloyParserT__68, AlloyParserT__69, AlloyParserT__70, AlloyParserT__71:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(357)
			_la = p.GetTokenStream().LA(1)

			if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&206158432000) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&63) != 0)) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(358)
			p.Operand()
		}

	case AlloyParserT__26, AlloyParserQUANTIFIER:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(359)
			_la = p.GetTokenStream().LA(1)

			if !(_la == AlloyParserT__26 || _la == AlloyParserQUANTIFIER) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(360)
			p.Declaration()
		}
		p.SetState(365)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__2 {
			{
				p.SetState(361)
				p.Match(AlloyParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(362)
				p.Declaration()
			}

			p.SetState(367)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(371)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case AlloyParserT__72:
			{
				p.SetState(368)
				p.Match(AlloyParserT__72)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(369)
				p.Operand()
			}

		case AlloyParserT__13:
			{
				p.SetState(370)
				p.Block()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

	case AlloyParserT__13, AlloyParserT__24, AlloyParserT__74, AlloyParserT__75, AlloyParserT__76, AlloyParserT__77, AlloyParserNAME, AlloyParserNUMBER, AlloyParserSTRING, AlloyParserCOMPREHENSION, AlloyParserNEGATIVE:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(373)
			p.Unary()
		}
		p.SetState(377)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__1 || _la == AlloyParserT__22 || _la == AlloyParserT__73 {
			{
				p.SetState(374)
				p.Suffix()
			}

			p.SetState(379)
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

// ISuffixContext is an interface to support dynamic dispatch.
type ISuffixContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Unary() IUnaryContext
	Arguments() IArgumentsContext

	// IsSuffixContext differentiates from other interfaces.
	IsSuffixContext()
}

type SuffixContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySuffixContext() *SuffixContext {
	var p = new(SuffixContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_suffix
	return p
}

func InitEmptySuffixContext(p *SuffixContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_suffix
}

func (*SuffixContext) IsSuffixContext() {}

func NewSuffixContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SuffixContext {
	var p = new(SuffixContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_suffix

	return p
}

func (s *SuffixContext) GetParser() antlr.Parser { return s.parser }

func (s *SuffixContext) Unary() IUnaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnaryContext)
}

func (s *SuffixContext) Arguments() IArgumentsContext {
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

func (s *SuffixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SuffixContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Suffix() (localctx ISuffixContext) {
	localctx = NewSuffixContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, AlloyParserRULE_suffix)
	var _la int

	p.SetState(385)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__22, AlloyParserT__73:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(382)
			_la = p.GetTokenStream().LA(1)

			if !(_la == AlloyParserT__22 || _la == AlloyParserT__73) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(383)
			p.Unary()
		}

	case AlloyParserT__1:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(384)
			p.Arguments()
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

// IArgumentsContext is an interface to support dynamic dispatch.
type IArgumentsContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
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
	p.RuleIndex = AlloyParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_arguments

	return p
}

func (s *ArgumentsContext) GetParser() antlr.Parser { return s.parser }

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

func (p *AlloyParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, AlloyParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(387)
		p.Match(AlloyParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(396)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&206326220544) != 0) || ((int64((_la-67)) & ^0x3f) == 0 && ((int64(1)<<(_la-67))&117903167) != 0) {
		{
			p.SetState(388)
			p.Expression()
		}
		p.SetState(393)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__2 {
			{
				p.SetState(389)
				p.Match(AlloyParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(390)
				p.Expression()
			}

			p.SetState(395)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}

	}
	{
		p.SetState(398)
		p.Match(AlloyParserT__3)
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

// IUnaryContext is an interface to support dynamic dispatch.
type IUnaryContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Unary() IUnaryContext
	NAME() antlr.TerminalNode
	NUMBER() antlr.TerminalNode
	NEGATIVE() antlr.TerminalNode
	STRING() antlr.TerminalNode
	Expression() IExpressionContext
	Block() IBlockContext
	COMPREHENSION() antlr.TerminalNode
	AllDeclaration() []IDeclarationContext
	Declaration(i int) IDeclarationContext

	// IsUnaryContext differentiates from other interfaces.
	IsUnaryContext()
}

type UnaryContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnaryContext() *UnaryContext {
	var p = new(UnaryContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unary
	return p
}

func InitEmptyUnaryContext(p *UnaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unary
}

func (*UnaryContext) IsUnaryContext() {}

func NewUnaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnaryContext {
	var p = new(UnaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_unary

	return p
}

func (s *UnaryContext) GetParser() antlr.Parser { return s.parser }

func (s *UnaryContext) Unary() IUnaryContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IUnaryContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IUnaryContext)
}

func (s *UnaryContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *UnaryContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(AlloyParserNUMBER, 0)
}

func (s *UnaryContext) NEGATIVE() antlr.TerminalNode {
	return s.GetToken(AlloyParserNEGATIVE, 0)
}

func (s *UnaryContext) STRING() antlr.TerminalNode {
	return s.GetToken(AlloyParserSTRING, 0)
}

func (s *UnaryContext) Expression() IExpressionContext {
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

func (s *UnaryContext) Block() IBlockContext {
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

func (s *UnaryContext) COMPREHENSION() antlr.TerminalNode {
	return s.GetToken(AlloyParserCOMPREHENSION, 0)
}

func (s *UnaryContext) AllDeclaration() []IDeclarationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IDeclarationContext); ok {
			len++
		}
	}

	tst := make([]IDeclarationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IDeclarationContext); ok {
			tst[i] = t.(IDeclarationContext)
			i++
		}
	}

	return tst
}

func (s *UnaryContext) Declaration(i int) IDeclarationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IDeclarationContext); ok {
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

	return t.(IDeclarationContext)
}

func (s *UnaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnaryContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Unary() (localctx IUnaryContext) {
	localctx = NewUnaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, AlloyParserRULE_unary)
	var _la int

	p.SetState(432)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__74, AlloyParserT__75, AlloyParserT__76:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(400)
			_la = p.GetTokenStream().LA(1)

			if !((int64((_la-75)) & ^0x3f) == 0 && ((int64(1)<<(_la-75))&7) != 0) {
				p.GetErrorHandler().RecoverInline(p)
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(401)
			p.Unary()
		}

	case AlloyParserT__77, AlloyParserNAME:
		p.EnterOuterAlt(localctx, 2)
		p.SetState(403)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserT__77 {
			{
				p.SetState(402)
				p.Match(AlloyParserT__77)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(405)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserNUMBER, AlloyParserNEGATIVE:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(407)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserNEGATIVE {
			{
				p.SetState(406)
				p.Match(AlloyParserNEGATIVE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(409)
			p.Match(AlloyParserNUMBER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserSTRING:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(410)
			p.Match(AlloyParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__24:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(411)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(412)
			p.Expression()
		}
		{
			p.SetState(413)
			p.Match(AlloyParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__13:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(415)
			p.Block()
		}

	case AlloyParserCOMPREHENSION:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(416)
			p.Match(AlloyParserCOMPREHENSION)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(417)
			p.Declaration()
		}
		p.SetState(422)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__2 {
			{
				p.SetState(418)
				p.Match(AlloyParserT__2)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(419)
				p.Declaration()
			}

			p.SetState(424)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(428)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		switch p.GetTokenStream().LA(1) {
		case AlloyParserT__72:
			{
				p.SetState(425)
				p.Match(AlloyParserT__72)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(426)
				p.Expression()
			}

		case AlloyParserT__13:
			{
				p.SetState(427)
				p.Block()
			}

		case AlloyParserT__14:

		default:
		}
		{
			p.SetState(430)
			p.Match(AlloyParserT__14)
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

// IActionContext is an interface to support dynamic dispatch.
type IActionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	ACTION() antlr.TerminalNode
	NAME() antlr.TerminalNode
	PRE() antlr.TerminalNode
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	POST() antlr.TerminalNode
	Parameters() IParametersContext

	// IsActionContext differentiates from other interfaces.
	IsActionContext()
}

type ActionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyActionContext() *ActionContext {
	var p = new(ActionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_action
	return p
}

func InitEmptyActionContext(p *ActionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_action
}

func (*ActionContext) IsActionContext() {}

func NewActionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ActionContext {
	var p = new(ActionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_action

	return p
}

func (s *ActionContext) GetParser() antlr.Parser { return s.parser }

func (s *ActionContext) ACTION() antlr.TerminalNode {
	return s.GetToken(AlloyParserACTION, 0)
}

func (s *ActionContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *ActionContext) PRE() antlr.TerminalNode {
	return s.GetToken(AlloyParserPRE, 0)
}

func (s *ActionContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *ActionContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *ActionContext) POST() antlr.TerminalNode {
	return s.GetToken(AlloyParserPOST, 0)
}

func (s *ActionContext) Parameters() IParametersContext {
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

func (s *ActionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ActionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Action_() (localctx IActionContext) {
	localctx = NewActionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 54, AlloyParserRULE_action)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(434)
		p.Match(AlloyParserACTION)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(435)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(437)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__1 || _la == AlloyParserT__24 {
		{
			p.SetState(436)
			p.Parameters()
		}

	}
	{
		p.SetState(439)
		p.Match(AlloyParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(440)
		p.Match(AlloyParserPRE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(441)
		p.Block()
	}
	{
		p.SetState(442)
		p.Match(AlloyParserPOST)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(443)
		p.Block()
	}
	{
		p.SetState(444)
		p.Match(AlloyParserT__14)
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

// IProgramContext is an interface to support dynamic dispatch.
type IProgramContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	PROGRAM() antlr.TerminalNode
	NAME() antlr.TerminalNode
	Body() IBodyContext
	AllParameters() []IParametersContext
	Parameters(i int) IParametersContext
	LOCALS() antlr.TerminalNode

	// IsProgramContext differentiates from other interfaces.
	IsProgramContext()
}

type ProgramContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyProgramContext() *ProgramContext {
	var p = new(ProgramContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_program
	return p
}

func InitEmptyProgramContext(p *ProgramContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_program
}

func (*ProgramContext) IsProgramContext() {}

func NewProgramContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ProgramContext {
	var p = new(ProgramContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_program

	return p
}

func (s *ProgramContext) GetParser() antlr.Parser { return s.parser }

func (s *ProgramContext) PROGRAM() antlr.TerminalNode {
	return s.GetToken(AlloyParserPROGRAM, 0)
}

func (s *ProgramContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *ProgramContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *ProgramContext) AllParameters() []IParametersContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IParametersContext); ok {
			len++
		}
	}

	tst := make([]IParametersContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IParametersContext); ok {
			tst[i] = t.(IParametersContext)
			i++
		}
	}

	return tst
}

func (s *ProgramContext) Parameters(i int) IParametersContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IParametersContext); ok {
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

	return t.(IParametersContext)
}

func (s *ProgramContext) LOCALS() antlr.TerminalNode {
	return s.GetToken(AlloyParserLOCALS, 0)
}

func (s *ProgramContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ProgramContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Program() (localctx IProgramContext) {
	localctx = NewProgramContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 56, AlloyParserRULE_program)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(446)
		p.Match(AlloyParserPROGRAM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(447)
		p.Match(AlloyParserNAME)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(449)
	p.GetErrorHandler().Sync(p)

	if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 62, p.GetParserRuleContext()) == 1 {
		{
			p.SetState(448)
			p.Parameters()
		}

	} else if p.HasError() { // JIM
		goto errorExit
	}
	p.SetState(453)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserLOCALS {
		{
			p.SetState(451)
			p.Match(AlloyParserLOCALS)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(452)
			p.Parameters()
		}

	}
	{
		p.SetState(455)
		p.Body()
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

// ICorrectnessContext is an interface to support dynamic dispatch.
type ICorrectnessContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	CORRECTNESS() antlr.TerminalNode
	NAME() antlr.TerminalNode
	PRE() antlr.TerminalNode
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	PROGRAM() antlr.TerminalNode
	Body() IBodyContext
	POST() antlr.TerminalNode
	Parameters() IParametersContext

	// IsCorrectnessContext differentiates from other interfaces.
	IsCorrectnessContext()
}

type CorrectnessContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyCorrectnessContext() *CorrectnessContext {
	var p = new(CorrectnessContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_correctness
	return p
}

func InitEmptyCorrectnessContext(p *CorrectnessContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_correctness
}

func (*CorrectnessContext) IsCorrectnessContext() {}

func NewCorrectnessContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *CorrectnessContext {
	var p = new(CorrectnessContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_correctness

	return p
}

func (s *CorrectnessContext) GetParser() antlr.Parser { return s.parser }

func (s *CorrectnessContext) CORRECTNESS() antlr.TerminalNode {
	return s.GetToken(AlloyParserCORRECTNESS, 0)
}

func (s *CorrectnessContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *CorrectnessContext) PRE() antlr.TerminalNode {
	return s.GetToken(AlloyParserPRE, 0)
}

func (s *CorrectnessContext) AllBlock() []IBlockContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IBlockContext); ok {
			len++
		}
	}

	tst := make([]IBlockContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IBlockContext); ok {
			tst[i] = t.(IBlockContext)
			i++
		}
	}

	return tst
}

func (s *CorrectnessContext) Block(i int) IBlockContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBlockContext); ok {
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

	return t.(IBlockContext)
}

func (s *CorrectnessContext) PROGRAM() antlr.TerminalNode {
	return s.GetToken(AlloyParserPROGRAM, 0)
}

func (s *CorrectnessContext) Body() IBodyContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IBodyContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IBodyContext)
}

func (s *CorrectnessContext) POST() antlr.TerminalNode {
	return s.GetToken(AlloyParserPOST, 0)
}

func (s *CorrectnessContext) Parameters() IParametersContext {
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

func (s *CorrectnessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *CorrectnessContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Correctness() (localctx ICorrectnessContext) {
	localctx = NewCorrectnessContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 58, AlloyParserRULE_correctness)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(457)
		p.Match(AlloyParserCORRECTNESS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(458)
		p.Match(AlloyParserNAME)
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

	if _la == AlloyParserT__1 || _la == AlloyParserT__24 {
		{
			p.SetState(459)
			p.Parameters()
		}

	}
	{
		p.SetState(462)
		p.Match(AlloyParserT__13)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(463)
		p.Match(AlloyParserPRE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(464)
		p.Block()
	}
	{
		p.SetState(465)
		p.Match(AlloyParserPROGRAM)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(466)
		p.Body()
	}
	{
		p.SetState(467)
		p.Match(AlloyParserPOST)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(468)
		p.Block()
	}
	{
		p.SetState(469)
		p.Match(AlloyParserT__14)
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

// IUnrollingContext is an interface to support dynamic dispatch.
type IUnrollingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	LURS() antlr.TerminalNode
	NUMBER() antlr.TerminalNode

	// IsUnrollingContext differentiates from other interfaces.
	IsUnrollingContext()
}

type UnrollingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyUnrollingContext() *UnrollingContext {
	var p = new(UnrollingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unrolling
	return p
}

func InitEmptyUnrollingContext(p *UnrollingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_unrolling
}

func (*UnrollingContext) IsUnrollingContext() {}

func NewUnrollingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnrollingContext {
	var p = new(UnrollingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_unrolling

	return p
}

func (s *UnrollingContext) GetParser() antlr.Parser { return s.parser }

func (s *UnrollingContext) LURS() antlr.TerminalNode {
	return s.GetToken(AlloyParserLURS, 0)
}

func (s *UnrollingContext) NUMBER() antlr.TerminalNode {
	return s.GetToken(AlloyParserNUMBER, 0)
}

func (s *UnrollingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnrollingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Unrolling() (localctx IUnrollingContext) {
	localctx = NewUnrollingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 60, AlloyParserRULE_unrolling)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(471)
		p.Match(AlloyParserLURS)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(473)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == AlloyParserT__4 {
		{
			p.SetState(472)
			p.Match(AlloyParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(475)
		p.Match(AlloyParserNUMBER)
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
	Sequence() ISequenceContext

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
	p.RuleIndex = AlloyParserRULE_body
	return p
}

func InitEmptyBodyContext(p *BodyContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_body
}

func (*BodyContext) IsBodyContext() {}

func NewBodyContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BodyContext {
	var p = new(BodyContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_body

	return p
}

func (s *BodyContext) GetParser() antlr.Parser { return s.parser }

func (s *BodyContext) Sequence() ISequenceContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISequenceContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ISequenceContext)
}

func (s *BodyContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BodyContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Body() (localctx IBodyContext) {
	localctx = NewBodyContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 62, AlloyParserRULE_body)
	p.SetState(485)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserT__13:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(477)
			p.Match(AlloyParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(478)
			p.Sequence()
		}
		{
			p.SetState(479)
			p.Match(AlloyParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__24:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(481)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(482)
			p.Sequence()
		}
		{
			p.SetState(483)
			p.Match(AlloyParserT__25)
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

// ISequenceContext is an interface to support dynamic dispatch.
type ISequenceContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllStep() []IStepContext
	Step(i int) IStepContext

	// IsSequenceContext differentiates from other interfaces.
	IsSequenceContext()
}

type SequenceContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySequenceContext() *SequenceContext {
	var p = new(SequenceContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_sequence
	return p
}

func InitEmptySequenceContext(p *SequenceContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_sequence
}

func (*SequenceContext) IsSequenceContext() {}

func NewSequenceContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SequenceContext {
	var p = new(SequenceContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_sequence

	return p
}

func (s *SequenceContext) GetParser() antlr.Parser { return s.parser }

func (s *SequenceContext) AllStep() []IStepContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStepContext); ok {
			len++
		}
	}

	tst := make([]IStepContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStepContext); ok {
			tst[i] = t.(IStepContext)
			i++
		}
	}

	return tst
}

func (s *SequenceContext) Step(i int) IStepContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStepContext); ok {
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

	return t.(IStepContext)
}

func (s *SequenceContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SequenceContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Sequence() (localctx ISequenceContext) {
	localctx = NewSequenceContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 64, AlloyParserRULE_sequence)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(487)
		p.Step()
	}
	p.SetState(494)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__78 {
		{
			p.SetState(488)
			p.Match(AlloyParserT__78)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(490)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&33570820) != 0) || ((int64((_la-83)) & ^0x3f) == 0 && ((int64(1)<<(_la-83))&368050177) != 0) {
			{
				p.SetState(489)
				p.Step()
			}

		}

		p.SetState(496)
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

// IStepContext is an interface to support dynamic dispatch.
type IStepContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	TARGET() antlr.TerminalNode
	Expression() IExpressionContext
	NAME() antlr.TerminalNode
	AllIterated() []IIteratedContext
	Iterated(i int) IIteratedContext

	// IsStepContext differentiates from other interfaces.
	IsStepContext()
}

type StepContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyStepContext() *StepContext {
	var p = new(StepContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_step
	return p
}

func InitEmptyStepContext(p *StepContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_step
}

func (*StepContext) IsStepContext() {}

func NewStepContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StepContext {
	var p = new(StepContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_step

	return p
}

func (s *StepContext) GetParser() antlr.Parser { return s.parser }

func (s *StepContext) TARGET() antlr.TerminalNode {
	return s.GetToken(AlloyParserTARGET, 0)
}

func (s *StepContext) Expression() IExpressionContext {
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

func (s *StepContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *StepContext) AllIterated() []IIteratedContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IIteratedContext); ok {
			len++
		}
	}

	tst := make([]IIteratedContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IIteratedContext); ok {
			tst[i] = t.(IIteratedContext)
			i++
		}
	}

	return tst
}

func (s *StepContext) Iterated(i int) IIteratedContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IIteratedContext); ok {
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

	return t.(IIteratedContext)
}

func (s *StepContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StepContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Step() (localctx IStepContext) {
	localctx = NewStepContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 66, AlloyParserRULE_step)
	var _la int

	p.SetState(512)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserTARGET:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(497)
			p.Match(AlloyParserTARGET)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(500)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserT__22 {
			{
				p.SetState(498)
				p.Match(AlloyParserT__22)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(499)
				p.Match(AlloyParserNAME)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(502)
			p.Match(AlloyParserT__79)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(503)
			p.Expression()
		}

	case AlloyParserT__1, AlloyParserT__13, AlloyParserT__24, AlloyParserNAME, AlloyParserCALL, AlloyParserNOTHING, AlloyParserASSUME, AlloyParserIF, AlloyParserWHILE, AlloyParserREPEAT:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(504)
			p.Iterated()
		}
		p.SetState(509)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == AlloyParserT__18 {
			{
				p.SetState(505)
				p.Match(AlloyParserT__18)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(506)
				p.Iterated()
			}

			p.SetState(511)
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

// IIteratedContext is an interface to support dynamic dispatch.
type IIteratedContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Statement() IStatementContext

	// IsIteratedContext differentiates from other interfaces.
	IsIteratedContext()
}

type IteratedContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyIteratedContext() *IteratedContext {
	var p = new(IteratedContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_iterated
	return p
}

func InitEmptyIteratedContext(p *IteratedContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_iterated
}

func (*IteratedContext) IsIteratedContext() {}

func NewIteratedContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *IteratedContext {
	var p = new(IteratedContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_iterated

	return p
}

func (s *IteratedContext) GetParser() antlr.Parser { return s.parser }

func (s *IteratedContext) Statement() IStatementContext {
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

func (s *IteratedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IteratedContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Iterated() (localctx IIteratedContext) {
	localctx = NewIteratedContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 68, AlloyParserRULE_iterated)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(514)
		p.Statement()
	}
	p.SetState(518)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == AlloyParserT__76 {
		{
			p.SetState(515)
			p.Match(AlloyParserT__76)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

		p.SetState(520)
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

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NOTHING() antlr.TerminalNode
	ASSUME() antlr.TerminalNode
	Expression() IExpressionContext
	NAME() antlr.TerminalNode
	Arguments() IArgumentsContext
	CALL() antlr.TerminalNode
	IF() antlr.TerminalNode
	AllBody() []IBodyContext
	Body(i int) IBodyContext
	WHILE() antlr.TerminalNode
	DO() antlr.TerminalNode
	REPEAT() antlr.TerminalNode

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
	p.RuleIndex = AlloyParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = AlloyParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = AlloyParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) NOTHING() antlr.TerminalNode {
	return s.GetToken(AlloyParserNOTHING, 0)
}

func (s *StatementContext) ASSUME() antlr.TerminalNode {
	return s.GetToken(AlloyParserASSUME, 0)
}

func (s *StatementContext) Expression() IExpressionContext {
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

func (s *StatementContext) NAME() antlr.TerminalNode {
	return s.GetToken(AlloyParserNAME, 0)
}

func (s *StatementContext) Arguments() IArgumentsContext {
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

func (s *StatementContext) CALL() antlr.TerminalNode {
	return s.GetToken(AlloyParserCALL, 0)
}

func (s *StatementContext) IF() antlr.TerminalNode {
	return s.GetToken(AlloyParserIF, 0)
}

func (s *StatementContext) AllBody() []IBodyContext {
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

func (s *StatementContext) Body(i int) IBodyContext {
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

func (s *StatementContext) WHILE() antlr.TerminalNode {
	return s.GetToken(AlloyParserWHILE, 0)
}

func (s *StatementContext) DO() antlr.TerminalNode {
	return s.GetToken(AlloyParserDO, 0)
}

func (s *StatementContext) REPEAT() antlr.TerminalNode {
	return s.GetToken(AlloyParserREPEAT, 0)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *AlloyParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 70, AlloyParserRULE_statement)
	var _la int

	p.SetState(558)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case AlloyParserNOTHING:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(521)
			p.Match(AlloyParserNOTHING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserASSUME:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(522)
			p.Match(AlloyParserASSUME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(523)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(524)
			p.Expression()
		}
		{
			p.SetState(525)
			p.Match(AlloyParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserT__1:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(527)
			p.Match(AlloyParserT__1)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(528)
			p.Expression()
		}
		{
			p.SetState(529)
			p.Match(AlloyParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(530)
			p.Match(AlloyParserT__80)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case AlloyParserNAME, AlloyParserCALL:
		p.EnterOuterAlt(localctx, 4)
		p.SetState(533)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserCALL {
			{
				p.SetState(532)
				p.Match(AlloyParserCALL)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(535)
			p.Match(AlloyParserNAME)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(536)
			p.Arguments()
		}

	case AlloyParserIF:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(537)
			p.Match(AlloyParserIF)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(538)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(539)
			p.Expression()
		}
		{
			p.SetState(540)
			p.Match(AlloyParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(541)
			p.Body()
		}
		p.SetState(544)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserT__50 {
			{
				p.SetState(542)
				p.Match(AlloyParserT__50)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(543)
				p.Body()
			}

		}

	case AlloyParserWHILE:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(546)
			p.Match(AlloyParserWHILE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(547)
			p.Match(AlloyParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(548)
			p.Expression()
		}
		{
			p.SetState(549)
			p.Match(AlloyParserT__25)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(551)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == AlloyParserDO {
			{
				p.SetState(550)
				p.Match(AlloyParserDO)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		}
		{
			p.SetState(553)
			p.Body()
		}

	case AlloyParserREPEAT:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(555)
			p.Match(AlloyParserREPEAT)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(556)
			p.Body()
		}

	case AlloyParserT__13, AlloyParserT__24:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(557)
			p.Body()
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
