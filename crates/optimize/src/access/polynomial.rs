//! Sums of products of `Index` values, the form in which subscripts and extents are compared.

use std::collections::BTreeMap;
use std::ops::{Add, Mul, Sub};

use fauve_ir::ValueId;

/// Each key is a sorted list of factors. No coefficient is zero, so equal polynomials compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Polynomial(BTreeMap<Vec<ValueId>, i128>);

impl Polynomial {
    pub fn constant(value: i128) -> Self {
        Self::from_terms([(Vec::new(), value)])
    }

    pub fn atom(value: ValueId) -> Self {
        Self::from_terms([(vec![value], 1)])
    }

    fn from_terms(terms: impl IntoIterator<Item = (Vec<ValueId>, i128)>) -> Self {
        let mut sum: BTreeMap<Vec<ValueId>, i128> = BTreeMap::new();
        for (factors, coefficient) in terms {
            let total = sum.entry(factors).or_default();
            *total = total.saturating_add(coefficient);
        }
        sum.retain(|_, coefficient| *coefficient != 0);
        Self(sum)
    }

    pub fn terms(&self) -> impl Iterator<Item = (&[ValueId], i128)> {
        self.0.iter().map(|(factors, &coefficient)| (factors.as_slice(), coefficient))
    }

    pub fn atoms(&self) -> impl Iterator<Item = ValueId> {
        self.0.keys().flatten().copied()
    }

    pub fn as_constant(&self) -> Option<i128> {
        self.atoms().next().is_none().then(|| self.0.values().sum())
    }

    pub fn as_atom(&self) -> Option<ValueId> {
        self.atoms().next().filter(|&atom| *self == Self::atom(atom))
    }

    /// `(slope, rest)` such that `self` is `slope * atom + rest`, where `rest` is free of `atom`.
    pub fn split(&self, atom: ValueId) -> (Self, Self) {
        let (mut slope, mut rest) = (Self::default(), Self::default());
        for (factors, &coefficient) in &self.0 {
            let mut factors = factors.clone();
            if let Some(position) = factors.iter().position(|&factor| factor == atom) {
                factors.remove(position);
                slope.0.insert(factors, coefficient);
            } else {
                rest.0.insert(factors, coefficient);
            }
        }
        (slope, rest)
    }

    pub fn substituted(&self, replacement: &dyn Fn(ValueId) -> Self) -> Self {
        self.terms().fold(Self::default(), |sum, (factors, scale)| {
            &sum + &factors.iter().fold(Self::constant(scale), |product, &atom| &product * &replacement(atom))
        })
    }

    /// The quotient by a single term that divides every term.
    pub fn divided_by(&self, divisor: &Self) -> Option<Self> {
        let mut terms = divisor.terms();
        let (factors, scale) = terms.next().filter(|_| terms.next().is_none())?;
        let mut quotient = self.clone();
        for &factor in factors {
            let (slope, rest) = quotient.split(factor);
            quotient = rest.0.is_empty().then_some(slope)?;
        }
        for coefficient in quotient.0.values_mut() {
            *coefficient = (*coefficient % scale == 0).then(|| *coefficient / scale)?;
        }
        Some(quotient)
    }

    /// With each coefficient reduced.
    pub fn modulo(&self, modulus: i128) -> Self {
        Self::from_terms(self.terms().map(|(factors, scale)| (factors.to_vec(), scale.rem_euclid(modulus))))
    }

    fn scaled(&self, scale: i128) -> impl Iterator<Item = (Vec<ValueId>, i128)> {
        self.0.iter().map(move |(factors, coefficient)| (factors.clone(), coefficient.saturating_mul(scale)))
    }
}

impl Add for &Polynomial {
    type Output = Polynomial;

    fn add(self, other: Self) -> Polynomial {
        Polynomial::from_terms(self.scaled(1).chain(other.scaled(1)))
    }
}

impl Sub for &Polynomial {
    type Output = Polynomial;

    fn sub(self, other: Self) -> Polynomial {
        Polynomial::from_terms(self.scaled(1).chain(other.scaled(-1)))
    }
}

impl Mul for &Polynomial {
    type Output = Polynomial;

    fn mul(self, other: Self) -> Polynomial {
        Polynomial::from_terms(self.terms().flat_map(|(left, scale)| {
            other.scaled(scale).map(move |(mut factors, coefficient)| {
                factors.extend(left);
                factors.sort();
                (factors, coefficient)
            })
        }))
    }
}
