seed: 10
count: 3
gen: {size: 4}
outputs:
  - {file: book.pdf, title: 2026, subtitle: Mazes, per-page: 2, solutions: yes, inner-margin: 5mm, paper: 100x150, margin: 8, line-width: 0.4, theme: print}
