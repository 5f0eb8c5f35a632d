Book:
  book1: {title: "", shelf mark: A 1, genre: novel, loans: 123456789012345678901234567890, rating: 0.1, lent: false, editions: [2, 1], chapters: [c2, c1], sequel: book2}
  book2: {title: b, genre: poetry, loans: 0, lent: true, signed: false, sizes: [[1, -2], []], chapters: [c3]}
Chapter: {c1: {}, c2: {}, c3: {}}
