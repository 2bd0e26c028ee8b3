//! The text form round-trips, and the verifier names what is wrong.

use fauve_ir::{parse, verify};

#[test]
fn every_operation_round_trips() {
    let text = include_str!("every_op.fir");
    let module = parse(text).unwrap();
    verify(&module).unwrap();
    assert_eq!(module.to_string(), text);
}

#[test]
fn a_parse_error_names_its_line() {
    let error = parse("fn @f() {\n  release %x\n}").unwrap_err();
    assert_eq!(error, "line 2: `%x` is not defined, before `%x`");
}

#[track_caller]
fn rejects(body: &str, expected: &str) {
    let module = parse(&format!("fn @f(%x: f64[], %c: bool) {{ {body} }}")).unwrap();
    let error = verify(&module).unwrap_err();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn the_message_names_the_function_and_the_instruction() {
    rejects("%y: f64 = add 1.0, 1", "@f, `%y: f64 = add 1.0, 1`: it does not take f64 and index");
}

#[test]
fn values_stay_in_their_regions() {
    rejects(
        "if %c { %y: f64 = neg 1.0 } %z: f64 = neg %y",
        "operand 1 is defined in a region that has ended",
    );
}

#[test]
fn a_value_is_defined_once() {
    let mut module = parse("fn @f() { %y: f64 = neg 1.0 }").unwrap();
    module.functions[module.entry.function].body.instructions.extend_from_within(..);
    assert!(verify(&module).unwrap_err().contains("a second time"));
}

#[test]
fn types_must_agree() {
    rejects("%y: f32 = load %x [0] [1]", "the results should be (f64), not (f32)");
    rejects("%y: f64 = load %x [0, 0] [1]", "the subscripts should be (index), not (index, index)");
    rejects("%y: f64 = if %c { yield 1.0 } else { yield 1 }", "the yielded values should be (f64)");
    rejects("for 3 [] (%i: f64) {}", "the region's parameters should be (index)");
    rejects("call @f [%x]", "the arguments should be (f64[], bool)");
    rejects("%y: u8 = neg 300:u8", "does not suit its type");
}

#[test]
fn exits_stay_in_their_blocks() {
    rejects("block ^a {} exit ^a", "names no block");
    rejects("block ^a { %y: f64[] = generate [1] (%i: index) { exit ^a } }", "names no block");
    rejects("block ^a { exit ^a 1 }", "the values of the exit should be ()");
    rejects("block ^a {} block ^a {}", "the same label");
}
