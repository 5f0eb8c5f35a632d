package source

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the largest file that is read, in bytes.
const MaxFileSize = 64 << 20

// ReadBytes reads a whole file of at most MaxFileSize bytes.
func ReadBytes(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, MaxFileSize+1))
	if err != nil {
		return nil, FileError(path, err)
	}
	if len(data) > MaxFileSize {
		return nil, fmt.Errorf("%s: the file is over the size limit of %d MB", path, MaxFileSize>>20)
	}
	return data, nil
}

// FileError words a failed system call as "path: cause".
func FileError(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}

// ReadFile reads a text file as Decode does.
func ReadFile(path string) (*File, error) {
	data, err := ReadBytes(path)
	if err != nil {
		return nil, err
	}
	return Decode(path, data)
}

// Decode turns bytes into a file. They are UTF-8 unless a byte-order mark says
// UTF-16. Bytes that are neither become U+FFFD; see [File.CheckEncoding].
func Decode(name string, data []byte) (*File, error) { return DecodeAs(name, data, unicode.UTF8) }

// DecodeAs is Decode for a file that declares its encoding. Every line of the
// result ends in \n, so that a string of several lines is the same on any system.
func DecodeAs(name string, data []byte, declared encoding.Encoding) (*File, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(declared.NewDecoder()), data)
	if err != nil {
		return nil, FileError(name, err)
	}
	return NewFile(name, strings.ReplaceAll(strings.ReplaceAll(string(text), "\r\n", "\n"), "\r", "\n")), nil
}

// CheckEncoding reports the first character that Decode could not read.
func (f *File) CheckEncoding() error {
	if i := strings.IndexAny(f.Text, "\uFFFD\x00"); i >= 0 {
		return EncodingError(f.At(i))
	}
	return nil
}

// EncodingError reports a character at pos that Decode could not read.
func EncodingError(pos Pos) *Error {
	return Errorf(pos, "the file is not UTF-8 here").WithHint("save it as UTF-8, or as UTF-16 with a byte-order mark")
}

// Absolute returns the path by which a file is known, however it was reached.
func Absolute(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path
}

// HasExtension reports whether a path ends in an extension such as ".use", in any case.
func HasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
