package verify

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/oclfind/oclfind/internal/finder/encode/state"
)

// A Store keeps tight bounds, each set under the hash of what it depends on. The zero Store is empty.
type Store struct {
	// Eager says that bounds are wanted even where the search could do without.
	Eager bool
	// Computed counts the sets of bounds that have been added.
	Computed int

	mutex   sync.Mutex
	entries []entry // the newest first
}

type entry struct {
	Hash   string       `json:"hash"`
	Fields state.Bounds `json:"fields"`
}

// A storeFile is a Store as JSON. Sum guards Bounds, since a range that has lost a value could hide a counterexample.
type storeFile struct {
	Format  string  `json:"format"`
	Version int     `json:"version"`
	Sum     string  `json:"sha256"`
	Bounds  []entry `json:"bounds"`
}

const (
	// StoreFormat is a text that every file of a store has.
	StoreFormat  = "oclfind bounds"
	storeVersion = 1
	maxEntries   = 16
)

// ErrLater marks a file that this release cannot read, and should not replace.
var ErrLater = errors.New("it is from a later release")

// Len returns how many sets of bounds the store has.
func (s *Store) Len() int { return len(s.entries) }

func (s *Store) lookup(hash string) (state.Bounds, bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	i := slices.IndexFunc(s.entries, func(e entry) bool { return e.Hash == hash })
	if i < 0 {
		return nil, false
	}
	return s.entries[i].Fields, true
}

func (s *Store) keep(hash string, bounds state.Bounds) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.Computed++
	s.entries = slices.Insert(s.entries[:min(len(s.entries), maxEntries-1)], 0, entry{hash, bounds})
}

func checksum(entries []entry) (string, error) {
	data, err := json.Marshal(entries)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]), err
}

// Encode returns the store as a file.
func (s *Store) Encode() ([]byte, error) {
	sum, err := checksum(s.entries)
	if err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(storeFile{StoreFormat, storeVersion, sum, s.entries}, "", " ")
	return append(data, '\n'), err
}

// Decode fills the store from a file. After an error, which says what is wrong with that, the store is as it was.
func (s *Store) Decode(data []byte) error {
	var file storeFile
	err := json.Unmarshal(data, &file)
	if file.Format == StoreFormat && file.Version > storeVersion {
		return fmt.Errorf("%w: it has version %d, and this one reads version %d", ErrLater, file.Version, storeVersion)
	}
	if sum, _ := checksum(file.Bounds); err != nil || file.Format != StoreFormat || file.Version != storeVersion || sum != file.Sum {
		return errors.New("it is damaged")
	}
	s.entries = file.Bounds
	return nil
}
