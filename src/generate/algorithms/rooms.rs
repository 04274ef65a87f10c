//! Scatters rooms, and fills the rock between them with random walks. Doors then join all of these into a tree,
//! some rooms get one more, and the corridors that lead nowhere are filled in again.
//!
//! Rooms begin, and corridors turn, on the *lattice* of odd rows and columns. So there is always a wall between.

use crate::bits::Bits;
use crate::generate::carving::{Carver, Method, Parts};
use crate::maze::{EAST, Node, Port, Room, SOUTH, Tiles, Topology, each_port};

pub(super) const METHOD: Method = Method::Dungeon(dig);

/// A room spans from two points of the lattice to so many, which is from 3x3 tiles to 11x7.
const MOST_ACROSS: usize = 6;
const MOST_DOWN: usize = 4;
/// A room is tried for every so many points of the lattice, and a few more, so that a small map fills too.
const POINTS_PER_TRY: usize = 6;
const EXTRA_TRIES: usize = 30;
/// The tiles kept free round a room, which leaves a way for a corridor.
const MARGIN: usize = 2;
/// Of a hundred steps, so many go straight on if they can.
const STRAIGHT_PERCENT: usize = 55;
/// Of a hundred rooms, so many get a door that the tree does not need.
const LOOP_PERCENT: usize = 45;
const NO_REGION: u32 = u32::MAX;

struct Site<'c, 'a, 'w> {
    carver: &'c mut Carver<'a, 'w, Tiles>,
    tiles: Tiles,
    ground: Bits,
    /// For each point of the lattice, its room or its walk. The rooms have the first numbers.
    regions: Vec<u32>,
    region_count: usize,
    rooms: Vec<Room>,
}

fn dig(carver: &mut Carver<'_, '_, Tiles>) -> Vec<Room> {
    let (tiles, ground) = (*carver.topology, carver.fill_all());
    let regions = vec![NO_REGION; (tiles.width / 2) * (tiles.height / 2)];
    let mut site = Site { carver, tiles, ground, regions, region_count: 0, rooms: Vec::new() };
    site.scatter_rooms();
    lattice(tiles).for_each(|point| site.walk_from(point));
    site.open_doors();
    let Site { carver, ground, mut rooms, .. } = site;
    // A mask's neck may be too thin to hold a point of the lattice, and so cut a part off.
    carver.fill_parts_below(usize::MAX);
    rooms.retain(|room| carver.plane.get(tiles.node(room.centre())));
    if !rooms.is_empty() {
        lattice(tiles).for_each(|point| fill_dead_end(carver, point));
    }
    carver.dig_all_if_none(&ground);
    rooms.sort_unstable();
    rooms
}

fn lattice(tiles: Tiles) -> impl Iterator<Item = Node> {
    let odd = |side: usize| (1..side - 1).step_by(2);
    odd(tiles.height).flat_map(move |row| odd(tiles.width).map(move |column| tiles.node((row, column))))
}

fn fill_dead_end(carver: &mut Carver<'_, '_, Tiles>, mut tile: Node) {
    let tiles = *carver.topology;
    while let ways = tiles.ways(&carver.plane, tile)
        && carver.plane.get(tile)
        && ways.count_ones() == 1
    {
        carver.fill(tile);
        tile = tiles.step(tile, ways.trailing_zeros() as Port);
    }
}

impl Site<'_, '_, '_> {
    fn region(&mut self, point: Node) -> &mut u32 {
        let (row, column) = self.tiles.position(point);
        &mut self.regions[row / 2 * (self.tiles.width / 2) + column / 2]
    }

    /// The next point of the lattice, if there is ground all the way to it.
    fn beyond(&self, point: Node, port: Port) -> Option<Node> {
        let step = |tile| Some(self.tiles.step(tile, port)).filter(|&next| self.ground.get(next));
        step(step(point)?)
    }

    fn scatter_rooms(&mut self) {
        let (tiles, [across, down]) =
            (self.tiles, [self.tiles.width, self.tiles.height].map(|side| (side - 1) / 2));
        if across.min(down) < 2 {
            return;
        }
        for _ in 0..across * down / POINTS_PER_TRY + EXTRA_TRIES {
            let mut span = |points: usize, most: usize| {
                // No room takes more than half of a side, so that a small map has several.
                let len = 2 + self.carver.random.below(most.min(points / 2).max(2) - 1);
                (2 * self.carver.random.below(points - len + 1) + 1, 2 * len - 1)
            };
            let ((col, width), (row, height)) = (span(across, MOST_ACROSS), span(down, MOST_DOWN));
            let room = Room { row, col, width, height };
            if self.has_space_for(room) {
                for (row, column) in room.tiles() {
                    self.carver.dig(tiles.node((row, column)));
                    *self.region(tiles.node((row, column))) = self.region_count as u32;
                }
                self.rooms.push(room);
                self.region_count += 1;
            }
        }
    }

    fn has_space_for(&self, room: Room) -> bool {
        let (tiles, row, col) =
            (self.tiles, room.row.saturating_sub(MARGIN), room.col.saturating_sub(MARGIN));
        let height = (room.rows().end + MARGIN).min(tiles.height) - row;
        let width = (room.columns().end + MARGIN).min(tiles.width) - col;
        Room { row, col, width, height }.tiles().all(|tile| !self.carver.plane.get(tiles.node(tile)))
            && room.tiles().all(|tile| self.ground.get(tiles.node(tile)))
    }

    /// Digs from a point in the rock until there is no more rock to go to.
    fn walk_from(&mut self, mut point: Node) {
        if self.carver.plane.get(point) || !self.ground.get(point) {
            return;
        }
        let mut heading = EAST;
        loop {
            self.carver.dig(point);
            *self.region(point) = self.region_count as u32;
            let is_rock =
                |&port: &Port| self.beyond(point, port).is_some_and(|next| !self.carver.plane.get(next));
            let exits: u8 = (0..self.tiles.port_count()).filter(is_rock).fold(0, |set, port| set | 1 << port);
            if exits == 0 {
                self.region_count += 1;
                return;
            }
            if exits >> heading & 1 == 0 || self.carver.random.below(100) >= STRAIGHT_PERCENT {
                heading = self.carver.random.one_of(exits);
            }
            let between = self.tiles.step(point, heading);
            self.carver.dig(between);
            point = self.tiles.step(between, heading);
        }
    }

    fn open_doors(&mut self) {
        let mut doors: Vec<(u32, u8, [u32; 2])> = Vec::new();
        for point in lattice(self.tiles) {
            for port in each_port(1 << EAST | 1 << SOUTH) {
                let Some(next) = self.beyond(point, port).filter(|_| self.ground.get(point)) else {
                    continue;
                };
                let regions = [point, next].map(|point| *self.region(point));
                if regions[0] != regions[1] {
                    doors.push((self.tiles.step(point, port) as u32, port as u8, regions));
                }
            }
        }
        self.carver.random.shuffle(&mut doors);
        let (mut parts, mut sides) = (Parts::new(self.region_count), vec![0_u8; self.rooms.len()]);
        let mut wants_loop: Vec<bool> =
            sides.iter().map(|_| self.carver.random.below(100) < LOOP_PERCENT).collect();
        for is_tree in [true, false] {
            for &(door, port, regions) in &doors {
                let [first, second] = regions.map(|region| region as usize);
                // Rooms do not touch, so only the lower number can be one.
                let room = Some(first.min(second)).filter(|&region| region < self.rooms.len());
                let side = 1 << if first < second { port } else { (port + 2) % 4 };
                // A second door in the same wall would make a loop of a few steps.
                let is_wanted = parts.join(first, second)
                    || !is_tree
                        && room.is_some_and(|room| {
                            sides[room] & side == 0 && std::mem::take(&mut wants_loop[room])
                        });
                if is_wanted {
                    self.carver.dig(door as Node);
                    room.into_iter().for_each(|room| sides[room] |= side);
                }
            }
        }
    }
}
