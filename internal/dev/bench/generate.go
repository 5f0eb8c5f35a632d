package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

// generatedName is an argument that stands for a large input, such as generated:objects-1000.xmi.
var generatedName = regexp.MustCompile(`^generated:((classes|subclasses|objects|commands)-(\d+)\.\w+)$`)

// generate makes the inputs that a row names, and returns its arguments with their paths.
// The objects and commands are those of archive.yaml, in the row's folder.
func generate(binary string, r row, scratch string) ([]string, error) {
	args := make([]string, len(r.args))
	for i, arg := range r.args {
		match := generatedName.FindStringSubmatch(arg)
		args[i] = arg
		if match == nil {
			continue
		}
		args[i] = filepath.Join(scratch, match[1])
		n, err := strconv.Atoi(match[3])
		if err != nil {
			return nil, err
		}
		plain := filepath.Join(scratch, "plain.yaml")
		convert := exec.Command(binary, "convert", "-o", args[i])
		convert.Dir = r.dir
		switch match[2] {
		case "classes":
			convert.Args, err = append(convert.Args, plain), writeFile(plain, n, writeClasses)
		case "objects":
			convert.Args, err = append(convert.Args, "archive.yaml", "--snapshot", plain), writeFile(plain, n, writeObjects)
		case "subclasses":
			convert, err = nil, writeFile(args[i], n, writeSubclasses)
		default:
			convert, err = nil, writeFile(args[i], n, writeCommands)
		}
		if err != nil {
			return nil, err
		}
		if convert != nil {
			if out, err := convert.CombinedOutput(); err != nil {
				return nil, fmt.Errorf("%s: %w\n%s", arg, err, out)
			}
		}
	}
	return args, nil
}

// A printer writes formatted text, and keeps any error for later.
type printer func(format string, args ...any)

func writeFile(path string, n int, write func(printer, int)) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(file)
	write(func(format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }, n) // Flush reports the error
	return errors.Join(out.Flush(), file.Close())
}

// writeClasses writes a metamodel of n classes, each with features, an operation and invariants.
func writeClasses(p printer, n int) {
	p("name: Large\nclasses:\n")
	for i := range n {
		p("  C%d:\n", i)
		if i%10 > 0 {
			p("    extends: C%d\n", i-i%10)
		}
		p("    attributes: {n%[1]d: Integer, s%[1]d: String}\n", i)
		p("    references:\n      next%[1]d: {type: 'C%[2]d[*]', opposite: previous%[2]d}\n      previous%[1]d: C%[3]d[0..1]\n", i, (i+1)%n, (i+n-1)%n)
		p("    operations:\n      total%[1]d: {returns: Integer, body: n%[1]d + next%[1]d->collect(c | c.total%[2]d())->sum()}\n", i, (i+1)%n)
		p("    invariants:\n      own%[1]d: C%[1]d.allInstances()->isUnique(s%[1]d)\n      rising%[1]d: next%[1]d->forAll(c | c.n%[2]d > n%[1]d)\n", i, (i+1)%n)
	}
}

// Of the objects of an archive, a hundredth are users, a tenth are folders, and the rest are files.
func shares(n int) (users, folders, files int) { return n / 100, n / 10, n - n/100 - n/10 }

func writeObjects(p printer, n int) {
	users, folders, files := shares(n)
	p("User:\n")
	for i := range users {
		p("  u%[1]d: {login: user%[1]d}\n", i)
	}
	p("Folder:\n  d0: {name: root, number: 0}\n")
	for i := 1; i < folders; i++ {
		p("  d%[1]d: {name: folder%[1]d, number: %[1]d, parent: d%[2]d}\n", i, (i-1)/4)
	}
	p("File:\n")
	for i := range files {
		p("  f%[1]d: {name: file%[1]d, number: %[2]d, kind: text, size: %[3]d, folder: d%[4]d, owner: u%[5]d}\n", i, folders+i, i%1000, i%folders, i%users)
	}
}

// writeCommands writes a SOIL script for as many objects, in which each file's values are computed from other objects.
func writeCommands(p printer, n int) {
	users, folders, files := shares(n)
	for i := range users {
		p("!new User('u%[1]d')\n!u%[1]d.login := 'user%[1]d'\n", i)
	}
	for i := range folders {
		p("!new Folder('d%[1]d')\n!d%[1]d.name := 'folder%[1]d'\n!d%[1]d.number := %[1]d\n", i)
		if i > 0 {
			p("!insert (d%d, d%d) into Folder_folders\n", (i-1)/4, i)
		}
	}
	for i := range files {
		p("!new File('f%[1]d')\n!insert (d%[2]d, f%[1]d) into Folder_files\n!insert (f%[1]d, u%[3]d) into File_owner\n!f%[1]d.kind := Kind::text\n", i, i%folders, i%users)
		p("!f%[1]d.name := f%[1]d.folder.name + '%[1]d'\n!f%[1]d.number := %[2]d\n!f%[1]d.size := f%[1]d.folder.files->size()\n", i, folders+i)
	}
}

func writeSubclasses(printf printer, n int) {
	printf("classes:\n  Node:\n    abstract: true\n    attributes: {name: String}\n")
	printf("    references: {kids: {type: 'Node[*]', containment: true}, ref: 'Node[0..1]'}\n")
	printf("    invariants: {distinct: kids->isUnique(name)}\n")
	for i := range n {
		printf("  S%d: {extends: Node}\n", i)
	}
}
