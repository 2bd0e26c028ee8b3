//! Tells a function what all of its calls agree on: that an argument is a constant, or equals another.
//!
//!     call @f [n, n, 2.0]     =>     @f uses its first parameter for the second, and 2.0 for the third
//!
//! A parameter that is no longer read is left to the removal of dead code.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Constant, Function, FunctionId, Module, Op};

use crate::calls::CallGraph;
use crate::rebuild::{Rebuild, Verbatim};

/// What holds of one argument at every call seen so far.
#[derive(Clone, Default)]
struct Agreement {
    constant: Option<Constant>,
    /// The positions of the earlier arguments that are the same value.
    equals: Vec<usize>,
}

pub fn propagate_arguments(module: &mut Module) {
    let graph = CallGraph::of(module);
    let mut agreed = SecondaryMap::<FunctionId, Option<Vec<Agreement>>>::new();
    for &id in graph.bottom_up.iter().rev() {
        if let Some(mut agreements) = agreed[id].take().filter(|_| id != module.entry.function) {
            if graph.is_recursive(id) {
                keep_passed_on(module, &graph, id, &mut agreements);
            }
            module.functions[id] = specialize(&module.functions[id], &agreements);
        }
        observe_calls(&module.functions[id], &mut agreed);
    }
}

/// In a recursion, an agreement only survives calls that pass the parameter on as it came.
fn keep_passed_on(module: &Module, graph: &CallGraph, id: FunctionId, agreements: &mut [Agreement]) {
    for &caller in graph.bottom_up.iter().take_while(|&&caller| caller != id).chain([&id]) {
        module.functions[caller].body.walk(&mut |instruction| {
            let Op::Call { function, arguments } = &instruction.op else { return };
            if *function == id {
                let is_passed_on = |position: usize| {
                    caller == id && arguments[position] == module.functions[id].body.params[position]
                };
                for (position, agreement) in agreements.iter_mut().enumerate() {
                    agreement.equals.retain(|&other| is_passed_on(other));
                    if !is_passed_on(position) {
                        *agreement = Agreement::default();
                    }
                }
            }
        });
    }
}

fn observe_calls(caller: &Function, agreed: &mut SecondaryMap<FunctionId, Option<Vec<Agreement>>>) {
    caller.body.walk(&mut |instruction| {
        let Op::Call { function, arguments } = &instruction.op else { return };
        let seen = arguments.iter().enumerate().map(|(position, &argument)| Agreement {
            constant: caller.constant(argument).cloned(),
            equals: (0..position).filter(|&other| arguments[other] == argument).collect(),
        });
        let Some(agreements) = &mut agreed[*function] else {
            return agreed[*function] = Some(seen.collect());
        };
        for (agreement, seen) in agreements.iter_mut().zip(seen) {
            agreement.constant.take_if(|constant| seen.constant.as_ref() != Some(constant));
            agreement.equals.retain(|other| seen.equals.contains(other));
        }
    });
}

fn specialize(source: &Function, agreements: &[Agreement]) -> Function {
    let mut rebuild = Rebuild::new(source);
    for (&param, agreement) in source.body.params.iter().zip(agreements) {
        let ty = source.type_of(param);
        rebuild.param(param);
        let value = match (&agreement.constant, agreement.equals.first()) {
            (Some(constant), _) => rebuild.builder.constant(ty, constant.clone()),
            // Two names for a buffer that is written would make the callee copy it, and the caller not.
            (None, Some(&earlier)) if !ty.is_counted() => rebuild.value(source.body.params[earlier]),
            _ => continue,
        };
        rebuild.bind(param, value);
    }
    rebuild.finish(&mut Verbatim)
}
