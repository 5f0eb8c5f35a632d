# The CPL example with a root, so that a snapshot can be one whole script.
name: CPL
classes:
  Script:
    references:
      subActions:
        type: SubAction[*]
        containment: true
        ordered: true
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
  # The statement of a SubAction is matched by no rule.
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
