//! Decides whether two iterations of a loop can touch the same element of a buffer that it stores to.

use fauve_ir::{Function, Op, Position, ValueId};
use rustc_hash::FxHashSet;

use super::colours;
use crate::access::{Access, Definitions, Polynomial, Versions};

/// Beyond this many pairs of accesses the answer is `Unknown`, which keeps the analysis linear.
const MOST_PAIRS: usize = 4096;

pub(super) enum Dependence<'a> {
    None,
    Unknown,
    /// Every iteration stores the same element.
    SameElement(&'a Access<'a>),
    /// `other` touches the element that `store` writes this many iterations away.
    Distance {
        store: &'a Access<'a>,
        other: &'a Access<'a>,
        iterations: i128,
    },
}

/// The versions of each buffer that a marked loop carries, if only the mark says that its iterations stay apart.
pub(crate) fn contested_buffers(function: &Function, definitions: &Definitions) -> FxHashSet<ValueId> {
    let mut contested = FxHashSet::default();
    function.body.walk(&mut |instruction| {
        let Op::For(counted) = &instruction.op else { return };
        let iterations = Iterations { definitions, counter: counted.body.params[0], count: counted.count };
        let arrays = (0..counted.initial.len()).filter(|&position| {
            counted.parallel.is_some() && function.type_of(counted.initial[position]).is_buffer()
        });
        for mut versions in arrays.filter_map(|position| Versions::carried(&counted.body, position)) {
            // The proof must hold without the branches, which are about to go.
            versions.accesses.iter_mut().for_each(|access| access.guards.clear());
            if !matches!(iterations.dependence(&versions.accesses), Dependence::None) {
                contested.extend(&versions.all);
            }
        }
    });
    contested
}

pub(super) struct Iterations<'a> {
    pub definitions: &'a Definitions,
    pub counter: ValueId,
    pub count: ValueId,
}

impl Iterations<'_> {
    pub fn dependence<'a>(&self, accesses: &'a [Access<'a>]) -> Dependence<'a> {
        let stores = accesses.iter().filter(|access| access.stores);
        if stores.clone().count() * accesses.len() > MOST_PAIRS {
            return Dependence::Unknown;
        }
        let mut verdict = Dependence::None;
        for (store, other) in stores.flat_map(|store| accesses.iter().map(move |other| (store, other))) {
            let Some(axes) = store.at.zip(other.at).map(|(left, right)| self.axes(left, right)) else {
                verdict = Dependence::Unknown;
                continue;
            };
            if axes.iter().any(|(left, right)| self.separates(left, right))
                || colours::differ(self.definitions, self.counter, [store, other], &axes)
            {
                continue;
            }
            verdict = Dependence::Unknown;
            if !store.conditional && !other.conditional {
                match self.distance(&axes) {
                    Some(0) if other.stores && self.reaches(1) => return Dependence::SameElement(store),
                    Some(iterations) if iterations != 0 && self.reaches(iterations) => {
                        return Dependence::Distance { store, other, iterations: iterations.abs() };
                    }
                    _ => {}
                }
            }
        }
        verdict
    }

    /// The iterations that store what others read, if each such read is of one fixed slice and nothing else is shared.
    pub fn pivots(&self, accesses: &[Access]) -> Option<Vec<Polynomial>> {
        let stores = accesses.iter().filter(|access| access.stores);
        (stores.clone().count() * accesses.len() <= MOST_PAIRS).then_some(())?;
        let mut pivots = Vec::new();
        for (store, other) in stores.flat_map(|store| accesses.iter().map(move |other| (store, other))) {
            let axes = self.axes(store.at?, other.at?);
            if axes.iter().any(|(left, right)| self.separates(left, right)) {
                continue;
            }
            let pivot = |(stored, read): &(Polynomial, Polynomial)| {
                let (slope, start) = stored.split(self.counter);
                let is_fixed = self.is_invariant(&start) && self.is_invariant(read);
                (slope.as_constant() == Some(1) && is_fixed && !other.stores).then(|| read - &start)
            };
            pivots.push(axes.iter().find_map(pivot)?);
        }
        Some(pivots)
    }

    fn reaches(&self, distance: i128) -> bool {
        self.definitions.whole(self.count).is_none_or(|count| distance.abs() < count.into())
    }

    /// Pairs of numbers that are all equal when the positions are the same element.
    fn axes(&self, left: &Position, right: &Position) -> Vec<(Polynomial, Polynomial)> {
        let definitions = self.definitions;
        let strides = &left.extents[..left.extents.len().saturating_sub(1)];
        let is_one_shape = left.extents.len() == right.extents.len()
            && definitions.all_equal(strides, &right.extents[..strides.len()])
            && self.is_invariant(&definitions.product(strides));
        if !is_one_shape {
            return vec![(definitions.offset(left), definitions.offset(right))];
        }
        let pairs = left.subscripts.iter().zip(&right.subscripts);
        pairs.map(|(&left, &right)| (definitions.polynomial(left), definitions.polynomial(right))).collect()
    }

    fn is_invariant(&self, polynomial: &Polynomial) -> bool {
        self.definitions.is_invariant(polynomial, self.counter)
    }

    /// Whether `left` in one iteration always differs from `right` in another.
    fn separates(&self, left: &Polynomial, right: &Polynomial) -> bool {
        if self.exceeds(left, right, &Polynomial::default())
            || self.exceeds(right, left, &Polynomial::default())
            || left == right
                && left.as_atom().and_then(|atom| self.definitions.rotated_counter(atom))
                    == Some(self.counter)
        {
            return true;
        }
        let ((slope, left), (other_slope, right)) = (left.split(self.counter), right.split(self.counter));
        if slope != other_slope || !self.is_invariant(&slope) || slope.as_constant() == Some(0) {
            return false;
        }
        if let (Some(slope), Some(gap)) = (slope.as_constant(), (&left - &right).as_constant())
            && self.is_invariant(&left)
        {
            return gap == 0 || gap % slope != 0 || !self.reaches(gap / slope);
        }
        self.are_tiles(&slope, &left, &right) || self.are_interleaved(&slope, &left, &right)
    }

    /// `i * n + j`, where `j` stays below `n`.
    fn are_tiles(&self, slope: &Polynomial, left: &Polynomial, right: &Polynomial) -> bool {
        let width =
            slope.as_constant().map_or_else(|| slope.clone(), |slope| Polynomial::constant(slope.abs()));
        self.exceeds(left, right, &width) && self.exceeds(right, left, &width)
    }

    /// `i + n * anything`, where `i` stays below `n`.
    fn are_interleaved(&self, slope: &Polynomial, left: &Polynomial, right: &Polynomial) -> bool {
        let count = self.definitions.positive_count(self.count).as_atom();
        count.filter(|_| slope.as_constant() == Some(1)).is_some_and(|count| {
            let (left, right) = (left.split(count).1, right.split(count).1);
            left == right && self.is_invariant(&left)
        })
    }

    /// Whether the least value of `high + margin` is above the greatest value of `low`.
    fn exceeds(&self, high: &Polynomial, low: &Polynomial, margin: &Polynomial) -> bool {
        let extremes = self.extreme(high, false).zip(self.extreme(low, true));
        extremes
            .and_then(|(least, most)| (&(&least + margin) - &most).as_constant())
            .is_some_and(|gap| gap > 0)
    }

    pub fn extreme(&self, polynomial: &Polynomial, greatest: bool) -> Option<Polynomial> {
        self.definitions.extreme(polynomial, self.counter, greatest)
    }

    /// The number of iterations after which the positions surely coincide; zero if they do not move.
    fn distance(&self, axes: &[(Polynomial, Polynomial)]) -> Option<i128> {
        let mut distance = None;
        for (left, right) in axes {
            let is_counter = |atom| self.definitions.count(atom).is_some_and(|count| self.is_fixed(count));
            if !left.atoms().all(|atom| self.definitions.precedes(atom, self.counter) || is_counter(atom)) {
                return None;
            }
            let gap = (left - right).as_constant()?;
            match left.split(self.counter).0.as_constant()? {
                0 if gap == 0 => {}
                slope if slope != 0 && *distance.get_or_insert(gap / slope) * slope == gap && gap != 0 => {}
                _ => return None,
            }
        }
        Some(distance.unwrap_or(0))
    }

    fn is_fixed(&self, count: ValueId) -> bool {
        self.definitions.precedes(count, self.counter)
    }
}
