//! The table of keys. A line here is a flag, a key of recipes, its help and its completion. The type of the
//! field says how its value is read.

use super::key::Key;

/// Under each heading, a line is a name, what its value looks like unless it is a switch, a field, and help.
macro_rules! keys {
    ($($heading:literal {
        $($name:literal $($value_name:literal)? => $($field:ident).+, $help:literal;)+
    })+) => {
        &[$($(Key {
            heading: $heading,
            name: $name,
            value_name: concat!("" $(, $value_name)?),
            field: |options| &mut options.$($field).+,
            help: $help,
        },)+)+]
    };
}

pub(in crate::task) const MAZE_SEED: &[Key] = keys! {
    "Maze" {
        "seed" "N" => seed, "The same seed always gives the same maze [default: drawn, and shown]";
    }
};

pub(in crate::task) const MAZE: &[Key] = keys! {
    "Maze" {
        "size" "WxH" => maze.size,
            "Columns x rows, or N for a square or N rings [default: 10x10, or what suits the mask or the algorithm]";
        "algorithm" "NAME" => maze.algorithm, "How to carve; see below [default: backtracker]";
        "shape" "SHAPE" => maze.shape, "The shape of the cells [default: square]";
        "weave" "0..1" => maze.weave, "How often passages cross over and under; squares only";
        "levels" "N" => maze.levels, "Floors of this size, joined by stairs [default: 1]";
        "stairs" "0..1" => maze.stairs, "The share of cells that may have stairs up [default: 0.08, and at least 9]";
        "wrap" "EDGES" => maze.wrap, "Join edges to the opposite ones: a cylinder or a torus";
        "terrain" "N" => maze.terrain, "Lay patches of floor that cost 1 to N";
        "mask" "FILE" => maze.mask, "Fill only the dark part of this picture, SVG or text";
        "outline" "NAME" => maze.outline, "Fill only this built-in mask";
        "text" "WORDS" => maze.text, "Fill only these letters, joined by bridges; \\n starts a new line";
        "solution-picture" "FILE" => maze.solution_picture, "Make the solution fill the dark part of this picture";
        "mask-parts" "WHICH" => maze.mask_parts, "The parts of a mask to use, joined by bridges [default: main]";
        "fill-mask" => maze.fill_mask, "Fill what the mask's lines enclose too";
        "keep-proportions" => maze.keep_proportions, "Fit the mask into the size, and do not stretch it";
        "braid" "0..1" => maze.braid, "The share of dead ends to remove";
        "ends" "WHERE" => maze.ends, "Where to start and end [default: sides; round: centre; dungeons: farthest]";
        "start" "PLACE" => maze.start, "Start at ROW,COL from 0, or in an opening at ROW,COL,SIDE, such as 0,3,N";
        "end" "PLACE" => maze.chosen_ends, "An end, given in the same way; repeatable";
        "exits" "N" => maze.exits, "The number of ends [default: 1]";
        "closed" => maze.closed, "Wall up the openings, and leave the ends on their cells";
        "unsolvable" => maze.unsolvable, "Leave no path, without making that plain to see";
        "require" "FIELD=MIN..MAX" => maze.require,
            "Draw mazes until this field of the stats is in range; repeatable";
        "difficulty" "LEVEL" => maze.difficulty, "Draw mazes until one is in this third of its kind";
        "attempts" "N" => maze.attempts, "Give up on `require` and `difficulty` after N mazes [default: by size]";
        "newest" "0..1" => maze.newest,
            "growing-tree: how often the newest cell grows, not a random one [default: 0.75]";
        "density" "0..1" => maze.density, "scatter: the share of tiles that are wall [default: 0.3]";
        "solvable" => maze.solvable, "scatter: make sure that there is a path";
    }
};

pub(in crate::task) const READING: &[Key] = keys! {
    "Input" {
        "from" "FORMAT" => read.from, "The input's format [default: by content]";
        "wall" "CHARS" => read.wall, "The wall symbols; all others are then floor or marks";
        "start" "PLACE" => read.start, "The start: ROW,COL from 0, a picture's ROW,COLpx, a symbol or a vertex name";
        "end" "PLACE" => read.ends, "An end, given in the same way; repeatable";
        "moves" "MOVES" => read.moves, "The moves between tiles [default: 4]";
        "wrap" "EDGES" => read.wrap, "The edges that lead to the opposite ones";
        "directed" => read.directed, "Read a matrix from row to column, and edges as one-way";
    }
};

pub(in crate::task) const SOLVING: &[Key] = keys! {
    "Search" {
        "algorithm" "NAME" => solve.algorithm, "How to find one path; see below [default: dfs]";
        "order" "ORDER" => solve.order, "Of the neighbours: forward, reverse, or a list such as S,E,N,W [default: forward]";
        "push" "WHAT" => solve.push, "dfs: push the next neighbour, or all of them [default: one]";
        "all" => solve.all, "List every simple path, by backtracking";
        "last" => solve.last, "Find only the path that `all` would list last";
        "count" => solve.count, "Only count the simple paths: exactly, or up to `limit`";
        "limit" "N" => solve.limit,
            "Stop after N paths; 0 for no limit [default: 10000 with `all`]";
        "scenarios" "FILE" => solve.scenarios,
            "Answer each query of a Moving AI .scen file, and check its cost if that is listed";
    }
    "Output" {
        "summary" => solve.summary, "Print steps, cost and operations, without the path";
        "json" => json, "Print JSON";
        "trace" => solve.trace, "Print each push and pop, with the stack after it; as JSON, with g and h";
    }
};

pub(in crate::task) const PICTURE: &[Key] = keys! {
    "Picture" {
        "solve" => picture.solve, "Draw a path from the start to the end; in npy and tokens, write a shortest one";
        "solver" "NAME" => picture.solver, "How to find that path; implies `solve` [default: dfs; on a photo, the shortest]";
        "order" "ORDER" => picture.order, "Of that search's neighbours: forward, reverse, or a list such as S,E,N,W";
        "push" "WHAT" => picture.push, "dfs: push the next neighbour, or all of them [default: one]";
        "last" => picture.last, "Draw the path that backtracking would list last";
        "explored" => picture.explored, "Shade what the search visited; implies `solve`";
        "labels" => picture.labels, "Write the vertices' names on the maze";
        "graph" => picture.graph, "Set the graph beside the maze";
        "matrix" => picture.matrix, "Add the matrix as a table, up to 60 vertices; with `labels` and `graph`, a handout";
        "title" "TEXT" => picture.title, "Write this line over the picture";
        "heat" => picture.heat, "Colour each place by its distance from the start";
        "tiles" => picture.tiles, "One pixel a tile, black and white, no margin";
        "animate" "WHAT" => picture.animate, "Make a GIF of the search or of the generator";
        "speed" "FACTOR" => picture.speed, "Play that GIF so many times as fast, from 0.05 to 20 [default: 1]";
    }
    "Look" {
        "style" "STYLE" => picture.look.style, "How passages are drawn [default: lines]";
        "cell" "PX" => picture.cell, "The size of a cell [default: shrinks as the maze grows]";
        "wall-width" "PX" => picture.wall_width, "The width of thin walls";
        "theme" "THEME" => picture.theme, "The set of colours [default: light]";
        "background" "COLOUR" => picture.background, "The colour of the floor: a name, #rrggbb, #rrggbbaa or transparent";
        "wall-colour" "COLOUR" => picture.wall_colour, "The colour of the walls";
        "path-colour" "COLOUR" => picture.path_colour, "The colour of the path";
        "start-colour" "COLOUR" => picture.start_colour, "The colour of the start";
        "end-colour" "COLOUR" => picture.end_colour, "The colour of the ends";
        "start-picture" "FILE" => picture.look.start_picture, "A PNG, JPEG or SVG to show at the start";
        "end-picture" "FILE" => picture.look.end_picture, "One to show at each end";
        "start-label" "TEXT" => picture.look.start_label, "A word at the start, such as START";
        "end-label" "TEXT" => picture.look.end_label, "A word at each end, such as FINISH";
        "instruction" "TEXT" => picture.look.instruction, "A line under the maze";
        "font" "FILE" => picture.look.font, "A TrueType or OpenType font for titles and labels [default: DejaVu Sans]";
        "dpi" "N" => picture.look.dpi, "The pixels to an inch that a PNG, JPEG or SVG is to be printed at";
    }
    "PDF" {
        "paper" "SIZE" => picture.paper, "a3, a4, a5, letter, legal, or WxH such as 148x210 or 6x9in [default: a4]";
        "margin" "LENGTH" => picture.margin, "The page's margin, in millimetres or with mm, cm, in or pt [default: 15]";
        "bleed" "LENGTH" => picture.bleed, "Extra paper on each side, for the printer to cut off [default: 0]";
        "line-width" "LENGTH" => picture.line_width, "The width of thin walls on paper [default: at least 0.75pt]";
    }
};

pub(in crate::task) const OVERLAY: &[Key] = keys! {
    "Picture" {
        "overlay" => picture.overlay, "Draw on the input picture [default: if it has no upright grid]";
        "plain" => picture.plain, "Draw a plain figure of the maze or graph, never on the input picture";
    }
};

pub(in crate::task) const MAKING: &[Key] = keys! {
    "Printing and cutting" {
        "cut" => picture.making.cut, "Write an SVG of closed wall outlines in millimetres, for a laser cutter";
        "cell-size" "MM" => picture.making.cell_size, "stl and `cut`: from one corridor to the next [default: 10]";
        "wall-thickness" "MM" => picture.making.wall_thickness,
            "stl and `cut`: the thickness of thin walls [default: a fifth of a cell]";
        "wall-height" "MM" => picture.making.wall_height, "stl: the walls' height above the base [default: 6]";
        "base-thickness" "MM" => picture.making.base_thickness, "stl: 0 leaves the base out [default: 2]";
    }
};

pub(in crate::task) const TO: &[Key] = keys! {
    "Output" {
        "to" "FORMAT" => to, "The output's format";
    }
};

pub(in crate::task) const EVERY_CELL: &[Key] = keys! {
    "Options" {
        "every-cell" => every_cell, "Make every cell or floor tile a vertex, named like r3c4";
    }
};

pub(in crate::task) const CONVERSION: &[Key] = keys! {
    "Options" {
        "seed" "N" => seed, "Picks the layout when a graph becomes a maze, or the scenarios [default: drawn, and shown]";
        "count" "N" => count, "How many scenarios to write [default: 100]";
        "lay-out" => lay_out, "Make a maze of a graph even where the format could hold the graph, as json can";
        "closed" => maze.closed, "Wall up the openings, and leave the ends on their cells";
    }
};

pub(in crate::task) const JSON: &[Key] = keys! {
    "Options" {
        "json" => json, "Print a JSON object for each input";
    }
};

pub(in crate::task) const BATCH: &[Key] = keys! {
    "Options" {
        "allow-outside" => allow_outside, "Let the recipe write outside its own folder";
    }
};

pub(in crate::task) const RECIPE: &[Key] = keys! {
    "Recipe" {
        "version" "N" => recipe.version, "The version of the recipe format [default: 1]";
        "seed" "N" => seed, "Fixes every maze [default: drawn, and shown]";
        "count" "N" => recipe.count, "How many mazes [default: 1]";
        "unique" "WHAT" => recipe.unique, "What no two mazes may share [default: maze]";
        "sort" "MEASURE" => recipe.sort, "Order each section by this field of the stats";
    }
};

pub(in crate::task) const SECTION: &[Key] = keys! {
    "Section" {
        "title" "TEXT" => recipe.heading, "Stands over the section's pages in a book";
        "sort" "MEASURE" => recipe.sort, "Order the section by this field of the stats";
        "count" "N" => recipe.count, "How many mazes [default: 1]";
    }
};

pub(in crate::task) const RECIPE_OUTPUT: &[Key] = keys! {
    "Output" {
        "file" "FILE" => recipe.file, "Its path, in which {n} is the maze's number and {split} its split";
        "to" "FORMAT" => recipe.to, "A format, answer or jsonl [default: by extension]";
        "marks" => marks, "npy: always 2 for the start and 3 for the ends";
        "count" "N" => count, "scenarios: how many for each maze [default: 100]";
    }
    "Book" {
        "title" "TEXT" => book.title, "Makes a title page; stands over any other picture, with {n} filled in";
        "subtitle" "TEXT" => book.subtitle, "Stands under the title";
        "author" "TEXT" => book.author, "Stands at the foot of the title page";
        "copyright" "TEXT" => book.copyright, "Small print on the back of the title page";
        "solutions" => book.solutions, "Put the solutions at the back";
        "solutions-per-page" "N" => book.solutions_per_page, "4, 6 or 9; implies `solutions` [default: 4]";
        "solutions-title" "TEXT" => book.solutions_title, "Stands over the solutions [default: Solutions]";
        "inner-margin" "LENGTH" => book.inner_margin, "Added to the margin on the side of the binding";
        "page-numbers" => book.page_numbers, "Number the pages [default: true]";
        "even-pages" => book.even_pages, "End on a left-hand page, if need be a blank one";
    }
};

/// A book takes these for all its sections, and a section's `layout` for itself.
pub(in crate::task) const LAYOUT: &[Key] = keys! {
    "Layout" {
        "per-page" "N" => book.per_page, "1, 2, 4 or 6 mazes a page [default: 1]";
        "caption" "TEXT" => book.caption, "Stands over each maze [default: Maze {n}]";
        "turn" => book.turn, "Lay a maze on its side if it is then larger [default: if it has no right way up]";
    }
};

pub(in crate::task) const TEXT_PAGE: &[Key] = keys! {
    "Page" {
        "title" "TEXT" => recipe.heading, "Stands over the text";
        "text" "TEXT" => recipe.text, "Is wrapped, and runs on to more pages if it must";
    }
};
