name: Graph
classes:
  Group:
    references:
      nodes: {type: "Node[*]", containment: true, ordered: true}
  Node:
    attributes:
      name: String
      size: Integer
    references:
      next: {type: "Node[0..1]"}
      uses: {type: "Node[*]", ordered: true}
  Leaf:
    extends: Node
    attributes:
      weight: Integer
