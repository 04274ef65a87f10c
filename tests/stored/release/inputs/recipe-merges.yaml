seed: 8
sections:
  - gen: &small {size: 4, algorithm: prim}
  - gen: &loops {braid: 0.5, size: 5}
  - gen: {<<: *small, shape: hex}
  - gen: {<<: *small, size: 3}
  - gen: {<<: [*small, *loops]}
  - gen: *loops
outputs: [{file: all.jsonl}]
