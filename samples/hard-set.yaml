# 2,000 mazes of 30x30 tiles whose shortest paths take more than 110 steps, as input and target arrays.
seed: 1
count: 2000
gen: {algorithm: scatter, size: 30x30, density: 0.37, ends: farthest, require: {solution_steps: 111..}}
split: {train: 0.5, test: 0.5}
outputs:
  - {file: "out/hard/{split}-inputs.npy", marks: true}
  - {file: "out/hard/{split}-targets.npy", marks: true, solve: true}
