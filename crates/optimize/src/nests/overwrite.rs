//! Before a nest overwrites a block of an array that may be shared, copies only what lies around the block.
//!
//!     v = nest [u] { interior }     =>     w = service overwrite [u, interior]   v = nest [w] { interior }
//!
//! So `next = now; next(2:end-1) = ...` and `old = now; now = next` cost a border, however the arrays rotate.
//! Of a new array of zeros, likewise, only the border is cleared.

use fauve_ir::{Argument, Effect, For, Function, Instruction, Module, Op, Region, Scalar, Service, ValueId};
use rustc_hash::FxHashSet;

use super::any_instruction;
use crate::Options;
use crate::access::{Access, Definitions, Polynomial, Versions};
use crate::effects::{exits, is_parallel};
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};

/// A smaller array may live on the stack, and is copied in no time.
const SMALL: i64 = 4096;
/// `fv_overwrite` takes this many axes.
const RANK: usize = 3;

pub(crate) fn spare_overwritten_copies(module: &mut Module, options: &Options) {
    for function in module.functions.values_mut() {
        let mut sparer = Sparer {
            definitions: &Definitions::of(function),
            shared: maybe_shared(function),
            zeros: Default::default(),
        };
        if !options.target.is_gpu() {
            sparer.zeros = sparer.overwritten_zeros(function);
        }
        if any_instruction(function, |instruction| !sparer.blocks(function, instruction).is_empty()) {
            *function = rebuild(function, &mut sparer);
        }
    }
}

/// The buffers that have another use, or that a loop carries on from one that has.
fn maybe_shared(function: &Function) -> FxHashSet<ValueId> {
    let uses = function.body.use_counts().into_iter();
    let repeated = uses.filter(|&(value, count)| count > 1 && function.type_of(value).is_buffer());
    let mut shared: FxHashSet<ValueId> = repeated.map(|(value, _)| value).collect();
    function.body.walk(&mut |Instruction { op, .. }| {
        if let (Some((_, params)), Some(body)) = (op.carried(), op.regions().next()) {
            let carries_shared =
                |(&param, next): (&ValueId, &ValueId)| shared.contains(next).then_some(param);
            let found: Vec<ValueId> =
                params.iter().zip(body.end.values()).filter_map(carries_shared).collect();
            shared.extend(found);
        }
    });
    shared
}

/// The extent, the first subscript and the count along one axis.
type Axis = (ValueId, Polynomial, ValueId);

struct Sparer<'a> {
    definitions: &'a Definitions,
    shared: FxHashSet<ValueId>,
    /// The new arrays of zeros whose only use is such a nest.
    zeros: FxHashSet<ValueId>,
}

impl Sparer<'_> {
    fn overwritten_zeros(&self, function: &Function) -> FxHashSet<ValueId> {
        let mut zeros = FxHashSet::default();
        let mut search = |region: &Region| {
            let mut fresh = Vec::new();
            for instruction in &region.instructions {
                match &instruction.op {
                    Op::Allocate { zeroed: true, .. } => fresh.push(instruction.results[0]),
                    Op::For(nest) => {
                        let is_fresh = |array| fresh.contains(&array) && !self.shared.contains(&array);
                        let blocks = self.blocks_of(function, nest, is_fresh);
                        zeros.extend(blocks.into_iter().map(|(position, _)| nest.initial[position]));
                    }
                    _ => {}
                }
            }
        };
        search(&function.body);
        function.body.walk(&mut |instruction| instruction.op.regions().for_each(&mut search));
        zeros
    }

    /// The carried position of each array that the instruction overwrites a block of, without reading it.
    fn blocks(&self, function: &Function, instruction: &Instruction) -> Vec<(usize, Vec<Axis>)> {
        let Op::For(nest) = &instruction.op else { return Vec::new() };
        self.blocks_of(function, nest, |array| self.shared.contains(&array) || self.zeros.contains(&array))
    }

    fn blocks_of(
        &self,
        function: &Function,
        nest: &For,
        matters: impl Fn(ValueId) -> bool,
    ) -> Vec<(usize, Vec<Axis>)> {
        let block = |(position, &array): (usize, &ValueId)| {
            (matters(array) && function.scalar_of(array) != Scalar::Box).then_some(())?;
            let accesses = Versions::carried(&nest.body, position)?.accesses;
            (accesses.iter().all(|access| access.stores) && !exits(&nest.body)).then_some(())?;
            Some((position, accesses.iter().find_map(|store| self.block(nest, store))?))
        };
        nest.initial.iter().enumerate().filter_map(block).collect()
    }

    fn block(&self, nest: &For, store: &Access) -> Option<Vec<Axis>> {
        let (definitions, first) = (self.definitions, nest.body.params[0]);
        let at = store.at.filter(|_| !store.conditional)?;
        let mut unused = [&[first], &store.counters[..]].concat();
        let mut axis = |(&subscript, &extent): (&ValueId, &ValueId)| {
            let subscript = definitions.polynomial(subscript);
            let counter = unused
                .remove(unused.iter().position(|&counter| subscript.atoms().any(|atom| atom == counter))?);
            let ((slope, start), count) = (subscript.split(counter), definitions.count(counter)?);
            let is_fixed = definitions.is_invariant(&start, first)
                && [extent, count].iter().all(|&value| definitions.precedes(value, first));
            (slope.as_constant() == Some(1) && is_fixed).then_some((extent, start, count))
        };
        let axes = at
            .subscripts
            .iter()
            .zip(&at.extents)
            .filter(|(_, extent)| definitions.whole(**extent) != Some(1));
        let axes: Vec<Axis> = axes.map(&mut axis).collect::<Option<_>>()?;
        let counts: Vec<ValueId> = axes.iter().map(|&(.., count)| count).collect();
        let is_large = definitions.elements(&counts).is_none_or(|elements| elements > SMALL)
            && definitions.elements(&at.extents).is_none_or(|elements| elements > SMALL);
        (unused.is_empty() && axes.len() <= RANK && is_large).then_some(axes)
    }
}

impl<'a> Rewrite<'a> for Sparer<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if rebuild.in_rare_branch() {
            return rebuild.copy(&mut Verbatim, instruction);
        }
        if let Op::Allocate { extents, storage, .. } = &instruction.op
            && self.zeros.contains(&instruction.results[0])
        {
            let unset = Op::Allocate { extents: extents.clone(), zeroed: false, storage: *storage };
            return rebuild.copy_plain(unset, &instruction.results);
        }
        let blocks = self.blocks(rebuild.source, instruction);
        let (Op::For(nest), false) = (&instruction.op, blocks.is_empty()) else {
            return match is_parallel(&instruction.op) {
                true => rebuild.copy(&mut Verbatim, instruction),
                false => rebuild.copy(self, instruction),
            };
        };
        let mut initial = rebuild.values(&nest.initial);
        for (position, axes) in blocks {
            let service =
                if self.zeros.contains(&nest.initial[position]) { "clear_border" } else { "overwrite" };
            initial[position] = prepare(rebuild, service, initial[position], &axes);
        }
        let count = rebuild.value(nest.count);
        let results = rebuild.new_for(count, initial, nest.parallel.clone(), |rebuild, counter, carried| {
            rebuild.bind_all(&nest.body.params, &[&[counter], &carried[..]].concat());
            rebuild.splice(&mut Verbatim, &nest.body)
        });
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

fn prepare(rebuild: &mut Rebuild, service: &str, array: ValueId, axes: &[Axis]) -> ValueId {
    let mut arguments = vec![Argument::Consumed(array)];
    for axis in 0..RANK {
        let numbers = match axes.get(axis) {
            Some((extent, start, count)) => {
                [rebuild.value(*extent), rebuild.evaluate(start), rebuild.value(*count)]
            }
            None => [1, 0, 1].map(|number| rebuild.builder.index(number)),
        };
        arguments.extend(numbers.map(Argument::Plain));
    }
    let service = Service { name: service.into(), arguments, effect: Effect::Read, can_fail: true };
    let ty = rebuild.builder.function.type_of(array);
    rebuild.builder.push(Op::Service(Box::new(service)), &[ty])[0]
}
