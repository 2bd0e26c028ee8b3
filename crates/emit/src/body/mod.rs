//! Turns the instructions of one function or kernel into C statements.

mod calls;
mod control;
mod conversions;
mod failure;
mod idioms;
mod memory;
mod moves;
mod operators;
mod parallel;
mod prelude;
mod schedule;
mod values;
mod work;

use std::collections::BTreeSet;
use std::mem;

use fauve_ir::{Function, Instruction, Label, Op, SlotId, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::c::{Expr, Stmt, Target, Var, Variable, Variables};
use crate::function::Host;
use crate::globals::Globals;
use crate::plan::{Holding, Plan};
use crate::types;

/// What a device's language does differently from the host's C.
pub trait Dialect {
    /// Prints an instruction, or returns false to leave it to the printer. It must take every `Check`
    /// and `Barrier`.
    fn instruction(&self, printer: &mut Printer, instruction: &Instruction) -> bool;
}

#[derive(Clone, Copy)]
pub enum Machine<'a> {
    Host(&'a Host<'a>),
    Device(&'a dyn Dialect),
}

/// The variables that own a reference at some point.
type Held = BTreeSet<Var>;

pub struct Printer<'a> {
    pub function: &'a Function,
    pub globals: &'a mut Globals,
    pub variables: Variables,
    /// The statements so far of the innermost open block.
    pub block: Vec<Stmt>,
    /// Stands for the `fv_context *` parameter.
    pub context: Var,
    /// Points at the module's slots, once something has used one.
    pub state: Option<Var>,
    machine: Machine<'a>,
    plan: &'a Plan<'a>,
    /// By leader.
    homes: FxHashMap<ValueId, Var>,
    slots: FxHashMap<SlotId, Var>,
    held: Held,
    exits: FxHashMap<Label, control::Join>,
    /// The innermost is last.
    scopes: Vec<failure::Scope>,
    nest: parallel::Nest,
    targets: u32,
}

impl<'a> Printer<'a> {
    pub fn new(
        function: &'a Function,
        plan: &'a Plan<'a>,
        machine: Machine<'a>,
        globals: &'a mut Globals,
    ) -> Self {
        let mut variables = Variables::new();
        let context =
            variables.push(Variable { hint: "ctx".into(), ty: "fv_context *".into(), ..Variable::default() });
        Printer {
            function,
            globals,
            variables,
            block: Vec::new(),
            context,
            state: None,
            machine,
            plan,
            homes: FxHashMap::default(),
            slots: FxHashMap::default(),
            held: Held::new(),
            exits: FxHashMap::default(),
            scopes: Vec::new(),
            nest: parallel::Nest::default(),
            targets: 0,
        }
    }

    pub fn push(&mut self, statement: Stmt) {
        self.block.push(statement);
    }

    /// The statements that `print` adds, as a block of their own.
    pub fn nested(&mut self, print: impl FnOnce(&mut Self)) -> Vec<Stmt> {
        let outer = mem::take(&mut self.block);
        print(self);
        mem::replace(&mut self.block, outer)
    }

    pub fn new_target(&mut self, hint: &'static str) -> Target {
        self.targets += 1;
        Target { number: self.targets, hint }
    }

    pub fn new_variable(&mut self, hint: &str, ty: Type) -> Var {
        let (hint, zero) = (hint.to_owned(), types::zero(ty));
        self.variables.push(Variable { hint, ty: types::value_type(ty), zero, ..Variable::default() })
    }

    /// The variable that holds a value which is neither constant nor folded.
    pub fn variable(&mut self, value: ValueId) -> Var {
        let leader = self.plan.homes.leader[&value];
        if let Some(&variable) = self.homes.get(&leader) {
            return variable;
        }
        let ty = self.function.type_of(value);
        let name = self.plan.homes.names.get(&leader).or(self.function.values[value].name.as_ref());
        let variable = self.new_variable(name.map_or(default_name(ty), |name| name), ty);
        let holding = self.holding(value);
        let info = &mut self.variables[variable];
        match holding {
            Holding::Array(length) => {
                (info.ty, info.length) = (types::scalar_type(ty.scalar()).into(), Some(length))
            }
            // With no heap, only an input is borrowed, and it is never written.
            Holding::Borrowed if self.globals.is_terse => info.ty = types::view_type(ty.scalar()),
            Holding::Viewed => info.ty = types::view_type(ty.scalar()) + "restrict",
            _ => {}
        }
        self.homes.insert(leader, variable);
        variable
    }

    pub fn is_needed(&self, value: ValueId) -> bool {
        self.plan.folding.is_needed(value)
    }

    fn holding(&self, value: ValueId) -> Holding {
        self.plan.homes.holding[value]
    }

    fn host(&self) -> &'a Host<'a> {
        match self.machine {
            Machine::Host(host) => host,
            Machine::Device(_) => unreachable!("offloading leaves no such operation in a kernel"),
        }
    }

    pub fn instructions(&mut self, instructions: &[Instruction]) {
        let machine = self.machine;
        for instruction in instructions.iter().filter(|next| self.plan.folding.is_statement(next)) {
            match machine {
                Machine::Device(dialect) if dialect.instruction(self, instruction) => {}
                _ => self.instruction(instruction),
            }
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        let Instruction { results, op, origin } = instruction;
        let origin = origin.as_ref();
        match op {
            Op::Store { buffer, at, value } => self.store(*buffer, at, *value, results),
            Op::Pack(elements) => self.pack(elements, results[0], origin),
            Op::Allocate { extents, zeroed, .. } => self.allocate(extents, *zeroed, results[0], origin),
            Op::Resize { buffer, from, to } => self.resize(*buffer, from, to, results[0], origin),
            Op::Paste { .. } => self.paste(instruction),
            Op::Retain(array) if self.is_array(results[0]) && self.plan.folding.folded(*array).is_some() => {
                let (source, target) = (self.value(*array), self.variable(results[0]));
                self.push(Stmt::Fill(target, Vec::new()));
                self.copy_elements(source, target)
            }
            Op::Retain(array) if self.is_array(results[0]) => {
                let (source, target) = (self.variable(*array), self.variable(results[0]));
                self.copy(source, target)
            }
            Op::SlotLoad(slot) if self.is_array(results[0]) => {
                let (source, target) = (self.slot(*slot), self.variable(results[0]));
                self.push(Stmt::Fill(target, Vec::new()));
                self.copy_elements(source, target)
            }
            Op::Release(value) => self.release(*value),
            Op::Unique(buffer) => self.unique(*buffer, results[0], origin),
            Op::Wrap(view) => self.wrap(view, results[0], origin),
            Op::SlotStore(slot, value) => self.store_slot(*slot, *value),
            Op::If { condition, then, otherwise, rare } => {
                self.branch(*condition, [then, otherwise], *rare, results)
            }
            Op::Block { label, body } => self.labelled(*label, body, results),
            Op::Loop { initial, body } => self.repeat(initial, body),
            Op::For(counted) => self.counted(counted, results, origin),
            Op::Try { body, handler } => self.catch(body, handler, results),
            Op::Check { condition, fault } => self.check(*condition, fault, origin),
            Op::Call { function, arguments } => self.call(*function, arguments, results, origin),
            Op::Service(service) => self.service(service, results, origin),
            Op::Comment { text, trailing } => {
                self.push(Stmt::Comment { text: text.clone(), trailing: *trailing })
            }
            Op::Barrier { buffers, .. } => self.transfer(buffers, results),
            Op::Launch(launch) => self.launch(launch, results, origin),
            Op::Generate { .. } | Op::Concatenate { .. } | Op::Product { .. } => {
                unreachable!("whole-array operations are lowered before printing")
            }
            _ => {
                let value = self.expression(instruction);
                self.define(results[0], value);
            }
        }
    }

    /// Assigns a result, which then owns whatever reference `value` gives.
    pub fn define(&mut self, result: ValueId, value: Expr) {
        let variable = self.vacate(result);
        self.push(Stmt::Assign(variable.into(), value));
        self.hold(result);
    }
}

fn default_name(ty: Type) -> &'static str {
    match ty {
        Type::Buffer(_) => "array",
        Type::BOX => "box",
        Type::BOOL => "flag",
        Type::INDEX => "n",
        Type::Scalar(_) => "t",
    }
}
