//! Makes kernels of a loop that only stores through computed subscripts, of which some may be equal.
//!
//!     for i { y(p(i)) = f(i) }   =>   at i { last(p(i)) = max(last(p(i)), i) }
//!                                     at i { if last(p(i)) == i { y(p(i)) = f(i) } }
//!
//! The latest store to an element is the one that stays, as in the loop. One kernel does where all store one value.

use fauve_ir::{
    Binary, Builder, For, Instruction, Op, Parallel, Position, Region, Role, Scalar, Service, Source,
    Terminator, Type, ValueId,
};
use fauve_optimize::leaves;

use crate::code::{allocate, contains, drop_unused, offset, region_contains, snippet, yielding};
use crate::cost::volume;
use crate::outline::{Outlined, Refusal, is_repeatable, outline};

const TURN: Scalar = Scalar::U32;

pub struct Scatter<'a> {
    outer: &'a For,
    /// Those of the loops around the store.
    counts: Vec<ValueId>,
    /// The extents of the target, unless every store is of the same value.
    contested: Option<Vec<ValueId>>,
}

/// One run of the loop's store. Its turn is how many iterations of the innermost loop came before.
struct Visit<'a> {
    buffer: ValueId,
    at: &'a Position,
    value: ValueId,
    turn: ValueId,
}

/// Adds what takes the store's place, and gives the buffer's next version.
type Action<'a> = &'a dyn Fn(&mut Builder, Visit) -> ValueId;

fn has_effect(instruction: &Instruction) -> bool {
    leaves(&instruction.op)
        || contains(&instruction.op, &|op| !is_repeatable(op) || matches!(op, Op::Check { .. }))
}

fn only_passes(region: &Region, buffer: ValueId) -> bool {
    region.instructions.is_empty() && region.yields() && region.end.values() == [buffer]
}

/// The store by which a region updates `buffer`, if it does nothing else. Lists the counts of the loops around it.
fn only_store<'a>(region: &'a Region, buffer: ValueId, counts: &mut Vec<ValueId>) -> Option<&'a Op> {
    let mut steps = region.instructions.iter().filter(|instruction| has_effect(instruction));
    let (step, None) = (steps.next()?, steps.next()) else { return None };
    if !region.yields() || step.results.len() != 1 || region.end.values() != step.results {
        return None;
    }
    match &step.op {
        Op::Store { buffer: target, .. } if *target == buffer => Some(&step.op),
        Op::For(inner) if inner.initial == [buffer] => {
            counts.push(inner.count);
            only_store(&inner.body, inner.body.params[1], counts)
        }
        Op::If { then, otherwise, .. } if only_passes(otherwise, buffer) => only_store(then, buffer, counts),
        Op::If { then, otherwise, .. } if only_passes(then, buffer) => only_store(otherwise, buffer, counts),
        _ => None,
    }
}

impl<'a> Scatter<'a> {
    pub fn of(outer: &'a For) -> Option<Scatter<'a>> {
        let [_, buffer] = outer.body.params[..] else { return None };
        let mut counts = vec![outer.count];
        let Op::Store { at, value, .. } = only_store(&outer.body, buffer, &mut counts)? else { return None };
        let inside = outer.body.defined();
        let reads_target = |op: &Op| matches!(op, Op::Load { buffer, .. } if inside.contains(buffer));
        if region_contains(&outer.body, &reads_target)
            || counts.iter().chain(&at.extents).any(|size| inside.contains(size))
        {
            return None;
        }
        Some(Scatter { outer, counts, contested: inside.contains(value).then(|| at.extents.clone()) })
    }

    /// Whether each turn has a number of its own, which the kernels need.
    pub fn fits(&self, builder: &mut Builder) -> ValueId {
        let most = self.counts.iter().fold(1.0, |most, &count| most * builder.bounds(count).1 as f64);
        if self.contested.is_none() || most <= u32::MAX.into() {
            return builder.bool(true);
        }
        let (turns, limit) = (volume(builder, &self.counts), builder.f64(u32::MAX.into()));
        builder.binary(Binary::Lt, turns, limit)
    }

    pub fn outline(&self, builder: &mut Builder, strict: bool) -> Result<Outlined, Refusal> {
        let store =
            |builder: &mut Builder, visit: Visit| builder.store(visit.buffer, visit.at.clone(), visit.value);
        let target = self.outer.initial[0];
        let Some(extents) = &self.contested else { return self.pass(builder, target, &store, strict) };
        let (clearing, none) =
            snippet(builder, |builder| allocate(builder, Type::Buffer(TURN), extents, true));
        let claim = |builder: &mut Builder, visit: Visit| {
            let place = offset(builder, visit.at);
            let service = Service::atomic("max_u32", visit.buffer, place, &[visit.turn]);
            builder.push(Op::Service(Box::new(service)), &[Type::Buffer(TURN), Type::Scalar(TURN)])[0]
        };
        let claims = self.pass(builder, none, &claim, strict)?;
        let store_if_last = |builder: &mut Builder, visit: Visit| {
            let last = builder.load(claims.results[0], visit.at.clone());
            let condition = builder.binary(Binary::Eq, last, visit.turn);
            let (ty, otherwise) =
                (builder.function.type_of(visit.buffer), yielding(Vec::new(), vec![visit.buffer]));
            let (code, stored) = snippet(builder, |builder| store(builder, visit));
            builder
                .push(Op::If { condition, then: yielding(code, vec![stored]), otherwise, rare: false }, &[ty])
                [0]
        };
        let mut stores = self.pass(builder, target, &store_if_last, strict)?;
        stores.launch.splice(0..0, [clearing, claims.setup, claims.launch].concat());
        Ok(stores)
    }

    /// The kernel that does `action` to `buffer` wherever the loop stores.
    fn pass(
        &self,
        builder: &mut Builder,
        buffer: ValueId,
        action: Action,
        strict: bool,
    ) -> Result<Outlined, Refusal> {
        let (mut counted, first) = (self.outer.clone(), builder.zero(Type::Scalar(TURN)));
        rewrite_loop(builder, &mut counted, buffer, first, action);
        outline(builder, &counted, strict)
    }
}

/// `turn` is that of the loop around this one, or a constant zero if there is none.
fn rewrite_loop(builder: &mut Builder, counted: &mut For, buffer: ValueId, turn: ValueId, action: Action) {
    let carried = builder.function.new_value_like(buffer);
    builder.function.values[carried].constant = None;
    let (code, turn) = snippet(builder, |builder| {
        let [count, counter] =
            [counted.count, counted.body.params[0]].map(|index| builder.convert(index, TURN));
        if builder.function.constant(turn).is_some() {
            return counter;
        }
        let earlier = builder.binary(Binary::WrapMul, turn, count);
        builder.binary(Binary::WrapAdd, earlier, counter)
    });
    counted.body.instructions.splice(0..0, code);
    (counted.initial[0], counted.body.params[1]) = (buffer, carried);
    counted.parallel = Some(Parallel { roles: Some(vec![Role::Sliced]), ..Parallel::new(Source::Derived) });
    rewrite(builder, &mut counted.body, carried, turn, action);
}

fn rewrite(builder: &mut Builder, region: &mut Region, buffer: ValueId, turn: ValueId, action: Action) {
    let Some(position) = region.instructions.iter().position(has_effect) else {
        region.end = Terminator::Yield(vec![buffer]);
        return;
    };
    let mut step = region.instructions.drain(position..).next().expect("it has a position");
    let (code, updated) = snippet(builder, |builder| {
        match &mut step.op {
            Op::Store { at, value, .. } => return action(builder, Visit { buffer, at, value: *value, turn }),
            Op::For(inner) => rewrite_loop(builder, inner, buffer, turn, action),
            op => op.regions_mut().for_each(|side| rewrite(builder, side, buffer, turn, action)),
        }
        step.results = vec![builder.function.new_value(builder.function.type_of(buffer))];
        let updated = step.results[0];
        builder.append(vec![step]);
        updated
    });
    region.instructions.extend(code);
    region.end = Terminator::Yield(vec![updated]);
    drop_unused(region);
}
