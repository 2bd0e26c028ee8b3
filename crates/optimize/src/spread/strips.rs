//! Chooses the parallel loops that are better innermost: those around a loop that cannot use SIMD itself,
//! or that walks along the rows of an array. They move inwards a strip at a time, which also tiles them.

use fauve_ir::{Binary, For, Function, Instruction, Module, Op, Position, Region, Role, Unary, ValueId};

use super::clock::Clock;
use super::phases::maskable_loop;
use super::{Group, emit};
use crate::Options;
use crate::access::{Definitions, cost};
use crate::effects::{contains, is_arithmetic, is_loop, is_parallel, size};
use crate::nests::any_instruction;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// Long enough for memory to stream, and short enough for the items' values to stay in the first cache.
const STRIP: i64 = 256;
/// For a walk along rows, where an outer loop gives the threads their work: memory streams best in long runs.
const LONG_STRIP: i64 = 1024;
/// Where the inner loop streams nothing, a strip is a few vectors, which stay in registers. That also suits a
/// `while` loop, which runs as long as its slowest item.
const REGISTER_STRIP: i64 = 32;
/// Where each step has slow work that the items share, enough of them to make up for it.
const CLOCKED_STRIP: i64 = 128;
/// The most values of an item that leave registers to spare.
const FEW_VALUES: usize = 2;
/// For recurrences down columns: enough of them to hide each other's latency, and few enough for the first cache.
const INTERLEAVED: i64 = 8;
/// What a step of such a recurrence must cost, for the processor to be waiting on it rather than on memory.
const SLOW_STEP: u64 = 8;
/// A sum of no more terms than this spends much of its time outside whole vectors.
const SHORT_SUM: i64 = 40;
/// The C compiler unrolls a loop that is no longer than this, and then vectorises the one around it.
const UNROLLED: i64 = 8;
/// With this many calls of the maths library, an iteration is too long for the processor to overlap the next.
const CHAINED_CALLS: usize = 3;
const LARGEST_BODY: usize = 600;

pub(crate) fn vectorize_outer_loops(module: &mut Module, options: &Options) {
    for function in module.functions.values_mut() {
        let chooser = Chooser {
            function,
            definitions: &Definitions::of(function),
            in_parallel: false,
            has_vector_math: !options.strict,
        };
        if any_instruction(function, |instruction| chooser.group(instruction).is_some()) {
            *function = rebuild(function, &mut { chooser });
        }
    }
}

#[derive(Clone, Copy)]
struct Chooser<'a> {
    function: &'a Function,
    definitions: &'a Definitions,
    in_parallel: bool,
    has_vector_math: bool,
}

/// What the innermost loops of a nest would gain from the move.
#[derive(Default)]
struct Gain {
    /// Accesses that jump through memory, as the loops stand and once the outer one is innermost.
    strided_now: usize,
    strided_then: usize,
    has_recurrence: bool,
    has_slow_recurrence: bool,
    has_narrow_recurrence: bool,
    is_masked: bool,
    /// Whether a shared loop touches other elements for each item, or can fail.
    streams: bool,
    math_calls: usize,
}

impl<'a> Rewrite<'a> for Chooser<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        match self.group(instruction).map(|group| emit::spread(rebuild, &group, &instruction.results)) {
            Some(Ok(())) => Flow::Continue(()),
            _ => {
                let in_parallel = self.in_parallel || is_parallel(&instruction.op);
                rebuild.copy(&mut Chooser { in_parallel, ..*self }, instruction)
            }
        }
    }
}

impl<'a> Chooser<'a> {
    fn group(self, instruction: &'a Instruction) -> Option<Group<'a>> {
        let Op::For(counted) = &instruction.op else { return None };
        let roles = counted.parallel.as_ref()?.roles.as_ref()?;
        let (counter, count) = (counted.body.params[0], self.definitions.whole(counted.count));
        if roles.contains(&Role::Local)
            || roles.contains(&Role::Accumulated)
            || count.is_some_and(|count| count <= UNROLLED)
            || size(&counted.body) > LARGEST_BODY
        {
            return None;
        }
        let mut gain = Gain::default();
        self.assess(&counted.body, counter, None, &mut gain)?;
        let has_clock = |inner: &Instruction| matches!(&inner.op, Op::For(steps) if !Clock::of(self.function, steps, &counted.body).is_empty());
        let cuts_after_calls = gain.math_calls >= CHAINED_CALLS && count.is_none_or(|count| count >= STRIP);
        let interleaves =
            gain.has_slow_recurrence && gain.strided_then > 0 && gain.strided_now == 0 && !gain.is_masked;
        let pays = gain.strided_then < gain.strided_now
            || interleaves
            || gain.has_recurrence && gain.strided_then == 0
            || cuts_after_calls && !contains(&counted.body, &is_loop);
        let pads = gain.is_masked || gain.has_recurrence && !gain.streams && !cuts_after_calls;
        let strip = match () {
            // Only a longer loop is marked for SIMD, without which a choice is a branch.
            () if interleaves && contains(&counted.body, &|op| matches!(op, Op::Select { .. })) => {
                2 * INTERLEAVED
            }
            () if interleaves => INTERLEAVED,
            () if pads && counted.body.instructions.iter().any(has_clock) => CLOCKED_STRIP,
            // A few vectors would wait for each other's results.
            () if pads && gain.has_narrow_recurrence && !gain.is_masked => 2 * REGISTER_STRIP,
            () if pads => REGISTER_STRIP,
            () if self.in_parallel && gain.strided_then < gain.strided_now => LONG_STRIP,
            () => STRIP,
        };
        let levels = vec![(&**counted, count.map_or(strip, |count| count.min(strip)))];
        let is_shared = Box::new(move |inner: &Instruction| self.is_shared(inner));
        (pays && !self.has_better_inner_loop(counted)).then_some(Group {
            levels,
            is_shared,
            cuts_after_calls,
            pads,
        })
    }

    fn has_better_inner_loop(self, counted: &'a For) -> bool {
        let mut found = false;
        counted.body.walk(&mut |inner| found = found || self.group(inner).is_some());
        found
    }

    fn is_shared(self, instruction: &Instruction) -> bool {
        match &instruction.op {
            Op::For(inner) => {
                self.definitions.whole(inner.count).is_none_or(|count| count > UNROLLED)
                    || inner.body.instructions.iter().any(|deeper| self.is_shared(deeper))
            }
            _ => maskable_loop(instruction).is_some(),
        }
    }

    /// `None` if the region has something that cannot run in step. `inner` is the nearest shared loop.
    fn assess(self, region: &Region, outer: ValueId, inner: Option<ValueId>, gain: &mut Gain) -> Option<()> {
        for instruction in &region.instructions {
            if let Some((_, _, body)) = maskable_loop(instruction) {
                // The results are selected among the exits, which only numbers can be.
                let is_number = |&result: &ValueId| !self.function.type_of(result).is_counted();
                instruction.results.iter().all(is_number).then_some(())?;
                body.instructions.iter().all(|step| self.has_simd_form(step)).then_some(())?;
                (gain.has_recurrence, gain.is_masked) = (true, true);
                continue;
            }
            match &instruction.op {
                Op::For(counted) if self.is_shared(instruction) => {
                    self.definitions.precedes(counted.count, outer).then_some(())?;
                    let is_innermost = !counted.body.instructions.iter().any(|deeper| self.is_shared(deeper));
                    let carries_scalar =
                        counted.initial.iter().any(|&first| !self.function.type_of(first).is_buffer());
                    let is_short_sum = carries_scalar
                        && self.definitions.whole(counted.count).is_some_and(|count| count <= SHORT_SUM);
                    gain.has_recurrence |= is_innermost && (counted.parallel.is_none() || is_short_sum);
                    let step: u64 = counted
                        .body
                        .instructions
                        .iter()
                        .map(|step| cost::own_cost(self.function, step))
                        .sum();
                    gain.has_slow_recurrence |=
                        is_innermost && counted.parallel.is_none() && carries_scalar && step >= SLOW_STEP;
                    gain.has_narrow_recurrence |= is_innermost
                        && counted.parallel.is_none()
                        && counted.initial.len() <= FEW_VALUES
                        && !contains(&counted.body, &|op| matches!(op, Op::Load { .. }));
                    self.assess(&counted.body, outer, is_innermost.then_some(counted.body.params[0]), gain)?;
                }
                Op::For(counted) => self.assess(&counted.body, outer, inner, gain)?,
                Op::If { then, otherwise, .. } => {
                    for branch in [then, otherwise] {
                        (!branch.instructions.iter().any(|deeper| self.is_shared(deeper))).then_some(())?;
                        self.assess(branch, outer, inner, gain)?;
                    }
                }
                Op::Load { at, .. } | Op::Store { at, .. } => {
                    if let Some(inner) = inner {
                        gain.streams |= !self.is_common(at, outer);
                        gain.strided_now += usize::from(self.is_strided(at, inner));
                        gain.strided_then += usize::from(self.is_strided(at, outer));
                    }
                }
                Op::Check { .. } => gain.streams |= inner.is_some(),
                Op::Comment { .. } => {}
                op if cost::is_math_call(op) => gain.math_calls += 1,
                op => is_arithmetic(op).then_some(())?,
            }
        }
        region.yields().then_some(())
    }

    /// Whether every iteration of the loop with this counter touches the same element.
    fn is_common(self, at: &Position, counter: ValueId) -> bool {
        let is_common = |atom| {
            self.definitions.precedes(atom, counter)
                || atom != counter && self.definitions.count(atom).is_some()
        };
        self.definitions.offset(at).atoms().all(is_common)
    }

    /// Whether consecutive values of the counter are neither the same element nor neighbours.
    fn is_strided(self, at: &Position, counter: ValueId) -> bool {
        // Expansion that is decided at run time either leaves a subscript as it is or holds it still.
        let offset = self.definitions.offset(at).substituted(&|mut atom| {
            while let Some((Binary::Stretch, subscript, _)) = self.definitions.binary(atom) {
                atom = subscript;
            }
            self.definitions.polynomial(atom)
        });
        let is_opaque =
            |atom| !self.definitions.precedes(atom, counter) && self.definitions.count(atom).is_none();
        offset.atoms().any(is_opaque)
            || offset.split(counter).0.as_constant().is_none_or(|step| step.abs() > 2)
    }

    /// Idle items repeat the work, which only pays if it is done several at a time.
    fn has_simd_form(self, instruction: &Instruction) -> bool {
        match instruction.op {
            Op::Binary(Binary::Div, operand, _) | Op::Unary(Unary::Sqrt, operand) => {
                self.function.scalar_of(operand).is_float()
            }
            Op::Unary(Unary::Abs, _) => true,
            Op::Unary(
                Unary::Exp | Unary::Log | Unary::Sin | Unary::Cos | Unary::Tanh | Unary::Erf | Unary::Erfc,
                operand,
            ) => self.has_vector_math && self.function.scalar_of(operand).is_float(),
            Op::Binary(Binary::Mod, operand, divisor) if self.function.scalar_of(operand).is_float() => {
                let divisor = self.function.constant(divisor).and_then(|divisor| divisor.as_f64());
                divisor.is_some_and(|divisor| divisor.fract() == 0.0 && (divisor as u64).is_power_of_two())
            }
            _ => cost::own_cost(self.function, instruction) <= 1,
        }
    }
}
