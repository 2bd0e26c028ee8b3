//! The runtime's headers as files, for C that the user has written.

use std::path::PathBuf;

use super::{Cache, key};
use crate::{Error, Result, disk};

impl Cache {
    /// The path is the same from run to run, since it appears in preprocessed text and in lists of dependencies.
    pub fn header_folder(&self) -> Result<PathBuf> {
        let headers: Vec<_> = fauve_runtime::files().into_iter().filter(|file| !file.is_unit()).collect();
        let folder = self.root.join(format!("include-{}", key(headers.iter().map(|file| file.text))));
        if !folder.is_dir() {
            let scratch = self.scratch()?;
            let draft = scratch.path().join("include");
            headers.iter().try_for_each(|file| disk::write(&draft.join(file.path), file.text))?;
            // Another run may have been quicker.
            let moved = std::fs::rename(&draft, &folder);
            moved
                .or_else(|cause| if folder.is_dir() { Ok(()) } else { Err(cause) })
                .map_err(Error::io("write", &folder))?;
        }
        Ok(folder)
    }
}
