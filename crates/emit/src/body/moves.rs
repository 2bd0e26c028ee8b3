//! Moves between variables, and the record of which variables own a reference.

use fauve_ir::{Constant, ValueId};

use super::Printer;
use crate::c::{Expr, Stmt, Var};
use crate::plan::Holding;
use crate::types;

impl Printer<'_> {
    /// Assigns all the targets at once. Each takes over its source's reference.
    pub fn transfer(&mut self, sources: &[ValueId], targets: &[ValueId]) {
        let is_made = |(_, target): &(ValueId, ValueId)| {
            self.plan.folding.is_needed(*target) || self.function.type_of(*target).is_counted()
        };
        let moves: Vec<_> = sources.iter().copied().zip(targets.iter().copied()).filter(is_made).collect();
        let given_up: Vec<Var> = moves.iter().filter_map(|&(source, _)| self.give_up(source)).collect();
        let (mut between_variables, mut constants) = (Vec::new(), Vec::new());
        for &(source, target) in &moves {
            let variable = self.vacate(target);
            match self.function.constant(source) {
                Some(_) => constants.push((source, variable)),
                None => between_variables.push((self.variable(source), variable)),
            }
        }
        self.move_together(between_variables);
        constants.into_iter().for_each(|(source, variable)| self.assign_constant(source, variable));
        moves.iter().for_each(|&(_, target)| self.hold(target));
        given_up.into_iter().for_each(|variable| self.clear(variable));
    }

    /// Orders the moves so that none overwrites another's source, breaking each cycle with a spare variable.
    fn move_together(&mut self, mut moves: Vec<(Var, Var)>) {
        moves.retain(|(source, target)| source != target);
        while let Some(&(_, first)) = moves.first() {
            if let Some(ready) =
                moves.iter().position(|(_, target)| moves.iter().all(|(source, _)| source != target))
            {
                let (source, target) = moves.remove(ready);
                self.copy(source, target);
            } else {
                let mut spare = self.variables[first].clone();
                (spare.hint, spare.guarded) = (format!("old_{}", spare.hint), false);
                let spare = self.variables.push(spare);
                self.copy(first, spare);
                moves
                    .iter_mut()
                    .filter(|(source, _)| *source == first)
                    .for_each(|(source, _)| *source = spare);
            }
        }
    }

    pub(super) fn copy(&mut self, source: Var, target: Var) {
        match self.variables[target].length {
            Some(_) if source == target => {}
            Some(_) => self.copy_elements(source.into(), target),
            None => self.push(Stmt::Assign(target.into(), source.into())),
        }
    }

    pub fn copy_elements(&mut self, array: Expr, target: Var) {
        if array != target.into() {
            let size = self.size_of_array(&array);
            self.push(Stmt::Expr(Expr::call("memcpy", [target.into(), array, size])));
        }
    }

    /// With no heap an array may be a parameter, which `sizeof` would take for a pointer.
    pub(super) fn size_of_array(&self, array: &Expr) -> Expr {
        match *array {
            Expr::Var(variable)
                if let (Some(length), true) = (self.variables[variable].length, self.globals.is_terse) =>
            {
                Expr::Atom(format!("sizeof({}[{length}])", self.variables[variable].ty))
            }
            _ => Expr::call("sizeof", [array.clone()]),
        }
    }

    fn assign_constant(&mut self, constant: ValueId, target: Var) {
        match (self.variables[target].length, self.function.constant(constant)) {
            (None, _) => {
                let value = self.value(constant);
                self.push(Stmt::Assign(target.into(), value));
            }
            (Some(_), Some(Constant::Table(elements))) if elements.len() > 4 => {
                let table = self.elements(constant);
                self.copy_elements(table, target);
            }
            (Some(_), Some(Constant::Table(elements))) => {
                let element = self.function.scalar_of(constant);
                self.push(Stmt::Fill(
                    target,
                    elements.iter().map(|item| types::literal(item, element)).collect(),
                ));
            }
            (Some(_), _) => self.push(Stmt::Fill(target, Vec::new())),
        }
    }

    pub fn hold(&mut self, value: ValueId) {
        if self.holding(value) == Holding::Owned {
            let variable = self.variable(value);
            self.held.insert(variable);
        }
    }

    /// Records that a value's reference goes elsewhere. Its variable must be cleared once it has gone.
    pub(super) fn give_up(&mut self, value: ValueId) -> Option<Var> {
        let variable = (self.holding(value) == Holding::Owned).then(|| self.variable(value))?;
        self.held.remove(&variable);
        Some(variable)
    }

    /// Keeps clean-up from releasing what a variable no longer owns.
    pub(super) fn clear(&mut self, variable: Var) {
        if !self.held.contains(&variable) {
            self.push(Stmt::IfGuarded(
                variable,
                Stmt::Assign(variable.into(), Expr::atom("NULL")).into(),
                None,
            ));
        }
    }

    /// Follows a statement that took over the reference of `value`.
    pub fn consumed(&mut self, value: ValueId) {
        self.give_up(value).into_iter().for_each(|variable| self.clear(variable));
    }

    /// The variable of a value that is about to be assigned. On the way to a certain failure it may still
    /// hold a reference that nothing needs.
    pub(super) fn vacate(&mut self, value: ValueId) -> Var {
        let variable = self.variable(value);
        if self.held.remove(&variable) {
            self.variables[variable].guarded = true;
            self.drop_reference(variable);
        }
        variable
    }

    pub(super) fn release(&mut self, value: ValueId) {
        self.give_up(value).into_iter().for_each(|variable| self.drop_reference(variable));
    }

    pub(super) fn drop_reference(&mut self, variable: Var) {
        let macro_name = if self.is_box(variable) { "FV_BOX_DROP" } else { "FV_DROP" };
        let guarded = Stmt::Expr(Expr::call(macro_name, [variable.into()]));
        self.push(Stmt::IfGuarded(variable, guarded.into(), Some(self.last_release(variable).into())));
    }

    /// For a variable that is never looked at again.
    pub fn last_release(&self, variable: Var) -> Stmt {
        Stmt::Expr(Expr::call(
            if self.is_box(variable) { "fv_box_release" } else { "fv_release" },
            [variable.into()],
        ))
    }

    fn is_box(&self, variable: Var) -> bool {
        self.variables[variable].ty == types::scalar_type(fauve_ir::Scalar::Box)
    }
}
