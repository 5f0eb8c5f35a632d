name: Library
enums:
  Genre: [novel, poetry]
classes:
  Item:
    abstract: true
    attributes:
      title: String
      shelf mark: String[0..1]
  Book:
    extends: Item
    attributes:
      genre: Genre
      loans: {type: Integer, init: 0}
      rating: Real[0..1]
      lent: Boolean
      signed: Boolean[0..1]
      editions: Integer[0..3]
      sizes: Sequence(Set(Integer))[0..1]
      thick: {type: Boolean, derive: chapters->size() > 20}
    references:
      sequel: Book[0..1]
      chapters: {type: "Chapter[1..*]", containment: true, ordered: true, opposite: book}
    operations:
      nth:
        params: {n: Integer}
        returns: Book
        body: if n = 0 then self else sequel.nth(n - 1) endif
      titles:
        params: {pairs: "Set(Tuple(a : Integer))"}
        returns: Bag(String)
        body: Bag{title}
      lend:
        pre: loans < 3
        post: {counted: loans = loans@pre + 1}
        do: self.loans := self.loans + 1
    invariants:
      notOwnSequel: sequel <> self
  Chapter:
    references:
      book: {type: Book, opposite: chapters}
operations:
  twice: {params: {n: Integer}, returns: Integer, body: n * 2}
conditions:
  trilogy: Book.allInstances()->exists(b | not b.nth(twice(1)).oclIsUndefined())
scope:
  default: 0..4
  Book.title: [a, b]
