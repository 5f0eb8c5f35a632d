package grammar

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package usegen -o ../internal/generated/usegen USE.g4
