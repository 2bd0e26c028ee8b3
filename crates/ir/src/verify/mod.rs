//! Checks that a module is well formed, so that a fault is blamed on the pass that made it.
//!
//! - Each value is defined once, and used only where its definition is visible.
//! - Constants suit their types, and have no definition.
//! - Each operation has the operands, results and region parameters that its documentation gives.
//! - What a region yields or exits with suits the operation that receives it.
//! - Labels are unique, and an exit lies inside its block and does not leave a `Generate`.
//! - Calls, slots and the entry point's ports agree with what they name.
//!
//! Bounds, extents and reference counts are not checked.

mod launch;
mod operators;
mod ops;

use cranelift_entity::SecondaryMap;
use rustc_hash::FxHashSet;

use crate::text::{function_text, instruction_text};
use crate::{
    Constant, Function, Instruction, Label, Module, Port, Region, Scalar, Terminator, Type, ValueId,
};

type Checked<T = ()> = Result<T, String>;

/// The message names the function and the instruction, as the text form spells them.
pub fn verify(module: &Module) -> Result<(), String> {
    verify_entry(module).map_err(|problem| format!("the entry point: {problem}"))?;
    for (id, function) in &module.functions {
        let mut verifier = Verifier::new(module, function);
        if let Err(problem) = verifier.function() {
            let at = verifier.current.map(|at| format!(", {}", instruction_text(module, function, at)));
            return Err(format!("{}{}: {problem}", function_text(module, id), at.unwrap_or_default()));
        }
    }
    Ok(())
}

fn verify_entry(module: &Module) -> Checked {
    let entry = &module.entry;
    let function = module.functions.get(entry.function).ok_or("no such function")?;
    if entry.inputs.is_empty() && entry.outputs.is_empty() {
        return Ok(());
    }
    let flatten = |ports: &[Port]| -> Vec<Type> {
        let free = |port: &Port| port.extents.iter().filter(|extent| extent.is_none()).count();
        ports.iter().flat_map(|port| [vec![port.data], vec![Type::INDEX; free(port)]].concat()).collect()
    };
    same_types("the parameters", &types_of(function, &function.body.params), &flatten(&entry.inputs))?;
    same_types("the results", &function.results, &flatten(&entry.outputs))
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Undefined,
    Visible,
    Ended,
}

struct Verifier<'a> {
    module: &'a Module,
    function: &'a Function,
    states: SecondaryMap<ValueId, State>,
    /// The blocks that an exit may name, with their results.
    blocks: Vec<(Label, Vec<Type>)>,
    labels: FxHashSet<Label>,
    current: Option<&'a Instruction>,
    in_kernel: bool,
}

impl<'a> Verifier<'a> {
    fn new(module: &'a Module, function: &'a Function) -> Self {
        let (states, labels) = (SecondaryMap::new(), FxHashSet::default());
        Verifier { module, function, states, blocks: Vec::new(), labels, current: None, in_kernel: false }
    }

    fn function(&mut self) -> Checked {
        let function = self.function;
        let passed = function.passing.len();
        ensure(passed == 0 || passed == function.body.params.len(), "each parameter needs its passing")?;
        self.region(&function.body, &self.types(&function.body.params), &function.results)
    }

    fn region(&mut self, region: &'a Region, params: &[Type], yields: &[Type]) -> Checked {
        let owner = self.current;
        region.params.iter().try_for_each(|&param| self.define(param))?;
        same_types("the region's parameters", &self.types(&region.params), params)?;
        region.instructions.iter().try_for_each(|instruction| self.instruction(instruction))?;
        self.current = owner;
        self.terminator(&region.end, yields)
            .map_err(|problem| format!("at the end of a region, {problem}"))?;
        let results = region.instructions.iter().flat_map(|instruction| &instruction.results);
        region.params.iter().chain(results).for_each(|&value| self.states[value] = State::Ended);
        Ok(())
    }

    fn terminator(&self, end: &Terminator, yields: &[Type]) -> Checked {
        self.operands(end.values())?;
        match end {
            Terminator::Yield(values) => self.expect("the yielded values", values, yields),
            Terminator::Exit { label, values } => match self.blocks.iter().find(|(open, _)| open == label) {
                Some((_, results)) => self.expect("the values of the exit", values, results),
                None => Err("the exit names no block that it may leave".into()),
            },
            Terminator::Unreachable => Ok(()),
        }
    }

    fn instruction(&mut self, instruction: &'a Instruction) -> Checked {
        self.current = Some(instruction);
        let mut operands = Vec::new();
        instruction.op.for_each_operand(|&operand| operands.push(operand));
        self.operands(&operands)?;
        let known = instruction.results.iter().all(|&result| self.function.values.is_valid(result));
        ensure(known, "a result belongs to another function")?;
        let results = self.types(&instruction.results);
        let mut expected = self.op(&instruction.op, &results)?;
        if self.in_kernel {
            expected = Self::kernel_results(&instruction.op, expected)?;
        }
        same_types("the results", &results, &expected)?;
        instruction.results.iter().try_for_each(|&result| self.define(result))
    }

    fn operands(&self, operands: &[ValueId]) -> Checked {
        for (position, &operand) in operands.iter().enumerate() {
            let problem = match self.function.values.get(operand) {
                None => "belongs to another function",
                Some(info) => match (&info.constant, self.states[operand]) {
                    (Some(constant), _) if suits(constant, info.ty) => continue,
                    (Some(_), _) => "is a constant that does not suit its type",
                    (None, State::Visible) => continue,
                    (None, State::Undefined) => "is not defined yet",
                    (None, State::Ended) => "is defined in a region that has ended",
                },
            };
            return Err(format!("operand {} {problem}", position + 1));
        }
        Ok(())
    }

    fn define(&mut self, value: ValueId) -> Checked {
        let info = self.function.values.get(value).ok_or("a parameter belongs to another function")?;
        ensure(info.constant.is_none(), "it defines a constant")?;
        ensure(self.states[value] == State::Undefined, "it defines a value a second time")?;
        self.states[value] = State::Visible;
        Ok(())
    }

    fn types(&self, values: &[ValueId]) -> Vec<Type> {
        types_of(self.function, values)
    }

    fn expect(&self, what: &str, values: &[ValueId], expected: &[Type]) -> Checked {
        same_types(what, &self.types(values), expected)
    }
}

fn suits(constant: &Constant, ty: Type) -> bool {
    match (constant, ty) {
        (Constant::Null, _) => ty.is_counted(),
        (Constant::Table(elements), Type::Buffer(scalar)) => {
            scalar != Scalar::Box && elements.iter().all(|element| suits(element, Type::Scalar(scalar)))
        }
        (Constant::Whole(value), Type::Scalar(scalar)) => match scalar {
            Scalar::Bool => Some((0, 1)),
            Scalar::Char => Scalar::U16.integer_limits(),
            Scalar::Index => Scalar::I64.integer_limits(),
            _ => scalar.integer_limits(),
        }
        .is_some_and(|(least, most)| (least..=most).contains(value)),
        (Constant::Real(_), Type::Scalar(scalar)) => scalar.is_float(),
        (Constant::Complex(..), Type::Scalar(scalar)) => scalar.is_complex(),
        _ => false,
    }
}

fn types_of(function: &Function, values: &[ValueId]) -> Vec<Type> {
    values.iter().filter_map(|&value| function.values.get(value)).map(|info| info.ty).collect()
}

fn same_types(what: &str, found: &[Type], expected: &[Type]) -> Checked {
    if found == expected {
        return Ok(());
    }
    let list = |types: &[Type]| types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ");
    Err(format!("{what} should be ({}), not ({})", list(expected), list(found)))
}

fn ensure(condition: bool, problem: &str) -> Checked {
    if condition { Ok(()) } else { Err(problem.into()) }
}
