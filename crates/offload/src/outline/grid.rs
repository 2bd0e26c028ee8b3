//! Flattens nested parallel loops into one body that runs at each point of a grid.
//!
//!     for j < n { t = j * 2; for i < f(j) { ... } }   =>   at (i < most f, j < n) { t = j * 2; if i < f(j) { ... } }
//!
//! An inner loop joins the grid if what surrounds it can be repeated at each point. Any other stays a loop.

use fauve_ir::{
    Binary, Builder, For, Function, Instruction, Op, Region, Role, Source, Terminator, Type, ValueId,
};
use fauve_optimize::is_arithmetic;
use rustc_hash::FxHashMap;

use super::Refusal;
use super::strides::Strides;
use crate::bounds::Bounds;
use crate::code::{contains, product, region_contains, snippet, substitute};

/// The number of axes that a device's grid has.
pub const MAX_AXES: usize = 3;
/// An unmarked loop this short is better left to each worker.
const SHORT_LOOP: i64 = 4;

#[derive(Clone, Copy)]
pub struct Axis {
    pub index: ValueId,
    /// A value of the host.
    pub count: ValueId,
    pub local_size: Option<u32>,
}

#[derive(Clone)]
pub struct Grid {
    /// The first is the one along which neighbours touch neighbouring elements.
    pub axes: Vec<Axis>,
    /// Its parameters are the carried values.
    pub body: Region,
    pub roles: Vec<Role>,
    pub is_cooperative: bool,
}

impl Grid {
    pub fn of(builder: &mut Builder, bounds: &mut Bounds, outer: &For) -> Result<Grid, Refusal> {
        let mut body = outer.body.clone();
        let index = body.params.remove(0);
        let parallel = outer.parallel.as_ref().expect("the loop is parallel");
        let roles = parallel.roles.clone().unwrap_or_default();
        let is_cooperative = roles.contains(&Role::Local) || region_contains(&body, &is_barrier);
        let axes = vec![Axis { index, count: outer.count, local_size: parallel.local_size }];
        let mut grid = Grid { axes, body, roles, is_cooperative };
        while grid.absorb_inner_loop(builder, bounds).is_some() {}
        grid.check_barriers()?;
        grid.order_axes(&builder.function, bounds);
        grid.merge_outer_axes(builder)?;
        Ok(grid)
    }

    pub fn counts(&self) -> Vec<ValueId> {
        self.axes.iter().map(|axis| axis.count).collect()
    }

    fn absorb_inner_loop(&mut self, builder: &mut Builder, bounds: &mut Bounds) -> Option<()> {
        let position = self.inner_loop(&builder.function)?;
        let Op::For(inner) = &self.body.instructions[position].op else { return None };
        let exact = bounds.exact(builder, inner.count);
        let has_last = self.roles.contains(&Role::Last);
        if exact.is_none() && (has_last || self.is_cooperative) {
            return None;
        }
        let mut count = exact.or_else(|| bounds.most(builder, inner.count))?;
        // What surrounds the inner loop must run even if that loop is empty.
        let mut others = self.body.instructions.iter().enumerate().filter(|&(other, _)| other != position);
        let can_fail = others.any(|(_, other)| contains(&other.op, &|op| matches!(op, Op::Check { .. })));
        let needs_a_point = (can_fail || has_last) && builder.bounds(count).0 < 1 && !self.is_cooperative;
        if needs_a_point || exact.is_none() {
            let least = builder.index(needs_a_point.into());
            count = builder.binary(Binary::Max, count, least);
        }
        let Instruction { results, op: Op::For(inner), origin } = self.body.instructions.remove(position)
        else {
            return None;
        };
        let For { count: trips, initial, mut body, parallel } = *inner;
        let index = body.params.remove(0);
        let carried = std::mem::take(&mut body.params).into_iter().zip(initial.iter().copied()).collect();
        substitute(&mut body, &carried);
        self.axes.push(Axis { index, count, local_size: parallel.and_then(|parallel| parallel.local_size) });
        if needs_a_point || exact.is_none() {
            let condition = builder.function.new_value(Type::BOOL);
            let test = Op::Binary(Binary::Lt, index, trips);
            let otherwise = Region { end: Terminator::Yield(initial), ..Region::default() };
            let guarded = [
                Instruction { results: vec![condition], op: test, origin: origin.clone() },
                Instruction { results, op: Op::If { condition, then: body, otherwise, rare: false }, origin },
            ];
            self.body.instructions.splice(position..position, guarded);
        } else {
            let yielded: FxHashMap<_, _> =
                results.into_iter().zip(body.end.values().iter().copied()).collect();
            self.body.instructions.splice(position..position, body.instructions);
            substitute(&mut self.body, &yielded);
        }
        Some(())
    }

    /// The position of the one instruction that cannot be repeated, if it is a loop that can join the grid.
    fn inner_loop(&self, function: &Function) -> Option<usize> {
        let instructions = &self.body.instructions;
        let mut unique =
            (0..instructions.len()).filter(|&at| contains(&instructions[at].op, &|op| !is_repeatable(op)));
        let (position, None) = (unique.next()?, unique.next()) else { return None };
        let Instruction { results, op: Op::For(inner), .. } = &instructions[position] else { return None };
        let parallel = inner.parallel.as_ref()?;
        let is_marked = matches!(parallel.source, Source::Directive | Source::InnerDirective);
        let is_short = function.whole(inner.count).is_some_and(|count| count <= SHORT_LOOP);
        if !is_marked && (self.is_cooperative || is_short) || !matches!(inner.body.end, Terminator::Yield(_))
        {
            return None;
        }
        // Each carried value must pass straight into the inner loop and out of it, in the same role.
        let uses = self.body.use_counts();
        for ((&initial, &result), &role) in inner.initial.iter().zip(results).zip(parallel.roles.as_ref()?) {
            let outer = self.body.params.iter().position(|&param| param == initial)?;
            let is_same_role =
                role == self.roles[outer] || matches!(self.roles[outer], Role::Local | Role::Accumulated);
            let is_handed_on = self.body.end.values().get(outer) == Some(&result);
            if !(is_same_role && is_handed_on && uses[&initial] == 1 && uses[&result] == 1) {
                return None;
            }
        }
        let mut carried = self.body.params.iter().zip(&self.roles);
        carried.all(|(param, &role)| role == Role::Last || inner.initial.contains(param)).then_some(position)
    }

    /// A barrier in a parallel loop that has stayed a loop would not wait for that loop's iterations.
    fn check_barriers(&self) -> Result<(), Refusal> {
        let mut result = Ok(());
        self.body.walk(&mut |instruction| match &instruction.op {
            Op::For(inner) if inner.parallel.is_some() && contains(&instruction.op, &is_barrier) => {
                let reason = "has a barrier in parallel loops that are not directly inside each other";
                result = Err(Refusal::new(reason, &instruction.origin));
            }
            _ => {}
        });
        result
    }

    /// Puts first the axis that most often moves an access by one element; on a tie, the innermost.
    fn order_axes(&mut self, function: &Function, bounds: &Bounds) {
        let strides = Strides { function, bounds };
        let best = (0..self.axes.len())
            .max_by_key(|&axis| strides.votes(&self.body, self.axes[axis].index))
            .unwrap_or(0);
        let first = self.axes.remove(best);
        self.axes.push(first);
        self.axes.reverse();
    }

    /// Makes one axis of those that the device has no room for, and recovers their indices by division.
    fn merge_outer_axes(&mut self, builder: &mut Builder) -> Result<(), Refusal> {
        if self.axes.len() <= MAX_AXES {
            return Ok(());
        }
        if self.is_cooperative {
            return Err(Refusal::new("has work-groups of more than three dimensions", &None));
        }
        let merged = self.axes.split_off(MAX_AXES - 1);
        let count = product(builder, &merged.iter().map(|axis| axis.count).collect::<Vec<_>>());
        let index = builder.function.new_value(Type::INDEX);
        builder.set_bounds(index, 0, i64::MAX);
        let (divisions, indices) = snippet(builder, |builder| {
            let mut rest = index;
            let mut recover = |axis: &Axis| {
                let own = builder.binary(Binary::Mod, rest, axis.count);
                rest = builder.binary(Binary::Div, rest, axis.count);
                (axis.index, own)
            };
            merged.iter().map(&mut recover).collect()
        });
        substitute(&mut self.body, &indices);
        self.body.instructions.splice(0..0, divisions);
        self.axes.push(Axis { index, count, local_size: None });
        Ok(())
    }
}

pub fn is_repeatable(op: &Op) -> bool {
    is_arithmetic(op)
        || matches!(
            op,
            Op::Load { .. } | Op::Check { .. } | Op::Comment { .. } | Op::SlotLoad(_) | Op::If { .. }
        )
}

fn is_barrier(op: &Op) -> bool {
    matches!(op, Op::Barrier { .. })
}
