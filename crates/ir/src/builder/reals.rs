//! The ranges of floats, which remove domain checks such as that of `sqrt(x^2 + y^2)`.
//!
//! Rounding is monotonic, so the ends of a range are computed as any other value is.

use super::{Builder, Expression, Interval};
use crate::{Binary, MAX_EXACT, Scalar, Unary, ValueId, fold};

/// A set of floats: those from `least` to `most`, and perhaps NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reals {
    pub least: f64,
    pub most: f64,
    pub nan: bool,
    /// No finite member has a fraction.
    pub integral: bool,
}

impl Reals {
    pub const ANY: Reals =
        Reals { least: f64::NEG_INFINITY, most: f64::INFINITY, nan: true, integral: false };
    const FINITE: Reals = Reals::between(f64::MIN, f64::MAX);

    const fn between(least: f64, most: f64) -> Reals {
        Reals { least, most, nan: false, integral: false }
    }

    pub fn point(x: f64) -> Reals {
        if x.is_nan() { Reals::ANY } else { Reals { integral: x == x.trunc(), ..Reals::between(x, x) } }
    }

    pub fn join(self, other: Reals) -> Reals {
        Reals {
            least: self.least.min(other.least),
            most: self.most.max(other.most),
            nan: self.nan || other.nan,
            integral: self.integral && other.integral,
        }
    }

    fn meet(self, other: Reals) -> Reals {
        let integral = self.integral || other.integral;
        let (least, most) = (self.least.max(other.least), self.most.min(other.most));
        let (least, most) = if integral { (least.ceil(), most.floor()) } else { (least, most) };
        if least <= most { Reals { least, most, nan: self.nan && other.nan, integral } } else { self }
    }

    fn is_bounded(self) -> bool {
        self.least.is_finite() && self.most.is_finite()
    }

    fn contains(self, x: f64) -> bool {
        self.least <= x && x <= self.most
    }

    fn rounded_to(self, ty: Scalar) -> Reals {
        Reals { least: fold::round_to(ty, self.least), most: fold::round_to(ty, self.most), ..self }
    }

    pub(super) fn converted_to_index(self) -> Interval {
        let convert = |x: f64| (x.round() as i64).clamp(-MAX_EXACT, MAX_EXACT);
        let numbers = Interval::new(convert(self.least), convert(self.most));
        if self.nan { numbers.join(Interval::point(0)) } else { numbers }
    }

    pub(super) fn test(self, test: Unary) -> Option<bool> {
        match test {
            Unary::IsNan if !self.nan => Some(false),
            Unary::IsInf if self.is_bounded() => Some(false),
            Unary::IsFinite if self.is_bounded() && !self.nan => Some(true),
            Unary::IsWhole if self.is_bounded() && !self.nan && self.integral => Some(true),
            _ => None,
        }
    }

    pub(super) fn compare(self, operator: Binary, other: Reals) -> Option<bool> {
        let numbers = !self.nan && !other.nan;
        match operator {
            Binary::Lt if self.least >= other.most => Some(false),
            Binary::Lt if self.most < other.least && numbers => Some(true),
            Binary::Le if self.least > other.most => Some(false),
            Binary::Le if self.most <= other.least && numbers => Some(true),
            Binary::Eq | Binary::Ne if self.most < other.least || other.most < self.least => {
                Some(operator == Binary::Ne)
            }
            _ => None,
        }
    }

    pub fn unary(self, operator: Unary) -> Reals {
        let Reals { least, most, nan, .. } = self;
        let rising = |from: f64, integral| {
            let end = |x: f64| fold::real_unary(operator, x.max(from)).unwrap_or(f64::NAN);
            Reals { least: end(least), most: end(most), nan: nan || least < from, integral }
        };
        // The runtime's library may differ from the compiler's in the last bits, but not in the sign.
        let loosely = |exact: Reals| Reals {
            least: exact.least * (1.0 - 1e-6 * exact.least.signum()),
            most: exact.most * (1.0 + 1e-6 * exact.most.signum()),
            ..exact
        };
        match operator {
            Unary::Neg => Reals { least: -most, most: -least, ..self },
            Unary::Abs => Reals { least: least.max(-most).max(0.0), most: most.max(-least), ..self },
            Unary::Floor | Unary::Ceil | Unary::Round | Unary::Fix | Unary::Sign => {
                rising(f64::NEG_INFINITY, true)
            }
            Unary::Sqrt => rising(0.0, false),
            Unary::Log | Unary::Log2 | Unary::Log10 => loosely(rising(0.0, false)),
            Unary::Exp | Unary::Erfc | Unary::Cosh => Reals { nan, ..Reals::between(0.0, f64::INFINITY) },
            Unary::Sin | Unary::Cos => Reals { nan: nan || !self.is_bounded(), ..Reals::between(-1.0, 1.0) },
            Unary::Tanh | Unary::Erf => Reals { nan, ..Reals::between(-1.0, 1.0) },
            _ => Reals::ANY,
        }
    }

    pub fn binary(self, operator: Binary, other: Reals) -> Reals {
        let (a, b, c, d) = (self.least, self.most, other.least, other.most);
        let nan = self.nan || other.nan;
        let integral = self.integral && other.integral;
        let unbounded = !self.is_bounded() || !other.is_bounded();
        // An end that is NaN is a product of zero and infinity, or a quotient of infinities.
        let hull = |ends: [f64; 4]| {
            let ends = ends.map(|end| if end.is_nan() { 0.0 } else { end });
            Reals::between(
                ends.into_iter().fold(f64::INFINITY, f64::min),
                ends.into_iter().fold(f64::NEG_INFINITY, f64::max),
            )
        };
        match operator {
            Binary::Add => {
                let nan = nan || !self.is_bounded() && !other.is_bounded();
                Reals {
                    least: (a + c).max(f64::NEG_INFINITY),
                    most: (b + d).min(f64::INFINITY),
                    nan,
                    integral,
                }
            }
            Binary::Sub => self.binary(Binary::Add, other.unary(Unary::Neg)),
            Binary::Mul => {
                let nan = nan
                    || !self.is_bounded() && other.contains(0.0)
                    || !other.is_bounded() && self.contains(0.0);
                Reals { nan, integral, ..hull([a * c, a * d, b * c, b * d]) }
            }
            Binary::Div if !other.contains(0.0) => {
                Reals { nan: nan || unbounded, ..hull([a / c, a / d, b / c, b / d]) }
            }
            Binary::Mod if c > 0.0 => {
                let most = if integral && d <= 16_777_216.0 { d - 1.0 } else { d };
                Reals { least: 0.0, most, nan: nan || unbounded, integral }
            }
            Binary::Min => {
                let most = match (self.nan, other.nan) {
                    (true, true) => b.max(d),
                    (true, false) => d,
                    (false, true) => b,
                    (false, false) => b.min(d),
                };
                Reals { least: a.min(c), most, nan: self.nan && other.nan, integral }
            }
            Binary::Max => {
                self.unary(Unary::Neg).binary(Binary::Min, other.unary(Unary::Neg)).unary(Unary::Neg)
            }
            Binary::Pow if a > 0.0 || c == d && c % 2.0 == 0.0 => Reals { least: 0.0, ..Reals::ANY },
            Binary::Hypot => Reals { least: 0.0, nan, ..Reals::ANY },
            _ => Reals::ANY,
        }
    }
}

impl Builder {
    /// What a real number of any type may be here.
    pub fn reals(&self, value: ValueId) -> Reals {
        let ty = self.function.scalar_of(value);
        if let Some(constant) = self.function.constant(value) {
            return constant.as_f64().map_or(Reals::ANY, Reals::point);
        }
        if let Some((least, most)) = fold::whole_limits(ty) {
            let (least, most) = match ty {
                Scalar::Index => (self.interval(value).least.into(), self.interval(value).most.into()),
                _ => match self.integer_interval(value) {
                    Some(limits) if limits.most < i64::MAX => (limits.least.into(), limits.most.into()),
                    _ => (least, most),
                },
            };
            return Reals { integral: true, ..Reals::between(least as f64, most as f64) };
        }
        let known = self.facts.reals.get(&value).copied().unwrap_or(Reals::ANY);
        match self.definitions[value] {
            Expression::Convert(source, _) => known.meet(self.reals(source).rounded_to(ty)),
            _ if known.integral => known.meet(self.reals_by_index(value)),
            _ => known,
        }
    }

    /// What the limits of a whole float's conversion to `Index` say of it.
    fn reals_by_index(&self, value: ValueId) -> Reals {
        let Some(index) = self.index_twin(value) else { return Reals::ANY };
        let Interval { least, most } = self.interval(index);
        Reals {
            least: if least > -MAX_EXACT { least as f64 } else { f64::NEG_INFINITY },
            most: if most < MAX_EXACT { most as f64 } else { f64::INFINITY },
            ..Reals::ANY
        }
    }

    pub(super) fn learn_real(&mut self, value: ValueId) {
        let reals = match self.definitions[value] {
            Expression::Unary(operator, x) => self.reals(x).unary(operator),
            Expression::Binary(Binary::Mul, x, y) if x == y => {
                let magnitude = self.reals(x).unary(Unary::Abs);
                magnitude.binary(Binary::Mul, magnitude)
            }
            Expression::Binary(operator, x, y) => self.reals(x).binary(operator, self.reals(y)),
            Expression::Select(_, x, y) => self.reals(x).join(self.reals(y)),
            _ => return,
        };
        self.assume_reals(value, reals.rounded_to(self.function.scalar_of(value)));
    }

    /// Records what a float may be for the rest of the current region.
    pub fn assume_reals(&mut self, value: ValueId, reals: Reals) {
        if reals != Reals::ANY && self.function.constant(value).is_none() {
            self.facts.reals.insert(value, self.reals(value).meet(reals));
        }
    }

    pub(super) fn assume_real_test(&mut self, test: Unary, x: ValueId, holds: bool) {
        let reals = match (test, holds) {
            (Unary::IsWhole, true) => Reals { integral: true, ..Reals::FINITE },
            (Unary::IsFinite, true) => Reals::FINITE,
            (Unary::IsNan, false) => Reals { nan: false, ..Reals::ANY },
            _ => return,
        };
        self.assume_reals(x, reals);
    }

    pub(super) fn assume_real_comparison(&mut self, operator: Binary, x: ValueId, y: ValueId, holds: bool) {
        match (operator, holds) {
            (Binary::Lt | Binary::Le, true) => self.assume_real_order(x, y, operator == Binary::Lt, false),
            (Binary::Lt | Binary::Le, false) => self.assume_real_order(y, x, operator == Binary::Le, true),
            (Binary::Eq, true) | (Binary::Ne, false) => {
                let both = self.reals(x).meet(self.reals(y));
                self.assume_reals(x, Reals { nan: false, ..both });
                self.assume_reals(y, Reals { nan: false, ..both });
            }
            _ => {}
        }
    }

    /// `small <= large`, unless `or_nan` and either is NaN.
    fn assume_real_order(&mut self, small: ValueId, large: ValueId, strictly: bool, or_nan: bool) {
        let (below, above) = (self.reals(small), self.reals(large));
        let open = Reals { nan: or_nan, ..Reals::ANY };
        if !(or_nan && above.nan) {
            self.assume_reals(
                small,
                Reals { most: if strictly { above.most.next_down() } else { above.most }, ..open },
            );
        }
        if !(or_nan && below.nan) {
            self.assume_reals(
                large,
                Reals { least: if strictly { below.least.next_up() } else { below.least }, ..open },
            );
        }
    }
}
