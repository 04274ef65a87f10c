//! The lines that a reader passed over. Each line of a text is data, or a header, or is listed here.

/// A reading that has to guess at fewer lines beats another of the same fit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Skipped {
    lines: Vec<(usize, &'static str)>,
    guesses: usize,
}

impl Skipped {
    /// For a line that the format's own syntax leaves out. `why` says what it is, as in "a comment".
    pub(crate) fn by_rule(&mut self, line: usize, why: &'static str) {
        self.lines.push((line, why));
    }

    /// For a line that is left out because it does not look like the data, such as "a title".
    pub(crate) fn by_guess(&mut self, line: usize, why: &'static str) {
        self.guesses += 1;
        self.lines.push((line, why));
    }

    /// For a guess that leaves out no line, such as one at what the symbols mean.
    pub(crate) fn count_guess(&mut self) {
        self.guesses += 1;
    }

    pub(crate) fn has(&self, line: usize) -> bool {
        self.lines.iter().any(|&(own, _)| own == line)
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.lines.iter().map(|&(line, _)| line)
    }

    pub(crate) fn guesses(&self) -> usize {
        self.guesses
    }

    /// From the top down.
    pub(crate) fn into_lines(mut self) -> Vec<(usize, &'static str)> {
        self.lines.sort_by_key(|&(line, _)| line);
        self.lines.dedup_by_key(|&mut (line, _)| line);
        self.lines
    }
}
