//! The loops that the host gets. `regression/loop-shapes` checks their answers.

use crate::workspace::Workspace;

/// The C of a function of one matrix `A` that gives `B`.
fn compiled(class: &str, body: &str) -> String {
    let workspace =
        Workspace::with(&[("f.m", &format!("function B = f(A)\n[m, n] = size(A);\n{body}\nend\n"))]);
    workspace.fauve(&format!("build f.m --target cpu --args '{class}' -o out")).succeeds();
    workspace.read("out/f.c")
}

#[track_caller]
fn assert_has(class: &str, body: &str, present: &[&str], absent: &[&str]) {
    let code = compiled(class, body);
    present.iter().for_each(|text| assert!(code.contains(text), "no `{text}` in\n{code}"));
    absent.iter().for_each(|text| assert!(!code.contains(text), "`{text}` in\n{code}"));
}

#[test]
fn a_transposition_is_tiled() {
    assert_has("double(:,:)", "B = 2 * A';", &[", 64)", ", 16)"], &[]);
}

#[test]
fn short_columns_pass_into_a_product_on_the_stack_and_the_next_is_prefetched() {
    let body = "M = single(magic(32));\nY = sum(reshape(A, 32, 8, []), 2);\nB = M * reshape(Y, 32, []);";
    assert_has("single(256,:)", body, &["float Y[32]", "fv_prefetch"], &["fv_product"]);
}

#[test]
fn branches_that_store_one_element_become_a_selection() {
    let body = "B = A;\nfor i = 1:m\nif A(i) > 9\nB(i) = 1;\nelse\nB(i) = 0;\nend\nend";
    assert_has("uint8(:,1)", body, &[" simd", "? 1 : 0"], &["B[i0] = 1;"]);
}

#[test]
fn a_search_that_stores_its_result_runs_in_lanes_with_no_root() {
    let body = "B = zeros(m, 1);\nfor i = 1:m\nz = 0;\nfor k = 1:50\nz = z^2 + A(i) + 0.1i;\n\
                if abs(z) > 2\nB(i) = k;\nbreak;\nend\nend\nend";
    assert_has("double(:,1)", body, &["[32]", "fv_abs_above"], &[]);
}

#[test]
fn a_list_of_subscripts_is_validated_in_floating_point() {
    assert_has("double(:,1)", "B = A(A);", &["reduction(fv_greatest"], &[]);
}

#[test]
fn a_running_maximum_tests_for_nan_once() {
    assert_has("double(:,4)", "B = max(max(A(:, 1), A(:, 2)), max(A(:, 3), A(:, 4)));", &["met_nan"], &[]);
}

#[test]
fn time_steps_are_blocked() {
    let body = "B = A;\nfor t = 1:100\nB(:, 2:n - 1) = B(:, 1:n - 2) + B(:, 3:n);\nend";
    assert_has("double(:,:)", body, &["time_blocks"], &[]);
}

#[test]
fn rows_take_their_steps_in_lanes_that_share_the_time() {
    let body = "B = A;\nt = 0;\nfor k = 1:100\nB = B + [B(:, 2), cos(t) - B(:, 1)];\nt = t + 0.1;\nend";
    let code = compiled("double(:,2)", body);
    let (before, after) = code.split_once("cos(").expect(&code);
    assert!(
        before.rfind("for (").unwrap() < before.rfind("< 100;").unwrap() && after.contains("< 128;"),
        "{code}"
    );
}

#[test]
fn the_subscripts_of_a_branch_that_is_never_taken_are_not_rehearsed() {
    let body = "B = A(:, 1);\nw = A(A > 0);\nfor i = 1:m\nif n > 1\nB(i) = w(i);\nend\nend";
    let code = compiled("double(:,:)", body);
    assert!(code.lines().any(|line| line.contains("if (!(") && line.contains("|| A_cols <= 1")), "{code}");
}

#[test]
fn a_small_product_has_vectors_down_its_columns() {
    assert_has("double(6,6)", "B = A * A;", &["omp simd"], &[]);
    assert_has("double(3,3)", "B = A * A;", &[], &["omp simd"]);
}

#[test]
fn a_complex_exponential_is_left_with_no_branch() {
    let sum = "B = 0; for k = 1:m, B = B + A(k, 1) * exp(-2i * pi * n * k / m); end";
    assert_has("double(:,:)", sum, &["fv_zero_if_f64("], &["? 0.0 :"]);
}

#[test]
fn the_tallies_of_several_columns_share_a_pass_unless_one_needs_the_last() {
    for (term, passes) in [("A(:, d)", 1), ("A(:, d) + B(1)", 0)] {
        let body = format!(
            "[~, label] = min(A, [], 2);\nB = zeros(3);\nfor d = 1:3\nB(:, d) = accumarray(label, {term}, [3, 1]);\nend"
        );
        let code = compiled("double(:,3)", &body);
        assert_eq!(code.lines().filter(|line| line.matches("[:3]").count() == 3).count(), passes, "{code}");
    }
}
