// Package metamodels loads and saves models and snapshots. A file's extension
// chooses its format.
package metamodels
