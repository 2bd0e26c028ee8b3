//! Comparing texts, and passing between characters, cells of them and strings.

use std::rc::Rc;

use fauve_ir::{Class, ValueId};

use super::Call;
use crate::evaluator::{Evaluator, Flow};
use crate::types::{Element, Kind, Tuple, Type};
use crate::values::{Array, Data, Item, Value};

fn is_char(value: &Value) -> bool {
    value.kind() == Some(Element::CHAR.kind())
}

fn holds_texts(value: &Value) -> bool {
    matches!(value.kind(), Some(Kind::Cell | Kind::String))
}

impl Evaluator<'_> {
    /// The characters of a scalar string; any other value as it is.
    pub fn string_as_text(&mut self, value: &Value) -> Flow<Value> {
        match value {
            Value::Tuple(tuple) if tuple.class == Class::String && tuple.items.len() == 1 => {
                Ok(tuple.items[0].clone())
            }
            Value::Array(array) if array.element == Element::String && self.is_scalar(&array.extents) => {
                Ok(self.leading(array, 1)?.swap_remove(0))
            }
            other => Ok(other.clone()),
        }
    }

    /// A character array, from one or from a scalar string.
    pub fn as_text(&mut self, value: &Value, identifier: &str, message: &str) -> Flow<Value> {
        self.split_value(value, |this, value| match &value {
            Value::Array(array) if array.element == Element::String => {
                let single = this.all_equal(&array.extents, 1);
                this.require(single, identifier, message, &[])?;
                Ok(this.leading(array, 1)?.swap_remove(0))
            }
            _ => this
                .string_as_text(&value)
                .and_then(|text| if is_char(&text) { Ok(text) } else { Err(this.fail(identifier, message)) }),
        })
    }

    /// Of two values that are texts if they are characters, and unequal otherwise.
    fn equal_texts(&mut self, a: &Value, b: &Value) -> Flow<ValueId> {
        let [a_may, b_may] = [a, b].map(|value| self.kinds(value).contains(&Element::CHAR.kind()));
        Ok(if a_may && b_may { self.same_text(a, b) } else { self.ir.bool(false) })
    }

    /// `strcmp`
    pub fn compare_texts(&mut self, a: &Value, b: &Value) -> Flow<Value> {
        let (a, b) = (self.string_as_text(a)?, self.string_as_text(b)?);
        if !holds_texts(&a) && !holds_texts(&b) {
            let same = self.equal_texts(&a, &b)?;
            return Ok(self.logical(same));
        }
        if let (Value::Tuple(tuple), text) | (text, Value::Tuple(tuple)) = (&a, &b)
            && !holds_texts(text)
        {
            let flags = tuple
                .items
                .iter()
                .map(|item| self.equal_texts(item, text))
                .collect::<Flow<Rc<[ValueId]>>>()?;
            let extents = self.shape(&Value::Tuple(tuple.clone()));
            return Ok(Array::new(Element::LOGICAL, extents, Data::Elements(flags)).into());
        }
        let containers = [&a, &b]
            .into_iter()
            .filter(|value| holds_texts(value))
            .map(|value| self.any_array(value, "strcmp"))
            .collect::<Flow<Vec<Array>>>()?;
        let plain = [&a, &b].into_iter().find(|value| !holds_texts(value));
        let flags = self.map_one(&containers, &mut |this, items| {
            let other = plain.cloned().unwrap_or_else(|| Value::Any(items[1].value));
            let value = if plain.is_none_or(is_char) {
                this.same_text(&Value::Any(items[0].value), &other)
            } else {
                this.ir.bool(false)
            };
            Ok(Item { element: Element::LOGICAL, value })
        });
        flags.map(Value::from)
    }

    /// A cell of character rows and a string array differ in name only.
    pub fn relabel_texts(&mut self, call: &Call) -> Flow<Value> {
        let to_strings = call.name == "__strings__";
        match &call.arguments[0] {
            Value::Tuple(tuple) => {
                let text = |item: &Value| {
                    self.as_text(
                        item,
                        "MATLAB:string:MustBeConvertibleCellArray",
                        "Each element must be a character vector.",
                    )
                };
                let items = tuple.items.iter().map(text).collect::<Flow<_>>()?;
                Ok(Value::Tuple(Rc::new(Tuple {
                    class: if to_strings { Class::String } else { Class::Cell },
                    ..tuple.with(items)
                })))
            }
            Value::Array(array) if to_strings && holds_texts(&call.arguments[0]) => {
                Ok(Array { element: Element::String, ..array.clone() }.into())
            }
            Value::Array(array) if array.element == Element::String => {
                // A string that growth left unassigned is a null box, which in a cell would be `[]`.
                let texts = self.map_one(std::slice::from_ref(array), &mut |this, items| {
                    let text = this.contents(&Element::String, items[0].value)?;
                    Ok(Item { element: Element::Cell(Type::text()), value: this.wrap(&text) })
                });
                texts.map(Value::from)
            }
            other => Err(self.wrong_class(other, call.name)),
        }
    }
}
