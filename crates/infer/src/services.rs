//! The calls of the C runtime that the language itself needs.

use fauve_ir::{Argument, Effect, Op, Scalar, Service, Type, ValueId};

use crate::evaluator::{Evaluator, Stop};
use crate::types::Element;
use crate::values::Value;

impl Evaluator<'_> {
    pub fn service(
        &mut self,
        name: &str,
        effect: Effect,
        arguments: Vec<Argument>,
        results: &[Type],
    ) -> Vec<ValueId> {
        self.ir.push(
            Op::Service(Box::new(Service { name: name.into(), arguments, effect, can_fail: true })),
            results,
        )
    }

    /// A service that cannot fail.
    pub fn query(&mut self, name: &str, effect: Effect, arguments: Vec<Argument>, result: Type) -> ValueId {
        self.ir.value(
            Op::Service(Box::new(Service { name: name.into(), arguments, effect, can_fail: false })),
            result,
        )
    }

    pub fn operands(&mut self, values: &[Value]) -> Argument {
        Argument::Values(values.iter().map(|value| self.operand(value)).collect())
    }

    pub fn row_get(&mut self, row: ValueId, position: ValueId) -> ValueId {
        self.query("row_get", Effect::Pure, vec![Argument::Plain(row), Argument::Plain(position)], Type::BOX)
    }

    pub fn row_set(&mut self, row: ValueId, position: ValueId, boxed: ValueId) -> ValueId {
        let arguments = vec![Argument::Consumed(row), Argument::Plain(position), Argument::Consumed(boxed)];
        self.service("row_set", Effect::Pure, arguments, &[Type::BOX])[0]
    }

    fn field_arguments(&mut self, names: ValueId, name: &Value) -> Vec<Argument> {
        vec![Argument::Plain(names), self.operands(std::slice::from_ref(name))]
    }

    /// The field's position, or -1.
    pub fn field_find(&mut self, names: ValueId, name: &Value) -> ValueId {
        let arguments = self.field_arguments(names, name);
        self.query("field_find", Effect::Pure, arguments, Type::INDEX)
    }

    pub fn field_require(&mut self, names: ValueId, name: &Value) -> ValueId {
        let arguments = self.field_arguments(names, name);
        self.service("field_require", Effect::Read, arguments, &[Type::INDEX])[0]
    }

    /// The names with this one among them, and its position.
    pub fn field_add(&mut self, names: ValueId, name: &Value) -> (ValueId, ValueId) {
        let arguments = self.field_arguments(names, name);
        let results = self.service("field_add", Effect::Read, arguments, &[Type::BOX, Type::INDEX]);
        (results[0], results[1])
    }

    /// A box with the struct array, its fields in the order of `names`.
    pub fn struct_align(&mut self, names: ValueId, array: &Value) -> ValueId {
        let arguments = self.field_arguments(names, array);
        self.service("struct_align", Effect::Read, arguments, &[Type::BOX])[0]
    }

    pub fn object_new(&mut self) -> ValueId {
        self.service("object_new", Effect::Write, Vec::new(), &[Type::BOX])[0]
    }

    pub fn object_get(&mut self, object: ValueId, position: ValueId) -> ValueId {
        self.query(
            "object_get",
            Effect::Read,
            vec![Argument::Plain(object), Argument::Plain(position)],
            Type::BOX,
        )
    }

    pub fn object_set(&mut self, object: ValueId, position: ValueId, boxed: ValueId) {
        let arguments = vec![Argument::Plain(object), Argument::Plain(position), Argument::Consumed(boxed)];
        self.service("object_set", Effect::Write, arguments, &[]);
    }

    pub fn object_same(&mut self, a: ValueId, b: ValueId) -> ValueId {
        self.query("object_same", Effect::Pure, vec![Argument::Plain(a), Argument::Plain(b)], Type::BOOL)
    }

    pub fn is_null_box(&mut self, boxed: ValueId) -> ValueId {
        let null = self.ir.zero(Type::BOX);
        self.object_same(boxed, null)
    }

    /// False unless both are character arrays.
    pub fn same_text(&mut self, a: &Value, b: &Value) -> ValueId {
        if let (Some(a), Some(b)) = (self.constant_text(a), self.constant_text(b)) {
            return self.ir.bool(a == b);
        }
        let arguments = vec![self.operands(&[a.clone(), b.clone()])];
        self.query("same_text", Effect::Pure, arguments, Type::BOOL)
    }

    pub fn command_line_number(&mut self, position: usize) -> Value {
        let position = self.ir.index(position as i64);
        let arguments = vec![Argument::Plain(position)];
        let number = self.service("argument", Effect::Pure, arguments, &[Type::Scalar(Scalar::F64)])[0];
        self.scalar(Element::DOUBLE, number).into()
    }

    /// Takes the error out of the context: its identifier, message and stack.
    pub fn take_error(&mut self) -> Vec<Value> {
        let none = self.operands(&[]);
        self.service("caught", Effect::Write, vec![none], &[Type::BOX; 3])
            .into_iter()
            .map(Value::Any)
            .collect()
    }

    pub fn raise_again(&mut self, error: Vec<Value>) -> Stop {
        let arguments = vec![self.operands(&error)];
        self.service("raise", Effect::Write, arguments, &[]);
        Stop::Failed
    }
}
