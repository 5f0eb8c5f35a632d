package source

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/base/remark"
)

func TestEndIsThatOfTheTokenUnlessRecorded(t *testing.T) {
	file := NewFile("f", "größe2 'a b' 1.5 (x)\n")
	for _, want := range []string{"größe2", "'a b'", "1.5", "("} {
		pos := file.At(strings.Index(file.Text, want))
		if got := file.Text[pos.Offset:pos.End().Offset]; got != want {
			t.Errorf("the token is %q, want %q", got, want)
		}
	}
	last := file.At(len(file.Text))
	if file.At(0).To(last).End() != last || last.To(file.At(0)).End() != last || (Pos{}).End() != (Pos{}) {
		t.Error("a recorded end, the end of the file or no place has the wrong end")
	}
}

func TestNotesAndAdviceAreShown(t *testing.T) {
	file := NewFile("f", "a a")
	var errs Errors
	errs.Report(Duplicate, file.At(2), "twice").WithNote(file.At(0), "first here").WithNote(Pos{}, "nowhere").About("a")
	errs.Report(Duplicate, Pos{}, "again").WithHint("its own")
	err := Advise(errs.Err(), func(code remark.Code, subject string) string { return string(code) + " " + subject })
	want := "f:1:3: twice\n    1 | a a\n      |   ^\n  note: f:1:1: first here\n  hint: duplicate a\nagain\n  hint: its own"
	if err.Error() != want {
		t.Errorf("got\n%v\nwant\n%s", err, want)
	}
}

func TestAdviceContinuesTheMessageOnce(t *testing.T) {
	advise := func(remark.Code, string) string { return "; give it" }
	if err := Advise(Advise(NewError(Missing, Pos{}, "no file"), advise), advise); err.Error() != "no file; give it" {
		t.Errorf("got %v", err)
	}
}

func TestFileErrorKeepsItsCauseAndContext(t *testing.T) {
	var errs Errors
	errs.Add(fmt.Errorf("no formula: %w", FileError("f", fs.ErrNotExist)))
	if e := errs[0]; e.Code != FileAccess || e.Message != "no formula: f: file does not exist" || !errors.Is(e, fs.ErrNotExist) {
		t.Errorf("got %+v", *e)
	}
}
