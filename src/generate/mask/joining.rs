//! Which parts of a mask are used.

use super::bridges::join_all;
use super::grid::Overlay;
use super::parts::{Part, largest, only, parts_of, take_part};
use crate::bits::Bits;
use crate::choice::choices;
use crate::error::{Notes, Result};

/// A speck covers no more than so many cells or pixels of the mask,
pub(super) const SPECK_PIXELS: usize = 2;
/// or the largest part is over so many times its size.
const SPECKS_PER_LARGEST: usize = 50;

choices! {
    /// What is used of a mask in several parts. Bridges join the parts that are.
    MaskParts, "choice of parts" {
        /// All but specks
        Main = "main",
        /// Even specks
        All = "all",
        /// Only the largest part
        Largest = "largest",
    }
}

/// The chosen parts of a mask, joined. `stays_split` is asked before any but the largest is taken.
pub(super) fn joined(
    overlay: &Overlay<'_>,
    choice: MaskParts,
    stays_split: impl FnOnce() -> bool,
    notes: &mut Notes,
) -> Result<Bits> {
    let (topology, cells) = (overlay.layout.topology(), overlay.cells());
    let parts = parts_of(topology, &cells);
    let largest = largest(&parts)?;
    if parts.len() == 1 {
        return Ok(cells);
    }
    let mut unseen = cells.clone();
    let mut is_speck = |part: &Part| {
        let mut pixels = Vec::new();
        take_part(topology, &mut unseen, part.first, |cell| {
            if pixels.len() <= SPECK_PIXELS && !pixels.contains(&overlay.pixel_under(cell)) {
                pixels.push(overlay.pixel_under(cell));
            }
        });
        pixels.len() <= SPECK_PIXELS || part.size * SPECKS_PER_LARGEST < largest.size
    };
    let mut kept = parts.clone();
    match choice {
        MaskParts::All => {}
        MaskParts::Main => kept.retain(|part| part.first == largest.first || !is_speck(part)),
        MaskParts::Largest => kept = vec![largest],
    }
    if choice == MaskParts::Main && kept.len() > 1 && stays_split() {
        kept = vec![largest];
    }
    let (count, size) = (parts.len(), largest.size);
    if choice == MaskParts::Main && kept.len() == 1 {
        notes.warn(format!("the mask falls into {count} parts; only the largest, of {size} cells, is used"));
    } else if choice == MaskParts::Main && kept.len() < count {
        notes.warn(format!(
            "the mask falls into {count} parts; {} are joined, and `mask-parts: all` keeps the specks too",
            kept.len()
        ));
    }
    let mut cells = only(topology, cells, &kept);
    join_all(topology, &mut cells, &kept);
    Ok(cells)
}
