//! Plans the device's version of one loop, product or choice of the library, and the test that chooses it.

use std::collections::VecDeque;

use fauve_ir::{
    Binary, Builder, Effect, For, Instruction, Op, Origin, Placement, Scalar, Source, Type, ValueId,
};

use super::{Placer, Policy, has_threads, is_offloaded};
use crate::choice::Choice;
use crate::code::{device_call, is_parallel, outer_buffers, region_contains, snippet, source};
use crate::cost::{self, Demand};
use crate::expand;
use crate::outline::{Outlined, Refusal, outline};
use crate::plan::Plan;
use crate::scatter::Scatter;

/// A loop this short cannot fill a device, so the loops inside it are tried instead.
const FEW_ITERATIONS: i64 = 32;
/// A matrix product does about this many multiplications in the time of one addition of another loop.
const PRODUCT_SPEED: f64 = 4.0;
/// A product by a matrix of at most this many elements takes about as long as sending the other one.
const SMALL_MATRIX: i64 = 4096;

impl Placer<'_> {
    pub(super) fn answer(
        &mut self,
        &Choice { buffer, length, is_long, work_each }: &Choice,
        policy: Policy,
    ) -> (Vec<Instruction>, ValueId) {
        if !self.may_move(policy) {
            return (Vec::new(), self.builder.bool(false));
        }
        let (mut code, demand) = snippet(self.builder, |builder| {
            let workers = cost::volume(builder, &[length]);
            Demand {
                threads: builder.f64(1.0),
                workers,
                work: builder.binary(Binary::Mul, workers, work_each),
            }
        });
        let (test, answer) = self.test(
            if policy == Policy::Always { Policy::IfAsked } else { policy },
            &[buffer],
            Some(demand),
        );
        let answer = answer.expect("this policy asks");
        let (either, answer) = snippet(self.builder, |builder| match policy {
            Policy::Always => builder.binary(Binary::Or, answer, is_long),
            _ => answer,
        });
        code.extend(test.into_iter().chain(either));
        (code, answer)
    }

    pub(super) fn plan(&mut self, instruction: &Instruction, policy: Policy) -> Option<Plan> {
        match &instruction.op {
            Op::For(counted) if source(counted).is_none() => {
                let is_serial =
                    instruction.origin.as_ref().is_some_and(|line| line.placement == Placement::Serial);
                (self.may_move(policy) && !is_serial).then(|| self.plan_scatter(counted, policy))?
            }
            Op::For(counted) => {
                self.plan_loop(counted, &instruction.results, instruction.origin.as_ref(), policy)
            }
            Op::Product { directed: true, .. } => self.plan_product(instruction, Policy::Always),
            Op::Product { .. } if self.may_move(policy) => self.plan_product(instruction, policy),
            Op::Paste { .. } if self.may_move(policy) => self.plan_copy(instruction, policy),
            // An array that grows step by step is the host's, where that costs no copy.
            Op::Resize { buffer, .. } if self.may_move(policy) && self.nearby.contains(buffer) => {
                self.plan_copy(instruction, policy)
            }
            _ => None,
        }
    }

    fn plan_copy(&mut self, instruction: &Instruction, policy: Policy) -> Option<Plan> {
        let (mut loops, _) = expand::expansion(self.builder, instruction)?;
        let Op::For(counted) = loops.pop()?.op else { return None };
        let mut plan = self.plan_kernel(&counted, policy).ok()??;
        plan.setup.splice(0..0, loops);
        Some(plan)
    }

    fn plan_loop(
        &mut self,
        counted: &For,
        results: &[ValueId],
        origin: Option<&Origin>,
        policy: Policy,
    ) -> Option<Plan> {
        let policy = match source(counted)? {
            Source::Directive => {
                let refused = |refusal: Refusal| refusal.diagnostic(origin);
                let planned = self.plan_kernel(counted, Policy::Always).map_err(refused);
                return planned.unwrap_or_else(|error| {
                    if !self.findings.errors.contains(&error) {
                        self.findings.errors.push(error);
                    }
                    None
                });
            }
            Source::Parfor if self.has_gpu_arrays && self.is_short(counted) => return None,
            Source::Parfor => Policy::Always,
            _ if !self.may_move(policy) || region_contains(&counted.body, &is_marked) => return None,
            _ if self.is_short(counted) || self.only_bounds_subscripts(counted) => return None,
            // Such as `gones(n)`, which needs nothing of the host's.
            _ if results.iter().any(|result| self.sent.contains(result))
                && self.inputs(counted).is_empty() =>
            {
                Policy::Always
            }
            _ => policy,
        };
        self.plan_kernel(counted, policy).ok()?
    }

    /// Whether a loop has few iterations, each of which holds several parallel loops or a product.
    pub(super) fn is_short(&self, counted: &For) -> bool {
        let share = |instruction: &Instruction| match &instruction.op {
            Op::For(inner) if has_threads(inner) => 1,
            op if is_parallel(op) || op.regions().any(|region| region_contains(region, &is_parallel)) => 2,
            Op::Product { .. } => 2,
            _ => 0,
        };
        self.builder.function.whole(counted.count).is_some_and(|count| count < FEW_ITERATIONS)
            && counted.body.instructions.iter().map(share).sum::<u32>() > 1
    }

    /// Whether a loop touches no array and gives only indices, for which the host would have to wait.
    fn only_bounds_subscripts(&self, counted: &For) -> bool {
        let is_index = |&value: &ValueId| self.builder.function.type_of(value) == Type::INDEX;
        let is_heavy = |op: &Op| matches!(op, Op::For(_) | Op::Loop { .. } | Op::Unary(..));
        counted.initial.iter().all(is_index)
            && self.inputs(counted).is_empty()
            && !region_contains(&counted.body, &is_heavy)
    }

    /// The arrays that a loop only reads.
    fn inputs(&self, counted: &For) -> Vec<ValueId> {
        outer_buffers(&counted.body, |value| self.builder.function.type_of(value))
    }

    fn plan_scatter(&mut self, counted: &For, policy: Policy) -> Option<Plan> {
        let scatter = Scatter::of(counted).filter(|_| !region_contains(&counted.body, &is_marked))?;
        let mut plan = self
            .plan_outlined(counted, policy, |builder, strict| scatter.outline(builder, strict))
            .ok()??;
        let (test, condition) = snippet(self.builder, |builder| {
            let fits = scatter.fits(builder);
            plan.condition.map_or(fits, |chosen| builder.binary(Binary::And, chosen, fits))
        });
        plan.setup.extend(test);
        plan.condition = (condition != self.builder.bool(true)).then_some(condition);
        Some(plan)
    }

    fn plan_kernel(&mut self, counted: &For, policy: Policy) -> Result<Option<Plan>, Refusal> {
        self.plan_outlined(counted, policy, |builder, strict| outline(builder, counted, strict))
    }

    fn plan_outlined(
        &mut self,
        counted: &For,
        policy: Policy,
        outline: impl FnOnce(&mut Builder, bool) -> Result<Outlined, Refusal>,
    ) -> Result<Option<Plan>, Refusal> {
        let mut buffers = self.inputs(counted);
        buffers.extend(
            counted.initial.iter().filter(|&&value| self.builder.function.type_of(value).is_buffer()),
        );
        let (mut setup, work) = match policy {
            Policy::IfItPays => snippet(self.builder, |builder| Some(cost::work(builder, counted))),
            _ => (Vec::new(), None),
        };
        // To fetch even a tiny array is to wait for the device. A loop that gives a scalar waits anyway.
        let function = &self.builder.function;
        let follows_device = self.inputs(counted).iter().any(|input| self.nearby.contains(input))
            && counted.initial.iter().all(|&carried| function.type_of(carried).is_buffer());
        let is_trivial =
            !follows_device && work.is_some_and(|work| cost::is_trivial(function, work, &counted.body));
        let policy = if is_trivial { Policy::IfAsked } else { policy };
        if policy == Policy::IfAsked && (!self.has_gpu_arrays || buffers.is_empty()) {
            return Ok(None);
        }
        let Outlined { setup: sizes, points, workers, launch, results } = outline(self.builder, self.strict)?;
        setup.extend(sizes);
        let threads = if has_threads(counted) { points } else { self.builder.f64(1.0) };
        let (test, condition) =
            self.test(policy, &buffers, work.map(|work| Demand { threads, workers, work }));
        setup.extend(test);
        Ok(Some(Plan { setup, condition, launch, results }))
    }

    fn plan_product(&mut self, instruction: &Instruction, policy: Policy) -> Option<Plan> {
        let Op::Product { left, right, rows, inner, columns, .. } = instruction.op else { return None };
        let (mut setup, demand) = snippet(self.builder, |builder| {
            let (points, speed) = (cost::volume(builder, &[rows, columns]), builder.f64(PRODUCT_SPEED));
            let terms = cost::volume(builder, &[rows, columns, inner]);
            Demand { threads: points, workers: points, work: builder.binary(Binary::Div, terms, speed) }
        });
        let (test, condition) = self.test(policy, &[left, right], Some(demand));
        setup.extend(test);
        let ty = self.builder.function.type_of(left);
        let name = match ty.scalar() {
            Scalar::F32 => "product_f32",
            Scalar::C32 => "product_c32",
            Scalar::C64 => "product_c64",
            _ => "product_f64",
        };
        let call = device_call(name, &[left, right, rows, inner, columns], Effect::Write, true);
        let (launch, results) = snippet(self.builder, |builder| builder.push(call, &[ty]));
        Some(Plan { setup, condition, launch, results })
    }

    /// The question that the policy leaves to the runtime, and its answer.
    fn test(
        &mut self,
        policy: Policy,
        buffers: &[ValueId],
        demand: Option<Demand>,
    ) -> (Vec<Instruction>, Option<ValueId>) {
        if policy == Policy::Always {
            return (Vec::new(), None);
        }
        snippet(self.builder, |builder| {
            cost::weigh(builder, buffers);
            let Some(demand) = demand.filter(|_| policy == Policy::IfItPays) else {
                return Some(cost::device_is_asked_for(builder));
            };
            self.findings.sites += 1;
            Some(cost::device_pays(builder, self.findings.sites - 1, demand))
        })
    }

    /// Adds to a loop's plan the product of a small matrix and the loop's result, if that comes next. Such a product
    /// never pays for a move of its own, and the host can merge it with the loop.
    pub(super) fn take_product(
        &mut self,
        plan: &mut Plan,
        maker: &Instruction,
        rest: &mut VecDeque<Instruction>,
    ) -> Option<Instruction> {
        let position = rest.iter().position(|next| !matches!(next.op, Op::Comment { .. }))?;
        let Op::Product { left, right, rows, inner, directed: false, .. } = rest[position].op else {
            return None;
        };
        let function = &self.builder.function;
        let is_small = function.whole(rows)?.saturating_mul(function.whole(inner)?) <= SMALL_MATRIX;
        let made = maker.results.iter().position(|&result| result == right)?;
        let is_free = !self.has_gpu_arrays && !is_offloaded(rest[position].origin.as_ref());
        if plan.condition.is_none() || !is_small || !is_free || maker.results.contains(&left) {
            return None;
        }
        let product = rest.remove(position)?;
        let mut on_device = product.clone();
        on_device.op.for_each_operand_mut(|operand| {
            *operand = if *operand == right { plan.results[made] } else { *operand }
        });
        self.builder.origin = product.origin.clone();
        let own = self.plan_product(&on_device, Policy::Always).expect("it is a product");
        plan.launch.extend(own.launch);
        plan.results.extend(own.results);
        Some(product)
    }
}

/// Whether the source sends this operation to the device.
fn is_marked(op: &Op) -> bool {
    match op {
        Op::For(counted) => matches!(source(counted), Some(Source::Directive | Source::Parfor)),
        op => matches!(op, Op::Product { directed: true, .. }),
    }
}
