Student:
  student1: {name: a, nicknames: [], credits: 0, attendance: [attendance1]}
  student2: {name: b, nicknames: [c, d], credits: 0, level: second, attendance: [attendance2]}
Course:
  course1: {fee: 0.06, parts: [course2]}
  course2: {fee: 0.0, whole: course1, attendance: [attendance1, attendance2]}
Room:
  room1: {}
  room2: {}
Attendance:
  attendance1: {grade: 8, attendees: student1, courses: course2}
  attendance2: {grade: 12, attendees: student2, courses: course2}
Booking:
  - {course: course1, room: room2, booker: student1}
  - {course: course2, room: room2, booker: student1}
  - {course: course1, room: room1, booker: student2}
  - {course: course2, room: room2, booker: student2}
Seating:
  - {seatedIn: room2, sitter: student2}
  - {seatedIn: room2, sitter: student2, seat: 46}
  - {seatedIn: room1, sitter: student2}
  - {seatedIn: room2, sitter: student2, seat: 0}
  - {seatedIn: room2, sitter: student2, seat: 69}
  - {seatedIn: room2, sitter: student2, seat: 8}
  - {seatedIn: room2, sitter: student2, seat: 1}
  - {seatedIn: room2, sitter: student2, seat: 2}
  - {seatedIn: room2, sitter: student2, seat: 39}
  - {seatedIn: room2, sitter: student2, seat: 5}
  - {seatedIn: room2, sitter: student2, seat: 94}
  - {seatedIn: room2, sitter: student2, seat: 4}
  - {seatedIn: room2, sitter: student2, seat: 3}
  - {seatedIn: room2, sitter: student2, seat: 36}
  - {seatedIn: room2, sitter: student2, seat: 7}
  - {seatedIn: room2, sitter: student1, seat: 33}
  - {seatedIn: room2, sitter: student2, seat: 43}
