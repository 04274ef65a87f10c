# A book to print on both sides, rising in difficulty, with the solutions at the back.
seed: 11
gen: {algorithm: growing-tree}
sections:
  - {title: First steps, count: 4, gen: {size: 12x9, difficulty: easy}}
  - {title: Honeycombs, count: 4, gen: {size: 17x14, shape: hex, difficulty: medium}}
  - {title: Shards, count: 4, gen: {size: 37x15, shape: triangle, difficulty: medium}}
  - {title: To the centre, count: 4, gen: {size: 15, shape: round, difficulty: hard}}
  - {title: The long way round, count: 4, gen: {size: 44x30, difficulty: hard}}
outputs:
  - file: out/puzzle-book.pdf
    title: Twenty Mazes
    subtitle: From first steps to the long way round
    paper: a4
    margin: 14
    inner-margin: 8
    per-page: 2
    solutions: true
    theme: print
