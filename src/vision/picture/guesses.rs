//! The ways in which a picture's shades might divide into wall and floor, the likeliest first.

use super::ink::Ink;
use super::profile::Profile;
use super::shades::{GREYS, HUES, Shades, brightness};

/// Half way, then one that keeps faint lines, then one that drops grey frames.
const THRESHOLDS: [u8; 3] = [140, 195, 85];
/// The threshold that favours neither dark nor light.
const EVEN_THRESHOLD: u8 = 128;

pub(crate) fn inks(shades: &Shades, has_light_walls: Option<bool>) -> impl Iterator<Item = Ink<'_>> {
    let inversions: &[bool] = match has_light_walls {
        Some(false) => &[false],
        Some(true) => &[true],
        None if has_light_lines(shades) => &[true, false],
        None => &[false, true],
    };
    let commonest_colour =
        (GREYS..=255).filter(|&shade| shades.count(shade) > 0).max_by_key(|&shade| shades.count(shade));
    let commonest_hue = (0..HUES).max_by_key(|&hue| shades.count_of_hue(hue));
    let wall_hues = match commonest_colour {
        None => vec![None],
        Some(colour) if are_greys_a_halo(shades, colour) => vec![commonest_hue, None],
        Some(_) => vec![None, commonest_hue],
    };
    // Between only two shades, every threshold gives the same walls.
    let is_blurred = (0..=255).filter(|&shade| shades.count(shade) > 0).count() > 2;
    let thresholds = if is_blurred { &THRESHOLDS[..] } else { &THRESHOLDS[..1] };

    let mut guesses = Vec::new();
    for &is_inverted in inversions {
        for &hue in &wall_hues {
            guesses.extend(thresholds.iter().map(|&threshold| (is_inverted, hue, threshold)));
        }
    }
    guesses
        .into_iter()
        .filter_map(|(is_inverted, hue, threshold)| Ink::new(shades, is_inverted, hue, threshold))
}

/// Where a dark colour blurs into white paper, the blend is too pale to have a hue.
fn are_greys_a_halo(shades: &Shades, colour: u8) -> bool {
    let [darkest, _] = shades.extreme_greys();
    shades.grey_count() > 2 && darkest.is_some_and(|grey| brightness(colour) < brightness(grey))
}

/// Thin light lines on a dark ground are walls. In pure black and white they may be a map's corridors.
fn has_light_lines(shades: &Shades) -> bool {
    Ink::new(shades, false, None, EVEN_THRESHOLD).is_some_and(|ink| {
        // With dark taken for wall, the light lines are the gaps.
        let is_thin = |profile: Profile| 2 * profile.gap <= profile.thickness;
        ink.is_wall(0, 0) && !ink.is_two_tone() && is_thin(Profile::of(&ink, &ink.whole()))
    })
}
