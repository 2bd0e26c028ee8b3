//! Leaves an array unset where the loops that follow assign every element before reading any.
//!
//!     y = generate n { 0 }                        y = allocate n
//!     y = for n [y] (i, y) { store y[i] }    =>   y = for n [y] (i, y) { store y[i] }

use fauve_ir::{Function, Module, Op, Region, Scalar, Storage, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::access::{Access, Definitions, Polynomial, Versions};

pub(crate) fn drop_overwritten_fills(module: &mut Module) {
    for function in module.functions.values_mut() {
        let overwritten = overwritten(function);
        if !overwritten.is_empty() {
            leave_unset(&mut function.body, &overwritten);
        }
    }
}

fn filled_extents(op: &Op) -> Option<&Vec<ValueId>> {
    match op {
        Op::Allocate { extents, zeroed: true, .. } => Some(extents),
        Op::Generate { extents, body } if body.instructions.is_empty() && body.end.values().len() == 1 => {
            Some(extents)
        }
        _ => None,
    }
}

fn overwritten(function: &Function) -> FxHashSet<ValueId> {
    let (definitions, uses) = (Definitions::of(function), function.body.use_counts());
    let mut fills = FxHashMap::default();
    // Each use must be such a loop; there are several when a loop has a version without checks.
    let mut overwriting: FxHashMap<ValueId, usize> = FxHashMap::default();
    function.body.walk(&mut |instruction| {
        if let Some(extents) = filled_extents(&instruction.op) {
            fills.insert(instruction.results[0], extents);
        }
        let Op::For(counted) = &instruction.op else { return };
        for (position, fill) in counted.initial.iter().enumerate() {
            let is_local =
                counted.parallel.as_ref().is_some_and(|parallel| parallel.local.contains(&position));
            let Some(extents) =
                fills.get(fill).filter(|_| !is_local && function.scalar_of(*fill) != Scalar::Box)
            else {
                continue;
            };
            // A second variable starts as a copy, and C compilers warn of copying an unset array on the stack.
            let is_fixed = extents.iter().all(|&extent| function.whole(extent).is_some());
            if is_fixed && counted.initial[..position].contains(fill) {
                continue;
            }
            let coverage = Coverage {
                definitions: &definitions,
                outermost: counted.body.params[0],
                elements: definitions.product(extents),
            };
            if Versions::carried(&counted.body, position)
                .is_some_and(|versions| coverage.is_complete(&versions.accesses))
            {
                *overwriting.entry(*fill).or_default() += 1;
            }
        }
    });
    overwriting.into_iter().filter(|(fill, loops)| uses[fill] == *loops).map(|(fill, _)| fill).collect()
}

fn leave_unset(region: &mut Region, overwritten: &FxHashSet<ValueId>) {
    for instruction in &mut region.instructions {
        if let Some(extents) =
            filled_extents(&instruction.op).filter(|_| overwritten.contains(&instruction.results[0]))
        {
            instruction.op = Op::Allocate { extents: extents.clone(), zeroed: false, storage: Storage::Heap };
        }
        instruction.op.regions_mut().for_each(|inner| leave_unset(inner, overwritten));
    }
}

struct Coverage<'a> {
    definitions: &'a Definitions,
    outermost: ValueId,
    elements: Polynomial,
}

impl Coverage<'_> {
    fn is_complete(&self, accesses: &[Access]) -> bool {
        let slices: FxHashSet<_> = accesses.iter().filter_map(|access| self.slice(access)).collect();
        let completes = |(layout, _): &(Vec<Option<i64>>, _)| {
            let needed = layout.iter().flatten().product::<i64>();
            slices.iter().filter(|(other, _)| other == layout).count() as i64 == needed
        };
        // Slices of one layout are only comparable in one shape.
        let shapes: FxHashSet<_> = accesses.iter().map(|access| access.at.map(|at| &at.extents)).collect();
        accesses.iter().all(|access| access.stores) && shapes.len() == 1 && slices.iter().any(completes)
    }

    /// For a store that runs through whole axes: the extents of the other axes, and its subscripts on them.
    fn slice(&self, access: &Access) -> Option<(Vec<Option<i64>>, Vec<i64>)> {
        let definitions = self.definitions;
        let at = access
            .at
            .filter(|at| !access.conditional && definitions.product(&at.extents) == self.elements)?;
        let mut unused = [&[self.outermost], &access.counters[..]].concat();
        let (mut layout, mut subscripts) = (Vec::new(), Vec::new());
        for (&subscript, &extent) in at.subscripts.iter().zip(&at.extents) {
            if let Some(position) = unused.iter().position(|&counter| counter == subscript) {
                definitions.equal(definitions.count(unused.remove(position))?, extent).then_some(())?;
                layout.push(None);
            } else {
                let (subscript, extent) = (definitions.whole(subscript)?, definitions.whole(extent)?);
                (0..extent).contains(&subscript).then_some(())?;
                subscripts.push(subscript);
                layout.push(Some(extent));
            }
        }
        let runs = |&counter: &ValueId| {
            definitions.count(counter).and_then(|count| definitions.whole(count)) > Some(0)
        };
        unused.iter().all(runs).then_some((layout, subscripts))
    }
}
