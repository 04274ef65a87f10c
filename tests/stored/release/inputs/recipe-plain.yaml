seed: 1
count: 6
gen: {size: 5x4, algorithm: wilson}
outputs:
  - file: all.jsonl
  - file: all.npy
  - {file: "text/{n}.txt"}
  - {file: "text/{n}.npy"}
  - {file: "text/art{n}.txt", to: unicode}
  - {file: "text/matrix{n}.txt", to: matrix}
  - {file: "text/key{n}.txt", to: answer}
  - {file: "text/cells{n}.edges", every-cell: true}
