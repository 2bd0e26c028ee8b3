//! The functions of fixed-point numbers that are formulas over the basic ones. The simulation, `Fixed.m`, takes
//! the same steps in the same order, and so has the same bits.

use std::f64::consts::{LOG2_E, LOG10_E};

use fauve_ir::{Binary, Unary};

use crate::builtins::Call;
use crate::evaluator::{Evaluator, Flow};
use crate::types::Element;
use crate::values::{Array, Item};

/// The most factors that a power is written out with.
const HIGHEST_POWER: f64 = 16.0;

impl Evaluator<'_> {
    fn plain_item(&mut self, number: f64) -> Item {
        Item { element: Element::DOUBLE, value: self.ir.f64(number) }
    }

    fn scaled(&mut self, item: &Item, factor: f64) -> Flow<Item> {
        let factor = self.plain_item(factor);
        self.fixed_arithmetic(Binary::Mul, item, &factor)
    }

    pub(super) fn fixed_derived(&mut self, operator: Unary, x: &Item) -> Flow<Item> {
        let one = self.plain_item(1.0);
        match operator {
            Unary::Asin | Unary::Acos => {
                let square = self.fixed_arithmetic(Binary::Mul, x, x)?;
                let rest = self.fixed_arithmetic(Binary::Sub, &one, &square)?;
                let mut sides = [x.clone(), self.fixed_unary(Unary::Sqrt, &rest)?];
                if operator == Unary::Acos {
                    sides.reverse();
                }
                self.fixed_function("atan2", &sides)
            }
            Unary::Sinh | Unary::Cosh => {
                let negated = self.fixed_unary(Unary::Neg, x)?;
                let (rising, falling) =
                    (self.fixed_unary(Unary::Exp, x)?, self.fixed_unary(Unary::Exp, &negated)?);
                let combine = if operator == Unary::Sinh { Binary::Sub } else { Binary::Add };
                let twice = self.fixed_arithmetic(combine, &rising, &falling)?;
                self.scaled(&twice, 0.5)
            }
            // From `exp(-abs(x))`, which cannot overflow.
            Unary::Tanh => {
                let size = self.fixed_unary(Unary::Abs, x)?;
                let negated = self.fixed_unary(Unary::Neg, &size)?;
                let root = self.fixed_unary(Unary::Exp, &negated)?;
                let small = self.fixed_arithmetic(Binary::Mul, &root, &root)?;
                let below = self.fixed_arithmetic(Binary::Sub, &one, &small)?;
                let above = self.fixed_arithmetic(Binary::Add, &one, &small)?;
                let (size, sign) =
                    (self.fixed_function("div", &[below, above])?, self.fixed_unary(Unary::Sign, x)?);
                self.fixed_arithmetic(Binary::Mul, &size, &sign)
            }
            Unary::Log2 | Unary::Log10 => {
                let natural = self.fixed_unary(Unary::Log, x)?;
                self.scaled(&natural, if operator == Unary::Log2 { LOG2_E } else { LOG10_E })
            }
            _ => Err(self.not_in_fixed_point(&format!("{operator:?}").to_lowercase())),
        }
    }

    /// One of the two operands must be a constant, which says whether the result is real.
    pub(super) fn fixed_power(&mut self, call: &Call) -> Flow<Array> {
        let [base, exponent] = [0, 1].map(|side| self.primitive(&call.arguments[side], call.name));
        let operands = [base?, exponent?];
        let [base, exponent] = [0, 1].map(|side| {
            self.constant_number(&call.arguments[side]).filter(|_| operands[side].class().format().is_none())
        });
        self.map_one(&operands, &mut |this, items| match (base, exponent) {
            (_, Some(exponent)) if exponent.fract() == 0.0 && exponent.abs() <= HIGHEST_POWER => {
                let times = |power: Item, _| this.fixed_arithmetic(Binary::Mul, &power, &items[0]);
                let power = (1..exponent.abs() as u32).try_fold(items[0].clone(), times)?;
                let one = this.plain_item(1.0);
                match exponent {
                    0.0 => Ok(this.convert_item(&one, &power.element)),
                    ..0.0 => this.fixed_function("div", &[one, power]),
                    _ => Ok(power),
                }
            }
            (_, Some(0.5)) => this.fixed_unary(Unary::Sqrt, &items[0]),
            (_, Some(exponent)) if exponent.fract() != 0.0 => {
                let logarithm = this.fixed_unary(Unary::Log, &items[0])?;
                let product = this.scaled(&logarithm, exponent)?;
                let power = this.fixed_unary(Unary::Exp, &product)?;
                // The logarithm of zero is only the least number of the format.
                let sign = this.fixed_unary(Unary::Sign, &items[0])?;
                if exponent > 0.0 { this.fixed_arithmetic(Binary::Mul, &power, &sign) } else { Ok(power) }
            }
            (Some(base), _) if base > 0.0 => {
                let product = this.scaled(&items[1], base.ln())?;
                this.fixed_unary(Unary::Exp, &product)
            }
            _ => Err(this.unsupported(
                "this power in fixed point",
                "The base must be a positive constant, or the exponent a constant: a fraction, or from -16 to 16.",
            )),
        })
    }
}
