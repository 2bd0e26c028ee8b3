//! The inputs that an interpreter hands over in boxes: cells, structs and sparse matrices.

use std::rc::Rc;

use fauve_ir::{Class, Effect, Name, Type as IrType};
use fauve_spec::ValueType;

use crate::catalog::ClassId;
use crate::entry::input_type;
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Fields, Type};
use crate::values::Value;

/// The values of a sparse matrix, in the order in which `fv_tag_sparse` takes the tags of their classes.
const SPARSE_VALUES: [&str; 3] = ["double(:,1)", "complex double(:,1)", "logical(:,1)"];

fn holds_sparse(ty: &ValueType) -> bool {
    ty.sparse || ty.fields.iter().any(|(_, ty)| holds_sparse(ty)) || ty.contents.iter().any(holds_sparse)
}

impl Evaluator<'_> {
    pub(super) fn unpack(&mut self, value: &Value, declared: &ValueType) -> Flow<Value> {
        let mut boxed = self.wrap(value);
        if holds_sparse(declared) {
            let mut arguments = vec![value.clone()];
            for kind in 0..SPARSE_VALUES.len() {
                let tag = self.sparse_matrix_class(kind).tag();
                arguments.push(self.number(tag.into()));
            }
            let arguments = vec![self.operands(&arguments)];
            boxed = self.service("tag_sparse", Effect::Write, arguments, &[IrType::BOX])[0];
        }
        let ty = self.declared_type(declared);
        let boxed_type = self.boxed_throughout(&ty);
        let value = self.unwrap(boxed, &boxed_type);
        self.with_records(value, &ty)
    }

    fn sparse_matrix_class(&mut self, kind: usize) -> ClassId {
        self.sparse_class("logical(:,:,0)", SPARSE_VALUES[kind])
    }

    fn declared_type(&mut self, declared: &ValueType) -> Type {
        if declared.sparse {
            let kind = if declared.class == Some(Class::Logical) { 2 } else { usize::from(declared.complex) };
            return Type::scalar(Element::Object(self.sparse_matrix_class(kind)));
        }
        let array = input_type(&ValueType {
            class: declared.class.filter(|_| declared.is_dense()),
            ..declared.clone()
        });
        let Type::Array(shaped) = &array else { unreachable!("an array of numbers is an array") };
        let mut field = |(name, ty): &(String, ValueType)| (Name::from(&**name), self.declared_type(ty));
        let fields: Vec<(Name, Type)> = declared.fields.iter().map(&mut field).collect();
        let element = match declared.class {
            _ if declared.is_record() => return Type::Record(Rc::new(fields)),
            Some(Class::Cell) if declared.contents.is_empty() => Element::Cell(self.undeclared_type()),
            Some(Class::Cell) => {
                Element::Cell(declared.contents.iter().fold(Type::Never, |joined, member| {
                    let member = self.declared_type(member);
                    let member = self.boxed_throughout(&member);
                    self.facts.join_boxed(&joined, &member)
                }))
            }
            Some(Class::Struct) => {
                let others = if fields.is_empty() { self.undeclared_type() } else { Type::Never };
                Element::Struct(Rc::new(Fields { named: fields.into_iter().collect(), others }))
            }
            _ => return array,
        };
        Type::array(element, shaped.extents.clone())
    }

    fn undeclared_type(&mut self) -> Type {
        self.described_type("any").expect("it is a type")
    }
}
