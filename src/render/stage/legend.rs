//! A bar under a picture that says what the floor's shades mean.

use crate::maze::{Point, Terrain, point};
use crate::render::paint::{Align, Canvas, Colour, Text};

/// A cost from this size on is written with an exponent.
const LONG_COST: f64 = 1e6;

pub(super) struct Legend {
    pub(super) shades: Vec<Colour>,
    /// The words at the left and the right.
    pub(super) ends: [String; 2],
}

impl Legend {
    pub(super) fn of_terrain(terrain: &Terrain, shades: &[Colour]) -> Self {
        let short = |cost: f64| match cost {
            LONG_COST.. => format!("{cost:.1e}"),
            _ => ((cost * 100.0).round() / 100.0).to_string(),
        };
        let count = if terrain.most > terrain.least { shades.len() } else { 1 };
        Self {
            shades: shades[..count].to_vec(),
            ends: [format!("cost {}", short(terrain.least)), short(terrain.most)],
        }
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, [near, far]: [Point; 2], ink: Colour) {
        // The height holds the bar, a gap and one line of text, all measured by the text's size.
        let size = (far.y - near.y) / 2.4;
        let corner = point(far.x.round(), (near.y + 0.8 * size).round());
        for (index, &shade) in self.shades.iter().enumerate() {
            let left = near.x + (far.x - near.x) * index as f64 / self.shades.len() as f64;
            canvas.boxes(&[[point(left.round(), near.y.round()), corner]], shade);
        }
        let [least, most] = self.ends.clone();
        for (words, x, align) in [(least, near.x, Align::Left), (most, far.x, Align::Right)] {
            canvas.text(&Text { words, anchor: point(x, near.y + 1.7 * size), align, size, colour: ink });
        }
    }
}
