Shop:
  "the shop": {name: a, items: ["a:b", "/0"], orders: ["x#1"], featured: "the shop"}
Book:
  "a:b": {code: a, stock: 0, shelf: 0, price: 0, size: small, initial: 0, views: 3}
  "/0": {code: b, stock: 0, shelf: 0, price: 0, size: small, initial: 0}
Order:
  "x#1": {number: 1, paid: false, items: ["/0", "a:b"]}
