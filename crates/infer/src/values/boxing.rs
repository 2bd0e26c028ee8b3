//! Putting values in boxes and taking them out. A value's box is the same whatever was known about it.

use std::rc::Rc;

use fauve_ir::{BoxPart, Class, Op, Operand, Position, Type as IrType, ValueId, View};

use super::{Array, Data, Union, Value};
use crate::evaluator::Evaluator;
use crate::fixed::box_tag;
use crate::types::{ArrayType, Closure, Complexity, Element, Extent, Kind, Type};

/// The tag of the box that stands for a variable which a closure could not capture.
const UNSET_TAG: u32 = 0;

impl Evaluator<'_> {
    /// A tuple or record as an array of boxes. `None` for what is no array.
    pub fn generalize(&mut self, value: &Value) -> Option<Array> {
        let (extents, data, names) = match value {
            Value::Array(array) => return Some(array.clone()),
            Value::Tuple(tuple) => {
                let boxes = tuple.items.iter().map(|item| self.wrap(item)).collect();
                let extents = vec![self.ir.index(tuple.rows as i64), self.ir.index(tuple.columns as i64)];
                (extents, Data::Elements(boxes), None)
            }
            Value::Record(fields) => {
                let row = self.wrap_row(fields.iter().map(|field| &field.1));
                let names: Vec<Value> = fields.iter().map(|(name, _)| self.text(name)).collect();
                (vec![self.ir.index(1); 2], Data::Scalar(row), Some(self.wrap_boxes(&names, true)))
            }
            _ => return None,
        };
        let Type::Array(ty) = self.boxed_type(value) else { unreachable!("a boxed container is an array") };
        Some(Array { element: ty.element.clone(), extents, data, names })
    }

    pub fn boxed_type(&mut self, value: &Value) -> Type {
        let ty = self.type_of(value);
        self.facts.boxed(&ty)
    }

    pub fn wrap_row<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) -> ValueId {
        self.wrap_boxes(values, false)
    }

    fn wrap_boxes<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>, column: bool) -> ValueId {
        let boxes: Vec<ValueId> = values.into_iter().map(|value| self.wrap(value)).collect();
        if boxes.is_empty() {
            return self.ir.zero(IrType::BOX);
        }
        let mut cell = self.row(Element::Cell(Type::Any), boxes);
        if column {
            cell.extents.reverse();
        }
        self.wrap(&cell.into())
    }

    pub fn wrap(&mut self, value: &Value) -> ValueId {
        match self.operand(value) {
            Operand::Boxed(boxed) => boxed,
            Operand::View(view) => self.ir.value(Op::Wrap(view), IrType::BOX),
        }
    }

    /// The value as a service or a box takes it.
    pub fn operand(&mut self, value: &Value) -> Operand {
        let one = self.ir.index(1);
        let single =
            |class, data, tag, label| Operand::View(View { class, data, extents: vec![one; 2], tag, label });
        match value {
            Value::Any(boxed) => Operand::Boxed(*boxed),
            Value::Union(union) => Operand::Boxed(self.wrap_union(union, 0)),
            Value::Unset => single(Class::Function, self.ir.zero(IrType::BOX), UNSET_TAG, None),
            Value::Closure(closure) => {
                let captured = self.wrap_row(&closure.captured);
                let text = self.catalog.handle_text(closure.code);
                single(Class::Function, captured, closure.code.tag(), Some(self.wrap_text(&text)))
            }
            _ => {
                let array = self.generalize(value).expect("every other value is an array");
                Operand::View(self.view(&array))
            }
        }
    }

    fn wrap_text(&mut self, text: &str) -> ValueId {
        let text = self.text(text);
        self.wrap(&text)
    }

    fn wrap_union(&mut self, union: &Union, first: usize) -> ValueId {
        if first + 1 == union.members.len() {
            return self.wrap(&union.members[first]);
        }
        let chosen = self.equal(union.tag, first as i64);
        self.choose(
            chosen,
            |this| vec![this.wrap(&union.members[first])],
            |this| vec![this.wrap_union(union, first + 1)],
        )[0]
    }

    fn view(&mut self, array: &Array) -> View {
        if let Some(format) = array.class().format() {
            let doubles = self.cast(array, &Element::DOUBLE).expect("the conversion has no check");
            return View { tag: box_tag(format), ..self.view(&doubles) };
        }
        let (tag, label) = match array.element {
            Element::Primitive(_, Complexity::Always) => (1, None),
            Element::Object(class) => {
                (class.tag(), Some(self.wrap_text(&self.catalog.class(class).name.clone())))
            }
            _ => (0, array.names),
        };
        let data = if self.is_small(&array.extents) { self.first_or_zero(array) } else { self.buffer(array) };
        View { class: array.class(), data, extents: array.extents.clone(), tag, label }
    }

    fn inspect(&mut self, boxed: ValueId, part: BoxPart, ty: IrType) -> ValueId {
        self.ir.value(Op::Inspect(boxed, part), ty)
    }

    /// Whether the box holds a value of this kind.
    pub fn holds(&mut self, boxed: ValueId, kind: Kind) -> ValueId {
        let (class, tag) = match kind {
            Kind::Primitive { class: Class::Fixed(format), .. } => (Class::Double, Some(box_tag(format))),
            Kind::Primitive { class, .. } => (class, None),
            Kind::Cell => (Class::Cell, None),
            Kind::String => (Class::String, None),
            Kind::Struct => (Class::Struct, None),
            Kind::Unset => (Class::Function, Some(UNSET_TAG)),
            Kind::Function(code) => (Class::Function, Some(code.tag())),
            Kind::Object(class) => (Class::Object, Some(class.tag())),
        };
        let actual = self.inspect(boxed, BoxPart::Class, IrType::INDEX);
        let mut conditions = vec![self.equal(actual, class.code())];
        if let Some(tag) = tag {
            let actual = self.inspect(boxed, BoxPart::Tag, IrType::INDEX);
            conditions.push(self.equal(actual, i64::from(tag)));
        }
        if let Kind::Primitive { class: Class::Double | Class::Single, complex } = kind {
            let actual = self.inspect(boxed, BoxPart::IsComplex, IrType::BOOL);
            conditions.push(if complex { actual } else { self.not(actual) });
        }
        self.all(&conditions)
    }

    /// What a box of this type holds. For `Never` the code cannot be reached, and the value is unset.
    pub fn unwrap(&mut self, boxed: ValueId, ty: &Type) -> Value {
        match ty {
            Type::Never | Type::Unset => Value::Unset,
            Type::Any => Value::Any(boxed),
            Type::Array(array) => self.unwrap_array(boxed, array).into(),
            Type::Closure(closure) => {
                let data = self.inspect(boxed, BoxPart::Data, IrType::Buffer(fauve_ir::Scalar::Box));
                let first = Position { subscripts: vec![self.ir.index(0)], extents: vec![self.ir.index(1)] };
                let row = self.ir.load(data, first);
                let capture = |(position, ty): (usize, &Type)| {
                    let position = self.ir.index(position as i64);
                    let boxed = self.row_get(row, position);
                    self.unwrap(boxed, ty)
                };
                let captured = closure.captured.iter().enumerate().map(capture).collect();
                Value::Closure(Rc::new(Closure { code: closure.code, captured }))
            }
            Type::Union(members) => {
                // A member without a kind is `Any`, and is what remains when the others are ruled out.
                let mut members = members.to_vec();
                members.sort_by_key(|member| member.kind().is_none());
                let parts = self.unwrap_members(boxed, &members, ty);
                self.unflatten(ty, &mut parts.into_iter())
            }
            Type::Tuple(_) | Type::Record(_) => unreachable!("a box holds no tuple or record"),
        }
    }

    fn unwrap_members(&mut self, boxed: ValueId, members: &[Type], union: &Type) -> Vec<ValueId> {
        let as_first = |this: &mut Self| {
            let value = this.unwrap(boxed, &members[0]);
            this.flatten(&value, union)
        };
        match members[0].kind().filter(|_| members.len() > 1) {
            None => as_first(self),
            Some(kind) => {
                let holds = self.holds(boxed, kind);
                self.choose(holds, as_first, |this| this.unwrap_members(boxed, &members[1..], union))
            }
        }
    }

    fn unwrap_array(&mut self, boxed: ValueId, ty: &ArrayType) -> Array {
        if ty.element.class().format().is_some() {
            let doubles = self.unwrap_array(boxed, &ArrayType { element: Element::DOUBLE, ..ty.clone() });
            return self.cast(&doubles, &ty.element).expect("the conversion has no check");
        }
        let extent = |(axis, extent): (usize, &Extent)| {
            if extent.is_fixed() {
                return self.ir.index(extent.least);
            }
            // A fresh value, since its bounds hold only for this type of box.
            let value = self.ir.push(Op::Inspect(boxed, BoxPart::Extent(axis)), &[IrType::INDEX])[0];
            self.ir.set_bounds(value, extent.least, extent.most);
            self.note_chosen(value, extent.chosen);
            value
        };
        let extents: Vec<ValueId> = ty.extents.iter().enumerate().map(extent).collect();
        if ty.vector {
            self.note_vector(&extents);
        }
        let data = if ty.extents.iter().any(|extent| extent.most == 0) {
            Data::Elements(Rc::new([]))
        } else {
            Data::Buffer(
                self.ir.push(Op::Inspect(boxed, BoxPart::Data), &[IrType::Buffer(ty.element.scalar())])[0],
            )
        };
        let names = matches!(ty.element, Element::Struct(_))
            .then(|| self.inspect(boxed, BoxPart::Label, IrType::BOX));
        let mut array = Array { element: ty.element.clone(), extents, data, names };
        if ty.is_small() {
            array.data = Data::Scalar(self.first_or_zero(&array));
        }
        array
    }
}
