package source

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// FileError words a failed system call as "path: cause".
func FileError(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &Error{Code: FileAccess, Message: path + ": " + err.Error(), cause: err}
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
	return NewError(Encoding, pos, "the file is not UTF-8 here").WithHint("save it as UTF-8, or as UTF-16 with a byte-order mark")
}

// HasExtension reports whether a path ends in an extension such as ".use", in any case.
func HasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}
