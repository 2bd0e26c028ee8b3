//! The workspace of one MATLAB function while it is being evaluated.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use fauve_ir::{Name, Origin};
use fauve_spec::{Spanned, ValueType};
use fauve_syntax::ast::{Expr, Identifier};

use crate::access::EndContext;
use crate::catalog::{CodeId, Scope, Unit};
use crate::evaluator::Evaluator;
use crate::facts::Place;
use crate::flow::{Following, Hints, JoinPoint, ParallelRegion};
use crate::values::Value;

/// The variables that are SSA values. A snapshot costs nothing until one of them changes.
pub type Environment = Rc<BTreeMap<Name, Rc<Value>>>;

pub struct Frame<'a> {
    pub name: Name,
    /// The function whose workspace this is; `None` for that of the main script.
    pub code: Option<CodeId>,
    /// The file whose code is running, which changes while a script runs.
    pub unit: &'a Unit,
    /// The call, if this function is inlined.
    pub caller: Option<Origin>,
    /// As they are declared, whether or not the call gave them.
    pub inputs: &'a [Identifier],
    pub environment: Environment,
    /// The variables that live elsewhere: globals, persistents, and those shared with nested functions.
    pub bound: BTreeMap<Name, Place>,
    /// The variables whose every assignment is copied to a slot, for the handler of a `try`.
    pub guarded: Vec<(Name, Place)>,
    /// The variables that a statement with a reported error should have assigned.
    pub spoiled: BTreeSet<Name>,
    /// The variables that are given an `onCleanup` object.
    pub cleanups: Vec<Name>,
    /// The shapes that `coder.varsize` has given.
    pub bounded: BTreeMap<Name, Spanned<ValueType>>,
    /// `%#preallocated`: no indexed assignment grows an array, unless it plainly must.
    pub is_preallocated: bool,
    /// `%#unchecked`, in the library: its subscripts are in range whatever the arguments, so it is preallocated too.
    pub is_unchecked: bool,
    pub hints: Hints,
    pub nargin: Value,
    pub nargout: usize,
    /// The arguments, as they are written, of the call that it is making.
    pub passing: &'a [Expr],
    pub following: Vec<Following<'a>>,
    pub join_points: Vec<JoinPoint>,
    pub ends: Vec<EndContext>,
    pub parallel: Option<ParallelRegion>,
    /// Whether a `parfor` that is spread over workers is being evaluated.
    pub is_in_sweep: bool,
}

impl<'a> Frame<'a> {
    pub fn new(name: Name, scope: Scope<'a>, caller: Option<Origin>) -> Frame<'a> {
        Frame {
            name,
            code: scope.function,
            unit: scope.unit,
            caller,
            inputs: &[],
            environment: Environment::default(),
            bound: BTreeMap::new(),
            guarded: Vec::new(),
            spoiled: BTreeSet::new(),
            cleanups: Vec::new(),
            bounded: BTreeMap::new(),
            is_preallocated: false,
            is_unchecked: false,
            hints: Hints::default(),
            nargin: Value::Unset,
            nargout: 0,
            passing: &[],
            following: Vec::new(),
            join_points: Vec::new(),
            ends: Vec::new(),
            parallel: None,
            is_in_sweep: false,
        }
    }

    pub fn scope(&self) -> Scope<'a> {
        Scope { unit: self.unit, function: self.code }
    }

    pub fn get(&self, name: &str) -> Value {
        self.environment.get(name).map_or(Value::Unset, |value| (**value).clone())
    }

    pub fn set(&mut self, name: &Name, value: Value) {
        if value != Value::Unset {
            Rc::make_mut(&mut self.environment).insert(name.clone(), Rc::new(value));
        } else if self.environment.contains_key(name) {
            Rc::make_mut(&mut self.environment).remove(name);
        }
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.environment.contains_key(name) || self.bound.contains_key(name)
    }

    pub fn is_input(&self, name: &str) -> bool {
        self.inputs.iter().any(|input| &*input.name == name)
    }

    /// The identifier and the message for reading a name that has no value.
    pub fn error_of_unset(&self, name: &str) -> (&'static str, String) {
        if !self.is_input(name) {
            ("MATLAB:UndefinedFunction", format!("Unrecognized function or variable '{name}'."))
        } else if self.unit.library {
            ("MATLAB:minrhs", "Not enough input arguments.".into())
        } else {
            ("MATLAB:minrhs", format!("Not enough input arguments: '{name}' was not given."))
        }
    }
}

impl<'a> Evaluator<'a> {
    pub fn frame(&self) -> &Frame<'a> {
        self.draft.frames.last().expect("code runs in a frame")
    }

    pub fn frame_mut(&mut self) -> &mut Frame<'a> {
        self.draft.frames.last_mut().expect("code runs in a frame")
    }

    /// The innermost frame of the user's code, in which a name that the library is given is looked up.
    pub fn user_frame(&self) -> &Frame<'a> {
        self.draft.frames.iter().rev().find(|frame| !frame.unit.library).unwrap_or(self.frame())
    }

    pub fn in_frame<T>(&mut self, frame: Frame<'a>, run: impl FnOnce(&mut Self) -> T) -> T {
        let origin = self.ir.origin.clone();
        self.draft.frames.push(frame);
        let result = run(self);
        self.draft.frames.pop();
        self.ir.origin = origin;
        result
    }

    pub fn passing<T>(&mut self, arguments: &'a [Expr], call: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame_mut().passing, arguments);
        let result = call(self);
        self.frame_mut().passing = outer;
        result
    }

    /// Whether the current code is a library function inlined in its caller, whose names would only confuse.
    pub fn is_inlined_library(&self) -> bool {
        self.frame().unit.library && self.draft.frames.len() > 1
    }
}
