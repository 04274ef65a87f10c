//! SVG with plain attributes, no style sheet, and labels as real text.

use std::fmt::{self, Display};
use std::io::{self, Write};

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;
use image::codecs::png::PngEncoder;

use crate::error::{Result, error};
use crate::maze::Point;
use crate::render::paint::{Align, Backdrop, Canvas, Cap, Colour, Path, Pen, Segment, Text};
use crate::render::stage::Scene;

pub(in crate::render) fn write_svg(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let (width, height) = (scene.width, scene.height);
    let mut svg = Svg { out, status: Ok(()) };
    svg.line(format_args!(r#"<?xml version="1.0" encoding="UTF-8"?>"#));
    let size = format!(r#"width="{width}" height="{height}""#);
    let view = format!(r#"viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif""#);
    svg.line(format_args!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} {view}>"#));
    svg.line(format_args!(r#"<rect {size} fill="{}"/>"#, hex(scene.colours.background)));
    if let Some(backdrop) = &scene.backdrop {
        svg.embed(backdrop)?;
    }
    scene.draw(&mut svg, 0..height);
    svg.line(format_args!("</svg>"));
    Ok(svg.status?)
}

/// Makes any text safe between tags and inside double quotes.
pub(crate) fn escape_xml(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|symbol| match symbol {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            _ => symbol.fmt(f),
        })
    })
}

struct Svg<'a> {
    out: &'a mut dyn Write,
    /// Drawing cannot fail, so the first error waits here.
    status: io::Result<()>,
}

impl Svg<'_> {
    fn embed(&mut self, backdrop: &Backdrop) -> Result<()> {
        let (kind, mut file) = backdrop.as_jpeg().map_or(("png", Vec::new()), |file| ("jpeg", file));
        if file.is_empty() {
            let written = backdrop.pixels.write_with_encoder(PngEncoder::new(&mut file));
            written.map_err(|cause| error!(Unsupported, "cannot embed this picture: {cause}"))?;
        }
        let (size, data) = (backdrop.size(), Base64Display::new(&file, &STANDARD));
        let frame = format!(r#"y="{}" width="{}" height="{}""#, backdrop.top, size.x, size.y);
        // Editors know only this older form of a link.
        let link = r#"xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href"#;
        self.line(format_args!(r#"<image {frame} {link}="data:image/{kind};base64,{data}"/>"#));
        Ok(())
    }

    fn line(&mut self, element: fmt::Arguments<'_>) {
        if self.status.is_ok() {
            self.status = self.out.write_all(format!("{element}\n").as_bytes());
        }
    }
}

impl Canvas for Svg<'_> {
    fn fill(&mut self, path: &Path, colour: Colour) {
        if !path.0.is_empty() {
            self.line(format_args!(r#"<path fill="{}" d="{}"/>"#, hex(colour), data(path)));
        }
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        if !path.0.is_empty() {
            let (colour, width) = (hex(pen.colour), short(pen.width));
            let cap = match pen.cap {
                Cap::Round => "round",
                Cap::Square => "square",
                Cap::Butt => "butt",
            };
            let ink = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
            let ends = format!(r#"stroke-linecap="{cap}" stroke-linejoin="round""#);
            self.line(format_args!(r#"<path {ink} {ends} d="{}"/>"#, data(path)));
        }
    }

    fn text(&mut self, text: &Text) {
        let anchor = match text.align {
            Align::Left => "start",
            Align::Centre => "middle",
            Align::Right => "end",
        };
        let [x, y, size] = [text.anchor.x, text.baseline(), text.size].map(short);
        self.line(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{}">{}</text>"#,
            hex(text.colour),
            escape_xml(&text.words)
        ));
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Rounds to a hundredth of a pixel. Adding 0 turns -0 into 0.
fn short(value: f64) -> f64 {
    (value * 100.0).round() / 100.0 + 0.0
}

fn data(path: &Path) -> impl Display {
    let pair = |at: Point| fmt::from_fn(move |f| write!(f, "{} {}", short(at.x), short(at.y)));
    fmt::from_fn(move |f| {
        let mut pen = Point::default();
        for &segment in &path.0 {
            match segment {
                Segment::Move(end) => write!(f, "M{}", pair(end)),
                Segment::Line(end) if short(end.y) == short(pen.y) => write!(f, "H{}", short(end.x)),
                Segment::Line(end) if short(end.x) == short(pen.x) => write!(f, "V{}", short(end.y)),
                Segment::Line(end) => write!(f, "L{}", pair(end)),
                Segment::Curve(first, second, end) => {
                    write!(f, "C{} {} {}", pair(first), pair(second), pair(end))
                }
                Segment::Close => f.write_str("Z"),
            }?;
            pen = segment.end().unwrap_or(pen);
        }
        Ok(())
    })
}
