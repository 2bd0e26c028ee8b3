//! Chooses runtime files as a linker chooses members of an archive, so that no list has to be kept by hand.
//!
//! It relies on the runtime's layout: a definition starts in the first column, with its name on that line.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::{File, files};

/// These declare what the archive of Rust services defines.
const ARCHIVE_HEADERS: [&str; 2] = ["fv_hosted.h", "fv_factor.h"];
/// What the archive calls in turn.
const ARCHIVE_HOST: &str = "fv_host.c";
/// Defines the functions of `fv_factor.h` over a vendor's LAPACK, in place of the archive.
const LAPACK_ADAPTER: &str = "fv_lapack.c";

/// A program with this name gets all that OpenACC may need, as its objects are compiled apart.
const OPENACC_MARK: &str = "fv_acc_built";

/// What a program is linked from, besides its own sources.
pub struct Linked {
    /// Ordered by path.
    pub files: Vec<File>,
    /// Whether it reaches a service that is written in Rust.
    pub needs_archive: bool,
}

/// The files that these C sources need, without a vendor's LAPACK.
pub fn files_for<'a>(sources: impl IntoIterator<Item = &'a str>) -> Vec<File> {
    link(sources, false).files
}

/// The functions that the archive of Rust services defines.
pub fn archive_names() -> Vec<&'static str> {
    let headers = files().into_iter().filter(|file| ARCHIVE_HEADERS.contains(&file.path));
    headers.flat_map(|header| definitions(header.text)).collect()
}

/// Finds the headers that these C sources include, the units that define the `fv_` names they use, and what
/// those need in turn.
pub fn link<'a>(sources: impl IntoIterator<Item = &'a str>, has_lapack: bool) -> Linked {
    let all = files();
    let units = all.iter().filter(|file| file.is_unit() && (has_lapack || file.path != LAPACK_ADAPTER));
    let definers: HashMap<&str, File> =
        units.flat_map(|&unit| definitions(unit.text).map(move |name| (name, unit))).collect();
    let in_archive: HashSet<&str> = archive_names().into_iter().collect();
    let host = all.iter().find(|file| file.path == ARCHIVE_HOST);

    let mut needed = BTreeSet::new();
    let mut pending: Vec<(&str, bool)> = sources.into_iter().map(|text| (text, true)).collect();
    while let Some((text, is_unit)) = pending.pop() {
        let headers =
            includes(text).filter_map(|name| all.iter().find(|file| file_name(file.path) == file_name(name)));
        // A header's prototypes use nothing, but the bodies of its inline functions do.
        let code = outside_comments(text).flat_map(str::lines);
        let code = code.filter(|line| is_unit || line.starts_with("static") || line.starts_with("    "));
        let definer = |name| definers.get(name).or(host.filter(|_| in_archive.contains(name)));
        let units = code.flat_map(runtime_names).filter_map(definer);
        let implied = all.iter().filter(|file| is_for_openacc(file) && text.contains(OPENACC_MARK));
        for &file in headers.chain(units).chain(implied) {
            if needed.insert(file.path) {
                pending.push((file.text, file.is_unit()));
            }
        }
    }
    let files = all.into_iter().filter(|file| needed.contains(file.path)).collect();
    Linked { files, needs_archive: needed.contains(ARCHIVE_HOST) }
}

fn is_for_openacc(file: &File) -> bool {
    file.path.starts_with("acc/") || file.path == "device/device_launch.c"
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.strip_prefix("#include \"")?.split('"').next())
}

fn outside_comments(text: &str) -> impl Iterator<Item = &str> {
    // A marker may stand in a string, so only a closed comment is skipped, from its last opening.
    text.split_inclusive("*/").map(|piece| {
        piece.rsplit_once("/*").filter(|_| piece.ends_with("*/")).map_or(piece, |(code, _)| code)
    })
}

fn runtime_names(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| word.starts_with("fv_"))
}

/// The functions and variables that a unit exports.
fn definitions(text: &str) -> impl Iterator<Item = &str> {
    const LOCAL: [&str; 6] = ["static", "typedef", "extern", "struct", "enum", "union"];
    text.lines().filter_map(|line| {
        if !line.starts_with(|c: char| c.is_ascii_alphabetic())
            || LOCAL.iter().any(|word| line.starts_with(word))
        {
            return None;
        }
        let declarator = line.replacen("(*", "  ", 1).find(['(', ')', '=', ';', '['])?;
        runtime_names(&line[..declarator]).last()
    })
}
