//! Colours each place by its distance from the start.

use crate::maze::{Node, Point, point};
use crate::puzzle::Puzzle;
use crate::render::paint::{Align, Canvas, Colour, Colours, HEAT_LEVELS, Text, Tint};
use crate::search::{Space, flood_forward, with_space};

pub(super) struct Heat {
    pub(super) tint: Tint,
    furthest: usize,
}

impl Heat {
    pub(super) fn of(puzzle: &Puzzle, colours: &Colours) -> Self {
        with_space!(puzzle, space => Self::in_space(space, puzzle.start_node().as_slice(), colours))
    }

    /// Flooding twice spares a table of distances, which would be several times the size of the levels.
    fn in_space(space: &impl Space, start: &[Node], colours: &Colours) -> Self {
        let (mut furthest, mut levels) = (0, vec![0; space.slot_count()]);
        flood_forward(space, start, |_, distance| furthest = distance);
        flood_forward(space, start, |node, distance| {
            let level = distance as u64 * (HEAT_LEVELS as u64 - 1) / furthest.max(1) as u64;
            levels[space.slot(node)] = 1 + level as u8;
        });
        let colours = (0..HEAT_LEVELS).map(|level| colours.heat(level)).collect();
        Self { tint: Tint { levels, colours }, furthest }
    }

    /// The scale, from the start on the left to the furthest place on the right.
    pub(super) fn draw_scale(&self, canvas: &mut dyn Canvas, [near, far]: [Point; 2], ink: Colour) {
        // The height holds the bar, a gap and one line of text, all measured by the text's size.
        let size = (far.y - near.y) / 2.4;
        let corner = point(far.x.round(), (near.y + 0.8 * size).round());
        for (index, &shade) in self.tint.colours.iter().enumerate() {
            let left = near.x + (far.x - near.x) * index as f64 / HEAT_LEVELS as f64;
            canvas.boxes(&[[point(left.round(), near.y.round()), corner]], shade);
        }
        let steps = format!("{} steps", self.furthest);
        for (words, x, align) in [("0".to_owned(), near.x, Align::Left), (steps, far.x, Align::Right)] {
            canvas.text(&Text { words, anchor: point(x, near.y + 1.7 * size), align, size, colour: ink });
        }
    }
}
