//! Tells which loop steps through memory one element at a time, and so should run on neighbouring workers.

use fauve_ir::{Binary, Function, Op, Position, Region, ValueId};

use crate::bounds::Bounds;

/// How many operations a subscript is followed through.
const DEPTH: u32 = 8;

pub struct Strides<'a> {
    pub function: &'a Function,
    pub bounds: &'a Bounds,
}

impl Strides<'_> {
    /// How many accesses move by one element as `index` does. A store counts twice.
    pub fn votes(&self, body: &Region, index: ValueId) -> usize {
        weigh_accesses(body, |at| self.steps_with(at, index))
    }

    /// Whether the accesses that depend on both mostly step with `counter` rather than with `index`.
    pub fn prefers(&self, body: &Region, counter: ValueId, index: ValueId) -> bool {
        let votes = |stepping, other| {
            weigh_accesses(body, |at| {
                self.steps_with(at, stepping)
                    && at.subscripts.iter().any(|&any| self.depends(any, other, DEPTH))
            })
        };
        votes(counter, index) > votes(index, counter)
    }

    fn steps_with(&self, at: &Position, index: ValueId) -> bool {
        let fastest = at.extents.iter().position(|&extent| self.function.whole(extent) != Some(1));
        fastest.is_some_and(|fastest| self.follows(at.subscripts[fastest], index, DEPTH))
    }

    /// Whether `subscript` goes up or down by one as `index` does.
    fn follows(&self, subscript: ValueId, index: ValueId, depth: u32) -> bool {
        use Binary::{Add, Max, Min, Mod, Stretch, Sub};
        let through = |operand: &ValueId| self.follows(*operand, index, depth - 1);
        subscript == index
            || depth > 0
                && match self.bounds.operation(subscript) {
                    Some(Op::Binary(Add | Sub | Min | Max, left, right))
                    | Some(Op::Select { if_true: left, if_false: right, .. }) => {
                        through(left) || through(right)
                    }
                    Some(Op::Binary(Mod, _, period)) if self.function.whole(*period) == Some(2) => false,
                    Some(Op::Binary(Mod | Stretch, operand, _) | Op::Convert(operand)) => through(operand),
                    _ => false,
                }
    }

    fn depends(&self, value: ValueId, index: ValueId, depth: u32) -> bool {
        let mut found = value == index;
        if let Some(op) = self.bounds.operation(value).filter(|_| depth > 0) {
            op.for_each_operand(|&operand| found = found || self.depends(operand, index, depth - 1));
        }
        found
    }
}

fn weigh_accesses(body: &Region, counts: impl Fn(&Position) -> bool) -> usize {
    let mut total = 0;
    body.walk(&mut |instruction| match &instruction.op {
        Op::Load { at, .. } if counts(at) => total += 1,
        Op::Store { at, .. } if counts(at) => total += 2,
        _ => {}
    });
    total
}
