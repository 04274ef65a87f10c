//! A cellular automaton: random rock is smoothed by letting each tile take after most of the nine around it.
//! Small pockets are then filled, and the other caverns are joined by rough tunnels.

use crate::bits::{Bits, Packed};
use crate::generate::carving::{Carver, Method};
use crate::maze::{Node, Room, Tiles, Topology, each_port};

pub(super) const METHOD: Method = Method::Dungeon(dig);

/// Of a hundred tiles, so many are floor at first.
const FLOOR_PERCENT: usize = 54;
const ROUNDS: usize = 5;
/// A smaller cavern is not worth a tunnel.
const LEAST_CAVERN: usize = 12;

fn dig(carver: &mut Carver<'_, '_, Tiles>) -> Vec<Room> {
    let ground = carver.fill_all();
    for tile in ground.iter() {
        if carver.random.below(100) < FLOOR_PERCENT {
            carver.dig(tile);
        }
    }
    for _ in 0..ROUNDS {
        let next = smoothed(*carver.topology, &carver.plane, &ground);
        if carver.watcher.is_some() {
            for tile in ground.iter() {
                match (carver.plane.get(tile), next.get(tile)) {
                    (false, true) => carver.dig(tile),
                    (true, false) => carver.fill(tile),
                    _ => {}
                }
            }
        }
        carver.plane = next;
    }
    carver.fill_parts_below(LEAST_CAVERN);
    carver.dig_all_if_none(&ground);
    join_caverns(carver, &ground);
    Vec::new()
}

/// A tile becomes floor if five of the nine are. This counts for 64 tiles at once.
fn smoothed(tiles: Tiles, floor: &Bits, ground: &Bits) -> Bits {
    // The low and the high bit of the sum of three bits.
    let add = |[a, b, c]: [u64; 3]| (a ^ b ^ c, a & b | c & (a | b));
    let mut next = Bits::new(tiles.bit_len());
    for first in (tiles.node((0, 0))..=tiles.node((tiles.height - 1, tiles.width - 1))).step_by(64) {
        let rows = [first - tiles.stride(), first, first + tiles.stride()];
        let sums = rows.map(|middle| add([middle - 1, middle, middle + 1].map(|tile| floor.word_at(tile))));
        let ((one, two), (other_two, four)) = (add(sums.map(|sum| sum.0)), add(sums.map(|sum| sum.1)));
        let five = four & (one | two | other_two) | one & two & other_two;
        next.set_word_at(first, five & ground.word_at(first));
    }
    next
}

/// Spreads from one cavern through the rock, a tile a round. Each cavern that is met gets a tunnel back along
/// that way, and spreads on at once.
fn join_caverns(carver: &mut Carver<'_, '_, Tiles>, ground: &Bits) {
    let (tiles, caverns) = (*carver.topology, carver.plane.clone());
    let (mut unreached, mut way_back) = (ground.clone(), Packed::zeros(tiles.bit_len(), tiles.port_bits()));
    let (mut front, mut next_front) = (Vec::from_iter(caverns.iter().next()), Vec::new());
    front.iter().for_each(|&first| unreached.clear(first));
    while !front.is_empty() {
        while let Some(tile) = front.pop() {
            for port in each_port(tiles.neighbours_in(&unreached, tile)) {
                let next = tiles.step(tile, port);
                unreached.clear(next);
                way_back.set(next, tiles.back(tile, port));
                if !caverns.get(next) {
                    next_front.push(next);
                    continue;
                }
                front.push(next);
                if !carver.plane.get(tile) {
                    tunnel(carver, ground, &way_back, tile);
                }
            }
        }
        std::mem::swap(&mut front, &mut next_front);
    }
}

fn tunnel(carver: &mut Carver<'_, '_, Tiles>, ground: &Bits, way_back: &Packed, from: Node) {
    let tiles = *carver.topology;
    let way = std::iter::successors(Some(from), |&tile| Some(tiles.step(tile, way_back.get(tile))));
    for tile in way.take_while(|&tile| !carver.plane.get(tile)).collect::<Vec<_>>() {
        carver.dig(tile);
        // Random bites out of the sides keep it from looking built.
        let bites = tiles.neighbours_in(ground, tile) & carver.random.word() as u8;
        each_port(bites).for_each(|port| carver.dig(tiles.step(tile, port)));
    }
}
