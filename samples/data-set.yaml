# 100,000 different solved mazes, split for training and testing.
seed: 1
count: 100000
gen: {size: 10x10}
split: {train: 0.8, test: 0.2}
outputs:
  - {file: "out/data/{split}.jsonl"}
  - {file: "out/data/{split}.npy"}
