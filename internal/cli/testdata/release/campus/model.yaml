name: Campus
semantics: use
enums:
  Level: [first, second]
classes:
  Member:
    abstract: true
    attributes:
      name: String[0..1]
      nicknames: Set(String)[0..1]
      credits:
        type: Integer[0..1]
        init: 3
      senior: {type: Boolean, derive: credits > 100}
    operations:
      greeting:
        params: {prefix: String}
        returns: String
        body: prefix.concat(name)
      earn:
        params: {n: Integer}
        pre:
          pre1: n >= 0
        post:
          post1: credits = credits@pre + n
        do: |
          declare before : Integer;
              before := self.credits;
              if n > 0 then self.credits := before + n end
    invariants:
      inv1: credits >= 0
  Student:
    extends: Member
    attributes:
      level: Level[0..1]
    references:
      mentor:
        type: Member[0..1]
        attribute: true
    operations:
      enrol: {}
      depth:
        returns: Integer
        body: if tutor.isUndefined() then 0 else tutor.depth() + 1 endif
    invariants:
      inv2: depth() < 3
      someone: {existential: true, ocl: level = Level::second}
    lifecycle:
      name: Life
      initial: applicant
      states:
        applicant: {invariant: credits = 3}
        enrolled: {}
        gone: {final: true}
      transitions:
        - from: applicant
          to: enrolled
          on: enrol
          guard: name.isDefined()
          post: credits > 0
        - {from: enrolled, to: gone, on: enrol}
  Course:
    attributes:
      fee: Real[0..1]
    invariants:
      distinctFees: {vars: [a, b], ocl: a <> b implies a.fee <> b.fee}
      cheap: |
        parts->iterate(p; sum : Real = 0 | sum + p.fee) <= fee
  Room: {}
  Attendance:
    attributes:
      grade: Integer[0..1]
associations:
  Tutoring:
    ends:
      tutor: Student[0..1]
      tutees:
        type: Student[*]
        ordered: true
  Syllabus:
    kind: composition
    ends:
      whole: Course[0..1]
      parts: Course[*]
  Booking:
    ends:
      course: Course[*]
      room: Room[0..1]
      booker: Member[*]
  Seating:
    ends:
      seatedIn:
        type: Room[*]
        qualifiers: {seat: Integer}
      sitter: Student[0..1]
  Juniors:
    ends:
      senior_: Student[*]
      juniors:
        type: Student[*]
        derive: |
          self.tutees->select(level = #first)->asSet()
  Attendance:
    class: true
    ends:
      attendees: Student[*]
      courses: Course[0..2,4]
