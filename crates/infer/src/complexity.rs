//! Finds the uses of `sqrt`, `log` and their kin from which the program expects complex numbers.
//!
//! Each is first compiled as real, with a check. If its result flows to `imag`, `real`, `isreal`, `angle`
//! or a complex value, the next round of inference makes it maybe complex.

use fauve_ir::{
    FunctionId, Instruction, Label, Module, Op, Region, Scalar, SlotRef, Terminator, Unary, ValueId,
};
use fauve_source::Span;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::evaluator::Evaluator;
use crate::values::{Array, Data};

/// Of one function.
#[derive(Default)]
pub struct Marks {
    /// Values that were checked to be real, or from which such a value is computed.
    checked: Vec<(ValueId, Span)>,
    expecting: Vec<ValueId>,
}

fn data_values(array: &Array) -> Vec<ValueId> {
    match &array.data {
        Data::Scalar(value) | Data::Buffer(value) | Data::Lane { buffer: value, .. } => vec![*value],
        Data::Elements(values) => values.to_vec(),
        Data::Range { .. } => Vec::new(),
    }
}

impl Evaluator<'_> {
    /// Whether the operation at the current origin should give a complex result where it has one.
    pub fn expects_complex(&self) -> bool {
        self.request.complex
            || self.ir.origin.as_ref().is_some_and(|origin| self.facts.complex_sites.contains(&origin.span))
    }

    pub fn note_checked_real(&mut self, array: &Array) {
        if let Some(origin) = &self.ir.origin {
            self.draft.marks.checked.extend(data_values(array).into_iter().map(|value| (value, origin.span)));
        }
    }

    pub fn note_may_be_complex(&mut self, array: &Array) {
        if array.element.scalar().is_float() {
            self.draft.marks.expecting.extend(data_values(array));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Value(FunctionId, ValueId),
    Slot(Option<FunctionId>, SlotRef),
}

/// For each value, those from which it takes its number.
struct Flows<'m> {
    module: &'m Module,
    function: FunctionId,
    sources: FxHashMap<Node, Vec<Node>>,
    blocks: FxHashMap<Label, &'m [ValueId]>,
}

impl<'m> Flows<'m> {
    fn node(&self, value: ValueId) -> Node {
        Node::Value(self.function, value)
    }

    fn add(&mut self, to: Node, from: Node) {
        let carries_numbers = |node: Node| match node {
            Node::Value(function, value) => {
                let scalar = self.module.functions[function].scalar_of(value);
                scalar.is_float() || scalar.is_complex() || scalar == Scalar::Box
            }
            Node::Slot(..) => true,
        };
        if carries_numbers(to) && carries_numbers(from) {
            self.sources.entry(to).or_default().push(from);
        }
    }

    fn pair(&mut self, to: &[ValueId], from: &[ValueId]) {
        to.iter().zip(from).for_each(|(&to, &from)| self.add(self.node(to), self.node(from)));
    }

    fn slot(&self, slot: SlotRef) -> Node {
        Node::Slot(matches!(slot, SlotRef::Function(_)).then_some(self.function), slot)
    }

    fn region(&mut self, region: &'m Region, yields_to: &[&[ValueId]]) {
        region.instructions.iter().for_each(|instruction| self.instruction(instruction));
        match &region.end {
            Terminator::Yield(values) => yields_to.iter().for_each(|to| self.pair(to, values)),
            Terminator::Exit { label, values } => self.pair(self.blocks[label], values),
            Terminator::Unreachable => {}
        }
    }

    fn instruction(&mut self, Instruction { results, op, .. }: &'m Instruction) {
        match op {
            Op::Unary(Unary::Abs, _) => {}
            Op::Block { label, body } => {
                self.blocks.insert(*label, results);
                self.region(body, &[results]);
            }
            Op::If { .. } | Op::Try { .. } | Op::Generate { .. } => {
                op.regions().for_each(|region| self.region(region, &[results]))
            }
            Op::Loop { initial, body } => {
                self.pair(&body.params, initial);
                self.region(body, &[&body.params]);
            }
            Op::For(counted) => {
                let carried = &counted.body.params[1..];
                [carried, results].into_iter().for_each(|to| self.pair(to, &counted.initial));
                self.region(&counted.body, &[carried, results]);
            }
            Op::Call { function, arguments } => {
                let callee = &self.module.functions[*function].body;
                for (&param, &argument) in callee.params.iter().zip(arguments) {
                    self.add(Node::Value(*function, param), self.node(argument));
                }
                for (&result, &returned) in results.iter().zip(callee.end.values()) {
                    self.add(self.node(result), Node::Value(*function, returned));
                }
            }
            Op::SlotLoad(slot) => self.add(self.node(results[0]), self.slot(*slot)),
            Op::SlotStore(slot, value) => self.add(self.slot(*slot), self.node(*value)),
            _ => op.for_each_operand(|&operand| {
                results.iter().for_each(|&result| self.add(self.node(result), self.node(operand)))
            }),
        }
    }
}

pub fn expected_sites(module: &Module, marks: &[(FunctionId, Marks)]) -> Vec<Span> {
    let expecting = |(function, marks): &(FunctionId, Marks)| -> Vec<Node> {
        let variable = |value: &&ValueId| module.functions[*function].constant(**value).is_none();
        marks.expecting.iter().filter(variable).map(|&value| Node::Value(*function, value)).collect()
    };
    let mut pending: Vec<Node> = marks.iter().flat_map(expecting).collect();
    if pending.is_empty() || marks.iter().all(|(_, marks)| marks.checked.is_empty()) {
        return Vec::new();
    }
    let mut flows = Flows {
        module,
        function: module.entry.function,
        sources: Default::default(),
        blocks: Default::default(),
    };
    for &(function, _) in marks {
        flows.function = function;
        flows.region(&module.functions[function].body, &[]);
    }
    let mut reached: FxHashSet<Node> = pending.iter().copied().collect();
    while let Some(node) = pending.pop() {
        pending
            .extend(flows.sources.get(&node).into_iter().flatten().filter(|&&source| reached.insert(source)));
    }
    let sites = marks.iter().flat_map(|(function, marks)| {
        marks.checked.iter().map(|&(value, site)| (Node::Value(*function, value), site))
    });
    sites.filter(|(node, _)| reached.contains(node)).map(|(_, site)| site).collect()
}
