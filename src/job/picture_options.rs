//! The options of `render`, of `gen -o PICTURE`, and of a picture in a recipe.

use super::optional::Optional;
use super::values::{self, choice};
use crate::render::{Animation, Part, Renderer, Theme};
use crate::search::Search;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PictureOptions {
    /// Draw a path from the start to the end
    #[arg(long)]
    solve: bool,
    /// How to find that path; implies --solve [default: dfs]
    #[arg(long, value_name = "NAME", value_parser = choice::<Search>())]
    solver: Option<Search>,
    /// Write the vertices' names on the maze
    #[arg(long)]
    labels: bool,
    /// Set the graph beside the maze
    #[arg(long)]
    graph: bool,
    /// Colour each place by its distance from the start
    #[arg(long)]
    heat: bool,
    /// One pixel a tile, black and white, no margin
    #[arg(long)]
    tiles: bool,
    /// Make a GIF of the search or of the generator
    #[arg(long, value_name = "WHAT", value_parser = choice::<Animation>())]
    animate: Option<Animation>,

    /// The size of a cell [default: shrinks as the maze grows]
    #[arg(long, value_name = "PX", help_heading = "Look")]
    cell: Option<u32>,
    /// The width of thin walls
    #[arg(long, value_name = "PX", help_heading = "Look")]
    wall_width: Option<u32>,
    /// The set of colours [default: light]
    #[arg(long, value_parser = choice::<Theme>(), help_heading = "Look")]
    theme: Option<Theme>,
    /// The colour of the floor: a name or #rrggbb
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    background: Option<[u8; 3]>,
    /// The colour of the walls
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    #[arg(alias = "wall-color")]
    wall_colour: Option<[u8; 3]>,
    /// The colour of the path
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    #[arg(alias = "path-color")]
    path_colour: Option<[u8; 3]>,
    /// The colour of the start
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    #[arg(alias = "start-color")]
    start_colour: Option<[u8; 3]>,
    /// The colour of the ends
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    #[arg(alias = "end-color")]
    end_colour: Option<[u8; 3]>,

    /// a3, a4, a5, letter, legal, or WxH in millimetres [default: a4]
    #[arg(long, value_name = "SIZE", value_parser = values::paper, help_heading = "PDF")]
    paper: Option<(f64, f64)>,
    /// The page's margin [default: 15]
    #[arg(long, value_name = "MM", value_parser = values::millimetres, help_heading = "PDF")]
    margin: Option<f64>,
    /// The width of thin walls on paper
    #[arg(long, value_name = "MM", value_parser = values::millimetres, help_heading = "PDF")]
    line_width: Option<f64>,
}

impl PictureOptions {
    pub(super) fn sets_paper(&self) -> bool {
        self.paper.is_some() || self.margin.is_some() || self.line_width.is_some()
    }

    /// `usual_search` serves `--solve` without `--solver`.
    pub(crate) fn renderer(&self, usual_search: Search) -> Renderer {
        let colour = |part| move |renderer: Renderer, rgb| renderer.colour(part, rgb);
        Renderer::new()
            .labels(self.labels)
            .graph(self.graph)
            .heat(self.heat)
            .tiles(self.tiles)
            .maybe(self.solver.or(self.solve.then_some(usual_search)), Renderer::solve)
            .maybe(self.animate, Renderer::animate)
            .maybe(self.cell, Renderer::cell)
            .maybe(self.wall_width, Renderer::wall_width)
            .maybe(self.theme, Renderer::theme)
            .maybe(self.background, colour(Part::Background))
            .maybe(self.wall_colour, colour(Part::Wall))
            .maybe(self.path_colour, colour(Part::Path))
            .maybe(self.start_colour, colour(Part::Start))
            .maybe(self.end_colour, colour(Part::End))
            .maybe(self.paper, |renderer, (width, height)| renderer.paper(width, height))
            .maybe(self.margin, Renderer::margin)
            .maybe(self.line_width, Renderer::line_width)
    }
}
