seed: 1
count: 5
gen: {size: 2}
outputs: [{file: all.jsonl}]
