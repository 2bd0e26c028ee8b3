//! Says what became of each line of a program.
//!
//! Most remarks are read off the results: the IR, the generated C, and the C compiler's report on it. Only types
//! and obstacles come from the stages that know them, as diagnostics of the severity `Remark`.

mod arrays;
mod costs;
mod html;
mod listing;
mod loops;
mod terminal;

use std::collections::BTreeMap;

use fauve_ir::{Function, Instruction, Module, Op, Origin, Region};
use fauve_source::{Diagnostic, FileId, Severity, SourceMap, Topic};

pub use arrays::Fusion;
pub use costs::read_costs;
pub use listing::Listing;
pub use loops::read_loops;

/// A file, and a line of it counted from 1.
type Line = (FileId, u32);

/// The remarks on a program, with its source and the code that it became.
#[derive(Debug)]
pub struct Explanation {
    title: String,
    sources: SourceMap,
    remarks: BTreeMap<Line, Vec<(Topic, String)>>,
    listings: Vec<Listing>,
    /// Of a model. It comes first, and the text then leaves out the lines without a remark.
    drawing: Option<String>,
}

impl Explanation {
    pub fn new(
        title: String,
        sources: SourceMap,
        found: Vec<Diagnostic>,
        listings: Vec<Listing>,
    ) -> Explanation {
        let mut remarks: BTreeMap<Line, Vec<(Topic, String)>> = BTreeMap::new();
        for Diagnostic { severity, span, message, .. } in found {
            let (Severity::Remark(topic), Some(span)) = (severity, span) else { continue };
            let span = sources.original(span);
            let on_line = remarks.entry((span.file, sources.line(span))).or_default();
            let remark = (topic, message);
            if !on_line.contains(&remark) {
                on_line.push(remark);
            }
        }
        remarks.values_mut().for_each(|on_line| on_line.sort_by_key(|remark| remark.0));
        Explanation { title, sources, remarks, listings, drawing: None }
    }

    pub fn with_drawing(self, drawing: Option<String>) -> Explanation {
        Explanation { drawing, ..self }
    }

    /// Those with any remark, the one that the program starts in first.
    fn files(&self) -> Vec<FileId> {
        let mut files: Vec<FileId> = self.remarks.keys().map(|line| line.0).collect();
        files.dedup();
        files
    }

    /// The number, text and remarks of each line.
    fn lines(&self, file: FileId) -> impl Iterator<Item = (u32, &str, &[(Topic, String)])> {
        let remarks = move |number| self.remarks.get(&(file, number)).map_or(&[][..], Vec::as_slice);
        (1..).zip(self.sources.text(file).lines()).map(move |(number, text)| (number, text, remarks(number)))
    }
}

/// The word that introduces a remark, and whether it is good news, bad news or neither.
fn heading(topic: Topic) -> (&'static str, Option<bool>) {
    match topic {
        Topic::Type => ("type", None),
        Topic::Boxed => ("boxed", Some(false)),
        Topic::Fused => ("fused", Some(true)),
        Topic::Stored => ("stored", None),
        Topic::Threaded => ("threaded", Some(true)),
        Topic::OneThread => ("one thread", Some(false)),
        Topic::Vectorised => ("vectorised", Some(true)),
        Topic::NotVectorised => ("not vectorised", Some(false)),
        Topic::Kernel => ("kernel", Some(true)),
        Topic::NoKernel => ("no kernel", Some(false)),
        Topic::Transfer => ("transfer", None),
        Topic::Product => ("product", Some(true)),
        Topic::Cost => ("cost", Some(false)),
        Topic::Fails => ("fails", Some(false)),
    }
}

/// A line as a remark on `from` names it.
fn line_name(line: &Origin, from: &Origin) -> String {
    if line.file == from.file {
        format!("line {}", line.line)
    } else {
        format!("{}:{}", line.file, line.line)
    }
}

/// Visits what a program usually runs: each instruction outside the branches that are marked as rare, with
/// the instructions that enclose it, outermost first.
fn walk_usual<'a>(
    module: &'a Module,
    visit: &mut impl FnMut(&'a Function, &'a Instruction, &[&'a Instruction]),
) {
    fn walk<'a>(
        region: &'a Region,
        around: &mut Vec<&'a Instruction>,
        visit: &mut impl FnMut(&'a Instruction, &[&'a Instruction]),
    ) {
        for instruction in &region.instructions {
            visit(instruction, around);
            around.push(instruction);
            let is_rare = matches!(instruction.op, Op::If { rare: true, .. });
            instruction.op.regions().skip(usize::from(is_rare)).for_each(|inner| walk(inner, around, visit));
            around.pop();
        }
    }
    let (mut reached, mut next) = (vec![module.entry.function], 0);
    while let Some(&id) = reached.get(next) {
        let function = &module.functions[id];
        walk(&function.body, &mut Vec::new(), &mut |instruction, around| {
            match instruction.op {
                Op::Call { function, .. } if !reached.contains(&function) => reached.push(function),
                _ => {}
            }
            visit(function, instruction, around);
        });
        next += 1;
    }
}

fn is_loop(instruction: &Instruction) -> bool {
    matches!(instruction.op, Op::For(_) | Op::Loop { .. } | Op::Generate { .. })
}
