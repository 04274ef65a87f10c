//! Colours. The accents are from Okabe and Ito's set for colour-blind readers, and the start and the end
//! differ in form as well.

use super::canvas::{Colour, OPAQUE};
use crate::choice::choices;

/// Of 255: text is white on a fill darker than this, and black on any other.
const DARK_FILL: u32 = 130;
/// Of 255: walls darker than this need the light end of the heat's colours.
const DARK_WALL: u32 = 128;

choices! {
    /// A set of colours.
    Theme, "theme" {
        /// Dark walls on white
        Light = "light",
        /// Light walls on a dark ground
        Dark = "dark",
        /// Black and greys only
        Print = "print",
    }
}

choices! {
    /// A part of a picture whose colour can be set.
    Part, "part" {
        /// The floor and the margin
        Background = "background",
        /// Walls and text
        Wall = "wall",
        /// The solution
        Path = "path",
        /// The mark at the start
        Start = "start",
        /// The marks at the ends
        End = "end",
    }
}

pub(crate) const HEAT_LEVELS: usize = 64;
pub(crate) const EXPLORED_LEVELS: usize = 24;
const BLACK: Colour = [0; 3];
const WHITE: Colour = [255; 3];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Colours {
    pub(crate) background: Colour,
    pub(crate) wall: Colour,
    pub(crate) path: Colour,
    pub(crate) start: Colour,
    pub(crate) end: Colour,
    /// Junctions, and what is on a search's stack or queue.
    pub(crate) accent: Colour,
    /// Without colour, the path must stand out from the walls by its width.
    pub(crate) is_grey: bool,
    /// How much each [`Part`] lets through, from 0 to 255.
    clearness: [u8; 5],
}

impl Colours {
    pub(crate) fn new(theme: Theme, overrides: &[(Part, Colour)]) -> Self {
        let [background, wall, path, start, end, accent] = match theme {
            Theme::Light => [0xffffff, 0x1c1f26, 0x0072b2, 0x009e73, 0xd55e00, 0xfbe7a1],
            Theme::Dark => [0x15181e, 0xe3e6ec, 0x56b4e9, 0x1fbf92, 0xf5772a, 0x6b5a1e],
            Theme::Print => [0xffffff, 0x000000, 0xa0a0a0, 0x000000, 0x000000, 0xdddddd],
        }
        .map(|rgb: u32| [16, 8, 0].map(|shift| (rgb >> shift) as u8));
        let (is_grey, clearness) = (theme == Theme::Print, [0; 5]);
        let mut colours = Self { background, wall, path, start, end, accent, is_grey, clearness };
        for &(part, colour) in overrides {
            match part {
                Part::Background => colours.background = colour,
                Part::Wall => colours.wall = colour,
                Part::Path => colours.path = colour,
                Part::Start => colours.start = colour,
                Part::End => colours.end = colour,
            }
        }
        colours
    }

    pub(crate) fn with_opacities(mut self, opacities: &[(Part, u8)]) -> Self {
        opacities.iter().for_each(|&(part, opacity)| self.clearness[part as usize] = OPAQUE - opacity);
        self
    }

    pub(crate) fn opacity(&self, part: Part) -> u8 {
        OPAQUE - self.clearness[part as usize]
    }

    pub(crate) fn are_opaque(&self) -> bool {
        self.clearness == [0; 5]
    }

    /// For the walls of corridors, which overlap too much to be anything but solid.
    pub(crate) fn casing(&self) -> Colour {
        blend(self.background, self.wall, f64::from(self.opacity(Part::Wall)) / f64::from(OPAQUE))
    }

    /// What shows through the background in a file that cannot be transparent.
    pub(crate) fn paper(&self) -> Colour {
        if self.opacity(Part::Background) == 0 { self.background } else { WHITE }
    }

    /// For the floor of tubes: cream on white paper.
    pub(crate) fn lining(&self) -> Colour {
        if self.background == WHITE { blend(WHITE, self.accent, 0.42) } else { self.paving() }
    }

    /// For abandoned branches and uncarved cells.
    pub(crate) fn faint(&self) -> Colour {
        blend(self.background, self.wall, 0.2)
    }

    /// For a floor that must stand out from the paper round it.
    pub(crate) fn paving(&self) -> Colour {
        blend(self.background, self.wall, 0.1)
    }

    /// For terrain, from the cheapest at 0 to the dearest at 1. Moss green is like no path, search or mark.
    pub(crate) fn terrain(&self, cost: f64) -> Colour {
        let dearest = match brightness(self.wall) {
            _ if self.is_grey => blend(self.background, self.wall, 0.36),
            0..DARK_WALL => [0x86, 0xa3, 0x62],
            _ => [0x55, 0x70, 0x3e],
        };
        blend(self.background, dearest, 0.12 + 0.88 * cost)
    }

    /// It stays near to the floor's colour or the walls', whichever it is to a search, so that it is read back
    /// as that.
    pub(crate) fn water(&self, is_floor: bool) -> Colour {
        let blue = if self.is_grey { [0x80; 3] } else { [0x46, 0x82, 0xc8] };
        if is_floor { blend(self.background, blue, 0.25) } else { blend(self.wall, blue, 0.4) }
    }

    /// For what a search visited, from first to last. The path stands out from all of them.
    pub(crate) fn explored(&self) -> Vec<Colour> {
        let (last, most) = if self.is_grey { (self.wall, 0.26) } else { ([0xcc, 0x79, 0xa7], 0.85) };
        let shade = |level| most * (0.2 + 0.8 * level as f64 / (EXPLORED_LEVELS - 1) as f64);
        (0..EXPLORED_LEVELS).map(|level| blend(self.background, last, shade(level))).collect()
    }

    /// For a graph's edges.
    pub(crate) fn muted(&self) -> Colour {
        blend(self.background, self.wall, 0.6)
    }

    /// Viridis, whose lightness falls evenly, cut short at the end that would hide the walls.
    pub(crate) fn heat(&self, level: usize) -> Colour {
        let far = level as f64 / (HEAT_LEVELS - 1) as f64;
        match brightness(self.wall) {
            _ if self.is_grey => blend(self.background, self.wall, 0.04 + 0.5 * far),
            0..DARK_WALL => colorous::VIRIDIS.eval_continuous(1.0 - 0.7 * far).as_array(),
            _ => colorous::VIRIDIS.eval_continuous(0.75 * (1.0 - far)).as_array(),
        }
    }

    /// Every flat colour, those of a plain maze first.
    pub(crate) fn all(&self) -> [Colour; 10] {
        let Self { background, wall, start, end, path, accent, .. } = *self;
        [background, wall, start, end, path, accent, self.faint(), self.muted(), BLACK, WHITE]
    }
}

pub(crate) fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|channel| {
        (f64::from(from[channel]) * (1.0 - share) + f64::from(to[channel]) * share).round() as u8
    })
}

/// From 0 to 255, with each channel weighted about as the eye weighs it.
pub(crate) fn brightness([red, green, blue]: Colour) -> u32 {
    (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10
}

/// Black or white, whichever can be read on `fill`.
pub(crate) fn ink_on(fill: Colour) -> Colour {
    if brightness(fill) < DARK_FILL { WHITE } else { BLACK }
}
