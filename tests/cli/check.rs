//! `fauve check`: every problem at once.

use crate::workspace::Workspace;

#[test]
fn syntax_errors_of_all_files_are_listed() {
    let files =
        [("a.m", "x = 1;\ny = (2;\n"), ("deep/b.m", "\n\nif x\nend end\n"), ("good.m", "absent(1)\n")];
    let workspace = Workspace::with(&files);
    workspace.fauve("check --syntax .").fails(1, &["a.m:2", "b.m:4", "3 files checked, 2 with errors"]);
    workspace.fauve("check good.m --syntax").prints("");
}

#[test]
fn errors_in_branches_are_listed_though_run_passes_them() {
    let source = "if rand > 2\n  first(1);\nend\nif rand > 2\n  second(2);\nend\ndisp('done')\n";
    let workspace = Workspace::with(&[("main.m", source)]);
    workspace.fauve("check main.m").fails(1, &["main.m:2", "first", "main.m:5", "second"]);
    workspace.fauve("run main.m").prints("done\n");
}

#[test]
fn what_only_follows_from_an_error_is_not_listed() {
    let main = "x = outer();\ny = x(end);\nx(1) = [];\nz = absent_too(1);\n";
    let functions = "function a = outer()\na = inner();\nend\nfunction b = inner()\nb = absent(1);\nend\n";
    let workspace = Workspace::with(&[("main.m", &format!("{main}{functions}"))]);
    let messages = workspace.fauve("check main.m").fails(1, &["'absent'", "'absent_too'"]);
    assert_eq!(messages.matches("error:").count(), 2, "{messages}");
}

#[test]
fn a_script_is_checked_with_the_variables_of_its_caller() {
    let workspace = Workspace::with(&[("main.m", "x = 1;\npart\n"), ("part.m", "disp(x + 1)\n")]);
    workspace.fauve("check .").succeeds();
    workspace.fauve("check part.m").fails(1, &["part.m:1"]);
}

#[test]
fn a_function_with_inputs_needs_their_types() {
    let workspace = Workspace::with(&[("f.m", "function y = f(a, b)\ny = a + b;\nend\n")]);
    workspace.fauve("check f.m").fails(0, &["1 file only parsed"]);
    workspace.fauve("check f.m --args 'int8, double(:,:)'").succeeds();
    workspace.fauve("check f.m --args 'int8, int16'").fails(1, &["f.m:2"]);
    workspace.fauve("check f.m --args 'int9'").fails(2, &["int9"]);
}

#[test]
fn a_path_with_no_source_is_a_wrong_call() {
    let workspace = Workspace::with(&[("empty/notes.txt", "")]);
    workspace.fauve("check absent").fails(2, &["absent"]);
    workspace.fauve("check empty").fails(2, &["no `.m` file"]);
}
