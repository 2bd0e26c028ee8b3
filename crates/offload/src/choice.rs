//! The library's choices between an algorithm for the device and one for the host.
//!
//!     if device_choice(x, ...) { device } else { host }   =>   host
//!
//! `place` makes a test of each choice that it meets. Inside a kernel a worker is on its own, as a thread is.

use fauve_ir::{Argument, Builder, DEVICE_CHOICE, Op, Region, Terminator, ValueId};
use rustc_hash::FxHashMap;

use crate::code::{for_each_region_mut, substitute};

/// The operands of `DEVICE_CHOICE`.
pub struct Choice {
    pub buffer: ValueId,
    pub length: ValueId,
    pub is_long: ValueId,
    pub work_each: ValueId,
}

impl Choice {
    pub fn of(op: &Op) -> Option<Choice> {
        use Argument::Plain;
        let Op::Service(service) = op else { return None };
        match service.arguments[..] {
            [Plain(buffer), Plain(length), Plain(is_long), Plain(work_each)]
                if &*service.name == DEVICE_CHOICE =>
            {
                Some(Choice { buffer, length, is_long, work_each })
            }
            _ => None,
        }
    }
}

/// Keeps only the host's side of each choice that a region makes.
pub fn choose_host(builder: &mut Builder, body: &mut Region) {
    let (never, mut same) = (builder.bool(false), FxHashMap::default());
    body.walk(&mut |instruction| {
        same.extend(Choice::of(&instruction.op).map(|_| (instruction.results[0], never)))
    });
    if same.is_empty() {
        return;
    }
    substitute(body, &same);
    for_each_region_mut(body, &mut |region| {
        for mut instruction in std::mem::take(&mut region.instructions) {
            match &mut instruction.op {
                Op::If { condition, otherwise, .. } if *condition == never && otherwise.yields() => {
                    region.instructions.append(&mut otherwise.instructions);
                    same.extend(
                        instruction.results.iter().copied().zip(otherwise.end.values().iter().copied()),
                    );
                    continue;
                }
                Op::If { condition, then, .. } if *condition == never => {
                    *then = Region { end: Terminator::Unreachable, ..Region::default() }
                }
                op if Choice::of(op).is_some() => continue,
                _ => {}
            }
            region.instructions.push(instruction);
        }
    });
    substitute(body, &same);
}
