//! What a function may know of the variables of others: `evalin`, `assignin` and `inputname`.
//!
//! The variables that are named live in slots. A function that reaches its caller's is inlined there.

use std::collections::BTreeMap;

use fauve_ir::Name;
use fauve_syntax::ast::ExprKind;

use super::{Call, Outputs};
use crate::access::Step;
use crate::catalog::{CodeId, FunctionCode, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::flow::for_each_expression;
use crate::frame::Frame;
use crate::values::Value;

/// The hidden variable with the names of a function's arguments.
pub const INPUT_NAMES: &str = "#inputnames";

struct Workspace<'a> {
    scope: Scope<'a>,
    /// Its variables that have a place already.
    bound: BTreeMap<Name, Place>,
}

fn place_in(function: Option<CodeId>, name: &Name) -> Place {
    function.map_or_else(|| Place::Base(name.clone()), |code| Place::Lent(code, name.clone()))
}

impl<'a> Evaluator<'a> {
    /// Moves to slots, empty, those variables of the frame that is starting which others reach.
    pub fn start_reached_variables(&mut self) {
        let code = self.frame().code;
        let own = self.facts.reached.iter().filter(|(owner, _)| *owner == code);
        for name in own.map(|(_, name)| name.clone()).collect::<Vec<Name>>() {
            let place = place_in(code, &name);
            self.store_place(&place, &Value::Unset);
            self.frame_mut().bound.insert(name, place);
        }
    }

    pub fn reaches_caller(&mut self, function: FunctionCode<'a>) -> bool {
        let mut found = false;
        if self.mentions(function, "evalin") || self.mentions(function, "assignin") {
            for_each_expression(&function.syntax.body, &mut |_, expression| {
                found |= matches!(&expression.kind, ExprKind::Chars(text) | ExprKind::String(text) if text == "caller");
            });
        }
        found
    }

    fn mentions(&mut self, function: FunctionCode<'a>, name: &str) -> bool {
        let mut statements = function.syntax.body.iter();
        statements.any(|statement| self.catalog.summary(statement, function.unit).reads.contains(name))
    }

    fn reach(&mut self, workspace: &Workspace, name: &Name) -> Place {
        if let Some(place) = workspace.bound.get(name) {
            return place.clone();
        }
        let place = place_in(workspace.scope.function, name);
        if self.facts.reached.insert((workspace.scope.function, name.clone())) {
            self.facts.stale = true;
            self.store_place(&place, &Value::Unset);
        }
        place
    }

    /// The workspace that the call names, and the text that follows.
    fn workspace_of(&mut self, call: &Call) -> Flow<(Workspace<'a>, String)> {
        let instead = "Pass the values as arguments and results.";
        let first_two = Call { arguments: call.arguments[..2].to_vec(), rest: None, ..*call };
        let mut texts = self.constant_texts(&first_two, instead)?;
        let main = self.catalog.open(&self.request.file).expect("the program was read");
        let is_own = |frame: &Frame| !frame.unit.library && !frame.name.starts_with('@');
        let workspace = match (&*texts[0], &self.draft.frames[..]) {
            ("base", _) => Workspace { scope: Scope { unit: main, function: None }, bound: BTreeMap::new() },
            ("caller", [.., caller, _]) if is_own(caller) => {
                Workspace { scope: caller.scope(), bound: caller.bound.clone() }
            }
            _ => return Err(self.unsupported(&format!("`{}` in this workspace", call.name), instead)),
        };
        Ok((workspace, texts.swap_remove(1)))
    }

    pub fn assign_in(&mut self, call: &Call) -> Outputs {
        let (workspace, name) = self.workspace_of(call)?;
        let place = self.reach(&workspace, &name.into());
        self.store_place(&place, &call.arguments[2]);
        Ok(Vec::new())
    }

    pub fn evaluate_in(&mut self, call: &Call) -> Outputs {
        let (workspace, text) = self.workspace_of(call)?;
        let scope @ Scope { unit, function } = workspace.scope;
        let statements = self.catalog.parse_text(&text, unit).unwrap_or_default();
        let mut summary = self.catalog.summarize(statements, unit);
        if summary.opaque || summary.jumps {
            return Err(self.unsupported("`evalin` of this text", "Name the variables, and do not jump."));
        }
        let function = function.map(|code| self.catalog.function(code));
        let body = function
            .map_or(unit.syntax.script.as_deref().unwrap_or_default(), |function| &function.syntax.body);
        let own = self.catalog.summarize(body, unit);
        let mut frame = Frame::new(self.frame().name.clone(), scope, None);
        summary.writes.remove("ans");
        for name in summary.reads.union(&summary.writes) {
            let is_variable = summary.writes.contains(name)
                || own.writes.contains(name)
                || function.is_some_and(|function| function.declares(name))
                || function.is_none() && self.session.as_ref().is_some_and(|base| base.has_variable(name))
                || self.facts.reached.contains(&(scope.function, name.clone()));
            if is_variable || !self.is_function(name, scope) {
                frame.bound.insert(name.clone(), self.reach(&workspace, name));
            }
        }
        let arguments = call.arguments[1..].to_vec();
        self.in_frame(frame, |this| {
            let results = this.eval(&Call { arguments, rest: None, ..*call })?;
            // What `load` brings is not named in the text.
            for (name, value) in this.frame().environment.clone().iter().filter(|(name, _)| &***name != "ans")
            {
                let place = this.reach(&workspace, name);
                this.store_place(&place, value);
            }
            Ok(results)
        })
    }

    /// For a function that uses `inputname`, a cell with the name of each variable that is being passed.
    pub fn names_passed_to(&mut self, code: CodeId) -> Option<Value> {
        if !self.mentions(self.catalog.function(code), "inputname") {
            return None;
        }
        let names = self.frame().passing.iter().map(|argument| match &argument.kind {
            ExprKind::Name(name) if self.frame().has_variable(name) => self.text(name),
            _ => self.text(""),
        });
        Some(Value::cell_row(names.collect()))
    }

    pub fn input_name(&mut self, call: &Call) -> Flow<Value> {
        let Value::Tuple(names) = self.frame().get(INPUT_NAMES) else { return Ok(self.text("")) };
        // The arguments that a list or an operator gives have no name.
        let padded = Value::cell_row([names.items.clone(), vec![self.text("")]].concat());
        let last = self.number(names.items.len() as f64 + 1.0);
        let position = self.call_library("min", vec![call.arguments[0].clone(), last], 1)?;
        let name = self.read_step(&padded, &Step::Braces(position))?;
        self.first(name)
    }
}
