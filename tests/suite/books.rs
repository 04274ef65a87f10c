//! Paper and books, judged by what stands on their pages.

use crate::command::Desk;
use crate::printed::{Page, pages};

/// The pages of a book of these mazes, with these keys.
fn book(mazes: &str, keys: &str) -> Vec<Page> {
    let desk = Desk::new();
    desk.write("r.yaml", format!("seed: 1\n{mazes}\noutputs: [{{file: b.pdf, theme: print, {keys}}}]"));
    desk.run("batch r.yaml");
    pages(&desk.bytes("b.pdf"))
}

fn sheet(flags: &str) -> Vec<u8> {
    let outcome = Desk::new().feed(&format!("gen --seed 1 --to pdf {flags}"), "");
    assert_eq!(outcome.code, 0, "{flags}: {}", outcome.err);
    outcome.bytes
}

fn is_near(value: f64, wanted: f64) -> bool {
    (value / wanted - 1.0).abs() < 0.01
}

#[test]
fn lengths_take_units() {
    for paper in
        ["8.5x11in", "8.5inx11", "612x792pt", "'8.5 IN x 792 pt'", "21.59x27.94cm", "215.9x279.4", "letter"]
    {
        assert!(
            String::from_utf8_lossy(&sheet(&format!("--paper {paper}"))).contains("/MediaBox [0 0 612 792]"),
            "{paper}"
        );
    }
    assert!(sheet("--margin 1in") == sheet("--margin 25.4") && sheet("--margin 1in") != sheet("--margin 1"));
    assert!(is_near(pages(&sheet("--line-width 2pt"))[0].thinnest(), 2.0));
    let desk = Desk::new();
    desk.refuses("gen -o m.pdf --margin 1ft", "", "with its unit");
    desk.refuses("gen -o m.pdf --paper 6x9in --margin 3in", "", "leaves no room");
    desk.refuses("gen -o m.pdf --bleed 3in", "", "--bleed must be");
    desk.refuses("gen -o m.png --bleed 3", "", "for a PDF");
    assert!(desk.names().is_empty());
}

#[test]
fn bleed_lies_round_the_trimmed_page() {
    let [plain, bled] = ["", "--bleed 0.125in"].map(|flag| sheet(&format!("--paper 6x9in {flag}")));
    for entry in ["/MediaBox [0 0 450 666]", "/BleedBox [0 0 450 666]", "/TrimBox [9 9 441 657]"] {
        assert!(String::from_utf8_lossy(&bled).contains(entry), "{entry}");
    }
    let [before, after] = [plain, bled].map(|pdf| pages(&pdf)[0].strokes[0].points[0]);
    assert!(is_near(after[0] - before[0], 9.0) && is_near(after[1] - before[1], 9.0));
}

#[test]
fn no_stroke_is_too_thin_to_print_unless_asked() {
    for maze in [
        "--size 90",
        "--size 60 --shape hex",
        "--size 50 --weave 1",
        "--size 50 --style tubes",
        "--size 25 --levels 3",
        "--size 60 --wrap x",
    ] {
        assert!(pages(&sheet(&format!("{maze} --paper a5 --solve")))[0].thinnest() >= 0.75, "{maze}");
    }
    assert!(is_near(pages(&sheet("--line-width 0.3pt"))[0].thinnest(), 0.3));
    let warnings = |flags| Desk::new().feed(&format!("gen --seed 1 --to pdf --paper 50x50 {flags}"), "").err;
    assert!(warnings("--size 60").contains("0.75 pt"));
    assert_eq!([warnings("--size 15"), warnings("--size 60 --line-width 0.1")], ["", ""]);
}

#[test]
fn a_long_title_wraps_and_stays_larger_than_its_subtitle() {
    let title = "The Very Big Book of Wonderfully Winding Mazes for Rainy Afternoons";
    let pages = book("", &format!("title: {title}, subtitle: Small, paper: 6x9in"));
    let (subtitle, lines) = pages[0].lines.split_last().unwrap();
    assert!(lines.len() > 1 && lines.iter().all(|line| line.size > 1.4 * subtitle.size && line.at[0] > 42.0));
    assert_eq!(pages[0].words().join(" "), format!("{title} Small"));
}

#[test]
fn front_matter_comes_first_and_the_mazes_begin_on_the_right() {
    let keys = "title: T, author: A, copyright: \"(c) A\\nISBN 1\", front: [{title: Rules, text: Go on}]";
    let pages = book("", keys);
    let words: Vec<_> = pages.iter().map(Page::words).collect();
    assert_eq!(words, [&["T", "A"][..], &["(c) A", "ISBN 1"], &["Rules", "Go on"], &[], &["Maze 1", "5"]]);
    let plain = book("", &format!("{keys}, page-numbers: false, even-pages: true"));
    assert_eq!((plain.len(), plain[4].words()), (6, vec!["Maze 1"]));

    let text: Vec<String> = (0..900).map(|number| format!("w{number}")).collect();
    let long = book("", &format!("paper: a5, front: [{{text: {}}}]", text.join(" ")));
    let lines = long[..long.len() - 1].iter().flat_map(|page| &page.lines);
    assert!(long.len() > 2 && lines.clone().all(|line| line.at[1] > 42.0));
    assert_eq!(lines.map(|line| &*line.words).collect::<Vec<_>>().join(" "), text.join(" "));
}

#[test]
fn each_section_has_its_layout() {
    let sections = "sections: [{count: 3, layout: {per-page: 2, caption: 'No. {n:02}'}}, {title: Big, layout: {line-width: 4pt}}]";
    let pages = book(sections, "page-numbers: false");
    let words: Vec<_> = pages.iter().map(Page::words).collect();
    assert_eq!(words, [&["No. 01", "No. 02"][..], &["No. 03"], &["Maze 4", "Big"]]);
    assert!(pages.iter().flat_map(|page| &page.lines).all(|line| line.size >= 16.0));
    let has_wide_walls = |page: &Page| page.strokes.iter().any(|stroke| is_near(stroke.width, 4.0));
    assert!(has_wide_walls(&pages[2]) && !has_wide_walls(&pages[0]));
}

#[test]
fn a_maze_is_turned_to_fill_its_place_unless_it_has_a_right_way_up() {
    for (maze, keys, is_tall) in [
        ("size: 20x12", "", true),
        ("size: 12x20", "", true),
        ("size: 20x12", "turn: false,", false),
        ("text: HAT", "", false),
        ("text: HAT", "turn: true,", true),
        ("size: 20x12, weave: 1", "", true),
        ("size: 20x12", "start-label: GO,", false),
        ("size: 6, levels: 2", "", false),
    ] {
        let pages =
            book(&format!("gen: {{{maze}}}"), &format!("{keys} solutions: true, solutions-title: ''"));
        assert!(
            pages.iter().map(Page::extent).all(|[width, height]| (height > width) == is_tall),
            "{maze} {keys}"
        );
    }
}

#[test]
fn solutions_have_faded_thinner_walls_and_a_bold_route() {
    for (per_page, count) in [(4, 3), (6, 2), (9, 1)] {
        let pages = book("count: 9", &format!("solutions-per-page: {per_page}, line-width: 3pt"));
        assert_eq!(pages.len(), 9 + count);
        assert_eq!(pages[9].words().iter().filter(|words| words.starts_with("Maze")).count(), per_page);
        // The first stroke is the rule under the heading.
        let (routes, walls): (Vec<_>, Vec<_>) =
            pages[9].strokes[1..].iter().partition(|stroke| stroke.grey == Some(0.0));
        assert!(routes.len() == per_page && walls.len() >= per_page);
        for wall in walls {
            assert!(
                wall.grey > Some(0.5)
                    && (0.75..1.6).contains(&wall.width)
                    && routes[0].width > 3.0 * wall.width
            );
        }
    }
    assert!(book("gen: {size: 40}", "solutions-per-page: 9, line-width: 1pt")[1].thinnest() >= 0.75);
}

#[test]
fn a_faulty_book_is_refused_before_anything_is_written() {
    let desk = Desk::new();
    for (rest, keys, expected) in [
        ("", "solutions-per-page: 5", "4, 6 or 9"),
        ("", "inner-margin: 7in", "too little of the page"),
        ("", "caption: '{name}'", "in braces"),
        ("", "front: [{txt: a}]", "did you mean 'text'"),
        ("", "to: png, copyright: me", "for a book"),
        ("", &format!("title: {}", "long ".repeat(3000)), "too long"),
        ("sections: [{layout: {paper: a5}}]", "", "line 2, column 22: paper is for a whole book"),
        ("sections: [{layout: {per-page: 3}}]", "", "line 2, column 22: per-page is"),
        ("sections: [{layout: {end-picture: none.png}}]", "", "none.png"),
        ("sections: [{layout: {subtitle: a}}]", "", "unknown key"),
    ] {
        desk.write("r.yaml", format!("outputs: [{{file: all.jsonl}}, {{file: b.pdf, {keys}}}]\n{rest}"));
        desk.refuses("batch r.yaml", "", expected);
        assert_eq!(desk.names(), ["r.yaml"]);
    }
}

#[test]
fn the_sample_books_have_a_hundred_pages_that_will_print() {
    let desk = Desk::new();
    for name in ["childrens-book", "adults-book"] {
        let outcome = desk.feed(&format!("batch samples/{name}.yaml"), "");
        assert!(outcome.code == 0 && !outcome.err.contains("warning"), "{name}: {}", outcome.err);
        let pages = pages(&desk.bytes(&format!("samples/out/{name}.pdf")));
        assert!(
            pages.len() == 100 && pages.iter().all(|page| page.thinnest() >= 0.75),
            "{name}: {}",
            pages.len()
        );
    }
}
