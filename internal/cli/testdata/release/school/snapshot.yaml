Course:
  course1: {code: a, credits: 1, requires: [course2]}
  course2: {code: b, credits: 1, queue: [student2]}
  course3: {code: c, credits: 1, queue: [student1], students: [student1, student2]}
Student:
  student1: {name: a, age: 29, courses: [course3]}
  student2: {name: d, age: 24, courses: [course3]}
Tutor:
  tutor1: {name: e, age: 29}
  tutor2: {name: f, age: 28}
  tutor3: {name: g, age: 30}
