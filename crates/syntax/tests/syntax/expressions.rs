use fauve_source::FileId;
use fauve_syntax::{Dialect, parse_expression};

use crate::outline;

#[track_caller]
fn check_in(dialect: Dialect, text: &str, expected: &str) {
    let (expr, diagnostics) = parse_expression(text, FileId(0), dialect);
    assert_eq!(diagnostics, []);
    assert_eq!(outline::expression(&expr), expected);
    assert_eq!((expr.span.start, expr.span.end), (0, text.len() as u32));
}

#[track_caller]
fn check(text: &str, expected: &str) {
    check_in(Dialect::Matlab, text, expected);
}

#[test]
fn precedence() {
    check(
        "a || b && c | d & e < f:g + h * -i^j",
        "(|| a (&& b (or c (and d (lt e (: f (plus g (mtimes h (uminus (mpower i j))))))))))",
    );
    check("a - b - c", "(minus (minus a b) c)");
    check("-a * b", "(mtimes (uminus a) b)");
    check("~a == b", "(eq (not a) b)");
    check("2^-1*3", "(mtimes (mpower 2 (uminus 1)) 3)");
    check("2^-1^3", "(mpower (mpower 2 (uminus 1)) 3)");
    check("a^b^c", "(mpower (mpower a b) c)");
    check("a^b'", "(ctranspose (mpower a b))");
    check("-a.'.^2", "(uminus (power (transpose a) 2))");
    check("1:2:9:4", "(: (: 1 2 9) 4)");
    check("a++b--c", "(minus (plus a (uplus b)) (uminus c))");
}

#[test]
fn numbers() {
    check("[1. .5 1e3 1.e-2 2D2 3i 1e2j 1_000]", "[1.0, 0.5, 1000.0, 0.01, 200.0, 3.0i, 100.0i, 1000]");
    check("9007199254740993", "9007199254740993");
    check("99999999999999999999", "1e20");
    check("[1./x 1.^x 1.']", "[(rdivide 1 x), (power 1 x), (transpose 1)]");
    check("1...\n+2", "(plus 1 2)");
    check("[0xFF 0x00FF 0b101 0xFFs8 0x1u64]", "[uint8#255, uint16#255, uint8#5, int8#255, uint64#1]");
}

#[test]
fn quotes() {
    check("[a' b']", "[(ctranspose a), (ctranspose b)]");
    check("[a 'b' ' c']", "[a, <b>, < c>]");
    check("a''", "(ctranspose (ctranspose a))");
    check("a ' * b", "(mtimes (ctranspose a) b)");
    check("x(end')", "x((ctranspose end))");
    check("'it''s 5% ... ok'", "<it's 5% ... ok>");
    check(r#""a""b\n""#, r#"<<a"b\n>>"#);
    check_in(Dialect::Octave, r#"["\x41\102\"\n\\" '\n']"#, r#"[<AB"⏎\>, <\n>]"#);
}

#[test]
fn spaces_in_brackets() {
    check("[a -b]", "[a, (uminus b)]");
    check("[a - b, a-b, a- b]", "[(minus a b), (minus a b), (minus a b)]");
    check("[a (1) b(1) c {2}]", "[a, (1), b(1), c, {2}]");
    check("[f(a -b) (a -b)]", "[f((minus a b)), ((minus a b))]");
    check("[a ~b ~= c *d .5 @f]", "[a, (ne (not b) (mtimes c d)), 0.5, @f]");
    check("[1 2 % one\n 3 4;\n\n 5, ...\n 6,]", "[1, 2; 3, 4; 5, 6]");
    check("[1 ...\n % between\n -2]", "[1, (uminus 2)]");
    check("[a -...\nb]", "[(minus a b)]");
    check("{@(x) x + 1 @(~) (2)}", "{@(x) (plus x 1), @(~) (2)}");
    check("c{k -1}", "c{(minus k 1)}");
}

#[test]
fn accesses() {
    check("s(1).a{:, [1 end]}.(n).end.if", "s(1).a{:, [1, end]}.(n).end.if");
    check("f (1) (2)", "f(1)(2)");
    check("a'(1)", "(ctranspose a)(1)");
    check("plot(x, Width=2, y == 1)", "plot(x, <Width>, 2, (eq y 1))");
    check("{@pkg.f, ?pkg.C, _intrinsic(1)}", "{@pkg.f, ?pkg.C, _intrinsic(1)}");
    check("show@pkg.Base(o, 1)", "show@pkg.Base(o, 1)");
    check("o.show@pkg.Base(1)", "show@pkg.Base(o, 1)");
}

#[test]
fn octave_operators() {
    check("!a != b ** 2 .** 3", "(ne (not a) (power (mpower b 2) 3))");
    check("f(1, # one\n 2)", "f(1, 2)");
}
