//! Copies `Block`. One whose exits only skip the rest of it becomes plain branches.
//!
//!     r = block ^1 { if c { exit ^1 a }  work  yield b }     =>     r = if c { yield a } else { work  yield b }

use fauve_ir::{Builder, Instruction, Label, Op, Region, Terminator, Type, ValueId};

use super::{Flow, Rebuild, Rewrite};

/// More exits than this are left as they are, rather than nested one in another.
const MAX_NESTED_EXITS: usize = 8;

impl<'a> Rebuild<'a> {
    pub(super) fn copy_block(
        &mut self,
        rewrite: &mut impl Rewrite<'a>,
        source_label: Label,
        body: &'a Region,
        results: &[ValueId],
    ) -> Flow {
        let label = self.builder.function.new_label();
        self.labels.insert(source_label, label);
        let first_inner = self.next_value();
        self.builder.open();
        let flow = self.splice(rewrite, body);
        let mut body = self.close(flow);
        if count_exits(&body, label) <= MAX_NESTED_EXITS && only_skips(&body.instructions, label) {
            let types = self.types(results);
            body = branch_instead(&mut self.builder, body, label, &types);
            let values = self.absorb(body)?;
            self.bind_all(results, &values);
        } else {
            self.push_joining(Op::Block { label, body }, first_inner, results);
        }
        Flow::Continue(())
    }
}

/// The lists of values that become the results of an `If`, `Try` or `Block`.
pub(super) fn incoming(op: &mut Op) -> Vec<&mut Vec<ValueId>> {
    fn gather<'r>(
        region: &'r mut Region,
        label: Option<Label>,
        outermost: bool,
        found: &mut Vec<&'r mut Vec<ValueId>>,
    ) {
        match &mut region.end {
            Terminator::Yield(values) if outermost => found.push(values),
            Terminator::Exit { label: target, values } if Some(*target) == label => found.push(values),
            _ => {}
        }
        if label.is_some() {
            let inner = region.instructions.iter_mut().flat_map(|instruction| instruction.op.regions_mut());
            inner.for_each(|region| gather(region, label, false, found));
        }
    }
    let label = if let Op::Block { label, .. } = *op { Some(label) } else { None };
    let mut found = Vec::new();
    op.regions_mut().for_each(|region| gather(region, label, true, &mut found));
    found
}

fn count_exits(region: &Region, label: Label) -> usize {
    let inner = region.instructions.iter().flat_map(|instruction| instruction.op.regions());
    usize::from(matches!(region.end, Terminator::Exit { label: target, .. } if target == label))
        + inner.map(|region| count_exits(region, label)).sum::<usize>()
}

fn first_exiting(instructions: &[Instruction], label: Label) -> Option<usize> {
    instructions
        .iter()
        .position(|instruction| instruction.op.regions().any(|region| count_exits(region, label) > 0))
}

/// Whether every exit to `label` lies in a branch that never yields, outside any loop.
fn only_skips(instructions: &[Instruction], label: Label) -> bool {
    let Some(position) = first_exiting(instructions, label) else { return true };
    match &instructions[position].op {
        Op::If { then, otherwise, .. }
            if !then.yields() && otherwise.instructions.is_empty() && otherwise.yields() =>
        {
            instructions[position].results.is_empty()
                && only_skips(&then.instructions, label)
                && only_skips(&instructions[position + 1..], label)
        }
        _ => false,
    }
}

/// Makes a region that `only_skips` yield what its exits carried.
fn branch_instead(builder: &mut Builder, mut region: Region, label: Label, types: &[Type]) -> Region {
    let Some(position) = first_exiting(&region.instructions, label) else {
        if let Terminator::Exit { label: target, values } = &mut region.end
            && *target == label
        {
            region.end = Terminator::Yield(std::mem::take(values));
        }
        return region;
    };
    let rest = Region {
        params: Vec::new(),
        instructions: region.instructions.split_off(position + 1),
        end: region.end,
    };
    let results: Vec<ValueId> = types.iter().map(|&ty| builder.function.new_value(ty)).collect();
    let branch = &mut region.instructions[position];
    if let Op::If { then, otherwise, .. } = &mut branch.op {
        *then = branch_instead(builder, std::mem::take(then), label, types);
        *otherwise = branch_instead(builder, rest, label, types);
    }
    branch.results = results.clone();
    Region { end: Terminator::Yield(results), ..region }
}
