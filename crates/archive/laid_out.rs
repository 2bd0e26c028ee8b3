//! Makes a workspace of the services' sources. There the manifests have other names, since `cargo package` leaves
//! out any folder with a `Cargo.toml`.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn workspace(sources: &Path, folder: &Path) -> io::Result<PathBuf> {
    copy(sources, &folder.join("crates"))?;
    fs::rename(folder.join("crates/versions.lock"), folder.join("Cargo.lock"))?;
    let root = folder.join("crates/Cargo.toml");
    let (mut manifest, mut is_kept) = (String::new(), false);
    for line in fs::read_to_string(&root)?.split_inclusive('\n') {
        if line.starts_with('[') {
            is_kept = line.starts_with("[workspace") || line.starts_with("[profile");
        }
        manifest.extend(is_kept.then_some(line));
    }
    fs::remove_file(root)?;
    fs::write(
        folder.join("Cargo.toml"),
        manifest.replacen("[workspace]\n", "[workspace]\nresolver = \"3\"\n", 1),
    )?;
    Ok(folder.into())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_file() {
        return fs::write(to, fs::read(from)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(
            &from.join(&name),
            &to.join(if name == "manifest.toml" { "Cargo.toml".as_ref() } else { &*name }),
        )
    })
}
