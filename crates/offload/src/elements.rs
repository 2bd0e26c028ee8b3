//! Keeps the host from waiting for single elements in a time loop whose kernels make their arrays.
//!
//!     e = u(n); v = parallel for i { u(i) - e }   =>   v = parallel for i { u(i) - u(n) }
//!     w = store v(1) = v(2)                       =>   w = parallel for 1 { store v(1) = v(2) }

use fauve_ir::{
    Builder, For, Function, Instruction, Op, Parallel, Region, Role, Source, Terminator, Type, ValueId,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::code::{contains, is_parallel, outer_buffers, substitute};
use crate::cost::is_small;

/// The most instructions that every worker repeats for a value that the host would have computed.
const MOST_REPEATED: usize = 8;

pub fn keep_on_device(builder: &mut Builder, region: &mut Region) {
    for instruction in region.instructions.iter_mut().filter(|instruction| !is_parallel(&instruction.op)) {
        let is_loop = matches!(instruction.op, Op::For(_) | Op::Loop { .. });
        for inner in instruction.op.regions_mut() {
            keep_on_device(builder, inner);
            let made = if is_loop { made_by_kernels(&builder.function, inner) } else { FxHashSet::default() };
            if !made.is_empty() {
                load_in_kernels(builder, inner, &made);
                store_in_kernels(builder, inner, &made);
            }
        }
    }
}

/// The arrays of a loop's body that parallel loops make, and their versions, in this iteration or the last.
fn made_by_kernels(function: &Function, body: &Region) -> FxHashSet<ValueId> {
    let mut made = FxHashSet::default();
    for _ in 0..2 {
        for Instruction { results, op, .. } in &body.instructions {
            match op {
                Op::Store { buffer, .. } if made.contains(buffer) => made.extend(results),
                op if contains(op, &is_parallel) => {
                    made.extend(results.iter().filter(|&&result| function.type_of(result).is_buffer()))
                }
                _ => {}
            }
        }
        let carried = body.params.iter().rev().zip(body.end.values().iter().rev()).filter(|_| body.yields());
        made.extend(
            carried.filter(|(_, next)| made.contains(*next)).map(|(&param, _)| param).collect::<Vec<_>>(),
        );
    }
    made
}

fn touches_large(function: &Function, op: &Op, arrays: &FxHashSet<ValueId>) -> bool {
    matches!(op, Op::Load { buffer, at } | Op::Store { buffer, at, .. } if arrays.contains(buffer) && !is_small(function, at))
}

/// Only from arrays that the kernel reads anyway, so that none lives longer.
fn load_in_kernels(builder: &mut Builder, body: &mut Region, made: &FxHashSet<ValueId>) {
    for position in 0..body.instructions.len() {
        let (earlier, [Instruction { op, .. }, ..]) = body.instructions.split_at_mut(position) else {
            return;
        };
        let (true, Op::For(counted)) = (is_parallel(op), op) else { continue };
        let function = &mut builder.function;
        let read = outer_buffers(&counted.body, |value| function.type_of(value));
        let read = read.into_iter().filter(|buffer| made.contains(buffer)).collect();
        let mut code =
            Region { instructions: needed_by(function, earlier, &read, &counted.body), ..Region::default() };
        let mut renamed = FxHashMap::default();
        for result in code.instructions.iter_mut().flat_map(|instruction| &mut instruction.results) {
            let own = function.new_value_like(*result);
            renamed.insert(std::mem::replace(result, own), own);
        }
        counted.body.instructions.splice(0..0, code.instructions);
        substitute(&mut counted.body, &renamed);
    }
}

/// The instructions by which a body gets numbers from these arrays. Indices stay, since they shape its grid.
fn needed_by(
    function: &Function,
    earlier: &[Instruction],
    arrays: &FxHashSet<ValueId>,
    body: &Region,
) -> Vec<Instruction> {
    let (mut fetched, mut sources) = (FxHashSet::default(), Vec::new());
    for instruction @ Instruction { results, op, .. } in earlier {
        let is_fetched = match op {
            Op::Load { .. } => touches_large(function, op, arrays),
            op => op.is_arithmetic() && op.has_operand(|operand| fetched.contains(&operand)),
        };
        if is_fetched && function.type_of(results[0]) != Type::INDEX {
            fetched.insert(results[0]);
            sources.push(instruction);
        }
    }
    let mut wanted: FxHashSet<ValueId> = body.use_counts().into_keys().collect();
    let mut needed = Vec::new();
    for instruction in sources.into_iter().rev() {
        if wanted.contains(&instruction.results[0]) {
            instruction.op.for_each_operand(|&operand| wanted.extend([operand]));
            needed.insert(0, instruction.clone());
        }
    }
    if needed.len() <= MOST_REPEATED { needed } else { Vec::new() }
}

fn store_in_kernels(builder: &mut Builder, body: &mut Region, made: &FxHashSet<ValueId>) {
    let is_scalar_work = |instruction: &Instruction| {
        let op = &instruction.op;
        op.is_arithmetic() || matches!(op, Op::Load { .. } | Op::Store { .. } | Op::Comment { .. })
    };
    let uses = body.use_counts();
    let instructions = std::mem::take(&mut body.instructions);
    for run in instructions.chunk_by(|one, next| is_scalar_work(one) && is_scalar_work(next)) {
        let moved = is_scalar_work(&run[0]).then(|| with_one_worker(builder, run, made, &uses)).flatten();
        body.instructions.extend(moved.unwrap_or_else(|| run.to_vec()));
    }
}

/// The run, with all that depends on the arrays in a loop of one iteration, if the host needs no scalar of that.
fn with_one_worker(
    builder: &mut Builder,
    run: &[Instruction],
    arrays: &FxHashSet<ValueId>,
    uses: &FxHashMap<ValueId, usize>,
) -> Option<Vec<Instruction>> {
    let (mut own, mut on_host, mut body) = (FxHashSet::default(), Vec::new(), Region::default());
    // The first and the last version of each array that it stores to.
    let mut stored: Vec<(ValueId, ValueId)> = Vec::new();
    let mut replaced = FxHashSet::default();
    for instruction @ Instruction { results, op, .. } in run {
        if !touches_large(&builder.function, op, arrays) && !op.has_operand(|operand| own.contains(&operand))
        {
            // Coming first, it would change an array that the worker has yet to read.
            let overtakes = matches!(op, Op::Store { buffer, .. } if body.use_counts().contains_key(buffer));
            on_host.push((!overtakes).then(|| instruction.clone())?);
            continue;
        }
        // The worker stores in place.
        (!op.has_operand(|operand| replaced.contains(&operand))).then_some(())?;
        if let Op::Store { buffer, .. } = *op {
            replaced.insert(buffer);
            match stored.iter_mut().find(|(_, last)| *last == buffer) {
                Some((_, last)) => *last = results[0],
                None => stored.push((buffer, results[0])),
            }
        }
        own.extend(results);
        body.instructions.push(instruction.clone());
    }
    let (initial, results): (Vec<_>, Vec<_>) = stored.into_iter().unzip();
    let inside = body.use_counts();
    let is_private = |value: &ValueId| results.contains(value) || uses.get(value) == inside.get(value);
    (!initial.is_empty() && own.iter().all(is_private)).then_some(())?;

    let function = &mut builder.function;
    let mut twins = |values: &[ValueId]| -> Vec<ValueId> {
        values.iter().map(|&value| function.new_value_like(value)).collect()
    };
    let (params, last) = (twins(&initial), twins(&results));
    let renamed: FxHashMap<_, _> =
        initial.iter().chain(&results).copied().zip(params.iter().chain(&last).copied()).collect();
    body.end = Terminator::Yield(last);
    substitute(&mut body, &renamed);
    for result in body.instructions.iter_mut().flat_map(|instruction| &mut instruction.results) {
        *result = renamed.get(result).copied().unwrap_or(*result);
    }
    body.params = [vec![builder.function.new_value(Type::INDEX)], params].concat();
    builder.set_bounds(body.params[0], 0, 0);
    let origin = body.instructions[0].origin.clone();
    let parallel =
        Some(Parallel { roles: Some(vec![Role::Sliced; results.len()]), ..Parallel::new(Source::Derived) });
    let op = Op::For(Box::new(For { count: builder.index(1), initial, body, parallel }));
    on_host.push(Instruction { results, op, origin });
    Some(on_host)
}
