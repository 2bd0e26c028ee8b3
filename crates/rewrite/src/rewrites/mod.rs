//! The rewrites, one to a file. Those of aspects get the join points of one routine at a time.

pub mod constants;
mod insert;
mod monitor;
pub mod precision;
pub mod probe;
mod tile;

use std::collections::BTreeSet;

use fauve_source::Diagnostic;
use fauve_spec::{Action, Aspect, Result, unknown};

use crate::Program;
use crate::edits::Edits;
use crate::select::{self, JoinPoint};
use crate::traverse::Routine;

/// Why an action does not suit a join point.
type Outcome = std::result::Result<(), &'static str>;

fn act(action: &Action, routine: &Routine, points: &[JoinPoint], edits: &mut Edits) -> Outcome {
    let mut points_in_turn = points.iter().copied();
    match action {
        Action::Before(code) => {
            points_in_turn.try_for_each(|point| insert::before(routine, point, code, edits))
        }
        Action::After(code) => {
            points_in_turn.try_for_each(|point| insert::after(routine, point, code, edits))
        }
        Action::Directive(text) => {
            points_in_turn.try_for_each(|point| insert::directive(routine, point, text, edits))
        }
        Action::Unroll => points_in_turn.try_for_each(|point| insert::unroll(routine, point, edits)),
        Action::Inline => points_in_turn.try_for_each(|point| insert::inline(routine, point, edits)),
        Action::Tile(sizes) => points_in_turn.try_for_each(|point| tile::tile(routine, point, sizes, edits)),
        Action::MonitorValue => monitor::values(routine, points, edits),
        Action::MonitorRange => monitor::ranges(routine, points, edits),
    }
}

/// Its actions see the same places, and not each other's work.
pub fn apply_aspect(program: &mut Program, aspect: &Aspect) -> Result<()> {
    let (selector, wanted) = (&aspect.selector, select::wanted_name(&aspect.selector.value));
    let (mut seen, mut found) = (BTreeSet::new(), false);
    program.rewrite(Some(selector.span), |routine, edits| {
        if aspect.within.as_ref().is_some_and(|within| within.value != routine.name) {
            return Ok(());
        }
        let mut points = select::candidates(routine, &selector.value);
        seen.extend(points.iter().filter(|point| !point.name.is_empty()).map(|point| point.name.to_string()));
        points.retain(|point| wanted.is_none_or(|wanted| wanted == point.name));
        found |= !points.is_empty();
        aspect.actions.iter().try_for_each(|action| {
            let outcome = act(&action.value, routine, &points, edits);
            outcome.map_err(|reason| Box::new(Diagnostic::error(reason).at(action.span)))
        })
    })?;
    match found {
        true => Ok(()),
        false => {
            let known = seen.iter().map(String::as_str);
            Err(unknown("place that this selects", wanted.unwrap_or_default(), selector.span, known))
        }
    }
}
