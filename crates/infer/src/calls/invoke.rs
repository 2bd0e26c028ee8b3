//! Passing arguments to a function that has been chosen, and taking its results.

use fauve_ir::Name;
use fauve_syntax::ast::{ExprKind, Function, Identifier, StatementKind};
use fauve_syntax::directive::DirectiveKind;

use crate::builtins::coder_call;
use crate::catalog::{Code, CodeId, FunctionCode};
use crate::evaluator::{Evaluator, Flow};
use crate::values::{Array, Continuation, List, Value};

/// How often a function may be inlined within itself before it is called instead.
const MOST_REENTRIES: usize = 4;

/// In expressions.
const LARGEST_INLINED_METHOD: usize = 12;

#[derive(Clone)]
pub struct Invocation {
    pub code: CodeId,
    /// What a lambda captured, the workspaces around a nested function, or the object under construction.
    /// Then, for a function that asks, the names of its arguments.
    pub captured: Vec<Value>,
    /// Those for the named inputs.
    pub arguments: Vec<Value>,
    /// A cell with the rest.
    pub extra: Value,
    pub nargout: usize,
}

impl Invocation {
    pub fn plain(code: CodeId, arguments: Vec<Value>, nargout: usize) -> Invocation {
        Invocation { code, captured: Vec::new(), arguments, extra: Value::cell_row(Vec::new()), nargout }
    }
}

pub struct Signature {
    /// The inputs that are passed by position and have a name.
    pub named: usize,
    pub takes_more: bool,
}

/// The inputs that are structs of name-value options.
pub fn option_structs(function: &Function) -> impl Iterator<Item = &Name> {
    let declarations = function.arguments.iter().flat_map(|block| &block.declarations);
    declarations.filter(|declaration| declaration.field.is_some()).map(|declaration| &declaration.name.name)
}

pub fn ends_with(identifiers: &[Identifier], name: &str) -> bool {
    identifiers.last().is_some_and(|last| &*last.name == name)
}

pub fn has_pragma(function: &Function, name: &str) -> bool {
    let opening = function.body.iter().take_while(|statement| !statement.is_code());
    let inside = opening.filter_map(|statement| {
        if let StatementKind::Directive(directive) = &statement.kind { Some(directive) } else { None }
    });
    function
        .directives
        .iter()
        .chain(inside)
        .any(|directive| matches!(&directive.kind, DirectiveKind::Pragma(text) if text.trim() == name))
}

/// Whether it has `coder.inline(mode)` among its opening calls of `coder`.
fn asks_inlining(function: &Function, mode: &str) -> bool {
    let mut opening =
        function.body.iter().filter(|statement| statement.is_code()).map_while(|statement| match &statement
            .kind
        {
            StatementKind::Expression { value, .. } => coder_call(value),
            _ => None,
        });
    opening.any(|call| matches!(call, ("inline", [only]) if matches!(&only.kind, ExprKind::Chars(given) if given == mode)))
}

impl<'a> Evaluator<'a> {
    pub fn signature(&self, code: CodeId) -> Signature {
        let (inputs, options): (&[Identifier], Vec<&Name>) = match self.catalog.code(code) {
            Code::Function(function) => (&function.syntax.inputs, option_structs(function.syntax).collect()),
            Code::Lambda { inputs, .. } => (inputs, Vec::new()),
            Code::Named { .. } => return Signature { named: usize::MAX, takes_more: false },
        };
        let named = inputs
            .iter()
            .take_while(|input| &*input.name != "varargin" && !options.contains(&&input.name))
            .count();
        Signature { named, takes_more: named < inputs.len() }
    }

    pub fn call_function(&mut self, code: CodeId, arguments: List, nargout: usize) -> Flow<Vec<Value>> {
        let function = self.catalog.function(code);
        let names = self.names_passed_to(code);
        let captured = self
            .catalog
            .workspaces(function.parent)
            .into_iter()
            .map(|owner| self.frame().get(&owner.workspace_name()))
            .chain(names)
            .collect();
        self.call_code(code, captured, arguments, nargout)
    }

    /// A function or a lambda.
    pub fn call_code(
        &mut self,
        code: CodeId,
        captured: Vec<Value>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        self.with_invocation(code, captured, arguments, nargout, &mut |this, invocation| {
            let results = if this.should_inline(code) || this.must_inline(&invocation) {
                let caller = this.ir.origin.clone();
                this.run_inline(&invocation, caller)?
            } else {
                this.call_specialized(invocation)?
            };
            this.require_outputs(code, results, nargout)
        })
    }

    /// An object's properties are never constants, so a method of any size gains nothing from being inlined.
    fn is_large_method(&mut self, function: FunctionCode<'a>) -> bool {
        let is_constructor = *function.syntax.name.name == *function.unit.name;
        let is_local =
            function.unit.syntax.functions.iter().any(|local| std::ptr::eq(local, function.syntax));
        function.unit.syntax.class.is_some()
            && !is_constructor
            && !is_local
            && self.catalog.summarize(&function.syntax.body, function.unit).size > LARGEST_INLINED_METHOD
            && !matches!(&*function.syntax.name.name, "subsref" | "subsasgn" | "size")
    }

    /// With no heap, sizes must be seen through calls. Only a function of scalars may ask to stay one.
    fn must_inline(&mut self, invocation: &Invocation) -> bool {
        let Code::Function(function) = self.catalog.code(invocation.code) else { return false };
        let is_plain = |value: &Value| matches!(value, Value::Array(array) if self.is_scalar(&array.extents));
        let stays = asks_inlining(function.syntax, "never")
            && !function.unit.library
            && invocation.arguments.iter().all(is_plain);
        let is_asked = has_pragma(function.syntax, "inline") || asks_inlining(function.syntax, "always");
        (is_asked || self.request.no_heap && !stays)
            && !self.draft.inlined.contains(&invocation.code)
            && !self.specializations.is_building(invocation.code)
    }

    fn should_inline(&mut self, code: CodeId) -> bool {
        let reentries = self.draft.inlined.iter().filter(|&&inlined| inlined == code).count();
        match self.catalog.code(code).clone() {
            Code::Function(function) if self.reaches_caller(function) => reentries == 0,
            Code::Function(function) => {
                function.unit.library
                    && !asks_inlining(function.syntax, "never")
                    && !self.is_large_method(function)
                    && reentries < MOST_REENTRIES
            }
            Code::Lambda { scope, .. } => reentries < if scope.unit.library { MOST_REENTRIES } else { 1 },
            Code::Named { .. } => false,
        }
    }

    /// Sorts the arguments into named ones and the rest.
    pub fn with_invocation(
        &mut self,
        code: CodeId,
        captured: Vec<Value>,
        arguments: List,
        nargout: usize,
        then: &mut dyn FnMut(&mut Self, Invocation) -> Flow<Vec<Value>>,
    ) -> Flow<Vec<Value>> {
        let signature = self.signature(code);
        if let Code::Function(function) = self.catalog.code(code)
            && nargout > function.syntax.outputs.len()
            && !ends_with(&function.syntax.outputs, "varargout")
        {
            return Err(self.fail(
                "MATLAB:TooManyOutputs",
                &format!("Too many output arguments from {}.", function.name()),
            ));
        }
        let mut with_values = |this: &mut Self, mut arguments: Vec<Value>, spread: Option<Array>| {
            if arguments.len() > signature.named && !signature.takes_more {
                let name = this.catalog.handle_text(code);
                return Err(
                    this.fail("MATLAB:TooManyInputs", &format!("Too many input arguments to {name}."))
                );
            }
            if this.takes_strings_as_text(code) {
                arguments =
                    arguments.iter().map(|argument| this.string_as_text(argument)).collect::<Flow<_>>()?;
            }
            if this.takes_sparse_as_full(code) {
                this.make_dense(&mut arguments, signature.named)?;
            }
            let extra = spread.map_or_else(
                || Value::cell_row(arguments.split_off(signature.named.min(arguments.len()))),
                Value::from,
            );
            then(this, Invocation { code, captured: captured.clone(), arguments, extra, nargout })
        };
        let mut with_kinds = |this: &mut Self, values, rest: Option<Array>| {
            this.split_for_library(code, values, &mut |this, values| with_values(this, values, rest.clone()))
        };
        match arguments.into_parts() {
            (mut head, Some(cell))
                if signature.takes_more && self.whole(cell.extents[1]).is_none_or(|count| count > 4) =>
            {
                let surplus = head.split_off(signature.named.min(head.len()));
                let missing = (signature.named - head.len()) as i64;
                let enough = self.at_most(missing, cell.extents[1]);
                self.branch(enough, &mut |this, enough| {
                    if !enough {
                        return this.for_each_number(cell.extents[1], 0, missing - 1, &mut |this, count| {
                            let values = [head.clone(), this.leading(&cell, count as usize)?].concat();
                            with_kinds(this, values, None)
                        });
                    }
                    let (values, rest) = (
                        [head.clone(), this.leading(&cell, missing as usize)?].concat(),
                        this.without_leading(&cell, missing)?,
                    );
                    let rest = this.cell_of(List::from_parts(surplus.clone(), Some(rest)));
                    let rest = this.generalize(&rest);
                    with_kinds(this, values, rest)
                })
            }
            (head, rest) => self.with_fixed(
                List::from_parts(head, rest),
                signature.named.saturating_add(1),
                &mut |this, values| with_kinds(this, values, None),
            ),
        }
    }

    /// The library's named inputs each have one kind.
    fn split_for_library(
        &mut self,
        code: CodeId,
        values: Vec<Value>,
        then: Continuation<'_, 'a, Vec<Value>>,
    ) -> Flow<Vec<Value>> {
        let is_library = matches!(self.catalog.code(code), Code::Function(function) if function.unit.library);
        let named = if is_library { self.signature(code).named } else { 0 };
        self.split_all(values, &|position| position < named, then)
    }

    fn takes_strings_as_text(&self, code: CodeId) -> bool {
        let Code::Function(function) = self.catalog.code(code) else { return false };
        let (unit, is_public) = (function.unit, *function.name() == *function.unit.name);
        unit.library
            && is_public
            && !unit.folder.ends_with("private")
            && !unit.folder.ends_with("@string")
            && !has_pragma(function.syntax, "keeps-strings")
    }

    /// A function that keeps strings takes values of every kind.
    fn takes_sparse_as_full(&self, code: CodeId) -> bool {
        matches!(self.catalog.code(code), Code::Function(function)
            if self.takes_strings_as_text(code)
                && self.catalog.class_of_unit(function.unit).is_none()
                && !has_pragma(function.syntax, "keeps-sparse"))
    }

    /// An output that was asked for and not assigned is an error at the call.
    pub fn require_outputs(
        &mut self,
        code: CodeId,
        mut results: Vec<Value>,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        results.resize(results.len().max(nargout), Value::Unset);
        for (position, result) in results.iter_mut().enumerate().take(nargout) {
            let (present, value) = self.presence(result);
            if !self.is_true(present) {
                let output = match self.catalog.code(code) {
                    Code::Function(function) => {
                        function.syntax.outputs.get(position).or(function.syntax.outputs.last())
                    }
                    _ => None,
                };
                let message = format!(
                    "Output argument \"{}\" (and possibly others) not assigned a value in the execution with \"{}\" function.",
                    output.map_or("varargout", |output| &output.name),
                    self.catalog.handle_text(code)
                );
                self.require(present, "MATLAB:unassignedOutputs", &message, &[])?;
            }
            *result = value;
        }
        Ok(results)
    }
}
