//! The work of a shared loop that is the same for every item, such as a time and a force that varies with it.

use fauve_ir::{For, Function, Instruction, Op, Region, ValueId};
use rustc_hash::FxHashSet;

use crate::access::cost;
use crate::effects::is_arithmetic;
use crate::rebuild::{Flow, Rebuild, Verbatim};

/// It is done once in each iteration, before the items take their steps.
#[derive(Default)]
pub(super) struct Clock<'a> {
    pub initial: Vec<ValueId>,
    params: Vec<ValueId>,
    next: Vec<ValueId>,
    instructions: Vec<&'a Instruction>,
}

impl<'a> Clock<'a> {
    /// Empty unless that work is slow. `group` is the body of the loop over the items.
    pub fn of(function: &Function, counted: &'a For, group: &Region) -> Self {
        if !counted.body.yields() {
            return Clock::default();
        }
        let mut inside = group.defined();
        inside.remove(&counted.body.params[0]);
        let (params, next) = (&counted.body.params[1..], counted.body.end.values());
        let starts_outside = |&at: &usize| !inside.contains(&counted.initial[at]);
        let mut carried: Vec<usize> = (0..next.len()).filter(starts_outside).collect();
        loop {
            let mut differing = inside.clone();
            carried.iter().for_each(|&at| _ = differing.remove(&params[at]));
            let instructions = common_instructions(&counted.body, &mut differing);
            let before = carried.len();
            carried.retain(|&at| !differing.contains(&next[at]));
            if carried.len() < before {
                continue;
            }
            let is_slow = instructions.iter().any(|own| cost::own_cost(function, own) >= cost::DIVISION);
            let pick = |values: &[ValueId]| carried.iter().map(|&at| values[at]).collect();
            let clock = Clock {
                initial: pick(&counted.initial),
                params: pick(params),
                next: pick(next),
                instructions,
            };
            return if is_slow { clock } else { Clock::default() };
        }
    }

    pub fn is_empty(&self) -> bool {
        self.instructions.is_empty()
    }

    pub fn has(&self, instruction: &Instruction) -> bool {
        self.instructions.iter().any(|&own| std::ptr::eq(own, instruction))
    }

    /// Binds the results of its instructions, and gives its next state.
    pub fn tick(&self, rebuild: &mut Rebuild<'a>, state: &[ValueId]) -> Flow<Vec<ValueId>> {
        rebuild.bind_all(&self.params, state);
        for &instruction in &self.instructions {
            rebuild.splice_part(&mut Verbatim, std::slice::from_ref(instruction))?;
        }
        Flow::Continue(rebuild.values(&self.next))
    }
}

/// Those that use no value that differs between items. Their results are taken out of `differing`.
fn common_instructions<'a>(body: &'a Region, differing: &mut FxHashSet<ValueId>) -> Vec<&'a Instruction> {
    let mut is_guarded = false;
    let is_common = |instruction: &&Instruction| {
        let op = &instruction.op;
        is_guarded |= matches!(op, Op::Check { .. }) || op.regions().next().is_some();
        (is_arithmetic(op) || matches!(op, Op::Load { .. }) && !is_guarded)
            && !op.has_operand(|operand| differing.contains(&operand))
            && differing.remove(&instruction.results[0])
    };
    body.instructions.iter().filter(is_common).collect()
}
