//! Keeps the library tested: a function that no test names cannot be added.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

fn files(walk: WalkDir, extensions: &'static [&str]) -> impl Iterator<Item = PathBuf> {
    let has_extension =
        |path: &PathBuf| extensions.iter().any(|&wanted| path.extension() == Some(wanted.as_ref()));
    walk.into_iter().map(|entry| entry.unwrap().into_path()).filter(has_extension)
}

#[test]
fn every_public_function_is_named_by_a_test() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut words = HashSet::new();
    for path in files(WalkDir::new(root.join("tests")), &["m", "rs"]) {
        let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
        let code = text.lines().filter(|line| !line.trim_start().starts_with(['%', '/']));
        words.extend(
            code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')).map(str::to_owned),
        );
    }
    // Private functions, methods and packages lie deeper.
    let public = files(WalkDir::new(root.join("crates/library/m")).max_depth(2).sort_by_file_name(), &["m"]);
    let untested: Vec<_> = public
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .filter(|name| !words.contains(name))
        .collect();
    assert!(untested.is_empty(), "no test calls {}", untested.join(", "));
}
