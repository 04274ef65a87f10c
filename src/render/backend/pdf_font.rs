//! Embeds the letters that a PDF uses, with the table that lets its text be searched and copied.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str};
use skrifa::instance::{LocationRef, Size};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use crate::error::{Result, error};
use crate::render::paint::font::Face;

/// Six capitals before a font's name mark it as a subset.
const SUBSET_TAGS: [&str; 2] = ["MAZEKT+", "MAZEKU+"];
const LONGEST_NAME: usize = 63;
const IDENTITY: SystemInfo<'static> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The table of a font with PostScript outlines.
const CFF: &[u8; 4] = b"CFF ";
/// In thousandths of the size. A viewer needs it only to imitate a font that is not embedded.
const STEM_WIDTH: f32 = 90.0;

pub(super) fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// Codes go to characters, not to glyphs, so that even a character that the font lacks can be copied. Only
/// with PostScript outlines must a code be its glyph's number in the subset.
#[derive(Default)]
pub(super) struct EmbeddedFont {
    /// The character and the glyph of each code from 1 on.
    symbols: BTreeMap<u16, (char, u16)>,
    codes: HashMap<char, u16>,
    subset: GlyphRemapper,
}

impl EmbeddedFont {
    pub(super) fn encode(&mut self, symbol: char, face: &Face<'_>) -> [u8; 2] {
        let code = self.codes.entry(symbol).or_insert_with(|| {
            let Ok(next) = u16::try_from(self.symbols.len() + 1) else { return 0 };
            let glyph = self.subset.remap(face.glyph(symbol).map_or(0, |glyph| glyph.to_u32() as u16));
            let code = if face.table(CFF).is_some() { glyph } else { next };
            self.symbols.entry(code).or_insert((symbol, glyph));
            code
        });
        code.to_be_bytes()
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        self.codes.keys().copied()
    }

    pub(super) fn embed(
        &self,
        face: &Face<'_>,
        file: &mut pdf_writer::Pdf,
        font_id: Ref,
        next_id: &mut Ref,
    ) -> Result<()> {
        if self.symbols.is_empty() {
            return Ok(());
        }
        let [glyphs_id, descriptor_id, program_id, unicode_id] = std::array::from_fn(|_| next_id.bump());
        let program = subsetter::subset(face.bytes, 0, &self.subset).map_err(|cause| {
            error!(Unsupported, "cannot embed the `font` ({cause}); use a static .ttf or .otf file")
        })?;
        let postscript = FontRef::new(&program).ok().and_then(|subset| subset.table_data(Tag::new(CFF)));
        let glyph_map_id = postscript.is_none().then(|| next_id.bump());
        let mut unicode = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
        self.symbols.iter().for_each(|(&code, &(symbol, _))| unicode.pair(code, symbol));
        file.cmap(unicode_id, &unicode.finish());

        let name = name_of(face);
        let name = Name(name.as_bytes());
        file.type0_font(font_id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(unicode_id);
        let mut glyphs = file.cid_font(glyphs_id);
        glyphs.subtype(if postscript.is_some() { CidFontType::Type0 } else { CidFontType::Type2 });
        glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor_id);
        if let Some(id) = glyph_map_id {
            glyphs.cid_to_gid_map_stream(id);
        }
        let widths = self.symbols.values().map(|&(symbol, _)| (1000.0 * face.advance(symbol)) as f32);
        glyphs.widths().consecutive(1, widths);
        glyphs.finish();

        let metrics = face.tables.metrics(Size::new(1000.0), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        file.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(metrics.italic_angle)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(STEM_WIDTH)
            .pair(Name(if postscript.is_some() { b"FontFile3" } else { b"FontFile2" }), program_id);
        let packed = deflate(postscript.map_or(&program[..], |table| table.as_bytes()))?;
        let mut stream = file.stream(program_id, &packed);
        stream.filter(Filter::FlateDecode);
        let Some(glyph_map_id) = glyph_map_id else {
            stream.pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            return Ok(());
        };
        stream.pair(Name(b"Length1"), program.len() as i32);
        stream.finish();
        let glyphs = self.symbols.values().map(|&(_, glyph)| glyph);
        file.stream(
            glyph_map_id,
            &[0].into_iter().chain(glyphs).flat_map(u16::to_be_bytes).collect::<Vec<_>>(),
        );
        Ok(())
    }
}

fn name_of(face: &Face<'_>) -> String {
    let name = face.tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
    let name = name.map_or("Font".to_owned(), |name| name.to_string());
    let name = name.chars().filter(|&letter| letter.is_ascii_alphanumeric() || letter == '-');
    SUBSET_TAGS[usize::from(face.is_own)].chars().chain(name.take(LONGEST_NAME)).collect()
}
