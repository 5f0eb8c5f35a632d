name: Bank
classes:
  Account:
    attributes:
      balance: {type: Integer, init: 0}
    operations:
      open: {}
      withdraw:
        params: {amount: Integer}
        pre: amount > 0
        post: balance = balance@pre - amount
        do: self.balance := self.balance - amount
      deposit:
        params: {amount: Integer}
        pre: amount > 0
        post: balance = balance@pre + amount
        do: self.balance := self.balance + amount
    lifecycle:
      initial: blank
      transitions:
        - {from: blank, to: opened, on: open}
        - {from: opened, to: opened, on: withdraw}
        - {from: opened, to: opened, on: deposit}
  Transfer:
    attributes:
      amount: Integer
    references:
      source: Account
      target: Account
    operations:
      book:
        do: self.source.withdraw(self.amount); self.target.deposit(self.amount)
    lifecycle:
      initial: pending
      transitions:
        - {from: pending, to: booked, on: book}
conditions:
  fresh: |
    Account.allInstances()->forAll(balance = 0 and oclIsInState(blank)) and
    Transfer.allInstances()->forAll(amount = 3 and source <> target and oclIsInState(pending))
scope:
  Account: 2
  Transfer: 1
  Integer: -5..10
