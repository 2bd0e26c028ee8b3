//! Loads whose value is known, and boxes that are opened where they were made.
//!
//! A load is never redirected to an older version of its buffer: keeping that alive would cost a copy.

use std::rc::Rc;

use super::expression::squeezed;
use super::{Builder, Expression, Interval};
use crate::{BoxPart, Constant, Op, Position, Scalar, Type, ValueId, View};

/// How many stores a load looks back through.
const MAX_STORES: usize = 64;
/// The longest table that is searched for its limits.
const MAX_TABLE: usize = 512;

impl Builder {
    pub(super) fn simplify_memory(&mut self, op: &Op, ty: Type) -> Option<ValueId> {
        match *op {
            Op::Load { buffer, ref at } => self.known_element(buffer, &squeezed(&self.function, at)),
            Op::Store { buffer, ref at, value } => {
                let is_unchanged = matches!(&self.definitions[value], Expression::Load(from, old) if *from == buffer && *old == squeezed(&self.function, at));
                is_unchanged.then_some(buffer)
            }
            Op::Pack(ref values) if !values.is_empty() && ty.scalar() != Scalar::Box => {
                let elements = values.iter().map(|&value| self.function.constant(value).cloned());
                let table = Constant::Table(elements.collect::<Option<_>>()?);
                Some(self.constant(ty, table))
            }
            Op::Resize { buffer, ref from, ref to } => (from == to).then_some(buffer),
            Op::Inspect(boxed, part) => match self.definitions[boxed].clone() {
                Expression::Wrap(view) => self.part_of(&view, part, ty),
                _ => None,
            },
            _ => None,
        }
    }

    /// How many elements precede a position, if that is a constant.
    pub fn constant_offset(&self, at: &Position) -> Option<usize> {
        at.subscripts.iter().zip(&at.extents).rev().try_fold(0, |outer: usize, (&subscript, &extent)| {
            let whole = |value| usize::try_from(self.function.whole(value)?).ok();
            let skipped = if outer == 0 { 0 } else { outer.checked_mul(whole(extent)?)? };
            skipped.checked_add(whole(subscript)?)
        })
    }

    fn known_element(&mut self, mut buffer: ValueId, at: &Rc<Position>) -> Option<ValueId> {
        let ty = Type::Scalar(self.function.scalar_of(buffer));
        let offset = self.constant_offset(at);
        for _ in 0..MAX_STORES {
            if let Some(&value) = self.facts.available.get(&Expression::Load(buffer, at.clone())) {
                return Some(value);
            }
            if let Some(Constant::Table(elements)) = self.function.constant(buffer) {
                let element = elements.get(offset.or((elements.len() == 1).then_some(0))?)?.clone();
                return Some(self.constant(ty, element));
            }
            match &self.definitions[buffer] {
                Expression::Zeros => return Some(self.zero(ty)),
                &Expression::Inspect(boxed, BoxPart::Data, _) => {
                    let Expression::Wrap(view) = &self.definitions[boxed] else { return None };
                    return (self.function.type_of(view.data) == ty).then_some(view.data);
                }
                Expression::Pack(values, _) => {
                    return values.get(offset.or((values.len() == 1).then_some(0))?).copied();
                }
                Expression::Store(before, written, value) => {
                    match self.is_same_element(at, offset, written)? {
                        true => return Some(*value),
                        // A box that is reused from before the store would be shared with the old buffer.
                        false if ty.is_counted() && offset.is_none() => return None,
                        false => buffer = *before,
                    }
                }
                _ => return None,
            }
        }
        None
    }

    fn is_same_element(&self, at: &Position, offset: Option<usize>, other: &Position) -> Option<bool> {
        if let Some(offset) = offset
            && let Some(other_offset) = self.constant_offset(other)
        {
            return Some(offset == other_offset);
        }
        if at.extents != other.extents {
            return None;
        }
        let differ =
            |(&a, &b)| self.difference(a, b).is_some_and(|gap| gap.terms.is_empty() && gap.constant != 0);
        if at.subscripts == other.subscripts {
            Some(true)
        } else {
            at.subscripts.iter().zip(&other.subscripts).any(differ).then_some(false)
        }
    }

    fn part_of(&mut self, view: &View, part: BoxPart, ty: Type) -> Option<ValueId> {
        // A box may hold as real what was wrapped as complex.
        let is_complex = self.function.scalar_of(view.data).is_complex();
        match part {
            BoxPart::Class => Some(self.index(view.class.code())),
            BoxPart::Extent(axis) => Some(view.extents.get(axis).copied().unwrap_or_else(|| self.index(1))),
            BoxPart::Label => view.label,
            _ if is_complex => None,
            BoxPart::IsComplex => Some(self.bool(false)),
            BoxPart::Tag => Some(self.index(view.tag.into())),
            BoxPart::Data => (self.function.type_of(view.data) == ty).then_some(view.data),
        }
    }

    /// The limits of a value that was loaded from a table of whole numbers.
    pub(super) fn table_interval(&self, value: ValueId) -> Option<Interval> {
        self.loaded_interval(&self.definitions[value])
    }

    pub(super) fn loaded_interval(&self, definition: &Expression) -> Option<Interval> {
        let Expression::Load(buffer, _) = *definition else { return None };
        let Constant::Table(elements) = self.function.constant(buffer)? else { return None };
        let point = |element: &Constant| {
            let x = element.as_f64().filter(|x| x.fract() == 0.0 && x.to_bits() != (-0.0f64).to_bits())?;
            Some(Interval::point(x as i64)).filter(|_| elements.len() <= MAX_TABLE)
        };
        elements.iter().try_fold(point(elements.first()?)?, |all, element| Some(all.join(point(element)?)))
    }

    /// Loads from a copy, in `Index`, of a table of whole doubles.
    pub(super) fn load_as_index(&mut self, table: ValueId, at: &Position) -> ValueId {
        let Some(Constant::Table(elements)) = self.function.constant(table) else {
            unreachable!("only a table has limits")
        };
        let elements =
            elements.iter().filter_map(Constant::as_f64).map(|x| Constant::Whole(x as i128)).collect();
        let table = self.constant(Type::Buffer(Scalar::Index), Constant::Table(elements));
        self.load(table, at.clone())
    }
}
