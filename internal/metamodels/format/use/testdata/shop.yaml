# What USE cannot declare or spell.
name: Café shop
enums:
  Size: [small, end, "très grand"]
classes:
  Item:
    abstract: true
    attributes:
      größe: Size
      tags: {type: "String[1..2]", ordered: true}
      weight: {type: Integer, derive: 1}
    operations:
      price: {returns: Integer}
    invariants:
      light: weight < 5 and twice(price()) < 100
  Cup:
    extends: Item
    attributes:
      weight: {type: Integer, derive: 2}
    references:
      twin: {type: "Cup[0..1]", opposite: twin}
      from: Shop
    operations:
      price: {returns: Integer, body: 7.div(2)}
    invariants:
      single: twin->forAll(t | t <> self)
      sized: Size.allInstances()->excluding(Size::_'très grand')->includes(größe)
  Shop:
    references:
      items: {type: "Item[*]", containment: true, ordered: true}
      sold: {type: "Cup[*]", unique: false, ordered: true}
      staff: {type: "Clerk[*]", opposite: shop}
    invariants:
      stocked: items->union(sold)->size() <= twice(3) and (items - sold)->notEmpty()
      alone: items->selectByKind(Cup)->closure(twin)->intersection(items)->size() = items->size()
      typed: Set(Item){}->includingAll(sold)->forAll(i | i.oclAsType(OclAny) <> self)
  Clerk:
    references:
      shop: Shop
operations:
  twice: {params: {n: Integer}, returns: Integer, body: 2 * n}
conditions:
  any: Cup.allInstances()->notEmpty()
