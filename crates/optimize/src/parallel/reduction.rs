//! Recognises a carried scalar that a loop only ever combines with other values, by one operator.
//!
//! The running value may pass through selections, branches and inner loops, but nothing else may read it.

use fauve_ir::{Binary, Constant, For, Function, Instruction, Label, Op, Region, Terminator, Type, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

/// The operator that reduces the value which a `For` with this body carries at `position`.
pub(super) fn operator(function: &Function, body: &Region, position: usize) -> Option<Binary> {
    let chain = Chain::follow(function, body, position)?;
    chain.operator.filter(|_| chain.comparisons.is_empty())
}

/// Rewrites `if x > best, best = x; end` as `best = max(best, x)`, where that makes `best` a reduction.
/// The two differ if `best` starts as NaN, so a loop needs a constant start or a directive.
pub(super) fn spell_out_extremes(function: &Function, counted: &mut For, is_directive: bool) {
    for (position, &first) in counted.initial.iter().enumerate() {
        let is_number = !function.scalar_of(first).is_float()
            || function.constant(first).and_then(Constant::as_f64).is_some_and(|first| !first.is_nan());
        if function.type_of(first).is_counted()
            || function.type_of(first) == Type::BOOL
            || !is_number && !is_directive
        {
            continue;
        }
        let Some(mut extremes) = Chain::follow(function, &counted.body, position).map(|chain| chain.extremes)
        else {
            continue;
        };
        counted.body.walk_mut(&mut |instruction| {
            if let Some(extreme) = instruction.results.first().and_then(|result| extremes.remove(result)) {
                instruction.op = extreme;
            }
        });
        // The comparisons are unused now, but would still read the running value.
        let uses = counted.body.use_counts();
        drop_unused_comparisons(&mut counted.body, &uses);
    }
}

fn drop_unused_comparisons(region: &mut Region, uses: &FxHashMap<ValueId, usize>) {
    region.instructions.retain_mut(|instruction| {
        instruction.op.regions_mut().for_each(|inner| drop_unused_comparisons(inner, uses));
        !matches!(instruction.op, Op::Binary(Binary::Lt | Binary::Le, ..))
            || uses.contains_key(&instruction.results[0])
    });
}

/// Each method gives `None` on finding a use that a reduction cannot have.
struct Chain<'a> {
    function: &'a Function,
    /// The running value at each of its stages.
    partial: FxHashSet<ValueId>,
    operator: Option<Binary>,
    /// For each open block, which values of each exit so far are partial.
    blocks: FxHashMap<Label, Vec<Vec<bool>>>,
    /// The smaller and the larger side of each comparison with the running value.
    comparisons: FxHashMap<ValueId, [ValueId; 2]>,
    /// What each selection between the sides of such a comparison amounts to.
    extremes: FxHashMap<ValueId, Op>,
}

impl<'a> Chain<'a> {
    fn follow(function: &'a Function, body: &Region, position: usize) -> Option<Self> {
        let partial = FxHashSet::from_iter([body.params[position + 1]]);
        let (blocks, comparisons, extremes) = Default::default();
        let mut chain = Self { function, partial, operator: None, blocks, comparisons, extremes };
        chain.iteration(body, &body.params[1..])?;
        let mut tests = 0;
        body.for_each_use(&mut |value| tests += usize::from(chain.comparisons.contains_key(&value)));
        (tests == chain.extremes.len()).then_some(chain)
    }

    fn marks(&self, values: &[ValueId]) -> Vec<bool> {
        values.iter().map(|value| self.partial.contains(value)).collect()
    }

    /// Which of the yielded values are partial: one list if the region yields, else none.
    fn region(&mut self, region: &Region) -> Option<Vec<Vec<bool>>> {
        region.instructions.iter().try_for_each(|instruction| self.step(instruction))?;
        let marks = self.marks(region.end.values());
        match &region.end {
            Terminator::Yield(_) => return Some(vec![marks]),
            Terminator::Exit { label, .. } => self.blocks.get_mut(label)?.push(marks),
            Terminator::Unreachable => {}
        }
        Some(Vec::new())
    }

    fn iteration(&mut self, body: &Region, carried: &[ValueId]) -> Option<()> {
        self.region(body)?.iter().all(|marks| *marks == self.marks(carried)).then_some(())
    }

    fn join(&mut self, arrivals: &[Vec<bool>], results: &[ValueId]) -> Option<()> {
        let Some(first) = arrivals.first() else { return Some(()) };
        self.partial
            .extend(results.iter().zip(first).filter(|(_, partial)| **partial).map(|(&result, _)| result));
        arrivals.iter().all(|marks| marks == first).then_some(())
    }

    fn step(&mut self, instruction: &Instruction) -> Option<()> {
        let results = &instruction.results;
        match &instruction.op {
            &Op::Binary(Binary::Lt | Binary::Le, small, large)
                if self.marks(&[small, large]).contains(&true) =>
            {
                self.comparisons.insert(results[0], [small, large]);
                Some(())
            }
            &Op::Select { condition, if_true, if_false } if self.comparisons.contains_key(&condition) => {
                // A comparison with NaN is false, and must then keep the running value.
                self.partial.contains(&if_false).then_some(())?;
                let sides = self.comparisons[&condition];
                let orders = [(Binary::Max, [if_false, if_true]), (Binary::Min, [if_true, if_false])];
                let (operator, _) = orders.into_iter().find(|(_, order)| *order == sides)?;
                self.extremes.insert(results[0], Op::Binary(operator, if_false, if_true));
                self.combine(operator, if_false, if_true, results[0])
            }
            &Op::Binary(operator, left, right) => self.combine(operator, left, right, results[0]),
            Op::Select { condition, if_true, if_false } if !self.partial.contains(condition) => {
                self.join(&[self.marks(&[*if_true]), self.marks(&[*if_false])], results)
            }
            Op::If { condition, then, otherwise, .. } if !self.partial.contains(condition) => {
                let arrivals = [self.region(then)?, self.region(otherwise)?].concat();
                self.join(&arrivals, results)
            }
            Op::Block { label, body } => {
                self.blocks.insert(*label, Vec::new());
                let arrivals = [self.region(body)?, self.blocks.remove(label)?].concat();
                self.join(&arrivals, results)
            }
            Op::For(counted) if !self.partial.contains(&counted.count) => {
                let initial = [self.marks(&counted.initial)];
                self.join(&initial, &counted.body.params[1..])?;
                self.iteration(&counted.body, &counted.body.params[1..])?;
                self.join(&initial, results)
            }
            Op::Loop { initial, body } => {
                self.join(&[self.marks(initial)], &body.params)?;
                self.iteration(body, &body.params)
            }
            other => {
                let mut is_read = false;
                let mut read = |value: ValueId| is_read |= self.partial.contains(&value);
                other.for_each_operand(|&value| read(value));
                other.regions().for_each(|region| region.for_each_use(&mut read));
                (!is_read).then_some(())
            }
        }
    }

    fn combine(&mut self, operator: Binary, left: ValueId, right: ValueId, result: ValueId) -> Option<()> {
        let (running, operator) =
            match (self.partial.contains(&left), self.partial.contains(&right), operator) {
                (false, false, _) => return Some(()),
                (true, true, _) => return None,
                (true, false, Binary::Sub) => (left, Binary::Add),
                (true, false, Binary::WrapSub) => (left, Binary::WrapAdd),
                (true, false, _) => (left, operator),
                (false, true, _) => (right, operator),
            };
        let is_associative = matches!(
            operator,
            Binary::Add
                | Binary::Mul
                | Binary::Min
                | Binary::Max
                | Binary::And
                | Binary::Or
                | Binary::WrapAdd
                | Binary::WrapMul
        );
        let keeps_type = self.function.type_of(running) == self.function.type_of(result);
        self.partial.insert(result);
        (is_associative && keeps_type && *self.operator.get_or_insert(operator) == operator).then_some(())
    }
}
