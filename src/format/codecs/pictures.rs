//! Pictures: `vision` reads them and `render` draws them.

use crate::error::{Notes, Result, error};
use crate::format::codec::{Codec, Fit, Writer};
use crate::format::conventions::Conventions;
use crate::format::source::{Draft, Source};
use crate::render::{PAGE_HEADER, Picture, remarked_in};
use crate::vision::{self, Seen};

pub(in crate::format) const PNG: Codec = Codec {
    extensions: &["png"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(b"\x89PNG")),
    read: Some(read_picture),
    write: Writer::Picture(Picture::Png),
};

pub(in crate::format) const JPEG: Codec = Codec {
    extensions: &["jpg", "jpeg"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(b"\xff\xd8\xff")),
    read: Some(read_picture),
    write: Writer::Picture(Picture::Jpeg),
};

/// Only the first frame is read.
pub(in crate::format) const GIF: Codec = Codec {
    extensions: &["gif"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(b"GIF8")),
    read: Some(read_picture),
    write: Writer::Picture(Picture::Gif),
};

pub(in crate::format) const BMP: Codec = Codec {
    extensions: &["bmp"],
    // A text may begin with these two letters too.
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(b"BM") && source.text.is_empty()),
    read: Some(read_picture),
    write: Writer::None,
};

pub(in crate::format) const WEBP: Codec = Codec {
    extensions: &["webp"],
    // The container's length comes between its name and its kind.
    recognise: |source| {
        Fit::Signed.when(source.bytes.starts_with(b"RIFF") && source.bytes.get(8..12) == Some(b"WEBP"))
    },
    read: Some(read_picture),
    write: Writer::None,
};

/// Any picture with each pixel as a tile. It is never detected.
pub(in crate::format) const PIXELS: Codec =
    Codec { extensions: &[], recognise: |_| Fit::No, read: Some(read_pixels), write: Writer::None };

pub(in crate::format) const SVG: Codec = Codec {
    extensions: &["svg"],
    recognise: |source| {
        let text = &source.text;
        Fit::Signed.when(text.starts_with('<') && !text.starts_with(PAGE_HEADER) && text.contains("<svg"))
    },
    read: None,
    write: Writer::Picture(Picture::Svg),
};

pub(in crate::format) const PDF: Codec = Codec {
    extensions: &["pdf"],
    recognise: |source| Fit::Signed.when(source.bytes.starts_with(b"%PDF")),
    read: None,
    write: Writer::Picture(Picture::Pdf),
};

/// Other people's pages may hold a maze in a script, so only our own is known.
pub(in crate::format) const HTML: Codec = Codec {
    extensions: &["html", "htm"],
    recognise: |source| Fit::Signed.when(source.text.starts_with(PAGE_HEADER)),
    read: None,
    write: Writer::Picture(Picture::Html),
};

fn read_picture(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    if let Some(more) = remarked_in(source.bytes) {
        return Err(error!(
            Unsupported,
            "this picture shows {more}, which cannot be read back; use the maze as `to: json` writes it"
        ));
    }
    let Seen { puzzle, is_upright_grid } = vision::read_picture(source.bytes, source.hints, notes)?;
    Ok(Draft::new(puzzle, if is_upright_grid { Conventions::Plain } else { Conventions::Traced }))
}

fn read_pixels(source: &Source<'_>, notes: &mut Notes) -> Result<Draft> {
    let Seen { puzzle, is_upright_grid } = vision::read_pixels(source.bytes, source.hints, notes)?;
    Ok(Draft::new(puzzle, if is_upright_grid { Conventions::Plain } else { Conventions::Pixels }))
}
