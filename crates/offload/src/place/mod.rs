//! Chooses where each parallel loop and each matrix product runs.
//!
//!     y = parallel for i { ... }   =>   y = if device_pays(...) { launch ... } else { parallel for i { ... } }
//!
//! The test is left out where the source or the policy has decided. A function of the library that is not
//! inlined stays on the host: a launch in it would slow every loop that might call it.

mod planning;

use std::collections::VecDeque;

use fauve_ir::{Builder, For, Function, Instruction, Op, Origin, Placement, Region, Role, ValueId};
use fauve_optimize::{Offload, Options};
use fauve_source::Diagnostic;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::choice::{Choice, choose_host};
use crate::code::{edit, substitute};
use crate::{cost, elements, gpu_arrays};

/// What is gathered over all functions.
#[derive(Default)]
pub struct Findings {
    pub errors: Vec<Diagnostic>,
    /// How many tests at run time there are.
    sites: i64,
}

/// When work that no directive marks goes to the device.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Policy {
    Never,
    /// If it uses a GPU array, or is under `%!parallel`.
    IfAsked,
    /// That, or if it pays.
    IfItPays,
    Always,
}

impl Policy {
    /// Whether it leaves any chance for work that no directive marks.
    fn may_move(self, has_gpu_arrays: bool) -> bool {
        self != Policy::Never && (self != Policy::IfAsked || has_gpu_arrays)
    }
}

pub fn place(function: &mut Function, options: &Options, has_gpu_arrays: bool, findings: &mut Findings) {
    let has_origin = function.body.instructions.iter().any(|instruction| instruction.origin.is_some());
    let policy = match options.offload {
        _ if function.origin.is_none() && !has_origin => Policy::Never,
        Offload::Never => Policy::IfAsked,
        Offload::Auto => Policy::IfItPays,
        Offload::Always => Policy::Always,
    };
    edit(function, |builder, body| {
        body.walk_mut(&mut |instruction| match &mut instruction.op {
            Op::For(counted)
                if instruction.origin.as_ref().is_some_and(|line| line.placement == Placement::Serial) =>
            {
                counted.parallel = None
            }
            _ => {}
        });
        if policy.may_move(has_gpu_arrays) {
            elements::keep_on_device(builder, body);
        }
        let (replacements, sent) = (FxHashMap::default(), gpu_arrays::sent_to_device(body));
        let mut placer = Placer {
            builder,
            strict: options.strict,
            has_gpu_arrays,
            sent,
            choices: FxHashSet::default(),
            nearby: FxHashSet::default(),
            replacements,
            findings,
        };
        placer.region(body, policy);
        substitute(body, &placer.replacements);
    });
}

struct Placer<'a> {
    builder: &'a mut Builder,
    strict: bool,
    has_gpu_arrays: bool,
    /// The buffers that become GPU arrays.
    sent: FxHashSet<ValueId>,
    /// The conditions by which the library takes an algorithm for the device.
    choices: FxHashSet<ValueId>,
    /// The results so far of the current region that the device may have made.
    nearby: FxHashSet<ValueId>,
    /// From the results of what has moved to the device to those of its launch.
    replacements: FxHashMap<ValueId, ValueId>,
    findings: &'a mut Findings,
}

impl Placer<'_> {
    /// Returns whether anything in the region may now run on the device.
    fn region(&mut self, region: &mut Region, policy: Policy) -> bool {
        let (mut launches, outer) = (false, std::mem::take(&mut self.nearby));
        let mut rest = VecDeque::from(std::mem::take(&mut region.instructions));
        while let Some(mut instruction) = rest.pop_front() {
            self.builder.origin = instruction.origin.clone();
            let policy = if is_offloaded(instruction.origin.as_ref()) && policy != Policy::Never {
                Policy::Always
            } else {
                policy
            };
            if let Some(choice) = Choice::of(&instruction.op) {
                let (test, answer) = self.answer(&choice, policy);
                region.instructions.extend(test);
                self.replacements.insert(instruction.results[0], answer);
                self.choices.extend((policy != Policy::Never).then_some(instruction.results[0]));
            } else if let Some(mut plan) = self.plan(&instruction, policy) {
                let product = self.take_product(&mut plan, &instruction, &mut rest);
                let originals: Vec<Instruction> = [instruction].into_iter().chain(product).collect();
                self.nearby.extend(originals.iter().flat_map(|original| &original.results));
                self.replacements.extend(plan.adopt(self.builder, originals, &mut region.instructions));
                launches = true;
            } else {
                if self.inside(&mut instruction.op, policy) {
                    self.nearby.extend(&instruction.results);
                    launches = true;
                }
                region.instructions.push(instruction);
            }
        }
        self.nearby = outer;
        launches
    }

    fn inside(&mut self, op: &mut Op, policy: Policy) -> bool {
        match op {
            Op::If { condition, then, otherwise, .. } if self.choices.contains(condition) => {
                self.region(otherwise, Policy::Never);
                otherwise.instructions.push(Instruction {
                    results: Vec::new(),
                    op: cost::host_is_done(),
                    origin: None,
                });
                self.region(then, Policy::Always)
            }
            // What a program seldom does is not worth a kernel.
            Op::If { then, otherwise, rare: true, .. } => {
                self.region(then, Policy::Never) | self.region(otherwise, policy)
            }
            Op::For(counted) => {
                // A launch inside a parallel loop would cost that loop its threads.
                let keeps_threads = policy == Policy::IfItPays
                    && !self.has_gpu_arrays
                    && has_threads(counted)
                    && !self.is_short(counted)
                    && !region_has_offloaded(&counted.body);
                if keeps_threads {
                    choose_host(self.builder, &mut counted.body);
                }
                let launches =
                    self.region(&mut counted.body, if keeps_threads { Policy::Never } else { policy });
                if launches {
                    counted.parallel = None;
                }
                launches
            }
            op => op.regions_mut().fold(false, |launches, inner| self.region(inner, policy) | launches),
        }
    }

    fn may_move(&self, policy: Policy) -> bool {
        policy.may_move(self.has_gpu_arrays)
    }
}

/// Whether the host can surely run a loop in parallel. It does not add atomically.
fn has_threads(counted: &For) -> bool {
    let roles = counted.parallel.as_ref().and_then(|parallel| parallel.roles.as_ref());
    roles.is_some_and(|roles| !roles.contains(&Role::Accumulated))
}

/// Whether a line, or a call that leads to it, is under `%!parallel`.
fn is_offloaded(origin: Option<&Origin>) -> bool {
    origin.is_some_and(|line| line.placement == Placement::Device || is_offloaded(line.caller.as_ref()))
}

fn region_has_offloaded(region: &Region) -> bool {
    let mut found = false;
    region.walk(&mut |instruction| found |= is_offloaded(instruction.origin.as_ref()));
    found
}
