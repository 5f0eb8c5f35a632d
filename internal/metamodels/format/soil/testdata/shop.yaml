Shop:
  shop1: {items: [cup2, end, cup1], sold: [cup1, cup1], staff: [zoë]}
Cup:
  cup1: {größe: end, tags: ["b'\\\n😀", a], twin: cup2, from: shop1}
  cup2: {größe: small, tags: ["-- x"], from: shop1}
  end: {größe: small, tags: [""], from: shop1}
Clerk:
  zoë: {}
