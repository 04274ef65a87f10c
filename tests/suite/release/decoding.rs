//! The encodings, line ends and stray characters that text may come with.

use mazekit::{Format, Generator, Mask, Reader};

use crate::oracle::{graph, maze, text_of};

const TILES: &str = "#####\n#S#E#\n#   #\n#####\n";

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The text in each Unicode encoding that is read, with a byte-order mark and without.
fn encodings(text: &str) -> [(&'static str, Vec<u8>); 6] {
    let marked = format!("\u{feff}{text}");
    [
        ("UTF-8", text.into()),
        ("UTF-8 with a mark", marked.clone().into()),
        ("UTF-16LE", utf16(text, u16::to_le_bytes)),
        ("UTF-16LE with a mark", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(text, u16::to_be_bytes)),
        ("UTF-16BE with a mark", utf16(&marked, u16::to_be_bytes)),
    ]
}

#[track_caller]
fn assert_is_tiles(case: &str, bytes: impl AsRef<[u8]>) {
    let found = Reader::new().read_maze(bytes.as_ref()).unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!(
        (found.width(), found.height(), found.start(), found.ends().collect(), found.cells().collect()),
        (5, 4, Some((1, 1)), vec![(1, 3)], vec![(1, 1), (1, 3), (2, 1), (2, 2), (2, 3)]),
        "{case}"
    );
}

#[track_caller]
fn assert_names(case: &str, bytes: impl AsRef<[u8]>, expected: &[&str]) {
    let found = graph(bytes);
    assert_eq!(found.names().collect::<Vec<_>>(), expected, "{case}");
}

#[test]
fn tiles_are_read_in_every_encoding_with_every_line_end() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        for (encoding, bytes) in encodings(&TILES.replace('\n', line_end)) {
            assert_is_tiles(&format!("{encoding}, {line_end:?}"), bytes);
        }
    }
    assert_is_tiles("mixed line ends", "#####\r\n#S#E#\r#   #\n#####");
}

#[test]
fn each_line_end_counts_as_one_line() {
    for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = ["0 0 0", "0 1 0", "0 1", "0 0 0"].join(line_end);
        assert_eq!(Reader::new().read(text.as_bytes()).unwrap_err().line(), Some(3), "{line_end:?}");
    }
}

#[test]
fn every_text_format_is_read_in_every_encoding() {
    use Format::*;
    let original = Generator::new(5, 4).seed(1).generate().unwrap();
    let formats = [
        Tiled, Json, Yaml, MovingAi, Pyamaze, Num, WallBits, Micromouse, Ascii, Underscore, Matrix, Table,
        Edges, Grid, Csv, Blocks,
    ];
    let read = |bytes: &[u8]| Reader::new().read(bytes).map(|puzzle| text_of(Json, puzzle));
    for format in formats {
        let text = text_of(format, &original);
        let expected = read(text.as_bytes()).unwrap();
        for (encoding, bytes) in encodings(&text.replace('\n', "\r\n")) {
            assert_eq!(read(&bytes).ok().as_ref(), Some(&expected), "{format} in {encoding}");
        }
    }
}

#[test]
fn names_keep_their_letters_in_every_encoding() {
    for (encoding, bytes) in encodings("S café 1\ncafé Ж迷 2\nЖ迷 🧀 3\n🧀 E 4\n") {
        assert_names(encoding, bytes, &["S", "café", "Ж迷", "🧀", "E"]);
    }
}

#[test]
fn a_mark_lets_utf16_be_mostly_other_than_ascii() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_is_tiles("blocks", utf16(&format!("\u{feff}{}", TILES.replace('#', "█")), order));
    }
}

#[test]
fn the_shortest_utf16_needs_no_mark() {
    for (encoding, bytes) in encodings("S.E") {
        assert_eq!(maze(bytes).cells().collect::<Vec<_>>(), [(0, 0), (0, 1), (0, 2)], "{encoding}");
    }
}

/// However short it is, and whichever other code page its bytes would suit.
#[test]
fn text_that_is_not_utf8_is_windows_1252() {
    assert_names("one accent", b"S caf\xe9 1\ncaf\xe9 E 2\n", &["S", "café", "E"]);
    assert_names("beyond Latin-1", b"S \x8a\x9c\x9f 1\n\x8a\x9c\x9f E 2\n", &["S", "ŠœŸ", "E"]);
    assert_names("signs", b",S,\x80\x99,E\nS,0,1,0\n\x80\x99,1,0,2\nE,0,2,0\n", &["S", "€™", "E"]);
    assert_names(
        "only accents",
        b"S \xe0\xe8\xec\xf2\xf9 1\n\xe0\xe8\xec\xf2\xf9 E 2\n",
        &["S", "àèìòù", "E"],
    );
    assert_names("Nordic", b"S \xc5s 1\n\xc5s \xf8\xfe\xf0 2\n\xf8\xfe\xf0 E 3\n", &["S", "Ås", "øþð", "E"]);
    assert_is_tiles("hard spaces", b"#####\r\n#S#E#\r\n#\xa0\xa0\xa0#\r\n#####\r\n");
    assert_is_tiles("middle dots", b"#####\n#S#E#\n#\xb7\xb7\xb7#\n#####\n");
    assert_is_tiles("a title", [b"Labyrinthe \xe0 r\xe9soudre\n\n", TILES.as_bytes()].concat());
}

#[test]
fn one_late_byte_makes_a_long_file_windows_1252() {
    let mut bytes: Vec<u8> = (0..9000).flat_map(|n| format!("v{n} v{} 1\n", n + 1).into_bytes()).collect();
    bytes.extend(b"v9000 caf\xe9 1\n");
    assert_eq!(graph(bytes).names().last(), Some("café"));
}

#[test]
fn padding_after_the_text_is_dropped() {
    for padding in ["\u{1a}", "\0", "\0\0\0\0\0\0\0", "\u{1a}\u{1a}\0\0"] {
        for (encoding, bytes) in encodings(&format!("{TILES}{padding}")) {
            assert_is_tiles(&format!("{encoding}, {padding:?}"), bytes);
        }
    }
    assert_names("Windows-1252", b"S caf\xe9 1\r\ncaf\xe9 E 2\r\n\x1a", &["S", "café", "E"]);
}

#[test]
fn every_space_is_a_plain_one() {
    for space in ["\u{a0}", "\u{2002}", "\u{2003}", "\u{2009}", "\u{202f}", "\u{3000}"] {
        assert_is_tiles(&format!("{space:?}"), TILES.replace(' ', space));
        assert_names(&format!("{space:?}"), "S a 1\na E 2\n".replace(' ', space), &["S", "a", "E"]);
    }
    assert_names("tabs", "S\ta\t1\na\tE\t2\n", &["S", "a", "E"]);
}

#[test]
fn invisible_characters_are_dropped() {
    for invisible in ['\u{200b}', '\u{2060}', '\u{fe0e}', '\u{fe0f}', '\u{feff}', '\x0c'] {
        assert_is_tiles(&format!("{invisible:?}"), TILES.replace('S', &format!("S{invisible}")));
    }
    let emoji = TILES.replace('#', "⬛\u{fe0f}");
    assert_eq!(Reader::new().wall("⬛\u{fe0f}").read_maze(emoji.as_bytes()).unwrap(), maze(TILES));
}

#[test]
fn a_document_keeps_the_odd_spaces_in_its_names() {
    let name = "a\u{a0}b\u{200b}";
    let json = format!(
        r#"{{"nodes": [{{"id": "S"}}, {{"id": "{name}"}}], "edges": [{{"source": "S", "target": "{name}"}}]}}"#
    );
    for (encoding, bytes) in encodings(&json) {
        assert_names(encoding, bytes, &["S", name]);
    }
}

#[test]
fn a_grid_that_is_large_enough_to_stream_is_read_in_every_encoding() {
    let original = Generator::new(100, 100).seed(1).generate().unwrap().to_tiles().unwrap();
    let text = text_of(Format::Grid, &original);
    for text in [text.replace('\n', "\r\n") + "\u{1a}", text.replace('\n', "\r"), text] {
        for (encoding, bytes) in encodings(&text) {
            assert_eq!(Reader::new().read_maze(&bytes[..]).ok().as_ref(), Some(&original), "{encoding}");
        }
    }
}

#[test]
fn masks_are_read_in_every_encoding() {
    for (encoding, bytes) in encodings("###\r\n#\u{a0}#\r\n##.\r\n") {
        let masked = Generator::new(3, 3).mask(Mask::read(&bytes[..]).unwrap()).generate().unwrap();
        let expected = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
        assert_eq!(masked.cells().collect::<Vec<_>>(), expected, "{encoding}");
    }
}

/// The bytes of a `maz` file are all below 16, so they hold tabs, line ends and zeros.
#[test]
fn binary_files_are_not_taken_for_text() {
    for seed in 0..20 {
        let original = Generator::new(16, 16).seed(seed).generate().unwrap();
        for format in [Format::Maz, Format::Npy] {
            let again = maze(crate::oracle::written(format, &original));
            assert!(again.to_tiles().unwrap().cells().eq(original.to_tiles().unwrap().cells()), "{format}");
        }
    }
}
