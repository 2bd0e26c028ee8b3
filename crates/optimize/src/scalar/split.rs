//! Carries a complex number or a tiny array through a loop as its real parts, which can then be reduced,
//! selected and held in vector lanes.
//!
//!     for n [z] (i, z) { yield z + w }     =>     for n [re z, im z] (i, x, y) { yield x + re w, y + im w }

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, Constant, Function, Instruction, Module, Op, Position, Scalar, Type, Unary, ValueId};

use super::definitions;
use crate::effects::{contains, is_arithmetic};
use crate::nests::any_instruction;
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

const MOST_ELEMENTS: usize = 8;

pub fn split_carried_values(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut splitter = Splitter { definitions: &definitions(function), is_inside: false };
        if any_instruction(function, |instruction| splitter.find(function, instruction).is_some()) {
            *function = rebuild(function, &mut splitter);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Parts {
    Whole,
    Complex,
    Elements(usize),
}

#[derive(Clone, Copy)]
struct Splitter<'a> {
    definitions: &'a SecondaryMap<ValueId, Option<&'a Op>>,
    is_inside: bool,
}

impl<'a> Splitter<'a> {
    /// A loop of plain arithmetic, and how each value that it carries comes apart.
    fn find(self, function: &Function, instruction: &'a Instruction) -> Option<Vec<Parts>> {
        let (initial, body, parallel) = match &instruction.op {
            Op::For(counted) => (&counted.initial, &counted.body, counted.parallel.as_ref()),
            Op::Loop { initial, body } => (initial, body, None),
            _ => return None,
        };
        let parts = |(&first, &next): (&ValueId, &ValueId)| match function.type_of(first) {
            Type::Scalar(Scalar::C32 | Scalar::C64) => Parts::Complex,
            Type::Buffer(Scalar::F32 | Scalar::F64) if parallel.is_none() => {
                let length = self.spelled_length(function, first);
                length
                    .filter(|_| length == self.spelled_length(function, next))
                    .map_or(Parts::Whole, Parts::Elements)
            }
            _ => Parts::Whole,
        };
        let parts: Vec<Parts> = initial.iter().zip(body.end.values()).map(parts).collect();
        let is_heavy = |op: &Op| match op {
            Op::Load { .. } | Op::Store { .. } | Op::Allocate { .. } | Op::Pack(_) => false,
            Op::If { .. } | Op::Check { .. } | Op::Comment { .. } => false,
            _ => !is_arithmetic(op),
        };
        // The clauses of a directive name the values as they are.
        let is_written = matches!(&instruction.op, Op::For(counted) if counted.is_marked());
        let splits = body.yields() && !is_written && parts.iter().any(|&parts| parts != Parts::Whole);
        (splits && !contains(body, &is_heavy)).then_some(parts)
    }

    /// The length of a tiny array that was just put together element by element.
    fn spelled_length(self, function: &Function, mut array: ValueId) -> Option<usize> {
        let length = loop {
            match (function.constant(array), self.definitions[array]) {
                (Some(Constant::Table(elements)), _) => break elements.len(),
                (_, Some(Op::Pack(elements))) => break elements.len(),
                (_, Some(Op::Store { buffer, .. })) => array = *buffer,
                (_, Some(Op::Allocate { extents, .. })) => {
                    let times = |length: i64, &extent| length.checked_mul(function.whole(extent)?);
                    break extents.iter().try_fold(1, times)?.try_into().ok()?;
                }
                _ => return None,
            }
        };
        (1..=MOST_ELEMENTS).contains(&length).then_some(length)
    }
}

fn taken_apart(rebuild: &mut Rebuild, values: &[ValueId], parts: &[Parts]) -> Vec<ValueId> {
    let builder = &mut rebuild.builder;
    let pieces = |(&value, &parts): (&ValueId, &Parts)| match parts {
        Parts::Whole => vec![value],
        Parts::Complex => [Unary::Real, Unary::Imag].map(|part| builder.unary(part, value)).into(),
        Parts::Elements(length) => {
            let extents = vec![builder.index(length as i64)];
            let element = |place| {
                let subscripts = vec![builder.index(place as i64)];
                builder.load(value, Position { subscripts, extents: extents.clone() })
            };
            (0..length).map(element).collect()
        }
    };
    values.iter().zip(parts).flat_map(pieces).collect()
}

fn put_together(rebuild: &mut Rebuild, mut pieces: &[ValueId], parts: &[Parts]) -> Vec<ValueId> {
    let builder = &mut rebuild.builder;
    let whole = |&parts: &Parts| {
        let (value, length) = match parts {
            Parts::Whole => (pieces[0], 1),
            Parts::Complex => (builder.binary(Binary::Complex, pieces[0], pieces[1]), 2),
            Parts::Elements(length) => {
                let ty = Type::Buffer(builder.function.scalar_of(pieces[0]));
                (builder.value(Op::Pack(pieces[..length].to_vec()), ty), length)
            }
        };
        pieces = &pieces[length..];
        value
    };
    parts.iter().map(whole).collect()
}

/// Complex arithmetic on the parts of its operands, exactly as the runtime does it.
fn on_parts(rebuild: &mut Rebuild, op: &Op) -> Option<ValueId> {
    let &Op::Binary(operator @ (Binary::Add | Binary::Sub | Binary::Mul), left, right) = op else {
        return None;
    };
    rebuild.source.scalar_of(left).is_complex().then_some(())?;
    let operands = rebuild.values(&[left, right]);
    let [a, b, c, d] = taken_apart(rebuild, &operands, &[Parts::Complex; 2])[..] else { return None };
    let mut apply = |operator, left, right| rebuild.builder.binary(operator, left, right);
    let (real, imaginary) = if operator == Binary::Mul {
        let [ac, bd, ad, bc] = [(a, c), (b, d), (a, d), (b, c)].map(|(x, y)| apply(operator, x, y));
        (apply(Binary::Sub, ac, bd), apply(Binary::Add, ad, bc))
    } else {
        (apply(operator, a, c), apply(operator, b, d))
    };
    Some(apply(Binary::Complex, real, imaginary))
}

impl<'a> Rewrite<'a> for Splitter<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if self.is_inside
            && let Some(value) = on_parts(rebuild, &instruction.op)
        {
            rebuild.bind(instruction.results[0], value);
            return Flow::Continue(());
        }
        let Some(parts) = self.find(rebuild.source, instruction) else {
            return rebuild.copy(self, instruction);
        };
        let (initial, _) = instruction.op.carried().expect("it is a loop");
        let (initial, body) =
            (rebuild.values(initial), instruction.op.regions().next().expect("it is a loop"));
        let initial = taken_apart(rebuild, &initial, &parts);
        let step = |rebuild: &mut Rebuild<'a>, counter: &[ValueId], pieces: Vec<ValueId>| {
            let carried = put_together(rebuild, &pieces, &parts);
            for (&param, &value) in body.params.iter().zip(counter.iter().chain(&carried)) {
                if rebuild.source.type_of(param) == Type::INDEX {
                    rebuild.builder.restrict(value, rebuild.source.interval(param));
                }
                rebuild.bind(param, value);
            }
            let next = rebuild.splice(&mut Splitter { is_inside: true, ..*self }, body)?;
            Flow::Continue(taken_apart(rebuild, &next, &parts))
        };
        let Op::For(counted) = &instruction.op else {
            return rebuild.new_loop(initial, |rebuild, pieces| step(rebuild, &[], pieces));
        };
        let count = rebuild.value(counted.count);
        let pieces = rebuild.new_for(count, initial, counted.parallel.clone(), |rebuild, counter, pieces| {
            step(rebuild, &[counter], pieces)
        });
        let results = put_together(rebuild, &pieces, &parts);
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}
