version: 1
seed: 7
unique: graph
gen: {algorithm: wilson, require: {vertices: 8..30}}
sections:
  - {title: Squares, count: 3, gen: {size: 5x4, ends: farthest}}
  - {title: Rings, count: 2, gen: {size: 4, shape: round, braid: 0.2, difficulty: hard}}
split: {train: 0.6, test: 0.4}
outputs:
  - {file: recipe.jsonl}
  - {file: "keys/{n}.txt", to: answer}
  - {file: "pictures/{n}.png", labels: true, graph: true, theme: dark}
  - {file: "{split}.pdf", title: Stored, per-page: 6, solutions: true, paper: letter, inner-margin: 5}
