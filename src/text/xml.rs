//! XML as a tree of elements. Entities of a document's own are not expanded, and nothing outside it is read.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::plain::{place_at, syntax_error};
use crate::error::{Error, Result, error, first_few, quoted};
use crate::limits;
use crate::memory::Appetite;

const APPETITE: Appetite = Appetite { per_byte: 8, per_mark: &[("<", 500), ("=", 200)] };
/// The outermost element begins within this many bytes.
const OPENING_BYTES: usize = 1 << 15;

#[derive(Debug, Default)]
pub(crate) struct Element {
    /// Without any prefix of a namespace.
    pub(crate) name: String,
    pub(crate) attributes: Vec<(String, String)>,
    pub(crate) children: Vec<Element>,
    /// The text directly inside it.
    pub(crate) text: String,
    pub(crate) line: usize,
}

impl Element {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub(crate) fn children_named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(crate) fn required(&self, name: &str) -> Result<&str> {
        self.attribute(name)
            .ok_or_else(|| error!(Input, "this {} has no {name}", self.name).on_line(self.line))
    }

    /// What an attribute stands for, if it is there. It must be one of these words.
    pub(crate) fn choice<T: Copy>(&self, name: &str, words: &[(&str, T)]) -> Result<Option<T>> {
        let Some(value) = self.attribute(name) else { return Ok(None) };
        let found = words.iter().find(|(word, _)| value.trim().eq_ignore_ascii_case(word));
        found.map(|&(_, meaning)| Some(meaning)).ok_or_else(|| {
            let words = first_few(words.iter().map(|(word, _)| quoted(word)));
            error!(Input, "{name} is {}, which is none of {words}", quoted(value)).on_line(self.line)
        })
    }

    pub(crate) fn only_child<'a>(&'a self, name: &'a str) -> Result<&'a Self> {
        let mut children = self.children_named(name);
        match (children.next(), children.next()) {
            (Some(only), None) => Ok(only),
            (_, Some(second)) => {
                Err(error!(Input, "a second {name} begins here; only one is read").on_line(second.line))
            }
            (None, _) => Err(error!(Input, "this {} holds no {name}", self.name).on_line(self.line)),
        }
    }

    /// The first element of this name, at any depth.
    pub(crate) fn descendant(&self, name: &str) -> Option<&Self> {
        self.children
            .iter()
            .find_map(|child| if child.name == name { Some(child) } else { child.descendant(name) })
    }
}

/// Whether the text begins as XML does, and its outermost element has this name.
pub(crate) fn has_root(text: &str, name: &str) -> bool {
    let opening = text[..text.floor_char_boundary(OPENING_BYTES)].trim_start();
    let mut reader = Reader::from_str(if opening.starts_with('<') { opening } else { "" });
    loop {
        let rest = opening.get(reader.buffer_position() as usize..).unwrap_or_default();
        match reader.read_event() {
            Ok(Event::Start(tag) | Event::Empty(tag)) => return tag.local_name().as_ref() == name,
            // A damaged tag still has its name.
            Err(_) => return rest.strip_prefix('<').is_some_and(|tag| tag.starts_with(name)),
            Ok(Event::Eof) => return false,
            Ok(_) => {}
        }
    }
}

/// For the languages that borrow XML's entities, where an ampersand may also stand for itself.
pub(crate) fn without_entities(text: &str) -> Cow<'_, str> {
    if !text.contains('&') {
        return text.into();
    }
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.find(';').map_or(0, |last| last + 1));
        let entity = format!("&{name}");
        plain += &unescape(&entity).unwrap_or(Cow::Borrowed(&entity));
        plain += rest;
    }
    plain.into()
}

/// The outermost element.
pub(crate) fn parse(text: &str) -> Result<Element> {
    APPETITE.check(text)?;
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    // The elements that are still open, under one that stands for the document.
    let (mut open, mut inner) = (Vec::new(), Element::default());
    let (mut line, mut counted_to) = (1, 0);
    loop {
        let offset = (reader.buffer_position() as usize).min(text.len());
        line += text.as_bytes()[counted_to..offset].iter().filter(|&&byte| byte == b'\n').count();
        counted_to = offset;
        let fault = |cause: &dyn std::fmt::Display| syntax_error(&cause, Some(place_at(text, offset)));
        match reader.read_event().map_err(|cause| fault(&cause))? {
            Event::Start(tag) => {
                let element = begin(&tag, line).map_err(|cause| fault(&cause))?;
                open.push(std::mem::replace(&mut inner, element));
                limits::check_nesting(open.len()).map_err(|error| error.on_line(line))?;
            }
            Event::End(_) => {
                let closed = std::mem::replace(&mut inner, open.pop().unwrap_or_default());
                inner.children.push(closed);
            }
            Event::Text(words) => inner.text.push_str(&words),
            Event::CData(words) => inner.text.push_str(&words),
            Event::GeneralRef(name) => {
                let entity = format!("&{};", &*name);
                inner.text.push_str(&unescape(&entity).map_err(|cause| fault(&cause))?);
            }
            Event::Eof if open.is_empty() => return root(inner),
            Event::Eof => {
                let error =
                    error!(Input, "{} is never closed; the file may be cut short", quoted(&inner.name));
                return Err(error.on_line(inner.line));
            }
            _ => {}
        }
    }
}

fn begin(tag: &BytesStart<'_>, line: usize) -> Result<Element, quick_xml::Error> {
    let mut element = Element { name: tag.local_name().as_ref().to_owned(), line, ..Element::default() };
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value = unescape(&attribute.value)?.into_owned();
        element.attributes.push((attribute.key.as_ref().to_owned(), value));
    }
    Ok(element)
}

fn root(document: Element) -> Result<Element, Error> {
    let mut roots = document.children.into_iter();
    match (roots.next(), roots.next()) {
        (Some(root), None) => Ok(root),
        (_, Some(second)) => Err(error!(Input, "a second XML document begins here").on_line(second.line)),
        (None, _) => Err(error!(Input, "this is not XML")),
    }
}
