//! Copying and deleting the objects of handle classes.

use fauve_source::Diagnostic;

use super::class_of;
use crate::builtins::Call;
use crate::catalog::ClassId;
use crate::evaluator::{Evaluator, Flow};
use crate::values::{Array, List, Value};

impl Evaluator<'_> {
    /// A new handle whose object has the same properties.
    pub fn copy_handle(&mut self, call: &Call) -> Flow<Array> {
        let handle = self.any_array(&call.arguments[0], "copy")?;
        let Some(class) = class_of(&handle) else { return Err(self.wrong_class(&call.arguments[0], "copy")) };
        let (original, copy) = (self.first_or_zero(&handle), self.object_new());
        for position in 0..self.catalog.class(class).properties.len() {
            let position = self.ir.index(position as i64);
            let boxed = self.object_get(original, position);
            self.object_set(copy, position, boxed);
        }
        Ok(self.scalar(handle.element, copy))
    }

    pub fn has_destructor(&mut self, class: ClassId) -> bool {
        self.has_identity(class)
            && !self.catalog.class(class).unit.library
            && self.catalog.method(class, "delete").is_some()
    }

    pub(super) fn warn_of_destructor(&mut self, class: ClassId) {
        if self.has_destructor(class) {
            let message = format!(
                "the `delete` method of `{}` runs only when it is called",
                self.catalog.class(class).name
            );
            self.report(Diagnostic::warning(message).help("call `delete`, or hand it to `onCleanup`"));
        }
    }

    /// `delete(handle)` runs the destructor of its class, then those of the parents, and makes it invalid.
    pub fn destroy(&mut self, class: ClassId, handle: &Value) -> Flow<()> {
        if let Some(destructor) = self.catalog.own_method(class, "delete") {
            self.call_function(destructor.code, handle.clone().into(), 0)?;
        }
        self.catalog.class(class).parents.iter().try_for_each(|&parent| self.destroy(parent, handle))?;
        let deleted = self.number(1.0);
        self.call_built_in("__mark__", List::Fixed(vec![handle.clone(), deleted]), 0).map(drop)
    }
}
