Shop: {shop1: {}}
