package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestSaveKeepsWhatWasRead(t *testing.T) {
	for _, test := range []struct {
		role        role
		save, cache bool // whether Save and SaveCache may replace it
	}{{asInput, false, false}, {asCache, false, true}, {asCandidate, true, true}} {
		for _, asNewCache := range []bool{false, true} {
			files, path := &Files{}, filepath.Join(t.TempDir(), "file")
			if err := files.Save(path, []byte("old")); err != nil {
				t.Fatal(err)
			}
			if _, err := files.read(path, test.role); err != nil {
				t.Fatal(err)
			}
			save, allowed := files.Save, test.save
			if asNewCache {
				save, allowed = files.SaveCache, test.cache
			}
			err := save(path, []byte("new"))
			now, _ := os.ReadFile(path)
			replaced := err == nil && string(now) == "new"
			refused := err != nil && strings.Contains(err.Error(), "would replace") && string(now) == "old"
			if allowed && !replaced || !allowed && !refused {
				t.Errorf("role %d, as a cache %t: the file holds %q, and the error is %v", test.role, asNewCache, now, err)
			}
			if err := new(Files).Save(path, nil); err != nil {
				t.Errorf("another run cannot replace the file: %v", err)
			}
		}
	}
}

func TestFilesInMemory(t *testing.T) {
	files := &Files{FS: fstest.MapFS{"a/b.txt": {Data: []byte("text")}, "a/c/d.txt": {}}}
	for _, path := range []string{"a/b.txt", "/a/b.txt", "./a/c/../b.txt"} {
		if data, err := files.ReadBytes(path); string(data) != "text" || files.Absolute(path) != filepath.FromSlash("/a/b.txt") {
			t.Errorf("%s is %s and holds %q: %v", path, files.Absolute(path), data, err)
		}
	}
	if _, err := files.ReadBytes("../a/b.txt"); err == nil {
		t.Error("a file above the root was read")
	}
	if !files.HasRead("/a/b.txt") || files.HasRead("a/c/d.txt") {
		t.Error("the wrong files are recorded")
	}
	var walked []string
	err := files.WalkDir("/a", func(path string, _ fs.DirEntry, err error) error {
		walked = append(walked, filepath.ToSlash(path))
		return err
	})
	if got := strings.Join(walked, " "); err != nil || got != "/a /a/b.txt /a/c /a/c/d.txt" {
		t.Errorf("walked %s: %v", got, err)
	}
}

func TestSaveKeepsTheFileBehindAnUnsavedBuffer(t *testing.T) {
	t.Chdir(t.TempDir())
	files := &Files{FS: fstest.MapFS{"m.yaml": {}}}
	if err := files.Save("m.yaml", nil); err != nil {
		t.Fatal(err)
	}
	if _, err := files.ReadBytes("m.yaml"); err != nil {
		t.Fatal(err)
	}
	if err := files.Save("./m.yaml", nil); err == nil || !strings.Contains(err.Error(), "would replace") {
		t.Errorf("got %v", err)
	}
}

func TestSaveWritesThroughLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	files := &Files{}
	if err := files.MakeDir("a/b"); err != nil {
		t.Fatal(err)
	}
	links := map[string]string{"first": "short/second", "short": "a/b", "a/b/second": "../new", "cycle": "cycle", "astray": "missing/new"}
	for link, target := range links {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	if !SamePlace("first", "a/new") || SamePlace("first", "new") {
		t.Error("the links lead to the wrong place")
	}
	for _, text := range []string{"made", "replaced"} {
		err := files.Save("first", []byte(text))
		if now, _ := os.ReadFile("a/new"); err != nil || string(now) != text {
			t.Errorf("the file holds %q, not %q: %v", now, text, err)
		}
	}
	if files.Save("cycle", nil) == nil || files.Save("astray", nil) == nil || files.CheckSave("astray") == nil {
		t.Error("a link that leads to no folder is accepted")
	}
	for link := range links {
		if _, err := os.Readlink(link); err != nil {
			t.Error(err)
		}
	}
}
