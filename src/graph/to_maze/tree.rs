//! The drawing of a tree, and the places of its vertices with two edges, which take no part in the drawing.

use super::fold::{self, Tree};
use super::wind::Winder;
use crate::error::Result;
use crate::graph::{Graph, VertexKind};
use crate::limits;
use crate::maze::{EAST, NORTH, Node, Port, Spot, Topology, each_port};
use crate::random::Random;

/// The graph hung from a leaf, if it is a tree.
pub(super) fn rooted(graph: &Graph) -> Option<Tree> {
    let (adjacency, count) = (graph.adjacency(), graph.vertex_count());
    let is_leaf = |vertex: &usize| adjacency.degree(*vertex) <= 1;
    let is_end = |vertex: &usize| graph.kind_of(*vertex) == VertexKind::End;
    let leaves = || (0..count).filter(is_leaf);
    let other_leaf = || leaves().find(|leaf| !is_end(leaf)).or_else(|| leaves().next());
    let root = graph.start.filter(is_leaf).or_else(other_leaf)?;

    let (mut order, mut children, mut is_reached) = (vec![root], vec![Vec::new(); count], vec![false; count]);
    is_reached[root] = true;
    let mut next = 0;
    while let Some(&vertex) = order.get(next) {
        for child in adjacency.neighbours(vertex) {
            if !std::mem::replace(&mut is_reached[child], true) {
                children[vertex].push(child);
                order.push(child);
            }
        }
        next += 1;
    }
    (order.len() == count && graph.edges().len() + 1 == count).then(|| Tree {
        takes_a_cell: (0..count).map(|vertex| graph.kind_of(vertex) != VertexKind::Corridor).collect(),
        entrance: graph.start == Some(root) && count > 1,
        exit: leaves().find(|leaf| is_end(leaf) && *leaf != root),
        children,
        order,
    })
}

/// The corridors before they wind.
pub(super) fn draw(graph: &Graph, tree: &Tree, random: &mut Random) -> Result<Winder> {
    let drawing = fold::draw(tree, random);
    limits::check_cells(drawing.side, drawing.side)?;
    let mut winder = Winder::new(drawing.side, drawing.side);
    let square = winder.square;
    for &(from, to) in &drawing.segments {
        // A piece of corridor is a line of tiles, from one cell's to the other's.
        let corner = |(row, column)| (2 * row + 1, 2 * column + 1);
        let ((top, left), (bottom, right)) = (corner(from.min(to)), corner(from.max(to)));
        (top..=bottom)
            .for_each(|row| winder.open.set_spaced(square.tiles.node((row, left)), right - left + 1, 0));
    }
    for vertex in (0..graph.vertex_count()).filter(|&vertex| tree.takes_a_cell[vertex]) {
        winder.mark(square.node(drawing.places[vertex].0), vertex);
    }
    for (position, opening) in
        graph.start.into_iter().chain(graph.ends()).map(|vertex| drawing.places[vertex])
    {
        winder.pin(square.node(position), opening);
    }
    Ok(winder)
}

/// Gives each vertex that took no cell a spot on its corridor, and a rank among those that share the spot.
/// Where the cells are too few, the others stand in the doorways.
pub(super) fn place_waypoints(tree: &Tree, winder: &Winder, places: &mut [(Spot, usize)]) {
    for &parent in tree.order.iter().filter(|&&vertex| tree.takes_a_cell[vertex]) {
        for &child in tree.children[parent].iter().filter(|&&child| !tree.takes_a_cell[child]) {
            let (mut waypoints, mut last) = (Vec::new(), child);
            while !tree.takes_a_cell[last] {
                waypoints.push(last);
                last = tree.children[last][0];
            }
            let steps = corridor(winder, places[parent].0.node, last);
            let (count, doors) = (waypoints.len(), steps.len());
            if count < doors {
                for (index, vertex) in (1..).zip(waypoints) {
                    places[vertex] = (Spot::on(steps[index * doors / (count + 1)].0), 0);
                }
                continue;
            }
            let (crowd, mut spots) = (count + 1 - doors, Vec::new());
            for (index, &(cell, side)) in steps.iter().enumerate() {
                spots.extend((index > 0).then_some((Spot::on(cell), 0)));
                let sharing = (index + 1) * crowd / doors - index * crowd / doors;
                let rank = |met: usize| if side == NORTH || side == EAST { sharing - 1 - met } else { met };
                spots.extend((0..sharing).map(|met| (Spot::beside(cell, side), rank(met))));
            }
            waypoints.into_iter().zip(spots).for_each(|(vertex, place)| places[vertex] = place);
        }
    }
}

/// Each cell on the way to a neighbouring vertex, with the side by which it is left.
fn corridor(winder: &Winder, from: Node, to: usize) -> Vec<(Node, Port)> {
    let square = winder.square;
    let follow = |first: Port| {
        let (mut steps, mut cell, mut side) = (Vec::new(), from, first);
        loop {
            steps.push((cell, side));
            let back = square.back(cell, side);
            cell = square.step(cell, side);
            match winder.vertex_at(cell) {
                Some(vertex) => return (vertex == to).then_some(steps),
                None => side = each_port(winder.inner_doors(cell)).find(|&side| side != back)?,
            }
        }
    };
    each_port(winder.inner_doors(from)).find_map(follow).unwrap_or_default()
}
