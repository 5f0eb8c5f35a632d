name: Everything
allow: {part-cycles: true, shared-parts: true}
package: shop
packages:
  shop: {uri: http://example.org/shop, prefix: shop, location: shop.ecore}
  shop::old: {}
aliases:
  Money: Real
enums:
  Answer: ["yes", "no", "null", "007"]
  Genre:
    - novel
    - sciFi: science fiction
    - none: ""
classes:
  shop::Item:
    abstract: true
    attributes:
      code: {type: String, id: true, key: true}
      tags:
        type: String[*]
        ordered: true
        unique: false
      marks: Integer[0..1,3,5..*]
      loans:
        type: Integer
        init: 0
        ecore: {type: EInt, default: "1", defaulted: true, unsettable: true, transient: true, readonly: true, nullable: true}
      grid: Sequence(Set(Integer))[0..1]
      zip code:
        type: String[0..1]
        ecore: {default: ""}
  shop::old::Item: {}
  Book:
    extends: [shop::Item, shop::old::Item]
    attributes:
      genre: Genre
      thick: {type: Boolean, derive: chapters->size() > 20}
      label:
        type: String[1]
        derive: |
          'a # b: c' + code
    references:
      chapters:
        type: Chapter[1..*]
        containment: true
        ordered: true
        opposite: book
        keys: number
    operations:
      nth:
        - params: {n: Integer}
          returns: Integer
          body: |
            -- a comment
            let m : Integer = n in

            	m + 1
        - returns: Set(Chapter)
          body: {semantics: use, ocl: chapters->asSet()}
      lend:
        pre: loans < 3
        when: thick
        post:
          more: loans > loans@pre
          sane:
            - loans > 0
            - loans < 9
        do: self.loans := self.loans + 1
        keep: loans < 5
      renew:
        changes: [loans]
        sync:
          - self.note()
      note:
        changes: []
    invariants:
      apart: {vars: [a, b], ocl: a = b or a.code <> b.code}
      some: {existential: true, ocl: thick}
    lifecycle:
      name: Loan
      initial: shelved
      states:
        shelved: {invariant: loans >= 0}
        lent: {}
        lost: {final: true}
      transitions:
        - {from: shelved, to: lent, on: lend, guard: loans < 2, post: thick}
  Chapter:
    attributes:
      number: Integer
    references:
      book: Book
      sequel:
        type: Chapter[0..1]
        attribute: true
  Reader: {}
  Child:
    extends: Reader
  Review:
    attributes:
      stars: Integer
  Shape:
    abstract: true
    datatype: true
    attributes:
      sides: Integer[0..1]
    operations:
      Shape:
        params: {sides: Integer}
  Star:
    datatype: true
    extends: Shape
    operations:
      Star:
        params: {sides: Integer}
        super: sides
associations:
  Review:
    class: true
    ends:
      reviewer: Reader[*]
      reviewed: Book[*]
  Shelf:
    kind: aggregation
    ends:
      owner:
        type: Reader[0..1]
        qualifiers: {place: Integer}
      owned:
        type: Book[*]
        ordered: true
  Likes:
    ends:
      fan: Reader[*]
      liked:
        type: Book[*]
        union: true
  Loves:
    ends:
      lover:
        type: Reader[*]
        subsets: fan
      loved:
        type: Book[*]
        subsets: liked
  Borrows:
    ends:
      borrower: Reader[*]
      borrowed: Book[*]
  ChildBorrows:
    ends:
      child:
        type: Child[*]
        redefines: borrower
      taken:
        type: Book[0..2]
        redefines: borrowed
  Knows:
    ends:
      knower: Reader[*]
      known:
        type: Book[*]
        params: {r: Reader}
        derive: r.loved
operations:
  twice:
    params: {n: Integer}
    returns: Integer
    body: 2 * n
conditions:
  any: Book.allInstances()->notEmpty()
rules:
  Praise:
    lhs:
      Book: {b: {code: "1", genre: null, marks: [1, 2, 3]}}
      Reader: {r: {}}
      Shelf: [{owner: r, owned: b, place: 1}]
    rhs:
      Book: {b: {loans: {ocl: b.loans + 1}, $state: lent}}
      Reader: {r: {}}
    nacs:
      - Child: {r: {}}
    when: b.thick
    keep: b.thick
scope:
  default: 0..4
  String: ["a, b", "", c]
  Book.loans: -1,2,3
