package properties

import (
	"strings"

	"github.com/oclfind/oclfind/internal/base/lazy"
	"github.com/oclfind/oclfind/internal/base/seq"
	"github.com/oclfind/oclfind/internal/base/source"
)

// A setting is a key with its value.
type setting struct {
	key, value     string
	keyPos, valPos source.Pos
}

// A section is one configuration of a file. That before the first header has no name.
type section struct {
	name     string
	settings []*setting
}

var (
	// noise matches a comment or the end of a continued line. It matches strings too, so that a comment sign inside one is passed over.
	noise       = lazy.Regexp(`'[^'\n]*'|(?:--|(?m:^)[#;]|[ \t][#;]).*|/\*(?s:.*?)\*/|\\[ \t]*\n`)
	lineSyntax  = lazy.Regexp(`.+`)
	header      = lazy.Regexp(`^\s*\[\s*(.*?)\s*\]\s*$`)
	keyAndValue = lazy.Regexp(`^[\s\p{Zs}]*([^=:]+?)[\s\p{Zs}]*[=:][\s\p{Zs}]*(.*?)[\s\p{Zs}]*$`)
)

// withoutComments blanks out comments and joins continued lines. Every other byte keeps its offset.
func withoutComments(text string) string {
	return noise().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '\'' {
			return match
		}
		blank := []byte(strings.Repeat(" ", len(match)))
		for i := range blank {
			if match[0] != '\\' && match[i] == '\n' {
				blank[i] = match[i]
			}
		}
		return string(blank)
	})
}

// readSection returns the section of that name, or the first if the name is empty.
func readSection(files *source.Files, path, name string) (*section, error) {
	file, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	sections, err := parse(file)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, s := range sections {
		if name == "" || s.name == name {
			return s, nil
		} else if s.name != "" {
			names = append(names, s.name)
		}
	}
	if name == "" {
		return nil, source.NewError(source.Missing, file.At(0), "the file has no configuration")
	}
	fault := source.NewError(source.UnknownName, source.Pos{}, "%s has no section %q", path, name)
	if len(names) > 0 {
		fault.Hint = "the sections are " + strings.Join(names, ", ")
	}
	return nil, fault.Suggest(name, names)
}

func parse(file *source.File) ([]*section, error) {
	var sections []*section
	var errs source.Errors
	var current *section
	named := map[string]*section{}
	enter := func(name string) {
		if named[name] == nil {
			named[name] = &section{name: name}
			sections = append(sections, named[name])
		}
		current = named[name]
	}
	text := withoutComments(file.Text)
	for _, span := range lineSyntax().FindAllStringIndex(text, -1) {
		line := text[span[0]:span[1]]
		if i := strings.IndexAny(line, "\uFFFD\x00"); i >= 0 {
			return nil, source.EncodingError(file.At(span[0] + i))
		}
		if match := header().FindStringSubmatch(line); match != nil {
			enter(match[1])
		} else if at := keyAndValue().FindStringSubmatchIndex(line); at != nil {
			if current == nil {
				enter("")
			}
			current.settings = append(current.settings, &setting{
				key: line[at[2]:at[3]], keyPos: file.Span(span[0]+at[2], span[0]+at[3]), value: line[at[4]:at[5]], valPos: file.Span(span[0]+at[4], span[0]+at[5]),
			})
		} else if rest := strings.TrimSpace(line); rest != "" {
			errs.Report(source.Syntax, file.Span(span[0]+strings.Index(line, rest), span[1]), `a line reads "key = value" or "[section]"`)
		}
	}
	return sections, errs.Err()
}

// first returns the setting of a key that counts, or nil.
func (s *section) first(key string) *setting {
	return seq.Find(s.settings, func(e *setting) bool { return e.key == key })
}

// An item is an element of a list.
type item struct {
	text   string
	quoted bool
	pos    source.Pos
}

var (
	listSyntax = lazy.Regexp(`^Set\s*\{(.*)\}$`)
	itemSyntax = lazy.Regexp(`^\s*('[^']*'|\([^()]*\)|[^,'()\s](?:[^,'()]*[^,'()\s])?)\s*(?:,|$)`)
)

// items returns the elements of Set{...}: strings, tuples with their brackets, and words.
func (s *setting) items() ([]item, error) {
	at := listSyntax().FindStringSubmatchIndex(s.value)
	if at == nil {
		return nil, source.NewError(source.Syntax, s.valPos, "%s takes a list", s.key).WithHint("write Set{%s}", strings.Trim(s.value, "{}"))
	}
	var list []item
	for start := at[2]; strings.TrimSpace(s.value[start:at[3]]) != ""; {
		match := itemSyntax().FindStringSubmatchIndex(s.value[start:at[3]])
		if match == nil {
			return nil, source.NewError(source.Syntax, s.valPos.File.At(s.valPos.Offset+start), "a value and then a comma should come here")
		}
		text := s.value[start+match[2] : start+match[3]]
		offset := s.valPos.Offset + start + match[2]
		list = append(list, item{text: strings.Trim(text, "'"), quoted: text[0] == '\'', pos: s.valPos.File.Span(offset, offset+len(text))})
		start += match[1]
	}
	return list, nil
}
