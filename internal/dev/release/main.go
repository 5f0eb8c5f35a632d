// Command release builds an archive of oclfind for each platform, without cgo, and a
// list of their checksums. Run it from the project's root; docs/install.md has the details.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

const allPlatforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"

func main() {
	dir := flag.String("o", "dist", "the `folder` for the archives")
	platforms := flag.String("platforms", allPlatforms, "the `list` of OS/ARCH to build for")
	flag.Parse()
	if err := release(*dir, strings.Split(*platforms, ",")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func release(dir string, platforms []string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, data, err := build(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(dir, name))
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o644)
}

// build returns the archive for one platform, and its name.
func build(platform string) (name string, data []byte, err error) {
	scratch, err := os.MkdirTemp("", "oclfind-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	system, arch, _ := strings.Cut(platform, "/")
	program, extension, pack := "oclfind", ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = "oclfind.exe", ".zip", packZip
	}
	binary := filepath.Join(scratch, program)
	if _, err := runGo([]string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}, "build", "-buildvcs=auto", "-trimpath", "-ldflags=-s -w", "-o", binary, "./cmd/oclfind"); err != nil {
		return "", nil, err
	}
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return "", nil, err
	}
	stem := strings.Join([]string{"oclfind", strings.Trim(info.Main.Version, "()"), system, arch}, "_")
	files, err := contents(binary, info)
	if err != nil {
		return "", nil, err
	}
	data, err = pack(inFolder(stem, files, info))
	return stem + extension, data, err
}

// runGo returns the output of a go command.
func runGo(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

// shipped are the project's files that go beside the program.
var shipped = []string{"CHANGELOG.md", "LICENSE", "README.md", "api.txt", "docs/*.*", "docs/*/*.*", "metamodels/*.yaml", "schemas/*.json"}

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
