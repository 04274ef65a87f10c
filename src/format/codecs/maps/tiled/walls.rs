//! Decides which places of a map are wall.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::labels::Meaning;
use super::layers::Layer;
use super::map::Frame;
use super::objects::Shape;
use super::side_files::{Tile, Tilesets};
use crate::error::{Notes, Result, error, quoted};
use crate::maze::Maze;

/// Shapes may overlap without end, so the tests of a tile against a side are counted.
const MOST_TESTS: f64 = 5e8;
/// A corner within this share of a tile from a grid line is on it.
const SNAP: f64 = 0.1;
/// A thin shape is followed in steps of this share of a tile.
const STEP: f64 = 0.25;
const ADVICE: &str = "name the walls' tile numbers or layers, as in `wall: 2,5`";

/// What `wall` names, in place of the map's own labels.
#[derive(Default)]
struct Chosen<'a> {
    numbers: BTreeSet<u32>,
    layers: HashSet<&'a str>,
}

pub(super) struct Walls<'a> {
    frame: Frame,
    chosen: Option<Chosen<'a>>,
    is_wall: Vec<bool>,
    doubts: BTreeSet<String>,
    tests: f64,
}

impl<'a> Walls<'a> {
    pub(super) fn new(frame: Frame, list: Option<&'a str>, layers: &[Layer]) -> Result<Self> {
        let mut chosen = Chosen::default();
        for item in list.into_iter().flat_map(|list| list.split(',')).map(str::trim) {
            match item.parse() {
                Ok(number) => chosen.numbers.insert(number),
                Err(_) if layers.iter().any(|layer| layer.name == item) => chosen.layers.insert(item),
                Err(_) => {
                    return Err(error!(
                        Usage,
                        "for a Tiled map, `wall` takes tile numbers, such as 2,5, or the names of its layers"
                    ));
                }
            };
        }
        let is_wall = vec![false; frame.width * frame.height];
        Ok(Self { frame, chosen: list.map(|_| chosen), is_wall, doubts: BTreeSet::new(), tests: 0.0 })
    }

    pub(super) fn doubt(&mut self, message: String) {
        self.doubts.insert(message);
    }

    fn set(&mut self, at: [i64; 2], is_wall: bool) {
        if let Some((row, column)) = self.frame.position(at) {
            self.is_wall[row * self.frame.width + column] = is_wall;
        }
    }

    /// Returns the numbers of the layer's tiles that are walls.
    pub(super) fn add_tiles(&mut self, layer: &Layer, tilesets: &Tilesets) -> BTreeSet<u32> {
        let mut present = BTreeSet::new();
        present.extend(layer.tiles().map(|(_, number)| number));
        let numbers = match &self.chosen {
            Some(chosen) if chosen.layers.contains(&*layer.name) => &present - &BTreeSet::from([0]),
            Some(chosen) => &present & &chosen.numbers,
            None => self.labelled_walls(layer, &present, tilesets),
        };
        layer.tiles().filter(|(_, number)| numbers.contains(number)).for_each(|(at, _)| self.set(at, true));
        numbers
    }

    /// The tiles that are walls by their own labels, and in a layer of walls those that do not deny it.
    fn labelled_walls(
        &mut self,
        layer: &Layer,
        present: &BTreeSet<u32>,
        tilesets: &Tilesets,
    ) -> BTreeSet<u32> {
        let those = |test: fn(Tile) -> bool| -> BTreeSet<u32> {
            present
                .iter()
                .copied()
                .filter(|&number| number != 0 && test(tilesets.tile(number.into())))
                .collect()
        };
        let (walls, name) = (those(|tile| tile.meaning.is_wall == Some(true)), quoted(&layer.name));
        match layer.meaning.is_wall {
            Some(false) => return BTreeSet::new(),
            // A layer that is full has to hold the floor as well.
            Some(true) if walls.is_empty() || present.contains(&0) => {
                let silent = those(|Tile { meaning, .. }| {
                    meaning.is_wall.is_none() && !meaning.is_floor && meaning.role.is_none()
                });
                if !walls.is_empty() && !silent.is_empty() {
                    self.doubt(format!("only some tiles of layer {name} are called wall, but by its name all are taken for wall"));
                }
                return &walls | &silent;
            }
            _ => {}
        }
        if let Some(number) = those(|tile| tile.is_partial).first() {
            self.doubt(format!(
                "a collision shape covers only part of tile {number}, but all of it is taken for wall"
            ));
        }
        walls
    }

    /// Blocks the tiles whose middles an obstacle covers. Returns whether it is one.
    pub(super) fn add_object(&mut self, layer: &Layer, meaning: Meaning, shape: &Shape) -> Result<bool> {
        let is_wall = match &self.chosen {
            Some(chosen) => chosen.layers.contains(&*layer.name),
            None => meaning.or(layer.meaning).is_wall == Some(true),
        };
        if !is_wall || shape.is_point() {
            return Ok(false);
        }
        let ([low, high], Frame { corner, width, height }) = (shape.bounds(), self.frame);
        let [columns, rows] = [(0, width), (1, height)].map(|(axis, length)| {
            let within = |at: f64| (at as i64).clamp(corner[axis], corner[axis] + length as i64);
            within(low[axis].floor())..within(high[axis].ceil())
        });
        self.spend(
            ((columns.end - columns.start) * (rows.end - rows.start)) as f64 * shape.corners.len() as f64,
        )?;
        let mut is_thin = true;
        for at in rows.flat_map(|y| columns.clone().map(move |x| [x, y])) {
            if shape.holds(at.map(|part| part as f64 + 0.5)) {
                self.set(at, true);
                is_thin = false;
            }
        }
        if is_thin {
            self.trace(shape)?;
        }
        let is_askew =
            shape.sides().any(|(from, to)| (from[0] - to[0]).abs().min((from[1] - to[1]).abs()) > SNAP);
        if is_thin
            || is_askew
            || shape.corners.as_flattened().iter().any(|part| (part - part.round()).abs() > SNAP)
        {
            self.doubt(format!(
                "obstacles in layer {} do not follow the grid, so the nearest tiles are taken for wall",
                quoted(&layer.name)
            ));
        }
        Ok(true)
    }

    /// Blocks the tiles along a line, or along a shape that slips between the middles of tiles.
    fn trace(&mut self, shape: &Shape) -> Result<()> {
        for (from, to) in shape.sides() {
            let steps = ((to[0] - from[0]).hypot(to[1] - from[1]) / STEP).ceil();
            self.spend(steps)?;
            for share in (0..steps as u64).map(|step| (step as f64 + 0.5) / steps) {
                self.set(
                    [0, 1].map(|axis| (from[axis] + share * (to[axis] - from[axis])).floor() as i64),
                    true,
                );
            }
        }
        Ok(())
    }

    fn spend(&mut self, tests: f64) -> Result<()> {
        self.tests += tests;
        if self.tests > MOST_TESTS {
            Err(error!(Limit, "this map's obstacles are too many or too large; {ADVICE}"))
        } else {
            Ok(())
        }
    }

    /// `used` says for each layer whether it bears on the maze.
    pub(super) fn finish(
        mut self,
        layers: &[Layer],
        used: &mut [bool],
        tilesets: &Tilesets,
        notes: &mut Notes,
    ) -> Result<Maze> {
        if self.chosen.is_none() && !self.is_wall.contains(&true) {
            self.guess(layers, used, tilesets)?;
        } else if self.chosen.is_none() && !self.is_wall.contains(&false) {
            return Err(error!(Ambiguous, "by its labels, all of this map is wall; {ADVICE}"));
        } else if self.chosen.is_none() && self.has_open_hole(layers) {
            self.doubt("some places beside the ground have no tile, and are taken for floor".into());
        }
        if let Some(layer) = Self::beyond_collisions(layers).filter(|_| self.chosen.is_none()) {
            self.doubt(format!(
                "layer {} is taken for wall even where the layer of collisions is empty",
                quoted(&layer.name)
            ));
        }
        self.doubts
            .iter()
            .for_each(|doubt| notes.warn(format!("{doubt}; `wall` names other tiles or layers")));
        let Frame { width, height, .. } = self.frame;
        Maze::from_tiles(width, height, |(row, column)| !self.is_wall[row * width + column])
    }

    /// A layer that blocks places which a layer of collisions leaves free. It may only show walls, with doors among them.
    fn beyond_collisions(layers: &[Layer]) -> Option<&Layer> {
        let is_collisions = |layer: &Layer| layer.name.to_lowercase().contains("colli");
        let walls = || layers.iter().filter(|layer| layer.meaning.is_wall == Some(true));
        let mut collisions = walls().filter(|layer| is_collisions(layer)).flat_map(placed).peekable();
        let mut others = walls().filter(|layer| layer.has_tiles() && !is_collisions(layer)).peekable();
        collisions.peek().and(others.peek())?;
        let blocked: HashSet<[i64; 2]> = collisions.collect();
        others.find(|layer| placed(layer).any(|at| !blocked.contains(&at)))
    }

    /// Whether one can step from a layer of floor to a place where no layer has a tile.
    fn has_open_hole(&self, layers: &[Layer]) -> bool {
        let index = |at| self.frame.position(at).map(|(row, column)| row * self.frame.width + column);
        let mut is_hole: Vec<bool> = self.is_wall.iter().map(|is_wall| !is_wall).collect();
        layers.iter().flat_map(placed).filter_map(index).for_each(|at| is_hole[at] = false);
        let floor = layers.iter().filter(|layer| layer.meaning.is_floor).flat_map(placed);
        floor
            .filter(|&at| index(at).is_some_and(|at| !self.is_wall[at]))
            .flat_map(|[x, y]| [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]])
            .filter_map(index)
            .any(|at| is_hole[at])
    }

    /// The first layer that is mostly of two tiles, with the one of them that is three quarters of its border.
    fn tile_round_border<'l>(&self, layers: &'l [Layer]) -> Option<(&'l Layer, u32)> {
        let Frame { width, height, .. } = self.frame;
        layers.iter().find_map(|layer| {
            let mut counts = BTreeMap::<u32, (usize, usize)>::new();
            for (at, number) in layer.tiles() {
                let (row, column) = self.frame.position(at)?;
                let (all, in_border) = counts.entry(number).or_default();
                *all += 1;
                *in_border +=
                    usize::from(row == 0 || column == 0 || row + 1 == height || column + 1 == width);
            }
            let (&wall, &(walls, in_border)) = counts.iter().max_by_key(|(_, (_, in_border))| *in_border)?;
            let floors =
                counts.iter().filter(|(number, _)| **number != wall).map(|(_, (all, _))| *all).max()?;
            let is_maze = wall != 0
                && 4 * in_border >= 3 * 2 * (width + height - 2)
                && 5 * (walls + floors) >= 4 * width * height
                && 4 * floors >= width * height;
            is_maze.then_some((layer, wall))
        })
    }

    /// With no wall in sight, they are the holes in the floor, the tiles of a lone layer with holes, or
    /// the tile that lines the border.
    fn guess(&mut self, layers: &[Layer], used: &mut [bool], tilesets: &Tilesets) -> Result<()> {
        let is_lone = layers.iter().filter(|layer| layer.has_tiles()).count() == 1;
        let is_floor = |layer: &Layer, number: u32| {
            layer.meaning.is_floor || tilesets.tile(number.into()).meaning.is_floor
        };
        let has_floor = layers
            .iter()
            .any(|layer| layer.tiles().any(|(_, number)| number != 0 && is_floor(layer, number)));
        self.is_wall.fill(has_floor);
        for (layer, is_used) in layers.iter().zip(used) {
            for (at, _) in
                layer.tiles().filter(|&(_, number)| number != 0 && (is_lone || is_floor(layer, number)))
            {
                self.set(at, !has_floor);
                *is_used = true;
            }
        }
        if self.is_wall.contains(&true) && self.is_wall.contains(&false) {
            let taken = if has_floor { "the places without floor" } else { "the tiles of its one layer" };
            self.doubt(format!("nothing in this map is called wall, so {taken} are taken for wall"));
        } else if tilesets.has_walls() || layers.iter().any(|layer| layer.meaning.is_wall == Some(true)) {
            self.is_wall.fill(false);
            if !(is_lone && has_floor) {
                self.doubt("nothing that is called wall is placed in this map, so all of it is floor".into());
            }
        } else if let Some((layer, wall)) = self.tile_round_border(layers) {
            layer.tiles().for_each(|(at, number)| self.set(at, number == wall));
            self.doubt(format!("nothing in this map is called wall, so tile {wall}, which lines its border, is taken for wall"));
        } else {
            return Err(error!(Ambiguous, "no tile or layer of this map is called wall; {ADVICE}"));
        }
        Ok(())
    }
}

/// The places that have a tile.
fn placed(layer: &Layer) -> impl Iterator<Item = [i64; 2]> {
    layer.tiles().filter(|&(_, number)| number != 0).map(|(at, _)| at)
}
