//! Sums of multiples of `Index` values.

use smallvec::SmallVec;

use crate::ValueId;

/// `constant + Σ coefficient * value`. Arithmetic gives `None` if a number overflows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Linear {
    /// Oldest value first. No coefficient is zero.
    pub terms: SmallVec<[(ValueId, i64); 4]>,
    pub constant: i64,
}

impl Linear {
    pub fn constant(constant: i64) -> Linear {
        Linear { terms: SmallVec::new(), constant }
    }

    pub fn of(value: ValueId) -> Linear {
        Linear { terms: smallvec::smallvec![(value, 1)], constant: 0 }
    }

    pub fn coefficient(&self, value: ValueId) -> i64 {
        self.terms.iter().find(|term| term.0 == value).map_or(0, |term| term.1)
    }

    /// `self + factor * other`
    pub fn plus_times(mut self, factor: i64, other: &Linear) -> Option<Linear> {
        let add =
            |sum: i64, term: i64| sum.checked_add(term.checked_mul(factor)?).filter(|&sum| sum != i64::MIN);
        self.constant = add(self.constant, other.constant)?;
        for &(value, coefficient) in &other.terms {
            match self.terms.binary_search_by_key(&value, |term| term.0) {
                Ok(position) => self.terms[position].1 = add(self.terms[position].1, coefficient)?,
                Err(position) => self.terms.insert(position, (value, add(0, coefficient)?)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
        Some(self)
    }

    pub fn times(&self, factor: i64) -> Option<Linear> {
        Linear::default().plus_times(factor, self)
    }

    pub fn offset(self, amount: i64) -> Option<Linear> {
        self.plus_times(1, &Linear::constant(amount))
    }

    /// With `replacement` in the place of `value`.
    pub fn substitute(&self, value: ValueId, replacement: &Linear) -> Option<Linear> {
        let mut rest = self.clone();
        rest.terms.retain(|term| term.0 != value);
        rest.plus_times(self.coefficient(value), replacement)
    }

    /// The greatest common divisor of the coefficients, or zero if there are none.
    pub fn common_factor(&self) -> i64 {
        fn gcd(a: i64, b: i64) -> i64 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        self.terms.iter().fold(0, |factor, term| gcd(factor, term.1.abs()))
    }

    /// Divides by a positive common factor of the coefficients, rounding the constant down.
    pub fn divided(mut self, factor: i64) -> Linear {
        self.terms.iter_mut().for_each(|term| term.1 /= factor);
        self.constant = self.constant.div_euclid(factor);
        self
    }
}
