seed: 5
count: 8
unique: graph
gen: {size: 3, algorithm: wilson}
outputs: [{file: all.jsonl}]
