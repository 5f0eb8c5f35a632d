Shop:
  shop2: {name: "a <b> & \"c\"\n\t]]> é 😀 ", href: "#x", items: [b10, b1], orders: [order1, order2], featured: order2}
  shop10: {name: corner}
Book:
  b10: {code: first, stock: 0, shelf: 7, price: 0.25, size: large, tags: ["", " a b ", a, a], initial: 65, orders: [order2, order1]}
  b1: {code: "x/y", stock: -2147483648, shelf: 0, price: 0, size: small, initial: 0}
  b9: {code: b9, stock: 1, shelf: -128, price: 1e10, size: unknown, initial: 65535}
Order:
  order1: {number: 9223372036854775807, paid: false, placed: 1700000000123, due: 19000, items: [b10, b9, b1]}
  order2: {number: 0, paid: true, placed: -1, items: [b1, b10]}
