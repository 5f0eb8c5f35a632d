// Package grammar holds the ANTLR grammars. The parsers made from them are
// committed under internal/generated, so that building needs no Java; to make
// them again, put ANTLR 4.13.2 on the path as antlr4 and run go generate.
package grammar

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package oclgen -o ../internal/generated/oclgen Expression.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package completegen -o ../internal/generated/completegen CompleteOCL.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package usegen -o ../internal/generated/usegen USE.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package atlgen -o ../internal/generated/atlgen ATL.g4
