// Package sarif holds the part of SARIF 2.1.0 in which findings are reported to editors and CI.
package sarif

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
)

// A Log is a whole document.
type Log struct {
	Version string `json:"version"`
	Runs    []run  `json:"runs"`
}

type run struct {
	Tool struct {
		Driver struct {
			Name  string `json:"name"`
			Rules []rule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	ColumnKind string   `json:"columnKind"`
	Results    []result `json:"results"`
}

type rule struct {
	ID string `json:"id"`
}

type result struct {
	RuleID       string            `json:"ruleId"`
	Kind         Kind              `json:"kind"`
	Level        string            `json:"level"`
	Message      message           `json:"message"`
	Locations    []location        `json:"locations,omitempty"`
	Suppressions []suppression     `json:"suppressions,omitempty"`
	Properties   map[string]string `json:"properties,omitempty"`
}

type message struct {
	Text string `json:"text"`
}

type suppression struct {
	Kind string `json:"kind"`
}

type location struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region *region `json:"region,omitempty"`
	} `json:"physicalLocation"`
}

type region struct {
	Line   int `json:"startLine"`
	Column int `json:"startColumn,omitempty"`
}

// A Kind says what a result says about its rule.
type Kind string

// The kinds.
const (
	Fail Kind = "fail"
	Pass Kind = "pass"
	Open Kind = "open" // it could not be decided
)

// A Finding is one result.
type Finding struct {
	Rule, Text   string
	Kind         Kind
	Fatal        bool // a failure is an error, not a warning
	Accepted     bool
	File         string // may be empty
	Line, Column int    // from 1; 0 if not known
	Properties   map[string]string
}

// New returns the log of one run of oclfind.
func New(findings []Finding) Log {
	r := run{ColumnKind: "unicodeCodePoints", Results: []result{}}
	r.Tool.Driver.Name, r.Tool.Driver.Rules = "oclfind", []rule{}
	for _, f := range findings {
		if !slices.Contains(r.Tool.Driver.Rules, rule{f.Rule}) {
			r.Tool.Driver.Rules = append(r.Tool.Driver.Rules, rule{f.Rule})
		}
		r.Results = append(r.Results, f.result())
	}
	return Log{"2.1.0", []run{r}}
}

func (f Finding) result() result {
	res := result{RuleID: f.Rule, Kind: f.Kind, Level: "none", Message: message{f.Text}, Properties: f.Properties}
	if f.Kind == Fail {
		res.Level = map[bool]string{true: "error", false: "warning"}[f.Fatal]
	}
	if f.Accepted {
		res.Suppressions = []suppression{{"external"}}
	}
	if f.File == "" {
		return res
	}
	var place location
	uri := url.URL{Path: filepath.ToSlash(f.File)}
	if filepath.IsAbs(f.File) {
		uri.Scheme, uri.Path = "file", filepath.ToSlash(filepath.Join("/", f.File))
	}
	if given, err := url.Parse(f.File); err == nil && len(given.Scheme) > 1 && strings.HasPrefix(given.Path, "/") {
		uri = *given
	}
	place.Physical.Artifact.URI = uri.String()
	if f.Line > 0 {
		place.Physical.Region = &region{f.Line, f.Column}
	}
	res.Locations = []location{place}
	return res
}
