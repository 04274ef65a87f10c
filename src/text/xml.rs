//! XML as a tree of elements. Entities of a document's own are not expanded, and nothing outside it is read.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::plain::{place_at, syntax_error};
use crate::error::{Error, Result, error, quoted};
use crate::limits;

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
}

/// The name of the outermost element, if the text begins as XML does.
pub(crate) fn root_name(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(Some(text.trim_start()).filter(|text| text.starts_with('<'))?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => return Some(tag.local_name().as_ref().to_owned()),
            Event::Eof => return None,
            _ => {}
        }
    }
}

/// The outermost element.
pub(crate) fn parse(text: &str) -> Result<Element> {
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
                inner.text.push_str(&quick_xml::escape::unescape(&entity).map_err(|cause| fault(&cause))?);
            }
            Event::Eof if open.is_empty() => return only_child(inner),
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
        let value = quick_xml::escape::unescape(&attribute.value)?.into_owned();
        element.attributes.push((attribute.key.as_ref().to_owned(), value));
    }
    Ok(element)
}

fn only_child(document: Element) -> Result<Element, Error> {
    let mut roots = document.children.into_iter();
    match (roots.next(), roots.next()) {
        (Some(root), None) => Ok(root),
        (_, Some(second)) => Err(error!(Input, "a second XML document begins here").on_line(second.line)),
        (None, _) => Err(error!(Input, "this is not XML")),
    }
}
