//! Draws one band of a scene into pixels.

use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{
    Color, FillRule, FilterQuality, IntRect, LineCap, LineJoin, Paint, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};

use super::crowded::{Crowded, is_crowded};
use crate::error::{Result, error};
use crate::maze::{Point, point};
use crate::render::paint::{Canvas, Cap, Colour, Font, OPAQUE, Part, Path, Pen, Segment, Sticker, Text};
use crate::render::stage::Scene;

const BAND_PIXELS: usize = 1 << 20;
const MOST_BAND_ROWS: usize = 256;
const JPEG_BLOCK: usize = 16;
/// In a wider picture, which no JPEG can be, a whole block of rows would take too much memory. It is worth that in
/// a crowded one, whose every vertex is drawn again for each band.
const WIDEST_IN_BLOCKS: usize = 1 << 17;

pub(super) type Pixel = [u8; 4];

/// How many rows to draw at a time: about a megapixel, in multiples of JPEG's blocks where that fits.
pub(super) fn band_height(scene: &Scene) -> usize {
    let block = if scene.width <= WIDEST_IN_BLOCKS || is_crowded(scene) { JPEG_BLOCK } else { 1 };
    (BAND_PIXELS / scene.width).clamp(1, MOST_BAND_ROWS).next_multiple_of(block)
}

pub(super) struct Band {
    pixmap: Pixmap,
    /// Where its first pixel is in the scene.
    pub(super) corner: Point,
    smooth: bool,
    pub(super) font: Font,
    pub(super) opacity: u8,
}

impl Band {
    pub(super) fn blank(scene: &Scene, rows: &Range<usize>) -> Result<Self> {
        let pixmap = Pixmap::new(scene.width as u32, rows.len() as u32);
        let pixmap = pixmap.ok_or_else(|| error!(Limit, "the picture is too wide; lower `cell`"))?;
        let (smooth, font) = (scene.flat_colours.is_none(), scene.look.font.clone());
        let mut band = Self { pixmap, corner: point(0.0, rows.start as f64), smooth, font, opacity: OPAQUE };
        let [red, green, blue] = scene.colours.background;
        band.pixmap.fill(Color::from_rgba8(red, green, blue, scene.colours.opacity(Part::Background)));
        if let Some(backdrop) = &scene.backdrop {
            let lines = band.pixmap.data_mut().as_chunks_mut().0.chunks_mut(scene.width);
            rows.clone().zip(lines).for_each(|(row, line)| backdrop.paint_row(row, line));
        }
        Ok(band)
    }

    pub(super) fn draw(scene: &Scene, rows: Range<usize>) -> Result<Self> {
        let mut band = Self::blank(scene, &rows)?;
        if is_crowded(scene) {
            Crowded::new(&mut band).draw(scene, rows);
        } else {
            scene.draw(&mut band, rows);
        }
        Ok(band)
    }

    /// Across and down.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.pixmap.width() as usize, self.pixmap.height() as usize]
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Pixel] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    /// Draws on a copy of only these columns, and puts them back.
    pub(super) fn within(&mut self, columns: Range<usize>, draw: impl FnOnce(&mut Self)) {
        let area = IntRect::from_xywh(columns.start as i32, 0, columns.len() as u32, self.pixmap.height());
        let Some(pixmap) = area.and_then(|area| self.pixmap.clone_rect(area)) else { return };
        let corner = self.corner + point(columns.start as f64, 0.0);
        let mut part = Self { pixmap, corner, font: self.font.clone(), ..*self };
        draw(&mut part);
        let width = self.size()[0];
        for (row, drawn) in self.pixels_mut().chunks_mut(width).zip(part.pixels().chunks(columns.len())) {
            row[columns.clone()].copy_from_slice(drawn);
        }
    }

    /// The colours are multiplied by their alpha.
    pub(super) fn pixels(&self) -> &[Pixel] {
        self.pixmap.data().as_chunks().0
    }

    /// The pixels as a PNG keeps them, with colours that are not multiplied by their alpha.
    pub(super) fn plain_pixels(&self) -> impl Iterator<Item = Pixel> {
        let plain = self.pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        plain.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
    }

    fn convert(&self, path: &Path, colour: Colour) -> Option<(tiny_skia::Path, Paint<'static>)> {
        let mut builder = PathBuilder::new();
        let place = |at: Point| ((at.x - self.corner.x) as f32, (at.y - self.corner.y) as f32);
        for &segment in &path.0 {
            match segment {
                Segment::Move(end) => builder.move_to(place(end).0, place(end).1),
                Segment::Line(end) => builder.line_to(place(end).0, place(end).1),
                Segment::Curve(first, second, end) => {
                    let [first, second, end] = [first, second, end].map(place);
                    builder.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
                }
                Segment::Close => builder.close(),
            }
        }
        let mut paint = Paint { anti_alias: self.smooth, ..Paint::default() };
        paint.set_color_rgba8(colour[0], colour[1], colour[2], self.opacity);
        Some((builder.finish()?, paint))
    }

    /// The scanline path. Square mazes lie on whole pixels, so their walls are plain runs of them.
    fn fill_whole_pixels(&mut self, [near, far]: [Point; 2], colour: Colour) {
        let ([width, height], [near, far]) = (self.size(), [near - self.corner, far - self.corner]);
        let [left, right] = [near.x, far.x].map(|x| ((x + 0.5) as usize).min(width));
        let [top, bottom] = [near.y, far.y].map(|y| ((y + 0.5) as usize).min(height));
        let pixels = self.pixels_mut();
        (top..bottom).for_each(|row| pixels[row * width..][left..right.max(left)].fill(opaque(colour)));
    }
}

/// A pixel as it looks on paper of this colour.
pub(super) fn flattened(pixel: Pixel, paper: Colour) -> Pixel {
    let showing =
        |channel: usize| u16::from(paper[channel]) * u16::from(OPAQUE - pixel[3]) / u16::from(OPAQUE);
    opaque([0, 1, 2].map(|channel| pixel[channel].saturating_add(showing(channel) as u8)))
}

pub(super) fn opaque([red, green, blue]: Colour) -> Pixel {
    [red, green, blue, 255]
}

impl Canvas for Band {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if let Some((path, paint)) = self.convert(path, colour) {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        let line_cap = match pen.cap {
            Cap::Round => LineCap::Round,
            Cap::Square => LineCap::Square,
            Cap::Butt => LineCap::Butt,
        };
        let stroke =
            Stroke { width: pen.width as f32, line_cap, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some((path, paint)) = self.convert(path, pen.colour) {
            self.pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    }

    fn text(&mut self, text: &Text) {
        self.fill(&self.font.outline(text), text.colour);
    }

    fn sticker(&mut self, sticker: &Arc<Sticker>, [near, far]: [Point; 2]) {
        let (copy, size) = (sticker.at_least(far.x - near.x), far - near);
        let [across, down] = [size.x / f64::from(copy.width()), size.y / f64::from(copy.height())];
        let place = Transform::from_scale(across as f32, down as f32)
            .post_translate((near.x - self.corner.x) as f32, (near.y - self.corner.y) as f32);
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, copy.as_ref(), &paint, place, None);
    }

    fn set_opacity(&mut self, opacity: u8) {
        self.opacity = opacity;
    }

    fn boxes(&mut self, boxes: &[[Point; 2]], colour: Colour) {
        if self.opacity < OPAQUE {
            return self.fill(&Path::boxes(boxes), colour);
        }
        boxes.iter().for_each(|&corners| self.fill_whole_pixels(corners, colour));
    }

    fn bars(&mut self, bars: &[[Point; 2]], colour: Colour, width: f64) {
        let reach = point(width, width) * 0.5;
        if self.opacity < OPAQUE {
            let boxes: Vec<_> = bars.iter().map(|&[from, to]| [from - reach, to + reach]).collect();
            return self.boxes(&boxes, colour);
        }
        bars.iter().for_each(|&[from, to]| self.fill_whole_pixels([from - reach, to + reach], colour));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Algorithm, Generator};
    use crate::render::Renderer;
    use crate::render::stage::{Overlay, Stage};

    /// Sends walls through the general path.
    struct General(Band);

    impl Canvas for General {
        fn fill(&mut self, path: &Path, colour: Colour) {
            self.0.fill(path, colour);
        }

        fn stroke(&mut self, path: &Path, pen: Pen) {
            self.0.stroke(path, pen);
        }

        fn text(&mut self, text: &Text) {
            self.0.text(text);
        }

        fn sticker(&mut self, sticker: &Arc<Sticker>, corners: [Point; 2]) {
            self.0.sticker(sticker, corners);
        }

        fn set_opacity(&mut self, opacity: u8) {
            self.0.set_opacity(opacity);
        }
    }

    #[test]
    fn the_scanline_path_matches_the_general_one_pixel_for_pixel() {
        for (algorithm, cell, wall) in
            [(Algorithm::Prim, 20, 3), (Algorithm::Wilson, 9, 2), (Algorithm::Scatter, 9, 1)]
        {
            let maze = Generator::new(17, 11).algorithm(algorithm).seed(3).generate().unwrap();
            let stage = Stage::new(&Renderer::new().cell(cell).wall_width(wall), &maze.into(), 0).unwrap();
            let scene = stage.scene(Overlay::default());
            for rows in [0..scene.height, 37..58] {
                let mut general = General(Band::blank(&scene, &rows).unwrap());
                scene.draw(&mut general, rows.clone());
                assert!(general.0.pixels() == Band::draw(&scene, rows).unwrap().pixels(), "{algorithm}");
            }
        }
    }
}
