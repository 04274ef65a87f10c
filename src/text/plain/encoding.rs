//! From bytes to text, however it was saved.
//!
//! `encoding_rs` decodes, and obeys a byte-order mark. It has to be told the encoding of a file without one.
//! A statistical detector will not do for that: mazes and edge lists are not prose, and `chardetng` reads
//! their `£` as `Ł` and their `···` as Chinese.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::spacing::{PADDING, plain_line_ends};
use crate::error::Result;
use crate::memory::{self, Appetite};

/// This many characters are enough to show UTF-16.
const UTF16_SAMPLE: usize = 512;

/// Readers keep a few lists of the lines, and a copy or two of the text.
const READERS: Appetite = Appetite { per_byte: 6, per_mark: &[("\n", 280)] };

/// For a text that a reader will go through, which is refused if there is no memory for that.
pub(crate) fn decode_whole(bytes: &[u8]) -> Result<Option<Cow<'_, str>>> {
    // One byte of Windows-1252 may become three.
    memory::check_reading(3 * bytes.len() as u64)?;
    let text = decode(bytes);
    READERS.check(text.as_deref().unwrap_or_default())?;
    Ok(text)
}

/// Decodes UTF-8, UTF-16 or Windows-1252, and turns every line end into `\n`. Returns nothing for bytes
/// that are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = unmarked_utf16(bytes);
    let is_utf16 = utf16.is_some() || Encoding::for_bom(bytes).is_some_and(|(marked, _)| marked != UTF_8);
    // This comes first, since a large picture would take several times its size to decode as text.
    if !is_utf16 && has_controls(bytes) {
        return None;
    }
    let (text, _, is_malformed) = utf16.unwrap_or_else(|| utf8_or_windows_1252(bytes)).decode(bytes);
    // The bytes of UTF-16 are full of zeros, so its controls show only now.
    let is_binary = is_malformed || is_utf16 && has_controls(text.as_bytes());
    (!is_binary).then(|| plain_line_ends(text))
}

/// Windows-1252 beyond ASCII is hardly ever valid UTF-8 by chance.
fn utf8_or_windows_1252(bytes: &[u8]) -> &'static Encoding {
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() { UTF_8 } else { WINDOWS_1252 }
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes.as_chunks().0.iter().take(UTF16_SAMPLE);
    [(UTF_16LE, 0), (UTF_16BE, 1)].into_iter().find_map(|(encoding, low)| {
        let is_ascii = |pair: &&[u8; 2]| pair[low] >= b'\t' && pair[1 - low] == 0;
        (2 * pairs.clone().filter(is_ascii).count() > pairs.len()).then_some(encoding)
    })
}

/// Whether there is a control character that no text has before its padding.
fn has_controls(bytes: &[u8]) -> bool {
    let padding = bytes.iter().rev().take_while(|&&byte| PADDING.contains(&byte.into())).count();
    let is_control = |&byte: &u8| byte < b' ' && !matches!(byte, b'\t' | b'\n' | b'\r' | b'\x0c');
    bytes[..bytes.len() - padding].iter().any(is_control)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_windows_1252_keeps_its_names() {
        for text in ["Zürich", "é", "S £5 1\n", "#S···E#\n", "Œuvre", "#úúúúúúúú#"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0).as_deref(), Some(text));
        }
    }

    #[test]
    fn utf16_reads_in_either_order_with_or_without_a_mark() {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            for saved in ["S Zürich █\r\n", "\u{feff}S Zürich █\r\n\0"] {
                let bytes: Vec<u8> = saved.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(decode(&bytes).as_deref(), Some("S Zürich █\n"));
            }
        }
    }

    #[test]
    fn utf8_is_borrowed() {
        for saved in ["█ é\n", "\u{feff}█ é\n"] {
            assert!(matches!(decode(saved.as_bytes()), Some(Cow::Borrowed("█ é\n"))));
        }
    }

    #[test]
    fn old_line_ends_and_padding_go() {
        assert_eq!(decode(b"a\rb\r\nc\r\r\nd\x1a\0\0").as_deref(), Some("a\nb\nc\nd"));
    }

    #[test]
    fn binary_data_and_a_false_mark_are_no_text() {
        for bytes in [&b"\x89PNG\r\n\x1a\n"[..], b"\xef\xbb\xbf\xe9", b"\xff\xfea\0\x01\0", b"\xff\xfea\0b"] {
            assert_eq!(decode(bytes), None);
        }
    }
}
