//! Finds what must be whole and small for a nest's subscripts to be computed as `Index` values.
//!
//! In `x((j - 1) * n + i)`, nothing shows that `n` is whole, or that the product is exact. Both follow from
//! a test, before the nest, that `n` is whole and that it and every `j` are below 2^25.

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, Function, Op, Scalar, Type, Unary, ValueId};
use rustc_hash::FxHashSet;

const MAX_DEPTH: u32 = 8;
/// A subscript may have this many bits.
const SUBSCRIPT_BITS: f64 = 52.0;
/// A guard that asks for fewer would often fail.
const FEWEST_BITS: f64 = 10.0;

/// Doubles, each with the largest magnitude that it may have.
pub struct Wanted {
    pub outside: Vec<(ValueId, i64)>,
    pub inside: Vec<(ValueId, i64)>,
}

pub fn wanted_limits(
    function: &Function,
    definitions: &SecondaryMap<ValueId, Option<&Op>>,
    nest: &Op,
) -> Wanted {
    let (mut inner, mut roots) = (FxHashSet::default(), Vec::new());
    for body in nest.regions() {
        inner.extend(body.params.iter().copied());
        body.walk(&mut |instruction| {
            inner.extend(
                instruction
                    .results
                    .iter()
                    .chain(instruction.op.regions().flat_map(|region| &region.params))
                    .copied(),
            );
            match instruction.op {
                Op::Convert(double) if function.type_of(instruction.results[0]) == Type::INDEX => {
                    roots.push(double)
                }
                Op::RangeCount { step, stop, .. }
                    if function
                        .constant(step)
                        .and_then(|step| step.as_f64())
                        .is_some_and(|step| step.fract() == 0.0) =>
                {
                    roots.push(stop)
                }
                _ => {}
            }
        });
    }
    let search = Search { function, definitions, inner: &inner };
    let mut limits = BTreeMap::new();
    for root in roots.into_iter().filter(|&root| function.scalar_of(root) == Scalar::F64) {
        let mut leaves = Vec::new();
        if search.divide(root, SUBSCRIPT_BITS, MAX_DEPTH, &mut leaves).is_some() {
            for (leaf, bits) in leaves {
                let limit = limits.entry(leaf).or_insert(i64::MAX);
                *limit = (1 << bits as u32).min(*limit);
            }
        }
    }
    let (inside, outside) = limits.into_iter().partition(|(value, _)| inner.contains(value));
    Wanted { outside, inside }
}

struct Search<'a> {
    function: &'a Function,
    definitions: &'a SecondaryMap<ValueId, Option<&'a Op>>,
    inner: &'a FxHashSet<ValueId>,
}

impl Search<'_> {
    fn constant(&self, value: ValueId) -> Option<f64> {
        self.function.constant(value)?.as_f64()
    }

    /// Shares `bits` among the values that `value` is computed from. `None` if one may well have a fraction.
    fn divide(&self, value: ValueId, bits: f64, depth: u32, leaves: &mut Vec<(ValueId, f64)>) -> Option<()> {
        if let Some(constant) = self.constant(value) {
            return (constant.fract() == 0.0).then_some(());
        }
        let depth = depth.checked_sub(1)?;
        let mut operands = |shares: &[(ValueId, f64)]| {
            shares.iter().try_for_each(|&(x, bits)| self.divide(x, bits, depth, leaves))
        };
        match self.definitions[value] {
            _ if !self.inner.contains(&value) && self.is_likely_whole(value, depth) => {}
            _ if !self.inner.contains(&value) => return None,
            Some(&Op::Convert(source)) if self.function.type_of(source) == Type::INDEX => {}
            Some(&Op::Unary(Unary::Neg | Unary::Abs, x)) => return operands(&[(x, bits)]),
            Some(&Op::Binary(Binary::Add | Binary::Sub, x, y)) => {
                return operands(&[(x, bits - 1.0), (y, bits - 1.0)]);
            }
            Some(&Op::Binary(Binary::Min | Binary::Max | Binary::Mod | Binary::Rem, x, y)) => {
                return operands(&[(x, bits), (y, bits)]);
            }
            Some(&Op::Binary(Binary::Mul, x, y)) => {
                let factor =
                    self.constant(x).or(self.constant(y)).map_or(0.0, |factor| factor.abs().max(1.0).log2());
                let (x_degree, y_degree) = (self.degree(x, depth), self.degree(y, depth));
                let share = (bits - factor) / (x_degree + y_degree).max(1.0);
                return operands(&[(x, share * x_degree), (y, share * y_degree)]);
            }
            _ => return None,
        }
        leaves.push((value, bits));
        (bits >= FEWEST_BITS).then_some(())
    }

    /// How many factors that are not constant the largest term of `value` has.
    fn degree(&self, value: ValueId, depth: u32) -> f64 {
        match self.definitions[value].filter(|_| depth > 0 && self.inner.contains(&value)) {
            _ if self.constant(value).is_some() => 0.0,
            Some(&Op::Binary(Binary::Mul, x, y)) => self.degree(x, depth - 1) + self.degree(y, depth - 1),
            Some(&Op::Binary(_, x, y)) => self.degree(x, depth - 1).max(self.degree(y, depth - 1)),
            _ => 1.0,
        }
    }

    /// Whether nothing in the making of a value from outside the nest hints at a fraction.
    fn is_likely_whole(&self, value: ValueId, depth: u32) -> bool {
        match self.definitions[value].filter(|_| depth > 0) {
            Some(&Op::Binary(Binary::Add | Binary::Sub, x, y)) => {
                [x, y].iter().all(|&x| self.is_likely_whole(x, depth - 1))
            }
            Some(Op::Unary(Unary::Sqrt | Unary::Log | Unary::Log2 | Unary::Exp, _)) => false,
            _ => self.constant(value).is_none_or(|constant| constant.fract() == 0.0),
        }
    }
}
