seed: 2
outputs: [{file: all.jsonl}]
