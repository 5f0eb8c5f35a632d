package grammar

//go:generate antlr4 -Dlanguage=Go -no-listener -no-visitor -package completegen -o ../internal/generated/completegen CompleteOCL.g4
