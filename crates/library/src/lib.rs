//! The standard library of fauve, written in MATLAB.
//!
//! The files are in `m/GROUP/`. Groups only keep the folder tidy: together they form one folder of the
//! MATLAB path, with one `private` folder and one folder for each class or package.

mod help;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, File, include_dir};

pub use help::{Topic, help_text, reference, topics};

static ROOT: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/m");
static FILES: LazyLock<BTreeMap<String, &'static File<'static>>> =
    LazyLock::new(|| files().into_iter().collect());

/// The text of the file at a path below any group, such as `sum.m`, `private/lane_sum.m` or `@string/plus.m`.
pub fn find(relative: &str) -> Option<&'static str> {
    FILES.get(relative)?.contents_utf8()
}

/// Whether there is a package of this name at the top, such as `parallel`.
pub fn has_package(name: &str) -> bool {
    let folder = format!("+{name}/");
    FILES.range(folder.clone()..).next().is_some_and(|(path, _)| path.starts_with(&folder))
}

/// The public functions and classes outside packages, in alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    FILES.keys().filter(|path| !path.contains('/')).filter_map(|path| path.strip_suffix(".m"))
}

/// Every file with its path below its group.
fn files() -> Vec<(String, &'static File<'static>)> {
    let mut files = Vec::new();
    let mut folders: Vec<_> = ROOT.dirs().collect();
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => {
                    let parts: Vec<_> =
                        file.path().iter().skip(1).map(|part| part.to_string_lossy()).collect();
                    files.push((parts.join("/"), file));
                }
            }
        }
    }
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_found_without_their_group() {
        assert!(find("pi.m").is_some_and(|text| text.starts_with("function")));
        assert_eq!(find("constants/pi.m"), None);
        assert!(names().any(|name| name == "pi"));
    }

    #[test]
    fn no_file_hides_one_of_another_group() {
        let mut paths: Vec<_> = files().into_iter().map(|(path, _)| path).collect();
        paths.sort();
        let repeated: Vec<_> = paths.windows(2).filter(|pair| pair[0] == pair[1]).collect();
        assert!(repeated.is_empty(), "{repeated:?}");
    }

    #[test]
    fn a_file_system_that_ignores_case_can_hold_every_file() {
        let mut paths: Vec<_> =
            files().into_iter().map(|(_, file)| file.path().to_string_lossy().to_lowercase()).collect();
        paths.sort();
        let repeated: Vec<_> = paths.windows(2).filter(|pair| pair[0] == pair[1]).collect();
        assert!(repeated.is_empty(), "move one of each pair to another group: {repeated:?}");
    }

    #[test]
    fn every_public_function_has_help_that_starts_with_its_name() {
        let has_help = |name: &str| {
            let text = find(&format!("{name}.m")).unwrap();
            let comment = text.lines().find_map(|line| line.trim_start().strip_prefix('%'));
            comment.is_some_and(|line| line.trim_start().to_lowercase().starts_with(&name.to_lowercase()))
        };
        let lacking: Vec<_> = names().filter(|name| !has_help(name)).collect();
        assert!(lacking.is_empty(), "{lacking:?}");
    }
}
