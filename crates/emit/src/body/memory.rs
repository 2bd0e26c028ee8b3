//! Buffers, boxes and slots.

use fauve_ir::{Instruction, MAX_ELEMENTS, Op, Origin, Position, Scalar, SlotRef, Type, ValueId, View};

use super::Printer;
use crate::c::{Expr, Stmt, Var, Variable};
use crate::plan::{Holding, significant};
use crate::types;

impl Printer<'_> {
    /// `buffer[i + rows * j]`
    pub fn element(&mut self, buffer: ValueId, at: &Position) -> Expr {
        let (subscripts, extents) = significant(self.function, at);
        let mut offset = subscripts.last().map_or(Expr::atom(0), |&last| self.value(last));
        for (&subscript, &extent) in subscripts.iter().zip(extents).rev() {
            offset = self.value(subscript).plus(self.value(extent).times(offset));
        }
        self.elements(buffer).index(offset)
    }

    pub(super) fn store(&mut self, buffer: ValueId, at: &Position, value: ValueId, results: &[ValueId]) {
        let (place, new) = (self.element(buffer, at), self.value(value));
        if self.function.scalar_of(value) == self.function.scalar_of(buffer) {
            self.replace(place, new, self.function.type_of(value));
        } else {
            self.push(Stmt::Expr(Expr::call("fv_store_word", [place.prefix("&"), new])));
        }
        self.consumed(value);
        self.transfer(&[buffer], results);
    }

    /// Assigns to a place that owns what it holds.
    fn replace(&mut self, place: Expr, new: Expr, ty: Type) {
        if ty == Type::BOX {
            return self.push(Stmt::Expr(Expr::call("fv_box_replace", [place.prefix("&"), new])));
        }
        if ty.is_buffer() {
            self.push(Stmt::Expr(Expr::call("fv_release", [place.clone()])));
        }
        self.push(Stmt::Assign(place, new));
    }

    pub(super) fn pack(&mut self, elements: &[ValueId], result: ValueId, origin: Option<&Origin>) {
        if !self.is_array(result) {
            self.allocate_on_heap(Expr::atom(elements.len()), false, result, origin);
        }
        let (array, values) = (self.variable(result), self.values(elements));
        if self.is_array(result) {
            return self.push(Stmt::Fill(array, values));
        }
        for (position, value) in values.into_iter().enumerate() {
            self.push(Stmt::Assign(Expr::from(array).index(Expr::atom(position)), value));
        }
        elements.iter().for_each(|&element| self.consumed(element));
    }

    pub(super) fn allocate(
        &mut self,
        extents: &[ValueId],
        zeroed: bool,
        result: ValueId,
        origin: Option<&Origin>,
    ) {
        if !self.is_array(result) {
            let length = self.length(extents);
            return self.allocate_on_heap(length, zeroed, result, origin);
        }
        let array = self.variable(result);
        self.push(Stmt::Fill(array, Vec::new()));
        if zeroed {
            let size = self.size_of_array(&array.into());
            self.push(Stmt::Expr(Expr::call("memset", [array.into(), Expr::atom(0), size])));
        }
    }

    pub(super) fn allocate_on_heap(
        &mut self,
        length: Expr,
        zeroed: bool,
        result: ValueId,
        origin: Option<&Origin>,
    ) {
        let element = self.function.scalar_of(result);
        let arguments = [self.context.into(), length, types::size_of(element), fill(element, zeroed)];
        self.make(result, Expr::call("fv_allocate", arguments), None, origin);
    }

    /// The product of extents, which may be too large but does not overflow.
    fn length(&mut self, extents: &[ValueId]) -> Expr {
        let (known, unknown): (Vec<ValueId>, Vec<_>) =
            extents.iter().partition(|&&extent| self.function.whole(extent).is_some());
        let known = known.iter().filter_map(|&extent| self.function.whole(extent));
        let known = known.fold(1, i64::saturating_mul).min(MAX_ELEMENTS + 1);
        let factors = self.values(&unknown).into_iter().chain((known != 1).then(|| Expr::atom(known)));
        factors.reduce(|a, b| Expr::call("fv_times", [a, b])).unwrap_or(Expr::atom(1))
    }

    pub(super) fn resize(
        &mut self,
        buffer: ValueId,
        from: &[ValueId],
        to: &[ValueId],
        result: ValueId,
        origin: Option<&Origin>,
    ) {
        let element = self.function.scalar_of(buffer);
        let head = [self.context.into(), self.value(buffer), types::size_of(element), fill(element, true)];
        let shapes = [Expr::atom(from.len()), self.extents(from), self.extents(to)];
        self.make(result, Expr::call("fv_resize", head.into_iter().chain(shapes)), Some(buffer), origin);
    }

    pub(super) fn paste(&mut self, instruction: &Instruction) {
        let Op::Paste { buffer, ref extents, axis, offset, piece } = instruction.op else { return };
        let place = [Expr::atom(extents.len()), self.extents(extents), Expr::atom(axis), self.value(offset)];
        if self.host().fails(instruction) {
            let head = [self.context.into(), self.value(buffer)];
            let arguments =
                head.into_iter().chain(place).chain([self.value(piece.buffer), self.value(piece.length)]);
            return self.make(
                instruction.results[0],
                Expr::call("fv_paste", arguments),
                Some(buffer),
                instruction.origin.as_ref(),
            );
        }
        let head = [self.value(buffer), types::size_of(self.function.scalar_of(buffer))];
        let arguments =
            head.into_iter().chain(place).chain([self.elements(piece.buffer), self.value(piece.length)]);
        let name = if self.host().unit.options.no_heap { "fv_paste_plain" } else { "fv_paste_numbers" };
        self.push(Stmt::Expr(Expr::call(name, arguments)));
        self.transfer(&[buffer], &instruction.results);
    }

    fn extents(&mut self, extents: &[ValueId]) -> Expr {
        Expr::call("FV_EXTENTS", self.values(extents))
    }

    pub(super) fn unique(&mut self, buffer: ValueId, result: ValueId, origin: Option<&Origin>) {
        if self.is_array(result) {
            return self.transfer(&[buffer], &[result]);
        }
        let call = Expr::call("fv_unique", [self.context.into(), self.value(buffer)]);
        self.make(result, call, Some(buffer), origin);
    }

    pub(super) fn wrap(&mut self, view: &View, result: ValueId, origin: Option<&Origin>) {
        let call = Expr::call("fv_wrap", [self.context.into(), self.view(view)]);
        self.make(result, call, None, origin);
    }

    pub(super) fn is_array(&self, value: ValueId) -> bool {
        matches!(self.holding(value), Holding::Array(_))
    }

    /// Starts the slots of this call, and gives those that must be released when it ends.
    pub fn open_slots(&mut self) -> Vec<Var> {
        let mut counted = Vec::new();
        for (id, slot) in &self.function.slots {
            let variable = self.new_variable(&slot.name, slot.ty);
            self.push(Stmt::Assign(variable.into(), types::zero_value(slot.ty)));
            self.slots.insert(id, variable);
            counted.extend(slot.ty.is_counted().then_some(variable));
        }
        counted
    }

    pub(super) fn slot(&mut self, slot: SlotRef) -> Expr {
        let id = match slot {
            SlotRef::Function(id) => return self.slots[&id].into(),
            SlotRef::Module(id) => id,
        };
        let unit = self.host().unit;
        let pointer =
            || Variable { hint: "state".into(), ty: format!("{} *", unit.state_type), ..Variable::default() };
        let state = *self.state.get_or_insert_with(|| self.variables.push(pointer()));
        Expr::Joined(vec![state.into(), Expr::Atom(format!("->{}", unit.slot_names[id]))])
    }

    pub(super) fn store_slot(&mut self, slot: SlotRef, value: ValueId) {
        if self.host().unit.options.no_heap && self.function.type_of(value).is_buffer() {
            if self.function.constant(value) != Some(&fauve_ir::Constant::Null) {
                let (place, array) = (self.slot(slot), self.elements(value));
                let size = self.size_of_array(&array);
                self.push(Stmt::Expr(Expr::call("memcpy", [place, array, size])));
            }
            return;
        }
        let (place, new) = (self.slot(slot), self.value(value));
        self.replace(place, new, self.function.type_of(value));
        self.consumed(value);
    }
}

fn fill(element: Scalar, zeroed: bool) -> Expr {
    Expr::atom(match element {
        Scalar::Box => "FV_BOXES",
        _ if zeroed => "FV_ZEROED",
        _ => "FV_UNSET",
    })
}
