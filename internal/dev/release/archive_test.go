package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/buildinfo"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestArchivesHoldTheProgramAndItsPapers(t *testing.T) {
	t.Chdir("../../..")
	binary := filepath.Join(t.TempDir(), "oclfind")
	if err := os.WriteFile(binary, []byte("a program"), 0o600); err != nil {
		t.Fatal(err)
	}
	info := &buildinfo.BuildInfo{Deps: []*debug.Module{{Path: "github.com/spf13/cobra"}}}
	files := inFolder("top", must(contents(binary, info)), info)

	inTar, inZip := map[string]fs.FileMode{}, map[string]fs.FileMode{}
	for archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(packTar(files)))))); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		inTar[must(header, err).Name] = header.FileInfo().Mode()
	}
	zipped := must(packZip(files))
	for _, file := range must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		inZip[file.Name] = file.Mode()
	}
	if !maps.Equal(inTar, inZip) {
		t.Errorf("the archives differ:\n%v\n%v", inTar, inZip)
	}
	for name, want := range map[string]fs.FileMode{
		"top/": fs.ModeDir | 0o755, "top/oclfind": 0o755, "top/LICENSE": 0o644, "top/docs/install.md": 0o644,
		"top/docs/search/scopes.md": 0o644, "top/docs/images/cpl-witness.svg": 0o644,
		"top/licences/github.com/spf13/cobra/LICENSE.txt": 0o644,
	} {
		if inTar[name] != want {
			t.Errorf("%s has mode %v, want %v", name, inTar[name], want)
		}
	}
}
