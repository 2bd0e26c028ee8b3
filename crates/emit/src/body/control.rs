//! Branches, blocks and loops, and the values that leave them.

use std::mem;

use fauve_ir::{For, Label, Origin, Region, Terminator, ValueId};

use super::{Held, Machine, Printer};
use crate::c::{Counted, Expr, Stmt, Target};

/// The end of a block, where its exits meet.
pub struct Join {
    target: Target,
    results: Vec<ValueId>,
    held: Held,
}

impl Printer<'_> {
    /// Prints a region, and assigns what it yields to `targets`. Nothing is held after one that never yields.
    pub fn region(&mut self, region: &Region, targets: &[ValueId]) {
        self.instructions(&region.instructions);
        match &region.end {
            Terminator::Yield(values) => self.transfer(values, targets),
            Terminator::Exit { label, values } => {
                let mut join = self.exits.remove(label).expect("an exit is inside its block");
                self.transfer(values, &join.results);
                self.push(Stmt::Goto(join.target));
                join.held.append(&mut self.held);
                self.exits.insert(*label, join);
            }
            Terminator::Unreachable => {
                self.held.clear();
                self.mark_certain_failure();
            }
        }
    }

    pub(super) fn branch(
        &mut self,
        condition: ValueId,
        regions: [&Region; 2],
        rare: bool,
        results: &[ValueId],
    ) {
        let condition = self.value(condition);
        let condition =
            if rare && self.nest.depth > 0 { Expr::call("FV_UNLIKELY", [condition]) } else { condition };
        let before = self.held.clone();
        let was_rare = self.nest.is_rare;
        self.nest.is_rare |= rare;
        let then = self.nested(|printer| printer.region(regions[0], results));
        self.nest.is_rare = was_rare;
        let after_then = mem::replace(&mut self.held, before);
        let otherwise = self.nested(|printer| printer.region(regions[1], results));
        self.held.extend(after_then);
        self.push(Stmt::If { condition, then, otherwise });
    }

    pub(super) fn labelled(&mut self, label: Label, body: &Region, results: &[ValueId]) {
        let target = self.new_target("done");
        self.exits.insert(label, Join { target, results: results.to_vec(), held: Held::new() });
        self.region(body, results);
        self.held.extend(self.exits.remove(&label).into_iter().flat_map(|join| join.held));
        self.push(Stmt::Label(target));
    }

    pub(super) fn repeat(&mut self, initial: &[ValueId], body: &Region) {
        self.transfer(initial, &body.params);
        let body = self.loop_body(body, &body.params);
        self.push(Stmt::While { condition: None, body });
        self.held.clear();
    }

    pub(super) fn counted(&mut self, counted: &For, results: &[ValueId], origin: Option<&Origin>) {
        let (&counter, carried) = counted.body.params.split_first().expect("a counted loop has a counter");
        self.transfer(&counted.initial, carried);
        let variable = self.variable(counter);
        if self.function.values[counter].name.is_none() {
            self.variables[variable].hint = "i".into();
        }
        let count = self.value(counted.count);
        let is_marked = matches!(self.machine, Machine::Host(host) if host.unit.options.marks_loops);
        let comment = origin
            .filter(|_| is_marked && !self.nest.is_rare)
            .map(|line| format!("@{}:{}", line.file, line.line));
        let mut statement =
            Counted { pragma: None, variant: None, comment, counter: variable, count, body: Vec::new() };
        let around = self.held.clone();
        match self.schedule(counted) {
            Some(schedule) => self.parallel(counted, statement, schedule),
            None => {
                statement.body = self.loop_body(&counted.body, carried);
                self.push(Stmt::For(statement.into()));
            }
        }
        self.held = around;
        self.transfer(carried, results);
    }

    pub(super) fn loop_body(&mut self, body: &Region, carried: &[ValueId]) -> Vec<Stmt> {
        self.nest.depth += 1;
        let statements = self.nested(|printer| printer.region(body, carried));
        self.nest.depth -= 1;
        statements
    }
}
