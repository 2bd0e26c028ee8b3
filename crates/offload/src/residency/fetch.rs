//! Inserts the fetches and waits of one function.

use std::collections::BTreeMap;

use fauve_ir::{Argument, Builder, Effect, Function, Instruction, Op, Position, Region, ValueId};
use rustc_hash::FxHashSet;

use super::exposure::Exposure;
use super::{Program, is_checked_launch, is_device_work};
use crate::code::{
    contains, device_call, device_call_name, for_each_region_mut, offset, region_contains, snippet,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    Read,
    /// It also makes the device's copy stale.
    Write,
}

type Needs = BTreeMap<ValueId, Access>;

pub fn insert(function: &mut Function, program: &Program, is_entry: bool, in_try: bool) {
    let mut body = std::mem::take(&mut function.body);
    let exposure = Exposure::of(function, &mut body);
    let builder = Builder::new(std::mem::take(function));
    let mut fetcher = Fetcher { builder, program, exposure, readable: FxHashSet::default(), in_try };
    if region_contains(&body, &|op| program.launches(op)) {
        fetcher.region(&mut body);
    } else {
        // To the instructions, the parameters come from outside.
        let params = std::mem::take(&mut body.params);
        fetcher.host_only(&mut body);
        body.params = params;
    }
    if is_entry {
        let results = body.end.values().iter().filter(|&&value| fetcher.may_be_on_device(value));
        let needs = results.map(|&value| (value, Access::Write)).collect();
        body.instructions.extend(fetcher.fetches(&needs));
        body.instructions.extend(fetcher.call("finish", &[]));
    }
    *function = Function { body, ..fetcher.builder.function };
}

struct Fetcher<'a> {
    builder: Builder,
    program: &'a Program,
    exposure: Exposure,
    /// Buffers that have been fetched on every path to here. A live buffer's elements never change.
    readable: FxHashSet<ValueId>,
    in_try: bool,
}

impl Fetcher<'_> {
    /// Goes through a region that is outside every loop that launches nothing.
    fn region(&mut self, region: &mut Region) {
        let readable = self.readable.clone();
        for instruction in std::mem::take(&mut region.instructions) {
            self.builder.origin = instruction.origin.clone();
            self.instruction(instruction, &mut region.instructions);
        }
        self.readable = readable;
    }

    fn instruction(&mut self, mut instruction: Instruction, into: &mut Vec<Instruction>) {
        let launches = contains(&instruction.op, &|op| self.program.launches(op));
        let mut after = Vec::new();
        match &mut instruction.op {
            Op::Allocate { zeroed, .. }
                if self.exposure.filled_on_device.contains(&instruction.results[0]) =>
            {
                let zeroed = self.builder.bool(std::mem::take(zeroed));
                let defer = device_call("defer", &[instruction.results[0], zeroed], Effect::Write, false);
                after = snippet(&mut self.builder, |builder| builder.push(defer, &[])).0;
            }
            Op::Load { buffer, at } if !self.readable.contains(buffer) => {
                into.extend(self.element("read_element", *buffer, at));
            }
            Op::Store { at, .. } => after = self.element("wrote_element", instruction.results[0], at),
            Op::Try { body, handler } => {
                // A handler must see the errors of its own body, and no earlier ones.
                into.extend(self.wait());
                let outer = std::mem::replace(&mut self.in_try, true);
                self.region(body);
                self.in_try = outer;
                self.region(handler);
            }
            op @ (Op::If { .. } | Op::Block { .. }) => op.regions_mut().for_each(|inner| self.region(inner)),
            Op::For(counted) if launches => {
                counted.parallel = None;
                self.region(&mut counted.body);
            }
            Op::Loop { body, .. } if launches => self.region(body),
            op if launches => {
                // Without a line of its own, an error must surface while the user's call is still under way.
                if self.in_try || is_checked_launch(op) && instruction.origin.is_none() {
                    after = self.wait();
                }
            }
            op => {
                if contains(op, &may_be_seen) {
                    into.extend(self.wait());
                }
                let mut alone = Region { instructions: vec![instruction], ..Region::default() };
                self.host_only(&mut alone);
                into.extend(alone.instructions);
                return;
            }
        }
        into.push(instruction);
        into.extend(after);
    }

    /// Fetches what a region without launches touches: first what comes from outside, the rest as it appears.
    fn host_only(&mut self, region: &mut Region) {
        let inside = region.defined();
        let (mut outer, mut inner) = (Needs::new(), Needs::new());
        region.walk(&mut |instruction| {
            for (buffer, access) in accesses(&instruction.op) {
                if !self.builder.function.type_of(buffer).is_buffer() {
                    continue;
                }
                for source in self.exposure.flow.sources_until(buffer, |value| !inside.contains(&value)) {
                    if self.may_be_on_device(source) {
                        let needs = if inside.contains(&source) { &mut inner } else { &mut outer };
                        needs.entry(source).and_modify(|known| *known = access.max(*known)).or_insert(access);
                    }
                }
            }
        });
        outer.retain(|buffer, access| *access == Access::Write || !self.readable.contains(buffer));
        self.readable.extend(outer.keys());
        let first = self.fetches(&outer);
        if !inner.is_empty() {
            for_each_region_mut(region, &mut |region| self.fetch_as_defined(region, &inner));
        }
        region.instructions.splice(0..0, first);
    }

    fn fetch_as_defined(&mut self, region: &mut Region, needs: &Needs) {
        for instruction in std::mem::take(&mut region.instructions) {
            let least = match instruction.op {
                Op::Call { .. } | Op::SlotLoad(_) => Some(Access::Read),
                Op::Inspect(..) | Op::Service(_) => Some(Access::Write),
                _ => None,
            };
            let own = instruction.results.iter().filter_map(|result| Some((*result, *needs.get(result)?)));
            let own = own.filter(|&(_, access)| least.is_some_and(|least| access >= least)).collect();
            region.instructions.push(instruction);
            region.instructions.extend(self.fetches(&own));
        }
    }

    fn fetches(&mut self, needs: &Needs) -> Vec<Instruction> {
        let name = |access| if access == Access::Read { "read" } else { "write" };
        needs.iter().flat_map(|(&buffer, &access)| self.call(name(access), &[buffer])).collect()
    }

    fn element(&mut self, name: &str, buffer: ValueId, at: &Position) -> Vec<Instruction> {
        if !self.may_be_on_device(buffer) {
            return Vec::new();
        }
        let (mut code, offset) = snippet(&mut self.builder, |builder| offset(builder, at));
        let size = self.builder.index(self.builder.function.scalar_of(buffer).bytes() as i64);
        code.extend(self.call(name, &[buffer, offset, size]));
        code
    }

    fn wait(&mut self) -> Vec<Instruction> {
        if self.program.can_fail { self.call("check", &[]) } else { Vec::new() }
    }

    fn call(&mut self, name: &str, arguments: &[ValueId]) -> Vec<Instruction> {
        snippet(&mut self.builder, |builder| {
            builder.push(device_call(name, arguments, Effect::Write, true), &[])
        })
        .0
    }

    fn may_be_on_device(&self, value: ValueId) -> bool {
        self.exposure.may_be_on_device(&self.builder.function, value)
    }
}

/// The operands whose elements the host touches in this operation, among some that are not buffers.
fn accesses(op: &Op) -> Vec<(ValueId, Access)> {
    let mut accesses = Vec::new();
    match op {
        _ if is_device_work(op) || device_call_name(op).is_some() => {}
        Op::Load { buffer, .. } => accesses.push((*buffer, Access::Read)),
        Op::Store { buffer, .. } | Op::Resize { buffer, .. } => accesses.push((*buffer, Access::Write)),
        Op::Paste { buffer, piece, .. } => {
            accesses.extend([(*buffer, Access::Write), (piece.buffer, Access::Read)])
        }
        Op::Wrap(_) | Op::Service(_) => {
            op.for_each_operand(|&operand| accesses.push((operand, Access::Read)));
        }
        _ => {}
    }
    if let Op::Service(service) = op {
        accesses.extend(service.arguments.iter().filter_map(|argument| match argument {
            Argument::Consumed(value) => Some((*value, Access::Write)),
            _ => None,
        }));
    }
    accesses
}

/// Whether an operation may have an effect that an earlier error would have prevented.
fn may_be_seen(op: &Op) -> bool {
    match op {
        Op::Service(service) => service.effect >= Effect::Write && device_call_name(op).is_none(),
        op => matches!(op, Op::Call { .. } | Op::Try { .. }),
    }
}
