# Warnings about example:cpl, for confirm
semantics: atl
warnings:
  - id: empty-subaction
    message: s.contents may be undefined
    location: cpl2spl.atl:18:29
    condition: CPL!SubAction.allInstances()->exists(s | s.contents.oclIsUndefined())
  - id: statement-is-a-location
    message: The statement may still be a Location
    location: cpl2spl.atl:18:4
    condition: CPL!Node.allInstances()->exists(n | n.statement().oclIsKindOf(CPL!Location))
