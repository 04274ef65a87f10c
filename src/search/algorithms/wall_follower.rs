//! The left-hand rule. It reaches only an end that touches the wall that it follows.

use crate::maze::{NORTH, Node, Port, Topology};
use crate::search::run::{Route, Run, route_of_stack};
use crate::search::space::{MazeSpace, Space};

/// Walks until it meets an end or is back where it began, which takes at most two steps for each passage.
/// The stack holds the walk without its detours: meeting a node of the stack pops back to it.
pub(in crate::search) fn follow_wall<T: Topology>(
    space: &MazeSpace<'_, T>,
    entrance: Option<Port>,
    run: &mut Run<'_>,
) -> Option<Route> {
    let topology = space.topology;
    let (mut node, mut stack, mut off_stack) = (run.start, space.port_stack(), space.unvisited());
    // The side of the node where the hand is, or the port by which it came.
    let mut behind = entrance;
    let mut first_move = None;
    off_stack.clear(node);
    let mut unseen = off_stack.clone();
    run.push(node);
    run.expanded = 1;
    while !run.is_end(node) {
        let ways = topology.ways(space.open, node);
        behind = behind.or_else(|| wall_to_hold(topology, node, ways));
        let port = match behind {
            // In the open, walk on until there is a wall to hold.
            None if off_stack.get(space.step(node, NORTH)) => NORTH,
            // It has come right round a maze that wraps.
            None => return None,
            Some(behind) => {
                let mut clockwise =
                    (1..=topology.port_count()).map(|turn| (behind + turn) % topology.port_count());
                let port = clockwise.find(|port| ways >> port & 1 == 1)?;
                if first_move == Some((node, port)) {
                    return None;
                }
                first_move.get_or_insert((node, port));
                port
            }
        };
        let (next, back) = (space.step(node, port), space.back(node, port));
        behind = behind.and(Some(back));
        if off_stack.get(next) {
            off_stack.clear(next);
            stack.push(back);
            node = next;
            run.push(node);
            run.expanded += u64::from(unseen.take_if(node, true));
        }
        while node != next {
            run.pop(node);
            off_stack.set(node);
            node = space.step(node, stack.pop()?);
        }
    }
    Some(route_of_stack(space, node, &stack))
}

/// A closed side of the node, preferring the outer wall of a maze. Among triangles, where walking north
/// may be impossible, any side will do.
fn wall_to_hold(topology: &impl Topology, node: Node, ways: u8) -> Option<Port> {
    let closed = topology.ports(node) & !ways;
    let (row, column) = topology.position(node);
    // Ports run clockwise from north, so each side of the maze is a quarter of them further on.
    let quarter = topology.port_count() / 4;
    let at_edge = [row == 0, column + 1 == topology.row_len(row), row + 1 == topology.rows(), column == 0];
    let outward = (0..4).filter(|&side| at_edge[side]).map(|side| side * quarter);
    let wall = outward.chain(0..topology.port_count()).find(|port| closed >> port & 1 == 1);
    wall.or((topology.ports(node) & 1 << NORTH == 0).then_some(NORTH))
}
