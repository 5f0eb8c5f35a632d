name: Boxes
classes:
  Box:
    references:
      items: {type: "Item[*]", containment: true, ordered: true, opposite: box}
  Item:
    attributes:
      label: "String[0..1]"
      count: "Integer[0..1]"
    references:
      box: {type: "Box[0..1]", opposite: items}
      parts: {type: "Item[*]", containment: true}
      peers: {type: "Item[0..2]"}
      after: {type: "Item[0..1]", opposite: before}
      before: {type: "Item[0..1]", opposite: after}
    invariants:
      small: count = null or count < 3
      rising: after = null or after.count <> count
  Tag:
    references:
      item: {type: "Item[1]"}
