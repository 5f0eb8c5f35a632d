Process:
  process0: {flag: F0, turn: [t]}
  process1: {flag: F0}
  process2: {flag: F0}
  process3: {flag: F0}
  process4: {flag: F0}
  process5: {flag: F0}
Turn: {t: {}}
Resource: {r: {}}
