//! Unrolls tiny loops of constant length inside other loops, so that the loop around them is innermost and
//! can be vectorised, and their subscripts are constants.
//!
//!     for 3 [0] (k, s) { yield s + x[k] }     =>     0 + x[0] + x[1] + x[2]
//!
//! The C compiler unrolls such loops too, and a loop reads better than its copies. So this is only done
//! where later passes gain from it: in parallel loops, and where the copies are very few.

use fauve_ir::{For, Function, Instruction, Module, Op, Region};

use crate::effects::{contains, is_arithmetic, is_loop, is_parallel};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// Up to each count, the most instructions that the copies may have together.
type Budgets = &'static [(i64, usize)];

const OUTSIDE_LOOPS: Budgets = &[(2, 12)];
const IN_A_LOOP: Budgets = &[(3, 60), (4, 24)];
const IN_A_PARALLEL_LOOP: Budgets = &[(9, 400)];

/// A shorter loop is not worth vectorising at the price of more code.
const LONG: i64 = 32;
const LARGEST_BODY: usize = 600;

pub fn unroll_tiny_loops(module: &mut Module) {
    for function in module.functions.values_mut() {
        let is_tiny = |op: &Op| matches!(op, Op::For(counted) if unrolled_size(function, counted, IN_A_PARALLEL_LOOP).is_some());
        if contains(&function.body, &is_tiny) {
            *function = rebuild(function, &mut Unroller(OUTSIDE_LOOPS));
        }
    }
}

struct Unroller(Budgets);

impl<'a> Rewrite<'a> for Unroller {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let inner = match &instruction.op {
            _ if rebuild.in_rare_branch() => self.0,
            Op::For(counted) => match rebuild.source.whole(counted.count) {
                Some(count) if unrolled_size(rebuild.source, counted, self.0).is_some() => {
                    return rebuild.unroll(self, counted, count, &instruction.results);
                }
                Some(..LONG) if self.0 != IN_A_PARALLEL_LOOP => IN_A_LOOP,
                _ if self.0 == IN_A_PARALLEL_LOOP
                    || is_parallel(&instruction.op)
                    || is_innermost_once_unrolled(rebuild.source, counted)
                    || is_sweep(rebuild.source, counted) =>
                {
                    IN_A_PARALLEL_LOOP
                }
                _ => IN_A_LOOP,
            },
            op if is_loop(op) => IN_A_LOOP,
            _ => self.0,
        };
        rebuild.copy(&mut Unroller(inner), instruction)
    }
}

/// Whether a plain loop may turn out to be parallel, with no loop left inside it.
fn is_innermost_once_unrolled(function: &Function, counted: &For) -> bool {
    carries_only_buffers(function, counted)
        && straight_size(function, &counted.body, IN_A_PARALLEL_LOOP).is_some_and(|size| size <= LARGEST_BODY)
}

/// Whether it is a long loop that fills arrays: with scalar work alone, or around another such loop.
fn is_sweep(function: &Function, counted: &For) -> bool {
    let is_long =
        |inner: &For| function.interval(inner.count).most >= LONG && carries_only_buffers(function, inner);
    let is_inner = |inner: &Instruction| matches!(&inner.op, Op::For(inner) if is_long(inner) && inner.initial == counted.body.params[1..]);
    let is_array_work = |op: &Op| matches!(op, Op::Allocate { .. } | Op::Service(_) | Op::Call { .. });
    is_long(counted)
        && (!contains(&counted.body, &is_array_work) || counted.body.instructions.iter().any(is_inner))
}

fn carries_only_buffers(function: &Function, counted: &For) -> bool {
    counted.initial.iter().all(|&value| function.type_of(value).is_buffer())
}

fn unrolled_size(function: &Function, counted: &For, budgets: Budgets) -> Option<usize> {
    let count = function.whole(counted.count)?;
    let &(_, budget) = budgets.iter().find(|budget| count <= budget.0)?;
    if counted.is_marked() {
        return None;
    }
    Some(count as usize * straight_size(function, &counted.body, budgets)?).filter(|&size| size <= budget)
}

/// The size of a region once its loops are unrolled, if it then only computes with scalars.
fn straight_size(function: &Function, region: &Region, budgets: Budgets) -> Option<usize> {
    let size = |op: &Op| match op {
        Op::For(counted) => unrolled_size(function, counted, budgets),
        Op::If { .. } | Op::Block { .. } => {
            op.regions().map(|inner| Some(2 + straight_size(function, inner, budgets)?)).sum()
        }
        Op::Load { .. } | Op::Store { .. } | Op::Pack(_) | Op::Check { .. } | Op::Comment { .. } => Some(1),
        Op::Allocate { extents, .. } => {
            extents.iter().all(|&extent| function.whole(extent).is_some()).then_some(1)
        }
        _ => is_arithmetic(op).then_some(1),
    };
    region.instructions.iter().map(|instruction| size(&instruction.op)).sum()
}
