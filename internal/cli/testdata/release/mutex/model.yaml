name: Mutex
enums:
  Flag: [F0, F1, F2, ST]
classes:
  Process:
    attributes:
      flag: Flag
    references:
      turn:
        type: Turn[*]
        opposite: holders
      using:
        type: Resource[*]
        opposite: users
    invariants:
      usingIsF2: using->notEmpty() implies flag = Flag::F2
      waitingHasNoTurn: flag = Flag::ST implies turn->isEmpty()
  Turn:
    references:
      holders:
        type: Process[*]
        opposite: turn
    invariants:
      oneHolder: holders->size() = 1
  Resource:
    references:
      users:
        type: Process[*]
        opposite: using
    invariants:
      exclusive: users->size() <= 1
conditions:
  idle: Process.allInstances()->forAll(flag = Flag::F0)
rules:
  Request:
    lhs:
      Process: {p: {flag: F0}}
    rhs:
      Process: {p: {flag: F1}}
  SetFlag2:
    lhs:
      Process: {p: {flag: F1, turn: [t]}}
      Turn: {t: {}}
    rhs:
      Process: {p: {flag: F2, turn: [t]}}
      Turn: {t: {}}
  CheckTurn:
    lhs:
      Process: {p: {flag: F1}, q: {flag: F0, turn: [t]}}
      Turn: {t: {}}
    rhs:
      Process: {p: {flag: ST}, q: {turn: [t]}}
      Turn: {t: {}}
  GetTurn:
    lhs:
      Process: {p: {flag: ST}, q: {turn: [t]}}
      Turn: {t: {}}
    rhs:
      Process: {p: {flag: F2, turn: [t]}, q: {}}
      Turn: {t: {}}
  Compete:
    lhs:
      Process: {p: {flag: F2}, q: {flag: F2}}
    rhs:
      Process: {p: {flag: F1}, q: {}}
    nacs:
      - Process: {p: {using: [r]}}
        Resource: {r: {}}
  Access:
    lhs:
      Process: {p: {flag: F2}}
      Resource: {r: {}}
    rhs:
      Process: {p: {using: [r]}}
      Resource: {r: {}}
    nacs:
      - Process: {q: {flag: F2}}
      - Process: {p: {using: [r]}}
  Exit:
    lhs:
      Process: {p: {flag: F2, using: [r]}}
      Resource: {r: {}}
    rhs:
      Process: {p: {flag: F0}}
      Resource: {r: {}}
scope:
  Process: 1..3
  Turn: 1
  Resource: 1
