//! Says which loops have threads, from their pragmas, and which are vectorised, from the C compiler's report.

use std::collections::BTreeMap;

use fauve_ir::{Module, Op, Origin};
use fauve_source::{Diagnostic, Severity, Topic};

use crate::listing::{Listing, Loop};
use crate::walk_usual;

/// Parts of the compilers' reasons, and what they mean in the source.
const REASONS: [(&str, &str); 10] = [
    ("control flow", "it has a branch or a check that can leave it"),
    ("number of iterations", "it can stop early"),
    ("loop iterations", "it can stop early"),
    ("clobbers memory", "it calls a function"),
    ("call instruction", "it calls a function"),
    ("dependen", "an iteration may need what an earlier one stores"),
    ("unsupported use in stmt", "a value passes from each iteration to the next"),
    ("gather", "its subscripts are not evenly spaced"),
    ("no vectype", "the C compiler found no vector form for it"),
    ("profitable", "that would not be faster"),
];

/// What the C compiler said of one loop.
#[derive(Clone, Default)]
struct Verdict {
    /// Such as `32-byte vectors`.
    width: Option<String>,
    reason: Option<String>,
}

/// `report` is from GCC's `-fopt-info-vec` or Clang's `-Rpass=loop-vectorize`, with what they missed.
/// `obstacles` say why loops are not parallel, and are kept for the lines that have no threads after all.
pub fn read_loops(
    module: &Module,
    listing: &Listing,
    report: &str,
    obstacles: Vec<Diagnostic>,
    has_threads: bool,
) -> Vec<Diagnostic> {
    let loops = listing.loops();
    let verdicts = verdicts(&loops, &listing.name, report);
    // For each line that has a loop, its origin and whether its iterations are independent.
    let mut lines: BTreeMap<String, (Origin, bool)> = BTreeMap::new();
    walk_usual(module, &mut |_, instruction, _| {
        if let (Op::For(counted), Some(origin)) = (&instruction.op, &instruction.origin) {
            let entry =
                lines.entry(format!("{}:{}", origin.file, origin.line)).or_insert((origin.clone(), false));
            entry.1 |= counted.parallel.is_some();
        }
    });
    let is_threaded = |found: &Loop| found.pragma.contains("parallel for");
    let mut remarks = Vec::new();
    for (name, (origin, is_independent)) in &lines {
        let own: Vec<(&Loop, &Verdict)> =
            loops.iter().zip(&verdicts).filter(|(found, _)| found.origin == name).collect();
        let mut say =
            |topic: Topic, text: &str| remarks.push(Diagnostic::remark(topic, text).at(origin.span));
        // Threads around a loop make its own needless, and so do those inside one that could have had them.
        let meets = |own: &Loop, threaded: &Loop| {
            threaded.lines.contains(own.lines.start())
                || *is_independent && own.lines.contains(threaded.lines.start())
        };
        let is_near_threads =
            own.iter().any(|(found, _)| loops.iter().any(|other| is_threaded(other) && meets(found, other)));
        let obstacle = obstacles.iter().find(|obstacle| {
            obstacle.span == Some(origin.span) && obstacle.severity == Severity::Remark(Topic::OneThread)
        });
        match own.iter().find(|(found, _)| is_threaded(found)) {
            Some((found, _)) => say(Topic::Threaded, &threads(found)),
            None if own.is_empty() || !has_threads || is_near_threads => {}
            None if *is_independent => say(
                Topic::OneThread,
                "the iterations are independent, but fauve expects no gain from threads",
            ),
            None => obstacle.iter().for_each(|obstacle| say(Topic::OneThread, &obstacle.message)),
        }
        vectors(&own).into_iter().for_each(|(topic, text)| say(topic, &text));
    }
    remarks
}

fn threads(found: &Loop) -> String {
    let details = [
        (found.pragma.contains("reduction("), ", with a reduction"),
        (found.pragma.contains("schedule(dynamic"), ", which take them as they become free"),
        (found.pragma.contains(" if (") || found.has_variant, ", when there is enough work"),
    ];
    let details: String = details.iter().filter(|detail| detail.0).map(|detail| detail.1).collect();
    format!("the iterations are shared among threads{details}")
}

/// A line may have several loops, or copies of one for special cases.
fn vectors(own: &[(&Loop, &Verdict)]) -> Option<(Topic, String)> {
    let judged: Vec<&Verdict> = own
        .iter()
        .filter(|(found, verdict)| found.is_innermost || verdict.width.is_some())
        .map(|pair| pair.1)
        .collect();
    let widths: Vec<&String> = judged.iter().filter_map(|verdict| verdict.width.as_ref()).collect();
    Some(match widths.first() {
        Some(width) if widths.len() == judged.len() => (Topic::Vectorised, format!("with {width}")),
        Some(width) => {
            (Topic::Vectorised, format!("{} of its {} inner loops, with {width}", widths.len(), judged.len()))
        }
        None if own.iter().all(|(found, _)| found.is_innermost && found.is_in_long_function)
            && !own.is_empty() =>
        {
            (Topic::NotVectorised, "its function is so long that it is optimised less".into())
        }
        None if judged.is_empty() => return None,
        None => {
            let untried =
                "the C compiler did not try; it may have replaced the loop, or judged it to run seldom";
            (
                Topic::NotVectorised,
                judged.iter().find_map(|verdict| verdict.reason.clone()).unwrap_or(untried.into()),
            )
        }
    })
}

/// A message counts for the innermost loop that holds its line.
fn verdicts(loops: &[Loop], file: &str, report: &str) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::default(); loops.len()];
    for (line, message) in
        report.lines().filter_map(|line| line.strip_prefix(file)?.strip_prefix(':')?.split_once(':'))
    {
        let holder =
            line.parse().ok().and_then(|line| loops.iter().rposition(|found| found.lines.contains(&line)));
        let Some(verdict) = holder.map(|position| &mut verdicts[position]) else { continue };
        let after = |start: &str| message.split_once(start).map(|parts| parts.1);
        let number =
            |text: &str| text.split(|character: char| !character.is_ascii_digit()).next().map(String::from);
        if let Some(bytes) = after("loop vectorized using ").and_then(number) {
            verdict.width.get_or_insert(format!("{bytes}-byte vectors"));
        } else if let Some(lanes) = after("vectorized loop (vectorization width: ").and_then(number) {
            verdict.width.get_or_insert(format!("{lanes} lanes"));
        } else if let Some(reason) = after("not vectorized: ").or(after("missed: statement ")) {
            verdict.reason.get_or_insert(in_plain_words(reason));
        }
    }
    verdicts
}

fn in_plain_words(reason: &str) -> String {
    match REASONS.iter().find(|known| reason.contains(known.0)) {
        Some((_, meaning)) => meaning.to_string(),
        None => format!(
            "the C compiler says \"{}\"",
            reason.split([':', '[']).next().unwrap_or(reason).trim_end_matches(['.', ' '])
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_compilers_reports_reach_the_innermost_loop() {
        let text = "{\n    for (;a;) { /* @f.m:1 */\n        #pragma omp simd\n        for (;b;) { /* @f.m:2 */\n            \
                    work();\n        }\n    }\n}\n";
        let listing = Listing { name: "f.c".into(), text: text.into() };
        let read = |report| {
            verdicts(&listing.loops(), "f.c", report)
                .into_iter()
                .map(|verdict| verdict.width.or(verdict.reason))
        };
        let gcc = "f.c:2:5: missed: not vectorized: multiple nested loops.\nother.h:5:1: optimized: loop vectorized using 8 byte vectors\n\
                   f.c:5:9: optimized: loop vectorized using 32 byte vectors\nf.c:5:9: optimized: loop vectorized using 16 byte vectors";
        assert!(read(gcc).flatten().eq(["the C compiler says \"multiple nested loops\"", "32-byte vectors"]));
        let clang = "f.c:3:9: remark: vectorized loop (vectorization width: 4, interleaved count: 4) [-Rpass=loop-vectorize]";
        assert!(read(clang).eq([None, Some("4 lanes".into())]));
    }
}
