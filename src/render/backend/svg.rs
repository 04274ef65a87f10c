//! SVG with plain attributes, no style sheet, and labels as real text.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::Arc;

use base64::display::Base64Display;
use base64::engine::general_purpose::STANDARD;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::error::{Result, error};
use crate::maze::Point;
use crate::render::paint::{
    Align, Backdrop, Canvas, Cap, Colour, Font, OPAQUE, Part, Path, Pen, Segment, Sticker, Text,
};
use crate::render::stage::Scene;

/// Editors know only this older form of a link.
const LINK: &str = r#"xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href"#;

pub(in crate::render) fn write_svg(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write_svg_element(scene, out)
}

pub(in crate::render) fn write_svg_element(scene: &Scene, out: &mut dyn Write) -> Result<()> {
    let (width, height) = (scene.width, scene.height);
    let mut svg =
        Svg { out, status: Ok(()), font: &scene.look.font, opacity: String::new(), stickers: Vec::new() };
    let size = format!(r#"width="{width}" height="{height}""#);
    let view = format!(r#"viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif""#);
    let printed = scene.look.dpi.map_or(size.clone(), |dots| {
        let [width, height] = [width, height].map(|side| side as f64 / f64::from(dots));
        format!(r#"width="{width:.4}in" height="{height:.4}in""#)
    });
    svg.line(format_args!(r#"<svg xmlns="http://www.w3.org/2000/svg" {printed} {view}>"#));
    if let opacity @ 1.. = scene.colours.opacity(Part::Background) {
        let (fill, opacity) = (hex(scene.colours.background), opacity_attribute(opacity));
        svg.line(format_args!(r#"<rect {size} fill="{fill}"{opacity}/>"#));
    }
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
    font: &'a Font,
    /// The attribute for it, if shapes are not opaque.
    opacity: String,
    /// Those that are defined already. Each is named by its place here.
    stickers: Vec<Arc<Sticker>>,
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
        self.line(format_args!(r#"<image {frame} {LINK}="data:image/{kind};base64,{data}"/>"#));
        Ok(())
    }

    /// Embeds a picture the first time that it is used, and returns its number.
    fn define(&mut self, sticker: &Arc<Sticker>) -> usize {
        if let Some(number) = self.stickers.iter().position(|known| Arc::ptr_eq(known, sticker)) {
            return number;
        }
        let (number, size, mut file) = (self.stickers.len(), sticker.size(), Vec::new());
        let pixels: Vec<u8> = sticker.pixels().flatten().collect();
        let encoder = PngEncoder::new(&mut file);
        if let Err(cause) =
            encoder.write_image(&pixels, size.x as u32, size.y as u32, ExtendedColorType::Rgba8)
        {
            self.status = Err(io::Error::other(cause));
        }
        let frame = format!(r#"id="picture{number}" width="{}" height="{}""#, size.x, size.y);
        let data = Base64Display::new(&file, &STANDARD);
        self.line(format_args!(r#"<defs><image {frame} {LINK}="data:image/png;base64,{data}"/></defs>"#));
        self.stickers.push(sticker.clone());
        number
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
            let ink = format!(r#"fill="{}"{}"#, hex(colour), self.opacity);
            self.line(format_args!(r#"<path {ink} d="{}"/>"#, data(path)));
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
            let ink = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}"{}"#, self.opacity);
            let ends = format!(r#"stroke-linecap="{cap}" stroke-linejoin="round""#);
            self.line(format_args!(r#"<path {ink} {ends} d="{}"/>"#, data(path)));
        }
    }

    fn sticker(&mut self, sticker: &Arc<Sticker>, [near, far]: [Point; 2]) {
        let (number, scale) = (self.define(sticker), (far.x - near.x) / sticker.size().x);
        let place = format!("translate({} {}) scale({scale:.6})", short(near.x), short(near.y));
        self.line(format_args!(r##"<use {LINK}="#picture{number}" transform="{place}"/>"##));
    }

    fn set_opacity(&mut self, opacity: u8) {
        self.opacity = opacity_attribute(opacity);
    }

    fn text(&mut self, text: &Text) {
        // The viewer may not have the user's font, so its letters go in as shapes.
        if self.font.is_own() {
            let (words, fill, outline) = (escape_xml(&text.words), hex(text.colour), self.font.outline(text));
            return self
                .line(format_args!(r#"<path aria-label="{words}" fill="{fill}" d="{}"/>"#, data(&outline)));
        }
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

fn opacity_attribute(opacity: u8) -> String {
    let share = f64::from(opacity) / f64::from(OPAQUE);
    if opacity == OPAQUE { String::new() } else { format!(r#" opacity="{share:.3}""#) }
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
