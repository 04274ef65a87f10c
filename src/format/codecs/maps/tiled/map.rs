//! From a map in either of Tiled's forms to a maze.

use serde::Deserialize;
use serde_json::Value;

use super::layers::{self, Layer, Stored};
use super::objects::{self, Point};
use super::side_files::SideFiles;
use super::walls::Walls;
use crate::error::{Notes, Result, error, first_few, quoted};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::limits;
use crate::maze::{Maze, Position};
use crate::text::hints::Hints;
use crate::text::marks::Role;

/// A short file could ask for any area, by its header alone or by two far chunks. It gets this many tiles
/// beyond those that it holds.
const SPARE_TILES: usize = 16 << 20;
/// A tile of more than this many places covers the middle of the next one.
const LARGEST_TILE: f64 = 1.5;
/// Turning a shape can leave a point just short of the grid line that it is on.
const ROUNDING: f64 = 1e-9;

#[derive(Deserialize)]
pub(super) struct Map {
    pub(super) width: usize,
    pub(super) height: usize,
    tilewidth: f64,
    tileheight: f64,
    orientation: String,
    #[serde(default)]
    pub(super) infinite: bool,
    layers: Vec<Stored>,
    #[serde(default)]
    tilesets: Vec<Value>,
}

/// The part of the map that becomes the maze.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) corner: [i64; 2],
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Frame {
    pub(super) fn position(self, [x, y]: [i64; 2]) -> Option<Position> {
        let within =
            |at: i64, first, length| usize::try_from(at.checked_sub(first)?).ok().filter(|&at| at < length);
        within(y, self.corner[1], self.height).zip(within(x, self.corner[0], self.width))
    }
}

pub(super) fn read(mut map: Map, source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    map.check()?;
    let (hints, mut files, mut layers) = (source.hints, SideFiles::new(source), Vec::new());
    layers::flatten(std::mem::take(&mut map.layers), Default::default(), &map, &mut layers)?;
    let (tilesets, frame) = (files.tilesets(&map.tilesets, ""), map.frame(&layers, notes)?);
    let mut walls = Walls::new(frame, hints.wall.as_deref(), &layers)?;
    let (mut marks, mut used) = (Vec::new(), Vec::new());
    for layer in &layers {
        let numbers = walls.add_tiles(layer, &tilesets);
        let is_large = |&&number: &&u32| {
            map.in_tiles(tilesets.extent(number.into())).iter().any(|&tiles| tiles > LARGEST_TILE)
        };
        if let Some(number) = numbers.iter().find(is_large) {
            walls.doubt(format!(
                "tile {number} is larger than the map's grid, but only its own place is taken for wall"
            ));
        }
        let mut is_used = !numbers.is_empty();
        if is_used && map.in_tiles(layer.offset).iter().any(|tiles| tiles.fract() != 0.0) {
            walls.doubt(format!("the offset of layer {} is rounded to whole tiles", quoted(&layer.name)));
        }
        let may_have_marks = layer.meaning.role.is_some() || tilesets.has_marks();
        for (at, number) in layer.tiles().take_while(|_| may_have_marks).filter(|&(_, number)| number != 0) {
            if let Some(role) = tilesets.tile(number.into()).meaning.or(layer.meaning).role {
                marks.push((role, at.map(|part| part as f64 + 0.5)));
                is_used = true;
            }
        }
        for object in &layer.objects {
            let (meaning, mut shape) = objects::resolve(object, layer.offset, &tilesets, &mut files);
            shape.corners.iter_mut().for_each(|corner| *corner = map.in_tiles(*corner));
            // In a layer called spawn, an object with a name is more likely a monster.
            let is_nameless =
                ["name", "type", "class"].iter().all(|&key| object[key].as_str().is_none_or(str::is_empty));
            let role = meaning.role.or(layer.meaning.role.filter(|_| is_nameless));
            marks.extend(role.map(|role| (role, shape.middle())));
            is_used |= role.is_some() || walls.add_object(layer, meaning, &shape)?;
        }
        // An empty layer is no loss.
        used.push(is_used || layer.objects.is_empty() && layer.tiles().all(|(_, number)| number == 0));
    }
    let mut maze =
        walls.finish(&layers, &mut used, &tilesets, notes).map_err(|error| match files.failures.first() {
            Some(failure) => error.after(failure),
            None => error,
        })?;
    for failure in &files.failures {
        notes.warn(format!("{failure}, so any walls, start or end that it marks are missed"));
    }
    place_marks(&mut maze, &marks, frame, hints, notes);
    let mut unused = layers
        .iter()
        .zip(used)
        .filter(|(_, is_used)| !is_used)
        .map(|(layer, _)| quoted(&layer.name))
        .peekable();
    let dropped =
        unused.peek().is_some().then(|| format!("the map's other layers are dropped: {}", first_few(unused)));
    Ok(Draft { dropped, ..Draft::new(maze, Conventions::Plain) })
}

impl Map {
    fn check(&self) -> Result<()> {
        if self.orientation != "orthogonal" {
            return Err(error!(
                Unsupported,
                "only an orthogonal Tiled map is read, and this is {}",
                quoted(&self.orientation)
            ));
        } else if self.tilewidth <= 0.0 || self.tileheight <= 0.0 {
            return Err(error!(Input, "this map's tiles have no size"));
        }
        if self.infinite { Ok(()) } else { limits::check_tiles(self.width, self.height) }
    }

    pub(super) fn in_tiles(&self, [x, y]: Point) -> Point {
        [x / self.tilewidth, y / self.tileheight]
    }

    /// An infinite map is cut to the box around its tiles.
    fn frame(&self, layers: &[Layer], notes: &mut Notes) -> Result<Frame> {
        let tiles = || layers.iter().flat_map(Layer::tiles);
        let mut frame = Frame { corner: [0, 0], width: self.width, height: self.height };
        if self.infinite {
            let span = |axis: usize| {
                let places = || tiles().filter(|&(_, number)| number != 0).map(|(at, _)| at[axis]);
                places().min().zip(places().max()).map(|(first, last)| (first, (last - first + 1) as usize))
            };
            let ((x, width), (y, height)) =
                span(0).zip(span(1)).ok_or_else(|| error!(Input, "this infinite map has no tiles"))?;
            frame = Frame { corner: [x, y], width, height };
            if frame.corner != [0, 0] {
                notes.note(format!("this map is infinite, so 0,0 is its tile at x {x}, y {y}"));
            }
        }
        let Frame { width, height, .. } = frame;
        if width.saturating_mul(height) > SPARE_TILES + tiles().count() {
            return Err(error!(
                Limit,
                "this map spans {width}x{height} tiles, which is past the limit for the few that it holds"
            ));
        }
        Ok(frame)
    }
}

/// Each mark is on the tile under its middle.
fn place_marks(maze: &mut Maze, marks: &[(Role, Point)], frame: Frame, hints: &Hints, notes: &mut Notes) {
    let mut spots = |wanted: Role, name: &str| -> Vec<_> {
        let middles = || marks.iter().filter(|&&(role, _)| role == wanted && !hints.overrules(role));
        let spot = |(_, middle): &(Role, Point)| {
            maze.spot_at(frame.position(middle.map(|part| (part + ROUNDING).floor() as i64))?, name).ok()
        };
        let spots: Vec<_> = middles().filter_map(spot).collect();
        if spots.len() < middles().count() {
            notes.warn(format!(
                "a mark for the {name} is not on floor, and is passed over; `{name}` picks a place"
            ));
        } else if spots.is_empty() && !hints.overrules(wanted) {
            notes.note(format!("nothing in this map is called the {name}"));
        }
        spots
    };
    let (starts, ends) = (spots(Role::Start, "start"), spots(Role::End, "end"));
    if starts.iter().any(|start| *start != starts[0]) {
        notes.warn("several places are the start, and the first is taken; `start` picks another");
    }
    maze.start = starts.first().copied();
    maze.set_ends(ends);
}
