// Each method promises that it never ends, so its counterexample says how it does: with the
// outcome in the comment before it. The test against javac has Java confirm each.
class Failure extends IllegalStateException {
    Failure(String why) { super(why); }
}

interface Sided { int sides(); }

abstract class Shape implements Sided {
    int log = 1;
    /*@ helper @*/ Shape() { log = log * 10 + sides(); }
    /*@ helper @*/ int twice() { return 2 * sides(); }
}

class Square extends Shape {
    int four = 4;
    /*@ helper @*/ Square() { log = log * 10 + four; }
    public /*@ helper @*/ int sides() { return four; }
}

class Cube extends Square {
    int four = 12;
    public /*@ helper @*/ int sides() { return super.sides() + four; }
}

public class Semantics {
    static final int SHIFT = 1 << 3;
    static int calls;

    /*@ helper @*/ static int note(int x) { calls = calls * 10 + x; return x; }
    /*@ helper @*/ static int pick(long x) { return 1; }
    /*@ helper @*/ static int pick(int x) { return 2; }
    /*@ helper @*/ static int pick(char x) { return 3; }
    /*@ helper @*/ static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

    // returns 1234
    //@ ensures false;
    static int order() { calls = 0; int[] a = new int[4]; a[note(1)] = note(2) + note(3) * note(4); return calls; }

    // returns 18
    //@ ensures false;
    static int increments() { int i = 2; i += i++ + ++i; int j = i-- + i--; return i + j - 3; }

    // returns 102
    //@ ensures false;
    static int indexFirst() { int[] a = {0, 0, 0}; int i = 0; a[i++] = i++; a[i] = i = 2; return a[0] * 100 + a[1] * 10 + a[2]; }

    // returns 7
    //@ ensures false;
    static int valueBeforeBounds() {
        calls = 0;
        int[] a = new int[1];
        try { a[5] = note(7); } catch (IndexOutOfBoundsException e) { }
        try { a[5] += note(8); } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) { }
        return calls;
    }

    // returns 9
    //@ ensures false;
    static int aliases() { int[][] m = new int[2][3]; int[] row = m[1]; row[2] = 9; int[] copy = row.clone(); copy[2] = 1; return m[1][2] + m[0][2]; }

    // returns 2
    //@ ensures false;
    static int finallyWins() { try { throw new Failure("a" + 1); } finally { return 2; } }

    // returns 1
    //@ ensures false;
    static int resultWaits() { int x = 1; try { return x; } finally { x = 2; } }

    // throws Failure
    //@ ensures false;
    static int rethrows() { try { throw new Failure("a"); } catch (IllegalArgumentException e) { return 1; } catch (RuntimeException e) { throw e; } finally { calls = 3; } }

    // returns 113
    //@ ensures false;
    static int jumps() {
        int n = 0;
        outer:
        for (int i = 0; i < 3; i++) {
            do {
                try { if (i == 1) continue outer; if (i == 2) break outer; n += 10; } finally { n++; }
            } while (false);
            n += 100;
        }
        return n;
    }

    // returns 1213
    //@ ensures false;
    static int fallsThrough() {
        int n = 0;
        for (int x : new int[] {1, 5, 3}) {
            switch (x) {
                case 1: n += 1000;
                default: n += 100;
                case 2: n += 1; break;
                case 3: n += 11; continue;
            }
        }
        return n;
    }

    // returns 10432
    //@ ensures false;
    static int dispatch() { Shape s = new Cube(); return s.log * 100 + s.twice(); }

    // returns 2231
    //@ ensures false;
    static int overloads() { byte b = 1; char c = 'a'; return pick(b) * 1000 + pick(c + 1) * 100 + pick(true ? c : 0) * 10 + pick(1L); }

    // returns -129
    //@ ensures false;
    static int narrows() { byte b = 127; b++; char c = 0; c--; short s = (short) c; return b + s; }

    // returns 13
    //@ ensures false;
    static int recurses() { return fib(5) + SHIFT; }

    // returns 13
    //@ ensures false;
    static int shortCircuit() { calls = 0; boolean b = note(1) > 5 && note(2) > 0 || note(3) > 0 || note(4) > 0; return calls; }

    // throws ClassCastException
    //@ ensures false;
    static int casts() { Shape s = new Square(); return s instanceof Cube ? 0 : ((Cube) s).four; }

    // throws NegativeArraySizeException
    //@ ensures false;
    static int negativeSize() { return new int[-1].length; }

    // throws NullPointerException
    //@ ensures false;
    static int nullElement() { Square[] all = new Square[2]; all[0] = new Square(); return all[0].four + all[1].four; }
}
