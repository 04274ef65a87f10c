//! PNG. Bands are drawn and deflated on all cores, each on its own, so the bytes never depend on how many
//! cores there are.

use std::io::Write;
use std::ops::Range;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use png::{BitDepth, ColorType, EncodingError, PixelDimensions, Unit};
use rayon::prelude::*;

use super::palette::Palette;
use super::raster::{Band, Pixel, band_height};
use crate::bits::Bits;
use crate::error::{Error, Result, error};
use crate::maze::{Maze, Node, Tiles, Topology, row_nodes};
use crate::render::paint::{Colour, OPAQUE, Part};
use crate::render::stage::Scene;

/// Up to this size a picture keeps all its colours and is compressed hard.
const SMALL_PICTURE: u64 = 4_000_000;
const UNFILTERED: u8 = 0;
/// The filter that stores each byte less the one a pixel to its left.
const FROM_THE_LEFT: u8 = 1;
/// Levels of deflate. The more pixels there are, the more its time counts.
const SMALL_LEVEL: u32 = 6;
const LARGE_LEVEL: u32 = 2;
const TILES_LEVEL: u32 = 1;
const TILES_PER_BAND: usize = 1 << 21;
/// Enough to keep each core busy, and few enough to hold in memory.
const BANDS_PER_THREAD: usize = 4;
/// Begins a zlib stream: deflate, with a window of 32 KiB.
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;

/// How a picture's pixels are stored and compressed.
struct Encoding {
    width: usize,
    height: usize,
    colour: ColorType,
    depth: BitDepth,
    palette: Vec<Colour>,
    band_height: usize,
    level: u32,
    remark: Option<String>,
    dpi: Option<u32>,
}

pub(in crate::render) fn write_png(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let is_small = scene.pixels() <= SMALL_PICTURE;
    let is_photo = scene.backdrop.is_some();
    let is_clear = scene.colours.opacity(Part::Background) < OPAQUE;
    let has_few_colours = !is_photo && scene.colours.are_opaque() && scene.look.stickers().next().is_none();
    let palette = (!is_small && has_few_colours || scene.flat_colours.is_some()).then(|| Palette::of(scene));
    let depth = match palette.as_ref().map(|palette| palette.0.len()) {
        Some(..=4) => BitDepth::Two,
        Some(..=16) => BitDepth::Four,
        _ => BitDepth::Eight,
    };
    let encoding = Encoding {
        width: scene.width,
        height: scene.height,
        colour: match palette {
            Some(_) => ColorType::Indexed,
            None if is_clear => ColorType::Rgba,
            None => ColorType::Rgb,
        },
        depth,
        palette: palette.as_ref().map_or(Vec::new(), |palette| palette.0.clone()),
        band_height: band_height(scene),
        level: if is_small { SMALL_LEVEL } else { LARGE_LEVEL },
        remark: scene.remark().map(str::to_owned),
        dpi: scene.look.dpi,
    };
    encoding.write(out, |rows, bytes| {
        let band = Band::draw(scene, rows)?;
        match &palette {
            Some(palette) => {
                palette.indices(band.pixels()).chunks(scene.width).for_each(|row| push_row(bytes, row, depth))
            }
            None if is_clear => {
                for (index, pixel) in band.plain_pixels().enumerate() {
                    bytes.extend((index % scene.width == 0).then_some(UNFILTERED));
                    bytes.extend(pixel);
                }
            }
            None if is_photo => band.pixels().chunks(scene.width).for_each(|row| push_shaded_row(bytes, row)),
            None => {
                for row in band.pixels().chunks(scene.width) {
                    bytes.push(UNFILTERED);
                    let first = bytes.len();
                    bytes.resize(first + 3 * row.len(), 0);
                    for (out, &[red, green, blue, _]) in bytes[first..].as_chunks_mut().0.iter_mut().zip(row)
                    {
                        *out = [red, green, blue];
                    }
                }
            }
        }
        Ok(())
    })
}

/// One pixel a tile, straight from the bits: black and white, and a third colour if there is a path.
pub(in crate::render) fn write_tile_png(
    maze: &Maze,
    path: &[Node],
    path_colour: Colour,
    dpi: Option<u32>,
    out: &mut dyn Write,
) -> Result<()> {
    let tiles = Tiles { width: maze.width(), height: maze.height() };
    let (width, height, band_height) = (tiles.width, tiles.height, (TILES_PER_BAND / tiles.width).max(1));
    let encoding = Encoding {
        width,
        height,
        colour: ColorType::Grayscale,
        depth: BitDepth::One,
        palette: Vec::new(),
        band_height,
        level: TILES_LEVEL,
        remark: None,
        dpi,
    };
    if path.is_empty() {
        return encoding.write(out, |rows, bytes| {
            for row in rows {
                // The plane has its first tile in the lowest bit, and PNG in the highest. Whole words are
                // written, then cut to the row.
                let end = bytes.len() + 1 + width.div_ceil(8);
                bytes.push(UNFILTERED);
                tiles
                    .row_words(&maze.open, row)
                    .for_each(|(word, _)| bytes.extend(word.reverse_bits().to_be_bytes()));
                bytes.truncate(end);
            }
            Ok(())
        });
    }
    let mut on_path = Bits::new(tiles.bit_len());
    path.iter().for_each(|&tile| on_path.set(tile));
    let encoding = Encoding {
        colour: ColorType::Indexed,
        depth: BitDepth::Two,
        palette: vec![[0; 3], [255; 3], path_colour],
        ..encoding
    };
    encoding.write(out, |rows, bytes| {
        for row in rows {
            let index = |tile| u8::from(maze.open.get(tile)) + u8::from(on_path.get(tile));
            push_row(bytes, &row_nodes(&tiles, row).map(index).collect::<Vec<_>>(), BitDepth::Two);
        }
        Ok(())
    })
}

/// In a photo, the steps from pixel to pixel repeat far more than the colours do.
fn push_shaded_row(bytes: &mut Vec<u8>, row: &[Pixel]) {
    bytes.push(FROM_THE_LEFT);
    let mut left = [0; 4];
    for &pixel in row {
        bytes.extend([0, 1, 2].map(|channel| pixel[channel].wrapping_sub(left[channel])));
        left = pixel;
    }
}

fn push_row(bytes: &mut Vec<u8>, indices: &[u8], depth: BitDepth) {
    fn pack<const PER_BYTE: usize>(bytes: &mut Vec<u8>, indices: &[u8]) {
        // The first pixel goes into the highest bits.
        let byte = |group: &[u8]| {
            group.iter().enumerate().fold(0, |byte, (n, index)| byte | index << (8 - 8 / PER_BYTE * (n + 1)))
        };
        let (groups, rest) = indices.as_chunks::<PER_BYTE>();
        bytes.extend(groups.iter().map(|group| byte(group)));
        bytes.extend((!rest.is_empty()).then(|| byte(rest)));
    }
    bytes.push(UNFILTERED);
    match depth {
        BitDepth::Two => pack::<4>(bytes, indices),
        BitDepth::Four => pack::<2>(bytes, indices),
        _ => bytes.extend_from_slice(indices),
    }
}

impl Encoding {
    fn write(
        &self,
        out: &mut dyn Write,
        draw: impl Fn(Range<usize>, &mut Vec<u8>) -> Result<()> + Sync,
    ) -> Result<()> {
        let mut encoder = png::Encoder::new(out, self.width as u32, self.height as u32);
        encoder.set_color(self.colour);
        encoder.set_depth(self.depth);
        let per_metre = self.dpi.map(|dots| (f64::from(dots) * INCHES_PER_METRE).round() as u32);
        encoder.set_pixel_dims(per_metre.map(|dots| PixelDimensions {
            xppu: dots,
            yppu: dots,
            unit: Unit::Meter,
        }));
        if !self.palette.is_empty() {
            encoder.set_palette(self.palette.concat());
        }
        if let Some(remark) = &self.remark {
            encoder.add_text_chunk("Comment".to_owned(), remark.clone()).map_err(encoding_error)?;
        }
        let mut writer = encoder.write_header().map_err(encoding_error)?;
        let mut checksum = simd_adler32::Adler32::new();
        let mut stream_header = &ZLIB_HEADER[..];
        let tops: Vec<usize> = (0..self.height).step_by(self.band_height).collect();
        for tops in tops.chunks(BANDS_PER_THREAD * rayon::current_num_threads()) {
            let encode = |&top: &usize| -> Result<(Vec<u8>, Vec<u8>)> {
                let (rows, mut raw) = (top..self.height.min(top + self.band_height), Vec::new());
                draw(rows.clone(), &mut raw)?;
                let mut deflater = DeflateEncoder::new(Vec::new(), Compression::new(self.level));
                deflater.write_all(&raw)?;
                // A flush ends on a whole byte without ending the stream, so the next band can follow.
                Ok((if rows.end == self.height { deflater.finish()? } else { deflater.flush_finish()? }, raw))
            };
            for (deflated, raw) in tops.par_iter().map(encode).collect::<Result<Vec<_>>>()? {
                checksum.write(&raw);
                let data = [std::mem::take(&mut stream_header), &deflated].concat();
                writer.write_chunk(png::chunk::IDAT, &data).map_err(encoding_error)?;
            }
        }
        writer.write_chunk(png::chunk::IDAT, &checksum.finish().to_be_bytes()).map_err(encoding_error)?;
        writer.finish().map_err(encoding_error)
    }
}

fn encoding_error(cause: EncodingError) -> Error {
    match cause {
        EncodingError::IoError(cause) => cause.into(),
        other => error!(Unsupported, "cannot write this PNG: {other}"),
    }
}
