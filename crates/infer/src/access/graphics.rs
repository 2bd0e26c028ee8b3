//! `h.LineWidth` and `h.LineWidth = 2`, where `h` is a graphics handle.
//!
//! A handle is a double, and a dot after a double is otherwise an error that inference relies on to rule out
//! a branch. So it counts as a property only in a program that makes handles, and for a capitalised name.

use super::{Change, Step};
use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, List, Value};

impl Evaluator<'_> {
    fn as_handles<'v>(&mut self, value: &'v Value, name: &Value) -> Option<&'v Array> {
        let Value::Array(array @ Array { element: Element::DOUBLE, .. }) = value else { return None };
        let is_property = self.constant_text(name)?.starts_with(|first: char| first.is_ascii_uppercase());
        let empty = self.is_empty(&array.extents);
        (is_property && !self.is_true(empty) && self.facts.gives_handles()).then_some(array)
    }

    pub fn read_graphics(&mut self, value: &Value, name: &Value) -> Option<Flow<List>> {
        self.as_handles(value, name)?;
        Some(self.call_library("read_property", vec![value.clone(), name.clone()], 1).map(List::Fixed))
    }

    /// The handles themselves do not change. An array that turns out to be empty becomes a struct, as ever.
    pub fn update_graphics(&mut self, old: &Value, steps: &[Step], change: &Change) -> Option<Flow<Value>> {
        let (subscripts, name, rest) = match steps {
            [Step::Field(name), rest @ ..] => (None, name, rest),
            [Step::Parens(subscripts), Step::Field(name), rest @ ..] => (Some(subscripts), name, rest),
            _ => return None,
        };
        let extents = &self.as_handles(old, name)?.extents;
        if let Some(rehearsal) = &mut self.draft.rehearsal {
            rehearsal.calls_method = true;
            return Some(Ok(old.clone()));
        }
        let empty = self.is_empty(extents);
        let updated = self.branch(empty, &mut |this, empty| {
            if empty {
                let vacant = this.empty(Element::DOUBLE).into();
                return Ok(vec![this.update(&vacant, steps, change)?]);
            }
            let handles = match subscripts {
                Some(subscripts) => this.index_parens(old, subscripts.clone())?,
                None => old.clone(),
            };
            let present = match rest {
                [] => Value::Unset,
                _ => {
                    this.call_library("read_property", vec![handles.clone(), name.clone()], 1)?.swap_remove(0)
                }
            };
            let new = this.update(&present, rest, change)?;
            this.call_library("assign_property", vec![handles, name.clone(), new], 0)?;
            Ok(vec![old.clone()])
        });
        Some(updated.map(|mut values| values.swap_remove(0)))
    }
}
