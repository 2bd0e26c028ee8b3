//! One step of a `while` loop for an item of a strip. An item that is done idles beside the others.

use fauve_ir::{Binary, Op, Region, Scalar, Type, Unary, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::values::Values;
use crate::rebuild::{Flow, Rebuild, Verbatim};

/// A `Loop` of plain arithmetic and exits.
#[derive(Clone, Copy)]
pub(super) struct Masked<'a> {
    pub initial: &'a [ValueId],
    pub body: &'a Region,
}

/// What is the same for all items that still move, such as a count of steps, and is so tested once for the strip.
#[derive(Default)]
pub(super) struct Common {
    /// The positions of the counters among the parameters.
    pub counters: Vec<usize>,
    values: FxHashSet<ValueId>,
    /// The tests that end the loop by themselves, each with the outcome that does.
    stops: FxHashMap<ValueId, bool>,
}

impl<'a> Masked<'a> {
    fn definition(self, value: ValueId) -> Option<&'a Op> {
        self.body.instructions.iter().find(|other| other.results == [value]).map(|other| &other.op)
    }

    fn exits(self) -> impl DoubleEndedIterator<Item = (ValueId, &'a Region)> {
        self.body.instructions.iter().filter_map(|instruction| match &instruction.op {
            Op::If { condition, then, .. } => Some((*condition, then)),
            _ => None,
        })
    }

    pub fn common_part(self, values: &Values) -> Common {
        let params = &self.body.params;
        let is_fixed =
            |value| !params.contains(&value) && self.definition(value).is_none() && values.is_outside(value);
        let counts = |&position: &usize| {
            matches!(self.definition(self.body.end.values()[position]), Some(&Op::Binary(Binary::Add | Binary::Sub, old, step))
                if old == params[position] && is_fixed(step) && is_fixed(self.initial[position]))
        };
        let mut common = Common { counters: (0..params.len()).filter(counts).collect(), ..Common::default() };
        common.values.extend(common.counters.iter().map(|&position| params[position]));
        for instruction in self.body.instructions.iter().filter(|other| other.results.len() == 1) {
            let mut is_common = true;
            instruction.op.for_each_operand(|&operand| {
                is_common &= common.values.contains(&operand) || is_fixed(operand)
            });
            common.values.extend(is_common.then_some(instruction.results[0]));
        }
        self.exits().for_each(|(condition, _)| self.find_stops(condition, true, &mut common));
        if common.stops.is_empty() { Common::default() } else { common }
    }

    fn find_stops(self, test: ValueId, outcome: bool, common: &mut Common) {
        match (self.definition(test), outcome) {
            _ if common.values.contains(&test) => _ = common.stops.entry(test).or_insert(outcome),
            (Some(&Op::Unary(Unary::Not, inner)), _) => self.find_stops(inner, !outcome, common),
            (Some(&Op::Binary(Binary::Or, x, y)), true) | (Some(&Op::Binary(Binary::And, x, y)), false) => {
                [x, y].into_iter().for_each(|part| self.find_stops(part, outcome, common))
            }
            _ => {}
        }
    }

    /// Gives whether the whole strip stops before this step, and the next values of the `counters`.
    pub fn count(
        self,
        rebuild: &mut Rebuild<'a>,
        common: &Common,
        counters: &[ValueId],
    ) -> Flow<(ValueId, Vec<ValueId>)> {
        common
            .counters
            .iter()
            .zip(counters)
            .for_each(|(&position, &now)| rebuild.bind(self.body.params[position], now));
        let mut stops = rebuild.builder.bool(false);
        for instruction in &self.body.instructions {
            let Some(result) = instruction.results.first().filter(|result| common.values.contains(result))
            else {
                continue;
            };
            rebuild.copy(&mut Verbatim, instruction)?;
            if let Some(&outcome) = common.stops.get(result) {
                let test = rebuild.value(*result);
                let test = if outcome { test } else { rebuild.builder.unary(Unary::Not, test) };
                stops = rebuild.builder.binary(Binary::Or, stops, test);
            }
        }
        let next = common.counters.iter().map(|&position| rebuild.value(self.body.end.values()[position]));
        Flow::Continue((stops, next.collect()))
    }

    /// Rebinds the parameters to their next values, and gives whether the item would have exited.
    /// An item that would exit keeps the values that the exits see, and so would exit in every later step as well.
    pub fn advance(self, rebuild: &mut Rebuild<'a>, common: &Common) -> Flow<ValueId> {
        let mut is_done = rebuild.builder.bool(false);
        for instruction in &self.body.instructions {
            if let Op::If { condition, .. } = instruction.op {
                let exits = rebuild.value(condition);
                is_done = rebuild.builder.binary(Binary::Or, is_done, exits);
            } else if let Some(&outcome) =
                instruction.results.first().and_then(|result| common.stops.get(result))
            {
                let goes_on = rebuild.builder.bool(!outcome);
                rebuild.bind(instruction.results[0], goes_on);
            } else {
                rebuild.copy(&mut Verbatim, instruction)?;
            }
        }
        let (deciding, mut next) = (self.seen_by_exits(common), rebuild.values(self.body.end.values()));
        let (goes_on, one) = (rebuild.builder.unary(Unary::Not, is_done), rebuild.builder.index(1));
        for (position, (&param, next)) in self.body.params.iter().zip(&mut next).enumerate() {
            let (old, builder) = (rebuild.value(param), &mut rebuild.builder);
            let is_index = builder.function.type_of(old) == Type::INDEX;
            *next = match () {
                () if common.counters.contains(&position) && !self.is_used_by_items(param, common) => old,
                // An `Index` that ran on might overflow.
                () if !deciding.contains(&param) && !is_index => *next,
                // GCC vectorises no selection between flags.
                () if goes_on == old => builder.binary(Binary::And, old, *next),
                () if is_index && builder.binary(Binary::Sub, *next, old) == one => {
                    let step = builder.convert(goes_on, Scalar::Index);
                    builder.binary(Binary::Add, old, step)
                }
                () => builder.select(is_done, old, *next),
            };
        }
        rebuild.bind_all(&self.body.params, &next);
        Flow::Continue(is_done)
    }

    /// Whether an item needs a counter of its own.
    fn is_used_by_items(self, counter: ValueId, common: &Common) -> bool {
        let yields = self.body.end.values().iter().enumerate();
        let others =
            yields.filter(|(position, _)| !common.counters.contains(position)).map(|(_, &next)| next);
        self.seen_by_exits(common).contains(&counter)
            || self.sources(others.collect(), &common.stops).contains(&counter)
    }

    /// The values on which the exits depend, within one iteration.
    fn seen_by_exits(self, common: &Common) -> FxHashSet<ValueId> {
        // `finish` takes the last exit without asking, and the others by their whole conditions.
        let mut asked: FxHashSet<ValueId> =
            self.exits().rev().skip(1).map(|(condition, _)| condition).collect();
        self.exits().for_each(|(_, exit)| exit.for_each_use(&mut |value| _ = asked.insert(value)));
        let conditions = self.exits().map(|(condition, _)| condition).collect();
        &self.sources(asked, &FxHashMap::default()) | &self.sources(conditions, &common.stops)
    }

    /// The values, and all that they are computed from other than through the `known` tests.
    fn sources(self, mut values: FxHashSet<ValueId>, known: &FxHashMap<ValueId, bool>) -> FxHashSet<ValueId> {
        for instruction in self.body.instructions.iter().rev() {
            if instruction.results.iter().any(|result| values.contains(result) && !known.contains_key(result))
            {
                instruction.op.for_each_operand(|&operand| _ = values.insert(operand));
            }
        }
        values
    }

    /// Binds `results` to what the first exit that is taken carries.
    pub fn finish(self, rebuild: &mut Rebuild<'a>, results: &[ValueId]) -> Flow {
        let mut exits = Vec::new();
        for instruction in &self.body.instructions {
            match &instruction.op {
                Op::If { condition, then, .. } => {
                    rebuild.splice_part(&mut Verbatim, &then.instructions)?;
                    exits.push((rebuild.value(*condition), rebuild.values(then.end.values())));
                }
                _ => rebuild.copy(&mut Verbatim, instruction)?,
            }
        }
        let (_, last) = exits.pop().expect("a maskable loop has an exit");
        let chosen = exits.into_iter().rev().fold(last, |later, (is_taken, values)| {
            values
                .into_iter()
                .zip(later)
                .map(|(value, later)| rebuild.builder.select(is_taken, value, later))
                .collect()
        });
        rebuild.bind_all(results, &chosen);
        Flow::Continue(())
    }
}
