Account:
  account1: {balance: -2}
  account2: {balance: 5, $state: opened}
Transfer:
  transfer1: {amount: 1, source: account1, target: account2, $state: booked}
