//! Instances of `classdef` classes.
//!
//! An object is a row of boxes, one for each property; that of a handle is mutable and has an identity.
//! The place after the properties holds the member of an enumeration, or the mark of a deleted handle.
//! Each property has one type for the whole program.

mod construct;
mod folders;
mod handles;
mod members;
mod properties;
mod sparse;

use std::rc::Rc;

use fauve_ir::Name;

use crate::access::Step;
use crate::catalog::{Access, ClassId, Definition, Scope};
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind};
use crate::values::{Array, Value};

pub fn class_of(object: &Array) -> Option<ClassId> {
    if let Element::Object(class) = object.element { Some(class) } else { None }
}

impl<'a> Evaluator<'a> {
    pub fn find_class(&mut self, name: &str, scope: Scope<'a>) -> Option<ClassId> {
        match self.catalog.find_on_path(name, scope.unit).or_else(|| self.catalog.find_in_library(name))? {
            Definition::Class(class) => Some(class),
            _ => None,
        }
    }

    /// The class of a value of one kind, then those that it inherits from.
    pub fn class_names(&self, value: &Value) -> Vec<Name> {
        vec![
            match value.kind() {
                Some(Kind::Object(class)) => return self.catalog.ancestry(class),
                Some(Kind::Primitive { class, .. }) => return vec![class.to_string().into()],
                Some(Kind::Cell) => "cell",
                Some(Kind::String) => "string",
                Some(Kind::Struct) => "struct",
                Some(Kind::Function(_)) => "function_handle",
                Some(Kind::Unset) | None => "double",
            }
            .into(),
        ]
    }

    fn has_identity(&self, class: ClassId) -> bool {
        let class = self.catalog.class(class);
        class.is_handle() && !class.is_enumeration()
    }

    /// Whether the running code belongs to this class, or to one that it inherits from.
    fn is_inside_class(&self, class: ClassId) -> bool {
        self.catalog
            .class_of_unit(self.frame().unit)
            .is_some_and(|current| self.catalog.descends_from(class, current))
    }

    fn may_access(&self, access: Access, owner: ClassId) -> bool {
        let current = self.catalog.class_of_unit(self.frame().unit);
        match access {
            Access::Public => true,
            // `copy` calls `copyElement` on behalf of the class.
            Access::Protected if self.frame().unit.library => true,
            Access::Protected => current.is_some_and(|current| {
                self.catalog.descends_from(current, owner) || self.catalog.descends_from(owner, current)
            }),
            Access::Private => current == Some(owner),
        }
    }

    pub fn check_method_access(&mut self, class: ClassId, name: &str) -> Flow<()> {
        match self.catalog.method(class, name) {
            Some(method) if !self.may_access(method.access, method.owner) => Err(self.fail(
                "MATLAB:class:MethodRestricted",
                &format!("Cannot access method '{name}' in class '{}'.", self.catalog.class(class).name),
            )),
            _ => Ok(()),
        }
    }

    /// The steps as `subsref` and `subsasgn` take them.
    fn substruct(&mut self, steps: &[Step]) -> Flow<Value> {
        let record = |step: &Step| {
            let (kind, subscripts) = match step {
                Step::Parens(subscripts) => ("()", Value::cell_row(subscripts.clone())),
                Step::Braces(subscripts) => ("{}", Value::cell_row(subscripts.clone())),
                Step::Field(name) => (".", name.clone()),
            };
            Value::Record(Rc::new(vec![("type".into(), self.text(kind)), ("subs".into(), subscripts)]))
        };
        let records: Vec<Value> = steps.iter().map(record).collect();
        self.concatenate(1, &records)
    }
}
