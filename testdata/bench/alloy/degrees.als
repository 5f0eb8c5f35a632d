// In any graph two vertices have the same degree. There is one in which no others have.
sig Vertex { edge: set Vertex }

fact { edge = ~edge and no edge & iden }

almostIrregular: run { some twin: Vertex | all disj v, w: Vertex - twin | #v.edge != #w.edge } for exactly 14 Vertex, 5 Int expect 1
