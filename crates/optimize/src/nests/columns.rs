//! Merges two sweeps over the columns, where the second reads only the column that the first has just made.
//! That column is then still in the cache. If it is short and nothing else reads it, it is never stored.
//!
//!     for n (j) { y[:, j] = .. }  for n (j) { .. y[:, j] }     =>     for n (j) { y[:] = ..  .. y[:] }

use fauve_ir::{For, Instruction, Module, Op, Position, Region, Role, Source, Terminator, ValueId};
use rustc_hash::FxHashMap;

use crate::access::{Definitions, Versions};
use crate::effects::{Summaries, contains, is_arithmetic, is_loop, size};

/// The most elements of a column that lives on the stack.
const SHORT: i64 = 512;
const LARGEST_BODY: usize = 400;

pub(crate) fn merge_column_sweeps(module: &mut Module) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut() {
        if !contains(&function.body, &|op| matches!(op, Op::For(counted) if is_sweep(counted))) {
            continue;
        }
        let (definitions, uses) = (&Definitions::of(function), &function.body.use_counts());
        Merger { definitions, summaries, uses }.region(&mut function.body);
    }
}

struct Merger<'a> {
    definitions: &'a Definitions,
    summaries: &'a Summaries,
    uses: &'a FxHashMap<ValueId, usize>,
}

fn is_sweep(counted: &For) -> bool {
    let Some(parallel) = counted.parallel.as_ref().filter(|parallel| parallel.source == Source::Derived)
    else {
        return false;
    };
    parallel.roles.as_ref().is_some_and(|roles| roles.iter().all(|&role| role == Role::Sliced))
        && contains(&counted.body, &is_loop)
        && size(&counted.body) <= LARGEST_BODY
}

fn uses_in(region: &Region, wanted: ValueId) -> usize {
    let mut count = 0;
    region.for_each_use(&mut |value| count += usize::from(value == wanted));
    count
}

impl Merger<'_> {
    fn region(&self, region: &mut Region) {
        let mut done: Vec<Instruction> = Vec::new();
        for mut instruction in std::mem::take(&mut region.instructions) {
            instruction.op.regions_mut().for_each(|inner| self.region(inner));
            let is_passed = |other: &Instruction| {
                is_arithmetic(&other.op) || matches!(other.op, Op::Allocate { .. } | Op::Comment { .. })
            };
            if let Some(previous) = done.iter().rposition(|other| !is_passed(other))
                && let (Op::For(first), Op::For(second)) = (&done[previous].op, &instruction.op)
                && self.may_merge(first, &done[previous].results, second)
            {
                let first = done.remove(previous);
                instruction = self.merged(first, instruction, &done);
                // What `definitions` knows of its subscripts is out of date, so it merges no further.
                done.push(instruction);
                region.instructions.append(&mut done);
                continue;
            }
            done.push(instruction);
        }
        region.instructions.append(&mut done);
    }

    fn may_merge(&self, first: &For, made: &[ValueId], second: &For) -> bool {
        if !(is_sweep(first) && is_sweep(second) && self.definitions.equal(first.count, second.count)) {
            return false;
        }
        let is_in_column = |at: &Position, counted: &For| {
            at.subscripts.len() > 1
                && at.subscripts.last() == Some(&counted.body.params[0])
                && self.definitions.equal(at.extents[at.extents.len() - 1], counted.count)
        };
        let passes_by_columns = |(position, &array): (usize, &ValueId)| {
            let mut loads = 0;
            second.body.walk(&mut |inner| {
                loads += usize::from(matches!(&inner.op, Op::Load { buffer, at } if *buffer == array && is_in_column(at, second)));
            });
            let is_made_by_columns = |versions: Versions| {
                versions.accesses.iter().all(|access| access.at.is_some_and(|at| is_in_column(at, first)))
            };
            loads == uses_in(&second.body, array)
                && (loads == 0 || Versions::carried(&first.body, position).is_some_and(is_made_by_columns))
        };
        let (before, after) = (self.summaries.region(&first.body), self.summaries.region(&second.body));
        // The errors of the two must not trade places.
        (before | after).only_fails()
            && !(before.fails && after.fails)
            && second.initial.iter().all(|array| !made.contains(array) && uses_in(&first.body, *array) == 0)
            && made.iter().any(|&array| uses_in(&second.body, array) > 0)
            && made.iter().enumerate().all(passes_by_columns)
    }

    /// `earlier` are the instructions before them.
    fn merged(&self, first: Instruction, second: Instruction, earlier: &[Instruction]) -> Instruction {
        let (Op::For(mut maker), Op::For(mut reader)) = (first.op, second.op) else {
            unreachable!("both are sweeps")
        };
        let mut results = first.results;
        let mut renamed: FxHashMap<ValueId, ValueId> =
            results.iter().copied().zip(maker.body.end.values().iter().copied()).collect();
        renamed.insert(reader.body.params[0], maker.body.params[0]);
        for position in (0..results.len()).rev() {
            let is_private =
                self.uses.get(&results[position]) == Some(&uses_in(&reader.body, results[position]));
            if is_private && let Some(allocation) = self.column(&maker, position, earlier) {
                let mut versions =
                    Versions::carried(&maker.body, position).expect("it is made by columns").all;
                versions.insert(results.remove(position));
                for body in [&mut maker.body, &mut reader.body] {
                    body.walk_mut(&mut |inner| match &mut inner.op {
                        Op::Load { buffer, at } | Op::Store { buffer, at, .. }
                            if versions.contains(buffer) =>
                        {
                            at.subscripts.pop();
                            at.extents.pop();
                        }
                        _ => {}
                    });
                }
                maker.initial.remove(position);
                let column = vec![maker.body.params.remove(position + 1)];
                maker
                    .body
                    .instructions
                    .insert(0, Instruction { results: column, op: allocation, origin: first.origin.clone() });
                let mut yielded = maker.body.end.values().to_vec();
                yielded.remove(position);
                maker.body.end = Terminator::Yield(yielded);
            }
        }
        reader.body.rename(&renamed);
        maker.initial.append(&mut reader.initial);
        maker.body.params.extend(&reader.body.params[1..]);
        maker.body.instructions.append(&mut reader.body.instructions);
        maker.body.end = Terminator::Yield([maker.body.end.values(), reader.body.end.values()].concat());
        maker.parallel = Some(crate::construct::with_roles(vec![Role::Sliced; maker.initial.len()]));
        results.extend(second.results);
        Instruction { results, op: Op::For(maker), origin: second.origin }
    }

    /// The allocation of one column, if the carried array at this position is fresh and has short ones.
    fn column(&self, maker: &For, position: usize, earlier: &[Instruction]) -> Option<Op> {
        let array = maker.initial[position];
        let fresh = earlier.iter().rev().find(|other| other.results == [array])?;
        let Op::Allocate { ref extents, zeroed, storage } = fresh.op else { return None };
        let (&columns, height) = extents.split_last()?;
        let is_short = self.definitions.elements(height).is_some_and(|elements| elements <= SHORT);
        (is_short
            && !height.is_empty()
            && self.definitions.equal(columns, maker.count)
            && self.uses[&array] == 1)
            .then(|| Op::Allocate { extents: height.to_vec(), zeroed, storage })
    }
}
