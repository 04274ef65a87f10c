//! What the pages of a PDF share, each embedded once: fonts, the pictures at the ends, and opacities.

use std::collections::BTreeSet;
use std::sync::Arc;

use pdf_writer::writers::Resources;
use pdf_writer::{Content, Filter, Finish, Name, Ref, Str};

use super::pdf_font::{EmbeddedFont, deflate};
use crate::error::{Notes, Result};
use crate::maze::Point;
use crate::render::paint::{Font, OPAQUE, Sticker, Text};

/// Of the built-in font and of the user's.
const FONT_NAMES: [Name<'static>; 2] = [Name(b"Sans"), Name(b"Own")];

/// What one page uses.
#[derive(Default)]
pub(super) struct Used {
    fonts: BTreeSet<usize>,
    stickers: BTreeSet<usize>,
    opacities: BTreeSet<u8>,
}

pub(super) struct Shared {
    font: Font,
    faces: [(Ref, EmbeddedFont); 2],
    stickers: Vec<Arc<Sticker>>,
    /// Of those that are embedded so far.
    sticker_ids: Vec<Ref>,
    used: Used,
}

impl Shared {
    pub(super) fn new(font: Font, next_id: &mut Ref) -> Self {
        // A number that names no object would leave a gap in the file's table.
        let built_in = next_id.bump();
        let own = if font.is_own() { next_id.bump() } else { built_in };
        let faces = [built_in, own].map(|id| (id, EmbeddedFont::default()));
        Self { font, faces, stickers: Vec::new(), sticker_ids: Vec::new(), used: Used::default() }
    }

    pub(super) fn show_text(&mut self, content: &mut Content, text: &Text) {
        let (origin, letters) = (self.font.origin(text), self.font.letters(&text.words).collect::<Vec<_>>());
        // The page is flipped, so the letters are flipped back.
        content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, origin.x as f32, origin.y as f32]);
        for run in letters.chunk_by(|a, b| a.1.is_own == b.1.is_own) {
            let index = usize::from(run[0].1.is_own);
            let embedded = &mut self.faces[index].1;
            let codes: Vec<u8> =
                run.iter().flat_map(|(symbol, face)| embedded.encode(*symbol, face)).collect();
            content.set_font(FONT_NAMES[index], text.size as f32).show(Str(&codes));
            self.used.fonts.insert(index);
        }
        content.end_text();
    }

    pub(super) fn show_sticker(
        &mut self,
        content: &mut Content,
        sticker: &Arc<Sticker>,
        [near, far]: [Point; 2],
    ) {
        let known = self.stickers.iter().position(|known| Arc::ptr_eq(known, sticker));
        let index = known.unwrap_or(self.stickers.len());
        self.stickers.extend(known.is_none().then(|| sticker.clone()));
        self.used.stickers.insert(index);
        // An image fills the unit square, with its first row at y = 1.
        let matrix = [far.x - near.x, 0.0, 0.0, near.y - far.y, near.x, far.y].map(|value| value as f32);
        content.save_state().transform(matrix).x_object(Name(sticker_name(index).as_bytes())).restore_state();
    }

    pub(super) fn set_opacity(&mut self, content: &mut Content, opacity: u8) {
        // A page that is opaque throughout, as printers prefer, says nothing of opacity.
        if opacity < OPAQUE || !self.used.opacities.is_empty() {
            self.used.opacities.insert(opacity);
            content.set_parameters(Name(opacity_name(opacity).as_bytes()));
        }
    }

    /// Ends a page, and embeds the pictures that it was the first to use.
    pub(super) fn end_page(&mut self, file: &mut pdf_writer::Pdf, next_id: &mut Ref) -> Result<Used> {
        for sticker in &self.stickers[self.sticker_ids.len()..] {
            self.sticker_ids.push(embed_sticker(sticker, file, next_id)?);
        }
        Ok(std::mem::take(&mut self.used))
    }

    /// Lists what a page uses, with an image of its own if it has one.
    pub(super) fn list(&self, used: &Used, image: Option<(Name<'_>, Ref)>, mut resources: Resources<'_>) {
        resources.fonts().pairs(used.fonts.iter().map(|&index| (FONT_NAMES[index], self.faces[index].0)));
        if image.is_some() || !used.stickers.is_empty() {
            let mut images = resources.x_objects();
            images.pairs(image);
            for &index in &used.stickers {
                images.pair(Name(sticker_name(index).as_bytes()), self.sticker_ids[index]);
            }
        }
        if !used.opacities.is_empty() {
            let mut states = resources.ext_g_states();
            for &opacity in &used.opacities {
                let share = f32::from(opacity) / f32::from(OPAQUE);
                let mut state = states.insert(Name(opacity_name(opacity).as_bytes())).dict();
                state.pair(Name(b"CA"), share).pair(Name(b"ca"), share);
            }
        }
    }

    pub(super) fn warn_of_letters(&self, notes: &mut Notes) {
        self.font.warn_of_missing(self.faces[0].1.symbols(), notes);
    }

    pub(super) fn embed_fonts(&self, file: &mut pdf_writer::Pdf, next_id: &mut Ref) -> Result<()> {
        self.font.faces().try_for_each(|face| {
            let (id, embedded) = &self.faces[usize::from(face.is_own)];
            embedded.embed(&face, file, *id, next_id)
        })
    }
}

fn sticker_name(index: usize) -> String {
    format!("Picture{index}")
}

fn opacity_name(opacity: u8) -> String {
    format!("Opacity{opacity}")
}

fn embed_sticker(sticker: &Sticker, file: &mut pdf_writer::Pdf, next_id: &mut Ref) -> Result<Ref> {
    let (mut colours, mut alphas) = (Vec::new(), Vec::new());
    for pixel in sticker.pixels() {
        // A viewer that smooths the picture would pull a dark fringe in from clear black.
        colours.extend_from_slice(if pixel[3] == 0 { &[u8::MAX; 3] } else { &pixel[..3] });
        alphas.push(pixel[3]);
    }
    let (width, height) = (sticker.size().x as i32, sticker.size().y as i32);
    let (id, mask_id) = (next_id.bump(), alphas.iter().any(|&alpha| alpha < OPAQUE).then(|| next_id.bump()));
    let colours = deflate(&colours)?;
    let mut image = file.image_xobject(id, &colours);
    image.filter(Filter::FlateDecode);
    image.width(width).height(height).bits_per_component(8).color_space().device_rgb();
    let Some(mask_id) = mask_id else { return Ok(id) };
    image.s_mask(mask_id);
    image.finish();
    let alphas = deflate(&alphas)?;
    let mut mask = file.image_xobject(mask_id, &alphas);
    mask.filter(Filter::FlateDecode);
    mask.width(width).height(height).bits_per_component(8).color_space().device_gray();
    Ok(id)
}
