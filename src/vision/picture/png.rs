//! Takes a PNG row by row, so that it is never in memory with all its colours.

use std::io::Cursor;

use png::{BitDepth, ColorType, Transformations};

use super::shades::shade;
use crate::bitmap::{check_size, damaged};
use crate::bits::{Bits, low_bits};
use crate::error::{Result, error};
use crate::limits;
use crate::maze::{Layout, Maze, Tiles, Topology};

/// What the decoder may allocate for itself.
const DECODER_BYTES: usize = 1 << 28;
/// Deflate cannot shrink data further than this.
const BEST_DEFLATE_RATIO: u64 = 1032;

pub(crate) struct Png<'a> {
    reader: png::Reader<Cursor<&'a [u8]>>,
    /// Whether a pixel is at most a byte that stands for its colour, and is decoded as that.
    is_coded: bool,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl<'a> Png<'a> {
    /// Nothing for another kind of file, or for a PNG that is interlaced or may be rotated.
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Option<Self>> {
        if !bytes.starts_with(b"\x89PNG") {
            return Ok(None);
        }
        let mut decoder =
            png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: DECODER_BYTES });
        let header = decoder.read_header_info().map_err(damaged)?;
        let ((width, height), pixel_bits) = (header.size(), header.bits_per_pixel());
        if pixel_bits > 1 || limits::check_plain_tiles(width as usize, height as usize).is_err() {
            check_size(width, height, limits::PIXELS)?;
        }
        if u64::from(width) * u64::from(height) * pixel_bits as u64 / 8
            > BEST_DEFLATE_RATIO * bytes.len() as u64
        {
            return Err(error!(
                Input,
                "the header claims {width}x{height} pixels, more than this file can hold"
            ));
        }
        let is_coded = header.color_type.samples() == 1 && header.bit_depth != BitDepth::Sixteen;
        if !is_coded {
            decoder.set_transformations(Transformations::normalize_to_color8());
        }
        let reader = decoder.read_info().map_err(damaged)?;
        let is_plain = !reader.info().interlaced && reader.info().exif_metadata.is_none();
        Ok(is_plain.then_some(Self { reader, is_coded, width: width as usize, height: height as usize }))
    }

    pub(crate) fn pixels(&self) -> u64 {
        self.width as u64 * self.height as u64
    }

    fn each_row(mut self, mut take: impl FnMut(usize, &[u8])) -> Result<()> {
        let (mut count, row_bytes) = (0, self.reader.output_line_size(self.width as u32));
        while let Some(row) = self.reader.next_row().map_err(damaged)? {
            if Some(row.data().len()) != row_bytes || count == self.height {
                break;
            }
            take(count, row.data());
            count += 1;
        }
        if count == self.height { Ok(()) } else { Err(damaged("its first frame does not fill it")) }
    }

    /// The shade that each code stands for.
    fn shades_of_codes(&self) -> Result<[u8; 256]> {
        let info = self.reader.info();
        let alphas = info.trns.as_deref().unwrap_or_default();
        if info.color_type == ColorType::Grayscale {
            let step = u8::MAX / low_bits(info.bit_depth as usize) as u8;
            // One grey may be transparent.
            let alpha = |code: u8| if alphas.first() == Some(&code) { 0 } else { u8::MAX };
            return Ok(std::array::from_fn(|code| {
                shade(&[step.wrapping_mul(code as u8), alpha(code as u8)])
            }));
        }
        let colours = info.palette.as_deref().ok_or_else(|| damaged("it has no palette"))?.as_chunks::<3>().0;
        // Viewers ignore a list of alphas that is longer than the palette, and show a missing colour as black.
        let alphas = if alphas.len() <= colours.len() { alphas } else { &[] };
        Ok(std::array::from_fn(|code| {
            let [red, green, blue] = colours.get(code).copied().unwrap_or_default();
            shade(&[red, green, blue, alphas.get(code).copied().unwrap_or(u8::MAX)])
        }))
    }

    /// The width, and the shade of each pixel.
    pub(crate) fn shades(self) -> Result<(usize, Vec<u8>)> {
        check_size(self.width as u32, self.height as u32, limits::PIXELS)?;
        let (width, mut pixels) = (self.width, Vec::new());
        match self.reader.info().bit_depth {
            _ if !self.is_coded => {
                let channels = self.reader.output_color_type().0.samples();
                self.each_row(|_, row| pixels.extend(row.chunks_exact(channels).map(shade)))
            }
            BitDepth::One => self.unpack::<8>(&mut pixels),
            BitDepth::Two => self.unpack::<4>(&mut pixels),
            BitDepth::Four => self.unpack::<2>(&mut pixels),
            _ => self.unpack::<1>(&mut pixels),
        }?;
        Ok((width, pixels))
    }

    /// Looks up all the pixels of a byte at once. The first is in the highest bits.
    fn unpack<const PER_BYTE: usize>(self, pixels: &mut Vec<u8>) -> Result<()> {
        let (shades, width, depth) = (self.shades_of_codes()?, self.width, 8 / PER_BYTE);
        let table: [[u8; PER_BYTE]; 256] = std::array::from_fn(|byte| {
            std::array::from_fn(|place| shades[byte >> (8 - depth * (place + 1)) & low_bits(depth) as usize])
        });
        let mut line = Vec::new();
        self.each_row(|_, row| {
            line.clear();
            line.extend(row.iter().map(|&byte| table[usize::from(byte)]));
            pixels.extend_from_slice(&line.as_flattened()[..width]);
        })
    }

    /// Whether each pixel is one bit, for black or white.
    pub(crate) fn is_black_and_white(&self) -> bool {
        let info = self.reader.info();
        (info.color_type, info.bit_depth) == (ColorType::Grayscale, BitDepth::One) && info.trns.is_none()
    }

    /// Each pixel of a picture in [black and white](Self::is_black_and_white) as a tile.
    pub(crate) fn tiles(self, has_light_walls: bool) -> Result<Maze> {
        let (layout, tiles) =
            (Layout::tiles(self.width, self.height)?, Tiles { width: self.width, height: self.height });
        let (mut floor, flip) = (Bits::new(tiles.bit_len()), if has_light_walls { u64::MAX } else { 0 });
        self.each_row(|row, bytes| {
            for (column, bytes) in (0..).step_by(64).zip(bytes.chunks(8)) {
                // PNG has its first pixel in the highest bit, and the plane in the lowest.
                let word =
                    bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)) << (64 - 8 * bytes.len());
                floor.set_word_at(
                    tiles.node((row, column)),
                    (word.reverse_bits() ^ flip) & low_bits(tiles.width - column),
                );
            }
        })?;
        Ok(Maze::new(layout, floor))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    fn noise(colour: ColorType, depth: BitDepth, alphas: &[u8], width: usize) -> Vec<u8> {
        let (mut random, mut file) = (Random::new(3), Vec::new());
        let mut bytes = |count: usize| -> Vec<u8> { (0..count).map(|_| random.word() as u8).collect() };
        let mut encoder = png::Encoder::new(&mut file, width as u32, 9);
        encoder.set_color(colour);
        encoder.set_depth(depth);
        if colour == ColorType::Indexed {
            // The last code has no colour.
            encoder.set_palette(bytes(3 * low_bits(depth as usize) as usize));
        }
        if !alphas.is_empty() {
            encoder.set_trns(alphas.to_vec());
        }
        encoder
            .write_header()
            .unwrap()
            .write_image_data(&bytes(9 * (width * depth as usize).div_ceil(8)))
            .unwrap();
        file
    }

    #[test]
    fn coded_pixels_get_the_shades_of_their_colours() {
        for depth in [BitDepth::One, BitDepth::Two, BitDepth::Four, BitDepth::Eight] {
            let (grey, indexed) = (ColorType::Grayscale, ColorType::Indexed);
            for (colour, alphas) in [(grey, &[][..]), (grey, &[0, 0]), (indexed, &[]), (indexed, &[90, 0])] {
                let file = noise(colour, depth, alphas, 37);
                let whole = image::load_from_memory(&file).unwrap().into_rgba8();
                let expected = (37, whole.chunks(4).map(shade).collect());
                assert_eq!(
                    Png::open(&file).unwrap().unwrap().shades().unwrap(),
                    expected,
                    "{colour:?} {depth:?}"
                );
            }
        }
    }

    #[test]
    fn black_and_white_pixels_become_tiles() {
        for (width, has_light_walls) in [(5, false), (64, true), (139, false), (139, true)] {
            let file = noise(ColorType::Grayscale, BitDepth::One, &[], width);
            let whole = image::load_from_memory(&file).unwrap().into_luma8();
            let expected =
                Maze::from_tiles(width, 9, |(y, x)| (whole[(x as u32, y as u32)][0] == 0) == has_light_walls);
            assert_eq!(Png::open(&file).unwrap().unwrap().tiles(has_light_walls).unwrap(), expected.unwrap());
        }
    }
}
