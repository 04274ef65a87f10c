version: 1
seed: 3
gen: {algorithm: kruskal, braid: 0.3, size: 4}
sections:
  - {title: Squares, count: 2}
  - {title: Hexagons, count: 2, gen: {shape: hex, braid: 0}}
  - {count: 2, gen: {shape: triangle, size: 7x4, exits: 2}}
  - {gen: {shape: round, difficulty: hard}}
  - {gen: {mask: cross.txt, size: 6, ends: farthest}}
  - {gen: {algorithm: growing-tree, newest: 0.2}}
outputs:
  - file: all.jsonl
  - {file: "keys/{n}.txt", to: answer}
