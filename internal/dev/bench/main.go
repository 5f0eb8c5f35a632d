// Command bench times whole runs of oclfind and, if it is given one, of a peer
// on the same files. Run it from the project's root; docs/performance.md has the method.
package main

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"
)

type options struct {
	suite, peer string
	scratch     string // a folder
	only        *regexp.Regexp
	runs        int
	timeout     time.Duration
}

func main() {
	o := options{only: regexp.MustCompile("")}
	flag.StringVar(&o.suite, "suite", "testdata/bench/*.tsv", "the `tables` of commands, as a pattern")
	flag.StringVar(&o.peer, "peer", "", "the peer's `command`, which is run as COMMAND MODEL PROPERTIES SECTION")
	flag.Func("only", "run the rows whose names match this `pattern`", func(pattern string) (err error) {
		o.only, err = regexp.Compile(pattern)
		return err
	})
	flag.IntVar(&o.runs, "runs", 5, "how often to run oclfind on each row; the median counts")
	flag.DurationVar(&o.timeout, "timeout", time.Minute, "the limit on each run")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run ./internal/dev/bench [flags] [MODEL and flags of one query that has a witness]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if err := run(o, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func chooseRows(o options, query []string) (rows []row, err error) {
	if len(query) > 0 {
		return []row{{"query", "found", "-", append([]string{"find"}, query...), "."}}, nil
	}
	paths, err := filepath.Glob(o.suite)
	for _, path := range paths {
		more, failure := readSuite(path)
		rows, err = append(rows, more...), errors.Join(err, failure)
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return !o.only.MatchString(r.name) })
	if len(rows) == 0 && err == nil {
		err = fmt.Errorf("no row of %s is chosen", o.suite)
	}
	return rows, err
}

func run(o options, query []string) error {
	rows, err := chooseRows(o, query)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "oclfind-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	o.scratch = scratch
	binary := filepath.Join(scratch, "oclfind.exe")
	if out, err := exec.Command("go", "build", "-o", binary, "./cmd/oclfind").CombinedOutput(); err != nil {
		return fmt.Errorf("go build: %w\n%s", err, out)
	}

	const layout = "%-26s %-28s %8s %8s %6s   %-8s %8s %6s %8s\n"
	fmt.Printf(layout, "row", "oclfind", "s", "CPU s", "MB", "peer", "s", "MB", "ratio")
	var ratios []float64
	var times []time.Duration
	var wrong []error
	for _, r := range rows {
		if r.args, err = generate(binary, r, scratch); err != nil {
			return err
		}
		ours, theirs, ratio := measureOurs(binary, r, o), measurement{}, ""
		if times = append(times, ours.time); ours.answer != r.answer {
			wrong = append(wrong, fmt.Errorf("%s: oclfind says %s, not %s", r.name, ours.answer, r.answer))
		}
		if o.peer != "" && r.bitwidth != "-" {
			theirs = measurePeer(r, o)
		}
		if ours.answer == r.answer && theirs.answer == r.answer {
			ratios = append(ratios, theirs.time.Seconds()/ours.time.Seconds())
			ratio = fmt.Sprintf("%.1f", ratios[len(ratios)-1])
		}
		fmt.Printf(layout, r.name, ours.answer, ours.seconds(), fmt.Sprintf("%.3f", ours.cpu.Seconds()), ours.megabytes(), theirs.answer, theirs.seconds(), theirs.megabytes(), ratio)
	}
	slices.Sort(times)
	fmt.Printf("median of %d rows: %.3f s\n", len(times), times[len(times)/2].Seconds())
	if len(ratios) > 0 {
		logs, least := 0.0, math.Inf(1)
		for _, ratio := range ratios {
			logs, least = logs+math.Log(ratio), min(least, ratio)
		}
		fmt.Printf("geometric mean of %d ratios: %.1f; least: %.1f\n", len(ratios), math.Exp(logs/float64(len(ratios))), least)
	}
	return errors.Join(wrong...)
}
