# 100 pages of 8.5x11 inches: 76 puzzles that grow from a few wide paths to shapes, words and a hidden picture.
seed: 5
sections:
  - title: First steps
    count: 7
    gen: {<<: &usual {algorithm: growing-tree, newest: 0.95, ends: openings}, require: {central: 50.., turns: 13.., decisions: 3..}}
    ramp: {size: 5x6..7x9}
    layout: {instruction: Help the mouse find the cheese!}
  - title: Getting bigger
    count: 8
    gen: {<<: *usual, require: {central: 50.., turns: 24..}}
    ramp: {size: 8x9..10x12}
    layout: {instruction: Help the mouse find the cheese!}
  - title: Down the pipes
    count: 12
    gen: {<<: *usual, require: {central: 50.., turns: 32..}}
    ramp: {size: 10x12..13x16}
    layout: {style: tubes, wall-colour: "#1d6b4f", instruction: Which pipe leads to the cheese?}
  - title: Honeycombs
    count: 10
    gen: {<<: *usual, shape: hex, require: {central: 50.., turns: 40..}}
    ramp: {size: 12x15..15x20}
    layout: {wall-colour: "#8a5200", instruction: Tiptoe through the hive!}
  - title: Round and round
    count: 6
    gen: {<<: *usual, shape: round, ends: centre, require: {turns: 36.., difficulty: 30..}}
    ramp: {size: 9..12}
    layout: {wall-colour: "#9c2f4f", instruction: The cheese is in the middle.}
  - title: Over and under
    count: 10
    gen: {<<: *usual, require: {central: 50.., turns: 36..}}
    ramp: {size: 13x15..17x20, weave: 0.4..1}
    layout: {style: tubes, wall-colour: "#5b3a8c", instruction: You may go under the bridges.}
  - {title: The heart, gen: {<<: *usual, outline: heart, size: 20x20, require: {turns: 40..}}}
  - {title: The house, gen: {<<: *usual, outline: house, size: 20x21, require: {turns: 40..}}}
  - {title: The moon, gen: {<<: *usual, outline: moon, size: 22x27, require: {turns: 40..}}}
  - {title: The tree, gen: {<<: *usual, outline: tree, size: 25x31, require: {turns: 40..}}}
  - {title: The fish, gen: {<<: *usual, outline: fish, size: 32x21, require: {turns: 40..}}}
  - {title: The star, gen: {<<: *usual, outline: star, size: 31x30, require: {turns: 40..}}}
  - {title: The rocket, gen: {<<: *usual, outline: rocket, size: 24x42, require: {turns: 40..}}}
  - {title: The cat, gen: {<<: *usual, outline: cat, size: 28x28, require: {turns: 40..}}}
  - {title: The flower, gen: {<<: *usual, outline: flower, size: 30x30, require: {turns: 40..}}}
  - {title: The butterfly, gen: {<<: *usual, outline: butterfly, size: 34x29, require: {turns: 40..}}}
  - {title: Say hello, gen: {<<: *usual, text: HI, ends: sides}}
  - {title: Keep going, gen: {<<: *usual, text: 'GO\nON', ends: sides}}
  - {title: Having fun, gen: {<<: *usual, text: FUN, ends: sides}, layout: {turn: true}}
  - {title: A sunny day, gen: {<<: *usual, text: SUN, ends: sides}, layout: {turn: true}}
  - title: Maze master
    count: 8
    gen: {<<: *usual, require: {central: 50.., turns: 100..}}
    ramp: {size: 22x26..30x36}
  - title: A hidden picture
    gen: {solution-picture: heart.txt, size: 30x28}
    layout: {instruction: Colour in your path. What do you see?}
outputs:
  - file: out/childrens-book.pdf
    title: My Big Book of Mazes
    subtitle: 76 puzzles that grow with you
    author: Your Name
    copyright: |
      Copyright © Your Name. All rights reserved.

      First edition
    front:
      - title: How to play
        text: |
          Take a pencil, and draw the way from the mouse to the cheese.

          You may not cross a wall. If you get stuck, go back and try another way!

          The first mazes are small, and they grow as you get better. The answers are at the back.
    paper: 8.5x11in
    margin: 0.5in
    inner-margin: 0.25in
    style: rounded
    wall-colour: "#24557f"
    path-colour: "#d1342b"
    start-picture: mouse.svg
    end-picture: cheese.svg
    start-label: START
    end-label: FINISH
    solutions-per-page: 4
    solutions-title: Answers
    even-pages: true
