Process:
  process1: {flag: F2, turn: [turn1]}
  process2: {flag: F2}
Turn:
  turn1: {holders: [process1]}
Resource:
  resource1: {}
