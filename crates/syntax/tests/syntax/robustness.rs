//! Whatever the input, the parser ends, and its diagnostics can be shown.

use fauve_source::{FileId, SourceMap, render};
use fauve_syntax::{Dialect, parse, parse_expression, parse_statements};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FRAGMENTS: &str = "if·else·elseif·end·end·for·parfor·gfor·gend·while·switch·case·otherwise·try·catch·function·\
    classdef·properties·methods·events·enumeration·arguments·global·break·spmd·do·until·endif·endfunction·\
    unwind_protect·unwind_protect_cleanup·a·b·a·1·1.·0x·1e·'·\"·\\·(·)·[·]·{·}·,·;·:·.·...·=·==·+·++·+=·-·^·~·!·@·?·\
    <·%·#·%{·%}·%!·%#a·%acc parallel loop·%acc loop·%acc end·%acc ignore·%acc barrier·copyin(·é·\n·\n·\n·\n·\n";

fn jumble() -> impl Strategy<Value = String> {
    let fragment = prop::sample::select(FRAGMENTS.split('·').collect::<Vec<_>>());
    let spaced =
        (fragment, prop::sample::select(&["", " "][..])).prop_map(|(text, space)| [text, space].concat());
    prop::collection::vec(spaced, 0..30).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_jumble_of_tokens_is_survived(text in jumble(), is_octave: bool) {
        let dialect = if is_octave { Dialect::Octave } else { Dialect::Matlab };
        let mut sources = SourceMap::default();
        let file = sources.add("main.m", text.clone());
        let runs = [
            parse(&text, file, dialect).1,
            parse_statements(&text, file, dialect).1,
            parse_expression(&text, file, dialect).1,
        ];
        for diagnostic in runs.iter().flatten() {
            prop_assert!(render(diagnostic, &sources, false).contains("main.m:"));
        }
    }
}

fn errors(text: &str) -> Vec<String> {
    parse(text, FileId(0), Dialect::Matlab).1.into_iter().map(|diagnostic| diagnostic.message).collect()
}

#[test]
fn depth_is_bounded() {
    let many = |text: &str| text.repeat(20_000);
    for opener in ["(", "[", "f(", "~", "@()", "a.("] {
        assert_eq!(errors(&format!("x = {}", many(opener))), ["this expression is nested too deeply"]);
    }
    for link in ["+1", "'", "'(1)"] {
        assert_eq!(errors(&format!("x = a{}", many(link))), ["this expression chains over 4096 operators"]);
    }
    for opener in ["if a\n", "try\n", "for k = 1\n", "%acc ignore\n"] {
        assert_eq!(errors(&many(opener)), ["blocks are nested more than 128 deep"]);
    }
    let functions: String = (0..1000).map(|index| format!("function f{index}\n")).collect();
    assert_eq!(errors(&(functions + "end")), ["functions are nested more than 128 deep"]);
}

#[test]
fn breadth_is_not_bounded() {
    let functions: String = (0..1000).map(|index| format!("function f{index}\n")).collect();
    assert_eq!(errors(&functions), [""; 0]);
    assert_eq!(errors(&format!("x = [{}];", "1+2 ".repeat(20_000))), [""; 0]);
    assert_eq!(errors(&format!("if a\n{}end", "elseif a + 1\n".repeat(20_000))), [""; 0]);
}

#[test]
fn a_file_that_is_not_matlab_gets_few_errors() {
    let errors = errors(&"$\n".repeat(20_000));
    assert_eq!(errors.len(), 101);
    assert_eq!(errors[100], "too many errors; the rest of this file was not read");
}
