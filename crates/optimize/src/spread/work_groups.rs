//! Runs work-groups on a processor: one thread takes a whole group, and its items meet at each barrier.

use fauve_ir::{Fault, For, Instruction, Module, Op, Source};
use fauve_source::Diagnostic;

use super::{Group, UnsizedArray, emit};
use crate::access::Definitions;
use crate::effects::contains;
use crate::nests::any_instruction;
use crate::parallel::has_work_groups;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(crate) fn split_at_barriers(module: &mut Module, diagnostics: &mut Vec<Diagnostic>) {
    for function in module.functions.values_mut() {
        if any_instruction(function, |instruction| {
            is_barrier(&instruction.op) || outermost(instruction).is_some()
        }) {
            *function =
                rebuild(function, &mut Splitter { definitions: &Definitions::of(function), diagnostics });
        }
    }
}

fn is_barrier(op: &Op) -> bool {
    matches!(op, Op::Barrier { .. })
}

fn marked(instruction: &Instruction, source: Source) -> Option<&For> {
    let Op::For(counted) = &instruction.op else { return None };
    (counted.parallel.as_ref()?.source == source).then_some(counted)
}

fn outermost(instruction: &Instruction) -> Option<&For> {
    marked(instruction, Source::Directive).filter(|counted| has_work_groups(counted))
}

struct Splitter<'d> {
    definitions: &'d Definitions,
    diagnostics: &'d mut Vec<Diagnostic>,
}

impl<'a> Rewrite<'a> for Splitter<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if let Op::Barrier { buffers, .. } = &instruction.op {
            // It is in a copy of a work-group loop that could not be parallel, which cannot honour it.
            let never = rebuild.builder.bool(false);
            let message = "An array must not grow in a loop that has a barrier.".into();
            rebuild
                .builder
                .check(never, Fault { identifier: "fauve:barrier".into(), message, arguments: Vec::new() });
            let buffers = rebuild.values(buffers);
            rebuild.bind_all(&instruction.results, &buffers);
            return Flow::Continue(());
        }
        let Some(counted) = outermost(instruction) else { return rebuild.copy(self, instruction) };
        let message =
            match self.group(counted).map(|group| emit::spread(rebuild, &group, &instruction.results)) {
                Some(Ok(())) => return Flow::Continue(()),
                Some(Err(UnsizedArray(array))) => {
                    let name = rebuild.source.values[array].name.as_deref().unwrap_or("an array");
                    format!("`{name}` is kept across a barrier, so its size must be a constant")
                }
                None => "the loops of a work-group must have the same bounds in every iteration".into(),
            };
        self.diagnostics.push(Diagnostic {
            span: instruction.origin.as_ref().map(|origin| origin.span),
            ..Diagnostic::error(message)
        });
        rebuild.copy(self, instruction)
    }
}

impl Splitter<'_> {
    fn group<'a>(&self, outermost: &'a For) -> Option<Group<'a>> {
        let inner = |counted: &&'a For| {
            counted.body.instructions.iter().find_map(|inner| marked(inner, Source::InnerDirective))
        };
        let size = |counted: &For| {
            counted.parallel.as_ref().and_then(|parallel| parallel.local_size).unwrap_or(1).into()
        };
        let levels: Vec<_> =
            std::iter::successors(Some(outermost), inner).map(|level| (level, size(level))).collect();
        let is_regular =
            levels.iter().all(|(level, _)| self.definitions.precedes(level.count, outermost.body.params[0]));
        let is_shared =
            |instruction: &Instruction| instruction.op.regions().any(|region| contains(region, &is_barrier));
        is_regular.then(|| Group {
            levels,
            cuts_after_calls: false,
            pads: false,
            is_shared: Box::new(is_shared),
        })
    }
}
