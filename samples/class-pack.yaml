# Exercises whose graphs all differ, each with its matrix, its answer key, its teaching figure and its handout.
# Mazes 1 to 30 have one path, 31 to 34 have loops, and 35 has no path.
seed: 7
unique: graph
gen: {size: 5x5, algorithm: wilson, require: {vertices: 10..16}}
sections:
  - {count: 30}
  - {count: 4, title: With loops, gen: {braid: 0.4}}
  - {count: 1, title: "Is there a path?", gen: {unsolvable: true}}
outputs:
  - {file: "out/class/Maze{n}.txt", to: matrix}
  - {file: "out/class/Key{n}.txt", to: answer}
  - {file: "out/class/Maze{n}.png", labels: true, graph: true}
  - {file: "out/class/Handout{n}.pdf", title: "Maze {n}", labels: true, graph: true, matrix: true}
  - {file: out/class/book.pdf, per-page: 4, solutions: true}
  - {file: out/class/all.jsonl}
