//! Turns a counted loop that can stop early into a `while` loop, which the items of a strip can run in step.
//!
//!     block { r = for n [a] (k, x) { .. exit .. }  yield r }
//!         =>     block { loop [0, a] (k, x) { if n <= k { exit x }  .. exit ..  yield k + 1, .. } }
//!
//! A loop can also stop once a flag that only ever falls has fallen, if its results then stay as they are.
//! That is how array code spells `break`: `active = active & test; count = count + active`.

use fauve_ir::{
    Binary, For, Function, Instruction, Label, Module, Op, Region, Terminator, Type, Unary, ValueId,
};
use rustc_hash::FxHashMap;

use super::phases::is_plain_or_exit;
use crate::effects::{contains, exits, is_parallel};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(crate) fn expose_breaks(module: &mut Module) {
    for function in module.functions.values_mut() {
        let uses = &function.body.use_counts();
        let can_stop = |op: &Op| {
            op.regions()
                .flat_map(|body| &body.instructions)
                .any(|inner| Stop::find(function, uses, inner).is_some())
        };
        if contains(&function.body, &|op| is_parallel(op) && can_stop(op)) {
            *function = rebuild(function, &mut Exposer { uses, in_parallel: false });
        }
    }
}

struct Stop<'a> {
    counted: &'a For,
    /// The block that the loop ends, if it has exits of its own.
    block: Option<(Label, &'a Region)>,
    /// The position of the carried flag, whose result nothing uses.
    flag: Option<usize>,
    /// Whether the iteration in which the flag falls changes no other result either.
    stops_at_once: bool,
}

impl<'a> Stop<'a> {
    fn find(
        function: &Function,
        uses: &FxHashMap<ValueId, usize>,
        instruction: &'a Instruction,
    ) -> Option<Self> {
        match &instruction.op {
            Op::Block { label, body } => {
                let Instruction { op: Op::For(counted), results, .. } = body.instructions.last()? else {
                    return None;
                };
                let fits = body.yields()
                    && exits(&counted.body)
                    && counted.body.yields()
                    && results.iter().all(|&result| !function.type_of(result).is_counted())
                    && counted.body.instructions.iter().all(|inner| is_plain_or_exit(inner, Some(*label)));
                fits.then_some(Stop {
                    counted,
                    block: Some((*label, body)),
                    flag: None,
                    stops_at_once: false,
                })
            }
            Op::For(counted) if counted.parallel.is_none() && counted.body.yields() => {
                counted.body.instructions.iter().all(|inner| is_plain_or_exit(inner, None)).then_some(())?;
                let used = || {
                    (0..counted.initial.len()).filter(|&other| uses.contains_key(&instruction.results[other]))
                };
                let flag = (0..counted.initial.len()).find(|&flag| {
                    let fallen = Fallen { body: &counted.body, flag: counted.body.params[flag + 1] };
                    function.type_of(fallen.flag) == Type::BOOL
                        && function.whole(counted.initial[flag]) == Some(1)
                        && fallen.is_zero(counted.body.end.values()[flag])
                        && used().all(|other| fallen.keeps(function, counted, other))
                })?;
                let falling = Fallen { body: &counted.body, flag: counted.body.end.values()[flag] };
                let stops_at_once = used().all(|other| falling.keeps(function, counted, other));
                Some(Stop { counted, block: None, flag: Some(flag), stops_at_once })
            }
            _ => None,
        }
    }
}

/// An iteration that starts with a false flag.
struct Fallen<'a> {
    body: &'a Region,
    flag: ValueId,
}

impl Fallen<'_> {
    fn definition(&self, value: ValueId) -> Option<&Op> {
        self.body.instructions.iter().find(|other| other.results == [value]).map(|other| &other.op)
    }

    fn is_zero(&self, value: ValueId) -> bool {
        match self.definition(value) {
            _ if value == self.flag => true,
            Some(&Op::Binary(Binary::And, left, right)) => self.is_zero(left) || self.is_zero(right),
            Some(&Op::Convert(operand)) => self.is_zero(operand),
            _ => false,
        }
    }

    fn keeps(&self, function: &Function, counted: &For, position: usize) -> bool {
        let old = self.body.params[position + 1];
        // Adding zero would change a negative zero.
        let first = function.constant(counted.initial[position]).and_then(|first| first.as_f64());
        match self.definition(self.body.end.values()[position]) {
            Some(&Op::Select { condition, if_false, .. }) => if_false == old && self.is_zero(condition),
            Some(&Op::Binary(Binary::Add, left, right)) => {
                first.is_some_and(f64::is_sign_positive) && left == old && self.is_zero(right)
            }
            _ => false,
        }
    }
}

struct Exposer<'a> {
    uses: &'a FxHashMap<ValueId, usize>,
    in_parallel: bool,
}

impl<'a> Rewrite<'a> for Exposer<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let Some(stop) = Stop::find(rebuild.source, self.uses, instruction).filter(|_| self.in_parallel)
        else {
            return rebuild
                .copy(&mut Exposer { in_parallel: is_parallel(&instruction.op), ..*self }, instruction);
        };
        let results = rebuild.new_block(&rebuild.types(&instruction.results), |rebuild, done| {
            if let Some((label, body)) = stop.block {
                rebuild.bind_label(label, done);
                for before in &body.instructions[..body.instructions.len() - 1] {
                    rebuild.copy(self, before)?;
                }
            }
            let mut initial = vec![rebuild.builder.index(0)];
            initial.extend(rebuild.values(&stop.counted.initial));
            rebuild.new_loop(initial, |rebuild, state| self.step(rebuild, &stop, done, &state))
        });
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

impl<'a> Exposer<'a> {
    fn step(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        stop: &Stop<'a>,
        done: Label,
        state: &[ValueId],
    ) -> Flow<Vec<ValueId>> {
        let (count, one) = (rebuild.value(stop.counted.count), rebuild.builder.index(1));
        let most = rebuild.builder.function.interval(count).most.min(fauve_ir::MAX_ITERATIONS);
        rebuild.builder.set_bounds(state[0], 0, most);
        let mut goes_on = rebuild.builder.binary(Binary::Lt, state[0], count);
        let mut state = state.to_vec();
        let mut values = state[1..].to_vec();
        match stop.flag {
            Some(flag) if stop.stops_at_once => {
                state[flag + 1] = rebuild.builder.bool(true);
                rebuild.bind_all(&stop.counted.body.params, &state);
                let stays_up = rebuild.splice(self, &stop.counted.body)?[flag];
                goes_on = rebuild.builder.binary(Binary::And, goes_on, stays_up);
            }
            Some(flag) => goes_on = rebuild.builder.binary(Binary::And, goes_on, state[flag + 1]),
            None => {}
        }
        if let Some((_, body)) = stop.block {
            rebuild.bind_all(&body.instructions[body.instructions.len() - 1].results, &values);
            values = rebuild.values(body.end.values());
        }
        let stops = rebuild.builder.unary(Unary::Not, goes_on);
        rebuild.exit_if(stops, Terminator::Exit { label: done, values });
        rebuild.bind_all(&stop.counted.body.params, &state);
        let mut next = rebuild.splice(self, &stop.counted.body)?;
        next.insert(0, rebuild.builder.binary(Binary::Add, state[0], one));
        Flow::Continue(next)
    }
}
