# A language for a code generator: packages of entities with inheritance, and services with routes. It has 20 concrete classes.
name: Services
enums:
  Visibility: [public, protected, private]
  Verb: [get, put, post, delete]
  Level: [debug, info, error]
classes:
  Application:
    attributes:
      name: String
      version: String
    references:
      packages: {type: "Package[1..*]", containment: true}
      settings: {type: "Setting[*]", containment: true}
      roles: {type: "Role[*]", containment: true}
    invariants:
      named: name.matches('[A-Z][A-Za-z]*')
      versioned: version.matches('[0-9]{1,2}\\.[0-9]{1,2}\\.[0-9]{1,3}')
      ownPackages: packages->isUnique(name)
      ownKeys: settings->isUnique(key)
  Setting:
    attributes:
      key: String
      text: String[0..1]
    invariants:
      dotted: key.matches('[a-z]+(\\.[a-z]+)+')
  Role:
    attributes:
      name: String
    references:
      includes: Role[*]
    invariants:
      upper: name = name.toUpperCase() and name.size() >= 3
      ownName: Role.allInstances()->isUnique(name)
      acyclic: self.includes->closure(r | r.includes)->excludes(self)
  Package:
    attributes:
      name: String
    references:
      members: {type: "Member[*]", containment: true, opposite: owner}
      imports: {type: "Import[*]", containment: true}
    invariants:
      lower: name.matches('[a-z][a-z0-9]*')
      ownMembers: members->forAll(a, b | a <> b implies a.name <> b.name)
      others: imports->forAll(i | i.source <> self)
  Import:
    attributes:
      alias: String[0..1]
    references:
      source: Package
    invariants:
      short: alias <> null implies alias.size() <= 6
  Member:
    abstract: true
    attributes:
      name: String
    references:
      owner: Package
      note: {type: "Comment[0..1]", containment: true}
    invariants:
      capital: name.size() > 1 and name.substring(1, 1) = name.substring(1, 1).toUpperCase()
  Comment:
    attributes:
      text: String
    invariants:
      sentence: text.endsWith('.') and text.indexOf('*/') = 0
  Type:
    abstract: true
    extends: Member
  Primitive:
    extends: Type
    attributes:
      bits: Integer
    invariants:
      bytes: bits >= 8 and bits <= 128 and bits.mod(8) = 0
  Enumeration:
    extends: Type
    references:
      literals: {type: "Literal[2..*]", containment: true, ordered: true}
    invariants:
      ownLiterals: literals->isUnique(name) and literals->isUnique(code)
  Literal:
    attributes:
      name: String
      code: Integer
    invariants:
      constant: name.matches('[A-Z]+(_[A-Z]+)*')
      counted: code >= 0 and code < 256
  Entity:
    extends: Type
    attributes:
      isAbstract: Boolean
    references:
      base: Entity[0..1]
      fields: {type: "Field[*]", containment: true, ordered: true, opposite: entity}
      indexes: {type: "Index[*]", containment: true}
    operations:
      height:
        returns: Integer
        body: if base = null then 0 else base.height() + 1 endif
      allFields:
        returns: Set(Field)
        body: if base = null then fields->asSet() else base.allFields()->union(fields->asSet()) endif
    invariants:
      shallow: height() <= 4
      ownFields: allFields()->isUnique(name)
      indexesOwn: indexes->forAll(i | allFields()->includesAll(i.columns))
  Field:
    abstract: true
    attributes:
      name: String
      visibility: Visibility
    references:
      entity: Entity
    invariants:
      identifier: name.matches('[a-z][A-Za-z0-9]*') and Set{'class', 'new', 'this'}->excludes(name)
  Attribute:
    extends: Field
    references:
      type: Type
    invariants:
      plain: not type.oclIsKindOf(Entity)
  Reference:
    extends: Field
    attributes:
      lower: Integer
      upper: Integer
    references:
      target: Entity
      back: Reference[0..1]
    invariants:
      bounds: 0 <= lower and lower <= upper and upper <= 100
      paired: back <> null implies back <> self and back.back = self and back.target = entity
  Index:
    attributes:
      name: String
    references:
      columns: Attribute[1..3]
    invariants:
      prefixed: name.startsWith('ix_') and name.size() <= 24
  Service:
    extends: Member
    references:
      operations: {type: "Operation[1..*]", containment: true}
    invariants:
      suffixed: name.endsWith('Service')
      ownOperations: operations->isUnique(name)
  Operation:
    attributes:
      name: String
    references:
      parameters: {type: "Parameter[0..4]", containment: true, ordered: true}
      result: Type[0..1]
      route: {type: "Route[0..1]", containment: true}
      steps: {type: "Step[*]", containment: true, ordered: true}
      allowed: Role[*]
    invariants:
      ownParameters: parameters->isUnique(name)
      answers: route <> null and route.verb = Verb::get implies result <> null
  Parameter:
    attributes:
      name: String
    references:
      type: Type
    invariants:
      identifier: name.matches('[a-z][A-Za-z]{1,15}')
  Route:
    attributes:
      path: String
      verb: Verb
    invariants:
      slashed: path.matches('(/[a-z]+){1,3}')
      ownPath: Route.allInstances()->forAll(r | r = self or r.path <> path or r.verb <> verb)
  Step:
    abstract: true
  Log:
    extends: Step
    attributes:
      level: Level
      message: String
    invariants:
      said: message.size() >= 5
  Call:
    extends: Step
    references:
      callee: Operation
    invariants:
      other: callee.steps->excludes(self)
  Save:
    extends: Step
    references:
      entity: Entity
    invariants:
      concrete: not entity.isAbstract
