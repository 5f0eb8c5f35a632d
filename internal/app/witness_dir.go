package app

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/metamodels/format"
)

// prepareWitnessDir makes the folder, gives each item its file, and refuses those of the searched items
// that cannot be saved. The names come from the whole batch, so that shards can share a folder.
func (b *batch) prepareWitnessDir(all, searched []*item) error {
	folder := b.options.WitnessDir
	if folder == "" {
		return nil
	}
	if err := b.files.MakeDir(folder); err != nil {
		return err
	}
	for i, name := range fileNames(mapped(all, func(it *item) string { return it.About.Name }), "."+b.format) {
		if !all[i].unseen {
			all[i].file = filepath.Join(folder, name)
		}
	}
	for _, it := range seq.Filter(searched, func(it *item) bool { return it.file != "" }) {
		if err := b.checkOutputs(it.file); err != nil {
			return err
		}
	}
	return nil
}

// noteStaleWitness tells of each file, in any format, that would pass for the witness of a discarded item.
func (b *batch) noteStaleWitness(it *item) {
	if it.file == "" || it.Status != Discarded {
		return
	}
	stem := strings.TrimSuffix(it.file, b.format)
	for _, extension := range format.Names(func(f format.Format) bool { return f.WriteSnapshot != nil }) {
		if _, err := outputs().Stat(stem + extension); err == nil && !b.files.HasRead(stem+extension) {
			b.notify(Notice{stem + extension + " is stale: it is left from an earlier run, and its warning is now discarded"})
		}
	}
}

const (
	maxFileName = 255 // bytes, on the usual file systems
	maxStem     = 100 // bytes that are kept of a name that gets a digest
)

var unsafeInName = lazy.Regexp(`^[.-]|[^\pL\pN_.-]`)

// fileNames returns a file name for each id. It stays in its folder, and differs from the others
// even on a file system that ignores case and Unicode normalisation. It is the id itself, escaped,
// where that will do. Otherwise it has a digest after a tilde, which an escaped id never holds.
func fileNames(ids []string, extension string) []string {
	stems, folded := make([]string, len(ids)), make([]string, len(ids))
	firstID, clashes := map[string]string{}, map[string]bool{} // by folded stem
	for i, id := range ids {
		stems[i] = unsafeInName().ReplaceAllStringFunc(id, func(c string) string { return fmt.Sprintf("%%%02X", c) })
		folded[i] = norm.NFD.String(cases.Fold().String(strings.ToUpper(stems[i])))
		if first, seen := firstID[folded[i]]; !seen {
			firstID[folded[i]] = id
		} else if first != id {
			clashes[folded[i]] = true
		}
	}
	names, repeats := make([]string, len(ids)), map[string]int{}
	for i, id := range ids {
		stem := stems[i]
		if clashes[folded[i]] || repeats[id] > 0 || len(stem+extension) > maxFileName {
			digest := sha256.Sum256(fmt.Appendf(nil, "%d %s", repeats[id], id))
			stem = fmt.Sprintf("%s~%x", strings.ToValidUTF8(stem[:min(len(stem), maxStem)], ""), digest[:8])
		}
		names[i] = stem + extension
		repeats[id]++
	}
	return names
}
