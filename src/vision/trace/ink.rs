//! The rival ways to tell a picture's ink from its paper.

use super::dots::Dot;
use crate::vision::plane::Plane;

/// Anything dark that is wider than this share of the picture is a shadow or a table, not a wall.
const WIDEST_STROKE: f64 = 0.07;
/// Added to the paper's brightness, so that noise in black parts is not taken for contrast.
const DARKEST_PAPER: u32 = 24;
/// Ink is at least this much darker than its paper, of 255.
const LEAST_DEPTH: f64 = 7.0;
/// Whatever is darker than this is ink at any level.
const MOST_DEPTH: f64 = 250.0;

/// How a colour becomes a grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tone {
    Brightness,
    /// Every colour is ink, as for yellow or many-coloured walls.
    ColourIsInk,
    /// Only grey is ink, as for a maze with a route or a coloured floor.
    ColourIsPaper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub(super) has_light_walls: bool,
    pub(super) tone: Tone,
    /// Whether the paper is taken to be evenly lit, so that wide dark parts are wall too.
    pub(super) is_evenly_lit: bool,
}

/// How much darker than its paper each pixel is.
pub(super) struct Depths {
    plane: Plane<u8>,
    level: f64,
}

impl Depths {
    pub(super) fn of(picture: &Plane<[u8; 3]>, view: View) -> Self {
        let flip = if view.has_light_walls { 255 } else { 0 };
        let greys = picture.map(|colour| {
            let [red, green, blue] = colour.map(|channel| channel ^ flip);
            match view.tone {
                // Rec. 601's weights, in 256ths.
                Tone::Brightness => {
                    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
                }
                Tone::ColourIsInk => red.min(green).min(blue),
                Tone::ColourIsPaper => red.max(green).max(blue),
            }
        });
        let plane = if view.is_evenly_lit {
            greys.map(|grey| !grey)
        } else {
            // The paper alone is what is left when light spreads over the strokes and then draws back.
            let reach = (WIDEST_STROKE / 2.0 * picture.longer_side()) as usize;
            let paper = greys.softened().softened().spread(reach, u8::max).spread(reach, u8::min);
            let gains: [u32; 256] = std::array::from_fn(|paper| (255 << 8) / (paper as u32 + DARKEST_PAPER));
            paper.zip(&greys, |paper, grey| {
                ((u32::from(paper.saturating_sub(grey)) * gains[usize::from(paper)]) >> 8) as u8
            })
        };
        Self { level: f64::from(plane.parting_level()), plane }
    }

    /// The ink that is at least `share` as deep as the level that parts it best. Dots are rubbed out.
    pub(super) fn ink(&self, share: f64, dots: &[Dot]) -> Plane<bool> {
        let level = (self.level * share).clamp(LEAST_DEPTH, MOST_DEPTH) as u8;
        let mut ink = self.plane.map(|depth| depth > level);
        dots.iter().flat_map(|dot| &dot.pixels).for_each(|&pixel| ink[pixel] = false);
        ink
    }
}
