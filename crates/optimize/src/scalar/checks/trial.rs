//! Builds the fast version of a nest, and gathers the conditions under which it is right.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, Instruction, Interval, Op, Region, Scalar, Terminator, Unary, ValueId};
use rustc_hash::FxHashMap;

use super::subscripts::wanted_limits;
use crate::effects::exits;
use crate::rebuild::{Flow, Rebuild, Rewrite};
use crate::scalar::extents::Hypothesis;

pub struct Trial {
    /// Yields the nest's results.
    pub fast: Region,
    pub conditions: Vec<Condition>,
    /// Whether `fast` differs from the nest only in lacking checks.
    pub only_checks: bool,
}

/// Values of `fast` that do not depend on the iteration.
pub struct Condition {
    pub needed: ValueId,
    /// It is needed only if each of these has its outcome, since its test lies in their branches.
    pub branches: Vec<(ValueId, bool)>,
}

impl Trial {
    /// `None` if nothing can be gained.
    pub fn run<'a>(
        rebuild: &mut Rebuild<'a>,
        nest: &'a Instruction,
        hypothesis: &Hypothesis,
        definitions: &SecondaryMap<ValueId, Option<&'a Op>>,
    ) -> Option<Trial> {
        let wanted = wanted_limits(rebuild.source, definitions, &nest.op);
        let mut hypothesis = hypothesis.clone();
        loop {
            let mut optimist = Optimist {
                first_inner: rebuild.next_value(),
                hypothesis: &mut hypothesis,
                wanted: wanted.inside.iter().copied().collect(),
                conditions: Vec::new(),
                branches: FxHashMap::default(),
                only_checks: true,
            };
            rebuild.builder.open();
            wanted.outside.iter().for_each(|&(value, limit)| optimist.suppose_small(rebuild, value, limit));
            let flow = rebuild.copy(&mut optimist, nest).map_continue(|()| rebuild.values(&nest.results));
            let fast = rebuild.close(flow);
            let Optimist { conditions, only_checks, .. } = optimist;
            if hypothesis.is_confirmed() {
                return (!conditions.is_empty()).then_some(Trial { fast, conditions, only_checks });
            }
        }
    }
}

struct Optimist<'b> {
    first_inner: ValueId,
    hypothesis: &'b mut Hypothesis,
    wanted: FxHashMap<ValueId, i64>,
    conditions: Vec<Condition>,
    /// Those around each test that all iterations take, or none.
    branches: FxHashMap<*const Instruction, Vec<(ValueId, bool)>>,
    only_checks: bool,
}

impl Optimist<'_> {
    fn note_branches(&mut self, rebuild: &mut Rebuild, op: &Op) {
        let Op::If { condition, then, otherwise, rare: false } = op else { return };
        let condition = rebuild.value(*condition);
        for (arm, holds) in
            [(then, true), (otherwise, false)].into_iter().filter(|_| condition < self.first_inner)
        {
            arm.walk(&mut |inner| {
                if matches!(inner.op, Op::Check { .. } | Op::If { rare: true, .. }) {
                    self.branches.entry(inner).or_default().push((condition, holds));
                }
            });
        }
    }

    /// Arranges that `condition` has the `wanted` value in every iteration, if a guard can.
    fn ensure(&mut self, rebuild: &mut Rebuild, condition: ValueId, wanted: bool) -> bool {
        let guard = rebuild.builder.guard(condition, wanted, self.first_inner);
        self.conditions.extend(guard.map(|needed| Condition { needed, branches: Vec::new() }));
        guard.is_some()
    }

    /// Arranges that a double is whole and no larger than `limit`, if a guard can.
    fn suppose_small(&mut self, rebuild: &mut Rebuild, source: ValueId, limit: i64) {
        let value = rebuild.value(source);
        let is_whole = rebuild.builder.unary(Unary::IsWhole, value);
        if rebuild.builder.truth(is_whole) != Some(true) {
            if !self.ensure(rebuild, is_whole, true) {
                return;
            }
            rebuild.builder.assume(is_whole, true);
            self.only_checks = false;
        }
        let index = rebuild.builder.convert(value, Scalar::Index);
        let (least, most) = (rebuild.builder.index(-limit), rebuild.builder.index(limit));
        let (above, below) = (
            rebuild.builder.binary(Binary::Le, least, index),
            rebuild.builder.binary(Binary::Le, index, most),
        );
        let is_small = rebuild.builder.binary(Binary::And, above, below);
        if rebuild.builder.truth(is_small) != Some(true) && self.ensure(rebuild, is_small, true) {
            rebuild.builder.assume_interval(index, Interval::new(-limit, limit));
            self.only_checks = false;
        }
    }
}

impl<'a> Rewrite<'a> for Optimist<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let test = match instruction.op {
            _ if rebuild.in_rare_branch() => None,
            Op::Check { condition, .. } => Some((rebuild.value(condition), true)),
            Op::If { condition, rare: true, .. } => Some((rebuild.value(condition), false)),
            _ => None,
        };
        if let Some((condition, wanted)) = test
            && rebuild.builder.truth(condition).is_none()
            && self.ensure(rebuild, condition, wanted)
        {
            let added = self.conditions.last_mut().expect("the test has a guard");
            added.branches = self.branches.remove(&std::ptr::from_ref(instruction)).unwrap_or_default();
            if let Op::If { then, otherwise, .. } = &instruction.op {
                self.only_checks &= matches!(then.end, Terminator::Unreachable) && !exits(then);
                let values = rebuild.splice(self, otherwise)?;
                rebuild.bind_all(&instruction.results, &values);
            }
            return Flow::Continue(());
        }
        self.note_branches(rebuild, &instruction.op);
        rebuild.copy(self, instruction)?;
        if let Some((result, &limit)) =
            instruction.results.first().and_then(|&result| Some((result, self.wanted.get(&result)?)))
        {
            self.suppose_small(rebuild, result, limit);
        }
        Flow::Continue(())
    }

    fn invariant(&mut self, rebuild: &mut Rebuild<'a>, param: ValueId, initial: ValueId) -> Option<ValueId> {
        self.hypothesis.invariant(rebuild, param, initial)
    }

    fn enter_loop(&mut self, rebuild: &mut Rebuild<'a>, body: &'a Region) {
        self.hypothesis.enter_loop(rebuild, body);
    }

    fn leave_loop(&mut self, rebuild: &mut Rebuild<'a>, body: &'a Region, yielded: &[ValueId]) {
        self.hypothesis.leave_loop(rebuild, body, yielded);
    }
}
