//! Cuts a very long function into functions of moderate length, since a C compiler's time grows much faster than a
//! function's length.
//!
//!     a; b; c; d; e; f     =>     x = part_1(..); part_2(x, ..)
//!
//! A statement that leaves for an outer block, or that needs a slot of the call, stays where it is.

use fauve_ir::{Function, Instruction, Module, Op, Region, SlotRef, Terminator, ValueId};
use rustc_hash::FxHashMap;

use crate::access::free_values;
use crate::calls::CallGraph;
use crate::effects::{contains, is_parallel, leaves, size};

/// In instructions, each of which makes about a line of C.
const PART: usize = 3000;
const LONG: usize = 2 * PART;

pub fn cut_long_functions(module: &mut Module) {
    let calls = CallGraph::of(module);
    for &id in &calls.bottom_up {
        // The parts would count towards the depth of a recursion.
        if size(&module.functions[id].body) > LONG && !calls.is_recursive(id) {
            let mut whole = std::mem::take(&mut module.functions[id]);
            let mut body = std::mem::take(&mut whole.body);
            Cutter { module, whole: &whole, uses: body.use_counts() }.region(&mut body);
            module.functions[id] = Function { body, ..whole };
        }
    }
}

struct Cutter<'a> {
    module: &'a mut Module,
    whole: &'a Function,
    uses: FxHashMap<ValueId, usize>,
}

impl Cutter<'_> {
    fn region(&mut self, region: &mut Region) {
        // The last instruction of a region that never yields may be the reason.
        let last = region.instructions.pop();
        let (mut run, mut length) = (Vec::new(), 0);
        for mut instruction in std::mem::take(&mut region.instructions) {
            let own = 1 + instruction.op.regions().map(size).sum::<usize>();
            if own > PART || stays(&instruction.op) {
                region
                    .instructions
                    .extend(self.outlined(std::mem::take(&mut run), std::mem::take(&mut length)));
                self.inside(&mut instruction);
                region.instructions.push(instruction);
                continue;
            }
            run.push(instruction);
            length += own;
            if length >= PART {
                region
                    .instructions
                    .extend(self.outlined(std::mem::take(&mut run), std::mem::take(&mut length)));
            }
        }
        region.instructions.extend(self.outlined(run, length));
        if let Some(mut last) = last {
            self.inside(&mut last);
            region.instructions.push(last);
        }
    }

    fn inside(&mut self, instruction: &mut Instruction) {
        if !is_parallel(&instruction.op) {
            instruction
                .op
                .regions_mut()
                .filter(|inner| size(inner) > PART)
                .for_each(|inner| self.region(inner));
        }
    }

    /// A call that does what the run does, unless that is too short to be worth one.
    fn outlined(&mut self, run: Vec<Instruction>, length: usize) -> Vec<Instruction> {
        if length < PART / 4 {
            return run;
        }
        let mut body = Region { params: Vec::new(), instructions: run, end: Terminator::Yield(Vec::new()) };
        let inside = body.use_counts();
        let defined = body.instructions.iter().flat_map(|instruction| &instruction.results);
        let results: Vec<ValueId> =
            defined.copied().filter(|value| self.uses.get(value) != inside.get(value)).collect();
        let arguments = free_values(self.whole, &body);
        (body.params, body.end) = (arguments.clone(), Terminator::Yield(results.clone()));
        let mut part = Function {
            name: format!("{}_part", self.whole.name).into(),
            origin: self.whole.origin.clone(),
            labels: self.whole.labels,
            results: results.iter().map(|&result| self.whole.type_of(result)).collect(),
            ..Function::default()
        };
        let mut numbers = FxHashMap::default();
        renumber(&mut body, &mut |value| {
            *value =
                *numbers.entry(*value).or_insert_with(|| part.values.push(self.whole.values[*value].clone()))
        });
        let function = self.module.functions.push(Function { body, ..part });
        vec![Instruction { results, op: Op::Call { function, arguments }, origin: None }]
    }
}

fn stays(op: &Op) -> bool {
    let has_slot =
        |op: &Op| matches!(op, Op::SlotLoad(SlotRef::Function(_)) | Op::SlotStore(SlotRef::Function(_), _));
    leaves(op) || has_slot(op) || op.regions().any(|inner| contains(inner, &has_slot))
}

fn renumber(region: &mut Region, change: &mut impl FnMut(&mut ValueId)) {
    region.params.iter_mut().for_each(&mut *change);
    for instruction in &mut region.instructions {
        instruction.op.for_each_operand_mut(&mut *change);
        instruction.op.regions_mut().for_each(|inner| renumber(inner, change));
        instruction.results.iter_mut().for_each(&mut *change);
    }
    region.end.values_mut().iter_mut().for_each(change);
}
