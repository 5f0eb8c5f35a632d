// Package api holds only tests of the exported packages as a whole: that they export what
// api.txt records, and that a program in another module can use them.
package api
