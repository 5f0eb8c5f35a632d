package java_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/app"
)

var javac = flag.Bool("javac", false, "compile the counterexamples with javac, and run them")

func request(path, operation string) (r app.OperationRequest) {
	r.Model, r.Operation, r.Tight, r.Max = []string{path}, operation, "auto", new(3)
	return r
}

// eachMarked visits the methods of a file that follow a comment with one of some words.
func eachMarked(t *testing.T, path, words string, visit func(t *testing.T, method, word, rest string)) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	marked := regexp.MustCompile(`(?m)^    // (` + words + `) ?(.*)\n(?:\s*(?:// ?@|@|/\*@ requires).*\n)*[^(]*?(\w+)\(`)
	all := marked.FindAllStringSubmatchIndex(string(text), -1)
	if len(all) == 0 {
		t.Fatal("no method is marked")
	}
	for _, at := range all {
		classes := regexp.MustCompile(`class (\w+)`).FindAllStringSubmatch(string(text[:at[0]]), -1)
		method := classes[len(classes)-1][1] + "::" + string(text[at[6]:at[7]])
		t.Run(method, func(t *testing.T) { visit(t, method, string(text[at[2]:at[3]]), string(text[at[4]:at[5]])) })
	}
}

func TestContracts(t *testing.T) {
	checkVerdicts(t, "testdata/Contracts.java")
	checkVerdicts(t, "testdata/Payload.java")
	checkVerdicts(t, "testdata/Calls.java")
}

// The check of one method assumes the static invariants, so it has to look at the initial values too.
func TestInitialValues(t *testing.T) {
	for _, c := range []struct{ name, want, members string }{
		{"wrong", "violated", "static int x = 0; /*@ static invariant x > 0; @*/"},
		{"right", "holds", "static int y = 2, x = y - 1; /*@ static invariant x > 0; @*/"},
		{"forward", "violated", "static int x = C.y, y = 1; /*@ static invariant x > 0; @*/"},
		{"unsatisfiable", "violated", "static int x; /*@ static invariant x > 0 && x < 0; @*/"},
		{"array", "holds", "static int x; static int[] a = {1, 2}; /*@ static invariant a.length == 2 && a[1] == 2; @*/"},
		{"null", "violated", "static int x; static C c; /*@ static invariant c.z == 0 || true; @*/ int z;"},
		{"unread", "holds", `static int x; static C c; static String s = "s";`},
		{"order", "first used", "static class D { static int y = 1; } static int x = D.y; /*@ static invariant x > 0; @*/"},
	} {
		t.Run(c.name, func(t *testing.T) {
			path := save(t, t.TempDir(), "C.java", "class C { "+c.members+" static int get() { return x; } }")
			got, err := new(app.App).VerifyOperation(t.Context(), request(path, "C::get"))
			if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && string(got.Verdict) != c.want {
				t.Errorf("got %+v, %v, want %s", got, err, c.want)
			}
		})
	}
}

func checkVerdicts(t *testing.T, path string) {
	t.Helper()
	eachMarked(t, path, "holds|violated|error", func(t *testing.T, method, want, detail string) {
		got, err := new(app.App).VerifyOperation(t.Context(), request(path, method))
		switch {
		case want == "error":
			if err == nil || !strings.Contains(err.Error(), detail) || !strings.Contains(err.Error(), filepath.Base(path)+":") {
				t.Errorf("got %v, want an error with %q and a position", err, detail)
			}
		case err != nil:
			t.Fatal(err)
		case string(got.Verdict) != want:
			t.Errorf("got %s, want %s", got.Verdict, want)
		case want == "violated" && !strings.HasSuffix("::"+got.Violations[0].Constraint, "::"+detail):
			t.Errorf("got %s, want the clause %s", got.Violations[0].Text(), detail)
		}
	})
}

func TestOutcomes(t *testing.T) {
	const path = "testdata/Semantics.java"
	eachMarked(t, path, "returns|throws", func(t *testing.T, method, word, rest string) {
		got, err := new(app.App).VerifyOperation(t.Context(), request(path, method))
		if err != nil || len(got.Violations) == 0 {
			t.Fatalf("got %v, %v", got, err)
		}
		want := map[string]string{"returns": "| returns  -- ", "throws": "| throws "}[word] + rest + "\n"
		if text := got.Violations[0].Text(); !strings.Contains(text, want) {
			t.Errorf("want %q in\n%s", want, text)
		}
	})
}

// operators writes a class whose methods apply each operator to awkward numbers, and end against their contracts.
func operators(t *testing.T) string {
	t.Helper()
	var b strings.Builder
	b.WriteString("class Operators {\n")
	pairs := map[string][][2]int64{
		"int":  {{math.MinInt32, -1}, {math.MaxInt32, 33}, {-123456789, 987654}, {-7, 0}},
		"long": {{math.MinInt64, -1}, {-1234567890123456789, 98765432101}},
		"byte": {{-128, 3}},
		"char": {{65535, 17}},
	}
	for name, list := range pairs {
		for i, op := range strings.Fields("+ - * / % << >> >>> & | ^") {
			for j, pair := range list {
				fmt.Fprintf(&b, "//@ requires x == %dL && y == %dL;\n//@ ensures false;\nstatic %s %[3]s%d_%d(%[3]s x, %[3]s y) { x %[6]s= y; return x; }\n", pair[0], pair[1], name, i, j, op)
			}
		}
	}
	for i, x := range []string{"x & 255", "x & 0xF0F0F0F0", "x >> 4", "x >>> 28", "x << 31", "~x", "-x", "x / 7", "x % 7", "(short) x", "(char) x", "Math.abs(x)", "x * 3L", `'\n' + '\177' + 017 + 0b11`} {
		fmt.Fprintf(&b, "//@ requires x < -1000000;\n//@ ensures false;\nstatic long constant%d(int x) { return %s; }\n", i, x)
	}
	return save(t, t.TempDir(), "Operators.java", b.String()+"}\n")
}

func save(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// These stand in for JUnit, so that the test needs only a JDK.
const (
	annotation = "package org.junit; public @interface Test { long timeout(); }"
	runner     = `public class Runner {
    public static void main(String[] args) throws Exception {
        for (java.lang.reflect.Method m : CounterexampleTest.class.getDeclaredMethods()) {
            if (!m.getName().startsWith("counterexample")) continue;
            try {
                m.invoke(new CounterexampleTest());
                System.out.println("differs: " + m.getName());
            } catch (java.lang.reflect.InvocationTargetException e) {
                System.out.println(e.getCause().getMessage());
            }
        }
    }
}`
)

func TestJavaDoesWhatCounterexamplesSay(t *testing.T) {
	if !*javac {
		t.Skip("give -javac to run this")
	}
	for _, path := range []string{"testdata/Semantics.java", "testdata/Purse.java", "testdata/IntList.java", "testdata/Frames.java", "../../../../metamodels/samples/Stock.java", operators(t)} {
		t.Run(filepath.Base(path), func(t *testing.T) {
			r, dir := request(path, ""), t.TempDir()
			r.To, r.Max = "junit", new(4)
			got, err := new(app.App).VerifyOperation(t.Context(), r)
			if err != nil {
				t.Fatal(err)
			}
			files := []string{path, save(t, dir, "CounterexampleTest.java", got.Tests), save(t, dir, "Test.java", annotation), save(t, dir, "Runner.java", runner)}
			if out, err := exec.CommandContext(t.Context(), "javac", append([]string{"-d", dir}, files...)...).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			out, err := exec.CommandContext(t.Context(), "java", "-cp", dir, "Runner").CombinedOutput()
			n := strings.Count(string(out), "reproduced: ")
			if err != nil || n != len(got.Violations) {
				t.Errorf("%v: of %d counterexamples:\n%s", err, len(got.Violations), out)
			}
			t.Logf("%d reproduced", n)
		})
	}
}
