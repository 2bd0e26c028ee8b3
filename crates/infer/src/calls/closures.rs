//! Making and calling function handles.

use std::rc::Rc;

use fauve_syntax::ast::{Expr, ExprKind};

use crate::builtins::Formula;
use crate::catalog::{Code, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::frame::Frame;
use crate::types::Closure;
use crate::values::{List, Value};

impl<'a> Evaluator<'a> {
    pub fn lambda(&mut self, whole: &'a Expr) -> Value {
        let code = self.catalog.lambda_id(whole, self.frame().scope());
        let Code::Lambda { captures, .. } = self.catalog.code(code).clone() else {
            unreachable!("it was made a lambda")
        };
        let captured = captures.iter().map(|name| self.peek(name)).collect();
        Value::Closure(Rc::new(Closure { code, captured }))
    }

    /// A handle to a nested function keeps the workspaces around it alive.
    pub fn named_handle(&mut self, name: &str, scope: Scope<'a>) -> Value {
        let nested =
            self.catalog.find_near(name, scope).filter(|&code| self.catalog.function(code).parent.is_some());
        let closure = match nested {
            Some(code) => {
                let owners = self.catalog.workspaces(self.catalog.function(code).parent);
                Closure {
                    code,
                    captured: owners
                        .into_iter()
                        .map(|owner| self.user_frame().get(&owner.workspace_name()))
                        .collect(),
                }
            }
            None => Closure {
                code: self.catalog.named_id(name, Scope { function: None, ..scope }),
                captured: Vec::new(),
            },
        };
        Value::Closure(Rc::new(closure))
    }

    pub fn call_closure(
        &mut self,
        closure: &Closure<Value>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        match self.catalog.code(closure.code).clone() {
            Code::Named { name, scope } => self.call_qualified(&name, scope, arguments, nargout),
            _ => self.call_code(closure.code, closure.captured.clone(), arguments, nargout),
        }
    }

    /// A name that may be that of a static method: `Class.method`.
    fn call_qualified(
        &mut self,
        name: &str,
        scope: Scope<'a>,
        arguments: List,
        nargout: usize,
    ) -> Flow<Vec<Value>> {
        if let Some((class, method)) = name.rsplit_once('.')
            && let Some(class) = self.find_class(class, scope)
            && let Some(method) = self.catalog.method(class, method)
        {
            return self.call_function(method.code, arguments, nargout);
        }
        self.call_named(name, scope, arguments, nargout)
    }

    /// A handle, or the name or text of a function.
    pub fn call_value(&mut self, callee: &Value, arguments: List, nargout: usize) -> Flow<Vec<Value>> {
        let handle = self.split_value(callee, |this, callee| this.as_handle(&callee))?;
        self.split(&handle, &mut |this, handle| match handle {
            Value::Closure(closure) => this.call_closure(&closure, arguments.clone(), nargout),
            other => Err(this.wrong_class(&other, "feval")),
        })
    }

    /// A computed name gives a union of handles.
    pub fn as_handle(&mut self, value: &Value) -> Flow<Value> {
        match (value, self.constant_text(value)) {
            (Value::Closure(_), _) => Ok(value.clone()),
            (_, Some(text)) => self.handle_of_text(&text),
            _ if let Some(formula) = self.formula_of(value) => self.handle_of_formula(formula?),
            _ => {
                self.draft.wants_unrolling = true;
                let message = "A function must be given as a handle or as its name.";
                let name = self.as_text(value, "MATLAB:feval:argMustBeStringOrHandle", message)?;
                self.handle_by_name(&name)
            }
        }
    }

    /// The text is a name, an anonymous function, or a formula such as the solvers take.
    pub fn handle_of_text(&mut self, text: &str) -> Flow<Value> {
        let bare = text.trim().trim_start_matches('@').trim_start();
        if bare.chars().all(|next| next.is_alphanumeric() || "_.".contains(next)) {
            Ok(self.named_handle(bare, self.user_frame().scope()))
        } else {
            self.handle_of_formula(Formula::constant(text))
        }
    }

    fn handle_of_formula(&mut self, formula: Formula) -> Flow<Value> {
        if formula.text.trim_start().starts_with('@') {
            self.lambda_of_text(formula)
        } else {
            self.formula_handle(formula, &[])
        }
    }

    pub fn lambda_of_text(&mut self, Formula { text, numbers }: Formula) -> Flow<Value> {
        let scope = Scope { function: None, ..self.user_frame().scope() };
        match self.catalog.parse_expression(&text, scope.unit) {
            Ok(whole) if matches!(whole.kind, ExprKind::Lambda { .. }) => {
                // The text sees no other variables.
                let mut frame = Frame::new(self.frame().name.clone(), scope, None);
                numbers.into_iter().for_each(|(name, value)| frame.set(&name, value));
                Ok(self.in_frame(frame, |this| this.lambda(whole)))
            }
            _ => {
                Err(self
                    .fail("MATLAB:str2func:invalidFunctionName", &format!("Invalid function text '{text}'.")))
            }
        }
    }
}
