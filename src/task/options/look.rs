//! The options that make a picture the user's own, and the files that they name.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::optional::Optional;
use crate::error::{Result, error};
use crate::limits;
use crate::render::{Renderer, Style};
use crate::task::world::World;

type Loader = fn(Renderer, &[u8]) -> Result<Renderer>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::task) struct LookOptions {
    pub(super) style: Option<Style>,
    pub(super) start_picture: Option<PathBuf>,
    pub(super) end_picture: Option<PathBuf>,
    pub(super) start_label: Option<String>,
    pub(super) end_label: Option<String>,
    pub(super) instruction: Option<String>,
    pub(super) font: Option<PathBuf>,
    pub(super) dpi: Option<u32>,
}

impl LookOptions {
    /// Sets all that needs no file.
    pub(super) fn apply(&self, renderer: Renderer) -> Renderer {
        renderer
            .maybe(self.style, Renderer::style)
            .maybe(self.start_label.as_deref(), Renderer::start_label)
            .maybe(self.end_label.as_deref(), Renderer::end_label)
            .maybe(self.instruction.as_deref(), Renderer::instruction)
            .maybe(self.dpi, Renderer::dpi)
    }

    /// Each file's key and path, and what takes its bytes.
    pub(in crate::task) fn files(&self, folder: &Path) -> Vec<(&'static str, PathBuf, Loader)> {
        let files: [(_, _, Loader); 3] = [
            ("start-picture", &self.start_picture, Renderer::start_picture),
            ("end-picture", &self.end_picture, Renderer::end_picture),
            ("font", &self.font, Renderer::font),
        ];
        files
            .into_iter()
            .filter_map(|(key, path, load)| Some((key, folder.join(path.as_ref()?), load)))
            .collect()
    }

    /// Reads the pictures and the font, whose paths are relative to `folder`.
    pub(in crate::task) fn load(
        &self,
        renderer: Renderer,
        folder: &Path,
        world: World<'_>,
    ) -> Result<Renderer> {
        self.files(folder).into_iter().try_fold(renderer, |renderer, (key, path, load)| {
            let loaded = world.quiet_if(true).read(Some(&path), |file| {
                let mut bytes = Vec::new();
                if file.take(limits::ARTWORK_BYTES + 1).read_to_end(&mut bytes)? as u64
                    > limits::ARTWORK_BYTES
                {
                    return Err(error!(Limit, "it is past the limit of 256 MiB"));
                }
                load(renderer, &bytes)
            });
            loaded.map_err(|error| error.after(format!("cannot use this `{key}`")))
        })
    }
}
