//! Loads an element before the branch that needs it, where it certainly exists, so that the branch can
//! become a selection. Vector units cannot load bytes under a mask.
//!
//!     a = load x[i + 1]   if c { load x[i] }     =>     a = load x[i + 1]   b = load x[i]   if c { b }

use fauve_ir::{Function, Instruction, Module, Op, Position, Region, Scalar, ValueId};

use crate::access::Definitions;
use crate::effects::{contains, is_loop, size};

const LARGEST_BRANCH: usize = 12;

pub fn speculate_loads(module: &mut Module) {
    for function in module.functions.values_mut() {
        let definitions = &Definitions::of(function);
        let mut body = std::mem::take(&mut function.body);
        body.walk_mut(&mut |instruction| match &mut instruction.op {
            Op::For(counted) if !contains(&counted.body, &is_loop) => {
                hoist(function, definitions, &mut counted.body)
            }
            _ => {}
        });
        function.body = body;
    }
}

fn hoist(function: &Function, definitions: &Definitions, body: &mut Region) {
    // Only a load that has run shows that a buffer has the shape in which another sees it.
    let mut shapes: Vec<(ValueId, Vec<ValueId>)> = Vec::new();
    for mut instruction in std::mem::take(&mut body.instructions) {
        match &mut instruction.op {
            Op::Load { buffer, at } if function.scalar_of(*buffer) != Scalar::Box => {
                shapes.push((*buffer, at.extents.clone()))
            }
            Op::If { then, otherwise, rare: false, .. } if size(then) + size(otherwise) <= LARGEST_BRANCH => {
                let exists = |buffer, at: &Position| {
                    definitions.is_within(at)
                        && shapes.iter().any(|shape| shape.0 == buffer && shape.1 == at.extents)
                };
                let is_safe = |inner: &mut Instruction| matches!(&inner.op, Op::Load { buffer, at } if exists(*buffer, at));
                for branch in [then, otherwise] {
                    body.instructions.extend(branch.instructions.extract_if(.., is_safe));
                }
            }
            _ => {}
        }
        body.instructions.push(instruction);
    }
}
