//! A maze of squares as its document describes it, with none of the library's own idea of neighbours.

use std::collections::{BTreeSet, HashMap};

use mazekit::{Format, Maze};
use serde_json::Value;

use crate::oracle::written;

/// A level, a row, a column, and whether this is the tunnel under a crossing.
pub type Place = (usize, usize, usize, bool);

pub struct Model {
    pub links: HashMap<Place, Vec<Place>>,
    pub start: Place,
    pub ends: Vec<Place>,
    costs: HashMap<Place, u64>,
}

impl Model {
    pub fn of(maze: &Maze) -> Self {
        let document: Value = serde_json::from_slice(&written(Format::Json, maze)).unwrap();
        let number = |value: &Value| value.as_u64().unwrap_or(0) as usize;
        let place =
            |value: &Value| (number(&value["level"]), number(&value["row"]), number(&value["col"]), false);
        let list = |key: &str| document[key].as_array().cloned().unwrap_or_default();
        let (width, height, levels) =
            (number(&document["width"]), number(&document["height"]), number(&document["levels"]).max(1));
        let wraps = |axis: &str| document["wrap"] == axis || document["wrap"] == "both";
        let tunnels: HashMap<Place, usize> = list("crossings")
            .iter()
            .map(|crossing| (place(crossing), usize::from(crossing["under"] == "east-west")))
            .collect();
        let passage = |(level, row, column, _): Place, side: usize| {
            (level, row, column, side < 4 && tunnels.get(&(level, row, column, false)) == Some(&(side % 2)))
        };
        let shifted = |at: usize, by: isize, len: usize, wraps: bool| {
            let to = at as isize + by;
            (wraps || (0..len as isize).contains(&to)).then_some(to.rem_euclid(len as isize) as usize)
        };
        let (mut links, mut costs) = (HashMap::<Place, Vec<Place>>::new(), HashMap::new());
        let (digits, cost_rows) = (if levels > 1 { 2 } else { 1 }, list("costs"));
        for (index, text) in list("rows").iter().enumerate() {
            for column in 0..width {
                let Ok(walls) = u8::from_str_radix(&text.as_str().unwrap()[digits * column..][..digits], 16)
                else {
                    continue;
                };
                let cell = (index / height, index % height, column, false);
                let cost =
                    cost_rows.get(index).map(|row| row.as_str().unwrap().split(' ').nth(column).unwrap());
                costs.insert(cell, cost.map_or(1, |cost| cost.parse().unwrap()));
                links.entry(cell).or_default();
                let moves = [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (1, 0, 0), (-1, 0, 0)];
                for (side, (up, down, right)) in
                    moves.into_iter().enumerate().filter(|(side, _)| walls >> side & 1 == 0)
                {
                    if let Some(level) = shifted(cell.0, up, levels, false)
                        && let Some(row) = shifted(cell.1, down, height, wraps("y"))
                        && let Some(column) = shifted(cell.2, right, width, wraps("x"))
                    {
                        links
                            .entry(passage(cell, side))
                            .or_default()
                            .push(passage((level, row, column, false), side));
                    }
                }
            }
        }
        // An opening may face a masked cell.
        let places: BTreeSet<Place> = links.keys().copied().collect();
        links.values_mut().for_each(|next| next.retain(|place| places.contains(place)));
        Self {
            links,
            start: place(&document["start"]),
            ends: list("ends").iter().map(place).collect(),
            costs,
        }
    }

    /// From the start to every place that can be reached, by Dijkstra's algorithm.
    pub fn least_costs(&self) -> HashMap<Place, u64> {
        let (mut found, mut queue) = (HashMap::new(), BTreeSet::from([(0, self.start)]));
        while let Some((cost, place)) = queue.pop_first() {
            if *found.entry(place).or_insert(cost) == cost {
                let fresh = self.links[&place].iter().filter(|next| !found.contains_key(*next));
                queue.extend(fresh.map(|&next| (cost + self.costs[&(next.0, next.1, next.2, false)], next)));
            }
        }
        found
    }

    pub fn least_cost(&self) -> Option<u64> {
        let found = self.least_costs();
        self.ends.iter().filter_map(|end| found.get(end).copied()).min()
    }

    pub fn is_spanning_tree(&self) -> bool {
        let link_ends: usize = self.links.values().map(Vec::len).sum();
        link_ends == 2 * (self.links.len() - 1) && self.least_costs().len() == self.links.len()
    }
}
