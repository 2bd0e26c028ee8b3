//! Builds the loops over the groups, and the control flow that the items of one group share.

use fauve_ir::{Binary, Fault, Instruction, Label, Op, Origin, Role, Scalar, Terminator, Type, ValueId};
use rustc_hash::FxHashMap;

use super::masked::Masked;
use super::phases::{Phase, Step, cut};
use super::values::Values;
use super::{Group, UnsizedArray};
use crate::access::cost;
use crate::construct::with_roles;
use crate::effects::contains;
use crate::rebuild::{Flow, Rebuild};

/// How many steps a masked loop takes between its tests of whether any item still moves.
const BURST: i64 = 8;
/// How many iterations of a shared loop an item takes at a time, if they have no more steps than this.
const JAM: i64 = 4;
const LARGEST_JAMMED: usize = 24;

/// The state of one group while its phases are built. Axes are ordered innermost first.
pub(super) struct Emitter<'v, 'a> {
    pub values: &'v Values<'a>,
    pub roles: &'a [Role],
    /// The source counter of each axis.
    pub counters: Vec<ValueId>,
    pub sizes: Vec<ValueId>,
    /// Where the group starts along each axis, and how many items it has there.
    pub starts: Vec<ValueId>,
    pub counts: Vec<ValueId>,
    /// The present version of each carried value, then the votes, then the array of each kept value.
    pub cells: Vec<ValueId>,
    /// What the carried values were when the group started.
    pub entry: Vec<ValueId>,
    pub homes: FxHashMap<ValueId, usize>,
    labels: FxHashMap<Label, Label>,
    pads: bool,
}

/// Adds the group's loops in place of the source's, and binds their `results`.
pub(super) fn spread<'a>(
    rebuild: &mut Rebuild<'a>,
    group: &Group<'a>,
    results: &[ValueId],
) -> Result<(), UnsizedArray> {
    let outermost = group.levels[0].0;
    let roles = outermost
        .parallel
        .as_ref()
        .and_then(|parallel| parallel.roles.as_deref())
        .expect("the loop is parallel");
    let phases = cut(rebuild.source, group);
    let values = &Values::of(rebuild.source, group, &phases)?;
    let axes = || group.levels.iter().rev();
    let totals: Vec<ValueId> = axes().map(|(level, _)| rebuild.value(level.count)).collect();
    let sizes: Vec<ValueId> = axes().map(|&(_, size)| rebuild.builder.index(size)).collect();
    let groups =
        totals.iter().zip(axes()).map(|(&total, &(_, size))| rebuild.rounded_up_quotient(total, size));
    let groups: Vec<ValueId> = groups.collect();
    // Each group starts from the same local arrays, and what it leaves in them is lost.
    let mut carried = rebuild.values(&outermost.initial);
    let passed: Vec<usize> = (0..roles.len()).filter(|&position| roles[position] != Role::Local).collect();
    let parallel = with_roles(passed.iter().map(|&position| roles[position]).collect());
    let initial = passed.iter().map(|&position| carried[position]).collect();
    let last =
        rebuild.new_nest(&groups, initial, Some(&parallel), &mut |rebuild, group_subscripts, current| {
            let mut entry = carried.clone();
            passed.iter().zip(current).for_each(|(&position, value)| entry[position] = value);
            let (starts, counts, homes, labels) = Default::default();
            let counters = axes().map(|(level, _)| level.body.params[0]).collect();
            let cells = entry.clone();
            let mut emitter = Emitter {
                values,
                roles,
                counters,
                sizes: sizes.clone(),
                starts,
                counts,
                cells,
                entry,
                homes,
                labels,
                pads: group.pads,
            };
            emitter.enter(rebuild, group_subscripts, &totals);
            let cells = emitter.phases(rebuild, &phases)?;
            Flow::Continue(passed.iter().map(|&position| cells[position]).collect())
        });
    passed
        .iter()
        .zip(last.continue_value().unwrap_or_default())
        .for_each(|(&position, value)| carried[position] = value);
    rebuild.bind_all(results, &carried);
    Ok(())
}

/// Flags are kept as wide as doubles, since C compilers do not vectorise masks of two widths together.
fn home_type(value: Type) -> Scalar {
    if value == Type::BOOL { Scalar::Index } else { value.scalar() }
}

impl<'a> Emitter<'_, 'a> {
    fn enter(&mut self, rebuild: &mut Rebuild, group: &[ValueId], totals: &[ValueId]) {
        let builder = &mut rebuild.builder;
        for ((&subscript, &size), &total) in group.iter().zip(&self.sizes).zip(totals) {
            let start = builder.binary(Binary::Mul, subscript, size);
            let left = builder.binary(Binary::Sub, total, start);
            let is_even = builder
                .function
                .whole(total)
                .zip(builder.function.whole(size))
                .is_some_and(|(total, size)| total % size == 0);
            self.starts.push(start);
            self.counts.push(if is_even { size } else { builder.binary(Binary::Min, left, size) });
        }
        self.cells.push(builder.index(0));
        for (&value, &length) in &self.values.kept {
            let length = length.map(|length| rebuild.builder.index(length));
            let extents: Vec<ValueId> = self.sizes.iter().copied().chain(length).collect();
            self.homes.insert(value, self.cells.len());
            let element = home_type(rebuild.source.type_of(value));
            let home = rebuild.allocate(element, &extents, false);
            rebuild.bind(value, home);
            self.cells.push(home);
        }
    }

    /// Gives the cells as the phases leave them.
    fn phases(&mut self, rebuild: &mut Rebuild<'a>, phases: &[Phase<'a>]) -> Flow<Vec<ValueId>> {
        for phase in phases {
            match self.values.padded(phase).filter(|_| self.pads && self.counts != self.sizes) {
                Some(imports) => {
                    self.pad(rebuild, &imports);
                    let counts = std::mem::replace(&mut self.counts, self.sizes.clone());
                    let flow = self.phase(rebuild, phase);
                    self.counts = counts;
                    flow?
                }
                None => self.phase(rebuild, phase)?,
            }
        }
        Flow::Continue(self.cells.clone())
    }

    fn phase(&mut self, rebuild: &mut Rebuild<'a>, phase: &Phase<'a>) -> Flow {
        let (before, types) = (self.cells.clone(), rebuild.new_types(&self.cells));
        self.cells = match phase {
            Phase::Items(steps) => return self.items(rebuild, steps),
            Phase::For { count, counter, clock, body, origin } => {
                let count = self.agreed(rebuild, *count, origin);
                let jammed = if clock.is_empty() {
                    self.jam(rebuild, count, *counter, body)
                } else {
                    rebuild.builder.index(0)
                };
                let left = rebuild.builder.binary(Binary::Sub, count, jammed);
                let initial = [self.cells.clone(), rebuild.values(&clock.initial)].concat();
                let mut last = rebuild.new_for(left, initial, None, |rebuild, step, mut cells| {
                    let iteration = rebuild.builder.binary(Binary::Add, jammed, step);
                    rebuild.bind(*counter, iteration);
                    let time = clock.tick(rebuild, &cells.split_off(before.len()))?;
                    self.cells = cells;
                    Flow::Continue([self.phases(rebuild, body)?, time].concat())
                });
                last.truncate(before.len());
                last
            }
            Phase::If { condition, branches, origin } => {
                let condition = self.agreed(rebuild, *condition, origin);
                rebuild.new_if(condition, &types, |rebuild, holds| {
                    self.cells = before.clone();
                    self.phases(rebuild, &branches[usize::from(!holds)])
                })
            }
            Phase::Block { label: source, body } => rebuild.new_block(&types, |rebuild, label| {
                self.labels.insert(*source, label);
                self.phases(rebuild, body)
            }),
            Phase::Loop(body) => {
                return rebuild.new_loop(before, |rebuild, cells| {
                    self.cells = cells;
                    self.phases(rebuild, body)
                });
            }
            Phase::Converge(masked) => {
                rebuild.new_block(&types, |rebuild, label| self.converge(rebuild, *masked, label))
            }
            Phase::Exit(label) => {
                return Flow::Break(Terminator::Exit { label: self.labels[label], values: before });
            }
            Phase::Unreachable => return Flow::Break(Terminator::Unreachable),
        };
        Flow::Continue(())
    }

    /// Runs as much of a shared loop with a short body as it can several iterations at a time, so that the
    /// items' values stay in registers between them. Gives the number of iterations that this takes care of.
    fn jam(
        &mut self,
        rebuild: &mut Rebuild<'a>,
        count: ValueId,
        counter: ValueId,
        body: &[Phase<'a>],
    ) -> ValueId {
        let is_light = |step: &Step| match step {
            Step::Run(instruction) => {
                instruction.op.regions().next().is_none()
                    && !matches!(instruction.op, Op::Store { .. })
                    && cost::own_cost(rebuild.source, instruction) < cost::ELEMENTARY_FUNCTION
            }
            _ => true,
        };
        // GCC turns a chain of selections into branches, and then gives up on the vectors.
        let selects = |step: &&Step| matches!(step, Step::Run(Instruction { op: Op::Select { .. }, .. }));
        let steps = match body {
            [Phase::Items(steps)] if steps.iter().filter(selects).count() > 1 => {
                return rebuild.builder.index(0);
            }
            _ if self.pads && self.counts == self.sizes => return rebuild.builder.index(0),
            [Phase::Items(steps)] if steps.len() <= LARGEST_JAMMED && steps.iter().all(is_light) => steps,
            _ => return rebuild.builder.index(0),
        };
        let factor = rebuild.builder.index(JAM);
        let rounds = rebuild.builder.binary(Binary::Div, count, factor);
        self.cells = rebuild.new_for(rounds, self.cells.clone(), None, |rebuild, round, cells| {
            self.cells = cells;
            let first = rebuild.builder.binary(Binary::Mul, round, factor);
            let iteration = |offset| {
                let offset = rebuild.builder.index(offset);
                Some((counter, rebuild.builder.binary(Binary::Add, first, offset)))
            };
            let iterations: Vec<_> = (0..JAM).map(iteration).collect();
            self.items_in_turns(rebuild, steps, &iterations)?;
            Flow::Continue(self.cells.clone())
        });
        rebuild.builder.binary(Binary::Mul, rounds, factor)
    }

    /// The loop's state is the cells, and then the counters that the items have in common.
    fn converge<T>(&mut self, rebuild: &mut Rebuild<'a>, masked: Masked<'a>, done: Label) -> Flow<T> {
        let (common, cells, ballot) = (masked.common_part(self.values), self.cells.len(), self.roles.len());
        let counters = common.counters.iter().map(|&position| rebuild.value(masked.initial[position]));
        let initial = self.cells.iter().copied().chain(counters).collect();
        let mut step = |rebuild: &mut Rebuild<'a>, state: Vec<ValueId>, votes| {
            self.cells = state[..cells].to_vec();
            let (stops, counters) = masked.count(rebuild, &common, &state[cells..])?;
            rebuild.exit_if(stops, Terminator::Exit { label: done, values: self.cells.clone() });
            self.items(rebuild, &[Step::Advance { masked, votes }])?;
            Flow::Continue([&self.cells[..], &counters].concat())
        };
        rebuild.new_loop(initial, |rebuild, state| {
            // Beside a call of the maths library, the test costs nothing.
            let burst = if contains(masked.body, &cost::is_math_call) { 0 } else { BURST };
            let (steps, zero) = (rebuild.builder.index(burst), rebuild.builder.index(0));
            let mut state =
                rebuild.new_for(steps, state, None, |rebuild, _, state| step(rebuild, state, false));
            state[ballot] = zero;
            let state = step(rebuild, state, true)?;
            let is_still = rebuild.builder.binary(Binary::Eq, state[ballot], zero);
            rebuild.exit_if(is_still, Terminator::Exit { label: done, values: state[..cells].to_vec() });
            Flow::Continue(state)
        })
    }

    /// A value that steers shared control flow, and so must be the same for every item.
    fn agreed(&mut self, rebuild: &mut Rebuild<'a>, control: ValueId, origin: &Option<Origin>) -> ValueId {
        let first = vec![rebuild.builder.index(0); self.sizes.len()];
        self.import(rebuild, &first, &[control]);
        let agreed = rebuild.value(control);
        if self.values.varying.contains(&control) || self.homes.contains_key(&control) {
            let own_origin = std::mem::replace(&mut rebuild.builder.origin, origin.clone());
            let _ =
                rebuild.new_nest(&self.counts.clone(), Vec::new(), None, &mut |rebuild, item, nothing| {
                    self.import(rebuild, item, &[control]);
                    let own = rebuild.value(control);
                    let agrees = rebuild.builder.binary(Binary::Eq, own, agreed);
                    let message = "Every iteration of a work-group must reach each barrier.".into();
                    rebuild.builder.check(
                        agrees,
                        Fault { identifier: "fauve:barrier".into(), message, arguments: Vec::new() },
                    );
                    Flow::Continue(nothing)
                });
            rebuild.builder.origin = own_origin;
        }
        agreed
    }
}
