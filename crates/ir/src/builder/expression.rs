//! Remembers how each value was computed, so that it is computed once and can be looked through.

use std::rc::Rc;

use super::{Builder, Interval};
use crate::{
    Argument, Binary, BoxPart, Effect, Function, Instruction, MAX_ELEMENTS, Name, Op, Position, Region,
    Scalar, Terminator, Type, Unary, ValueId, View,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Expression {
    #[default]
    Opaque,
    Counter,
    /// A `Bool` result of an `If` that can be `value` only if `condition` is `taken`.
    Guarded {
        value: bool,
        condition: ValueId,
        taken: bool,
    },
    Unary(Unary, ValueId),
    Binary(Binary, ValueId, ValueId),
    Convert(ValueId, Scalar),
    Reinterpret(ValueId, Scalar),
    Select(ValueId, ValueId, ValueId),
    RangeCount(ValueId, ValueId, ValueId),
    Load(ValueId, Rc<Position>),
    Store(ValueId, Rc<Position>, ValueId),
    Pack(Rc<[ValueId]>, Scalar),
    Zeros,
    Wrap(Rc<View>),
    Inspect(ValueId, BoxPart, Type),
    Service(Rc<(Name, Vec<Argument>, Type)>),
}

impl Expression {
    fn of(function: &Function, op: &Op, ty: Type) -> Expression {
        match *op {
            Op::Unary(operator, x) => Self::Unary(operator, x),
            Op::Binary(operator @ (Binary::Add | Binary::Mul | Binary::Eq | Binary::Ne), x, y)
            | Op::Binary(operator @ (Binary::And | Binary::Or | Binary::Xor), x, y) => {
                Self::Binary(operator, x.min(y), x.max(y))
            }
            Op::Binary(operator @ (Binary::Min | Binary::Max), x, y) if ty == Type::INDEX => {
                Self::Binary(operator, x.min(y), x.max(y))
            }
            Op::Binary(operator, x, y) => Self::Binary(operator, x, y),
            Op::Convert(x) => Self::Convert(x, ty.scalar()),
            Op::Reinterpret(x) => Self::Reinterpret(x, ty.scalar()),
            Op::Select { condition, if_true, if_false } => Self::Select(condition, if_true, if_false),
            Op::RangeCount { start, step, stop } => Self::RangeCount(start, step, stop),
            Op::Load { buffer, ref at } => Self::Load(buffer, squeezed(function, at)),
            Op::Store { buffer, ref at, value } => Self::Store(buffer, squeezed(function, at), value),
            Op::Pack(ref values) => Self::Pack(values.as_slice().into(), ty.scalar()),
            Op::Allocate { zeroed: true, .. } => Self::Zeros,
            Op::Wrap(ref view) => Self::Wrap(Rc::new(view.clone())),
            Op::Inspect(boxed, part) => Self::Inspect(boxed, part, ty),
            Op::Service(ref service) if service.effect == Effect::Pure => {
                Self::Service(Rc::new((service.name.clone(), service.arguments.clone(), ty)))
            }
            _ => Self::Opaque,
        }
    }

    /// A buffer that is likely to be written is better made again than shared and then copied.
    fn is_reusable(&self) -> bool {
        !matches!(self, Self::Opaque | Self::Counter | Self::Store(..) | Self::Zeros | Self::Wrap(_))
    }
}

/// A position without its axes of one element, so that `x(i)` and `x(i, 1)` are seen to be the same.
pub(super) fn squeezed(function: &Function, at: &Position) -> Rc<Position> {
    let axes =
        at.subscripts.iter().zip(&at.extents).filter(|&(_, &extent)| function.whole(extent) != Some(1));
    let (subscripts, extents): (Vec<ValueId>, Vec<ValueId>) = axes.unzip();
    Rc::new(Position { subscripts, extents })
}

impl Builder {
    /// Adds an operation unless its result is at hand.
    pub(super) fn intern(&mut self, op: Op, ty: Type) -> ValueId {
        let Some(&value) = self.facts.available.get(&Expression::of(&self.function, &op, ty)) else {
            let value = self.push(op, &[ty])[0];
            return match self.function.values[value].bounds {
                Some((least, most)) if least == most => self.index(least),
                _ => value,
            };
        };
        match (self.facts.truths.get(&value), self.function.values[value].bounds) {
            (Some(&holds), _) => self.bool(holds),
            (_, Some((least, most))) if least == most => self.index(least),
            _ => self.representative(value),
        }
    }

    /// Takes note of an instruction that joins the current region.
    pub(super) fn learn(&mut self, instruction: &Instruction) {
        if let Op::Allocate { extents, .. } | Op::Generate { extents, .. } = &instruction.op {
            extents.iter().for_each(|&extent| self.assume_interval(extent, Interval::new(0, MAX_ELEMENTS)));
        }
        match (&instruction.op, &instruction.results[..]) {
            (&Op::Check { condition, .. }, _) => {
                self.assume(condition, true);
                self.learn_equality(condition);
            }
            (&Op::If { condition, ref then, ref otherwise, .. }, results) => {
                self.bound_joined(results, [then, otherwise]);
                self.learn_short_circuit(results, condition, [then, otherwise]);
                if then.yields() != otherwise.yields() {
                    self.assume(condition, then.yields());
                }
            }
            (op, &[result]) => self.learn_definition(result, op),
            _ => {}
        }
    }

    fn learn_definition(&mut self, result: ValueId, op: &Op) {
        let ty = self.function.type_of(result);
        let expression = Expression::of(&self.function, op, ty);
        if expression.is_reusable() {
            self.facts.available.insert(expression.clone(), result);
        }
        self.definitions[result] = expression;
        match (ty, op) {
            (Type::INDEX, Op::Inspect(_, BoxPart::Extent(_))) => {
                self.restrict(result, Interval::new(0, MAX_ELEMENTS))
            }
            (Type::INDEX, _) => self.learn_index(result),
            (Type::Scalar(Scalar::F32 | Scalar::F64), _) => self.learn_real(result),
            _ => {}
        }
    }

    fn learn_short_circuit(&mut self, results: &[ValueId], condition: ValueId, branches: [&Region; 2]) {
        let &[result] = results else { return };
        for (branch, holds) in branches.into_iter().zip([true, false]) {
            if let (Terminator::Yield(values), Type::BOOL) = (&branch.end, self.function.type_of(result))
                && let Some(constant) = self.function.whole(values[0])
            {
                self.definitions[result] =
                    Expression::Guarded { value: constant == 0, condition, taken: !holds };
            }
        }
    }

    fn bound_joined(&mut self, results: &[ValueId], branches: [&Region; 2]) {
        for (position, &result) in results.iter().enumerate() {
            if self.function.type_of(result) != Type::INDEX {
                continue;
            }
            let yielded = branches.iter().filter_map(|branch| match &branch.end {
                Terminator::Yield(values) => Some(self.lasting_interval(*values.get(position)?)),
                _ => None,
            });
            if let Some(joined) = yielded.reduce(Interval::join) {
                self.restrict(result, joined);
            }
        }
    }

    /// The operand of `value`, if it is a conversion from this type.
    pub fn converted_from(&self, value: ValueId, from: Scalar) -> Option<ValueId> {
        match self.definitions[value] {
            Expression::Convert(source, _) if self.function.scalar_of(source) == from => Some(source),
            _ => None,
        }
    }
}
