//! Estimates a loop's work, for the run-time choice between the host and the device.

use fauve_ir::{Binary, Builder, Effect, For, Function, Op, Position, Region, Scalar, Type, Unary, ValueId};

use crate::bounds::Bounds;
use crate::code::device_call;

/// What a loop is taken to run for when its count cannot be known beforehand.
const UNKNOWN_TRIPS: f64 = 16.0;
/// The cost of `exp` and its kin, in additions.
const TRANSCENDENTAL: f64 = 12.0;
/// Below this many additions a launch takes longer than the work.
const TRIVIAL_WORK: f64 = 20_000.0;
/// An array of at most this many elements costs little to fetch.
const TRIVIAL_ELEMENTS: i64 = 4096;

/// The work of the whole loop in additions, as an `F64`.
pub fn work(builder: &mut Builder, counted: &For) -> ValueId {
    loop_work(builder, &mut Bounds::of(counted), Some(counted.count), &counted.body)
}

fn loop_work(builder: &mut Builder, bounds: &mut Bounds, count: Option<ValueId>, body: &Region) -> ValueId {
    let trips = match count.and_then(|count| bounds.most(builder, count)) {
        Some(most) => builder.convert(most, Scalar::F64),
        None => builder.f64(UNKNOWN_TRIPS),
    };
    let mut loops = Vec::new();
    let straight = straight_work(body, &mut loops);
    let mut each = builder.f64(straight);
    for (count, body) in loops {
        let inner = loop_work(builder, bounds, count, body);
        each = builder.binary(Binary::Add, each, inner);
    }
    builder.binary(Binary::Mul, trips, each)
}

/// The work outside loops, which are listed instead.
fn straight_work<'a>(region: &'a Region, loops: &mut Vec<(Option<ValueId>, &'a Region)>) -> f64 {
    let mut work = 0.0;
    for instruction in &region.instructions {
        match &instruction.op {
            Op::For(counted) => loops.push((Some(counted.count), &counted.body)),
            Op::Loop { body, .. } => loops.push((None, body)),
            op => work += weight(op) + op.regions().map(|inner| straight_work(inner, loops)).sum::<f64>(),
        }
    }
    work
}

fn weight(op: &Op) -> f64 {
    use Unary::*;
    match op {
        Op::Comment { .. } => 0.0,
        Op::Unary(Neg | Abs | Sign | Not | Floor | Ceil | Round | Fix | Real | Imag | Conj, _) => 1.0,
        Op::Unary(IsNan | IsInf | IsFinite | IsWhole, _) => 1.0,
        Op::Unary(Sqrt, _) | Op::Binary(Binary::Div | Binary::Mod | Binary::Rem, ..) => 4.0,
        Op::Unary(..) | Op::Binary(Binary::Pow | Binary::Atan2 | Binary::Hypot, ..) => TRANSCENDENTAL,
        Op::Load { .. } | Op::Store { .. } => 2.0,
        _ => 1.0,
    }
}

/// Whether the work and all the arrays are known to be too small to be worth a test at run time.
pub fn is_trivial(function: &Function, work: ValueId, body: &Region) -> bool {
    let work = function.constant(work).and_then(|work| work.as_f64());
    let mut is_trivial = work.is_some_and(|work| work < TRIVIAL_WORK);
    body.walk(&mut |instruction| {
        if let Op::Load { at, .. } | Op::Store { at, .. } = &instruction.op {
            is_trivial &= is_small(function, at);
        }
    });
    is_trivial
}

/// Whether the array around a position is known to cost little to fetch.
pub fn is_small(function: &Function, at: &Position) -> bool {
    let length = at.extents.iter().try_fold(1i64, |all, &extent| all.checked_mul(function.whole(extent)?));
    length.is_some_and(|length| length <= TRIVIAL_ELEMENTS)
}

/// The product of some `Index` values, as an `F64` so that it cannot overflow.
pub fn volume(builder: &mut Builder, counts: &[ValueId]) -> ValueId {
    let one = builder.f64(1.0);
    counts.iter().fold(one, |volume, &count| {
        let count = builder.convert(count, Scalar::F64);
        builder.binary(Binary::Mul, volume, count)
    })
}

/// What the runtime weighs before a loop.
pub struct Demand {
    /// How many threads of the host, and how many workers of the device, it could keep busy. All are `F64`.
    pub threads: ValueId,
    pub workers: ValueId,
    pub work: ValueId,
}

/// Tells the runtime which arrays the next question is about.
pub fn weigh(builder: &mut Builder, buffers: &[ValueId]) {
    for &buffer in buffers {
        if builder.function.constant(buffer).is_none() {
            builder.push(device_call("weigh", &[buffer], Effect::Write, false), &[]);
        }
    }
}

/// Whether one of those arrays is a GPU array.
pub fn device_is_asked_for(builder: &mut Builder) -> ValueId {
    builder.push(device_call("is_asked_for", &[], Effect::Write, false), &[Type::BOOL])[0]
}

/// Whether the work should go to the device. The runtime keeps a history for each `site`.
pub fn device_pays(builder: &mut Builder, site: i64, Demand { threads, workers, work }: Demand) -> ValueId {
    let arguments = [builder.index(site), threads, workers, work];
    builder.push(device_call("pays", &arguments, Effect::Write, false), &[Type::BOOL])[0]
}

/// Ends the host's turn, from which the runtime learns its speed.
pub fn host_is_done() -> Op {
    device_call("time_host", &[], Effect::Write, false)
}
