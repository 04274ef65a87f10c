//! One page on which to play a maze. It holds the picture, the board and a short script, and asks for nothing else.

use std::io::Write;

use super::backend::{escape_xml, write_svg_element};
use super::renderer::Renderer;
use super::searched;
use super::stage::Stage;
use crate::error::{Notes, Result, error};
use crate::limits;
use crate::puzzle::Puzzle;

/// How every such page begins.
pub(crate) const PAGE_HEADER: &str = "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"mazekit\">\n";
/// In pixels. The page scales the picture, so only proportions count, and those of large cells look best.
const PAGE_CELL: u32 = 40;

const HEAD: &str = r#"<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<link rel="icon" href="data:,">"#;

impl Renderer {
    pub(super) fn write_page(&self, puzzle: &Puzzle, out: &mut dyn Write, notes: &mut Notes) -> Result<()> {
        let Puzzle::Maze(maze) = puzzle else {
            return Err(error!(Unsupported, "a page plays a maze; `convert` lays a graph out as one"));
        };
        if maze.cells().nth(limits::PLAYED_PLACES).is_some() {
            return Err(error!(Limit, "a page to play is limited to 100,000 cells or floor tiles; use svg"));
        }
        // The title is the page's heading, and no part of the picture.
        let options = Self { title: None, cell: self.cell.or(Some(PAGE_CELL)), ..self.clone() };
        let overlay = searched::outcome(&options, puzzle, notes)?;
        let stage = Stage::new(&options, puzzle, overlay.caption.len())?;
        let board = stage.board().ok_or_else(|| {
            error!(Usage, "a page to play needs a start and an end; give `start` and `end`")
        })?;
        let title = escape_xml(self.title.as_deref().unwrap_or("Find the way"));

        writeln!(out, "{PAGE_HEADER}{HEAD}\n<title>{title}</title>")?;
        writeln!(out, "<style>\n{}</style>\n<main>\n<h1>{title}</h1>", include_str!("page.css"))?;
        writeln!(
            out,
            r#"<div id="maze" role="application" tabindex="0" aria-label="The maze" aria-describedby="help">"#
        )?;
        write_svg_element(&stage.scene(overlay), out)?;
        write!(out, "</div>\n{}</main>\n", include_str!("controls.html"))?;
        // The board has only numbers and flags, so nothing in it can end the script.
        write!(out, r#"<script id="board" type="application/json">"#)?;
        serde_json::to_writer(&mut *out, &board).map_err(std::io::Error::from)?;
        writeln!(
            out,
            "</script>\n<script type=\"module\">\n{}</script>\n</html>",
            include_str!("player.js")
        )?;
        Ok(())
    }
}
