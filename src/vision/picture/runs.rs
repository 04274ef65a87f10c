//! The unbroken runs of wall in the rows and the columns of a picture, found 64 pixels at a time.

use std::ops::Range;

use super::ink::{Area, Ink};
use crate::bits::ones;

/// Gives `across` the places where runs begin and end, in turn, for each stretch of rows that are alike. Gives
/// `down` each run in a column, the upper ones first. All is counted from the corner of the area.
pub(crate) fn wall_runs(
    ink: &Ink<'_>,
    area: &Area,
    mut across: impl FnMut(Range<usize>, &[[usize; 2]]),
    mut down: impl FnMut(usize, Range<usize>),
) {
    // A word to spare, and a row of floor after the last, end the runs that touch the edge.
    let words = area.xs.len() / 64 + 1;
    let (mut row, mut above, mut first_alike) = (vec![0; words], vec![0; words], 0);
    let (mut tops, mut edges) = (vec![0; area.xs.len()], Vec::new());
    for y in 0..=area.ys.len() {
        row.fill(0);
        let is_inside = y < area.ys.len();
        if is_inside {
            let own = ink.wall_words(area.xs.clone(), area.ys.start + y);
            row.iter_mut().zip(own).for_each(|(word, own)| *word = own);
        }
        if is_inside && row == above {
            continue;
        }
        edges.clear();
        let mut carry = 0;
        for (first, (&lower, &upper)) in (0..).step_by(64).zip(row.iter().zip(&above)) {
            edges.extend(ones(upper ^ (upper << 1 | carry)).map(|place| first + place));
            carry = upper >> 63;
            ones(upper & !lower).for_each(|place| down(first + place, tops[first + place]..y));
            ones(lower & !upper).for_each(|place| tops[first + place] = y);
        }
        across(first_alike..y, edges.as_chunks().0);
        std::mem::swap(&mut row, &mut above);
        first_alike = y;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{Algorithm, Generator};
    use crate::render::{Picture, Renderer};
    use crate::vision::picture::shades::Shades;

    /// Pixel by pixel.
    fn plain_runs(len: usize, is_wall: impl Fn(usize) -> bool) -> Vec<[usize; 2]> {
        let starts = (0..len).filter(|&at| is_wall(at) && (at == 0 || !is_wall(at - 1)));
        starts.map(|start| [start, (start..len).find(|&at| !is_wall(at)).unwrap_or(len)]).collect()
    }

    #[test]
    fn runs_are_those_of_the_pixels() {
        let (maze, mut file) =
            (Generator::new(14, 9).algorithm(Algorithm::Prim).seed(2).generate().unwrap(), Vec::new());
        Renderer::new().cell(13).render(maze, Picture::Png, &mut file).unwrap();
        let shades = Shades::decode(&file).unwrap();
        let ink = Ink::new(&shades, false, None, 128).unwrap();
        for area in [ink.whole(), Area { xs: 21..149, ys: 11..90 }, Area { xs: 30..33, ys: 40..41 }] {
            let (width, height) = (area.xs.len(), area.ys.len());
            let (mut rows, mut columns) = (Vec::new(), vec![Vec::new(); width]);
            wall_runs(
                &ink,
                &area,
                |ys, runs| rows.extend(ys.map(|_| runs.to_vec())),
                |x, run| columns[x].push([run.start, run.end]),
            );
            let is_wall = |x, y| ink.is_wall(area.xs.start + x, area.ys.start + y);
            assert_eq!(rows, Vec::from_iter((0..height).map(|y| plain_runs(width, |x| is_wall(x, y)))));
            assert_eq!(columns, Vec::from_iter((0..width).map(|x| plain_runs(height, |y| is_wall(x, y)))));
        }
    }
}
