//! Making simple values, and recognising the constant ones.

use std::rc::Rc;

use fauve_ir::{Class, Constant, Scalar, Type as IrType, ValueId};

use super::{Array, Data, Item, Value};
use crate::evaluator::Evaluator;
use crate::types::{Element, Tuple};

/// A longer range is better computed than looked up.
const LONGEST_CONSTANT_RANGE: usize = 8;

impl Evaluator<'_> {
    pub fn scalar(&mut self, element: Element, value: ValueId) -> Array {
        Array::new(element, vec![self.ir.index(1); 2], Data::Scalar(value))
    }

    pub fn value_of(&mut self, item: Item) -> Value {
        self.scalar(item.element, item.value).into()
    }

    pub fn number(&mut self, number: f64) -> Value {
        let value = self.ir.f64(number);
        self.scalar(Element::DOUBLE, value).into()
    }

    /// An `Index` as a MATLAB double.
    pub fn double(&mut self, index: ValueId) -> Value {
        let value = self.ir.convert(index, Scalar::F64);
        self.scalar(Element::DOUBLE, value).into()
    }

    pub fn logical(&mut self, condition: ValueId) -> Value {
        self.scalar(Element::LOGICAL, condition).into()
    }

    pub fn truth(&mut self, holds: bool) -> Value {
        let condition = self.ir.bool(holds);
        self.logical(condition)
    }

    /// A 0-by-0 array.
    pub fn empty(&mut self, element: Element) -> Array {
        let names = matches!(element, Element::Struct(_)).then(|| self.ir.zero(IrType::BOX));
        Array { element, extents: vec![self.ir.index(0); 2], data: Data::Elements(Rc::new([])), names }
    }

    pub fn row(&mut self, element: Element, values: Vec<ValueId>) -> Array {
        let extents = vec![self.ir.index(1), self.ir.index(values.len() as i64)];
        Array::new(element, extents, Data::Elements(values.into()))
    }

    pub fn text(&mut self, text: &str) -> Value {
        if text.is_empty() {
            return self.empty(Element::CHAR).into();
        }
        let unit = |unit: u16| self.ir.constant(IrType::Scalar(Scalar::Char), Constant::Whole(unit.into()));
        let units = text.encode_utf16().map(unit).collect();
        self.row(Element::CHAR, units).into()
    }

    pub fn string(&mut self, text: &str) -> Value {
        Value::Tuple(Rc::new(Tuple {
            class: Class::String,
            rows: 1,
            columns: 1,
            items: vec![self.text(text)],
        }))
    }

    /// The number of elements, if every extent is a constant.
    pub fn fixed_count(&self, extents: &[ValueId]) -> Option<usize> {
        extents
            .iter()
            .try_fold(1usize, |count, &extent| count.checked_mul(self.whole(extent)?.try_into().ok()?))
    }

    /// The elements, if all are constants that are at hand.
    pub fn constants(&self, array: &Array) -> Option<Vec<Constant>> {
        let count = self.fixed_count(&array.extents).filter(|_| array.element.is_primitive())?;
        let values = match &array.data {
            _ if count == 0 => &[],
            Data::Scalar(value) => std::slice::from_ref(value),
            Data::Elements(values) => values.get(..count)?,
            Data::Range { start, step, last: None } if count <= LONGEST_CONSTANT_RANGE => {
                let [start, step] = [start, step].map(|&number| self.ir.function.constant(number)?.as_f64());
                return (0..count).map(|steps| Some(Constant::real(start? + steps as f64 * step?))).collect();
            }
            _ => return None,
        };
        values.iter().map(|&value| self.ir.function.constant(value).cloned()).collect()
    }

    /// A constant character row or string.
    pub fn constant_text(&self, value: &Value) -> Option<String> {
        match value {
            Value::Array(array) if array.class() == Class::Char && self.whole(array.extents[0])? <= 1 => {
                let units = self.constants(array)?.into_iter().map(|unit| Some(unit.as_whole()? as u16));
                String::from_utf16(&units.collect::<Option<Vec<u16>>>()?).ok()
            }
            Value::Tuple(tuple) if tuple.class == Class::String && tuple.items.len() == 1 => {
                self.constant_text(&tuple.items[0])
            }
            _ => None,
        }
    }

    /// A constant real scalar.
    pub fn constant_number(&self, value: &Value) -> Option<f64> {
        let Value::Array(array) = value else { return None };
        match self.constants(array)?.as_slice() {
            [only] => only.as_f64(),
            _ => None,
        }
    }
}
