//! Taking a value out of a session's workspace, and putting it back.
//!
//! Unlike other boxes, these may hold an array that is valid only on the device. So what `keep` boxes part by
//! part, `take` must open part by part: both ask `is_taken_apart`.

use std::rc::Rc;

use fauve_ir::{Argument, BoxPart, Class, Effect, Op, Position, Scalar, Type as IrType, ValueId};

use super::stored::is_taken_apart;
use crate::builtins::COMPUTED_VARIABLES;
use crate::evaluator::Evaluator;
use crate::types::{Closure, Element, Type};
use crate::values::{Array, Data, Union, Value};

impl Evaluator<'_> {
    pub(super) fn take_stored(&mut self, name: &str, ty: &Type) -> Value {
        if let (Some(&progression), Type::Array(array)) = (self.workspace_ref().ranges.get(name), ty)
            && array.constant.is_none()
        {
            let [start, step] = progression.map(|number| self.ir.f64(number.into()));
            let extents = array.extents.iter().map(|extent| self.ir.index(extent.most)).collect();
            return Array::new(Element::DOUBLE, extents, Data::Range { start, step, last: None }).into();
        }
        let name = self.text(name);
        let arguments = vec![self.operands(&[name])];
        let boxed = self.query("workspace_get", Effect::Read, arguments, IrType::BOX);
        self.opened(boxed, ty)
    }

    fn opened(&mut self, boxed: ValueId, ty: &Type) -> Value {
        match ty {
            Type::Array(array) if array.constant.is_some() => self.unflatten(ty, &mut std::iter::empty()),
            Type::Tuple(tuple) => {
                let open = |(position, ty): (usize, &Type)| {
                    let item = self.box_at(boxed, position, tuple.items.len());
                    self.opened(item, ty)
                };
                Value::Tuple(Rc::new(tuple.with(tuple.items.iter().enumerate().map(open).collect())))
            }
            Type::Record(fields) => {
                let (row, types) = (self.box_at(boxed, 0, 1), fields.iter().map(|field| &field.1));
                let names = fields.iter().map(|field| field.0.clone());
                Value::Record(Rc::new(names.zip(self.opened_row(row, types)).collect()))
            }
            Type::Closure(closure) => {
                let row = self.box_at(boxed, 0, 1);
                let captured = self.opened_row(row, &closure.captured);
                Value::Closure(Rc::new(Closure { code: closure.code, captured }))
            }
            _ => self.unwrap(boxed, ty),
        }
    }

    fn opened_row<'t>(&mut self, row: ValueId, types: impl IntoIterator<Item = &'t Type>) -> Vec<Value> {
        let open = |(position, ty): (usize, &Type)| {
            let position = self.ir.index(position as i64);
            let boxed = self.row_get(row, position);
            self.opened(boxed, ty)
        };
        types.into_iter().enumerate().map(open).collect()
    }

    /// An element of an array of `length` boxes.
    fn box_at(&mut self, boxed: ValueId, position: usize, length: usize) -> ValueId {
        let data = self.ir.value(Op::Inspect(boxed, BoxPart::Data), IrType::Buffer(Scalar::Box));
        let (subscript, extent) = (self.ir.index(position as i64), self.ir.index(length as i64));
        self.ir.load(data, Position { subscripts: vec![subscript], extents: vec![extent] })
    }

    /// An unset value removes the name.
    pub(super) fn keep(&mut self, name: &str, value: &Value) {
        if name == COMPUTED_VARIABLES {
            // A later entry may well name them.
            let fields = vec![Argument::Consumed(self.wrap(value))];
            self.service("workspace_set_fields", Effect::Write, fields, &[]);
            return;
        }
        let value = if self.has_device() { self.left_on_device(value, 0) } else { value.clone() };
        let (boxed, name) = (self.wrap(&value), self.text(name));
        let arguments = vec![Argument::Consumed(boxed), self.operands(&[name])];
        self.service("workspace_set", Effect::Write, arguments, &[]);
    }

    /// The same value, with its arrays in boxes already, so that boxing it fetches nothing.
    pub(crate) fn left_on_device(&mut self, value: &Value, depth: usize) -> Value {
        let mut part = |value: &Value| self.left_on_device(value, depth + 1);
        match value {
            Value::Tuple(tuple)
                if tuple.class == Class::Cell && is_taken_apart(Class::Cell, tuple.items.len(), depth) =>
            {
                Value::Tuple(Rc::new(tuple.with(tuple.items.iter().map(part).collect())))
            }
            Value::Record(fields) if is_taken_apart(Class::Struct, fields.len(), depth) => Value::Record(
                Rc::new(fields.iter().map(|(name, value)| (name.clone(), part(value))).collect()),
            ),
            Value::Closure(closure) if is_taken_apart(Class::Function, closure.captured.len(), depth) => {
                let captured = closure.captured.iter().map(part).collect();
                Value::Closure(Rc::new(Closure { code: closure.code, captured }))
            }
            Value::Union(union) => {
                let members = union.members.iter().map(|member| self.left_on_device(member, depth)).collect();
                Value::Union(Rc::new(Union { tag: union.tag, members }))
            }
            &Value::Array(ref array @ Array { data: Data::Buffer(buffer), .. })
                if array.element.is_primitive()
                    && !matches!(array.class(), Class::Char | Class::Fixed(_))
                    && !self.is_small(&array.extents) =>
            {
                let nothing = self.ir.zero(self.ir.function.type_of(buffer));
                let shape = Array { data: Data::Buffer(nothing), ..array.clone() };
                let arguments = vec![Argument::Consumed(buffer), self.operands(&[shape.into()])];
                Value::Any(self.service("device_wrap", Effect::Write, arguments, &[IrType::BOX])[0])
            }
            _ => value.clone(),
        }
    }
}
