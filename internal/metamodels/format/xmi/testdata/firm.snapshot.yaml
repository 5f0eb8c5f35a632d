Company: {c: {name: Acme, teams: [t2, t1]}}
Team: {t1: {}, t2: {}}
Person: {ann: {age: 40, pupils: [bob, cy]}, bob: {}, cy: {}}
Project: {p: {}}
Job: {job1: {employer: c, staff: ann, salary: 1.5}}
Works:
  - {worker: ann, team: t1, project: p}
