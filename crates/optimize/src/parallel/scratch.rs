//! Gives each iteration its own copy of an array that it only uses as scratch, if the loop is then parallel.
//!
//!     for n [t, y] { t[..] = ..  y[j] = f(t) }     =>     for n [y] { t = allocate  t[..] = ..  y[j] = f(t) }
//!
//! Nothing may need the array after the loop, and each iteration must assign what it reads.

use fauve_ir::{For, Instruction, Module, Op, Region, Scalar, Storage, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Analysis, has_work_groups};
use crate::Options;
use crate::access::{Definitions, Versions, is_assigned_before_use};
use crate::effects::{Summaries, exits};

/// A device keeps a private array of at most this many elements.
const LARGEST_ON_DEVICE: i64 = 256;

/// By a loop's counter, the position and the extents of each array that becomes private.
type Plan = FxHashMap<ValueId, Vec<(usize, Vec<ValueId>)>>;

pub(crate) fn privatize_scratch(module: &mut Module, options: &Options) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut() {
        let analysis = Analysis { function, definitions: &Definitions::of(function), summaries, options };
        let mut planner = Planner { analysis, uses: function.body.use_counts(), plan: Plan::default() };
        planner.visit(&function.body, &FxHashSet::default());
        let mut plan = planner.plan;
        let mut body = std::mem::take(&mut function.body);
        body.walk_mut(&mut |instruction| {
            let Op::For(counted) = &mut instruction.op else { return };
            for (position, extents) in plan.remove(&counted.body.params[0]).unwrap_or_default() {
                let own = counted.body.params[position + 1];
                let passed_on = function.new_value(function.type_of(own));
                counted.body.params[position + 1] = passed_on;
                counted.body.end.values_mut()[position] = passed_on;
                let op = Op::Allocate { extents, zeroed: false, storage: Storage::Heap };
                counted
                    .body
                    .instructions
                    .insert(0, Instruction { results: vec![own], op, origin: instruction.origin.clone() });
            }
        });
        function.body = body;
    }
}

struct Planner<'a> {
    analysis: Analysis<'a>,
    uses: FxHashMap<ValueId, usize>,
    plan: Plan,
}

impl Planner<'_> {
    fn uses(&self, value: ValueId) -> usize {
        self.uses.get(&value).copied().unwrap_or(0)
    }

    /// `discarded` are values that the region only yields, to no purpose.
    fn visit(&mut self, region: &Region, discarded: &FxHashSet<ValueId>) {
        for instruction in &region.instructions {
            let is_dead: Vec<bool> = instruction
                .results
                .iter()
                .map(|result| self.uses(*result) == 0 || discarded.contains(result))
                .collect();
            if let Op::For(counted) = &instruction.op
                && let Some(arrays) = self.scratch_arrays(counted, &is_dead)
            {
                self.plan.insert(counted.body.params[0], arrays);
            }
            for inner in instruction.op.regions() {
                let is_discarded = |&(position, &value): &(usize, &ValueId)| {
                    self.uses(value) == 1
                        && match &instruction.op {
                            Op::If { .. } => is_dead[position],
                            Op::For(_) => is_dead[position] && self.only_passes_through(inner, position),
                            _ => false,
                        }
                };
                let yielded = inner.end.values().iter().enumerate().filter(|_| inner.yields());
                self.visit(inner, &yielded.filter(is_discarded).map(|(_, &value)| value).collect());
            }
        }
    }

    /// Whether a loop's body hands a carried value to one inner loop, and yields what that makes of it.
    fn only_passes_through(&self, body: &Region, position: usize) -> bool {
        let (param, next) = (body.params[position + 1], body.end.values()[position]);
        let passes = |step: &Instruction| matches!(&step.op, Op::For(inner) if inner.initial.iter().zip(&step.results).any(|pair| pair == (&param, &next)));
        self.uses(param) == 1 && body.instructions.iter().any(passes)
    }

    fn scratch_arrays(&self, counted: &For, is_dead: &[bool]) -> Option<Vec<(usize, Vec<ValueId>)>> {
        let analysis = &self.analysis;
        let arrays: Vec<_> = (0..is_dead.len())
            .filter(|&position| is_dead[position])
            .filter_map(|position| Some((position, self.scratch_extents(counted, position)?)))
            .collect();
        let source = counted.parallel.as_ref().map(|parallel| parallel.source);
        let has_role =
            |position: usize| match analysis.function.type_of(counted.initial[position]).is_buffer() {
                true => {
                    arrays.iter().any(|(own, _)| *own == position)
                        || analysis.array_role(counted, position, false).is_ok()
                }
                false => analysis.scalar_role(counted, position, source).is_ok(),
            };
        let pays = !arrays.is_empty()
            && !exits(&counted.body)
            && !has_work_groups(counted)
            && analysis.check_effects(counted, source).is_ok()
            && (0..is_dead.len()).all(has_role);
        pays.then_some(arrays)
    }

    fn scratch_extents(&self, counted: &For, position: usize) -> Option<Vec<ValueId>> {
        let Analysis { function, definitions, options, .. } = self.analysis;
        let (array, counter) = (counted.initial[position], counted.body.params[0]);
        (function.type_of(array).is_buffer()
            && function.scalar_of(array) != Scalar::Box
            && counted.body.yields())
        .then_some(())?;
        let accesses = Versions::carried(&counted.body, position)?.accesses;
        let extents = &accesses.iter().find(|access| !access.conditional)?.at?.extents;
        let is_small = || definitions.elements(extents).is_some_and(|elements| elements <= LARGEST_ON_DEVICE);
        let fits = extents.iter().all(|&extent| definitions.precedes(extent, counter))
            && (!options.target.is_gpu() || is_small())
            && accesses.iter().any(|access| !access.stores)
            // An array of which each iteration has its own part needs no copies.
            && accesses.iter().filter_map(|access| access.at).all(|at| definitions.offset(at).atoms().all(|atom| atom != counter))
            && is_assigned_before_use(definitions, counter, &accesses);
        fits.then(|| extents.clone())
    }
}
