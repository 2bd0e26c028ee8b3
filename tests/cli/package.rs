//! What is published: the crates, and the release archive.

use std::path::Path;

use crate::workspace::Workspace;

#[path = "../../crates/archive/laid_out.rs"]
mod laid_out;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[test]
fn the_archives_own_sources_are_a_whole_workspace() {
    let workspace = Workspace::with(&[]);
    laid_out::workspace(&Path::new(ROOT).join("crates/archive/sources"), &workspace.path("")).unwrap();
    let tree = |folder: &str| {
        let line = format!(
            "cd '{folder}' && '{}' tree --offline -p fauve-services -e no-dev --prefix none",
            env!("CARGO")
        );
        let text = workspace.shell(&line).succeeds();
        text.lines().map(|line| line.split(" (").next().unwrap().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(tree("."), tree(ROOT));
}

#[test]
fn no_crate_includes_a_file_of_another() {
    let search = format!("cd '{ROOT}' && grep -rnE 'include_[a-z]+!.*\\.\\./\\.\\./' src crates/*/src");
    for line in Workspace::with(&[]).shell(&search).stdout.lines() {
        let (file, code) = line.split_once(':').unwrap();
        let depth = file.rsplit("src/").next().unwrap().split('/').count();
        assert!(code.matches("../").count() <= depth, "{line}");
    }
}
