seed: 6
count: 4
gen:
  size: 6
  require: {vertices: 10..12, solution_steps: 20.., loops: 0}
outputs: [{file: all.jsonl}]
