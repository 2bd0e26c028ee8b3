//! `%acc` directives, `parfor` and `gfor`: marks loops as parallel, and checks the clauses that name variables.

use std::collections::BTreeSet;

use fauve_ir::{Binary, Clause, ClauseKind, Name, Op, Parallel, Source, ValueId};
use fauve_source::Diagnostic;
use fauve_syntax::ast::{ExprKind, ForLoop, Identifier, LoopKeyword};
use fauve_syntax::directive::{Clauses, DataItem, Directive, DirectiveKind, ReduceOperator};

use super::Summary;
use super::hints::has_hint;
use crate::evaluator::{Evaluator, Flow};
use crate::types::Type;
use crate::values::{Array, Data, Value};

/// The extent of a work-group along a loop whose ids are used, if `local_size` does not give it.
const DEFAULT_LOCAL_SIZE: u32 = 16;

/// The `%acc parallel loop` that the current code is in.
#[derive(Clone)]
pub struct ParallelRegion {
    /// The variables from outside that it assigns. None of them can grow.
    pub outputs: BTreeSet<Name>,
    local: Vec<Name>,
    /// What the clauses give to the inner parallel loops, from the outermost inwards.
    axes: Vec<Axis>,
}

#[derive(Clone, Default)]
struct Axis {
    local_size: Option<u32>,
    local_id: Option<Name>,
    group_id: Option<Name>,
}

/// What the source says about one parallel loop.
#[derive(Clone)]
pub struct Marking {
    parallel: Parallel,
    local: Vec<Name>,
    axis: Axis,
}

impl Marking {
    pub fn for_variables(&self, names: &[Name], types: &[Type]) -> Parallel {
        let mut parallel = Parallel { local_size: self.axis.local_size, ..self.parallel.clone() };
        let mut position = 0;
        for (name, ty) in names.iter().zip(types) {
            for part in ty.parts() {
                if part.ty.is_buffer() && self.local.contains(name) {
                    parallel.local.push(position);
                }
                position += 1;
            }
        }
        parallel
    }
}

fn names(identifiers: &[Identifier]) -> impl Iterator<Item = Name> {
    identifiers.iter().map(|identifier| identifier.name.clone())
}

fn axes(clauses: &Clauses) -> Vec<Axis> {
    let ids = clauses.local_id.len().max(clauses.group_id.len());
    let axis = |axis: usize| Axis {
        local_size: clauses.local_size.get(axis).copied().or((axis < ids).then_some(DEFAULT_LOCAL_SIZE)),
        local_id: names(&clauses.local_id).nth(axis),
        group_id: names(&clauses.group_id).nth(axis),
    };
    (0..ids.max(clauses.local_size.len())).map(axis).collect()
}

fn marked_by(each: &ForLoop) -> Option<(Source, Option<&Clauses>)> {
    let directive = each.directives.iter().find_map(|directive| match &directive.kind {
        DirectiveKind::ParallelLoop(clauses) => Some((Source::Directive, Some(clauses))),
        DirectiveKind::Loop(clauses) => Some((Source::InnerDirective, Some(clauses))),
        _ => None,
    });
    directive.or(match each.keyword {
        LoopKeyword::For => has_hint(&each.directives, "no_index_overlap").then_some((Source::Derived, None)),
        LoopKeyword::Parfor | LoopKeyword::Gfor => Some((Source::Parfor, None)),
    })
}

impl<'a> Evaluator<'a> {
    /// Runs `run` with the loop's marking, if it has one, and the variables that its clauses bring.
    pub fn in_marked_loop(
        &mut self,
        each: &'a ForLoop,
        summary: &mut Summary,
        run: impl FnOnce(&mut Self, &Summary, Option<Marking>) -> Flow<()>,
    ) -> Flow<()> {
        let Some((source, clauses)) = marked_by(each) else { return run(self, summary, None) };
        let outer = self.frame().parallel.clone();
        let mut region = outer.clone().unwrap_or(ParallelRegion {
            outputs: BTreeSet::new(),
            local: Vec::new(),
            axes: Vec::new(),
        });
        let is_of_library = self.frame().unit.library && source != Source::Derived;
        let mut parallel = Parallel::new(if is_of_library { Source::Library } else { source });
        if source == Source::Directive {
            region.outputs.extend(
                summary
                    .writes
                    .iter()
                    .filter(|name| summary.reads.contains(*name) && self.frame().has_variable(name))
                    .cloned(),
            );
        }
        if let Some(clauses) = clauses {
            self.check_clauses(clauses, summary);
            parallel.clauses = self.clauses_for_analysis(clauses)?;
            region.local.extend(names(&clauses.local));
            if !axes(clauses).is_empty() {
                region.axes = axes(clauses);
            }
        }
        let axis = if region.axes.is_empty() { Axis::default() } else { region.axes.remove(0) };
        let ids: Vec<Name> = region
            .axes
            .iter()
            .chain([&axis])
            .flat_map(|axis| axis.local_id.iter().chain(&axis.group_id))
            .cloned()
            .collect();
        let private: Vec<Name> =
            clauses.iter().flat_map(|clauses| names(&clauses.local)).chain(ids.iter().cloned()).collect();
        let saved: Vec<Value> = private.iter().map(|name| self.frame().get(name)).collect();
        summary.reads.retain(|name| !ids.contains(name));
        summary.writes.retain(|name| !ids.contains(name));
        let marking = Marking { parallel, local: region.local.clone(), axis };
        // A handler sees the variables as they were before the loop.
        let guarded = std::mem::take(&mut self.frame_mut().guarded);
        self.frame_mut().parallel = Some(region);
        let outcome = run(self, summary, Some(marking));
        self.frame_mut().parallel = outer;
        self.frame_mut().guarded = guarded.clone();
        outcome?;
        private.iter().zip(saved).for_each(|(name, value)| self.frame_mut().set(name, value));
        for (name, _) in guarded.iter().filter(|(name, _)| summary.writes.contains(name)) {
            self.write_variable(name, self.frame().get(name));
        }
        Ok(())
    }

    /// Sets the variables of `local_id` and `group_id`, which count from one.
    pub fn number_work_item(&mut self, marking: Option<&Marking>, number: ValueId) {
        let Some(Axis { local_size: Some(size), local_id, group_id }) = marking.map(|marking| &marking.axis)
        else {
            return;
        };
        for (name, operator) in [(local_id, Binary::Mod), (group_id, Binary::Div)] {
            if let Some(name) = name {
                let size = self.ir.index(i64::from(*size));
                let id = self.ir.binary(operator, number, size);
                let id = self.add(id, 1);
                let id = self.double(id);
                self.write_variable(name, id);
            }
        }
    }

    /// The variables that a barrier gives new versions of.
    pub fn shared_by_work_group(&self, has_barrier: bool) -> Vec<Name> {
        let region = self.frame().parallel.as_ref().filter(|_| has_barrier);
        region.map_or(Vec::new(), |region| {
            region.local.iter().chain(&region.outputs).cloned().collect::<BTreeSet<_>>().into_iter().collect()
        })
    }

    pub fn run_directive(&mut self, directive: &Directive) -> Flow<()> {
        self.take_hints(std::slice::from_ref(directive));
        let DirectiveKind::Barrier { global } = directive.kind else { return Ok(()) };
        let Some(region) = self.frame().parallel.clone() else {
            self.report(Diagnostic::error(
                "a barrier must be inside an `%acc parallel loop` of the same function",
            ));
            return Ok(());
        };
        let shared = if global { self.shared_by_work_group(true) } else { region.local };
        let buffer_of = |name: Name| match self.frame().get(&name) {
            Value::Array(array @ Array { data: Data::Buffer(buffer), .. }) => Some((name, array, buffer)),
            _ => None,
        };
        let arrays: Vec<(Name, Array, ValueId)> = shared.into_iter().filter_map(buffer_of).collect();
        let buffers: Vec<ValueId> = arrays.iter().map(|array| array.2).collect();
        let types = self.types_of(&buffers);
        for ((name, array, _), buffer) in
            arrays.into_iter().zip(self.ir.push(Op::Barrier { global, buffers }, &types))
        {
            self.rebind(&name, Array { data: Data::Buffer(buffer), ..array }.into());
        }
        Ok(())
    }

    fn check_clauses(&mut self, clauses: &Clauses, summary: &Summary) {
        let mut diagnostics = Vec::new();
        let mut warn = |item: &DataItem, problem: &str| {
            let message = format!("`{}` {problem}", item.name.name);
            diagnostics.push(
                Diagnostic::warning(message)
                    .at(item.name.span)
                    .note("fauve moves the data that the loop really uses"),
            );
        };
        for item in &clauses.copyin {
            if !self.frame().has_variable(&item.name.name) {
                warn(item, "is copied in, but has no value here");
            } else if item.readonly && summary.writes.contains(&item.name.name) {
                warn(item, "is marked `readonly`, but the loop assigns it");
            }
        }
        for item in clauses.copyout.iter().filter(|item| !summary.writes.contains(&item.name.name)) {
            warn(item, "is copied out, but the loop does not assign it");
        }
        let listed = |name: &Name| {
            let mut named = clauses
                .copyout
                .iter()
                .map(|item| &item.name)
                .chain(clauses.reduce.iter().map(|reduce| &reduce.0));
            named.any(|identifier| identifier.name == *name)
                || names(&clauses.local).any(|local| local == *name)
        };
        if let Some(first) = clauses.copyout.first() {
            for name in summary.writes.intersection(&summary.reads).filter(|name| !listed(name)) {
                if matches!(self.frame().get(name), Value::Array(array) if !self.is_small(&array.extents))
                    && self.is_live(name)
                {
                    let message = format!("the loop assigns `{name}`, which `copyout` does not list");
                    diagnostics.push(
                        Diagnostic::warning(message)
                            .at(first.name.span)
                            .note("it is copied out all the same"),
                    );
                }
            }
        }
        for local in &clauses.local {
            if !matches!(self.frame().get(&local.name), Value::Array(array) if self.fixed_count(&array.extents).is_some_and(|count| count > 1))
            {
                let message = format!(
                    "the `local` array `{}` must be made before the loop, with a constant size",
                    local.name
                );
                diagnostics.push(
                    Diagnostic::error(message)
                        .at(local.span)
                        .help(format!("for example: {} = zeros(16, 16);", local.name)),
                );
            }
        }
        self.draft.diagnostics.extend(diagnostics);
    }

    fn clauses_for_analysis(&mut self, clauses: &'a Clauses) -> Flow<Vec<Clause>> {
        let mut checked = Vec::new();
        for (variable, operator) in &clauses.reduce {
            let operator = match operator {
                ReduceOperator::Sum => Binary::Add,
                ReduceOperator::Product => Binary::Mul,
                ReduceOperator::Min => Binary::Min,
                ReduceOperator::Max => Binary::Max,
            };
            checked.push(self.clause(variable, ClauseKind::Reduce(operator)));
        }
        for item in &clauses.copyin {
            if let Some([range]) = item.range.as_deref()
                && let ExprKind::Range { start, step: None, stop } = &range.kind
                && let (ExprKind::Number { value: first, .. }, ExprKind::Number { value: last, .. }) =
                    (&start.kind, &stop.kind)
            {
                checked.push(
                    self.clause(&item.name, ClauseKind::Range { first: *first as i64, last: *last as i64 }),
                );
            }
        }
        Ok(checked)
    }

    fn clause(&mut self, variable: &Identifier, kind: ClauseKind) -> Clause {
        let outer = self.ir.origin.clone();
        self.locate(variable.span);
        Clause {
            variable: variable.name.clone(),
            kind,
            origin: std::mem::replace(&mut self.ir.origin, outer),
        }
    }
}
