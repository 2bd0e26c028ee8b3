//! Lets a `parfor` on the host's threads show its progress.
//!
//! The calls go in after the last optimisation, so that they change no decision. Until then a comment marks the loop,
//! which may have become sequential, or a loop over strips. A flat loop of arithmetic has no time to spare, and gets none.

use fauve_ir::{Builder, Instruction, Module, Op, Region, Source, Type};

use super::{called_within, chunk_start, edit, snippet, source_of};
use crate::effects::{contains, exits, is_parallel};

const MARK: &str = "\0parfor";

fn is_mark(op: &Op) -> bool {
    matches!(op, Op::Comment { text, .. } if text == MARK)
}

pub fn mark_for_progress(module: &mut Module) {
    fn mark(region: &mut Region) {
        for instruction in &mut region.instructions {
            if source_of(&instruction.op) == Some(Source::Parfor)
                && let Op::For(counted) = &mut instruction.op
            {
                let op = Op::Comment { text: MARK.into(), trailing: false };
                counted
                    .body
                    .instructions
                    .insert(0, Instruction { results: Vec::new(), op, origin: instruction.origin.clone() });
            } else {
                // The coordinator of a sweep shows the progress of its workers.
                instruction.op.regions_mut().filter(|inner| chunk_start(inner).is_none()).for_each(mark);
            }
        }
    }
    let nested = called_within(module, |op, _| source_of(op) == Some(Source::Parfor));
    let outermost = module.functions.iter_mut().filter(|(id, _)| !nested.contains(*id));
    outermost.for_each(|(_, function)| mark(&mut function.body));
}

pub fn report_progress(module: &mut Module) {
    let (on_threads, mut is_used) = (called_within(module, |op, _| is_parallel(op)), false);
    for (id, function) in
        module.functions.iter_mut().filter(|(_, function)| contains(&function.body, &is_mark))
    {
        edit(function, |builder, body| is_used |= watch(builder, body, !on_threads.contains(id)));
    }
    module.entry.headers.extend(is_used.then(|| "\"fv_progress.h\"".into()));
}

fn is_worth_watching(instruction: &Instruction) -> bool {
    let Op::For(counted) = &instruction.op else { return false };
    let mut is_marked = false;
    counted.body.walk(&mut |inner| is_marked |= is_mark(&inner.op) && inner.origin == instruction.origin);
    let is_heavy = |op: &Op| matches!(op, Op::For(_) | Op::Loop { .. } | Op::Call { .. } | Op::Service(_));
    is_marked && contains(&counted.body, &is_heavy) && !exits(&counted.body)
}

/// Drops the marks, and gives whether it has added calls.
fn watch(builder: &mut Builder, region: &mut Region, may_watch: bool) -> bool {
    let mut has_added = false;
    for mut instruction in
        std::mem::take(&mut region.instructions).into_iter().filter(|instruction| !is_mark(&instruction.op))
    {
        let is_watched = may_watch && is_worth_watching(&instruction);
        let may_watch_inside = may_watch && !is_watched && !is_parallel(&instruction.op);
        instruction.op.regions_mut().for_each(|inner| has_added |= watch(builder, inner, may_watch_inside));
        builder.origin = instruction.origin.clone();
        let mut call = |name, arguments: &[_], results: &[Type]| {
            snippet(builder, |builder| builder.push(Op::plain_service(name, arguments, false), results))
        };
        match &mut instruction.op {
            Op::For(counted) if is_watched => {
                let (start, mask) = call("progress_watch", &[counted.count], &[Type::INDEX]);
                let (report, _) = call("iteration_report", &[counted.body.params[0], mask[0]], &[]);
                counted.body.instructions.splice(0..0, report);
                region
                    .instructions
                    .extend(start.into_iter().chain([instruction]).chain(call("progress_end", &[], &[]).0));
                has_added = true;
            }
            _ => region.instructions.push(instruction),
        }
    }
    has_added
}
