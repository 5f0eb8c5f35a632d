// Command release builds an archive of oclfind for each platform, without cgo, and a
// list of their checksums. Run it from the project's root; docs/install.md has the details.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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
