//! Takes the greatest or least of several singles with one instruction each, where skipping NaN would take three.
//!
//! A running maximum that starts at -Inf passes over NaN by itself. It is wrong only if it stays there and every
//! number is NaN. Among NaNs and -Inf, the latter has the least bits, so the least bits are then the answer.

use cranelift_entity::SecondaryMap;
use fauve_ir::{Binary, Function, Instruction, Module, Op, Scalar, Type, ValueId};
use rustc_hash::FxHashMap;

use super::definitions;
use crate::access::use_counts;
use crate::effects::{contains, is_loop, is_parallel};
use crate::rebuild::{Flow, Rebuild, Rewrite, rebuild};

const FEWEST_OPERANDS: usize = 4;

pub fn chain_extremes(module: &mut Module) {
    for function in module.functions.values_mut() {
        let is_extreme = |op: &Op| matches!(*op, Op::Binary(Binary::Min | Binary::Max, x, _) if function.scalar_of(x) == Scalar::F32);
        if contains(&function.body, &is_extreme) {
            let chains = chains(function);
            *function = rebuild(function, &mut Chainer(chains));
        }
    }
}

/// The operands of each tree of extremes in a vector loop, by its result.
fn chains(function: &Function) -> FxHashMap<ValueId, Vec<ValueId>> {
    let trees = Trees { definitions: definitions(function), uses: use_counts(&function.body) };
    let mut chains = FxHashMap::default();
    function.body.walk(&mut |instruction| {
        let Op::For(counted) = &instruction.op else { return };
        if !is_parallel(&instruction.op) || contains(&counted.body, &is_loop) {
            return;
        }
        for inner in &counted.body.instructions {
            if let Op::Binary(operator @ (Binary::Min | Binary::Max), x, y) = inner.op
                && function.scalar_of(x) == Scalar::F32
            {
                let operands = [trees.operands(operator, x), trees.operands(operator, y)].concat();
                // A reduction must stay one that OpenMP knows.
                if operands.len() >= FEWEST_OPERANDS
                    && !operands.iter().any(|x| counted.body.params.contains(x))
                {
                    chains.insert(inner.results[0], operands);
                }
            }
        }
    });
    chains
}

struct Trees<'a> {
    definitions: SecondaryMap<ValueId, Option<&'a Op>>,
    uses: FxHashMap<ValueId, usize>,
}

impl Trees<'_> {
    fn operands(&self, operator: Binary, value: ValueId) -> Vec<ValueId> {
        match self.definitions[value] {
            Some(&Op::Binary(own, x, y)) if own == operator && self.uses[&value] == 1 => {
                [self.operands(operator, x), self.operands(operator, y)].concat()
            }
            _ => vec![value],
        }
    }
}

struct Chainer(FxHashMap<ValueId, Vec<ValueId>>);

impl<'a> Rewrite<'a> for Chainer {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let (&Op::Binary(operator, ..), Some(operands)) =
            (&instruction.op, instruction.results.first().and_then(|result| self.0.get(result)))
        else {
            return rebuild.copy(self, instruction);
        };
        let (operands, builder) = (rebuild.values(operands), &mut rebuild.builder);
        // As unsigned bits, +Inf is below every NaN.
        let (start, bits) = match operator {
            Binary::Max => (f64::NEG_INFINITY, Scalar::I32),
            _ => (f64::INFINITY, Scalar::U32),
        };
        let start = builder.f64(start);
        let start = builder.convert(start, Scalar::F32);
        let (mut extreme, mut least) = (start, None);
        for x in operands {
            let (low, high) = if operator == Binary::Max { (extreme, x) } else { (x, extreme) };
            let wins = builder.binary(Binary::Lt, low, high);
            extreme = builder.select(wins, x, extreme);
            let own = builder.value(Op::Reinterpret(x), Type::Scalar(bits));
            least = Some(least.map_or(own, |least| builder.binary(Binary::Min, least, own)));
        }
        let least =
            builder.value(Op::Reinterpret(least.expect("there are several")), Type::Scalar(Scalar::F32));
        let has_stayed = builder.binary(Binary::Eq, extreme, start);
        let result = builder.select(has_stayed, least, extreme);
        rebuild.bind(instruction.results[0], result);
        Flow::Continue(())
    }
}
