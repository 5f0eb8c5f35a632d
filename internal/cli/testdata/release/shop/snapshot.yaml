Shop:
  shop1: {name: c, href: d, items: [book2], orders: [order1, order2], featured: order1}
  shop2: {name: e, featured: order1}
Book:
  book1: {code: a, stock: 60, shelf: 97, price: 0.03, size: large, orders: [order2], initial: 3, views: 51}
  book2: {code: w, stock: 99, shelf: 36, price: 0.8, size: small, tags: [a, b], shop: shop1, initial: 26, views: 96}
Order:
  order1: {number: 53, paid: false, placed: 6, due: 50}
  order2: {number: 98, paid: true, due: 34, items: [book1]}
