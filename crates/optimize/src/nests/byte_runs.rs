//! Loads neighbouring bytes as one word, in a loop that steps over them by whole words. Vector lanes then shift and
//! mask, where they would shuffle each byte into place.
//!
//!     for n (i) { x[8i] + .. + x[8i + 3] }     =>     for n (i) { w = load x[8i]   (w & 255) + .. + (w >> 24) }
//!
//! A word holds only bytes that the loop reads anyway. No pass may follow that forwards loads.

use fauve_ir::{Binary, Constant, Function, Instruction, Module, Op, Scalar, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::access::{Definitions, Polynomial};
use crate::effects::{contains, is_loop};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

const BYTES: i128 = 4;
const WORD: Type = Type::Scalar(Scalar::U32);
/// A shorter loop is not vectorised.
const LONG: i64 = 16;

pub(crate) fn load_byte_runs(module: &mut Module) {
    for function in module.functions.values_mut() {
        let (definitions, mut packer) = (Definitions::of(function), Packer::default());
        function.body.walk(&mut |instruction| packer.survey(function, &definitions, instruction));
        if !packer.places.is_empty() {
            *function = rebuild(function, &mut packer);
        }
    }
}

#[derive(Default)]
struct Packer {
    /// For the result of a byte's load: that of the first byte of its word, and its own place in the word.
    places: FxHashMap<ValueId, (ValueId, i64)>,
    words: FxHashMap<ValueId, ValueId>,
}

/// Loads from one buffer at constant distances from each other.
struct Run {
    buffer: ValueId,
    offset: Polynomial,
    loads: Vec<(i128, ValueId)>,
}

impl Packer {
    fn survey(&mut self, function: &Function, definitions: &Definitions, instruction: &Instruction) {
        let Op::For(counted) = &instruction.op else { return };
        let hides_work = |op: &Op| {
            is_loop(op) || op.regions().any(|inner| contains(inner, &|op| matches!(op, Op::Load { .. })))
        };
        let is_long = counted.parallel.is_some() && function.interval(counted.count).most >= LONG;
        if !is_long || contains(&counted.body, &|op| hides_work(op) || matches!(op, Op::Check { .. })) {
            return;
        }
        let (counter, mut runs) = (counted.body.params[0], Vec::<Run>::new());
        for Instruction { op, results, .. } in &counted.body.instructions {
            let Op::Load { buffer, at } = op else { continue };
            let offset = definitions.offset(at);
            let steps_by_words =
                offset.split(counter).0.as_constant().is_some_and(|step| step > 0 && step % BYTES == 0);
            if function.scalar_of(results[0]) != Scalar::U8
                || !steps_by_words
                || !definitions.precedes(*buffer, counter)
            {
                continue;
            }
            let distance =
                |run: &Run| (&offset - &run.offset).as_constant().filter(|_| run.buffer == *buffer);
            match runs.iter_mut().find_map(|run| Some((distance(run)?, run))) {
                Some((distance, run)) => run.loads.push((distance, results[0])),
                None => runs.push(Run { buffer: *buffer, offset, loads: vec![(0, results[0])] }),
            }
        }
        runs.into_iter().for_each(|run| self.cover(run));
    }

    /// Takes all of a run or none. Its last word may overlap the one before.
    fn cover(&mut self, Run { mut loads, .. }: Run) {
        loads.sort_unstable();
        let size = BYTES as usize;
        if loads.len() >= size && loads.windows(2).all(|pair| pair[1].0 == pair[0].0 + 1) {
            for (position, &(_, result)) in loads.iter().enumerate() {
                let first = (position / size * size).min(loads.len() - size);
                self.places.insert(result, (loads[first].1, (position - first) as i64));
            }
        }
    }
}

impl<'a> Rewrite<'a> for Packer {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let place = instruction.results.first().and_then(|result| self.places.get(result));
        let (Op::Load { buffer, at }, Some(&(first, byte))) = (&instruction.op, place) else {
            return rebuild.copy(self, instruction);
        };
        let word = *self.words.entry(first).or_insert_with(|| {
            let (buffer, mut at) = (rebuild.value(*buffer), rebuild.position(at));
            at.subscripts[0] = rebuild.with_constant(Binary::Sub, at.subscripts[0], byte);
            rebuild.builder.push(Op::Load { buffer, at }, &[WORD])[0]
        });
        let lowered = rebuild.with_constant(Binary::Shift, word, -8 * byte);
        let mask = rebuild.builder.constant(WORD, Constant::Whole(255));
        let wide = rebuild.builder.binary(Binary::And, lowered, mask);
        let result = rebuild.builder.convert(wide, Scalar::U8);
        rebuild.bind(instruction.results[0], result);
        Flow::Continue(())
    }
}
