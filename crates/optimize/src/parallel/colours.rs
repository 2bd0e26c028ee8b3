//! Tells the red squares of a grid from the black, whether a loop steps by two or tests `mod(i + j, 2)`.

use fauve_ir::{Binary, ValueId};

use crate::access::{Access, Definitions, Polynomial};

/// Whether the subscripts of one access always have an even sum and those of the other an odd one, over all
/// iterations of the loop with this counter.
pub(super) fn differ(
    definitions: &Definitions,
    counter: ValueId,
    accesses: [&Access; 2],
    axes: &[(Polynomial, Polynomial)],
) -> bool {
    let colour = |side: usize| {
        let add = |sum, (left, right): &(Polynomial, Polynomial)| &sum + [left, right][side];
        let sum = axes.iter().fold(Polynomial::default(), add);
        let known = accesses[side].guards.iter().filter_map(|&guard| known_even(definitions, guard));
        let mut sums = known.chain([Polynomial::default()]).map(|even| parity(definitions, &(&sum + &even)));
        sums.find(|colour| definitions.is_invariant(colour, counter))
    };
    colour(0).zip(colour(1)).is_some_and(|(left, right)| (&left + &right).modulo(2).as_constant() == Some(1))
}

/// A number that is even where a condition has this outcome.
fn known_even(definitions: &Definitions, (condition, holds): (ValueId, bool)) -> Option<Polynomial> {
    let (operator @ (Binary::Eq | Binary::Ne), left, right) = definitions.binary(condition)? else {
        return None;
    };
    let sum = &definitions.polynomial(left) + &definitions.polynomial(right);
    if holds == (operator == Binary::Eq) {
        return Some(sum);
    }
    let is_bit = |value| match definitions.binary(value) {
        Some((Binary::Mod, _, divisor)) => definitions.whole(divisor) == Some(2),
        _ => matches!(definitions.whole(value), Some(0 | 1)),
    };
    (is_bit(left) && is_bit(right)).then(|| &sum + &Polynomial::constant(1))
}

/// A remainder by an even number is as even as its dividend.
fn parity(definitions: &Definitions, number: &Polynomial) -> Polynomial {
    let opened = number.substituted(&|atom| match definitions.binary(atom) {
        Some((Binary::Mod | Binary::Rem, dividend, divisor))
            if definitions.whole(divisor).is_some_and(|divisor| divisor > 0 && divisor % 2 == 0) =>
        {
            parity(definitions, &definitions.polynomial(dividend))
        }
        _ => Polynomial::atom(atom),
    });
    opened.modulo(2)
}
