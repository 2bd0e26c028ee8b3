//! Drops a loop that repeats an earlier one, as each use of one mask does to list its true positions.
//!
//!     a = for n [0] (i, s) { s + x[i] }   b = for n [0] (j, t) { t + x[j] }     =>     b = a

use fauve_ir::{For, Function, Instruction, Module, Op, Region, Scalar, Terminator, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::effects::{Summaries, size};

/// How many earlier loops are remembered, and how large they may be.
const WINDOW: usize = 16;
const LARGEST_BODY: usize = 40;

pub fn drop_repeated_loops(module: &mut Module) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut() {
        let mut body = std::mem::take(&mut function.body);
        let (renamed, unset, mut kept) = <(_, _, FxHashSet<_>)>::default();
        collect_kept(&body, &mut kept);
        Finder { function, summaries, renamed, unset, kept }.region(&mut body);
        function.body = body;
    }
}

fn collect_kept(region: &Region, kept: &mut FxHashSet<ValueId>) {
    for Instruction { op, .. } in
        region.instructions.iter().filter(|other| !matches!(other.op, Op::Load { .. }))
    {
        op.for_each_operand(|&value| _ = kept.insert(value));
        op.regions().for_each(|inner| collect_kept(inner, kept));
    }
    kept.extend(region.end.values());
}

struct Finder<'a> {
    function: &'a Function,
    summaries: &'a Summaries,
    renamed: FxHashMap<ValueId, ValueId>,
    /// The extents of each new buffer whose elements are undefined. Any two of one shape are alike.
    unset: FxHashMap<ValueId, Vec<ValueId>>,
    /// Used otherwise than by loads, so that a buffer which stood for two might be copied.
    kept: FxHashSet<ValueId>,
}

impl Finder<'_> {
    fn region(&mut self, region: &mut Region) {
        let mut earlier: Vec<usize> = Vec::new();
        for mut instruction in std::mem::take(&mut region.instructions) {
            instruction.op.for_each_operand_mut(|value| self.rename(value));
            instruction.op.regions_mut().for_each(|inner| self.region(inner));
            if let Op::Allocate { extents, zeroed: false, .. } = &instruction.op {
                self.unset.insert(instruction.results[0], extents.clone());
            }
            if self.summaries.op(&instruction.op).clock {
                earlier.clear();
            } else if self.is_candidate(&instruction) {
                let mut recent = earlier.iter().rev().take(WINDOW).map(|&index| &region.instructions[index]);
                if let Some(first) =
                    recent.find(|first| self.are_alike(first, &instruction, &mut FxHashMap::default()))
                {
                    self.renamed
                        .extend(instruction.results.iter().copied().zip(first.results.iter().copied()));
                    continue;
                }
                earlier.push(region.instructions.len());
            }
            region.instructions.push(instruction);
        }
        region.end.values_mut().iter_mut().for_each(|value| self.rename(value));
    }

    fn rename(&self, value: &mut ValueId) {
        *value = *self.renamed.get(value).unwrap_or(value);
    }

    fn is_candidate(&self, instruction: &Instruction) -> bool {
        let body = match &instruction.op {
            Op::For(counted) => &counted.body,
            // Any other array is better left to fuse with its reader.
            Op::Generate { body, .. }
                if instruction
                    .results
                    .first()
                    .is_some_and(|&first| self.function.scalar_of(first) == Scalar::Bool) =>
            {
                body
            }
            _ => return false,
        };
        let is_only_read =
            |result: &ValueId| !self.function.type_of(*result).is_counted() || !self.kept.contains(result);
        instruction.results.iter().all(is_only_read) && size(body) <= LARGEST_BODY
    }

    /// `twins` gathers, for each value that `second` defines, the one of `first`.
    fn are_alike(
        &self,
        first: &Instruction,
        second: &Instruction,
        twins: &mut FxHashMap<ValueId, ValueId>,
    ) -> bool {
        let is_same_kind = match (&first.op, &second.op) {
            (Op::Unary(left, _), Op::Unary(right, _)) => left == right,
            (Op::Binary(left, ..), Op::Binary(right, ..)) => left == right,
            (Op::For(left), Op::For(right)) => {
                let source = |counted: &For| counted.parallel.as_ref().map(|parallel| parallel.source);
                source(left) == source(right)
            }
            (Op::Convert(_), Op::Convert(_))
            | (Op::Select { .. }, Op::Select { .. })
            | (Op::Load { .. }, Op::Load { .. })
            | (Op::Store { .. }, Op::Store { .. })
            | (Op::If { .. }, Op::If { .. })
            | (Op::Generate { .. }, Op::Generate { .. })
            | (Op::Check { .. }, Op::Check { .. }) => true,
            _ => false,
        };
        let [left, right] = [first, second].map(|instruction| {
            let mut operands = Vec::new();
            instruction.op.for_each_operand(|&value| operands.push(value));
            operands
        });
        is_same_kind
            && self.are_twins(&left, &right, twins)
            && first
                .op
                .regions()
                .zip(second.op.regions())
                .all(|(left, right)| self.are_regions_alike(left, right, twins))
            && self.pair(&first.results, &second.results, twins)
    }

    fn are_regions_alike(
        &self,
        first: &Region,
        second: &Region,
        twins: &mut FxHashMap<ValueId, ValueId>,
    ) -> bool {
        let (Terminator::Yield(left), Terminator::Yield(right)) = (&first.end, &second.end) else {
            return false;
        };
        self.pair(&first.params, &second.params, twins)
            && first.instructions.len() == second.instructions.len()
            && first
                .instructions
                .iter()
                .zip(&second.instructions)
                .all(|(left, right)| self.are_alike(left, right, twins))
            && self.are_twins(left, right, twins)
    }

    fn pair(&self, first: &[ValueId], second: &[ValueId], twins: &mut FxHashMap<ValueId, ValueId>) -> bool {
        twins.extend(second.iter().copied().zip(first.iter().copied()));
        let type_of = |&value: &ValueId| self.function.type_of(value);
        first.iter().map(type_of).eq(second.iter().map(type_of))
    }

    fn are_twins(&self, first: &[ValueId], second: &[ValueId], twins: &FxHashMap<ValueId, ValueId>) -> bool {
        let is_twin = |(left, right): (&ValueId, &ValueId)| {
            left == twins.get(right).unwrap_or(right)
                || self.unset.get(left).is_some_and(|extents| self.unset.get(right) == Some(extents))
        };
        first.len() == second.len() && first.iter().zip(second).all(is_twin)
    }
}
