// What is checked at the calls inside a method, and at each write. The comment before each method has its verdict.
class Gauge {
    int level;
    //@ invariant level > 0;

    Gauge() { level = 1; }

    /*@ pure @*/ int read() { return level; }

    void drain() { level = 0; }

    private void refill() { level = 1; }

    //@ ensures \result > 0;
    static int of(Gauge g) { return g.level; }

    //@ ensures level == n;
    private /*@ helper @*/ void set(int n) { level = n == 7 ? 8 : n; }

    //@ assignable \nothing;
    private /*@ helper @*/ void touch() { level++; level--; }

    private /*@ pure @*/ int peek() { if (level == 0) level = 1; return level; }

    // violated pure
    void pureOnlyWhileValid() { level = 0; peek(); }

    // violated invariant
    void callsWhileBroken() { level = 0; read(); level = 1; }

    // violated invariant
    void calleeBreaks() { drain(); level = 1; }

    // holds
    void callsPrivateWhileBroken() { level = 0; refill(); }

    // violated ensures
    void passesItselfWhileBroken() { level = 0; of(this); level = 1; }

    // holds
    void passesItself() { of(this); }

    // holds
    void helperKeepsItsWord() { set(0); set(1); }

    // violated ensures
    void helperBreaksItsWord() { set(7); }

    // violated assignable
    void helperBreaksItsFrame() { touch(); }
}

class Cell {
    int value, other;
    /*@ nullable @*/ Cell next;

    void put(int n) { value = n; }

    // violated assignable
    //@ assignable other;
    void takesBack() { int was = value; put(0); put(was); }

    // violated pure
    /*@ pure @*/ void writesTheSame() { value = value; }

    // violated assignable
    //@ requires a.length == 2;
    //@ assignable a[0];
    static void takesBackAnElement(int[] a) { a[1]++; a[1]--; }

    // holds
    //@ assignable \nothing;
    static int writesNewObjects() { Cell c = new Cell(); c.put(3); int[] a = {1}; a[0] = 2; return c.value; }

    // violated assignable
    //@ assignable \nothing;
    void writesNewAndOld() { new Cell().put(3); put(value); }

    // holds
    //@ assignable next, next.value;
    void meansTheEntry() { Cell was = next; next = null; if (was != null) was.put(1); }

    // violated assignable
    //@ assignable value;
    void recurses(boolean again) { value = 1; if (again && next != null) next.recurses(false); }

    // holds
    //@ requires n > 0; assignable value;
    //@ also requires n <= 0; assignable other;
    void byCase(int n) { if (n > 0) value = 1; else other = 1; }

    /*@ pure @*/ Cell copy() { Cell c = new Cell(); c.value = value; return c; }

    /*@ pure @*/ static int twice(int n) { int sum = 0; for (int i = 0; i < 2; i++) sum += n; return sum; }

    /*@ pure @*/ int lies() { for (int i = 0; i < 1; i++) value++; return 0; }

    // holds
    //@ ensures next != null ==> next.copy().value == next.value;
    //@ ensures n < 0 || n > 9 || twice(n) == 2 * n;
    void specificationRunsCode(int n) { }

    // violated ensures
    //@ ensures next.copy().value == next.copy().value;
    void specificationMeetsNull() { }

    // violated pure
    //@ ensures lies() == 0;
    void specificationWrites() { }
}

class Loops {
    // holds
    //@ requires n >= 0;
    //@ ensures \result <= n;
    static int endsUnaided(int n, int stop) {
        int i = 0;
        boolean found = false;
        //@ maintaining 0 <= i && i <= n;
        while (!found && !(i >= n)) { if (i == stop) found = true; else i++; }
        return i;
    }

    // violated endless
    //@ requires n > 0;
    static void neverEnds(int n) {
        int i = 0;
        //@ maintaining i <= n;
        while (i < n) { if (i != 1) i++; }
    }
}

class Texts {
    // holds
    //@ requires a.equals(b);
    //@ ensures b.equals(a) && a.equals(a);
    static void symmetric(String a, String b) { }

    // violated ensures
    //@ requires a.equals(b);
    //@ ensures \result;
    static boolean identical(String a, String b) { return a == b; }
}

sealed interface Shape permits Square, Circle { int corners(); }

final class Square implements Shape { public int corners() { return 4; } }

record Circle(int radius) implements Shape { public int corners() { return 0; } }

class Newer {
    // holds
    //@ ensures \result == record + sealed;
    //@ requires record == 1 && sealed == 2;
    static int names(int record, int sealed) { switch (record) { case 1 -> { return 3; } default -> { return 0; } } }

    // error a switch expression
    static int switches(int n) { return switch (n) { case 1 -> 2; default -> { yield 3; } }; }

    // error may be an instance of Shape
    //@ ensures \result == 4;
    static int dispatches(Shape s) { return s.corners(); }

    // error a switch on
    static void matches(Shape s) { switch (s) { case Square q when q.corners() > 1 -> { } default -> { } } }

    // error floating point
    static int point() { return (int) 1.; }

    // error before its @
    // @ ensures false;
    static void spaced() { }

    // error before its @
    static void callsSpaced() { spaced(); }
}
