//! Makes `v(list)` cheap where the list holds doubles. The loop that validates it stays in floating point, where it
//! can use SIMD, and the loop that reads through it converts without testing again.
//!
//!     for n [0] (i, top) { k = convert x  check 0 < k  yield max top, k }   =>   convert for n [0.0] { check 0.0 < x  .. }
//!     load v[convert x - 1]     =>     load v[truncate (x + 0.5) - 1]

use fauve_ir::{Binary, For, Function, Instruction, Module, Op, Role, Scalar, Type, Unary, ValueId};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::effects::{contains, is_loop};
use crate::rebuild::{Flow, Rebuild, Rewrite, Verbatim, rebuild};

pub fn lighten_gathers(module: &mut Module) {
    for function in module.functions.values_mut() {
        let mut lightener = Lightener::default();
        function.body.walk(&mut |instruction| match &instruction.op {
            Op::For(counted) if !contains(&counted.body, &is_loop) => lightener.survey(function, counted),
            _ => {}
        });
        if !lightener.validations.is_empty() || !lightener.subscripts.is_empty() {
            *function = rebuild(function, &mut lightener);
        }
    }
}

#[derive(Default)]
struct Lightener {
    /// By its counter, each loop that only validates, with the double that it tests.
    validations: FxHashMap<ValueId, ValueId>,
    /// The conversions that only give subscripts, which an earlier check must have shown to be in range.
    subscripts: FxHashSet<ValueId>,
}

/// The last instructions of a validating loop, from the test for a fraction on.
const VALIDATION_STEPS: usize = 6;

impl Lightener {
    fn survey(&mut self, function: &Function, counted: &For) {
        let steps = &counted.body.instructions;
        let converted = |step: &Instruction| match step.op {
            Op::Convert(x)
                if function.type_of(step.results[0]) == Type::INDEX
                    && function.scalar_of(x) == Scalar::F64 =>
            {
                Some((x, step.results[0]))
            }
            _ => None,
        };
        if !steps.iter().any(|step| converted(step).is_some()) {
            return;
        }
        let uses = counted.body.use_counts();
        let roles = counted.parallel.as_ref().and_then(|parallel| parallel.roles.as_deref());
        if let [.., whole, is_whole, convert, positive, is_positive, top] = &steps[..]
            && let Some((x, position)) = converted(convert)
            && roles == Some(&[Role::Reduction(Binary::Max)])
            && function.whole(counted.initial[0]) == Some(0)
            && matches!(whole.op, Op::Unary(Unary::IsWhole, tested) if tested == x)
            && matches!(positive.op, Op::Binary(Binary::Lt, zero, k) if k == position && function.whole(zero) == Some(0))
            && [(whole, is_whole), (positive, is_positive)].iter().all(|(test, check)| {
                matches!(&check.op, Op::Check { condition, fault } if *condition == test.results[0] && fault.arguments.is_empty())
            })
            && matches!((&is_whole.op, &is_positive.op), (Op::Check { fault, .. }, Op::Check { fault: other, .. }) if fault.message == other.message)
            && matches!(top.op, Op::Binary(Binary::Max, so_far, k) if k == position && so_far == counted.body.params[1])
            && counted.body.end.values() == top.results
        {
            self.validations.insert(counted.body.params[0], x);
        }
        let only_subscripts = |value: ValueId| {
            let reads = |step: &&Instruction| matches!(&step.op, Op::Load { at, .. } if at.subscripts.contains(&value));
            uses.get(&value) == Some(&steps.iter().filter(reads).count())
        };
        for (_, position) in steps.iter().filter_map(converted) {
            let is_lowered = |step: &Instruction| {
                matches!(step.op, Op::Binary(Binary::Sub, k, one) if k == position && function.whole(one) == Some(1))
                    && only_subscripts(step.results[0])
            };
            self.subscripts.extend(
                (uses.get(&position) == Some(&1) && steps.iter().any(is_lowered)).then_some(position),
            );
        }
    }
}

impl<'a> Rewrite<'a> for Lightener {
    fn instruction(&mut self, rebuild: &mut Rebuild<'a>, instruction: &'a Instruction) -> Flow {
        let result = match &instruction.op {
            Op::For(counted) if let Some(&x) = self.validations.get(&counted.body.params[0]) => {
                validate(rebuild, counted, x)
            }
            &Op::Convert(x) if self.subscripts.contains(&instruction.results[0]) => {
                let (mut x, builder) = (rebuild.value(x), &mut rebuild.builder);
                if !builder.reals(x).integral {
                    let half = builder.f64(0.5);
                    x = builder.binary(Binary::Add, x, half);
                }
                builder.push(Op::Truncate(x), &[Type::INDEX])[0]
            }
            _ => return rebuild.copy(self, instruction),
        };
        rebuild.bind(instruction.results[0], result);
        Flow::Continue(())
    }
}

fn validate<'a>(rebuild: &mut Rebuild<'a>, counted: &'a For, x: ValueId) -> ValueId {
    let (count, zero) = (rebuild.value(counted.count), rebuild.builder.f64(0.0));
    let (kept, last) = counted.body.instructions.split_at(counted.body.instructions.len() - VALIDATION_STEPS);
    let top = rebuild.new_for(count, vec![zero], counted.parallel.clone(), |rebuild, counter, top| {
        rebuild.bind(counted.body.params[0], counter);
        for step in kept {
            rebuild.builder.origin = step.origin.clone();
            rebuild.copy(&mut Verbatim, step)?;
        }
        let x = rebuild.value(x);
        let is_positive = rebuild.builder.binary(Binary::Lt, zero, x);
        rebuild.bind(last[3].results[0], is_positive);
        // The sign comes first, since the builder would test a number that it knows to be whole as an `Index`.
        for step in [&last[4], &last[0], &last[1]] {
            rebuild.builder.origin = step.origin.clone();
            rebuild.copy(&mut Verbatim, step)?;
        }
        Flow::Continue(vec![rebuild.builder.binary(Binary::Max, top[0], x)])
    });
    rebuild.builder.convert(top[0], Scalar::Index)
}
