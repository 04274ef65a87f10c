seed: 9
count: 2
gen: {size: 5x4, braid: 0.6}
outputs:
  - {file: "plain/{n}.png", tiles: yes}
  - {file: "solved/{n}.png", tiles: on, solver: bfs}
  - {file: "colour/{n}.png", tiles: true, solve: yes, background: ivory, wall-colour: navy, path-colour: "#ff8000", start-colour: lime, end-colour: red}
  - {file: "color/{n}.png", tiles: true, solve: yes, background: ivory, wall-color: navy, path-color: "#ff8000", start-color: lime, end-color: red}
