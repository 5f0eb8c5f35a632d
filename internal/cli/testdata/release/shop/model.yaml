name: shop
package: shop
packages:
  shop: {uri: http://example.org/shop, prefix: shop, location: shop.ecore}
  shop::sales:
    uri: http://example.org/shop/sales
    prefix: sales
    location: shop.ecore#//sales
  ecore: {uri: http://www.eclipse.org/emf/2002/Ecore, prefix: ecore}
aliases:
  Code: String
enums:
  Size:
    - small: S
    - large: very large
    - unknown: ""
classes:
  Shop:
    extends: ecore::EObject
    attributes:
      name:
        type: String[0..1]
        ecore: {default: corner}
      href: String[0..1]
    references:
      items:
        type: Item[*]
        containment: true
        ordered: true
        opposite: shop
        keys: key
      orders:
        type: shop::sales::Order[*]
        containment: true
        ordered: true
        keys: number
      featured: ecore::EObject[0..1]
    invariants:
      stocked: orders->notEmpty() implies items->notEmpty()
  Item:
    abstract: true
    extends: ecore::EObject
    attributes:
      code: {type: String, id: true}
      key: {type: String, derive: code.concat('!'), ecore: {readonly: true}}
      stock: {type: Integer, ecore: {type: EInt, defaulted: true}}
      shelf: {type: Integer, ecore: {type: EByte, default: "7", defaulted: true}}
      price: {type: Real, ecore: {type: EDouble, defaulted: true}}
      size: {type: Size, ecore: {defaulted: true}}
      tags:
        type: String[*]
        ordered: true
        unique: false
    references:
      shop:
        type: Shop[0..1]
        opposite: items
      orders:
        type: shop::sales::Order[*]
        ordered: true
        opposite: items
  Book:
    extends: Item
    attributes:
      initial: {type: Integer, ecore: {type: EChar, defaulted: true}}
      views:
        type: Integer[0..1]
        ecore: {type: EIntegerObject, transient: true, readonly: true}
  shop::sales::Order:
    extends: ecore::EObject
    attributes:
      number: {type: Integer, ecore: {type: xml:Long, defaulted: true}}
      paid: {type: Boolean, ecore: {unsettable: true}}
      placed:
        type: Integer[0..1]
        ecore: {type: EDate}
      due:
        type: Integer[0..1]
        ecore: {type: xml:Date}
    references:
      items:
        type: shop::Item[*]
        ordered: true
        opposite: orders
  ecore::EObject:
    abstract: true
