use mazekit::{Format, Generator, Reader, Wrap};

use super::THEIR_SET;
use crate::command::Desk;
use crate::oracle::{maze, text_of};

/// How maze-dataset draws the mazes of `THEIR_SET`, without their paths.
const THEIR_DRAWINGS: [&str; 3] = [
    "#######\n#    S#\n##### #\n#   #E#\n# ### #\n#     #\n#######",
    "#######\n#     #\n##### #\n#   #E#\n# ### #\n#  S  #\n#######",
    "#######\n#   # #\n# ### #\n#E  # #\n### # #\n#  S  #\n#######",
];
const CORNER: &str = "<ADJLIST_START> (0,0) <--> (0,1) ; (0,1) <--> (1,1) ; <ADJLIST_END> \
    <ORIGIN_START> (0,0) <ORIGIN_END> <TARGET_START> (1,1) <TARGET_END>";

#[test]
fn maze_datasets_tokens_are_the_mazes_that_it_draws() {
    for (tokens, drawing) in THEIR_SET.lines().zip(THEIR_DRAWINGS) {
        assert_eq!(maze(tokens).to_tiles().unwrap(), maze(drawing));
    }
}

#[test]
fn its_drawings_give_its_tokens_but_for_the_order_of_passages() {
    let desk = Desk::new();
    let parts = |tokens: &str| {
        let (passages, rest) = tokens.trim_end().split_once("; <ADJLIST_END>").unwrap();
        let sorted = |passage: &str| {
            let mut words: Vec<String> = passage.split_whitespace().map(str::to_owned).collect();
            words.sort();
            words
        };
        let mut passages: Vec<_> =
            passages.strip_prefix("<ADJLIST_START> ").unwrap().split(';').map(sorted).collect();
        passages.sort();
        (passages, rest.to_owned())
    };
    for (tokens, drawing) in THEIR_SET.lines().zip(THEIR_DRAWINGS) {
        assert_eq!(parts(&desk.feed("convert --to tokens --solve", drawing).out), parts(tokens));
    }
}

#[test]
fn tokens_are_read_as_they_are_printed() {
    let expected = maze(CORNER);
    assert_eq!(text_of(Format::Tokens, &expected), format!("{CORNER}\n"));
    for text in [
        CORNER.replace('(', "( ").replace(',', " , ").replace(')', " )"),
        CORNER.replace(' ', "\n"),
        format!("tokens = ['{}']", CORNER.replace(' ', "', '")),
        format!("[\"{}\"]", CORNER.replace(' ', "\", \"")),
        format!("A maze\n<PADDING> {CORNER} <PATH_START>\n"),
        CORNER.replace("(1,1) <TARGET_END>", "<TARGET_END> <PATH_START> (0,0) (0,1) (1,1) <PATH_END>"),
    ] {
        assert_eq!(maze(&text), expected, "{text}");
    }
}

#[test]
fn faulty_tokens_are_refused_at_their_place() {
    for (from, to, fault) in [
        ("(0,1) ;", "(1,1) ;", "column 28: '(1,1)' is no neighbour of (0,0)"),
        ("<--> (0,1)", "<XX> (0,1)", "only the default tokens"),
        ("(1,1) <TARGET_END>", "(1,2) <TARGET_END>", "outside the maze"),
        (" <ORIGIN_END>", "", "has no <ORIGIN_END>"),
        ("(0,0) <ORIGIN_END>", "(0,0) (0,1) <ORIGIN_END>", "out of place"),
        ("(0,0) <--> (0,1)", "(9000,9000) <--> (9000,9001)", "few passages"),
        ("<ADJLIST_START>", "", "begin with <ADJLIST_START>"),
    ] {
        let error = Reader::new().read(CORNER.replacen(from, to, 1).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn what_tokens_cannot_hold_is_named() {
    let generator = Generator::new(4, 4).seed(1);
    let warnings = Format::Tokens.write(generator.clone().exits(2).generate().unwrap(), Vec::new()).unwrap();
    assert!(warnings[0].contains("openings") && warnings[1].contains("one end"), "{warnings:?}");
    let error = Format::Tokens.write(generator.wrap(Wrap::Both).generate().unwrap(), Vec::new()).unwrap_err();
    assert!(error.to_string().contains("edges that wrap"), "{error}");
}
