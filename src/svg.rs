//! Draws an SVG file to pixels. Nothing outside the file is ever loaded.

use tiny_skia::Pixmap;

use crate::error::{Result, error};

pub(crate) fn is_svg(text: &str) -> bool {
    text.trim_start().starts_with('<') && (text.contains("<svg") || text.contains(":svg "))
}

#[cfg(not(feature = "svg"))]
pub(crate) fn to_pixmap(_bytes: &[u8], _longest_side: u32) -> Result<Pixmap> {
    Err(error!(
        Unsupported,
        "this build cannot read SVG; save the picture as PNG, or build with the svg feature"
    ))
}

/// Draws an SVG file in UTF-8 on transparency, in its own proportions.
#[cfg(feature = "svg")]
pub(crate) fn to_pixmap(bytes: &[u8], longest_side: u32) -> Result<Pixmap> {
    use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

    use crate::bitmap::{check_size, damaged};

    check_elements(bytes)?;
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let options = Options { max_depth: 2 * crate::limits::NESTING as u32, ..Options::default() };
    let tree = Tree::from_data(bytes, &options, &Resolvers { image_href }).map_err(damaged)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let [columns, rows] =
        [width, height].map(|side| (side / width.max(height) * longest_side as f32).round().max(1.0));
    check_size(columns as u32, rows as u32, crate::limits::WHOLE_PICTURE_PIXELS)?;
    let mut pixmap = Pixmap::new(columns as u32, rows as u32).ok_or_else(|| damaged("it has no size"))?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_scale(columns / width, rows / height),
        &mut pixmap.as_mut(),
    );
    Ok(pixmap)
}

/// Refuses what would be left out of the picture without a word, and nesting that would exhaust the stack.
#[cfg(feature = "svg")]
fn check_elements(bytes: &[u8]) -> Result<()> {
    use quick_xml::events::Event;

    use crate::limits::NESTING;

    let (mut reader, mut depth) = (quick_xml::Reader::from_reader(bytes), 0_usize);
    loop {
        let event = reader.read_event();
        let refusal = |why: &str| {
            let read = &bytes[..(reader.buffer_position() as usize).min(bytes.len())];
            error!(Input, "this SVG {why}").on_line(read.split(|&byte| byte == b'\n').count())
        };
        match event.map_err(|cause| refusal(&format!("is damaged: {cause}")))? {
            Event::Eof => return Ok(()),
            Event::End(_) => depth = depth.saturating_sub(1),
            ref event @ (Event::Start(ref element) | Event::Empty(ref element)) => {
                depth += usize::from(matches!(event, Event::Start(_)));
                let is = |name: &str| element.local_name().as_ref() == name;
                if depth > NESTING {
                    return Err(refusal(&format!("is nested past the limit of {NESTING} levels")));
                } else if is("text") || is("flowRoot") {
                    return Err(refusal(
                        "has text, which needs its fonts; convert it to paths, or save as PNG",
                    ));
                } else if is("image") {
                    return Err(refusal("holds or links to another picture; save it as PNG"));
                }
            }
            _ => {}
        }
    }
}
