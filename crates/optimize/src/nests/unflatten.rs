//! Splits a loop that divides its counter to find subscripts, as fusion through `x(:)` leaves it.
//!
//!     for m * n (k) { f(k mod m, k / m) }     =>     for n (j) { for m (i) { f(i, j) } }

use fauve_ir::{Binary, For, Instruction, MAX_RANK, Module, Op, ValueId};
use rustc_hash::FxHashMap;

use super::any_instruction;
use crate::access::{Definitions, Polynomial};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

pub(crate) fn unflatten(module: &mut Module) {
    for function in module.functions.values_mut() {
        // Each round takes off one axis.
        for _ in 1..MAX_RANK {
            let definitions = &Definitions::of(function);
            if !any_instruction(function, |instruction| Split::find(definitions, instruction).is_some()) {
                break;
            }
            *function = rebuild(function, &mut Splitter { definitions, parts: FxHashMap::default() });
        }
    }
}

struct Split<'a> {
    counted: &'a For,
    divisor: ValueId,
    quotient: Polynomial,
}

impl<'a> Split<'a> {
    fn find(definitions: &Definitions, instruction: &'a Instruction) -> Option<Self> {
        let Op::For(counted) = &instruction.op else { return None };
        let counter = counted.body.params[0];
        (!counted.is_marked()).then_some(())?;
        let mut split = None;
        counted.body.walk(&mut |inner| {
            if let Op::Binary(Binary::Div | Binary::Mod, dividend, divisor) = inner.op
                && dividend == counter
                && split.is_none()
                && definitions.precedes(divisor, counter)
                && definitions.whole(divisor).is_none_or(|divisor| divisor > 0)
            {
                let quotient = definitions.checked_equals(counted.count, counter).find_map(|count| {
                    let quotient = definitions.polynomial(count).divided_by(&definitions.polynomial(divisor));
                    quotient.or_else(|| other_factor(definitions, count, divisor))
                });
                split = quotient.map(|quotient| Self { counted, divisor, quotient });
            }
        });
        split
    }
}

fn other_factor(definitions: &Definitions, product: ValueId, factor: ValueId) -> Option<Polynomial> {
    let (Binary::Mul, left, right) = definitions.binary(product)? else { return None };
    [(left, right), (right, left)].into_iter().find_map(|(one, other)| {
        let rest =
            if one == factor { Polynomial::constant(1) } else { other_factor(definitions, one, factor)? };
        Some(&rest * &definitions.polynomial(other))
    })
}

struct Splitter<'a> {
    definitions: &'a Definitions,
    /// The remainder and quotient of a source counter and divisor.
    parts: FxHashMap<(ValueId, ValueId), [ValueId; 2]>,
}

impl<'a> Rewrite<'a> for Splitter<'a> {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        if let Op::Binary(operator @ (Binary::Div | Binary::Mod), dividend, divisor) = instruction.op
            && let Some(parts) = self.parts.get(&(dividend, divisor))
        {
            rebuild.bind(instruction.results[0], parts[usize::from(operator == Binary::Div)]);
            return Flow::Continue(());
        }
        let Some(Split { counted, divisor, quotient }) = Split::find(self.definitions, instruction) else {
            return rebuild.copy(self, instruction);
        };
        let (inner, zero) = (rebuild.value(divisor), rebuild.builder.index(0));
        if !rebuild.builder.is_ordered(zero, inner, 0) {
            return rebuild.copy(self, instruction);
        }
        let outer = rebuild.evaluate(&quotient);
        let outer = rebuild.builder.binary(Binary::Max, outer, zero);
        let (counter, initial) = (counted.body.params[0], rebuild.values(&counted.initial));
        let results = rebuild.new_nest(
            &[inner, outer],
            initial,
            counted.parallel.as_ref(),
            &mut |rebuild, parts, carried| {
                let skipped = rebuild.builder.binary(Binary::Mul, parts[1], inner);
                let flat = rebuild.builder.binary(Binary::Add, skipped, parts[0]);
                rebuild.bind(counter, flat);
                rebuild.bind_all(&counted.body.params[1..], &carried);
                self.parts.insert((counter, divisor), [parts[0], parts[1]]);
                rebuild.splice(self, &counted.body)
            },
        )?;
        rebuild.bind_all(&instruction.results, &results);
        Flow::Continue(())
    }
}
