package memory

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
)

// A Size is a number of bytes. It is spelt with its unit, as in 500MB or 1.5GB.
type Size int64

// The units.
const (
	MB Size = 1 << 20
	GB Size = 1 << 30
)

func (s Size) String() string {
	if s%GB == 0 {
		return fmt.Sprintf("%dGB", s/GB)
	}
	return fmt.Sprintf("%dMB", s/MB)
}

var spelling = lazy.Regexp(`^(\d{1,7}(?:\.\d+)?) ?([MG])(?:I?B)?$`)

// MarshalText spells the size.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size.
func (s *Size) UnmarshalText(text []byte) error {
	parts := spelling().FindStringSubmatch(strings.ToUpper(string(text)))
	if parts == nil {
		return errors.New("expected a size in MB or GB, such as 500MB or 2GB")
	}
	n, err := strconv.ParseFloat(parts[1], 64)
	*s = Size(n * float64(map[string]Size{"M": MB, "G": GB}[parts[2]]))
	return err
}
