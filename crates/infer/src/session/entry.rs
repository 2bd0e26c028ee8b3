//! The body of one entry: it brings in the workspace, runs, and keeps what changed however it ends.

use std::collections::{BTreeMap, BTreeSet};

use fauve_ir::{Argument, Effect, INTERRUPTIBLE, Name, Op, Scalar, Type as IrType};
use fauve_syntax::ast::{Statement, StatementKind};

use super::key;
use crate::calls::cleanup_variables;
use crate::catalog::Unit;
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::flow::{Destination, Following, Summary, call_of};
use crate::types::Kind;
use crate::values::Value;

impl<'a> Evaluator<'a> {
    pub fn run_entry(&mut self, unit: &'a Unit) -> Flow<()> {
        let body = unit.syntax.script.as_deref().unwrap_or_default();
        let Some(first) = body.first() else { return Ok(()) };
        self.locate(first.span);
        self.resume_device();
        let before = self.bring_in_variables(body);
        self.bring_in_lasting_places();
        let tried = if self.is_one_step(body, unit) {
            Summary::default()
        } else {
            self.catalog.summarize(body, unit)
        };
        let keeping = Summary { opaque: true, ..Summary::default() };
        let run = &mut |this: &mut Self| {
            // A body that cannot fail would lose its handler before its loops get their tests.
            this.service("poll", Effect::Read, Vec::new(), &[]);
            this.join_point(Destination::Return, |this| this.run_block(body))
        };
        // A span of its own, as the first statement may be a `try` too.
        let span = fauve_source::Span { end: first.span.start, ..first.span };
        let outcome = self.followed_by(Following::Anything, |this| {
            this.with_cleanup(span, (&tried, &keeping), run, &mut |this| this.keep_changes(&before))
        });
        let globals = self.frame().bound.iter().filter(|(_, place)| matches!(place, Place::Global(_)));
        self.workspace_mut().globals = globals.map(|(name, _)| name.clone()).collect();
        outcome
    }

    /// Whether it assigns nothing before the last thing that could fail, so that no variable needs a guard.
    fn is_one_step(&mut self, body: &'a [Statement], unit: &'a Unit) -> bool {
        match body {
            [Statement { kind: StatementKind::Assign { prints, .. }, .. }] => !prints,
            [Statement { kind: StatementKind::Expression { value, .. }, .. }] => call_of(value)
                .is_none_or(|(name, _)| name != "eval" && self.catalog.script(name, unit).is_none()),
            _ => false,
        }
    }

    /// Tells offloading what it cannot see: arrays may be on the device already, and some may be GPU arrays.
    fn resume_device(&mut self) {
        if self.has_device() {
            let name = if self.facts.has_gpu_arrays() { "device_mark" } else { "device_force" };
            let nothing = self.ir.zero(IrType::Buffer(Scalar::F64));
            self.service(
                name,
                Effect::Write,
                vec![Argument::Consumed(nothing)],
                &[IrType::Buffer(Scalar::F64)],
            );
        }
    }

    /// The optimiser drops those that the entry does not use.
    fn bring_in_variables(&mut self, body: &'a [Statement]) -> BTreeMap<Name, Value> {
        let workspace = self.workspace_ref();
        let variables: Vec<_> = workspace.variables().map(|(name, ty)| (name.clone(), ty.clone())).collect();
        for name in workspace.globals.clone() {
            self.frame_mut().bound.insert(name.clone(), Place::Global(name));
        }
        self.frame_mut().cleanups.extend(cleanup_variables(body));
        let mut values = BTreeMap::new();
        for (name, ty) in variables {
            if matches!(ty.kind(), Some(Kind::Object(class)) if &*self.catalog.class(class).name == "onCleanup")
            {
                self.frame_mut().cleanups.push(name.clone());
            }
            let value = self.take_stored(&name, &ty);
            self.write_variable(&name, value.clone());
            values.insert(name, value);
        }
        values
    }

    fn bring_in_lasting_places(&mut self) {
        for place in self.workspace_ref().lasting.clone() {
            let Some(key) = key(&place) else { continue };
            if let Some(ty) = self.workspace_ref().stored.get(&key).cloned() {
                let value = self.take_stored(&key, &ty);
                self.store_place(&place, &value);
                self.set_declared(&place, true);
            }
        }
    }

    fn keep_changes(&mut self, before: &BTreeMap<Name, Value>) -> Flow<()> {
        let frame = self.frame();
        let names = before.keys().chain(frame.environment.keys()).chain(frame.bound.keys());
        let names: BTreeSet<Name> = names.filter(|name| !name.starts_with('#')).cloned().collect();
        for name in names {
            let value = match self.frame().bound.get(&name) {
                Some(Place::Base(_)) => self.peek(&name),
                _ => self.frame().get(&name),
            };
            if value != *before.get(&name).unwrap_or(&Value::Unset) {
                self.keep(&name, &value);
            }
        }
        for place in self.workspace_ref().lasting.clone() {
            let Some(key) = key(&place) else { continue };
            let is_declared = self.is_declared(&place);
            self.branch(is_declared, &mut |this, is_declared| {
                let value = if is_declared { this.load_place(&place) } else { Value::Unset };
                this.keep(&key, &value);
                Ok(Vec::new())
            })?;
        }
        Ok(())
    }

    /// Notes that the program declares or clears a global or persistent, which a session then carries over.
    pub fn note_lasting(&mut self, place: &Place) {
        if let Some(workspace) = self.session.as_mut().filter(|workspace| !workspace.lasting.contains(place))
        {
            workspace.lasting.push(place.clone());
            self.facts.stale = true;
        }
    }

    /// Marks the start of an iteration, where each variable has a whole value.
    pub fn allow_interrupt(&mut self) {
        if self.session.is_some() {
            self.ir.push(Op::Comment { text: INTERRUPTIBLE.into(), trailing: false }, &[]);
        }
    }

    /// Starts a `catch`, which Ctrl-C passes by.
    pub fn pass_interrupt(&mut self) {
        if self.session.is_some() {
            self.service("pass_interrupt", Effect::Write, Vec::new(), &[]);
        }
    }
}
