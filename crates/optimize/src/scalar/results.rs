//! Tells the callers of a function those of its extents that follow from its arguments.
//!
//!     y, m = call @f [x, n]     =>     y, _ = call @f [x, n]   m = max n, 0
//!
//! Two arrays that calls made from equal arguments are then known to have one size, and so can share a loop.
//! A result that is no longer read is left to the removal of dead code.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Function, FunctionId, Instruction, Module, Op, Region, Terminator, Type, ValueId};
use rustc_hash::FxHashSet;

use crate::calls::CallGraph;
use crate::effects::{contains, is_arithmetic};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

/// The most instructions that a caller repeats for one result.
const LONGEST: usize = 12;

pub fn propagate_results(module: &mut Module) {
    let mut formulas = SecondaryMap::<FunctionId, Option<Formulas>>::new();
    for id in CallGraph::of(module).bottom_up {
        let is_informed = |op: &Op| matches!(op, Op::Call { function, .. } if formulas[*function].is_some());
        if contains(&module.functions[id].body, &is_informed) {
            module.functions[id] = rebuild(&module.functions[id], &mut Informer { formulas: &formulas });
        }
        formulas[id] = Formulas::of(&module.functions[id]);
    }
}

/// The part of a function that computes some of its results from its parameters, by arithmetic alone.
#[derive(Clone)]
struct Formulas {
    function: Function,
    /// Where each of its results stands among those of the whole.
    positions: Vec<usize>,
}

impl Formulas {
    fn of(whole: &Function) -> Option<Formulas> {
        let Terminator::Yield(results) = &whole.body.end else { return None };
        let (mut positions, mut needed) = (Vec::new(), FxHashSet::default());
        for (position, &result) in results.iter().enumerate() {
            if let Some(steps) = steps_to(whole, result).filter(|_| whole.type_of(result) == Type::INDEX) {
                positions.push(position);
                needed.extend(steps);
            }
        }
        if positions.is_empty() {
            return None;
        }
        let is_needed = |step: &&Instruction| step.results.iter().any(|result| needed.contains(result));
        let body = Region {
            params: whole.body.params.clone(),
            instructions: whole.body.instructions.iter().filter(is_needed).cloned().collect(),
            end: Terminator::Yield(positions.iter().map(|&position| results[position]).collect()),
        };
        let values = whole.values.clone();
        Some(Formulas { function: Function { values, body, ..Function::default() }, positions })
    }
}

/// The results of the instructions that lead from the parameters to a value.
fn steps_to(function: &Function, value: ValueId) -> Option<Vec<ValueId>> {
    let (mut steps, mut pending) = (Vec::new(), vec![value]);
    while let Some(value) = pending.pop() {
        if function.constant(value).is_some()
            || function.body.params.contains(&value)
            || steps.contains(&value)
        {
            continue;
        }
        let step = function.body.instructions.iter().find(|step| step.results == [value])?;
        (is_arithmetic(&step.op) && steps.len() < LONGEST).then_some(())?;
        step.op.for_each_operand(|&operand| pending.push(operand));
        steps.push(value);
    }
    Some(steps)
}

struct Informer<'a> {
    formulas: &'a SecondaryMap<FunctionId, Option<Formulas>>,
}

impl<'a> Rewrite<'a> for Informer<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        rebuild.copy(self, instruction)?;
        if let Op::Call { function, arguments } = &instruction.op
            && let Some(formulas) = &self.formulas[*function]
        {
            let arguments = rebuild.values(arguments);
            for (&position, value) in
                formulas.positions.iter().zip(rebuild.inline(&formulas.function, &arguments)?)
            {
                let result = instruction.results[position];
                let limits = rebuild.source.interval(result);
                rebuild.builder.assume_interval(value, limits);
                rebuild.bind(result, value);
            }
        }
        Flow::Continue(())
    }
}
