//! Matches the shape in which a load sees a buffer against the shape in which it was generated.

use std::ops::Range;

use fauve_ir::{Binary, Builder, Position, ValueId};

use crate::access::Definitions;

/// Axes of the two shapes that span the same elements. Axes of extent 1 are in no group.
pub(super) struct Group {
    pub seen: Vec<usize>,
    pub made: Vec<usize>,
}

/// The shortest runs of axes with equal products. The last group takes whatever is left.
pub(super) fn groups(definitions: &Definitions, seen: &[ValueId], made: &[ValueId]) -> Vec<Group> {
    let axes = |extents: &[ValueId]| -> Vec<usize> {
        (0..extents.len()).filter(|&axis| definitions.whole(extents[axis]) != Some(1)).collect()
    };
    let product = |extents: &[ValueId], axes: &[usize], run: Range<usize>| {
        definitions.product(&axes[run].iter().map(|&axis| extents[axis]).collect::<Vec<_>>())
    };
    let (mut seen_axes, mut made_axes) = (axes(seen), axes(made));
    let mut groups = Vec::new();
    while !made_axes.is_empty() {
        let lengths =
            (1..=seen_axes.len()).flat_map(|left| (1..=made_axes.len()).map(move |right| (left, right)));
        let shortest = lengths
            .filter(|&(left, right)| {
                right < made_axes.len()
                    && product(seen, &seen_axes, 0..left) == product(made, &made_axes, 0..right)
            })
            .min_by_key(|(left, right)| left + right);
        let (left, right) = shortest.unwrap_or((seen_axes.len(), made_axes.len()));
        groups.push(Group {
            seen: seen_axes.drain(..left).collect(),
            made: made_axes.drain(..right).collect(),
        });
    }
    groups
}

impl Group {
    /// Whether its subscripts are found by division.
    pub fn divides(&self) -> bool {
        self.made.len() > 1 && !self.seen.is_empty()
    }
}

/// The subscripts, in the shape `made`, of the element at `at`.
pub(super) fn subscripts(
    builder: &mut Builder,
    groups: &[Group],
    at: &Position,
    made: &[ValueId],
) -> Vec<ValueId> {
    let zero = builder.index(0);
    let mut subscripts = vec![zero; made.len()];
    for group in groups {
        let mut offset = group.seen.iter().rev().fold(zero, |outer, &axis| {
            let skipped = builder.binary(Binary::Mul, outer, at.extents[axis]);
            builder.binary(Binary::Add, skipped, at.subscripts[axis])
        });
        let (&last, others) = group.made.split_last().expect("a group has an axis");
        for &axis in others.iter().filter(|_| group.divides()) {
            subscripts[axis] = builder.binary(Binary::Mod, offset, made[axis]);
            offset = builder.binary(Binary::Div, offset, made[axis]);
        }
        subscripts[last] = offset;
    }
    subscripts
}
