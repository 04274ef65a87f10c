//! Reads what stands on the pages of a PDF, in points from the bottom left.

use std::collections::HashMap;
use std::io::Read;

#[derive(Debug, Default)]
pub struct Page {
    pub strokes: Vec<Stroke>,
    pub lines: Vec<Line>,
}

#[derive(Debug)]
pub struct Stroke {
    pub width: f64,
    /// From 0 for black to 1 for white, unless it has a colour.
    pub grey: Option<f64>,
    pub points: Vec<[f64; 2]>,
}

#[derive(Debug)]
pub struct Line {
    pub words: String,
    pub size: f64,
    pub at: [f64; 2],
}

impl Page {
    pub fn words(&self) -> Vec<&str> {
        self.lines.iter().map(|line| &*line.words).collect()
    }

    /// The width and the height of all that is stroked.
    pub fn extent(&self) -> [f64; 2] {
        [0, 1].map(|axis| {
            let values = || self.strokes.iter().flat_map(|stroke| &stroke.points).map(|point| point[axis]);
            values().fold(f64::MIN, f64::max) - values().fold(f64::MAX, f64::min)
        })
    }

    pub fn thinnest(&self) -> f64 {
        self.strokes.iter().map(|stroke| stroke.width).fold(f64::MAX, f64::min)
    }
}

pub fn pages(pdf: &[u8]) -> Vec<Page> {
    let text = String::from_utf8_lossy(pdf);
    let letter = |line: &str| {
        let (code, letter) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        Some((u16::from_str_radix(code, 16).ok()?, char::from_u32(u32::from_str_radix(letter, 16).ok()?)?))
    };
    let letters: HashMap<u16, char> = text.lines().filter_map(letter).collect();
    let inflated = |start: usize| {
        let mut content = String::new();
        flate2::read::ZlibDecoder::new(&pdf[start..]).read_to_string(&mut content).ok().map(|_| content)
    };
    let starts = (8..pdf.len()).filter(|&at| pdf[..at].ends_with(b"\nstream\n"));
    let is_page = |content: &String| content.lines().next().is_some_and(|line| line.ends_with(" cm"));
    starts.filter_map(inflated).filter(is_page).map(|content| page(&content, &letters)).collect()
}

fn page(content: &str, letters: &HashMap<u16, char>) -> Page {
    let (mut page, mut saved, mut points) = (Page::default(), Vec::new(), Vec::new());
    let (mut matrix, mut width, mut grey) = ([1.0, 0.0, 0.0, 1.0, 0.0, 0.0_f64], 1.0, None);
    let (mut size, mut at) = (0.0, [0.0; 2]);
    for line in content.lines() {
        let (operands, operator) = line.rsplit_once(' ').unwrap_or(("", line));
        let numbers: Vec<f64> = operands.split(' ').filter_map(|word| word.parse().ok()).collect();
        let [a, b, c, d, e, f] = matrix;
        let (scale, vector) = (a.hypot(b), |x: f64, y: f64| [a * x + c * y, b * x + d * y]);
        let place = |x, y| [vector(x, y)[0] + e, vector(x, y)[1] + f];
        match (operator, &numbers[..]) {
            ("q", _) => saved.push(matrix),
            ("Q", _) => matrix = saved.pop().unwrap(),
            ("cm", &[a, b, c, d, e, f]) => {
                matrix = [vector(a, b), vector(c, d), place(e, f)].concat().try_into().unwrap()
            }
            ("w", &[value]) => width = value * scale,
            ("G", &[value]) => grey = Some(value),
            ("RG", _) => grey = None,
            ("m" | "l" | "c", &[.., x, y]) => points.push(place(x, y)),
            ("f", _) => points.clear(),
            ("S", _) => page.strokes.push(Stroke { width, grey, points: std::mem::take(&mut points) }),
            ("Tf", &[value]) => size = value * scale,
            ("Tm", &[.., x, y]) => at = place(x, y),
            ("Tj", _) => {
                let letter = |code: &[u8]| letters[&u16::from_be_bytes([code[0], code[1]])];
                page.lines.push(Line { words: string(operands).chunks(2).map(letter).collect(), size, at });
            }
            _ => {}
        }
    }
    page
}

fn string(written: &str) -> Vec<u8> {
    let (inside, mut bytes) = (&written[1..written.len() - 1], Vec::new());
    if written.starts_with('<') {
        return (0..inside.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&inside[at..at + 2], 16).unwrap())
            .collect();
    }
    let mut rest = inside.bytes();
    while let Some(byte) = rest.next() {
        bytes.push(match (byte == b'\\').then(|| rest.next().unwrap()) {
            None => byte,
            Some(digit @ b'0'..=b'7') => {
                rest.by_ref().take(2).fold(digit - b'0', |sum, digit| 8 * sum + (digit - b'0'))
            }
            Some(name) => {
                b"btnfr".iter().position(|&known| known == name).map_or(name, |at| b"\x08\t\n\x0c\r"[at])
            }
        });
    }
    bytes
}
