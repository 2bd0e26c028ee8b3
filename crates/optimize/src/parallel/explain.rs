//! Says why loops are sequential, for `fauve explain`.

use fauve_ir::{For, Module, Op, Origin};
use fauve_source::{Diagnostic, Topic};

use super::analysis::{Analysis, Obstacle};
use super::report::name_of;
use crate::Options;
use crate::access::Definitions;
use crate::effects::Summaries;

/// For a module that has just been through `parallelize`.
pub fn explain_sequential_loops(module: &Module, options: &Options) -> Vec<Diagnostic> {
    let (summaries, mut remarks) = (Summaries::of(module), Vec::new());
    for function in module.functions.values() {
        let analysis =
            Analysis { function, definitions: &Definitions::of(function), summaries: &summaries, options };
        function.body.walk(&mut |instruction| {
            if let (Op::For(counted), Some(origin)) = (&instruction.op, &instruction.origin)
                && counted.parallel.is_none()
                && let Err(obstacle) = analysis.roles(counted, false)
            {
                remarks.push(
                    Diagnostic::remark(Topic::OneThread, reason(&analysis, counted, obstacle))
                        .at(origin.span),
                );
            }
        });
    }
    // Where a loop was copied, the copy that usually runs comes last.
    remarks.reverse();
    remarks
}

fn reason(analysis: &Analysis, counted: &For, obstacle: Obstacle) -> String {
    let name = |value| name_of(analysis, counted, value);
    let on = |place: Option<Origin>| place.map_or(String::new(), |place| format!(" (line {})", place.line));
    match obstacle {
        Obstacle::Leaves => "`break` or `return` leaves the loop".into(),
        Obstacle::Effect(place) => {
            format!("it writes output, changes state, uses a box or calls the runtime{}", on(place))
        }
        Obstacle::WholeArray(array) => {
            format!("{} is replaced, may grow, or is used as a whole", name(array))
        }
        Obstacle::Recurrence(value) => format!("each iteration needs {} from the one before", name(value)),
        Obstacle::SameElement { array, store } => {
            format!("every iteration assigns the same element of {}{}", name(array), on(store))
        }
        Obstacle::Distance { array, store, iterations, .. } => {
            format!("iterations {iterations} apart use the same element of {}{}", name(array), on(store))
        }
        Obstacle::Unproved => "fauve cannot prove that the order of the iterations does not matter".into(),
    }
}
