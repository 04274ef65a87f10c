format: mazekit-maze
version: 1
kind: tiles
shape: square
width: 5
height: 4
moves: 8-strict
start:
  row: 0
  col: 0
ends:
- row: 3
  col: 4
generator:
  algorithm: scatter
  seed: 1
  ends: sides
  exits: 1
  braid: 0.0
  density: 0.3
  solvable: true
rows:
- '00101'
- '00011'
- '00101'
- '10000'
