//! The options of `render`, of `gen -o PICTURE`, and of a picture in a recipe.

use super::values::{self, terse_choice};
use crate::render::{Animation, Part, Renderer, Theme};
use crate::search::Search;

#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Picture")]
pub(crate) struct PictureOptions {
    /// Draw a path from the start to the end
    #[arg(long)]
    solve: bool,
    /// How to find that path; implies --solve [default: dfs]
    #[arg(long, value_name = "NAME", value_parser = terse_choice::<Search>())]
    pub(crate) solver: Option<Search>,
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
    #[arg(long, value_name = "WHAT", value_parser = terse_choice::<Animation>())]
    animate: Option<Animation>,

    /// The size of a cell [default: shrinks as the maze grows]
    #[arg(long, value_name = "PX", help_heading = "Look")]
    cell: Option<u32>,
    /// The width of thin walls
    #[arg(long, value_name = "PX", help_heading = "Look")]
    wall_width: Option<u32>,
    /// The set of colours [default: light]
    #[arg(long, value_parser = terse_choice::<Theme>(), help_heading = "Look")]
    theme: Option<Theme>,
    /// The colour of the floor: a name or #rrggbb
    #[arg(long, value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    background: Option<[u8; 3]>,
    /// The colour of the walls
    #[arg(long, alias = "wall-color", value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    wall_colour: Option<[u8; 3]>,
    /// The colour of the path
    #[arg(long, alias = "path-color", value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    path_colour: Option<[u8; 3]>,
    /// The colour of the start
    #[arg(long, alias = "start-color", value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
    start_colour: Option<[u8; 3]>,
    /// The colour of the ends
    #[arg(long, alias = "end-color", value_name = "COLOUR", value_parser = values::colour, help_heading = "Look")]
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
        let renderer =
            Renderer::new().labels(self.labels).graph(self.graph).heat(self.heat).tiles(self.tiles);
        let renderer =
            self.solver.or(self.solve.then_some(usual_search)).into_iter().fold(renderer, Renderer::solve);
        let renderer = self.animate.into_iter().fold(renderer, Renderer::animate);
        let renderer = self.cell.into_iter().fold(renderer, Renderer::cell);
        let renderer = self.wall_width.into_iter().fold(renderer, Renderer::wall_width);
        let renderer = self.theme.into_iter().fold(renderer, Renderer::theme);
        let renderer =
            self.paper.into_iter().fold(renderer, |renderer, (width, height)| renderer.paper(width, height));
        let renderer = self.margin.into_iter().fold(renderer, Renderer::margin);
        let renderer = self.line_width.into_iter().fold(renderer, Renderer::line_width);
        let colours = [
            (Part::Background, self.background),
            (Part::Wall, self.wall_colour),
            (Part::Path, self.path_colour),
            (Part::Start, self.start_colour),
            (Part::End, self.end_colour),
        ];
        colours.into_iter().fold(renderer, |renderer, (part, rgb)| {
            rgb.into_iter().fold(renderer, |renderer, rgb| renderer.colour(part, rgb))
        })
    }
}
