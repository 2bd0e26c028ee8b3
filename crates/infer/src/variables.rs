//! Reading and writing variables, wherever they live.

use fauve_ir::{Name, Op, Slot, SlotId, SlotRef, Type as IrType, ValueId};
use fauve_syntax::ast::Declared;
use rustc_hash::FxHashMap;

use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::types::{Element, Type};
use crate::values::{List, Value};

/// The IR slots that hold the parts of each place.
#[derive(Default)]
pub struct Slots {
    pub declared: Vec<Slot>,
    by_part: FxHashMap<(Place, usize, IrType), SlotId>,
}

impl Slots {
    fn get(&mut self, place: &Place, part: usize, ty: IrType) -> SlotId {
        *self.by_part.entry((place.clone(), part, ty)).or_insert_with(|| {
            let (Place::Global(name)
            | Place::Base(name)
            | Place::Lent(_, name)
            | Place::Persistent(_, name)
            | Place::Guarded(_, name)
            | Place::Shared(_, name)
            | Place::Property(_, name)) = place;
            let name = if part == READY { format!("{name}_ready").into() } else { name.clone() };
            self.declared.push(Slot { name, ty });
            SlotId::from_u32(self.declared.len() as u32 - 1)
        })
    }
}

/// The functions that a script may well use before a variable of their name is assigned.
const CONSTANTS: [&str; 4] = ["i", "j", "pi", "eps"];

/// The part of a global or persistent that says whether it has been declared yet.
const READY: usize = usize::MAX;

impl<'a> Evaluator<'a> {
    /// The variable, which may be unset.
    pub fn peek(&mut self, name: &str) -> Value {
        match self.frame().bound.get(name).cloned() {
            Some(place) => self.load_place(&place),
            None => self.frame().get(name),
        }
    }

    pub fn read_variable(&mut self, name: &str) -> Flow<Value> {
        let value = self.peek(name);
        let (present, value) = self.presence(&value);
        if !self.is_true(present) && CONSTANTS.contains(&name) && self.frame().unit.syntax.script.is_some() {
            let either = &mut |this: &mut Self, present| match present {
                true => Ok(vec![value.clone()]),
                false => this.call_built_in(name, List::Fixed(Vec::new()), 1),
            };
            return Ok(self.branch(present, either)?.swap_remove(0));
        }
        if !self.is_true(present) {
            let (identifier, message) = self.frame().error_of_unset(name);
            self.tentatively(|this| this.require(present, identifier, &message, &[]))?;
        }
        Ok(self.within_bounds(name, value))
    }

    /// A global starts as `[]`, which would leave open the size of every formula that it is a scalar in.
    pub fn presume_assigned(&mut self, name: &str, value: &mut Value) -> Flow<()> {
        if let (Some(Place::Global(_)), Value::Array(array)) = (self.frame().bound.get(name), &*value)
            && self.is_small(&array.extents)
            && self.fixed_count(&array.extents).is_none()
        {
            let is_scalar = self.all_equal(&array.extents, 1);
            let message = format!(
                "fauve compiled the global '{name}' as a scalar here, but it is empty. Assign it first."
            );
            self.require(is_scalar, "fauve:unsupported", &message, &[])?;
            *value = self.loadable(array).reshaped(vec![self.ir.index(1); 2]).into();
        }
        Ok(())
    }

    pub fn write_variable(&mut self, name: &Name, value: Value) {
        self.remark_on_type(name, &value);
        if !self.is_inlined_library() {
            self.name_parts(&value, name);
        }
        if let Some(place) = self.frame().bound.get(name).cloned() {
            return self.store_place(&place, &value);
        }
        for place in self.guards_of(name) {
            self.store_place(&place, &value);
        }
        self.frame_mut().set(name, value);
    }

    fn guards_of(&self, name: &str) -> Vec<Place> {
        self.frame()
            .guarded
            .iter()
            .filter(|(guarded, _)| **guarded == *name)
            .map(|(_, place)| place.clone())
            .collect()
    }

    /// The places that hold a reference to the variable's value.
    pub fn places_of(&self, name: &str) -> Vec<Place> {
        self.frame().bound.get(name).map_or_else(|| self.guards_of(name), |place| vec![place.clone()])
    }

    fn slot(&mut self, place: &Place, part: usize, ty: IrType) -> SlotRef {
        match place {
            Place::Guarded(..) | Place::Lent(..) => {
                SlotRef::Function(self.draft.local_slots.get(place, part, ty))
            }
            _ => SlotRef::Module(self.slots.get(place, part, ty)),
        }
    }

    /// The object that holds a variable shared with nested functions, and its position there.
    fn shared_position(&mut self, place: &Place) -> Option<(ValueId, ValueId)> {
        let Place::Shared(owner, name) = place else { return None };
        let Value::Any(workspace) = self.frame().get(&owner.workspace_name()) else {
            unreachable!("a nested function is given the workspaces around it")
        };
        let position = self.catalog.shared_variables(*owner).iter().position(|shared| shared == name)?;
        Some((workspace, self.ir.index(position as i64)))
    }

    pub fn load_place(&mut self, place: &Place) -> Value {
        let ty = self.facts.read(place);
        if let Some((workspace, position)) = self.shared_position(place) {
            let boxed = self.object_get(workspace, position);
            return self.unwrap_if_present(boxed, &ty);
        }
        let load = |(part, ty): (usize, IrType)| {
            let slot = self.slot(place, part, ty);
            self.ir.push(Op::SlotLoad(slot), &[ty])[0]
        };
        let parts: Vec<ValueId> = Type::ir_types([&ty]).into_iter().enumerate().map(load).collect();
        self.unflatten(&ty, &mut parts.into_iter())
    }

    fn unwrap_if_present(&mut self, boxed: ValueId, ty: &Type) -> Value {
        let absent = self.is_null_box(boxed);
        let maybe = self.facts.join_boxed(ty, &Type::Unset);
        let parts = self.choose(
            absent,
            |this| this.flatten(&Value::Unset, &maybe),
            |this| {
                let value = this.unwrap(boxed, ty);
                this.flatten(&value, &maybe)
            },
        );
        self.unflatten(&maybe, &mut parts.into_iter())
    }

    pub fn store_place(&mut self, place: &Place, value: &Value) {
        let ty = self.type_of(value);
        self.facts.write(place, &ty);
        if let Some((workspace, position)) = self.shared_position(place) {
            let boxed = self.wrap(value);
            return self.object_set(workspace, position, boxed);
        }
        let ty = self.facts.read(place);
        for (part, value) in self.flatten(value, &ty).into_iter().enumerate() {
            let slot = self.slot(place, part, self.ir.function.type_of(value));
            self.ir.push(Op::SlotStore(slot, value), &[]);
        }
    }

    /// Drops the place's references, so that what was loaded from it can be updated without a copy.
    pub fn vacate_place(&mut self, place: &Place) {
        if let Some((workspace, position)) = self.shared_position(place) {
            let null = self.ir.zero(IrType::BOX);
            return self.object_set(workspace, position, null);
        }
        let ty = self.facts.read(place);
        for (part, ty) in Type::ir_types([&ty]).into_iter().enumerate().filter(|(_, ty)| ty.is_counted()) {
            let (slot, null) = (self.slot(place, part, ty), self.ir.zero(ty));
            self.ir.push(Op::SlotStore(slot, null), &[]);
        }
    }

    /// `clear`. A global keeps its value for others, unless it is cleared `everywhere`.
    pub fn forget_variable(&mut self, name: &Name, everywhere: bool) {
        match self.frame().bound.get(name).cloned() {
            Some(place @ Place::Shared(..)) => self.vacate_place(&place),
            Some(place @ (Place::Base(_) | Place::Lent(..))) => self.store_place(&place, &Value::Unset),
            Some(place) => {
                self.frame_mut().bound.remove(name);
                if everywhere && matches!(place, Place::Global(_)) {
                    self.set_declared(&place, false);
                }
            }
            None => self.write_variable(name, Value::Unset),
        }
    }

    /// Whether a global or persistent has been declared yet.
    pub fn is_declared(&mut self, place: &Place) -> ValueId {
        self.note_lasting(place);
        let slot = self.slot(place, READY, IrType::BOOL);
        self.ir.push(Op::SlotLoad(slot), &[IrType::BOOL])[0]
    }

    pub fn set_declared(&mut self, place: &Place, is_declared: bool) {
        self.note_lasting(place);
        let (slot, ready) = (self.slot(place, READY, IrType::BOOL), self.ir.bool(is_declared));
        self.ir.push(Op::SlotStore(slot, ready), &[]);
    }

    pub fn reset_persistents(&mut self, code: crate::catalog::CodeId) {
        for statement in &self.catalog.function(code).syntax.body {
            if let fauve_syntax::ast::StatementKind::Persistent(declared) = &statement.kind {
                declared.iter().for_each(|declared| {
                    self.set_declared(&Place::Persistent(code, declared.name.name.clone()), false)
                });
            }
        }
    }

    /// A `global` or `persistent` declaration.
    pub fn declare(&mut self, declared: &'a Declared, place: Place) -> Flow<()> {
        let name = &declared.name.name;
        if let Some(Place::Base(_) | Place::Lent(..)) = self.frame().bound.get(name) {
            return Err(
                self.unsupported("a global that `evalin` or `assignin` names", "Declare it there instead.")
            );
        }
        if self.request.no_heap && matches!(place, Place::Persistent(..)) {
            return self.take_state(declared, &place);
        }
        let ready = self.is_declared(&place);
        self.branch(ready, &mut |this, ready| {
            if !ready {
                let first = match (&declared.initial, this.frame().get(name)) {
                    (Some(initial), _) => this.evaluate(initial)?,
                    (None, Value::Unset | Value::Union(_)) => this.empty(Element::DOUBLE).into(),
                    (None, local) => local,
                };
                this.store_place(&place, &first);
                this.set_declared(&place, true);
            }
            Ok(Vec::new())
        })?;
        self.frame_mut().set(name, Value::Unset);
        self.frame_mut().bound.insert(name.clone(), place);
        Ok(())
    }
}
