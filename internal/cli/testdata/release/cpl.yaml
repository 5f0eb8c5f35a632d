name: CPL
classes:
  NodeContainer:
    abstract: true
    references:
      contents:
        type: Node[0..1]
        containment: true
  Node:
    abstract: true
    operations:
      statement:
        returns: Node
        body: self
  SubAction:
    extends: NodeContainer
    attributes:
      id: String
  Location:
    extends: [Node, NodeContainer]
    attributes:
      url: String
    operations:
      statement:
        returns: Node
        body: self.contents.statement
  Proxy:
    extends: Node
    references:
      redirect:
        type: Redirection[0..1]
        containment: true
  Redirection:
    extends: NodeContainer
  Reject:
    extends: Node
    attributes:
      status: Integer
conditions:
  unresolved: |
    SubAction.allInstances()->
      select(s | s.contents.oclIsKindOf(Location))->
      exists(s |
        let problem = s.contents.statement in
          not problem.isUndefined() and
          not (if problem.oclIsKindOf(Proxy) then
                 let proxy = problem.oclAsType(Proxy)
                 in proxy.redirect.oclIsUndefined()
               else
                 false
               endif))
  deep: |
    Location.allInstances()->exists(a, b, c, d |
      a.contents = b and b.contents = c and c.contents = d and
      a.statement.oclIsKindOf(Proxy))
  artefact: |
    Location.allInstances()->forAll(l | not l.contents.oclIsUndefined()) and
    Location.allInstances()->exists(l | l.statement.oclIsUndefined())
