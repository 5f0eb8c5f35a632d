name: Expressions
enums:
  Colour: [red, green]
  Light: [red, amber]
classes:
  Item:
    attributes:
      title: String
      tags: String[*]
    references:
      others: Item[*]
    operations:
      nth:
        params: {n: Integer}
        returns: Item
        body: self
      touch: {}
      wrong:
        returns: Integer
        body: title
#             ^ the body must be Integer, but this is String (in Item::wrong)
    invariants:
      name: titel.size() > 0 and titel = ''
#           ^ unknown name "titel" (in Item::name) | did you mean "title"?
#                                ^ unknown name "titel" (in Item::name) | did you mean "title"?
      feature: self.others.titel->size() + 1 > 0
#                          ^ Item has no feature "titel" (in Item::feature) | did you mean "title"?
      subclass: self.pages > 0
#                    ^ Item has no feature "pages" (in Item::subclass) | its subclass Book has; write .oclAsType(Book) first
      arrow: others.size() > 0
#                   ^ Item has no operation "size" (in Item::arrow) | operations on collections take an arrow: ->size
      dot: self->title = ''
#                ^ Item has no operation "title" (in Item::dot) | features and operations of a value take a dot: .title
      order: tags->first() = ''
#                  ^ Set(String) has no operation "first" (in Item::order) | it has no order; make the feature ordered, or use ->sortedBy(...) or ->asSequence() first
      boolean: title
#              ^ an invariant must be Boolean, but this is String (in Item::boolean)
      operands: title + 1 = 2
#                     ^ "+" cannot be applied to String and Integer (in Item::operands) | it is declared as Number + Number : Number, or String + String : String
      count: nth(1, 2) = self
#            ^ Item::nth takes 1 argument, not 2 (in Item::count)
      argument: nth('a') = self
#                   ^ the argument n of Item::nth must be Integer, but this is String (in Item::argument)
      void: touch() = 1
#           ^ Item::touch returns nothing, so an expression cannot call it (in Item::void)
      literal: Colour::gren = null
#              ^ Colour has no literal "gren" (in Item::literal) | did you mean "green"?
      bare: (#red) = null
#            ^ #red is ambiguous (in Item::bare) | write Colour::red or Light::red
      type: self.oclIsKindOf(Boook)
#                            ^ unknown name "Boook" (in Item::type) | did you mean "Book"?
      element: others->forAll(b:Book | true)
#                               ^ the elements are Item, so b cannot be Book (in Item::element) | to keep only those, write ->selectByKind(Book) first
      body: others->select(title)->isEmpty()
#                          ^ the body of select cannot be String (in Item::body) | it is declared as Collection(T)->select(x | Boolean) : Same(T)
      variables: others->select(a, b | true)->isEmpty()
#                                  ^ select takes only one variable (in Item::variables)
      condition: if 1 then true else false endif
#                   ^ the condition of an if must be Boolean, but this is Integer (in Item::condition)
      before: title@pre = ''
#             ^ @pre is allowed only in a postcondition (in Item::before)
      fresh: self.oclIsNew()
#                 ^ Item has no operation "oclIsNew" (in Item::fresh) | oclIsNew is allowed only in a postcondition
      endless: Integer.allInstances()->isEmpty()
#                      ^ Integer has no end of instances, so allInstances cannot list them (in Item::endless)
      pattern: title.matches(title)
#                            ^ the pattern of matches must be a string literal (in Item::pattern)
      brackets: title[1] = ''
#               ^ title takes no qualifier (in Item::brackets)
      kind: let s:Sequence(String) = tags in true
#                                    ^ the value of s must be Sequence(String), but this is Set(String) (in Item::kind)
      state: self.oclIsInState(open)
#                 ^ Item has no lifecycle (in Item::state)
  Book:
    extends: Item
    attributes:
      pages: Integer
