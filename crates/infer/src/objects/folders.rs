//! Classes of the older kind: an `@name` folder whose constructor calls `class(s, 'name')`.
//!
//! Such an object has one property, the struct `s`, whose fields only its methods see.

use fauve_ir::Name;

use crate::builtins::Call;
use crate::catalog::{ClassId, FOLDER_CLASS_STRUCT};
use crate::evaluator::{Evaluator, Flow};
use crate::facts::Place;
use crate::types::{Element, Kind};
use crate::values::{Array, List, Value};

impl Evaluator<'_> {
    pub fn object_from_struct(&mut self, call: &Call) -> Flow<Value> {
        let (unit, name) = (self.frame().unit, self.constant_text(&call.arguments[1]));
        if name.is_none_or(|name| !unit.folder.ends_with(format!("@{name}")) || *unit.name != *name) {
            return Err(
                self.fail("MATLAB:class:notInConstructor", "CLASS makes an object only in its constructor.")
            );
        }
        if call.arguments.len() > 2 {
            return Err(self.unsupported("a parent given to `class`", "Write the classes with `classdef`."));
        }
        let class = self.catalog.folder_class(unit);
        self.split_value(&call.arguments[0], |this, fields| {
            let extents = this.shape(&fields);
            let (single, is_struct) =
                (this.all_equal(&extents, 1), this.ir.bool(fields.kind() == Some(Kind::Struct)));
            let fits = this.and(single, is_struct);
            this.require(fits, "fauve:unsupported", "fauve makes an object only from a single struct.", &[])?;
            let ty = this.type_of(&fields);
            this.facts.write(&Place::Property(class, Name::from(FOLDER_CLASS_STRUCT)), &ty);
            let row = this.wrap_row([&fields]);
            Ok(this.scalar(Element::Object(class), row).into())
        })
    }

    /// The property that holds the fields, if the class has one and the running code may see it.
    pub(super) fn fields_property(&mut self, class: ClassId) -> Option<Value> {
        (self.has_property(class, FOLDER_CLASS_STRUCT) && self.is_inside_class(class))
            .then(|| self.text(FOLDER_CLASS_STRUCT))
    }

    /// A property, or a field of the struct.
    pub(super) fn read_member(&mut self, class: ClassId, object: &Array, name: &Value) -> Flow<List> {
        let Some(property) = self.fields_property(class) else { return self.read_property(object, name) };
        let fields = self.read_property(object, &property)?;
        let fields = self.call_built_in("horzcat", fields, 1)?.swap_remove(0);
        self.split_list(&fields, |this, fields| this.read_field(&fields, name))
    }

    /// `struct(object)`
    pub fn struct_of_object(&mut self, class: ClassId, object: &Value) -> Flow<Value> {
        let (array, mut fields) = (self.any_array(object, "struct")?, Vec::new());
        for property in &self.catalog.class(class).properties {
            let name = self.text(property.name());
            let list = self.in_class_scope(property.owner, |this| this.read_property(&array, &name))?;
            fields.push((property.name().clone(), self.first(list)?));
        }
        Ok(if self.has_property(class, FOLDER_CLASS_STRUCT) {
            fields.swap_remove(0).1
        } else {
            Value::Record(fields.into())
        })
    }
}
