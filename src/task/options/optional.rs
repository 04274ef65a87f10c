//! Lets a builder take the options that were given, and keep its defaults for the rest.

pub(super) trait Optional: Sized {
    /// Calls `set` if there is a value.
    fn maybe<T>(self, value: Option<T>, set: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => set(self, value),
            None => self,
        }
    }
}

impl<Builder> Optional for Builder {}
