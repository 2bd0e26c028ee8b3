//! A `parfor` that is spread over workers, as `fv_sweep.h` describes: a sweep.
//!
//!     loop { action, first, count = sweep_step
//!         feed:   put the slices of that chunk
//!         share:  first, count = sweep_chunk; get the slices; the loop over the chunk; put its results
//!         merge:  get the results, and assign them }
//!
//! Both sides are evaluated here, so each knows the types of what the other puts. The optimiser then moves the
//! worker's side out, and sends in its place the values that it uses.

mod plan;
mod reductions;
mod slices;
mod tree;

use std::collections::BTreeSet;
use std::rc::Rc;

use fauve_ir::sweep::{self, Action};
use fauve_ir::{Binary, MAX_ELEMENTS, Name, Op, Region, Scalar, Terminator, Type as IrType, ValueId};
use fauve_syntax::ast::{ForLoop, LoopKeyword};
use fauve_syntax::directive::DirectiveKind;

use self::plan::{Obstacle, Plan};
use crate::evaluator::{Evaluator, Flow};
use crate::flow::{Destination, Following, LoopPlan, Summary};
use crate::types::{Element, Type};
use crate::values::{Array, Data, Value};

/// A sweep, as the code of both sides needs it.
struct Sweep<'a> {
    plan: Plan<'a>,
    variable: Name,
    /// The first value of the loop's variable, and its step.
    start: Value,
    step: Value,
    /// The variables with which the worker starts each reduction.
    reducing: Vec<Vec<(Name, Value)>>,
    /// The temporaries that the program reads afterwards.
    kept: Vec<Name>,
    /// Types that cross to the other side may refer only to values from before this one.
    first_value: ValueId,
}

/// Consecutive iterations, the first counted from zero.
#[derive(Clone, Copy)]
struct Chunk {
    first: ValueId,
    count: ValueId,
}

impl<'a> Evaluator<'a> {
    /// The first thing that a program with workers does.
    pub fn start_workers(&mut self) {
        let Some(sweeps) = self.request.sweeps else { return };
        let (name, all) = (
            if sweeps.over_ranks { sweep::START_MPI } else { sweep::START },
            self.ir.bool(sweeps.over_devices),
        );
        self.ir.push(Op::plain_service(name, &[all], true), &[]);
    }

    fn wants_sweep(&self, each: &ForLoop) -> bool {
        let (Some(sweeps), frame) = (self.request.sweeps, self.frame()) else { return false };
        let mut clauses = each.directives.iter().filter_map(|directive| match &directive.kind {
            DirectiveKind::ParallelLoop(clauses) => Some(clauses),
            _ => None,
        });
        let has_groups = clauses.clone().any(|clauses| {
            [&clauses.local, &clauses.local_id, &clauses.group_id].iter().any(|names| !names.is_empty())
        });
        let is_parallel = each.keyword != LoopKeyword::For || sweeps.over_devices && clauses.next().is_some();
        is_parallel && !has_groups && !frame.unit.library && frame.parallel.is_none() && !frame.is_in_sweep
    }

    /// Runs the loop as a sweep if it can be one, and with `plainly` otherwise.
    pub fn run_perhaps_as_sweep(
        &mut self,
        each: &'a ForLoop,
        (values, count): (&Value, ValueId),
        summary: &Summary,
        plainly: &mut dyn FnMut(&mut Self) -> Flow<()>,
    ) -> Flow<()> {
        if !self.wants_sweep(each) || self.whole(count) == Some(0) {
            return plainly(self);
        }
        let planned = match values {
            Value::Array(array)
                if array.element.is_primitive()
                    && !array.element.is_complex()
                    && self.ir.bounds(array.extents[0]).1 <= 1 =>
            {
                self.plan_sweep(each, summary)
            }
            _ => Err(Obstacle("these are not known to be a row of numbers".into(), each.values.span)),
        };
        let plan = match planned {
            Ok(plan) => plan,
            Err(obstacle) => {
                self.draft.diagnostics.push(obstacle.warning(each.keyword != LoopKeyword::For));
                return plainly(self);
            }
        };
        let is_nested = self.ir.push(Op::plain_service(sweep::IS_NESTED, &[], false), &[IrType::BOOL])[0];
        let (mut plan, is_conditional) = (Some(plan), self.draft.is_conditional);
        self.frame_mut().is_in_sweep = true;
        let outcome = self.branch(is_nested, &mut |this, is_nested| {
            this.draft.is_conditional = is_conditional;
            match plan.take_if(|_| !is_nested) {
                Some(plan) => this.run_sweep(each, plan, (values, count), summary),
                None => plainly(this),
            }
            .map(|()| Vec::new())
        });
        self.frame_mut().is_in_sweep = false;
        outcome.map(drop)
    }

    fn run_sweep(
        &mut self,
        each: &'a ForLoop,
        plan: Plan<'a>,
        (values, count): (&Value, ValueId),
        summary: &Summary,
    ) -> Flow<()> {
        let (start, step) = match values {
            Value::Array(Array { data: Data::Range { start, step, .. }, .. }) => {
                (self.scalar(Element::DOUBLE, *start).into(), self.scalar(Element::DOUBLE, *step).into())
            }
            _ => {
                let mut both = self.call_library("parfor_range", vec![values.clone()], 2)?;
                (both.remove(0), both.remove(0))
            }
        };
        let reducing =
            plan.reductions.iter().map(|reduction| self.start_reduction(reduction)).collect::<Flow<_>>()?;
        let kept: Vec<Name> = plan.temporaries.iter().filter(|name| self.is_live(name)).cloned().collect();
        let described = [self.text(&each.variable.name), self.double(count), start.clone(), step.clone()];
        let described = vec![self.operands(&described)];
        self.service("sweep_begin", fauve_ir::Effect::Write, described, &[]);

        let outputs = plan.slices.iter().filter(|slice| slice.is_output).map(|slice| &slice.name);
        let reduced = plan.reductions.iter().map(|reduction| &reduction.name);
        let writes: BTreeSet<Name> = outputs.chain(reduced).chain(&kept).cloned().collect();
        let reads = summary
            .reads
            .iter()
            .filter(|name| !plan.temporaries.contains(name))
            .chain(&writes)
            .cloned()
            .collect();
        // So large that it is never peeled or given a second version.
        let summary = Summary { reads, writes, size: usize::MAX >> 16, ..Summary::default() };
        let variable = each.variable.name.clone();
        let sweep = Sweep { plan, variable, start, step, reducing, kept, first_value: self.next_value() };
        // A handler sees the variables as they were before the loop.
        let guarded = std::mem::take(&mut self.frame_mut().guarded);
        let steps = LoopPlan { count: None, summary, marking: None, unroll: false };
        let outcome = self.run_loop(&steps, &mut |this, _| this.coordinate(&sweep));
        self.frame_mut().guarded = guarded.clone();
        outcome?;
        for (name, _) in guarded.iter().filter(|(name, _)| steps.summary.writes.contains(name)) {
            self.write_variable(name, self.frame().get(name));
        }
        Ok(())
    }

    fn chunk_from(&mut self, results: &[ValueId]) -> Chunk {
        results.iter().for_each(|&result| self.ir.set_bounds(result, 0, MAX_ELEMENTS));
        Chunk { first: results[0], count: results[1] }
    }

    /// One step of the coordinator.
    fn coordinate(&mut self, sweep: &Sweep<'a>) -> Flow<()> {
        let results = self.ir.push(Op::plain_service("sweep_step", &[], true), &[IrType::INDEX; 3]);
        let chunk = self.chunk_from(&results[1..]);
        let on = |this: &mut Self, action: Action, run: &mut dyn FnMut(&mut Self) -> Flow<()>| {
            let is_asked = this.equal(results[0], action as i64);
            this.branch(is_asked, &mut |this, is_asked| {
                if is_asked { run(this) } else { Ok(()) }.map(|()| Vec::new())
            })
            .map(drop)
        };
        on(self, Action::Done, &mut |this| Err(this.leave(Destination::Break).expect("this is a loop")))?;
        on(self, Action::Identify, &mut |this| {
            let sliced = sweep.plan.slices.iter().map(|slice| &slice.name);
            for name in sliced.chain(sweep.plan.reductions.iter().map(|reduction| &reduction.name)) {
                this.put_value(sweep, &this.frame().get(name));
            }
            Ok(())
        })?;
        let mut fed = Vec::new();
        on(self, Action::Feed, &mut |this| {
            for slice in &sweep.plan.slices {
                let span = this.span_in(sweep, slice, chunk)?;
                let part = this.cut(slice, span)?;
                this.ir.put_in_message(span[0]);
                fed.push(this.put_value(sweep, &part));
            }
            Ok(())
        })?;
        let condition = self.equal(results[0], Action::Share as i64);
        let (then, returned) = self.worker_side(sweep, &fed);
        let otherwise = Region { end: Terminator::Yield(Vec::new()), ..Region::default() };
        self.ir.push(Op::If { condition, then, otherwise, rare: false }, &[]);
        if let Some(returned) = returned {
            on(self, Action::Merge, &mut |this| this.merge_chunk(sweep, chunk, &returned))?;
        }
        self.draft.wants_unrolling = false;
        Ok(())
    }

    fn span_in(&mut self, sweep: &Sweep<'a>, slice: &slices::Slice<'a>, chunk: Chunk) -> Flow<[ValueId; 2]> {
        let end = self.add(chunk.first, chunk.count);
        let [first, last] = [chunk.first, self.sub(end, 1)].map(|number| {
            let number = self.double(number);
            let distance = self.call_operator("times", vec![number, sweep.step.clone()])?;
            self.call_operator("plus", vec![sweep.start.clone(), distance])
        });
        self.span_of(slice, &sweep.variable, &[first?, last?])
    }

    /// Gives the type with which the other side gets it.
    fn put_value(&mut self, sweep: &Sweep, value: &Value) -> Type {
        let ty = self.type_of(value).visible_before(sweep.first_value);
        self.flatten(value, &ty).into_iter().for_each(|part| self.ir.put_in_message(part));
        ty
    }

    fn get_value(&mut self, ty: &Type) -> Value {
        let parts: Vec<ValueId> = ty.parts().iter().map(|part| self.ir.take_from_message(part.ty)).collect();
        self.unflatten(ty, &mut parts.into_iter())
    }

    /// The variables that a worker sends back, in order.
    fn returned_names(sweep: &Sweep) -> Vec<Name> {
        let outputs = sweep.plan.slices.iter().filter(|slice| slice.is_output).map(|slice| &slice.name);
        outputs
            .chain(sweep.reducing.iter().flatten().map(|(name, _)| name))
            .chain(&sweep.kept)
            .cloned()
            .collect()
    }

    /// The region, and the types of what it puts, unless it always fails.
    fn worker_side(&mut self, sweep: &Sweep<'a>, fed: &[Type]) -> (Region, Option<Vec<Type>>) {
        let returned = Self::returned_names(sweep);
        let (environment, origin) = (self.frame().environment.clone(), self.ir.origin.clone());
        let afterwards = vec![Following::Reads(Rc::new(returned.iter().cloned().collect()))];
        let following = std::mem::replace(&mut self.frame_mut().following, afterwards);
        self.ir.open();
        self.start_chunk(sweep, fed);
        let outcome = self.run_for(sweep.plan.chunk_loop);
        self.ir.origin = origin;
        let types = outcome
            .ok()
            .map(|()| returned.iter().map(|name| self.put_value(sweep, &self.frame().get(name))).collect());
        (self.frame_mut().environment, self.frame_mut().following) = (environment, following);
        (self.ir.close(Terminator::Yield(Vec::new())), types)
    }

    fn start_chunk(&mut self, sweep: &Sweep<'a>, fed: &[Type]) {
        let results = self.ir.push(Op::plain_service(sweep::CHUNK, &[], true), &[IrType::INDEX; 2]);
        let chunk = self.chunk_from(&results);
        let (start, step) = (self.ir.convert(chunk.first, Scalar::F64), self.ir.f64(1.0));
        let numbers = Array::new(
            Element::DOUBLE,
            vec![self.ir.index(1), chunk.count],
            Data::Range { start, step, last: None },
        );
        let mut variables = vec![
            (plan::NUMBERS.into(), numbers.into()),
            (plan::START.into(), sweep.start.clone()),
            (plan::STEP.into(), sweep.step.clone()),
        ];
        for (slice, ty) in sweep.plan.slices.iter().zip(fed) {
            let (first, one) = (self.ir.take_from_message(IrType::INDEX), self.ir.index(1));
            self.ir.set_bounds(first, 1, MAX_ELEMENTS);
            let offset = self.ir.binary(Binary::Sub, first, one);
            variables.extend([
                (slice.offset_name(), self.double(offset)),
                (slice.name.clone(), self.get_value(ty)),
            ]);
        }
        variables.extend(sweep.reducing.iter().flatten().cloned());
        variables.extend(sweep.plan.temporaries.iter().map(|name| (name.clone(), Value::Unset)));
        variables.into_iter().for_each(|(name, value): (Name, Value)| self.rebind(&name, value));
    }

    fn merge_chunk(&mut self, sweep: &Sweep<'a>, chunk: Chunk, returned: &[Type]) -> Flow<()> {
        let values: Vec<Value> = returned.iter().map(|ty| self.get_value(ty)).collect();
        let mut values = values.into_iter();
        for (slice, part) in sweep.plan.slices.iter().filter(|slice| slice.is_output).zip(&mut values) {
            let [first, _] = self.span_in(sweep, slice, chunk)?;
            self.paste_slice(slice, part, first)?;
        }
        for (reduction, variables) in sweep.plan.reductions.iter().zip(&sweep.reducing) {
            self.merge_reduction(reduction, values.by_ref().take(variables.len()).collect())?;
        }
        for (name, value) in sweep.kept.iter().zip(values) {
            let (is_assigned, value) = self.presence(&value);
            self.branch(is_assigned, &mut |this, is_assigned| {
                if is_assigned {
                    this.write_variable(name, value.clone());
                }
                Ok(Vec::new())
            })?;
        }
        Ok(())
    }
}
