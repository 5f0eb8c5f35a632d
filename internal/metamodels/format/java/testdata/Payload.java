// An Object may be an instance of any class.
class Payload {
    // violated ensures
    //@ ensures \result;
    boolean differs(Object other) { return other != this; }
}
