# A model with every kind of stored feature and of recursion. It is well typed in both dialects.
name: Everything
enums:
  Colour: [red, green, blue]
classes:
  A:
    attributes:
      i: Integer
      j: Integer[0..1]
      r: Real
      q: Real[0..1]
      s: String
      t: String[0..1]
      p: Boolean
      maybe: Boolean[0..1]
      colour: Colour
      shade: Colour[0..1]
      bound: UnlimitedNatural
      thing: OclAny[0..1]
      pair: "Tuple(n : Integer, w : String)"
      intSet: Integer[*]
      intList: {type: "Integer[*]", ordered: true, unique: false}
      realBag: {type: "Real[0..2]", unique: false, ecore: {nullable: true}}
      words: {type: "String[0..2]", ordered: true, ecore: {nullable: true}}
      flags: {type: "Boolean[1..3]", ordered: true, unique: false}
      colours: {type: "Colour[*]", ordered: true}
      twice: {type: Integer, derive: 2 * i}
      height: {type: Integer, derive: "if kids->isEmpty() then 0 else 1 + kids->collect(k | k.height)->max() endif"}
    references:
      peer: A
      next: A[0..1]
      some: B[*]
      row: {type: "A[*]", ordered: true}
      trail: {type: "A[*]", ordered: true, unique: false}
      heap: {type: "B[*]", unique: false}
      kids: {type: "A[*]", containment: true, ordered: true, opposite: parent}
      parent: A[0..1]
      parts: {type: "C[*]", containment: true}
      tags: {type: "C[*]", ordered: true, opposite: tagged}
    operations:
      end: {returns: A, body: "if next.oclIsUndefined() then self else next.end() endif"}
      weight: {returns: Real, body: r}
      label: {returns: String, body: "if p then s else 'a' endif"}
      reaches:
        params: {goal: A}
        returns: Boolean
        body: row->exists(x | x.reaches(goal)) or self = goal
      nth:
        params: {n: Integer}
        returns: A
        body: if n < 1 or n > 5 then self else peer.nth(n - 1) endif
      even: {returns: Boolean, body: "next.oclIsUndefined() or next.odd()"}
      odd: {returns: Boolean, body: "peer.even() and p"}
      family:
        returns: Set(A)
        body: "kids->iterate(k; all : Set(A) = Set{self} | all->union(k.family()))"
      gather:
        params: {seen: Set(A)}
        returns: Set(A)
        body: if seen->includes(self) then seen else peer.gather(seen->including(self)) endif
  B:
    extends: A
    attributes:
      things: {type: "OclAny[0..2]", ordered: true, unique: false}
      nest: Sequence(Set(Integer))
    references:
      twin: {type: "B[0..1]", opposite: twin}
    operations:
      end: {returns: A, body: "if p then self else peer.end() endif"}
      weight: {returns: Real, body: "i + (if p then 0 else peer.weight() endif)"}
  C:
    attributes:
      k: Integer
      pile: Collection(Integer)
    references:
      tagged: {type: "A[*]", ordered: true}
    operations:
      secret: {returns: Integer}
operations:
  fib:
    params: {n: Integer}
    returns: Integer
    body: if n < 2 or n > 5 then n else fib(n - 1) + fib(n - 2) endif
  spin:
    params: {n: Integer}
    returns: Boolean
    body: n >= 0 or spin(n)
  same:
    params: {x: OclAny}
    returns: OclAny
    body: x
