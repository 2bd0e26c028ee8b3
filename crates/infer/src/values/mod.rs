//! A MATLAB value during partial evaluation: its structure is known, and its parts are IR values.

mod boxing;
mod layout;
mod lists;
mod literals;
mod scalars;
mod split;

use std::rc::Rc;

use fauve_ir::{Class, Position, ValueId};

pub use split::Continuation;

use crate::types::{Closure, Element, Kind, Record, Tuple};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Unset,
    Array(Array),
    Tuple(Rc<Tuple<Value>>),
    Record(Rc<Record<Value>>),
    Closure(Rc<Closure<Value>>),
    Union(Rc<Union>),
    Any(ValueId),
}

/// The member at position `tag` is the value; the parts of the others mean nothing.
#[derive(Debug, PartialEq)]
pub struct Union {
    pub tag: ValueId,
    pub members: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub element: Element,
    /// At least two.
    pub extents: Vec<ValueId>,
    pub data: Data,
    /// For a struct array, a box with the names of its fields.
    pub names: Option<ValueId>,
}

/// The elements, column by column. No form depends on the extents, so reshaping is free.
#[derive(Clone, Debug, PartialEq)]
pub enum Data {
    /// The only element, if there is one.
    Scalar(ValueId),
    /// A few values, or any number of constants. Those past the end mean nothing.
    Elements(Rc<[ValueId]>),
    Buffer(ValueId),
    /// Doubles from `start` in steps of `step`. `last` is absent if both are known to be whole.
    Range {
        start: ValueId,
        step: ValueId,
        last: Option<ValueId>,
    },
    /// The elements of a buffer along one axis through a position.
    Lane {
        buffer: ValueId,
        through: Position,
        axis: usize,
    },
}

/// One element of an array.
#[derive(Clone, Debug)]
pub struct Item {
    pub element: Element,
    pub value: ValueId,
}

impl Array {
    pub fn new(element: Element, extents: Vec<ValueId>, data: Data) -> Array {
        Array { element, extents, data, names: None }
    }

    pub fn class(&self) -> Class {
        self.element.class()
    }

    pub fn reshaped(&self, extents: Vec<ValueId>) -> Array {
        Array { extents, ..self.clone() }
    }
}

impl From<Array> for Value {
    fn from(array: Array) -> Value {
        Value::Array(array)
    }
}

impl Value {
    /// A cell with these elements in a row, or `{}`.
    pub fn cell_row(items: Vec<Value>) -> Value {
        let rows = usize::from(!items.is_empty());
        Value::Tuple(Rc::new(Tuple { class: Class::Cell, rows, columns: items.len(), items }))
    }

    /// `None` where the kind is only known at run time.
    pub fn kind(&self) -> Option<Kind> {
        Some(match self {
            Value::Unset => Kind::Unset,
            Value::Array(array) => array.element.kind(),
            Value::Tuple(tuple) if tuple.class == Class::String => Kind::String,
            Value::Tuple(_) => Kind::Cell,
            Value::Record(_) => Kind::Struct,
            Value::Closure(closure) => Kind::Function(closure.code),
            Value::Union(_) | Value::Any(_) => return None,
        })
    }
}

/// What `c{:}`, `s.f` or a list of arguments yields.
#[derive(Clone, Debug)]
pub enum List {
    Fixed(Vec<Value>),
    /// The contents of this cell row.
    Spread(Array),
    /// Some values, then the contents of a cell row. Only a list of arguments has this form.
    Headed(Vec<Value>, Array),
}

impl List {
    /// The values at its start, and the cell with the rest.
    pub fn into_parts(self) -> (Vec<Value>, Option<Array>) {
        match self {
            List::Fixed(values) => (values, None),
            List::Spread(cell) => (Vec::new(), Some(cell)),
            List::Headed(head, cell) => (head, Some(cell)),
        }
    }

    pub fn from_parts(head: Vec<Value>, rest: Option<Array>) -> List {
        match rest {
            None => List::Fixed(head),
            Some(cell) if head.is_empty() => List::Spread(cell),
            Some(cell) => List::Headed(head, cell),
        }
    }
}

impl From<Value> for List {
    fn from(value: Value) -> List {
        List::Fixed(vec![value])
    }
}
