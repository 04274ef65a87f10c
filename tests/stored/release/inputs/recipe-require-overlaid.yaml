seed: 6
gen: {size: 6, require: {dead_ends: ..3}}
sections:
  - {count: 2}
  - {count: 2, gen: {require: {solution_steps: 24..}}}
outputs: [{file: all.jsonl}]
