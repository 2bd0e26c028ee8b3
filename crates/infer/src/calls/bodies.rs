//! Runs the body of a function or lambda in a frame of its own.

use std::collections::BTreeSet;
use std::rc::Rc;

use fauve_ir::{Binary, Name, Origin, Scalar};
use fauve_syntax::ast::{ExprKind, Identifier, Statement, StatementKind};

use super::Invocation;
use super::invoke::{ends_with, has_pragma};
use crate::builtins::INPUT_NAMES;
use crate::catalog::{Code, FunctionCode, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::flow::{Destination, Following, Summary, call_of, for_each_expression};
use crate::frame::Frame;
use crate::types::Element;
use crate::values::{List, Value};

/// The variables that are assigned the result of `onCleanup`.
pub fn cleanup_variables(body: &[Statement]) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    for_each_expression(body, &mut |statement, _| {
        if let StatementKind::Assign { targets, value, .. } = &statement.kind
            && let Some(("onCleanup", _)) = call_of(value)
            && let ExprKind::Name(name) = &targets[0].kind
        {
            names.insert(name.clone());
        }
    });
    names
}

impl<'a> Evaluator<'a> {
    /// The results may be unset.
    pub fn run_inline(&mut self, invocation: &Invocation, caller: Option<Origin>) -> Flow<Vec<Value>> {
        self.draft.inlined.push(invocation.code);
        let wanted_unrolling = self.draft.wants_unrolling;
        let results = match self.catalog.code(invocation.code).clone() {
            Code::Function(function) => {
                let scope = Scope { unit: function.unit, function: Some(invocation.code) };
                self.in_frame(Frame::new(function.name(), scope, caller), |this| {
                    this.run_function(function, invocation)
                })
            }
            Code::Lambda { whole, inputs, body, captures, scope } => {
                let name = self.catalog.handle_text(invocation.code).into();
                self.step(|this| {
                    this.in_frame(Frame::new(name, scope, caller), |this| {
                        this.locate(whole.span);
                        captures
                            .iter()
                            .zip(&invocation.captured)
                            .for_each(|(name, value)| this.frame_mut().set(name, value.clone()));
                        this.bind_inputs(inputs, invocation);
                        match this.evaluate_list(body, invocation.nargout)? {
                            List::Fixed(values) => {
                                Ok(values.into_iter().take(invocation.nargout.max(1)).collect())
                            }
                            spread => this.take(spread, invocation.nargout.max(1)),
                        }
                    })
                })
            }
            Code::Named { name, scope } => self.in_frame(Frame::new(name.clone(), scope, caller), |this| {
                this.tentatively(|this| {
                    this.call_outlined(&name, scope, invocation.arguments.clone(), invocation.nargout)
                })
            }),
        };
        self.draft.inlined.pop();
        // What the library would like to be constant is no reason to unroll the user's loops.
        let from_user = self.draft.frames.last().is_some_and(|frame| !frame.unit.library);
        if from_user && matches!(self.catalog.code(invocation.code), Code::Function(_)) {
            self.draft.wants_unrolling = wanted_unrolling;
        }
        results
    }

    fn bind_inputs(&mut self, inputs: &'a [Identifier], invocation: &Invocation) {
        self.frame_mut().inputs = inputs;
        for (input, value) in
            inputs.iter().zip(&invocation.arguments).filter(|(input, _)| &*input.name != "~")
        {
            self.write_variable(&input.name, value.clone());
        }
        if ends_with(inputs, "varargin") {
            self.write_variable(&"varargin".into(), invocation.extra.clone());
        }
        let extents = self.shape(&invocation.extra);
        let extra = self.product(&extents);
        let extra = self.ir.convert(extra, Scalar::F64);
        let named = self.ir.f64(invocation.arguments.len() as f64);
        let count = self.ir.binary(Binary::Add, named, extra);
        self.frame_mut().nargin = self.scalar(Element::DOUBLE, count).into();
        self.frame_mut().nargout = invocation.nargout;
    }

    fn bind_workspaces(&mut self, function: FunctionCode<'a>, invocation: &Invocation) {
        let around = self.catalog.workspaces(function.parent);
        for (position, owner) in self.catalog.workspaces(Some(invocation.code)).into_iter().enumerate() {
            let is_own = position == around.len();
            let workspace =
                if is_own { Value::Any(self.object_new()) } else { invocation.captured[position].clone() };
            self.frame_mut().set(&owner.workspace_name(), workspace);
            for name in
                self.catalog.shared_variables(owner).iter().filter(|name| is_own || !function.declares(name))
            {
                self.frame_mut().bound.insert(name.clone(), Place::Shared(owner, name.clone()));
            }
        }
    }

    fn run_function(&mut self, function: FunctionCode<'a>, invocation: &Invocation) -> Flow<Vec<Value>> {
        let syntax = function.syntax;
        self.locate(syntax.span);
        let is_unchecked = function.unit.library && has_pragma(syntax, "unchecked");
        self.frame_mut().is_unchecked = is_unchecked;
        self.take_hints(&syntax.directives);
        self.frame_mut().is_preallocated = is_unchecked || has_pragma(syntax, "preallocated");
        self.start_reached_variables();
        self.bind_workspaces(function, invocation);
        if let Some(names @ Value::Tuple(_)) = invocation.captured.last() {
            self.frame_mut().set(&INPUT_NAMES.into(), names.clone());
        }
        self.bind_inputs(&syntax.inputs, invocation);
        let named = syntax.outputs.len() - usize::from(ends_with(&syntax.outputs, "varargout"));
        let wanted = invocation.nargout.max(1);
        let outputs: Vec<Name> =
            syntax.outputs.iter().take(wanted).map(|output| output.name.clone()).collect();
        self.followed_by(Following::Anything, |this| {
            this.validate_inputs(syntax, invocation)?;
            this.begin_constructor(function, invocation)
        })?;
        let state = self.state_variables(syntax);
        self.run_body(&syntax.body, &[&outputs[..], &state].concat())?;
        self.keep_state(&state);
        self.locate(syntax.span);
        outputs.iter().try_for_each(|name| self.require_unspoiled(name))?;
        let mut results: Vec<Value> =
            outputs.iter().take(named).map(|name| self.peek_within_bounds(name)).collect();
        if outputs.len() > named {
            let extra = self.peek("varargout");
            results
                .extend(self.split(&extra, &mut |this, extra| this.extra_outputs(&extra, wanted - named))?);
        }
        Ok(results)
    }

    fn extra_outputs(&mut self, varargout: &Value, wanted: usize) -> Flow<Vec<Value>> {
        match varargout {
            Value::Unset => Ok(Vec::new()),
            Value::Tuple(tuple) => Ok(tuple.items.iter().take(wanted).cloned().collect()),
            Value::Array(cell) if matches!(cell.element, Element::Cell(_)) => {
                let count = self.product(&cell.extents);
                let count = self.min(count, wanted as i64);
                self.for_each_number(count, 0, wanted as i64, &mut |this, count| {
                    this.leading(cell, count as usize)
                })
            }
            _ => {
                Err(self
                    .fail("MATLAB:varargoutNotCell", "Variable output array varargout must be a cell array."))
            }
        }
    }

    /// Runs the statements of a function or of the main script, after which `outputs` are read.
    pub fn run_body(&mut self, body: &'a [Statement], outputs: &[Name]) -> Flow<()> {
        let run = &mut |this: &mut Self| this.join_point(Destination::Return, |this| this.run_block(body));
        let mut guards = if self.frame().unit.library { BTreeSet::new() } else { cleanup_variables(body) };
        guards.retain(|name| !outputs.contains(name));
        self.frame_mut().cleanups = guards.iter().cloned().collect();
        self.followed_by(Following::Reads(Rc::new(outputs.iter().cloned().collect())), |this| {
            if guards.is_empty() {
                return run(this);
            }
            let tried = this.catalog.summarize(body, this.frame().unit);
            let cleaning = Summary { reads: guards.clone(), ..Summary::default() };
            this.with_cleanup(body[0].span, (&tried, &cleaning), run, &mut |this| {
                guards.iter().try_for_each(|name| this.clean_up(name))
            })
        })
    }

    /// Runs the task of the `onCleanup` object that this variable may hold, since it is about to go.
    pub fn clean_up(&mut self, name: &Name) -> Flow<()> {
        if !self.frame().cleanups.contains(name) {
            return Ok(());
        }
        let guard = self.peek(name);
        let outcome = self.split(&guard, &mut |this, guard| match guard.kind() {
            Some(crate::types::Kind::Object(_)) => this.call_built_in("delete", guard.into(), 0),
            _ => Ok(Vec::new()),
        });
        outcome.map(drop)
    }
}
