//! Rewrites MATLAB source as a specification says.
//!
//! A rewrite looks at the syntax tree through `traverse`, and answers with `Edits` to the text, so comments and
//! layout survive. The compiler and `--emit matlab` get the same text, which is why they agree.

mod edits;
mod names;
mod places;
mod program;
mod reals;
mod rewrites;
mod select;
mod simulation;
mod traverse;

use fauve_spec::{Result, Specification};

pub use program::{Program, Source};
pub use rewrites::probe::{Observed, Probe};
pub use simulation::support_files;

/// Applies the specification to a program. A probe sees values before they are rounded to their variables' types.
pub fn weave(program: &mut Program, specification: &Specification, probe: Option<&Probe>) -> Result<()> {
    names::check(program, specification)?;
    for aspect in &specification.aspects {
        rewrites::apply_aspect(program, aspect)?;
    }
    rewrites::constants::substitute(program, specification)?;
    if let Some(probe) = probe {
        rewrites::probe::insert(program, specification, probe)?;
    }
    rewrites::precision::convert(program, specification)
}

/// The variables that may hold a fraction. A trace numbers them in this order, from 1.
pub fn real_variables(program: &Program, specification: &Specification) -> Vec<Observed> {
    rewrites::probe::observed(program, &reals::Reals::of(program, specification))
}
