//! The walls' outlines as an SVG for a laser cutter.

use std::io::Write;

use super::region::{Corner, Region, millimetres};
use crate::error::Result;

/// A cutter's driver commonly takes a red line of at most a thousandth of an inch for a cut.
const HAIRLINE: &str = r##"fill="none" stroke="#ff0000" stroke-width="0.025""##;

/// A piece's holes are cut before its outline, while the sheet still holds it.
pub(super) fn write(walls: &Region, size: Corner, out: &mut dyn Write) -> Result<()> {
    let [width, height] = [size.x, size.y].map(millimetres);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">"#
    )?;
    for outline in walls.outlines() {
        write!(out, r#"<path {HAIRLINE} d=""#)?;
        for (index, corner) in outline.iter().enumerate() {
            let verb = if index == 0 { 'M' } else { 'L' };
            write!(out, "{verb}{} {}", millimetres(corner.x), millimetres(corner.y))?;
        }
        writeln!(out, r#"Z"/>"#)?;
    }
    Ok(writeln!(out, "</svg>")?)
}
