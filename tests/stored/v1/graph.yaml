format: mazekit-graph
version: 1
directed: false
multigraph: true
graph: {}
nodes:
- id: S
  kind: start
  row: 0
  col: 0
- id: D1
  kind: dead-end
  row: 1
  col: 2
- id: D2
  kind: dead-end
  row: 3
  col: 1
- id: G1
  kind: junction
  row: 0
  col: 0
- id: G2
  kind: junction
  row: 0
  col: 1
- id: G3
  kind: junction
  row: 1
  col: 0
- id: G4
  kind: junction
  row: 1
  col: 3
- id: G5
  kind: junction
  row: 2
  col: 0
- id: G6
  kind: junction
  row: 3
  col: 3
- id: E
  kind: end
  row: 3
  col: 3
edges:
- source: S
  target: G1
  weight: 0.0
- source: D1
  target: G4
  weight: 1.0
- source: D2
  target: G5
  weight: 2.0
- source: G1
  target: G2
  weight: 1.0
- source: G1
  target: G3
  weight: 1.0
- source: G2
  target: G3
  weight: 2.0
- source: G2
  target: G4
  weight: 3.0
- source: G3
  target: G5
  weight: 1.0
- source: G4
  target: G6
  weight: 2.0
- source: G5
  target: G6
  weight: 4.0
- source: G6
  target: E
  weight: 0.0
