//! `fauve run`: arguments, exit statuses and the toolchain.

use crate::workspace::Workspace;

const SCALE: (&str, &str) =
    ("scale.m", "function scale(x, k)\nfprintf('%s %g\\n', class(x), sum(x) * k);\nend\n");
const MAIN: (&str, &str) = ("main.m", "fprintf('%d\\n', answer());\n");

fn answer(value: i32) -> String {
    format!("function y = answer()\ny = {value};\nend\n")
}

#[test]
fn arguments_are_expressions_and_flags_stand_anywhere() {
    let workspace = Workspace::with(&[SCALE]);
    workspace.fauve("run scale.m -2.5 --target c -1e-1").prints("double 0.25\n");
    workspace.fauve("run --strict scale.m 'single([1 2 3])' -pi/pi").prints("single -6\n");
}

#[test]
fn an_error_at_run_time_keeps_the_output_before_it() {
    let workspace =
        Workspace::with(&[("pick.m", "function pick(k)\nx = 1:3;\ndisp('before');\ndisp(x(k));\nend\n")]);
    let outcome = workspace.fauve("run pick.m 4");
    assert_eq!(outcome.stdout, "before\n");
    outcome.fails(1, &["pick.m:4"]);
}

#[test]
fn a_wrong_call_has_status_2() {
    let workspace = Workspace::with(&[MAIN, ("notes.txt", "")]);
    workspace.fauve("run").fails(2, &["<FILE>"]);
    workspace.fauve("run main.m --target gpu").fails(2, &["opencl"]);
    workspace.fauve("run absent.m").fails(2, &["absent.m"]);
    workspace.fauve("run notes.txt").fails(2, &["`.m`"]);
    workspace.fauve("run main.m -I absent").fails(2, &["absent"]);
    workspace.fauve("run main.m --device 0").fails(2, &["--target"]);
}

#[test]
fn a_missing_c_compiler_is_named_with_what_to_install() {
    let mut workspace = Workspace::with(&[("main.m", "disp(1)")]);
    workspace.set("CC", "no-such-cc");
    workspace.fauve("run main.m").fails(1, &["no-such-cc", "apt install gcc"]);
    workspace.set("CC", "");
    workspace.set("PATH", "");
    workspace.fauve("run main.m").fails(1, &["no C compiler", "apt install gcc"]);
}

#[test]
fn bad_c_flags_are_not_blamed_on_fauve() {
    let mut workspace = Workspace::with(&[("main.m", "disp(1)")]);
    workspace.set("CFLAGS", "--no-such-flag");
    let message = workspace.fauve("run main.m").fails(1, &["CFLAGS", "--no-such-flag"]);
    assert!(!message.contains("bug in fauve"), "{message}");
}

/// The stages that ran, as `FAUVE_TIMES` lists them.
fn stages(workspace: &Workspace, arguments: &str, expected: &str) -> String {
    let outcome = workspace.fauve(arguments);
    let stages = outcome.stderr.clone();
    outcome.prints(expected);
    stages
}

#[test]
fn a_second_run_compiles_nothing_whatever_its_numbers() {
    let mut workspace = Workspace::with(&[SCALE]);
    workspace.set("FAUVE_TIMES", "1");
    assert!(stages(&workspace, "run scale.m 1 2", "double 2\n").contains("infer"));
    assert_eq!(stages(&workspace, "run scale.m 3 -4", "double -12\n"), "");
    assert!(stages(&workspace, "run scale.m 3 -4 --unchecked", "double -12\n").contains("infer"));
}

#[test]
fn code_on_the_command_line_calls_the_files_around_it() {
    let mut workspace = Workspace::with(&[("answer.m", &answer(6))]);
    workspace.set("CFLAGS", "-O0");
    workspace.fauve("run -e 'disp(answer() * 7)'").prints("    42\n");
    workspace.fauve("run -e '-answer()'").prints("\nans =\n\n    -6\n\n");
    workspace.fauve("run -e 'x = (1'").fails(1, &["command-line.m:1"]);
    workspace.fauve("run -e 1 answer.m").fails(2, &["cannot be used with"]);
}

#[test]
fn a_profile_counts_kernels_and_bytes() {
    let source =
        "n = 1000; y = zeros(n, 1);\nparfor i = 1:n\n  y(i) = 2 * i;\nend\nfprintf('%d\\n', y(n));\n";
    let workspace = Workspace::with(&[("main.m", source)]);
    for (target, launches) in [("cpu", 0), ("opencl", 1)] {
        workspace.fauve(&format!("run main.m --target {target} --profile profile.json")).prints("2000\n");
        let profile: serde_json::Value = serde_json::from_str(&workspace.read("profile.json")).unwrap();
        assert_eq!(profile["kernel_launches"], launches);
        assert_eq!(profile["bytes_to_host"] != 0, launches > 0);
        assert!(profile["device"].is_string() && profile["traceEvents"].is_array());
    }
}

#[test]
fn a_gpu_target_never_falls_back_to_the_host() {
    let workspace = Workspace::with(&[("main.m", "disp('ran')")]);
    let outcome = workspace.fauve("run main.m --target opencl --device no-such-device");
    assert_eq!(outcome.stdout, "");
    outcome.fails(1, &["no-such-device"]);
}

#[test]
fn the_examples_print_what_they_say() {
    let workspace = Workspace::with(&[]);
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
    for (file, arguments, line) in [
        ("mandelbrot.m", "", "the set covers an area of about 1.5"),
        ("heat.m", "64 100", "after 100 steps the mean temperature is"),
        ("ema.m", "'[2 4 8]' 0.5", "1.0000    2.5000    5.2500"),
    ] {
        let output = workspace.fauve(&format!("run '{folder}/{file}' {arguments}")).succeeds();
        assert!(output.contains(line), "{file}: {output}");
    }
}

#[test]
fn a_listed_device_can_be_chosen_by_its_name() {
    let workspace = Workspace::with(&[("main.m", "disp('ran')")]);
    let listing = workspace.fauve("devices").succeeds();
    let first = listing.lines().rev().find_map(|line| line.strip_prefix("  0  ")).expect(&listing);
    let name = first.split(':').next().unwrap();
    workspace.fauve(&format!("run main.m --target opencl --device '{name}'")).prints("ran\n");
}

#[test]
fn a_very_long_script_is_compiled_in_parts() {
    const STEPS: u64 = 450;
    let step = |k| {
        format!("for i = 2:numel(x)\n x(i) = mod(x(i - 1) * {k} + x(i), 1009);\nend\nx(1) = x(end) + {k};\n")
    };
    let steps: String = (1..=STEPS).map(step).collect();
    let script =
        format!("x = 1:3 + (rand > 2);\nkept = x;\n{steps}fprintf('%d ', x, kept);\n{steps}x(x(1) + 9)\n");
    let mut x = [1, 2, 3];
    for k in 1..=STEPS {
        (1..3).for_each(|i| x[i] = (x[i - 1] * k + x[i]) % 1009);
        x[0] = x[2] + k;
    }
    let mut workspace = Workspace::with(&[("long.m", &script)]);
    workspace.set("FAUVE_DUMP", "emit");
    let outcome = workspace.fauve("run long.m");
    assert_eq!(outcome.stdout, format!("{} {} {} 1 2 3 ", x[0], x[1], x[2]));
    assert!(outcome.stderr.contains(" long_part("));
    assert!(outcome.stderr.contains("long.m:3604"));
    assert_eq!(outcome.status, Some(1));
}

#[test]
fn a_marked_sum_of_numbers_that_may_be_empty_still_runs() {
    let source = "global step\nif rand < 2, step = 3; end\ntotal = 0;\n\
                  %acc parallel loop reduce(total:+)\nfor k = 1:50\ntotal = total + step;\nend\n%acc end\ndisp(total)\n";
    assert_eq!(Workspace::with(&[("main.m", source)]).fauve("run main.m").succeeds().trim(), "150");
}

#[test]
fn a_program_compiled_in_parts_shares_its_threads_with_the_runtime() {
    let filler: String =
        (0..150).map(|k| format!("if rand > 2, fprintf('%d %g', {k}, x({k} + 1)); end\n")).collect();
    let sorts = "for k = 1:20\ny = sort(mod(x + k, n));\nwrong = wrong + nnz(y ~= (0:n - 1)');\nend\n";
    let start = "n = 300007;\nx = mod((1:n)' * 7919, n);\nwrong = 0;\n";
    let mut workspace =
        Workspace::with(&[("long.m", &format!("{start}{sorts}{filler}fprintf('%d', wrong);\n"))]);
    workspace.set("OMP_NUM_THREADS", "4");
    workspace.fauve("run long.m --target cpu").prints("0");
}
