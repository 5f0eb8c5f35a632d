// Properties of directed graphs on a signature.
module util/graph[node]
open util/relation as rel

fun roots[edges: node -> node]: set node { node - edges[node] }
fun leaves[edges: node -> node]: set node { node - edges.node }
fun innerNodes[edges: node -> node]: set node { node & edges.node }

pred undirected[edges: node -> node] { rel/symmetric[edges] }
pred noSelfLoops[edges: node -> node] { rel/irreflexive[edges] }
pred dag[edges: node -> node] { rel/acyclic[edges, node] }
pred forest[edges: node -> node] { rel/injective[edges, node] and dag[edges] }
pred tree[edges: node -> node] { forest[edges] and lone node - univ.edges }

pred rootedAt[edges: node -> node, root: node] { node in root + root.^edges }
pred treeRootedAt[edges: node -> node, root: node] { rootedAt[edges, root] and forest[edges] }
pred stronglyConnected[edges: node -> node] { node -> node in *edges }
pred weaklyConnected[edges: node -> node] { stronglyConnected[edges + ~edges] }
pred ring[edges: node -> node] { rel/function[edges, node] and stronglyConnected[edges] }
