// Command bench times whole runs of oclfind and, if it is given one, of a peer
// on the same files. Run it from the project's root; docs/performance.md has the method.
package main

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A row is one query with its known verdict.
type row struct {
	name, verdict, bitwidth string
	args                    []string
}

type options struct {
	suite, peer string
	only        *regexp.Regexp
	runs        int
	timeout     time.Duration
}

func main() {
	o := options{only: regexp.MustCompile("")}
	flag.StringVar(&o.suite, "suite", "testdata/bench/suite.tsv", "the `table` of queries")
	flag.StringVar(&o.peer, "peer", "", "the peer's `command`, which is run as COMMAND MODEL PROPERTIES SECTION")
	flag.Func("only", "run the rows whose names match this `pattern`", func(pattern string) (err error) {
		o.only, err = regexp.Compile(pattern)
		return err
	})
	flag.IntVar(&o.runs, "runs", 5, "how often to run oclfind on each row; the median counts")
	flag.DurationVar(&o.timeout, "timeout", time.Minute, "the limit on each run")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/bench [flags] [MODEL and flags of one query that has a witness]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func readSuite(path string) ([]row, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	table := csv.NewReader(strings.NewReader(string(data)))
	table.Comma, table.Comment, table.FieldsPerRecord = '\t', '#', 4
	records, err := table.ReadAll()
	if err != nil || len(records) == 0 {
		return nil, errors.Join(fmt.Errorf("%s is no table of queries", path), err)
	}
	var rows []row
	for _, r := range records[1:] {
		rows = append(rows, row{r[0], r[1], r[2], strings.Fields(r[3])})
	}
	return rows, nil
}

func run(o options, query []string) error {
	rows, dir := []row{{"query", "found", "-", query}}, "."
	if len(query) == 0 {
		var err error
		if rows, err = readSuite(o.suite); err != nil {
			return err
		}
		dir = filepath.Dir(o.suite)
	}
	scratch, err := os.MkdirTemp("", "oclfind-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	binary := filepath.Join(scratch, "oclfind.exe")
	if out, err := exec.Command("go", "build", "-o", binary, "./cmd/oclfind").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}

	const layout = "%-18s %-8s %8s %6s   %-8s %8s %6s %8s\n"
	fmt.Printf(layout, "row", "oclfind", "s", "MB", "peer", "s", "MB", "ratio")
	var ratios []float64
	var wrong []error
	for _, r := range rows {
		if !o.only.MatchString(r.name) {
			continue
		}
		ours, theirs, ratio := measureOurs(binary, dir, r, o), measurement{}, ""
		if ours.verdict != r.verdict {
			wrong = append(wrong, fmt.Errorf("%s: oclfind says %s, not %s", r.name, ours.verdict, r.verdict))
		}
		if o.peer != "" && r.bitwidth != "-" {
			theirs = measurePeer(dir, r, o)
		}
		if ours.verdict == r.verdict && theirs.verdict == r.verdict {
			ratios = append(ratios, theirs.time.Seconds()/ours.time.Seconds())
			ratio = fmt.Sprintf("%.1f", ratios[len(ratios)-1])
		}
		fmt.Printf(layout, r.name, ours.verdict, ours.seconds(), ours.megabytes(), theirs.verdict, theirs.seconds(), theirs.megabytes(), ratio)
	}
	if len(ratios) > 0 {
		logs, least := 0.0, math.Inf(1)
		for _, ratio := range ratios {
			logs, least = logs+math.Log(ratio), min(least, ratio)
		}
		fmt.Printf("geometric mean of %d ratios: %.1f; least: %.1f\n", len(ratios), math.Exp(logs/float64(len(ratios))), least)
	}
	return errors.Join(wrong...)
}
