//! Spells out as loops the operations on whole buffers that the host leaves to its runtime.
//!
//!     b = paste(a, piece, offset)   =>   b = for j { for i { a(i, offset + j) = piece(i, j) } }

use fauve_ir::{Binary, Builder, Instruction, Op, Parallel, Position, Region, Role, Source, Type, ValueId};
use rustc_hash::FxHashMap;

use crate::code::{allocate, fold, for_each_region_mut, snippet, substitute};

/// Expands every such operation of a region, at any depth.
pub fn expand_all(builder: &mut Builder, body: &mut Region) {
    let mut replacements = FxHashMap::default();
    for_each_region_mut(body, &mut |region| {
        for instruction in std::mem::take(&mut region.instructions) {
            match expansion(builder, &instruction) {
                Some((loops, result)) => {
                    replacements.insert(instruction.results[0], result);
                    region.instructions.extend(loops);
                }
                None => region.instructions.push(instruction),
            }
        }
    });
    substitute(body, &replacements);
}

/// Loops that do the work of a `Paste`, `Resize` or `Product`, and the buffer that they give.
pub fn expansion(builder: &mut Builder, instruction: &Instruction) -> Option<(Vec<Instruction>, ValueId)> {
    if !matches!(instruction.op, Op::Paste { .. } | Op::Resize { .. } | Op::Product { .. }) {
        return None;
    }
    let ty = builder.function.type_of(instruction.results[0]);
    builder.origin = instruction.origin.clone();
    let (loops, result) = snippet(builder, |builder| match &instruction.op {
        Op::Paste { buffer, extents, axis, offset, piece } => {
            let mut shape = extents.clone();
            shape[*axis] = piece.length;
            Some(over_elements(builder, *buffer, &shape, &[], &|builder, whole, subscripts| {
                let element = builder.load(piece.buffer, position(subscripts, &shape));
                let mut at = position(subscripts, extents);
                at.subscripts[*axis] = builder.binary(Binary::Add, *offset, subscripts[*axis]);
                builder.store(whole, at, element)
            }))
        }
        Op::Resize { buffer, from, to } => {
            let resized = allocate(builder, ty, to, true);
            let kept: Vec<_> =
                from.iter().zip(to).map(|(&old, &new)| builder.binary(Binary::Min, old, new)).collect();
            Some(over_elements(builder, resized, &kept, &[], &|builder, resized, subscripts| {
                let element = builder.load(*buffer, position(subscripts, from));
                builder.store(resized, position(subscripts, to), element)
            }))
        }
        &Op::Product { left, right, rows, inner, columns, .. } => {
            let shape = [rows, columns];
            let product = allocate(builder, ty, &shape, false);
            Some(over_elements(builder, product, &shape, &[], &|builder, product, subscripts| {
                let zero = builder.zero(Type::Scalar(ty.scalar()));
                let sum = fold(builder, inner, zero, None, |builder, k, sum| {
                    let a = builder.load(left, position(&[subscripts[0], k], &[rows, inner]));
                    let b = builder.load(right, position(&[k, subscripts[1]], &[inner, columns]));
                    let term = builder.binary(Binary::Mul, a, b);
                    builder.binary(Binary::Add, sum, term)
                });
                builder.store(product, position(subscripts, &shape), sum)
            }))
        }
        _ => None,
    });
    Some((loops, result?))
}

fn position(subscripts: &[ValueId], extents: &[ValueId]) -> Position {
    Position { subscripts: subscripts.to_vec(), extents: extents.to_vec() }
}

/// A parallel nest over `extents`, inside loops whose counters are `outer`.
fn over_elements(
    builder: &mut Builder,
    buffer: ValueId,
    extents: &[ValueId],
    outer: &[ValueId],
    update: &dyn Fn(&mut Builder, ValueId, &[ValueId]) -> ValueId,
) -> ValueId {
    let Some((&count, inner)) = extents.split_last() else { return update(builder, buffer, outer) };
    let parallel = Parallel { roles: Some(vec![Role::Sliced]), ..Parallel::new(Source::Derived) };
    fold(builder, count, buffer, Some(parallel), |builder, counter, buffer| {
        over_elements(builder, buffer, inner, &[&[counter], outer].concat(), update)
    })
}
