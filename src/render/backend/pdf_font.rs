//! Embeds the letters that a PDF uses, with the table that lets its text be searched and copied.

use std::collections::HashMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};

use crate::error::{Result, error};
use crate::render::paint::font;

/// The six capitals mark the font as a subset.
const BASE_NAME: Name<'static> = Name(b"MAZEKT+DejaVuSans");
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Codes go to characters, not to glyphs, so that even a character that the font lacks can be copied.
#[derive(Default)]
pub(super) struct EmbeddedFont {
    /// The character of each code from 1 on.
    symbols: Vec<char>,
    codes: HashMap<char, u16>,
}

impl EmbeddedFont {
    pub(super) fn encode(&mut self, words: &str) -> Vec<u8> {
        let code = |symbol: char| {
            *self.codes.entry(symbol).or_insert_with(|| {
                let Ok(code) = u16::try_from(self.symbols.len() + 1) else { return 0 };
                self.symbols.push(symbol);
                code
            })
        };
        words.chars().map(code).flat_map(u16::to_be_bytes).collect()
    }

    pub(super) fn embed(&self, file: &mut pdf_writer::Pdf, font_id: Ref, next_id: &mut Ref) -> Result<()> {
        if self.symbols.is_empty() {
            return Ok(());
        }
        let [glyphs_id, descriptor_id, program_id, glyph_map_id, unicode_id] =
            std::array::from_fn(|_| next_id.bump());
        let mut subset = subsetter::GlyphRemapper::new();
        let glyphs = self.symbols.iter().map(|&symbol| subset.remap(font::glyph(symbol).to_u32() as u16));
        let glyph_map: Vec<u8> = [0].into_iter().chain(glyphs).flat_map(u16::to_be_bytes).collect();
        let program = subsetter::subset(font::bytes(), 0, &subset)
            .map_err(|cause| error!(Unsupported, "cannot embed the font: {cause}"))?;
        let mut unicode = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        (1..=u16::MAX).zip(&self.symbols).for_each(|(code, &symbol)| unicode.pair(code, symbol));

        file.type0_font(font_id)
            .base_font(BASE_NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(unicode_id);
        let mut glyphs = file.cid_font(glyphs_id);
        glyphs.subtype(CidFontType::Type2).base_font(BASE_NAME).system_info(IDENTITY);
        glyphs.font_descriptor(descriptor_id).cid_to_gid_map_stream(glyph_map_id);
        glyphs
            .widths()
            .consecutive(1, self.symbols.iter().map(|&symbol| (1000.0 * font::advance(symbol)) as f32));
        glyphs.finish();
        // DejaVu Sans's metrics, in thousandths of its size.
        let mut descriptor = file.font_descriptor(descriptor_id);
        descriptor
            .name(BASE_NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1021.0, -463.0, 1793.0, 1232.0));
        descriptor
            .italic_angle(0.0)
            .ascent(760.0)
            .descent(-240.0)
            .cap_height(729.0)
            .stem_v(90.0)
            .font_file2(program_id);
        descriptor.finish();
        file.stream(program_id, &deflate(&program)?)
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), program.len() as i32);
        file.stream(glyph_map_id, &glyph_map);
        file.cmap(unicode_id, &unicode.finish());
        Ok(())
    }
}
