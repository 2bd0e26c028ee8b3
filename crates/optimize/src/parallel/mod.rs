//! Decides which loops run in parallel, and what each carried value is to them.
//!
//!     for n [y, s] (i, y, s) {              for n [y, s] parallel roles [sliced, add] (i, y, s) {
//!       yield store(y, i, e), s + e    =>     yield store(y, i, e), s + e
//!     }                                     }
//!
//! An unmarked loop or a `parfor` needs a proof. An `%acc` loop is trusted unless there is a proof against
//! it, which is an error. A loop that cannot be parallel loses its mark, so later passes need no doubts.

mod accumulation;
mod analysis;
mod clauses;
mod colours;
mod dependence;
mod draws;
mod explain;
mod interchange;
mod pivots;
mod promises;
mod reduction;
mod remarks;
mod report;
mod scratch;

use fauve_ir::{Module, Op, Origin, Parallel, Region, Source};
use fauve_source::Diagnostic;
use rustc_hash::FxHashSet;

pub(crate) use self::analysis::has_work_groups;
use self::analysis::{Analysis, is_directive};
pub(crate) use self::dependence::contested_buffers;
pub(crate) use self::draws::count_draws;
pub use self::explain::explain_sequential_loops;
pub(crate) use self::interchange::interchange_loops;
pub(crate) use self::pivots::split_at_pivots;
pub(crate) use self::promises::parallelize_region;
pub(crate) use self::remarks::drop_remarks;
pub(crate) use self::scratch::privatize_scratch;
use crate::Options;
use crate::access::Definitions;
use crate::effects::Summaries;

pub(crate) fn parallelize(module: &mut Module, options: &Options, diagnostics: &mut Vec<Diagnostic>) {
    let summaries = Summaries::of(module);
    let mut findings = Findings::default();
    for function in module.functions.values_mut() {
        let definitions = Definitions::of(function);
        let mut body = std::mem::take(&mut function.body);
        let analysis = Analysis { function, definitions: &definitions, summaries: &summaries, options };
        findings.visit(&analysis, &mut body, false, false);
        function.body = body;
    }
    // Earlier passes copy loops. The copy that handles growth says nothing about the one that usually runs.
    let obstacles = findings.obstacles.into_iter().filter(|(origin, _)| !findings.parallel.contains(origin));
    let mut seen = FxHashSet::default();
    let found = findings.certain.into_iter().chain(obstacles.map(|(_, diagnostic)| diagnostic));
    diagnostics.extend(found.filter(|diagnostic| seen.insert(diagnostic.clone())));
}

#[derive(Default)]
struct Findings {
    certain: Vec<Diagnostic>,
    /// Why a copy of the marked loop at this place is sequential.
    obstacles: Vec<(Option<Origin>, Diagnostic)>,
    /// The marked loops of which some copy is parallel.
    parallel: FxHashSet<Option<Origin>>,
}

impl Findings {
    fn visit(&mut self, analysis: &Analysis, region: &mut Region, in_work_group: bool, is_cold: bool) {
        for instruction in &mut region.instructions {
            let mut in_work_group = in_work_group;
            if let Op::For(counted) = &mut instruction.op {
                let origin = &instruction.origin;
                let source = counted.parallel.as_ref().map(|parallel| parallel.source);
                let is_written =
                    matches!(source, Some(Source::Directive | Source::InnerDirective | Source::Parfor));
                reduction::spell_out_extremes(analysis.function, counted, is_directive(source));
                // Between barriers, the source alone says which loops are the work-items.
                let verdict = (is_written || !in_work_group && !is_cold)
                    .then(|| analysis.roles(counted, in_work_group));
                match verdict {
                    Some(Ok(roles)) => {
                        in_work_group |= is_written && has_work_groups(counted);
                        counted.parallel.get_or_insert_with(|| Parallel::new(Source::Derived)).roles =
                            Some(roles);
                        self.parallel.extend(is_written.then(|| origin.clone()));
                        self.certain.extend(clauses::check(analysis, counted));
                    }
                    Some(Err(obstacle)) => {
                        let diagnostic = report::diagnostic(analysis, counted, origin.as_ref(), &obstacle);
                        if obstacle.is_proof() {
                            self.certain.extend(diagnostic);
                        } else {
                            self.obstacles.extend(diagnostic.map(|diagnostic| (origin.clone(), diagnostic)));
                        }
                        counted.parallel = None;
                    }
                    None => counted.parallel = None,
                }
            }
            let is_rare = matches!(instruction.op, Op::If { rare: true, .. });
            for (side, inner) in instruction.op.regions_mut().enumerate() {
                self.visit(analysis, inner, in_work_group, is_cold || is_rare && side == 0);
            }
        }
    }
}
