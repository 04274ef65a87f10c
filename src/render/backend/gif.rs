//! GIF, still or animated. All frames share one palette, and each holds only the rectangle that changed.

use std::borrow::Cow;
use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use rayon::prelude::*;

use super::palette::Palette;
use super::raster::{Band, band_height, flattened};
use crate::error::{Error, Result, error};
use crate::render::paint::{OPAQUE, Part};
use crate::render::renderer::Picture;
use crate::render::stage::Scene;

/// The transparent index, through which the frame before or the page shows.
const UNCHANGED: u8 = 255;

pub(in crate::render) fn short_sides([width, height]: [usize; 2], picture: Picture) -> Result<(u16, u16)> {
    u16::try_from(width).ok().zip(u16::try_from(height).ok()).ok_or_else(|| {
        let format = picture.to_string().to_uppercase();
        error!(
            Limit,
            "{width}x{height} pixels are past {format}'s limit of 65,535 a side; lower `cell` or use PNG"
        )
    })
}

pub(in crate::render) fn write_gif(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let mut film = Film::new(scene, false, out)?;
    film.add(scene, 0)?;
    film.finish()
}

pub(in crate::render) struct Film<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    palette: Palette,
    /// The indices on screen, or nothing before the first frame.
    shown: Vec<u8>,
}

impl<'a> Film<'a> {
    /// Takes the size and the colours from `scene`, but does not add it.
    pub(in crate::render) fn new(scene: &Scene, repeats: bool, out: &'a mut dyn Write) -> Result<Self> {
        let (width, height) = short_sides([scene.width, scene.height], Picture::Gif)?;
        let palette = Palette::smooth(scene);
        let mut table = palette.0.concat();
        table.resize(3 * 256, 0);
        let mut encoder = Encoder::new(out, width, height, &table).map_err(encoding_error)?;
        if repeats {
            encoder.set_repeat(Repeat::Infinite).map_err(encoding_error)?;
        }
        if let Some(remark) = scene.remark() {
            encoder
                .write_raw_extension(Extension::Comment.into(), &[remark.as_bytes()])
                .map_err(encoding_error)?;
        }
        Ok(Self { encoder, palette, shown: Vec::new() })
    }

    /// Shows a scene for `delay` hundredths of a second.
    pub(in crate::render) fn add(&mut self, scene: &Scene, delay: u16) -> Result<()> {
        let (width, rows) = (scene.width, band_height(scene));
        let opacity = scene.colours.opacity(Part::Background);
        let mut indices = vec![0; width * scene.height];
        indices.par_chunks_mut(width * rows).enumerate().try_for_each(|(band, indices)| -> Result<()> {
            let drawn = Band::draw(scene, band * rows..band * rows + indices.len() / width)?;
            if opacity == OPAQUE {
                indices.copy_from_slice(&self.palette.indices(drawn.pixels()));
                return Ok(());
            }
            let solid: Vec<_> =
                drawn.pixels().iter().map(|&pixel| flattened(pixel, scene.colours.paper())).collect();
            for ((index, nearest), pixel) in
                indices.iter_mut().zip(self.palette.indices(&solid)).zip(drawn.pixels())
            {
                *index = if pixel[3] > OPAQUE / 2 { nearest } else { UNCHANGED };
            }
            Ok(())
        })?;
        let frame = Frame { delay, dispose: DisposalMethod::Keep, ..self.difference(&indices, width) };
        if opacity < OPAQUE {
            // A pixel can only turn clear again if each frame is whole, and is wiped before the next.
            let frame = Frame { dispose: DisposalMethod::Background, transparent: Some(UNCHANGED), ..frame };
            return self.encoder.write_frame(&frame).map_err(encoding_error);
        }
        self.encoder.write_frame(&frame).map_err(encoding_error)?;
        self.shown = indices;
        Ok(())
    }

    fn difference<'b>(&self, indices: &'b [u8], width: usize) -> Frame<'b> {
        if self.shown.is_empty() {
            let height = (indices.len() / width) as u16;
            return Frame { width: width as u16, height, buffer: Cow::Borrowed(indices), ..Frame::default() };
        }
        // The top, bottom, left and right of the pixels that differ.
        let mut changed = None;
        for (row, (new, old)) in indices.chunks(width).zip(self.shown.chunks(width)).enumerate() {
            let differs = |&column: &usize| new[column] != old[column];
            if new != old
                && let Some((first, last)) = (0..width).find(differs).zip((0..width).rfind(differs))
            {
                let (top, _, left, right) = changed.unwrap_or((row, row, first, last));
                changed = Some((top, row, first.min(left), last.max(right)));
            }
        }
        let (top, bottom, left, right) = changed.unwrap_or_default();
        let pixels = (top..=bottom).flat_map(|row| row * width + left..=row * width + right);
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            transparent: Some(UNCHANGED),
            buffer: pixels
                .map(|at| if indices[at] == self.shown[at] { UNCHANGED } else { indices[at] })
                .collect(),
            ..Frame::default()
        }
    }

    pub(in crate::render) fn finish(self) -> Result<()> {
        self.encoder.into_inner().map(drop).map_err(encoding_error)
    }
}

fn encoding_error(cause: EncodingError) -> Error {
    match cause {
        EncodingError::Io(cause) => cause.into(),
        other => error!(Unsupported, "cannot write this GIF: {other}"),
    }
}
