package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// A Trail is all that some work has learnt of the file system: the contents of files, the lists of
// folders, and the paths at which it found nothing. It holds no times, since two saves can share one.
type Trail struct {
	looks []look // in the order in which they were first taken
	seen  map[look]bool
	size  int
}

// A look is one question to the file system, with the digest of its answer.
type look struct {
	question question
	path     string
	role     role // of a file that is read
	answer   [sha256.Size]byte
}

type question int

const (
	askContents question = iota
	askKind
	askEntries
	askAbsolute
)

// Trace does some work, and returns the trail that it has left in f. Traces may nest.
func (f *Files) Trace(work func()) *Trail {
	trail := &Trail{seen: map[look]bool{}}
	f.turn.Lock()
	f.trails = append(f.trails, trail)
	f.turn.Unlock()
	defer func() {
		f.turn.Lock()
		defer f.turn.Unlock()
		f.trails = f.trails[:len(f.trails)-1]
	}()
	work()
	return trail
}

// note adds a look to the open trails. It calls answer only if there is one, and err is nil.
func (f *Files) note(l look, err error, answer func() []byte) {
	if f == nil {
		return
	}
	f.turn.Lock()
	defer f.turn.Unlock()
	if errors.Is(err, ErrOutside) && (l.question != askContents || l.role == asCandidate) && !slices.Contains(f.unseen, l.path) {
		f.unseen = append(f.unseen, l.path)
	}
	if len(f.trails) == 0 {
		return
	}
	var data []byte
	if err == nil {
		data = answer()
		l.answer = sha256.Sum256(data)
	} else {
		l.answer = sha256.Sum256([]byte(err.Error()))
		l.answer[0] ^= 1 // it differs from a file that holds the text of the error
	}
	for _, trail := range f.trails {
		if !trail.seen[l] {
			trail.seen[l], trail.looks = true, append(trail.looks, l)
			trail.size += len(data)
		}
	}
}

// Unseen returns the paths at which a file was sought, but which lie outside the Folder.
func (f *Files) Unseen() []string {
	if f == nil {
		return nil
	}
	f.turn.Lock()
	defer f.turn.Unlock()
	return slices.Clone(f.unseen)
}

// Retrace takes the looks of a trail again, up to the first that has another answer, and reports
// whether there is none such. To f, that is as if the work had been done again up to there.
func (f *Files) Retrace(trail *Trail) bool {
	for _, l := range trail.looks {
		again := f.Trace(func() {
			switch l.question { // each answer goes into the trail
			case askContents:
				_, _ = f.read(l.path, l.role)
			case askKind:
				_, _ = f.Stat(l.path)
			case askEntries:
				_, _ = f.ReadDir(l.path)
			case askAbsolute:
				f.Absolute(l.path)
			}
		})
		if !again.seen[l] {
			return false
		}
	}
	return true
}

// Has reports whether the work has asked for a path, whether or not a file was there. It is for a file system whose root is the working folder.
func (t *Trail) Has(path string) bool {
	return slices.ContainsFunc(t.looks, func(l look) bool { return rooted(l.path) == rooted(path) })
}

// Size returns about how many bytes have been read.
func (t *Trail) Size() int { return t.size }

// Version returns a text that differs for trails that differ.
func (t *Trail) Version() string {
	lines := make([]string, len(t.looks))
	for i, l := range t.looks {
		lines[i] = fmt.Sprintf("%d %q %x", l.question, l.path, l.answer)
	}
	slices.Sort(lines)
	digest := sha256.Sum256([]byte(strings.Join(slices.Compact(lines), "\n")))
	return hex.EncodeToString(digest[:16])
}

func listing(entries []fs.DirEntry) (text []byte) {
	for _, entry := range entries {
		text = fmt.Appendf(text, "%q %s\n", entry.Name(), entry.Type())
	}
	return text
}
