//! Filters for planes of grey.

use super::Plane;

impl Plane<u8> {
    /// Joins each value with all others up to `reach` away on both axes.
    pub(in crate::vision) fn spread(&self, reach: usize, join: impl Fn(u8, u8) -> u8 + Copy) -> Self {
        let (mut plane, mut covered) = (self.clone(), 0);
        while covered < reach {
            // What is covered already can be shifted by its own width without leaving a hole.
            let shift = (covered + 1).min(reach - covered);
            plane = plane.with_shifted(shift, |before, own, after| join(join(before, own), after));
            covered += shift;
        }
        plane
    }

    /// Takes the edge off noise.
    pub(in crate::vision) fn softened(&self) -> Self {
        self.with_shifted(1, |before, own, after| {
            ((u16::from(before) + 2 * u16::from(own) + u16::from(after) + 2) / 4) as u8
        })
    }

    /// Mixes each value with the two that are `shift` away, first down and then across.
    fn with_shifted(&self, shift: usize, mix: impl Fn(u8, u8, u8) -> u8) -> Self {
        let (mut values, mut padded) = (Vec::with_capacity(self.values.len()), Vec::new());
        for y in 0..self.height {
            let [above, own, below] =
                [y.saturating_sub(shift), y, (y + shift).min(self.height - 1)].map(|y| self.row(y));
            let mixed = |x: usize| mix(above[x], own[x], below[x]);
            padded.clear();
            padded.resize(shift, mixed(0));
            padded.extend(above.iter().zip(own).zip(below).map(|((&a, &b), &c)| mix(a, b, c)));
            padded.resize(self.width + 2 * shift, mixed(self.width - 1));
            let triples = padded.iter().zip(&padded[shift..]).zip(&padded[2 * shift..]);
            values.extend(triples.map(|((&a, &b), &c)| mix(a, b, c)));
        }
        Self { values, ..*self }
    }

    /// The level that best parts low values from high ones, by Otsu's method. Those above it are high.
    pub(in crate::vision) fn parting_level(&self) -> u8 {
        let mut counts = [0.0; 256];
        self.values.iter().for_each(|&value| counts[usize::from(value)] += 1.0);
        let all_sum: f64 = (0..).zip(counts).map(|(level, count)| f64::from(level) * count).sum();
        let (mut low, mut low_sum, mut best) = (0.0, 0.0, (0.0, 0.0));
        for (level, count) in (0..).zip(counts) {
            (low, low_sum) = (low + count, low_sum + f64::from(level) * count);
            let high = self.values.len() as f64 - low;
            let (low_mean, high_mean) = (low_sum / low, (all_sum - low_sum) / high);
            let spread = low * high * (high_mean - low_mean).powi(2);
            // Half way between the means is the same level, and is right where no value lies near it.
            if high > 0.0 && spread > best.0 {
                best = (spread, (low_mean + high_mean) / 2.0);
            }
        }
        best.1 as u8
    }
}
