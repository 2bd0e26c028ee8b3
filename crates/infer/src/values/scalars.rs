//! Short ways to compute with indices and conditions.

use fauve_ir::{Binary, MAX_ELEMENTS, Op, Terminator, Type, Unary, ValueId};

use crate::evaluator::Evaluator;

/// An `Index` value, or a number that stands for one.
pub trait Index: Copy {
    fn value(self, evaluator: &mut Evaluator) -> ValueId;
}

impl Index for ValueId {
    fn value(self, _: &mut Evaluator) -> ValueId {
        self
    }
}

impl Index for i64 {
    fn value(self, evaluator: &mut Evaluator) -> ValueId {
        evaluator.ir.index(self)
    }
}

macro_rules! binary_operations {
    ($($name:ident => $operator:ident),*) => {
        impl Evaluator<'_> {
            $(pub fn $name(&mut self, left: impl Index, right: impl Index) -> ValueId {
                let (left, right) = (left.value(self), right.value(self));
                self.ir.binary(Binary::$operator, left, right)
            })*
        }
    };
}

binary_operations!(
    add => Add, sub => Sub, mul => Mul, div => Div, min => Min, max => Max,
    equal => Eq, differ => Ne, less => Lt, at_most => Le, within => Within, stretch => Stretch,
    and => And, or => Or
);

impl Evaluator<'_> {
    pub fn not(&mut self, condition: ValueId) -> ValueId {
        self.ir.unary(Unary::Not, condition)
    }

    pub fn select(&mut self, condition: ValueId, if_true: impl Index, if_false: impl Index) -> ValueId {
        let (if_true, if_false) = (if_true.value(self), if_false.value(self));
        self.ir.select(condition, if_true, if_false)
    }

    pub fn all(&mut self, conditions: &[ValueId]) -> ValueId {
        let always = self.ir.bool(true);
        conditions.iter().fold(always, |all, &condition| self.and(all, condition))
    }

    /// The number of elements in an array of these extents, which is limited like any extent.
    pub fn product(&mut self, extents: &[ValueId]) -> ValueId {
        let one = self.ir.index(1);
        extents.iter().fold(one, |before, &extent| {
            let (first, product) = (self.next_value(), self.mul(before, extent));
            let (least, most) = self.ir.function.values[product].bounds.unwrap_or((0, i64::MAX));
            if product >= first && most > MAX_ELEMENTS && self.whole(product).is_none() {
                self.ir.set_bounds(product, least.clamp(0, MAX_ELEMENTS), MAX_ELEMENTS);
            }
            if self.draft.chosen.contains(&extent) || self.draft.chosen.contains(&before) {
                self.note_chosen(product, true);
            }
            product
        })
    }

    /// Whether each of `values` equals `wanted`.
    pub fn all_equal(&mut self, values: &[ValueId], wanted: i64) -> ValueId {
        let each: Vec<ValueId> = values.iter().map(|&value| self.equal(value, wanted)).collect();
        self.all(&each)
    }

    pub fn whole(&self, value: ValueId) -> Option<i64> {
        self.ir.function.whole(value)
    }

    pub fn is_true(&self, condition: ValueId) -> bool {
        self.whole(condition) == Some(1)
    }

    pub fn is_false(&self, condition: ValueId) -> bool {
        self.whole(condition) == Some(0)
    }

    /// An `If` over plain IR values, for branches that cannot fail.
    pub fn choose(
        &mut self,
        condition: ValueId,
        then: impl FnOnce(&mut Self) -> Vec<ValueId>,
        otherwise: impl FnOnce(&mut Self) -> Vec<ValueId>,
    ) -> Vec<ValueId> {
        match self.whole(condition) {
            Some(0) => return otherwise(self),
            Some(_) => return then(self),
            None => {}
        }
        self.ir.open();
        self.ir.assume(condition, true);
        let values = then(self);
        let types = self.types_of(&values);
        let then = self.ir.close(Terminator::Yield(values));
        self.ir.open();
        self.ir.assume(condition, false);
        let values = otherwise(self);
        let otherwise = self.ir.close(Terminator::Yield(values));
        self.ir.push(Op::If { condition, then, otherwise, rare: false }, &types)
    }

    pub fn types_of(&self, values: &[ValueId]) -> Vec<Type> {
        values.iter().map(|&value| self.ir.function.type_of(value)).collect()
    }
}
