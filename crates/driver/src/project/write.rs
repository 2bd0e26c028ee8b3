//! Writes a build's files: all or none, and never over someone else's.
//!
//! A ledger in the folder holds a digest of each file that was written. A later build replaces or removes
//! only files that still match it.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path};

use crate::disk::{self, or_current};
use crate::{Error, Result};

const LEDGER: &str = ".fauve-files";

pub(crate) struct Output {
    /// Relative to the folder.
    pub path: String,
    pub bytes: Vec<u8>,
    pub executable: bool,
}

impl Output {
    pub fn text(path: impl Into<String>, text: &str) -> Output {
        Output { path: path.into(), bytes: text.into(), executable: false }
    }
}

pub(crate) fn write_all(folder: &Path, outputs: &[Output]) -> Result<()> {
    let earlier = untouched_files(folder);
    outputs.iter().try_for_each(|output| check_free(folder, output, &earlier))?;
    let ledger: String =
        outputs.iter().map(|output| format!("{}  {}\n", digest(&output.bytes), output.path)).collect();
    let ledger = Output::text(LEDGER, &ledger);
    let all = || outputs.iter().chain([&ledger]);

    // Whatever can run out of room happens beside the folder, and only renames touch it.
    let nearest = folder.ancestors().map(or_current).find(|above| above.exists()).unwrap_or(folder);
    let stage = tempfile::tempdir_in(nearest).map_err(Error::io("write in", nearest))?;
    for output in all() {
        let staged = stage.path().join(&output.path);
        disk::write(&staged, &output.bytes)?;
        if output.executable {
            fs::set_permissions(&staged, fs::Permissions::from_mode(0o755))
                .map_err(Error::io("write", &staged))?;
        }
    }
    for output in all() {
        let path = folder.join(&output.path);
        // An unchanged file keeps its date, so that make leaves it alone.
        if fs::read(&path).ok().as_ref() != Some(&output.bytes) {
            let parents = path.parent().map_or(Ok(()), fs::create_dir_all);
            parents
                .and_then(|()| fs::rename(stage.path().join(&output.path), &path))
                .map_err(Error::io("write", &path))?;
        }
    }
    for stale in earlier.iter().filter(|&path| outputs.iter().all(|output| output.path != *path)) {
        fs::remove_file(folder.join(stale)).map_err(Error::io("remove", &folder.join(stale)))?;
    }
    Ok(())
}

fn digest(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_string()
}

/// The files that an earlier build wrote here, and that nobody has changed since.
fn untouched_files(folder: &Path) -> Vec<String> {
    let ledger = fs::read_to_string(folder.join(LEDGER)).unwrap_or_default();
    let digests: BTreeMap<&str, &str> = ledger
        .lines()
        .filter_map(|line| line.split_once("  "))
        .map(|(digest, path)| (path, digest))
        .collect();
    let is_inside =
        |path: &str| Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    let is_untouched =
        |path, written| fs::read(folder.join(path)).is_ok_and(|bytes| digest(&bytes) == written);
    let untouched =
        digests.into_iter().filter(|&(path, written)| is_inside(path) && is_untouched(path, written));
    untouched.map(|(path, _)| path.into()).collect()
}

fn check_free(folder: &Path, output: &Output, replaceable: &[String]) -> Result<()> {
    let path = folder.join(&output.path);
    if let Some(file) = path.ancestors().skip(1).find(|above| above.is_file()) {
        return Err(Error::System(format!("`{}` is a file, where the build needs a folder", file.display())));
    }
    let is_free = path.symlink_metadata().is_err()
        || replaceable.contains(&output.path)
        || fs::read(&path).is_ok_and(|bytes| bytes == output.bytes);
    if is_free {
        return Ok(());
    }
    Err(Error::System(format!(
        "`{}` is in the way: fauve did not write it, or it was changed since. Move it, or build in another folder.",
        path.display()
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_second_build_replaces_the_first_and_spares_other_files() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("new/out");
        write_all(&folder, &[Output::text("a.c", "1"), Output::text("old.c", "1")]).unwrap();
        fs::write(folder.join("mine.c"), "").unwrap();
        write_all(&folder, &[Output::text("a.c", "2")]).unwrap();
        assert_eq!(names(&folder), [LEDGER, "a.c", "mine.c"]);
        assert_eq!(fs::read_to_string(folder.join("a.c")).unwrap(), "2");
        assert_eq!(names(scratch.path()), ["new"]);
    }

    #[test]
    fn an_edited_file_stops_the_whole_build() {
        let folder = tempfile::tempdir().unwrap();
        write_all(folder.path(), &[Output::text("b.c", "1")]).unwrap();
        fs::write(folder.path().join("b.c"), "edited").unwrap();
        let error =
            write_all(folder.path(), &[Output::text("a.c", "2"), Output::text("b.c", "2")]).unwrap_err();
        assert!(error.to_string().contains("b.c` is in the way"), "{error}");
        assert_eq!(names(folder.path()), [LEDGER, "b.c"]);
        assert_eq!(fs::read_to_string(folder.path().join("b.c")).unwrap(), "edited");
    }
}
