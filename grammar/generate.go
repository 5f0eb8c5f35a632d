// Package grammar holds the ANTLR grammars. The parsers made from them are
// committed under internal/grammar/generated, so that building needs no Java; to make
// them again, put ANTLR 4.13.2 on the path as antlr4 and run go generate.
package grammar

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package oclgen -o ../internal/grammar/generated/oclgen Expression.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package completegen -o ../internal/grammar/generated/completegen CompleteOCL.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package usegen -o ../internal/grammar/generated/usegen USE.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package atlgen -o ../internal/grammar/generated/atlgen ATL.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package oclinecoregen -o ../internal/grammar/generated/oclinecoregen OCLinEcore.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package javagen -o ../internal/grammar/generated/javagen Java.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package rebelgen -o ../internal/grammar/generated/rebelgen Rebel.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package coomlgen -o ../internal/grammar/generated/coomlgen COOML.g4
//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package alloygen -o ../internal/grammar/generated/alloygen Alloy.g4
