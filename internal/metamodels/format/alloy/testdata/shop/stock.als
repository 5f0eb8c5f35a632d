module shop/stock[item]

sig Shelf { items: set item }

fact { all s: Shelf | some s.items }
