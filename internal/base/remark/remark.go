// Package remark holds what the engine has to say about a result. A remark states a
// fact and names no flag or field, so that each client can add advice in its own terms.
package remark

import (
	"fmt"
	"strings"
)

// A Code is the stable name of a kind of remark or diagnostic, such as "timed-out".
type Code string

// A Remark is one statement about a result. The zero Remark says nothing.
type Remark struct {
	Code Code
	Text string
	// Subject is the thing that advice would name, such as a key of the scope. It may be empty.
	Subject string
}

// New returns a remark with a formatted text.
func New(code Code, format string, args ...any) Remark {
	return Remark{Code: code, Text: fmt.Sprintf(format, args...)}
}

// About returns the remark with a subject.
func (r Remark) About(subject string) Remark {
	r.Subject = subject
	return r
}

// After returns the remark as the reason for a statement.
func (r Remark) After(statement string) Remark {
	r.Text = statement + ": " + r.Text
	return r
}

// An Advisor says what a client's user can do about a remark, or returns "". A nil Advisor gives no advice.
// Advice that starts with a colon or a semicolon continues the sentence as it is.
type Advisor func(code Code, subject string) string

// AdviseFrom returns the advisor that has a text for each of some codes. In a text, $ stands for the subject.
func AdviseFrom(texts map[Code]string) Advisor {
	return func(code Code, subject string) string { return strings.ReplaceAll(texts[code], "$", subject) }
}

// InCommand returns the code under which a client has its advice on a remark about a command that a model brings.
func InCommand(code Code) Code { return code + " in a command" }

// ForCommands returns the advisor for such a command, whose scope no request can change.
func (advise Advisor) ForCommands() Advisor {
	if advise == nil {
		return nil
	}
	return func(code Code, subject string) string { return advise(InCommand(code), subject) }
}

// Continues reports whether advice brings its own punctuation.
func Continues(advice string) bool { return strings.IndexAny(advice, ":;") == 0 }

// Word joins remarks into one line, each followed by its advice.
func (advise Advisor) Word(remarks ...Remark) string {
	var parts []string
	for _, r := range remarks {
		text := r.Text
		if advise != nil {
			if advice := advise(r.Code, r.Subject); Continues(advice) {
				text += advice
			} else if advice != "" {
				text += ": " + advice
			}
		}
		if text != "" {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, "; ")
}
