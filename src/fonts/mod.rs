//! The built-in faces of DejaVu Sans, as the script `cut` beside them leaves them.

pub(crate) static REGULAR: &[u8] = include_bytes!("regular.ttf");
pub(crate) static BOLD: &[u8] = include_bytes!("bold.ttf");

#[cfg(test)]
mod tests {
    use skrifa::instance::{LocationRef, Size};
    use skrifa::outline::pen::SvgPen;
    use skrifa::{FontRef, MetadataProvider};

    use super::*;

    fn drawn(font: &FontRef<'_>, symbol: u32) -> Option<(String, f32)> {
        let (glyph, mut pen) = (font.charmap().map(symbol)?, SvgPen::new());
        font.outline_glyphs().get(glyph)?.draw(Size::unscaled(), &mut pen).ok()?;
        let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(glyph)?;
        Some((pen.to_string(), advance))
    }

    #[test]
    fn the_regular_face_draws_every_character_as_the_whole_font_does() {
        let [cut, whole] = [REGULAR, dejavu::sans::regular()].map(|bytes| FontRef::new(bytes).unwrap());
        for (symbol, _) in whole.charmap().mappings() {
            assert_eq!(drawn(&cut, symbol), drawn(&whole, symbol), "U+{symbol:04X}");
        }
    }

    #[test]
    fn the_bold_face_draws_its_alphabets_as_the_whole_font_does() {
        let [cut, whole] = [BOLD, dejavu::sans::bold()].map(|bytes| FontRef::new(bytes).unwrap());
        for symbol in "Az09&ßŁệΩώЖїҐ€♥★".chars() {
            assert_eq!(drawn(&cut, symbol.into()), Some(drawn(&whole, symbol.into()).unwrap()), "{symbol}");
        }
    }
}
