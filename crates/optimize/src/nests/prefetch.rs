//! Asks for the next iteration's data where a loop first reads a short run of a large array, and then computes.
//! The processor's own prefetcher rests while nothing is read, so memory and arithmetic would take turns.
//!
//!     for n (j) { for 64 (i) { x[i, j] }  work }   =>   for n (j) { for 64 (i) { x[i, j] }  prefetch x[0.., j + 1]  work }

use fauve_ir::{Argument, Effect, For, Function, Instruction, Module, Op, Service, ValueId};
use rustc_hash::FxHashMap;

use crate::access::{Definitions, Polynomial, cost};
use crate::effects::{contains, is_loop};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// A shorter run shares its cache lines with the next, and more than this at once stalls the processor.
const BYTES: std::ops::RangeInclusive<i128> = 128..=4096;
/// Fewer iterations read little enough for the cache.
const MANY: i64 = 1024;

/// Neighbouring elements of a buffer.
struct Run {
    buffer: ValueId,
    /// The offset of the first, but for the constant part.
    base: Polynomial,
    first: i128,
    end: i128,
}

pub(crate) fn prefetch_runs(module: &mut Module) {
    for function in module.functions.values_mut() {
        let (definitions, mut runs) = (&Definitions::of(function), FxHashMap::default());
        function.body.walk(&mut |instruction| {
            if let Op::For(outer) = &instruction.op {
                runs.extend(next_runs(function, definitions, outer));
            }
        });
        if !runs.is_empty() {
            *function = rebuild(function, &mut Prefetcher(runs));
        }
    }
}

/// The counter of the first loop in the body, and what that loop will read in the next iteration.
fn next_runs(function: &Function, definitions: &Definitions, outer: &For) -> Option<(ValueId, Vec<Run>)> {
    let counter = outer.body.params[0];
    let mut loops = outer.body.instructions.iter().filter(|other| other.op.regions().next().is_some());
    let Op::For(reader) = &loops.next()?.op else { return None };
    let works = |body| contains(body, &|op| is_loop(op) || cost::is_math_call(op));
    let length = i128::from(function.interval(reader.count).most);
    let pays = function.interval(outer.count).most >= MANY
        && !contains(&reader.body, &is_loop)
        && loops.any(|later| later.op.regions().any(works));
    pays.then_some(())?;

    let mut runs: Vec<Run> = Vec::new();
    for instruction in &reader.body.instructions {
        let Op::Load { buffer, ref at } = instruction.op else { continue };
        let (step, offset) = definitions.offset(at).split(reader.body.params[0]);
        let (stride, rest) = offset.split(counter);
        let streams = step.as_constant() == Some(1)
            && stride.as_constant().is_some_and(|stride| stride >= length)
            && definitions.is_invariant(&rest, counter)
            && definitions.precedes(buffer, counter);
        if !streams {
            continue;
        }
        let next = &offset + &stride;
        let first = next.terms().find(|(atoms, _)| atoms.is_empty()).map_or(0, |(_, constant)| constant);
        let (base, end) = (&next - &Polynomial::constant(first), first + length);
        let touches =
            |run: &&mut Run| run.buffer == buffer && run.base == base && first <= run.end && run.first <= end;
        match runs.iter_mut().find(touches) {
            Some(run) => (run.first, run.end) = (run.first.min(first), run.end.max(end)),
            None => runs.push(Run { buffer, base, first, end }),
        }
    }
    let bytes = |run: &Run| (run.end - run.first) * function.scalar_of(run.buffer).bytes() as i128;
    BYTES.contains(&runs.iter().map(bytes).sum()).then_some((reader.body.params[0], runs))
}

/// By the counter of the loop that they follow.
struct Prefetcher(FxHashMap<ValueId, Vec<Run>>);

impl<'a> Rewrite<'a> for Prefetcher {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        rebuild.copy(self, instruction)?;
        let Op::For(reader) = &instruction.op else { return Flow::Continue(()) };
        for run in self.0.get(&reader.body.params[0]).into_iter().flatten() {
            let bytes = rebuild.source.scalar_of(run.buffer).bytes() as i64;
            let arguments = [
                rebuild.value(run.buffer),
                rebuild.builder.index(bytes),
                rebuild.evaluate(&(&run.base + &Polynomial::constant(run.first))),
                rebuild.builder.index((run.end - run.first) as i64),
            ];
            let service =
                Service::external("fv_prefetch", arguments.map(Argument::Plain).into(), Effect::Read);
            rebuild.builder.push(Op::Service(Box::new(service)), &[]);
        }
        Flow::Continue(())
    }
}
