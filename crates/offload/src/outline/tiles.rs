//! Passes through local memory what every point of a grid reads in the same order, as in a sum over all pairs.
//!
//!     at i { for j < n { f(i, x(j)) } }   =>   at i { for each tile { barrier; near(lane) = x(first + lane); barrier
//!                                                                     for k in the tile { f(i, near(k)) } } }
//!
//! The first axis is padded to whole work-groups. The points beyond its end help to load, and store nothing.

use fauve_ir::{
    Binary, Builder, Effect, For, Instruction, Kernel, Op, Region, Role, Terminator, Type, ValueId,
};
use fauve_optimize::is_arithmetic;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Refusal;
use super::grid::{Axis, Grid, is_repeatable};
use super::split::{divide_up, step_through};
use crate::code::{
    contains, device_call, drop_unused, edit, in_vector, region_contains, snippet, substitute, yielding,
};

const LANES: i64 = 128;
/// So many tiles of the widest elements fill three quarters of the least local memory that OpenCL promises.
const MOST_TILES: usize = 12;

/// The loop of a body in which all points along the first axis step through the same elements, and no others.
pub struct Tiling<'a> {
    position: usize,
    pub inner: &'a For,
    /// The instructions of its body that are the same for those points.
    common: Vec<&'a Instruction>,
    /// The values of its body that are the same in every iteration.
    steady: FxHashSet<ValueId>,
}

/// Whether an instruction gives the same whatever the `varying` values are. If not, its results join them.
fn is_common(instruction: &Instruction, varying: &mut FxHashSet<ValueId>) -> bool {
    let mut is_common = is_arithmetic(&instruction.op) || matches!(instruction.op, Op::Load { .. });
    instruction.op.for_each_operand(|operand| is_common &= !varying.contains(operand));
    if !is_common {
        varying.extend(&instruction.results);
    }
    is_common
}

fn is_load(op: &Op) -> bool {
    matches!(op, Op::Load { .. })
}

impl<'a> Tiling<'a> {
    pub fn of(builder: &Builder, grid: &'a Grid) -> Option<Tiling<'a>> {
        let mut updated = grid.body.params.clone();
        updated.push(grid.axes[0].index);
        let tiling = Tiling::within(&grid.body, updated)?;
        // A point that failed a check would leave the others waiting at a barrier.
        let is_plain = !grid.is_cooperative
            && grid.roles.iter().all(|&role| role == Role::Sliced)
            && grid.axes.iter().all(|axis| axis.local_size.is_none())
            && !region_contains(&grid.body, &|op| matches!(op, Op::Check { .. }))
            && !region_contains(&tiling.inner.body, &|op| !is_repeatable(op));
        let is_long = |count| builder.bounds(count).1 >= LANES;
        (is_plain && is_long(tiling.inner.count) && is_long(grid.axes[0].count)).then_some(tiling)
    }

    /// `own` are the index of the first axis and the buffers that the points update.
    fn within(body: &'a Region, own: Vec<ValueId>) -> Option<Tiling<'a>> {
        let is_step =
            |op: &Op| !is_repeatable(op) && !matches!(op, Op::Service(service) if service.is_math());
        let position = body.instructions.iter().position(|each| contains(&each.op, &is_step))?;
        let Op::For(inner) = &body.instructions[position].op else { return None };
        let mut varying: FxHashSet<ValueId> =
            own.into_iter().chain(inner.body.params[1..].iter().copied()).collect();
        body.instructions[..position].iter().for_each(|each| _ = is_common(each, &mut varying));
        let (common, others): (Vec<_>, Vec<_>) =
            inner.body.instructions.iter().partition(|each| is_common(each, &mut varying));
        let mut moving = inner.body.params.iter().copied().collect();
        let steady = inner.body.instructions.iter().filter(|each| is_common(each, &mut moving));
        let steady = steady.flat_map(|each| each.results.iter().copied()).collect();
        let tiling = Tiling { position, inner, common, steady };
        let suits = !varying.contains(&inner.count)
            && (1..=MOST_TILES).contains(&tiling.common.iter().filter(|each| tiling.steps(each)).count())
            && !others.iter().any(|each| tiling.steps(each));
        suits.then_some(tiling)
    }

    /// Whether an instruction of the loop may load other elements in each iteration.
    fn steps(&self, instruction: &Instruction) -> bool {
        contains(&instruction.op, &is_load)
            && !instruction.results.iter().any(|result| self.steady.contains(result))
    }

    /// Asks the runtime whether to tile a loop of at most `terms` iterations.
    pub fn pays(builder: &mut Builder, grid: &Grid, terms: ValueId) -> ValueId {
        let arguments = [builder.index(LANES), grid.axes[0].count, terms];
        builder.push(device_call("suits_tiles", &arguments, Effect::Read, false), &[Type::BOOL])[0]
    }

    /// The grid in whole work-groups along its first axis, whose last point is repeated to fill them.
    pub fn pad(builder: &mut Builder, grid: &Grid) -> Grid {
        let mut padded = Grid { is_cooperative: true, ..grid.clone() };
        padded.axes.iter_mut().for_each(|axis| axis.local_size = Some(1));
        let (point, lanes, one) = (grid.axes[0], builder.index(LANES), builder.index(1));
        let index = builder.function.new_value(Type::INDEX);
        builder.set_bounds(index, 0, i64::MAX);
        let groups = divide_up(builder, point.count, lanes);
        let count = builder.binary(Binary::Mul, groups, lanes);
        padded.axes[0] = Axis { index, count, local_size: Some(LANES as u32) };
        let op = Op::Binary(Binary::Min, index, builder.binary(Binary::Sub, point.count, one));
        padded.body.instructions.insert(0, Instruction { results: vec![point.index], op, origin: None });
        padded
    }

    /// Rewrites the kernel of a padded grid.
    pub fn apply(kernel: &mut Kernel) -> Result<(), Refusal> {
        let (before, worker) = (kernel.function.body.clone(), kernel.indices[0]);
        let own = kernel.updated.iter().copied().chain([worker]).collect();
        let tiling =
            Tiling::within(&before, own).ok_or_else(|| Refusal::new("has no loop to tile", &None))?;
        let Kernel { function, local, .. } = kernel;
        edit(function, |builder, body| {
            let rest = body.instructions.split_off(tiling.position + 1);
            let Instruction { results, origin, .. } = body.instructions.pop().expect("this is the loop");
            builder.origin = origin.clone();
            let (code, ()) = snippet(builder, |builder| {
                let op = Op::For(Box::new(tiling.loop_over_tiles(builder, worker, local)));
                builder.append(vec![Instruction { results, op, origin }]);
                // A repeated point may have read what the real one is about to store.
                barrier(builder, true);
                let condition = builder.binary(Binary::Eq, worker, before.instructions[0].results[0]);
                let (then, otherwise) = (yielding(rest, Vec::new()), yielding(Vec::new(), Vec::new()));
                builder.push(Op::If { condition, then, otherwise, rare: false }, &[]);
            });
            body.instructions.extend(code);
        });
        Ok(())
    }

    fn loop_over_tiles(
        &self,
        builder: &mut Builder,
        worker: ValueId,
        local: &mut Vec<(ValueId, i64)>,
    ) -> For {
        let (mut inner, lanes, one) = (self.inner.clone(), builder.index(LANES), builder.index(1));
        let (lane, count) =
            (builder.binary(Binary::Mod, worker, lanes), divide_up(builder, inner.count, lanes));
        let types: Vec<Type> = inner.initial.iter().map(|&value| builder.function.type_of(value)).collect();
        builder.open();
        let tile = builder.counter(count);
        let initial =
            std::mem::replace(&mut inner.initial, types.iter().map(|&ty| builder.param(ty)).collect());
        let first = builder.binary(Binary::Mul, tile, lanes);
        let left = builder.binary(Binary::Sub, inner.count, first);
        inner.count = builder.binary(Binary::Min, left, lanes);
        step_through(builder, &mut inner, first, one);

        let (mut tiles, place) = (Vec::new(), inner.body.params[0]);
        for Instruction { results, op, .. } in
            inner.body.instructions.iter_mut().filter(|each| self.steps(each))
        {
            let buffer = builder.function.new_value(Type::Buffer(builder.function.scalar_of(results[0])));
            builder.function.values[buffer].name = Some("tile".into());
            *op = Op::Load { buffer, at: in_vector(place, lanes) };
            tiles.push((buffer, results[0]));
        }
        drop_unused(&mut inner.body);
        tiles.retain(|(_, loaded)| inner.body.instructions.iter().any(|each| each.results.contains(loaded)));
        local.extend(tiles.iter().map(|&(buffer, _)| (buffer, LANES)));

        barrier(builder, false);
        let (condition, term) =
            (builder.binary(Binary::Lt, lane, left), builder.binary(Binary::Add, first, lane));
        let (then, otherwise) = (self.fill(builder, &tiles, lane, term), yielding(Vec::new(), Vec::new()));
        builder.push(Op::If { condition, then, otherwise, rare: false }, &[]);
        barrier(builder, false);
        let results: Vec<ValueId> = types.iter().map(|&ty| builder.function.new_value(ty)).collect();
        let origin = builder.origin.clone();
        builder.append(vec![Instruction { results: results.clone(), op: Op::For(Box::new(inner)), origin }]);
        For { count, initial, body: builder.close(Terminator::Yield(results)), parallel: None }
    }

    /// Has a lane store to each tile what the loop loads in iteration `term`.
    fn fill(
        &self,
        builder: &mut Builder,
        tiles: &[(ValueId, ValueId)],
        lane: ValueId,
        term: ValueId,
    ) -> Region {
        let loads = self.common.iter().map(|&each| each.clone()).collect();
        let mut code = yielding(loads, tiles.iter().map(|&(_, loaded)| loaded).collect());
        drop_unused(&mut code);
        let mut renamed = FxHashMap::from_iter([(self.inner.body.params[0], term)]);
        for result in code.instructions.iter_mut().flat_map(|each| &mut each.results) {
            let own = builder.function.new_value_like(*result);
            renamed.insert(std::mem::replace(result, own), own);
        }
        for &(buffer, value) in tiles {
            let op = Op::Store { buffer, at: in_vector(lane, builder.index(LANES)), value };
            code.instructions.push(Instruction { results: Vec::new(), op, origin: None });
        }
        code.end = Terminator::Yield(Vec::new());
        substitute(&mut code, &renamed);
        code
    }
}

fn barrier(builder: &mut Builder, global: bool) {
    builder.push(Op::Barrier { global, buffers: Vec::new() }, &[]);
}
