//! Each snapshot shows what the user reads. Every fault must be reported once, and nothing else.

use fauve_source::{SourceMap, render};
use fauve_syntax::{Dialect, parse};
use insta::assert_snapshot;

fn messages(texts: &[&str]) -> String {
    let mut shown = Vec::new();
    for text in texts {
        let mut sources = SourceMap::default();
        let file = sources.add("main.m", text.to_string());
        let (_, diagnostics) = parse(text, file, Dialect::Matlab);
        assert!(!diagnostics.is_empty(), "{text}");
        shown.extend(diagnostics.iter().map(|diagnostic| render(diagnostic, &sources, false)));
    }
    shown.join("\n")
}

#[test]
fn one_run_reports_every_statement() {
    assert_snapshot!(messages(&["a = 1 + ...
  * 2;
b = 'open;
c = 2 * (a + b;
if a = 1, d = 3 4; end
otherwise = 2;
e = [1 2
     3 $ 'it''s ]'
     5 6];
f = 1 – 2;
g = 0x1FFu8;
a + b = 1;
h = \"a\\\"b\";
++k;
v(k++) = 1;
last = a +
ok = 1;"]));
}

#[test]
fn brackets() {
    assert_snapshot!(messages(&["a = f(1, 2\nb = [1 2\nc = {1];\nd = 1);\ne = [1"]));
}

#[test]
fn blocks() {
    assert_snapshot!(messages(&[
        "if a\nend\nend\ncase 1\nendwhile",
        "for k = 1:3\n  if k\n  x = 1;\nend",
        "for k = 1:3\n  if k\n  x = 1;\nendfor",
        "if a\nelse\nelse\nend\nswitch a\nb = 1;\nend\nfor 1:3\nend",
    ]));
}

#[test]
fn functions_and_classes() {
    assert_snapshot!(messages(&[
        "function f(a, a)\nend\nfunction g(b, 1)\nend\nfunction f\n",
        "classdef C\nfunction f\nend\nend\nx = 1;",
    ]));
}

#[test]
fn directives() {
    let marked = |directive: &str| format!("%acc parallel loop {directive}\nfor k = 1:3, end\n%acc end\n");
    assert_snapshot!(messages(&[
        &["copy(A)", "reduce(+:s)", "reduce(s:-)", "local_size(0)", "copyin(A"].map(marked).concat(),
        "%acc parallel loop\nx = 1;\n%acc end",
        "%acc parallel loop\nfor k = 1:3\n%acc barrier\nend\nx = 1;",
        "%acc loop\nfor k = 1:3, end\n%acc paralel loop\nfor k = 1:3 %acc parallel loop\nend\n%acc ignore",
    ]));
}
