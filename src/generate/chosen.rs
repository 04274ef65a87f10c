//! The start and the ends that the user chose.

use super::generator::Generator;
use crate::bits::Bits;
use crate::error::{Result, error, quoted};
use crate::maze::{Layout, Maze, Spot, fill_nodes};

/// A side may be spelled out.
const LONG_NAMES: [(&str, &str); 5] =
    [("NORTH", "N"), ("EAST", "E"), ("SOUTH", "S"), ("WEST", "W"), ("-", "")];

#[derive(Default)]
pub(super) struct Chosen {
    pub(super) start: Option<Spot>,
    pub(super) ends: Vec<Spot>,
}

impl Chosen {
    /// `masked` holds the cells inside the mask.
    pub(super) fn new(options: &Generator, layout: &Layout, masked: Option<&Bits>) -> Result<Self> {
        if options.start.is_none() && options.chosen_ends.is_empty() {
            return Ok(Self::default());
        }
        let mut all = Bits::new(layout.topology().bit_len());
        fill_nodes(layout.topology(), &mut all);
        let whole = Maze::new(layout.clone(), all);
        let spot = |text: &String, role| spot(&whole, masked.unwrap_or(&whole.open), text, role);
        let start = options.start.as_ref().map(|text| spot(text, "start")).transpose()?;
        let mut ends: Vec<Spot> =
            options.chosen_ends.iter().map(|text| spot(text, "end")).collect::<Result<_>>()?;
        ends.sort_unstable();
        ends.dedup();
        Ok(Self { start, ends })
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + '_ {
        self.start.iter().chain(&self.ends).copied()
    }

    /// Whether nothing is left for a placement to decide.
    pub(super) fn is_complete(&self) -> bool {
        self.start.is_some() && !self.ends.is_empty()
    }
}

fn spot(whole: &Maze, floor: &Bits, text: &str, role: &str) -> Result<Spot> {
    let mut words: Vec<&str> =
        text.trim().trim_matches(['(', ')', '[', ']']).split(',').map(str::trim).collect();
    let side = words.pop_if(|word| word.starts_with(char::is_alphabetic));
    let numbers: Option<Vec<usize>> = words.iter().map(|word| word.parse().ok()).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() > 1) else {
        let form = if whole.levels() > 1 { "LEVEL,ROW,COL" } else { "ROW,COL" };
        return Err(error!(
            Usage,
            "`{role}` takes {form} from 0, or {form},SIDE for an opening, not {}",
            quoted(text)
        ));
    };
    let cell = whole.spot_at_numbers(&numbers, role)?.node;
    let place = whole.coordinates(cell);
    if !floor.get(cell) {
        return Err(error!(Usage, "the {role} {place} is outside the mask; give `{role}` a cell inside it"));
    }
    let Some(side) = side else { return Ok(Spot::on(cell)) };
    if whole.is_tiles() {
        return Err(error!(
            Usage,
            "tiles have no sides; for an opening, give `{role}` a tile in the outer wall"
        ));
    }
    let (topology, names) = (whole.topology(), whole.layout.sheet().rim().side_names());
    let is_seam = |port| whole.layout.compound().is_some_and(|compound| compound.crosses_seam(cell, port));
    let outward = topology.ports(cell) & !topology.neighbours_in(floor, cell);
    let outer = || names.iter().filter(|&&(_, port)| outward >> port & 1 == 1 && !is_seam(port));
    let wanted = LONG_NAMES.iter().fold(side.to_uppercase(), |name, (long, short)| name.replace(long, short));
    outer().find(|(name, _)| *name == wanted).map(|&(_, port)| Spot::beside(cell, port)).ok_or_else(|| {
        let mut others: Vec<&str> = outer().map(|&(name, _)| name).collect();
        others.dedup();
        let advice = match others.is_empty() {
            true => format!("give `{role}` a cell at the outer wall, or no side"),
            false => format!("`{role}` can have {} there", others.join(" or ")),
        };
        error!(Usage, "the {role} {place} has no side {} that faces the outside; {advice}", quoted(side))
    })
}
