//! Lowers `Concatenate`: to an append in place, to a choice between formulas, or to copies of its pieces.

use fauve_ir::{Binary, Op, Piece, Position, Scalar, Type, ValueId};

use super::Lowering;
use crate::construct::{derived, replaced};
use crate::effects::is_arithmetic;
use crate::fuse::WIDEST_ROW;
use crate::rebuild::{Flow, Rebuild};

/// Up to this many elements are copied by loops that the C compiler unrolls, rather than by the runtime.
const SMALL: i64 = 64;
const MOST_FORMULAS: usize = 4;

/// In source values.
pub(super) struct Concatenation<'a> {
    pub extents: &'a [ValueId],
    pub axis: usize,
    pub pieces: &'a [Piece],
    pub result: ValueId,
}

impl Concatenation<'_> {
    /// Each piece in new values, with its offset.
    fn placed(&self, rebuild: &mut Rebuild) -> Vec<(Piece, ValueId)> {
        let mut next = rebuild.builder.index(0);
        let place = |piece: &Piece| {
            let piece = Piece { buffer: rebuild.value(piece.buffer), length: rebuild.value(piece.length) };
            let end = rebuild.builder.binary(Binary::Add, next, piece.length);
            (piece, std::mem::replace(&mut next, end))
        };
        self.pieces.iter().map(place).collect()
    }
}

impl Lowering<'_> {
    /// `None` if it is left for after fusion.
    pub(super) fn concatenate(&self, rebuild: &mut Rebuild, whole: &Concatenation) -> Option<ValueId> {
        let has_numbers = rebuild.source.scalar_of(whole.result) != Scalar::Box;
        let elements = self.definitions.elements(whole.extents);
        let is_small = elements.is_some_and(|elements| elements <= SMALL);
        let suits_loop = |piece: &Piece| {
            has_numbers
                && match self.makers.get(&piece.buffer) {
                    Some(Op::Generate { .. }) => !self.is_final,
                    Some(Op::Pack(values)) => values.len() == 1 || is_small,
                    _ => is_small,
                }
        };
        let is_fresh =
            |buffer| self.makers.contains_key(&buffer) || rebuild.source.constant(buffer).is_some();
        let appends =
            whole.pieces.first().is_some_and(|first| {
                !is_fresh(first.buffer) && self.definitions.whole(first.length).is_none()
            }) && whole.extents[whole.axis + 1..]
                .iter()
                .all(|&extent| self.definitions.whole(extent) == Some(1));
        if !self.is_final
            && has_numbers
            && !is_small
            && (self.is_formula(rebuild, whole) || self.is_shift(whole))
        {
            return Some(choose_formula(rebuild, whole));
        }
        if !self.is_final && !whole.pieces.iter().any(suits_loop) {
            return None;
        }
        let (extents, placed) = (rebuild.values(whole.extents), whole.placed(rebuild));
        let buffer = if appends {
            let (buffer, from) = (placed[0].0.buffer, replaced(&extents, whole.axis, placed[0].0.length));
            rebuild
                .builder
                .value(Op::Resize { buffer, from, to: extents.clone() }, rebuild.source.type_of(whole.result))
        } else {
            rebuild.allocate_for(whole.result, &extents, false)
        };
        // Each step pastes one piece, or copies some of one length in a loop.
        let mut steps: Vec<(bool, Vec<(Piece, ValueId)>)> = Vec::new();
        for (source, &(piece, offset)) in whole.pieces.iter().zip(&placed).skip(appends.into()) {
            let is_looped = suits_loop(source);
            match steps
                .iter_mut()
                .find(|(loops, alike)| *loops && is_looped && alike[0].0.length == piece.length)
            {
                Some((_, alike)) => alike.push((piece, offset)),
                None => steps.push((is_looped, vec![(piece, offset)])),
            }
        }
        // The first step decides whether the array starts on the host or on a device, so that is a long one.
        steps.sort_by_key(|(_, pieces)| rebuild.builder.function.whole(pieces[0].0.length) == Some(1));
        let take = |buffer, (is_looped, pieces): &(bool, Vec<(Piece, ValueId)>)| {
            if *is_looped {
                return copy_pieces(rebuild, buffer, &extents, whole.axis, pieces);
            }
            let (piece, offset) = pieces[0];
            let paste = Op::Paste { buffer, extents: extents.clone(), axis: whole.axis, offset, piece };
            rebuild.builder.value(paste, rebuild.source.type_of(whole.result))
        };
        Some(steps.iter().fold(buffer, take))
    }

    /// Whether it is a vector of a few scalars and ranges, such as `[1, 1:n-1]`.
    fn is_formula(&self, rebuild: &Rebuild, whole: &Concatenation) -> bool {
        let is_one = |value| self.definitions.whole(value) == Some(1);
        let is_computed = |piece: &Piece| match self.makers.get(&piece.buffer) {
            Some(Op::Generate { body, .. }) => {
                body.instructions.iter().all(|instruction| is_arithmetic(&instruction.op))
            }
            maker => {
                is_one(piece.length)
                    && (matches!(maker, Some(Op::Pack(_))) || rebuild.source.constant(piece.buffer).is_some())
            }
        };
        (1..=MOST_FORMULAS).contains(&whole.pieces.len())
            && (0..whole.extents.len()).all(|axis| axis == whole.axis || is_one(whole.extents[axis]))
            && whole.pieces.iter().all(is_computed)
    }

    /// Whether it is most of an array with a new edge, such as `[x(2:end); 0]` or `[A(:, end), A(:, 1:end - 1)]`.
    fn is_shift(&self, whole: &Concatenation) -> bool {
        // A shorter axis is left to the fusion of rows.
        let is_long =
            |piece: &Piece| self.definitions.whole(piece.length).is_none_or(|length| length > WIDEST_ROW);
        let is_edge = |piece: &Piece| self.definitions.whole(piece.length).is_some_and(|length| length <= 2);
        let is_part = |piece: &Piece| {
            let Some(Op::Generate { extents, body }) = self.makers.get(&piece.buffer) else { return false };
            let mut others = body.instructions.iter().filter(|instruction| !is_arithmetic(&instruction.op));
            matches!((others.next().map(|only| &only.op), others.next()), (Some(Op::Load { at, .. }), None)
                if self.definitions.product(&at.extents) != self.definitions.product(extents))
        };
        let wide: Vec<&Piece> = whole.pieces.iter().filter(|piece| !is_edge(piece)).collect();
        whole.pieces.len() <= MOST_FORMULAS && matches!(wide[..], [only] if is_long(only) && is_part(only))
    }
}

/// One nest copies pieces of one length, so that what they compute in common is computed once.
fn copy_pieces(
    rebuild: &mut Rebuild,
    buffer: ValueId,
    extents: &[ValueId],
    axis: usize,
    pieces: &[(Piece, ValueId)],
) -> ValueId {
    let shape = replaced(extents, axis, pieces[0].0.length);
    let copied =
        rebuild.new_nest(&shape, vec![buffer], derived().as_ref(), &mut |rebuild, subscripts, carried| {
            let builder = &mut rebuild.builder;
            let from = Position { subscripts: subscripts.to_vec(), extents: shape.clone() };
            let elements: Vec<ValueId> =
                pieces.iter().map(|(piece, _)| builder.load(piece.buffer, from.clone())).collect();
            let store = |buffer, (&(_, offset), element)| {
                let moved = builder.binary(Binary::Add, subscripts[axis], offset);
                builder.store(
                    buffer,
                    Position { subscripts: replaced(subscripts, axis, moved), extents: extents.to_vec() },
                    element,
                )
            };
            Flow::Continue(vec![pieces.iter().zip(elements).fold(carried[0], store)])
        });
    copied.continue_value().expect("a copy cannot fail")[0]
}

fn choose_formula(rebuild: &mut Rebuild, whole: &Concatenation) -> ValueId {
    fn element(rebuild: &mut Rebuild, at: &Position, axis: usize, placed: &[(Piece, ValueId)]) -> ValueId {
        let (piece, offset) = placed[0];
        let load = |rebuild: &mut Rebuild| {
            let within = match rebuild.builder.function.whole(piece.length) {
                Some(1) => rebuild.builder.index(0),
                _ => rebuild.builder.binary(Binary::Sub, at.subscripts[axis], offset),
            };
            let (subscripts, extents) =
                (replaced(&at.subscripts, axis, within), replaced(&at.extents, axis, piece.length));
            rebuild.builder.load(piece.buffer, Position { subscripts, extents })
        };
        let Some(&(_, end)) = placed.get(1) else { return load(rebuild) };
        let is_first = rebuild.builder.binary(Binary::Lt, at.subscripts[axis], end);
        let ty = Type::Scalar(rebuild.builder.function.scalar_of(piece.buffer));
        rebuild.new_if(is_first, &[ty], |rebuild, holds| {
            Flow::Continue(vec![if holds { load(rebuild) } else { element(rebuild, at, axis, &placed[1..]) }])
        })[0]
    }
    let (extents, placed) = (rebuild.values(whole.extents), whole.placed(rebuild));
    rebuild.new_generate(extents.clone(), &rebuild.types(&[whole.result]), |rebuild, subscripts| {
        let at = Position { subscripts: subscripts.to_vec(), extents };
        Flow::Continue(vec![element(rebuild, &at, whole.axis, &placed)])
    })[0]
}
