//! Runs statements in order.

use fauve_ir::{Name, Op};
use fauve_source::Diagnostic;
use fauve_syntax::ast::{Expr, ExprKind, Statement, StatementKind};

use super::summary::call_of;
use super::{Destination, Following};
use crate::catalog::{CodeId, Unit};
use crate::evaluator::{Evaluator, Flow, Stop};
use crate::facts::Place;
use crate::values::{List, Value};

/// A script that runs itself is spliced in again, so it must stop at compile time.
const DEEPEST_BLOCKS: usize = 400;

impl<'a> Evaluator<'a> {
    pub fn run_block(&mut self, statements: &'a [Statement]) -> Flow<()> {
        let unit = self.frame().unit;
        for (position, statement) in statements.iter().enumerate() {
            let errors = (self.draft.diagnostics.len(), self.draft.echoes);
            let rest = Following::Statements(&statements[position + 1..], unit);
            match self.followed_by(rest, |this| this.step(|this| this.run_statement(statement))) {
                Err(Stop::Failed)
                    if errors != (self.draft.diagnostics.len(), self.draft.echoes) && self.is_refused() =>
                {
                    self.skip(statement, unit);
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Whether the user's code has an error for which no program will be made.
    fn is_refused(&self) -> bool {
        !self.frame().unit.library
            && (self.draft.echoes > 0 || self.draft.diagnostics.iter().any(Diagnostic::is_error))
    }

    /// Goes on after an error, so that one run reports them all.
    fn skip(&mut self, statement: &'a Statement, unit: &'a Unit) {
        for name in &self.catalog.summary(statement, unit).writes {
            self.frame_mut().set(name, Value::Unset);
            self.frame_mut().spoiled.insert(name.clone());
        }
    }

    fn run_statement(&mut self, statement: &'a Statement) -> Flow<()> {
        self.locate(statement.span);
        match &statement.kind {
            StatementKind::Expression { value, prints } => self.run_expression(value, *prints),
            StatementKind::Assign { targets, value, prints } => {
                self.run_assignment(statement.span, targets, value, *prints)
            }
            StatementKind::If { branches, otherwise } => self.run_if(branches, otherwise),
            StatementKind::Switch { subject, cases, otherwise } => {
                let subject = self.evaluate(subject)?;
                self.run_switch(&subject, cases, otherwise)
            }
            StatementKind::For(each) => self.run_for(each),
            StatementKind::While { condition, body } => self.run_while(condition, body, true),
            StatementKind::DoUntil { body, condition } => self.run_while(condition, body, false),
            StatementKind::Try { body, error, handler } => {
                self.run_try(statement, body, error.as_ref(), handler)
            }
            StatementKind::UnwindProtect { body, cleanup } => self.run_protected(statement, body, cleanup),
            StatementKind::Spmd { .. } => Err(self.unsupported("`spmd`", "Use `parfor`.")),
            StatementKind::Shell(_) => {
                Err(self.unsupported("a shell escape", "Run the command outside the program."))
            }
            StatementKind::Global(declared) => declared
                .iter()
                .try_for_each(|declared| self.declare(declared, Place::Global(declared.name.name.clone()))),
            StatementKind::Persistent(declared) => declared.iter().try_for_each(|declared| {
                let owner = self.frame().code.unwrap_or(CodeId::MAIN_SCRIPT);
                self.declare(declared, Place::Persistent(owner, declared.name.name.clone()))
            }),
            StatementKind::Break => Err(self.jump(Destination::Break)),
            StatementKind::Continue => Err(self.jump(Destination::Continue)),
            StatementKind::Return => Err(self.jump(Destination::Return)),
            StatementKind::Directive(directive) => self.run_directive(directive),
            StatementKind::Comment { text, trailing } => {
                if !self.frame().unit.library {
                    self.ir.push(Op::Comment { text: text.clone(), trailing: *trailing }, &[]);
                }
                Ok(())
            }
            StatementKind::Ignored(_) | StatementKind::Invalid => Ok(()),
        }
    }

    /// Outside a loop, `break` ends a script as `return` does.
    fn jump(&mut self, destination: Destination) -> Stop {
        self.leave(destination)
            .or_else(|| self.leave(Destination::Return))
            .expect("every body can be returned from")
    }

    fn run_expression(&mut self, expression: &'a Expr, prints: bool) -> Flow<()> {
        if let Some((name, [])) = call_of(expression) {
            if let ExprKind::Name(name) = &expression.kind
                && self.frame().has_variable(name)
            {
                let value = self.read_variable(name)?;
                return if prints { self.display(name, value) } else { Ok(()) };
            }
            if let Some((script, statements)) = self.catalog.script(name, self.frame().unit) {
                return self.run_script(script, statements);
            }
        }
        let values = match self.evaluate_list(expression, 0)? {
            List::Fixed(values) => values,
            List::Spread(cell) if prints => {
                let none = self.ir.bool(false);
                let show = &mut |this: &mut Self, none, boxed| {
                    let value = this.contents(&cell.element, boxed)?;
                    this.display("ans", value).map(|()| none)
                };
                return self.fold_elements(&cell, none, show).map(drop);
            }
            _ => return Ok(()),
        };
        self.show_answers(values, prints)
    }

    /// Assigns each value that is there to `ans`.
    pub fn show_answers(&mut self, values: Vec<Value>, prints: bool) -> Flow<()> {
        let ans = Name::from("ans");
        for value in values {
            let (present, value) = self.presence(&value);
            self.branch(present, &mut |this, present| {
                if present {
                    if this.is_live(&ans) {
                        this.write_variable(&ans, value.clone());
                    }
                    if prints {
                        this.display(&ans, value.clone())?;
                    }
                }
                Ok(Vec::new())
            })?;
        }
        Ok(())
    }

    pub fn display(&mut self, name: &str, value: Value) -> Flow<()> {
        let name = self.text(name);
        self.call_library("__display__", vec![name, value], 0).map(drop)
    }

    /// Splices in a script, which shares the workspace of its caller.
    pub fn run_script(&mut self, script: &'a Unit, statements: &'a [Statement]) -> Flow<()> {
        if self.frame().following.len() > DEEPEST_BLOCKS {
            return Err(self.unsupported("a script that runs itself", "Make it a function, or use a loop."));
        }
        let caller = self.ir.origin.clone();
        let frame = self.frame_mut();
        let outer = (frame.unit, frame.name.clone(), frame.caller.clone());
        (frame.unit, frame.name, frame.caller) = (script, script.name.clone(), caller);
        let outcome = self.join_point(Destination::Return, |this| this.run_block(statements));
        let frame = self.frame_mut();
        (frame.unit, frame.name, frame.caller) = outer;
        outcome
    }
}
