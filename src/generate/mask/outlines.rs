//! The built-in masks. Seeds depend on every number here.

use super::figure::{Corner, Ring, edges, fill};
use super::grid::Mask;
use crate::choice::choices;
use crate::error::Result;

/// A figure is about 1000 long.
const PIXEL: i64 = 2;
/// The straight sides that stand for a quarter of an oval.
const QUARTER_SIDES: i64 = 24;

choices! {
    /// A built-in mask.
    Outline, "outline" {
        /// A disc
        Circle = "circle",
        /// A heart
        Heart = "heart",
        /// A star of five points
        Star = "star",
        /// A square on its corner
        Diamond = "diamond",
        /// A triangle with equal sides
        Triangle = "triangle",
        /// A hexagon with equal sides
        Hexagon = "hexagon",
        /// A crescent moon
        Moon = "moon",
        /// A house with a chimney
        House = "house",
        /// A fir tree
        Tree = "tree",
        /// A fish
        Fish = "fish",
        /// A cat's face
        Cat = "cat",
        /// A rocket
        Rocket = "rocket",
        /// A butterfly
        Butterfly = "butterfly",
        /// A flower of five petals
        Flower = "flower",
    }
}

impl Outline {
    pub(super) fn mask(self) -> Result<Mask> {
        let (rings, holes) = self.rings_and_holes();
        fill(&rings, &holes, PIXEL)
    }

    /// Most are drawn round a line down their middle, at 0 across.
    #[rustfmt::skip]
    fn rings_and_holes(self) -> (Vec<Ring>, Vec<Ring>) {
        let solid = |rings: Vec<Ring>| (rings, Vec::new());
        match self {
            Self::Circle => solid(vec![disc([0, 0], 500)]),
            Self::Heart => solid(vec![
                disc([-235, 0], 265), disc([235, 0], 265), mirrored(&[[0, 0], [422, 187], [0, 640]]),
            ]),
            Self::Star => solid(vec![mirrored(&[[0, -526], [148, -204], [500, -163], [240, 78], [309, 425], [0, 252]])]),
            Self::Diamond => solid(vec![mirrored(&[[0, -500], [500, 0], [0, 500]])]),
            Self::Triangle => solid(vec![mirrored(&[[0, 0], [500, 866]])]),
            Self::Hexagon => solid(vec![mirrored(&[[250, -433], [500, 0], [250, 433]])]),
            Self::Moon => (vec![disc([0, 0], 500)], vec![disc([250, -130], 390)]),
            Self::House => (
                vec![
                    mirrored(&[[0, 0], [500, 450], [380, 450], [380, 950]]),
                    polygon(vec![[200, 70], [330, 70], [330, 400], [200, 400]]),
                ],
                vec![mirrored(&[[90, 690], [90, 950]])],
            ),
            Self::Tree => solid(vec![mirrored(&[
                [0, 0], [240, 290], [130, 290], [340, 560], [210, 560], [440, 840], [90, 840], [90, 1000],
            ])]),
            Self::Fish => (
                vec![
                    oval([380, 0], [380, 250]),
                    polygon(vec![[660, 0], [1000, -250], [930, 0], [1000, 250]]),
                    polygon(vec![[300, -220], [520, -350], [560, -180]]),
                ],
                vec![disc([170, -55], 42)],
            ),
            Self::Cat => (
                vec![oval([0, 0], [500, 390]), mirrored(&[[0, -270], [430, -570], [460, -100]])],
                vec![oval([-200, -40], [55, 80]), oval([200, -40], [55, 80]), mirrored(&[[80, 110], [0, 210]])],
            ),
            Self::Rocket => (
                vec![mirrored(&[
                    [0, 0], [110, 120], [170, 260], [190, 400], [180, 600], [330, 760], [330, 1000], [170, 850],
                    [90, 850], [110, 940],
                ])],
                vec![disc([0, 340], 65)],
            ),
            Self::Butterfly => solid(vec![
                oval([0, 30], [65, 330]),
                oval([-270, -170], [230, 230]), oval([270, -170], [230, 230]),
                oval([-220, 230], [170, 180]), oval([220, 230], [170, 180]),
                mirrored(&[[150, -100], [150, 200]]),
            ]),
            Self::Flower => {
                let petals = [[0, -315], [300, -97], [185, 255], [-185, 255], [-300, -97]];
                let rings = petals.iter().map(|&centre| disc(centre, 190)).chain([disc([0, 0], 260)]);
                (rings.collect(), vec![disc([0, 0], 90)])
            }
        }
    }
}

/// Turned to run clockwise, since two rings that run opposite ways would cancel where they overlap.
fn polygon(mut corners: Ring) -> Ring {
    if edges(&corners).map(|([x0, y0], [x1, y1])| x0 * y1 - x1 * y0).sum::<i64>() < 0 {
        corners.reverse();
    }
    corners
}

/// A polygon from its right half.
fn mirrored(half: &[Corner]) -> Ring {
    polygon(half.iter().copied().chain(half.iter().rev().map(|&[x, y]| [-x, y])).collect())
}

fn disc(centre: Corner, radius: i64) -> Ring {
    oval(centre, [radius; 2])
}

fn oval([x, y]: Corner, [across, down]: Corner) -> Ring {
    let corner = |step: i64| {
        // (1 - t², 2t) / (1 + t²) runs through a quarter of a circle as t goes from 0 to 1.
        let (whole, t) = (QUARTER_SIDES, step % QUARTER_SIDES);
        let (cosine, sine, length) = (whole * whole - t * t, 2 * whole * t, whole * whole + t * t);
        let (cosine, sine) = (0..step / whole).fold((cosine, sine), |(cosine, sine), _| (-sine, cosine));
        [x + across * cosine / length, y + down * sine / length]
    };
    (0..4 * QUARTER_SIDES).map(corner).collect()
}
