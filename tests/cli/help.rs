//! `fauve help`

use crate::workspace::Workspace;

#[test]
fn help_describes_functions_classes_and_commands() {
    let own = "function y = mean(x, ...\n    weights)\n%MEAN  My own.\n%   More.\n\n% Not help.\ny = x;";
    let workspace = Workspace::with(&[("lib/mean.m", own), ("bare.m", "x = 1; % no help")]);
    let cases = [
        ("mean", "MEAN  "),
        ("reshape", "RESHAPE  The same elements"),
        ("containers.Map", "MAP  "),
        ("writetable", "writetable is a method of table."),
        ("run", "Compile a script"),
    ];
    for (name, start) in cases {
        let text = workspace.fauve(&format!("help {name}")).succeeds();
        assert!(text.starts_with(start), "{text}");
    }
    workspace.fauve("help mean -I lib").prints("MEAN  My own.\n   More.\n");
    workspace.fauve("help lib/mean.m").prints("MEAN  My own.\n   More.\n");
    workspace.fauve("help bare").fails(1, &["`bare.m` has no help text"]);
    workspace.fauve("help json").fails(1, &["no function `json`", "jsondecode, jsonencode"]);
}

#[test]
fn the_list_of_functions_is_current() {
    let is_current =
        Workspace::with(&[]).fauve("help --all").succeeds() == include_str!("../../docs/functions.md");
    assert!(is_current, "run: cargo run -- help --all >docs/functions.md");
}
