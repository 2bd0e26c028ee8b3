//! The `%!` directives of later versions of MATISSE. One that only tunes that compiler, or is unknown, does nothing.

use std::sync::Arc;

use fauve_ir::{Placement, SourceLine};
use fauve_syntax::directive::{Directive, DirectiveKind};

use crate::evaluator::Evaluator;

/// What the directives say about the code that is running.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    pub placement: Placement,
    pub assumes_indices: bool,
    pub assumes_sizes: bool,
}

impl Hints {
    /// Whether the check that would raise this error is assumed to pass.
    pub fn assumes(self, identifier: &str) -> bool {
        match identifier {
            "MATLAB:badsubscript" => self.assumes_indices,
            "MATLAB:sizeDimensionsMustMatch" | "MATLAB:innerdim" | "MATLAB:subsassigndimmismatch" => {
                self.assumes_sizes
            }
            _ => false,
        }
    }
}

pub fn has_hint(directives: &[Directive], wanted: &str) -> bool {
    directives
        .iter()
        .any(|directive| matches!(&directive.kind, DirectiveKind::Hint { name, .. } if name == wanted))
}

impl Evaluator<'_> {
    /// Follows the directives before a function or a loop, or one that stands alone.
    pub fn take_hints(&mut self, directives: &[Directive]) {
        let hints = &mut self.frame_mut().hints;
        hints.assumes_indices |= has_hint(directives, "assume_indices_in_range");
        hints.assumes_sizes |= has_hint(directives, "assume_matrix_sizes_match");
        if has_hint(directives, "parallel") {
            hints.placement = Placement::Device;
        } else if has_hint(directives, "end") {
            hints.placement = Placement::Anywhere;
        }
    }

    /// The same for a loop, whose line is already the current one.
    pub fn take_loop_hints(&mut self, directives: &[Directive]) {
        self.take_hints(directives);
        let placement = if has_hint(directives, "serial_dimension") {
            Placement::Serial
        } else {
            self.frame().hints.placement
        };
        if let Some(line) = self.ir.origin.as_ref().filter(|_| !self.frame().unit.library) {
            self.ir.origin = Some(Arc::new(SourceLine { placement, ..SourceLine::clone(line) }));
        }
    }
}
