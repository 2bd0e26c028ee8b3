//! Cuts the body of a group into phases, each of which all items finish before any starts the next.

use fauve_ir::{Function, Instruction, Label, Op, Origin, Region, Terminator, ValueId};

use super::Group;
use super::clock::Clock;
use super::masked::Masked;
use crate::access::cost::is_math_call;
use crate::effects::is_arithmetic;

/// What one item does.
pub(super) enum Step<'a> {
    Run(&'a Instruction),
    /// All at once.
    Assign {
        to: &'a [ValueId],
        from: &'a [ValueId],
    },
    /// One iteration of a `Loop`, unless it would exit. `votes` counts the items that moved.
    Advance {
        masked: Masked<'a>,
        votes: bool,
    },
    /// The iteration in which it exits, to the block with these results.
    Finish {
        masked: Masked<'a>,
        results: &'a [ValueId],
    },
    /// Gives the scalars that the outermost loop, which has this body, carries their first values.
    Begin(&'a Region),
    /// Adds what the item made of them to the group's.
    End(&'a Region),
}

/// What the whole group does.
pub(super) enum Phase<'a> {
    Items(Vec<Step<'a>>),
    For {
        count: ValueId,
        counter: ValueId,
        clock: Clock<'a>,
        body: Vec<Phase<'a>>,
        origin: &'a Option<Origin>,
    },
    If {
        condition: ValueId,
        branches: [Vec<Phase<'a>>; 2],
        origin: &'a Option<Origin>,
    },
    Block {
        label: Label,
        body: Vec<Phase<'a>>,
    },
    Loop(Vec<Phase<'a>>),
    /// Repeats `Advance` until no item moves.
    Converge(Masked<'a>),
    Exit(Label),
    Unreachable,
}

/// A `while` loop of plain arithmetic, in which an item that is done can idle beside the others.
pub(super) fn maskable_loop(instruction: &Instruction) -> Option<(&[Instruction], &[ValueId], &Region)> {
    let Op::Block { label, body: outer } = &instruction.op else { return None };
    let (Instruction { op: Op::Loop { initial, body }, .. }, before) = outer.instructions.split_last()?
    else {
        return None;
    };
    let fits = before.iter().all(|inner| is_plain(inner) || matches!(inner.op, Op::Load { .. }))
        && body.yields()
        && body.instructions.iter().all(|inner| is_plain_or_exit(inner, Some(*label)))
        && !body.instructions.iter().all(is_plain);
    fits.then_some((before, initial, body))
}

fn is_plain(instruction: &Instruction) -> bool {
    is_arithmetic(&instruction.op) || matches!(instruction.op, Op::Comment { .. })
}

/// Whether it is arithmetic, or a test that leaves for the block with this label.
pub(super) fn is_plain_or_exit(instruction: &Instruction, label: Option<Label>) -> bool {
    let Op::If { then, otherwise, .. } = &instruction.op else { return is_plain(instruction) };
    matches!(then.end, Terminator::Exit { label: target, .. } if Some(target) == label)
        && then.instructions.iter().all(is_plain)
        && otherwise.instructions.is_empty()
        && otherwise.yields()
        && instruction.results.is_empty()
}

pub(super) fn cut<'a>(function: &'a Function, group: &Group<'a>) -> Vec<Phase<'a>> {
    let mut cutter = Cutter { function, group, blocks: Vec::new() };
    let body = &group.levels[0].0.body;
    let mut phases = vec![Phase::Items(vec![Step::Begin(body)])];
    cutter.instructions(&body.instructions, &mut phases);
    add(&mut phases, Step::End(body));
    phases
}

struct Cutter<'g, 'a> {
    function: &'a Function,
    group: &'g Group<'a>,
    /// The results of each shared block that is open.
    blocks: Vec<(Label, &'a [ValueId])>,
}

fn add<'a>(phases: &mut Vec<Phase<'a>>, step: Step<'a>) {
    match phases.last_mut() {
        Some(Phase::Items(steps)) => steps.push(step),
        _ => phases.push(Phase::Items(vec![step])),
    }
}

impl<'a> Cutter<'_, 'a> {
    /// `receivers` take what the region yields.
    fn region(&mut self, region: &'a Region, receivers: &'a [ValueId]) -> Vec<Phase<'a>> {
        let mut phases = Vec::new();
        self.instructions(&region.instructions, &mut phases);
        match &region.end {
            Terminator::Yield(from) => add(&mut phases, Step::Assign { to: receivers, from }),
            Terminator::Exit { label, values } => {
                let (_, to) = self
                    .blocks
                    .iter()
                    .find(|(open, _)| open == label)
                    .expect("nothing leaves a parallel loop");
                add(&mut phases, Step::Assign { to, from: values });
                phases.push(Phase::Exit(*label));
            }
            Terminator::Unreachable => phases.push(Phase::Unreachable),
        }
        phases
    }

    fn instructions(&mut self, instructions: &'a [Instruction], phases: &mut Vec<Phase<'a>>) {
        for instruction in instructions {
            let results = &instruction.results[..];
            match &instruction.op {
                Op::For(inner)
                    if self.group.levels.iter().any(|(level, _)| std::ptr::eq(*level, &**inner)) =>
                {
                    add(phases, Step::Assign { to: &inner.body.params[1..], from: &inner.initial });
                    self.instructions(&inner.body.instructions, phases);
                    add(phases, Step::Assign { to: results, from: inner.body.end.values() });
                }
                Op::Barrier { buffers, .. } => {
                    add(phases, Step::Assign { to: results, from: buffers });
                    phases.push(Phase::Items(Vec::new()));
                }
                _ if (self.group.is_shared)(instruction) || self.leaves(instruction) => {
                    self.shared(instruction, phases)
                }
                op => {
                    add(phases, Step::Run(instruction));
                    if self.group.cuts_after_calls && is_math_call(op) {
                        phases.push(Phase::Items(Vec::new()));
                    }
                }
            }
        }
    }

    /// Whether the instruction can exit to a shared block.
    fn leaves(&self, instruction: &Instruction) -> bool {
        instruction.op.regions().any(|region| {
            matches!(region.end, Terminator::Exit { label, .. } if self.blocks.iter().any(|(open, _)| *open == label))
                || region.instructions.iter().any(|inner| self.leaves(inner))
        })
    }

    fn shared(&mut self, instruction: &'a Instruction, phases: &mut Vec<Phase<'a>>) {
        let (results, origin) = (&instruction.results[..], &instruction.origin);
        if let Some((before, initial, body)) = maskable_loop(instruction) {
            before.iter().for_each(|inner| add(phases, Step::Run(inner)));
            add(phases, Step::Assign { to: &body.params, from: initial });
            let masked = Masked { initial, body };
            phases.push(Phase::Converge(masked));
            return add(phases, Step::Finish { masked, results });
        }
        match &instruction.op {
            Op::For(counted) => {
                let (counter, carried) = (counted.body.params[0], &counted.body.params[1..]);
                add(phases, Step::Assign { to: carried, from: &counted.initial });
                let clock = Clock::of(self.function, counted, &self.group.levels[0].0.body);
                let mut body = self.region(&counted.body, carried);
                for phase in &mut body {
                    if let Phase::Items(steps) = phase {
                        steps.retain(|step| !matches!(step, Step::Run(own) if clock.has(own)));
                    }
                }
                phases.push(Phase::For { count: counted.count, counter, clock, body, origin });
                add(phases, Step::Assign { to: results, from: carried });
            }
            Op::Loop { initial, body } => {
                add(phases, Step::Assign { to: &body.params, from: initial });
                phases.push(Phase::Loop(self.region(body, &body.params)));
            }
            Op::If { condition, then, otherwise, .. } => {
                let branches = [then, otherwise].map(|branch| self.region(branch, results));
                phases.push(Phase::If { condition: *condition, branches, origin });
            }
            Op::Block { label, body } => {
                self.blocks.push((*label, results));
                phases.push(Phase::Block { label: *label, body: self.region(body, results) });
                self.blocks.pop();
            }
            _ => unreachable!("no other operation in a parallel loop has regions"),
        }
    }
}

impl Step<'_> {
    pub fn for_each_use(&self, visit: &mut impl FnMut(ValueId)) {
        match self {
            Self::Run(instruction) => instruction.op.for_each_use(visit),
            Self::Assign { from, .. } => from.iter().copied().for_each(visit),
            Self::Begin(_) => {}
            Self::End(body) => body.end.values().iter().copied().for_each(visit),
            Self::Advance { masked: Masked { body, .. }, .. }
            | Self::Finish { masked: Masked { body, .. }, .. } => {
                body.params.iter().for_each(|&param| visit(param));
                body.for_each_use(visit);
            }
        }
    }

    pub fn defines(&self) -> &[ValueId] {
        match self {
            Self::Run(instruction) => &instruction.results,
            Self::Assign { to: values, .. } | Self::Finish { results: values, .. } => values,
            Self::Advance { masked, .. } => &masked.body.params,
            Self::Begin(body) => &body.params[1..],
            Self::End(_) => &[],
        }
    }
}

impl<'a> Phase<'a> {
    pub fn children(&self) -> &[Vec<Phase<'a>>] {
        match self {
            Self::For { body, .. } | Self::Block { body, .. } | Self::Loop(body) => {
                std::slice::from_ref(body)
            }
            Self::If { branches, .. } => branches,
            _ => &[],
        }
    }
}
