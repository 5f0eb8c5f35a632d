// Package soil reads and writes snapshots as the scripts that build them in USE's shell.
package soil

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/source"
	"github.com/oclfind/oclfind/internal/grammar/generated/usegen"
	"github.com/oclfind/oclfind/internal/grammar/parser"
	"github.com/oclfind/oclfind/internal/metamodels/format/use"
	"github.com/oclfind/oclfind/internal/ocl/check"
	"github.com/oclfind/oclfind/internal/ocl/core"
	"github.com/oclfind/oclfind/internal/ocl/types"
	"github.com/oclfind/oclfind/internal/ocl/value"
)

// Limits on a script.
const (
	maxOpened = 10_000 // files that it opens in all
	maxErrors = 100
)

// A shell runs the lines of a script.
type shell struct {
	*world
	ctx          context.Context
	files        *source.Files
	checker      *check.Reader
	associations map[string]*core.Association // by name and by spelling
	initials     map[*types.Feature]*core.Constraint
	failed       map[string]bool // names that a faulty command would have defined
	running      []string        // the absolute paths of the opened scripts that have not ended
	opened       int
	quit         bool
	errs         source.Errors
}

// errReported ends a command that fails only because an earlier one did.
var errReported = errors.New("already reported")

// Read runs a script, and returns the snapshot that it builds. files reads the scripts that it opens.
func Read(files *source.Files, path string, data []byte, m *core.Model) (*value.Snapshot, error) {
	sh := &shell{
		world: newWorld(use.NewView(m)), ctx: context.Background(), files: files, checker: check.NewReader(m, nil),
		initials: map[*types.Feature]*core.Constraint{}, failed: map[string]bool{}, associations: map[string]*core.Association{},
	}
	for _, a := range sh.view.Associations {
		sh.associations[a.Name], sh.associations[sh.view.Spell(a.Name)] = a, a
	}
	for _, other := range m.Others {
		if other.Class == nil {
			continue
		}
		if f := other.Class.Feature(other.Name); f != nil && sh.view.Attribute(f) && m.Declared[f].Init == other.Text {
			sh.initials[f] = other
		}
	}
	file, err := source.Decode(path, data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(file.Text) == "" {
		return nil, source.NewError(source.Missing, file.At(0), "the file is empty").WithHint("a script with only a comment is the empty snapshot")
	}
	sh.run(file)
	if err := sh.errs.Err(); err != nil {
		return nil, err
	}
	return sh.snapshot(), nil
}

// lastLine ends a command of several lines, which a line with a backslash begins.
var lastLine = lazy.Regexp(`\n[ \t]*\.[ \t]*(?:\n|$)`)

func (sh *shell) run(file *source.File) {
	text := file.Text
	for start := 0; !sh.quit && len(sh.errs) < maxErrors; {
		rest := strings.TrimLeftFunc(text[start:], func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
		start = len(text) - len(rest)
		if rest == "" {
			return
		}
		length := strings.IndexByte(rest, '\n')
		if length < 0 {
			length = len(rest)
		}
		switch {
		case strings.HasPrefix(rest, "/*"):
			length = strings.Index(rest[2:], "*/") + 4
			if length < 4 {
				sh.errs.Report(source.Syntax, file.At(start), "this comment has no end")
				return
			}
		case strings.TrimSpace(rest[:length]) == `\`:
			last := lastLine().FindStringIndex(rest)
			if last == nil {
				sh.errs.Report(source.Syntax, file.At(start), "this command has no end").WithHint("end it with a line that holds only a full stop")
				return
			}
			if body := strings.TrimLeftFunc(rest[1:last[0]], unicode.IsSpace); body != "" {
				sh.line(file, start+last[0]-len(body), start+last[0])
			}
			length = last[1]
		default:
			sh.line(file, start, start+length)
		}
		start += length
	}
}

// harmless holds the commands of the shell that do not change the state.
var harmless = []string{"check", "info", "help", "coverage", "step", "delay"}

// line runs one command, which does not start with white space.
func (sh *shell) line(file *source.File, start, end int) {
	text := file.Text[start:end]
	if statement := strings.TrimLeft(text, "!"); statement != text {
		if !sh.plain(strings.TrimSpace(statement), file.Span(end-len(statement), end)) {
			sh.statements(file.Slice(end-len(statement), end))
		}
		return
	}
	switch word := strings.Fields(text)[0]; {
	case strings.HasPrefix(word, "--"), strings.HasPrefix(word, "//"), word[0] == '?', word[0] == ':', slices.Contains(harmless, word):
	case word == "exit", word == "quit", word == "q":
		sh.quit = true
	case word == "reset":
		sh.world = newWorld(sh.view)
	case word == "open", word == "read", word == "readq":
		sh.errs.Add(sh.open(file.Span(start, end), strings.TrimPrefix(strings.TrimSpace(text[len(word):]), "-q ")))
	case strings.ContainsAny(word, "\uFFFD\x00"):
		sh.errs.Add(source.EncodingError(file.At(start)))
	default:
		sh.errs.Report(source.Syntax, file.At(start), "a snapshot cannot use the command %q", word).WithHint("a statement starts with !, as in !new Person('ada')")
	}
}

// open runs another script. Opening a model only empties the state, since the model is given.
func (sh *shell) open(pos source.Pos, name string) error {
	path := filepath.FromSlash(strings.ReplaceAll(strings.Trim(name, `"' `), `\`, "/"))
	if source.HasExtension(path, ".use") {
		sh.world = newWorld(sh.view)
		return nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(pos.File.Name), path)
	}
	absolute := sh.files.Absolute(path)
	sh.opened++
	switch {
	case slices.Contains(sh.running, absolute):
		sh.quit = true
		return source.NewError(source.Cycle, pos, "the scripts open each other in a cycle: %s is already running", path)
	case sh.opened > maxOpened:
		sh.quit = true
		return source.NewError(source.Limit, pos, "the script opens more files than the limit of %d", maxOpened)
	}
	file, err := sh.files.ReadFile(path)
	if err != nil {
		return source.NewError(source.FileAccess, pos, "cannot open %v", err)
	}
	sh.running = append(sh.running, absolute)
	sh.run(file)
	sh.running = sh.running[:len(sh.running)-1]
	return nil
}

func (sh *shell) statements(text source.Snippet) {
	c := command{shell: sh, input: parser.NewInput(text)}
	tree, err := parser.Run(c.input, usegen.NewUSELexer, usegen.NewUSEParser, (*usegen.USEParser).Command)
	if err != nil {
		sh.errs.Add(err)
		return
	}
	for _, statement := range tree.AllShellStatement() {
		if err := c.shellStatement(statement); !errors.Is(err, errReported) {
			sh.errs.Add(err)
		}
	}
}
