name: School
classes:
  Course:
    attributes:
      code: String
      credits: Integer
      load: {type: Integer, derive: credits + requires->collect(load)->sum()}
    references:
      requires: Course[*]
      queue:
        type: Student[*]
        ordered: true
      students:
        type: Student[*]
        opposite: courses
    invariants:
      noCircle: requires->closure(requires)->excludes(self)
      codesDiffer: Course.allInstances()->isUnique(code)
  Student:
    attributes:
      name: String
      age: Integer
    references:
      courses:
        type: Course[*]
        opposite: students
  Tutor:
    extends: Student
conditions:
  unsortedQueue: Course.allInstances()->exists(c | c.queue->collect(age) = Sequence{25, 19, 22})
scope:
  default: 0..4
  Course.credits: 1..5
  Student.age: 18..30
