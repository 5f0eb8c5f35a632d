name: Classes
enums:
  Colour: [red, red]
#               ^ the literal "red" is declared twice
classes:
  A:
    attributes:
      x: Integer
      y: Intger
#        ^ unknown type "Intger" | did you mean "Integer"?
    references:
      b: {type: B, opposite: ax}
#                            ^ B has no reference "ax" | did you mean "a"?
      c: {type: B, opposite: next}
#                            ^ B::next cannot be the opposite of A::c: it leads to B, not back to A
    operations:
      f: {returns: Integer, body: '1'}
      g: {returns: Integer, body: y + y.abs()}
  B:
    references:
      a: A
      next: B
  C:
    extends: A
    attributes:
      x: String
#     ^ C already has a feature "x", declared at FILE:8:7
    operations:
      f: {returns: String, body: "'a'"}
#     ^ C::f overrides A::f, so it must return Integer
  D:
    attributes:
      x: Integer
    operations:
      g: {returns: Integer, body: '2'}
  E:
# ^ E inherits two features named "x", from A and D
# ^ E inherits "g" from both A and D | override it in E
    extends: [A, D]
  F:
    extends: Colour
#            ^ F extends Colour, which is not a class
