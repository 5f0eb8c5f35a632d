// Code generated from Rebel.g4 by ANTLR 4.13.2. DO NOT EDIT.

package rebelgen // Rebel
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

type RebelParser struct {
	*antlr.BaseParser
}

var RebelParserStaticData struct {
	once                   sync.Once
	serializedATN          []int32
	LiteralNames           []string
	SymbolicNames          []string
	RuleNames              []string
	PredictionContextCache *antlr.PredictionContextCache
	atn                    *antlr.ATN
	decisionToDFA          []*antlr.DFA
}

func rebelParserInit() {
	staticData := &RebelParserStaticData
	staticData.LiteralNames = []string{
		"", "'module'", "'import'", "'.'", "'@'", "'='", "'abstract'", "'external'",
		"'singleton'", "'specification'", "'extends'", "'{'", "'fields'", "'}'",
		"'events'", "'lifeCycle'", "':'", "'['", "','", "']'", "'('", "')'",
		"'invariants'", "'initial'", "'final'", "'->'", "'event'", "'preconditions'",
		"'postconditions'", "'sync'", "'function'", "'invariant'", "'set'",
		"'map'", "'case'", "';'", "'=>'", "'not'", "'new'", "'-'", "'?'", "'*'",
		"'/'", "'%'", "'in'", "'+'", "'<'", "'<='", "'>'", "'>='", "'=='", "'!='",
		"'initialized'", "'finalized'", "'instate'", "'&&'", "'||'", "'forall'",
		"'exists'", "'|'", "'this'", "'..'", "'now'",
	}
	staticData.SymbolicNames = []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "MONEY", "CURRENCY",
		"IBAN", "TYPE", "NAME", "PERCENTAGE", "INTEGER", "STRING", "NOTE", "SPACE",
		"COMMENT",
	}
	staticData.RuleNames = []string{
		"unit", "importName", "path", "annotation", "specification", "field",
		"eventUse", "setting", "invariantUses", "stateFrom", "stateTo", "event",
		"function", "invariant", "parameters", "parameter", "typeName", "block",
		"statement", "option", "syncCall", "arguments", "expression", "primary",
		"literal", "name", "word",
	}
	staticData.PredictionContextCache = antlr.NewPredictionContextCache()
	staticData.serializedATN = []int32{
		4, 1, 73, 546, 2, 0, 7, 0, 2, 1, 7, 1, 2, 2, 7, 2, 2, 3, 7, 3, 2, 4, 7,
		4, 2, 5, 7, 5, 2, 6, 7, 6, 2, 7, 7, 7, 2, 8, 7, 8, 2, 9, 7, 9, 2, 10, 7,
		10, 2, 11, 7, 11, 2, 12, 7, 12, 2, 13, 7, 13, 2, 14, 7, 14, 2, 15, 7, 15,
		2, 16, 7, 16, 2, 17, 7, 17, 2, 18, 7, 18, 2, 19, 7, 19, 2, 20, 7, 20, 2,
		21, 7, 21, 2, 22, 7, 22, 2, 23, 7, 23, 2, 24, 7, 24, 2, 25, 7, 25, 2, 26,
		7, 26, 1, 0, 1, 0, 1, 0, 5, 0, 58, 8, 0, 10, 0, 12, 0, 61, 9, 0, 1, 0,
		5, 0, 64, 8, 0, 10, 0, 12, 0, 67, 9, 0, 1, 0, 1, 0, 1, 0, 1, 0, 3, 0, 73,
		8, 0, 5, 0, 75, 8, 0, 10, 0, 12, 0, 78, 9, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1,
		1, 1, 2, 1, 2, 3, 2, 87, 8, 2, 1, 2, 1, 2, 1, 2, 3, 2, 92, 8, 2, 5, 2,
		94, 8, 2, 10, 2, 12, 2, 97, 9, 2, 1, 3, 1, 3, 1, 3, 1, 3, 1, 3, 3, 3, 104,
		8, 3, 3, 3, 106, 8, 3, 1, 4, 3, 4, 109, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 3,
		4, 115, 8, 4, 1, 4, 1, 4, 1, 4, 1, 4, 5, 4, 121, 8, 4, 10, 4, 12, 4, 124,
		9, 4, 1, 4, 3, 4, 127, 8, 4, 1, 4, 1, 4, 1, 4, 5, 4, 132, 8, 4, 10, 4,
		12, 4, 135, 9, 4, 1, 4, 3, 4, 138, 8, 4, 1, 4, 3, 4, 141, 8, 4, 1, 4, 1,
		4, 1, 4, 5, 4, 146, 8, 4, 10, 4, 12, 4, 149, 9, 4, 1, 4, 3, 4, 152, 8,
		4, 1, 4, 1, 4, 1, 5, 1, 5, 1, 5, 1, 5, 5, 5, 160, 8, 5, 10, 5, 12, 5, 163,
		9, 5, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 5, 6, 170, 8, 6, 10, 6, 12, 6, 173,
		9, 6, 3, 6, 175, 8, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 3, 6, 182, 8, 6, 1,
		7, 1, 7, 1, 7, 1, 7, 1, 8, 1, 8, 1, 8, 5, 8, 191, 8, 8, 10, 8, 12, 8, 194,
		9, 8, 1, 8, 1, 8, 1, 9, 3, 9, 199, 8, 9, 1, 9, 1, 9, 5, 9, 203, 8, 9, 10,
		9, 12, 9, 206, 9, 9, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 5, 10, 214,
		8, 10, 10, 10, 12, 10, 217, 9, 10, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1,
		11, 3, 11, 225, 8, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 1, 11, 3, 11,
		233, 8, 11, 1, 11, 1, 11, 3, 11, 237, 8, 11, 1, 11, 1, 11, 1, 11, 5, 11,
		242, 8, 11, 10, 11, 12, 11, 245, 9, 11, 1, 11, 3, 11, 248, 8, 11, 1, 11,
		1, 11, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1, 12, 1,
		12, 1, 13, 1, 13, 1, 13, 1, 13, 1, 14, 1, 14, 1, 14, 5, 14, 269, 8, 14,
		10, 14, 12, 14, 272, 9, 14, 3, 14, 274, 8, 14, 1, 15, 1, 15, 1, 15, 1,
		15, 1, 15, 3, 15, 281, 8, 15, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16,
		1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1, 16, 1,
		16, 5, 16, 300, 8, 16, 10, 16, 12, 16, 303, 9, 16, 1, 16, 1, 16, 3, 16,
		307, 8, 16, 1, 16, 1, 16, 3, 16, 311, 8, 16, 1, 17, 1, 17, 5, 17, 315,
		8, 17, 10, 17, 12, 17, 318, 9, 17, 1, 17, 1, 17, 1, 18, 1, 18, 1, 18, 1,
		18, 1, 18, 1, 18, 1, 18, 1, 18, 4, 18, 330, 8, 18, 11, 18, 12, 18, 331,
		1, 18, 1, 18, 1, 18, 1, 18, 5, 18, 338, 8, 18, 10, 18, 12, 18, 341, 9,
		18, 1, 18, 1, 18, 1, 18, 3, 18, 346, 8, 18, 1, 19, 1, 19, 1, 19, 1, 19,
		1, 20, 5, 20, 353, 8, 20, 10, 20, 12, 20, 356, 9, 20, 1, 20, 3, 20, 359,
		8, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1, 20, 1,
		21, 1, 21, 1, 21, 1, 21, 5, 21, 374, 8, 21, 10, 21, 12, 21, 377, 9, 21,
		3, 21, 379, 8, 21, 1, 21, 1, 21, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 5, 22, 397,
		8, 22, 10, 22, 12, 22, 400, 9, 22, 3, 22, 402, 8, 22, 1, 22, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1,
		22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22, 1, 22,
		1, 22, 1, 22, 1, 22, 1, 22, 3, 22, 442, 8, 22, 4, 22, 444, 8, 22, 11, 22,
		12, 22, 445, 1, 22, 1, 22, 3, 22, 450, 8, 22, 5, 22, 452, 8, 22, 10, 22,
		12, 22, 455, 9, 22, 1, 23, 1, 23, 1, 23, 1, 23, 3, 23, 461, 8, 23, 1, 23,
		1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 472, 8,
		23, 10, 23, 12, 23, 475, 9, 23, 3, 23, 477, 8, 23, 3, 23, 479, 8, 23, 1,
		23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 5, 23, 490,
		8, 23, 10, 23, 12, 23, 493, 9, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1,
		23, 1, 23, 1, 23, 5, 23, 503, 8, 23, 10, 23, 12, 23, 506, 9, 23, 3, 23,
		508, 8, 23, 3, 23, 510, 8, 23, 1, 23, 1, 23, 1, 23, 1, 23, 1, 23, 3, 23,
		517, 8, 23, 1, 24, 1, 24, 1, 24, 3, 24, 522, 8, 24, 3, 24, 524, 8, 24,
		1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 1, 24, 3, 24, 533, 8, 24, 1,
		25, 1, 25, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 1, 26, 3, 26, 544,
		8, 26, 1, 26, 0, 1, 44, 27, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22,
		24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 0, 9, 1, 0,
		6, 8, 1, 0, 23, 24, 1, 0, 37, 39, 1, 0, 52, 53, 1, 0, 57, 58, 1, 0, 41,
		44, 2, 0, 39, 39, 45, 45, 1, 0, 46, 51, 8, 0, 1, 2, 6, 10, 12, 12, 14,
		15, 22, 22, 26, 26, 29, 33, 67, 67, 614, 0, 54, 1, 0, 0, 0, 2, 81, 1, 0,
		0, 0, 4, 86, 1, 0, 0, 0, 6, 105, 1, 0, 0, 0, 8, 108, 1, 0, 0, 0, 10, 155,
		1, 0, 0, 0, 12, 164, 1, 0, 0, 0, 14, 183, 1, 0, 0, 0, 16, 187, 1, 0, 0,
		0, 18, 198, 1, 0, 0, 0, 20, 207, 1, 0, 0, 0, 22, 218, 1, 0, 0, 0, 24, 251,
		1, 0, 0, 0, 26, 261, 1, 0, 0, 0, 28, 273, 1, 0, 0, 0, 30, 275, 1, 0, 0,
		0, 32, 306, 1, 0, 0, 0, 34, 312, 1, 0, 0, 0, 36, 345, 1, 0, 0, 0, 38, 347,
		1, 0, 0, 0, 40, 354, 1, 0, 0, 0, 42, 369, 1, 0, 0, 0, 44, 401, 1, 0, 0,
		0, 46, 516, 1, 0, 0, 0, 48, 532, 1, 0, 0, 0, 50, 534, 1, 0, 0, 0, 52, 543,
		1, 0, 0, 0, 54, 55, 5, 1, 0, 0, 55, 59, 3, 4, 2, 0, 56, 58, 3, 2, 1, 0,
		57, 56, 1, 0, 0, 0, 58, 61, 1, 0, 0, 0, 59, 57, 1, 0, 0, 0, 59, 60, 1,
		0, 0, 0, 60, 76, 1, 0, 0, 0, 61, 59, 1, 0, 0, 0, 62, 64, 3, 6, 3, 0, 63,
		62, 1, 0, 0, 0, 64, 67, 1, 0, 0, 0, 65, 63, 1, 0, 0, 0, 65, 66, 1, 0, 0,
		0, 66, 72, 1, 0, 0, 0, 67, 65, 1, 0, 0, 0, 68, 73, 3, 8, 4, 0, 69, 73,
		3, 22, 11, 0, 70, 73, 3, 24, 12, 0, 71, 73, 3, 26, 13, 0, 72, 68, 1, 0,
		0, 0, 72, 69, 1, 0, 0, 0, 72, 70, 1, 0, 0, 0, 72, 71, 1, 0, 0, 0, 73, 75,
		1, 0, 0, 0, 74, 65, 1, 0, 0, 0, 75, 78, 1, 0, 0, 0, 76, 74, 1, 0, 0, 0,
		76, 77, 1, 0, 0, 0, 77, 79, 1, 0, 0, 0, 78, 76, 1, 0, 0, 0, 79, 80, 5,
		0, 0, 1, 80, 1, 1, 0, 0, 0, 81, 82, 5, 2, 0, 0, 82, 83, 3, 4, 2, 0, 83,
		3, 1, 0, 0, 0, 84, 87, 3, 52, 26, 0, 85, 87, 5, 66, 0, 0, 86, 84, 1, 0,
		0, 0, 86, 85, 1, 0, 0, 0, 87, 95, 1, 0, 0, 0, 88, 91, 5, 3, 0, 0, 89, 92,
		3, 52, 26, 0, 90, 92, 5, 66, 0, 0, 91, 89, 1, 0, 0, 0, 91, 90, 1, 0, 0,
		0, 92, 94, 1, 0, 0, 0, 93, 88, 1, 0, 0, 0, 94, 97, 1, 0, 0, 0, 95, 93,
		1, 0, 0, 0, 95, 96, 1, 0, 0, 0, 96, 5, 1, 0, 0, 0, 97, 95, 1, 0, 0, 0,
		98, 106, 5, 71, 0, 0, 99, 100, 5, 4, 0, 0, 100, 103, 3, 52, 26, 0, 101,
		102, 5, 5, 0, 0, 102, 104, 3, 4, 2, 0, 103, 101, 1, 0, 0, 0, 103, 104,
		1, 0, 0, 0, 104, 106, 1, 0, 0, 0, 105, 98, 1, 0, 0, 0, 105, 99, 1, 0, 0,
		0, 106, 7, 1, 0, 0, 0, 107, 109, 7, 0, 0, 0, 108, 107, 1, 0, 0, 0, 108,
		109, 1, 0, 0, 0, 109, 110, 1, 0, 0, 0, 110, 111, 5, 9, 0, 0, 111, 114,
		5, 66, 0, 0, 112, 113, 5, 10, 0, 0, 113, 115, 3, 4, 2, 0, 114, 112, 1,
		0, 0, 0, 114, 115, 1, 0, 0, 0, 115, 116, 1, 0, 0, 0, 116, 126, 5, 11, 0,
		0, 117, 118, 5, 12, 0, 0, 118, 122, 5, 11, 0, 0, 119, 121, 3, 10, 5, 0,
		120, 119, 1, 0, 0, 0, 121, 124, 1, 0, 0, 0, 122, 120, 1, 0, 0, 0, 122,
		123, 1, 0, 0, 0, 123, 125, 1, 0, 0, 0, 124, 122, 1, 0, 0, 0, 125, 127,
		5, 13, 0, 0, 126, 117, 1, 0, 0, 0, 126, 127, 1, 0, 0, 0, 127, 137, 1, 0,
		0, 0, 128, 129, 5, 14, 0, 0, 129, 133, 5, 11, 0, 0, 130, 132, 3, 12, 6,
		0, 131, 130, 1, 0, 0, 0, 132, 135, 1, 0, 0, 0, 133, 131, 1, 0, 0, 0, 133,
		134, 1, 0, 0, 0, 134, 136, 1, 0, 0, 0, 135, 133, 1, 0, 0, 0, 136, 138,
		5, 13, 0, 0, 137, 128, 1, 0, 0, 0, 137, 138, 1, 0, 0, 0, 138, 140, 1, 0,
		0, 0, 139, 141, 3, 16, 8, 0, 140, 139, 1, 0, 0, 0, 140, 141, 1, 0, 0, 0,
		141, 151, 1, 0, 0, 0, 142, 143, 5, 15, 0, 0, 143, 147, 5, 11, 0, 0, 144,
		146, 3, 18, 9, 0, 145, 144, 1, 0, 0, 0, 146, 149, 1, 0, 0, 0, 147, 145,
		1, 0, 0, 0, 147, 148, 1, 0, 0, 0, 148, 150, 1, 0, 0, 0, 149, 147, 1, 0,
		0, 0, 150, 152, 5, 13, 0, 0, 151, 142, 1, 0, 0, 0, 151, 152, 1, 0, 0, 0,
		152, 153, 1, 0, 0, 0, 153, 154, 5, 13, 0, 0, 154, 9, 1, 0, 0, 0, 155, 156,
		3, 52, 26, 0, 156, 157, 5, 16, 0, 0, 157, 161, 3, 32, 16, 0, 158, 160,
		3, 6, 3, 0, 159, 158, 1, 0, 0, 0, 160, 163, 1, 0, 0, 0, 161, 159, 1, 0,
		0, 0, 161, 162, 1, 0, 0, 0, 162, 11, 1, 0, 0, 0, 163, 161, 1, 0, 0, 0,
		164, 181, 3, 4, 2, 0, 165, 174, 5, 17, 0, 0, 166, 171, 3, 14, 7, 0, 167,
		168, 5, 18, 0, 0, 168, 170, 3, 14, 7, 0, 169, 167, 1, 0, 0, 0, 170, 173,
		1, 0, 0, 0, 171, 169, 1, 0, 0, 0, 171, 172, 1, 0, 0, 0, 172, 175, 1, 0,
		0, 0, 173, 171, 1, 0, 0, 0, 174, 166, 1, 0, 0, 0, 174, 175, 1, 0, 0, 0,
		175, 176, 1, 0, 0, 0, 176, 182, 5, 19, 0, 0, 177, 178, 5, 20, 0, 0, 178,
		179, 3, 28, 14, 0, 179, 180, 5, 21, 0, 0, 180, 182, 1, 0, 0, 0, 181, 165,
		1, 0, 0, 0, 181, 177, 1, 0, 0, 0, 182, 13, 1, 0, 0, 0, 183, 184, 3, 50,
		25, 0, 184, 185, 5, 5, 0, 0, 185, 186, 3, 44, 22, 0, 186, 15, 1, 0, 0,
		0, 187, 188, 5, 22, 0, 0, 188, 192, 5, 11, 0, 0, 189, 191, 3, 4, 2, 0,
		190, 189, 1, 0, 0, 0, 191, 194, 1, 0, 0, 0, 192, 190, 1, 0, 0, 0, 192,
		193, 1, 0, 0, 0, 193, 195, 1, 0, 0, 0, 194, 192, 1, 0, 0, 0, 195, 196,
		5, 13, 0, 0, 196, 17, 1, 0, 0, 0, 197, 199, 7, 1, 0, 0, 198, 197, 1, 0,
		0, 0, 198, 199, 1, 0, 0, 0, 199, 200, 1, 0, 0, 0, 200, 204, 3, 52, 26,
		0, 201, 203, 3, 20, 10, 0, 202, 201, 1, 0, 0, 0, 203, 206, 1, 0, 0, 0,
		204, 202, 1, 0, 0, 0, 204, 205, 1, 0, 0, 0, 205, 19, 1, 0, 0, 0, 206, 204,
		1, 0, 0, 0, 207, 208, 5, 25, 0, 0, 208, 209, 3, 52, 26, 0, 209, 210, 5,
		16, 0, 0, 210, 215, 3, 52, 26, 0, 211, 212, 5, 18, 0, 0, 212, 214, 3, 52,
		26, 0, 213, 211, 1, 0, 0, 0, 214, 217, 1, 0, 0, 0, 215, 213, 1, 0, 0, 0,
		215, 216, 1, 0, 0, 0, 216, 21, 1, 0, 0, 0, 217, 215, 1, 0, 0, 0, 218, 219,
		5, 26, 0, 0, 219, 224, 3, 4, 2, 0, 220, 221, 5, 17, 0, 0, 221, 222, 3,
		28, 14, 0, 222, 223, 5, 19, 0, 0, 223, 225, 1, 0, 0, 0, 224, 220, 1, 0,
		0, 0, 224, 225, 1, 0, 0, 0, 225, 226, 1, 0, 0, 0, 226, 227, 5, 20, 0, 0,
		227, 228, 3, 28, 14, 0, 228, 229, 5, 21, 0, 0, 229, 232, 5, 11, 0, 0, 230,
		231, 5, 27, 0, 0, 231, 233, 3, 34, 17, 0, 232, 230, 1, 0, 0, 0, 232, 233,
		1, 0, 0, 0, 233, 236, 1, 0, 0, 0, 234, 235, 5, 28, 0, 0, 235, 237, 3, 34,
		17, 0, 236, 234, 1, 0, 0, 0, 236, 237, 1, 0, 0, 0, 237, 247, 1, 0, 0, 0,
		238, 239, 5, 29, 0, 0, 239, 243, 5, 11, 0, 0, 240, 242, 3, 40, 20, 0, 241,
		240, 1, 0, 0, 0, 242, 245, 1, 0, 0, 0, 243, 241, 1, 0, 0, 0, 243, 244,
		1, 0, 0, 0, 244, 246, 1, 0, 0, 0, 245, 243, 1, 0, 0, 0, 246, 248, 5, 13,
		0, 0, 247, 238, 1, 0, 0, 0, 247, 248, 1, 0, 0, 0, 248, 249, 1, 0, 0, 0,
		249, 250, 5, 13, 0, 0, 250, 23, 1, 0, 0, 0, 251, 252, 5, 30, 0, 0, 252,
		253, 3, 4, 2, 0, 253, 254, 5, 20, 0, 0, 254, 255, 3, 28, 14, 0, 255, 256,
		5, 21, 0, 0, 256, 257, 5, 16, 0, 0, 257, 258, 3, 32, 16, 0, 258, 259, 5,
		5, 0, 0, 259, 260, 3, 36, 18, 0, 260, 25, 1, 0, 0, 0, 261, 262, 5, 31,
		0, 0, 262, 263, 3, 4, 2, 0, 263, 264, 3, 34, 17, 0, 264, 27, 1, 0, 0, 0,
		265, 270, 3, 30, 15, 0, 266, 267, 5, 18, 0, 0, 267, 269, 3, 30, 15, 0,
		268, 266, 1, 0, 0, 0, 269, 272, 1, 0, 0, 0, 270, 268, 1, 0, 0, 0, 270,
		271, 1, 0, 0, 0, 271, 274, 1, 0, 0, 0, 272, 270, 1, 0, 0, 0, 273, 265,
		1, 0, 0, 0, 273, 274, 1, 0, 0, 0, 274, 29, 1, 0, 0, 0, 275, 276, 3, 50,
		25, 0, 276, 277, 5, 16, 0, 0, 277, 280, 3, 32, 16, 0, 278, 279, 5, 5, 0,
		0, 279, 281, 3, 44, 22, 0, 280, 278, 1, 0, 0, 0, 280, 281, 1, 0, 0, 0,
		281, 31, 1, 0, 0, 0, 282, 307, 5, 66, 0, 0, 283, 284, 5, 32, 0, 0, 284,
		285, 5, 17, 0, 0, 285, 286, 3, 32, 16, 0, 286, 287, 5, 19, 0, 0, 287, 307,
		1, 0, 0, 0, 288, 289, 5, 33, 0, 0, 289, 290, 5, 17, 0, 0, 290, 291, 3,
		32, 16, 0, 291, 292, 5, 16, 0, 0, 292, 293, 3, 32, 16, 0, 293, 294, 5,
		19, 0, 0, 294, 307, 1, 0, 0, 0, 295, 296, 5, 20, 0, 0, 296, 301, 3, 32,
		16, 0, 297, 298, 5, 18, 0, 0, 298, 300, 3, 32, 16, 0, 299, 297, 1, 0, 0,
		0, 300, 303, 1, 0, 0, 0, 301, 299, 1, 0, 0, 0, 301, 302, 1, 0, 0, 0, 302,
		304, 1, 0, 0, 0, 303, 301, 1, 0, 0, 0, 304, 305, 5, 21, 0, 0, 305, 307,
		1, 0, 0, 0, 306, 282, 1, 0, 0, 0, 306, 283, 1, 0, 0, 0, 306, 288, 1, 0,
		0, 0, 306, 295, 1, 0, 0, 0, 307, 310, 1, 0, 0, 0, 308, 309, 5, 25, 0, 0,
		309, 311, 3, 32, 16, 0, 310, 308, 1, 0, 0, 0, 310, 311, 1, 0, 0, 0, 311,
		33, 1, 0, 0, 0, 312, 316, 5, 11, 0, 0, 313, 315, 3, 36, 18, 0, 314, 313,
		1, 0, 0, 0, 315, 318, 1, 0, 0, 0, 316, 314, 1, 0, 0, 0, 316, 317, 1, 0,
		0, 0, 317, 319, 1, 0, 0, 0, 318, 316, 1, 0, 0, 0, 319, 320, 5, 13, 0, 0,
		320, 35, 1, 0, 0, 0, 321, 322, 5, 20, 0, 0, 322, 323, 3, 36, 18, 0, 323,
		324, 5, 21, 0, 0, 324, 346, 1, 0, 0, 0, 325, 326, 5, 34, 0, 0, 326, 327,
		3, 44, 22, 0, 327, 329, 5, 11, 0, 0, 328, 330, 3, 38, 19, 0, 329, 328,
		1, 0, 0, 0, 330, 331, 1, 0, 0, 0, 331, 329, 1, 0, 0, 0, 331, 332, 1, 0,
		0, 0, 332, 333, 1, 0, 0, 0, 333, 334, 5, 13, 0, 0, 334, 335, 5, 35, 0,
		0, 335, 346, 1, 0, 0, 0, 336, 338, 3, 6, 3, 0, 337, 336, 1, 0, 0, 0, 338,
		341, 1, 0, 0, 0, 339, 337, 1, 0, 0, 0, 339, 340, 1, 0, 0, 0, 340, 342,
		1, 0, 0, 0, 341, 339, 1, 0, 0, 0, 342, 343, 3, 44, 22, 0, 343, 344, 5,
		35, 0, 0, 344, 346, 1, 0, 0, 0, 345, 321, 1, 0, 0, 0, 345, 325, 1, 0, 0,
		0, 345, 339, 1, 0, 0, 0, 346, 37, 1, 0, 0, 0, 347, 348, 3, 48, 24, 0, 348,
		349, 5, 36, 0, 0, 349, 350, 3, 36, 18, 0, 350, 39, 1, 0, 0, 0, 351, 353,
		3, 6, 3, 0, 352, 351, 1, 0, 0, 0, 353, 356, 1, 0, 0, 0, 354, 352, 1, 0,
		0, 0, 354, 355, 1, 0, 0, 0, 355, 358, 1, 0, 0, 0, 356, 354, 1, 0, 0, 0,
		357, 359, 5, 37, 0, 0, 358, 357, 1, 0, 0, 0, 358, 359, 1, 0, 0, 0, 359,
		360, 1, 0, 0, 0, 360, 361, 5, 66, 0, 0, 361, 362, 5, 17, 0, 0, 362, 363,
		3, 44, 22, 0, 363, 364, 5, 19, 0, 0, 364, 365, 5, 3, 0, 0, 365, 366, 3,
		52, 26, 0, 366, 367, 3, 42, 21, 0, 367, 368, 5, 35, 0, 0, 368, 41, 1, 0,
		0, 0, 369, 378, 5, 20, 0, 0, 370, 375, 3, 44, 22, 0, 371, 372, 5, 18, 0,
		0, 372, 374, 3, 44, 22, 0, 373, 371, 1, 0, 0, 0, 374, 377, 1, 0, 0, 0,
		375, 373, 1, 0, 0, 0, 375, 376, 1, 0, 0, 0, 376, 379, 1, 0, 0, 0, 377,
		375, 1, 0, 0, 0, 378, 370, 1, 0, 0, 0, 378, 379, 1, 0, 0, 0, 379, 380,
		1, 0, 0, 0, 380, 381, 5, 21, 0, 0, 381, 43, 1, 0, 0, 0, 382, 383, 6, 22,
		-1, 0, 383, 402, 3, 46, 23, 0, 384, 385, 7, 2, 0, 0, 385, 402, 3, 44, 22,
		11, 386, 387, 7, 3, 0, 0, 387, 402, 3, 44, 22, 6, 388, 389, 7, 4, 0, 0,
		389, 390, 3, 50, 25, 0, 390, 391, 5, 16, 0, 0, 391, 392, 3, 44, 22, 0,
		392, 393, 5, 59, 0, 0, 393, 398, 3, 44, 22, 0, 394, 395, 5, 18, 0, 0, 395,
		397, 3, 44, 22, 0, 396, 394, 1, 0, 0, 0, 397, 400, 1, 0, 0, 0, 398, 396,
		1, 0, 0, 0, 398, 399, 1, 0, 0, 0, 399, 402, 1, 0, 0, 0, 400, 398, 1, 0,
		0, 0, 401, 382, 1, 0, 0, 0, 401, 384, 1, 0, 0, 0, 401, 386, 1, 0, 0, 0,
		401, 388, 1, 0, 0, 0, 402, 453, 1, 0, 0, 0, 403, 404, 10, 10, 0, 0, 404,
		405, 5, 40, 0, 0, 405, 406, 3, 44, 22, 0, 406, 407, 5, 16, 0, 0, 407, 408,
		3, 44, 22, 10, 408, 452, 1, 0, 0, 0, 409, 410, 10, 9, 0, 0, 410, 411, 7,
		5, 0, 0, 411, 452, 3, 44, 22, 10, 412, 413, 10, 8, 0, 0, 413, 414, 7, 6,
		0, 0, 414, 452, 3, 44, 22, 9, 415, 416, 10, 7, 0, 0, 416, 417, 7, 7, 0,
		0, 417, 452, 3, 44, 22, 8, 418, 419, 10, 4, 0, 0, 419, 420, 5, 55, 0, 0,
		420, 452, 3, 44, 22, 5, 421, 422, 10, 3, 0, 0, 422, 423, 5, 56, 0, 0, 423,
		452, 3, 44, 22, 4, 424, 425, 10, 2, 0, 0, 425, 426, 5, 25, 0, 0, 426, 452,
		3, 44, 22, 2, 427, 428, 10, 13, 0, 0, 428, 429, 5, 3, 0, 0, 429, 452, 3,
		52, 26, 0, 430, 431, 10, 12, 0, 0, 431, 432, 5, 17, 0, 0, 432, 433, 3,
		44, 22, 0, 433, 434, 5, 19, 0, 0, 434, 452, 1, 0, 0, 0, 435, 436, 10, 5,
		0, 0, 436, 449, 5, 54, 0, 0, 437, 450, 3, 52, 26, 0, 438, 443, 5, 11, 0,
		0, 439, 441, 3, 52, 26, 0, 440, 442, 5, 18, 0, 0, 441, 440, 1, 0, 0, 0,
		441, 442, 1, 0, 0, 0, 442, 444, 1, 0, 0, 0, 443, 439, 1, 0, 0, 0, 444,
		445, 1, 0, 0, 0, 445, 443, 1, 0, 0, 0, 445, 446, 1, 0, 0, 0, 446, 447,
		1, 0, 0, 0, 447, 448, 5, 13, 0, 0, 448, 450, 1, 0, 0, 0, 449, 437, 1, 0,
		0, 0, 449, 438, 1, 0, 0, 0, 450, 452, 1, 0, 0, 0, 451, 403, 1, 0, 0, 0,
		451, 409, 1, 0, 0, 0, 451, 412, 1, 0, 0, 0, 451, 415, 1, 0, 0, 0, 451,
		418, 1, 0, 0, 0, 451, 421, 1, 0, 0, 0, 451, 424, 1, 0, 0, 0, 451, 427,
		1, 0, 0, 0, 451, 430, 1, 0, 0, 0, 451, 435, 1, 0, 0, 0, 452, 455, 1, 0,
		0, 0, 453, 451, 1, 0, 0, 0, 453, 454, 1, 0, 0, 0, 454, 45, 1, 0, 0, 0,
		455, 453, 1, 0, 0, 0, 456, 517, 3, 48, 24, 0, 457, 517, 5, 60, 0, 0, 458,
		460, 3, 50, 25, 0, 459, 461, 3, 42, 21, 0, 460, 459, 1, 0, 0, 0, 460, 461,
		1, 0, 0, 0, 461, 517, 1, 0, 0, 0, 462, 478, 5, 20, 0, 0, 463, 476, 3, 44,
		22, 0, 464, 465, 5, 16, 0, 0, 465, 473, 3, 44, 22, 0, 466, 467, 5, 18,
		0, 0, 467, 468, 3, 44, 22, 0, 468, 469, 5, 16, 0, 0, 469, 470, 3, 44, 22,
		0, 470, 472, 1, 0, 0, 0, 471, 466, 1, 0, 0, 0, 472, 475, 1, 0, 0, 0, 473,
		471, 1, 0, 0, 0, 473, 474, 1, 0, 0, 0, 474, 477, 1, 0, 0, 0, 475, 473,
		1, 0, 0, 0, 476, 464, 1, 0, 0, 0, 476, 477, 1, 0, 0, 0, 477, 479, 1, 0,
		0, 0, 478, 463, 1, 0, 0, 0, 478, 479, 1, 0, 0, 0, 479, 480, 1, 0, 0, 0,
		480, 517, 5, 21, 0, 0, 481, 482, 5, 11, 0, 0, 482, 483, 3, 50, 25, 0, 483,
		484, 5, 16, 0, 0, 484, 485, 3, 44, 22, 0, 485, 486, 5, 59, 0, 0, 486, 491,
		3, 44, 22, 0, 487, 488, 5, 18, 0, 0, 488, 490, 3, 44, 22, 0, 489, 487,
		1, 0, 0, 0, 490, 493, 1, 0, 0, 0, 491, 489, 1, 0, 0, 0, 491, 492, 1, 0,
		0, 0, 492, 494, 1, 0, 0, 0, 493, 491, 1, 0, 0, 0, 494, 495, 5, 13, 0, 0,
		495, 517, 1, 0, 0, 0, 496, 509, 5, 11, 0, 0, 497, 507, 3, 44, 22, 0, 498,
		499, 5, 61, 0, 0, 499, 508, 3, 44, 22, 0, 500, 501, 5, 18, 0, 0, 501, 503,
		3, 44, 22, 0, 502, 500, 1, 0, 0, 0, 503, 506, 1, 0, 0, 0, 504, 502, 1,
		0, 0, 0, 504, 505, 1, 0, 0, 0, 505, 508, 1, 0, 0, 0, 506, 504, 1, 0, 0,
		0, 507, 498, 1, 0, 0, 0, 507, 504, 1, 0, 0, 0, 508, 510, 1, 0, 0, 0, 509,
		497, 1, 0, 0, 0, 509, 510, 1, 0, 0, 0, 510, 511, 1, 0, 0, 0, 511, 517,
		5, 13, 0, 0, 512, 513, 5, 59, 0, 0, 513, 514, 3, 44, 22, 0, 514, 515, 5,
		59, 0, 0, 515, 517, 1, 0, 0, 0, 516, 456, 1, 0, 0, 0, 516, 457, 1, 0, 0,
		0, 516, 458, 1, 0, 0, 0, 516, 462, 1, 0, 0, 0, 516, 481, 1, 0, 0, 0, 516,
		496, 1, 0, 0, 0, 516, 512, 1, 0, 0, 0, 517, 47, 1, 0, 0, 0, 518, 523, 5,
		69, 0, 0, 519, 521, 5, 66, 0, 0, 520, 522, 5, 69, 0, 0, 521, 520, 1, 0,
		0, 0, 521, 522, 1, 0, 0, 0, 522, 524, 1, 0, 0, 0, 523, 519, 1, 0, 0, 0,
		523, 524, 1, 0, 0, 0, 524, 533, 1, 0, 0, 0, 525, 533, 5, 68, 0, 0, 526,
		533, 5, 63, 0, 0, 527, 533, 5, 64, 0, 0, 528, 533, 5, 65, 0, 0, 529, 533,
		5, 70, 0, 0, 530, 533, 5, 66, 0, 0, 531, 533, 5, 62, 0, 0, 532, 518, 1,
		0, 0, 0, 532, 525, 1, 0, 0, 0, 532, 526, 1, 0, 0, 0, 532, 527, 1, 0, 0,
		0, 532, 528, 1, 0, 0, 0, 532, 529, 1, 0, 0, 0, 532, 530, 1, 0, 0, 0, 532,
		531, 1, 0, 0, 0, 533, 49, 1, 0, 0, 0, 534, 535, 7, 8, 0, 0, 535, 51, 1,
		0, 0, 0, 536, 544, 3, 50, 25, 0, 537, 544, 5, 38, 0, 0, 538, 544, 5, 52,
		0, 0, 539, 544, 5, 53, 0, 0, 540, 544, 5, 54, 0, 0, 541, 544, 5, 57, 0,
		0, 542, 544, 5, 58, 0, 0, 543, 536, 1, 0, 0, 0, 543, 537, 1, 0, 0, 0, 543,
		538, 1, 0, 0, 0, 543, 539, 1, 0, 0, 0, 543, 540, 1, 0, 0, 0, 543, 541,
		1, 0, 0, 0, 543, 542, 1, 0, 0, 0, 544, 53, 1, 0, 0, 0, 65, 59, 65, 72,
		76, 86, 91, 95, 103, 105, 108, 114, 122, 126, 133, 137, 140, 147, 151,
		161, 171, 174, 181, 192, 198, 204, 215, 224, 232, 236, 243, 247, 270, 273,
		280, 301, 306, 310, 316, 331, 339, 345, 354, 358, 375, 378, 398, 401, 441,
		445, 449, 451, 453, 460, 473, 476, 478, 491, 504, 507, 509, 516, 521, 523,
		532, 543,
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

// RebelParserInit initializes any static state used to implement RebelParser. By default the
// static state used to implement the parser is lazily initialized during the first call to
// NewRebelParser(). You can call this function if you wish to initialize the static state ahead
// of time.
func RebelParserInit() {
	staticData := &RebelParserStaticData
	staticData.once.Do(rebelParserInit)
}

// NewRebelParser produces a new parser instance for the optional input antlr.TokenStream.
func NewRebelParser(input antlr.TokenStream) *RebelParser {
	RebelParserInit()
	this := new(RebelParser)
	this.BaseParser = antlr.NewBaseParser(input)
	staticData := &RebelParserStaticData
	this.Interpreter = antlr.NewParserATNSimulator(this, staticData.atn, staticData.decisionToDFA, staticData.PredictionContextCache)
	this.RuleNames = staticData.RuleNames
	this.LiteralNames = staticData.LiteralNames
	this.SymbolicNames = staticData.SymbolicNames
	this.GrammarFileName = "Rebel.g4"

	return this
}

// RebelParser tokens.
const (
	RebelParserEOF        = antlr.TokenEOF
	RebelParserT__0       = 1
	RebelParserT__1       = 2
	RebelParserT__2       = 3
	RebelParserT__3       = 4
	RebelParserT__4       = 5
	RebelParserT__5       = 6
	RebelParserT__6       = 7
	RebelParserT__7       = 8
	RebelParserT__8       = 9
	RebelParserT__9       = 10
	RebelParserT__10      = 11
	RebelParserT__11      = 12
	RebelParserT__12      = 13
	RebelParserT__13      = 14
	RebelParserT__14      = 15
	RebelParserT__15      = 16
	RebelParserT__16      = 17
	RebelParserT__17      = 18
	RebelParserT__18      = 19
	RebelParserT__19      = 20
	RebelParserT__20      = 21
	RebelParserT__21      = 22
	RebelParserT__22      = 23
	RebelParserT__23      = 24
	RebelParserT__24      = 25
	RebelParserT__25      = 26
	RebelParserT__26      = 27
	RebelParserT__27      = 28
	RebelParserT__28      = 29
	RebelParserT__29      = 30
	RebelParserT__30      = 31
	RebelParserT__31      = 32
	RebelParserT__32      = 33
	RebelParserT__33      = 34
	RebelParserT__34      = 35
	RebelParserT__35      = 36
	RebelParserT__36      = 37
	RebelParserT__37      = 38
	RebelParserT__38      = 39
	RebelParserT__39      = 40
	RebelParserT__40      = 41
	RebelParserT__41      = 42
	RebelParserT__42      = 43
	RebelParserT__43      = 44
	RebelParserT__44      = 45
	RebelParserT__45      = 46
	RebelParserT__46      = 47
	RebelParserT__47      = 48
	RebelParserT__48      = 49
	RebelParserT__49      = 50
	RebelParserT__50      = 51
	RebelParserT__51      = 52
	RebelParserT__52      = 53
	RebelParserT__53      = 54
	RebelParserT__54      = 55
	RebelParserT__55      = 56
	RebelParserT__56      = 57
	RebelParserT__57      = 58
	RebelParserT__58      = 59
	RebelParserT__59      = 60
	RebelParserT__60      = 61
	RebelParserT__61      = 62
	RebelParserMONEY      = 63
	RebelParserCURRENCY   = 64
	RebelParserIBAN       = 65
	RebelParserTYPE       = 66
	RebelParserNAME       = 67
	RebelParserPERCENTAGE = 68
	RebelParserINTEGER    = 69
	RebelParserSTRING     = 70
	RebelParserNOTE       = 71
	RebelParserSPACE      = 72
	RebelParserCOMMENT    = 73
)

// RebelParser rules.
const (
	RebelParserRULE_unit          = 0
	RebelParserRULE_importName    = 1
	RebelParserRULE_path          = 2
	RebelParserRULE_annotation    = 3
	RebelParserRULE_specification = 4
	RebelParserRULE_field         = 5
	RebelParserRULE_eventUse      = 6
	RebelParserRULE_setting       = 7
	RebelParserRULE_invariantUses = 8
	RebelParserRULE_stateFrom     = 9
	RebelParserRULE_stateTo       = 10
	RebelParserRULE_event         = 11
	RebelParserRULE_function      = 12
	RebelParserRULE_invariant     = 13
	RebelParserRULE_parameters    = 14
	RebelParserRULE_parameter     = 15
	RebelParserRULE_typeName      = 16
	RebelParserRULE_block         = 17
	RebelParserRULE_statement     = 18
	RebelParserRULE_option        = 19
	RebelParserRULE_syncCall      = 20
	RebelParserRULE_arguments     = 21
	RebelParserRULE_expression    = 22
	RebelParserRULE_primary       = 23
	RebelParserRULE_literal       = 24
	RebelParserRULE_name          = 25
	RebelParserRULE_word          = 26
)

// IUnitContext is an interface to support dynamic dispatch.
type IUnitContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	EOF() antlr.TerminalNode
	AllImportName() []IImportNameContext
	ImportName(i int) IImportNameContext
	AllSpecification() []ISpecificationContext
	Specification(i int) ISpecificationContext
	AllEvent() []IEventContext
	Event(i int) IEventContext
	AllFunction() []IFunctionContext
	Function(i int) IFunctionContext
	AllInvariant() []IInvariantContext
	Invariant(i int) IInvariantContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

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
	p.RuleIndex = RebelParserRULE_unit
	return p
}

func InitEmptyUnitContext(p *UnitContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_unit
}

func (*UnitContext) IsUnitContext() {}

func NewUnitContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *UnitContext {
	var p = new(UnitContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_unit

	return p
}

func (s *UnitContext) GetParser() antlr.Parser { return s.parser }

func (s *UnitContext) Path() IPathContext {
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

func (s *UnitContext) EOF() antlr.TerminalNode {
	return s.GetToken(RebelParserEOF, 0)
}

func (s *UnitContext) AllImportName() []IImportNameContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IImportNameContext); ok {
			len++
		}
	}

	tst := make([]IImportNameContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IImportNameContext); ok {
			tst[i] = t.(IImportNameContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) ImportName(i int) IImportNameContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IImportNameContext); ok {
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

	return t.(IImportNameContext)
}

func (s *UnitContext) AllSpecification() []ISpecificationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISpecificationContext); ok {
			len++
		}
	}

	tst := make([]ISpecificationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISpecificationContext); ok {
			tst[i] = t.(ISpecificationContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Specification(i int) ISpecificationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISpecificationContext); ok {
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

	return t.(ISpecificationContext)
}

func (s *UnitContext) AllEvent() []IEventContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEventContext); ok {
			len++
		}
	}

	tst := make([]IEventContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEventContext); ok {
			tst[i] = t.(IEventContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Event(i int) IEventContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEventContext); ok {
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

	return t.(IEventContext)
}

func (s *UnitContext) AllFunction() []IFunctionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFunctionContext); ok {
			len++
		}
	}

	tst := make([]IFunctionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFunctionContext); ok {
			tst[i] = t.(IFunctionContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Function(i int) IFunctionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFunctionContext); ok {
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

	return t.(IFunctionContext)
}

func (s *UnitContext) AllInvariant() []IInvariantContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IInvariantContext); ok {
			len++
		}
	}

	tst := make([]IInvariantContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IInvariantContext); ok {
			tst[i] = t.(IInvariantContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Invariant(i int) IInvariantContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInvariantContext); ok {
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

	return t.(IInvariantContext)
}

func (s *UnitContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *UnitContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *UnitContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *UnitContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Unit() (localctx IUnitContext) {
	localctx = NewUnitContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 0, RebelParserRULE_unit)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(54)
		p.Match(RebelParserT__0)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(55)
		p.Path()
	}
	p.SetState(59)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__1 {
		{
			p.SetState(56)
			p.ImportName()
		}

		p.SetState(61)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(76)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&3288335312) != 0) || _la == RebelParserNOTE {
		p.SetState(65)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__3 || _la == RebelParserNOTE {
			{
				p.SetState(62)
				p.Annotation()
			}

			p.SetState(67)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		p.SetState(72)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8:
			{
				p.SetState(68)
				p.Specification()
			}

		case RebelParserT__25:
			{
				p.SetState(69)
				p.Event()
			}

		case RebelParserT__29:
			{
				p.SetState(70)
				p.Function()
			}

		case RebelParserT__30:
			{
				p.SetState(71)
				p.Invariant()
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(78)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(79)
		p.Match(RebelParserEOF)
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

// IImportNameContext is an interface to support dynamic dispatch.
type IImportNameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext

	// IsImportNameContext differentiates from other interfaces.
	IsImportNameContext()
}

type ImportNameContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyImportNameContext() *ImportNameContext {
	var p = new(ImportNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_importName
	return p
}

func InitEmptyImportNameContext(p *ImportNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_importName
}

func (*ImportNameContext) IsImportNameContext() {}

func NewImportNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ImportNameContext {
	var p = new(ImportNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_importName

	return p
}

func (s *ImportNameContext) GetParser() antlr.Parser { return s.parser }

func (s *ImportNameContext) Path() IPathContext {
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

func (s *ImportNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ImportNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) ImportName() (localctx IImportNameContext) {
	localctx = NewImportNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 2, RebelParserRULE_importName)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(81)
		p.Match(RebelParserT__1)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(82)
		p.Path()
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
	AllWord() []IWordContext
	Word(i int) IWordContext
	AllTYPE() []antlr.TerminalNode
	TYPE(i int) antlr.TerminalNode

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
	p.RuleIndex = RebelParserRULE_path
	return p
}

func InitEmptyPathContext(p *PathContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_path
}

func (*PathContext) IsPathContext() {}

func NewPathContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PathContext {
	var p = new(PathContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_path

	return p
}

func (s *PathContext) GetParser() antlr.Parser { return s.parser }

func (s *PathContext) AllWord() []IWordContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IWordContext); ok {
			len++
		}
	}

	tst := make([]IWordContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IWordContext); ok {
			tst[i] = t.(IWordContext)
			i++
		}
	}

	return tst
}

func (s *PathContext) Word(i int) IWordContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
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

	return t.(IWordContext)
}

func (s *PathContext) AllTYPE() []antlr.TerminalNode {
	return s.GetTokens(RebelParserTYPE)
}

func (s *PathContext) TYPE(i int) antlr.TerminalNode {
	return s.GetToken(RebelParserTYPE, i)
}

func (s *PathContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PathContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Path() (localctx IPathContext) {
	localctx = NewPathContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 4, RebelParserRULE_path)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(86)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserT__0, RebelParserT__1, RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8, RebelParserT__9, RebelParserT__11, RebelParserT__13, RebelParserT__14, RebelParserT__21, RebelParserT__25, RebelParserT__28, RebelParserT__29, RebelParserT__30, RebelParserT__31, RebelParserT__32, RebelParserT__37, RebelParserT__51, RebelParserT__52, RebelParserT__53, RebelParserT__56, RebelParserT__57, RebelParserNAME:
		{
			p.SetState(84)
			p.Word()
		}

	case RebelParserTYPE:
		{
			p.SetState(85)
			p.Match(RebelParserTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(95)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__2 {
		{
			p.SetState(88)
			p.Match(RebelParserT__2)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(91)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}

		switch p.GetTokenStream().LA(1) {
		case RebelParserT__0, RebelParserT__1, RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8, RebelParserT__9, RebelParserT__11, RebelParserT__13, RebelParserT__14, RebelParserT__21, RebelParserT__25, RebelParserT__28, RebelParserT__29, RebelParserT__30, RebelParserT__31, RebelParserT__32, RebelParserT__37, RebelParserT__51, RebelParserT__52, RebelParserT__53, RebelParserT__56, RebelParserT__57, RebelParserNAME:
			{
				p.SetState(89)
				p.Word()
			}

		case RebelParserTYPE:
			{
				p.SetState(90)
				p.Match(RebelParserTYPE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}

		default:
			p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
			goto errorExit
		}

		p.SetState(97)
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

// IAnnotationContext is an interface to support dynamic dispatch.
type IAnnotationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetMark returns the mark rule contexts.
	GetMark() IWordContext

	// SetMark sets the mark rule contexts.
	SetMark(IWordContext)

	// Getter signatures
	NOTE() antlr.TerminalNode
	Word() IWordContext
	Path() IPathContext

	// IsAnnotationContext differentiates from other interfaces.
	IsAnnotationContext()
}

type AnnotationContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	mark   IWordContext
}

func NewEmptyAnnotationContext() *AnnotationContext {
	var p = new(AnnotationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_annotation
	return p
}

func InitEmptyAnnotationContext(p *AnnotationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_annotation
}

func (*AnnotationContext) IsAnnotationContext() {}

func NewAnnotationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *AnnotationContext {
	var p = new(AnnotationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_annotation

	return p
}

func (s *AnnotationContext) GetParser() antlr.Parser { return s.parser }

func (s *AnnotationContext) GetMark() IWordContext { return s.mark }

func (s *AnnotationContext) SetMark(v IWordContext) { s.mark = v }

func (s *AnnotationContext) NOTE() antlr.TerminalNode {
	return s.GetToken(RebelParserNOTE, 0)
}

func (s *AnnotationContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

func (s *AnnotationContext) Path() IPathContext {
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

func (s *AnnotationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AnnotationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Annotation() (localctx IAnnotationContext) {
	localctx = NewAnnotationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 6, RebelParserRULE_annotation)
	var _la int

	p.SetState(105)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserNOTE:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(98)
			p.Match(RebelParserNOTE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__3:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(99)
			p.Match(RebelParserT__3)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(100)

			var _x = p.Word()

			localctx.(*AnnotationContext).mark = _x
		}
		p.SetState(103)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if _la == RebelParserT__4 {
			{
				p.SetState(101)
				p.Match(RebelParserT__4)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(102)
				p.Path()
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

// ISpecificationContext is an interface to support dynamic dispatch.
type ISpecificationContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetModifier returns the modifier token.
	GetModifier() antlr.Token

	// SetModifier sets the modifier token.
	SetModifier(antlr.Token)

	// Getter signatures
	TYPE() antlr.TerminalNode
	Path() IPathContext
	InvariantUses() IInvariantUsesContext
	AllField() []IFieldContext
	Field(i int) IFieldContext
	AllEventUse() []IEventUseContext
	EventUse(i int) IEventUseContext
	AllStateFrom() []IStateFromContext
	StateFrom(i int) IStateFromContext

	// IsSpecificationContext differentiates from other interfaces.
	IsSpecificationContext()
}

type SpecificationContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	modifier antlr.Token
}

func NewEmptySpecificationContext() *SpecificationContext {
	var p = new(SpecificationContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_specification
	return p
}

func InitEmptySpecificationContext(p *SpecificationContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_specification
}

func (*SpecificationContext) IsSpecificationContext() {}

func NewSpecificationContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SpecificationContext {
	var p = new(SpecificationContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_specification

	return p
}

func (s *SpecificationContext) GetParser() antlr.Parser { return s.parser }

func (s *SpecificationContext) GetModifier() antlr.Token { return s.modifier }

func (s *SpecificationContext) SetModifier(v antlr.Token) { s.modifier = v }

func (s *SpecificationContext) TYPE() antlr.TerminalNode {
	return s.GetToken(RebelParserTYPE, 0)
}

func (s *SpecificationContext) Path() IPathContext {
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

func (s *SpecificationContext) InvariantUses() IInvariantUsesContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IInvariantUsesContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IInvariantUsesContext)
}

func (s *SpecificationContext) AllField() []IFieldContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IFieldContext); ok {
			len++
		}
	}

	tst := make([]IFieldContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IFieldContext); ok {
			tst[i] = t.(IFieldContext)
			i++
		}
	}

	return tst
}

func (s *SpecificationContext) Field(i int) IFieldContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IFieldContext); ok {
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

	return t.(IFieldContext)
}

func (s *SpecificationContext) AllEventUse() []IEventUseContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IEventUseContext); ok {
			len++
		}
	}

	tst := make([]IEventUseContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IEventUseContext); ok {
			tst[i] = t.(IEventUseContext)
			i++
		}
	}

	return tst
}

func (s *SpecificationContext) EventUse(i int) IEventUseContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IEventUseContext); ok {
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

	return t.(IEventUseContext)
}

func (s *SpecificationContext) AllStateFrom() []IStateFromContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStateFromContext); ok {
			len++
		}
	}

	tst := make([]IStateFromContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStateFromContext); ok {
			tst[i] = t.(IStateFromContext)
			i++
		}
	}

	return tst
}

func (s *SpecificationContext) StateFrom(i int) IStateFromContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStateFromContext); ok {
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

	return t.(IStateFromContext)
}

func (s *SpecificationContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SpecificationContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Specification() (localctx ISpecificationContext) {
	localctx = NewSpecificationContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 8, RebelParserRULE_specification)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(108)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if (int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&448) != 0 {
		{
			p.SetState(107)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*SpecificationContext).modifier = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&448) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*SpecificationContext).modifier = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(110)
		p.Match(RebelParserT__8)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(111)
		p.Match(RebelParserTYPE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(114)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__9 {
		{
			p.SetState(112)
			p.Match(RebelParserT__9)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(113)
			p.Path()
		}

	}
	{
		p.SetState(116)
		p.Match(RebelParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(126)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__11 {
		{
			p.SetState(117)
			p.Match(RebelParserT__11)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(118)
			p.Match(RebelParserT__10)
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

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&463871053211424710) != 0) || _la == RebelParserNAME {
			{
				p.SetState(119)
				p.Field()
			}

			p.SetState(124)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(125)
			p.Match(RebelParserT__12)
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

	if _la == RebelParserT__13 {
		{
			p.SetState(128)
			p.Match(RebelParserT__13)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(129)
			p.Match(RebelParserT__10)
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

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&463871053211424710) != 0) || _la == RebelParserTYPE || _la == RebelParserNAME {
			{
				p.SetState(130)
				p.EventUse()
			}

			p.SetState(135)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(136)
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	p.SetState(140)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__21 {
		{
			p.SetState(139)
			p.InvariantUses()
		}

	}
	p.SetState(151)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__14 {
		{
			p.SetState(142)
			p.Match(RebelParserT__14)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(143)
			p.Match(RebelParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(147)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&463871053236590534) != 0) || _la == RebelParserNAME {
			{
				p.SetState(144)
				p.StateFrom()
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
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(153)
		p.Match(RebelParserT__12)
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

// IFieldContext is an interface to support dynamic dispatch.
type IFieldContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Word() IWordContext
	TypeName() ITypeNameContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

	// IsFieldContext differentiates from other interfaces.
	IsFieldContext()
}

type FieldContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyFieldContext() *FieldContext {
	var p = new(FieldContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_field
	return p
}

func InitEmptyFieldContext(p *FieldContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_field
}

func (*FieldContext) IsFieldContext() {}

func NewFieldContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FieldContext {
	var p = new(FieldContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_field

	return p
}

func (s *FieldContext) GetParser() antlr.Parser { return s.parser }

func (s *FieldContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

func (s *FieldContext) TypeName() ITypeNameContext {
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

func (s *FieldContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *FieldContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *FieldContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FieldContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Field() (localctx IFieldContext) {
	localctx = NewFieldContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 10, RebelParserRULE_field)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(155)
		p.Word()
	}
	{
		p.SetState(156)
		p.Match(RebelParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(157)
		p.TypeName()
	}
	p.SetState(161)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__3 || _la == RebelParserNOTE {
		{
			p.SetState(158)
			p.Annotation()
		}

		p.SetState(163)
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

// IEventUseContext is an interface to support dynamic dispatch.
type IEventUseContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	Parameters() IParametersContext
	AllSetting() []ISettingContext
	Setting(i int) ISettingContext

	// IsEventUseContext differentiates from other interfaces.
	IsEventUseContext()
}

type EventUseContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyEventUseContext() *EventUseContext {
	var p = new(EventUseContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_eventUse
	return p
}

func InitEmptyEventUseContext(p *EventUseContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_eventUse
}

func (*EventUseContext) IsEventUseContext() {}

func NewEventUseContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EventUseContext {
	var p = new(EventUseContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_eventUse

	return p
}

func (s *EventUseContext) GetParser() antlr.Parser { return s.parser }

func (s *EventUseContext) Path() IPathContext {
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

func (s *EventUseContext) Parameters() IParametersContext {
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

func (s *EventUseContext) AllSetting() []ISettingContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISettingContext); ok {
			len++
		}
	}

	tst := make([]ISettingContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISettingContext); ok {
			tst[i] = t.(ISettingContext)
			i++
		}
	}

	return tst
}

func (s *EventUseContext) Setting(i int) ISettingContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISettingContext); ok {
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

	return t.(ISettingContext)
}

func (s *EventUseContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EventUseContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) EventUse() (localctx IEventUseContext) {
	localctx = NewEventUseContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 12, RebelParserRULE_eventUse)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(164)
		p.Path()
	}
	p.SetState(181)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserT__16:
		{
			p.SetState(165)
			p.Match(RebelParserT__16)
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

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16714356678) != 0) || _la == RebelParserNAME {
			{
				p.SetState(166)
				p.Setting()
			}
			p.SetState(171)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			for _la == RebelParserT__17 {
				{
					p.SetState(167)
					p.Match(RebelParserT__17)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(168)
					p.Setting()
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
			p.Match(RebelParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__19:
		{
			p.SetState(177)
			p.Match(RebelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(178)
			p.Parameters()
		}
		{
			p.SetState(179)
			p.Match(RebelParserT__20)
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

// ISettingContext is an interface to support dynamic dispatch.
type ISettingContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext
	Expression() IExpressionContext

	// IsSettingContext differentiates from other interfaces.
	IsSettingContext()
}

type SettingContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptySettingContext() *SettingContext {
	var p = new(SettingContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_setting
	return p
}

func InitEmptySettingContext(p *SettingContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_setting
}

func (*SettingContext) IsSettingContext() {}

func NewSettingContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SettingContext {
	var p = new(SettingContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_setting

	return p
}

func (s *SettingContext) GetParser() antlr.Parser { return s.parser }

func (s *SettingContext) Name() INameContext {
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

func (s *SettingContext) Expression() IExpressionContext {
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

func (s *SettingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SettingContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Setting() (localctx ISettingContext) {
	localctx = NewSettingContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 14, RebelParserRULE_setting)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(183)
		p.Name()
	}
	{
		p.SetState(184)
		p.Match(RebelParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(185)
		p.expression(0)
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

// IInvariantUsesContext is an interface to support dynamic dispatch.
type IInvariantUsesContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllPath() []IPathContext
	Path(i int) IPathContext

	// IsInvariantUsesContext differentiates from other interfaces.
	IsInvariantUsesContext()
}

type InvariantUsesContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInvariantUsesContext() *InvariantUsesContext {
	var p = new(InvariantUsesContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_invariantUses
	return p
}

func InitEmptyInvariantUsesContext(p *InvariantUsesContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_invariantUses
}

func (*InvariantUsesContext) IsInvariantUsesContext() {}

func NewInvariantUsesContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InvariantUsesContext {
	var p = new(InvariantUsesContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_invariantUses

	return p
}

func (s *InvariantUsesContext) GetParser() antlr.Parser { return s.parser }

func (s *InvariantUsesContext) AllPath() []IPathContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IPathContext); ok {
			len++
		}
	}

	tst := make([]IPathContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IPathContext); ok {
			tst[i] = t.(IPathContext)
			i++
		}
	}

	return tst
}

func (s *InvariantUsesContext) Path(i int) IPathContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IPathContext); ok {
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

	return t.(IPathContext)
}

func (s *InvariantUsesContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InvariantUsesContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) InvariantUses() (localctx IInvariantUsesContext) {
	localctx = NewInvariantUsesContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 16, RebelParserRULE_invariantUses)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(187)
		p.Match(RebelParserT__21)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(188)
		p.Match(RebelParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(192)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&463871053211424710) != 0) || _la == RebelParserTYPE || _la == RebelParserNAME {
		{
			p.SetState(189)
			p.Path()
		}

		p.SetState(194)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(195)
		p.Match(RebelParserT__12)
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

// IStateFromContext is an interface to support dynamic dispatch.
type IStateFromContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetModifier returns the modifier token.
	GetModifier() antlr.Token

	// SetModifier sets the modifier token.
	SetModifier(antlr.Token)

	// Getter signatures
	Word() IWordContext
	AllStateTo() []IStateToContext
	StateTo(i int) IStateToContext

	// IsStateFromContext differentiates from other interfaces.
	IsStateFromContext()
}

type StateFromContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	modifier antlr.Token
}

func NewEmptyStateFromContext() *StateFromContext {
	var p = new(StateFromContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_stateFrom
	return p
}

func InitEmptyStateFromContext(p *StateFromContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_stateFrom
}

func (*StateFromContext) IsStateFromContext() {}

func NewStateFromContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StateFromContext {
	var p = new(StateFromContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_stateFrom

	return p
}

func (s *StateFromContext) GetParser() antlr.Parser { return s.parser }

func (s *StateFromContext) GetModifier() antlr.Token { return s.modifier }

func (s *StateFromContext) SetModifier(v antlr.Token) { s.modifier = v }

func (s *StateFromContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

func (s *StateFromContext) AllStateTo() []IStateToContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IStateToContext); ok {
			len++
		}
	}

	tst := make([]IStateToContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IStateToContext); ok {
			tst[i] = t.(IStateToContext)
			i++
		}
	}

	return tst
}

func (s *StateFromContext) StateTo(i int) IStateToContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IStateToContext); ok {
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

	return t.(IStateToContext)
}

func (s *StateFromContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StateFromContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) StateFrom() (localctx IStateFromContext) {
	localctx = NewStateFromContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 18, RebelParserRULE_stateFrom)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(198)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__22 || _la == RebelParserT__23 {
		{
			p.SetState(197)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*StateFromContext).modifier = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == RebelParserT__22 || _la == RebelParserT__23) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*StateFromContext).modifier = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}

	}
	{
		p.SetState(200)
		p.Word()
	}
	p.SetState(204)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__24 {
		{
			p.SetState(201)
			p.StateTo()
		}

		p.SetState(206)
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

// IStateToContext is an interface to support dynamic dispatch.
type IStateToContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetTarget returns the target rule contexts.
	GetTarget() IWordContext

	// Get_word returns the _word rule contexts.
	Get_word() IWordContext

	// SetTarget sets the target rule contexts.
	SetTarget(IWordContext)

	// Set_word sets the _word rule contexts.
	Set_word(IWordContext)

	// GetVia returns the via rule context list.
	GetVia() []IWordContext

	// SetVia sets the via rule context list.
	SetVia([]IWordContext)

	// Getter signatures
	AllWord() []IWordContext
	Word(i int) IWordContext

	// IsStateToContext differentiates from other interfaces.
	IsStateToContext()
}

type StateToContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	target IWordContext
	_word  IWordContext
	via    []IWordContext
}

func NewEmptyStateToContext() *StateToContext {
	var p = new(StateToContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_stateTo
	return p
}

func InitEmptyStateToContext(p *StateToContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_stateTo
}

func (*StateToContext) IsStateToContext() {}

func NewStateToContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StateToContext {
	var p = new(StateToContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_stateTo

	return p
}

func (s *StateToContext) GetParser() antlr.Parser { return s.parser }

func (s *StateToContext) GetTarget() IWordContext { return s.target }

func (s *StateToContext) Get_word() IWordContext { return s._word }

func (s *StateToContext) SetTarget(v IWordContext) { s.target = v }

func (s *StateToContext) Set_word(v IWordContext) { s._word = v }

func (s *StateToContext) GetVia() []IWordContext { return s.via }

func (s *StateToContext) SetVia(v []IWordContext) { s.via = v }

func (s *StateToContext) AllWord() []IWordContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IWordContext); ok {
			len++
		}
	}

	tst := make([]IWordContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IWordContext); ok {
			tst[i] = t.(IWordContext)
			i++
		}
	}

	return tst
}

func (s *StateToContext) Word(i int) IWordContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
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

	return t.(IWordContext)
}

func (s *StateToContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StateToContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) StateTo() (localctx IStateToContext) {
	localctx = NewStateToContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 20, RebelParserRULE_stateTo)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(207)
		p.Match(RebelParserT__24)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(208)

		var _x = p.Word()

		localctx.(*StateToContext).target = _x
	}
	{
		p.SetState(209)
		p.Match(RebelParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(210)

		var _x = p.Word()

		localctx.(*StateToContext)._word = _x
	}
	localctx.(*StateToContext).via = append(localctx.(*StateToContext).via, localctx.(*StateToContext)._word)
	p.SetState(215)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__17 {
		{
			p.SetState(211)
			p.Match(RebelParserT__17)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(212)

			var _x = p.Word()

			localctx.(*StateToContext)._word = _x
		}
		localctx.(*StateToContext).via = append(localctx.(*StateToContext).via, localctx.(*StateToContext)._word)

		p.SetState(217)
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

// IEventContext is an interface to support dynamic dispatch.
type IEventContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetConfig returns the config rule contexts.
	GetConfig() IParametersContext

	// GetGiven returns the given rule contexts.
	GetGiven() IParametersContext

	// GetPre returns the pre rule contexts.
	GetPre() IBlockContext

	// GetPost returns the post rule contexts.
	GetPost() IBlockContext

	// SetConfig sets the config rule contexts.
	SetConfig(IParametersContext)

	// SetGiven sets the given rule contexts.
	SetGiven(IParametersContext)

	// SetPre sets the pre rule contexts.
	SetPre(IBlockContext)

	// SetPost sets the post rule contexts.
	SetPost(IBlockContext)

	// Getter signatures
	Path() IPathContext
	AllParameters() []IParametersContext
	Parameters(i int) IParametersContext
	AllBlock() []IBlockContext
	Block(i int) IBlockContext
	AllSyncCall() []ISyncCallContext
	SyncCall(i int) ISyncCallContext

	// IsEventContext differentiates from other interfaces.
	IsEventContext()
}

type EventContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
	config IParametersContext
	given  IParametersContext
	pre    IBlockContext
	post   IBlockContext
}

func NewEmptyEventContext() *EventContext {
	var p = new(EventContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_event
	return p
}

func InitEmptyEventContext(p *EventContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_event
}

func (*EventContext) IsEventContext() {}

func NewEventContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *EventContext {
	var p = new(EventContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_event

	return p
}

func (s *EventContext) GetParser() antlr.Parser { return s.parser }

func (s *EventContext) GetConfig() IParametersContext { return s.config }

func (s *EventContext) GetGiven() IParametersContext { return s.given }

func (s *EventContext) GetPre() IBlockContext { return s.pre }

func (s *EventContext) GetPost() IBlockContext { return s.post }

func (s *EventContext) SetConfig(v IParametersContext) { s.config = v }

func (s *EventContext) SetGiven(v IParametersContext) { s.given = v }

func (s *EventContext) SetPre(v IBlockContext) { s.pre = v }

func (s *EventContext) SetPost(v IBlockContext) { s.post = v }

func (s *EventContext) Path() IPathContext {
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

func (s *EventContext) AllParameters() []IParametersContext {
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

func (s *EventContext) Parameters(i int) IParametersContext {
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

func (s *EventContext) AllBlock() []IBlockContext {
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

func (s *EventContext) Block(i int) IBlockContext {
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

func (s *EventContext) AllSyncCall() []ISyncCallContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(ISyncCallContext); ok {
			len++
		}
	}

	tst := make([]ISyncCallContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(ISyncCallContext); ok {
			tst[i] = t.(ISyncCallContext)
			i++
		}
	}

	return tst
}

func (s *EventContext) SyncCall(i int) ISyncCallContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ISyncCallContext); ok {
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

	return t.(ISyncCallContext)
}

func (s *EventContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *EventContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Event() (localctx IEventContext) {
	localctx = NewEventContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 22, RebelParserRULE_event)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(218)
		p.Match(RebelParserT__25)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(219)
		p.Path()
	}
	p.SetState(224)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__16 {
		{
			p.SetState(220)
			p.Match(RebelParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(221)

			var _x = p.Parameters()

			localctx.(*EventContext).config = _x
		}
		{
			p.SetState(222)
			p.Match(RebelParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(226)
		p.Match(RebelParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(227)

		var _x = p.Parameters()

		localctx.(*EventContext).given = _x
	}
	{
		p.SetState(228)
		p.Match(RebelParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(229)
		p.Match(RebelParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(232)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__26 {
		{
			p.SetState(230)
			p.Match(RebelParserT__26)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(231)

			var _x = p.Block()

			localctx.(*EventContext).pre = _x
		}

	}
	p.SetState(236)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__27 {
		{
			p.SetState(234)
			p.Match(RebelParserT__27)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(235)

			var _x = p.Block()

			localctx.(*EventContext).post = _x
		}

	}
	p.SetState(247)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__28 {
		{
			p.SetState(238)
			p.Match(RebelParserT__28)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(239)
			p.Match(RebelParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(243)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__3 || _la == RebelParserT__36 || _la == RebelParserTYPE || _la == RebelParserNOTE {
			{
				p.SetState(240)
				p.SyncCall()
			}

			p.SetState(245)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(246)
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(249)
		p.Match(RebelParserT__12)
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
	Path() IPathContext
	Parameters() IParametersContext
	TypeName() ITypeNameContext
	Statement() IStatementContext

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
	p.RuleIndex = RebelParserRULE_function
	return p
}

func InitEmptyFunctionContext(p *FunctionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_function
}

func (*FunctionContext) IsFunctionContext() {}

func NewFunctionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *FunctionContext {
	var p = new(FunctionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_function

	return p
}

func (s *FunctionContext) GetParser() antlr.Parser { return s.parser }

func (s *FunctionContext) Path() IPathContext {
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

func (s *FunctionContext) TypeName() ITypeNameContext {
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

func (s *FunctionContext) Statement() IStatementContext {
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

func (s *FunctionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *FunctionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Function() (localctx IFunctionContext) {
	localctx = NewFunctionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 24, RebelParserRULE_function)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(251)
		p.Match(RebelParserT__29)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(252)
		p.Path()
	}
	{
		p.SetState(253)
		p.Match(RebelParserT__19)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(254)
		p.Parameters()
	}
	{
		p.SetState(255)
		p.Match(RebelParserT__20)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(256)
		p.Match(RebelParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(257)
		p.TypeName()
	}
	{
		p.SetState(258)
		p.Match(RebelParserT__4)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(259)
		p.Statement()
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

// IInvariantContext is an interface to support dynamic dispatch.
type IInvariantContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Path() IPathContext
	Block() IBlockContext

	// IsInvariantContext differentiates from other interfaces.
	IsInvariantContext()
}

type InvariantContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyInvariantContext() *InvariantContext {
	var p = new(InvariantContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_invariant
	return p
}

func InitEmptyInvariantContext(p *InvariantContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_invariant
}

func (*InvariantContext) IsInvariantContext() {}

func NewInvariantContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *InvariantContext {
	var p = new(InvariantContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_invariant

	return p
}

func (s *InvariantContext) GetParser() antlr.Parser { return s.parser }

func (s *InvariantContext) Path() IPathContext {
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

func (s *InvariantContext) Block() IBlockContext {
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

func (s *InvariantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InvariantContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Invariant() (localctx IInvariantContext) {
	localctx = NewInvariantContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 26, RebelParserRULE_invariant)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(261)
		p.Match(RebelParserT__30)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(262)
		p.Path()
	}
	{
		p.SetState(263)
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
	p.RuleIndex = RebelParserRULE_parameters
	return p
}

func InitEmptyParametersContext(p *ParametersContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_parameters
}

func (*ParametersContext) IsParametersContext() {}

func NewParametersContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParametersContext {
	var p = new(ParametersContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_parameters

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

func (p *RebelParser) Parameters() (localctx IParametersContext) {
	localctx = NewParametersContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 28, RebelParserRULE_parameters)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(273)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16714356678) != 0) || _la == RebelParserNAME {
		{
			p.SetState(265)
			p.Parameter()
		}
		p.SetState(270)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__17 {
			{
				p.SetState(266)
				p.Match(RebelParserT__17)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(267)
				p.Parameter()
			}

			p.SetState(272)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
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
	Name() INameContext
	TypeName() ITypeNameContext
	Expression() IExpressionContext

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
	p.RuleIndex = RebelParserRULE_parameter
	return p
}

func InitEmptyParameterContext(p *ParameterContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_parameter
}

func (*ParameterContext) IsParameterContext() {}

func NewParameterContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ParameterContext {
	var p = new(ParameterContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_parameter

	return p
}

func (s *ParameterContext) GetParser() antlr.Parser { return s.parser }

func (s *ParameterContext) Name() INameContext {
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

func (s *ParameterContext) Expression() IExpressionContext {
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

func (s *ParameterContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ParameterContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Parameter() (localctx IParameterContext) {
	localctx = NewParameterContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 30, RebelParserRULE_parameter)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(275)
		p.Name()
	}
	{
		p.SetState(276)
		p.Match(RebelParserT__15)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(277)
		p.TypeName()
	}
	p.SetState(280)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__4 {
		{
			p.SetState(278)
			p.Match(RebelParserT__4)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(279)
			p.expression(0)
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

	// GetElement returns the element rule contexts.
	GetElement() ITypeNameContext

	// GetKey returns the key rule contexts.
	GetKey() ITypeNameContext

	// GetResult returns the result rule contexts.
	GetResult() ITypeNameContext

	// SetElement sets the element rule contexts.
	SetElement(ITypeNameContext)

	// SetKey sets the key rule contexts.
	SetKey(ITypeNameContext)

	// SetResult sets the result rule contexts.
	SetResult(ITypeNameContext)

	// Getter signatures
	TYPE() antlr.TerminalNode
	AllTypeName() []ITypeNameContext
	TypeName(i int) ITypeNameContext

	// IsTypeNameContext differentiates from other interfaces.
	IsTypeNameContext()
}

type TypeNameContext struct {
	antlr.BaseParserRuleContext
	parser  antlr.Parser
	element ITypeNameContext
	key     ITypeNameContext
	result  ITypeNameContext
}

func NewEmptyTypeNameContext() *TypeNameContext {
	var p = new(TypeNameContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_typeName
	return p
}

func InitEmptyTypeNameContext(p *TypeNameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_typeName
}

func (*TypeNameContext) IsTypeNameContext() {}

func NewTypeNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *TypeNameContext {
	var p = new(TypeNameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_typeName

	return p
}

func (s *TypeNameContext) GetParser() antlr.Parser { return s.parser }

func (s *TypeNameContext) GetElement() ITypeNameContext { return s.element }

func (s *TypeNameContext) GetKey() ITypeNameContext { return s.key }

func (s *TypeNameContext) GetResult() ITypeNameContext { return s.result }

func (s *TypeNameContext) SetElement(v ITypeNameContext) { s.element = v }

func (s *TypeNameContext) SetKey(v ITypeNameContext) { s.key = v }

func (s *TypeNameContext) SetResult(v ITypeNameContext) { s.result = v }

func (s *TypeNameContext) TYPE() antlr.TerminalNode {
	return s.GetToken(RebelParserTYPE, 0)
}

func (s *TypeNameContext) AllTypeName() []ITypeNameContext {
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

func (s *TypeNameContext) TypeName(i int) ITypeNameContext {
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

func (s *TypeNameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *TypeNameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) TypeName() (localctx ITypeNameContext) {
	localctx = NewTypeNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 32, RebelParserRULE_typeName)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(306)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserTYPE:
		{
			p.SetState(282)
			p.Match(RebelParserTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__31:
		{
			p.SetState(283)
			p.Match(RebelParserT__31)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(284)
			p.Match(RebelParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(285)

			var _x = p.TypeName()

			localctx.(*TypeNameContext).element = _x
		}
		{
			p.SetState(286)
			p.Match(RebelParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__32:
		{
			p.SetState(288)
			p.Match(RebelParserT__32)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(289)
			p.Match(RebelParserT__16)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(290)

			var _x = p.TypeName()

			localctx.(*TypeNameContext).key = _x
		}
		{
			p.SetState(291)
			p.Match(RebelParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(292)

			var _x = p.TypeName()

			localctx.(*TypeNameContext).element = _x
		}
		{
			p.SetState(293)
			p.Match(RebelParserT__18)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__19:
		{
			p.SetState(295)
			p.Match(RebelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(296)
			p.TypeName()
		}
		p.SetState(301)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__17 {
			{
				p.SetState(297)
				p.Match(RebelParserT__17)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(298)
				p.TypeName()
			}

			p.SetState(303)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(304)
			p.Match(RebelParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.SetState(310)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__24 {
		{
			p.SetState(308)
			p.Match(RebelParserT__24)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(309)

			var _x = p.TypeName()

			localctx.(*TypeNameContext).result = _x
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
	p.RuleIndex = RebelParserRULE_block
	return p
}

func InitEmptyBlockContext(p *BlockContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_block
}

func (*BlockContext) IsBlockContext() {}

func NewBlockContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *BlockContext {
	var p = new(BlockContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_block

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

func (p *RebelParser) Block() (localctx IBlockContext) {
	localctx = NewBlockContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 34, RebelParserRULE_block)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(312)
		p.Match(RebelParserT__10)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	p.SetState(316)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2436446402439487530) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&255) != 0) {
		{
			p.SetState(313)
			p.Statement()
		}

		p.SetState(318)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	{
		p.SetState(319)
		p.Match(RebelParserT__12)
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

// IStatementContext is an interface to support dynamic dispatch.
type IStatementContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Statement() IStatementContext
	Expression() IExpressionContext
	AllOption() []IOptionContext
	Option(i int) IOptionContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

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
	p.RuleIndex = RebelParserRULE_statement
	return p
}

func InitEmptyStatementContext(p *StatementContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_statement
}

func (*StatementContext) IsStatementContext() {}

func NewStatementContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *StatementContext {
	var p = new(StatementContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_statement

	return p
}

func (s *StatementContext) GetParser() antlr.Parser { return s.parser }

func (s *StatementContext) Statement() IStatementContext {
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

func (s *StatementContext) AllOption() []IOptionContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IOptionContext); ok {
			len++
		}
	}

	tst := make([]IOptionContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IOptionContext); ok {
			tst[i] = t.(IOptionContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Option(i int) IOptionContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IOptionContext); ok {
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

	return t.(IOptionContext)
}

func (s *StatementContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *StatementContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *StatementContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *StatementContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Statement() (localctx IStatementContext) {
	localctx = NewStatementContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 36, RebelParserRULE_statement)
	var _la int

	p.SetState(345)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 40, p.GetParserRuleContext()) {
	case 1:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(321)
			p.Match(RebelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(322)
			p.Statement()
		}
		{
			p.SetState(323)
			p.Match(RebelParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 2:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(325)
			p.Match(RebelParserT__33)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(326)
			p.expression(0)
		}
		{
			p.SetState(327)
			p.Match(RebelParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(329)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for ok := true; ok; ok = ((int64((_la-62)) & ^0x3f) == 0 && ((int64(1)<<(_la-62))&479) != 0) {
			{
				p.SetState(328)
				p.Option()
			}

			p.SetState(331)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(333)
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(334)
			p.Match(RebelParserT__34)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		p.EnterOuterAlt(localctx, 3)
		p.SetState(339)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__3 || _la == RebelParserNOTE {
			{
				p.SetState(336)
				p.Annotation()
			}

			p.SetState(341)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(342)
			p.expression(0)
		}
		{
			p.SetState(343)
			p.Match(RebelParserT__34)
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

// IOptionContext is an interface to support dynamic dispatch.
type IOptionContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Literal() ILiteralContext
	Statement() IStatementContext

	// IsOptionContext differentiates from other interfaces.
	IsOptionContext()
}

type OptionContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyOptionContext() *OptionContext {
	var p = new(OptionContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_option
	return p
}

func InitEmptyOptionContext(p *OptionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_option
}

func (*OptionContext) IsOptionContext() {}

func NewOptionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *OptionContext {
	var p = new(OptionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_option

	return p
}

func (s *OptionContext) GetParser() antlr.Parser { return s.parser }

func (s *OptionContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

func (s *OptionContext) Statement() IStatementContext {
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

func (s *OptionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *OptionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Option() (localctx IOptionContext) {
	localctx = NewOptionContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 38, RebelParserRULE_option)
	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(347)
		p.Literal()
	}
	{
		p.SetState(348)
		p.Match(RebelParserT__35)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(349)
		p.Statement()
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

// ISyncCallContext is an interface to support dynamic dispatch.
type ISyncCallContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// GetNegation returns the negation token.
	GetNegation() antlr.Token

	// SetNegation sets the negation token.
	SetNegation(antlr.Token)

	// Getter signatures
	TYPE() antlr.TerminalNode
	Expression() IExpressionContext
	Word() IWordContext
	Arguments() IArgumentsContext
	AllAnnotation() []IAnnotationContext
	Annotation(i int) IAnnotationContext

	// IsSyncCallContext differentiates from other interfaces.
	IsSyncCallContext()
}

type SyncCallContext struct {
	antlr.BaseParserRuleContext
	parser   antlr.Parser
	negation antlr.Token
}

func NewEmptySyncCallContext() *SyncCallContext {
	var p = new(SyncCallContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_syncCall
	return p
}

func InitEmptySyncCallContext(p *SyncCallContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_syncCall
}

func (*SyncCallContext) IsSyncCallContext() {}

func NewSyncCallContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *SyncCallContext {
	var p = new(SyncCallContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_syncCall

	return p
}

func (s *SyncCallContext) GetParser() antlr.Parser { return s.parser }

func (s *SyncCallContext) GetNegation() antlr.Token { return s.negation }

func (s *SyncCallContext) SetNegation(v antlr.Token) { s.negation = v }

func (s *SyncCallContext) TYPE() antlr.TerminalNode {
	return s.GetToken(RebelParserTYPE, 0)
}

func (s *SyncCallContext) Expression() IExpressionContext {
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

func (s *SyncCallContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

func (s *SyncCallContext) Arguments() IArgumentsContext {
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

func (s *SyncCallContext) AllAnnotation() []IAnnotationContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IAnnotationContext); ok {
			len++
		}
	}

	tst := make([]IAnnotationContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IAnnotationContext); ok {
			tst[i] = t.(IAnnotationContext)
			i++
		}
	}

	return tst
}

func (s *SyncCallContext) Annotation(i int) IAnnotationContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IAnnotationContext); ok {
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

	return t.(IAnnotationContext)
}

func (s *SyncCallContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SyncCallContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) SyncCall() (localctx ISyncCallContext) {
	localctx = NewSyncCallContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 40, RebelParserRULE_syncCall)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(354)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	for _la == RebelParserT__3 || _la == RebelParserNOTE {
		{
			p.SetState(351)
			p.Annotation()
		}

		p.SetState(356)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)
	}
	p.SetState(358)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_la = p.GetTokenStream().LA(1)

	if _la == RebelParserT__36 {
		{
			p.SetState(357)

			var _m = p.Match(RebelParserT__36)

			localctx.(*SyncCallContext).negation = _m
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	}
	{
		p.SetState(360)
		p.Match(RebelParserTYPE)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(361)
		p.Match(RebelParserT__16)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(362)
		p.expression(0)
	}
	{
		p.SetState(363)
		p.Match(RebelParserT__18)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(364)
		p.Match(RebelParserT__2)
		if p.HasError() {
			// Recognition error - abort rule
			goto errorExit
		}
	}
	{
		p.SetState(365)
		p.Word()
	}
	{
		p.SetState(366)
		p.Arguments()
	}
	{
		p.SetState(367)
		p.Match(RebelParserT__34)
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
	p.RuleIndex = RebelParserRULE_arguments
	return p
}

func InitEmptyArgumentsContext(p *ArgumentsContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_arguments
}

func (*ArgumentsContext) IsArgumentsContext() {}

func NewArgumentsContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ArgumentsContext {
	var p = new(ArgumentsContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_arguments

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

func (p *RebelParser) Arguments() (localctx IArgumentsContext) {
	localctx = NewArgumentsContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 42, RebelParserRULE_arguments)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(369)
		p.Match(RebelParserT__19)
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

	if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2436446419619356730) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&127) != 0) {
		{
			p.SetState(370)
			p.expression(0)
		}
		p.SetState(375)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__17 {
			{
				p.SetState(371)
				p.Match(RebelParserT__17)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(372)
				p.expression(0)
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
		p.Match(RebelParserT__20)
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
	p.RuleIndex = RebelParserRULE_expression
	return p
}

func InitEmptyExpressionContext(p *ExpressionContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_expression
}

func (*ExpressionContext) IsExpressionContext() {}

func NewExpressionContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *ExpressionContext {
	var p = new(ExpressionContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_expression

	return p
}

func (s *ExpressionContext) GetParser() antlr.Parser { return s.parser }

func (s *ExpressionContext) CopyAll(ctx *ExpressionContext) {
	s.CopyFrom(&ctx.BaseParserRuleContext)
}

func (s *ExpressionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ExpressionContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

type OperandContext struct {
	ExpressionContext
}

func NewOperandContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *OperandContext {
	var p = new(OperandContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *OperandContext) GetRuleContext() antlr.RuleContext {
	return s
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

type AccessContext struct {
	ExpressionContext
}

func NewAccessContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *AccessContext {
	var p = new(AccessContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *AccessContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *AccessContext) Expression() IExpressionContext {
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

func (s *AccessContext) Word() IWordContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(IWordContext)
}

type QuantifierContext struct {
	ExpressionContext
	op antlr.Token
}

func NewQuantifierContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *QuantifierContext {
	var p = new(QuantifierContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *QuantifierContext) GetOp() antlr.Token { return s.op }

func (s *QuantifierContext) SetOp(v antlr.Token) { s.op = v }

func (s *QuantifierContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *QuantifierContext) Name() INameContext {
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

func (s *QuantifierContext) AllExpression() []IExpressionContext {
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

func (s *QuantifierContext) Expression(i int) IExpressionContext {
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

type ConditionalContext struct {
	ExpressionContext
}

func NewConditionalContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConditionalContext {
	var p = new(ConditionalContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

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

type IndexContext struct {
	ExpressionContext
}

func NewIndexContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *IndexContext {
	var p = new(IndexContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *IndexContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *IndexContext) AllExpression() []IExpressionContext {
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

func (s *IndexContext) Expression(i int) IExpressionContext {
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

type PrefixContext struct {
	ExpressionContext
	op antlr.Token
}

func NewPrefixContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *PrefixContext {
	var p = new(PrefixContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *PrefixContext) GetOp() antlr.Token { return s.op }

func (s *PrefixContext) SetOp(v antlr.Token) { s.op = v }

func (s *PrefixContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *PrefixContext) Expression() IExpressionContext {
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

type BinaryContext struct {
	ExpressionContext
	op antlr.Token
}

func NewBinaryContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BinaryContext {
	var p = new(BinaryContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *BinaryContext) GetOp() antlr.Token { return s.op }

func (s *BinaryContext) SetOp(v antlr.Token) { s.op = v }

func (s *BinaryContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BinaryContext) AllExpression() []IExpressionContext {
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

func (s *BinaryContext) Expression(i int) IExpressionContext {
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

type InStateContext struct {
	ExpressionContext
}

func NewInStateContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *InStateContext {
	var p = new(InStateContext)

	InitEmptyExpressionContext(&p.ExpressionContext)
	p.parser = parser
	p.CopyAll(ctx.(*ExpressionContext))

	return p
}

func (s *InStateContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *InStateContext) Expression() IExpressionContext {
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

func (s *InStateContext) AllWord() []IWordContext {
	children := s.GetChildren()
	len := 0
	for _, ctx := range children {
		if _, ok := ctx.(IWordContext); ok {
			len++
		}
	}

	tst := make([]IWordContext, len)
	i := 0
	for _, ctx := range children {
		if t, ok := ctx.(IWordContext); ok {
			tst[i] = t.(IWordContext)
			i++
		}
	}

	return tst
}

func (s *InStateContext) Word(i int) IWordContext {
	var t antlr.RuleContext
	j := 0
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(IWordContext); ok {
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

	return t.(IWordContext)
}

func (p *RebelParser) Expression() (localctx IExpressionContext) {
	return p.expression(0)
}

func (p *RebelParser) expression(_p int) (localctx IExpressionContext) {
	var _parentctx antlr.ParserRuleContext = p.GetParserRuleContext()

	_parentState := p.GetState()
	localctx = NewExpressionContext(p, p.GetParserRuleContext(), _parentState)
	var _prevctx IExpressionContext = localctx
	var _ antlr.ParserRuleContext = _prevctx // TODO: To prevent unused variable warning.
	_startState := 44
	p.EnterRecursionRule(localctx, 44, RebelParserRULE_expression, _p)
	var _la int

	var _alt int

	p.EnterOuterAlt(localctx, 1)
	p.SetState(401)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserT__0, RebelParserT__1, RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8, RebelParserT__9, RebelParserT__10, RebelParserT__11, RebelParserT__13, RebelParserT__14, RebelParserT__19, RebelParserT__21, RebelParserT__25, RebelParserT__28, RebelParserT__29, RebelParserT__30, RebelParserT__31, RebelParserT__32, RebelParserT__58, RebelParserT__59, RebelParserT__61, RebelParserMONEY, RebelParserCURRENCY, RebelParserIBAN, RebelParserTYPE, RebelParserNAME, RebelParserPERCENTAGE, RebelParserINTEGER, RebelParserSTRING:
		localctx = NewOperandContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx

		{
			p.SetState(383)
			p.Primary()
		}

	case RebelParserT__36, RebelParserT__37, RebelParserT__38:
		localctx = NewPrefixContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(384)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&962072674304) != 0) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(385)
			p.expression(11)
		}

	case RebelParserT__51, RebelParserT__52:
		localctx = NewPrefixContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(386)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*PrefixContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == RebelParserT__51 || _la == RebelParserT__52) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*PrefixContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(387)
			p.expression(6)
		}

	case RebelParserT__56, RebelParserT__57:
		localctx = NewQuantifierContext(p, localctx)
		p.SetParserRuleContext(localctx)
		_prevctx = localctx
		{
			p.SetState(388)

			var _lt = p.GetTokenStream().LT(1)

			localctx.(*QuantifierContext).op = _lt

			_la = p.GetTokenStream().LA(1)

			if !(_la == RebelParserT__56 || _la == RebelParserT__57) {
				var _ri = p.GetErrorHandler().RecoverInline(p)

				localctx.(*QuantifierContext).op = _ri
			} else {
				p.GetErrorHandler().ReportMatch(p)
				p.Consume()
			}
		}
		{
			p.SetState(389)
			p.Name()
		}
		{
			p.SetState(390)
			p.Match(RebelParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(391)
			p.expression(0)
		}
		{
			p.SetState(392)
			p.Match(RebelParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(393)
			p.expression(0)
		}
		p.SetState(398)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 45, p.GetParserRuleContext())
		if p.HasError() {
			goto errorExit
		}
		for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
			if _alt == 1 {
				{
					p.SetState(394)
					p.Match(RebelParserT__17)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(395)
					p.expression(0)
				}

			}
			p.SetState(400)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 45, p.GetParserRuleContext())
			if p.HasError() {
				goto errorExit
			}
		}

	default:
		p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
		goto errorExit
	}
	p.GetParserRuleContext().SetStop(p.GetTokenStream().LT(-1))
	p.SetState(453)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}
	_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext())
	if p.HasError() {
		goto errorExit
	}
	for _alt != 2 && _alt != antlr.ATNInvalidAltNumber {
		if _alt == 1 {
			if p.GetParseListeners() != nil {
				p.TriggerExitRuleEvent()
			}
			_prevctx = localctx
			p.SetState(451)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 50, p.GetParserRuleContext()) {
			case 1:
				localctx = NewConditionalContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(403)

				if !(p.Precpred(p.GetParserRuleContext(), 10)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 10)", ""))
					goto errorExit
				}
				{
					p.SetState(404)
					p.Match(RebelParserT__39)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(405)
					p.expression(0)
				}
				{
					p.SetState(406)
					p.Match(RebelParserT__15)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(407)
					p.expression(10)
				}

			case 2:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(409)

				if !(p.Precpred(p.GetParserRuleContext(), 9)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 9)", ""))
					goto errorExit
				}
				{
					p.SetState(410)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&32985348833280) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(411)
					p.expression(10)
				}

			case 3:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(412)

				if !(p.Precpred(p.GetParserRuleContext(), 8)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 8)", ""))
					goto errorExit
				}
				{
					p.SetState(413)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !(_la == RebelParserT__38 || _la == RebelParserT__44) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(414)
					p.expression(9)
				}

			case 4:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(415)

				if !(p.Precpred(p.GetParserRuleContext(), 7)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 7)", ""))
					goto errorExit
				}
				{
					p.SetState(416)

					var _lt = p.GetTokenStream().LT(1)

					localctx.(*BinaryContext).op = _lt

					_la = p.GetTokenStream().LA(1)

					if !((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&4433230883192832) != 0) {
						var _ri = p.GetErrorHandler().RecoverInline(p)

						localctx.(*BinaryContext).op = _ri
					} else {
						p.GetErrorHandler().ReportMatch(p)
						p.Consume()
					}
				}
				{
					p.SetState(417)
					p.expression(8)
				}

			case 5:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(418)

				if !(p.Precpred(p.GetParserRuleContext(), 4)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 4)", ""))
					goto errorExit
				}
				{
					p.SetState(419)

					var _m = p.Match(RebelParserT__54)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(420)
					p.expression(5)
				}

			case 6:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(421)

				if !(p.Precpred(p.GetParserRuleContext(), 3)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 3)", ""))
					goto errorExit
				}
				{
					p.SetState(422)

					var _m = p.Match(RebelParserT__55)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(423)
					p.expression(4)
				}

			case 7:
				localctx = NewBinaryContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(424)

				if !(p.Precpred(p.GetParserRuleContext(), 2)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 2)", ""))
					goto errorExit
				}
				{
					p.SetState(425)

					var _m = p.Match(RebelParserT__24)

					localctx.(*BinaryContext).op = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(426)
					p.expression(2)
				}

			case 8:
				localctx = NewAccessContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(427)

				if !(p.Precpred(p.GetParserRuleContext(), 13)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 13)", ""))
					goto errorExit
				}
				{
					p.SetState(428)
					p.Match(RebelParserT__2)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(429)
					p.Word()
				}

			case 9:
				localctx = NewIndexContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(430)

				if !(p.Precpred(p.GetParserRuleContext(), 12)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 12)", ""))
					goto errorExit
				}
				{
					p.SetState(431)
					p.Match(RebelParserT__16)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(432)
					p.expression(0)
				}
				{
					p.SetState(433)
					p.Match(RebelParserT__18)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			case 10:
				localctx = NewInStateContext(p, NewExpressionContext(p, _parentctx, _parentState))
				p.PushNewRecursionContext(localctx, _startState, RebelParserRULE_expression)
				p.SetState(435)

				if !(p.Precpred(p.GetParserRuleContext(), 5)) {
					p.SetError(antlr.NewFailedPredicateException(p, "p.Precpred(p.GetParserRuleContext(), 5)", ""))
					goto errorExit
				}
				{
					p.SetState(436)
					p.Match(RebelParserT__53)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				p.SetState(449)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}

				switch p.GetTokenStream().LA(1) {
				case RebelParserT__0, RebelParserT__1, RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8, RebelParserT__9, RebelParserT__11, RebelParserT__13, RebelParserT__14, RebelParserT__21, RebelParserT__25, RebelParserT__28, RebelParserT__29, RebelParserT__30, RebelParserT__31, RebelParserT__32, RebelParserT__37, RebelParserT__51, RebelParserT__52, RebelParserT__53, RebelParserT__56, RebelParserT__57, RebelParserNAME:
					{
						p.SetState(437)
						p.Word()
					}

				case RebelParserT__10:
					{
						p.SetState(438)
						p.Match(RebelParserT__10)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					p.SetState(443)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)

					for ok := true; ok; ok = ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&463871053211424710) != 0) || _la == RebelParserNAME {
						{
							p.SetState(439)
							p.Word()
						}
						p.SetState(441)
						p.GetErrorHandler().Sync(p)
						if p.HasError() {
							goto errorExit
						}
						_la = p.GetTokenStream().LA(1)

						if _la == RebelParserT__17 {
							{
								p.SetState(440)
								p.Match(RebelParserT__17)
								if p.HasError() {
									// Recognition error - abort rule
									goto errorExit
								}
							}

						}

						p.SetState(445)
						p.GetErrorHandler().Sync(p)
						if p.HasError() {
							goto errorExit
						}
						_la = p.GetTokenStream().LA(1)
					}
					{
						p.SetState(447)
						p.Match(RebelParserT__12)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}

				default:
					p.SetError(antlr.NewNoViableAltException(p, nil, nil, nil, nil, nil))
					goto errorExit
				}

			case antlr.ATNInvalidAltNumber:
				goto errorExit
			}

		}
		p.SetState(455)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_alt = p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 51, p.GetParserRuleContext())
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
	p.UnrollRecursionContexts(_parentctx)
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
	p.RuleIndex = RebelParserRULE_primary
	return p
}

func InitEmptyPrimaryContext(p *PrimaryContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_primary
}

func (*PrimaryContext) IsPrimaryContext() {}

func NewPrimaryContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *PrimaryContext {
	var p = new(PrimaryContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_primary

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

type NamedContext struct {
	PrimaryContext
}

func NewNamedContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *NamedContext {
	var p = new(NamedContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *NamedContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NamedContext) Name() INameContext {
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

func (s *NamedContext) Arguments() IArgumentsContext {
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

type BracketsContext struct {
	PrimaryContext
}

func NewBracketsContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *BracketsContext {
	var p = new(BracketsContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *BracketsContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *BracketsContext) AllExpression() []IExpressionContext {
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

func (s *BracketsContext) Expression(i int) IExpressionContext {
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

type ListingContext struct {
	PrimaryContext
	dots antlr.Token
}

func NewListingContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ListingContext {
	var p = new(ListingContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ListingContext) GetDots() antlr.Token { return s.dots }

func (s *ListingContext) SetDots(v antlr.Token) { s.dots = v }

func (s *ListingContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ListingContext) AllExpression() []IExpressionContext {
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

func (s *ListingContext) Expression(i int) IExpressionContext {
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

type ConstantContext struct {
	PrimaryContext
}

func NewConstantContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ConstantContext {
	var p = new(ConstantContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ConstantContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ConstantContext) Literal() ILiteralContext {
	var t antlr.RuleContext
	for _, ctx := range s.GetChildren() {
		if _, ok := ctx.(ILiteralContext); ok {
			t = ctx.(antlr.RuleContext)
			break
		}
	}

	if t == nil {
		return nil
	}

	return t.(ILiteralContext)
}

type SizeContext struct {
	PrimaryContext
}

func NewSizeContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *SizeContext {
	var p = new(SizeContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *SizeContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *SizeContext) Expression() IExpressionContext {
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

type ThisContext struct {
	PrimaryContext
}

func NewThisContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ThisContext {
	var p = new(ThisContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ThisContext) GetRuleContext() antlr.RuleContext {
	return s
}

type ComprehensionContext struct {
	PrimaryContext
}

func NewComprehensionContext(parser antlr.Parser, ctx antlr.ParserRuleContext) *ComprehensionContext {
	var p = new(ComprehensionContext)

	InitEmptyPrimaryContext(&p.PrimaryContext)
	p.parser = parser
	p.CopyAll(ctx.(*PrimaryContext))

	return p
}

func (s *ComprehensionContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *ComprehensionContext) Name() INameContext {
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

func (s *ComprehensionContext) AllExpression() []IExpressionContext {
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

func (s *ComprehensionContext) Expression(i int) IExpressionContext {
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

func (p *RebelParser) Primary() (localctx IPrimaryContext) {
	localctx = NewPrimaryContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 46, RebelParserRULE_primary)
	var _la int

	p.SetState(516)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 60, p.GetParserRuleContext()) {
	case 1:
		localctx = NewConstantContext(p, localctx)
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(456)
			p.Literal()
		}

	case 2:
		localctx = NewThisContext(p, localctx)
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(457)
			p.Match(RebelParserT__59)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 3:
		localctx = NewNamedContext(p, localctx)
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(458)
			p.Name()
		}
		p.SetState(460)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 52, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(459)
				p.Arguments()
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case 4:
		localctx = NewBracketsContext(p, localctx)
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(462)
			p.Match(RebelParserT__19)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(478)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2436446419619356730) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&127) != 0) {
			{
				p.SetState(463)
				p.expression(0)
			}
			p.SetState(476)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)

			if _la == RebelParserT__15 {
				{
					p.SetState(464)
					p.Match(RebelParserT__15)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(465)
					p.expression(0)
				}
				p.SetState(473)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == RebelParserT__17 {
					{
						p.SetState(466)
						p.Match(RebelParserT__17)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(467)
						p.expression(0)
					}
					{
						p.SetState(468)
						p.Match(RebelParserT__15)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(469)
						p.expression(0)
					}

					p.SetState(475)
					p.GetErrorHandler().Sync(p)
					if p.HasError() {
						goto errorExit
					}
					_la = p.GetTokenStream().LA(1)
				}

			}

		}
		{
			p.SetState(480)
			p.Match(RebelParserT__20)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 5:
		localctx = NewComprehensionContext(p, localctx)
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(481)
			p.Match(RebelParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(482)
			p.Name()
		}
		{
			p.SetState(483)
			p.Match(RebelParserT__15)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(484)
			p.expression(0)
		}
		{
			p.SetState(485)
			p.Match(RebelParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(486)
			p.expression(0)
		}
		p.SetState(491)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		for _la == RebelParserT__17 {
			{
				p.SetState(487)
				p.Match(RebelParserT__17)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			{
				p.SetState(488)
				p.expression(0)
			}

			p.SetState(493)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}
			_la = p.GetTokenStream().LA(1)
		}
		{
			p.SetState(494)
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 6:
		localctx = NewListingContext(p, localctx)
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(496)
			p.Match(RebelParserT__10)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(509)
		p.GetErrorHandler().Sync(p)
		if p.HasError() {
			goto errorExit
		}
		_la = p.GetTokenStream().LA(1)

		if ((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&-2436446419619356730) != 0) || ((int64((_la-64)) & ^0x3f) == 0 && ((int64(1)<<(_la-64))&127) != 0) {
			{
				p.SetState(497)
				p.expression(0)
			}
			p.SetState(507)
			p.GetErrorHandler().Sync(p)
			if p.HasError() {
				goto errorExit
			}

			switch p.GetTokenStream().LA(1) {
			case RebelParserT__60:
				{
					p.SetState(498)

					var _m = p.Match(RebelParserT__60)

					localctx.(*ListingContext).dots = _m
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}
				{
					p.SetState(499)
					p.expression(0)
				}

			case RebelParserT__12, RebelParserT__17:
				p.SetState(504)
				p.GetErrorHandler().Sync(p)
				if p.HasError() {
					goto errorExit
				}
				_la = p.GetTokenStream().LA(1)

				for _la == RebelParserT__17 {
					{
						p.SetState(500)
						p.Match(RebelParserT__17)
						if p.HasError() {
							// Recognition error - abort rule
							goto errorExit
						}
					}
					{
						p.SetState(501)
						p.expression(0)
					}

					p.SetState(506)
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

		}
		{
			p.SetState(511)
			p.Match(RebelParserT__12)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case 7:
		localctx = NewSizeContext(p, localctx)
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(512)
			p.Match(RebelParserT__58)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		{
			p.SetState(513)
			p.expression(0)
		}
		{
			p.SetState(514)
			p.Match(RebelParserT__58)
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

// ILiteralContext is an interface to support dynamic dispatch.
type ILiteralContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	AllINTEGER() []antlr.TerminalNode
	INTEGER(i int) antlr.TerminalNode
	TYPE() antlr.TerminalNode
	PERCENTAGE() antlr.TerminalNode
	MONEY() antlr.TerminalNode
	CURRENCY() antlr.TerminalNode
	IBAN() antlr.TerminalNode
	STRING() antlr.TerminalNode

	// IsLiteralContext differentiates from other interfaces.
	IsLiteralContext()
}

type LiteralContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyLiteralContext() *LiteralContext {
	var p = new(LiteralContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_literal
	return p
}

func InitEmptyLiteralContext(p *LiteralContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_literal
}

func (*LiteralContext) IsLiteralContext() {}

func NewLiteralContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *LiteralContext {
	var p = new(LiteralContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_literal

	return p
}

func (s *LiteralContext) GetParser() antlr.Parser { return s.parser }

func (s *LiteralContext) AllINTEGER() []antlr.TerminalNode {
	return s.GetTokens(RebelParserINTEGER)
}

func (s *LiteralContext) INTEGER(i int) antlr.TerminalNode {
	return s.GetToken(RebelParserINTEGER, i)
}

func (s *LiteralContext) TYPE() antlr.TerminalNode {
	return s.GetToken(RebelParserTYPE, 0)
}

func (s *LiteralContext) PERCENTAGE() antlr.TerminalNode {
	return s.GetToken(RebelParserPERCENTAGE, 0)
}

func (s *LiteralContext) MONEY() antlr.TerminalNode {
	return s.GetToken(RebelParserMONEY, 0)
}

func (s *LiteralContext) CURRENCY() antlr.TerminalNode {
	return s.GetToken(RebelParserCURRENCY, 0)
}

func (s *LiteralContext) IBAN() antlr.TerminalNode {
	return s.GetToken(RebelParserIBAN, 0)
}

func (s *LiteralContext) STRING() antlr.TerminalNode {
	return s.GetToken(RebelParserSTRING, 0)
}

func (s *LiteralContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *LiteralContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Literal() (localctx ILiteralContext) {
	localctx = NewLiteralContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 48, RebelParserRULE_literal)
	p.SetState(532)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserINTEGER:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(518)
			p.Match(RebelParserINTEGER)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}
		p.SetState(523)
		p.GetErrorHandler().Sync(p)

		if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 62, p.GetParserRuleContext()) == 1 {
			{
				p.SetState(519)
				p.Match(RebelParserTYPE)
				if p.HasError() {
					// Recognition error - abort rule
					goto errorExit
				}
			}
			p.SetState(521)
			p.GetErrorHandler().Sync(p)

			if p.GetInterpreter().AdaptivePredict(p.BaseParser, p.GetTokenStream(), 61, p.GetParserRuleContext()) == 1 {
				{
					p.SetState(520)
					p.Match(RebelParserINTEGER)
					if p.HasError() {
						// Recognition error - abort rule
						goto errorExit
					}
				}

			} else if p.HasError() { // JIM
				goto errorExit
			}

		} else if p.HasError() { // JIM
			goto errorExit
		}

	case RebelParserPERCENTAGE:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(525)
			p.Match(RebelParserPERCENTAGE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserMONEY:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(526)
			p.Match(RebelParserMONEY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserCURRENCY:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(527)
			p.Match(RebelParserCURRENCY)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserIBAN:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(528)
			p.Match(RebelParserIBAN)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserSTRING:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(529)
			p.Match(RebelParserSTRING)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserTYPE:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(530)
			p.Match(RebelParserTYPE)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__61:
		p.EnterOuterAlt(localctx, 8)
		{
			p.SetState(531)
			p.Match(RebelParserT__61)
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

// INameContext is an interface to support dynamic dispatch.
type INameContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	NAME() antlr.TerminalNode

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
	p.RuleIndex = RebelParserRULE_name
	return p
}

func InitEmptyNameContext(p *NameContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_name
}

func (*NameContext) IsNameContext() {}

func NewNameContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *NameContext {
	var p = new(NameContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_name

	return p
}

func (s *NameContext) GetParser() antlr.Parser { return s.parser }

func (s *NameContext) NAME() antlr.TerminalNode {
	return s.GetToken(RebelParserNAME, 0)
}

func (s *NameContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *NameContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Name() (localctx INameContext) {
	localctx = NewNameContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 50, RebelParserRULE_name)
	var _la int

	p.EnterOuterAlt(localctx, 1)
	{
		p.SetState(534)
		_la = p.GetTokenStream().LA(1)

		if !(((int64(_la) & ^0x3f) == 0 && ((int64(1)<<_la)&16714356678) != 0) || _la == RebelParserNAME) {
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

// IWordContext is an interface to support dynamic dispatch.
type IWordContext interface {
	antlr.ParserRuleContext

	// GetParser returns the parser.
	GetParser() antlr.Parser

	// Getter signatures
	Name() INameContext

	// IsWordContext differentiates from other interfaces.
	IsWordContext()
}

type WordContext struct {
	antlr.BaseParserRuleContext
	parser antlr.Parser
}

func NewEmptyWordContext() *WordContext {
	var p = new(WordContext)
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_word
	return p
}

func InitEmptyWordContext(p *WordContext) {
	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, nil, -1)
	p.RuleIndex = RebelParserRULE_word
}

func (*WordContext) IsWordContext() {}

func NewWordContext(parser antlr.Parser, parent antlr.ParserRuleContext, invokingState int) *WordContext {
	var p = new(WordContext)

	antlr.InitBaseParserRuleContext(&p.BaseParserRuleContext, parent, invokingState)

	p.parser = parser
	p.RuleIndex = RebelParserRULE_word

	return p
}

func (s *WordContext) GetParser() antlr.Parser { return s.parser }

func (s *WordContext) Name() INameContext {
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

func (s *WordContext) GetRuleContext() antlr.RuleContext {
	return s
}

func (s *WordContext) ToStringTree(ruleNames []string, recog antlr.Recognizer) string {
	return antlr.TreesStringTree(s, ruleNames, recog)
}

func (p *RebelParser) Word() (localctx IWordContext) {
	localctx = NewWordContext(p, p.GetParserRuleContext(), p.GetState())
	p.EnterRule(localctx, 52, RebelParserRULE_word)
	p.SetState(543)
	p.GetErrorHandler().Sync(p)
	if p.HasError() {
		goto errorExit
	}

	switch p.GetTokenStream().LA(1) {
	case RebelParserT__0, RebelParserT__1, RebelParserT__5, RebelParserT__6, RebelParserT__7, RebelParserT__8, RebelParserT__9, RebelParserT__11, RebelParserT__13, RebelParserT__14, RebelParserT__21, RebelParserT__25, RebelParserT__28, RebelParserT__29, RebelParserT__30, RebelParserT__31, RebelParserT__32, RebelParserNAME:
		p.EnterOuterAlt(localctx, 1)
		{
			p.SetState(536)
			p.Name()
		}

	case RebelParserT__37:
		p.EnterOuterAlt(localctx, 2)
		{
			p.SetState(537)
			p.Match(RebelParserT__37)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__51:
		p.EnterOuterAlt(localctx, 3)
		{
			p.SetState(538)
			p.Match(RebelParserT__51)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__52:
		p.EnterOuterAlt(localctx, 4)
		{
			p.SetState(539)
			p.Match(RebelParserT__52)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__53:
		p.EnterOuterAlt(localctx, 5)
		{
			p.SetState(540)
			p.Match(RebelParserT__53)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__56:
		p.EnterOuterAlt(localctx, 6)
		{
			p.SetState(541)
			p.Match(RebelParserT__56)
			if p.HasError() {
				// Recognition error - abort rule
				goto errorExit
			}
		}

	case RebelParserT__57:
		p.EnterOuterAlt(localctx, 7)
		{
			p.SetState(542)
			p.Match(RebelParserT__57)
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

func (p *RebelParser) Sempred(localctx antlr.RuleContext, ruleIndex, predIndex int) bool {
	switch ruleIndex {
	case 22:
		var t *ExpressionContext = nil
		if localctx != nil {
			t = localctx.(*ExpressionContext)
		}
		return p.Expression_Sempred(t, predIndex)

	default:
		panic("No predicate with index: " + fmt.Sprint(ruleIndex))
	}
}

func (p *RebelParser) Expression_Sempred(localctx antlr.RuleContext, predIndex int) bool {
	switch predIndex {
	case 0:
		return p.Precpred(p.GetParserRuleContext(), 10)

	case 1:
		return p.Precpred(p.GetParserRuleContext(), 9)

	case 2:
		return p.Precpred(p.GetParserRuleContext(), 8)

	case 3:
		return p.Precpred(p.GetParserRuleContext(), 7)

	case 4:
		return p.Precpred(p.GetParserRuleContext(), 4)

	case 5:
		return p.Precpred(p.GetParserRuleContext(), 3)

	case 6:
		return p.Precpred(p.GetParserRuleContext(), 2)

	case 7:
		return p.Precpred(p.GetParserRuleContext(), 13)

	case 8:
		return p.Precpred(p.GetParserRuleContext(), 12)

	case 9:
		return p.Precpred(p.GetParserRuleContext(), 5)

	default:
		panic("No predicate with index: " + fmt.Sprint(predIndex))
	}
}
