//! The partial evaluator's state, and how it reports errors.

use std::sync::Arc;

use fauve_ir::{Builder, Fault, Function, Label, Region, SourceLine, ValueId};
use fauve_source::{Diagnostic, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Request;
use crate::access::Rehearsal;
use crate::calls::Specializations;
use crate::catalog::{Catalog, CodeId};
use crate::complexity::Marks;
use crate::facts::Facts;
use crate::frame::Frame;
use crate::session::Workspace;
use crate::variables::Slots;

/// Why control does not reach the code that follows. It ends the current region.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// An error was raised, or a loop never ends.
    Failed,
    /// It left for a join point. The label stands for the exit until that point is built.
    Left(Label),
}

pub type Flow<T> = Result<T, Stop>;

/// Runs a MATLAB program on what is known at compile time, and emits IR for the rest.
pub struct Evaluator<'a> {
    pub request: &'a Request,
    pub catalog: Catalog<'a>,
    pub facts: Facts,
    /// What `coder.cinclude` has named.
    pub headers: Vec<String>,
    pub specializations: Specializations,
    pub slots: Slots,
    pub ir: Builder,
    pub draft: Draft<'a>,
    pub effort: crate::limits::Effort,
    /// Present at a prompt.
    pub session: Option<Workspace>,
}

/// The state of the IR function that is being built.
#[derive(Default)]
pub struct Draft<'a> {
    /// The MATLAB function that it stands for, then those being inlined.
    pub frames: Vec<Frame<'a>>,
    /// The code that completes each exit, once the types at its join point are known.
    pub tails: FxHashMap<Label, Region>,
    /// The functions and lambdas of `frames`.
    pub inlined: Vec<CodeId>,
    /// Pairs of extents that are known to be those of a vector or of a 0-by-0 array.
    pub vectors: FxHashSet<(ValueId, ValueId)>,
    /// See `Extent::chosen`.
    pub chosen: FxHashSet<ValueId>,
    /// For a text that `class` gave for a union, the primitive classes that it may name.
    pub class_texts: FxHashMap<ValueId, Vec<fauve_ir::Class>>,
    /// By their buffers, the texts whose parts are known.
    pub templates: FxHashMap<ValueId, (crate::values::Value, crate::builtins::Template)>,
    pub rehearsal: Option<Rehearsal>,
    /// Set while assigning to an array that the iterations of a parallel loop share.
    pub cannot_grow: bool,
    pub local_slots: Slots,
    pub marks: Marks,
    pub diagnostics: Vec<Diagnostic>,
    /// Above zero in code that a correct program may well contain and never reach.
    pub tentative: u32,
    /// Set in code that only runs if a test that is made at run time says so.
    pub is_conditional: bool,
    /// Set by an operation that would be better for a constant that unrolling a loop might give it.
    pub wants_unrolling: bool,
    /// How many errors have been met that follow from one already reported.
    pub echoes: usize,
}

impl Evaluator<'_> {
    pub fn new_builder(function: Function) -> Builder {
        let mut builder = Builder::new(function);
        builder.open();
        builder
    }

    /// Makes `span` the origin of what follows. Library code keeps the origin of the user's call.
    pub fn locate(&mut self, span: Span) {
        let frame = self.frame();
        if frame.unit.library || span.file != frame.unit.file {
            return;
        }
        let line = SourceLine {
            span,
            file: frame.unit.display.clone(),
            line: self.catalog.sources.line(span),
            function: frame.name.clone(),
            caller: frame.caller.clone(),
            placement: frame.hints.placement,
        };
        self.ir.origin = Some(Arc::new(line));
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        let diagnostic = match &self.ir.origin {
            Some(origin) => diagnostic.at(origin.span),
            None => diagnostic,
        };
        self.draft.diagnostics.push(diagnostic);
    }

    pub fn tentatively<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        self.tentatively_if(true, run)
    }

    pub fn tentatively_if<T>(&mut self, is_tentative: bool, run: impl FnOnce(&mut Self) -> T) -> T {
        self.draft.tentative += u32::from(is_tentative);
        let result = run(self);
        self.draft.tentative -= u32::from(is_tentative);
        result
    }

    /// Raises a MATLAB error here.
    pub fn fail(&mut self, identifier: &str, message: &str) -> Stop {
        self.fail_with(identifier, message, &[])
    }

    fn fail_with(&mut self, identifier: &str, message: &str, arguments: &[ValueId]) -> Stop {
        if self.request.eager_errors && self.draft.tentative == 0 {
            let shown = arguments.iter().fold(message.to_string(), |shown, &argument| {
                let known = self.ir.function.constant(argument).and_then(|constant| constant.as_f64());
                shown.replacen("{}", &known.map_or("?".to_string(), |number| number.to_string()), 1)
            });
            // An error that MATLAB would raise too may be kept from happening by the program's own tests.
            let is_lacking = identifier.starts_with("fauve:") || identifier == "MATLAB:UndefinedFunction";
            self.report(if self.draft.is_conditional && !is_lacking {
                Diagnostic::warning(format!("if this is reached: {shown}"))
            } else {
                Diagnostic::error(shown)
            });
        }
        let never = self.ir.bool(false);
        self.ir.check(never, fault(identifier, message, arguments));
        Stop::Failed
    }

    /// Raises the error for valid MATLAB that cannot be compiled.
    pub fn unsupported(&mut self, what: &str, instead: &str) -> Stop {
        // In the user's own code it is worth a report even where it may never be reached.
        let tentative = if self.frame().unit.library { self.draft.tentative } else { 0 };
        let outer = std::mem::replace(&mut self.draft.tentative, tentative);
        let stop = self.fail("fauve:unsupported", &format!("fauve cannot compile {what}. {instead}"));
        self.draft.tentative = outer;
        stop
    }

    /// Raises a MATLAB error unless `condition` holds.
    pub fn require(
        &mut self,
        condition: ValueId,
        identifier: &str,
        message: &str,
        arguments: &[ValueId],
    ) -> Flow<()> {
        if self.is_false(condition) {
            return Err(self.fail_with(identifier, message, arguments));
        }
        self.ir.check(condition, fault(identifier, message, arguments));
        Ok(())
    }

    /// An index or size check, which `--unchecked` drops.
    pub fn guard(
        &mut self,
        condition: ValueId,
        identifier: &str,
        message: &str,
        arguments: &[ValueId],
    ) -> Flow<()> {
        let is_assumed = self.frame().is_unchecked || self.frame().hints.assumes(identifier);
        if (self.request.unchecked || is_assumed) && !self.is_false(condition) {
            self.ir.assume(condition, true);
            return Ok(());
        }
        self.require(condition, identifier, message, arguments)
    }
}

fn fault(identifier: &str, message: &str, arguments: &[ValueId]) -> Fault {
    Fault { identifier: identifier.into(), message: message.into(), arguments: arguments.to_vec() }
}
