//! Takes several time steps of a stencil on a few columns while they are in the cache, and then moves on.
//!
//!     for t { for j { a } for j { b } }   =>   for block { for wave { a at wave; b at wave - r; a at wave - 2r; .. } }
//!
//! Each sweep of each step is a stage, which trails the one before by the stencil's reach `r`. Every element
//! gets the same operations as before, so no bit changes. For the threads, the waves are cut into chunks. A first
//! pass does what needs nothing from another chunk: a trapezoid that narrows by `r` on each side with each
//! stage. A second pass fills the triangles between those.
//!
//! It gives up on a step that can fail, allocates an array, carries a scalar, or wraps around the columns.

mod stages;

use fauve_ir::{Binary, Effect, Function, Instruction, Module, Op, Role, Service, Type, ValueId};

use self::stages::{Stage, Steps};
use crate::access::Definitions;
use crate::construct::with_roles;
use crate::effects::{Summaries, is_parallel};
use crate::nests::any_instruction;
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};
use crate::{Options, Target};

/// About this many stages make a block, which keeps that many columns of each array in the cache.
const STAGES: i64 = 8;
const FEWEST_STEPS: i64 = 4;
/// Arrays with no more elements than this stay in a core's own cache anyway.
const CACHED: i64 = 1 << 16;

pub(crate) fn block_time_steps(module: &mut Module, options: &Options) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut() {
        let definitions = &Definitions::of(function);
        let mut blocker = Blocker { definitions, summaries, has_threads: options.target != Target::C };
        if any_instruction(function, |instruction| blocker.find(function, instruction).is_some()) {
            *function = rebuild(function, &mut blocker);
        }
    }
}

struct Blocker<'a> {
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    has_threads: bool,
}

impl<'a> Rewrite<'a> for Blocker<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if rebuild.in_rare_branch() || is_parallel(&instruction.op) {
            return rebuild.copy(&mut Verbatim, instruction);
        }
        let Some(steps) = self.find(rebuild.source, instruction) else {
            return rebuild.copy(self, instruction);
        };
        let threads = if self.has_threads { thread_count(rebuild) } else { rebuild.builder.index(1) };
        let results = Blocks::new(rebuild, &steps, threads).run(rebuild);
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

impl<'a> Blocker<'a> {
    fn find(&self, function: &Function, instruction: &'a Instruction) -> Option<Steps<'a>> {
        let Op::For(time) = &instruction.op else { return None };
        (time.parallel.is_none() && function.interval(time.count).most >= STAGES).then_some(())?;
        let steps = Steps::of(function, self.definitions, time)?;
        let may_be_large = |shape: &&[ValueId]| {
            shape.iter().map(|&extent| function.interval(extent).most).fold(1, i64::saturating_mul) > CACHED
        };
        (steps.shapes.iter().any(may_be_large) && self.summaries.region(&time.body).is_pure())
            .then_some(steps)
    }
}

fn thread_count(rebuild: &mut Rebuild) -> ValueId {
    let service =
        Service { name: "thread_count".into(), arguments: Vec::new(), effect: Effect::Read, can_fail: false };
    let threads = rebuild.builder.push(Op::Service(Box::new(service)), &[Type::INDEX])[0];
    rebuild.builder.set_bounds(threads, 1, i32::MAX.into());
    threads
}

/// How one time loop is cut up.
struct Blocks<'s, 'a> {
    steps: &'s Steps<'a>,
    /// How often the arrays go through their rotation in one block.
    rounds: i64,
    /// Zero where the arrays are too small to gain.
    count: ValueId,
    chunks: ValueId,
    /// The waves in a chunk.
    width: ValueId,
}

/// One wave of one pass over a block.
struct Wave {
    first_step: ValueId,
    /// The column of the first stage, and how far into its chunk that is.
    front: ValueId,
    depth: ValueId,
    is_first_pass: ValueId,
}

impl<'s, 'a> Blocks<'s, 'a> {
    fn new(rebuild: &mut Rebuild<'a>, steps: &'s Steps<'a>, threads: ValueId) -> Self {
        let length = (STAGES / steps.stages_in_step()).max(FEWEST_STEPS);
        let rounds = (length + steps.period - 1) / steps.period;
        let lag = steps.reach * steps.stages_in_step() * steps.period * rounds;
        let (mut columns, mut elements) = (rebuild.builder.index(0), rebuild.builder.index(0));
        for shape in &steps.shapes {
            let extents = rebuild.values(shape);
            let product = rebuild.product(&extents);
            elements = rebuild.builder.binary(Binary::Max, elements, product);
            columns = rebuild.builder.binary(Binary::Max, columns, extents[extents.len() - 1]);
        }
        let total = rebuild.value(steps.time.count);
        let waves = rebuild.with_constant(Binary::Add, columns, lag);
        let share = rebuild.builder.binary(Binary::Div, waves, threads);
        let width = rebuild.with_constant(Binary::Add, share, 1);
        let blocks = rebuild.with_constant(Binary::Div, total, steps.period * rounds);
        let builder = &mut rebuild.builder;
        let [zero, cached, narrowest] = [0, CACHED, 2 * lag].map(|number| builder.index(number));
        let elements_each = builder.binary(Binary::Div, elements, threads);
        let is_large = builder.binary(Binary::Lt, cached, elements_each);
        let is_wide = builder.binary(Binary::Le, narrowest, width);
        let pays = builder.binary(Binary::And, is_large, is_wide);
        let count = builder.select(pays, blocks, zero);
        for (value, name) in [(count, "time_blocks"), (width, "chunk_width"), (threads, "threads")] {
            builder.suggest_name(value, &name.into());
        }
        Blocks { steps, rounds, count, chunks: threads, width }
    }

    /// Adds the blocks, and then the source's loop for the steps that are left.
    fn run(&self, rebuild: &mut Rebuild<'a>) -> Vec<ValueId> {
        let (time, length) = (self.steps.time, self.rounds * self.steps.period);
        let (initial, passes) = (rebuild.values(&time.initial), rebuild.builder.index(2));
        let types = rebuild.new_types(&initial);
        let zero = rebuild.builder.index(0);
        let pays = rebuild.builder.binary(Binary::Lt, zero, self.count);
        let arrays = rebuild.new_if(pays, &types, |rebuild, pays| {
            Flow::Continue(match pays {
                false => initial.clone(),
                true => rebuild.new_for(self.count, initial.clone(), None, |rebuild, block, arrays| {
                    let first_step = rebuild.with_constant(Binary::Mul, block, length);
                    Flow::Continue(rebuild.new_for(passes, arrays, None, |rebuild, pass, arrays| {
                        let is_first_pass = rebuild.with_constant(Binary::Eq, pass, 0);
                        Flow::Continue(self.pass(rebuild, first_step, is_first_pass, arrays))
                    }))
                }),
            })
        });
        let (total, done) =
            (rebuild.value(time.count), rebuild.with_constant(Binary::Mul, self.count, length));
        let left = rebuild.builder.binary(Binary::Sub, total, done);
        rebuild.new_for(left, arrays, None, |rebuild, step, arrays| {
            let step = rebuild.builder.binary(Binary::Add, done, step);
            rebuild.bind_all(&time.body.params, &[&[step], &arrays[..]].concat());
            rebuild.splice(&mut Verbatim, &time.body)
        })
    }

    fn pass(
        &self,
        rebuild: &mut Rebuild<'a>,
        first_step: ValueId,
        is_first_pass: ValueId,
        arrays: Vec<ValueId>,
    ) -> Vec<ValueId> {
        let parallel = with_roles(vec![Role::Sliced; arrays.len()]);
        let rounds = rebuild.builder.index(self.rounds);
        rebuild.new_for(self.chunks, arrays, Some(parallel), |rebuild, chunk, arrays| {
            let start = rebuild.builder.binary(Binary::Mul, chunk, self.width);
            Flow::Continue(rebuild.new_for(self.width, arrays, None, |rebuild, depth, arrays| {
                let front = rebuild.builder.binary(Binary::Add, start, depth);
                rebuild.builder.suggest_name(front, &"wave".into());
                let wave = Wave { first_step, front, depth, is_first_pass };
                Flow::Continue(rebuild.new_for(rounds, arrays, None, |rebuild, round, arrays| {
                    let first = rebuild.with_constant(Binary::Mul, round, self.steps.period);
                    (0..self.steps.period).try_fold(arrays, |arrays, turn| {
                        let step = rebuild.with_constant(Binary::Add, first, turn);
                        self.step(rebuild, &wave, step, &arrays)
                    })
                }))
            }))
        })
    }

    /// The part of a wave that belongs to the block's step with this number.
    fn step(
        &self,
        rebuild: &mut Rebuild<'a>,
        wave: &Wave,
        step: ValueId,
        arrays: &[ValueId],
    ) -> Flow<Vec<ValueId>> {
        let (body, reach) = (&self.steps.time.body, self.steps.reach);
        let time = rebuild.builder.binary(Binary::Add, wave.first_step, step);
        rebuild.bind_all(&body.params, &[&[time], arrays].concat());
        let mut lag = rebuild.with_constant(Binary::Mul, step, reach * self.steps.stages_in_step());
        for (instruction, stage) in body.instructions.iter().zip(&self.steps.stages) {
            rebuild.builder.origin = instruction.origin.clone();
            match stage {
                Some(stage) => {
                    run_stage(rebuild, instruction, stage, wave, lag);
                    lag = rebuild.with_constant(Binary::Add, lag, reach);
                }
                None => rebuild.copy(&mut Verbatim, instruction)?,
            }
        }
        Flow::Continue(rebuild.values(body.end.values()))
    }
}

/// Runs the stage on the column that is `lag` behind the front, if it has that column and this pass is to do it.
fn run_stage<'a>(
    rebuild: &mut Rebuild<'a>,
    instruction: &'a Instruction,
    stage: &Stage<'a>,
    wave: &Wave,
    lag: ValueId,
) {
    let first = rebuild.evaluate(&stage.first_column);
    let count =
        stage.sweep.map(|sweep| rebuild.value(sweep.count)).unwrap_or_else(|| rebuild.builder.index(1));
    let margin = rebuild.with_constant(Binary::Mul, lag, 2);
    let builder = &mut rebuild.builder;
    let column = builder.binary(Binary::Sub, wave.front, lag);
    let iteration = builder.binary(Binary::Sub, column, first);
    let exists = builder.binary(Binary::Within, iteration, count);
    let is_in_trapezoid = builder.binary(Binary::Le, margin, wave.depth);
    let is_due = builder.binary(Binary::Eq, is_in_trapezoid, wave.is_first_pass);
    let runs = builder.binary(Binary::And, exists, is_due);
    let before = rebuild.values(&stage.updated);
    let results =
        rebuild.new_if(runs, &rebuild.types(&instruction.results), |rebuild, runs| match stage.sweep {
            _ if !runs => Flow::Continue(before.clone()),
            Some(sweep) => {
                rebuild.bind_all(&sweep.body.params, &[&[iteration], &before[..]].concat());
                rebuild.splice(&mut Verbatim, &sweep.body)
            }
            None => {
                rebuild.copy(&mut Verbatim, instruction)?;
                Flow::Continue(rebuild.values(&instruction.results))
            }
        });
    rebuild.bind_all(&instruction.results, &results);
}
