//! From bytes to text, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What may follow a text. DOS editors end a file with Ctrl-Z.
const PADDING: [char; 2] = ['\u{1a}', '\0'];

/// Decodes UTF-8, UTF-16 or Windows-1252, and turns every line end into `\n`. Returns nothing for bytes
/// that are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => (Some(encoding), &bytes[bom..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    let text = match encoding {
        Some(encoding) => encoding
            .decode_without_bom_handling_and_without_replacement(bytes)
            .filter(|text| !has_controls(text.as_bytes()))?,
        // This comes first, since a large picture would take several times its size to decode as text.
        None if has_controls(bytes) => return None,
        None => std::str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed),
    };
    if !text.contains('\r') && !text.ends_with(PADDING) {
        return Some(text);
    }
    let text = text.trim_end_matches(PADDING);
    Some(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into())
}

/// Whether there is a control character that no text has before its padding.
fn has_controls(bytes: &[u8]) -> bool {
    let padding = bytes.iter().rev().take_while(|&&byte| PADDING.contains(&byte.into())).count();
    let is_control = |&byte: &u8| byte < b' ' && !matches!(byte, b'\t' | b'\n' | b'\r' | b'\x0c');
    bytes[..bytes.len() - padding].iter().any(is_control)
}

/// Without a byte-order mark, UTF-16 shows in the zero half of its ASCII characters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(512)];
    let mostly_ascii = |low: usize| {
        2 * pairs.iter().filter(|pair| pair[low] >= b'\t' && pair[1 - low] == 0).count() > pairs.len()
    };
    [(0, UTF_16LE), (1, UTF_16BE)]
        .into_iter()
        .find(|&(low, _)| mostly_ascii(low))
        .map(|(_, encoding)| encoding)
}
