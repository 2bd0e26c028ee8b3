//! Sends all of a function's work on memory to the device, for a region of C whose arrays the host cannot read.
//!
//!     t = load a(0); for k < n { parallel for i { ... t ... } }   =>   t = launch [1] { load a(0) }
//!                                                                      for k < n { launch [...] { ... } }
//!
//! The host keeps scalar arithmetic and the control flow around parallel loops. The rest runs on one worker.

use fauve_ir::{
    Builder, Effect, For, Function, Instruction, Module, Op, Parallel, Region, Role, Source, Terminator,
    Type, ValueId,
};
use fauve_optimize::{is_arithmetic, is_loop, leaves};
use fauve_source::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{contains, device_call, edit, source, substitute, yielding};
use crate::flow::Flow;
use crate::outline::{Outlined, Refusal, outline_as_written};

/// A loop this short, and not promised to be parallel, is not worth a launch in each round of a loop around it.
const FEW_ITERATIONS: i64 = 32;

/// The region is the entry point, and its loops have their roles. Its buffer parameters stand for memory, which is
/// updated in place, so they are no longer returned afterwards.
pub fn offload_region(module: &mut Module) -> Result<(), Box<Diagnostic>> {
    let function = &mut module.functions[module.entry.function];
    send(function)?;
    let scalars = function.body.end.values().iter().filter(|&&value| !function.type_of(value).is_buffer());
    if function.body.yields() {
        function.body.end = Terminator::Yield(scalars.copied().collect());
    }
    function.results.retain(|ty| !ty.is_buffer());
    // Every region can then fail, so that all are called alike.
    let op = device_call("check", &[], Effect::Write, true);
    function.body.instructions.push(Instruction { results: Vec::new(), op, origin: None });
    crate::residency::track(module, false);
    Ok(())
}

fn send(function: &mut Function) -> Result<(), Box<Diagnostic>> {
    let (mut outcome, origin) = (Ok(()), function.origin.clone());
    edit(function, |builder, body| {
        builder.origin = origin.clone();
        let mut sender = Sender { builder, uses: body.use_counts(), replacements: FxHashMap::default() };
        outcome = if body.instructions.iter().any(|each| sender.launches(&each.op, false)) {
            sender.region(body, false)
        } else {
            let all = std::mem::take(&mut body.instructions);
            sender.alone(all, &mut body.instructions)
        };
        substitute(body, &sender.replacements);
    });
    outcome.map_err(|refusal| {
        let error = Diagnostic::error(format!("this region cannot run on the device: it {}", refusal.reason));
        Box::new(Diagnostic { span: origin.map(|origin| origin.span), ..error })
    })
}

struct Sender<'a> {
    builder: &'a mut Builder,
    uses: FxHashMap<ValueId, usize>,
    /// From the results of what has moved to the device to those of its launch.
    replacements: FxHashMap<ValueId, ValueId>,
}

impl Sender<'_> {
    /// Whether an operation is, or holds, a loop that deserves a grid. It `repeats` inside a loop of the host.
    fn launches(&self, op: &Op, repeats: bool) -> bool {
        let is_grid = |counted: &For| {
            let is_short = self.builder.function.interval(counted.count).most < FEW_ITERATIONS;
            source(counted).is_some_and(|source| source == Source::Directive || !(repeats && is_short))
        };
        let mut inner = op.regions().flat_map(|region| &region.instructions);
        matches!(op, Op::For(counted) if is_grid(counted))
            || inner.any(|each| self.launches(&each.op, repeats || is_loop(op)))
    }

    fn region(&mut self, region: &mut Region, repeats: bool) -> Result<(), Refusal> {
        let mut waiting = Vec::new();
        for mut instruction in std::mem::take(&mut region.instructions) {
            let op = &instruction.op;
            let stays = matches!(op, Op::Allocate { .. } | Op::Pack(_)) || leaves(op);
            if !stays && !self.launches(op, repeats) {
                let is_for_host =
                    |op: &Op| is_arithmetic(op) || matches!(op, Op::If { .. } | Op::Block { .. });
                if contains(op, &|op| !is_for_host(op)) || reads_any(op, &waiting) {
                    waiting.push(instruction);
                } else {
                    region.instructions.push(instruction);
                }
                continue;
            }
            if !waiting.is_empty() {
                self.alone(std::mem::take(&mut waiting), &mut region.instructions)?;
            }
            self.builder.origin = instruction.origin.clone();
            if let Op::For(counted) = &mut instruction.op {
                if source(counted).is_some()
                    && let Ok(outlined) = outline_as_written(self.builder, counted)
                {
                    self.adopt(outlined, &instruction.results, &mut region.instructions);
                    continue;
                }
                counted.parallel = None;
            }
            let repeats = repeats || is_loop(&instruction.op);
            instruction.op.regions_mut().try_for_each(|inner| self.region(inner, repeats))?;
            region.instructions.push(instruction);
        }
        if waiting.is_empty() { Ok(()) } else { self.alone(waiting, &mut region.instructions) }
    }

    /// Runs some instructions on one worker, as a parallel loop of one iteration.
    fn alone(&mut self, instructions: Vec<Instruction>, into: &mut Vec<Instruction>) -> Result<(), Refusal> {
        let origin = instructions.iter().find(|each| is_loop(&each.op)).or(instructions.first());
        self.builder.origin = origin.and_then(|each| each.origin.clone()).or(self.builder.origin.take());
        let mut body = yielding(instructions, Vec::new());
        let (inside, flow, defined) = (body.use_counts(), Flow::of(&body), body.defined());
        let results = body.instructions.iter().flat_map(|each| each.results.iter().copied());
        let is_used_later = |result: &ValueId| self.uses.get(result) > inside.get(result);
        let kept: Vec<ValueId> = results.filter(is_used_later).collect();

        let (mut initial, mut roles, mut renamed) = (Vec::new(), Vec::new(), FxHashMap::default());
        let counter = self.builder.function.new_value(Type::INDEX);
        self.builder.set_bounds(counter, 0, 0);
        body.params.push(counter);
        for &result in &kept {
            let info = self.builder.function.values[result].clone();
            let (ty, param) = (info.ty, self.builder.function.values.push(info));
            let before =
                flow.sources(result).into_iter().find(|source| ty.is_buffer() && !defined.contains(source));
            renamed.extend(before.map(|before| (before, param)));
            initial.push(before.unwrap_or_else(|| self.builder.zero(ty)));
            roles.push(if before.is_some() { Role::Sliced } else { Role::Last });
            body.params.push(param);
        }
        substitute(&mut body, &renamed);
        body.walk_mut(&mut |instruction| {
            if let Op::For(inner) = &mut instruction.op {
                inner.parallel = None;
            }
        });
        body.end = Terminator::Yield(kept.clone());
        let parallel = Some(Parallel { roles: Some(roles), ..Parallel::new(Source::Directive) });
        let once = For { count: self.builder.index(1), initial, body, parallel };
        let outlined = outline_as_written(self.builder, &once)?;
        self.adopt(outlined, &kept, into);
        Ok(())
    }

    fn adopt(&mut self, outlined: Outlined, results: &[ValueId], into: &mut Vec<Instruction>) {
        into.extend(outlined.setup.into_iter().chain(outlined.launch));
        self.replacements.extend(results.iter().copied().zip(outlined.results));
    }
}

/// Whether an operation uses a result of one of these.
fn reads_any(op: &Op, earlier: &[Instruction]) -> bool {
    let results: FxHashSet<ValueId> = earlier.iter().flat_map(|each| each.results.iter().copied()).collect();
    let mut found = false;
    op.for_each_operand(|operand| found |= results.contains(operand));
    op.regions().for_each(|region| region.for_each_use(&mut |used| found |= results.contains(&used)));
    found
}
