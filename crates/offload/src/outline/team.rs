//! Gives each point of a grid a whole work-group, whose lanes share the parallel loops inside it.
//!
//!     at p { for i < n { t(i) = ... }; y(p) = t(1) }   =>   at (lane, p) { for i = lane, lane + lanes, ... { t(i) = ... }
//!                                                                         barrier; if lane == 0 { y(p) = t(1) } }
//!
//! Every lane repeats what lies outside those loops, so all of them meet the same barriers. A temporary that the
//! lanes fill together moves to local memory.

use fauve_ir::{
    Binary, Builder, Effect, For, Function, Instruction, Kernel, Op, Region, Role, Terminator, Type, ValueId,
};
use rustc_hash::FxHashSet;

use super::grid::{Axis, Grid};
use super::split::{divide_up, step_through};
use super::strides::Strides;
use super::{Refusal, identity};
use crate::bounds::Bounds;
use crate::code::{device_call, edit, in_vector, region_contains, snippet, yielding};
use crate::cost::volume;

/// Each lane runs a loop this short by itself.
const SHORT_LOOP: i64 = 16;
const LOADS_TOGETHER: i64 = 8;
const FEWEST_LANES: i64 = 32;
const USUAL_LANES: i64 = 128;
/// Three quarters of the least that OpenCL promises.
const MAX_LOCAL_BYTES: i64 = 24 << 10;

pub struct Team {
    pub lanes: i64,
    /// A host value: the most iterations of a shared loop.
    longest: ValueId,
    /// Whether those loops are what steps through memory.
    coalesces: bool,
}

/// The loop, if the lanes can share it.
fn shared_loop<'a>(function: &Function, op: &'a Op) -> Option<&'a For> {
    let Op::For(counted) = op else { return None };
    let roles = counted.parallel.as_ref()?.roles.as_ref()?;
    let is_plain = roles.iter().all(|role| matches!(role, Role::Sliced | Role::Reduction(_)));
    (is_plain && function.interval(counted.count).most >= SHORT_LOOP).then_some(counted)
}

/// Lists the outermost shared loops. False if the lanes would have to repeat a long loop.
fn find_shared<'a>(function: &Function, region: &'a Region, found: &mut Vec<&'a For>) -> bool {
    region.instructions.iter().all(|Instruction { op, .. }| {
        if let Some(counted) = shared_loop(function, op) {
            found.push(counted);
            return true;
        }
        let before = found.len();
        let is_long = match op {
            Op::For(counted) => function.interval(counted.count).most > SHORT_LOOP,
            op => matches!(op, Op::Loop { .. }),
        };
        op.regions().all(|inner| find_shared(function, inner, found)) && (!is_long || found.len() > before)
    })
}

impl Team {
    pub fn of(builder: &mut Builder, bounds: &mut Bounds, grid: &Grid) -> Option<Team> {
        let has = |test: fn(&Op) -> bool| region_contains(&grid.body, &test);
        // A lane goes on after a failed check, and might then never leave a `while`.
        let may_hang = has(|op| matches!(op, Op::Check { .. })) && has(|op| matches!(op, Op::Loop { .. }));
        let is_plain = grid.roles.iter().all(|role| matches!(role, Role::Sliced | Role::Reduction(_)));
        let mut loops = Vec::new();
        if grid.is_cooperative
            || may_hang
            || has(|op| matches!(op, Op::Service(service) if service.is_atomic()))
            || !is_plain
            || !find_shared(&builder.function, &grid.body, &mut loops)
        {
            return None;
        }
        let counts: Vec<ValueId> =
            loops.iter().filter_map(|counted| bounds.most(builder, counted.count)).collect();
        let longest = counts.into_iter().reduce(|a, b| builder.binary(Binary::Max, a, b))?;
        let lanes = builder.bounds(longest).1.clamp(FEWEST_LANES, USUAL_LANES) as u64;
        let strides = Strides { function: &builder.function, bounds };
        let coalesces = loops
            .iter()
            .any(|counted| strides.prefers(&counted.body, counted.body.params[0], grid.axes[0].index));
        Some(Team { lanes: lanes.next_power_of_two() as i64, longest, coalesces })
    }

    /// The same for a loop of `count` bare loads. A worker has several of those under way, so it takes more to pay.
    pub fn if_long(self, builder: &mut Builder, count: ValueId) -> Team {
        let together = builder.index(LOADS_TOGETHER);
        Team { longest: builder.binary(Binary::Div, count, together), coalesces: false, ..self }
    }

    /// Asks the runtime whether a work-group for each point beats a worker for each.
    pub fn pays(&self, builder: &mut Builder, grid: &Grid) -> ValueId {
        let points = volume(builder, &grid.counts());
        let arguments = [points, builder.index(self.lanes), self.longest, builder.bool(self.coalesces)];
        builder.push(device_call("suits_teams", &arguments, Effect::Read, false), &[Type::BOOL])[0]
    }

    /// The grid with `lanes` workers for each point, side by side on its first axis.
    pub fn widen(&self, builder: &mut Builder, grid: &Grid) -> Grid {
        let mut wide = Grid { is_cooperative: true, ..grid.clone() };
        wide.axes.iter_mut().for_each(|axis| axis.local_size = Some(1));
        let (point, lanes) = (grid.axes[0], builder.index(self.lanes));
        let index = builder.function.new_value(Type::INDEX);
        builder.set_bounds(index, 0, i64::MAX);
        let count = builder.binary(Binary::Mul, point.count, lanes);
        wide.axes[0] = Axis { index, count, local_size: Some(self.lanes as u32) };
        let op = Op::Binary(Binary::Div, index, lanes);
        wide.body.instructions.insert(0, Instruction { results: vec![point.index], op, origin: None });
        wide
    }

    /// Rewrites the kernel of a widened grid. Returns the temporaries that the lanes share and that are scratch.
    pub fn share_work(&self, kernel: &mut Kernel) -> Result<Vec<ValueId>, Refusal> {
        let mut shared = shared_temporaries(&kernel.function);
        let in_scratch = kernel.scratch.iter().copied().filter(|buffer| shared.contains(buffer)).collect();
        kernel.local.extend(kernel.private.extract_if(.., |(buffer, _)| shared.contains(buffer)));
        shared.extend(&kernel.updated);
        let Kernel { function, local, indices, reductions, .. } = kernel;
        edit(function, |builder, body| {
            let lanes = builder.index(self.lanes);
            let (start, (lane, is_leader)) = snippet(builder, |builder| {
                let (lane, zero) = (builder.binary(Binary::Mod, indices[0], lanes), builder.index(0));
                (lane, builder.binary(Binary::Eq, lane, zero))
            });
            let mut sharer = Sharer { builder, lanes: self.lanes, lane, is_leader, shared, local };
            sharer.region(body);
            body.instructions.splice(0..0, start);
            for (value, reduction) in body.end.values_mut().iter_mut().zip(reductions) {
                let (code, own) =
                    snippet(builder, |builder| builder.select(is_leader, *value, reduction.accumulator));
                body.instructions.extend(code);
                *value = own;
            }
        });
        let bytes =
            |&(buffer, length): &(ValueId, i64)| length * kernel.function.scalar_of(buffer).bytes() as i64;
        if kernel.local.iter().map(bytes).sum::<i64>() > MAX_LOCAL_BYTES {
            return Err(Refusal::new("needs too much local memory", &None));
        }
        Ok(in_scratch)
    }
}

/// The buffers that a shared loop stores to and that something else uses too.
fn shared_temporaries(function: &Function) -> FxHashSet<ValueId> {
    let (everywhere, mut loops, mut shared) = (function.body.use_counts(), Vec::new(), FxHashSet::default());
    find_shared(function, &function.body, &mut loops);
    for counted in loops {
        let inside = counted.body.use_counts();
        counted.body.walk(&mut |instruction| match &instruction.op {
            Op::Store { buffer, .. } if inside[buffer] < everywhere[buffer] => shared.extend([*buffer]),
            _ => {}
        });
    }
    shared
}

struct Sharer<'a> {
    builder: &'a mut Builder,
    lanes: i64,
    lane: ValueId,
    is_leader: ValueId,
    shared: FxHashSet<ValueId>,
    local: &'a mut Vec<(ValueId, i64)>,
}

impl Sharer<'_> {
    fn region(&mut self, region: &mut Region) {
        self.builder.open_detached();
        for mut instruction in std::mem::take(&mut region.instructions) {
            self.builder.origin = instruction.origin.clone();
            if shared_loop(&self.builder.function, &instruction.op).is_some() {
                self.share(instruction);
            } else if matches!(&instruction.op, Op::Store { buffer, .. } if self.shared.contains(buffer)) {
                self.barrier();
                self.only_if(self.is_leader, vec![instruction]);
                self.barrier();
            } else {
                instruction.op.regions_mut().for_each(|inner| self.region(inner));
                self.builder.append(vec![instruction]);
            }
        }
        region.instructions = self.builder.close(Terminator::Unreachable).instructions;
        region
            .instructions
            .dedup_by(|a, b| matches!((&a.op, &b.op), (Op::Barrier { .. }, Op::Barrier { .. })));
    }

    fn share(&mut self, Instruction { results, op, origin }: Instruction) {
        let Op::For(mut counted) = op else { unreachable!("only a loop is shared") };
        let roles = counted.parallel.iter().flat_map(|parallel| parallel.roles.iter().flatten());
        let operators: Vec<Binary> = roles
            .filter_map(|role| if let Role::Reduction(operator) = role { Some(*operator) } else { None })
            .collect();
        for (initial, &operator) in counted.initial.iter_mut().zip(&operators) {
            let neutral = identity(self.builder, operator, *initial);
            *initial = self.builder.select(self.is_leader, *initial, neutral);
        }
        let (left, lanes) =
            (self.builder.binary(Binary::Sub, counted.count, self.lane), self.builder.index(self.lanes));
        counted.count = divide_up(self.builder, left, lanes);
        step_through(self.builder, &mut counted, self.lane, lanes);
        let stores = region_contains(&counted.body, &|op| matches!(op, Op::Store { .. }));
        let parts: Vec<ValueId> = results
            .iter()
            .map(|&result| self.builder.function.new_value(self.builder.function.type_of(result)))
            .collect();
        if stores {
            self.barrier();
        }
        self.builder.append(vec![Instruction { results: parts.clone(), op: Op::For(counted), origin }]);
        self.barrier();
        for ((part, result), operator) in parts.into_iter().zip(results).zip(operators) {
            self.combine(operator, part, result);
        }
    }

    /// Combines the lanes' parts pairwise, and gives each of them the whole as `result`.
    fn combine(&mut self, operator: Binary, part: ValueId, result: ValueId) {
        let element = self.builder.function.scalar_of(part);
        let buffer = self.builder.function.new_value(Type::Buffer(element));
        self.builder.function.values[buffer].name = Some("parts".into());
        self.local.push((buffer, self.lanes));
        let (lane, lanes) = (self.lane, self.builder.index(self.lanes));
        // The builder would take this memory for a value, and reuse its loads.
        let load = |builder: &mut Builder, at| {
            builder.push(Op::Load { buffer, at: in_vector(at, lanes) }, &[Type::Scalar(element)])[0]
        };
        let store = |value| Instruction {
            results: Vec::new(),
            op: Op::Store { buffer, at: in_vector(lane, lanes), value },
            origin: None,
        };
        self.builder.append(vec![store(part)]);
        for half in (0..self.lanes.ilog2()).rev() {
            self.barrier();
            let half = self.builder.index(1 << half);
            let (mut code, both) = snippet(self.builder, |builder| {
                let other = builder.binary(Binary::Add, lane, half);
                let (own, other) = (load(builder, lane), load(builder, other));
                builder.binary(operator, own, other)
            });
            code.push(store(both));
            let takes_part = self.builder.binary(Binary::Lt, lane, half);
            self.only_if(takes_part, code);
        }
        self.barrier();
        let op = Op::Load { buffer, at: in_vector(self.builder.index(0), lanes) };
        self.builder.append(vec![Instruction { results: vec![result], op, origin: None }]);
    }

    fn only_if(&mut self, condition: ValueId, instructions: Vec<Instruction>) {
        let (then, otherwise) = (yielding(instructions, Vec::new()), yielding(Vec::new(), Vec::new()));
        self.builder.push(Op::If { condition, then, otherwise, rare: false }, &[]);
    }

    fn barrier(&mut self) {
        self.builder.push(Op::Barrier { global: true, buffers: Vec::new() }, &[]);
    }
}
