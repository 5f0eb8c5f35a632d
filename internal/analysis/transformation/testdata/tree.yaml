name: Tree
enums:
  Mood: [calm, wild]
classes:
  Node:
    abstract: true
    attributes:
      name: String[0..1]
      mood: Mood
    references:
      friend: Node[0..1]
  Branch:
    extends: Node
    references:
      parts: {type: 'Node[*]', containment: true, ordered: true}
  Leaf:
    extends: Node
    attributes:
      weight: Integer
scope:
  default: 0..3
  Integer: 0..2
  String: [a, b]
