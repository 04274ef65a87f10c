//! The colour of a maze's floor: shaded by cost, paved to stand out from holes and open edges, or left as paper.

use std::ops::Range;
use std::sync::Arc;

use super::grid::Grid;
use crate::bits::{Bits, low_bits};
use crate::maze::{Maze, Terrain, Water, point};
use crate::render::look::Style;
use crate::render::paint::{Canvas, Colour, Colours, Path, Pen};

const TERRAIN_SHADES: usize = 16;
/// Costs that differ by more than this factor are shaded by their logarithms, or all but the dearest would look alike.
const WIDEST_EVEN_RANGE: f64 = 16.0;

#[derive(Clone)]
pub(crate) struct Floor {
    /// From the cheapest to the dearest. Paving has one, and paper none.
    pub(crate) shades: Vec<Colour>,
    terrain: Option<Arc<Terrain>>,
    /// Water that cannot be entered. It has the one shade, and is drawn over the walls that stand for it.
    pub(super) deep_water: Option<Arc<Water>>,
}

impl Floor {
    pub(super) fn of(maze: &Maze, colours: &Colours, shows_water: bool, style: Style) -> Self {
        let water = maze.water.clone().filter(|_| shows_water);
        let shades = if let Some(water) = &water {
            vec![colours.water(water.is_afloat)]
        } else if maze.terrain.is_some() {
            (0..TERRAIN_SHADES)
                .map(|shade| colours.terrain(shade as f64 / (TERRAIN_SHADES - 1) as f64))
                .collect()
        } else if style == Style::Tubes {
            vec![colours.lining()]
        } else if maze.layout.is_woven() || maze.wrap().is_some() && !maze.is_tiles() || has_holes(maze) {
            vec![colours.paving()]
        } else {
            Vec::new()
        };
        Self { shades, terrain: maze.terrain.clone(), deep_water: water.filter(|water| !water.is_afloat) }
    }

    pub(super) fn of_slot(&self, slot: usize) -> Option<Colour> {
        let shade = self.terrain.as_ref().map_or(0, |terrain| {
            let is_wide = terrain.most > WIDEST_EVEN_RANGE * (terrain.least + 1.0);
            let [least, cost, most] = [terrain.least, terrain.of_slot(slot), terrain.most]
                .map(|cost| if is_wide { cost.ln_1p() } else { cost });
            let share = if most > least { ((cost - least) / (most - least)).min(1.0) } else { 0.0 };
            (share * (TERRAIN_SHADES - 1) as f64).round() as usize
        });
        self.shades.get(shade).copied().filter(|_| self.deep_water.is_none())
    }
}

/// Whether a mask leaves any cell out. It looks at a word of cells at a time, since every picture asks.
fn has_holes(maze: &Maze) -> bool {
    let topology = maze.topology();
    let spacing = topology.spacing();
    let cells_of_word = u64::MAX / low_bits(1 << spacing);
    let has_hole = |row: usize| {
        let (first, len) = (topology.node((row, 0)), topology.row_len(row) << spacing);
        (0..len)
            .step_by(64)
            .any(|bit| !maze.open.word_at(first + bit) & cells_of_word & low_bits((len - bit).min(64)) != 0)
    };
    !maze.is_tiles() && (0..topology.rows()).any(has_hole)
}

/// Fills whole cells with the colour of their slot. Up to `longest` of one colour in a row become one shape.
pub(super) fn fill_cells(
    canvas: &mut dyn Canvas,
    grid: &Grid,
    open: &Bits,
    band: &Range<f64>,
    longest: usize,
    colour_of: impl Fn(usize) -> Option<Colour>,
) {
    let topology = grid.topology();
    let level_rows = topology.rows() / grid.layout.levels();
    for (row, columns) in grid.runs_in(band) {
        let sheet = grid.sheet(row / level_rows);
        let colour_at = |column: usize| {
            let node = topology.node((row, column));
            (column, open.get(node).then(|| colour_of(topology.slot(node))).flatten())
        };
        let mut cells = columns.map(colour_at).peekable();
        while let Some((first, colour)) = cells.next() {
            let Some(colour) = colour else { continue };
            let mut run = first..first + 1;
            while run.len() < longest && cells.next_if(|&(_, next)| next == Some(colour)).is_some() {
                run.end += 1;
            }
            fill_run(canvas, &sheet, row % level_rows, run, colour);
        }
    }
}

fn fill_run(canvas: &mut dyn Canvas, sheet: &Grid, row: usize, columns: Range<usize>, colour: Colour) {
    let scale = &sheet.scale;
    if sheet.layout.tile_grid().is_some() {
        // Reaching under the next cell leaves no seam, and whole pixels stay crisp.
        let overlap = point(0.5, 0.5) * if sheet.style == Style::Rounded { 0.5 } else { scale.wall };
        let near = scale.at(columns.start as f64, row as f64);
        let far = scale.at(columns.end as f64, row as f64 + 1.0);
        canvas.boxes(&[[near - overlap, far + overlap]], colour);
    } else {
        let outline = |column| sheet.outline(sheet.topology().node((row, column))).0;
        let outlines = Path(columns.flat_map(outline).collect());
        canvas.fill(&outlines, colour);
        // A thin line of the same colour hides the seam between smooth edges.
        canvas.stroke(&outlines, Pen::round(colour, scale.wall.min(1.0)));
    }
}
