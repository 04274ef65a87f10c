# Three solved mazes with loops, in each form of a data set.
seed: 1
count: 3
gen: {size: 6x6, ends: random, braid: 1}
outputs:
  - {file: out/small.jsonl}
  - {file: out/small.npy, solve: true}
  - {file: out/small.tokens, solve: true}
