//! The options of `render`, of `gen` with a picture as its output, and of a picture in a recipe.

use super::look::LookOptions;
use super::making::MakingOptions;
use super::optional::Optional;
use super::values::{Millimetres, PaperSize, Rgba};
use crate::render::{Animation, Part, Renderer, Theme};
use crate::search::{Method, Order, Push, Search};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::task) struct PictureOptions {
    pub(super) making: MakingOptions,
    pub(super) solve: bool,
    pub(super) solver: Option<Search>,
    pub(super) order: Option<Order>,
    pub(super) push: Option<Push>,
    pub(super) last: bool,
    pub(super) explored: bool,
    pub(super) labels: bool,
    pub(super) graph: bool,
    pub(super) matrix: bool,
    pub(in crate::task) title: Option<String>,
    pub(super) heat: bool,
    pub(super) tiles: bool,
    pub(in crate::task) overlay: bool,
    pub(in crate::task) plain: bool,
    pub(super) animate: Option<Animation>,
    pub(super) speed: Option<f64>,
    pub(super) cell: Option<u32>,
    pub(super) wall_width: Option<u32>,
    pub(in crate::task) look: LookOptions,
    pub(super) theme: Option<Theme>,
    pub(super) background: Option<Rgba>,
    pub(super) wall_colour: Option<Rgba>,
    pub(super) path_colour: Option<Rgba>,
    pub(super) start_colour: Option<Rgba>,
    pub(super) end_colour: Option<Rgba>,
    pub(super) paper: Option<PaperSize>,
    pub(super) margin: Option<Millimetres>,
    pub(super) bleed: Option<Millimetres>,
    pub(super) line_width: Option<Millimetres>,
}

impl PictureOptions {
    pub(in crate::task) fn sets_paper(&self) -> bool {
        self.paper.is_some() || self.margin.is_some() || self.bleed.is_some() || self.line_width.is_some()
    }

    /// Takes out the options that pick a search, for an answer key.
    pub(in crate::task) fn take_method(&mut self) -> Method {
        let (search, order, push) = (self.solver.take(), self.order.take(), self.push.take());
        Method { search, order, push, is_last: std::mem::take(&mut self.last) }
    }

    /// Takes out the options that ask for a path in a format of data, which gets a shortest one by default.
    pub(in crate::task) fn take_path(&mut self) -> Option<Method> {
        let (is_solved, method) = (std::mem::take(&mut self.solve), self.take_method());
        let is_picked = method.search.is_some() || method.push.is_some() || method.is_last;
        let search = method.search.or((!is_picked).then_some(Search::BreadthFirst));
        (is_solved || is_picked || method.order.is_some()).then_some(Method { search, ..method })
    }

    /// `usual_search` serves `solve` without `solver`.
    pub(in crate::task) fn renderer(&self, usual_search: Search) -> Renderer {
        // What cannot be seen keeps the theme's colour, from which floors and halos are mixed.
        let colour = |part| {
            move |renderer: Renderer, Rgba(rgb, alpha)| {
                renderer
                    .opacity(part, alpha)
                    .maybe((alpha > 0).then_some(rgb), |renderer, rgb| renderer.colour(part, rgb))
            }
        };
        let is_usual = (self.solve || self.explored) && !self.last;
        self.look
            .apply(Renderer::new())
            .labels(self.labels)
            .graph(self.graph)
            .matrix(self.matrix)
            .last(self.last)
            .explored(self.explored)
            .heat(self.heat)
            .tiles(self.tiles)
            .overlay(self.overlay)
            .maybe(self.solver.or(is_usual.then_some(usual_search)), Renderer::solve)
            .maybe(self.order.clone(), Renderer::order)
            .maybe(self.push, Renderer::push)
            .maybe(self.title.clone(), Renderer::title)
            .maybe(self.speed, Renderer::speed)
            .maybe(self.animate, Renderer::animate)
            .maybe(self.cell, Renderer::cell)
            .maybe(self.wall_width, Renderer::wall_width)
            .maybe(self.theme, Renderer::theme)
            .maybe(self.background, colour(Part::Background))
            .maybe(self.wall_colour, colour(Part::Wall))
            .maybe(self.path_colour, colour(Part::Path))
            .maybe(self.start_colour, colour(Part::Start))
            .maybe(self.end_colour, colour(Part::End))
            .maybe(self.paper, |renderer, PaperSize(width, height)| renderer.paper(width, height))
            .maybe(self.margin, |renderer, Millimetres(margin)| renderer.margin(margin))
            .maybe(self.bleed, |renderer, Millimetres(bleed)| renderer.bleed(bleed))
            .maybe(self.line_width, |renderer, Millimetres(width)| renderer.line_width(width))
    }
}
