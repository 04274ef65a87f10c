seed: 5
count: 30
unique: none
gen: {size: 3, algorithm: wilson}
outputs: [{file: all.jsonl}]
