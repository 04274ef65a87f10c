format: mazekit-maze
version: 1
kind: cells
shape: square
width: 3
height: 3
start:
  row: 0
  col: 0
  opening: 3
ends:
- row: 2
  col: 2
  opening: 1
rows:
- '517'
- 96B
- C54
