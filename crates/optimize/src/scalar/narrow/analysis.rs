//! Interprets the program on bounds, optimistically, until those of its joined values stop changing.

use cranelift_entity::{EntitySet, SecondaryMap};
use fauve_ir::{Function, FunctionId, Instruction, Interval, Label, Module, Op, Region, Terminator, ValueId};

use super::arithmetic::Values;
use super::bound::Bound;

/// How often a bound on a cycle may change before it is widened.
const PATIENCE: u8 = 3;
/// After this many rounds, a bound that still changes is given up.
const MAX_ROUNDS: usize = 24;

/// What is always whole, exact and never a negative zero in one function.
#[derive(Clone, Default)]
pub struct Limits {
    /// Parameters, carried values, and the results of branches and calls.
    pub joined: Vec<(ValueId, Interval)>,
    pub params: Vec<bool>,
    pub results: Vec<bool>,
}

pub fn find_limits(module: &Module) -> SecondaryMap<FunctionId, Limits> {
    let mut program = Program {
        module,
        values: module.functions.values().map(|function| Some(Values::new(function))).collect(),
        joined: SecondaryMap::new(),
        returned: SecondaryMap::new(),
        visited: EntitySet::new(),
        round: 0,
        changed: true,
    };
    let entry = module.entry.function;
    for &param in &module.functions[entry].body.params {
        program.joined[entry][param] = Joined::UNKNOWN;
    }
    program.returned[entry] = vec![Joined::UNKNOWN; module.functions[entry].results.len()];
    while std::mem::take(&mut program.changed) {
        program.visited.clear();
        program.visit(entry);
        program.round += 1;
    }
    let mut limits = SecondaryMap::new();
    module.functions.iter().for_each(|(id, function)| limits[id] = program.limits(id, function));
    limits
}

#[derive(Clone, Copy, Default)]
struct Joined {
    bound: Option<Bound>,
    /// Zero until a value has arrived.
    changes: u8,
}

impl Joined {
    const UNKNOWN: Joined = Joined { bound: None, changes: 1 };

    fn limits(self) -> Option<Interval> {
        self.bound.filter(|bound| !bound.negative_zero).map(Bound::limits)
    }

    /// Whether the bound changed.
    fn receive(&mut self, arriving: Option<Bound>, on_cycle: bool, round: usize) -> bool {
        let before = self.bound;
        let mut bound =
            if self.changes == 0 { arriving } else { before.zip(arriving).and_then(|(a, b)| a.join(b)) };
        if self.changes > 0 && bound == before {
            return false;
        }
        if on_cycle && self.changes >= PATIENCE {
            bound = bound.zip(before).and_then(|(bound, before)| bound.widened(before));
        }
        *self =
            Joined { bound: bound.filter(|_| round < MAX_ROUNDS), changes: self.changes.saturating_add(1) };
        true
    }
}

struct Program<'a> {
    module: &'a Module,
    /// By function; absent while it is being interpreted.
    values: Vec<Option<Values<'a>>>,
    joined: SecondaryMap<FunctionId, SecondaryMap<ValueId, Joined>>,
    returned: SecondaryMap<FunctionId, Vec<Joined>>,
    /// In this round.
    visited: EntitySet<FunctionId>,
    round: usize,
    changed: bool,
}

impl Program<'_> {
    fn visit(&mut self, id: FunctionId) {
        let position = id.as_u32() as usize;
        let Some(values) = self.values[position].take_if(|_| self.visited.insert(id)) else { return };
        let body = &self.module.functions[id].body;
        let mut walk = Walk { program: self, id, values, blocks: SecondaryMap::new() };
        walk.enter(&body.params);
        let (returned, values) = (walk.region(body), walk.values);
        self.values[position] = Some(values);
        if let Some(returned) = returned {
            self.returned[id].resize(returned.len(), Joined::default());
            for (result, bound) in self.returned[id].iter_mut().zip(returned) {
                self.changed |= result.receive(bound, true, self.round);
            }
        }
    }

    fn arrive(&mut self, id: FunctionId, receivers: &[ValueId], bounds: &[Option<Bound>], on_cycle: bool) {
        for (&receiver, &bound) in receivers.iter().zip(bounds) {
            self.changed |= self.joined[id][receiver].receive(bound, on_cycle, self.round);
        }
    }

    fn limits(&self, id: FunctionId, function: &Function) -> Limits {
        Limits {
            joined: self.joined[id]
                .iter()
                .filter_map(|(value, joined)| Some((value, joined.limits()?)))
                .collect(),
            params: function
                .body
                .params
                .iter()
                .map(|&param| self.joined[id][param].limits().is_some())
                .collect(),
            results: self.returned[id].iter().map(|result| result.limits().is_some()).collect(),
        }
    }
}

/// One pass over one function. It stops where it meets a result that no value has reached yet.
struct Walk<'a, 'b> {
    program: &'b mut Program<'a>,
    id: FunctionId,
    values: Values<'a>,
    blocks: SecondaryMap<Label, &'a [ValueId]>,
}

impl<'a> Walk<'a, '_> {
    /// The bounds of what the region yields, if it gets that far.
    fn region(&mut self, region: &'a Region) -> Option<Vec<Option<Bound>>> {
        let mark = self.values.mark();
        let is_reached = region.instructions.iter().all(|instruction| self.instruction(instruction));
        let bounds = self.values.bounds(region.end.values());
        self.values.forget(mark);
        if let (true, Terminator::Exit { label, .. }) = (is_reached, &region.end) {
            self.program.arrive(self.id, self.blocks[*label], &bounds, false);
        }
        (is_reached && region.yields()).then_some(bounds)
    }

    fn yield_to(&mut self, region: &'a Region, receivers: &[ValueId], on_cycle: bool) {
        if let Some(bounds) = self.region(region) {
            self.program.arrive(self.id, receivers, &bounds, on_cycle);
        }
    }

    /// Whether each of these has received a value.
    fn enter(&mut self, receivers: &[ValueId]) -> bool {
        let joined = &self.program.joined[self.id];
        receivers.iter().for_each(|&value| self.values.set_joined(value, joined[value].bound));
        receivers.iter().all(|&value| joined[value].changes > 0)
    }

    /// Whether control is known to go on.
    fn instruction(&mut self, Instruction { op, results, .. }: &'a Instruction) -> bool {
        match op {
            Op::If { condition, then, otherwise, .. } => self.branch(*condition, then, otherwise, results),
            Op::Block { label, body } => {
                self.blocks[*label] = results;
                self.yield_to(body, results, false);
            }
            Op::Try { .. } => op.regions().for_each(|region| self.yield_to(region, results, false)),
            Op::Loop { initial, body } => self.carry(&body.params, initial, body),
            Op::For(counted) => {
                let params = &counted.body.params[1..];
                self.carry(params, &counted.initial, &counted.body);
                let joined = &mut self.program.joined[self.id];
                results.iter().zip(params).for_each(|(&result, &param)| joined[result] = joined[param]);
            }
            Op::Call { function, arguments } => self.call(*function, arguments, results),
            _ => {
                op.regions().for_each(|body| _ = self.region(body));
                self.values.evaluate(op, results);
                return true;
            }
        }
        self.enter(results)
    }

    fn branch(&mut self, condition: ValueId, then: &'a Region, otherwise: &'a Region, results: &[ValueId]) {
        for (region, holds) in [(then, true), (otherwise, false)] {
            let mark = self.values.mark();
            self.values.assume(condition, holds);
            self.yield_to(region, results, false);
            self.values.forget(mark);
        }
        if then.yields() != otherwise.yields() {
            self.values.assume(condition, then.yields());
        }
    }

    fn carry(&mut self, params: &[ValueId], initial: &[ValueId], body: &'a Region) {
        self.program.arrive(self.id, params, &self.values.bounds(initial), false);
        self.enter(params);
        self.yield_to(body, params, true);
    }

    fn call(&mut self, callee: FunctionId, arguments: &[ValueId], results: &[ValueId]) {
        let params = &self.program.module.functions[callee].body.params;
        let is_recursion = self.program.values[callee.as_u32() as usize].is_none();
        self.program.arrive(callee, params, &self.values.bounds(arguments), is_recursion);
        self.program.visit(callee);
        for (&result, &returned) in results.iter().zip(&self.program.returned[callee]) {
            self.program.joined[self.id][result] = returned;
        }
    }
}
