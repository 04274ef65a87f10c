format: mazekit-maze
version: 1
kind: cells
shape: round
width: 24
height: 4
start:
  row: 3
  col: 0
  opening: 0
ends:
- row: 0
  col: 0
- row: 3
  col: 1
  opening: 0
generator:
  algorithm: backtracker
  seed: 1
  ends: centre
  exits: 2
  braid: 0.5
rows:
- '35'
- 0C1619071B08
- 1513030E1A07190B0B0D1515
- 0C1009090909010D11090909090109090909090519010901
