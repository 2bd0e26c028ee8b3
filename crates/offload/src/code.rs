//! Small tools for reading and writing IR.

use fauve_ir::{
    Argument, Binary, Builder, Effect, For, Function, FunctionId, Instruction, Module, Op, Parallel,
    Position, Region, Service, Source, Storage, Terminator, Type, ValueId,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// Every function of the device runtime has a name that starts so.
const DEVICE: &str = "device_";

/// A call of `fv_device_<name>` that borrows its arguments.
pub fn device_call(name: &str, arguments: &[ValueId], effect: Effect, can_fail: bool) -> Op {
    service(&format!("{DEVICE}{name}"), arguments, effect, can_fail)
}

/// In a kernel, a call of a function of `<math.h>`.
pub fn kernel_call(name: &str, arguments: &[ValueId]) -> Op {
    service(name, arguments, Effect::Pure, false)
}

fn service(name: &str, arguments: &[ValueId], effect: Effect, can_fail: bool) -> Op {
    let arguments = arguments.iter().copied().map(Argument::Plain).collect();
    Op::Service(Box::new(Service { name: name.into(), arguments, effect, can_fail }))
}

/// The name that `device_call` was given, if it made this operation.
pub fn device_call_name(op: &Op) -> Option<&str> {
    match op {
        Op::Service(service) => service.name.strip_prefix(DEVICE),
        _ => None,
    }
}

/// The instructions that `build` adds, and what it returns.
pub fn snippet<T>(builder: &mut Builder, build: impl FnOnce(&mut Builder) -> T) -> (Vec<Instruction>, T) {
    builder.open_detached();
    let result = build(builder);
    (builder.close(Terminator::Unreachable).instructions, result)
}

/// Changes a function's body with the help of a builder, which has no region open.
pub fn edit(function: &mut Function, change: impl FnOnce(&mut Builder, &mut Region)) {
    let mut body = std::mem::take(&mut function.body);
    let mut builder = Builder::new(std::mem::take(function));
    change(&mut builder, &mut body);
    *function = Function { body, ..builder.function };
}

pub fn yielding(instructions: Vec<Instruction>, values: Vec<ValueId>) -> Region {
    Region { params: Vec::new(), instructions, end: Terminator::Yield(values) }
}

pub fn allocate(builder: &mut Builder, ty: Type, extents: &[ValueId], zeroed: bool) -> ValueId {
    builder.push(Op::Allocate { extents: extents.to_vec(), zeroed, storage: Storage::Heap }, &[ty])[0]
}

/// Who made this loop parallel, if it is.
pub fn source(counted: &For) -> Option<Source> {
    counted.parallel.as_ref().filter(|parallel| parallel.roles.is_some()).map(|parallel| parallel.source)
}

pub fn is_parallel(op: &Op) -> bool {
    matches!(op, Op::For(counted) if source(counted).is_some())
}

/// Adds a loop with one carried value. `step` takes the counter and that value, and gives the next.
pub fn fold(
    builder: &mut Builder,
    count: ValueId,
    initial: ValueId,
    parallel: Option<Parallel>,
    step: impl FnOnce(&mut Builder, ValueId, ValueId) -> ValueId,
) -> ValueId {
    let ty = builder.function.type_of(initial);
    builder.open();
    let (counter, carried) = (builder.counter(count), builder.param(ty));
    let next = step(builder, counter, carried);
    let body = builder.close(Terminator::Yield(vec![next]));
    builder.push(Op::For(Box::new(For { count, initial: vec![initial], body, parallel })), &[ty])[0]
}

pub fn product(builder: &mut Builder, factors: &[ValueId]) -> ValueId {
    let product = factors.iter().copied().reduce(|left, right| builder.binary(Binary::Mul, left, right));
    product.unwrap_or_else(|| builder.index(1))
}

/// How many elements precede this one.
pub fn offset(builder: &mut Builder, at: &Position) -> ValueId {
    let mut offset = builder.index(0);
    for (&subscript, &extent) in at.subscripts.iter().zip(&at.extents).rev() {
        let scaled = builder.binary(Binary::Mul, offset, extent);
        offset = builder.binary(Binary::Add, scaled, subscript);
    }
    offset
}

pub fn in_vector(subscript: ValueId, length: ValueId) -> Position {
    Position { subscripts: vec![subscript], extents: vec![length] }
}

/// Whether `test` holds for this operation or for one nested in it.
pub fn contains(op: &Op, test: &impl Fn(&Op) -> bool) -> bool {
    test(op) || op.regions().any(|region| region_contains(region, test))
}

pub fn region_contains(region: &Region, test: &impl Fn(&Op) -> bool) -> bool {
    region.instructions.iter().any(|instruction| contains(&instruction.op, test))
}

/// Visits this region and every nested one, the inner ones first.
pub fn for_each_region_mut(region: &mut Region, visit: &mut impl FnMut(&mut Region)) {
    for instruction in &mut region.instructions {
        instruction.op.regions_mut().for_each(|inner| for_each_region_mut(inner, visit));
    }
    visit(region);
}

/// As `Region::rename`, where a replacement may have been replaced in its turn.
pub fn substitute(region: &mut Region, replacements: &FxHashMap<ValueId, ValueId>) {
    region.for_each_use_mut(&mut |value| {
        while let Some(&other) = replacements.get(value).filter(|&other| other != value) {
            *value = other;
        }
    });
}

/// Removes what does not lead to the values that a region yields, whatever its effect.
pub fn drop_unused(region: &mut Region) {
    let mut used: FxHashSet<ValueId> = region.end.values().iter().copied().collect();
    for instruction in std::mem::take(&mut region.instructions).into_iter().rev() {
        if instruction.results.iter().any(|result| used.contains(result)) {
            instruction.op.for_each_use(&mut |value| used.extend([value]));
            region.instructions.push(instruction);
        }
    }
    region.instructions.reverse();
}

/// The buffers that a region uses and does not define, in order of first use.
pub fn outer_buffers(region: &Region, type_of: impl Fn(ValueId) -> Type) -> Vec<ValueId> {
    let mut seen = region.defined();
    let mut buffers = Vec::new();
    region.for_each_use(&mut |value| {
        if type_of(value).is_buffer() && seen.insert(value) {
            buffers.push(value);
        }
    });
    buffers
}

/// The entry point and all that it calls.
pub fn reachable(module: &Module) -> Vec<FunctionId> {
    let mut found = vec![module.entry.function];
    let mut seen: FxHashSet<FunctionId> = found.iter().copied().collect();
    let mut next = 0;
    while let Some(&id) = found.get(next) {
        module.functions[id].body.walk(&mut |instruction| match instruction.op {
            Op::Call { function, .. } if seen.insert(function) => found.push(function),
            _ => {}
        });
        next += 1;
    }
    found
}
