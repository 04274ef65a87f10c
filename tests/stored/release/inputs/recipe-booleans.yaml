seed: 7
gen: {algorithm: scatter, size: 8x6, density: 0.6, solvable: true}
sections:
  - {gen: {solvable: yes}}
  - {gen: {solvable: on}}
  - {gen: {solvable: true}}
  - {gen: {solvable: Yes}}
  - {gen: {solvable: ON}}
  - {gen: {solvable: "true"}}
  - {gen: {solvable: no}}
  - {gen: {solvable: off}}
  - {gen: {solvable: false}}
  - {gen: {solvable: No}}
outputs: [{file: all.jsonl}]
