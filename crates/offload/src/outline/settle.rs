//! Leaves a kernel's loop once a flag that never comes back has frozen all that is wanted of it.
//!
//!     for k { active = active & c; n = n + active }   =>   for k { was = active; ...; if !was { break } }
//!
//! Vectorised code masks the elements that have finished, since it cannot stop for them. A worker can.

use fauve_ir::{Binary, Builder, For, Function, Instruction, Op, Region, Terminator, Type, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{contains, edit, for_each_region_mut, yielding};

/// A loop this short is better unrolled.
const SHORT_LOOP: i64 = 16;

pub fn leave_settled_loops(function: &mut Function) {
    let uses = function.body.use_counts();
    edit(function, |builder, body| {
        for_each_region_mut(body, &mut |region| {
            for instruction in &mut region.instructions {
                let Op::For(counted) = &instruction.op else { continue };
                let wanted: Vec<bool> =
                    instruction.results.iter().map(|result| uses.contains_key(result)).collect();
                let function = &builder.function;
                let mut flags =
                    counted.body.params[1..].iter().filter(|&&param| function.type_of(param) == Type::BOOL);
                if function.interval(counted.count).most > SHORT_LOOP
                    && let Some(&flag) = flags.find(|&&flag| settles(function, counted, flag, &wanted))
                {
                    leave_unless(builder, instruction, flag);
                }
            }
        })
    });
}

/// What an iteration computes when it starts with a flag that is false.
#[derive(Default)]
struct Idle {
    zeros: FxHashSet<ValueId>,
    same: FxHashMap<ValueId, ValueId>,
}

impl Idle {
    fn value(&self, value: ValueId) -> ValueId {
        self.same.get(&value).copied().unwrap_or(value)
    }

    fn is_zero(&self, value: ValueId) -> bool {
        self.zeros.contains(&self.value(value))
    }

    /// Returns whether the instruction is sure to have no effect.
    fn step(&mut self, function: &Function, Instruction { results, op, .. }: &Instruction) -> bool {
        let passed_on = match *op {
            Op::Convert(x) if self.is_zero(x) => return self.zeros.insert(results[0]),
            Op::Binary(Binary::And, x, y) if self.is_zero(x) || self.is_zero(y) => {
                return self.zeros.insert(results[0]);
            }
            Op::Binary(Binary::Add | Binary::Sub, x, y)
                if self.is_zero(y) && function.type_of(x) == function.type_of(results[0]) =>
            {
                vec![x]
            }
            Op::Binary(Binary::Add, x, y)
                if self.is_zero(x) && function.type_of(y) == function.type_of(results[0]) =>
            {
                vec![y]
            }
            Op::Select { condition, if_false, .. } if self.is_zero(condition) => vec![if_false],
            Op::If { condition, ref otherwise, .. }
                if self.is_zero(condition) && otherwise.instructions.is_empty() =>
            {
                if !otherwise.yields() {
                    return false;
                }
                otherwise.end.values().to_vec()
            }
            _ => return op.regions().all(Region::yields) && !contains(op, &has_effect),
        };
        for (&result, value) in results.iter().zip(passed_on) {
            self.same.insert(result, self.value(value));
        }
        true
    }
}

fn has_effect(op: &Op) -> bool {
    matches!(op, Op::Store { .. } | Op::Check { .. } | Op::Barrier { .. })
        || matches!(op, Op::Service(service) if service.is_atomic())
        || op.regions().any(|inner| !inner.yields())
}

fn settles(function: &Function, counted: &For, flag: ValueId, wanted: &[bool]) -> bool {
    let mut idle = Idle::default();
    idle.zeros.insert(flag);
    let body = &counted.body;
    let is_quiet =
        body.yields() && body.instructions.iter().all(|instruction| idle.step(function, instruction));
    let stays = |((&param, &next), &is_wanted): ((&ValueId, &ValueId), &bool)| match param == flag {
        true => idle.is_zero(next),
        false => !is_wanted || idle.value(next) == param,
    };
    is_quiet && body.params[1..].iter().zip(body.end.values()).zip(wanted).all(stays)
}

/// The test follows one idle iteration, as adding zero may still change the sign of a zero.
fn leave_unless(builder: &mut Builder, instruction: &mut Instruction, flag: ValueId) {
    let label = builder.function.new_label();
    let mut inner = instruction.clone();
    let Op::For(counted) = &mut inner.op else { unreachable!("it is a loop") };
    let leave = Region {
        end: Terminator::Exit { label, values: counted.body.end.values().to_vec() },
        ..Region::default()
    };
    let op =
        Op::If { condition: flag, then: yielding(Vec::new(), Vec::new()), otherwise: leave, rare: false };
    counted.body.instructions.push(Instruction { results: Vec::new(), op, origin: None });
    for result in &mut inner.results {
        *result = builder.function.new_value_like(*result);
    }
    let results = inner.results.clone();
    instruction.op = Op::Block { label, body: yielding(vec![inner], results) };
}
