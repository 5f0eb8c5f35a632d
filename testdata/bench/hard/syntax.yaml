# A template has a syntax tree, which is costly to encode, and parts, which have nothing to do with that tree.
name: Syntax
classes:
  Expression:
    abstract: true
  E0: {extends: Expression, references: {left0: {type: Expression, containment: true}, right0: {type: 'Expression[*]', containment: true}}}
  E1: {extends: Expression, references: {left1: {type: Expression, containment: true}, right1: {type: 'Expression[*]', containment: true}}}
  E2: {extends: Expression, references: {left2: {type: Expression, containment: true}, right2: {type: 'Expression[*]', containment: true}}}
  E3: {extends: Expression, references: {left3: {type: Expression, containment: true}, right3: {type: 'Expression[*]', containment: true}}}
  E4: {extends: Expression, references: {left4: {type: Expression, containment: true}, right4: {type: 'Expression[*]', containment: true}}}
  E5: {extends: Expression, references: {left5: {type: Expression, containment: true}, right5: {type: 'Expression[*]', containment: true}}}
  E6: {extends: Expression, references: {left6: {type: Expression, containment: true}, right6: {type: 'Expression[*]', containment: true}}}
  E7: {extends: Expression, references: {left7: {type: Expression, containment: true}, right7: {type: 'Expression[*]', containment: true}}}
  E8: {extends: Expression, references: {left8: {type: Expression, containment: true}, right8: {type: 'Expression[*]', containment: true}}}
  E9: {extends: Expression, references: {left9: {type: Expression, containment: true}, right9: {type: 'Expression[*]', containment: true}}}
  E10: {extends: Expression, references: {left10: {type: Expression, containment: true}, right10: {type: 'Expression[*]', containment: true}}}
  E11: {extends: Expression, references: {left11: {type: Expression, containment: true}, right11: {type: 'Expression[*]', containment: true}}}
  E12: {extends: Expression, references: {left12: {type: Expression, containment: true}, right12: {type: 'Expression[*]', containment: true}}}
  E13: {extends: Expression, references: {left13: {type: Expression, containment: true}, right13: {type: 'Expression[*]', containment: true}}}
  E14: {extends: Expression, references: {left14: {type: Expression, containment: true}, right14: {type: 'Expression[*]', containment: true}}}
  E15: {extends: Expression, references: {left15: {type: Expression, containment: true}, right15: {type: 'Expression[*]', containment: true}}}
  E16: {extends: Expression, references: {left16: {type: Expression, containment: true}, right16: {type: 'Expression[*]', containment: true}}}
  E17: {extends: Expression, references: {left17: {type: Expression, containment: true}, right17: {type: 'Expression[*]', containment: true}}}
  E18: {extends: Expression, references: {left18: {type: Expression, containment: true}, right18: {type: 'Expression[*]', containment: true}}}
  E19: {extends: Expression, references: {left19: {type: Expression, containment: true}, right19: {type: 'Expression[*]', containment: true}}}
  E20: {extends: Expression, references: {left20: {type: Expression, containment: true}, right20: {type: 'Expression[*]', containment: true}}}
  E21: {extends: Expression, references: {left21: {type: Expression, containment: true}, right21: {type: 'Expression[*]', containment: true}}}
  E22: {extends: Expression, references: {left22: {type: Expression, containment: true}, right22: {type: 'Expression[*]', containment: true}}}
  E23: {extends: Expression, references: {left23: {type: Expression, containment: true}, right23: {type: 'Expression[*]', containment: true}}}
  Literal: {extends: Expression}
  Template:
    references:
      body: {type: Expression, containment: true}
      parts: {type: 'Part[1..*]', containment: true}
    invariants:
      hasLiteral: body->closure(oclContents()->selectByKind(Expression))->exists(oclIsKindOf(Literal))
  Part:
    attributes: {key: Integer, name: String}
    references: {next: 'Part[0..1]'}
    invariants:
      rises: next = null or next.key > key
