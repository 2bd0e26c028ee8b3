//! Takes four bytes at a time in a loop that computes on bytes in single precision, as image code does.
//! Shifts within a 32-bit lane then replace the shuffles that widen and narrow a vector.
//!
//!     for n (i) { store y[i], f(x[i]) }     =>     for n / 4 (k) { w = load x[4k]  store y[4k], pack(f(byte of w)..) }
//!
//! No pass may follow that forwards loads.

use fauve_ir::{
    Binary, Constant, For, Function, Instruction, Module, Op, Position, Role, Scalar, Type, ValueId,
};
use rustc_hash::FxHashSet;

use super::any_instruction;
use crate::access::{Definitions, cost};
use crate::effects::{is_arithmetic, size};
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};

const BYTES: i64 = 4;
const WORD: Type = Type::Scalar(Scalar::U32);
/// A shorter loop is not worth five copies of its body.
const LONG: i64 = 1 << 16;
const LARGEST_BODY: usize = 80;

pub(crate) fn pack_bytes(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut packer = Packer { definitions: &Definitions::of(function) };
        if any_instruction(function, |instruction| packer.find(function, instruction).is_some()) {
            *function = rebuild(function, &mut packer);
        }
    }
}

struct Packer<'a> {
    definitions: &'a Definitions,
}

impl Packer<'_> {
    /// A parallel loop that needs its counter only to step through bytes, and does not read what it writes.
    fn find<'a>(&self, function: &Function, instruction: &'a Instruction) -> Option<&'a For> {
        let Op::For(counted) = &instruction.op else { return None };
        let (counter, roles) = (counted.body.params[0], counted.parallel.as_ref()?.roles.as_ref()?);
        let is_simple = roles.iter().all(|&role| role == Role::Sliced) && size(&counted.body) <= LARGEST_BODY;
        (is_simple && function.interval(counted.count).most >= LONG).then_some(())?;
        let steps = |buffer, at: &Position| {
            let (slope, rest) = self.definitions.offset(at).split(counter);
            function.scalar_of(buffer) == Scalar::U8
                && slope.as_constant() == Some(1)
                && self.definitions.is_invariant(&rest, counter)
        };
        let (mut moving, mut has_singles) = (FxHashSet::from_iter([counter]), false);
        for Instruction { op, results, .. } in &counted.body.instructions {
            let mut moves = false;
            op.for_each_operand(|operand| moves |= moving.contains(operand));
            let fits = match op {
                Op::Load { buffer, at } => self.definitions.precedes(*buffer, counter) && steps(*buffer, at),
                Op::Store { buffer, at, .. } => steps(*buffer, at),
                Op::Comment { .. } => true,
                _ if !is_arithmetic(op) || cost::is_math_call(op) => false,
                Op::Binary(Binary::Add | Binary::Sub, ..) if moves => moving.insert(results[0]),
                _ if moves => false,
                _ => {
                    has_singles |= function.scalar_of(results[0]) == Scalar::F32;
                    function.scalar_of(results[0]).bytes() <= BYTES as usize
                }
            };
            fits.then_some(())?;
        }
        has_singles.then_some(counted)
    }
}

impl<'a> Rewrite<'a> for Packer<'_> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let found = self.find(rebuild.source, instruction).filter(|_| !rebuild.in_rare_branch());
        let Some(counted) = found else { return rebuild.copy(self, instruction) };
        let (count, bytes) = (rebuild.value(counted.count), rebuild.builder.index(BYTES));
        let words = rebuild.builder.binary(Binary::Div, count, bytes);
        let initial = rebuild.values(&counted.initial);
        let packed = rebuild.new_for(words, initial, counted.parallel.clone(), |rebuild, word, carried| {
            let first = rebuild.builder.binary(Binary::Mul, word, bytes);
            rebuild.bind_all(&counted.body.params, &[&[first], &carried[..]].concat());
            let mut accesses = Accesses::default();
            (0..BYTES).try_fold(carried, |_, byte| {
                (accesses.byte, accesses.next) = (byte, 0);
                rebuild.splice(&mut accesses, &counted.body)
            })
        });
        let done = rebuild.builder.binary(Binary::Mul, words, bytes);
        let left = rebuild.builder.binary(Binary::Mod, count, bytes);
        let results = rebuild.new_for(left, packed, None, |rebuild, step, carried| {
            let iteration = rebuild.builder.binary(Binary::Add, done, step);
            rebuild.bind_all(&counted.body.params, &[&[iteration], &carried[..]].concat());
            rebuild.splice(&mut Verbatim, &counted.body)
        });
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}

/// Copies the body for one byte of the words.
#[derive(Default)]
struct Accesses {
    byte: i64,
    /// For each load and store in order, the word that was loaded or that is being put together.
    words: Vec<ValueId>,
    next: usize,
}

impl<'a> Rewrite<'a> for Accesses {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let (buffer, at) = match &instruction.op {
            Op::Load { buffer, at } | Op::Store { buffer, at, .. } => {
                (rebuild.value(*buffer), rebuild.position(at))
            }
            Op::Comment { .. } if self.byte > 0 => return Flow::Continue(()),
            _ => return rebuild.copy(self, instruction),
        };
        let stored =
            if let Op::Store { value, .. } = instruction.op { Some(rebuild.value(value)) } else { None };
        let builder = &mut rebuild.builder;
        if self.byte == 0 {
            let load = Op::Load { buffer, at: at.clone() };
            self.words.push(if stored.is_some() {
                builder.zero(WORD)
            } else {
                builder.push(load, &[WORD])[0]
            });
        }
        let word = &mut self.words[self.next];
        self.next += 1;
        let result = if let Some(value) = stored {
            let (wide, bits) = (builder.convert(value, Scalar::U32), builder.index(8 * self.byte));
            let placed = builder.binary(Binary::Shift, wide, bits);
            *word = builder.binary(Binary::Or, *word, placed);
            let store = Op::Store { buffer, at, value: *word };
            if self.byte == BYTES - 1 { builder.push(store, &[Type::Buffer(Scalar::U8)])[0] } else { buffer }
        } else {
            let (bits, mask) = (builder.index(-8 * self.byte), builder.constant(WORD, Constant::Whole(255)));
            let lowered = builder.binary(Binary::Shift, *word, bits);
            let wide = builder.binary(Binary::And, lowered, mask);
            builder.convert(wide, Scalar::U8)
        };
        rebuild.bind(instruction.results[0], result);
        Flow::Continue(())
    }
}
