//! GPU targets, on whatever OpenCL device there is: choosing it, what is launched, and what moves.

use crate::workspace::Workspace;

const SQUARES: (&str, &str) = (
    "squares.m",
    "function squares(n)\ny = zeros(1, n);\n%acc parallel loop\nfor i = 1:n\n  y(i) = i^2;\nend\n%acc end\n\
     fprintf('%d\\n', y(1:2));\nend\n",
);

/// `steps` sweeps over 100000 doubles. `probe` is what the host does between them.
fn sweeps(probe: &str) -> String {
    format!(
        "function sweeps(steps)\nn = 100000;\nu = zeros(1, n);\nfor i = 2:n\n  u(i) = mod(u(i - 1) + i, 7);\nend\n\
         v = u;\nfor t = 1:steps\n%acc parallel loop\nfor i = 2:n\n  v(i) = max(u(i), u(i - 1));\nend\n%acc end\n\
         u = v;\n{probe}\nend\nfprintf('%d\\n', sum(u));\nend\n"
    )
}

const ARRAY_BYTES: u64 = 800_000;

/// The figures of these names in the profile of a run on OpenCL.
fn profiled<const N: usize>(workspace: &Workspace, arguments: &str, names: [&str; N]) -> [u64; N] {
    workspace.fauve(&format!("run --target opencl --profile profile.json {arguments}")).succeeds();
    let profile: serde_json::Value = serde_json::from_str(&workspace.read("profile.json")).unwrap();
    names.map(|name| profile[name].as_u64().unwrap())
}

const TRAFFIC: [&str; 3] = ["kernel_launches", "bytes_to_device", "bytes_to_host"];

#[test]
fn a_device_is_chosen_by_number_or_by_part_of_its_name() {
    let workspace = Workspace::with(&[SQUARES]);
    let listing = workspace.fauve("devices").succeeds();
    let first = listing.split_once("OpenCL\n  0  ").expect("OpenCL has a device").1;
    workspace.fauve("run squares.m 2 --target opencl --device 0").prints("1\n4\n");
    workspace
        .fauve(&format!("run squares.m 2 --target opencl --device '{}'", first[1..6].to_uppercase()))
        .prints("1\n4\n");
    workspace.fauve("run squares.m 2 --target opencl --device abacus").fails(1, &["abacus", "fauve devices"]);
}

#[test]
fn without_a_device_even_a_program_with_no_kernel_fails() {
    let mut workspace = Workspace::with(&[("hello.m", "disp('hello');\n"), ("vendors/none.txt", "")]);
    workspace.set("OCL_ICD_VENDORS", workspace.path("vendors").to_str().unwrap());
    workspace.set("OCL_ICD_FILENAMES", "");
    workspace.set("CUDA_VISIBLE_DEVICES", "");
    for (target, advice) in [("opencl", "pocl-opencl-icd"), ("cuda", "NVIDIA's driver")] {
        let outcome = workspace.fauve(&format!("run hello.m --target {target}"));
        assert_eq!(outcome.stdout, "");
        outcome.fails(1, &[advice]);
    }
}

#[test]
fn zeros_are_never_sent_to_the_device() {
    let workspace = Workspace::with(&[SQUARES]);
    assert_eq!(profiled(&workspace, "squares.m 1000 --offload never", TRAFFIC), [1, 0, 8000]);
}

#[test]
fn data_stays_on_the_device_through_a_time_loop() {
    let workspace = Workspace::with(&[("sweeps.m", &sweeps(""))]);
    assert_eq!(profiled(&workspace, "sweeps.m 9 --offload never", TRAFFIC), [9, ARRAY_BYTES, ARRAY_BYTES]);
}

#[test]
fn single_elements_move_alone() {
    let workspace = Workspace::with(&[("sweeps.m", &sweeps("u(7) = u(9) + 1;"))]);
    let each_way = ARRAY_BYTES + 9 * 8;
    assert_eq!(profiled(&workspace, "sweeps.m 9 --offload never", TRAFFIC), [9, each_way, each_way]);
}

/// What each run of a time loop's body adds to the launches and to the bytes moved each way.
fn traffic_of_steps(start: &str, body: &str) -> [u64; 3] {
    let program = format!(
        "function steps(n, count)\nu = {start};\nfor t = 1:count\n{body}\nend\ndisp(sum(u(:)));\nend\n"
    );
    let workspace = Workspace::with(&[("steps.m", &program)]);
    let [few, more] =
        [1, 5].map(|count| profiled(&workspace, &format!("steps.m 90 {count} --offload always"), TRAFFIC));
    [0, 1, 2].map(|figure| (more[figure] - few[figure]) / 4)
}

#[test]
fn independent_rows_take_all_their_steps_in_one_kernel() {
    let body = "k = [u(:, 2), -u(:, 1), u(:, 1) .* u(:, 2)];\nu = u + k / t;\nlow = u(:, 3) < 0;\nu(low, 2) = -u(low, 2);";
    assert_eq!(traffic_of_steps("(1:n)' + [1, 2, 3]", body), [0, 0, 0]);
}

#[test]
fn a_shift_and_its_boundary_values_need_nothing_of_the_host() {
    let body = "u = [u(end); u(1:end - 1)] + u;\nu(1) = u(2) + t;\nu(end) = 0;";
    assert_eq!(traffic_of_steps("(1:n * n)'", body), [2, 0, 0]);
}

#[test]
fn a_red_black_sweep_is_one_kernel() {
    let update = "u(i, j) = u(i - 1, j) + u(i, j + 1);";
    for inner in [
        format!("2 + mod(j + t, 2):2:n, {update}"),
        format!("2:n, if mod(i + j, 2) == mod(t, 2), {update} end"),
    ] {
        let body = format!("for j = 1:n - 1\nfor i = {inner}\nend\nend");
        assert_eq!(traffic_of_steps("(1:n)' + (1:n)", &body), [1, 0, 0]);
    }
}

#[test]
fn gputimeit_times_the_work_for_a_scalar() {
    let workspace = Workspace::with(&[("timed.m", "x = gpuArray(1:5000);\ngputimeit(@() sum(x));\n")]);
    let [launches] = profiled(&workspace, "timed.m", ["kernel_launches"]);
    assert!(launches >= 6, "{launches}");
}

#[test]
fn host_timing_moves_live_arrays_at_tic() {
    let workspace = Workspace::with(&[("sweeps.m", &sweeps("tic;"))]);
    let arguments = "sweeps.m 3 --offload never";
    assert_eq!(profiled(&workspace, arguments, ["bytes_to_device"]), [ARRAY_BYTES]);
    let [sent] = profiled(&workspace, &format!("{arguments} --host-timing"), ["bytes_to_device"]);
    assert!(sent >= 3 * ARRAY_BYTES, "{sent}");
}

#[test]
fn the_policy_decides_for_unmarked_work() {
    let workspace =
        Workspace::with(&[("waves.m", "function waves(n)\nfprintf('%.3f\\n', sum(sin(1:n)));\nend\n")]);
    for (policy, launches) in [("always", 1), ("auto", 0), ("never", 0)] {
        assert_eq!(
            profiled(&workspace, &format!("waves.m 50 --offload {policy}"), ["kernel_launches"]),
            [launches]
        );
    }
}

#[test]
fn a_directive_that_cannot_be_a_kernel_is_an_error_but_a_parfor_falls_back() {
    let body = "i = 1:4\n  hits = find(x > i);\n  y(i) = hits(1);\nend\n";
    let start = "function first(n)\nx = 1:n;\ny = zeros(1, 4);\n";
    let directive = format!("{start}%acc parallel loop\nfor {body}%acc end\ndisp(sum(y));\nend\n");
    let workspace = Workspace::with(&[("first.m", &directive)]);
    workspace.fauve("run first.m 9 --target opencl").fails(1, &["first.m:", "this loop cannot"]);
    workspace.write("first.m", &format!("{start}parfor {body}fprintf('%d', sum(y));\nend\n"));
    workspace.fauve("run first.m 9 --target opencl").prints("14");
}

#[test]
fn a_kernels_error_wins_over_a_later_one_of_the_host() {
    let source = "function two(n)\nx = 1:n;\ny = x;\n%acc parallel loop\nfor i = 1:n\n  y(i) = x(x(i)^2);\nend\n%acc end\n\
                  z = x(n + 7);\ndisp(z + sum(y));\nend\n";
    Workspace::with(&[("two.m", source)]).fauve("run two.m 2 --target opencl").fails(1, &["two.m:6"]);
}

#[test]
fn a_work_group_that_is_too_large_is_refused() {
    let source = "y = zeros(1, 9);\nshared = zeros(1, 2);\n%acc parallel loop local(shared) local_size(65536)\n\
                  for i = 1:9\n  if i == 1\n    shared(1) = 5;\n  end\n  %acc barrier local\n  y(i) = shared(1);\nend\n\
                  %acc end\ndisp(sum(y));\n";
    Workspace::with(&[("wide.m", source)])
        .fauve("run wide.m --target opencl")
        .fails(1, &["65536", "too large"]);
}

#[test]
fn a_built_project_needs_no_sdk() {
    let workspace = Workspace::with(&[("main.m", "squares(3);\n"), SQUARES]);
    for target in ["cuda", "opencl"] {
        workspace.fauve(&format!("build main.m --target {target} -o {target}")).succeeds();
        workspace.shell(&format!("make -C {target} CFLAGS='-O1 -Wall -Wextra -Werror'")).succeeds();
    }
    workspace.shell("opencl/main").prints("1\n4\n");
}

#[test]
fn gpu_arrays_and_the_parallel_hint_go_to_the_device_under_any_policy() {
    let start = "function go(n)\nx = mod(1:n, 7);\n";
    for (work, launches) in [
        ("y = x .* x;", false),
        ("x = gpuArray(x);\ny = gather(x .* x);", true),
        ("%!parallel\ny = x .* x;\n%!end", true),
    ] {
        let source = format!("{start}{work}\nfprintf('%d', y);\nend\n");
        let workspace = Workspace::with(&[("go.m", &source)]);
        let [kernels] = profiled(&workspace, "go.m 90 --offload never", ["kernel_launches"]);
        assert_eq!(kernels > 0, launches, "{work}");
    }
}

#[test]
fn a_full_device_sends_arrays_back_before_it_fails() {
    let source = "function fill(n)\na = gones(n, 1);\nb = a + 1;\ngeval(b);\nc = b + 1;\ngeval(c);\nd = c + 1;\ngeval(d);\n\
                  fprintf('%d', a(n), b(n), c(n), d(n));\nend\n";
    let workspace = Workspace::with(&[("fill.m", source)]);
    let run = |n: u32| {
        let fauve = env!("CARGO_BIN_EXE_fauve");
        workspace.shell(&format!(
            "oclgrind --global-mem-size 100000 --max-wgsize 4 {fauve} run fill.m {n} --target opencl"
        ))
    };
    assert_eq!(run(10_000).stdout, "1234");
    run(20_000).fails(1, &["fill.m:3", "Out of memory on"]);
}

#[test]
fn a_device_that_shares_the_hosts_memory_copies_nothing() {
    let mut workspace = Workspace::with(&[("sweeps.m", &sweeps("u(7) = u(9) + 1;"))]);
    let command = "run sweeps.m 9 --target opencl --offload never";
    let apart = workspace.fauve(command).succeeds();
    workspace.set("FAUVE_SEPARATE_MEMORY", "0");
    workspace.fauve(command).prints(&apart);
    assert_eq!(profiled(&workspace, "sweeps.m 9 --offload never", TRAFFIC), [9, 0, 0]);
}

#[test]
fn a_large_result_is_fetched_ahead_of_later_kernels_but_not_of_its_own_changes() {
    let source = "function two(n)\na = gones(n, 1) * 2;\ngeval(a);\nb = a + 1;\ngeval(b);\nc = b + 1;\ngeval(c);\n\
                  b(n) = 7;\nfprintf('%d', a(n), sum(gather(a)) / n, sum(gather(b)) - 3 * n, c(n));\nend\n";
    Workspace::with(&[("two.m", source)]).fauve("run two.m 2^22 --target opencl").prints("2244");
}

#[test]
fn a_work_group_with_too_much_local_memory_is_refused() {
    let source = "y = zeros(1, 9);\nshared = zeros(1, 999);\n%acc parallel loop local(shared) local_size(9)\n\
                  for i = 1:9\n  shared(i) = i;\n  %acc barrier local\n  y(i) = shared(10 - i);\nend\n\
                  %acc end\ndisp(sum(y));\n";
    let fauve = env!("CARGO_BIN_EXE_fauve");
    Workspace::with(&[("deep.m", source)])
        .shell(&format!("oclgrind --local-mem-size 4096 {fauve} run deep.m --target opencl"))
        .fails(1, &["deep.m:4", "7992 bytes of local memory"]);
}

#[test]
fn a_large_product_goes_to_clblast() {
    let source = "function wide(m, n)\na = reshape(mod(1:m * n, 7), m, n);\nb = reshape(mod(1:n * (m + 1), 5), n, m + 1);\n\
                  fprintf('%d', isequal(gather(gpuArray(a) * b), a * b));\nend\n";
    let mut workspace = Workspace::with(&[("wide.m", source)]);
    workspace.set("CFLAGS", "-O0");
    workspace.set("POCL_WORK_GROUP_SPECIALIZATION", "0");
    workspace.set("POCL_EXTRA_BUILD_FLAGS", "-cl-opt-disable");
    workspace.fauve("run wide.m 17 25001 --target opencl --offload never --profile profile.json").prints("1");
    assert!(workspace.read("profile.json").contains("library product"));
}

#[test]
fn thin_and_sparse_products_and_searches_leave_their_arrays_on_the_device() {
    let source = "function stay(n)\nx = mod((1:n)' * (1:4), 7);\nS = speye(n) * 2;\ny = S * x;\n\
                  [~, at] = max(y .* (1:n)');\ngram = x' * y;\nfprintf('%d ', gram(2, 3), at(2), isequal(y, x));\nend\n";
    let mut workspace = Workspace::with(&[("stay.m", source)]);
    workspace.set("CFLAGS", "-O0");
    workspace.set("POCL_WORK_GROUP_SPECIALIZATION", "0");
    workspace.set("POCL_EXTRA_BUILD_FLAGS", "-cl-opt-disable");
    workspace
        .fauve("run stay.m 7000 --target opencl --offload always --profile profile.json")
        .prints("140000 6996 0 ");
    let profile = workspace.read("profile.json");
    assert!(profile.contains("product_total") && !profile.contains("\"bytes\": 224000"));
}
