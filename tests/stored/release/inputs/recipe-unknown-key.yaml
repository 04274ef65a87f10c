no-such-key: 1
outputs: [{file: all.jsonl}]
