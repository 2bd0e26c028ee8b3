//! The parallel analysis for a region of C, whose loops say how far they may be trusted.
//!
//! A `Directive` loop is promised to be independent, a `Library` loop needs a proof, and any other keeps its order.
//! A broken promise is only a warning: C programs are full of harmless ones, and the loop then runs in order.

use fauve_ir::{ClauseKind, For, Module, Op, Region, Role, Source, Terminator};
use fauve_source::Diagnostic;

use super::analysis::{Analysis, Obstacle, is_directive};
use super::{reduction, report};
use crate::access::Definitions;
use crate::effects::{Summaries, contains, exits, is_parallel};
use crate::scalar::dead::remove_dead_code;
use crate::{Options, Target};

/// Gives roles to the loops of the entry point that can be parallel, and a warning for each that disappoints.
pub fn parallelize_region(module: &mut Module) -> Vec<Diagnostic> {
    remove_dead_code(module);
    let summaries = Summaries::of(module);
    let function = &mut module.functions[module.entry.function];
    let definitions = Definitions::of(function);
    let mut body = std::mem::take(&mut function.body);
    // Under `strict` a sum into an array is never made atomic, which a promise makes needless.
    let options =
        [true, false].map(|strict| Options { target: Target::OpenCl, strict, ..Options::default() });
    let [trusting, proving] = options.each_ref().map(|options| Analysis {
        function,
        definitions: &definitions,
        summaries: &summaries,
        options,
    });
    let mut warnings = Vec::new();
    Judge { trusting, proving }.region(&mut body, false, &mut warnings);
    function.body = body;
    warnings
}

struct Judge<'a> {
    trusting: Analysis<'a>,
    proving: Analysis<'a>,
}

impl Judge<'_> {
    /// `is_covered` if a loop around the region is parallel or has been warned about.
    fn region(&self, region: &mut Region, is_covered: bool, warnings: &mut Vec<Diagnostic>) {
        for instruction in &mut region.instructions {
            let Op::For(counted) = &mut instruction.op else {
                instruction.op.regions_mut().for_each(|inner| self.region(inner, is_covered, warnings));
                continue;
            };
            let source = counted.parallel.as_ref().map(|parallel| parallel.source);
            let mut reason = None;
            if source.is_some() {
                reduction::spell_out_extremes(self.proving.function, counted, is_directive(source));
                match self.roles(counted, source) {
                    Ok(roles) => {
                        counted.parallel.iter_mut().for_each(|mark| mark.roles = Some(roles.clone()))
                    }
                    Err(obstacle) => {
                        reason = Some(self.reason(counted, &obstacle));
                        counted.parallel = None;
                    }
                }
            }
            self.region(&mut counted.body, is_covered || source.is_some(), warnings);
            let is_alone = !is_covered && !contains(&counted.body, &is_parallel);
            if let Some(reason) = reason.filter(|_| is_directive(source) || is_alone) {
                let mut warning = Diagnostic::warning(format!("this loop runs in order: {reason}"));
                warning.span = instruction.origin.as_ref().map(|origin| origin.span);
                warnings.push(warning.help(match is_directive(source) {
                    true => "name what each iteration owns in `private` or `reduction`, or write `seq`",
                    false => "write `loop independent` if the order does not matter, or else `loop seq`",
                }));
            }
        }
    }

    fn roles(&self, counted: &For, source: Option<Source>) -> Result<Vec<Role>, Obstacle> {
        if exits(&counted.body) || !matches!(counted.body.end, Terminator::Yield(_)) {
            return Err(Obstacle::Leaves);
        }
        let is_promised = is_directive(source);
        let analysis = if is_promised { &self.trusting } else { &self.proving };
        if !is_promised {
            analysis.check_effects(counted, source)?;
        }
        let role = |(position, &carried)| match analysis.function.type_of(carried).is_buffer() {
            true => match analysis.array_role(counted, position, false) {
                // The analysis does not follow a buffer through an atomic operation.
                Err(Obstacle::WholeArray(_)) if is_promised => Ok(Role::Sliced),
                verdict => verdict,
            },
            false => self
                .declared(counted, position)
                .map_or_else(|| analysis.scalar_role(counted, position, source), Ok),
        };
        counted.body.params[1..].iter().enumerate().map(role).collect()
    }

    /// The role that a `reduction` clause gives.
    fn declared(&self, counted: &For, position: usize) -> Option<Role> {
        let variable = report::variable(&self.proving, counted, position)?;
        counted.parallel.as_ref()?.clauses.iter().find_map(|clause| match clause.kind {
            ClauseKind::Reduce(operator) if &*clause.variable == variable => Some(Role::Reduction(operator)),
            _ => None,
        })
    }

    fn reason(&self, counted: &For, obstacle: &Obstacle) -> String {
        let name = |value| report::name_of(&self.proving, counted, value);
        match *obstacle {
            Obstacle::Leaves => "`break`, `goto` or `return` leaves it".into(),
            Obstacle::Recurrence(value) => {
                format!("each iteration needs {} from the one before", name(value))
            }
            Obstacle::SameElement { array, .. } => {
                format!("every iteration assigns the same element of {}", name(array))
            }
            Obstacle::Distance { array, iterations, .. } => {
                format!("iterations {iterations} apart use the same element of {}", name(array))
            }
            Obstacle::Effect(_) | Obstacle::WholeArray(_) | Obstacle::Unproved => {
                "its iterations cannot be shown to be independent".into()
            }
        }
    }
}
