# A search tree whose operations are right, unless their names say otherwise.
classes:
  Node:
    attributes:
      key: Integer
    references:
      left: Node[0..1]
      right: Node[0..1]
  Tree:
    references:
      root: Node[0..1]
    invariants:
      sorted: >
        under(root)->forAll(n |
          under(n.left)->forAll(m | m.key < n.key) and under(n.right)->forAll(m | m.key > n.key))
    operations:
      under:
        params: {n: Node}
        returns: Set(Node)
        body: if n = null then Set{} else Set{n}->closure(m | Set{m.left, m.right}->excluding(null)) endif
      keys: {returns: Set(Integer), body: under(root)->collect(key)->asSet()}
      has:
        params: {k: Integer}
        returns: Boolean
        do: >
          declare n : Node; n := self.root;
          while n <> null and n.key <> k do if k < n.key then n := n.left else n := n.right end end;
          result := n <> null
        post: result = keys()->includes(k)
      hasWrongly:
        params: {k: Integer}
        returns: Boolean
        do: >
          declare n : Node; n := self.root;
          while n <> null and n.key <> k do if k < n.key - 1 then n := n.left else n := n.right end end;
          result := n <> null
        post: result = keys()->includes(k)
      add:
        params: {k: Integer}
        do: self.root := addUnder(self.root, k)
        post: keys() = keys@pre()->including(k)
      rotate:
        pre: root <> null and root.right <> null
        do: >
          declare top : Node; top := self.root.right;
          self.root.right := top.left; top.left := self.root; self.root := top
        post: keys() = keys@pre()
      rotateWrongly:
        pre: root <> null and root.right <> null
        do: >
          declare top : Node; top := self.root.right;
          self.root.right := null; top.right := self.root; self.root := top
        post: keys() = keys@pre()
      graftWrongly:
        params: {n: Node}
        pre: root <> null and root.left = null and n.key < root.key and under(root)->excludes(n)
        do: self.root.left := n
      dropLeast:
        pre: root <> null and root.left <> null
        do: >
          declare n : Node; n := self.root; while n.left <> null do n := n.left end; destroy n
        post: keys()->size() < keys@pre()->size()
operations:
  addUnder:
    params: {n: Node, k: Integer}
    returns: Node
    do: >
      if n = null then result := new Node; result.key := k
      else
        if k < n.key then n.left := addUnder(n.left, k) end;
        if k > n.key then n.right := addUnder(n.right, k) end;
        result := n
      end
scope:
  Tree: 1
  Node: 0..2
  Integer: 0..2
