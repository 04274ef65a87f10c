//! Weaves a perfect maze of squares, whichever algorithm carved it.
//!
//! The crossings are fixed first, each with its four doors. The maze's own passages then go back in for as long
//! as they close no loop, and other doors join what is left. So the result is perfect, and keeps its texture.

use std::sync::Arc;

use super::carving::Parts;
use crate::bits::Bits;
use crate::error::Result;
use crate::maze::{Crossing, EAST, Maze, NORTH, Node, Port, SOUTH, Topology, WEST, each_port, nodes_in};
use crate::random::{Random, Share};

const SIDES: [Port; 4] = [NORTH, EAST, SOUTH, WEST];
/// A full weave has a crossing for every so many inner cells. Little more is possible without a loop.
const CELLS_PER_CROSSING: usize = 4;
/// The open sides of a corridor that runs straight, on each axis.
const STRAIGHTS: [u8; 2] = [1 << NORTH | 1 << SOUTH, 1 << EAST | 1 << WEST];

/// No crossing falls on one of the `spared` cells.
pub(super) fn weave(maze: &Maze, share: Share, spared: &[Node], random: &mut Random) -> Result<Maze> {
    let (topology, carved) = (maze.topology(), &*maze.open);
    let mut parts = Parts::new(topology.slot_count());
    let mut open = Bits::new(topology.bit_len());
    nodes_in(topology, carved).for_each(|cell| open.set(cell));

    let (mut crossings, mut is_crossing) = (Vec::new(), Bits::new(topology.bit_len()));
    let sites = sites(topology, carved, random);
    let wanted = share.of(sites.len()).max(1).div_ceil(CELLS_PER_CROSSING);
    for cell in sites.into_iter().filter(|cell| !spared.contains(cell)) {
        let around = SIDES.map(|side| topology.step(cell, side));
        let [north, east, south, west] = around.map(|cell| parts.head(topology.slot(cell)));
        let makes_loop =
            north == south || east == west || [(east, west), (west, east)].contains(&(north, south));
        if makes_loop || around.iter().any(|&cell| is_crossing.get(cell)) {
            continue;
        }
        parts.join(north, south);
        parts.join(east, west);
        SIDES.into_iter().for_each(|side| open.set(topology.door(cell, side)));
        is_crossing.set(cell);
        crossings.push(Crossing { cell, axis: random.below(2) });
        if crossings.len() == wanted {
            break;
        }
    }
    for (cell, port) in doors_by_merit(topology, carved, &open, &is_crossing, random) {
        let (cell, port) = (cell as Node, Port::from(port));
        if parts.join(topology.slot(cell), topology.slot(topology.step(cell, port))) {
            open.set(topology.door(cell, port));
        }
    }
    Maze { open: Arc::new(open), ..maze.clone() }.woven(&crossings)
}

/// The cells with floor all round and no stairs, shuffled. Straight corridors come first, as they change least.
fn sites(topology: &dyn Topology, carved: &Bits, random: &mut Random) -> Vec<Node> {
    let has_floor_round = |&cell: &Node| {
        let beside = |side: Port| Some(topology.step(cell, side)).filter(|&next| carved.get(next));
        SIDES
            .iter()
            .all(|&side| beside(side).is_some_and(|next| carved.get(topology.step(next, (side + 1) % 4))))
    };
    let has_stairs = |cell: Node| topology.open_doors(carved, cell) >> SIDES.len() != 0;
    let mut sites: Vec<Node> =
        nodes_in(topology, carved).filter(has_floor_round).filter(|&cell| !has_stairs(cell)).collect();
    random.shuffle(&mut sites);
    let (straight, bent): (Vec<_>, Vec<_>) =
        sites.into_iter().partition(|&cell| STRAIGHTS.contains(&topology.open_doors(carved, cell)));
    [straight, bent].concat()
}

/// Every door between two cells that are no crossings, the maze's own first. Of those, the ones at junctions
/// come last, since leaving them out makes no new dead end.
fn doors_by_merit(
    topology: &dyn Topology,
    carved: &Bits,
    forced: &Bits,
    is_crossing: &Bits,
    random: &mut Random,
) -> Vec<(u32, u8)> {
    let mut is_junction = Bits::new(topology.bit_len());
    for cell in nodes_in(topology, carved) {
        let doors = topology.open_doors(carved, cell) | topology.open_doors(forced, cell);
        is_junction.assign(cell, doors.count_ones() > 2);
    }
    let mut ranks: [Vec<(u32, u8)>; 5] = Default::default();
    for cell in nodes_in(topology, carved).filter(|&cell| !is_crossing.get(cell)) {
        for port in each_port(topology.neighbours_in(carved, cell)) {
            let next = topology.step(cell, port);
            if next > cell && !is_crossing.get(next) {
                let rank = match carved.get(topology.door(cell, port)) {
                    true => usize::from(is_junction.get(cell)) + usize::from(is_junction.get(next)),
                    // New stairs are the last resort.
                    false => 3 + usize::from(port >= SIDES.len()),
                };
                ranks[rank].push((cell as u32, port as u8));
            }
        }
    }
    ranks.iter_mut().for_each(|doors| random.shuffle(doors));
    ranks.concat()
}
