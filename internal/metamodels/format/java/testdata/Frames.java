// Violations whose calls run to their end, so that Java can be compared with them.
class Frames {
    int value;

    //@ assignable \nothing;
    int takesBack() { value++; return value--; }

    //@ requires a.equals(b) && !a.equals(c);
    //@ ensures !\result;
    static boolean texts(String a, String b, String c) { return a != b && b.equals(a) && !c.equals(b); }
}
