//! A photo as large as a phone takes.

use std::fs;

use image::Rgb;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};

use crate::process::{Outcome, Program};

const SIZE: (u32, u32) = (4000, 3000);
const QUALITY: u8 = 90;
/// Of 255. A sensor's grain makes a picture slower to decode and to compress.
const GRAIN: u32 = 12;
const MOST_SECONDS: f64 = 2.0;
const MOST_MEBIBYTES: f64 = 300.0;

/// The manual's sample, enlarged and made grainy.
fn large_photo() -> Outcome<Vec<u8>> {
    let sample = image::load_from_memory(include_bytes!("../../../samples/photo.jpg"))?.into_rgb8();
    let mut photo = resize(&sample, SIZE.0, SIZE.1, FilterType::CatmullRom);
    let mut state = 1_u32;
    for Rgb(colour) in photo.pixels_mut() {
        // A linear congruential generator, whose high bits are the random ones.
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let grain = ((state >> 16) % GRAIN) as u8;
        *colour = colour.map(|channel| channel.saturating_sub(grain));
    }
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, QUALITY).encode_image(&photo)?;
    Ok(file)
}

pub fn measure(mazekit: &Program<'_>, runs: usize) -> Outcome {
    fs::write(mazekit.folder.join("photo.jpg"), large_photo()?)?;
    println!(
        "| 12 megapixels | ms | MiB | under {MOST_SECONDS} s and {MOST_MEBIBYTES} MiB |\n|---|---|---|---|"
    );
    // `solve` fails unless it finds a route, so no row can time a picture that was not understood.
    for line in ["solve photo.jpg", "render photo.jpg out.png --solve", "render photo.jpg out.jpg --solve"] {
        let (seconds, peak) = (mazekit.median_seconds(runs, line)?, mazekit.peak_mebibytes(line, None)?);
        let verdict = if seconds < MOST_SECONDS && peak < MOST_MEBIBYTES { "yes" } else { "no" };
        println!("| `{line}` | {:.0} | {peak:.0} | {verdict} |", 1e3 * seconds);
    }
    Ok(())
}
