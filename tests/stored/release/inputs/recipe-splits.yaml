seed: 4
count: 23
gen: {size: 4}
split: {train: 0.7, valid: 0.2, test: 0.1}
outputs:
  - file: all.jsonl
  - file: "lines/{split}.jsonl"
  - file: "arrays/{split}.npy"
  - file: "arrays/{split}/{n}.txt"
