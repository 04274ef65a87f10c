# 100 pages of 6x9 inches: 76 puzzles in six kinds, each kind rising in size.
seed: 2
gen: {algorithm: growing-tree, newest: 0.96, ends: openings}
sections:
  - title: Warming up
    count: 16
    gen: {require: {central: 50.., turns: 52..}}
    ramp: {size: 14x21..26x39}
  - title: To the centre
    count: 8
    gen: {shape: round, ends: centre, require: {turns: 70..}}
    ramp: {size: 15..22}
  - title: Honeycombs
    count: 12
    gen: {shape: hex, require: {central: 50.., turns: 100..}}
    ramp: {size: 19x33..29x51}
  - title: Up and down
    count: 12
    gen: {levels: 4, stairs: 0.03, ends: sides, require: {central: 50.., turns: 80..}}
    ramp: {size: 10x14..16x24}
    layout: {start-label: '', end-label: ''}
  - title: Over and under
    count: 16
    gen: {require: {central: 50.., turns: 85..}}
    ramp: {size: 16x24..25x38, weave: 0.4..1}
  - title: The long way round
    count: 12
    gen: {require: {central: 50.., turns: 190..}}
    ramp: {size: 32x49..42x65}
outputs:
  - file: out/adults-book.pdf
    title: Over, Under and the Long Way Round
    subtitle: 76 mazes, from a warm-up to a whole evening
    author: Your Name
    copyright: |
      Copyright © Your Name. All rights reserved.

      First edition
    front:
      - title: How to play
        text: |
          Find the way from IN to OUT. There is always exactly one route. In a round maze, it leads to the centre.

          Over and under: passages cross on bridges. You may go straight on beneath a bridge, but you may not turn onto it.

          Up and down: the four floors are one maze, from the arrow at the top left to the one at the bottom right. Solid steps lead to the same spot on the next floor up, and hollow steps lead down.

          Each chapter grows harder as it goes. The solutions are at the back.
    paper: 6x9in
    margin: 0.45in
    inner-margin: 0.25in
    theme: print
    start-label: IN
    end-label: OUT
    solutions-per-page: 4
    even-pages: true
