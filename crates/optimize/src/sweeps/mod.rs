//! What a `parfor` needs beyond being a parallel loop: random streams, workers, and a bar of its progress.

mod progress;
mod streams;
mod workers;

use cranelift_entity::EntitySet;
use fauve_ir::{Builder, Function, FunctionId, Instruction, Module, Op, Region, Source, Terminator, sweep};

pub use self::progress::{mark_for_progress, report_progress};
pub(crate) use self::streams::{draw_key, split_streams, stream_of};
pub(crate) use self::workers::outline_workers;

fn source_of(op: &Op) -> Option<Source> {
    let Op::For(counted) = op else { return None };
    counted.parallel.as_ref().map(|parallel| parallel.source)
}

/// Where the worker's side starts, if this region has the two sides of a sweep.
fn chunk_start(region: &Region) -> Option<usize> {
    region.instructions.iter().position(|instruction| instruction.op.calls_service(sweep::CHUNK))
}

fn callees(region: &Region) -> Vec<FunctionId> {
    let mut found = Vec::new();
    region.walk(&mut |instruction| {
        if let Op::Call { function, .. } = instruction.op {
            found.push(function);
        }
    });
    found
}

/// These functions, and all that they may call.
fn reached_from(module: &Module, mut pending: Vec<FunctionId>) -> EntitySet<FunctionId> {
    let mut reached = EntitySet::new();
    while let Some(function) = pending.pop() {
        if reached.insert(function) {
            pending.extend(callees(&module.functions[function].body));
        }
    }
    reached
}

/// The functions that may run inside the regions that `pick` accepts, given the operation that owns each.
fn called_within(module: &Module, pick: impl Fn(&Op, &Region) -> bool) -> EntitySet<FunctionId> {
    let mut called = Vec::new();
    for function in module.functions.values() {
        function.body.walk(&mut |Instruction { op, .. }| {
            called.extend(op.regions().filter(|region| pick(op, region)).flat_map(callees));
        });
    }
    reached_from(module, called)
}

/// Lets `change` edit a function's body, with a builder for new instructions.
fn edit(function: &mut Function, change: impl FnOnce(&mut Builder, &mut Region)) {
    let mut body = std::mem::take(&mut function.body);
    let mut builder = Builder::new(std::mem::take(function));
    change(&mut builder, &mut body);
    *function = Function { body, ..builder.function };
}

/// The instructions that `make` adds, and what it gives.
fn snippet<T>(builder: &mut Builder, make: impl FnOnce(&mut Builder) -> T) -> (Vec<Instruction>, T) {
    builder.open_detached();
    let made = make(builder);
    (builder.close(Terminator::Unreachable).instructions, made)
}

/// Answers at compile time whether the sweeps of a region are inside an iteration.
fn decide_nesting(builder: &mut Builder, region: &mut Region, is_nested: bool) {
    region.walk_mut(&mut |instruction| {
        if instruction.op.calls_service(sweep::IS_NESTED) {
            instruction.op = Op::Unary(fauve_ir::Unary::Not, builder.bool(!is_nested));
        }
    });
}
