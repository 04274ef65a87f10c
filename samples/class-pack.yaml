# Thirty exercises whose graphs all differ, each with its matrix, its answer key and its teaching figure.
seed: 7
count: 30
unique: graph
gen: {size: 5x5, algorithm: wilson, require: {vertices: 10..16}}
outputs:
  - {file: "out/class/Maze{n}.txt", to: matrix}
  - {file: "out/class/Key{n}.txt", to: answer}
  - {file: "out/class/Maze{n}.png", labels: true, graph: true}
  - {file: out/class/book.pdf, per-page: 4, solutions: true}
  - {file: out/class/all.jsonl}
