seed: 6
count: 4
gen: {size: 6, require: dead_ends=..3}
outputs: [{file: all.jsonl}]
