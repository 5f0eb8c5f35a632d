package java_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/app"
)

// corners are whole programs with their verdicts. One is unknown where a part is left out, and refused where all is.
// In place of a verdict there may be a part of another error.
var corners = []struct{ name, want, text string }{
	{"DefCtor", "violated", `class DefCtor { int x; //@ invariant x > 0;
 int get(){ return x; } }`},
	{"DefNull", "violated", `class DefNull { DefNull next; int f(){ return next.hashed(); } int hashed(){ return 0; } }`},
	{"InitThrow", "violated", `class InitThrow { int[] a = new int[-1]; void f(){} }`},
	{"PureOwn", "violated", `class A { int x; //@ ensures true;
 int f(){ return 0; } }
class PureOwn extends A { /*@ pure @*/ int f(){ x++; return 0; } }`},
	{"PureInh", "violated", `class A { int x; /*@ pure @*/ int f(){ return 0; } }
class PureInh extends A { int f(){ x++; return 0; } }`},
	{"PrivField", "violated", `class PrivField { static final int x = 1; static class A { private final int x = 2; }
 static class B extends A { //@ ensures \result == 2;
 int f(){ return x; } } }`},
	{"PureAmp", "violated", `class PureAmp { int v; /*@ helper pure @*/ static boolean g(/*@ nullable @*/ PureAmp p){ return p == null | p.v == p.v; }
 //@ ensures g(null);
 static void f(){} }`},
	{"PureNull", "violated", `class PureNull { int v; /*@ helper pure @*/ static boolean g(/*@ nullable @*/ PureNull p){ boolean b = p != null & p.v > 0; return !b; }
 //@ ensures g(null);
 static void f(){} }`},
	{"NullOver", "violated", `class A { A g(){ return this; } }
class NullOver extends A { /*@ nullable @*/ A g(){ return null; } }`},
	{"IfaceNull", "violated", `interface I { I g(); }
class IfaceNull implements I { public /*@ nullable @*/ I g(){ return null; } }`},
	{"QBound", "holds", `class QBound { //@ ensures (\forall int i; 0 <= i && a != null && i < a.length; a[i] == a[i]);
 static void f(/*@ nullable @*/ int[] a){ } }`},
	{"StatInit", "violated", `class StatInit { static int x = 0; //@ static invariant x > 0;
 //@ ensures \result > 0;
 static int get(){ return x; } }`},
	{"AbsCtor", "violated", `abstract class A { int x; //@ ensures x == 1;
 A(){ x = 2; } }
class AbsCtor extends A { AbsCtor(){} }`},
	{"ExcInv", "refused", `class ExcInv { static class E extends RuntimeException { //@ ensures false;
 E(){} } static void f(){ try { throw new E(); } catch(E e){} } }`},
	{"HelperSpec", "violated", `class HelperSpec { //@ ensures \result == 1;
 private /*@ helper @*/ int g(){ return 2; } int f(){ return g(); } }`},
	{"SpecOver", "unknown", `class SpecOver { static /*@ pure @*/ int k(int a){return 1;} static /*@ pure @*/ int k(long a){return 2;}
 //@ ensures k(a + 1) == 1;
 static void f(long a){} }`},
	{"Cond", "unknown", `class Cond { static int k(char c){return 1;} static int k(int c){return 2;} //@ ensures \result == 1;
 static int f(boolean b, char c){ return k(b ? c : (1 & 3) + (2 > 1 ? 1 : 0)); } }`},
	{"Key", "refused", `class Key { //+ESC@ ensures false;
 static void f(int x){ } }`},
	{"Space", "refused", `class Space { // @ ensures false;
 static void f(){} }`},
	{"Inherit", "refused", `interface I { //@ ensures \result > 0;
 int f(); }
class A { public int f(){ return -1; } }
class Inherit extends A implements I { }`},
	{"StaticSide", "refused", `class C { static int n; } class D { static int y = ++C.n; static void g(){} }
class StaticSide { //@ ensures C.n == \old(C.n);
 static void f(){ D.g(); } }`},
	{"StaticNull", "refused", `class C { int v; } class D { static /*@ nullable @*/ C c; static int y = c.v; static void g(){} }
class StaticNull { //@ ensures true;
 static void f(){ D.g(); } }`},
	{"SuperBlock", "refused", `class C { static int n; } class E { static { C.n++; } } class D extends E { /*@ helper @*/ static void g(){} }
class SuperBlock { //@ ensures C.n == \old(C.n);
 static void f(){ D.g(); } }`},
	{"NonNullLocal", "refused", `class NonNullLocal { void f(){ /*@ non_null @*/ NonNullLocal n = null; } }`},
	{"NegativeKey", "refused", `class NegativeKey { //-RAC@ ensures false;
 static void f(){} }`},
	{"StaticThrow", "refused", `class StaticThrow { static int y = 1 / 0; static void f(){} }`},
	{"FinalLocal", "refused", `class FinalLocal { static int f(boolean b, char c){ final int k = 1; return b ? c : k; } }`},
	{"PlainLocal", "holds", `class PlainLocal { static int f(boolean b, char c){ int k = 1; return b ? c : k; } }`},
	{"AfterIf", "refused", `class AfterIf { static int f(int x){ int r = 0; if (x > 0) /*@ assert x != 0; @*/ r = 1; return r; } }`},
	{"AfterLoop", "refused", `class AfterLoop { static void f(int x){ while (x > 0) /*@ assume true; @*/ x--; } }`},
	{"StaticUnset", "violated", `class StaticUnset { static int[] cache; static int f(){ return cache.length; } }`},
	{"PrivateCase", "violated", `class A { /*@ private normal_behavior requires true; @*/ public int f(){ return 1; } }
class PrivateCase extends A { public int f(){ return -1; } /*@ ensures \result > 0; @*/ static int g(A a){ return a.f(); } }`},
	{"NullParam", "violated", `interface I { int size(/*@ nullable @*/ int[] a); }
class NullParam implements I { public int size(int[] a){ return a.length; } }`},
	{"Access", "violated", `class Lib { private int k(int x){ return 1; } int k(long x){ return 2; } }
class Access { /*@ ensures \result == 1; @*/ static int f(Lib l){ return l.k(0); } }`},
	{"AtNullable", "violated", `class AtNullable { static int f(@Nullable int[] a){ return a.length; } }`},
	{"AtPure", "violated", `class AtPure { int n; @org.jmlspecs.annotation.Pure int f(){ return n++; } }`},
	{"SuperDefault", "violated", `interface I { default int f(){ return 1; } } interface J extends I { default int f(){ return 2; } } class A implements I, J { }
class SuperDefault extends A { /*@ ensures \result == 1; @*/ int g(){ return super.f(); } }`},
	{"StaticOfInterface", "violated", `class StaticOfInterface { interface I { static int u(){ return 1; } } static int u(){ return 2; }
 static class A implements I { /*@ ensures \result == 1; @*/ int f(){ return u(); } } }`},
	{"Typo", "starts no supported clause", `class Typo { int x, y; /*@ assignible x; @*/ void f(){ y++; } }`},
	{"Forgot", "the interface Positive is not in the given files", `class Forgot implements Positive { public int f(){ return -1; } }`},
	{"OfLibrary", "holds", `import java.util.function.IntSupplier; class OfLibrary implements Cloneable, IntSupplier { public int getAsInt(){ return 0; } }`},
	{"HelperOverride", "violated", `class A { int n; /*@ ensures \result == 1; @*/ int f(){ return 1; } }
class HelperOverride extends A { /*@ helper @*/ int f(){ n++; return 2; } }`},
	{"SetsReal", "refused", `class SetsReal { int n; void f(){ /*@ set n = 0; @*/ } }`},
	{"CodeInAnnotation", "refused", `class CodeInAnnotation { static void f(){ /*@ return; @*/ } }`},
	{"GhostHides", "refused", `class GhostHides { int n; void f(){ /*@ ghost int n = 0; @*/ n = 7; } }`},
	{"ModelOverload", "violated", `class ModelOverload { /*@ model static int k(int x){ return 1; } @*/ static int k(long x){ return 2; }
 /*@ ensures \result == 1; @*/ static int f(){ return k(0); } }`},
	{"Capital", "violated", `class Capital { static final int MAX = 3;
//@ensures true &&
//@MAX < 0;
//@Deprecated
static void f(){} }`},
	{"NextLine", "refused", `class NextLine { /*
 @ ensures false;
 @*/ static void f(){} }`},
	{"TwoStars", "refused", `class TwoStars { /**@ ensures false; @*/ static void f(){} }`},
	{"Nested", "refused", `class Nested { //@ requires true; //@ ensures false;
 static void f(){} }`},
	{"SpacedInvariant", "refused", `class SpacedInvariant { int n; // @ invariant n > 0;
 void f(){ n = 0; } void g(){} }`},
	{"SpacedDefault", "refused", `/* @nullable_by_default@ */ class SpacedDefault { static int f(int[] a){ return a.length; } }`},
	{"GhostOfInterface", "refused", `interface I { /*@ ghost instance int n = 0; @*/ } class GhostOfInterface implements I { /*@ ensures n == 0; @*/ void f(){} }`},
	{"Chain", "refused", `class D { static int z; static { z = 1; } } class Chain { static int y = D.z; static void f(){} }`},
	{"Length", "refused", `class Length { static final int N = -1; static int[] t = new int[N]; static void f(){} }`},
	{"ExceptionAsserts", "refused", `class ExceptionAsserts { static class E extends RuntimeException { E(){ assert false; } } static void f() throws E { throw new E(); } }`},
	{"SpecBreaksPre", "violated", `class SpecBreaksPre { /*@ requires x > 0; pure @*/ static int g(int x){ return 0; } /*@ ensures g(-1) == 0; @*/ static void f(){} }`},
	{"Validates", "holds", `class Validates { int v; /*@ invariant v > 0; @*/ Validates(int n) throws IllegalArgumentException { if (n <= 0) throw new IllegalArgumentException(); v = n; }
 Validates me(){ return this; } }`},
	{"Escapes", "violated", `class Escapes { static /*@ nullable @*/ Escapes last; int v; /*@ invariant v > 0; @*/
 Escapes() throws IllegalStateException { note(); throw new IllegalStateException(); } private void note(){ last = this; } }`},
	{"DefaultCase", "holds", `class A { int f(int x){ return 0; } } class DefaultCase extends A { /*@ also requires x > 0; ensures \result == 1; @*/ int f(int x){ return 1; }
 static int g(A a){ return a.f(0); } }`},
	{"LoopFrame", "refused", `class LoopFrame { static void f(int n){ /*@ maintaining true; loop_writes i, n; @*/ for (int i = 0; i < n; i++) { } } }`},
	{"Quote", "holds", `class Quote { //@ ensures \result == '"'; // the "quote"
 static char f(){ return '"'; } }`},
	{"AllStatics", "holds", `class A_b { static int c; } class A { static int b_c; /*@ assignable A.*; @*/ static void f(){ b_c++; } }`},
	{"Anonymous", "unknown", `class A { int f(){ return 1; } } class Anonymous { /*@ nullable @*/ static A a = new A(){ int f(){ return 2; } }; }
class User { /*@ ensures \result == 1; @*/ static int g(A a){ return a.f(); } }`},
}

func TestCorners(t *testing.T) {
	for _, c := range corners {
		t.Run(c.name, func(t *testing.T) {
			got, err := new(app.App).VerifyOperation(t.Context(), request(save(t, t.TempDir(), c.name+".java", c.text), ""))
			switch {
			case c.want == "refused":
				if err == nil || !strings.Contains(err.Error(), "outside the supported subset") || !strings.Contains(err.Error(), c.name+".java:") {
					t.Errorf("got %v, want a refusal with a position", err)
				}
			case err != nil:
				if !strings.Contains(c.want, " ") || !strings.Contains(err.Error(), c.want) {
					t.Error(err)
				}
			case string(got.Verdict) != c.want:
				t.Errorf("got %s, want %s", got.Verdict, c.want)
			}
		})
	}
}

func TestPackagesLimitOverriding(t *testing.T) {
	dir := t.TempDir()
	r := request(save(t, dir, "A.java", `package p; public class A { int f(){ return 1; } /*@ ensures \result == 1; @*/ public int g(){ return f(); } }`), "A::g")
	for pkg, want := range map[string]string{"p": "violated", "q": "holds"} {
		r.Model = []string{r.Model[0], save(t, dir, "B.java", "package "+pkg+"; public class B extends p.A { int f(){ return 2; } }")}
		if got, err := new(app.App).VerifyOperation(t.Context(), r); err != nil || string(got.Verdict) != want {
			t.Errorf("in package %s: got %+v, %v, want %s", pkg, got, err, want)
		}
	}
}

func TestContradictoryPreconditionIsVacuous(t *testing.T) {
	path := save(t, t.TempDir(), "C.java", "class C { /*@ requires x > 0 && x < 0; ensures false; @*/ static void f(int x){} }")
	if got, err := new(app.App).VerifyOperation(t.Context(), request(path, "C::f")); err != nil || got.Vacuous == nil || !*got.Vacuous {
		t.Errorf("got %+v, %v, want a verdict that is vacuous", got, err)
	}
}

// No timeout is given, so only the shares of work can bring the search past the first method.
func TestHardMethodLeavesWorkForOthers(t *testing.T) {
	path := save(t, t.TempDir(), "C.java", `class C {
		/*@ requires x > 9 && y > 9; ensures \result != 2305843009213693951L; @*/ static long hard(int x, int y){ return (long) x * y; }
		/*@ ensures \result > 0; @*/ static int wrong(int x){ return x == 123456 ? 0 : 1; } }`)
	got, err := new(app.App).VerifyOperation(t.Context(), request(path, ""))
	if err != nil || len(got.Violations) != 1 || got.Violations[0].Step != "C::wrong" {
		t.Fatalf("got %+v, %v, want one violation by C::wrong", got, err)
	}
	if !strings.Contains(got.Reason, "C::hard: its share of the work is spent") {
		t.Errorf("got the reason %s", got.Reason)
	}
}
