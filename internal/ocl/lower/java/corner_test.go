package java_test

import (
	"strings"
	"testing"

	"github.com/oclfind/oclfind/internal/app"
)

// corners are whole programs with their verdicts. One is unknown where a part is left out, and refused where all is.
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
				t.Fatal(err)
			case string(got.Verdict) != c.want:
				t.Errorf("got %s, want %s", got.Verdict, c.want)
			}
		})
	}
}
