//! Each snapshot shows sources, and under each its tree.

use fauve_source::FileId;
use fauve_syntax::{Dialect, parse, parse_statements};
use insta::assert_snapshot;

use crate::outline;

fn trees_in(dialect: Dialect, sources: &[&str]) -> String {
    let tree = |source: &&str| {
        let (file, diagnostics) = parse(source, FileId(0), dialect);
        assert_eq!(diagnostics, [], "{source}");
        format!("{source}\n--\n{}", outline::file(&file))
    };
    sources.iter().map(tree).collect::<Vec<_>>().join("\n")
}

fn trees(sources: &[&str]) -> String {
    trees_in(Dialect::Matlab, sources)
}

#[test]
fn commands() {
    assert_snapshot!(trees(&[
        "hold on, format long g; disp 'a b'c % why",
        "cd ..\ncd /\nsave -ascii f(1, 2).txt ...\n x\nimport a.b.*",
        "a -1\na - 1\na (1)\na = 2;\na -1\na '",
        "!ls -l % all",
    ]));
}

#[test]
fn assignments() {
    assert_snapshot!(trees(&["[a, ~, s.b(2) c{:}] = f; [a b]\n[~] = g", "global a b, persistent c = 1"]));
}

#[test]
fn control_flow() {
    assert_snapshot!(trees(&[
        "if (a) x = 1; elseif b, else if c 'text', end, end",
        "switch k\n% first\ncase {1, 2}, break\notherwise return\nend",
        "for (k = 1:3) while k continue, end end\nparfor (k = v, 4), end\nspmd (2), x; end",
        "gend = 1; gfor = 2;",
        "gfor k = 1:n\nx(k) = k;\ngend",
        "try, a; catch e, b; end\ntry a, catch, e, end\ntry, catch disp(x), end\ntry, catch\ne\nend\ntry, end",
    ]));
}

#[test]
fn octave() {
    assert_snapshot!(trees(&[
        "k = 0; k++; k -= 1 + 2; h(k, randi(6), end) .*= 2;",
        "a = b(2) = c = f(1)",
        "function f(a, b = 2), end",
        "do k--; until k < 0 # done",
        "unwind_protect\nif a, b = 1 endif\nunwind_protect_cleanup\nc\nend_unwind_protect",
        "1;\nfunction f, for k = 1, endfor, endfunction\nf",
        "do = 1; until = do\nendif = 2; endif",
    ]));
}

#[test]
fn the_dialect_settles_conflicts() {
    assert_snapshot!(trees_in(Dialect::Octave, &["++k; !k\nx = \"a\";"]));
}

#[test]
fn comments() {
    assert_snapshot!(trees(&[
        "%{\nouter's\n  %{\ninner\n  %}\n%}\nx = [1 % one\n2]; %{\n%% section",
        "%acc is the accumulator\n%acc = 1;\n%acc end of story\n%accuracy\n%@param x\n%!assert (f (1))",
    ]));
}

#[test]
fn functions() {
    assert_snapshot!(trees(&[
        "% above\n%!export\nfunction [a b] = f(x, ~) %#codegen\na = 1;\n% of g\nfunction g\n% help\n\n% body\n%#keeps-strings\nx -1",
        "function f\nx = 1;\nfunction g(), end\nx -1\nend\nfunction [] = h, end",
        "function f(x, ~, o)\narguments\nx (1,:) double {mustBeReal, g(x, 1)} = 2\n~\no.a = 1\no.?C\nend\narguments (Output)\nend\narguments(1) = 2;\nend",
    ]));
}

#[test]
fn classes() {
    assert_snapshot!(trees(&["classdef (Sealed) C < handle & p.Base
properties (Access = private, ~Hidden)
  a (1,1) double = 1; b % note
  old@double vector
end
methods (Static)
  y = elsewhere(x)
  function k = end(o, i, n), k = 1; function inner, end, end
  function v = get.a(o), v = properties(o); end
end
events, Changed, end
enumeration, Red(1, 0), Green, end
end
function helper, end"]));
}

#[test]
fn directives() {
    assert_snapshot!(trees(&["%@outer
%acc parallel loop copyin(readonly A(1:n, :), readonly) copyout(Y) reduce(s:+, m:max) local_size(16, 8)
% a remark
%!no_index_overlap
for i = 1:n
  %acc loop local(T) local_id(x, y) group_id(g)
  for j = 1:n
    %acc barrier local
    for k = 1:2, end
    %acc ignore
    disp(j)
    %acc end
  end
  %acc end
  %acc loop
  for j = 1:n, end
end
%acc end"]));
}

#[test]
fn eval_takes_statements_but_no_function() {
    let (statements, diagnostics) = parse_statements("x = 1; y", FileId(0), Dialect::Matlab);
    assert_eq!((outline::statements(&statements).as_str(), diagnostics.len()), ("x = 1;\ny\n", 0));
    let (_, diagnostics) = parse_statements("function f, end", FileId(0), Dialect::Matlab);
    assert_eq!(diagnostics[0].message, "a function cannot be defined here");
}
