//! Styles, the user's pictures, words and font, transparency and DPI.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::Mutex;

use image::{ImageFormat, Rgba, RgbaImage};
use mazekit::{Context, MemoryFiles, Task};

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WALL: [u8; 4] = [0x1c, 0x1f, 0x26, 255];

#[derive(Default)]
struct Heard(Mutex<String>);

impl Context for Heard {
    fn note(&self, line: &str) {
        self.0.lock().unwrap().push_str(line);
    }
}

fn plain_png(colour: [u8; 4]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_pixel(30, 20, Rgba(colour)).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn files() -> MemoryFiles {
    let files = MemoryFiles::new();
    files.insert("art/red.png", plain_png(RED));
    files.insert("art/blue.png", plain_png(BLUE));
    files.insert("art/clear.png", plain_png([0; 4]));
    files.insert("art/serif.ttf", dejavu::serif::bold());
    files.insert("art/cut.ttf", &dejavu::serif::bold()[..5000]);
    files.insert("art/notes.txt", "not a picture");
    files
}

/// Runs `gen` with words such as `shape=hex solve`, in which `_` is a space. Returns the file and the notes.
fn try_draw(output: &str, words: &str) -> Result<(Vec<u8>, String), mazekit::Error> {
    let (files, heard) = (files(), Heard::default());
    let mut task = Task::new("gen".parse().unwrap()).output(output).set("seed", "5")?;
    for word in words.split_whitespace() {
        let (key, value) = word.split_once('=').unwrap_or((word, "true"));
        task = task.set(key, value.replace('_', " "))?;
    }
    task.run(&files, &heard)?;
    Ok((files.get(output).unwrap().to_vec(), heard.0.into_inner().unwrap()))
}

fn pixels(output: &str, words: &str) -> RgbaImage {
    image::load_from_memory(&try_draw(output, words).unwrap().0).unwrap().into_rgba8()
}

fn text(output: &str, words: &str) -> String {
    String::from_utf8_lossy(&try_draw(output, words).unwrap().0).into_owned()
}

fn count(picture: &RgbaImage, colour: [u8; 4]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == colour).count()
}

fn is_dark(pixel: &Rgba<u8>) -> bool {
    pixel.0[..3].iter().all(|&channel| channel < 128)
}

/// The connected regions of dark pixels, or of the others, but for specks where two smooth edges meet.
fn regions(picture: &RgbaImage, dark: bool) -> usize {
    let (width, mut regions) = (picture.width() as usize, 0);
    let mut left: Vec<bool> = picture.pixels().map(|pixel| is_dark(pixel) == dark).collect();
    for first in 0..left.len() {
        let (mut stack, mut size) = (vec![first], 0);
        while let Some(at) = stack.pop() {
            if at < left.len() && std::mem::take(&mut left[at]) {
                size += 1;
                stack.extend([at + 1, at.wrapping_sub(1), at + width, at.wrapping_sub(width)]);
            }
        }
        regions += usize::from(size > 12);
    }
    regions
}

/// A shut perfect maze has one inside and one outside. A gap in a wall would cut an island loose or let the
/// outside in, and a blocked passage would part the inside.
#[test]
fn each_style_keeps_every_wall_and_every_passage() {
    for style in ["rounded", "tubes"] {
        for shape in ["square size=7", "hex size=6", "triangle size=9x5", "round size=4"] {
            let words = format!("style={style} shape={shape} algorithm=wilson closed cell=36");
            let picture = pixels("m.png", &words);
            assert_eq!([regions(&picture, true), regions(&picture, false)], [1, 2], "{words}");
            assert!(picture != pixels("m.png", &words.replace(style, "lines")), "{words}");
        }
    }
}

#[test]
fn the_path_stays_clear_of_the_walls() {
    for style in ["rounded", "tubes"] {
        for shape in ["square size=6", "hex size=6", "triangle size=9x5", "round size=4"] {
            let words = format!("style={style} shape={shape} start-colour=white end-colour=white");
            let solved = pixels("m.png", &format!("{words} solve path-colour=red"));
            let plain = pixels("m.png", &words);
            assert!(count(&solved, RED) > 500, "{words}");
            assert!(plain.pixels().zip(solved.pixels()).all(|(a, b)| a.0 != WALL || b.0 == WALL), "{words}");
        }
    }
}

#[test]
fn pictures_show_whole_and_hide_no_wall() {
    for maze in [
        "size=6",
        "size=6 closed",
        "size=5 shape=round style=rounded",
        "size=6 shape=hex style=tubes closed",
        "size=12 outline=heart cell=20",
        "size=4 levels=2",
    ] {
        let words = format!("{maze} start-picture=art/red.png end-picture=art/blue.png");
        let (plain, dressed) = (pixels("m.png", maze), pixels("m.png", &words));
        assert!(count(&dressed, RED) > 150 && count(&dressed, BLUE) > 150, "{maze}");
        // Moved by whole pixels, a smooth edge may still round the other way.
        assert!(count(&plain, WALL).abs_diff(count(&dressed, WALL)) <= 8, "{maze}");
    }
    let gif = pixels("m.gif", "size=4 start-picture=art/red.png");
    assert!(gif.pixels().filter(|pixel| pixel[0] > 240 && pixel[1] < 16).count() > 1000);
}

#[cfg(feature = "svg")]
#[test]
fn the_sample_pictures_can_be_used() {
    for file in [&include_bytes!("../../samples/mouse.svg")[..], include_bytes!("../../samples/cheese.svg")] {
        assert!(mazekit::Renderer::new().start_picture(file).is_ok());
    }
}

#[test]
fn words_are_text_and_a_long_instruction_wraps() {
    let svg = text("m.svg", "size=5 start-label=<GO> end-label=R&D instruction=Find_the_way.");
    for words in [">&lt;GO&gt;</text>", ">R&amp;D</text>", ">Find the way.</text>"] {
        assert!(svg.contains(words), "{words}");
    }
    assert!(text("m.svg", "size=5 closed end-label=FINISH").contains(">FINISH</text>"));
    let long = text("m.svg", &format!("size=5 instruction={}", "word_".repeat(40)));
    assert!(long.matches("<text").count() > 3 && long.matches("word").count() == 40);
}

#[test]
fn a_font_is_subset_and_the_built_in_one_fills_its_gaps() {
    // DejaVu Serif has no snowman.
    let (pdf, notes) = try_draw("m.pdf", "size=4 font=art/serif.ttf instruction=Go_☃").unwrap();
    let shown = String::from_utf8_lossy(&pdf);
    assert!(shown.contains("+DejaVuSerif-Bold") && shown.contains("+DejaVuSans") && notes.is_empty());
    assert!(pdf.len() < dejavu::serif::bold().len() / 10);
    let words = "size=4 instruction=Go";
    assert!(pixels("m.png", words) != pixels("m.png", &format!("{words} font=art/serif.ttf")));
    let svg = text("m.svg", &format!("{words} font=art/serif.ttf"));
    assert!(svg.contains(r#"aria-label="Go""#) && !svg.contains("<text"));
}

#[test]
fn what_cannot_be_shown_is_a_warning() {
    for (output, words, warning) in [
        ("m.png", "instruction=迷", "no font has '迷'"),
        ("m.pdf", "start-label=迷 font=art/serif.ttf", "no font has '迷'"),
        ("m.jpg", "background=transparent", "a JPEG cannot be transparent"),
        ("m.gif", "background=#ff000080", "clear or solid"),
        ("m.pdf", "dpi=300", "`dpi` has no effect"),
    ] {
        let notes = try_draw(output, &format!("size=3 {words}")).unwrap().1;
        assert!(notes.contains(warning), "{words}: {notes}");
    }
}

#[test]
fn bad_artwork_is_an_error_that_names_its_file_and_its_key() {
    for (words, cause) in [
        ("font=art/notes.txt", "no TrueType"),
        ("font=art/cut.ttf", "cut short"),
        ("font=art/none.ttf", "`font`"),
        ("start-picture=art/notes.txt", "`start-picture`"),
        ("end-picture=art/clear.png", "wholly transparent"),
    ] {
        let message = try_draw("m.png", words).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains(words.split_once('=').unwrap().1), "{message}");
    }
    let overwrite = try_draw("art/red.png", "start-picture=art/red.png").unwrap_err();
    assert!(overwrite.to_string().contains("an input too"));
    assert!(try_draw("m.png", "tiles style=tubes").is_err() && try_draw("m.png", "dpi=0").is_err());
}

#[test]
fn a_transparent_background_is_clear_and_alpha_is_even() {
    let words = "size=5 background=transparent";
    for output in ["m.png", "m.gif"] {
        let picture = pixels(output, words);
        assert_eq!(picture[(0, 0)][3], 0);
        assert_eq!(count(&picture, WALL), count(&pixels(output, "size=5"), WALL));
    }
    assert!(pixels("m.jpg", words)[(0, 0)][0] > 250 && !text("m.svg", words).contains("<rect"));

    let unmarked = "start-colour=transparent end-colour=transparent";
    let picture = pixels("m.png", &format!("{words} {unmarked} wall-colour=#ff000080"));
    let colours: BTreeSet<[u8; 4]> = picture.pixels().map(|pixel| pixel.0).collect();
    assert_eq!(colours, BTreeSet::from([[0; 4], [255, 0, 0, 128]]));
    let words = "size=5 solve path-colour=#0000ff33";
    assert!(count(&pixels("m.png", words), [204, 204, 255, 255]) > 500);
    assert!(text("m.svg", words).contains(r#"opacity="0.200""#) && text("m.pdf", words).contains("/CA 0.2"));
}

#[test]
fn files_carry_their_dpi() {
    for words in ["size=3 dpi=300", "size=3 dpi=300 tiles"] {
        let png = png::Decoder::new(Cursor::new(try_draw("m.png", words).unwrap().0)).read_info().unwrap();
        // 300 / 0.0254
        assert_eq!(png.info().pixel_dims.map(|dots| (dots.xppu, dots.unit)), Some((11811, png::Unit::Meter)));
    }
    // JFIF's unit, which is the inch, and its two densities.
    assert_eq!(try_draw("m.jpg", "size=3 dpi=300").unwrap().0[13..18], [1, 1, 44, 1, 44]);
}

#[test]
fn a_recipe_finds_its_artwork_beside_it_and_a_book_embeds_it_once() {
    let (files, heard) = (files(), Heard::default());
    let look = "style: tubes, start-picture: red.png, end-label: FINISH, font: serif.ttf";
    let outputs = format!("[{{file: book.pdf, title: 迷, {look}}}, {{file: '{{n}}.png', {look}}}]");
    files.insert("art/book.yaml", format!("seed: 1\ncount: 3\ngen: {{size: 5}}\noutputs: {outputs}"));
    Task::new("batch".parse().unwrap()).input("art/book.yaml").run(&files, &heard).unwrap();
    let book = String::from_utf8_lossy(&files.get("art/book.pdf").unwrap()).into_owned();
    assert!(book.matches("/Subtype /Image").count() == 1 && book.contains("+DejaVuSerif-Bold"));
    assert!(
        count(&image::load_from_memory(&files.get("art/2.png").unwrap()).unwrap().into_rgba8(), RED) > 1000
    );
    assert!(heard.0.into_inner().unwrap().contains("no font has '迷'"));
}
