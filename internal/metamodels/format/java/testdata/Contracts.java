// The comment before each method has its verdict, and for a violation the clause.
class Counter {
    int n;

    // The check covers the override.
    // violated ensures
    //@ requires n < 10;
    //@ ensures n > \old(n);
    void bump() { n++; }
}

class Stuck extends Counter {
    // violated ensures
    void bump() { }
}

class Range {
    //@ invariant low <= high;
    int low, high;

    // holds
    //@ signals (IllegalArgumentException e) a > b;
    Range(int a, int b) {
        low = a;
        high = b;
        if (a > b) throw new IllegalArgumentException("empty");
    }

    // holds
    /*@ pure @*/ boolean has(int x) { if (x < low) return false; return x <= high; }

    // holds
    //@ ensures has(x) && \old(has(x)) ==> low == \old(low);
    void include(int x) { low = Math.min(low, x); high = Math.max(high, x); }
}

public class Contracts {
    byte small;
    char letter;
    long big;
    //@ ghost int writes;

    // holds
    //@ ensures -128 <= small && small <= 127 && letter >= 0;
    void ranges() { }

    // violated ensures
    //@ ensures big < 5000000000L;
    void longField() { }

    // violated ensures
    //@ ensures \result;
    static boolean longArgument(long x) { return x >> 62 != 1; }

    // holds
    //@ requires writes < 5;
    //@ ensures writes == \old(writes) + 1;
    void ghost() { /*@ set writes = writes + 1; @*/ }

    // holds
    //@ requires n >= 0;
    //@ ensures \result == n;
    static int counts(int n) {
        int i = 0;
        //@ maintaining 0 <= i && i <= n;
        //@ decreases n - i;
        while (i < n) i++;
        return i;
    }

    // holds
    //@ requires 0 <= n && n <= 3;
    //@ ensures \result == n;
    static int weakInvariant(int n) {
        int i = 0;
        //@ maintaining 0 <= i;
        while (i < n) i++;
        return i;
    }

    // violated maintaining
    //@ requires n >= 0;
    static void wrongInvariant(int n) {
        //@ maintaining i < 3;
        for (int i = 0; i < n; i++) { }
    }

    // violated decreases
    static void stalls(int n) {
        //@ maintaining true;
        //@ decreases n;
        while (n > 0) { if (n != 2) n--; }
    }

    // violated ensures
    //@ ensures \result == 0;
    static int loopWrites(Range r) {
        int was = r.high;
        //@ maintaining true;
        for (int i = 0; i < 2; i++) r.include(7);
        return r.high - was;
    }

    // holds
    /*@ requires 0 <= i && i < a.length && a.length <= 3;
      @ old int[] was = a.clone();
      @ assignable a[i];
      @ ensures (\forall int k; 0 <= k && k < a.length; k != i ==> a[k] == was[k]);
      @ ensures (\num_of int k; 0 <= k && k < a.length; a[k] == 0) >= 1;
      @*/
    static void clears(int[] a, int i) { a[i] = 0; }

    // violated assignable
    //@ requires a.length == 2;
    //@ assignable a[0];
    static void clearsTooMuch(int[] a) { a[1] = 0; }

    // violated ensures
    //@ requires a.length > 0 && b.length > 0;
    //@ ensures a[0] == 1;
    static void alias(int[] a, int[] b) { a[0] = 1; b[0] = 2; }

    // violated pure
    /*@ pure @*/ int notPure() { return small++; }

    // violated requires
    static void callsBadly(int[] a) { clears(a, 0); }

    // holds
    /*@ requires x != 0;
      @ {| requires x > 0; ensures \result == 1;
      @ also requires x < 0; ensures \result == -1; |}
      @*/
    static int sign(int x) { return x >> 31 | 1; }

    // violated non_null
    static Range none() { return null; }

    // violated assert
    static void asserts(int x) { /*@ assert x + 1 > x; @*/ assert x + 1 > x; }

    // error floating point
    static int floats(int x) { return (int) (x * 0.5); }

    // error floating point
    static int reachesFloats() { return floats(1); }

    // error a generic type
    static void generics() { java.util.List<java.util.List<Range>> all = null; }

    // error does not bound
    //@ ensures (\forall int k; k > 0; k != 0);
    static void unbounded() { }
}

class Stray {
    //@ requires n > 0;
    int n;

    // error not followed by a method
    int get() { return n; }
}
