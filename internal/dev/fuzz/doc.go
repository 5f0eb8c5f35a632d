// Package fuzz holds only tests: a fuzz target for each language that oclfind reads.
//
// A target takes its input on through the checker. It fails on a panic, on a hang,
// on an error that cannot be shown, and where what is written does not read back.
// The files under testdata/fuzz are past findings, which go test runs again.
package fuzz
