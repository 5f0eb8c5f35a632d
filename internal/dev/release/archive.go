package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"
)

// shipped are the project's files that go beside the program.
var shipped = []string{"CHANGELOG.md", "LICENSE", "README.md", "api.txt", "docs/*.*", "metamodels/*.yaml", "schemas/*.json"}

// contents returns the files of an archive: the program, the manual, and the licence of each module that is linked in.
func contents(binary string, info *buildinfo.BuildInfo) (fstest.MapFS, error) {
	program, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	files := fstest.MapFS{filepath.Base(binary): {Data: program, Mode: 0o755}}
	if _, err := addFiles(files, ".", ".", shipped...); err != nil {
		return nil, err
	}
	for _, module := range info.Deps {
		dir, err := runGo(nil, "list", "-m", "-f", "{{.Dir}}", module.Path)
		if err != nil {
			return nil, err
		}
		if n, err := addFiles(files, path.Join("licences", module.Path), dir, "LICEN[CS]E*", "Licen[cs]e*", "NOTICE*", "licenses/*"); n == 0 || err != nil {
			return nil, errors.Join(fmt.Errorf("the licence of %s cannot be read", module.Path), err)
		}
	}
	return files, nil
}

// addFiles puts the files of dir that match the patterns under a folder, and counts them.
func addFiles(files fstest.MapFS, folder, dir string, patterns ...string) (n int, err error) {
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(dir), pattern) // only a bad pattern fails
		for _, name := range names {
			data, err := fs.ReadFile(os.DirFS(dir), name)
			if err != nil {
				return n, err
			}
			files[path.Join(folder, name)] = &fstest.MapFile{Data: data, Mode: 0o644}
			n++
		}
	}
	return n, nil
}

// inFolder moves the files into one folder and dates them by the commit, so that the same commit gives the same archive.
func inFolder(folder string, files fstest.MapFS, info *buildinfo.BuildInfo) fs.FS {
	date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, setting := range info.Settings {
		if committed, err := time.Parse(time.RFC3339, setting.Value); setting.Key == "vcs.time" && err == nil {
			date = committed
		}
	}
	moved := fstest.MapFS{}
	for name, file := range files {
		name = path.Join(folder, name)
		moved[name] = &fstest.MapFile{Data: file.Data, Mode: file.Mode, ModTime: date}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			moved[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: date}
		}
	}
	return moved
}

func packTar(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	zipped := gzip.NewWriter(&data)
	archive := tar.NewWriter(zipped)
	err := errors.Join(archive.AddFS(files), archive.Close(), zipped.Close())
	return data.Bytes(), err
}

func packZip(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return data.Bytes(), err
}
