format: mazekit-maze
version: 1
kind: cells
shape: hex
width: 4
height: 4
start:
  row: 0
  col: 0
  opening: 4
ends:
- row: 0
  col: 1
  opening: 0
- row: 3
  col: 3
  opening: 1
generator:
  algorithm: backtracker
  seed: 1
  ends: sides
  exits: 2
  braid: 0.5
rows:
- 29202D27
- 161B3A37
- 3A390F1A
- 1F1D2D0D
