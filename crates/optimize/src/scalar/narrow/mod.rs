//! Holds as an `Index` each double that a loop carries, a branch joins, or a function takes or returns, if
//! it is always whole and small.
//!
//!     loop [0.0] (k: f64) { ... yield k + 1.0 }     =>     loop [0] (k: index) { ... yield k + 1 }
//!
//! The builder does the same for straight code. This pass adds the fixpoint that loops and recursion need,
//! and also finds limits for the `Index` values in those places.

mod analysis;
mod arithmetic;
mod bound;
mod conditions;

use cranelift_entity::SecondaryMap;
use fauve_ir::{Function, FunctionId, Instruction, Interval, Module, Op, Type, ValueId};

use self::analysis::Limits;
use crate::rebuild::{Flow, Rebuild, Rewrite};

pub fn narrow_whole_doubles(module: &mut Module) {
    let limits = analysis::find_limits(module);
    for (id, function) in &mut module.functions {
        let mut narrowed = Vec::new();
        for &(value, found) in &limits[id].joined {
            if function.type_of(value) == Type::INDEX {
                let Interval { least, most } = function.interval(value).meet(found);
                function.values[value].bounds = Some((least, most));
            } else {
                narrowed.push((value, found));
            }
        }
        *function = narrow(function, &narrowed, id, &limits);
    }
}

fn narrow(
    source: &Function,
    narrowed: &[(ValueId, Interval)],
    id: FunctionId,
    limits: &SecondaryMap<FunctionId, Limits>,
) -> Function {
    let mut rebuild = Rebuild::new(source);
    rebuild.narrowed = narrowed.iter().copied().collect();
    for (&param, ty) in
        source.body.params.iter().zip(retyped(rebuild.types(&source.body.params), &limits[id].params))
    {
        let value = rebuild.builder.param(ty);
        rebuild.bind_widened(param, value);
    }
    rebuild.builder.function.results = retyped(source.results.clone(), &limits[id].results);
    rebuild.finish(&mut Calls(limits))
}

fn retyped(mut types: Vec<Type>, are_indices: &[bool]) -> Vec<Type> {
    types.iter_mut().zip(are_indices).filter(|pair| *pair.1).for_each(|(ty, _)| *ty = Type::INDEX);
    types
}

/// Brings each call in line with its callee's new types.
struct Calls<'b>(&'b SecondaryMap<FunctionId, Limits>);

impl<'a> Rewrite<'a> for Calls<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let Op::Call { function, ref arguments } = instruction.op else {
            return rebuild.copy(self, instruction);
        };
        let (values, types) =
            (rebuild.values(arguments), retyped(rebuild.types(arguments), &self.0[function].params));
        let arguments = rebuild.converted(&values, &types);
        let types = retyped(rebuild.types(&instruction.results), &self.0[function].results);
        for (&result, value) in
            instruction.results.iter().zip(rebuild.builder.push(Op::Call { function, arguments }, &types))
        {
            rebuild.bind_widened(result, value);
        }
        Flow::Continue(())
    }
}
