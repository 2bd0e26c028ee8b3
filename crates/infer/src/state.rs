//! Persistents in a build with no heap. Each is a local variable while its function runs, so that it is updated
//! in place. As in MATLAB Coder it has no value at first, rather than `[]`, which would leave its size open.

use fauve_ir::Name;
use fauve_syntax::ast::{Declared, Expr, ExprKind, Function, StatementKind};

use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::flow::call_of;
use crate::types::Type;
use crate::values::Value;

impl<'a> Evaluator<'a> {
    pub fn state_variables(&self, function: &Function) -> Vec<Name> {
        let declared = function.body.iter().filter(|_| self.request.no_heap).flat_map(|statement| {
            match &statement.kind {
                StatementKind::Persistent(declared) => &declared[..],
                _ => &[],
            }
        });
        declared.map(|declared| declared.name.name.clone()).collect()
    }

    fn is_state(&self, name: &Name) -> bool {
        self.frame()
            .code
            .is_some_and(|code| self.state_variables(self.catalog.function(code).syntax).contains(name))
    }

    pub fn take_state(&mut self, declared: &'a Declared, place: &Place) -> Flow<()> {
        let name = &declared.name.name;
        if declared.initial.is_some() || !self.is_state(name) {
            let instead = "Declare it outside any block, and assign it under `if isempty(...)`.";
            return Err(self.unsupported("this `persistent` with no heap", instead));
        }
        self.facts.write(place, &Type::Unset);
        let value = self.load_place(place);
        self.write_variable(name, value);
        Ok(())
    }

    /// When a function returns.
    pub fn keep_state(&mut self, names: &[Name]) {
        let Some(code) = self.frame().code else { return };
        for name in names {
            let value = self.peek(name);
            self.store_place(&Place::Persistent(code, name.clone()), &value);
        }
    }

    /// `isempty(name)` of a persistent.
    pub fn is_state_empty(&mut self, call: &Expr) -> Option<Value> {
        let ("isempty", [Expr { kind: ExprKind::Name(name), .. }]) =
            call_of(call).filter(|_| self.request.no_heap)?
        else {
            return None;
        };
        let value = self.is_state(name).then(|| self.peek(name))?;
        let (present, value) = self.presence(&value);
        let mut empty = self.not(present);
        if let Value::Array(array) = &value {
            let has_none = self.is_empty(&array.extents);
            empty = self.or(empty, has_none);
        }
        Some(self.logical(empty))
    }
}
