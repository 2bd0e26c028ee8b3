//! Reading and writing whole files, with errors that name them.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use fauve_abi::{Failure, Result};

pub fn cannot_read(identifier: &str, name: &str, problem: impl Display) -> Failure {
    Failure::new(identifier, format!("Unable to read file '{name}': {}.", plain(problem)))
}

pub fn cannot_write(identifier: &str, name: &str, problem: impl Display) -> Failure {
    Failure::new(identifier, format!("Unable to write file '{name}': {}.", plain(problem)))
}

fn plain(problem: impl Display) -> String {
    let text = problem.to_string();
    text.split(" (os error").next().unwrap_or_default().trim_end_matches('.').into()
}

/// Writes beside the file and then renames, so that a failure leaves the old contents.
pub fn replace<E: From<io::Error> + Display>(
    identifier: &str,
    name: &str,
    write: impl FnOnce(&mut BufWriter<File>) -> std::result::Result<(), E>,
) -> Result<()> {
    let path = fs::canonicalize(name).unwrap_or_else(|_| name.into());
    let fill = |file: File| {
        let mut writer = BufWriter::new(file);
        write(&mut writer)?;
        Ok::<File, E>(writer.into_inner().map_err(io::Error::from)?)
    };
    let attempt = || {
        // Opening it shows whether it may be written, and a device such as /dev/stdout cannot be replaced.
        let old = path.exists().then(|| File::options().append(true).open(&path)).transpose()?;
        let permissions = match old {
            Some(device) if !path.is_file() => return fill(device).map(drop),
            old => old.map(|old| old.metadata()).transpose()?.map(|metadata| metadata.permissions()),
        };
        let draft = draft_path(&path);
        let outcome = fill(File::create_new(&draft)?).and_then(|file| {
            permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
            Ok(fs::rename(&draft, &path)?)
        });
        outcome.inspect_err(|_| _ = fs::remove_file(&draft))
    };
    attempt().map_err(|problem| cannot_write(identifier, name, problem))
}

fn draft_path(path: &Path) -> PathBuf {
    let draft = |serial: u32| path.with_file_name(format!(".fauve-{}-{serial}", std::process::id()));
    (0..).map(draft).find(|draft| !draft.exists()).expect("a folder has finitely many files")
}

/// In lower case.
pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn has_extension(name: &str, extensions: &[&str]) -> bool {
    extensions.contains(&extension(name).as_str())
}
