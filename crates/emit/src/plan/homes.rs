//! Gives the SSA versions of one variable one C variable, wherever their lives do not overlap.
//!
//! Values ask to share if one moves into the other, or if they have one name and one region. Liveness then
//! finds the overlaps among those that ask, and the requests are granted in order, inner loops first.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use cranelift_entity::SecondaryMap;
use fauve_ir::{Function, Instruction, Label, Name, Op, Passing, Region, Terminator, Type, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::may_fail;
use super::{Folding, Merges, Partition, Stack};

/// What a variable holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Holding {
    /// Whatever the surrounding code put there. It is never assigned.
    #[default]
    Given,
    Number,
    Owned,
    Borrowed,
    /// A pointer to elements that may have no header.
    Viewed,
    Array(usize),
}

pub struct Homes {
    /// The value that stands for all those that share a variable.
    pub leader: FxHashMap<ValueId, ValueId>,
    pub holding: SecondaryMap<ValueId, Holding>,
    /// By leader.
    pub names: FxHashMap<ValueId, Name>,
    /// The leaders of the variables that a loop uses but does not own. C compilers optimise them less
    /// well once their address is taken.
    pub hot: FxHashSet<ValueId>,
    /// The owned values that each handler needs, by the address of its region.
    handler_needs: FxHashMap<*const Region, Vec<ValueId>>,
}

impl Homes {
    pub(super) fn of(
        function: &Function,
        stack: &Stack,
        folding: &Folding,
        merges: &Merges,
        outputs: &[ValueId],
    ) -> Homes {
        let mut survey = Survey { function, stack, folding, found: Found::default() };
        outputs.iter().for_each(|&output| survey.found.holding[output] = Holding::Number);
        survey.region(&function.body, 0);
        let Found { mut holding, mut namesakes, hot, defined, fresh, .. } = survey.found;
        for (position, &array) in fresh.iter().enumerate() {
            let alike = fresh[..position]
                .iter()
                .filter(|&&earlier| function.type_of(earlier) == function.type_of(array));
            namesakes.extend(alike.map(|&earlier| (earlier, array)));
        }
        for (&param, passing) in function.body.params.iter().zip(&function.passing) {
            holding[param] = match passing {
                Passing::Viewed => Holding::Viewed,
                Passing::Borrowed if function.type_of(param).is_counted() => Holding::Borrowed,
                _ => holding[param],
            };
        }

        let is_alike =
            |&(a, b): &(ValueId, ValueId)| holding[a] == holding[b] && holding[a] != Holding::Given;
        let moves = merges.moves.iter().filter(|&&(_, target)| folding.is_needed(target));
        let requests: Vec<_> =
            merges.updates.iter().chain(moves).chain(&namesakes).copied().filter(is_alike).collect();
        let mut liveness = Liveness::new(function, folding, &requests, &holding);
        liveness.region(&function.body, &Live::new(), outputs);
        let Liveness { overlaps, handler_needs, .. } = liveness;
        let mut shared = grant(&requests, overlaps);

        let leader: FxHashMap<_, _> =
            function.values.keys().map(|value| (value, shared.find(value))).collect();
        let mut names = FxHashMap::default();
        let targets = merges.moves.iter().map(|(_, target)| target);
        for &value in function.body.params.iter().chain(outputs).chain(targets).chain(&defined) {
            if let Some(name) = &function.values[value].name {
                names.entry(leader[&value]).or_insert_with(|| name.clone());
            }
        }
        let hot = hot.into_iter().map(|value| leader[&value]).collect();
        Homes { leader, holding, names, hot, handler_needs }
    }

    /// Names the variables that have no name from the source.
    pub(super) fn suggest_names(&mut self, hints: FxHashMap<ValueId, Name>) {
        for (value, hint) in BTreeMap::from_iter(hints) {
            self.names.entry(self.leader[&value]).or_insert(hint);
        }
    }

    pub fn needed_by(&self, handler: &Region) -> &[ValueId] {
        &self.handler_needs[&std::ptr::from_ref(handler)]
    }
}

fn grant(requests: &[(ValueId, ValueId)], mut overlaps: FxHashMap<ValueId, Vec<ValueId>>) -> Partition {
    let mut shared = Partition::default();
    for &(a, b) in requests {
        let (a, b) = (shared.find(a), shared.find(b));
        let count = |value| overlaps.get(&value).map_or(0, Vec::len);
        let (small, large) = if count(a) < count(b) { (a, b) } else { (b, a) };
        if a != b && !overlaps.get(&small).into_iter().flatten().any(|&other| shared.find(other) == large) {
            let mut both = overlaps.remove(&large).unwrap_or_default();
            both.extend(overlaps.remove(&small).into_iter().flatten());
            overlaps.insert(shared.join(a, b), both);
        }
    }
    shared
}

#[derive(Default)]
struct Found {
    holding: SecondaryMap<ValueId, Holding>,
    defined: Vec<ValueId>,
    namesakes: Vec<(ValueId, ValueId)>,
    /// The arrays that may take the memory of any other.
    fresh: Vec<ValueId>,
    /// How many loops are around each definition.
    depth: SecondaryMap<ValueId, u32>,
    hot: Vec<ValueId>,
}

struct Survey<'a> {
    function: &'a Function,
    stack: &'a Stack,
    folding: &'a Folding<'a>,
    found: Found,
}

type Latest<'a> = FxHashMap<(&'a Name, Type, Holding), ValueId>;

impl<'a> Survey<'a> {
    fn region(&mut self, region: &Region, depth: u32) {
        let mut latest = Latest::default();
        region.params.iter().for_each(|&param| self.define(param, false, depth, &mut latest));
        for instruction in
            region.instructions.iter().filter(|instruction| self.folding.is_statement(instruction))
        {
            let found = &mut self.found;
            self.folding.for_each_leaf(instruction, &mut |leaf| {
                found.hot.extend((found.depth[leaf] < depth).then_some(leaf))
            });
            let carried = instruction.op.carried();
            self.found.hot.extend(carried.into_iter().flat_map(|(_, params)| params));
            instruction
                .op
                .regions()
                .for_each(|inner| self.region(inner, depth + u32::from(carried.is_some())));
            if let Op::For(counted) = &instruction.op {
                self.found.holding[counted.body.params[0]] = Holding::Given;
            }
            if self.stack.is_shared && matches!(instruction.op, Op::Allocate { .. }) {
                self.found.fresh.extend(&instruction.results);
            }
            let borrows = matches!(instruction.op, Op::Load { .. } | Op::Inspect(..) | Op::SlotLoad(_));
            instruction.results.iter().for_each(|&result| self.define(result, borrows, depth, &mut latest));
        }
    }

    fn define(&mut self, value: ValueId, borrows: bool, depth: u32, latest: &mut Latest<'a>) {
        let info = &self.function.values[value];
        let holding = match self.stack.length(value) {
            Some(length) => Holding::Array(length),
            None if !info.ty.is_counted() => Holding::Number,
            None if borrows => Holding::Borrowed,
            None => Holding::Owned,
        };
        self.found.holding[value] = holding;
        self.found.depth[value] = depth;
        self.found.defined.push(value);
        if let Some(name) = &info.name {
            self.found
                .namesakes
                .extend(latest.insert((name, info.ty, holding), value).map(|earlier| (earlier, value)));
        }
    }
}

/// Each live value, after the group of values that it might share with.
type Live = BTreeSet<(ValueId, ValueId)>;

struct Liveness<'a> {
    folding: &'a Folding<'a>,
    /// Only the values that ask to share, or that own something, are followed.
    groups: FxHashMap<ValueId, ValueId>,
    blocks: FxHashMap<Label, (Live, &'a [ValueId])>,
    on_failure: Live,
    overlaps: FxHashMap<ValueId, Vec<ValueId>>,
    handler_needs: FxHashMap<*const Region, Vec<ValueId>>,
}

impl<'a> Liveness<'a> {
    fn new(
        function: &Function,
        folding: &'a Folding<'a>,
        requests: &[(ValueId, ValueId)],
        holding: &SecondaryMap<ValueId, Holding>,
    ) -> Self {
        let mut groups = Partition::default();
        requests.iter().for_each(|&(a, b)| _ = groups.join(a, b));
        let owners = function.values.keys().filter(|&value| holding[value] == Holding::Owned);
        let followed = requests.iter().flat_map(|&(a, b)| [a, b]).chain(owners);
        Liveness {
            folding,
            groups: followed.map(|value| (value, groups.find(value))).collect(),
            blocks: FxHashMap::default(),
            on_failure: Live::new(),
            overlaps: FxHashMap::default(),
            handler_needs: FxHashMap::default(),
        }
    }

    /// What is live before a region, given what is live after it has assigned `targets`.
    fn region(&mut self, region: &'a Region, after: &Live, targets: &[ValueId]) -> Live {
        let mut live = match &region.end {
            Terminator::Yield(values) => self.moved(after.clone(), values, targets),
            Terminator::Exit { label, values } => {
                self.moved(self.blocks[label].0.clone(), values, self.blocks[label].1)
            }
            Terminator::Unreachable => self.on_failure.clone(),
        };
        for instruction in region.instructions.iter().rev().filter(|next| self.folding.is_statement(next)) {
            self.instruction(instruction, &mut live);
        }
        self.define(&region.params, &mut live);
        live
    }

    fn instruction(&mut self, instruction: &'a Instruction, live: &mut Live) {
        let Instruction { results, op, .. } = instruction;
        if may_fail(op) {
            live.extend(&self.on_failure);
        }
        if matches!(op, Op::Pack(_)) {
            // Its first elements are written before the last are computed.
            self.read(instruction, live);
        }
        self.define(results, live);
        match op {
            Op::If { then, otherwise, .. } => {
                *live = &self.region(then, live, results) | &self.region(otherwise, live, results)
            }
            Op::Block { label, body } => {
                self.blocks.insert(*label, (live.clone(), results));
                *live = self.region(body, live, results);
            }
            Op::Try { body, handler } => {
                let in_handler = self.region(handler, live, results);
                self.handler_needs.insert(handler, in_handler.iter().map(|&(_, value)| value).collect());
                let outer = mem::replace(&mut self.on_failure, in_handler);
                *live = self.region(body, live, results);
                self.on_failure = outer;
            }
            Op::Loop { initial, body } => *live = self.repeated(body, Live::new(), initial, &body.params),
            Op::For(counted) => {
                self.read(instruction, live);
                *live = self.repeated(
                    &counted.body,
                    mem::take(live),
                    &counted.initial,
                    &counted.body.params[1..],
                );
            }
            _ => {}
        }
        self.read(instruction, live);
    }

    fn repeated(
        &mut self,
        body: &'a Region,
        mut around: Live,
        initial: &[ValueId],
        params: &[ValueId],
    ) -> Live {
        let (mut used, mut defined) = (self.on_failure.clone(), Live::new());
        self.survey(body, &mut used, &mut defined);
        around.extend(used.difference(&defined));
        self.region(body, &around, params);
        self.define(params, &mut around);
        self.moved(around, initial, params)
    }

    fn survey(&self, region: &Region, used: &mut Live, defined: &mut Live) {
        defined.extend(region.params.iter().filter_map(|&param| self.entry(param)));
        for instruction in region.instructions.iter().filter(|next| self.folding.is_statement(next)) {
            defined.extend(instruction.results.iter().filter_map(|&result| self.entry(result)));
            self.read(instruction, used);
            let initial = instruction.op.carried().into_iter().flat_map(|(initial, _)| initial);
            used.extend(initial.filter_map(|&value| self.entry(value)));
            instruction.op.regions().for_each(|inner| self.survey(inner, used, defined));
        }
        used.extend(region.end.values().iter().filter_map(|&value| self.entry(value)));
        if let Terminator::Exit { label, .. } = &region.end {
            used.extend(self.blocks.get(label).into_iter().flat_map(|(after, _)| after));
        }
    }

    /// Adds the sources of moves. A function's results have no targets.
    fn moved(&self, mut live: Live, sources: &[ValueId], targets: &[ValueId]) -> Live {
        let is_made = |&(position, _): &(usize, _)| {
            targets.get(position).is_none_or(|&target| self.folding.is_needed(target))
        };
        live.extend(sources.iter().enumerate().filter(is_made).filter_map(|(_, &source)| self.entry(source)));
        live
    }

    fn read(&self, instruction: &Instruction, live: &mut Live) {
        self.folding.for_each_leaf(instruction, &mut |leaf| live.extend(self.entry(leaf)));
    }

    /// Values that are assigned together overlap each other, and all that is live after them.
    fn define(&mut self, values: &[ValueId], live: &mut Live) {
        let entries: Vec<_> = values.iter().filter_map(|&value| self.entry(value)).collect();
        live.extend(&entries);
        for entry @ &(group, value) in &entries {
            live.remove(entry);
            for &(_, other) in live.range((group, group)..).take_while(|other| other.0 == group) {
                self.overlaps.entry(value).or_default().push(other);
                self.overlaps.entry(other).or_default().push(value);
            }
        }
    }

    fn entry(&self, value: ValueId) -> Option<(ValueId, ValueId)> {
        Some((*self.groups.get(&value)?, value))
    }
}
