format: mazekit-maze
version: 1
kind: cells
shape: triangle
width: 4
height: 4
start:
  row: 0
  col: 0
  opening: 3
ends:
- row: 1
  col: 3
  opening: 1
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
- '0143'
- '8010'
- '8282'
- '8404'
