//! Lets a marked loop draw random numbers in any order, by making each a function of where it is drawn.
//!
//!     parallel for i { x = rand; y = rand }   =>   key = rand; parallel for i { x = f(key, 2 * i); y = f(key, 2 * i + 1) }
//!
//! An inner loop takes a number in the same way, and uses it as its own key. So the results depend on the seed,
//! and on neither the threads nor the shape of a launch. It runs once calls are inlined.
//!
//! A loop that `sweeps::streams` has given streams keeps them on the host. For a device, it has its key from there.

use fauve_ir::{
    Argument, Binary, BoxPart, Builder, Constant, Function, Instruction, Module, Op, Operand, Region, Scalar,
    Service, Source, Terminator, Type, Unary, ValueId,
};
use rustc_hash::FxHashMap;

use crate::Options;
use crate::effects::{Summaries, contains};
use crate::sweeps::stream_of;

pub(crate) fn count_draws(module: &mut Module, options: &Options) {
    let summaries = &Summaries::of(module);
    for function in module.functions.values_mut().filter(|function| contains(&function.body, &is_draw)) {
        let mut body = std::mem::take(&mut function.body);
        let mut builder = Builder::new(std::mem::take(function));
        find_loops(&mut builder, &mut body, (options, summaries));
        *function = Function { body, ..builder.function };
    }
}

fn is_draw(op: &Op) -> bool {
    matches!(op, Op::Service(service) if matches!(draw_name(service), "rand" | "randn" | "random_column"))
}

/// The same for the program's stream and for an iteration's.
fn draw_name(service: &Service) -> &str {
    service.name.strip_prefix(fauve_ir::sweep::OF_ITERATION).unwrap_or(&service.name)
}

/// Replaces the streams of a loop that is meant for a device, unless something other than a draw needs them.
fn replace_streams(builder: &mut Builder, body: &mut Region, summaries: &Summaries) {
    let Some((position, key, counter)) = stream_of(body) else { return };
    let begin = body.instructions.remove(position);
    let keeps_them = |op: &Op| match op {
        Op::Service(service) => service.is_of_iteration() && !is_draw(op),
        op => matches!(op, Op::Call { .. }) && summaries.own(op).writes,
    };
    if contains(body, &keeps_them) {
        return body.instructions.insert(position, begin);
    }
    Stream { key, counter, each_pass: takers(body), taken: 0 }.rewrite(builder, body);
}

fn is_drawing_loop(op: &Op) -> bool {
    matches!(op, Op::For(_) | Op::Loop { .. }) && op.regions().any(|body| contains(body, &is_draw))
}

/// How many numbers one pass through a region may take.
fn takers(region: &Region) -> i64 {
    let of = |op: &Op| if is_draw(op) || is_drawing_loop(op) { 1 } else { op.regions().map(takers).sum() };
    region.instructions.iter().map(|instruction| of(&instruction.op)).sum()
}

fn find_loops(builder: &mut Builder, region: &mut Region, (options, summaries): (&Options, &Summaries)) {
    for mut instruction in std::mem::take(&mut region.instructions) {
        let source = if let Op::For(counted) = &instruction.op { counted.parallel.as_ref() } else { None };
        let is_marked = source.is_some_and(|parallel| {
            parallel.source == Source::Directive
                || parallel.source == Source::Parfor && options.target.is_gpu()
        });
        if is_marked
            && let Op::For(counted) = &mut instruction.op
            && stream_of(&counted.body).is_some()
        {
            replace_streams(builder, &mut counted.body, summaries);
        } else if is_marked && is_drawing_loop(&instruction.op) {
            let is_of_iteration = |op: &Op| matches!(op, Op::Service(service) if service.is_of_iteration());
            let is_in_stream = instruction.op.regions().any(|body| contains(body, &is_of_iteration));
            builder.origin = instruction.origin.clone();
            builder.open_detached();
            let key = crate::sweeps::draw_key(builder, if is_in_stream { "iteration_rand" } else { "rand" });
            region.instructions.extend(builder.close(Terminator::Unreachable).instructions);
            rewrite_loop(builder, &mut instruction.op, key);
        } else {
            instruction.op.regions_mut().for_each(|inner| find_loops(builder, inner, (options, summaries)));
        }
        region.instructions.push(instruction);
    }
}

fn rewrite_loop(builder: &mut Builder, op: &mut Op, key: ValueId) {
    let (body, counter) = match op {
        Op::For(counted) => {
            let counter = counted.body.params[0];
            (&mut counted.body, counter)
        }
        Op::Loop { initial, body } => {
            let [counter, next] = [(); 2].map(|()| builder.function.new_value(Type::INDEX));
            initial.push(builder.index(0));
            body.params.push(counter);
            let op = Op::Binary(Binary::Add, counter, builder.index(1));
            body.instructions.insert(0, Instruction { results: vec![next], op, origin: None });
            if let Terminator::Yield(values) = &mut body.end {
                values.push(next);
            }
            (body, counter)
        }
        _ => unreachable!("it is a loop"),
    };
    Stream { key, counter, each_pass: takers(body), taken: 0 }.rewrite(builder, body);
}

struct Stream {
    key: ValueId,
    counter: ValueId,
    each_pass: i64,
    taken: i64,
}

impl Stream {
    fn rewrite(&mut self, builder: &mut Builder, region: &mut Region) {
        let mut same: FxHashMap<ValueId, ValueId> = FxHashMap::default();
        // For the box that a column came in, its buffer and its length.
        let mut columns = FxHashMap::default();
        for mut instruction in std::mem::take(&mut region.instructions) {
            builder.origin = instruction.origin.clone();
            builder.open_detached();
            let result = instruction.results.first().copied();
            let replacement = match &mut instruction.op {
                Op::Service(service) if draw_name(service) == "random_column" => {
                    let key = self.take(builder);
                    let made = column(builder, service, key);
                    columns.insert(result, made);
                    Some(made.0)
                }
                Op::Service(service) if matches!(draw_name(service), "rand" | "randn") => {
                    let bits = self.take(builder);
                    Some(if draw_name(service) == "rand" {
                        uniform(builder, bits)
                    } else {
                        normal(builder, bits)
                    })
                }
                Op::Inspect(boxed, part) => columns.get(&Some(*boxed)).map(|&(buffer, length)| match part {
                    BoxPart::Data => buffer,
                    _ => length,
                }),
                op if is_drawing_loop(op) => {
                    let key = self.take(builder);
                    rewrite_loop(builder, op, key);
                    None
                }
                op => {
                    op.regions_mut().for_each(|inner| self.rewrite(builder, inner));
                    None
                }
            };
            region.instructions.extend(builder.close(Terminator::Unreachable).instructions);
            match result.zip(replacement) {
                Some(pair) => same.extend([pair]),
                None => region.instructions.push(instruction),
            }
        }
        region.rename(&same);
    }

    /// The next 64 bits.
    fn take(&mut self, builder: &mut Builder) -> ValueId {
        let (each_pass, taken) = (builder.index(self.each_pass), builder.index(self.taken));
        self.taken += 1;
        let earlier = builder.binary(Binary::Mul, self.counter, each_pass);
        let position = builder.binary(Binary::Add, earlier, taken);
        bits_at(builder, self.key, position)
    }
}

fn bits_at(builder: &mut Builder, key: ValueId, position: ValueId) -> ValueId {
    let position = builder.convert(position, Scalar::U64);
    builder.binary(Binary::Threefry, key, position)
}

/// What `random_column(length, is_normal)` gives, and that length.
fn column(builder: &mut Builder, service: &Service, key: ValueId) -> (ValueId, ValueId) {
    let [Argument::Values(operands)] = &service.arguments[..] else {
        unreachable!("the library passes values")
    };
    let [Operand::View(length), Operand::View(is_normal)] = &operands[..] else {
        unreachable!("they are scalars")
    };
    let length = builder.convert(length.data, Scalar::Index);
    builder.open();
    let position = builder.counter(length);
    let bits = bits_at(builder, key, position);
    let (if_normal, otherwise) = (normal(builder, bits), uniform(builder, bits));
    let element = builder.select(is_normal.data, if_normal, otherwise);
    let body = builder.close(Terminator::Yield(vec![element]));
    (builder.push(Op::Generate { extents: vec![length], body }, &[Type::Buffer(Scalar::F64)])[0], length)
}

/// The middle of one of `2^width` equal parts of the interval from 0 to 1, chosen by the bits above `dropped`.
fn fraction(builder: &mut Builder, bits: ValueId, dropped: i64, width: i32) -> ValueId {
    let (shift, mask) = (
        builder.index(-dropped),
        builder.constant(Type::Scalar(Scalar::U64), Constant::Whole((1 << width) - 1)),
    );
    let shifted = builder.binary(Binary::Shift, bits, shift);
    let kept = builder.binary(Binary::And, shifted, mask);
    let (part, half, scale) =
        (builder.convert(kept, Scalar::F64), builder.f64(0.5), builder.f64(0.5f64.powi(width)));
    let middle = builder.binary(Binary::Add, part, half);
    builder.binary(Binary::Mul, middle, scale)
}

fn uniform(builder: &mut Builder, bits: ValueId) -> ValueId {
    fraction(builder, bits, 12, 52)
}

/// By the method of Box and Muller.
fn normal(builder: &mut Builder, bits: ValueId) -> ValueId {
    let (tail, turn) = (fraction(builder, bits, 32, 32), fraction(builder, bits, 0, 32));
    let (logarithm, factor, circle) =
        (builder.unary(Unary::Log, tail), builder.f64(-2.0), builder.f64(std::f64::consts::TAU));
    let (square, angle) =
        (builder.binary(Binary::Mul, factor, logarithm), builder.binary(Binary::Mul, circle, turn));
    let (radius, cosine) = (builder.unary(Unary::Sqrt, square), builder.unary(Unary::Cos, angle));
    builder.binary(Binary::Mul, radius, cosine)
}
